/* What NEON and WebAssembly share, in the vector types of GCC and Clang. The x86 layers cannot use
 * these, since MSVC lacks them. */
#ifndef PF_GFX_KERNELS_VECTOR_128_H
#define PF_GFX_KERNELS_VECTOR_128_H

#include "gfx/kernels/vector.h"

typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef uint32_t Lanes __attribute__((vector_size(16)));

VECTOR_INLINE Vec vec_load_once(const uint8_t *from) { return vec_load(from, VECTOR_BYTES); }
VECTOR_INLINE Vec vec_splat(uint8_t byte) { return (Vec)((Bytes){0} + byte); }
VECTOR_INLINE Vec vec_and(Vec a, Vec b) { return a & b; }
VECTOR_INLINE Vec vec_or(Vec a, Vec b) { return a | b; }
VECTOR_INLINE Vec vec_xor(Vec a, Vec b) { return a ^ b; }
VECTOR_INLINE Mask vec_equal(Vec a, Vec b) { return (Mask)((Bytes)a == (Bytes)b); }
VECTOR_INLINE Vec vec_splat32(uint32_t value) { return (Vec)((Lanes){0} + value); }
VECTOR_INLINE Vec vec_add32(Vec a, Vec b) { return (Vec)((Lanes)a + (Lanes)b); }

VECTOR_INLINE Vec vec_weigh32(Vec halves, Vec low, Vec high) {
    return (Vec)(((Lanes)halves & 0xFFFF) * (Lanes)low + ((Lanes)halves >> 16) * (Lanes)high);
}

VECTOR_INLINE Vec vec_count32(uint32_t start, uint32_t step) {
    return (Vec)(start + (Lanes){0, 1, 2, 3} * step);
}

VECTOR_INLINE Mask vec_zero_lanes(const Vec *lanes) {
    Bytes first = (Bytes)((Lanes)lanes[0] == 0);
    Bytes second = (Bytes)((Lanes)lanes[1] == 0);
    return (Mask)(Bytes){first[0],  first[4],  first[8],  first[12],
                         second[0], second[4], second[8], second[12]};
}

VECTOR_INLINE Vec vec_load_thirds(const uint8_t *from) {
    uint32_t lanes[4];
    UNROLL_4
    for (int i = 0; i < 4; i++) {
        memcpy(&lanes[i], from + 3 * i, sizeof *lanes);
    }
    return (Vec)(Lanes){lanes[0], lanes[1], lanes[2], lanes[3]};
}

VECTOR_INLINE Vec vec_look_up32(const uint32_t *table, const uint8_t *indices) {
    return (Vec)(Lanes){table[indices[0]], table[indices[1]], table[indices[2]], table[indices[3]]};
}

#endif
