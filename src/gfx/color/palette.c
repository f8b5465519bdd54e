/* Colours, and changes to ranges of a palette. */
#include <string.h>

#include <pageflip/numbers.h>
#include <pageflip/palette.h>

#include "gfx/color/colors.h"
#include "gfx/kernels/kernels.h"

pf_color pf_rgb(int r, int g, int b) {
    return (pf_color){clamp_byte(r), clamp_byte(g), clamp_byte(b)};
}

pf_color pf_rgb6(int r, int g, int b) {
    r = pf_clamp(r, 0, 63);
    g = pf_clamp(g, 0, 63);
    b = pf_clamp(b, 0, 63);
    return (pf_color){WIDEN_6BIT(r), WIDEN_6BIT(g), WIDEN_6BIT(b)};
}

pf_color pf_color_to_6bit(pf_color color) {
    return (pf_color){color.r >> 2, color.g >> 2, color.b >> 2};
}

pf_color pf_color_mix(pf_color from, pf_color to, int amount) {
    return color_between(from, to, clamp_byte(amount), 255);
}

/* The indices from `start` up to but not including `end`. */
typedef struct Range {
    int start, end;
} Range;

static int clamp_index(int64_t index) { return index > 256 ? 256 : (int)(index < 0 ? 0 : index); }

static Range clip_range(int64_t first, int count) {
    return (Range){clamp_index(first), clamp_index(first + pf_max(count, 0))};
}

void pf_palette_copy(pf_palette *palette, int first, int count, const pf_palette *source,
                     int source_first) {
    const pf_palette before = *source;
    Range range = clip_range(first, count);
    for (int i = range.start; i < range.end; i++) {
        int64_t from = (int64_t)source_first + i - first;
        if (from >= 0 && from < 256) {
            palette->colors[i] = before.colors[from];
        }
    }
}

void pf_palette_ramp(pf_palette *palette, int first, int count, pf_color from, pf_color to) {
    Range range = clip_range(first, count);
    /* A ramp far longer than the palette is scaled down, so that the arithmetic fits. */
    int scale = count / (1 << 22) + 1;
    for (int i = range.start; i < range.end; i++) {
        palette->colors[i] =
            color_between(from, to, (i - first) / scale, pf_max(count - 1, 1) / scale);
    }
}

void pf_palette_gradient(pf_palette *palette, int first, int count, const pf_color *colors,
                         int color_count) {
    Range range = clip_range(first, count);
    int length = range.end - range.start;
    for (int i = 0; color_count > 0 && i < length; i++) {
        int64_t place = (int64_t)i * (color_count - 1) * 255 / pf_max(length - 1, 1);
        int stop = (int)(place / 255);
        palette->colors[range.start + i] = pf_color_mix(
            colors[stop], colors[pf_min(stop + 1, color_count - 1)], (int)(place % 255));
    }
}

void pf_remap_range(pf_remap *remap, int first, int count) {
    Range range = clip_range(first, count);
    int length = range.end - range.start;
    for (int value = 0; value < 256; value++) {
        remap->to[value] = (uint8_t)(length > 0 ? range.start + value * length / 256 : value);
    }
}

enum { RUN = 16 };

/* In whole runs, which a compiler can vectorise. With a `stride` of 0, `to` is a single run. */
static void mix_range(pf_palette *palette, Range range, const pf_color *to, int stride,
                      int amount) {
    const uint8_t share = clamp_byte(amount);
    pf_palette mixed;
    for (int at = range.start / RUN * RUN; at < range.end; at += RUN) {
        const uint8_t *from = (const uint8_t *)palette + 3 * at;
        const uint8_t *parts = (const uint8_t *)(to + at * stride);
        for (int i = 0; i < 3 * RUN; i++) {
            ((uint8_t *)&mixed)[3 * at + i] = mixed_part(from[i], parts[i], share);
        }
    }
    memcpy(palette->colors + range.start, mixed.colors + range.start,
           (size_t)(range.end - range.start) * sizeof *to);
}

void pf_palette_fade(pf_palette *palette, int first, int count, pf_color to, int amount) {
    pf_color run[RUN];
    for (int i = 0; i < RUN; i++) {
        run[i] = to;
    }
    mix_range(palette, clip_range(first, count), run, 0, amount);
}

void pf_palette_mix(pf_palette *palette, int first, int count, const pf_palette *to, int amount) {
    mix_range(palette, clip_range(first, count), to->colors, 1, amount);
}

void pf_palette_cycle(pf_palette *palette, int first, int count, int steps) {
    Range range = clip_range(first, count);
    size_t length = (size_t)(range.end - range.start);
    size_t shift = (size_t)pf_wrap(steps, (int)length);
    pf_color *colors = palette->colors + range.start;
    pf_color wrapped[256];
    memcpy(wrapped, colors + length - shift, shift * sizeof *colors);
    memmove(colors + shift, colors, (length - shift) * sizeof *colors);
    memcpy(colors, wrapped, shift * sizeof *colors);
}

int pf_nearest_color(const pf_palette *palette, pf_color color) {
    return pf__color_kernels()->nearest(palette, color);
}
