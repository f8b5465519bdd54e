/* The AVX-512 kernels that work on a box of pixels. */
#ifndef PF_GFX_KERNELS_AVX512_BOXES_H
#define PF_GFX_KERNELS_AVX512_BOXES_H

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

WIDE_FUNCTION void painted(const Blit *blit, const Paint *paint) {
    if (paint->blend || paint->operation != PF_COPY || !paint->remap) {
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
