/* Choosing a few colours to stand for many. */
#ifndef PF_GFX_COLOR_QUANTIZE_H
#define PF_GFX_COLOR_QUANTIZE_H

#include "gfx/color/colors.h"

/* Weights add up to about this, so that the arithmetic neither overflows nor rounds to nothing. */
enum { SWATCH_TOTAL_WEIGHT = 1 << 24 };

typedef struct Swatch {
    uint32_t color; /* packed */
    int32_t weight; /* at least 2 */
} Swatch;

enum { MAX_SWATCHES = 1 << 17, RUN_ALIGNMENT = 16, THINNING = 8 };
enum { MAX_PLACES = MAX_SWATCHES + 257 * RUN_ALIGNMENT };

/* What is to be quantised, with all the scratch that it takes. */
typedef struct Quantizer {
    int count;
    bool is_sample; /* of a picture with many colours; if not, the swatches all differ */
    Swatch swatches[MAX_SWATCHES];

    Swatch few[MAX_SWATCHES / THINNING + COLOR_CELLS + 1];
    /* The swatches again, in runs of like colours. */
    uint32_t colors[MAX_PLACES];
    int32_t weights[MAX_PLACES];
    uint8_t nearest[MAX_PLACES], first_nearest[MAX_SWATCHES];
} Quantizer;

/* Writes at most `limit` colours, from dark to light, and returns how many. */
int pf__quantize(Quantizer *quantizer, int limit, pf_color *colors);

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
