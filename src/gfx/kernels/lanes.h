/* Arithmetic on lanes of numbers, in the vector types of GCC and Clang. It serves the sets over
 * vector.h and AVX-512 alike. */
#ifndef PF_GFX_KERNELS_LANES_H
#define PF_GFX_KERNELS_LANES_H

#include <string.h>

#include "gfx/kernels/kernels.h"

/* With no optimising at all, GCC for Windows crashes on wide vectors that may lie at any address.
 */
#if defined(__MINGW32__) && !defined(__clang__) && !defined(__OPTIMIZE__)
#pragma GCC optimize("Og")
#endif

#if defined(VECTOR_BYTES)
#define LANES_TARGET VECTOR_TARGET
#define LANES_BYTES VECTOR_BYTES
#else
#define LANES_TARGET WIDE_TARGET
#define LANES_BYTES 64
#endif
#define LANES_INLINE LANES_TARGET ALWAYS_INLINE
#define LANES_FUNCTION LANES_TARGET static

enum { REALS = LANES_BYTES / 8, INTS = LANES_BYTES / 4 };

/* All of these may lie at any address. */
#define LANES_OF(type, count)                                                                      \
    type __attribute__((vector_size(sizeof(type) * (count)), aligned(1), may_alias))
typedef LANES_OF(double, REALS) Reals;
typedef LANES_OF(int64_t, REALS) RealMask;
typedef LANES_OF(int32_t, REALS) Wholes; /* as many as there are Reals */
typedef LANES_OF(uint32_t, REALS) Words;
typedef LANES_OF(float, REALS) ShortReals;
typedef LANES_OF(float, INTS) Floats;
typedef LANES_OF(int32_t, INTS) Ints;
typedef LANES_OF(uint32_t, INTS) Unsigneds;
typedef LANES_OF(int16_t, 2 * INTS) Shorts; /* the halves of Ints */
typedef LANES_OF(uint16_t, 2 * INTS) Halves;

#define CONVERT(Type, lanes) __builtin_convertvector(lanes, Type)
#define REALS_AT(address) (*(Reals *)(address))
#define WORDS_AT(address) (*(Words *)(address))
#define INTS_AT(array, index) (*(Ints *)((array) + (index)))
#define SELECT(mask, chosen, otherwise) (((chosen) & (mask)) | ((otherwise) & ~(mask)))

static const int32_t lane_numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
static const int32_t lane_bits[16] = {1,   2,   4,    8,    16,   32,   64,    128,
                                      256, 512, 1024, 2048, 4096, 8192, 16384, 32768};

LANES_INLINE Ints ints_at(const void *from) { return *(const Ints *)from; }
LANES_INLINE Words words_at(const void *from) { return *(const Words *)from; }
LANES_INLINE Reals reals_of(double value) { return value - (Reals){0}; }
LANES_INLINE Reals reals_at(const int32_t *from) {
#if LANES_BYTES == 64 /* GCC would convert it in halves */
    return _mm512_cvtepi32_pd(_mm256_loadu_si256((const __m256i *)from));
#elif LANES_BYTES == 32
    return _mm256_cvtepi32_pd(_mm_loadu_si128((const __m128i *)from));
#else
    return CONVERT(Reals, *(const Wholes *)from);
#endif
}
LANES_INLINE Words words_of(Reals reals) { return (Words)CONVERT(Wholes, reals); }
LANES_INLINE Reals reals_size(Reals reals) { return (Reals)((RealMask)reals & INT64_MAX); }
LANES_INLINE Ints ints_of(int32_t value) { return value + (Ints){0}; }

#if HAVE_X86_KERNELS && LANES_BYTES == 64
#define X86(name) _mm512_##name
#define X86_INTS __m512i
#elif HAVE_X86_KERNELS && LANES_BYTES == 32
#define X86(name) _mm256_##name
#define X86_INTS __m256i
#elif HAVE_X86_KERNELS
#define X86(name) _mm_##name
#define X86_INTS __m128i
#endif

/* a < b ? chosen : otherwise */
LANES_INLINE Reals if_below(Reals a, Reals b, Reals chosen, Reals otherwise) {
#if LANES_BYTES == 64
    return _mm512_mask_mov_pd(otherwise, _mm512_cmp_pd_mask(a, b, _CMP_LT_OQ), chosen);
#else
    return (Reals)SELECT((RealMask)(a < b), (RealMask)chosen, (RealMask)otherwise);
#endif
}

/* A bit for each lane in which a < b. */
LANES_INLINE unsigned bits_below(Reals a, Reals b) {
#if LANES_BYTES == 64
    return _mm512_cmp_pd_mask(a, b, _CMP_LT_OQ);
#elif HAVE_X86_KERNELS
    return (unsigned)X86(movemask_pd)((Reals)(a < b));
#else
    return (unsigned)(a[0] < b[0]) | (unsigned)(a[1] < b[1]) << 1;
#endif
}

#if HAVE_X86_KERNELS
LANES_INLINE Reals reals_min(Reals a, Reals b) { return X86(min_pd)(a, b); }
LANES_INLINE Reals reals_max(Reals a, Reals b) { return X86(max_pd)(a, b); }
LANES_INLINE Reals reals_root(Reals a) { return X86(sqrt_pd)(a); }
/* Of numbers from 0 to 32,767. */
LANES_INLINE Ints small_product(Ints a, Ints b) {
    return (Ints)X86(madd_epi16)((X86_INTS)a, (X86_INTS)b);
}
/* The sum of the products of their signed halves. */
LANES_INLINE Ints halves_dot(Halves a, Halves b) { return small_product((Ints)a, (Ints)b); }
LANES_INLINE Halves high_product(Halves a, Halves b) {
    return (Halves)X86(mulhi_epu16)((X86_INTS)a, (X86_INTS)b);
}
LANES_INLINE Halves signed_high_product(Halves a, Halves b) {
    return (Halves)X86(mulhi_epi16)((X86_INTS)a, (X86_INTS)b);
}
/* Of numbers from 0 to 32,767. */
LANES_INLINE Halves halves_min(Halves a, Halves b) {
    return (Halves)X86(min_epi16)((X86_INTS)a, (X86_INTS)b);
}
#else
LANES_INLINE Reals reals_min(Reals a, Reals b) { return if_below(a, b, a, b); }
LANES_INLINE Reals reals_max(Reals a, Reals b) { return if_below(b, a, a, b); }
LANES_INLINE Reals reals_root(Reals a) {
    return (Reals){__builtin_sqrt(a[0]), __builtin_sqrt(a[1])};
}
LANES_INLINE Ints small_product(Ints a, Ints b) { return a * b; }
LANES_INLINE Ints halves_dot(Halves a, Halves b) {
#if HAVE_WASM_KERNELS
    return (Ints)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
    return ((Ints)((Unsigneds)a << 16) >> 16) * ((Ints)((Unsigneds)b << 16) >> 16) +
           ((Ints)a >> 16) * ((Ints)b >> 16);
#endif
}
LANES_INLINE Halves high_product(Halves a, Halves b) {
    Unsigneds lows = ((Unsigneds)a & 0xFFFF) * ((Unsigneds)b & 0xFFFF);
    return (Halves)(lows >> 16 | (((Unsigneds)a >> 16) * ((Unsigneds)b >> 16) & 0xFFFF0000U));
}
LANES_INLINE Halves signed_high_product(Halves a, Halves b) {
    return high_product(a, b) - ((Halves)((Shorts)a >> 15) & b) - ((Halves)((Shorts)b >> 15) & a);
}
LANES_INLINE Halves halves_min(Halves a, Halves b) { return SELECT((Halves)(a < b), a, b); }
#endif

#if LANES_BYTES == 64
/* Unoptimised, GCC's macro for this passes its mask as the wrong type. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-conversion"
LANES_INLINE Reals reals_floor(Reals a) { return _mm512_roundscale_pd(a, 9); }
LANES_INLINE Reals reals_trunc(Reals a) { return _mm512_roundscale_pd(a, 11); }
#pragma GCC diagnostic pop
#elif LANES_BYTES == 32
LANES_INLINE Reals reals_floor(Reals a) { return _mm256_round_pd(a, 9); }
LANES_INLINE Reals reals_trunc(Reals a) { return _mm256_round_pd(a, 11); }
#elif HAVE_WASM_KERNELS
LANES_INLINE Reals reals_floor(Reals a) { return (Reals)wasm_f64x2_floor((v128_t)a); }
LANES_INLINE Reals reals_trunc(Reals a) { return (Reals)wasm_f64x2_trunc((v128_t)a); }
#elif HAVE_NEON_KERNELS
LANES_INLINE Reals reals_floor(Reals a) { return vrndmq_f64(a); }
LANES_INLINE Reals reals_trunc(Reals a) { return vrndq_f64(a); }
#else
/* Below 2^51 either way, the sum has no room for a fraction. */
LANES_INLINE Reals reals_floor(Reals a) {
    Reals nearest = (a + 0x1.8p52) - 0x1.8p52;
    return nearest - if_below(a, nearest, reals_of(1), reals_of(0));
}
LANES_INLINE Reals reals_trunc(Reals a) {
    RealMask sign = (RealMask)a & INT64_MIN;
    return (Reals)((RealMask)reals_floor((Reals)((RealMask)a ^ sign)) | sign);
}
#endif

#if LANES_BYTES > 16
LANES_INLINE Ints ints_min(Ints a, Ints b) {
    return (Ints)X86(min_epi32)((X86_INTS)a, (X86_INTS)b);
}
LANES_INLINE Ints ints_max(Ints a, Ints b) {
    return (Ints)X86(max_epi32)((X86_INTS)a, (X86_INTS)b);
}
#else
LANES_INLINE Ints ints_min(Ints a, Ints b) { return SELECT(a < b, a, b); }
LANES_INLINE Ints ints_max(Ints a, Ints b) { return SELECT(a < b, b, a); }
#endif

LANES_INLINE Reals reals_clamp(Reals a, double low, double high) {
    return reals_min(reals_max(a, reals_of(low)), reals_of(high));
}

LANES_INLINE Ints ints_clamp(Ints a, int32_t low, int32_t high) {
    return ints_min(ints_max(a, ints_of(low)), ints_of(high));
}

/* `low` must fit its half. */
LANES_INLINE Halves halves_of(Ints low, Ints high) {
    return (Halves)((Unsigneds)low | (Unsigneds)high << 16);
}

/* The low halves of one, and the high halves of the other. */
LANES_INLINE Halves mixed_halves(Ints lows, Ints highs) {
#if LANES_BYTES == 32
    return (Halves)_mm256_blend_epi16((__m256i)lows, (__m256i)highs, 0xAA);
#else
    return (Halves)SELECT(0xFFFF, lows, highs);
#endif
}

LANES_INLINE Halves halves_all(int low, int high) { return halves_of(ints_of(low), ints_of(high)); }

/* A bit for each lane in which a == b. */
LANES_INLINE unsigned bits_equal(Ints a, Ints b) {
#if LANES_BYTES == 64
    uint16_t bits = _mm512_cmpeq_epi32_mask((__m512i)a, (__m512i)b);
    OPAQUE(bits); /* or GCC 12 may spill 16 bits of it and reload 32 */
    return bits;
#elif LANES_BYTES == 32
    return (unsigned)_mm256_movemask_ps((__m256)(a == b));
#elif HAVE_X86_KERNELS
    return (unsigned)_mm_movemask_ps((__m128)(a == b));
#elif HAVE_WASM_KERNELS
    return wasm_i32x4_bitmask((v128_t)(a == b));
#else
    return vaddvq_u32((uint32x4_t)((a == b) & ints_at(lane_bits)));
#endif
}

/* Of a table of 32-bit words, by way of one of bytes unless that is NULL. */
LANES_INLINE int32_t word_in(const void *table, const uint8_t *bytes, int32_t index) {
    int32_t word = 0;
    memcpy(&word, (const char *)table + sizeof word * (bytes ? bytes[index] : (uint32_t)index),
           sizeof word);
    return word;
}

#if LANES_BYTES > 16
LANES_INLINE __m256i eight_words_in(const void *table, const uint8_t *bytes,
                                    const int32_t *indices) {
    __m256i twos[4];
    UNROLL_4
    for (ptrdiff_t i = 0; i < 4; i++) {
        twos[i] =
            _mm256_blend_epi32(_mm256_set1_epi32(word_in(table, bytes, indices[2 * i])),
                               _mm256_set1_epi32(word_in(table, bytes, indices[2 * i + 1])), 0xAA);
    }
    return _mm256_blend_epi32(_mm256_blend_epi32(twos[0], twos[1], 0xCC),
                              _mm256_blend_epi32(twos[2], twos[3], 0xCC), 0xF0);
}
#endif

/* As word_in. Gathers take twice as long. */
LANES_INLINE Ints words_in(const void *table, const uint8_t *bytes, const int32_t *indices) {
    OPAQUE(indices);
#if LANES_BYTES == 64
    return (Ints)_mm512_inserti64x4(_mm512_castsi256_si512(eight_words_in(table, bytes, indices)),
                                    eight_words_in(table, bytes, indices + 8), 1);
#elif LANES_BYTES == 32
    return (Ints)eight_words_in(table, bytes, indices);
#else
    return (Ints){word_in(table, bytes, indices[0]), word_in(table, bytes, indices[1]),
                  word_in(table, bytes, indices[2]), word_in(table, bytes, indices[3])};
#endif
}

/* Stores the first lane of each, then the second, and so on. */
LANES_INLINE void interleave(void *to, Ints a, Ints b) {
    int32_t *words = to;
#if LANES_BYTES == 64
    const Ints order = (ints_at(lane_numbers) >> 1) + (ints_at(lane_numbers) & 1) * INTS;
    INTS_AT(words, 0) = (Ints)_mm512_permutex2var_epi32((__m512i)a, (__m512i)order, (__m512i)b);
    INTS_AT(words, INTS) =
        (Ints)_mm512_permutex2var_epi32((__m512i)a, (__m512i)(order + REALS), (__m512i)b);
#elif LANES_BYTES == 32
    __m256i lows = _mm256_unpacklo_epi32((__m256i)a, (__m256i)b);
    __m256i highs = _mm256_unpackhi_epi32((__m256i)a, (__m256i)b);
    INTS_AT(words, 0) = (Ints)_mm256_permute2x128_si256(lows, highs, 0x20);
    INTS_AT(words, INTS) = (Ints)_mm256_permute2x128_si256(lows, highs, 0x31);
#else
    INTS_AT(words, 0) = (Ints){a[0], b[0], a[1], b[1]};
    INTS_AT(words, INTS) = (Ints){a[2], b[2], a[3], b[3]};
#endif
}

LANES_INLINE Reals reals_of_half(Ints ints, bool is_high) {
#if LANES_BYTES == 64
    return _mm512_cvtepi32_pd(is_high ? _mm512_extracti64x4_epi64((__m512i)ints, 1)
                                      : _mm512_castsi512_si256((__m512i)ints));
#elif LANES_BYTES == 32
    return _mm256_cvtepi32_pd(is_high ? _mm256_extracti128_si256((__m256i)ints, 1)
                                      : _mm256_castsi256_si128((__m256i)ints));
#else
    return is_high ? (Reals){ints[2], ints[3]} : (Reals){ints[0], ints[1]};
#endif
}

LANES_INLINE Ints joined(Words low, Words high) {
#if LANES_BYTES == 64
    return (Ints)_mm512_inserti64x4(_mm512_castsi256_si512((__m256i)low), (__m256i)high, 1);
#elif LANES_BYTES == 32
    return (Ints)_mm256_inserti128_si256(_mm256_castsi128_si256((__m128i)low), (__m128i)high, 1);
#else
    return (Ints)(Unsigneds){low[0], low[1], high[0], high[1]};
#endif
}

/* Of a bit for each of INTS lanes. */
LANES_INLINE unsigned count_of_bits(unsigned bits) {
#if LANES_BYTES > 16
    return (unsigned)__builtin_popcount(bits);
#else
    return UINT64_C(0x4332322132212110) >> 4 * bits & 15;
#endif
}

/* Moves the lanes that have a bit to the front. */
LANES_INLINE Ints compressed(Ints lanes, unsigned bits) {
#if LANES_BYTES == 64
    return (Ints)_mm512_maskz_compress_epi32((__mmask16)bits, (__m512i)lanes);
#else
    /* A byte for each lane that is kept of four. */
    static const uint32_t orders[16] = {0,     0,       1,       0x100,    2,     0x200,
                                        0x201, 0x20100, 3,       0x300,    0x301, 0x30100,
                                        0x302, 0x30200, 0x30201, 0x3020100};
#if LANES_BYTES == 32
    const uint64_t order = orders[bits & 15] | (uint64_t)(orders[bits >> 4] + 0x4040404)
                                                   << 8 * count_of_bits(bits & 15);
    return (Ints)_mm256_permutevar8x32_epi32(
        (__m256i)lanes, _mm256_cvtepu8_epi32(_mm_cvtsi64_si128((int64_t)order)));
#else
    const uint32_t order = orders[bits];
    return (Ints){lanes[order & 3], lanes[order >> 8 & 3], lanes[order >> 16 & 3], lanes[3]};
#endif
#endif
}

LANES_INLINE Words compressed_words(Words words, unsigned bits) {
#if LANES_BYTES == 64
    return (Words)_mm256_maskz_compress_epi32((__mmask8)bits, (__m256i)words);
#elif LANES_BYTES == 32
    static const int32_t orders[16][4] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    return (Words)_mm_permutevar_ps((__m128)words, _mm_loadu_si128((const __m128i *)orders[bits]));
#else
    return (Words)((uint64_t)words >> (~bits & 1) * 32);
#endif
}

/* Each index is less than INTS, and so many words can be read. */
LANES_INLINE Ints picked(const void *table, Ints indices) {
#if LANES_BYTES == 64
    return (Ints)_mm512_permutexvar_epi32((__m512i)indices, (__m512i)ints_at(table));
#elif LANES_BYTES == 32
    return (Ints)_mm256_permutevar8x32_epi32((__m256i)ints_at(table), (__m256i)indices);
#else
    return (Ints){word_in(table, NULL, indices[0]), word_in(table, NULL, indices[1]),
                  word_in(table, NULL, indices[2]), word_in(table, NULL, indices[3])};
#endif
}

#endif
