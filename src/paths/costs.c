#include "paths/costs.h"

#include "world/bound_cells.h"
#include "world/ground.h"
#include "world/layouts/visit.h"
#include "world/sweep.h"

/* While layers are stacked, a cell is the cost that a tile gave it, if any, and these flags. */
enum { GIVEN_COST = 0xFF, WALL = 1 << 8, HIDDEN_WALL = 1 << 9 };
enum { RUN = 128 };

/* What a layer makes of those of its tiles that have no shape. */
typedef enum LayerShape { LAYER_PLAIN, LAYER_OPEN, LAYER_SOLID, LAYER_HIDDEN_SOLID } LayerShape;

/* ---- Checks ---- */

bool pf__check_on_map(const CostReader *reader, pf_point *cell) {
    const Map *map = reader->cells.map;
    if (!bring_onto_map(&map->info, cell)) {
        pf__mistake(reader->terrain.gfx->mistakes, reader->call,
                    "column %d, row %d is outside %s, which has %dx%d cells; pf_cell_under turns "
                    "pixels into cells",
                    cell->x, cell->y, map_title(map), map->info.cells.width,
                    map->info.cells.height);
        return false;
    }
    return true;
}

static void check_class(const CostReader *reader, const char *name) {
    const pf_gfx *gfx = reader->terrain.gfx;
    if (name) {
        pf__check_missed_name(gfx, map_of(gfx, reader->terrain.map), NEED_CLASS, name,
                              reader->call);
    }
}

static bool check_walker(const CostReader *reader, const pf_path_options *walker) {
    const pf_gfx *gfx = reader->terrain.gfx;
    for (int i = 0; i < PF_COUNT(walker->classes) && walker->classes[i].class_name; i++) {
        pf_class_cost given = walker->classes[i];
        check_class(reader, given.class_name);
        if (given.cost < 1 || given.cost > PF_BLOCKED) {
            pf__mistake(gfx->mistakes, reader->call,
                        "the class '%s' has a cost of %d; give 1 to 254, or PF_BLOCKED",
                        given.class_name, given.cost);
        }
    }
    if (pf_max(walker->size.width, walker->size.height) > PF_MAX_WALKER_SIDE) {
        pf__mistake(gfx->mistakes, reader->call,
                    "a size of %dx%d is past the limit of %d; it counts cells, not pixels",
                    walker->size.width, walker->size.height, PF_MAX_WALKER_SIDE);
        return false;
    }
    if (walker->blocked_count > 0 && !walker->blocked) {
        pf__mistake(gfx->mistakes, reader->call, "there is a blocked_count, but `blocked` is NULL");
        return false;
    }
    return !walker->costs.first ||
           pf__check_byte_cells(gfx, reader->cells.map, walker->costs, "costs", reader->call);
}

bool pf__costs_open(CostReader *reader, const pf_terrain *terrain, const pf_path_options *walker,
                    const pf_sight_options *viewer, const char *call) {
    pf_terrain parts = reader->terrain = parts_of(terrain);
    reader->cells = cells_of(parts.gfx, parts.map, parts.changes, call);
    reader->call = call;
    reader->walker = walker;
    reader->viewer = viewer;
    reader->end_count = 0;
    reader->has_effects = false;
    memset(reader->lone_costs, 0, sizeof reader->lone_costs);
    if (!reader->cells.map) {
        return false;
    }
    reader->terrain.platform_count = parts.platforms ? parts.platform_count : 0;
    for (int i = 0; viewer && i < PF_COUNT(viewer->opaque); i++) {
        check_class(reader, viewer->opaque[i]);
        check_class(reader, viewer->see_through[i]);
    }
    return !walker || check_walker(reader, walker);
}

/* ---- One tile ---- */

static bool is_of_class(const Tile *tile, const char *name) {
    return name && tile->class_name && pf__same_word(tile->class_name, name);
}

/* Each of these gives 0 if nothing is said of the tile. */
static int cost_to_walk(const pf_path_options *walker, const Tile *tile) {
    for (int i = 0; i < PF_COUNT(walker->classes) && walker->classes[i].class_name; i++) {
        if (is_of_class(tile, walker->classes[i].class_name)) {
            return pf_clamp(walker->classes[i].cost, 1, PF_BLOCKED);
        }
    }
    double cost = tile->properties ? pf_property_number(tile->properties, "cost", 0) : 0;
    return cost < 0 || cost >= PF_BLOCKED ? PF_BLOCKED
           : cost > 0                     ? pf_max((int)(cost + 0.5), 1)
                                          : 0;
}

static int cost_to_see(const pf_sight_options *viewer, const Tile *tile) {
    for (int i = 0; tile->class_name && i < PF_COUNT(viewer->opaque); i++) {
        if (is_of_class(tile, viewer->opaque[i])) {
            return PF_BLOCKED;
        }
        if (is_of_class(tile, viewer->see_through[i])) {
            return 1;
        }
    }
    int opaque = tile->properties ? pf_property_int(tile->properties, "opaque", -1) : -1;
    return opaque < 0 ? 0 : opaque ? PF_BLOCKED : 1;
}

static LayerShape shape_of_layer(const Layer *layer) {
    if (!has_solid(layer->shape)) {
        return layer->shape.kind == PF_SHAPE_EMPTY ? LAYER_PLAIN : LAYER_OPEN;
    }
    return layer->info.visible ? LAYER_SOLID : LAYER_HIDDEN_SOLID;
}

/* As for bodies, a tile with a shape hides the layers behind it. */
static TileEffect effect_of(const CostReader *reader, pf_tile number, LayerShape layer) {
    const Tile *tile = tile_of(reader->cells.map, number);
    int cost =
        reader->walker ? cost_to_walk(reader->walker, tile) : cost_to_see(reader->viewer, tile);
    layer = number == 0 ? LAYER_PLAIN : layer;
    if (!tile->has_shape && layer == LAYER_PLAIN) {
        int keep = !cost ? UINT16_MAX : reader->walker ? WALL : 0;
        return (TileEffect){0, (uint16_t)keep, (uint16_t)cost};
    }
    bool is_wall = !cost && (tile->has_shape ? has_solid(tile->shape) : layer >= LAYER_SOLID);
    if (is_wall && reader->viewer && layer == LAYER_HIDDEN_SOLID) {
        /* A collision layer over a pond says nothing of what the pond looks like. */
        return (TileEffect){0, UINT16_MAX, HIDDEN_WALL};
    }
    return (TileEffect){0, 0, (uint16_t)(is_wall ? WALL : cost)};
}

static uint8_t cost_of_stack(unsigned stack) {
    unsigned cost = stack & WALL ? PF_BLOCKED : stack & GIVEN_COST;
    return (uint8_t)(cost ? cost : stack & HIDDEN_WALL ? PF_BLOCKED : 1);
}

/* ---- Runs of cells. Columns and rows count from the map's first. ---- */

static Changes changes_in(const CostReader *reader, int column, int row, int count) {
    pf_rect all = reader->cells.map->info.cells;
    uint32_t place = place_of(all.x + column, all.y + row);
    Changes run = reader->cells.changes;
    run.first = first_change_from(run, CHANGE_PLACE, place);
    run.end = first_change_from(run, CHANGE_PLACE, place + (uint32_t)count);
    return run;
}

static void read_stacked_run(CostReader *reader, int column, int row, int count, uint8_t *out) {
    const Map *map = reader->cells.map;
    pf_rect all = map->info.cells;
    Changes changes = changes_in(reader, column, row, count);
    uint16_t stacks[RUN] = {0};
    pf_tile tiles[RUN];
    if (!reader->has_effects) {
        reader->has_effects = true;
        memset(reader->effects, 0, sizeof reader->effects);
    }
    for (int i = map->collision_layer_count - 1; i >= 0; i--) {
        const Layer *layer = &map->layers[map->collision_layers[i]];
        if (layer->bound.first) {
            pf__read_bound_tiles(&layer->bound, column, row, count, tiles);
        } else {
            memcpy(tiles, layer->cells + row * all.width + column, (size_t)count * sizeof *tiles);
        }
        for (const pf_changes *change = changes.first; change != changes.end; change++) {
            uint32_t at = change_place(change) - place_of(all.x + column, all.y + row);
            if (change_layer(change) == map->collision_layers[i] && at < (uint32_t)count) {
                tiles[at] = change_tile(change);
            }
        }
        LayerShape shape = shape_of_layer(layer);
        for (int at = 0; at < count; at++) {
            uint32_t key = (uint32_t)tiles[at] | ((uint32_t)shape + 1) << 24;
            TileEffect *effect = &reader->effects[(key + 67 * shape) % REMEMBERED_TILES];
            if (effect->key != key) {
                *effect = effect_of(reader, tiles[at], shape);
                effect->key = key;
            }
            stacks[at] = (stacks[at] & effect->keep) | effect->set;
        }
    }
    for (int at = 0; at < count; at++) {
        out[at] = cost_of_stack(stacks[at]);
    }
}

uint8_t pf__learn_lone_cost(CostReader *reader, pf_tile tile) {
    const Map *map = reader->cells.map;
    LayerShape shape = shape_of_layer(&map->layers[map->collision_layers[0]]);
    uint8_t cost = cost_of_stack(effect_of(reader, tile, shape).set);
    if (tile < REMEMBERED_TILES) {
        reader->lone_costs[tile] = cost;
    }
    return cost;
}

const uint8_t *pf__costs_in_place(const CostReader *reader, pf_point cell, ptrdiff_t *pitch) {
    const Map *map = reader->cells.map;
    pf_cell_array bound = map->collision_layer_count == 1
                              ? map->layers[map->collision_layers[0]].bound
                              : (pf_cell_array){0};
    if (bound.cell_size != 1 || map->info.wrap_x || map->info.wrap_y ||
        reader->cells.changes.first != reader->cells.changes.end ||
        reader->terrain.platform_count > 0) {
        return NULL;
    }
    *pitch = bound.column_count;
    return (const uint8_t *)bound.first + (cell.y - map->info.cells.y) * *pitch +
           (cell.x - map->info.cells.x);
}

/* Few tiles are new, so one test for those does for four cells. */
static inline void read_bytes(CostReader *reader, const uint8_t *tiles, int count, uint8_t *out) {
    const uint8_t *known = reader->lone_costs;
    const uint8_t *end = tiles + count;
    for (; end - tiles >= 4; tiles += 4, out += 4) {
        const uint8_t costs[] = {known[tiles[0]], known[tiles[1]], known[tiles[2]],
                                 known[tiles[3]]};
        uint32_t lanes;
        memcpy(&lanes, costs, sizeof lanes);
        memcpy(out, &lanes, sizeof lanes);
        for (int i = 0; (lanes - 0x01010101) & ~lanes & 0x80808080 && i < 4; i++) {
            out[i] = lone_cost(reader, tiles[i]);
        }
    }
    while (tiles < end) {
        *out++ = lone_cost(reader, *tiles++);
    }
}

/* A text map or a generated one has a single layer of few tiles, so one look-up does for a cell. */
static bool read_lone_layer(CostReader *reader, pf_rect box, uint8_t *out, int pitch) {
    const Map *map = reader->cells.map;
    const Layer *layer = &map->layers[map->collision_layers[0]];
    if (map->collision_layer_count != 1 || layer->bound.cell_size > 1 ||
        (!layer->bound.first && map->info.tile_count > REMEMBERED_TILES)) {
        return false;
    }
    bool has_changes = reader->cells.changes.first != reader->cells.changes.end;
    for (int row = box.y; row < box.y + box.height; row++, out += pitch) {
        if (layer->bound.first) {
            const uint8_t *tiles = layer->bound.first;
            tiles += (ptrdiff_t)row * layer->bound.column_count + box.x;
            read_bytes(reader, tiles, box.width, out);
        } else {
            const pf_tile *tiles = layer->cells + row * map->info.cells.width + box.x;
            for (int i = 0; i < box.width; i++) {
                out[i] = lone_cost(reader, tiles[i]);
            }
        }
        Changes changes = has_changes ? changes_in(reader, box.x, row, box.width) : (Changes){0};
        for (const pf_changes *change = changes.first; change != changes.end; change++) {
            uint32_t at =
                change_place(change) - place_of(map->info.cells.x + box.x, map->info.cells.y + row);
            if (change_layer(change) == map->collision_layers[0] && at < (uint32_t)box.width) {
                out[at] = lone_cost(reader, change_tile(change));
            }
        }
    }
    return true;
}

/* ---- Boxes of cells ---- */

static void block(uint8_t *out, int pitch, pf_rect box, pf_rect part) {
    part = pf_rect_intersection(box, part);
    for (int row = part.y; row < part.y + part.height; row++) {
        memset(out + (row - box.y) * pitch + (part.x - box.x), PF_BLOCKED, (size_t)part.width);
    }
}

static bool is_end(const CostReader *reader, pf_point cell) {
    for (int i = 0; i < reader->end_count; i++) {
        if (reader->ends[i].x == cell.x && reader->ends[i].y == cell.y) {
            return true;
        }
    }
    return false;
}

NEVER_INLINE void block_slanted(const CellLayout *layout, View platform, pf_rect box, uint8_t *out,
                                int pitch) {
    for (CellVisit visit = pf__visit(layout, box, platform); visit_next(&visit);) {
        if (pf__cell_touches(layout, visit.centre, platform)) {
            out[(visit.cell.y - box.y) * pitch + visit.cell.x - box.x] = PF_BLOCKED;
        }
    }
}

static void block_platforms(const CostReader *reader, pf_rect box, uint8_t *out, int pitch) {
    Ground ground = {reader->cells, reader->cells.map->info.tile_size};
    for (int i = 0; i < reader->terrain.platform_count; i++) {
        const pf_platform *platform = &reader->terrain.platforms[i];
        Block under = block_under(&ground, pf__platform_box(platform));
        if (!platform->one_way && is_slanted(&reader->cells.map->layout)) {
            block_slanted(&reader->cells.map->layout, view_of_rect(pf__platform_box(platform)), box,
                          out, pitch);
        } else if (!platform->one_way) {
            block(out, pitch, box,
                  (pf_rect){under.left, under.top, under.right - under.left + 1,
                            under.bottom - under.top + 1});
        }
    }
}

static void read_inside(CostReader *reader, pf_rect box, uint8_t *out, int pitch) {
    const pf_map_info *info = &reader->cells.map->info;
    const pf_path_options *walker = reader->walker;
    pf_rect own = {box.x - info->cells.x, box.y - info->cells.y, box.width, box.height};
    if (!read_lone_layer(reader, own, out, pitch)) {
        for (int row = 0; row < box.height; row++) {
            for (int at = 0; at < box.width; at += RUN) {
                read_stacked_run(reader, own.x + at, own.y + row, pf_min(box.width - at, RUN),
                                 out + row * pitch + at);
            }
        }
    }
    block_platforms(reader, box, out, pitch);
    for (int row = 0; walker && walker->costs.first && row < box.height; row++) {
        const uint8_t *given = walker->costs.first;
        given += (ptrdiff_t)(own.y + row) * walker->costs.column_count + own.x;
        for (int i = 0; i < box.width; i++) {
            out[row * pitch + i] = given[i] ? given[i] : out[row * pitch + i];
        }
    }
    for (int i = 0; walker && i < walker->blocked_count; i++) {
        pf_point cell = walker->blocked[i];
        if (bring_onto_map(info, &cell) && (unsigned)(cell.x - box.x) < (unsigned)box.width &&
            (unsigned)(cell.y - box.y) < (unsigned)box.height && !is_end(reader, cell)) {
            out[(cell.y - box.y) * pitch + cell.x - box.x] = PF_BLOCKED;
        }
    }
}

/* Part of a run of columns or rows that is all inside the map, or all outside. */
typedef struct Piece {
    int first, count;
    bool is_inside;
} Piece;

static Piece piece_from(int at, int end, int first, int count, bool wraps) {
    int inside = wraps ? first + pf_wrap(at - first, count) : at;
    if (inside < first || inside >= first + count) {
        return (Piece){at, (inside < first ? pf_min(end, first) : end) - at, false};
    }
    return (Piece){inside, pf_min(end - at, first + count - inside), true};
}

void pf__costs_read(CostReader *reader, pf_rect box, uint8_t *out, int pitch) {
    const pf_map_info *info = &reader->cells.map->info;
    pf_rect all = info->cells;
    for (int y = box.y, bottom = y + box.height; y < bottom;) {
        Piece rows = piece_from(y, bottom, all.y, all.height, info->wrap_y);
        for (int x = box.x, right = x + box.width; x < right;) {
            Piece columns = piece_from(x, right, all.x, all.width, info->wrap_x);
            pf_rect part = {columns.first, rows.first, columns.count, rows.count};
            uint8_t *corner = out + (y - box.y) * pitch + (x - box.x);
            if (rows.is_inside && columns.is_inside) {
                read_inside(reader, part, corner, pitch);
            } else {
                block(corner, pitch, part, part);
            }
            x += columns.count;
        }
        y += rows.count;
    }
}
