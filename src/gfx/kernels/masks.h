/* Masks: rows of levels that say which pixels a copy takes. */
#ifndef PF_GFX_KERNELS_MASKS_H
#define PF_GFX_KERNELS_MASKS_H

#include <stdint.h>

enum { MASK_BLOCK = 64 };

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

/* The last two scramble each sum first. With pairs, each column gives two levels, with no bases. */
typedef enum MaskKind { MASK_SUMS, MASK_SCRAMBLED, MASK_SCRAMBLED_PAIRS } MaskKind;

/* Each level becomes its base, plus 1 if its column's number plus `row` is above the limit. Sums
 * wrap. The arrays are padded to whole blocks. */
typedef struct MaskRow {
    uint8_t *levels;
    const uint8_t *bases;
    const uint32_t *columns;
    int count;
    uint32_t row, limit;
    MaskKind kind;
} MaskRow;

#endif
