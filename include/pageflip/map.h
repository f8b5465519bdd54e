/* Tile maps: making them, what they hold, and where the state keeps what play has changed.
 * To load one from a file, see assets.h; to play on it and draw it, terrain.h.
 *
 * A cell is given by `column` and `row`; x and y are pixels. Text and properties that these calls
 * return last until the map is freed or loaded again, so keep numbers in the state, not pointers.
 */
#ifndef PF_MAP_H
#define PF_MAP_H

#include "base.h"
#include "canvas.h"
#include "draw.h"
#include "image.h"
#include "numbers.h"

/* Anything past these limits is refused with PF_ERROR_LIMIT. */
enum {
    PF_MAX_MAP_SIDE = 4096,      /* in cells */
    PF_MAX_MAP_LAYERS = 256,     /* of all kinds, groups too */
    PF_MAX_MAP_CELLS = 64 << 20, /* over all tile layers */
    PF_MAX_MAP_DEPTH = 32,       /* of groups in groups */
    PF_MAX_MAP_TILES = 1 << 20   /* tile numbers are below this */
};

/* A plain value, fit for the state. A named map's handle follows from its name alone. */
typedef struct pf_map {
    uint32_t id; /* 0 for no map */
} pf_map;

/* What a cell holds: a tile's number, plus any flips. The number is Tiled's global ID, a position
 * in a text map's legend, or a raw map's byte. */
typedef int32_t pf_tile;

/* A tile's number alone. */
static inline int pf_tile_number(pf_tile tile) { return tile & (PF_MAX_MAP_TILES - 1); }
/* Its PF_FLIP_ values. */
static inline int pf_tile_flip(pf_tile tile) { return tile >> 20 & 7; }
/* A tile with these flips instead of its own. */
static inline pf_tile pf_flipped_tile(pf_tile tile, int flip) {
    return pf_tile_number(tile) | (flip & 7) << 20;
}

/* On a hexagonal map, a tile is turned after it is flipped: by 60 degrees clockwise if it has
 * PF_FLIP_DIAGONAL, and by 120 if this is added to it. */
enum { PF_TILE_TURN_120 = 1 << 23 };

/* As Tiled names them. */
typedef enum pf_orientation {
    PF_MAP_ORTHOGONAL,
    PF_MAP_ISOMETRIC, /* diamonds: columns count down to the right, and rows down to the left */
    PF_MAP_STAGGERED, /* diamonds that fill a rectangle: every other row is shifted by a half */
    PF_MAP_HEXAGONAL  /* hexagons that are shifted in the same way */
} pf_orientation;

/* How a map's cells lie. */
typedef struct pf_layout {
    pf_orientation orientation;
    bool stagger_x;    /* columns are shifted down, and hexagons have flat tops; default rows */
    bool stagger_even; /* the even ones are shifted; default the odd */
    int side_length;   /* of a hexagon's upright or flat sides, in pixels */
} pf_layout;

typedef enum pf_shape_kind {
    PF_SHAPE_EMPTY,
    PF_SHAPE_SOLID,
    PF_SHAPE_ONE_WAY, /* stops only what comes down onto its top edge */
    PF_SHAPE_LADDER,
    PF_SHAPE_LADDER_TOP, /* a ladder with none above it: also one-way. pf_shape_at gives this. */
    PF_SHAPE_SLOPE       /* solid beneath a straight floor */
} pf_shape_kind;

/* What bodies meet in a cell. */
typedef struct pf_shape {
    pf_shape_kind kind;
    int left, right; /* a slope's floor at the cell's edges, in pixels above its bottom */
} pf_shape;

/* ---- Maps from text and from numbers ---- */

/* A run of tiles with edges, of which each cell gets the one that suits its neighbours. */
typedef enum pf_joining {
    PF_JOIN_NONE,
    PF_JOIN_SIDES,  /* 16 tiles: add 1 if it goes on upwards, 2 to the right, 4 down and 8 left */
    PF_JOIN_BLOB,   /* 47 tiles, with inner corners: see docs/maps.md */
    PF_JOIN_CORNERS /* 16 tiles, from one ground to another that meets it inside cells: add 1 if
                       that has the top right corner, and 2, 4 and 8 on clockwise */
} pf_joining;

/* Gives a meaning to some tiles of a text or raw map. A list of rules ends with a zeroed one. */
typedef struct pf_tile_rule {
    const char *letters;    /* which tiles: by their characters, */
    int first, count;       /* or by number; default count 1 */
    const char *class_name; /* the game's word for them, such as "gem" */
    pf_shape shape;
    int frame_count;  /* each cycles through this many frames, from its own */
    int frame_ticks;  /* default 6 */
    pf_joining joins; /* each is the first of such a run, and the rule is for all of that */
} pf_tile_rule;

typedef struct pf_map_desc {
    const char *name;  /* replaces a map of that name; default none */
    pf_image tiles;    /* tile n is frame n; default: a box of colour n, and nothing for 0 */
    pf_size tile_size; /* of a cell; default that of the first frame, or 16x16 */

    const char *const *rows; /* text, ending with NULL; short rows are padded with tile 0 */
    const char *legend;      /* a character's position is its tile; default its code, ' ' being 0 */
    const char *markers;     /* each becomes an object, on tile 0 unless it is in the legend */
    const char *solid;       /* the characters of solid tiles */

    int column_count, row_count; /* in place of text: the size, and one of these two, row by row */
    const uint8_t *bytes;        /* a byte a cell */
    const pf_tile *cells;        /* with flips, and `layer_count` layers one after another */
    int layer_count;             /* default 1 */
    const pf_tile_rule *rules;   /* later ones win */
    bool wrap_x, wrap_y;         /* the map repeats without end, as drawn and for bodies */
    int first_tile;  /* the one that frame 0 is; those below it are blank, and cost no time */
    int min_columns; /* pads text to this width. Spaces that end a file's rows do not widen it. */
    pf_layout
        layout; /* default orthogonal, which alone can wrap; default side_length half a cell */
} pf_map_desc;

/* Makes a map, in load or init; all of the description is copied. A character that is neither in
 * the legend nor a marker is refused with its row and column, and so is a tile that has no frame.
 * For a map that is made in play, see pf_bind_layer. */
PF_API pf_map pf_map_create(pf_gfx *gfx, const pf_map_desc *desc, pf_error *error);
/* Frees a map, but not its images; never in update or draw. Its handle goes stale, until its name
 * is used again. */
PF_API void pf_map_free(pf_gfx *gfx, pf_map map);
/* The map of that name, whatever its letter case and slashes; a zero handle if there is none. */
PF_API pf_map pf_find_map(const pf_gfx *gfx, const char *name);

/* ---- Properties ---- */

typedef enum pf_property_kind {
    PF_PROPERTY_TEXT,
    PF_PROPERTY_INT,
    PF_PROPERTY_FLOAT,
    PF_PROPERTY_BOOL,
    PF_PROPERTY_COLOR,
    PF_PROPERTY_FILE,   /* its text is a name that pf_load_ calls take */
    PF_PROPERTY_OBJECT, /* its number is an object's id */
    PF_PROPERTY_CLASS
} pf_property_kind;

/* One of Tiled's custom properties. Each leads to the next, and NULL is an empty list. Inherited
 * ones come last, so the first of a name is the one that counts. */
typedef struct pf_property {
    const char *name;
    pf_property_kind kind;
    const char *text;                  /* any kind, as it is written */
    double number;                     /* true is 1; a colour is 0xAARRGGBB */
    const struct pf_property *members; /* of a class */
    const struct pf_property *next;
} pf_property;

/* The property of that name, in any letter case; NULL if there is none. */
PF_API const pf_property *pf_find_property(const pf_property *list, const char *name);
/* A property's value; the fallback if it is missing, or is text where a number is wanted. */
PF_API int pf_property_int(const pf_property *list, const char *name, int fallback);
PF_API double pf_property_number(const pf_property *list, const char *name, double fallback);
PF_API bool pf_property_bool(const pf_property *list, const char *name, bool fallback);
PF_API const char *pf_property_text(const pf_property *list, const char *name,
                                    const char *fallback);
PF_API pf_color pf_property_color(const pf_property *list, const char *name, pf_color fallback);

/* ---- What a map holds. A stale handle or a bad index gives a warning, zeros and "". ---- */

typedef struct pf_map_info {
    pf_rect cells;  /* its columns and rows; only Tiled's infinite maps start elsewhere than 0, 0 */
    pf_rect bounds; /* the box round them, in pixels */
    pf_size tile_size;
    int layer_count, object_count;
    int tile_count; /* tile numbers are below this */
    bool wrap_x, wrap_y;
    bool has_background;
    pf_color background; /* Tiled's; drawing does not paint it */
    const char *name, *class_name;
    const pf_property *properties;
    pf_layout layout;
} pf_map_info;

/* A map's size, counts and properties. It takes a zero handle, such as an absent person's. */
PF_API pf_map_info pf_describe_map(const pf_gfx *gfx, pf_map map);

typedef enum pf_layer_kind {
    PF_LAYER_TILES,
    PF_LAYER_IMAGE,
    PF_LAYER_OBJECTS,
    PF_LAYER_GROUP
} pf_layer_kind;

/* Layers count from 0 at the back. A group comes just before its members, and its visibility,
 * offset, parallax and opacity are already part of theirs. */
typedef struct pf_layer_info {
    const char *name, *class_name;
    pf_layer_kind kind;
    int group; /* the layer that it is in, or -1 */
    bool visible;
    pf_point offset;
    pf_fixed parallax_x, parallax_y; /* PF_ONE moves with the map; 0 stays with the window */
    int opacity;                     /* 0 to 255 */
    const pf_property *properties;
} pf_layer_info;

/* A layer's name, kind and properties. */
PF_API pf_layer_info pf_describe_layer(const pf_gfx *gfx, pf_map map, int layer);
/* The first layer of that name, in any letter case; -1 if there is none. */
PF_API int pf_find_layer(const pf_gfx *gfx, pf_map map, const char *name);

typedef struct pf_tile_info {
    const char *class_name;
    pf_shape shape; /* its own, after its flips */
    pf_image image; /* at the tick that was asked for; unflipped */
    const pf_property *properties;
} pf_tile_info;

/* What a tile is, and how it looks at a tick. */
PF_API pf_tile_info pf_describe_tile(const pf_gfx *gfx, pf_map map, pf_tile tile, int tick);
/* The first tile of that class, in any letter case; 0 if there is none. */
PF_API pf_tile pf_find_tile(const pf_gfx *gfx, pf_map map, const char *class_name);

typedef enum pf_object_kind {
    PF_OBJECT_BOX,
    PF_OBJECT_POINT,
    PF_OBJECT_ELLIPSE,
    PF_OBJECT_POLYGON,
    PF_OBJECT_POLYLINE,
    PF_OBJECT_TILE,
    PF_OBJECT_TEXT
} pf_object_kind;

/* One of Tiled's objects, with all that its template and its tile give it; or a text map's marker,
 * whose name and class are its character and whose box is its cell. */
typedef struct pf_object {
    int id;       /* from 1, and unique in its map */
    uint64_t key; /* unique over all maps, and the same in every run */
    const char *name, *class_name;
    pf_object_kind kind;
    int layer;
    pf_rect box;    /* by its top left corner, whatever its kind, with its layer's offset */
    pf_fixed angle; /* how far it is turned about the centre of its box */
    bool visible;
    pf_tile tile;
    const pf_point *points; /* of a polygon, a line or an isometric box: on the map, and turned */
    int point_count;
    const char *text;
    const pf_property *properties;
} pf_object;

/* An object by its position in the file, from 0; NULL past the last. */
PF_API const pf_object *pf_object_by_index(const pf_gfx *gfx, pf_map map, int index);
/* The object with that id; NULL if there is none. */
PF_API const pf_object *pf_object_by_id(const pf_gfx *gfx, pf_map map, int id);
/* The object with that key, in whichever loaded map it is; NULL if there is none. */
PF_API const pf_object *pf_object_by_key(const pf_gfx *gfx, uint64_t key);

/* ---- Tiles changed in play ----
 *
 * A map's own tiles never change. What has been collected or opened is kept in the state:
 *
 *     pf_changes changes[PF_CHANGES(200)];                     in the state: for 200 cells
 *     pf_reset_changes(game->changes, sizeof game->changes);   in init
 *
 * Each change belongs to one map, and one table may serve many. A pf_terrain points to it, and
 * pf_set_cell fills it. Where a table is only read, NULL stands for no changes. */

typedef struct pf_changes {
    uint32_t opaque[3];
} pf_changes;

/* The length of an array that holds this many changes. */
#define PF_CHANGES(capacity) ((capacity) + 1)

/* Empties a table of `size` bytes. Until this is called, its capacity is 0. */
PF_API void pf_reset_changes(pf_changes *changes, size_t size);
/* Forgets the changes to one map. */
PF_API void pf_restore_map(pf_changes *changes, pf_map map);
/* How many more cells can be changed. */
PF_API int pf_changes_left(const pf_changes *changes);

/* ---- Cells in the state ----
 *
 * For a map that is generated, dug or built in play, bind a layer to a plain array:
 *
 *     uint8_t cells[ROWS][COLUMNS];                          in the state
 *     pf_bind_layer(app, level, 0, PF_CELLS(game->cells));   in init
 *     game->cells[row][column] = WALL;                       in init or update
 *
 * Every call that takes the map then reads that array, as it is at the time. */

/* Where an array is, and its shape. A cell of one byte is a tile's number. In two, the low 13 bits
 * are the number and the top 3 its PF_FLIP_ values. Four are a pf_tile. */
typedef struct pf_cell_array {
    void *first;
    int cell_size, column_count, row_count;
} pf_cell_array;

/* Describes an array that was declared with [ROWS][COLUMNS]. */
#define PF_CELLS(array)                                                                            \
    ((pf_cell_array){(array), (int)sizeof((array)[0][0]), PF_COUNT((array)[0]), PF_COUNT(array)})

/* PF_CELLS for an array that is const, as the state is in draw. Give it only to calls that read. */
#define PF_CONST_CELLS(array)                                                                      \
    ((pf_cell_array){(union {                                                                      \
                         const void *given;                                                        \
                         void *first;                                                              \
                     }){(array)}                                                                   \
                         .first,                                                                   \
                     (int)sizeof((array)[0][0]), PF_COUNT((array)[0]), PF_COUNT(array)})

/* Copies a map's own tiles into the arrays of its bound layers: for the start of a level. */
PF_API void pf_reset_cells(const pf_gfx *gfx, pf_map map);

/* ---- Cells ---- */

/* The column and row that hold a pixel. */
PF_API pf_point pf_cell_at(const pf_gfx *gfx, pf_map map, int x, int y);

/* A tile and where it is. */
typedef struct pf_cell {
    int layer, column, row;
    pf_tile tile;
    pf_rect box; /* round it, in pixels */
} pf_cell;

/* ---- Drawing ---- */

/* A sprite that stands among a map's layers. */
typedef struct pf_figure {
    pf_image image;
    int x, y;
    int layer; /* it is over this one, or in among it if that is sorted; -1 for the foremost */
    int lift;  /* pixels from the ground up to its bottom edge; the lower ground is in front */
    pf_image_style style;
    uint64_t order; /* set by the call that draws it */
} pf_figure;

/* What pf_look_from makes of a cell: see sight.h. */
enum { PF_UNSEEN, PF_REMEMBERED, PF_IN_SIGHT };

typedef struct pf_map_style {
    int first_layer, layer_count; /* default: from there to the front */
    pf_figure *figures;           /* are sorted in place, from back to front */
    int figure_count;
    const pf_remap *remap; /* changes each index of the map that is drawn: light, or night */
    bool no_parallax;      /* puts every layer where an editor shows it */
    bool no_objects;       /* leaves out scenery: Tiled's tile objects that have no class */
    /* Fog of war for a map that is not orthogonal, whose tiles stand up out of their cells. */
    pf_cell_array seen;         /* tiles and scenery are left out where this has PF_UNSEEN, */
    const pf_remap *remembered; /* and go through this in place of `remap` at PF_REMEMBERED */
} pf_map_style;

/* Draws an object's tile, with its size, flips and angle, moved by (dx, dy). */
PF_API void pf_draw_object(pf_canvas *canvas, const pf_object *object, int dx, int dy);

/* ---- The long forms of terrain.h's calls, which take a terrain's parts one by one ---- */

/* As pf_find_object and pf_find_box. */
PF_API const pf_object *pf_next_object(const pf_gfx *gfx, pf_map map, const char *name,
                                       const pf_object *previous);
PF_API pf_rect pf_object_box(const pf_gfx *gfx, pf_map map, const char *name);
/* As pf_cell_tile, pf_cell_shape, pf_find_cells and pf_set_cell. */
PF_API pf_tile pf_tile_at(const pf_gfx *gfx, pf_map map, const pf_changes *changes, int layer,
                          int column, int row);
PF_API pf_shape pf_shape_at(const pf_gfx *gfx, pf_map map, const pf_changes *changes, int column,
                            int row);
PF_API int pf_touched_tiles(const pf_gfx *gfx, pf_map map, const pf_changes *changes, pf_rect box,
                            const char *class_name, pf_cell *found, int capacity);
PF_API bool pf_set_tile(const pf_gfx *gfx, pf_map map, pf_changes *changes, int layer, int column,
                        int row, pf_tile tile);
/* As pf_draw_terrain and pf_draw_terrain_with. */
PF_API void pf_draw_map(pf_canvas *canvas, pf_map map, const pf_changes *changes);
PF_API void pf_draw_map_with(pf_canvas *canvas, pf_map map, const pf_changes *changes,
                             const pf_map_style *style);

#endif
