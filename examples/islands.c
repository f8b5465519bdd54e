/* Noise makes the land, and tiles that join give it a shore. Space makes another; the mouse's
 * buttons raise and sink it. */
#include <pageflip.h>

enum { COLUMNS = 40, ROWS = 25, CELL = 8 };
/* The sheet runs from all sea to all land, as PF_JOIN_CORNERS lays it out. */
enum { SEA = 0, LAND = 15, TILES = 16, COAST = 16 };

typedef struct {
    pf_noise height;
    uint8_t cells[ROWS][COLUMNS];
} Game;

static pf_terrain level;

/* A pixel's height is between those of the tile's corners: clockwise from its top right. */
static pf_image paint_tiles(pf_gfx *gfx) {
    uint8_t pixels[CELL][CELL * TILES];
    for (int i = 0; i < CELL * CELL * TILES; i++) {
        const int tile = i / CELL % TILES;
        const int y = i / (CELL * TILES);
        const pf_fixed across = pf_div(2 * (i % CELL) + 1, 2 * CELL);
        const int top = pf_lerp(tile / 8 * 70, tile % 2 * 70, across);
        const int bottom = pf_lerp(tile / 4 % 2 * 70, tile / 2 % 2 * 70, across);
        const int height = pf_lerp(top, bottom, pf_div(2 * y + 1, 2 * CELL));
        pixels[y][i % (CELL * TILES)] =
            (uint8_t)(COAST + (height + pf_random_at(0, i % CELL, y, 0, 11)) / 10);
    }
    pf_image_desc desc = {.pixels = {pixels[0], CELL * TILES, CELL}, .frame_width = CELL};
    return pf_image_create(gfx, &desc, NULL);
}

static void load(pf_app *app) {
    static const pf_color coast[] = {{24, 64, 140},   {32, 88, 164},   {64, 150, 200},
                                     {210, 240, 240}, {236, 212, 140}, {212, 184, 108},
                                     {52, 116, 56},   {88, 160, 64},   {120, 184, 76}};
    pf_palette_gradient(pf_app_palette(app), COAST, PF_COUNT(coast), coast, PF_COUNT(coast));
    const pf_tile_rule rules[] = {{.first = SEA, .joins = PF_JOIN_CORNERS}, {0}};
    pf_gfx *gfx = pf_app_gfx(app);
    pf_map_desc desc = {
        .tiles = paint_tiles(gfx), .column_count = COLUMNS, .row_count = ROWS, .rules = rules};
    level = (pf_terrain){gfx, pf_map_create(gfx, &desc, NULL)};
}

static void init(pf_app *app, Game *game) {
    pf_bind_layer(app, level.map, 0, PF_CELLS(game->cells));
    game->height = (pf_noise){pf_rng_next(pf_app_rng(app)), .size = 9, .octaves = 3};
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            bool is_land = pf_noise_at(&game->height, column, row) > PF_FIXED(0.6);
            game->cells[row][column] = is_land ? LAND : SEA;
        }
    }
    pf_join_tiles(&level, 0);
}

static void update(pf_app *app, Game *game) {
    const pf_point at = pf_cell_at(level.gfx, level.map, pf_mouse(app).x, pf_mouse(app).y);
    if (pf_pressed(app, 0, PF_CONFIRM)) {
        init(app, game);
    } else if (pf_mouse_held(app, PF_MOUSE_LEFT) || pf_mouse_held(app, PF_MOUSE_RIGHT)) {
        pf_paint_cell(&level, (pf_cell){0, at.x, at.y},
                      pf_mouse_held(app, PF_MOUSE_LEFT) ? LAND : SEA);
    }
}

static void draw(pf_canvas *page, const Game *game) {
    (void)game;
    pf_draw_terrain(page, &level);
}

PF_GAME(Game, .title = "Islands", .load = load, .init = init, .update = update, .draw = draw)
