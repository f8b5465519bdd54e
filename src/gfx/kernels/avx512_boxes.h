/* The AVX-512 kernels that work on a box of pixels. */
#ifndef PF_GFX_KERNELS_AVX512_BOXES_H
#define PF_GFX_KERNELS_AVX512_BOXES_H

#include "base/wide.h"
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

/* Four squares of 16x16 side by side, each transposed by four rounds of zipping. */
WIDE_INLINE void transpose_squares(const Blit *box, ptrdiff_t x, ptrdiff_t y, int key) {
    const uint8_t *from = box->from + (x * box->from_pitch + y);
    const ptrdiff_t apart = 16 * box->from_pitch;
    Wide rows[2][16];
    UNROLL_FULLY
    for (int i = 0; i < 16; i++) {
        rows[0][i] = four_rows(from, from + apart, from + 2 * apart, from + 3 * apart);
        from += i < 15 ? box->from_pitch : 0;
        OPAQUE(from);
    }
    UNROLL_4
    for (int round = 0; round < 4; round++) {
        const Wide *before = rows[round % 2];
        UNROLL_FULLY
        for (int i = 0; i < 8; i++) {
            rows[1 - round % 2][2 * i] = _mm512_unpacklo_epi8(before[i], before[i + 8]);
            rows[1 - round % 2][2 * i + 1] = _mm512_unpackhi_epi8(before[i], before[i + 8]);
        }
    }
    uint8_t *to = box->to + (y * box->to_pitch + x);
    UNROLL_FULLY
    for (int i = 0; i < 16; i++) {
        Lanes shown =
            key == NO_KEY ? ALL_LANES : _mm512_cmpneq_epi8_mask(rows[0][i], wide_splat(key));
        wide_store(to, rows[0][i], shown, 64);
        to += i < 15 ? box->to_pitch : 0;
        OPAQUE(to);
    }
}

WIDE_FUNCTION void transposed(const Blit *blit, int key) {
    if (blit->width < 64 || blit->height < 16) {
        pf__avx2_kernels.transposed(blit, key);
        return;
    }
    const Blit box = *blit;
    for (int x = 0; x < box.width; x += 64) {
        for (int y = 0; y < box.height; y += 16) {
            transpose_squares(&box, pf_min(x, box.width - 64), pf_min(y, box.height - 16), key);
        }
    }
}

/* `count` columns from `x`, which lie within 128 bytes of the source. */
WIDE_INLINE void stretch_strip(const Stretching *box, int x, int count, int size) {
    const ptrdiff_t *columns = box->columns + x;
    const ptrdiff_t low = (ptrdiff_t)min64(columns[0], columns[count - 1]);
    const int span = (int)abs64(columns[0] - columns[count - 1]) + 1;
    uint8_t indices[64];
    for (int i = 0; i < count; i++) {
        indices[i] = (uint8_t)(columns[i] - low);
    }
    const Lanes lanes = lanes_below(count);
    const Wide picks = wide_load(indices, lanes, size);
    const Wide key = wide_splat(box->key);
    const Lanes unkeyed = box->key == NO_KEY ? lanes : 0;
    for (ptrdiff_t y = 0; y < box->height; y++) {
        const uint8_t *from = box->rows[y] + low;
        Wide first = wide_load(from, lanes_below(span), 64);
        Wide second = span > 64 ? wide_load(from + 64, lanes_below(span - 64), 64) : first;
        Wide drawn = _mm512_permutex2var_epi8(first, picks, second);
        wide_store(box->to + (y * box->pitch + x), drawn,
                   _mm512_mask_cmpneq_epi8_mask(lanes, drawn, key) | unkeyed, size);
    }
}

WIDE_FUNCTION void stretched(const Stretching *stretch) {
    const Stretching box = *stretch;
    for (int x = 0, count = 0; x < box.width; x += count) {
        count = pf_min(box.width - x, 64);
        while (abs64(box.columns[x] - box.columns[x + count - 1]) >= 128) {
            count = count * 3 / 4;
        }
        if (count < 8 && count < box.width - x) {
            pf__avx2_kernels.stretched(stretch);
            return;
        }
        if (count <= 16) {
            stretch_strip(&box, x, count, 16);
        } else {
            stretch_strip(&box, x, count, 64);
        }
    }
}

WIDE_INLINE bool touching_in_strip(const Contact *box, ptrdiff_t x, int size) {
    const Lanes lanes = lanes_below(pf_min(box->width - (int)x, size));
    const Wide a_key = wide_splat(box->a_key);
    const Wide b_key = wide_splat(box->b_key);
    Wide both = wide_splat(0);
    for (ptrdiff_t y = 0; y < box->height; y++) {
        Wide a = _mm512_xor_si512(wide_load(box->a + (y * box->a_pitch + x), lanes, size), a_key);
        Wide b = _mm512_xor_si512(wide_load(box->b + (y * box->b_pitch + x), lanes, size), b_key);
        both = _mm512_max_epu8(both, _mm512_min_epu8(a, b));
    }
    return _mm512_mask_test_epi8_mask(lanes, both, both) != 0;
}

WIDE_FUNCTION bool touching(const Contact *contact) {
    if (contact->width <= 32) {
        return touching_in_strip(contact, 0, 32);
    }
    for (ptrdiff_t x = 0; x < contact->width; x += 64) {
        if (touching_in_strip(contact, x, 64)) {
            return true;
        }
    }
    return false;
}

#endif
