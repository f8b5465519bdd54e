/* An isometric map from Tiled. Arrows walk, a click finds a path, and the geese follow. */
#include <string.h>

#include <pageflip.h>

enum { COLUMNS = 21, ROWS = 16, GEESE = 7, LONGEST_PATH = 100 };
/* The frames of tiles.png, and two of its colours. */
enum { GARDENER = 0, GOOSE = 3, NIGHT = 1, CHALK = 37 };

typedef struct {
    pf_body gardener, geese[GEESE]; /* their boxes are their feet */
    pf_flow flow[PF_FLOW(COLUMNS, ROWS)];
    uint8_t seen[ROWS][COLUMNS];
    pf_point path[LONGEST_PATH], pointed;
    int path_length, next;
} Game;

static pf_image art;
static pf_terrain garden;
static pf_remap dusk;

static void load(pf_app *app) {
    pf_palette *palette = pf_app_palette(app);
    pf_load_palette(app, "garden/tiles.png", NULL);
    for (int i = 0; i < 128; i++) {
        palette->colors[128 + i] = pf_color_mix(palette->colors[i], palette->colors[NIGHT], 140);
        dusk.to[i] = (uint8_t)(128 + i);
    }
    art = pf_load_sheet(app, "garden/tiles.png", 32, 48);
    garden = (pf_terrain){pf_app_gfx(app), pf_load_map(app, "garden/garden.tmx")};
}

static void set_off(Game *game, pf_point goal) {
    int length = pf_plan_path(&garden, pf_cell_under(&garden, game->gardener.box), goal, game->path,
                              LONGEST_PATH, &(pf_path_options){.nearest = true});
    game->path_length = pf_min(length, LONGEST_PATH);
    game->next = 0;
}

static void init(pf_app *app, Game *game) {
    pf_point start = pf_rect_center(pf_find_box(&garden, "start"));
    game->gardener.box = pf_rect_around(start, 10, 5);
    for (int i = 0; i < GEESE; i++) {
        game->geese[i].box = pf_rect_around(start, 10, 5);
        game->geese[i].box.x += pf_random(app, -8, 8);
    }
    memset(game->seen, PF_REMEMBERED, sizeof game->seen);
    set_off(game, (pf_point){4, 11});
}

static pf_camera camera_of(const Game *game) {
    return pf_camera_on(&garden, game->gardener.box.x, game->gardener.box.y - 16);
}

static void update(pf_app *app, Game *game) {
    pf_camera camera = camera_of(game);
    pf_point mouse = pf_camera_to_world(&camera, pf_mouse(app));
    game->pointed = pf_cell_at(garden.gfx, garden.map, mouse.x, mouse.y);
    if (pf_mouse_pressed(app, PF_MOUSE_LEFT)) {
        set_off(game, game->pointed);
    }
    pf_body *gardener = &game->gardener;
    pf_point way = pf_stick(app, 0);
    if (way.x || way.y || game->next >= game->path_length) {
        game->path_length = 0;
        pf_body_walk(gardener, &garden, way, PF_FIXED(1.5));
    } else {
        game->next += pf_body_approach(gardener, &garden, game->path[game->next], PF_FIXED(1.5));
        pf_body_move(gardener, &garden);
    }
    pf_look_from(PF_CELLS(game->seen), &garden, pf_cell_under(&garden, gardener->box),
                 &(pf_sight_options){.radius = 7});

    pf_flow_to_box(game->flow, sizeof game->flow, &garden, gardener->box, NULL);
    for (int i = 0; i < GEESE; i++) {
        pf_body *goose = &game->geese[i];
        int distance = pf_flow_distance(game->flow, pf_cell_under(&garden, goose->box));
        pf_body_follow(goose, game->flow,
                       distance > PF_STEP ? PF_FIXED(1.4) - i * PF_FIXED(0.08) : 0);
    }
    pf_bodies_separate(game->geese, GEESE, sizeof game->geese[0], &garden);
    for (int i = 0; i < GEESE; i++) {
        pf_body_move(&game->geese[i], &garden);
    }
}

static pf_figure figure_of(const pf_body *body, int frame, bool faces_left) {
    pf_point feet = pf_rect_center(body->box);
    return (pf_figure){pf_frame(art, frame), feet.x - 16, feet.y - 47,
                       pf_find_layer(garden.gfx, garden.map, "things"),
                       .style = {.flip = faces_left ? PF_FLIP_X : 0}};
}

static void draw(pf_canvas *page, const Game *game) {
    const pf_body *gardener = &game->gardener;
    int step = page->tick / 8 % 2;
    pf_figure figures[1 + GEESE] = {figure_of(
        gardener, GARDENER + (gardener->dx || gardener->dy ? 1 + step : 0), gardener->dx < 0)};
    for (int i = 0; i < GEESE; i++) {
        const pf_body *goose = &game->geese[i];
        figures[1 + i] =
            figure_of(goose, GOOSE + (goose->dx ? step : 0), goose->box.x > gardener->box.x);
    }
    pf_camera camera = camera_of(game);
    pf_clear(page, NIGHT);
    pf_use_camera(page, &camera);
    pf_map_style style = {
        .layer_count = 1, .seen = PF_CONST_CELLS(game->seen), .remembered = &dusk};
    pf_draw_terrain_with(page, &garden, &style);

    /* Marks on the ground go between its layer and the next. */
    for (int i = game->next; i < game->path_length; i++) {
        pf_point at = pf_cell_center(&garden, game->path[i]);
        pf_fill_ellipse(page, at.x, at.y, 2, 1, CHALK);
    }
    pf_point corners[6];
    if (pf_cell_tile(&garden, 0, game->pointed.x, game->pointed.y)) {
        pf_draw_polygon(page, corners, pf_cell_corners(&garden, game->pointed, corners), CHALK);
    }

    style.first_layer = 1;
    style.figures = figures;
    style.figure_count = PF_COUNT(figures);
    pf_draw_terrain_with(page, &garden, &style);
}

PF_GAME(Game, .title = "Garden", .load = load, .init = init, .update = update, .draw = draw)
