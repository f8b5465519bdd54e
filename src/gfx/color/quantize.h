/* Choosing a few colours to stand for many. */
#ifndef PF_GFX_COLOR_QUANTIZE_H
#define PF_GFX_COLOR_QUANTIZE_H

#include <pageflip/palette.h>

/* Weights add up to about this, so that the arithmetic neither overflows nor rounds to nothing. */
enum { SWATCH_TOTAL_WEIGHT = 1 << 24 };

typedef struct Swatch {
    pf_color color;
    int32_t weight; /* at least 2 */
} Swatch;

/* Writes at most `limit` colours, from dark to light, and returns how many. The swatches must all
 * differ, and are reordered. */
int pf__quantize(Swatch *swatches, int count, int limit, pf_color *colors);

/* A weighted sum of colours. */
typedef struct ColorSum {
    int64_t weight, r, g, b;
} ColorSum;

static inline void sum_add(ColorSum *sum, pf_color color, int64_t weight) {
    sum->weight += weight;
    sum->r += color.r * weight;
    sum->g += color.g * weight;
    sum->b += color.b * weight;
}

static inline void sum_merge(ColorSum *sum, const ColorSum *other) {
    sum->weight += other->weight;
    sum->r += other->r;
    sum->g += other->g;
    sum->b += other->b;
}

/* Black for an empty sum. */
static inline pf_color sum_mean(const ColorSum *sum) {
    int64_t weight = sum->weight > 0 ? sum->weight : 1;
    return (pf_color){(uint8_t)((sum->r + weight / 2) / weight),
                      (uint8_t)((sum->g + weight / 2) / weight),
                      (uint8_t)((sum->b + weight / 2) / weight)};
}

#endif
