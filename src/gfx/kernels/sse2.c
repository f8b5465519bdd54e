/* The vector layer for SSE2, which every x86-64 CPU has. vector.h describes a layer. */
#include "gfx/kernels/kernels.h"

#if HAVE_X86_KERNELS

#include "gfx/kernels/vector_x86.h"

#define VECTOR_KERNELS pf__sse2_kernels
#define SCENE_KERNELS pf__sse2_scene_kernels
#define VECTOR_TARGET
#define VECTOR_BYTES 16
#define VECTOR_SHUFFLES 0
#define VECTOR_PICKS 0
#define VECTOR_WALLS pf__scalar_walls

typedef __m128i Vec;
typedef __m128i Mask;

#include "gfx/kernels/vector.h"

VECTOR_INLINE Vec vec_load(const void *from, int size) { return load_low(from, size); }
VECTOR_INLINE void vec_store(void *to, Vec value, int size) { store_low(to, value, size); }
VECTOR_INLINE void vec_prefetch(const void *address) { _mm_prefetch(address, _MM_HINT_T0); }
VECTOR_INLINE Vec vec_load_once(const uint8_t *from) { return vec_load(from, VECTOR_BYTES); }
VECTOR_INLINE Vec vec_splat(uint8_t byte) { return _mm_set1_epi8((char)byte); }
VECTOR_INLINE Vec vec_and(Vec a, Vec b) { return _mm_and_si128(a, b); }
VECTOR_INLINE Vec vec_or(Vec a, Vec b) { return _mm_or_si128(a, b); }
VECTOR_INLINE Vec vec_xor(Vec a, Vec b) { return _mm_xor_si128(a, b); }
VECTOR_INLINE Vec vec_average(Vec a, Vec b) { return _mm_avg_epu8(a, b); }
VECTOR_INLINE Vec vec_reduce(Vec a, Vec b) { return _mm_subs_epu8(a, b); }
VECTOR_INLINE Mask vec_equal(Vec a, Vec b) { return _mm_cmpeq_epi8(a, b); }

VECTOR_INLINE Vec vec_select(Mask mask, Vec chosen, Vec otherwise) {
    return vec_xor(otherwise, vec_and(vec_xor(chosen, otherwise), mask));
}

VECTOR_INLINE Vec vec_over_zero(Vec source, const uint8_t *beneath, int size) {
    return over_zero_low(source, beneath, size);
}

VECTOR_INLINE Vec vec_assemble(const uint8_t *bytes, int size) {
    if (size < 8) {
        return vec_load(bytes, size);
    }
    Vec all = _mm_cvtsi32_si128(bytes[0] | bytes[1] << 8);
    all = _mm_insert_epi16(all, (short)(bytes[2] | bytes[3] << 8), 1);
    all = _mm_insert_epi16(all, (short)(bytes[4] | bytes[5] << 8), 2);
    all = _mm_insert_epi16(all, (short)(bytes[6] | bytes[7] << 8), 3);
    if (size == 16) {
        all = _mm_insert_epi16(all, (short)(bytes[8] | bytes[9] << 8), 4);
        all = _mm_insert_epi16(all, (short)(bytes[10] | bytes[11] << 8), 5);
        all = _mm_insert_epi16(all, (short)(bytes[12] | bytes[13] << 8), 6);
        all = _mm_insert_epi16(all, (short)(bytes[14] | bytes[15] << 8), 7);
    }
    return all;
}

VECTOR_INLINE Vec vec_reverse(Vec value, int size) {
    if (size >= 2) {
        value = vec_or(_mm_slli_epi16(value, 8), _mm_srli_epi16(value, 8));
    }
    if (size == 4) {
        value = _mm_shufflelo_epi16(value, _MM_SHUFFLE(3, 2, 0, 1));
    } else if (size >= 8) {
        value = _mm_shufflelo_epi16(value, _MM_SHUFFLE(0, 1, 2, 3));
    }
    if (size == 16) {
        value = _mm_shufflehi_epi16(value, _MM_SHUFFLE(0, 1, 2, 3));
        value = _mm_shuffle_epi32(value, _MM_SHUFFLE(1, 0, 3, 2));
    }
    return value;
}

VECTOR_INLINE Vec vec_zip(Vec a, Vec b, bool high) {
    return high ? _mm_unpackhi_epi8(a, b) : _mm_unpacklo_epi8(a, b);
}

VECTOR_INLINE Vec vec_splat32(uint32_t value) { return _mm_set1_epi32((int)value); }
VECTOR_INLINE Vec vec_swap32(Vec lanes, int distance) {
    return distance == 1 ? _mm_shuffle_epi32(lanes, 0xB1) : _mm_shuffle_epi32(lanes, 0x4E);
}
VECTOR_INLINE unsigned vec_signs32(Vec lanes) {
    return (unsigned)_mm_movemask_ps(_mm_castsi128_ps(lanes));
}
VECTOR_INLINE Vec vec_min32(Vec a, Vec b) {
    return _mm_castps_si128(_mm_min_ps(_mm_castsi128_ps(a), _mm_castsi128_ps(b)));
}
VECTOR_INLINE Vec vec_add32(Vec a, Vec b) { return _mm_add_epi32(a, b); }

/* `small` holds the same 16 bits in both halves of each lane. */
VECTOR_INLINE Vec times(Vec small, Vec factor) {
    return vec_add32(_mm_mullo_epi16(small, factor),
                     _mm_slli_epi32(_mm_mulhi_epu16(small, factor), 16));
}

VECTOR_INLINE Vec vec_weigh32(Vec halves, Vec low, Vec high) {
    Vec lows = vec_or(vec_and(halves, vec_splat32(0xFFFF)), _mm_slli_epi32(halves, 16));
    Vec highs = vec_or(vec_and(halves, vec_splat32(0xFFFF0000U)), _mm_srli_epi32(halves, 16));
    return vec_add32(times(lows, low), times(highs, high));
}

VECTOR_INLINE Vec vec_count32(uint32_t start, uint32_t step) {
    Vec steps = _mm_setr_epi32(0, (int)step, (int)(step * 2), (int)(step * 3));
    return vec_add32(vec_splat32(start), steps);
}

VECTOR_INLINE Vec vec_places(Vec u, Vec v) {
    return vec_or(_mm_srli_epi32(u, 16), vec_and(v, vec_splat32(0xFFFF0000U)));
}

VECTOR_INLINE Vec vec_scale(Vec places, Vec sides) { return _mm_mulhi_epu16(places, sides); }

VECTOR_INLINE Vec vec_clamp(Vec places, Vec low, Vec high) {
    return _mm_min_epi16(_mm_max_epi16(places, low), high);
}

VECTOR_INLINE Vec vec_offsets(Vec places, Vec bytes) { return _mm_madd_epi16(places, bytes); }

VECTOR_INLINE Mask vec_zero_lanes(const Vec *lanes) { return zero_lanes_low(lanes[0], lanes[1]); }

VECTOR_INLINE Vec vec_load_thirds(const uint8_t *from) {
    return _mm_unpacklo_epi64(_mm_unpacklo_epi32(load_low(from, 4), load_low(from + 3, 4)),
                              _mm_unpacklo_epi32(load_low(from + 6, 4), load_low(from + 9, 4)));
}

VECTOR_INLINE Vec vec_look_up32(const uint32_t *table, const uint8_t *indices) {
    return _mm_setr_epi32((int)table[indices[0]], (int)table[indices[1]], (int)table[indices[2]],
                          (int)table[indices[3]]);
}

#include "gfx/kernels/vector_kernels.h"

#endif
