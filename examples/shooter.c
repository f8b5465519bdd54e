/* A vertical scroller over a Tiled map that wraps, with four layers of parallax. Hits are exact to
 * the pixel. Arrows fly and Space fires; blue pods improve the gun. */
#include <pageflip.h>

enum { FIRE };
/* Frames of the sheet, and some colours. See art/shooter.py. */
enum { SHIP = 1, DART = 3, CLAW, GUNSHIP, POD, BOLT, BULLET, BLAST };
enum { WHITE = 15, STEEL = 16, CYAN = 48, FLAME = 80 };
enum { WIDTH = 320, HEIGHT = 184, SPRITE = 24, BEST_GUN = 5, RETURN_TICKS = 150, GONE_TICKS = 50 };

/* Anything that flies, by its centre in the window. */
typedef struct {
    int frame; /* 0 for none */
    pf_fixed x, y, dx, dy;
    int health, age;
} Thing;

typedef struct {
    Thing ship, foes[24], bolts[48], bullets[32], pod;
    int lives, gun, score, kills, reload;
    int returning; /* ticks until the ship can be hit again */
    int distance;
    pf_camera camera;
    pf_particle sparks[160];
    pf_changes craters[PF_CHANGES(160)];
} Game;

static pf_terrain level;
static pf_image sprites;
static pf_remap flash;
static pf_sound zap, boom, power;

static void load(pf_app *app) {
    pf_load_palette(app, "shooter/tiles.png", NULL);
    pf_remap_tint(&flash, pf_app_palette(app), pf_rgb(255, 255, 255), 200);
    Game *game = pf_state(app);
    level = (pf_terrain){pf_app_gfx(app), pf_load_map(app, "shooter/level.tmx"), game->craters};
    sprites = pf_load_sheet(app, "shooter/sprites.png", SPRITE, SPRITE);
    zap = pf_make_sound(app, "shooter/zap",
                        &(pf_recipe){PF_WAVE_SAW, 1400, -1800, .decay_ms = 90, .quieter = 45});
    boom = pf_make_sound(app, "shooter/boom", pf_sound_preset(PF_SOUND_EXPLOSION));
    power = pf_make_sound(app, "shooter/power", pf_sound_preset(PF_SOUND_POWER_UP));
}

static void init(pf_app *app, Game *game) {
    (void)app;
    *game = (Game){.ship = {SHIP, PF_FIXED(160), PF_FIXED(160)}, .lives = 3, .gun = 1};
    game->camera.window = (pf_rect){0, 0, WIDTH, HEIGHT};
    pf_reset_changes(game->craters, sizeof game->craters);
}

static pf_placed placed(const Thing *thing) {
    return (pf_placed){pf_frame(sprites, thing->frame), pf_floor(thing->x) - SPRITE / 2,
                       pf_floor(thing->y) - SPRITE / 2};
}

static bool touches(pf_app *app, const Thing *a, const Thing *b) {
    return a->frame && b->frame && pf_images_overlap(pf_app_gfx(app), placed(a), placed(b));
}

static void launch(Thing *things, int count, Thing thing) {
    for (int i = 0; i < count; i++) {
        if (!things[i].frame) {
            things[i] = thing;
            return;
        }
    }
}

/* What leaves the window is gone, but a wave may wait above it. */
static void drift(Thing *thing) {
    thing->x += thing->dx;
    thing->y += thing->dy;
    thing->age++;
    int top = thing->dy > 0 ? -HEIGHT : 0;
    if (!pf_rect_contains((pf_rect){-SPRITE, top, WIDTH + 2 * SPRITE, HEIGHT + SPRITE - top},
                          pf_floor(thing->x), pf_floor(thing->y))) {
        *thing = (Thing){0};
    }
}

static void explode(pf_app *app, Game *game, int x, int y) {
    pf_emit_particles(game->sparks, PF_COUNT(game->sparks), pf_app_rng(app),
                      &(pf_burst){x, y, .count = 12, .speed = PF_FIXED(3), .drag = 5,
                                  .color = FLAME + 14, .color_count = -11, .size = 2});
    pf_emit_particles(game->sparks, PF_COUNT(game->sparks), pf_app_rng(app),
                      &(pf_burst){x, y, .dy = PF_ONE / 2, .life = 32,
                                  .image = pf_frame(sprites, BLAST), .frame_count = 6});
    pf_play_sound(app, boom);
}

static void fly(pf_app *app, Game *game) {
    Thing *ship = &game->ship;
    ship->dx = pf_axis_x(app, 0) * PF_FIXED(2.25);
    ship->x = pf_clamp(ship->x + ship->dx, PF_FIXED(12), PF_FIXED(WIDTH - 12));
    ship->y =
        pf_clamp(ship->y + pf_axis_y(app, 0) * PF_FIXED(2), PF_FIXED(12), PF_FIXED(HEIGHT - 12));
    game->reload -= game->reload > 0;
    if (pf_held(app, 0, FIRE) && game->reload == 0) {
        for (int side = 1 - game->gun; side < game->gun; side += 2) {
            launch(game->bolts, PF_COUNT(game->bolts),
                   (Thing){BOLT, ship->x + side * PF_FIXED(3), ship->y - PF_FIXED(8),
                           side / 2 * PF_FIXED(0.6), PF_FIXED(-6)});
        }
        game->reload = 10;
        pf_play_sound(app, zap);
    }
}

static void send_wave(pf_app *app, Game *game) {
    int kind = pf_random(app, DART, GUNSHIP);
    pf_fixed x = PF_FIXED(pf_random(app, 60, WIDTH - 60));
    pf_fixed haste = pf_min(game->distance * 8, PF_ONE);
    for (int i = 0; i < (kind == GUNSHIP ? 2 : 5); i++) {
        Thing foe = {kind, x, PF_FIXED(-12), 0, PF_FIXED(1.5) + haste, .health = 1};
        if (kind == DART) {
            foe.x += (i - 2) * PF_FIXED(22);
            foe.y -= (i - 2) * (i - 2) * PF_FIXED(7);
        } else if (kind == CLAW) {
            foe.y -= i * PF_FIXED(24);
            foe.dy -= PF_FIXED(0.4);
        } else {
            foe = (Thing){
                kind,       i ? x : PF_FIXED(WIDTH) - x, foe.y * (1 + 2 * i), 0, PF_FIXED(0.6),
                .health = 3};
        }
        launch(game->foes, PF_COUNT(game->foes), foe);
    }
}

static void steer(Game *game, Thing *foe) {
    if (foe->frame == CLAW) {
        foe->dx = pf_cos(foe->y / 140) * 2;
    } else if (foe->frame == GUNSHIP && foe->age % 100 == 69 && foe->y > 0) {
        pf_fixed aim = pf_atan2(game->ship.y - foe->y, game->ship.x - foe->x);
        launch(game->bullets, PF_COUNT(game->bullets),
               (Thing){BULLET, foe->x, foe->y, pf_cos(aim) * 7 / 4, pf_sin(aim) * 7 / 4});
    }
    drift(foe);
}

static void hit_foes(pf_app *app, Game *game, Thing *bolt) {
    for (Thing *foe = game->foes; foe < game->foes + PF_COUNT(game->foes); foe++) {
        if (!touches(app, bolt, foe)) {
            continue;
        }
        *bolt = (Thing){0};
        foe->age = 0;
        if (--foe->health == 0) {
            explode(app, game, pf_floor(foe->x), pf_floor(foe->y));
            game->score += foe->frame == GUNSHIP ? 300 : 100;
            if (++game->kills % 5 == 0 && !game->pod.frame) {
                game->pod = (Thing){POD, foe->x, foe->y, 0, PF_FIXED(0.7)};
            }
            *foe = (Thing){0};
        }
    }
}

/* The hull's fuel tanks are tiles, and a crater is a changed tile. */
static void hit_tanks(pf_app *app, Game *game, Thing *bolt) {
    pf_rect view = pf_camera_view(&game->camera);
    pf_rect tip = {view.x + pf_floor(bolt->x), view.y + pf_floor(bolt->y), 1, 1};
    pf_cell tank;
    if (bolt->frame && pf_touches(&level, tip, "tank", &tank)) {
        pf_set_cell(&level, tank, pf_find_tile(level.gfx, level.map, "crater"));
        explode(app, game, tank.box.x + 8 - view.x, tank.box.y + 8 - view.y);
        game->score += 50;
        *bolt = (Thing){0};
    }
}

static void hit_ship(pf_app *app, Game *game, Thing *danger) {
    if (game->lives > 0 && game->returning == 0 && touches(app, &game->ship, danger)) {
        explode(app, game, pf_floor(game->ship.x), pf_floor(game->ship.y));
        pf_camera_shake(&game->camera, 5, 30);
        *danger = (Thing){0};
        game->lives--;
        game->gun = pf_max(game->gun - 2, 1);
        game->returning = RETURN_TICKS;
    }
}

static bool is_flying(const Game *game) {
    return game->lives > 0 && game->returning <= RETURN_TICKS - GONE_TICKS;
}

static void scroll(pf_app *app, Game *game) {
    int length = pf_describe_terrain(&level).bounds.height;
    if (++game->distance % pf_max(length, 1) == 0) {
        pf_restore_map(game->craters, level.map);
    }
    pf_camera_follow(&game->camera, WIDTH / 2 + pf_floor(game->ship.x) / 10,
                     -game->distance - HEIGHT / 2);
    if (game->distance % 130 == 40) {
        send_wave(app, game);
    }
}

static void update(pf_app *app, Game *game) {
    game->returning -= game->returning > 0;
    if (game->lives == 0 && game->returning == 0 && pf_pressed(app, 0, FIRE)) {
        init(app, game);
    }
    scroll(app, game);
    if (is_flying(game)) {
        fly(app, game);
    }
    for (int i = 0; i < PF_COUNT(game->foes); i++) {
        steer(game, &game->foes[i]);
        hit_ship(app, game, &game->foes[i]);
    }
    for (int i = 0; i < PF_COUNT(game->bullets); i++) {
        drift(&game->bullets[i]);
        hit_ship(app, game, &game->bullets[i]);
    }
    for (int i = 0; i < PF_COUNT(game->bolts); i++) {
        drift(&game->bolts[i]);
        hit_foes(app, game, &game->bolts[i]);
        hit_tanks(app, game, &game->bolts[i]);
    }
    drift(&game->pod);
    if (is_flying(game) && touches(app, &game->ship, &game->pod)) {
        game->pod = (Thing){0};
        game->gun = pf_min(game->gun + 1, BEST_GUN);
        game->score += 500;
        pf_play_sound(app, power);
    }
    pf_move_particles(game->sparks, PF_COUNT(game->sparks), NULL);
}

static void draw_things(pf_canvas *page, const Thing *things, int count) {
    for (const Thing *thing = things; thing < things + count; thing++) {
        pf_placed at = placed(thing);
        bool was_just_hit = thing->health > 0 && thing->age < 3;
        if (thing->frame) {
            pf_draw_image_with(page, at.image, at.x, at.y,
                               &(pf_image_style){.remap = was_just_hit ? &flash : NULL});
        }
    }
}

static void draw_ship(pf_canvas *page, const Thing *ship) {
    pf_placed at = placed(ship);
    for (int x = at.x + 8; x <= at.x + 14; x += 6) {
        pf_fill_rect(page, x, at.y + 22, 2, 4 + page->tick % 3, FLAME + 8);
        pf_fill_rect(page, x, at.y + 22, 2, 2 + page->tick % 2, FLAME + 13);
    }
    pf_draw_image(page, pf_frame(sprites, SHIP + pf_clamp(ship->dx, -1, 1)), at.x, at.y);
}

static void draw_status(pf_canvas *page, const Game *game) {
    pf_fill_rect(page, 0, HEIGHT, WIDTH, 16, STEEL + 1);
    pf_fill_rect(page, 0, HEIGHT, WIDTH, 1, STEEL + 7);
    pf_draw_text(page, 6, HEIGHT + 5, STEEL + 9, "SCORE");
    pf_draw_text(page, 52, HEIGHT + 5, WHITE, "%06d", game->score);
    pf_draw_text(page, 124, HEIGHT + 5, STEEL + 9, "GUN");
    for (int i = 0; i < BEST_GUN; i++) {
        pf_fill_rect(page, 153 + 11 * i, HEIGHT + 5, 9, 7,
                     i < game->gun ? CYAN + 7 + i : STEEL + 3);
    }
    pf_draw_text(page, 228, HEIGHT + 5, STEEL + 9, "LIVES");
    for (int i = 0; i < game->lives; i++) {
        pf_draw_image_with(page, pf_frame(sprites, SHIP), 273 + 14 * i, HEIGHT + 2,
                           &(pf_image_style){.width = 13, .height = 13});
    }
}

static void draw(pf_canvas *page, const Game *game) {
    pf_use_camera(page, &game->camera);
    pf_draw_terrain(page, &level);
    pf_set_origin(page, 0, 0);
    draw_things(page, &game->pod, 1);
    draw_things(page, game->foes, PF_COUNT(game->foes));
    draw_things(page, game->bolts, PF_COUNT(game->bolts));
    if (is_flying(game) && game->returning % 8 < 4) {
        draw_ship(page, &game->ship);
    }
    pf_draw_particles(page, game->sparks, PF_COUNT(game->sparks));
    draw_things(page, game->bullets, PF_COUNT(game->bullets));
    pf_reset_view(page);
    draw_status(page, game);
    if (game->lives == 0) {
        pf_text_style style = {
            .color = WHITE, .align = PF_ALIGN_CENTER, .line_height = 14, .shadow = {1, 1}};
        pf_draw_text_with(page, WIDTH / 2, 76, &style, "GAME OVER\n%s%s",
                          game->returning ? "" : pf_control_name(page, 0, FIRE),
                          game->returning ? "" : " to fly again");
    }
}

PF_GAME(Game, .title = "Shooter", .actions = {[FIRE] = {"fire", {"space z"}, "a"}}, .load = load,
        .init = init, .update = update, .draw = draw)
