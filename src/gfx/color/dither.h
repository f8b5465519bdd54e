/* Floyd-Steinberg dithering, for pf__map_rgba. */
#ifndef PF_GFX_COLOR_DITHER_H
#define PF_GFX_COLOR_DITHER_H

#include "gfx/color/matcher.h"

/* A picture on its way from RGBA to indices. */
typedef struct RgbaMapping {
    Matcher *matcher;
    const uint8_t *rgba;
    uint8_t *indices;
    pf_size size;
} RgbaMapping;

/* False for lack of memory. */
bool pf__dither(const RgbaMapping *job, bool clear_is_black);

#endif
