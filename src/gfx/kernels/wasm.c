/* The vector layer for WebAssembly's SIMD. vector.h describes a layer. */
#include "gfx/kernels/kernels.h"

#if HAVE_WASM_KERNELS

#include <wasm_simd128.h>

#define VECTOR_KERNELS pf__wasm_kernels
#define SCENE_KERNELS pf__wasm_scene_kernels
#define VECTOR_TARGET
#define VECTOR_BYTES 16
#define VECTOR_SHUFFLES 0 /* a table would take 16 of them, which is slower than plain loads */
#define VECTOR_PICKS 1
#define VECTOR_WALLS pf__scalar_walls

typedef v128_t Vec;
typedef v128_t Mask;

#include "gfx/kernels/vector_128.h"

VECTOR_INLINE Vec vec_load(const void *from, int size) {
    switch (size) {
    case 16:
        return wasm_v128_load(from);
    case 8:
        return wasm_v128_load64_zero(from);
    case 4:
        return wasm_v128_load32_zero(from);
    default:
        return size == 2 ? wasm_v128_load16_splat(from) : wasm_v128_load8_splat(from);
    }
}

VECTOR_INLINE void vec_store(void *to, Vec value, int size) {
    if (size == 16) {
        wasm_v128_store(to, value);
    } else if (size == 8) {
        wasm_v128_store64_lane(to, value, 0);
    } else {
        int32_t bytes = wasm_i32x4_extract_lane(value, 0);
        memcpy(to, &bytes, (size_t)size);
    }
}

VECTOR_INLINE void vec_prefetch(const void *address) { (void)address; }
VECTOR_INLINE Vec vec_average(Vec a, Vec b) { return wasm_u8x16_avgr(a, b); }
VECTOR_INLINE Vec vec_reduce(Vec a, Vec b) { return wasm_u8x16_sub_sat(a, b); }

VECTOR_INLINE Vec vec_select(Mask mask, Vec chosen, Vec otherwise) {
    return wasm_v128_bitselect(chosen, otherwise, mask);
}

VECTOR_INLINE Vec vec_over_zero(Vec source, const uint8_t *beneath, int size) {
    return vec_or(source, vec_and(vec_equal(source, vec_splat(0)), vec_load(beneath, size)));
}

VECTOR_INLINE Vec vec_assemble(const uint8_t *bytes, int size) {
    if (size < 8) {
        return vec_load(bytes, size);
    }
    Bytes all = {0};
    UNROLL_FULLY
    for (int i = 0; i < size; i++) {
        all[i] = bytes[i];
    }
    return (Vec)all;
}

/* Shuffles that are known beforehand become one instruction; a swizzle would be three. */
VECTOR_INLINE Vec vec_reverse(Vec value, int size) {
    switch (size) {
    case 16:
        return wasm_i8x16_shuffle(value, value, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
                                  0);
    case 8:
        return wasm_i8x16_shuffle(value, value, 7, 6, 5, 4, 3, 2, 1, 0, 7, 6, 5, 4, 3, 2, 1, 0);
    case 4:
        return wasm_i8x16_shuffle(value, value, 3, 2, 1, 0, 3, 2, 1, 0, 3, 2, 1, 0, 3, 2, 1, 0);
    case 2:
        return wasm_i8x16_shuffle(value, value, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0);
    default:
        return value;
    }
}

VECTOR_INLINE Vec vec_zip(Vec a, Vec b, bool high) {
    return high ? wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15,
                                     31)
                : wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

VECTOR_INLINE Vec vec_pick(Vec bytes, Vec indices) { return wasm_i8x16_swizzle(bytes, indices); }

VECTOR_INLINE Vec vec_swap32(Vec lanes, int distance) {
    return distance == 1 ? wasm_i32x4_shuffle(lanes, lanes, 1, 0, 3, 2)
                         : wasm_i32x4_shuffle(lanes, lanes, 2, 3, 0, 1);
}
VECTOR_INLINE unsigned vec_signs32(Vec lanes) { return (unsigned)wasm_i32x4_bitmask(lanes); }
VECTOR_INLINE Vec vec_min32(Vec a, Vec b) { return wasm_i32x4_min(a, b); }

VECTOR_INLINE Vec vec_places(Vec u, Vec v) {
    return (Vec)((Lanes)u >> 16 | ((Lanes)v & 0xFFFF0000U));
}

VECTOR_INLINE Vec vec_scale(Vec places, Vec sides) {
    Lanes u = ((Lanes)places & 0xFFFF) * ((Lanes)sides & 0xFFFF);
    return vec_places((Vec)u, (Vec)(((Lanes)places >> 16) * ((Lanes)sides >> 16)));
}

VECTOR_INLINE Vec vec_clamp(Vec places, Vec low, Vec high) {
    return wasm_i16x8_min(wasm_i16x8_max(places, low), high);
}

VECTOR_INLINE Vec vec_offsets(Vec places, Vec bytes) { return wasm_i32x4_dot_i16x8(places, bytes); }

#include "gfx/kernels/vector_kernels.h"

#endif
