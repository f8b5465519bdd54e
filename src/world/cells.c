#include "world/cells.h"

#include "gfx/view.h"
#include "world/bound_cells.h"
#include "world/layouts/visit.h"

/* One cell of a map, through all its layers. */
typedef struct Stack {
    int column, row; /* from the map's first */
    uint32_t place;
    Changes changes;
} Stack;

/* Brings a column or row inside the map; false if it is outside one that does not wrap. */
static inline bool bring_inside(int64_t *at, int first, int count, bool wraps) {
    if (*at >= first && *at < first + count) {
        return true;
    }
    *at -= floor_div(*at - first, count) * count;
    return wraps;
}

static inline bool find_stack(const Cells *cells, int64_t column, int64_t row, Stack *stack) {
    if (!cells->map) {
        return false;
    }
    const pf_map_info *info = &cells->map->info;
    if (!bring_inside(&column, info->cells.x, info->cells.width, info->wrap_x) ||
        !bring_inside(&row, info->cells.y, info->cells.height, info->wrap_y)) {
        return false;
    }
    stack->column = (int)column - info->cells.x;
    stack->row = (int)row - info->cells.y;
    stack->place = place_of((int)column, (int)row);
    const pf_changes *end = first_change_from(cells->changes, CHANGE_PLACE, stack->place);
    stack->changes.first = end;
    while (end != cells->changes.end && change_place(end) == stack->place) {
        end++;
    }
    stack->changes.end = end;
    return true;
}

static inline pf_tile tile_in(const Cells *cells, const Stack *stack, int layer) {
    for (const pf_changes *change = stack->changes.first; change != stack->changes.end; change++) {
        if (change_layer(change) == layer) {
            return change_tile(change);
        }
    }
    const Layer *own = &cells->map->layers[layer];
    return own->bound.first && !cells->ignores_state
               ? bound_tile(&own->bound, stack->column, stack->row)
               : own->cells[stack->row * cells->map->info.cells.width + stack->column];
}

ALWAYS_INLINE pf_shape own_shape(const Cells *cells, int64_t column, int64_t row) {
    const Map *map = cells->map;
    Stack stack;
    if (!map || !find_stack(cells, column, row, &stack)) {
        return (pf_shape){0};
    }
    for (int i = 0; i < map->collision_layer_count; i++) {
        const Layer *layer = &map->layers[map->collision_layers[i]];
        pf_tile tile = tile_in(cells, &stack, map->collision_layers[i]);
        const Tile *known = tile_of(map, tile);
        if (known->has_shape || (tile != 0 && layer->shape.kind != PF_SHAPE_EMPTY)) {
            pf_shape shape = known->has_shape ? known->shape : layer->shape;
            int flip = pf_tile_flip(tile);
            return flip ? pf__flipped_shape(shape, flip, map->info.tile_size) : shape;
        }
    }
    return (pf_shape){0};
}

NEVER_INLINE pf_shape ladder_at(const Cells *cells, int column, int row, pf_shape shape) {
    bool goes_on = own_shape(cells, column, (int64_t)row - 1).kind == PF_SHAPE_LADDER;
    return (pf_shape){goes_on ? PF_SHAPE_LADDER : PF_SHAPE_LADDER_TOP, shape.left, shape.right};
}

pf_shape pf__shape_at(const Cells *cells, int column, int row) {
    pf_shape shape = own_shape(cells, column, row);
    return shape.kind == PF_SHAPE_LADDER ? ladder_at(cells, column, row, shape) : shape;
}

pf_tile pf__tile_at(const Cells *cells, int layer, int column, int row) {
    Stack stack;
    return is_tile_layer(cells->map, layer) && find_stack(cells, column, row, &stack)
               ? tile_in(cells, &stack, layer)
               : 0;
}

static inline Cells cells_in(pf_terrain terrain, const char *call) {
    return cells_of(terrain.gfx, terrain.map, terrain.changes, call);
}

pf_shape pf_cell_shape(const pf_terrain *terrain, int column, int row) {
    Cells cells = cells_in(parts_of(terrain), __func__);
    return pf__shape_at(&cells, column, row);
}

pf_shape pf_shape_at(const pf_gfx *gfx, pf_map map, const pf_changes *changes, int column,
                     int row) {
    Cells cells = cells_of(gfx, map, changes, __func__);
    return pf__shape_at(&cells, column, row);
}

static inline pf_tile checked_tile(pf_terrain terrain, int layer, int column, int row,
                                   const char *call) {
    Cells cells = cells_in(terrain, call);
    check_layer(terrain.gfx, cells.map, layer, call);
    return pf__tile_at(&cells, layer, column, row);
}

pf_tile pf_cell_tile(const pf_terrain *terrain, int layer, int column, int row) {
    return checked_tile(parts_of(terrain), layer, column, row, __func__);
}

pf_tile pf_tile_at(const pf_gfx *gfx, pf_map map, const pf_changes *changes, int layer, int column,
                   int row) {
    return checked_tile((pf_terrain){gfx, map, changes}, layer, column, row, __func__);
}

static bool set_bound_tile(const pf_gfx *gfx, const Map *map, const Stack *stack, pf_cell cell,
                           const char *call) {
    check_state_may_change(gfx, call);
    if (!pf__write_bound_tile(&map->layers[cell.layer].bound, stack->column, stack->row,
                              cell.tile)) {
        pf__mistake(gfx->mistakes, call,
                    "%stile %d does not fit the cells of %s; bind an array of a wider type",
                    cell.tile >= PF_MAX_MAP_TILES ? "flipped " : "", pf_tile_number(cell.tile),
                    map_title(map));
        return false;
    }
    return true;
}

static void explain_full_table(const pf_gfx *gfx, const pf_changes *changes, const char *call) {
    if (!changes) {
        pf__mistake(gfx->mistakes, call,
                    "the table of changes is NULL; give one from the state, or see pf_bind_layer");
    } else if (changes->opaque[HEAD_CAPACITY] == 0) {
        pf__mistake(gfx->mistakes, call,
                    "the table of changes has no capacity; in init, call pf_reset_changes with the "
                    "size of the whole array");
    } else {
        pf__mistake(gfx->mistakes, call,
                    "the table of %d changes is full; raise PF_CHANGES, ask pf_changes_left first, "
                    "or see pf_bind_layer",
                    (int)changes->opaque[HEAD_CAPACITY]);
    }
}

bool pf__set_tile(const pf_gfx *gfx, pf_map map, pf_changes *changes, pf_cell cell,
                  const char *call) {
    Cells cells = cells_of(gfx, map, NULL, call);
    if (!cells.map) {
        return false;
    }
    if (!is_tile_layer(cells.map, cell.layer)) {
        pf__mistake(gfx->mistakes, call, "%s has no tile layer %d", map_title(cells.map),
                    cell.layer);
        return false;
    }
    Stack stack;
    if (!check_tile(gfx, cells.map, cell.tile, call) ||
        !find_stack(&cells, cell.column, cell.row, &stack)) {
        return false;
    }
    bool is_bound = cells.map->layers[cell.layer].bound.first;
    if (is_bound && !set_bound_tile(gfx, cells.map, &stack, cell, call)) {
        return false;
    }
    /* On a bound layer, this drops any change that a save from before the binding holds. */
    bool is_original = cell.tile == tile_in(&cells, &stack, cell.layer);
    if (changes ? pf__changes_put(changes, map, stack.place, cell.layer, cell.tile, is_original)
                : is_bound) {
        return true;
    }
    explain_full_table(gfx, changes, call);
    return false;
}

bool pf_set_tile(const pf_gfx *gfx, pf_map map, pf_changes *changes, int layer, int column, int row,
                 pf_tile tile) {
    return pf__set_tile(gfx, map, changes, (pf_cell){layer, column, row, tile}, __func__);
}

/* A terrain's table is const only so that draw can make one. */
bool pf__set_cell(pf_terrain terrain, pf_cell cell, const char *call) {
    pf_changes *table = NULL;
    memcpy(&table, &terrain.changes, sizeof(pf_changes *));
    return (!terrain.gfx || check_state_may_change(terrain.gfx, call)) &&
           pf__set_tile(terrain.gfx, terrain.map, table, cell, call);
}

bool pf_set_cell(const pf_terrain *terrain, pf_cell cell, pf_tile tile) {
    cell.tile = tile;
    return pf__set_cell(parts_of(terrain), cell, __func__);
}

pf_point pf_cell_at(const pf_gfx *gfx, pf_map map, int x, int y) {
    const Map *inside = checked_map(gfx, map, __func__);
    if (inside && is_slanted(&inside->layout)) {
        return pf__slanted_cell_at(&inside->layout, x, y);
    }
    return inside ? (pf_point){(int)floor_div(x, inside->info.tile_size.width),
                               (int)floor_div(y, inside->info.tile_size.height)}
                  : (pf_point){0};
}

/* The columns and rows that a box touches: inside the map, or once round one that wraps. */
static View cells_under(const pf_map_info *info, pf_rect box) {
    pf_rect all = info->cells;
    View under = {floor_div(box.x, info->tile_size.width), floor_div(box.y, info->tile_size.height),
                  ceil_div(min64((int64_t)box.x + box.width, INT32_MAX), info->tile_size.width),
                  ceil_div(min64((int64_t)box.y + box.height, INT32_MAX), info->tile_size.height)};
    int64_t left = info->wrap_x ? under.left : all.x;
    int64_t top = info->wrap_y ? under.top : all.y;
    return view_intersection(under, (View){left, top, left + all.width, top + all.height});
}

typedef struct Finding {
    const char *class_name;
    pf_cell *found;
    int capacity, count;
} Finding;

ALWAYS_INLINE void find_in_cell(const Cells *cells, Finding *finding, int64_t column, int64_t row) {
    const Map *map = cells->map;
    Stack stack;
    bool inside = find_stack(cells, column, row, &stack);
    for (int i = 0; inside && i < map->collision_layer_count; i++) {
        int layer = map->collision_layers[i];
        pf_tile tile = tile_in(cells, &stack, layer);
        const char *own = tile_of(map, tile)->class_name;
        if (own && pf__same_word(own, finding->class_name) &&
            finding->count++ < finding->capacity && finding->found) {
            pf_point cell = {(int)column, (int)row};
            finding->found[finding->count - 1] =
                (pf_cell){layer, cell.x, cell.y, tile, pf__cell_box(&map->layout, cell)};
        }
    }
}

static int find_slanted_cells(const Cells *cells, Finding finding, View box) {
    const Map *map = cells->map;
    for (CellVisit visit = pf__visit(&map->layout, map->info.cells, box); visit_next(&visit);) {
        if (pf__cell_touches(&map->layout, visit.centre, box)) {
            find_in_cell(cells, &finding, visit.cell.x, visit.cell.y);
        }
    }
    return finding.count;
}

static int find_cells(pf_terrain terrain, pf_rect box, const char *class_name, pf_cell *found,
                      int capacity, const char *call) {
    Cells cells = cells_in(terrain, call);
    if (!cells.map || box.width <= 0 || box.height <= 0) {
        return 0;
    }
    Finding finding = {class_name, found, capacity};
    if (class_name && is_slanted(&cells.map->layout)) {
        finding.count = find_slanted_cells(&cells, finding, view_of_rect(box));
    } else if (class_name) {
        View under = cells_under(&cells.map->info, box);
        for (int64_t row = under.top; row < under.bottom; row++) {
            for (int64_t column = under.left; column < under.right; column++) {
                find_in_cell(&cells, &finding, column, row);
            }
        }
    }
    const int count = finding.count;
    if (count == 0) {
        pf__check_missed_name(terrain.gfx, map_of(terrain.gfx, terrain.map), NEED_CLASS, class_name,
                              call);
    }
    return count;
}

int pf_find_cells(const pf_terrain *terrain, pf_rect box, const char *class_name, pf_cell *found,
                  int capacity) {
    return find_cells(parts_of(terrain), box, class_name, found, capacity, __func__);
}

bool pf_touches(const pf_terrain *terrain, pf_rect box, const char *class_name, pf_cell *first) {
    return find_cells(parts_of(terrain), box, class_name, first, 1, __func__) > 0;
}

int pf_touched_tiles(const pf_gfx *gfx, pf_map map, const pf_changes *changes, pf_rect box,
                     const char *class_name, pf_cell *found, int capacity) {
    return find_cells((pf_terrain){gfx, map, changes}, box, class_name, found, capacity, __func__);
}
