#include <pageflip/palette.h>

#include "gfx/view.h"

static int length_within_palette(int first, int count) {
    return (int)clamp64(min64((int64_t)first + count, 256) - pf_max(first, 0), 0, 256);
}

void pf_palette_gradient(pf_palette *palette, int first, int count, const pf_color *colors,
                         int color_count) {
    int length = length_within_palette(first, count);
    for (int i = 0; color_count > 0 && i < length; i++) {
        int64_t place = (int64_t)i * (color_count - 1) * 255 / pf_max(length - 1, 1);
        int stop = (int)(place / 255);
        palette->colors[pf_max(first, 0) + i] = pf_color_mix(
            colors[stop], colors[pf_min(stop + 1, color_count - 1)], (int)(place % 255));
    }
}

void pf_remap_range(pf_remap *remap, int first, int count) {
    int length = length_within_palette(first, count);
    for (int value = 0; value < 256; value++) {
        remap->to[value] = (uint8_t)(length > 0 ? pf_max(first, 0) + value * length / 256 : value);
    }
}
