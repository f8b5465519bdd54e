/* The vector layer for NEON, which every 64-bit ARM CPU has. vector.h describes a layer. */
#include "gfx/kernels/kernels.h"

#if HAVE_NEON_KERNELS

#include <arm_neon.h>

#define VECTOR_KERNELS pf__neon_kernels
#define SCENE_KERNELS pf__neon_scene_kernels
#define VECTOR_TARGET
#define VECTOR_BYTES 16
#define VECTOR_SHUFFLES 1
#define VECTOR_PICKS 1
#define VECTOR_WALLS pf__scalar_walls

typedef uint8x16_t Vec;
typedef uint8x16_t Mask;

#include "gfx/kernels/vector_128.h"

VECTOR_INLINE Vec vec_load(const void *from, int size) {
    if (size >= 8) {
        return size == 8 ? vcombine_u8(vld1_u8(from), vdup_n_u8(0)) : vld1q_u8(from);
    }
    uint32_t bytes = 0;
    memcpy(&bytes, from, (size_t)size);
    return vec_splat32(bytes);
}

VECTOR_INLINE void vec_store(void *to, Vec value, int size) {
    if (size == 16) {
        vst1q_u8(to, value);
    } else if (size == 8) {
        vst1_u8(to, vget_low_u8(value));
    } else {
        uint32_t bytes = ((Lanes)value)[0];
        memcpy(to, &bytes, (size_t)size);
    }
}

VECTOR_INLINE void vec_prefetch(const void *address) { __builtin_prefetch(address); }
VECTOR_INLINE Vec vec_average(Vec a, Vec b) { return vrhaddq_u8(a, b); }
VECTOR_INLINE Vec vec_reduce(Vec a, Vec b) { return vqsubq_u8(a, b); }

VECTOR_INLINE Vec vec_select(Mask mask, Vec chosen, Vec otherwise) {
    return vbslq_u8(mask, chosen, otherwise);
}

VECTOR_INLINE Vec vec_over_zero(Vec source, const uint8_t *beneath, int size) {
    return vec_select(vceqzq_u8(source), vec_load(beneath, size), source);
}

VECTOR_INLINE Vec vec_assemble(const uint8_t *bytes, int size) {
    Vec all = vec_splat(0);
    UNROLL_FULLY
    for (int i = 0; i < size; i++) {
        all[i] = bytes[i];
    }
    return all;
}

VECTOR_INLINE Vec vec_reverse(Vec value, int size) {
    const Vec positions = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return vqtbl1q_u8(value, vsubq_u8(vec_splat((uint8_t)(size - 1)), positions));
}

VECTOR_INLINE Vec vec_zip(Vec a, Vec b, bool high) {
    return high ? vzip2q_u8(a, b) : vzip1q_u8(a, b);
}

VECTOR_INLINE Vec vec_pick(Vec bytes, Vec indices) { return vqtbl1q_u8(bytes, indices); }

VECTOR_INLINE void vec_prepare_table(uint8_t *prepared, const uint8_t *table) {
    memcpy(prepared, table, 256);
}

/* An instruction looks in 64 entries, and leaves alone the bytes whose indices lie past them. */
VECTOR_INLINE Vec vec_look_up(const uint8_t *prepared, Vec indices) {
    Vec found = vqtbl4q_u8(vld1q_u8_x4(prepared), indices);
    UNROLL_4
    for (int at = 64; at < 256; at += 64) {
        found =
            vqtbx4q_u8(found, vld1q_u8_x4(prepared + at), vec_xor(indices, vec_splat((uint8_t)at)));
    }
    return found;
}

VECTOR_INLINE Vec vec_swap32(Vec lanes, int distance) {
    return distance == 1 ? (Vec)vrev64q_u32((uint32x4_t)lanes) : vextq_u8(lanes, lanes, 8);
}
VECTOR_INLINE unsigned vec_signs32(Vec lanes) {
    return vaddvq_u32(vandq_u32(vcltzq_s32((int32x4_t)lanes), (uint32x4_t){1, 2, 4, 8}));
}
VECTOR_INLINE Vec vec_min32(Vec a, Vec b) { return (Vec)vminq_s32((int32x4_t)a, (int32x4_t)b); }

VECTOR_INLINE Vec vec_places(Vec u, Vec v) { return (Vec)vtrn2q_s16((int16x8_t)u, (int16x8_t)v); }

VECTOR_INLINE Vec vec_scale(Vec places, Vec sides) {
    uint32x4_t first = vmull_u16(vget_low_u16((uint16x8_t)places), vget_low_u16((uint16x8_t)sides));
    uint32x4_t second = vmull_high_u16((uint16x8_t)places, (uint16x8_t)sides);
    return (Vec)vuzp2q_s16((int16x8_t)first, (int16x8_t)second);
}

VECTOR_INLINE Vec vec_clamp(Vec places, Vec low, Vec high) {
    return (Vec)vminq_s16(vmaxq_s16((int16x8_t)places, (int16x8_t)low), (int16x8_t)high);
}

VECTOR_INLINE Vec vec_offsets(Vec places, Vec bytes) {
    int32x4_t first = vmull_s16(vget_low_s16((int16x8_t)places), vget_low_s16((int16x8_t)bytes));
    return (Vec)vpaddq_s32(first, vmull_high_s16((int16x8_t)places, (int16x8_t)bytes));
}

#include "gfx/kernels/vector_kernels.h"

#endif
