/* Go as deep as you can. WASD walks; the arrows, the right stick or the mouse shoot. */
#include <pageflip.h>

enum { COLUMNS = 48, ROWS = 36, ROOMS = 12 };
enum { MAX_MONSTERS = 150, MAX_BOLTS = 40, LAMPS = 2 * ROOMS, SPARKS = 300 };
/* Frames of tiles.png, frames of figures.png, and the first of eight colours each that glow. */
enum { FLOOR = 0, MOSS = 4, STAIRS = 6, WALL = 7 };
enum { WIZARD = 0, SLIME = 2, BAT = 4, BONES = 6, BRAZIER = 8, CRYSTAL = 12, HEART, BOLT };
enum { FIRE = 16, MAGIC = 24, BLOOD = 32, GLOWING = 24 };
enum { TITLE, PLAY, GAME_OVER };
enum { SHOOT, AIM };

typedef struct {
    int frame, health;
    pf_fixed speed;
    pf_timer stunned;
    pf_body body;
} Monster;

/* All that changes in play goes here. It holds no pointers. */
typedef struct {
    pf_scenes scene;
    pf_menu pause;
    int best, score, depth, hearts, flip;
    pf_body hero;
    pf_timer reload, safe;
    pf_camera camera;
    uint8_t cells[ROWS][COLUMNS];
    pf_flow flow[PF_FLOW(COLUMNS, ROWS)];
    PF_POOL(Monster, MAX_MONSTERS) monsters;
    PF_POOL(pf_body, MAX_BOLTS) bolts;
    pf_lamp lamps[LAMPS];
    pf_particle sparks[SPARKS];
} Game;

static const Monster kinds[] = {
    {SLIME, 3, PF_FIXED(0.45)}, {BAT, 1, PF_FIXED(1.1)}, {BONES, 6, PF_FIXED(0.7)}};
static const pf_color fire = {255, 150, 50}, magic = {30, 170, 230}, night = {30, 34, 72};
static pf_image figures;
static pf_terrain level;
static pf_light_table light;
static pf_remap shadow, flash;
static pf_sound shot_sound, kill_sound, hurt_sound;

static void load(pf_app *app) {
    const int colors = pf_load_palette(app, "tiles.png", NULL);
    const pf_image tiles = pf_load_sheet(app, "tiles.png", 16, 16);
    figures = pf_load_sheet(app, "figures.png", 16, 16);
    /* The rest of the palette is filled with what these lights make of the art. */
    pf_light_table_desc shades = {.first_shade = colors,
                                  .lights = {fire, magic, night, {150, 120, 80}},
                                  .art = pf_app_gfx(app),
                                  .first_glowing = FIRE,
                                  .glowing_count = GLOWING,
                                  .overbright = true};
    pf_light_table_build(&light, pf_app_palette(app), &shades);
    pf_remap_tint(&shadow, pf_app_palette(app), pf_rgb(8, 8, 24), 120);
    pf_remap_tint(&flash, pf_app_palette(app), pf_rgb(255, 255, 255), 255);
    const pf_tile_rule rules[] = {{.first = STAIRS, .class_name = "stairs"},
                                  {.first = WALL, .shape = {PF_SHAPE_SOLID}, .joins = PF_JOIN_BLOB},
                                  {0}};
    pf_map_desc desc = {.tiles = tiles, .column_count = COLUMNS, .row_count = ROWS, .rules = rules};
    level = (pf_terrain){pf_app_gfx(app), pf_map_create(pf_app_gfx(app), &desc, NULL)};
    shot_sound = pf_make_sound(app, "shot", pf_sound_preset(PF_SOUND_LASER));
    kill_sound = pf_make_sound(app, "kill", pf_sound_preset(PF_SOUND_THUD));
    hurt_sound = pf_make_sound(app, "hurt", pf_sound_preset(PF_SOUND_HIT));
}

static void init(pf_app *app, Game *game) {
    pf_bind_layer(app, level.map, 0, PF_CELLS(game->cells));
    pf_read_save(app, "best", &game->best, sizeof game->best);
}

static void dig(Game *game, const pf_noise *damp, pf_point a, pf_point b) {
    for (int y = pf_min(a.y, b.y); y <= pf_max(a.y, b.y); y++) {
        for (int x = pf_min(a.x, b.x); x <= pf_max(a.x, b.x); x++) {
            int roll = pf_random_at(damp->seed, x, y, 0, 39);
            int ground = pf_noise_at(damp, x, y) > PF_FIXED(0.62) ? MOSS : FLOOR;
            game->cells[y][x] = (uint8_t)(roll < 4 ? FLOOR + roll : ground + roll % 2);
        }
    }
}

static void furnish(pf_app *app, Game *game, pf_point room, pf_lamp *lamps, int monsters) {
    const pf_point at = pf_rect_center(pf_cell_box(&level, room));
    const int side = 2 * pf_random(app, 0, 1) - 1;
    game->cells[room.y - 1][room.x + 2 * side] = game->cells[room.y + 1][room.x - 2 * side] = WALL;
    lamps[0] = (pf_lamp){at.x - side * 8, at.y - 28, 130, fire, .flicker = 30};
    lamps[1] = (pf_lamp){at.x + side * 56, at.y + 40, 72, magic};
    for (Monster *monster; monsters-- > 0 && (monster = PF_ADD(game->monsters));) {
        *monster = kinds[pf_random(app, 0, pf_min(game->depth, PF_COUNT(kinds) - 1))];
        monster->speed += game->depth * PF_FIXED(0.05);
        monster->health += game->depth / 3;
        monster->body.box = (pf_rect){at.x + pf_random(app, -60, 50), at.y - 5, 10, 10};
    }
}

/* A room in each part of a 4x3 grid, with a corridor to the one on its left or the one above. */
static void make_floor(pf_app *app, Game *game) {
    PF_REMOVE_ALL(game->monsters);
    PF_REMOVE_ALL(game->bolts);
    memset(game->cells, WALL, sizeof game->cells);
    const pf_noise damp = {pf_rng_next(pf_app_rng(app)), .size = 5};
    pf_point rooms[ROOMS];
    for (int i = 0; i < ROOMS; i++) {
        rooms[i] = (pf_point){i % 4 * 12 + 6, i / 4 * 12 + pf_random(app, 5, 6)};
        pf_point reach = {4, pf_random(app, 3, 4)};
        dig(game, &damp, pf_point_sub(rooms[i], reach), pf_point_add(rooms[i], reach));
        pf_point other = rooms[i % 4 && (i < 4 || pf_random(app, 0, 1)) ? i - 1 : pf_max(i - 4, 0)];
        dig(game, &damp, rooms[i], (pf_point){other.x, rooms[i].y});
        dig(game, &damp, other, (pf_point){other.x, rooms[i].y});
        furnish(app, game, rooms[i], &game->lamps[2 * i],
                i > 0 ? pf_random(app, 2, pf_min(3 + 2 * game->depth, 13)) : 0);
    }
    const pf_point last = rooms[pf_random(app, ROOMS / 2, ROOMS - 1)];
    game->cells[last.y][last.x] = STAIRS;
    pf_join_tiles(&level, 0);
    game->hero.box = pf_rect_around(pf_rect_center(pf_cell_box(&level, rooms[0])), 10, 10);
    game->camera = pf_camera_on(&level, game->hero.box.x, game->hero.box.y);
}

static void burst(pf_app *app, Game *game, pf_rect box, int color, int count) {
    const pf_point at = pf_rect_center(box);
    pf_burst sparks = {at.x, at.y, .count = count, .speed = PF_FIXED(2), .drag = 6, .size = 2};
    sparks.color = color + 7;
    sparks.color_count = -8;
    pf_emit_particles(game->sparks, SPARKS, pf_app_rng(app), &sparks);
}

static void move_hero(pf_app *app, Game *game) {
    pf_body_walk(&game->hero, &level, pf_stick(app, 0), PF_FIXED(1.5));
    const pf_point at = pf_rect_center(game->hero.box);
    const pf_point pointer = pf_camera_to_world(&game->camera, pf_mouse(app));
    const pf_point aim = pf_held(app, 0, SHOOT) ? pf_point_sub(pointer, at) : pf_aim(app, 0);
    const int facing = aim.x ? aim.x : game->hero.dx;
    game->flip = facing == 0 ? game->flip : facing < 0 ? PF_FLIP_X : 0;
    if (pf_timer_cooldown(&game->reload, aim.x || aim.y, pf_max(13 - game->depth, 4))) {
        const pf_point speed = pf_point_resize(aim, PF_FIXED(4));
        pf_body *bolt = PF_ADD(game->bolts);
        if (bolt) {
            *bolt = (pf_body){pf_rect_around(at, 4, 4), speed.x, speed.y};
            pf_play_sound_with(app, shot_sound, &(pf_play_options){.quieter = 70});
        }
    }
    pf_camera_follow(&game->camera, at.x, at.y);
}

static void move_monsters(pf_app *app, Game *game) {
    const pf_path_options hearing = {.range = 11};
    pf_flow_to_box(game->flow, sizeof game->flow, &level, game->hero.box, &hearing);
    PF_FOR_EACH (Monster, monster, game->monsters) {
        pf_timer_update(&monster->stunned);
        pf_body_follow(&monster->body, game->flow, monster->stunned.left ? 0 : monster->speed);
    }
    pf_bodies_separate(&game->monsters.items[0].body, MAX_MONSTERS, sizeof(Monster), &level);
    bool is_bitten = false;
    PF_FOR_EACH (Monster, monster, game->monsters) {
        pf_body_move(&monster->body, &level);
        is_bitten |= pf_rects_overlap(monster->body.box, game->hero.box);
    }
    if (pf_timer_cooldown(&game->safe, is_bitten, 60)) {
        game->hearts--;
        burst(app, game, game->hero.box, BLOOD, 24);
        pf_camera_shake(&game->camera, 4, 20);
        pf_rumble(app, 0, 80, 40, 200);
        pf_play_sound(app, hurt_sound);
    }
}

static bool hit_a_monster(pf_app *app, Game *game, pf_rect bolt) {
    PF_FOR_EACH (Monster, monster, game->monsters) {
        if (pf_rects_overlap(bolt, monster->body.box)) {
            pf_timer_start(&monster->stunned, 5);
            if (--monster->health == 0) {
                game->score += 10 * game->depth;
                burst(app, game, monster->body.box, FIRE, 20);
                pf_play_sound(app, kill_sound);
                PF_REMOVE(game->monsters, monster);
            }
            return true;
        }
    }
    return false;
}

static void play(pf_app *app, Game *game) {
    move_hero(app, game);
    move_monsters(app, game);
    PF_FOR_EACH (pf_body, bolt, game->bolts) {
        if (pf_body_move(bolt, &level) || hit_a_monster(app, game, bolt->box)) {
            burst(app, game, bolt->box, MAGIC, 5);
            PF_REMOVE(game->bolts, bolt);
        }
    }
    if (game->hearts == 0 || pf_touches(&level, game->hero.box, "stairs", NULL)) {
        pf_scenes_go(&game->scene, game->hearts > 0 ? PLAY : GAME_OVER, 30);
    } else if (pf_pressed(app, 0, PF_PAUSE) || pf_interrupted(app)) {
        const char *items[] = {"Go on", "Give up", NULL};
        pf_open_menu(&game->pause, &(pf_menu_desc){"Paused", items, .pause_cancels = true});
    }
}

static void update(pf_app *app, Game *game) {
    const bool has_begun = pf_scenes_update(&game->scene);
    pf_move_particles(game->sparks, SPARKS, &level);
    if (has_begun && game->scene.current == GAME_OVER) {
        game->best = pf_max(game->best, game->score);
        pf_write_save(app, "best", &game->best, sizeof game->best);
    } else if (has_begun && game->scene.current == TITLE) {
        game->score = game->depth = game->safe.left = 0;
        game->hearts = 3;
        make_floor(app, game);
    } else if (has_begun) {
        game->depth++;
        game->hearts = pf_min(game->hearts + 1, 6);
        make_floor(app, game);
    } else if (game->scene.current != PLAY) {
        const pf_menu_input input = pf_read_menu_input(app, 0);
        if (game->scene.ticks > 20 && (input.confirmed || input.clicked)) {
            pf_scenes_go(&game->scene, game->scene.current == TITLE ? PLAY : TITLE, 20);
        }
    } else if (!game->pause.open && !game->scene.leaving.left) {
        play(app, game);
    } else if (pf_update_menu(app, &game->pause, NULL) == 1) {
        pf_scenes_go(&game->scene, GAME_OVER, 20);
    }
}

static void draw_figure(pf_canvas *page, int frame, pf_point at, int flip, const pf_remap *remap) {
    pf_fill_ellipse_with(page, at.x, at.y + 4, 6, 2, &(pf_paint){.remap = &shadow});
    const pf_image_style style = {.flip = flip, .remap = remap};
    pf_draw_image_with(page, pf_frame(figures, frame), at.x - 8, at.y - 11, &style);
}

static void draw_crypt(pf_canvas *page, const Game *game) {
    const pf_point hero = pf_rect_center(game->hero.box);
    const int step = page->tick / 8 % 2;
    pf_lamp lamps[1 + LAMPS + MAX_BOLTS] = {{hero.x, hero.y, 110, {150, 120, 80}}};
    int count = 1;
    pf_draw_terrain(page, &level);
    for (const pf_lamp *lamp = game->lamps; lamp < game->lamps + LAMPS; lamp++) {
        int frame = lamp->flicker ? BRAZIER + page->tick / 6 % 4 : CRYSTAL;
        draw_figure(page, frame, (pf_point){lamp->x, lamp->y}, 0, NULL);
        lamps[count++] = *lamp;
    }
    PF_FOR_EACH (const Monster, monster, game->monsters) {
        pf_point at = pf_rect_center(monster->body.box);
        draw_figure(page, monster->frame + step, at, at.x > hero.x ? PF_FLIP_X : 0,
                    monster->stunned.left ? &flash : NULL);
    }
    draw_figure(page, WIZARD + (game->hero.dx || game->hero.dy ? step : 0), hero, game->flip,
                game->safe.left / 4 % 2 ? &flash : NULL);
    PF_FOR_EACH (const pf_body, bolt, game->bolts) {
        pf_draw_image(page, pf_frame(figures, BOLT), bolt->box.x - 6, bolt->box.y - 6);
        lamps[count++] = (pf_lamp){bolt->box.x + 2, bolt->box.y + 2, 36, magic};
    }
    pf_draw_particles(page, game->sparks, SPARKS);
    pf_draw_lighting(page, &(pf_lighting){&light, night, lamps, count, &level, .wall_depth = 24});
}

static void draw(pf_canvas *page, const Game *game) {
    pf_use_camera(page, &game->camera);
    draw_crypt(page, game);
    pf_reset_view(page);
    pf_text_style text = {.color = FIRE + 6, .align = PF_ALIGN_CENTER, .outline = true};
    if (game->scene.current == PLAY) {
        for (int i = 0; i < game->hearts; i++) {
            pf_draw_image(page, pf_frame(figures, HEART), i * 10, 0);
        }
        pf_draw_text_with(page, 256, 4, &text, "Floor %d  %05d", game->depth, game->score);
    } else {
        pf_draw_text_with(page, 160, 168, &text, "Score %d   Best %d\n\nPress %s", game->score,
                          game->best, pf_control_name(page, 0, PF_CONFIRM));
        pf_draw_text_with(page, 160, 44, &text, "WASD walks. Arrows or the mouse shoot.");
        text.scale = 3;
        pf_fixed drop = pf_ease(PF_EASE_OUT_BOUNCE, pf_div(game->scene.ticks, 60));
        pf_draw_text_with(page, 160, pf_lerp(-30, 12, drop), &text, "%s",
                          game->scene.current == TITLE ? "Untitled" : "The end");
    }
    pf_draw_menu(page, &game->pause, NULL);
    pf_draw_scene_change(page, &game->scene, &(pf_transition){PF_TRANSITION_DIAMONDS});
}

/* Saves and replays belong to the id, so keep it when you change the title. */
PF_GAME(Game, .title = "Untitled", .id = "untitled", .load = load, .init = init, .update = update,
        .draw = draw, .actions = {[SHOOT] = {"shoot", {"mouse_left"}, ""}, PF_AIM_ACTIONS(AIM)})
