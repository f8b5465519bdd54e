#include "view.h"

enum { SPRING_TICKS = 12, LAMP_TICKS = 8, DEATH_PAUSE = 14, MAX_SINK = 5 };

static void draw_standing(pf_canvas *page, pf_image image, pf_point foot,
                          const pf_image_style *style) {
    pf_pixels frame = pf_image_pixels(page->gfx, image);
    pf_draw_image_with(page, image, foot.x - frame.width / 2, foot.y - frame.height, style);
}

/* A box rests on a slope by its corner, but feet look right beneath its middle. */
static pf_point planted_foot(const pf_canvas *page, const Cave *cave, const pf_body *body) {
    pf_point foot = foot_of(body->box);
    if (body->on_slope) {
        pf_terrain terrain = cave_terrain(cave, page->gfx);
        foot.y += pf_floor_distance(&terrain, standing_at(foot, 1, 1), MAX_SINK);
    }
    foot.y++; /* sinks the outline into the floor */
    return foot;
}

/* How far a figure that was tossed up has fallen. */
static int tumble(int ticks) { return ticks * (ticks - 32) / 9; }

void draw_machines(pf_canvas *page, const Cave *cave) {
    static const int frames[MACHINE_KINDS] = {MACHINE_RAFT, MACHINE_BLOCK, MACHINE_GATE,
                                              MACHINE_SLAB};
    for (int i = 0; i < cave->machine_count; i++) {
        const Machine *machine = &cave->machines[i];
        pf_rect box = cave->platforms[i].box;
        box.x += machine->kind == SLAB && machine->clock / 2 % 2;
        for (int y = 0; y < box.height; y += TILE) {
            bool is_jaw = machine->kind == CRUSHER && y + TILE >= box.height;
            pf_image image = pf_frame(art.machines, is_jaw ? MACHINE_JAW : frames[machine->kind]);
            for (int x = 0; x < box.width; x += TILE) {
                pf_draw_image(page, image, box.x + x, box.y + y);
            }
        }
    }
}

static int thing_frame(const Cave *cave, const Thing *thing, int tick) {
    int since = thing->used_at ? cave->ticks - thing->used_at : SPRING_TICKS;
    switch (thing->kind) {
    case LANTERN:
        return THING_LANTERN + (thing->used_at ? 1 + tick / LAMP_TICKS % 3 : 0);
    case DOORWAY:
        return THING_DOORWAY + tick / LAMP_TICKS % 4;
    case SPRING:
        return THING_SPRING + (since < SPRING_TICKS ? 1 + since / 4 % 2 : 0);
    case SIGN:
        return THING_SIGN;
    case KEY:
        return THING_KEY;
    default:
        return THING_STONE + tick / LAMP_TICKS % 4;
    }
}

void draw_things(pf_canvas *page, const Cave *cave) {
    for (int i = 0; i < cave->thing_count; i++) {
        const Thing *thing = &cave->things[i];
        pf_point foot = foot_of(thing->box);
        if (thing->kind == HEART_STONE && thing->used_at) {
            foot = foot_of(cave->hero.body.box);
            foot.y -= pf_min(cave->hero.state_ticks, 17);
        } else if (thing->kind == KEY || thing->kind == HEART_STONE) {
            foot.y += pf_mul(2, pf_sin(page->tick % 128 * (PF_ONE / 128))) - 1;
        }
        if (thing->kind != KEY || !thing->used_at) {
            draw_standing(page, pf_frame(art.things, thing_frame(cave, thing, page->tick)), foot,
                          NULL);
        }
    }
}

static int foe_frame(const Foe *foe) {
    static const int flaps[] = {0, 1, 2, 1};
    bool waits = foe->state == FOE_WAITING;
    if (foe->kind == BAT) {
        return waits ? 3 : flaps[foe->state_ticks / 4 % 4];
    }
    if (foe->kind == SLIME) {
        bool crouches = foe->state_ticks < 8 || foe->state_ticks > 52;
        int resting = crouches ? 2 : foe->state_ticks / 10 % 2;
        return waits ? resting : 3;
    }
    return foe->state_ticks / 7 % FOE_FRAMES;
}

void draw_foes(pf_canvas *page, const Cave *cave, bool embers) {
    for (int i = 0; i < cave->foe_count; i++) {
        const Foe *foe = &cave->foes[i];
        if (foe->state == FOE_GONE || (foe->kind == EMBER) != embers) {
            continue;
        }
        pf_point foot = planted_foot(page, cave, &foe->body);
        pf_image_style style = {.flip = foe->facing < 0 ? PF_FLIP_X : 0};
        if (foe->state == FOE_BEATEN) {
            foot.y += 10 + tumble(foe->state_ticks + 8);
            style.flip |= PF_FLIP_Y;
        } else if (foe->kind == ICICLE && foe->state == FOE_MOVING && foe->body.dy == 0) {
            foot.x += foe->state_ticks / 2 % 2 * 2 - 1;
        }
        draw_standing(page, pf_frame(art.foes, foe->kind * FOE_FRAMES + foe_frame(foe)), foot,
                      &style);
    }
}

static pf_image hero_image(const pf_canvas *page, const Hero *hero) {
    const pf_body *body = &hero->body;
    const char *name = body->dx != 0 ? "run" : "idle";
    int ticks = hero->state_ticks;
    if (hero->state != HERO_ALIVE) {
        name = hero->state == HERO_DYING ? "hurt" : "cheer";
        ticks = page->tick;
    } else if (body->climbing) {
        name = "climb";
        ticks = pf_wrap(body->box.y, 24);
    } else if (!body->on_floor && hero->state_ticks > 0) {
        name = body->dy < 0 ? "jump" : "fall";
    }
    return pf_animate(page->gfx, art.miner, name, ticks);
}

void draw_hero(pf_canvas *page, const Cave *cave) {
    const Hero *hero = &cave->hero;
    pf_point foot = planted_foot(page, cave, &hero->body);
    bool flashes = hero->state == HERO_ALIVE && hero->safe / 4 % 2;
    if (hero->state == HERO_DYING) {
        foot.y += tumble(pf_max(hero->state_ticks - DEATH_PAUSE, 0));
    }
    draw_standing(page, hero_image(page, hero), foot,
                  &(pf_image_style){.flip = hero->facing < 0 ? PF_FLIP_X : 0,
                                    .remap = flashes ? &art.flash : NULL});
}
