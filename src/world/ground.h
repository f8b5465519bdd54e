/* A map's cells as pixels that are solid or not. */
#ifndef PF_WORLD_GROUND_H
#define PF_WORLD_GROUND_H

#include <pageflip/body.h>

#include "world/cells.h"

/* With no map, cells are empty and this large, so that rays stride far. */
enum { OPEN_CELL = 1 << 12 };

typedef struct Ground {
    Cells cells;
    pf_size tile;
    bool is_slanted; /* then no Block describes it: see layouts/solids.h */
} Ground;

/* Columns and rows, with both ends included. */
typedef struct Block {
    int left, top, right, bottom;
} Block;

static inline Ground ground_of(const pf_terrain *terrain, const char *call) {
    Cells cells = terrain && terrain->map.id
                      ? cells_of(terrain->gfx, terrain->map, terrain->changes, call)
                      : (Cells){0};
    return cells.map ? (Ground){cells, cells.map->info.tile_size, is_slanted(&cells.map->layout)}
                     : (Ground){cells, {OPEN_CELL, OPEN_CELL}};
}

static inline int cell_along(int position, int size) {
    return position / size - (position % size < 0);
}

static inline pf_point cell_holding(const Ground *ground, int x, int y) {
    return (pf_point){cell_along(x, ground->tile.width), cell_along(y, ground->tile.height)};
}

/* The cells that a box touches, less those outside the map. */
static inline Block block_under(const Ground *ground, pf_rect box) {
    if (!ground->cells.map || box.width <= 0 || box.height <= 0) {
        return (Block){0, 0, -1, -1};
    }
    const pf_map_info *info = &ground->cells.map->info;
    pf_point first = cell_holding(ground, box.x, box.y);
    pf_point last = cell_holding(ground, box.x + box.width - 1, box.y + box.height - 1);
    if (!info->wrap_x) {
        first.x = pf_max(first.x, info->cells.x);
        last.x = pf_min(last.x, info->cells.x + info->cells.width - 1);
    }
    if (!info->wrap_y) {
        first.y = pf_max(first.y, info->cells.y);
        last.y = pf_min(last.y, info->cells.y + info->cells.height - 1);
    }
    bool outside = first.x > last.x || first.y > last.y;
    return outside ? (Block){0, 0, -1, -1} : (Block){first.x, first.y, last.x, last.y};
}

static inline pf_shape shape_in(const Ground *ground, int column, int row) {
    return pf__shape_at(&ground->cells, column, row);
}

static inline bool has_solid(pf_shape shape) {
    return shape.kind == PF_SHAPE_SOLID || shape.kind == PF_SHAPE_SLOPE;
}

static inline bool is_slope(pf_shape shape) {
    return shape.kind == PF_SHAPE_SLOPE && shape.left != shape.right;
}

static inline bool is_one_way(pf_shape shape) {
    return shape.kind == PF_SHAPE_ONE_WAY || shape.kind == PF_SHAPE_LADDER_TOP;
}

static inline bool is_ladder(pf_shape shape) {
    return shape.kind == PF_SHAPE_LADDER || shape.kind == PF_SHAPE_LADDER_TOP;
}

/* The first solid row of a cell's column `x`, or its height if there is none. A pixel is solid if
 * any of it is beneath the floor, so a slope's high end is level with what it leads to. */
static inline int solid_top(const Ground *ground, pf_shape shape, int x) {
    pf_size tile = ground->tile;
    if (shape.kind != PF_SHAPE_SLOPE) {
        return shape.kind == PF_SHAPE_SOLID ? 0 : tile.height;
    }
    int64_t left = pf_clamp(shape.left, 0, tile.height);
    int64_t right = pf_clamp(shape.right, 0, tile.height);
    int edge = x + (right > left);
    return tile.height -
           (int)((left * (tile.width - edge) + right * edge + tile.width - 1) / tile.width);
}

/* The same over those of `width` columns from `x` that are in the cell. */
static inline int highest_top(const Ground *ground, pf_shape shape, int x, int width) {
    int highest = shape.right > shape.left ? x + width - 1 : x;
    return solid_top(ground, shape, pf_clamp(highest, 0, ground->tile.width - 1));
}

#endif
