/* A level typed as text, scrolling and solid. Arrows run and jump. */
#include <pageflip.h>

typedef struct {
    pf_body hero;
    pf_camera camera;
} Game;

static const char *const ROWS[] = {
    "########################################", "#                                      #",
    "#                                      #", "#                    ####              #",
    "#                           ###        #", "#              ####                    #",
    "#                                 ##   #", "#        ####                    ###   #",
    "#                      ##       ####   #", "# @   #                ##      #####   #",
    "########################################", NULL};
static pf_terrain level;

static void load(pf_app *app) {
    pf_map_desc desc = {.rows = ROWS, .legend = " #", .solid = "#", .markers = "@"};
    level = (pf_terrain){pf_app_gfx(app), pf_map_create(pf_app_gfx(app), &desc, NULL)};
}

static void init(pf_app *app, Game *game) {
    (void)app;
    game->hero.box = pf_find_box(&level, "@");
}

static void update(pf_app *app, Game *game) {
    pf_body *hero = &game->hero;
    hero->dx = pf_axis_x(app, 0) * PF_FIXED(2);
    hero->dy += hero->on_floor && pf_pressed(app, 0, PF_UP) ? PF_FIXED(-5.5) : PF_FIXED(0.25);
    pf_body_move(hero, &level);
    pf_camera_follow(&game->camera, hero->box.x, hero->box.y);
}

static void draw(pf_canvas *page, const Game *game) {
    pf_use_camera(page, &game->camera);
    pf_draw_terrain(page, &level);
    pf_fill_rect(page, game->hero.box.x, game->hero.box.y, 16, 16, PF_YELLOW);
}

PF_GAME(Game, .title = "Hop", .load = load, .init = init, .update = update, .draw = draw)
