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
VECTOR_TARGET ALWAYS_INLINE uint32_t if_above(const MaskRow *at, ptrdiff_t place, MaskKind kind,
                                              uint32_t bits) {
    const uint32_t top = 0x80000000U;
    uint32_t sum = at->columns[place] + at->row;
    sum = kind == MASK_SUMS ? sum : scrambled(sum);
    return bits & -(uint32_t)((int32_t)(sum + top) > (int32_t)(at->limit + top));
}

/* Four levels are worked out as one little-endian word. */
VECTOR_TARGET ALWAYS_INLINE void mask_blocks(MaskRow at, MaskKind kind) {
    enum { WORDS = MASK_BLOCK / 4 };
    for (ptrdiff_t x = 0; x < at.count; x += MASK_BLOCK) {
        INDEPENDENT
        for (ptrdiff_t i = 0; i < WORDS; i++) {
            bool in_pairs = kind == MASK_SCRAMBLED_PAIRS;
            uint32_t word = 0;
            memcpy(&word, at.bases + x + 4 * i, sizeof word);
            word += if_above(&at, x + i, kind, in_pairs ? 0x0101 : 1) +
                    if_above(&at, x + i + 2 * WORDS, kind, in_pairs ? 0x01010000 : 1 << 16);
            if (!in_pairs) {
                word += if_above(&at, x + i + WORDS, kind, 1 << 8) +
                        if_above(&at, x + i + 3 * WORDS, kind, 1 << 24);
            }
            memcpy(at.levels + x + 4 * i, &word, sizeof word);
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

VECTOR_TARGET static bool differs(const uint8_t *bytes, const uint8_t *others, uint8_t value) {
    uint8_t any = 0;
    if (others) {
        UNROLL_4
        for (int i = 0; i < COMPARED_BYTES; i++) {
            any |= bytes[i] ^ others[i];
        }
    } else {
        UNROLL_4
        for (int i = 0; i < COMPARED_BYTES; i++) {
            any |= bytes[i] ^ value;
        }
    }
    return any != 0;
}

#endif
