/* How the miner handles. A full jump clears three tiles up, or four across. */
#include "cave.h"

#define RUN_SPEED PF_FIXED(1.875)
#define WADE_SPEED PF_FIXED(1.25)
#define CLIMB_SPEED PF_FIXED(1.25)
#define FLOOR_GRIP PF_FIXED(0.25)
#define AIR_GRIP PF_FIXED(0.16)
#define JUMP_SPEED PF_FIXED(5.125)
#define GRAVITY PF_FIXED(0.25)
#define CUT_GRAVITY PF_FIXED(0.75)
#define FALL_SPEED PF_FIXED(5.5)
#define SINK_SPEED PF_FIXED(1.5)

enum { WIDTH = 10, HEIGHT = 20, CORNER = 4, HAZARD_GAP = 8 };
enum { COYOTE_TICKS = 6, BUFFER_TICKS = 7, DROP_TICKS = 6, LADDER_TICKS = 12, SAFE_TICKS = 90 };

void hero_place(Hero *hero, pf_point foot) {
    *hero = (Hero){.body = {standing_at(foot, WIDTH, HEIGHT)},
                   .facing = 1,
                   .hearts = FULL_HEARTS,
                   .air = FULL_AIR};
}

void hero_launch(Hero *hero, pf_fixed speed, bool can_cut) {
    hero->body.dy = -speed;
    hero->body.climbing = hero->body.on_floor = false;
    hero->can_cut_jump = can_cut;
    hero->coyote = hero->buffered = 0;
    hero->off_ladder = LADDER_TICKS;
}

void hero_kill(Cave *cave) {
    Hero *hero = &cave->hero;
    if (hero->state == HERO_ALIVE) {
        hero->state = HERO_DYING;
        hero->state_ticks = hero->hearts = 0;
        cave->deaths++;
        cave_cue(cave, CUE_DEATH, middle_of(hero->body.box));
    }
}

void hero_hurt(Cave *cave, int from_x) {
    Hero *hero = &cave->hero;
    if (hero->safe > 0) {
        return;
    }
    if (hero->hearts <= 1) {
        hero_kill(cave);
        return;
    }
    hero->hearts--;
    hero->safe = SAFE_TICKS;
    hero_launch(hero, PF_FIXED(3.5), false);
    hero->body.dx = middle_of(hero->body.box).x < from_x ? -RUN_SPEED : RUN_SPEED;
    cave_cue(cave, CUE_HURT, middle_of(hero->body.box));
}

static void run_and_fall(Hero *hero, Buttons buttons) {
    pf_body *body = &hero->body;
    pf_fixed goal = buttons.x * (hero->is_wet ? WADE_SPEED : RUN_SPEED);
    body->dx = approach(body->dx, goal, body->on_floor ? FLOOR_GRIP : AIR_GRIP);
    /* Letting go on the way up makes a lower jump. */
    pf_fixed gravity = body->dy < 0 && hero->can_cut_jump && !buttons.jump ? CUT_GRAVITY : GRAVITY;
    body->dy = hero->is_wet ? pf_min(body->dy + gravity * 2 / 3, SINK_SPEED)
                            : pf_min(body->dy + gravity, FALL_SPEED);
}

static bool can_drop(const Hero *hero, const pf_terrain *terrain) {
    pf_rect lower = hero->body.box;
    lower.y++;
    return hero->body.on_floor && pf_box_fits(terrain, lower);
}

static void try_jump(Cave *cave, const pf_terrain *terrain, Buttons buttons) {
    Hero *hero = &cave->hero;
    if (hero->buffered == 0 || hero->coyote == 0) {
        return;
    }
    if (buttons.y > 0 && can_drop(hero, terrain)) {
        hero->dropping = DROP_TICKS;
        hero->coyote = hero->buffered = 0;
    } else {
        hero_launch(hero, JUMP_SPEED, true);
        cave_cue(cave, CUE_JUMP, foot_of(hero->body.box));
    }
}

/* A head that would just clip a corner slips round it. */
static void dodge_corner(pf_body *body, const pf_terrain *terrain) {
    pf_rect above = body->box;
    above.y += pf_floor(body->dy);
    above.height -= pf_floor(body->dy);
    for (int nudge = 0; nudge <= CORNER; nudge = nudge > 0 ? -nudge : 1 - nudge) {
        above.x = body->box.x + nudge;
        if (pf_box_fits(terrain, above)) {
            body->box.x = above.x;
            return;
        }
    }
}

static void breathe(Cave *cave) {
    Hero *hero = &cave->hero;
    pf_point middle = middle_of(hero->body.box);
    if (hero->is_wet != (middle.y > cave->water.box.y)) {
        hero->is_wet = !hero->is_wet;
        cave_cue(cave, CUE_SPLASH, (pf_point){middle.x, cave->water.box.y});
    }
    bool under = hero->body.box.y + 4 > cave->water.box.y;
    hero->air = under ? hero->air - 1 : pf_min(hero->air + 6, FULL_AIR);
}

static void meet_hazards(Cave *cave, const pf_terrain *terrain) {
    Hero *hero = &cave->hero;
    pf_rect box = hero->body.box;
    /* Spikes and lava fill only the lower part of their tiles. */
    pf_rect core = {box.x + 3, box.y, box.width - 6, box.height - HAZARD_GAP};
    pf_rect bounds = pf_describe_terrain(terrain).bounds;
    if (hero->body.crushed || hero->air <= 0 || box.y > bounds.y + bounds.height ||
        pf_touches(terrain, core, "lava", NULL)) {
        hero_kill(cave);
    } else if (hero->body.dy >= 0 && pf_touches(terrain, core, "spikes", NULL)) {
        hero_hurt(cave, middle_of(box).x + hero->facing);
    }
}

void hero_tick(Cave *cave, const pf_terrain *terrain, Buttons buttons) {
    Hero *hero = &cave->hero;
    pf_body *body = &hero->body;
    hero->facing = buttons.x ? buttons.x : hero->facing;
    hero->coyote =
        body->on_floor || body->climbing ? COYOTE_TICKS + 1 : pf_max(hero->coyote - 1, 0);
    hero->buffered = buttons.jump_began ? BUFFER_TICKS : pf_max(hero->buffered - 1, 0);
    hero->dropping -= hero->dropping > 0;
    hero->off_ladder -= hero->off_ladder > 0;
    hero->safe -= hero->safe > 0;

    body->climbing &= buttons.x == 0 || buttons.y != 0; /* sideways alone steps off */
    if (hero->off_ladder > 0 || !pf_body_climb(body, terrain, buttons.y * CLIMB_SPEED)) {
        run_and_fall(hero, buttons);
    }
    try_jump(cave, terrain, buttons);
    if (body->dy < 0 && !body->climbing) {
        dodge_corner(body, terrain);
    }
    pf_fixed fall = body->dy;
    body->drops = hero->dropping > 0;
    pf_body_move(body, terrain);
    if (body->on_floor && fall > PF_FIXED(3)) {
        cave_cue(cave, CUE_LAND, foot_of(body->box));
    }
    breathe(cave);
    meet_hazards(cave, terrain);
}
