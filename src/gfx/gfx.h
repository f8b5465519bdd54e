/* The inside of a pf_gfx, and what higher modules need of canvases and images. */
#ifndef PF_GFX_GFX_H
#define PF_GFX_GFX_H

#include <pageflip/canvas.h>
#include <pageflip/image.h>

#include "base/attachments.h"
#include "base/buffer.h"
#include "base/handles.h"
#include "base/mistakes.h"
#include "gfx/watch.h"

typedef struct Frame {
    uint8_t *pixels;
    int width, height, pitch;
    int16_t key;    /* or NO_KEY */
    uint8_t margin; /* see-through pixels after each row, up to a vector's boundary */
    bool has_cover : 1;
    bool is_lent : 1;    /* as a canvas, so that its pixels can change at any time */
    struct Forms *forms; /* or NULL */
} Frame;

/* A copy of an image's only frame. Drawing pushes everything else out of the CPU's nearest cache,
 * so finding a frame in one step, not two, saves a tenth of a small sprite's time. */
typedef struct Shortcut {
    uint32_t id; /* 0 if unused */
    Frame frame;
} Shortcut;

enum { SHORTCUTS = 256 };

enum { MAX_LOGGED_BOXES = 1024 };

/* What the latest tick tested for collisions, and how the latest frame showed its map. */
typedef struct BoxLog {
    pf_rect boxes[MAX_LOGGED_BOXES];
    int count;
    uint32_t map;
    const void *changes;
    pf_point origin;
    pf_rect viewport;
} BoxLog;

typedef struct AssetTable {
    const AssetKind *kind;
    HandleTable handles;
} AssetTable;

enum { MAX_ASSET_TABLES = 8 };

struct pf_gfx {
    Shortcut shortcuts[SHORTCUTS]; /* by id; of two that share a place, the newer has it */
    const struct Kernels *kernels;
    const char *kernels_name;
    HandleTable images, fonts;
    AssetTable tables[MAX_ASSET_TABLES + 1]; /* of higher modules' kinds; the last stays unused */
    Attachment *attachments;
    int tick_rate;
    struct FloodRun *flood_runs; /* pf_flood_fill's scratch */
    size_t flood_capacity;
    BoxLog *box_log;    /* NULL unless a tool shows it */
    Mistakes *mistakes; /* its app's; or NULL */
    GamePhase phase;
    Watches watches;
};

/* An empty one if there is no asset of that kind yet. */
static inline const HandleTable *assets_of(const pf_gfx *gfx, const AssetKind *kind) {
    const AssetTable *table = gfx->tables;
    while (table->kind != kind && table->kind) {
        table++;
    }
    return &table->handles;
}

/* The same, to change; and it serves for images and fonts too. */
HandleTable *pf__asset_table(pf_gfx *gfx, const AssetKind *kind);
extern const AssetKind pf__image_kind, pf__font_kind;
/* Changes when an asset of any kind is made or freed. */
uint64_t pf__asset_counts_hash(const pf_gfx *gfx);
/* Moves over each asset whose handle `to` lacks. `from` is then fit only to be destroyed. */
void pf__adopt_assets(pf_gfx *to, pf_gfx *from);

static inline Mistakes *mistakes_of(const pf_gfx *gfx) { return gfx ? gfx->mistakes : NULL; }

/* Says that `call` is about to copy from these pixels, which update may have used as scratch. */
static inline void note_source(pf_gfx *gfx, const char *call, const uint8_t *pixels) {
    if (gfx && gfx->watches.has_painted) {
        pf__check_source(gfx, call, pixels);
    }
}

/* For one of a game's pages that `call` is giving it. */
static inline pf_canvas *lend_canvas(pf_canvas *page, const char *call) {
    if (page->gfx->phase != PHASE_NONE) {
        pf__watch(page->gfx, pf__canvas_watch(page), call);
    }
    return page;
}

/* Reports an image that `call` needs and did not find. */
COLD void pf__no_image(const pf_gfx *gfx, const char *call, pf_image image);
Making pf__begin_image(pf_gfx *gfx, const char *name);

static inline void log_box(const pf_gfx *gfx, pf_rect box) {
    BoxLog *log = gfx ? gfx->box_log : NULL;
    if (log && log->count < MAX_LOGGED_BOXES) {
        log->boxes[log->count++] = box;
    }
}

/* A table to free, with capacity for every effect on every row; NULL if memory ran out. */
struct pf_scanlines *pf__scanlines_create(int height);
/* Gives `to` the palette, viewport, origin and scanline table of `from`. Both come from
 * pf_canvas_create and have one size. Two such canvases may also swap their `pixels`. */
void pf__canvas_copy_look(pf_canvas *to, const pf_canvas *from);
/* Whether a scanline effect changes any colour. */
bool pf__canvas_has_scanline_colors(const pf_canvas *canvas);
/* Turns the palette of the row above y into that of row y. Returns how many colours change, and
 * lists their indices. */
int pf__canvas_row_colors(const pf_canvas *canvas, int y, uint8_t indices[256],
                          pf_palette *palette);
/* The indices that a row shows. They are put in `spare` only if the row is moved sideways. */
const uint8_t *pf__canvas_shown_row(const pf_canvas *canvas, int y, uint8_t *spare);
/* Writes width x height indices, with scanline offsets applied. */
void pf__canvas_shown_indices(const pf_canvas *canvas, uint8_t *out);

/* An image in full, as a picture file gives it. All of it is copied. */
typedef struct ImageParts {
    const char *name;
    const pf_pixels *frames; /* of any sizes */
    const int *milliseconds; /* for each frame, 0 where unknown; or NULL */
    int frame_count;
    const pf_animation *animations;
    int animation_count;
    const pf_slice *slices;
    int slice_count;
    const pf_color_cycle *cycles;
    int cycle_count;
} ImageParts;

pf_image pf__image_from_parts(pf_gfx *gfx, const ImageParts *parts, pf_error *error);

#endif
