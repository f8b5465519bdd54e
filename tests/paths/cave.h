/* Random maps, kept in each of the ways that a map can be, and a plain model of them. */
#ifndef PF_TESTS_PATHS_CAVE_H
#define PF_TESTS_PATHS_CAVE_H

#include "support/heard.h"

enum { MAX_SIDE = 40 };
enum { FLOOR, WALL, MUD, DOOR, GLASS, SMOKE, TILES };

typedef struct Cave {
    int columns, rows;
    bool wrap_x, wrap_y;
    pf_size tile;
    uint8_t tiles[MAX_SIDE][MAX_SIDE];
    uint8_t bytes[MAX_SIDE][MAX_SIDE];
    uint16_t shorts[MAX_SIDE][MAX_SIDE];
    pf_changes changes[PF_CHANGES(MAX_SIDE * MAX_SIDE)];
    pf_gfx *gfx;
    pf_terrain terrain;
} Cave;

typedef enum Keeping { AS_LOADED, CHANGED, IN_BYTES, IN_SHORTS, LAYERED, KEEPINGS } Keeping;

static inline bool is_solid_tile(int tile) { return tile == WALL || tile == DOOR || tile == GLASS; }

#include "world/bound_cells.h"

static inline void build_cave(Cave *cave, Keeping keeping) {
    static const pf_tile_rule rules[] = {
        {.first = WALL, .shape = {PF_SHAPE_SOLID}},
        {.first = MUD, .class_name = "mud"},
        {.first = DOOR, .class_name = "door", .shape = {PF_SHAPE_SOLID}},
        {.first = GLASS, .class_name = "glass", .shape = {PF_SHAPE_SOLID}},
        {.first = SMOKE, .class_name = "smoke"},
        {0}};
    static pf_tile cells[2 * MAX_SIDE * MAX_SIDE];
    int count = cave->columns * cave->rows;
    memset(cells, 0, sizeof cells);
    for (int i = 0; i < count; i++) {
        int tile = cave->tiles[i / cave->columns][i % cave->columns];
        bool is_true = keeping == AS_LOADED || keeping == LAYERED || i % 3;
        cells[keeping == LAYERED && i % 2 ? count + i : i] = is_true ? tile : (tile + 1) % TILES;
    }
    pf_map_desc desc = {.tile_size = cave->tile,
                        .column_count = cave->columns,
                        .row_count = cave->rows,
                        .cells = cells,
                        .layer_count = keeping == LAYERED ? 2 : 1,
                        .rules = rules,
                        .wrap_x = cave->wrap_x,
                        .wrap_y = cave->wrap_y};
    listen_for_mistakes();
    cave->gfx = pf_gfx_create(NULL, NULL);
    cave->gfx->mistakes = &heard.mistakes;
    cave->terrain = (pf_terrain){cave->gfx, pf_map_create(cave->gfx, &desc, NULL), cave->changes};
    pf_reset_changes(cave->changes, sizeof cave->changes);
    if (keeping == IN_BYTES || keeping == IN_SHORTS) {
        pf_cell_array array = keeping == IN_BYTES ? PF_CELLS(cave->bytes) : PF_CELLS(cave->shorts);
        assert_true(pf__bind_layer(map_of(cave->gfx, cave->terrain.map), 0, array, NULL));
    }
    for (int i = 0; i < count && keeping != AS_LOADED && keeping != LAYERED; i++) {
        pf_cell cell = {0, i % cave->columns, i / cave->columns};
        assert_true(pf_set_cell(&cave->terrain, cell, cave->tiles[cell.row][cell.column]));
    }
}

static inline void free_cave(Cave *cave) {
    assert_quiet();
    pf_gfx_destroy(cave->gfx);
}

/* Rows end with '|'. Tiles are 16x16. */
static inline void type_cave(Cave *cave, const char *text) {
    static const char legend[] = " #~+=%";
    *cave = (Cave){.tile = {16, 16}, .columns = (int)strcspn(text, "|")};
    for (; *text; text += cave->columns + 1, cave->rows++) {
        for (int i = 0; i < cave->columns; i++) {
            cave->tiles[cave->rows][i] = (uint8_t)(strchr(legend, text[i]) - legend);
        }
    }
    build_cave(cave, IN_BYTES);
}

static inline bool one_in(pf_rng *rng, int count) { return pf_rng_range(rng, 1, count) == 1; }

static inline void random_cave(Cave *cave, pf_rng *rng) {
    *cave = (Cave){0};
    int largest = one_in(rng, 4) ? 6 : MAX_SIDE;
    cave->columns = pf_rng_range(rng, 1, largest);
    cave->rows = pf_rng_range(rng, 1, largest);
    cave->wrap_x = one_in(rng, 3);
    cave->wrap_y = one_in(rng, 3);
    cave->tile.width = pf_rng_range(rng, 4, 24);
    cave->tile.height = one_in(rng, 2) ? cave->tile.width : pf_rng_range(rng, 4, 24);
    int crowding = pf_rng_range(rng, 0, one_in(rng, 2) ? 12 : 45);
    for (int i = 0; i < cave->columns * cave->rows; i++) {
        int tile = one_in(rng, 2) ? WALL : pf_rng_range(rng, WALL, SMOKE);
        cave->tiles[i / cave->columns][i % cave->columns] =
            (uint8_t)(pf_rng_range(rng, 0, 99) < crowding ? tile : FLOOR);
    }
    build_cave(cave, (Keeping)pf_rng_range(rng, 0, KEEPINGS - 1));
}

static inline pf_point random_cell(const Cave *cave, pf_rng *rng) {
    int column = pf_rng_range(rng, 0, cave->columns - 1);
    return (pf_point){column, pf_rng_range(rng, 0, cave->rows - 1)};
}

/* Wraps a cell; false if it is then outside. */
static inline bool wrap_cell(const Cave *cave, pf_point *cell) {
    cell->x = cave->wrap_x ? pf_wrap(cell->x, cave->columns) : cell->x;
    cell->y = cave->wrap_y ? pf_wrap(cell->y, cave->rows) : cell->y;
    return cell->x >= 0 && cell->y >= 0 && cell->x < cave->columns && cell->y < cave->rows;
}

static inline bool same_cell(pf_point a, pf_point b) { return a.x == b.x && a.y == b.y; }

#define EACH_CELL(cave, cell)                                                                      \
    for (pf_point cell = {0, 0}; cell.y < (cave)->rows;                                            \
         cell = cell.x + 1 < (cave)->columns ? (pf_point){cell.x + 1, cell.y}                      \
                                             : (pf_point){0, cell.y + 1})

#endif
