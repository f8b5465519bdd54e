/* Random isometric, staggered and hexagonal maps. Tile 1 is solid, and tile 2 is "mud". */
#ifndef PF_TESTS_WORLD_SLANTED_H
#define PF_TESTS_WORLD_SLANTED_H

#include "support/support.h"

enum { COLUMNS = 19, ROWS = 21, LAYOUTS = 9, WALL = 1, MUD = 2 };

typedef struct Slanted {
    pf_map_desc desc;
    uint8_t cells[ROWS][COLUMNS];
    pf_gfx *gfx;
    pf_terrain terrain;
    bool is_hexagonal;
} Slanted;

/* Each of LAYOUTS numbers in a row gives another layout. */
static inline pf_layout layout_number(int number) {
    int kind = number % LAYOUTS;
    return (pf_layout){kind == 8  ? PF_MAP_ISOMETRIC
                       : kind < 4 ? PF_MAP_STAGGERED
                                  : PF_MAP_HEXAGONAL,
                       kind & 1, kind >> 1 & 1};
}

static inline void make_slanted(Slanted *map, pf_rng *rng, pf_layout layout, pf_size tile,
                                int walls) {
    static const pf_tile_rule rules[] = {
        {.first = WALL, .class_name = "wall", .shape = {PF_SHAPE_SOLID}},
        {.first = MUD, .class_name = "mud"},
        {0}};
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int roll = pf_rng_range(rng, 0, 99);
        map->cells[i / COLUMNS][i % COLUMNS] = (uint8_t)(roll < walls ? WALL
                                                         : roll < 80  ? 3 + i % 200
                                                                      : MUD);
    }
    map->desc = (pf_map_desc){.tile_size = tile,
                              .column_count = COLUMNS,
                              .row_count = ROWS,
                              .bytes = (const uint8_t *)map->cells,
                              .rules = rules,
                              .layout = layout};
    map->is_hexagonal = layout.orientation == PF_MAP_HEXAGONAL;
    map->gfx = pf_gfx_create(NULL, NULL);
    map->terrain = (pf_terrain){map->gfx, pf_map_create(map->gfx, &map->desc, NULL)};
    assert_true(map->terrain.map.id != 0);
}

static inline pf_point any_cell(pf_rng *rng) {
    int column = pf_rng_range(rng, 0, COLUMNS - 1);
    return (pf_point){column, pf_rng_range(rng, 0, ROWS - 1)};
}

static inline int tile_in(const Slanted *map, pf_point cell) {
    return pf_rect_contains((pf_rect){0, 0, COLUMNS, ROWS}, cell.x, cell.y)
               ? map->cells[cell.y][cell.x]
               : 0;
}

static inline pf_point open_cell(const Slanted *map, pf_rng *rng) {
    pf_point cell = any_cell(rng);
    while (tile_in(map, cell) == WALL) {
        cell = any_cell(rng);
    }
    return cell;
}

static inline pf_point cell_of_pixel(const Slanted *map, int x, int y) {
    return pf_cell_at(map->gfx, map->terrain.map, x, y);
}

static inline bool is_same(pf_point a, pf_point b) { return a.x == b.x && a.y == b.y; }

static inline pf_body body_in(const Slanted *map, pf_point cell, pf_size size) {
    pf_point at = pf_cell_center(&map->terrain, cell);
    return (pf_body){{at.x - size.width / 2, at.y - size.height / 2, size.width, size.height}};
}

#endif
