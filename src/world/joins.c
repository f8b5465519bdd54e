#include "world/joins.h"

#include "world/bound_cells.h"
#include "world/cells.h"

static const pf_point ways[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                 {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

/* ---- Sets ---- */

const WangTile *pf__wang_tile(const Map *map, pf_tile tile) {
    static const WangTile none;
    return map->wang_tiles && tile >= 0 && tile < map->info.tile_count ? &map->wang_tiles[tile]
                                                                       : &none;
}

WangTile *pf__add_wang_tile(Map *map, int number) {
    if (!map->wang_tiles) {
        map->wang_tiles =
            pf__arena_take(&map->arena, (size_t)map->info.tile_count, sizeof(WangTile));
    }
    return map->wang_tiles ? &map->wang_tiles[number] : NULL;
}

uint8_t pf__main_color(WangId wang_id) {
    int counts[UINT8_MAX + 1] = {0};
    uint8_t best = 0;
    for (int i = 0; i < PF_COUNT(wang_id.at); i++) {
        counts[wang_id.at[i]] += wang_id.at[i] != 0;
        best = counts[wang_id.at[i]] > counts[best] ? wang_id.at[i] : best;
    }
    return best;
}

int pf__joining_count(pf_joining joining) {
    return joining == PF_JOIN_BLOB ? 47 : joining == PF_JOIN_NONE ? 1 : 16;
}

/* Each layout is the masks that it allows, in rising order, with a bit for each of `ways`. */
bool pf__add_joining(Map *map, int first, pf_joining joining) {
    enum { SIDES = 0x55, CORNERS = 0xAA };
    const bool meets_inside = joining == PF_JOIN_CORNERS;
    for (int mask = 0, number = first; mask < 256; mask++) {
        const int between_sides = mask << 1 & (mask >> 1 | mask << 7) & CORNERS;
        if (mask &
            ~(meets_inside ? CORNERS : SIDES | (joining == PF_JOIN_BLOB ? between_sides : 0))) {
            continue;
        }
        WangTile *tile = pf__add_wang_tile(map, number++);
        if (!tile) {
            return false;
        }
        *tile = (WangTile){.first = first,
                           .end = first + pf__joining_count(joining),
                           .color = 1,
                           .fills_cell = !meets_inside,
                           .chance = PF_ONE};
        for (int i = 0; i < 8; i++) {
            tile->wang_id.at[i] = (uint8_t)((mask >> i & 1) + (meets_inside && i % 2));
        }
        tile->color = meets_inside ? pf__main_color(tile->wang_id) : 1;
    }
    return true;
}

/* ---- What a cell needs ---- */

static bool same_set(const WangTile *a, const WangTile *b) {
    return a->first == b->first && a->end == b->end && a->set == b->set;
}

static pf_point step(pf_point at, int way) {
    return (pf_point){at.x + ways[way % 8].x, at.y + ways[way % 8].y};
}

/* A terrain goes on past the map's edge, and under a slope. */
static bool goes_on(const JoinedLayer *layer, const WangTile *own, pf_point at) {
    pf_tile tile = layer->get(layer, at);
    const WangTile *other = pf__wang_tile(layer->map, pf_tile_number(tile));
    return tile < 0 || (same_set(own, other) && own->color == other->color) ||
           tile_of(layer->map, tile)->shape.kind == PF_SHAPE_SLOPE;
}

static WangId among_cells(const JoinedLayer *layer, const WangTile *own, pf_point at) {
    WangId wang_id;
    for (int i = 0; i < 8; i += 2) {
        wang_id.at[i] = goes_on(layer, own, step(at, i)) ? own->color : 0;
    }
    for (int i = 1; i < 8; i += 2) {
        bool is_inside =
            wang_id.at[i - 1] && wang_id.at[(i + 1) % 8] && goes_on(layer, own, step(at, i));
        wang_id.at[i] = is_inside ? own->color : 0;
    }
    return wang_id;
}

/* What a cell shares with one that was painted takes the paint's colour. */
static WangId round_paint(const JoinedLayer *layer, const WangTile *own, pf_point at) {
    WangId wang_id = own->wang_id;
    for (int i = 0; i < 8; i++) {
        bool is_shared = layer->is_painted(layer, at) || layer->is_painted(layer, step(at, i)) ||
                         (i % 2 && (layer->is_painted(layer, step(at, i - 1)) ||
                                    layer->is_painted(layer, step(at, i + 1))));
        wang_id.at[i] = is_shared ? pf__wang_tile(layer->map, layer->paint)->color : wang_id.at[i];
    }
    return wang_id;
}

/* Where cells disagree about a side or corner that they share, the later colour wins. */
static WangId agreed(const JoinedLayer *layer, const WangTile *own, pf_point at) {
    WangId wang_id = own->wang_id;
    for (int way = 0; way < 8; way++) {
        const WangTile *other = pf__wang_tile(layer->map, layer->get(layer, step(at, way)));
        for (int turn = way % 2 ? 0 : -1; same_set(own, other) && turn <= (way % 2 ? 0 : 1);
             turn++) {
            uint8_t *color = &wang_id.at[(way + turn + 8) % 8];
            *color = (uint8_t)pf_max(*color, other->wang_id.at[(way + 4 - turn) % 8]);
        }
    }
    return wang_id;
}

/* ---- Choosing tiles ---- */

/* The tiles that come nearest to a Wang ID. */
typedef struct Fits {
    const WangTile *like;
    WangId wanted;
    int misfit, count;
    pf_tile tiles[64];
    uint64_t chances;
} Fits;

enum { KEPT_FITS = 61 };

/* A side shows more than a corner. Where terrains meet in a tile, sides follow from corners. */
static int misfit(const WangTile *tile, const WangTile *own, WangId wanted) {
    int total = tile->fills_cell && tile->color != own->color ? 100 : 0;
    for (int i = 0; i < 8; i++) {
        total += tile->wang_id.at[i] == wanted.at[i] ? 0 : i % 2 ? 1 : tile->fills_cell * 5;
    }
    return total;
}

static const Fits *find_fits(Fits *kept, const Map *map, const WangTile *own, WangId wanted) {
    uint64_t key = 0;
    memcpy(&key, &wanted, sizeof key);
    Fits *fits = &kept[key % KEPT_FITS];
    if (fits->like && same_set(fits->like, own) && fits->like->color == own->color &&
        memcmp(&fits->wanted, &wanted, sizeof wanted) == 0) {
        return fits;
    }
    *fits = (Fits){own, wanted, .misfit = INT32_MAX - 1};
    for (int i = own->first; i < own->end; i++) {
        const WangTile *tile = &map->wang_tiles[i];
        int own_misfit = same_set(tile, own) ? misfit(tile, own, wanted) : INT32_MAX;
        if (own_misfit < fits->misfit) {
            *fits = (Fits){own, wanted, .misfit = own_misfit};
        }
        if (own_misfit == fits->misfit && fits->count < PF_COUNT(fits->tiles)) {
            fits->tiles[fits->count++] = i;
            fits->chances += tile->chance;
        }
    }
    return fits;
}

/* The choice among equals goes by position, so a shape does not flicker while it is dragged out,
 * and a game's random numbers are not used up. */
static pf_tile choose(const Fits *fits, const Map *map, pf_point at) {
    int chosen = 0;
    uint64_t dice = fits->count > 1 ? (pf_hash(&at, sizeof at, 0) >> 40) * fits->chances >> 24 : 0;
    while (chosen < fits->count - 1 && dice >= map->wang_tiles[fits->tiles[chosen]].chance) {
        dice -= map->wang_tiles[fits->tiles[chosen++]].chance;
    }
    return fits->tiles[chosen];
}

static void join_cell(JoinedLayer *layer, Fits *kept, pf_point at) {
    const WangTile *own = pf__wang_tile(layer->map, layer->get(layer, at));
    const bool is_painted = own->end && (!layer->is_painted || layer->is_painted(layer, at));
    bool is_near = is_painted;
    for (int i = 0; own->end && !is_near && i < 8; i++) {
        is_near = layer->is_painted(layer, step(at, i));
    }
    if (!is_near || (!own->fills_cell && layer->is_painted &&
                     !same_set(own, pf__wang_tile(layer->map, layer->paint)))) {
        return;
    }
    WangId wanted = (own->fills_cell     ? among_cells
                     : layer->is_painted ? round_paint
                                         : agreed)(layer, own, at);
    const Fits *fits = find_fits(kept, layer->map, own, wanted);
    if (is_painted || misfit(own, own, wanted) > fits->misfit) {
        layer->put(layer, at, choose(fits, layer->map, at));
    }
}

void pf__join(JoinedLayer *layer, pf_rect cells) {
    Fits kept[KEPT_FITS];
    for (int i = 0; i < KEPT_FITS; i++) {
        kept[i].like = NULL;
    }
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            join_cell(layer, kept, (pf_point){x, y});
        }
    }
}

/* ---- A map's layers ---- */

typedef struct MapLayer {
    JoinedLayer joined;
    int index;
    pf_terrain terrain; /* with no gfx while the map is being made */
    pf_point painted;
    const char *call;
    bool ok;
} MapLayer;

/* The same cell within the map, if it wraps. */
static pf_point wrapped(const pf_map_info *info, pf_point cell) {
    const pf_rect all = info->cells;
    return (pf_point){
        info->wrap_x ? all.x + pf_wrap(cell.x % all.width - all.x, all.width) : cell.x,
        info->wrap_y ? all.y + pf_wrap(cell.y % all.height - all.y, all.height) : cell.y};
}

static pf_tile get_cell(const JoinedLayer *joined, pf_point cell) {
    const MapLayer *layer = (const MapLayer *)joined;
    const pf_rect all = joined->map->info.cells;
    cell = wrapped(&joined->map->info, cell);
    if (cell.x < all.x || cell.y < all.y || cell.x >= all.x + all.width ||
        cell.y >= all.y + all.height) {
        return -1;
    }
    const Layer *own = &joined->map->layers[layer->index];
    if (layer->terrain.changes) {
        Cells cells = {joined->map, pf__changes_of(layer->terrain.changes, layer->terrain.map)};
        return pf__tile_at(&cells, layer->index, cell.x, cell.y);
    }
    return own->bound.first ? bound_tile(&own->bound, cell.x - all.x, cell.y - all.y)
                            : own->cells[(cell.y - all.y) * all.width + cell.x - all.x];
}

static void put_cell(JoinedLayer *joined, pf_point cell, pf_tile tile) {
    MapLayer *layer = (MapLayer *)joined;
    if (!layer->terrain.gfx) {
        joined->map->layers[layer->index].cells[cell.y * joined->map->info.cells.width + cell.x] =
            tile;
    } else if (get_cell(joined, cell) != tile) {
        layer->ok &= pf__set_cell(layer->terrain, (pf_cell){layer->index, cell.x, cell.y, tile},
                                  layer->call);
    }
}

static bool is_the_painted(const JoinedLayer *joined, pf_point cell) {
    const pf_point painted = ((const MapLayer *)joined)->painted;
    cell = wrapped(&joined->map->info, cell);
    return cell.x == painted.x && cell.y == painted.y;
}

void pf__join_own_cells(Map *map, int layer) {
    pf__join(&(MapLayer){{map, get_cell, put_cell}, layer}.joined, map->info.cells);
}

static MapLayer layer_of(const pf_terrain *terrain, int index, const char *call) {
    const pf_terrain parts = parts_of(terrain);
    const Map *map = checked_map(parts.gfx, parts.map, call);
    if (map && !is_tile_layer(map, index)) {
        pf__mistake(parts.gfx->mistakes, call, "%s has no tile layer %d", map_title(map), index);
    } else if (map && is_staggered(&map->layout)) {
        pf__mistake(parts.gfx->mistakes, call,
                    "%s is %s, and tiles join only on orthogonal and isometric maps",
                    map_title(map), pf__orientation_name(map->layout.orientation));
        map = NULL;
    } else if (map && !map->wang_tiles) {
        pf__mistake(parts.gfx->mistakes, call,
                    "%s has no tiles that join; give a rule its `joins`, or a tileset a terrain "
                    "set in Tiled",
                    map_title(map));
    }
    return (MapLayer){
        {map, get_cell, put_cell}, index, parts, .call = call, .ok = is_tile_layer(map, index)};
}

bool pf_join_tiles(const pf_terrain *terrain, int layer) {
    MapLayer joined = layer_of(terrain, layer, __func__);
    if (joined.ok) {
        pf__join(&joined.joined, joined.joined.map->info.cells);
    }
    return joined.ok;
}

bool pf_paint_cell(const pf_terrain *terrain, pf_cell cell, pf_tile tile) {
    MapLayer layer = layer_of(terrain, cell.layer, __func__);
    cell.tile = tile;
    if (!layer.ok || !pf__set_cell(layer.terrain, cell, __func__)) {
        return false;
    }
    layer.painted = wrapped(&layer.joined.map->info, (pf_point){cell.column, cell.row});
    layer.joined.is_painted = is_the_painted;
    layer.joined.paint = pf_tile_number(tile);
    pf__join(&layer.joined, (pf_rect){layer.painted.x - 1, layer.painted.y - 1, 3, 3});
    return layer.ok;
}
