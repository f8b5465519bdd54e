/* Making, keeping and describing maps. */
#include "world/map.h"

#include <stdlib.h>

#include "base/error.h"
#include "world/bound_cells.h"
#include "world/map_mistakes.h"

static bool check_layout(const MapPlan *plan, pf_error *error) {
    const pf_layout given = plan->layout;
    const pf_size tile = plan->tile_size;
    if ((unsigned)given.orientation > PF_MAP_HEXAGONAL) {
        return FAIL(error, PF_ERROR_ARGUMENT, "its orientation is not a pf_orientation");
    }
    if (plan->origin_rows > MAX_CELL_DISTANCE) {
        return FAIL(error, PF_ERROR_LIMIT, "a height of %d is past the limit of %d cells",
                    plan->origin_rows, MAX_CELL_DISTANCE);
    }
    const int most = 2 * (given.stagger_x ? tile.width : tile.height);
    const bool is_hexagon = given.orientation == PF_MAP_HEXAGONAL;
    if (is_hexagon &&
        (given.side_length > pf_min(most, PF_MAX_IMAGE_SIDE) || given.side_length < -most / 4)) {
        return FAIL(error, PF_ERROR_DAMAGED, "a hexagon of %dx%d cannot have a side of %d",
                    tile.width, tile.height, given.side_length);
    }
    const CellLayout layout = pf__cell_layout(given, tile, plan->origin_rows);
    if (is_slanted(&layout) && pf_min(layout.step.width, layout.step.height) < 2) {
        return FAIL(error, PF_ERROR_DAMAGED, "cells of %dx%d are too small to be %s", tile.width,
                    tile.height, pf__orientation_name(given.orientation));
    }
    return true;
}

bool pf__map_check_plan(const MapPlan *plan, pf_error *error) {
    long long columns = plan->columns;
    long long rows = plan->rows;
    pf_size tile = plan->tile_size;
    if (columns < 1 || rows < 1) {
        return FAIL(error, PF_ERROR_DAMAGED, "a map of %lldx%lld has no cells", columns, rows);
    }
    if (columns > PF_MAX_MAP_SIDE || rows > PF_MAX_MAP_SIDE) {
        return FAIL(error, PF_ERROR_LIMIT,
                    "a map of %lldx%lld is past the limit of %d tiles a side", columns, rows,
                    PF_MAX_MAP_SIDE);
    }
    if (plan->column < -MAX_CELL_DISTANCE || plan->column + columns > MAX_CELL_DISTANCE ||
        plan->row < -MAX_CELL_DISTANCE || plan->row + rows > MAX_CELL_DISTANCE) {
        return FAIL(error, PF_ERROR_LIMIT, "has tiles past the limit of %d cells from its origin",
                    MAX_CELL_DISTANCE);
    }
    if (tile.width < 1 || tile.height < 1) {
        return FAIL(error, PF_ERROR_DAMAGED, "tiles of %dx%d have no pixels", tile.width,
                    tile.height);
    }
    if (tile.width > PF_MAX_IMAGE_SIDE || tile.height > PF_MAX_IMAGE_SIDE) {
        return FAIL(error, PF_ERROR_LIMIT, "tiles of %dx%d are past the limit of %d pixels a side",
                    tile.width, tile.height, PF_MAX_IMAGE_SIDE);
    }
    if (plan->layer_count > PF_MAX_MAP_LAYERS) {
        return FAIL(error, PF_ERROR_LIMIT, "%d layers are past the limit of %d", plan->layer_count,
                    PF_MAX_MAP_LAYERS);
    }
    if (columns * rows * plan->tile_layer_count > PF_MAX_MAP_CELLS) {
        return FAIL(error, PF_ERROR_LIMIT, "%d layers of %lldx%lld are past the limit of %d cells",
                    plan->tile_layer_count, columns, rows, PF_MAX_MAP_CELLS);
    }
    return check_layout(plan, error);
}

void pf__map_set_box(Map *map, pf_rect cells) {
    map->info.cells = cells;
    map->info.bounds = pf__cells_bounds(&map->layout, cells);
}

bool pf__map_set_wrap(Map *map, bool wrap_x, bool wrap_y, pf_error *error) {
    map->info.wrap_x = wrap_x;
    map->info.wrap_y = wrap_y;
    return !(wrap_x || wrap_y) || !is_slanted(&map->layout) ||
           FAIL(error, PF_ERROR_UNSUPPORTED, "it is %s, and only orthogonal maps can wrap",
                pf__orientation_name(map->layout.orientation));
}

Map *pf__map_allocate(const MapPlan *plan, pf_error *error) {
    if (!pf__map_check_plan(plan, error)) {
        return NULL;
    }
    Map *map = calloc(1, sizeof *map);
    if (map) {
        map->layers = pf__arena_take(&map->arena, (size_t)plan->layer_count, sizeof(Layer));
        map->objects = pf__arena_take(&map->arena, (size_t)plan->object_count, sizeof(pf_object));
    }
    if (!map || !map->layers || !map->objects) {
        pf__map_destroy(map);
        FAIL_MEMORY(error);
        return NULL;
    }
    map->info = (pf_map_info){
        .tile_size = plan->tile_size, .layer_count = plan->layer_count, .class_name = ""};
    map->origin_rows = plan->origin_rows;
    map->layout = pf__cell_layout(plan->layout, plan->tile_size, plan->origin_rows);
    map->info.layout =
        (pf_layout){map->layout.orientation, map->layout.stagger_x, map->layout.stagger_even,
                    is_hexagonal(&map->layout) ? plan->layout.side_length : 0};
    pf__map_set_box(
        map, (pf_rect){(int)plan->column, (int)plan->row, (int)plan->columns, (int)plan->rows});
    for (int i = 0; i < plan->layer_count; i++) {
        map->layers[i].info = (pf_layer_info){.name = "",
                                              .class_name = "",
                                              .group = -1,
                                              .visible = true,
                                              .parallax_x = PF_ONE,
                                              .parallax_y = PF_ONE,
                                              .opacity = 255};
    }
    return map;
}

bool pf__map_add_tiles(Map *map, int64_t count, pf_error *error) {
    if (count > PF_MAX_MAP_TILES) {
        return FAIL(error, PF_ERROR_LIMIT, "tile number %lld is past the limit of %d",
                    (long long)count - 1, PF_MAX_MAP_TILES - 1);
    }
    map->info.tile_count = (int)count;
    map->tiles = pf__arena_take(&map->arena, (size_t)count, sizeof *map->tiles);
    return map->tiles || FAIL_MEMORY(error);
}

bool pf__map_add_cells(Map *map, Layer *layer, pf_error *error) {
    size_t count = (size_t)map->info.cells.width * (size_t)map->info.cells.height;
    layer->cells = pf__arena_take(&map->arena, count, sizeof *layer->cells);
    return layer->cells || FAIL_MEMORY(error);
}

void pf__map_crop(Map *map, pf_rect kept) {
    pf_rect all = map->info.cells;
    for (int i = 0; i < map->info.layer_count; i++) {
        pf_tile *cells = map->layers[i].cells;
        for (int row = 0; cells && row < kept.height; row++) {
            memmove(cells + row * kept.width,
                    cells + (kept.y - all.y + row) * all.width + (kept.x - all.x),
                    (size_t)kept.width * sizeof *cells);
        }
    }
    pf__map_set_box(map, kept);
}

void pf__map_destroy(void *item) {
    Map *map = item;
    if (map) {
        pf__arena_free(&map->arena);
        free(map);
    }
}

static int compare_ids(const void *a, const void *b) {
    const pf_object *first = *(const pf_object *const *)a;
    const pf_object *second = *(const pf_object *const *)b;
    return first->id != second->id ? (first->id > second->id ? 1 : -1)
                                   : (first > second) - (first < second);
}

static void index_objects(Map *map) {
    size_t count = (size_t)map->info.object_count;
    map->objects_by_id = pf__arena_take(&map->arena, count, sizeof(pf_object *));
    if (map->objects_by_id) {
        for (size_t i = 0; i < count; i++) {
            map->objects_by_id[i] = &map->objects[i];
        }
        qsort(map->objects_by_id, count, sizeof(pf_object *), compare_ids);
    }
}

pf_map pf__map_keep(pf_gfx *gfx, const char *name, Map *map, pf_error *error) {
    for (int i = map->info.layer_count - 1; i >= 0; i--) {
        const Layer *layer = &map->layers[i];
        if (layer->cells && layer->info.parallax_x == PF_ONE && layer->info.parallax_y == PF_ONE) {
            map->collision_layers[map->collision_layer_count++] = (uint8_t)i;
        }
        if (layer->info.kind == PF_LAYER_OBJECTS) {
            pf__index_scenery(gfx, map, i);
        }
    }
    pf__measure_tiles(gfx, map);
    index_objects(map);
    map->info.name = pf__arena_text(&map->arena, span_of(name ? name : ""));
    if (map->arena.failed) {
        pf__map_destroy(map);
        FAIL_MEMORY(error);
        return (pf_map){0};
    }
    pf__inherit_bindings(map, map_of(gfx, pf_find_map(gfx, name)));
    uint32_t id = pf__handles_put(pf__asset_table(gfx, &pf__map_kind), name, map, error);
    if (id) {
        map->id = id;
        for (int i = 0; i < map->info.object_count; i++) {
            map->objects[i].key = (uint64_t)id << 32 | (uint32_t)map->objects[i].id;
        }
    }
    return (pf_map){id};
}

const AssetKind pf__map_kind = {"map", pf__map_destroy};

void pf_map_free(pf_gfx *gfx, pf_map map) {
    const Map *inside = map.id ? checked_map(gfx, map, __func__) : NULL;
    if (!inside) {
        return;
    }
    if (is_playing(gfx) && !inside->made_in_play) {
        pf__mistake(gfx->mistakes, __func__,
                    "%s was freed in %s, and a rewind cannot bring it back; leave it loaded",
                    map_title(inside), playing_phase(gfx));
    }
    pf__handles_remove(pf__asset_table(gfx, &pf__map_kind), map.id);
}

pf_map pf_find_map(const pf_gfx *gfx, const char *name) {
    return (pf_map){gfx && name ? pf__handles_find(assets_of(gfx, &pf__map_kind), name) : 0};
}

pf_map_info pf__describe(pf_terrain terrain, const char *call) {
    const Map *inside = terrain.map.id ? checked_map(terrain.gfx, terrain.map, call) : NULL;
    return inside ? inside->info : (pf_map_info){.name = "", .class_name = ""};
}

pf_map_info pf_describe_map(const pf_gfx *gfx, pf_map map) {
    return pf__describe((pf_terrain){gfx, map}, __func__);
}

pf_map_info pf_describe_terrain(const pf_terrain *terrain) {
    return pf__describe(parts_of(terrain), __func__);
}

pf_layer_info pf_describe_layer(const pf_gfx *gfx, pf_map map, int layer) {
    const Map *inside = checked_map(gfx, map, __func__);
    check_layer(gfx, inside, layer, __func__);
    return inside && layer >= 0 && layer < inside->info.layer_count
               ? inside->layers[layer].info
               : (pf_layer_info){.name = "", .class_name = ""};
}

int pf__layer_named(const Map *map, const char *name) {
    for (int i = 0; map && name && i < map->info.layer_count; i++) {
        if (pf__same_word(map->layers[i].info.name, name)) {
            return i;
        }
    }
    return -1;
}

int pf_find_layer(const pf_gfx *gfx, pf_map map, const char *name) {
    Map *inside = checked_map(gfx, map, __func__);
    int layer = pf__layer_named(inside, name);
    if (inside && layer < 0) {
        pf__check_missed_name(gfx, inside, SEARCH_LAYER, name, __func__);
    }
    return layer;
}
