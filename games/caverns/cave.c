#include "cave.h"

#define SPRING_SPEED PF_FIXED(8)

enum { FLOOD_DELAY = 2 * SECOND, FLOOD_LEAD = 9 * TILE, HEAD_START = 6 * TILE };

pf_terrain cave_terrain(const Cave *cave, const pf_gfx *gfx) {
    return (pf_terrain){gfx, cave->map, cave->changes, cave->platforms, cave->machine_count};
}

void cave_cue(Cave *cave, CueKind kind, pf_point at) {
    if (cave->cue_count < MAX_CUES) {
        cave->cues[cave->cue_count++] = (Cue){(int32_t)kind, at};
    }
}

/* A flood hurries while the hero is far ahead, so it is never long out of sight. */
static void raise_water(Cave *cave) {
    pf_platform *water = &cave->water;
    bool far = water->box.y - foot_of(cave->hero.body.box).y > FLOOD_LEAD;
    bool rises = cave->ticks > FLOOD_DELAY && water->box.y > cave->flood_to;
    water->dy = rises ? -cave->flood * (far ? 4 : 1) * PF_ONE / SECOND : 0;
    pf_platform_move(water);
}

static void collect_gems(Cave *cave, const pf_terrain *terrain) {
    pf_cell gems[6];
    int count = pf_find_cells(terrain, cave->hero.body.box, "gem", gems, PF_COUNT(gems));
    for (int i = 0; i < pf_min(count, PF_COUNT(gems)); i++) {
        pf_set_cell(terrain, gems[i], 0);
        cave->gems++;
        cave_cue(cave, CUE_GEM, middle_of(gems[i].box));
    }
}

static void use_thing(Cave *cave, Thing *thing) {
    Hero *hero = &cave->hero;
    pf_point foot = foot_of(thing->box);
    if (thing->kind == SPRING && hero->body.dy > PF_ONE) {
        hero_launch(hero, SPRING_SPEED, false);
        cave_cue(cave, CUE_SPRING, foot);
    } else if (thing->kind == LANTERN && !thing->used_at) {
        cave->checkpoint = foot;
        hero->hearts = FULL_HEARTS;
        cave_cue(cave, CUE_LANTERN, (pf_point){foot.x + 3, foot.y - TILE});
    } else if (thing->kind == KEY && !thing->used_at) {
        cave->keys++;
        cave_cue(cave, CUE_KEY, middle_of(thing->box));
    } else if ((thing->kind == DOORWAY || thing->kind == HEART_STONE) && hero->body.on_floor) {
        hero->state = HERO_LEAVING;
        hero->state_ticks = 0;
        cave_cue(cave, CUE_EXIT, middle_of(thing->box));
    } else {
        return;
    }
    thing->used_at = cave->ticks;
}

/* Gems, keys and open gates stay as they were. */
static void return_to_checkpoint(Cave *cave) {
    hero_place(&cave->hero, cave->checkpoint);
    cave->hero.safe = SECOND;
    for (int i = 0; i < cave->foe_count; i++) {
        foe_place(&cave->foes[i]);
    }
    if (cave->flood > 0) {
        cave->water.box.y = cave->checkpoint.y + HEAD_START;
    }
}

void cave_tick(Cave *cave, const pf_gfx *gfx, Buttons buttons) {
    Hero *hero = &cave->hero;
    cave->cue_count = 0;
    hero->state_ticks++;
    if (hero->state == HERO_LEAVING) {
        return;
    }
    cave->ticks++;
    if (hero->state == HERO_DYING) {
        if (hero->state_ticks >= DYING_TICKS) {
            return_to_checkpoint(cave);
        }
        return;
    }
    pf_terrain terrain = cave_terrain(cave, gfx);
    int feet_before = foot_of(hero->body.box).y;
    raise_water(cave);
    machines_tick(cave);
    hero_tick(cave, &terrain, buttons);
    foes_tick(cave, &terrain, feet_before);
    collect_gems(cave, &terrain);
    for (int i = 0; i < cave->thing_count && hero->state == HERO_ALIVE; i++) {
        if (pf_rects_overlap(hero->body.box, cave->things[i].box)) {
            use_thing(cave, &cave->things[i]);
        }
    }
}
