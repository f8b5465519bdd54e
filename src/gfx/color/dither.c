/* Mapping true colour to a palette, plainly or by Floyd-Steinberg dithering. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "gfx/reduce.h"

/* A pixel's error in levels, or what it is owed in sixteenths of one. */
typedef struct Owed {
    int16_t r, g, b, unused;
} Owed;

enum { STRIDE = 4 }; /* pixels, which a compiler can vectorise */

static inline uint32_t packed_pixel(const uint8_t *rgba) {
    return color_word(rgba_color(rgba)) | (uint32_t)rgba[3] << 24;
}

/* A run of equal pixels is matched once. */
static void map_plainly(Matcher *matcher, const uint8_t *rgba, size_t pixels, uint8_t clear_index,
                        uint8_t *indices) {
    uint32_t colors[MATCHER_BATCH + 1];
    uint16_t runs[MATCHER_BATCH];
    uint8_t found[MATCHER_BATCH];
    for (size_t done = 0; done < pixels; done += MATCHER_BATCH) {
        const uint8_t *batch = rgba + done * 4;
        const size_t count = pixels - done < MATCHER_BATCH ? pixels - done : MATCHER_BATCH;
        size_t last = 0;
        uint32_t before = packed_pixel(batch);
        uint32_t all = before;
        UNROLL_4
        for (size_t i = 0; i < count; i++) {
            uint32_t pixel = packed_pixel(batch + i * 4);
            last += pixel != before;
            colors[last] = before = pixel;
            runs[i] = (uint16_t)last;
            all &= pixel;
        }
        pf__match_colors(matcher, colors, (int)last + 1, found);
        for (size_t i = 0; !(all >> 31) && i <= last; i++) {
            found[i] = colors[i] >> 31 ? found[i] : clear_index;
        }
        UNROLL_4
        for (size_t i = 0; i < count; i++) {
            indices[done + i] = found[runs[i]];
        }
    }
}

/* A seventeenth of the error is let go. Where the palette has nothing near, it would otherwise pile
 * up and then smear over the neighbours. The multiplication divides by 17. */
static inline uint8_t with_owed(int part, int owed, int error_before) {
    return clamp_byte(((part * 17 + owed + 8) * 61681 + error_before * (7 * 61681)) >> 20);
}

/* `before` is the error of the pixel before, and becomes this one's. */
ALWAYS_INLINE uint8_t dither_pixel(Matcher *matcher, pf_color color, const Owed *above,
                                   Owed *before) {
    /* Outlines and flat areas stay clean, whatever lies beside them. */
    if (matcher_may_have(matcher, color)) {
        uint8_t index = matcher_nearest(matcher, color);
        if (same_color(matcher->palette.colors[index], color)) {
            *before = (Owed){0};
            return index;
        }
    }
    pf_color wanted = {with_owed(color.r, above->r, before->r),
                       with_owed(color.g, above->g, before->g),
                       with_owed(color.b, above->b, before->b)};
    uint8_t index = matcher_nearest(matcher, wanted);
    const pf_color *got = &matcher->palette.colors[index];
    *before = (Owed){(int16_t)(wanted.r - got->r), (int16_t)(wanted.g - got->g),
                     (int16_t)(wanted.b - got->b)};
    return index;
}

/* A row's errors go below it: 3 sixteenths behind, 5 straight down and 1 ahead. */
static void pass_down(int16_t *restrict below, const int16_t *restrict errors, size_t width,
                      ptrdiff_t ahead) {
    for (size_t x = 0; x < width; x += STRIDE, below += 4 * STRIDE, errors += 4 * STRIDE) {
        for (int i = 0; i < 4 * STRIDE; i++) {
            below[i] = (int16_t)(3 * errors[i + 4 * ahead] + 5 * errors[i] + errors[i - 4 * ahead]);
        }
    }
}

bool pf__map_rgba(Matcher *matcher, const uint8_t *rgba, pf_size size, uint8_t clear_index,
                  bool dither, uint8_t *indices, pf_error *error) {
    size_t width = (size_t)size.width;
    if (!dither) {
        map_plainly(matcher, rgba, width * (size_t)size.height, clear_index, indices);
        return true;
    }
    /* Two rows, with spare places round the second. */
    size_t pitch = width + 1 + STRIDE;
    Owed *rows = calloc(2 * pitch, sizeof *rows);
    if (!rows) {
        return FAIL_MEMORY(error);
    }
    Owed *errors = rows + pitch;
    for (int y = 0; y < size.height; y++, rgba += width * 4, indices += width) {
        /* Turning round at each row keeps the pattern from leaning one way. */
        ptrdiff_t ahead = y % 2 ? -1 : 1;
        Owed before = {0};
        for (size_t x = y % 2 ? width - 1 : 0; x < width; x += (size_t)ahead) {
            const uint8_t *pixel = rgba + x * 4;
            if (rgba_is_clear(pixel)) {
                indices[x] = clear_index;
                before = (Owed){0};
            } else {
                indices[x] = dither_pixel(matcher, rgba_color(pixel), &rows[x], &before);
            }
            errors[x] = before;
        }
        pass_down((int16_t *)rows, (const int16_t *)errors, width, ahead);
    }
    free(rows);
    return true;
}
