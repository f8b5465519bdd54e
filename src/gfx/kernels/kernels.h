/* The inner loops of drawing, as one table for each instruction set.
 *
 * Every set gives the same pixels. Callers clip first: sizes are at least 1, and a kernel reads and
 * writes no byte outside the boxes that it is given. */
#ifndef PF_GFX_KERNELS_KERNELS_H
#define PF_GFX_KERNELS_KERNELS_H

#include <stdlib.h>

#include <pageflip/draw.h>

#include "gfx/kernels/hints.h"
#include "gfx/kernels/masks.h"
#include "gfx/kernels/raycast.h"
#include "gfx/kernels/scene.h"

enum { NO_KEY = -1 };
enum { LONG_ROW = 256 }; /* from this width on, the C library's loops win */

/* What becomes of a source pixel on its way to the target, in the order of the fields. */
typedef struct Paint {
    int key; /* the index that is not drawn, or NO_KEY */
    const pf_remap *remap;
    const pf_blend *blend;
    pf_operation operation;
} Paint;

/* Two boxes of one size. Either pitch may be negative. */
typedef struct Blit {
    uint8_t *to;
    const uint8_t *from;
    ptrdiff_t to_pitch, from_pitch;
    int width, height;
} Blit;

enum { PATCH_HEIGHT = 16, PATCH_GAP = 32 };

/* Some columns of PATCH_HEIGHT rows. Those from `solid_left` to `solid_right` have no hole. */
typedef struct Patch {
    uint16_t top, left, right, solid_left, solid_right;
} Patch;

/* A keyed box, at least PATCH_GAP wide, and at least one patch. They hold all that it draws. They
 * are measured from a corner that is `skip` before the box's, and may reach out of it. */
typedef struct Patches {
    Blit box;
    pf_point skip;
    const Patch *first, *end;
    int key;
    int area; /* of the patches, within the box */
} Patches;

/* The part of a patch that lies in the box. Its height is at least 1, but its width may not be. */
ALWAYS_INLINE pf_rect patch_within(const Patches *job, const Patch *patch) {
    const int left = pf_max(patch->left - job->skip.x, 0);
    const int top = pf_max(patch->top - job->skip.y, 0);
    return (pf_rect){left, top, pf_min(patch->right - job->skip.x, job->box.width) - left,
                     pf_min(patch->top + PATCH_HEIGHT - job->skip.y, job->box.height) - top};
}

ALWAYS_INLINE Blit blit_within(const Blit *box, pf_rect part) {
    return (Blit){box->to + (part.y * box->to_pitch + part.x),
                  box->from + (part.y * box->from_pitch + part.x),
                  box->to_pitch,
                  box->from_pitch,
                  part.width,
                  part.height};
}

enum { SCRAP = 8 };

/* Where SCRAP pixels of a row start. */
typedef struct Scrap {
    uint16_t x, y;
} Scrap;

/* As Patches, for a blend, which takes a load for each pixel. The scraps do not overlap, and lie in
 * the box's rows. */
typedef struct Scatter {
    Blit box;
    pf_point skip;
    const Scrap *first, *end;
    int key;
    const pf_blend *blend;
} Scatter;

/* One that may be cut by a side of the box. */
static inline void blend_scrap(const Scatter *job, ptrdiff_t left, ptrdiff_t y) {
    uint8_t *to = job->box.to + y * job->box.to_pitch;
    const uint8_t *from = job->box.from + y * job->box.from_pitch;
    for (int x = pf_max((int)left, 0), end = pf_min((int)left + SCRAP, job->box.width); x < end;
         x++) {
        to[x] = from[x] == job->key ? to[x] : job->blend->over[from[x]].to[to[x]];
    }
}

/* A box whose pixel (x, y) is rows[y][columns[x]]. The columns never turn back. */
typedef struct Stretching {
    uint8_t *to;
    ptrdiff_t pitch;
    int width, height;
    const uint8_t *const *rows;
    const ptrdiff_t *columns;
    int key; /* or NO_KEY */
} Stretching;

/* Two boxes of one size, each with its key. */
typedef struct Contact {
    const uint8_t *a, *b;
    ptrdiff_t a_pitch, b_pitch;
    int width, height;
    uint8_t a_key, b_key;
} Contact;

/* A box in which the pixel at (x, y) is drawn if columns[x] and rows[y] share a bit. */
typedef struct Stencil {
    uint8_t *to;
    ptrdiff_t pitch;
    const uint8_t *columns, *rows;
    int width, height;
    uint8_t color;
} Stencil;

/* Rows between two straight edges, inside a box. Edges are in 32.32 fixed point from the box's left
 * side and may lie beyond it. A row runs from floor(left) up to, but not including, floor(right).
 */
typedef struct Trapezoid {
    uint8_t *to;
    ptrdiff_t pitch;
    int width, height;
    int64_t left, right;
    int64_t left_step, right_step; /* for each row */
    uint8_t color;
} Trapezoid;

/* Part of a row of a box. It may be empty. */
typedef struct RowSpan {
    uint16_t left, length;
    int32_t y;
} RowSpan;

/* A straight walk over a texture, in 16.16 fixed point. Texel (u, v) is at
 * texels[u * u_bytes + v * v_bytes]. All four numbers fit 16 bits with their sign. */
typedef struct Walk {
    const uint8_t *texels;
    int u_bytes, v_bytes;
    uint32_t u, v;
    uint32_t u_step, v_step; /* for each pixel; they wrap, so may stand for negative steps */
} Walk;

/* The place in a texture for each pixel of a trapezoid's box. Places have a sign, and are kept from
 * `low` to `high`, both included. */
typedef struct Mapping {
    Walk walk; /* along the box's first row, from its left side */
    uint32_t u_down, v_down;
    pf_point low, high;
    Paint paint;
    void (*painted)(const Blit *blit, const Paint *paint); /* NULL if the paint is only a key */
} Mapping;

/* A box over a source that is turned and zoomed. Places are in 16.16 fixed point, with a sign, and
 * below 2^30 all over the box. Pixels whose places lie outside the source are not drawn. */
typedef struct Turning {
    uint8_t *to;
    const uint8_t *from;
    ptrdiff_t to_pitch, from_pitch;
    pf_size box, source;
    pf_point start, across, down; /* the corner's place, and the steps for each pixel */
    int key;                      /* or NO_KEY */
} Turning;

enum { TURNING_WINDOW = 16, LONGEST_THIN_SIDE = 256, LONGEST_TURNING_STEPS = 15 * PF_ONE / 7 };
/* A wider box is drawn quicker by `sampled`, unless the set can turn it by windows. */
enum { SMALL_TURNING = 48 };

/* Whether the texels of 8x8 pixels fit a window, and the source fills one or can be padded to. */
static inline bool suits_windows(const Turning *job) {
    return abs(job->across.x) + abs(job->down.x) <= LONGEST_TURNING_STEPS &&
           abs(job->across.y) + abs(job->down.y) <= LONGEST_TURNING_STEPS &&
           (pf_min(job->source.width, job->source.height) >= TURNING_WINDOW ||
            (job->key != NO_KEY &&
             pf_max(job->source.width, job->source.height) <= LONGEST_THIN_SIDE));
}

enum { MAX_RUN_TILES = 64 };

/* Boxes of one size and key, side by side. `length` columns of them are drawn, from column `skip`
 * of the first into the last. */
typedef struct TileRun {
    uint8_t *to;
    const uint8_t *const *tiles; /* NULL for a gap */
    int count;
    ptrdiff_t to_pitch, from_pitch;
    int width, height;
    int skip, length;
    int key; /* or NO_KEY */
} TileRun;

/* The drawn part of a tile that is no gap. */
static inline Blit tile_blit(const TileRun *run, int index) {
    int edge = index * run->width - run->skip;
    int left = pf_max(edge, 0);
    return (Blit){run->to + left,
                  run->tiles[index] + (left - edge),
                  run->to_pitch,
                  run->from_pitch,
                  pf_min(edge + run->width, run->length) - left,
                  run->height};
}

/* A row of fire: each byte becomes the mean of its neighbours, less the decay. `below` are the
 * three rows under `to`, which is none of them. With 4 or 8 neighbours, they reach a byte further
 * at each end. */
typedef struct FireRow {
    uint8_t *to;
    const uint8_t *below[3];
    int count;
    int neighbors; /* 2, 4 or 8 */
    uint8_t decay;
} FireRow;

enum { COMPARED_BYTES = 4096 };

enum { RANK_SLACK = 8 };

/* A search for the least rank of each of some colours, among some entries. Colours have red in the
 * low byte. Up to RANK_SLACK - 1 more are read and written, and `ranks` may lie RANK_SLACK
 * before `colors` in one array. */
typedef struct ColorSearch {
    uint32_t *ranks;
    const uint32_t *colors;
    int count;
    const struct Ranking *rankings;
    const uint8_t *entries;
    int entry_count;
} ColorSearch;

/* The rankings of some entries, laid out so that one colour can be tried on many at once. */
typedef struct RankingList {
    const struct RankingBlock *blocks, *end;
} RankingList;

typedef struct Kernels {
    void (*fill)(uint8_t *to, ptrdiff_t pitch, int width, int height, uint8_t color);
    void (*copy)(const Blit *blit); /* row after row */
    void (*keyed)(const Blit *blit, int key);
    /* Each row from right to left; `from` is still its left end. */
    void (*mirrored)(const Blit *blit, int key);
    /* The target's rows are the source's columns. The size is the target's. */
    void (*transposed)(const Blit *blit, int key);
    void (*stretched)(const Stretching *stretch);
    /* Whether some pixel is in neither box its key. */
    bool (*touching)(const Contact *contact);
    /* Any paint. With no key, the two boxes may be the same one. */
    void (*painted)(const Blit *blit, const Paint *paint);
    bool remaps_freely; /* a remap costs less than seeing whether it has changed */
    void (*patches)(const Patches *job);
    void (*scraps)(const Scatter *job);
    /* One row of `count` pixels. */
    void (*sampled)(uint8_t *to, int count, const Walk *walk, int key);
    void (*turned)(const Turning *turning);
    bool turns_by_windows;
    void (*trapezoid)(const Trapezoid *shape);
    /* `to` is the corner of a box of that width, which holds all the spans. */
    void (*spans)(uint8_t *to, ptrdiff_t pitch, int width, const RowSpan *list, int count,
                  uint8_t color);
    /* Each shape lies right under the one before, and the mapping runs on through them. */
    void (*textured)(const Trapezoid *shapes, int count, const Mapping *mapping);
    void (*stencil)(const Stencil *box);
    void (*tiles)(const TileRun *run);
    void (*floor_row)(uint8_t *to, int count, const FloorWalk *walk);
    /* Columns side by side; `to` is row 0 of the first. Its box is as high as all of them. */
    void (*walls)(uint8_t *to, ptrdiff_t pitch, const WallColumn *columns, int count);
    /* Looks each index up in 256 colours, whose top bytes are all 255. */
    void (*expand)(uint32_t *to, const uint8_t *from, int count, const uint32_t *colors);
    int (*nearest)(const pf_palette *palette, pf_color color);
    void (*least_ranks)(const ColorSearch *search);
    /* In these two, the count of colours is a multiple of RANK_SLACK. The first searches a list of
     * its own for each. The second lists, in order, all entries that are nearest to any point in
     * the box round the colours, with a few that are not, and returns how many. */
    void (*listed_ranks)(uint32_t *ranks, const uint32_t *colors, int count,
                         const RankingList *const *lists);
    int (*shortlist)(uint8_t *entries, const uint32_t *colors, int count, RankingList list,
                     const struct Ranking *rankings);
    void (*fire)(const FireRow *row);
    /* Copies the columns whose levels are under the threshold, a row at a time from the first. */
    void (*masked)(const Blit *blit, const uint8_t *levels, uint8_t threshold);
    void (*mask_row)(const MaskRow *row);
    /* Whether any of COMPARED_BYTES differ from `others`, or if that is NULL, from `value`. */
    bool (*differs)(const uint8_t *bytes, const uint8_t *others, uint8_t value);
} Kernels;

/* For a set's table: the kernels that each set has of its own, as functions of the same names. */
#define OWN_KERNELS                                                                                \
    .patches = patches, .scraps = scraps, .fill = fill, .keyed = keyed, .mirrored = mirrored,      \
    .painted = painted, .transposed = transposed, .stretched = stretched, .touching = touching,    \
    .turned = turned, .listed_ranks = listed_ranks, .shortlist = shortlist, .nearest = nearest,    \
    .least_ranks = least_ranks, .sampled = sampled, .trapezoid = trapezoid, .spans = spans,        \
    .textured = textured, .stencil = stencil, .tiles = tiles, .floor_row = floor_row,              \
    .expand = expand, .fire = fire, .masked = masked, .mask_row = mask_row, .differs = differs

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HAVE_X86_KERNELS 1
#else
#define HAVE_X86_KERNELS 0
#endif
#if defined(__aarch64__) && defined(__AARCH64EL__) /* in GCC or Clang */
#define HAVE_NEON_KERNELS 1
#else
#define HAVE_NEON_KERNELS 0
#endif
#if defined(__wasm_simd128__)
#define HAVE_WASM_KERNELS 1
#else
#define HAVE_WASM_KERNELS 0
#endif
#define HAVE_WORD_KERNELS (!HAVE_WASM_KERNELS) /* a page has no room to spare */

/* Those for 3D have tables of their own, so that a game with none can drop them. */
extern const SceneKernels pf__sse2_scene_kernels, pf__avx2_scene_kernels, pf__avx512_scene_kernels,
    pf__neon_scene_kernels, pf__wasm_scene_kernels;
/* NULL for a set that leaves 3D to the plain loops. */
const SceneKernels *pf__scene_kernels(const Kernels *set);

extern const Kernels pf__scalar_kernels;
extern const Kernels pf__word_kernels;
extern const Kernels pf__sse2_kernels;
extern const Kernels pf__avx2_kernels;
extern const Kernels pf__avx512_kernels;
extern const Kernels pf__neon_kernels;
extern const Kernels pf__wasm_kernels;

typedef struct KernelSet {
    const char *name;
    const Kernels *kernels;  /* NULL if this build lacks it */
    bool (*runs_here)(void); /* NULL if it always does */
} KernelSet;

/* The set of that name; for NULL or "", the one that PAGEFLIP_KERNELS names, else the fastest. */
const KernelSet *pf__choose_kernels(const char *name, pf_error *error);
/* For work on colours, which has no pf_gfx: a good set that takes no time to choose. */
const Kernels *pf__color_kernels(void);

#endif
