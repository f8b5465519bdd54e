/* Mapping true colour to a palette, plainly or by Floyd-Steinberg dithering. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "gfx/reduce.h"

/* Error owed to a pixel, in sixteenths of a level. */
typedef struct Owed {
    int r, g, b;
} Owed;

static void map_plainly(Matcher *matcher, const uint8_t *rgba, size_t pixels, uint8_t clear_index,
                        uint8_t *indices) {
    for (size_t i = 0; i < pixels; i++, rgba += 4) {
        if (i > 0 && memcmp(rgba, rgba - 4, 4) == 0) {
            indices[i] = indices[i - 1];
        } else {
            indices[i] =
                rgba_is_clear(rgba) ? clear_index : matcher_nearest(matcher, rgba_color(rgba));
        }
    }
}

/* A seventeenth of the error is let go. Where the palette has nothing near, it would otherwise pile
 * up and then smear over the neighbours. */
static uint8_t with_owed(int part, int owed) { return clamp_byte((part * 17 + owed + 8) / 17); }

static void pass_on(Owed *to, pf_color wanted, pf_color got, int sixteenths) {
    to->r += (wanted.r - got.r) * sixteenths;
    to->g += (wanted.g - got.g) * sixteenths;
    to->b += (wanted.b - got.b) * sixteenths;
}

/* `ahead` is 1 or -1: the way that the row is being walked. */
static uint8_t dither_pixel(Matcher *matcher, pf_color color, Owed *here, Owed *below, int ahead) {
    /* Outlines and flat areas stay clean, whatever lies beside them. */
    uint8_t index = matcher_nearest(matcher, color);
    if (same_color(matcher->palette.colors[index], color)) {
        return index;
    }
    pf_color wanted = {with_owed(color.r, here->r), with_owed(color.g, here->g),
                       with_owed(color.b, here->b)};
    index = matcher_nearest(matcher, wanted);
    pf_color got = matcher->palette.colors[index];
    pass_on(here + ahead, wanted, got, 7);
    pass_on(below - ahead, wanted, got, 3);
    pass_on(below, wanted, got, 5);
    pass_on(below + ahead, wanted, got, 1);
    return index;
}

bool pf__map_rgba(Matcher *matcher, const uint8_t *rgba, pf_size size, uint8_t clear_index,
                  bool dither, uint8_t *indices, pf_error *error) {
    size_t width = (size_t)size.width;
    if (!dither) {
        map_plainly(matcher, rgba, width * (size_t)size.height, clear_index, indices);
        return true;
    }
    /* Two rows, each with a spare place at either end. */
    size_t pitch = width + 2;
    Owed *rows = calloc(2 * pitch, sizeof *rows);
    if (!rows) {
        return FAIL_MEMORY(error);
    }
    for (int y = 0; y < size.height; y++, rgba += width * 4, indices += width) {
        /* Turning round at each row keeps the pattern from leaning one way. */
        bool backwards = y % 2 != 0;
        Owed *here = rows + (backwards ? pitch : 0);
        Owed *below = rows + (backwards ? 0 : pitch);
        memset(below, 0, pitch * sizeof *below);
        for (size_t step = 0; step < width; step++) {
            size_t x = backwards ? width - 1 - step : step;
            const uint8_t *pixel = rgba + x * 4;
            indices[x] = rgba_is_clear(pixel)
                             ? clear_index
                             : dither_pixel(matcher, rgba_color(pixel), here + 1 + x, below + 1 + x,
                                            backwards ? -1 : 1);
        }
    }
    free(rows);
    return true;
}
