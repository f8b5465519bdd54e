/* The AVX-512 kernels that work on a box of pixels. */
#ifndef PF_GFX_KERNELS_AVX512_BOXES_H
#define PF_GFX_KERNELS_AVX512_BOXES_H

#include <string.h>

#include "gfx/kernels/avx512.h"

/* The flags are always constants, so each kernel is compiled with its own steps alone. */
typedef struct Brush {
    Wide index; /* the colour to fill with, or the key */
    bool fills, keyed, mirrored, remaps;
    Table remap;
} Brush;

WIDE_INLINE void brush_piece(const Brush *brush, uint8_t *to, const uint8_t *from, int count,
                             int size) {
    Lanes lanes = lanes_below(count);
    Wide source = brush->fills ? brush->index : wide_load(from, lanes, size);
    if (brush->mirrored) {
        source = _mm512_permutexvar_epi8(_mm512_sub_epi8(wide_splat(count - 1), wide_positions()),
                                         source);
    }
    Wide drawn = brush->remaps ? look_up(&brush->remap, source) : source;
    if (brush->keyed) {
        wide_store_keyed(to, drawn, lanes, source, brush->index, size);
    } else {
        wide_store(to, drawn, lanes, size);
    }
}

WIDE_INLINE void brush_narrow(const Brush *brush, Blit box, int size) {
    UNROLL_4
    for (ptrdiff_t y = 0; y < box.height; y++) {
        brush_piece(brush, box.to + y * box.to_pitch, box.from + y * box.from_pitch, box.width,
                    size);
    }
}

WIDE_INLINE void brush_box(const Brush *brush, Blit box) {
    if (box.width <= 16) {
        brush_narrow(brush, box, 16);
    } else if (box.width <= 32) {
        brush_narrow(brush, box, 32);
    } else if (box.width <= 64) {
        brush_narrow(brush, box, 64);
    } else {
        for (ptrdiff_t y = 0; y < box.height; y++) {
            uint8_t *to = box.to + y * box.to_pitch;
            const uint8_t *from = box.from + y * box.from_pitch;
            int x = 0;
            for (; x < box.width - 64; x += 64) {
                brush_piece(brush, to + x, from + (brush->mirrored ? box.width - 64 - x : x), 64,
                            64);
            }
            brush_piece(brush, to + x, from + (brush->mirrored ? 0 : x), box.width - x, 64);
        }
    }
}

WIDE_FUNCTION void fill(uint8_t *to, ptrdiff_t pitch, int width, int height, uint8_t color) {
    if (width >= LONG_ROW) {
        pf__scalar_kernels.fill(to, pitch, width, height, color);
    } else {
        brush_box(&(Brush){wide_splat(color), .fills = true},
                  (Blit){to, to, pitch, 0, width, height});
    }
}

WIDE_FUNCTION void copy(const Blit *blit) { brush_box(&(Brush){.fills = false}, *blit); }

WIDE_FUNCTION void keyed(const Blit *blit, int key) {
    brush_box(&(Brush){wide_splat(key), .keyed = true}, *blit);
}

WIDE_FUNCTION void mirrored(const Blit *blit, int key) {
    if (key == NO_KEY) {
        brush_box(&(Brush){.mirrored = true}, *blit);
    } else {
        brush_box(&(Brush){wide_splat(key), .keyed = true, .mirrored = true}, *blit);
    }
}

enum { BLENDS_AT_ONCE = 1024 };

/* A table of 64 KiB takes a load for each pixel. So those that show are packed into a list, looked
 * up by a loop with no branch to guess, and spread out again. Up to 32 by 32 pixels. */
WIDE_INLINE void blend_box(Blit box, const Paint *paint) {
    uint16_t pairs[BLENDS_AT_ONCE + 32];
    uint8_t results[BLENDS_AT_ONCE + 32];
    __mmask32 shown[32];
    const uint8_t *table = (const uint8_t *)paint->blend;
    const Lanes lanes = lanes_below(box.width);
    const Lanes unkeyed = paint->key == NO_KEY ? lanes : 0;
    const Wide key = wide_splat(paint->key);
    const pf_remap *remap = paint->remap;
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

WIDE_FUNCTION void blended(const Blit *blit, const Paint *paint) {
    for (int y = 0; y < blit->height; y += 32) {
        for (int x = 0; x < blit->width; x += 32) {
            blend_box((Blit){blit->to + (y * blit->to_pitch + x),
                             blit->from + (y * blit->from_pitch + x), blit->to_pitch,
                             blit->from_pitch, pf_min(blit->width - x, 32),
                             pf_min(blit->height - y, 32)},
                      paint);
        }
    }
}

WIDE_FUNCTION void painted(const Blit *blit, const Paint *paint) {
    if (paint->blend && paint->operation == PF_COPY) {
        blended(blit, paint);
    } else if (paint->operation != PF_COPY || !paint->remap) {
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
