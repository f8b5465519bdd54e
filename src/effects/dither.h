/* Patterns for covering a share of the pixels. Each gives a place a level from 0 to 254, so an
 * amount of 0 is above none of them and 255 above all. */
#ifndef PF_EFFECTS_DITHER_H
#define PF_EFFECTS_DITHER_H

#include "gfx/kernels/masks.h"
#include "view3d/dither_table.h"

static inline int ordered_level(int64_t x, int64_t y) {
    return dither_level((int)(x & 3), (int)(y & 3)) * 16 + 8;
}

/* That of a place is its column's plus its row's. */
static inline uint32_t scatter_seed(int x, int y) {
    return (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x7FEB352DU;
}

static inline int scattered_level(int x, int y) {
    return (int)((scrambled(scatter_seed(x, y)) >> 16) * 255 >> 16);
}

/* The highest scrambled seed whose level is under an amount from 1 to 255. */
static inline uint32_t scatter_limit(int amount) {
    return ((uint32_t)(amount * 65536 + 254) / 255 << 16) - 1;
}

#endif
