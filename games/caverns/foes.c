#include <stdlib.h>

#include "cave.h"

#define GRAVITY PF_FIXED(0.2)
#define STOMP_BOUNCE PF_FIXED(5.25)

enum { AWAKE_X = 15 * TILE, AWAKE_Y = 11 * TILE, BEATEN_TICKS = SECOND, STOMP_MARGIN = 6 };
enum { BAT_SIGHT = 7 * TILE, ICICLE_WARNING = 22, SLIME_REST = 70, EMBER_REST = 100 };

typedef void Behavior(Cave *cave, const pf_terrain *terrain, Foe *foe);

static void become(Foe *foe, FoeState state) {
    foe->state = (int32_t)state;
    foe->state_ticks = 0;
}

static pf_point to_hero(const Cave *cave, const Foe *foe) {
    pf_point hero = middle_of(cave->hero.body.box);
    pf_point own = middle_of(foe->body.box);
    return (pf_point){hero.x - own.x, hero.y - own.y};
}

static bool sees_hero(const Cave *cave, const pf_terrain *terrain, const Foe *foe) {
    return pf_line_of_sight(terrain, middle_of(foe->body.box), middle_of(cave->hero.body.box));
}

/* Whether there is safe ground at a distance in front of it, and no more than `drop` lower. */
static bool has_footing(const pf_terrain *terrain, const Foe *foe, int ahead, int drop) {
    pf_rect probe = foe->body.box;
    probe.x += foe->facing * ahead;
    return pf_floor_distance(terrain, probe, drop + 1) <= drop &&
           !pf_touches(terrain, probe, "spikes", NULL);
}

static void crawl(Cave *cave, const pf_terrain *terrain, Foe *foe) {
    (void)cave;
    pf_body *body = &foe->body;
    bool at_edge = body->on_floor && !has_footing(terrain, foe, body->box.width, TILE - 1);
    if (body->hit_left || body->hit_right || at_edge) {
        foe->facing = -foe->facing;
    }
    foe->state = FOE_MOVING;
    body->dx = foe->facing * (foe->kind == BEETLE ? PF_FIXED(0.5) : PF_FIXED(0.375));
    body->dy += GRAVITY;
    pf_body_move(body, terrain);
}

static void hop(Cave *cave, const pf_terrain *terrain, Foe *foe) {
    pf_body *body = &foe->body;
    if (foe->state == FOE_MOVING && body->on_floor) {
        become(foe, FOE_WAITING);
        body->dx = 0;
    } else if (foe->state == FOE_WAITING && foe->state_ticks > SLIME_REST) {
        become(foe, FOE_MOVING);
        foe->facing = to_hero(cave, foe).x < 0 ? -1 : 1;
        body->dx = has_footing(terrain, foe, 2 * TILE + 8, TILE) ? foe->facing * PF_ONE : 0;
        body->dy = PF_FIXED(-3.6);
    }
    body->dy += GRAVITY;
    pf_body_move(body, terrain);
}

/* With no gravity, it slides along walls as it steers for the hero. */
static void flutter(Cave *cave, const pf_terrain *terrain, Foe *foe) {
    pf_body *body = &foe->body;
    pf_point way = to_hero(cave, foe);
    if (foe->state == FOE_WAITING) {
        if (pf_length(way.x, way.y) < BAT_SIGHT && sees_hero(cave, terrain, foe)) {
            become(foe, FOE_MOVING);
            cave_cue(cave, CUE_SQUEAK, middle_of(body->box));
        }
        return;
    }
    pf_fixed angle = pf_atan2(way.y, way.x);
    pf_fixed flap = pf_sin(foe->state_ticks % 64 * (PF_ONE / 64));
    foe->facing = way.x < 0 ? -1 : 1;
    body->dx = approach(body->dx, pf_cos(angle) * 7 / 8, PF_ONE / 40);
    body->dy = approach(body->dy, pf_sin(angle) * 5 / 8 + flap / 2, PF_ONE / 16);
    body->drops = true;
    pf_body_move(body, terrain);
}

static void drop(Cave *cave, const pf_terrain *terrain, Foe *foe) {
    pf_point way = to_hero(cave, foe);
    if (foe->state == FOE_WAITING) {
        if (abs(way.x) < 3 * TILE && way.y > 0 && sees_hero(cave, terrain, foe)) {
            become(foe, FOE_MOVING);
            cave_cue(cave, CUE_CRACK, middle_of(foe->body.box));
        }
    } else if (foe->state_ticks > ICICLE_WARNING) {
        foe->body.dy += GRAVITY;
        if (pf_body_move(&foe->body, terrain)) {
            become(foe, FOE_GONE);
            cave_cue(cave, CUE_SHATTER, middle_of(foe->body.box));
        }
    }
}

static void leap(Cave *cave, const pf_terrain *terrain, Foe *foe) {
    (void)terrain;
    pf_body *body = &foe->body;
    if (foe->state == FOE_WAITING && foe->state_ticks > EMBER_REST) {
        become(foe, FOE_MOVING);
        body->dy = PF_FIXED(-4.6);
        cave_cue(cave, CUE_FLARE, middle_of(body->box));
    } else if (foe->state == FOE_MOVING) {
        body->dy += GRAVITY * 2 / 3;
        pf_body_move(body, NULL);
        if (body->dy > 0 && foot_of(body->box).y >= foe->home.y) {
            foe_place(foe);
        }
    }
}

static const struct {
    Behavior *act;
    pf_size size;
    bool can_stomp;
} KINDS[FOE_KINDS] = {
    [BEETLE] = {crawl, {14, 11}, true}, [URCHIN] = {crawl, {12, 12}, false},
    [SLIME] = {hop, {12, 11}, true},    [BAT] = {flutter, {10, 9}, true},
    [ICICLE] = {drop, {6, 13}, false},  [EMBER] = {leap, {8, 12}, false},
};

void foe_place(Foe *foe) {
    pf_size size = KINDS[foe->kind].size;
    foe->body = (pf_body){standing_at(foe->home, size.width, size.height)};
    foe->body.box.y -= foe->kind == BAT || foe->kind == ICICLE ? 3 : 0; /* up to the roof */
    foe->facing = -1;
    become(foe, FOE_WAITING);
}

static void beat(Cave *cave, Foe *foe) {
    become(foe, FOE_BEATEN);
    cave_cue(cave, CUE_STOMP, middle_of(foe->body.box));
}

static void meet_hero(Cave *cave, Foe *foe, int feet_before) {
    Hero *hero = &cave->hero;
    bool lurks = foe->kind == EMBER && foe->state == FOE_WAITING;
    if (lurks || !pf_rects_overlap(hero->body.box, foe->body.box)) {
        return;
    }
    if (KINDS[foe->kind].can_stomp && !hero->body.on_floor &&
        feet_before <= foe->body.box.y + STOMP_MARGIN) {
        beat(cave, foe);
        hero_launch(hero, STOMP_BOUNCE, true);
    } else {
        hero_hurt(cave, middle_of(foe->body.box).x);
    }
}

void foes_tick(Cave *cave, const pf_terrain *terrain, int feet_before) {
    for (int i = 0; i < cave->foe_count; i++) {
        Foe *foe = &cave->foes[i];
        pf_point way = to_hero(cave, foe);
        if (foe->state == FOE_BEATEN && ++foe->state_ticks > BEATEN_TICKS) {
            become(foe, FOE_GONE);
        }
        if (foe->state == FOE_GONE || foe->state == FOE_BEATEN || abs(way.x) > AWAKE_X ||
            abs(way.y) > AWAKE_Y) {
            continue;
        }
        foe->state_ticks++;
        KINDS[foe->kind].act(cave, terrain, foe);
        if (foe->body.crushed) {
            beat(cave, foe);
        } else if (foe->state != FOE_GONE) {
            meet_hero(cave, foe, feet_before);
        }
    }
}
