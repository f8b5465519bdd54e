/* A whole kernel set over the layer in vector.h: the kernels for boxes, and the rest. */
#ifndef PF_GFX_KERNELS_VECTOR_KERNELS_H
#define PF_GFX_KERNELS_VECTOR_KERNELS_H

#include "gfx/kernels/lanes_scene.h"
#include "gfx/kernels/mask_loops.h"
#include "gfx/kernels/vector_boxes.h"
#include "gfx/kernels/vector_colors.h"
#include "gfx/kernels/vector_fire.h"
#include "gfx/kernels/vector_floors.h"
#include "gfx/kernels/vector_sprites.h"
#include "gfx/kernels/vector_textured.h"
#include "gfx/kernels/vector_tiles.h"

/* ---- Textures ---- */

enum { SAMPLES = 16 };

/* Places in a texture for a vector's worth of pixels. */
typedef struct Sampler {
    const uint8_t *texels;
    Vec u, v;
    Vec u_step, v_step;
    Vec bytes;
} Sampler;

VECTOR_INLINE Vec next_samples(Sampler *sampler) {
    int32_t offsets[SAMPLES];
    UNROLL_4
    for (int i = 0; i < SAMPLES; i += VECTOR_LANES) {
        Vec places = vec_places(sampler->u, sampler->v);
        vec_store(offsets + i, vec_offsets(places, sampler->bytes), VECTOR_BYTES);
        sampler->u = vec_add32(sampler->u, sampler->u_step);
        sampler->v = vec_add32(sampler->v, sampler->v_step);
    }
    uint8_t samples[SAMPLES];
    fetch_bytes(samples, sampler->texels, offsets, SAMPLES);
    return vec_assemble(samples, SAMPLES);
}

VECTOR_INLINE Vec next_piece(Sampler *sampler, const uint8_t *to, int key) {
    Vec samples = next_samples(sampler);
    return key == NO_KEY ? samples : over(samples, vec_splat((uint8_t)key), to, SAMPLES);
}

VECTOR_FUNCTION void sampled(uint8_t *to, int count, const Walk *walk, int key) {
    if (count < SAMPLES) {
        pf__scalar_kernels.sampled(to, count, walk, key);
        return;
    }
    Sampler sampler = {.texels = walk->texels,
                       .u = vec_count32(walk->u, walk->u_step),
                       .v = vec_count32(walk->v, walk->v_step),
                       .u_step = vec_splat32(walk->u_step * VECTOR_LANES),
                       .v_step = vec_splat32(walk->v_step * VECTOR_LANES),
                       .bytes = pair_of(walk->u_bytes, walk->v_bytes)};
    int last = count - SAMPLES;
    Sampler at_last = sampler;
    at_last.u = vec_add32(sampler.u, vec_splat32(walk->u_step * (uint32_t)last));
    at_last.v = vec_add32(sampler.v, vec_splat32(walk->v_step * (uint32_t)last));
    Vec last_piece = next_piece(&at_last, to + last, key);
    for (int x = 0; x < last; x += SAMPLES) {
        vec_store(to + x, next_piece(&sampler, to + x, key), SAMPLES);
    }
    vec_store(to + last, last_piece, SAMPLES);
}

/* ---- Trapezoids ---- */

/* Loaded at the right place, this gives a vector with any number of low bytes set. */
static const uint64_t leading_ones[8] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};

VECTOR_INLINE Vec ones_below(int64_t count) {
    return vec_load((const uint8_t *)leading_ones + sizeof leading_ones / 2 - count, VECTOR_BYTES);
}

VECTOR_INLINE void fill_masked(uint8_t *to, Vec color, Vec inside) {
    Vec beneath = vec_load(to, VECTOR_BYTES);
    vec_store(to, vec_xor(beneath, vec_and(vec_xor(beneath, color), inside)), VECTOR_BYTES);
}

VECTOR_INLINE void fill_cut_or_long_row(uint8_t *row, int width, int64_t from, int64_t to,
                                        Vec color) {
    int left = pf_clamp((int)from, 0, width);
    int right = pf_clamp((int)to, left, width);
    if (right - left > VECTOR_BYTES) {
        brush_row(&(Brush){color, FILL}, (Place){row + left, row + left},
                  (Place){row + right - VECTOR_BYTES, row}, VECTOR_BYTES, MANY_PIECES);
        return;
    }
    int start = pf_min(left, width - VECTOR_BYTES);
    fill_masked(row + start, color, vec_xor(ones_below(left - start), ones_below(right - start)));
}

/* A short row is one masked store, since a branch on its length could not be predicted. */
VECTOR_FUNCTION void trapezoid(const Trapezoid *shape) {
    if (shape->width < VECTOR_BYTES) {
        pf__scalar_kernels.trapezoid(shape);
        return;
    }
    Trapezoid at = *shape;
    Vec color = vec_splat(at.color);
    ptrdiff_t last_start = at.width - VECTOR_BYTES;
    for (ptrdiff_t y = 0; y < at.height; y++, at.left += at.left_step, at.right += at.right_step) {
        uint8_t *row = at.to + y * at.pitch;
        int64_t left = at.left >> 32;
        uint64_t length = (uint64_t)((at.right >> 32) - left);
        if ((uint64_t)left <= (uint64_t)last_start && length <= VECTOR_BYTES) {
            fill_masked(row + left, color, ones_below((int64_t)length));
        } else {
            fill_cut_or_long_row(row, at.width, left, at.right >> 32, color);
        }
    }
}

VECTOR_FUNCTION void spans(uint8_t *to, ptrdiff_t pitch, int width, const RowSpan *list, int count,
                           uint8_t color) {
    if (width < VECTOR_BYTES) {
        pf__scalar_kernels.spans(to, pitch, width, list, count, color);
        return;
    }
    Vec colors = vec_splat(color);
    for (const RowSpan *span = list; span < list + count; span++) {
        uint8_t *row = to + span->y * pitch;
        int left = span->left;
        if (span->length <= VECTOR_BYTES && left <= width - VECTOR_BYTES) {
            fill_masked(row + left, colors, ones_below(span->length));
        } else if (span->length > VECTOR_BYTES) {
            uint8_t *at = row + left;
            uint8_t *last = at + span->length - VECTOR_BYTES;
            vec_store(at, colors, VECTOR_BYTES);
            for (at += VECTOR_BYTES; at < last; at += VECTOR_BYTES) {
                vec_store(at, colors, VECTOR_BYTES);
            }
            vec_store(last, colors, VECTOR_BYTES);
        } else {
            fill_cut_or_long_row(row, width, left, left + span->length, colors);
        }
    }
}

/* ---- Stencils ---- */

/* Rows go eight at a time, since making a vector of a row's byte costs as much as drawing it. */
VECTOR_INLINE void stencil_piece(const Stencil *box, const Vec *rows, int count, int x, int size) {
    const Vec columns = vec_load(box->columns + x, size);
    uint8_t *to = box->to + x;
    UNROLL_FULLY
    for (int y = 0; y < count; y++) {
        to += y > 0 ? box->pitch : 0;
        OPAQUE(to); /* or the rows' offsets are worked out first, and spill from the registers */
        Mask paper = vec_equal(vec_and(columns, rows[y]), vec_splat(0));
        vec_store(to, vec_select(paper, vec_load(to, size), vec_splat(box->color)), size);
    }
}

VECTOR_INLINE void stencil_rows(Stencil box, int first, int count) {
    Vec rows[8];
    UNROLL_FULLY
    for (int y = 0; y < count; y++) {
        rows[y] = vec_splat(box.rows[first + y]);
    }
    box.to += first * box.pitch;
    int x = 0;
    for (; x <= box.width - VECTOR_BYTES; x += VECTOR_BYTES) {
        stencil_piece(&box, rows, count, x, VECTOR_BYTES);
    }
    if (VECTOR_BYTES > 16 && x <= box.width - 16) {
        stencil_piece(&box, rows, count, x, 16);
        x += 16;
    }
    for (; x < box.width; x += 8) {
        stencil_piece(&box, rows, count, pf_min(x, box.width - 8), 8);
    }
}

VECTOR_FUNCTION void stencil(const Stencil *box) {
    if (box->width < 8) {
        pf__scalar_kernels.stencil(box);
        return;
    }
    /* By fields, since a wide copy would have to wait for the narrow stores before it. */
    const Stencil at = {box->to,    box->pitch,  box->columns, box->rows,
                        box->width, box->height, box->color};
    int y = 0;
    for (; y <= at.height - 8; y += 8) {
        stencil_rows(at, y, 8);
    }
    for (; y < at.height; y++) {
        stencil_rows(at, y, 1);
    }
}

const Kernels VECTOR_KERNELS = {OWN_KERNELS, .copy = copy_by_lines, .walls = VECTOR_WALLS};

#endif
