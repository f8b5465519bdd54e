/* Reading LDtk's projects. Each level is built as a draft of a Tiled reading, which keeps the first
 * fault, settles the colours and hands the maps over.
 *
 * A map has one grid and one tile to a cell, so a layer of LDtk's may become several: one for each
 * tile of a stack, and layers of scenery for "loose" tiles, which do not just fill a cell. */
#ifndef PF_FORMATS_MAP_LDTK_LDTK_H
#define PF_FORMATS_MAP_LDTK_LDTK_H

#include "formats/data/data.h"
#include "formats/data/json.h"
#include "formats/map/tiled/tiled.h"

enum {
    LDTK_MAX_GRID = 1024,
    LDTK_MAX_LEVELS = 4096,
    LDTK_MAX_DEFINITIONS = 1024, /* of tilesets, and of entities */
    LDTK_MAX_VALUE = 4095,       /* of an IntGrid */
    LDTK_MAX_PIXELS = 1 << 24,   /* from a level's corner */
    LDTK_MAX_TILES = 8 << 20     /* with loose ones and properties, over one load */
};

/* A project or a level's file. */
typedef struct LdtkFile {
    pf_bytes text;
    pf_data *root;
} LdtkFile;

typedef struct LdtkTileset {
    const pf_data *definition;
    int uid, size, spacing, padding;
    int columns, rows; /* as LDtk numbers them, counting those that the picture's edge cuts */
    bool is_opened, was_missed;
    const Element *image; /* NULL if it has no picture */
    pf_size picture_size;
    const Sheet *grid;
    const pf_error *fault;
    int first; /* the number of its tile 0 in the level that is being read; 0 until it has one */
} LdtkTileset;

typedef struct LdtkLevel {
    const pf_data *listing, *world;
    const char *iid;
    const char *name; /* of its map, as a room */
    pf_point origin;
} LdtkLevel;

typedef struct Ldtk {
    Tiled *tiled;
    const char *name; /* of the project's file */
    const LdtkFile *project;
    const pf_data *layer_definitions, *entity_definitions;
    LdtkTileset *tilesets;
    int tileset_count;
    LdtkLevel *levels;
    int level_count;
    int cell;                       /* the side of the maps' cells */
    int64_t cell_total, tile_total; /* over the levels so far */
    Element *layer;                 /* that is being read, for messages; or NULL */
} Ldtk;

/* A level on its way to being a map. */
typedef struct LdtkMap {
    Ldtk *ldtk;
    Draft *draft;
    Map *map;
    const LdtkFile *file;
    const pf_data *level;
    pf_size size;
    Layer layers[PF_MAX_MAP_LAYERS];
    int layer_count;
    int first_values[PF_MAX_MAP_LAYERS]; /* by layer definition: the tile before its value 1 */
    Tile *tiles;
    int tile_count, tile_capacity;
    HandleTable cuttings; /* the numbers of tiles that are cut to order */
    pf_object *objects, *loose;
    int object_count, object_capacity, loose_count, loose_capacity;
    struct EntityId *ids;
    int id_count;
} LdtkMap;

/* A layer of a level, with its definition. */
typedef struct LdtkLayer {
    const pf_data *instance, *definition;
    int definition_index;
    pf_layer_info info;
    int grid;
} LdtkLayer;

/* ---- values.c. A value may be NULL, which gives the fallback, as null does. ---- */

/* NULL on failure. A project lasts as long as the spares; free a level's file with the next. */
LdtkFile *pf__ldtk_read(Ldtk *ldtk, const char *name, bool is_project, pf_error *error);
void pf__ldtk_free_file(void *item);
/* A value's file and line, for pf__tiled_fail and the like. Paths count from the project. */
Element *pf__ldtk_at(Ldtk *ldtk, const pf_data *value);

const pf_data *pf__ldtk_get(const pf_data *object, const char *key);
/* These read `key` in an object or, if that is NULL, the value itself. */
const char *pf__ldtk_text(Ldtk *ldtk, const pf_data *object, const char *key, const char *fallback);
double pf__ldtk_number(Ldtk *ldtk, const pf_data *object, const char *key, double fallback);
int pf__ldtk_int(Ldtk *ldtk, const pf_data *object, const char *key, int low, int high,
                 int fallback);
bool pf__ldtk_bool(const pf_data *object, const char *key, bool fallback);
/* As 0xFFRRGGBB; 0 if there is none. */
uint32_t pf__ldtk_color(Ldtk *ldtk, const pf_data *object, const char *key);
/* Never NULL: what is missing is an empty list. */
const pf_data *pf__ldtk_list(Ldtk *ldtk, const pf_data *object, const char *key, int limit);
/* A number in a short list, such as [x, y]. */
double pf__ldtk_part(Ldtk *ldtk, const pf_data *object, const char *key, int index,
                     double fallback);
/* The place in a list of the definition whose "uid" is `key` in an object; -1 if there is none. */
int pf__ldtk_find(const pf_data *list, const pf_data *object, const char *key);

/* The lists of tiles and of IntGrid values stay as text, and are gone through with a cursor. */
typedef struct LdtkCursor {
    Ldtk *ldtk;
    const pf_data *list;
    Json json;
    bool is_first;
} LdtkCursor;

LdtkCursor pf__ldtk_cursor(LdtkMap *level, const pf_data *object, const char *key);
/* Reads the next item, which is a number, or an object if there are `keys`. Two of `numbers` go
 * with each key, and stay as they are if it is missing. False at the end, or at a fault. */
bool pf__ldtk_next(LdtkCursor *cursor, const char *const *keys, double *numbers);

static inline int ldtk_pixels(Ldtk *ldtk, const pf_data *object, const char *key, int fallback) {
    return pf__ldtk_int(ldtk, object, key, -LDTK_MAX_PIXELS, LDTK_MAX_PIXELS, fallback);
}

static inline const char *ldtk_name(Ldtk *ldtk, const pf_data *object) {
    return pf__ldtk_text(ldtk, object, "identifier", "");
}

static inline bool ldtk_type_is(Ldtk *ldtk, const pf_data *layer, const char *type) {
    return pf__same_word(pf__ldtk_text(ldtk, layer, "__type", ""), type);
}

/* ---- level.c ---- */

/* Builds a map from a level with its layers, and returns the handle that it will have. */
pf_map pf__ldtk_add_map(Ldtk *ldtk, const LdtkFile *file, const pf_data *data,
                        const LdtkLevel *place, const char *name);
/* Returns its index; -1 on failure. A tile layer gets its cells. */
int pf__ldtk_add_layer(LdtkMap *level, pf_layer_info info, pf_layer_kind kind);
/* Adds to a layer's scenery. The box has the layer's offset in it. */
void pf__ldtk_add_loose(LdtkMap *level, int layer, pf_tile tile, pf_rect box);
/* Counts towards LDTK_MAX_TILES, since each level copies what the project says only once. */
bool pf__ldtk_spend(LdtkMap *level, int64_t tiles);

static inline const char *ldtk_keep(LdtkMap *level, const char *text) {
    Span span = span_of(text);
    return pf__ldtk_spend(level, (int64_t)(span.length / sizeof(Tile)))
               ? pf__arena_text(&level->map->arena, span)
               : "";
}

/* ---- layers.c ---- */

void pf__ldtk_add_values(LdtkMap *level, const LdtkLayer *layer);
void pf__ldtk_add_tiles(LdtkMap *level, const LdtkLayer *layer, const char *key);

/* ---- tiles.c ---- */

void pf__ldtk_list_tilesets(Ldtk *ldtk, const pf_data *definitions);
/* The one whose uid is `key` in an object, opened; NULL if there is none. */
LdtkTileset *pf__ldtk_tileset(Ldtk *ldtk, const pf_data *object, const char *key);
/* Opens the picture that `key` in an object names, as a tileset with no grid. */
LdtkTileset pf__ldtk_picture(Ldtk *ldtk, const pf_data *object, const char *key);
/* Whether it has no fault; else warns, once, that `what` is left out. */
bool pf__ldtk_can_show(Ldtk *ldtk, LdtkTileset *set, const char *what);
/* Makes the tiles that have the same numbers in every level. */
void pf__ldtk_number_tiles(LdtkMap *level);
/* The highest value of an IntGrid layer's definition. */
int pf__ldtk_last_value(Ldtk *ldtk, const pf_data *definition);
/* Whether an IntGrid layer has tiles to show for it, of its own or in an auto layer. */
bool pf__ldtk_has_art(Ldtk *ldtk, const pf_data *definition);
/* The tile at a corner in a tileset, if it is on the tileset's grid; else 0. */
pf_tile pf__ldtk_grid_tile(LdtkMap *level, LdtkTileset *set, int x, int y);
/* A tile for any box of a picture, which is first cut down to fit; 0 if nothing is left. */
pf_tile pf__ldtk_cut_tile(LdtkMap *level, const LdtkTileset *set, pf_rect *box, bool keeps_aspect);

/* ---- shapes.c ---- */

/* Gives a tile the shape that a name stands for; false if it says nothing. Unless it `guesses`,
 * only words that mean nothing but a shape count. */
bool pf__ldtk_shape(LdtkMap *level, const pf_data *at, const char *name, bool guesses, Tile *tile);

/* ---- entities.c ---- */

/* Comes first, since a field may refer to an entity that is yet to be read. */
void pf__ldtk_number_entities(LdtkMap *level, const pf_data *layers);
void pf__ldtk_add_entities(LdtkMap *level, const LdtkLayer *layer);
/* The fields of an entity or, with no `layer`, of a level. They lead on to `rest`. */
const pf_property *pf__ldtk_fields(LdtkMap *level, const LdtkLayer *layer, const pf_data *owner,
                                   const pf_property *rest);
/* These put a property in front of a list. */
const pf_property *pf__ldtk_with_text(LdtkMap *level, const pf_property *rest, const char *name,
                                      pf_property_kind kind, const char *text);
const pf_property *pf__ldtk_with_number(LdtkMap *level, const pf_property *rest, const char *name,
                                        pf_property_kind kind, double number);

#endif
