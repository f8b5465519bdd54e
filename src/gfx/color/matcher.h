/* pf_nearest_color's answer for very many colours, over any part of a palette.
 *
 * The colour cube is cut into cells. The first search in a cell lists the few entries that can be
 * nearest somewhere inside it, and later searches there try only those. */
#ifndef PF_GFX_COLOR_MATCHER_H
#define PF_GFX_COLOR_MATCHER_H

#include <pageflip/palette.h>

#include "gfx/color/colors.h"
#include "gfx/kernels/hints.h"

enum { MATCHER_COARSE_BITS = 3, MATCHER_FINE_BITS = 4 };
enum { MATCHER_LIST_BYTES = 40000, MATCHER_HASH_BITS = 16 };
enum { MATCHER_STRIDE = 4 }; /* entries that a single search tries with no branch */
enum { MATCHER_BATCH = 8192, MATCHER_RUN = 1024 };

/* The indices that a picture may use. At least one must be left. */
typedef struct ColorRange {
    int first, count;
    bool skips; /* whether index `skipped` is left out, as a sprite's key is */
    uint8_t skipped;
} ColorRange;

#define WHOLE_PALETTE ((ColorRange){.count = 256})

/* Small enough for the stack, and owns nothing. */
typedef struct Matcher {
    pf_palette palette;
    const struct Kernels *kernels;
    Ranking rankings[256];
    RankingBlock blocks[256 / BLOCK_RANKINGS]; /* those that can win */
    int block_count;
    uint64_t packed[256]; /* each entry's parts, as matcher_nearest multiplies them */
    uint8_t hashes[1 << MATCHER_HASH_BITS >> 3]; /* a bit is set for each entry's colour */
    /* Where each cell's list is in `lists`; 0 until it is made. */
    uint16_t coarse[1 << 3 * MATCHER_COARSE_BITS];
    uint16_t fine[1 << 3 * MATCHER_FINE_BITS];
    /* A list is its length less one, then its indices, with copies of one up to a whole stride.
     * The first is for the whole cube. */
    uint8_t lists[MATCHER_LIST_BYTES];
    int used;
} Matcher;

void pf__matcher_init(Matcher *matcher, const pf_palette *palette, ColorRange range);
/* Makes the list for a colour's fine cell, and returns where it is. */
int pf__matcher_add_cell(Matcher *matcher, pf_color color);
/* Lays out the rankings of some entries, and returns how many blocks they take. */
int pf__matcher_lay_out(const Matcher *matcher, const uint8_t *entries, int count,
                        RankingBlock *blocks);

/* matcher_nearest for each of up to MATCHER_BATCH packed colours, and several times as fast. */
void pf__match_colors(Matcher *matcher, const uint32_t *colors, int count, uint8_t *indices);
/* The same for up to MATCHER_RUN, and faster still if they lie close together. Returns how many
 * entries could be nearest, and matches nothing if those are over `limit`. It pads `colors` to a
 * multiple of RANK_SLACK, and writes indices up to a multiple of 16. */
int pf__match_like_colors(const Matcher *matcher, uint32_t *colors, int count, int limit,
                          uint8_t *indices);

static inline uint32_t matcher_hash(uint32_t color) {
    return color * 0x9E3779B1U >> (32 - MATCHER_HASH_BITS);
}

/* False only if no entry has that very colour, which is packed. */
static inline bool matcher_may_have(const Matcher *matcher, uint32_t color) {
    return matcher->hashes[matcher_hash(color) / 8] >> matcher_hash(color) % 8 & 1;
}

static inline int matcher_cell(pf_color color, int bits) {
    int shift = 8 - bits;
    return (color.r >> shift << bits | color.g >> shift) << bits | color.b >> shift;
}

/* The list for a colour's fine cell, good until the next search. */
ALWAYS_INLINE const uint8_t *matcher_list(Matcher *matcher, pf_color color) {
    int list_at = matcher->fine[matcher_cell(color, MATCHER_FINE_BITS)];
    return matcher->lists + (list_at ? list_at : pf__matcher_add_cell(matcher, color));
}

/* Three numbers, far enough apart that their products with three more do not overlap. */
static inline uint64_t matcher_pack(int low, int middle, int high) {
    return (uint64_t)low | (uint64_t)middle << 21 | (uint64_t)high << 42;
}

/* The distance from entry e to colour c is e.e - 2 e.c + c.c, of which the first term is known and
 * the last is the same for every entry. With c packed in reverse, one multiplication gives e.c. */
ALWAYS_INLINE uint8_t matcher_nearest(Matcher *matcher, pf_color color) {
    const uint8_t *list = matcher_list(matcher, color);
    uint64_t reversed =
        matcher_pack(BLUE_WEIGHT * color.b, GREEN_WEIGHT * color.g, RED_WEIGHT * color.r);
    int best = INT32_MAX;
    for (const uint8_t *at = list + 1; at <= list + 1 + list[0]; at += MATCHER_STRIDE) {
        int ranks[MATCHER_STRIDE];
        UNROLL_4
        for (int i = 0; i < MATCHER_STRIDE; i++) {
            int dot = (int)(matcher->packed[at[i]] * reversed << 1 >> 43);
            ranks[i] = matcher->rankings[at[i]].black - 2 * 256 * dot;
        }
        best = pf_min(best, pf_min(pf_min(ranks[0], ranks[1]), pf_min(ranks[2], ranks[3])));
    }
    return (uint8_t)best;
}

#endif
