/* The vector layer for AVX2. vector.h describes a layer.
 *
 * It uses no gathers: they are several times slower on AMD's older cores, and on Intel's since the
 * microcode fix for Downfall. */
#include "gfx/kernels/kernels.h"

#if HAVE_X86_KERNELS

#include <immintrin.h>

#include "gfx/kernels/vector_x86.h"

#define VECTOR_KERNELS pf__avx2_kernels
#define SCENE_KERNELS pf__avx2_scene_kernels
#if defined(__GNUC__) || defined(__clang__)
#define VECTOR_TARGET __attribute__((target("avx2")))
#else
#define VECTOR_TARGET
#endif
#define VECTOR_BYTES 32
#define VECTOR_SHUFFLES 1
#define VECTOR_PICKS 1
#define VECTOR_WALLS walls

typedef __m256i Vec;
typedef __m256i Mask;

#include "gfx/kernels/vector.h"

VECTOR_INLINE Vec vec_load(const void *from, int size) {
    return size == 32 ? _mm256_loadu_si256(from) : _mm256_castsi128_si256(load_low(from, size));
}

VECTOR_INLINE void vec_store(void *to, Vec value, int size) {
    if (size == 32) {
        _mm256_storeu_si256(to, value);
    } else {
        store_low(to, _mm256_castsi256_si128(value), size);
    }
}

VECTOR_INLINE Vec vec_load_halves(const void *low, const void *high) {
    return _mm256_inserti128_si256(vec_load(low, 16), load_low(high, 16), 1);
}

VECTOR_INLINE void vec_store_halves(void *low, void *high, Vec value) {
    vec_store(low, value, 16);
    store_low(high, _mm256_extracti128_si256(value, 1), 16);
}

VECTOR_INLINE void vec_prefetch(const void *address) { _mm_prefetch(address, _MM_HINT_T0); }
/* gcc repeats a plain load for each use, which is slow across cache lines. */
VECTOR_INLINE Vec vec_load_once(const uint8_t *from) {
    return _mm256_lddqu_si256((const Vec *)from);
}

VECTOR_INLINE Vec vec_splat(uint8_t byte) { return _mm256_set1_epi8((char)byte); }
VECTOR_INLINE Vec vec_and(Vec a, Vec b) { return _mm256_and_si256(a, b); }
VECTOR_INLINE Vec vec_or(Vec a, Vec b) { return _mm256_or_si256(a, b); }
VECTOR_INLINE Vec vec_xor(Vec a, Vec b) { return _mm256_xor_si256(a, b); }
VECTOR_INLINE Vec vec_average(Vec a, Vec b) { return _mm256_avg_epu8(a, b); }
VECTOR_INLINE Vec vec_reduce(Vec a, Vec b) { return _mm256_subs_epu8(a, b); }
VECTOR_INLINE Mask vec_equal(Vec a, Vec b) { return _mm256_cmpeq_epi8(a, b); }

VECTOR_INLINE Vec vec_select(Mask mask, Vec chosen, Vec otherwise) {
    return _mm256_blendv_epi8(otherwise, chosen, mask);
}

VECTOR_INLINE Vec vec_over_zero(Vec source, const uint8_t *beneath, int size) {
    if (size < 32) {
        return _mm256_castsi128_si256(over_zero_low(_mm256_castsi256_si128(source), beneath, size));
    }
    HELD(source);
    return vec_or(source, vec_and(vec_equal(source, vec_splat(0)), vec_load(beneath, size)));
}

VECTOR_INLINE __m128i assemble_8(const uint8_t *bytes) {
    __m128i all = _mm_cvtsi32_si128(bytes[0]);
    all = _mm_insert_epi8(all, (char)bytes[1], 1);
    all = _mm_insert_epi8(all, (char)bytes[2], 2);
    all = _mm_insert_epi8(all, (char)bytes[3], 3);
    all = _mm_insert_epi8(all, (char)bytes[4], 4);
    all = _mm_insert_epi8(all, (char)bytes[5], 5);
    all = _mm_insert_epi8(all, (char)bytes[6], 6);
    return _mm_insert_epi8(all, (char)bytes[7], 7);
}

VECTOR_INLINE __m128i assemble_16(const uint8_t *bytes) {
    return _mm_unpacklo_epi64(assemble_8(bytes), assemble_8(bytes + 8));
}

VECTOR_INLINE Vec vec_assemble(const uint8_t *bytes, int size) {
    if (size < 8) {
        return vec_load(bytes, size);
    }
    Vec low = _mm256_castsi128_si256(size == 8 ? assemble_8(bytes) : assemble_16(bytes));
    return size == 32 ? _mm256_inserti128_si256(low, assemble_16(bytes + 16), 1) : low;
}

VECTOR_INLINE Vec vec_reverse(Vec value, int size) {
    static const uint8_t backwards[32] = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
    __m128i order = load_low(backwards + 16 - pf_min(size, 16), 16);
    if (size < 32) {
        return _mm256_castsi128_si256(_mm_shuffle_epi8(_mm256_castsi256_si128(value), order));
    }
    value = _mm256_permute4x64_epi64(value, _MM_SHUFFLE(1, 0, 3, 2));
    return _mm256_shuffle_epi8(value, _mm256_broadcastsi128_si256(order));
}

VECTOR_INLINE Vec vec_zip(Vec a, Vec b, bool high) {
    return high ? _mm256_unpackhi_epi8(a, b) : _mm256_unpacklo_epi8(a, b);
}

VECTOR_INLINE Vec vec_pick(Vec bytes, Vec indices) { return _mm256_shuffle_epi8(bytes, indices); }

VECTOR_INLINE Vec vec_splat32(uint32_t value) { return _mm256_set1_epi32((int)value); }
VECTOR_INLINE Vec vec_swap32(Vec lanes, int distance) {
    return distance == 1   ? _mm256_shuffle_epi32(lanes, 0xB1)
           : distance == 2 ? _mm256_shuffle_epi32(lanes, 0x4E)
                           : _mm256_permute2x128_si256(lanes, lanes, 1);
}
VECTOR_INLINE unsigned vec_signs32(Vec lanes) {
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(lanes));
}
VECTOR_INLINE Vec vec_min32(Vec a, Vec b) { return _mm256_min_epi32(a, b); }
VECTOR_INLINE Vec vec_add32(Vec a, Vec b) { return _mm256_add_epi32(a, b); }

VECTOR_INLINE Vec vec_weigh32(Vec halves, Vec low, Vec high) {
    return vec_add32(_mm256_mullo_epi32(vec_and(halves, vec_splat32(0xFFFF)), low),
                     _mm256_mullo_epi32(_mm256_srli_epi32(halves, 16), high));
}

VECTOR_INLINE Vec vec_count32(uint32_t start, uint32_t step) {
    Vec steps = _mm256_mullo_epi32(vec_splat32(step), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    return vec_add32(vec_splat32(start), steps);
}

VECTOR_INLINE Vec vec_places(Vec u, Vec v) {
    return _mm256_blend_epi16(_mm256_srli_epi32(u, 16), v, 0xAA);
}

VECTOR_INLINE Vec vec_scale(Vec places, Vec sides) { return _mm256_mulhi_epu16(places, sides); }

VECTOR_INLINE Vec vec_clamp(Vec places, Vec low, Vec high) {
    return _mm256_min_epi16(_mm256_max_epi16(places, low), high);
}

VECTOR_INLINE Vec vec_offsets(Vec places, Vec bytes) { return _mm256_madd_epi16(places, bytes); }

VECTOR_INLINE Mask vec_zero_lanes(const Vec *lanes) {
    return _mm256_castsi128_si256(
        zero_lanes_low(_mm256_castsi256_si128(*lanes), _mm256_extracti128_si256(*lanes, 1)));
}

VECTOR_INLINE Vec vec_load_thirds(const uint8_t *from) {
    return vec_pick(vec_load_halves(from, from + 9),
                    _mm256_setr_epi32(0x03020100, 0x06050403, 0x09080706, 0x0C0B0A09, 0x06050403,
                                      0x09080706, 0x0C0B0A09, 0x0F0E0D0C));
}

/* A broadcast from memory is a plain load, and a blend can use any port. */
VECTOR_INLINE Vec vec_look_up32(const uint32_t *table, const uint8_t *indices) {
    uint32_t low = 0;
    uint32_t high = 0;
    memcpy(&low, indices, 4);
    memcpy(&high, indices + 4, 4);
    Vec all = vec_splat32(table[low & 255]);
    all = _mm256_blend_epi32(all, vec_splat32(table[low >> 8 & 255]), 2);
    all = _mm256_blend_epi32(all, vec_splat32(table[indices[2]]), 4);
    all = _mm256_blend_epi32(all, vec_splat32(table[low >> 24]), 8);
    all = _mm256_blend_epi32(all, vec_splat32(table[high & 255]), 16);
    all = _mm256_blend_epi32(all, vec_splat32(table[high >> 8 & 255]), 32);
    all = _mm256_blend_epi32(all, vec_splat32(table[indices[6]]), 64);
    return _mm256_blend_epi32(all, vec_splat32(table[high >> 24]), 128);
}

/* A shuffle looks up 16 entries, and gives 0 for a negative index. So the table is taken in rows of
 * 16, each XORed with the one before, and the rows up to an index's own add up to its entry. */
VECTOR_INLINE void vec_prepare_table(uint8_t *prepared, const uint8_t *table) {
    UNROLL_FULLY
    for (int at = 0; at < 256; at += 16) {
        Vec row = vec_load(table + at, 16);
        vec_store(prepared + at, at % 128 ? vec_xor(row, vec_load(table + at - 16, 16)) : row, 16);
    }
}

VECTOR_INLINE Vec look_up_row(const uint8_t *row, Vec indices) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load_low(row, 16)), indices);
}

VECTOR_INLINE Vec vec_look_up(const uint8_t *prepared, Vec indices) {
    Vec within_half = vec_and(indices, vec_splat(127));
    Vec lower = vec_splat(0);
    Vec upper = lower;
    UNROLL_FULLY
    for (int at = 0; at < 128; at += 16) {
        lower = vec_xor(lower, look_up_row(prepared + at, within_half));
        upper = vec_xor(upper, look_up_row(prepared + 128 + at, within_half));
        within_half = _mm256_sub_epi8(within_half, vec_splat(16));
        HELD(lower); /* or GCC reorders the sums, and runs out of registers */
        HELD(upper);
        HELD(within_half);
    }
    return _mm256_blendv_epi8(lower, upper, indices);
}

#include "gfx/kernels/avx2_walls.h"
#include "gfx/kernels/vector_kernels.h"

#endif
