/* The inside of a map, and how its makers build one. To read cells, see cells.h. */
#ifndef PF_WORLD_MAP_H
#define PF_WORLD_MAP_H

#include <pageflip/terrain.h>

#include "base/arena.h"
#include "base/wide.h"
#include "gfx/gfx.h"
#include "world/layouts/layout.h"

/* Columns and rows stay this near to 0, so that a change holds each in 16 bits. */
enum { MAX_CELL_DISTANCE = 32000 };
enum { MAX_MISSED_NAMES = 64, NOT_STILL = 1 };

typedef struct TileFrame {
    int tile;
    int64_t end_tick; /* from the animation's start */
} TileFrame;

typedef struct Tile {
    pf_image image;    /* zero if it has none */
    int frame_count;   /* 0 if it stands still */
    bool fits;         /* whether its picture just fills a cell */
    bool fills_cell;   /* it is stretched to a cell, whatever its size */
    bool keeps_aspect; /* when it is stretched */
    bool has_shape;    /* true with an empty shape: it is a way through the layers behind */
    bool plays_once;   /* its animation rests on the last frame */
    pf_point offset;   /* of its picture */
    pf_shape shape;
    const TileFrame *frames;
    const char *class_name; /* or NULL, as it is for a number that none of Tiled's tilesets has */
    const pf_property *properties;
} Tile;

typedef struct Layer {
    pf_layer_info info;
    pf_tile *cells;       /* as many as the map has, row by row; NULL unless it is a tile layer */
    pf_cell_array bound;  /* in the state, and read in place of `cells`; or all zero */
    pf_shape shape;       /* for each of its tiles that has none, but for tile 0 */
    bool sorted;          /* figures go between its rows or objects */
    pf_point offset_rest; /* what rounding took off its offset, in 16.16 fixed point */
    pf_image image;
    bool repeat_x, repeat_y;
    const pf_remap *tint;
    const pf_blend *blend;
    struct Scenery *scenery;
} Layer;

/* How far tiles reach beyond their cells, in pixels. */
typedef struct Overhang {
    int left, top, right, bottom;
} Overhang;

typedef struct Map {
    uint32_t id;
    pf_map_info info;
    CellLayout layout;
    int origin_rows; /* as in MapPlan */
    Arena arena;     /* holds all that the map points to */
    Tile *tiles;
    /* For each tile that fits and stands still, its image's id and below that its frame. Else 0 for
     * an empty tile 0, and NOT_STILL for any other, as for one more past the last. */
    uint64_t *stills;
    struct WangTile *wang_tiles; /* for each tile; NULL if none joins. See joins.h. */
    int own_tile_count;          /* of a Tiled map: the numbers from here on are not in its file */
    Layer *layers;
    pf_object *objects;
    const pf_object **objects_by_id;
    uint8_t
        collision_layers[PF_MAX_MAP_LAYERS]; /* the tile layers with no parallax, front to back */
    int collision_layer_count;
    bool plain_boxes;        /* it has no art: tile n is a box of colour n */
    bool leftwards, upwards; /* the order in which tiles that overlap are drawn */
    pf_point parallax_origin;
    Overhang overhang;
    bool is_bound; /* some layer is */

    /* These serve only to find mistakes. */
    const char *markers; /* NULL for a Tiled map */
    uint32_t file_id;    /* of the asset that it was loaded from; or 0 */
    bool made_in_play, may_lack_reset;
    uint32_t missed[MAX_MISSED_NAMES]; /* hashes of the names that have been judged */
    int missed_count;
} Map;

/* What a map must know before it takes any memory. */
typedef struct MapPlan {
    int64_t column, row, columns, rows;
    pf_size tile_size;
    int layer_count, tile_layer_count;
    int object_count;
    pf_layout layout;
    int origin_rows; /* of an isometric map: cell (0, 0) is this many half cells from the left */
} MapPlan;

bool pf__map_check_plan(const MapPlan *plan, pf_error *error);
/* Checks the limits, and makes a map of plain, visible layers with no cells and no tiles yet. Give
 * it to pf__map_keep, or destroy it. */
Map *pf__map_allocate(const MapPlan *plan, pf_error *error);
bool pf__map_add_tiles(Map *map, int64_t count, pf_error *error);
/* False for a map that would wrap, and is not orthogonal. */
bool pf__map_set_wrap(Map *map, bool wrap_x, bool wrap_y, pf_error *error);
/* Gives a layer its cells, all 0. */
bool pf__map_add_cells(Map *map, Layer *layer, pf_error *error);
/* Says which cells the map has. Its layers' `cells` are the caller's to bring into line. */
void pf__map_set_box(Map *map, pf_rect cells);
/* Keeps only a box of its cells, which must lie inside it. */
void pf__map_crop(Map *map, pf_rect kept);
/* Takes over a map, works out its indexes, and gives it a handle. */
pf_map pf__map_keep(pf_gfx *gfx, const char *name, Map *map, pf_error *error);
void pf__map_destroy(void *item);

/* pf_map_create, with rows that are pieces of a file. Errors then carry the row as their line. */
pf_map pf__map_from_rows(pf_gfx *gfx, const pf_map_desc *desc, const Span *rows, int row_count,
                         pf_error *error);

extern const AssetKind pf__map_kind;

/* NULL for a stale handle. */
static inline Map *map_of(const pf_gfx *gfx, pf_map map) {
    return gfx ? handles_get(assets_of(gfx, &pf__map_kind), map.id) : NULL;
}

/* A NULL terrain is warned of as a zeroed one is. */
static inline pf_terrain parts_of(const pf_terrain *terrain) {
    return terrain ? *terrain : (pf_terrain){0};
}

/* For visiting every map. A free slot gives NULL. */
static inline int map_slot_count(const pf_gfx *gfx) {
    const HandleTable *maps = assets_of(gfx, &pf__map_kind);
    return maps->slots ? (int)maps->mask + 1 : 0;
}
static inline Map *map_in_slot(const pf_gfx *gfx, int slot) {
    return assets_of(gfx, &pf__map_kind)->slots[slot].item;
}

static inline bool is_tile_layer(const Map *map, int layer) {
    return map && layer >= 0 && layer < map->info.layer_count && map->layers[layer].cells;
}

/* Brings a cell inside a map that wraps; false if it is outside one that does not. */
static inline bool bring_onto_map(const pf_map_info *info, pf_point *cell) {
    pf_rect all = info->cells;
    if ((uint32_t)cell->x - (uint32_t)all.x < (uint32_t)all.width &&
        (uint32_t)cell->y - (uint32_t)all.y < (uint32_t)all.height) {
        return true;
    }
    int64_t x = (int64_t)cell->x - all.x;
    int64_t y = (int64_t)cell->y - all.y;
    x -= info->wrap_x ? floor_div(x, all.width) * all.width : 0;
    y -= info->wrap_y ? floor_div(y, all.height) * all.height : 0;
    *cell = (pf_point){(int)(x + all.x), (int)(y + all.y)};
    return x >= 0 && x < all.width && y >= 0 && y < all.height;
}

/* pf_describe_terrain, on behalf of another call. */
pf_map_info pf__describe(pf_terrain terrain, const char *call);
/* pf_find_layer, with no warning. `map` and `name` may be NULL. */
int pf__layer_named(const Map *map, const char *name);

/* Whether an object's name or class is the one wanted. In a text map, 'e' and 'E' differ. */
static inline bool answers_to(const char *own, const char *name) {
    return strlen(name) == 1 ? strcmp(own, name) == 0 : pf__same_word(own, name);
}

/* A state may hold numbers from before its map was edited, and those count as tile 0. */
static inline const Tile *tile_of(const Map *map, pf_tile tile) {
    int number = pf_tile_number(tile);
    return &map->tiles[number < map->info.tile_count ? number : 0];
}

/* On a hexagonal map, what would flip a tile diagonally turns it. */
static inline int flip_of_tile(const Map *map, pf_tile tile) {
    return pf_tile_flip(tile) & (is_hexagonal(&map->layout) ? PF_TURN_180 : 7);
}

static inline pf_fixed angle_of_tile(const Map *map, pf_tile tile) {
    int sixths =
        (pf_tile_flip(tile) & PF_FLIP_DIAGONAL ? 1 : 0) + (tile & PF_TILE_TURN_120 ? 2 : 0);
    return is_hexagonal(&map->layout) ? (sixths * PF_ONE + 3) / 6 : 0;
}

/* Whether a value has no flags but those that the map's tiles may have. */
static inline bool is_well_formed(const Map *map, pf_tile tile) {
    return (uint32_t)tile < (uint32_t)PF_TILE_TURN_120 << is_hexagonal(&map->layout);
}

/* The tile whose picture stands for this one at a tick. */
const Tile *pf__tile_shown(const Map *map, const Tile *tile, int tick);
/* Where a tile whose picture has size `own` is drawn, from the top left of a box that it must fill.
 */
pf_rect pf__fit_tile(const Tile *tile, pf_size own, pf_size box);
/* The same in a layer, from the top left of its cell. Other sizes stand on the cell's bottom left.
 */
pf_rect pf__tile_box(const Tile *tile, pf_size own, pf_size cell, int flip);
/* Sets each tile's `fits`, and the map's stills and overhang. */
void pf__measure_tiles(const pf_gfx *gfx, Map *map);
/* Gives an object layer its scenery, if it has any. */
void pf__index_scenery(const pf_gfx *gfx, Map *map, int index);
pf_shape pf__flipped_shape(pf_shape shape, int flip, pf_size cell);

#endif
