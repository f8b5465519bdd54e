/* A dungeon whose floors are generated in play. Its cells are an array in the state, so it rewinds,
 * replays and saves like the rest. Arrows walk, and lean on a wall to dig; the stairs lead down. */
#include <stdlib.h>

#include <pageflip.h>

enum { COLUMNS = 40, ROWS = 28, TILE = 16, ROOMS = 9, DIG_TICKS = 20, LAMP_REACH = 170 };
/* The frames of delve.png, and its ramps of 16 colours. */
enum { ROCK, WALL, TORCH, FLOOR = TORCH + 4, GEM = FLOOR + 3, STAIRS, MINER };
enum { STEEL = 16, TEAL = 32, VIOLET = 112, BLUE = 144 };

typedef struct {
    uint8_t cells[ROWS][COLUMNS];
    int depth, gems, digging;
    pf_body miner;
    pf_camera camera;
} Game;

static pf_image art;
static pf_terrain dungeon;
static pf_light light;

static void load(pf_app *app) {
    static const pf_tile_rule rules[] = {{.first = ROCK, .count = FLOOR, .shape = {PF_SHAPE_SOLID}},
                                         {.first = TORCH, .frame_count = 4},
                                         {0}};
    pf_load_palette(app, "delve.png", NULL);
    pf_light_build(&light, pf_app_palette(app), pf_rgb(4, 4, 16), pf_rgb(255, 255, 255));
    art = pf_load_sheet(app, "delve.png", TILE, TILE);
    pf_map_desc desc = {.tiles = art, .column_count = COLUMNS, .row_count = ROWS, .rules = rules};
    dungeon = (pf_terrain){pf_app_gfx(app), pf_map_create(pf_app_gfx(app), &desc, NULL)};
}

/* Clears a box of cells, short of the map's edge. Rock above a floor shows its face. */
static void dig(pf_app *app, Game *game, pf_rect box) {
    box = pf_rect_intersection(box, (pf_rect){1, 1, COLUMNS - 2, ROWS - 2});
    for (int row = box.y; row < box.y + box.height; row++) {
        for (int column = box.x; column < box.x + box.width; column++) {
            int roll = pf_random(app, 0, 29);
            if (game->cells[row][column] < FLOOR) {
                game->cells[row][column] = (uint8_t)(roll == 0 ? GEM : FLOOR + roll / 12);
            }
            if (game->cells[row - 1][column] == ROCK) {
                game->cells[row - 1][column] = roll % 6 == 0 ? TORCH : WALL;
            }
        }
    }
}

/* Rooms, each joined to the one before. The miner starts in the first, and the last has stairs. */
static void descend(pf_app *app, Game *game) {
    memset(game->cells, ROCK, sizeof game->cells);
    pf_point from = {COLUMNS / 2, ROWS / 2};
    dig(app, game, (pf_rect){from.x - 3, from.y - 2, 7, 5});
    game->miner = (pf_body){.box = {from.x * TILE + 3, from.y * TILE + 6, 10, 8}};
    for (int i = 1; i < ROOMS; i++) {
        pf_point to = {i % 2 ? 3 : COLUMNS / 2 + 4};
        to.x += pf_random(app, 0, COLUMNS / 2 - 8);
        to.y = pf_random(app, 3, ROWS - 4);
        int reach = pf_random(app, 1, 3);
        dig(app, game, (pf_rect){to.x - reach, to.y - 1, 2 * reach + 1, 4});
        dig(app, game, (pf_rect){pf_min(from.x, to.x), from.y, abs(to.x - from.x) + 1, 1});
        dig(app, game, (pf_rect){to.x, pf_min(from.y, to.y), 1, abs(to.y - from.y) + 1});
        from = to;
    }
    game->cells[from.y][from.x] = STAIRS;
    game->depth++;
    pf_camera_jump(&game->camera, game->miner.box.x, game->miner.box.y);
}

static void init(pf_app *app, Game *game) {
    pf_bind_layer(app, dungeon.map, 0, PF_CELLS(game->cells));
    game->camera.bounds = pf_describe_terrain(&dungeon).bounds;
    descend(app, game);
}

static void update(pf_app *app, Game *game) {
    pf_body *miner = &game->miner;
    pf_point way = {pf_axis_x(app, 0), pf_axis_y(app, 0)};
    miner->dx = way.x * PF_FIXED(1.5);
    miner->dy = way.y * PF_FIXED(1.5);
    pf_body_move(miner, &dungeon);
    pf_camera_follow(&game->camera, miner->box.x, miner->box.y);

    bool leans = (way.x != 0) != (way.y != 0) && miner->dx == 0 && miner->dy == 0;
    game->digging = leans ? game->digging + 1 : 0;
    if (game->digging == DIG_TICKS) {
        pf_rect ahead = {miner->box.x + way.x, miner->box.y + way.y, 9, 7};
        pf_point first = {ahead.x / TILE, ahead.y / TILE};
        pf_point last = {(ahead.x + ahead.width) / TILE, (ahead.y + ahead.height) / TILE};
        dig(app, game, (pf_rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1});
        pf_camera_shake(&game->camera, 2, 8);
    }
    uint8_t *here = &game->cells[(miner->box.y + 4) / TILE][(miner->box.x + 5) / TILE];
    if (*here == GEM) {
        *here = FLOOR + 1;
        game->gems++;
    } else if (*here == STAIRS) {
        descend(app, game);
    }
}

/* The lamp fades with distance, and faster once its ray has met a wall. */
static void shade(pf_canvas *page, const Game *game) {
    pf_point lamp = {game->miner.box.x + 5, game->miner.box.y + 4};
    pf_rect view = pf_camera_view(&game->camera);
    for (int y = view.y / 4 * 4; y < view.y + view.height; y += 4) {
        for (int x = view.x / 4 * 4; x < view.x + view.width; x += 4) {
            pf_point end = pf_cast_ray(&dungeon, lamp, (pf_point){x, y}).end;
            int lost = pf_length(x - lamp.x, y - lamp.y) + 2 * pf_length(x - end.x, y - end.y);
            int level = pf_clamp(44 - 32 * lost / LAMP_REACH, 13, PF_LIGHT_LEVELS - 1);
            pf_remap_rect(page, x, y, 4, 4, &light.levels[level]);
        }
    }
}

static void draw(pf_canvas *page, const Game *game) {
    static const int stones[] = {BLUE, STEEL, VIOLET, TEAL};
    pf_remap stone;
    pf_remap_identity(&stone);
    for (int i = 0; i < 16; i++) {
        stone.to[STEEL + i] = (uint8_t)(stones[game->depth % PF_COUNT(stones)] + i);
    }
    const pf_body *miner = &game->miner;
    int step = miner->dx || miner->dy || game->digging ? page->tick / 6 % 2 : 0;
    pf_use_camera(page, &game->camera);
    pf_draw_terrain_with(page, &dungeon, &(pf_map_style){.remap = &stone});
    shade(page, game);
    pf_draw_image(page, pf_frame(art, MINER + step), miner->box.x - 3, miner->box.y - 8);
    pf_reset_view(page);
    pf_draw_text_with(page, 6, 6, &(pf_text_style){.color = 15, .outline = true},
                      "Floor %d   Gems %d", game->depth, game->gems);
}

PF_GAME(Game, .title = "Delve", .load = load, .init = init, .update = update, .draw = draw)
