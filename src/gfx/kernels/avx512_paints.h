/* Remaps and translucency in AVX-512. */
#ifndef PF_GFX_KERNELS_AVX512_PAINTS_H
#define PF_GFX_KERNELS_AVX512_PAINTS_H

#include <string.h>

#include "gfx/kernels/avx512_boxes.h"

/* The square from (x, y), cut to fit. */
WIDE_INLINE Blit blit_part(const Blit *blit, int x, int y, int side) {
    return blit_within(
        blit, (pf_rect){x, y, pf_min(blit->width - x, side), pf_min(blit->height - y, side)});
}

enum { BLENDS_AT_ONCE = 1024 };

/* A table of 64 KiB takes a load for each pixel. So those that show are packed into a list, looked
 * up by a loop with no branch to guess, and spread out again. Up to 32 by 32 pixels. A simple
 * paint has a key and no remap. */
WIDE_INLINE void blend_box(Blit box, const Paint *paint, bool is_simple) {
    uint16_t pairs[BLENDS_AT_ONCE + 32];
    uint8_t results[BLENDS_AT_ONCE + 32];
    __mmask32 shown[32];
    const uint8_t *table = (const uint8_t *)paint->blend;
    const Lanes lanes = lanes_below(box.width);
    const Lanes unkeyed = !is_simple && paint->key == NO_KEY ? lanes : 0;
    const Wide key = wide_splat(paint->key);
    const pf_remap *remap = is_simple ? NULL : paint->remap;
    const Wide paired =
        _mm512_or_si512(_mm512_and_si512(_mm512_srli_epi16(wide_positions(), 1), wide_splat(31)),
                        _mm512_set1_epi16(0x4000));
    ptrdiff_t count = 0;
    for (ptrdiff_t y = 0; y < box.height; y++) {
        Wide source = wide_load(box.from + y * box.from_pitch, lanes, 32);
        Wide beneath = wide_load(box.to + y * box.to_pitch, lanes, 32);
        shown[y] = (__mmask32)(_mm512_mask_cmpneq_epi8_mask(lanes, source, key) | unkeyed);
        if (remap) {
            Table remapping = table_at(remap->to);
            source = look_up(&remapping, source);
        }
        Wide both = _mm512_permutex2var_epi8(beneath, paired, source);
        _mm512_storeu_si512(pairs + count, _mm512_maskz_compress_epi16(shown[y], both));
        count += _mm_popcnt_u32(shown[y]);
    }
    _mm512_storeu_si512(pairs + count, wide_splat(0));
    for (ptrdiff_t i = 0; i < count; i += 16) {
        UNROLL_FULLY
        for (int k = 0; k < 16; k += 4) {
            uint64_t four = 0;
            memcpy(&four, pairs + i + k, sizeof four);
            volatile uint8_t *to = results + i + k; /* or they would be gathered by shifts */
            to[0] = table[(uint16_t)four];
            to[1] = table[(uint32_t)four >> 16];
            to[2] = table[(uint16_t)(four >> 32)];
            to[3] = table[four >> 48];
        }
    }
    count = 0;
    for (ptrdiff_t y = 0; y < box.height; y++) {
        __m256i row = _mm256_maskz_expand_epi8(
            shown[y], _mm256_loadu_si256((const __m256i *)(results + count)));
        _mm256_mask_storeu_epi8(box.to + y * box.to_pitch, shown[y], row);
        count += _mm_popcnt_u32(shown[y]);
    }
}

enum { FEW_COLORS = 9, MOST_COLORS = 16 };

/* One row of up to 64 pixels, or two of up to 32. */
WIDE_INLINE Wide load_rows(const uint8_t *first, ptrdiff_t to_second, Lanes lanes, int size) {
    Wide rows = wide_load(first, lanes, size);
    return size == 64
               ? rows
               : _mm512_inserti64x4(
                     rows, _mm512_castsi512_si256(wide_load(first + to_second, lanes, size)), 1);
}

/* Guesses from two rows, whose indices each set one of 32 bits. */
WIDE_INLINE bool has_few_colors(const Blit *box, int key) {
    const int width = pf_min(box->width, 32);
    const ptrdiff_t third = box->height / 3 * box->from_pitch;
    Wide samples =
        load_rows(box->from + third + (box->width - width) / 2, third, lanes_below(width), 32);
    Wide bits = _mm512_setzero_si512();
    UNROLL_4
    for (unsigned shift = 0; shift < 32; shift += 8) {
        bits = _mm512_or_si512(
            bits, _mm512_rolv_epi32(_mm512_set1_epi32(1), _mm512_srli_epi32(samples, shift)));
    }
    Lanes shown =
        _mm512_mask_cmpneq_epi8_mask(lanes_below(width) * 0x100000001, samples, wide_splat(key));
    int64_t count = _mm_popcnt_u32((uint32_t)_mm512_reduce_or_epi32(bits));
    /* Finding each colour takes time, which only enough pixels repay. */
    return count <= pf_min(3 + box->width * box->height / 400, FEW_COLORS) &&
           _mm_popcnt_u64(shown) >= 4 * count;
}

/* A colour's row of the table serves 64 pixels in two instructions. Returns how many of the box's
 * rows were drawn before its colours proved too many. */
WIDE_INLINE int blend_by_color(Blit box, Paint paint, int size) {
    Wide colors[MOST_COLORS];
    const pf_remap *rows[MOST_COLORS];
    ptrdiff_t count = 0;
    const Lanes lanes = lanes_below(box.width);
    const Lanes columns = size == 64 ? lanes : lanes | lanes << 32;
    const Lanes unkeyed = paint.key == NO_KEY ? columns : 0;
    for (int y = 0; y < box.height; y += 64 / size) {
        uint8_t *to = box.to + y * box.to_pitch;
        ptrdiff_t down = y + 1 < box.height; /* an odd last row is paired with itself */
        Wide source = load_rows(box.from + y * box.from_pitch, down * box.from_pitch, lanes, size);
        Wide beneath = load_rows(to, down * box.to_pitch, lanes, size);
        const Lanes shown =
            _mm512_mask_cmpneq_epi8_mask(columns, source, wide_splat(paint.key)) | unkeyed;
        Lanes done = 0;
        Wide low = beneath;
        Wide high = beneath;
        for (ptrdiff_t i = 0;;) {
            for (; i < count; i++) {
                Lanes same = _mm512_cmpeq_epi8_mask(source, colors[i]);
                Table row = table_at(rows[i]->to);
                low = _mm512_mask2_permutex2var_epi8(row.quarters[0], low, same, row.quarters[1]);
                high = _mm512_mask2_permutex2var_epi8(row.quarters[2], high, same, row.quarters[3]);
                done = _kor_mask64(done, same);
            }
            if (!(shown & ~done)) {
                break;
            }
            if (count == MOST_COLORS) {
                return y;
            }
            int lane = lowest_bit(shown & ~done);
            uint8_t index = box.from[(y + lane / size * down) * box.from_pitch + lane % size];
            colors[count] = wide_splat(index);
            rows[count++] = &paint.blend->over[paint.remap ? paint.remap->to[index] : index];
        }
        Wide mixed = _mm512_mask_blend_epi8(_mm512_movepi8_mask(beneath), low, high);
        wide_store(to, mixed, shown, size);
        if (size == 32) {
            wide_store(to + down * box.to_pitch, _mm512_alignr_epi32(mixed, mixed, 8), shown >> 32,
                       size);
        }
    }
    return box.height;
}

WIDE_INLINE bool is_clear_row(const Blit *box, ptrdiff_t y, int key) {
    Lanes lanes = lanes_below(box->width);
    return !_mm512_mask_cmpneq_epi8_mask(
        lanes, wide_load(box->from + y * box->from_pitch, lanes, 64), wide_splat(key));
}

/* Leaves out the clear rows at the top and the bottom. */
WIDE_INLINE Blit trimmed(Blit box, int key) {
    while (box.height > 0 && is_clear_row(&box, box.height - 1, key)) {
        box.height--;
    }
    int top = 0;
    while (top < box.height && is_clear_row(&box, top, key)) {
        top++;
    }
    return blit_part(&box, 0, top, 64);
}

/* For a box of up to 64 by 64 pixels. */
WIDE_INLINE void blend_block(Blit box, const Paint *paint, bool trims) {
    box = trims ? trimmed(box, paint->key) : box;
    int y = 0;
    if (box.width * box.height > 512 && has_few_colors(&box, paint->key)) {
        y = box.width > 32 ? blend_by_color(box, *paint, 64) : blend_by_color(box, *paint, 32);
    }
    for (; y < box.height; y += 32) {
        for (int x = 0; x < box.width; x += 32) {
            Blit part = blit_part(&box, x, y, 32);
            part = trims ? trimmed(part, paint->key) : part;
            if (paint->key != NO_KEY && !paint->remap) {
                blend_box(part, paint, true);
            } else {
                blend_box(part, paint, false);
            }
        }
    }
}

WIDE_FUNCTION void blended(const Blit *blit, const Paint *paint) {
    bool trims = blit->width > 32 && paint->key != NO_KEY;
    for (int y = 0; y < blit->height; y += 64) {
        for (int x = 0; x < blit->width; x += 64) {
            blend_block(blit_part(blit, x, y, 64), paint, trims);
        }
    }
}

WIDE_FUNCTION void painted(const Blit *blit, const Paint *paint) {
    bool is_tiny = blit->width <= 8 && blit->height <= 16; /* too few pixels to be worth a list */
    if (paint->blend && paint->operation == PF_COPY && !is_tiny) {
        blended(blit, paint);
    } else if (paint->operation != PF_COPY || paint->blend || !paint->remap) {
        pf__avx2_kernels.painted(blit, paint);
    } else if (paint->key == NO_KEY) {
        brush_box(&(Brush){.remaps = true, .remap = table_at(paint->remap->to)}, *blit);
    } else {
        brush_box(&(Brush){wide_splat(paint->key), .keyed = true, .remaps = true,
                           .remap = table_at(paint->remap->to)},
                  *blit);
    }
}

#endif
