/* A game that stores one of everything, and prints what it finds. The files in v1/ and v2/ are its
 * own, so its world and its play must stay as they are. */
#include <stdio.h>

#include <pageflip.h>

#include "app/settings.h"

typedef struct World {
    int32_t day;
    pf_map map;
    pf_body hero;
    pf_camera camera;
    pf_changes changes[PF_CHANGES(4)];
    pf_variables variables[PF_VARIABLES(4)];
    pf_menu bag;
    pf_particle sparks[4];
} World;

typedef struct Game {
    World world;
    int32_t runs;
} Game;

enum { JUMP };

static void load(pf_app *app) {
    static const pf_part parts[] = {PF_PART(World, hero, pf_body),
                                    PF_PART(World, camera, pf_camera),
                                    PF_PART(World, changes, pf_changes),
                                    PF_PART(World, variables, pf_variables),
                                    PF_PART(World, bag, pf_menu),
                                    PF_PART(World, sparks, pf_particle),
                                    {0}};
    static const pf_save_layout layout = {.version = 1, .size = sizeof(World), .parts = parts};
    static const char *const rows[] = {"#  #", "####", NULL};
    pf_set_save_layout(app, &layout);
    pf_map_create(pf_app_gfx(app), &(pf_map_desc){.name = "cave", .rows = rows, .solid = "#"},
                  NULL);
}

static void start_world(pf_app *app, World *world) {
    world->map = pf_find_map(pf_app_gfx(app), "cave");
    world->hero.box = (pf_rect){20, 0, 8, 8};
    pf_camera_jump(&world->camera, 500, 0);
    pf_reset_changes(world->changes, sizeof world->changes);
    pf_set_tile(pf_app_gfx(app), world->map, world->changes, 0, 3, 0, '%');
    pf_reset_variables(world->variables, sizeof world->variables);
    pf_set_variable(world->variables, "item:rope", 3);
    pf_open_menu(&world->bag, &(pf_menu_desc){.items = (const char *[]){"Rope", "Lamp", NULL}});
    pf_emit_particles(world->sparks, 4, pf_app_rng(app), &(pf_burst){.count = 2, .life = 900});
}

static void init(pf_app *app, Game *game) {
    World *world = &game->world;
    pf_read_save(app, "runs", &game->runs, sizeof game->runs);
    if (!pf_restore_game(app, "slot")) {
        start_world(app, world);
    }
    printf("runs=%d day=%d label=%s y=%d camera=%d tile=%c rope=%d bag=%d sparks=%d\n", game->runs,
           world->day, pf_describe_slot(app, "slot").label, world->hero.box.y, world->camera.x,
           pf_tile_at(pf_app_gfx(app), world->map, world->changes, 0, 3, 0),
           pf_variable(world->variables, "item:rope"), world->bag.count,
           pf_move_particles(world->sparks, 4, NULL));
    printf("music=%d jump=%s\n", app->settings.music_volume,
           pf_control_name(pf_page(app, PF_BACK), 0, JUMP));
    if (pf_asset_exists(app, "art/notes.json")) {
        printf("%s", (const char *)pf_load_bytes(app, "art/notes.json", NULL, NULL));
    }
    if (pf_param_int(app, "music", 0, 100, -1) >= 0) {
        PlayerSettings before = app->settings;
        app->settings.music_volume = pf_param_int(app, "music", 0, 100, -1);
        pf__settings_store(app, &before);
    }
}

static void update(pf_app *app, Game *game) {
    World *world = &game->world;
    world->hero.dx = pf_stick(app, 0).x;
    world->hero.dy = pf_pressed(app, 0, JUMP) ? -PF_ONE : world->hero.dy + PF_ONE / 4;
    pf_body_move(&world->hero, &(pf_terrain){pf_app_gfx(app), world->map, world->changes});
    if (pf_tick(app) == 20) {
        game->runs++;
        world->day += pf_random(app, 1, 9);
        pf_write_save(app, "runs", &game->runs, sizeof game->runs);
        pf_save_game(app, "slot", "Day %d", world->day);
    }
}

static void draw(pf_canvas *page, const Game *game) {
    pf_draw_map(page, game->world.map, game->world.changes);
    pf_draw_text(page, game->world.hero.box.x, game->world.hero.box.y, PF_WHITE, "%d", game->runs);
}

PF_GAME(Game, .id = "keeper", .actions = {[JUMP] = {"jump", {"z"}}}, .load = load, .init = init,
        .update = update, .draw = draw)
