/* A tile layer whose cells are an array in the game's state. The array is nothing but tiles, so
 * whatever copies the state copies the map, and any bytes at all are safe to read. */
#ifndef PF_WORLD_BOUND_CELLS_H
#define PF_WORLD_BOUND_CELLS_H

#include "world/map.h"

/* Two bytes hold a number and, above it, the flips. Saves hold these, so it must never change. */
enum { SHORT_NUMBER_BITS = 13, MAX_SHORT_NUMBER = (1 << SHORT_NUMBER_BITS) - 1 };

static inline pf_tile tile_of_short(uint16_t cell) {
    return pf_flipped_tile(cell & MAX_SHORT_NUMBER, cell >> SHORT_NUMBER_BITS);
}

static inline pf_tile tile_of_long(pf_tile cell) { return cell & (2 * PF_TILE_TURN_120 - 1); }

/* Here and below, columns and rows count from the map's first. */
static inline pf_tile bound_tile(const pf_cell_array *array, int column, int row) {
    size_t at = (size_t)row * (size_t)array->column_count + (size_t)column;
    return array->cell_size == 1   ? ((const uint8_t *)array->first)[at]
           : array->cell_size == 2 ? tile_of_short(((const uint16_t *)array->first)[at])
                                   : tile_of_long(((const pf_tile *)array->first)[at]);
}

/* The same for `count` cells side by side. */
void pf__read_bound_tiles(const pf_cell_array *array, int column, int row, int count, pf_tile *out);
/* False if a cell is too small for the tile. */
bool pf__write_bound_tile(const pf_cell_array *array, int column, int row, pf_tile tile);

/* pf_bind_layer, for an array that is known to outlast the map. */
bool pf__bind_layer(Map *map, int layer, pf_cell_array array, pf_error *error);
/* Gives a map the arrays of the one that it replaces, where they still fit. */
void pf__inherit_bindings(Map *map, const Map *replaced);
/* Lets go of every array, before maps are handed to an app with another state. */
void pf__unbind_maps(pf_gfx *gfx);
/* Warns if a map is first drawn with arrays that lack all of its tiles. */
void pf__check_bound_cells(const pf_gfx *gfx, Map *map, const char *call);

#endif
