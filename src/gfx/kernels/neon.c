/* The vector layer for NEON, which every 64-bit ARM CPU has. vector.h describes a layer. */
#include "gfx/kernels/kernels.h"

#if HAVE_NEON_KERNELS

#include <arm_neon.h>

#define VECTOR_KERNELS pf__neon_kernels
#define VECTOR_TARGET
#define VECTOR_BYTES 16
#define VECTOR_SHUFFLES 1
#define VECTOR_WALLS pf__scalar_walls

typedef uint8x16_t Vec;
typedef uint8x16_t Mask;

#include "gfx/kernels/vector.h"

VECTOR_INLINE uint16x8_t halves_of(Vec value) { return vreinterpretq_u16_u8(value); }
VECTOR_INLINE int16x8_t signed_halves_of(Vec value) { return vreinterpretq_s16_u8(value); }
VECTOR_INLINE uint32x4_t lanes_of(Vec value) { return vreinterpretq_u32_u8(value); }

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
        uint32_t bytes = vgetq_lane_u32(lanes_of(value), 0);
        memcpy(to, &bytes, (size_t)size);
    }
}

VECTOR_INLINE void vec_prefetch(const void *address) { __builtin_prefetch(address); }
VECTOR_INLINE Vec vec_load_once(const uint8_t *from) { return vld1q_u8(from); }
VECTOR_INLINE Vec vec_splat(uint8_t byte) { return vdupq_n_u8(byte); }
VECTOR_INLINE Vec vec_and(Vec a, Vec b) { return vandq_u8(a, b); }
VECTOR_INLINE Vec vec_or(Vec a, Vec b) { return vorrq_u8(a, b); }
VECTOR_INLINE Vec vec_xor(Vec a, Vec b) { return veorq_u8(a, b); }
VECTOR_INLINE Vec vec_average(Vec a, Vec b) { return vrhaddq_u8(a, b); }
VECTOR_INLINE Vec vec_reduce(Vec a, Vec b) { return vqsubq_u8(a, b); }
VECTOR_INLINE Mask vec_equal(Vec a, Vec b) { return vceqq_u8(a, b); }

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

VECTOR_INLINE Vec vec_spread(Vec value, int byte) {
    return vqtbl1q_u8(value, vcombine_u8(vdup_n_u8((uint8_t)byte), vdup_n_u8((uint8_t)(byte + 8))));
}

VECTOR_INLINE void vec_store_pairs(uint64_t *to, Vec low, Vec high, int size) {
    vec_store(to, vzip1q_u8(low, high), 16);
    if (size > 8) {
        vec_store(to + 2, vzip2q_u8(low, high), 16);
    }
}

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

VECTOR_INLINE Vec vec_splat32(uint32_t value) { return vreinterpretq_u8_u32(vdupq_n_u32(value)); }

VECTOR_INLINE Vec vec_add32(Vec a, Vec b) {
    return vreinterpretq_u8_u32(vaddq_u32(lanes_of(a), lanes_of(b)));
}

VECTOR_INLINE Vec vec_weigh32(Vec halves, Vec low, Vec high) {
    uint32x4_t lows = vmulq_u32(vandq_u32(lanes_of(halves), vdupq_n_u32(0xFFFF)), lanes_of(low));
    return vreinterpretq_u8_u32(vmlaq_u32(lows, vshrq_n_u32(lanes_of(halves), 16), lanes_of(high)));
}

VECTOR_INLINE Vec vec_count32(uint32_t start, uint32_t step) {
    const uint32x4_t positions = {0, 1, 2, 3};
    return vreinterpretq_u8_u32(vmlaq_n_u32(vdupq_n_u32(start), positions, step));
}

/* The top halves of both, in turn. */
VECTOR_INLINE int16x8_t tops_of(Vec u, Vec v) {
    return vtrn2q_s16(signed_halves_of(u), signed_halves_of(v));
}

VECTOR_INLINE Vec offsets_of(int16x8_t places, Vec bytes) {
    int16x8_t steps = signed_halves_of(bytes);
    return vreinterpretq_u8_s32(vpaddq_s32(vmull_s16(vget_low_s16(places), vget_low_s16(steps)),
                                           vmull_high_s16(places, steps)));
}

VECTOR_INLINE Vec vec_offsets32(Vec u, Vec v, Vec bytes) {
    return offsets_of(tops_of(u, v), bytes);
}

VECTOR_INLINE Vec vec_scaled_offsets32(Vec u, Vec v, Vec sides, Vec bytes) {
    uint16x8_t tops = vreinterpretq_u16_s16(tops_of(u, v));
    uint32x4_t first = vmull_u16(vget_low_u16(tops), vget_low_u16(halves_of(sides)));
    uint32x4_t second = vmull_high_u16(tops, halves_of(sides));
    return offsets_of(vuzp2q_s16(vreinterpretq_s16_u32(first), vreinterpretq_s16_u32(second)),
                      bytes);
}

VECTOR_INLINE Vec vec_clamped_offsets32(Vec u, Vec v, Vec low, Vec high, Vec bytes) {
    int16x8_t raised = vmaxq_s16(tops_of(u, v), signed_halves_of(low));
    return offsets_of(vminq_s16(raised, signed_halves_of(high)), bytes);
}

VECTOR_INLINE Vec vec_look_up32(const uint32_t *table, const uint8_t *indices) {
    uint32x4_t found = {table[indices[0]], table[indices[1]], table[indices[2]], table[indices[3]]};
    return vreinterpretq_u8_u32(found);
}

#include "gfx/kernels/vector_kernels.h"

#endif
