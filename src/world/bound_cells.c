#include "world/bound_cells.h"

#include "base/error.h"
#include "world/map_mistakes.h"

void pf__read_bound_tiles(const pf_cell_array *array, int column, int row, int count,
                          pf_tile *out) {
    size_t at = (size_t)row * (size_t)array->column_count + (size_t)column;
    const void *first = (const uint8_t *)array->first + at * (size_t)array->cell_size;
    if (array->cell_size == 1) {
        for (int i = 0; i < count; i++) {
            out[i] = ((const uint8_t *)first)[i];
        }
    } else if (array->cell_size == 2) {
        for (int i = 0; i < count; i++) {
            out[i] = tile_of_short(((const uint16_t *)first)[i]);
        }
    } else {
        for (int i = 0; i < count; i++) {
            out[i] = tile_of_long(((const pf_tile *)first)[i]);
        }
    }
}

static bool fits_cell(int cell_size, pf_tile tile) {
    return cell_size == 1 ? tile <= UINT8_MAX
                          : cell_size > 2 || (pf_tile_number(tile) <= MAX_SHORT_NUMBER &&
                                              tile < PF_TILE_TURN_120);
}

bool pf__write_bound_tile(const pf_cell_array *array, int column, int row, pf_tile tile) {
    size_t at = (size_t)row * (size_t)array->column_count + (size_t)column;
    if (!fits_cell(array->cell_size, tile)) {
        return false;
    }
    if (array->cell_size == 1) {
        ((uint8_t *)array->first)[at] = (uint8_t)tile;
    } else if (array->cell_size == 2) {
        ((uint16_t *)array->first)[at] =
            (uint16_t)(pf_tile_number(tile) | pf_tile_flip(tile) << SHORT_NUMBER_BITS);
    } else {
        ((pf_tile *)array->first)[at] = tile;
    }
    return true;
}

static bool check_own_tiles(const Map *map, const pf_tile *tiles, int cell_size, pf_error *error) {
    pf_rect all = map->info.cells;
    for (int i = 0; i < all.width * all.height; i++) {
        if (!fits_cell(cell_size, tiles[i])) {
            return FAIL(error, PF_ERROR_LIMIT,
                        "%s has %stile %d at column %d, row %d, which needs an array of %s",
                        map_title(map), tiles[i] >= PF_MAX_MAP_TILES ? "flipped " : "",
                        pf_tile_number(tiles[i]), all.x + i % all.width, all.y + i / all.width,
                        fits_cell(2, tiles[i]) ? "uint16_t" : "pf_tile");
        }
    }
    return true;
}

bool pf__bind_layer(Map *map, int layer, pf_cell_array array, pf_error *error) {
    pf_rect all = map->info.cells;
    if (!is_tile_layer(map, layer)) {
        return FAIL(error, PF_ERROR_ARGUMENT, "%s has no tile layer %d", map_title(map), layer);
    }
    if (array.cell_size != 1 && array.cell_size != 2 && array.cell_size != 4) {
        return FAIL(error, PF_ERROR_ARGUMENT,
                    "a cell has %d bytes; give an array such as uint8_t cells[ROWS][COLUMNS]",
                    array.cell_size);
    }
    if (array.column_count < all.width || array.row_count < all.height) {
        return FAIL(error, PF_ERROR_ARGUMENT,
                    "%s has %d rows of %d cells, so its array must be at least [%d][%d], not "
                    "[%d][%d]",
                    map_title(map), all.height, all.width, all.height, all.width, array.row_count,
                    array.column_count);
    }
    if (!check_own_tiles(map, map->layers[layer].cells, array.cell_size, error)) {
        return false;
    }
    map->may_lack_reset |= !map->is_bound;
    map->is_bound = true;
    map->layers[layer].bound = array;
    return true;
}

void pf__inherit_bindings(Map *map, const Map *replaced) {
    for (int i = 0; replaced && i < replaced->info.layer_count; i++) {
        if (replaced->layers[i].bound.first) {
            pf__bind_layer(map, i, replaced->layers[i].bound, NULL);
        }
    }
}

void pf__unbind_maps(pf_gfx *gfx) {
    for (int slot = 0; slot < map_slot_count(gfx); slot++) {
        Map *map = map_in_slot(gfx, slot);
        if (map) {
            for (int i = 0; i < map->info.layer_count; i++) {
                map->layers[i].bound = (pf_cell_array){0};
            }
            map->is_bound = map->may_lack_reset = false;
        }
    }
}

void pf_reset_cells(const pf_gfx *gfx, pf_map map) {
    Map *inside = checked_map(gfx, map, __func__);
    if (!inside) {
        return;
    }
    if (!inside->is_bound) {
        pf__mistake(gfx->mistakes, __func__, "%s has no cells in the state; see pf_bind_layer",
                    map_title(inside));
    }
    check_state_may_change(gfx, __func__);
    pf_rect all = inside->info.cells;
    for (int i = 0; i < inside->info.layer_count; i++) {
        const Layer *layer = &inside->layers[i];
        for (int row = 0; layer->bound.first && row < all.height; row++) {
            for (int column = 0; column < all.width; column++) {
                pf__write_bound_tile(&layer->bound, column, row,
                                     layer->cells[row * all.width + column]);
            }
        }
    }
    inside->may_lack_reset = false;
}

void pf__check_bound_cells(const pf_gfx *gfx, Map *map, const char *call) {
    map->may_lack_reset = false;
    pf_rect all = map->info.cells;
    bool has_own_tiles = false;
    for (int i = 0; i < map->info.layer_count; i++) {
        const Layer *layer = &map->layers[i];
        for (int at = 0; layer->bound.first && at < all.width * all.height; at++) {
            if (bound_tile(&layer->bound, at % all.width, at / all.width) != 0) {
                return;
            }
            has_own_tiles |= layer->cells[at] != 0;
        }
    }
    if (has_own_tiles) {
        pf__mistake(
            gfx->mistakes, call,
            "%s has tiles, but its cells in the state are all 0; call pf_reset_cells in init",
            map_title(map));
    }
}
