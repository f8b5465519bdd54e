/* The map editor: what Tiled, text and raw maps have in common.
 *
 * The engine's own Map shows the level and gives its collision, so both are what a game gets. Its
 * layers borrow their cells from the document's grids, and it is made again when all else changes.
 */
#ifndef PF_TOOLS_EDIT_MAP_LEVEL_H
#define PF_TOOLS_EDIT_MAP_LEVEL_H

#include <pageflip/body.h>

#include "edit/editor.h"
#include "formats/map/map_file.h"
#include "world/joins.h"
#include "world/map.h"

/* The tiles that the picker shows at once. */
typedef struct TileSet {
    char name[64];
    int first, count, columns;
    pf_size cell;
} TileSet;

/* All that is derived from the document. */
typedef struct Stage {
    pf_gfx *gfx;
    Map *map;
    pf_palette palette;
    int backdrop; /* the index for where there is nothing */
    pf_remap dim;
    Buffer sets;    /* of TileSet */
    Buffer sources; /* of SheetSource */
    Arena origins;
    uint32_t *mean_colors; /* each tile's colour in the minimap, plus MEAN_COLOR_SHOWS */
    Grid *grids[PF_MAX_MAP_LAYERS];
    bool locked[PF_MAX_MAP_LAYERS];
} Stage;

enum { MEAN_COLOR_SHOWS = 1 << 24 };

typedef struct Figure {
    bool is_out, from_above;
    pf_body body;
    pf_point start;
    bool held[5]; /* left, right, up, down, jump */
    bool jumps;
    int64_t time;
} Figure;

/* What a click of the object tool puts down. */
typedef enum Placing {
    PLACE_NOTHING,
    PLACE_START,
    PLACE_EXIT,
    PLACE_PERSON,
    PLACE_TRIGGER,
    PLACE_POINT,
    PLACE_TILE
} Placing;

typedef struct ObjectDrag {
    enum { DRAG_NOTHING, DRAG_MOVE, DRAG_SIZE, DRAG_NEW } kind;
    pf_point start;
    pf_rect box; /* where the object would be */
    bool has_moved;
} ObjectDrag;

typedef struct Level Level;

struct Level {
    Document document;
    Grid *extent;      /* holds the map's box, and no cells */
    Path palette_path; /* or "" */
    bool is_infinite, has_flips, has_layers;
    bool (*make_stage)(Level *level, Stage *stage, pf_error *error);
    /* Gives these tiles a shape. */
    bool (*mark)(Level *level, const Clip *tiles, pf_shape shape, pf_error *error);
    void (*move_objects)(Level *level, pf_point pixels); /* optional */

    Stage stage;
    int64_t staged_at; /* the history's count of splices; -1 if the stage is stale */
    int layer, set;
    int object; /* by its position, or -1 */
    Placing placing;
    ObjectDrag drag;
    Camera picker;
    pf_tile revealed; /* the last that the picker has scrolled to */
    List layer_list;
    Figure figure;
    bool shows_shapes, dims_others, snaps;
    Buffer scratch; /* pixels, for drawing */
};

/* The members of a DocumentKind that are the same for every map. */
#define LEVEL_KIND                                                                                 \
    .holds_tiles = true, .refresh = level_refresh, .surface = level_surface, .draw = level_draw,   \
    .describe_cursor = level_describe_cursor, .advance = figure_advance,                           \
    .find_recoveries = level_find_recoveries, .filter_clip = level_filter_clip

#define LEVEL_FLAG(name) offsetof(Level, name)

static inline Level *level_of(Document *document) { return (Level *)document; }
static inline int set_count(const Level *level) {
    return (int)(level->stage.sets.size / sizeof(TileSet));
}
static inline const TileSet *set_at(const Level *level, int index) {
    return (const TileSet *)level->stage.sets.data + index;
}
static inline int source_count(const Stage *stage) {
    return (int)(stage->sources.size / sizeof(SheetSource));
}
static inline const SheetSource *source_at(const Stage *stage, int index) {
    return (const SheetSource *)stage->sources.data + index;
}
static inline pf_size tile_size(const Level *level) { return level->stage.map->info.tile_size; }

static inline bool is_in_terrain(const Level *level, pf_tile tile) {
    return pf__wang_tile(level->stage.map, pf_tile_number(tile))->end != 0;
}

/* ---- level.c ---- */

bool level_start(Level *level, pf_rect cells, pf_error *error);
void free_stage(Stage *stage);
void level_close(Document *document);
bool level_refresh(Document *document, pf_error *error);
void level_activate(Document *document);
void level_find_recoveries(Document *document);
Surface level_surface(Document *document);
void level_reach(Document *document, pf_rect cells);
void level_filter_clip(Document *document, Clip *clip);
/* Whether a map of this box, with that many more layers of tiles, is within the limits. */
bool level_can_hold(const Level *level, pf_rect box, int more_layers, pf_error *error);
bool level_reshape(Level *level, pf_rect box, pf_error *error);
/* NULL if the image is not cut from a file. */
const SheetSource *source_of(const Stage *stage, pf_image image);
/* The set that has a tile, or -1. */
int set_of_tile(const Level *level, pf_tile tile);
/* A picture's bytes as the editor has them, even if they are not saved. */
pf_bytes read_picture_for(const Level *level, const char *path, pf_error *error);

/* ---- level_actions.c ---- */

extern const Action map_tools[], stamp_actions[], tile_actions[], shape_actions[], size_actions[],
    map_view_actions[];
OnAction step_set;
/* Opens the picture of these tiles in the sprite editor, at one of them. */
void open_tiles(Level *level, const SheetSource *source, int frame);
/* Makes the stamp a box of one set's tiles. */
void choose_tiles(Level *level, int set, pf_rect cells);

/* ---- level_view.c, level_panel.c, figure.c ---- */

void level_draw(Document *document, pf_rect area);
void level_describe_cursor(Document *document, pf_rect area);
/* A canvas of the backdrop for these pixels; show it with show_scratch. */
pf_canvas scratch_canvas(Level *level, pf_rect pixels);
void show_scratch(Level *level, const Camera *view, const pf_canvas *canvas);
void draw_shape(Screen *screen, pf_rect box, pf_shape shape, int tile_height);
void draw_level_panel(Level *level, pf_rect panel);

extern const Action figure_actions[];
OnAction toggle_figure;
bool figure_take_key(Document *document, const InputEvent *event);
bool figure_advance(Document *document, int64_t now);
void figure_draw(Level *level);

#endif
