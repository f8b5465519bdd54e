/* The kernels for masks, as plain loops that the compiler vectorises for each set. A set defines
 * VECTOR_TARGET first. */
#ifndef PF_GFX_KERNELS_MASK_LOOPS_H
#define PF_GFX_KERNELS_MASK_LOOPS_H

#include <string.h>

#include "gfx/kernels/kernels.h"

VECTOR_TARGET ALWAYS_INLINE void masked_piece(uint8_t *to, const uint8_t *from,
                                              const uint8_t *levels, uint8_t threshold, int size) {
    INDEPENDENT
    UNROLL_4
    for (int i = 0; i < size; i++) {
        uint8_t mask = levels[i] < threshold ? 255 : 0;
        to[i] = (uint8_t)((from[i] & mask) | (to[i] & ~mask));
    }
}

/* The last piece may overlap the one before. */
VECTOR_TARGET ALWAYS_INLINE void masked_rows(Blit box, const uint8_t *levels, uint8_t threshold,
                                             int size) {
    ptrdiff_t last = box.width - size;
    for (ptrdiff_t y = 0; y < box.height; y++) {
        uint8_t *to = box.to + y * box.to_pitch;
        const uint8_t *from = box.from + y * box.from_pitch;
        for (ptrdiff_t x = 0; x < last; x += size) {
            masked_piece(to + x, from + x, levels + x, threshold, size);
        }
        masked_piece(to + last, from + last, levels + last, threshold, size);
    }
}

VECTOR_TARGET static void masked(const Blit *blit, const uint8_t *levels, uint8_t threshold) {
    if (blit->width >= MASK_BLOCK) {
        masked_rows(*blit, levels, threshold, MASK_BLOCK);
    } else if (blit->width >= 16) {
        masked_rows(*blit, levels, threshold, 16);
    } else {
        masked_rows(*blit, levels, threshold, 1);
    }
}

/* Flipping the top bits allows a signed comparison, which is the only one before AVX-512. */
VECTOR_TARGET ALWAYS_INLINE void mask_blocks(MaskRow at, MaskKind kind) {
    const uint32_t top = 0x80000000U;
    const int32_t limit = (int32_t)(at.limit + top);
    const ptrdiff_t block = kind == MASK_SCRAMBLED_PAIRS ? MASK_BLOCK / 2 : MASK_BLOCK;
    for (ptrdiff_t x = 0; x < at.count; x += block) {
        INDEPENDENT
        for (ptrdiff_t i = 0; i < block; i++) {
            uint32_t sum = at.columns[x + i] + at.row;
            bool is_above = (int32_t)((kind == MASK_SUMS ? sum : scrambled(sum)) + top) > limit;
            if (kind == MASK_SCRAMBLED_PAIRS) {
                uint16_t pair = is_above ? 0x0101 : 0;
                memcpy(at.levels + 2 * (x + i), &pair, sizeof pair);
            } else {
                at.levels[x + i] = (uint8_t)(at.bases[x + i] + is_above);
            }
        }
    }
}

VECTOR_TARGET static void mask_row(const MaskRow *row) {
    if (row->kind == MASK_SUMS) {
        mask_blocks(*row, MASK_SUMS);
    } else if (row->kind == MASK_SCRAMBLED) {
        mask_blocks(*row, MASK_SCRAMBLED);
    } else {
        mask_blocks(*row, MASK_SCRAMBLED_PAIRS);
    }
}

#endif
