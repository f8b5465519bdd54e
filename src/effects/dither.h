/* Patterns for covering a share of the pixels. Each gives a place a level from 0 to 254, so an
 * amount of 0 is above none of them and 255 above all. */
#ifndef PF_EFFECTS_DITHER_H
#define PF_EFFECTS_DITHER_H

#include "view3d/dither_table.h"

static inline int ordered_level(int64_t x, int64_t y) {
    return dither_level((int)(x & 3), (int)(y & 3)) * 16 + 8;
}

static inline int scattered_level(int x, int y) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    bits = (bits ^ bits >> 13) * 0x9E3779B1U;
    return (int)((bits >> 16) * 255 >> 16);
}

#endif
