/* Arithmetic on single colours, shared by palettes, tables and colour reduction. */
#ifndef PF_GFX_COLOR_COLORS_H
#define PF_GFX_COLOR_COLORS_H

#include <pageflip/numbers.h>
#include <pageflip/palette.h>

/* A macro, so that constant tables can use it. */
#define WIDEN_6BIT(part) ((uint8_t)((part) << 2 | (part) >> 4))

/* How much a difference in each part shows. */
enum { RED_WEIGHT = 3, GREEN_WEIGHT = 4, BLUE_WEIGHT = 2 };

static inline uint8_t clamp_byte(int value) { return (uint8_t)pf_clamp(value, 0, 255); }

static inline bool same_color(pf_color a, pf_color b) {
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

/* The square of how far apart two colours look. */
static inline int color_distance(pf_color a, pf_color b) {
    int red = a.r - b.r;
    int green = a.g - b.g;
    int blue = a.b - b.b;
    return RED_WEIGHT * red * red + GREEN_WEIGHT * green * green + BLUE_WEIGHT * blue * blue;
}

/* Lowest for the entry closest to `wanted`, then for the lowest index, which is its low byte. */
static inline int color_rank(pf_color entry, int index, pf_color wanted) {
    return color_distance(entry, wanted) << 8 | index;
}

/* A palette entry's color_rank for any colour, less a part that is the same for all entries, is
 * `black` plus 16 times each part of the colour times its factor. */
typedef struct Ranking {
    int16_t red, blue, green, unused;
    int32_t black;
} Ranking;

/* Added to ranks, it keeps them in the range that vectors can compare. */
enum { RANK_OFFSET = 1 << 29 };

static inline int rank_by(Ranking entry, pf_color color) {
    return entry.black + 16 * (entry.red * color.r + entry.green * color.g + entry.blue * color.b);
}

enum { BLOCK_RANKINGS = 8 };

/* Rankings part by part, as vectors load them. */
typedef struct RankingBlock {
    int16_t red_blue[BLOCK_RANKINGS][2], green[BLOCK_RANKINGS][2];
    int32_t black[BLOCK_RANKINGS];
} RankingBlock;

static inline Ranking block_ranking(const RankingBlock *blocks, int number) {
    const RankingBlock *block = blocks + number / BLOCK_RANKINGS;
    int at = number % BLOCK_RANKINGS;
    return (Ranking){block->red_blue[at][0], block->red_blue[at][1], block->green[at][0],
                     .black = block->black[at]};
}

/* Red is the low byte. */
static inline uint32_t color_word(pf_color color) {
    return color.r | (uint32_t)color.g << 8 | (uint32_t)color.b << 16;
}

static inline pf_color color_of_word(uint32_t color) {
    return (pf_color){(uint8_t)color, (uint8_t)(color >> 8), (uint8_t)(color >> 16)};
}

enum { COLOR_CELLS = 1 << 12 };

/* Which cube of 16 levels a packed colour is in. A multiplication brings the top bits together. */
static inline uint32_t color_cell(uint32_t color) {
    return (color & 0xF0F0F0) * (1U << 12 | 1U) >> 12 & (COLOR_CELLS - 1);
}

/* part_between for 255 steps, in the 16 bits that suit a compiler's vectors. */
static inline uint8_t mixed_part(uint8_t from, uint8_t to, uint8_t amount) {
    uint16_t sum = (uint16_t)(from * (uint8_t)(255 - amount) + to * amount + 128);
    return (uint8_t)((uint16_t)(sum + (sum >> 8)) >> 8);
}

static inline uint8_t part_between(int from, int to, int step, int steps) {
    return (uint8_t)((unsigned)(from * steps + (to - from) * step + steps / 2) / (unsigned)steps);
}

/* The colour at `step`, from 0 to `steps` (at most 2^23), on the way from one to another. */
static inline pf_color color_between(pf_color from, pf_color to, int step, int steps) {
    return (pf_color){part_between(from.r, to.r, step, steps),
                      part_between(from.g, to.g, step, steps),
                      part_between(from.b, to.b, step, steps)};
}

#endif
