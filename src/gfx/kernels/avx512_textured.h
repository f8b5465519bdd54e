/* Textured trapezoids in AVX-512. Where the texture is not much shrunk, they take their texels by
 * windows, as turned images do. */
#ifndef PF_GFX_KERNELS_AVX512_TEXTURED_H
#define PF_GFX_KERNELS_AVX512_TEXTURED_H

#include "base/wide.h"
#include "gfx/kernels/avx512_turned.h"

enum { TEXEL_STRIP_WIDTH = 512 };

/* One coordinate of a mapping. */
typedef struct TexelAxis {
    uint32_t start, across, down;
    int low, high;
    int bytes;
} TexelAxis;

static inline bool fits_windows(const TexelAxis *axis) {
    return abs64((int32_t)axis->across) + abs64((int32_t)axis->down) <= LONGEST_TURNING_STEPS &&
           axis->high - axis->low >= WINDOW - 1;
}

typedef struct TexelSource {
    Spread u_spread, v_spread;
    TexelAxis u, v; /* u runs along the bytes of a row */
    const uint8_t *texels;
} TexelSource;

/* Windows stay within the limits, so keeping to the window keeps to those too. */
WIDE_INLINE Wide clamped_places(const Spread *spread, const TexelAxis *axis, int x, int y,
                                int *window) {
    int32_t least = (int32_t)(axis->start + axis->across * (uint32_t)x + axis->down * (uint32_t)y +
                              (uint32_t)spread->least);
    *window = pf_min(pf_max(least >> 16, axis->low), axis->high - (WINDOW - 1));
    return _mm512_min_epi8(_mm512_max_epi8(within_window(spread, least, *window), wide_splat(0)),
                           wide_splat(WINDOW - 1));
}

WIDE_INLINE Wide texel_block(const TexelSource *source, int x, int y) {
    int left = 0;
    int top = 0;
    Wide columns = clamped_places(&source->u_spread, &source->u, x, y, &left);
    Wide rows = clamped_places(&source->v_spread, &source->v, x, y, &top);
    Table window = window_at(source->texels + (top * source->v.bytes + left), source->v.bytes);
    return look_up(&window, _mm512_or_si512(columns, _mm512_slli_epi16(rows, 4)));
}

WIDE_INLINE void sample_strip(uint8_t strip[BLOCK][TEXEL_STRIP_WIDTH], const TexelSource *source,
                              int left, int y, int width) {
    for (int x = 0; x < width; x += 2 * BLOCK) {
        Wide first = texel_block(source, left + x, y);
        Wide second = texel_block(source, left + x + BLOCK, y);
        __m128i rows[BLOCK];
        _mm512_storeu_si512(rows, _mm512_unpacklo_epi64(first, second));
        _mm512_storeu_si512(rows + 4, _mm512_unpackhi_epi64(first, second));
        UNROLL_FULLY
        for (int row = 0; row < BLOCK; row++) {
            _mm_storeu_si128((__m128i *)&strip[row][x], rows[row / 2 + row % 2 * 4]);
        }
    }
}

/* For a paint with a blend alone, or with neither blend nor operation. */
WIDE_INLINE void paint_texels(uint8_t *to, const uint8_t *from, int count, Paint paint) {
    if (paint.blend) {
        UNROLL_4
        for (ptrdiff_t x = 0; x < count; x++) {
            to[x] = paint.blend->over[from[x]].to[to[x]];
        }
        return;
    }
    for (int x = 0; x < count; x += 64) {
        Lanes lanes = lanes_below(pf_min(count - x, 64));
        Wide texels = wide_load(from + x, lanes, 64);
        if (paint.key != NO_KEY) {
            lanes = _mm512_mask_cmpneq_epi8_mask(lanes, texels, wide_splat(paint.key));
        }
        if (paint.remap) {
            Table remap = table_at(paint.remap->to);
            texels = look_up(&remap, texels);
        }
        wide_store(to + x, texels, lanes, 64);
    }
}

/* Up to BLOCK rows of the shapes, from `top`, in the columns from `first` up to `end`. */
typedef struct TexelStrip {
    int lefts[BLOCK], rights[BLOCK];
    int top, rows;
    int first, end;
} TexelStrip;

WIDE_INLINE void draw_texel_strip(const Trapezoid *box, const TexelSource *source,
                                  const TexelStrip *strip, const Mapping *mapping) {
    const Paint paint = mapping->paint;
    const int width = pf_min(strip->end - strip->first, TEXEL_STRIP_WIDTH);
    const bool as_sprite = paint.blend && paint.key != NO_KEY;
    uint8_t *to = box->to + (strip->top * box->pitch + strip->first);
    _Alignas(64) uint8_t texels[BLOCK][TEXEL_STRIP_WIDTH];
    sample_strip(texels, source, strip->first, strip->top, width);
    for (int row = 0; row < strip->rows; row++) {
        int left = pf_clamp(strip->lefts[row] - strip->first, 0, width);
        int right = pf_clamp(strip->rights[row] - strip->first, left, width);
        if (as_sprite) {
            memset(texels[row], paint.key, (size_t)left);
            memset(texels[row] + right, paint.key, (size_t)(width - right));
        } else {
            paint_texels(to + (row * box->pitch + left), texels[row] + left, right - left, paint);
        }
    }
    if (as_sprite) {
        mapping->painted(
            &(Blit){to, (uint8_t *)texels, box->pitch, TEXEL_STRIP_WIDTH, width, strip->rows},
            &mapping->paint);
    }
}

WIDE_FUNCTION void draw_by_windows(const Trapezoid *shapes, int count, const Mapping *mapping,
                                   TexelAxis u, TexelAxis v) {
    const uint8_t *texels = mapping->walk.texels;
    if (u.bytes < 0) { /* the same walk, with its places counted backwards */
        u = (TexelAxis){~u.start, -u.across, -u.down, ~u.high, ~u.low, 1};
        texels++;
    }
    const TexelSource source = {spread_of((int32_t)u.across, (int32_t)u.down, WINDOW),
                                spread_of((int32_t)v.across, (int32_t)v.down, WINDOW), u, v,
                                texels};
    Trapezoid shape = *shapes;
    for (int top = 0, done = 0; done < count; top += BLOCK) {
        TexelStrip strip = {.top = top, .first = shape.width};
        for (; strip.rows < BLOCK && done < count; strip.rows++) {
            strip.lefts[strip.rows] = pf_max((int)(shape.left >> 32), 0);
            strip.rights[strip.rows] = pf_min((int)(shape.right >> 32), shape.width);
            strip.first = pf_min(strip.first, strip.lefts[strip.rows]);
            strip.end = pf_max(strip.end, strip.rights[strip.rows]);
            shape.left += shape.left_step;
            shape.right += shape.right_step;
            if (--shape.height == 0 && ++done < count) {
                shape = shapes[done];
            }
        }
        for (; strip.first < strip.end; strip.first += TEXEL_STRIP_WIDTH) {
            draw_texel_strip(shapes, &source, &strip, mapping);
        }
    }
}

static void textured(const Trapezoid *shapes, int count, const Mapping *mapping) {
    const Walk *walk = &mapping->walk;
    const Paint *paint = &mapping->paint;
    TexelAxis u = {walk->u,        walk->u_step,    mapping->u_down,
                   mapping->low.x, mapping->high.x, walk->u_bytes};
    TexelAxis v = {walk->v,        walk->v_step,    mapping->v_down,
                   mapping->low.y, mapping->high.y, walk->v_bytes};
    if (!fits_windows(&u) || !fits_windows(&v) || paint->operation != PF_COPY ||
        (paint->blend && paint->remap)) {
        pf__avx2_kernels.textured(shapes, count, mapping);
    } else if (abs64(u.bytes) == 1) {
        draw_by_windows(shapes, count, mapping, u, v);
    } else {
        draw_by_windows(shapes, count, mapping, v, u);
    }
}

#endif
