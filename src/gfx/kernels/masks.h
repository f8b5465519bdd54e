/* Masks: rows of levels that say which pixels a copy takes. */
#ifndef PF_GFX_KERNELS_MASKS_H
#define PF_GFX_KERNELS_MASKS_H

#include <stdint.h>

enum { MASK_BLOCK = 64 };

#define BLOCK_ALIGNED _Alignas(MASK_BLOCK) /* so that no vector lies across two cache lines */

/* Before a loop in which no turn reads what another writes, so that compilers vectorise it. At -O2,
 * GCC also needs a constant count. */
#if defined(__clang__)
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#elif defined(__GNUC__)
#define INDEPENDENT _Pragma("GCC ivdep")
#elif defined(_MSC_VER)
#define INDEPENDENT __pragma(loop(ivdep))
#else
#define INDEPENDENT
#endif

static inline uint32_t scrambled(uint32_t bits) {
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return (bits ^ bits >> 13) * 0x9E3779B1U;
}

/* The last two scramble each sum first. With pairs, each even column serves the next too. */
typedef enum MaskKind { MASK_SUMS, MASK_SCRAMBLED, MASK_SCRAMBLED_PAIRS } MaskKind;

/* Where a column's number is kept. Every fourth lies side by side, so no vector needs narrowing. */
static inline unsigned mask_place(int column) {
    unsigned x = (unsigned)column;
    return x / MASK_BLOCK * MASK_BLOCK + x % 4 * (MASK_BLOCK / 4) + x % MASK_BLOCK / 4;
}

/* Each level becomes its base, plus 1 if its column's number plus `row` is above the limit. Sums
 * wrap. The arrays are padded to whole blocks. */
typedef struct MaskRow {
    uint8_t *levels;
    const uint8_t *bases;
    const uint32_t *columns; /* by mask_place */
    int count;
    uint32_t row, limit;
    MaskKind kind;
} MaskRow;

#endif
