#include "edit/map/terrain.h"

#include "edit/map/level.h"

static const pf_point ways[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                 {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

/* ---- Reading ---- */

static bool read_wang_id(const Markup *markup, Node node, WangId *wang_id) {
    Span numbers = markup_written(markup, node, "wangid");
    for (int i = 0; i < PF_COUNT(wang_id->at); i++) {
        int64_t color = 0;
        if (!pf__span_int(pf__span_word(&numbers, "\"'[],\r\n"), 0, UINT8_MAX, &color)) {
            return false;
        }
        wang_id->at[i] = (uint8_t)color;
    }
    return true;
}

static uint8_t main_color(WangId wang_id) {
    int counts[UINT8_MAX + 1] = {0};
    uint8_t best = 0;
    for (int i = 0; i < PF_COUNT(wang_id.at); i++) {
        counts[wang_id.at[i]] += wang_id.at[i] != 0;
        best = counts[wang_id.at[i]] > counts[best] ? wang_id.at[i] : best;
    }
    return best;
}

static TerrainTile *tile_named(const Markup *markup, Node node, const char *name, TerrainTile set,
                               TerrainTile *tiles) {
    double id = markup_number(markup, node, name, -1);
    return id >= 0 && id < set.end - set.first ? &tiles[set.first + (int)id] : NULL;
}

/* Tiled lists no tile that joins nothing, so the one that pictures a colour is taken for that. */
static void read_set(const Markup *markup, Node node, TerrainTile set, TerrainTile *tiles) {
    for (Node each = NOWHERE; next_child(markup, node, NODE_WANG_TILE, &each);) {
        TerrainTile *tile = tile_named(markup, each, "tileid", set, tiles);
        if (tile && !tile->end && read_wang_id(markup, each, &set.wang_id)) {
            const uint8_t *at = set.wang_id.at;
            set.color = main_color(set.wang_id);
            set.fills_cell |= set.color && !(at[1] | at[3] | at[5] | at[7]);
            *tile = set;
        }
    }
    set.wang_id = (WangId){0};
    set.color = 0;
    for (Node each = NOWHERE; next_child(markup, node, NODE_WANG_COLOR, &each);) {
        TerrainTile *tile = tile_named(markup, each, "tile", set, tiles);
        set.color++;
        if (tile && !tile->end && set.fills_cell) {
            *tile = set;
        }
    }
    for (int i = set.first; i < set.end; i++) {
        tiles[i].fills_cell = tiles[i].set == set.set ? set.fills_cell : tiles[i].fills_cell;
    }
}

void read_terrains(const Markup *markup, Node tileset, int first, int count, TerrainTile *tiles) {
    TerrainTile set = {.first = first, .end = first + count, .chance = 1};
    for (Node node = NOWHERE; next_child(markup, tileset, NODE_WANG_SET, &node);) {
        set.set++;
        read_set(markup, node, set, tiles);
    }
    for (Node node = NOWHERE; set.set > 0 && next_child(markup, tileset, NODE_TILE, &node);) {
        TerrainTile *tile = tile_named(markup, node, "id", set, tiles);
        if (tile) {
            tile->chance = markup_number(markup, node, "probability", 1);
        }
    }
}

/* ---- Joining ---- */

/* The tiles that come nearest to a Wang ID. Most cells want the same as the one before. */
typedef struct Fits {
    const TerrainTile *like;
    WangId wanted;
    int misfit, count;
    pf_tile tiles[64];
    double chances;
} Fits;

typedef struct Joining {
    const Level *level;
    const Painter *paint;
    const TerrainTile *painted;
    Fits fits;
} Joining;

static pf_tile tile_at(const Joining *joining, pf_point at) {
    return grid_get(joining->paint->surface.grid, at.x, at.y);
}

/* A flipped tile was chosen with care, and is left alone. */
static const TerrainTile *terrain_at(const Joining *joining, pf_point at) {
    pf_tile tile = tile_at(joining, at);
    return terrain_of(joining->level, pf_tile_flip(tile) ? 0 : tile);
}

static bool same_set(const TerrainTile *a, const TerrainTile *b) {
    return a->first == b->first && a->set == b->set;
}

static pf_point step(pf_point at, int way) {
    return (pf_point){at.x + ways[way % 8].x, at.y + ways[way % 8].y};
}

/* A terrain goes on past the map's edge, and under a slope. */
static bool goes_on(const Joining *joining, const TerrainTile *own, pf_point at) {
    if (!pf_rect_contains(joining->paint->surface.box, at.x, at.y)) {
        return true;
    }
    pf_tile tile = tile_at(joining, at);
    const TerrainTile *other = terrain_of(joining->level, tile);
    return (same_set(own, other) && own->color == other->color) ||
           tile_of(joining->level->stage.map, tile)->shape.kind == PF_SHAPE_SLOPE;
}

static WangId wang_id_among_cells(const Joining *joining, const TerrainTile *own, pf_point at) {
    WangId wang_id;
    for (int i = 0; i < 8; i++) {
        wang_id.at[i] = goes_on(joining, own, step(at, i)) ? own->color : 0;
    }
    for (int i = 1; i < 8; i += 2) {
        wang_id.at[i] = wang_id.at[i - 1] && wang_id.at[(i + 1) % 8] ? wang_id.at[i] : 0;
    }
    return wang_id;
}

static bool is_touched(const Joining *joining, pf_point at) {
    return paint_has_touched(joining->paint, at);
}

/* What a cell shares with one that was painted takes the paint's colour. */
static WangId wang_id_round_paint(const Joining *joining, const TerrainTile *own, pf_point at) {
    WangId wang_id = own->wang_id;
    for (int i = 0; i < 8; i++) {
        bool is_shared = is_touched(joining, at) || is_touched(joining, step(at, i)) ||
                         (i % 2 && (is_touched(joining, step(at, i - 1)) ||
                                    is_touched(joining, step(at, i + 1))));
        wang_id.at[i] = is_shared ? joining->painted->color : wang_id.at[i];
    }
    return wang_id;
}

/* A side shows more than a corner. Where terrains meet in a tile, sides follow from corners. */
static int misfit(const TerrainTile *tile, const TerrainTile *own, WangId wanted) {
    int total = tile->fills_cell && tile->color != own->color ? 100 : 0;
    for (int i = 0; i < 8; i++) {
        total += tile->wang_id.at[i] == wanted.at[i] ? 0 : i % 2 ? 1 : tile->fills_cell * 5;
    }
    return total;
}

static void find_fits(Joining *joining, const TerrainTile *own, WangId wanted) {
    const TerrainTile *tiles = joining->level->stage.terrains;
    Fits *fits = &joining->fits;
    if (fits->like && same_set(fits->like, own) && fits->like->color == own->color &&
        memcmp(&fits->wanted, &wanted, sizeof wanted) == 0) {
        return;
    }
    *fits = (Fits){own, wanted, .misfit = INT32_MAX - 1};
    for (int i = own->first; i < own->end; i++) {
        int own_misfit = same_set(&tiles[i], own) ? misfit(&tiles[i], own, wanted) : INT32_MAX;
        if (own_misfit < fits->misfit) {
            *fits = (Fits){own, wanted, .misfit = own_misfit};
        }
        if (own_misfit == fits->misfit && fits->count < PF_COUNT(fits->tiles)) {
            fits->tiles[fits->count++] = i;
            fits->chances += tiles[i].chance;
        }
    }
}

/* The choice among equals goes by position, so a shape does not flicker while it is dragged out. */
static pf_tile best_tile(Joining *joining, const TerrainTile *own, WangId wanted, pf_point at) {
    const Fits *fits = &joining->fits;
    find_fits(joining, own, wanted);
    if (!is_touched(joining, at) && misfit(own, own, wanted) <= fits->misfit) {
        return tile_at(joining, at);
    }
    double dice = (double)(pf_hash(&at, sizeof at, 0) >> 32) * 0x1p-32 * fits->chances;
    int chosen = 0;
    while (chosen < fits->count - 1 &&
           (dice -= joining->level->stage.terrains[fits->tiles[chosen]].chance) >= 0) {
        chosen++;
    }
    return fits->tiles[chosen];
}

static void join_cell(Joining *joining, pf_point at) {
    const TerrainTile *own = terrain_at(joining, at);
    bool is_near = is_touched(joining, at);
    for (int i = 0; own->end && !is_near && i < 8; i++) {
        is_near = is_touched(joining, step(at, i));
    }
    if (own->end && is_near && (own->fills_cell || same_set(own, joining->painted))) {
        WangId wanted =
            (own->fills_cell ? wang_id_among_cells : wang_id_round_paint)(joining, own, at);
        pf_tile tile = best_tile(joining, own, wanted, at);
        history_write(joining->paint->history, joining->paint->surface.grid, at, &tile, 1);
    }
}

void join_terrain(const Level *level, const Painter *paint, int32_t painted) {
    Joining joining = {level, paint, terrain_of(level, painted)};
    pf_rect box = pf_rect_intersection(inset(paint->reach, -1, -1), paint->surface.box);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            join_cell(&joining, (pf_point){x, y});
        }
    }
}
