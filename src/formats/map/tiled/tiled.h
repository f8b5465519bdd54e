/* Reading Tiled's files. JSON is first put in the shape of TMX, so all else knows only that.
 *
 * Maps are built in full before any colour is settled or any handle is replaced, so that the
 * colours can suit the tiles in use, and a bad file leaves the last good version as it was. The
 * first fault is kept: after it every call gives a fallback, and callers check only where they must
 * stop. */
#ifndef PF_FORMATS_MAP_TILED_TILED_H
#define PF_FORMATS_MAP_TILED_TILED_H

#include "formats/data/xml.h"
#include "formats/image/aseprite.h"
#include "formats/map/map_file.h"
#include "formats/map/tiled/format.h"
#include "world/map.h"

/* Pixels from a map's origin, far beyond any cell and safe to add up. */
enum { MAX_PIXEL_DISTANCE = 1 << 29 };

typedef struct Document {
    const char *name;   /* by which it was read; the files that it names are found from it */
    const char *origin; /* for messages */
    const Element *root;
} Document;

typedef struct ArtPictures {
    pf_picture *decoded;  /* of one frame */
    pf_picture *indexed;  /* once the colours are settled */
    uint64_t indexed_for; /* a hash of the palette and the options */
    bool is_lent;
} ArtPictures;

typedef struct Art {
    ArtPictures *pictures; /* among the spares */
    const char *name, *origin;
    bool is_embedded;
    bool is_swatch;        /* it is no one's art, so how it takes the palette is not checked */
    const pf_error *fault; /* why it has no pictures */
} Art;

/* An image to be: a grid of frames in a picture. */
typedef struct Sheet {
    const char *name;
    Art *art;
    pf_rect first; /* frame */
    int spacing, columns, rows;
    struct Sheet *next;
} Sheet;

/* What a layer's tables are made from, with all that its groups add. */
typedef struct Look {
    double x, y, parallax_x, parallax_y, opacity;
    double tint[3];
    AseBlend mode; /* Tiled's modes are among Aseprite's */
} Look;

typedef struct Tileset {
    const Element *element; /* the one with its contents */
    const Sheet *grid;      /* NULL for a collection */
    int first, count;       /* its global IDs */
    bool is_cut;            /* it has grown since the map was saved, into the IDs of the next */
    const Element *listing; /* the one that names it */
    const pf_error *fault;  /* why it has no tiles, or the first of their own faults; or NULL */
} Tileset;

/* A map that is being built. */
typedef struct Draft {
    Map *map;
    const char *name;
    bool infinite;
    Look looks[PF_MAX_MAP_LAYERS];
    Tileset *tilesets; /* in order of their IDs */
    int tileset_count, tileset_capacity;
    const pf_error **tile_faults;  /* by number: why a tile is left out. NULL if none is. */
    struct ClassDefaults *classes; /* those that have been read into the map */
    int loose_count; /* the last of its objects: they are drawn as scenery, and never listed */
    struct Draft *next;
} Draft;

typedef struct Tiled {
    pf_gfx *gfx;
    const MapFiles *files;
    pf_map_options options;
    pf_error *error;
    bool failed;
    Arena arena;                         /* for all that ends with the reading */
    HandleTable documents, arts, sheets; /* by name */
    MapSpares own_spares;                /* if the caller keeps none */
    Sheet *sheet_list;
    int64_t sheet_pixels;
    int embedded_count;
    Draft *drafts; /* the one that is being read comes first */
    const Element *first_map, *project;
    bool has_sought_project;
} Tiled;

/* ---- reading.c ---- */

Tiled pf__tiled_open(pf_gfx *gfx, const MapFiles *files, const pf_map_options *options,
                     pf_error *error);
/* Hands all the maps and images over to the pf_gfx, unless there was a fault, and frees the rest.
 */
bool pf__tiled_finish(Tiled *tiled);
/* Whether all is well so far, memory included. */
bool pf__tiled_ok(Tiled *tiled);
/* Records a fault, with the element's file, line and layer. Returns false. */
bool pf__tiled_fail(Tiled *tiled, const Element *at, pf_error_code code, const char *format, ...)
    PF_PRINTF(4);
/* The same for the failure of a call; `what` goes in front of its message. */
bool pf__tiled_pass_on(Tiled *tiled, const Element *at, const char *what, const pf_error *cause);
/* Tells of something that the map can do without, with its place as for a fault. */
void pf__tiled_warn(Tiled *tiled, const Element *at, const char *format, ...) PF_PRINTF(3);

/* Tiled opens a map whose files are missing, so a fault in a part that may never be used is put
 * off: between these two calls, it does not fail the reading. The second returns it, or NULL. */
typedef struct Attempt {
    pf_error fault, *outer;
    bool had_failed;
} Attempt;

void pf__tiled_begin_attempt(Tiled *tiled, Attempt *attempt);
const pf_error *pf__tiled_end_attempt(Tiled *tiled, const Attempt *attempt);
/* A copy that lasts as long as the reading. */
const pf_error *pf__tiled_keep_fault(Tiled *tiled, const pf_error *fault);

/* printf into memory that lasts as long. */
const char *pf__tiled_format(Tiled *tiled, const char *format, ...) PF_PRINTF(2);

/* The name of a file that an element gives relative to its own. */
const char *pf__tiled_path(Tiled *tiled, const Element *at, const char *relative);
/* The root of a file, which must be a "map", "tileset", "template", "world" or "project"; NULL
 * on failure. `at` is what names the file, or NULL. */
const Element *pf__tiled_document(Tiled *tiled, const Element *at, const char *name,
                                  const char *kind);

/* ---- values.c. An element may be NULL, which gives the fallback. ---- */

const char *pf__tiled_text(const Element *element, const char *name, const char *fallback);
double pf__tiled_number(Tiled *tiled, const Element *element, const char *name, double fallback);
int pf__tiled_int(Tiled *tiled, const Element *element, const char *name, int low, int high,
                  int fallback);
bool pf__tiled_bool(const Element *element, const char *name, bool fallback);
/* As 0xAARRGGBB. As in Tiled, what is not a colour gives the fallback. */
uint32_t pf__tiled_color(Tiled *tiled, const Element *element, const char *name, uint32_t fallback);
/* The nearest whole pixel, within MAX_PIXEL_DISTANCE. */
int pf__tiled_pixel(double value);
/* A tile's or an object's class, which Tiled has called both "type" and "class"; NULL if none. */
const char *pf__tiled_class(const Element *element);
/* An element's own properties, which lead on to those that it inherits. */
const pf_property *pf__tiled_properties(Tiled *tiled, Map *map, const Element *element,
                                        const pf_property *inherited);
/* What an element of a class inherits: what is set in `inherited`, then the class's defaults, then
 * the defaults in `inherited`. `use` is what the element is, such as "tile". */
const pf_property *pf__tiled_with_class(Tiled *tiled, Map *map, const char *class_name,
                                        const char *use, const pf_property *inherited);
/* The shape that a class or properties name; false if they name none. */
bool pf__tiled_shape(Tiled *tiled, const Map *map, const Element *at, const char *class_name,
                     const pf_property *properties, pf_shape *shape);
/* Refuses a slope that has been given no heights. */
void pf__tiled_check_slope(Tiled *tiled, const Element *at, pf_shape shape);

static inline bool lacks_heights(pf_shape shape) {
    return shape.kind == PF_SHAPE_SLOPE && shape.left == 0 && shape.right == 0;
}

/* ---- project.c ---- */

/* The project's class for a use, with its default values as properties; NULL if it has none. */
const Element *pf__tiled_find_class(Tiled *tiled, const char *name, const char *use);

/* ---- json.c ---- */

/* As pf__xml_decode. The text has a zero after it. Errors name the file, and a lack of memory may
 * show only in the arena. */
Element *pf__tiled_json(Arena *arena, Span text, const Document *document, pf_error *error);
/* A number as JSON would have it, whatever the locale. */
const char *pf__tiled_number_text(Arena *arena, double number);

/* ---- map.c ---- */

/* Builds a map from a file, and returns the handle that it will have. */
pf_map pf__tiled_add_map(Tiled *tiled, const Element *at, const char *file, const char *name);

/* ---- world.c ---- */

/* Adds the maps of a world. The rooms are the caller's to free. */
pf_room *pf__tiled_add_rooms(Tiled *tiled, const char *name, int *count);

/* ---- tilesets.c ---- */

/* Notes the tilesets that a <map> lists. */
void pf__tiled_list_tilesets(Tiled *tiled, Draft *draft, const Element *root);
/* Notes a <tileset> that a template needs. */
void pf__tiled_borrow_tileset(Tiled *tiled, Draft *draft, const Element *element);
/* Adds a whole copy of each that was cut, and returns how many numbers all of them take. */
int pf__tiled_close_tilesets(Tiled *tiled, Draft *draft);
/* Templates and animations name tiles by their place in a tileset, and so need all of it. */
const Tileset *pf__tiled_whole_tileset(const Draft *draft, const Element *contents);
/* The tileset with a global ID; NULL if there is none. */
const Tileset *pf__tiled_tileset_of(const Draft *draft, int number);
/* Fails with the fault that left a tile out, if there was one. */
void pf__tiled_blame_tileset(Tiled *tiled, const Draft *draft, uint32_t gid);
/* Warns of the faults that came to nothing. */
void pf__tiled_warn_of_tilesets(Tiled *tiled, const Draft *draft);
/* What to add to a template's global IDs to make them the map's. */
int pf__tiled_template_shift(Tiled *tiled, const Draft *draft, const Element *tileset);

static inline int tile_id(Tiled *tiled, const Element *tile) {
    return pf__tiled_int(tiled, tile, "id", 0, PF_MAX_MAP_TILES - 1, 0);
}

/* ---- tiles.c ---- */

/* Makes the map's tiles from the tilesets that were noted. */
void pf__tiled_make_tiles(Tiled *tiled, Draft *draft);
/* ---- wang_sets.c ---- */

void pf__tiled_read_wang_sets(Map *map, const Tileset *tileset);

/* On a slanted map a slope becomes solid, and a ladder or one-way floor empty, with a warning. */
void pf__tiled_suit_shape(Tiled *tiled, const Map *map, const Element *at, pf_shape *shape);

/* ---- cells.c ---- */

/* The cells that a <layer> or a <chunk> says it has. */
pf_rect pf__tiled_cell_box(Tiled *tiled, const Element *element, pf_size fallback);
/* Fills a layer's cells from a <layer>. */
void pf__tiled_read_cells(Tiled *tiled, Draft *draft, const Element *element, pf_tile *cells);
/* A global ID with Tiled's flags as a tile; -1 if no tile below `end` has it. */
pf_tile pf__tiled_tile(const Draft *draft, uint32_t gid, int end);
/* Decodes an element's text; no bytes on failure. */
pf_bytes pf__tiled_base64(Tiled *tiled, const Element *element);

/* ---- objects.c ---- */

/* The <template> that an object names, or NULL. */
const Element *pf__tiled_template(Tiled *tiled, const Element *object);
void pf__tiled_add_object(Tiled *tiled, Draft *draft, const Element *element, int layer);

/* An object's element, and its template's if it has one. */
typedef struct ObjectParts {
    Tiled *tiled;
    const Element *own, *base;
} ObjectParts;

/* Tiled turns an object about its (x, y). */
typedef struct Pivot {
    double x, y, sine, cosine;
} Pivot;

typedef struct Vertex {
    double x, y;
} Vertex;

static inline Vertex turned_about(Pivot pivot, double x, double y) {
    return (Vertex){pivot.x + x * pivot.cosine - y * pivot.sine,
                    pivot.y + x * pivot.sine + y * pivot.cosine};
}

ObjectParts pf__object_parts(Tiled *tiled, const Element *object);
Pivot pf__object_pivot(const ObjectParts *parts);
/* Its width and height. */
Vertex pf__object_size(const ObjectParts *parts);
/* The element that makes it other than a box, and that kind; or NULL. */
const Element *pf__object_shape(const ObjectParts *parts, pf_object_kind *kind);
/* Takes the next point off a "points" attribute; false at its end, or at a fault. */
bool pf__tiled_next_point(Tiled *tiled, const Element *at, Span *rest, Vertex *vertex);

/* ---- collision.c ---- */

/* The shape that stands for the objects of a tile's collision editor, from the `first`. They are
 * measured on a picture of size `own`, which is drawn in `box` of a cell. */
pf_shape pf__tiled_drawn_shape(Tiled *tiled, const Element *first, pf_size own, pf_rect box,
                               pf_size cell);

/* ---- blends.c ---- */

/* A layer's blend mode. */
AseBlend pf__tiled_blend_mode(Tiled *tiled, const Element *layer);
pf_color pf__tiled_blend_colors(pf_color under, pf_color over, AseBlend mode, int opacity);
void pf__tiled_build_blend(pf_blend *blend, const pf_palette *palette, AseBlend mode, int opacity);

/* ---- art.c ---- */

/* The sheet of an <image>. A `first` frame with no size reaches to the picture's edges, and without
 * `grid` it is the only one. NULL on failure, or if the element names no picture. */
const Sheet *pf__tiled_sheet(Tiled *tiled, const Element *image, pf_rect first, int spacing,
                             bool grid);
/* The size of an <image>'s picture; zero in the same cases. */
pf_size pf__tiled_picture_size(Tiled *tiled, const Element *image);
/* The sheet of a square of one colour, which is 0xRRGGBB. NULL on failure. */
const Sheet *pf__tiled_swatch(Tiled *tiled, uint32_t color, int side);
/* The handle that a frame will have. */
pf_image pf__sheet_image(const Sheet *sheet, int frame);
pf_rect pf__sheet_frame(const Sheet *sheet, int frame);
void pf__tiled_make_images(Tiled *tiled, const pf_palette *palette);

/* ---- colors.c ---- */

/* Writes colours for all the maps into the options' range, and narrows that to what was used. */
void pf__tiled_adopt_colors(Tiled *tiled, pf_palette *palette);
/* Gives a map's layers their tint and blend tables. */
void pf__tiled_make_tables(Tiled *tiled, Draft *draft, const pf_palette *palette);

/* ---- spares.c. The item for a hash is zeroed if it is new, and NULL if memory ran out. ---- */

typedef struct SpareDocument {
    Arena arena;
    Document document; /* with no root until it has been read */
} SpareDocument;

typedef struct SpareBlend {
    bool is_built;
    pf_blend blend;
} SpareBlend;

SpareDocument *pf__spare_document(Tiled *tiled, uint64_t hash);
SpareBlend *pf__spare_blend(Tiled *tiled, uint64_t hash);
/* These become the art's until it is returned. */
ArtPictures *pf__art_borrow(Tiled *tiled, Art *art, uint64_t hash);
void pf__art_return(void *item);

#endif
