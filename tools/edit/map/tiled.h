/* Tiled maps. The document holds the file's own text, with each layer's data cut out and a numbered
 * mark left in its place. Saving puts data back, as it was written if its cells have not changed.
 */
#ifndef PF_TOOLS_EDIT_MAP_TILED_H
#define PF_TOOLS_EDIT_MAP_TILED_H

#include "edit/map/level.h"
#include "edit/map/markup.h"
#include "formats/map/tiled/format.h"

#define CELLS_MARK "pageflip_cells"

/* What a mark stands for. */
typedef struct Store {
    Grid *grid;
    Encoding encoding;
    Span written;  /* in the file as it was read; may be empty */
    uint64_t hash; /* of the grids then */
    Grid
        *whole; /* of a layer that reached past the map's edge, all of it as it was read; or NULL */
    pf_rect shown; /* the map's box then */
} Store;

/* A tileset in a file of its own, once it has been changed. */
typedef struct OuterSet {
    Path path;
    Buffer text;
    struct OuterSet *next;
} OuterSet;

typedef struct TiledLevel {
    Level level;
    char home[PATH_SIZE]; /* the path that the names in the text start from */
    pf_bytes file;
    Buffer text;
    Buffer stores;
    OuterSet *outer_sets;
    char *copied_object; /* its source */
    pf_size copied_size;
    bool copied_tile;
} TiledLevel;

static inline TiledLevel *tiled_of(Document *document) { return (TiledLevel *)document; }
static inline Markup map_markup(Document *document) {
    return markup_of(&tiled_of(document)->text, &document->history);
}

/* ---- tiled.c ---- */

OnAction toggle_joining;

/* ---- tiled_file.c ---- */

bool tiled_open(Document *document, const OpenOptions *options, pf_error *error);
bool tiled_write(Document *document, const char *path, Purpose purpose, Files *files,
                 pf_error *error);

/* ---- tiled_stage.c ---- */

/* The file that a path from the map stands for: the game's, if a mod has none. */
Path file_for(const TiledLevel *tiled, const char *path);
/* How the map names a file; "" on failure. */
Path name_for(const TiledLevel *tiled, const char *path, pf_error *error);
/* Loads a text as the map, with all that it names. */
bool load_stage(TiledLevel *tiled, Span text, Stage *stage, pf_error *error);
bool tiled_make_stage(Level *level, Stage *stage, pf_error *error);

/* Layers in the engine's order, in which a group comes before its members. Start it zeroed. */
typedef struct LayerWalk {
    Node path[PF_MAX_MAP_DEPTH + 3]; /* the root, the groups and the layer */
    int depth, index;
    Node node, parent;
} LayerWalk;

/* The text may be changed inside the present layer between calls. */
bool next_layer(const Markup *markup, LayerWalk *walk);
LayerWalk find_layer(const Markup *markup, int index);

/* ---- tiled_cells.c ---- */

/* A layer's own box, if that reaches past the map's; else empty. */
pf_rect overhang_of(const TiledLevel *tiled, const Markup *markup, Node layer);
/* Cuts a layer's data out, and makes a store with a copy of `cells` and with `whole`; either may be
 * NULL. Layers are taken in order, from a text that began as `file`. */
bool take_cells(TiledLevel *tiled, const Markup *markup, Node layer, const pf_tile *cells,
                Grid *whole, Span file);
/* NULL if a layer has no mark. */
const Store *store_of(const TiledLevel *tiled, const Markup *markup, Node layer);
bool put_cells_back(const TiledLevel *tiled, const Markup *markup, Node layer, pf_error *error);

/* ---- tiled_layers.c ---- */

enum { LAYER_VISIBLE, LAYER_LOCKED };
extern const Action layer_actions[];
OnAction step_layer, toggle_layer, add_layer, remove_layer, move_layer;
/* Takes the next of the map's ids for layers or for objects. */
int take_id(const Markup *markup, const char *counter, int min);

/* ---- tiled_sets.c ---- */

extern const Action tileset_actions[];
bool add_tileset(TiledLevel *tiled, const Markup *markup, const char *path, int first,
                 pf_error *error);
/* The size that a tileset file gives its tiles; the fallback for a picture. */
pf_size tile_size_of_set(const char *path, pf_size fallback);
/* The file that a tileset's `source` names. */
Path path_of_set(const TiledLevel *tiled, const char *source);
OuterSet *open_outer_set(TiledLevel *tiled, const char *path, pf_error *error);
/* The tileset that starts at this number, in whichever file. */
bool find_set(TiledLevel *tiled, int first, Markup *markup, Node *node, pf_error *error);
/* Where the tileset after that one starts; INT32_MAX if there is none. */
int first_after(TiledLevel *tiled, int first);
/* Whether a tile's tileset is one picture, and not a collection. */
bool is_cut_from_sheet(TiledLevel *tiled, pf_tile tile);
bool measure_picture(const TiledLevel *tiled, const char *path, pf_size *size, pf_error *error);
/* A tile's own node, in whichever file; made if `makes` and need be. */
bool find_tile(TiledLevel *tiled, pf_tile tile, bool makes, Markup *markup, Node *node,
               pf_error *error);
bool tiled_mark(Level *level, const Clip *tiles, pf_shape shape, pf_error *error);

/* ---- tiled_growth.c ---- */

OnAction take_in_new_tiles;
void tiled_activate(Document *document);

/* ---- objects.c, object_tool.c ---- */

typedef struct NewObject {
    Placing kind;
    pf_rect box;
    pf_tile tile;
} NewObject;

Node find_object(const Markup *markup, int index, Node *layer);
void add_object(Document *document, NewObject object);
/* Gives the chosen object another box. */
void reshape_object(Document *document, pf_rect box);
void move_all_objects(Level *level, pf_point pixels);
bool edit_object(Document *document, Edit edit);
bool turn_object(Document *document, int flip);
void nudge_object(Document *document, pf_point by);

extern const Action object_actions[];
OnAction choose_placing;
void use_objects(Document *document, Phase phase);
bool objects_take_key(Document *document, const InputEvent *event);
bool object_shows(const Level *level, const pf_object *object);
/* Where a new object of this size goes. One that `stands` has its feet at the cursor. */
pf_rect box_at_cursor(const Level *level, pf_size size, bool stands);
pf_rect new_tile_object_box(const Level *level);
void draw_object_marks(Level *level);

/* ---- properties.c ---- */

typedef enum Owner { OWNER_MAP, OWNER_LAYER, OWNER_OBJECT, OWNER_TILE } Owner;
OnAction ask_for_properties;

#endif
