/* What the AVX-512 kernels share. They stand apart from the layer in vector.h, because a mask on
 * each load and store makes its overlapping pieces needless. */
#ifndef PF_GFX_KERNELS_AVX512_H
#define PF_GFX_KERNELS_AVX512_H

#include <immintrin.h>

#include "gfx/kernels/kernels.h"

#if defined(WIDE_TARGET)
/* A test has chosen the instructions. */
#elif defined(__GNUC__) || defined(__clang__)
#define WIDE_TARGET __attribute__((target("popcnt,bmi2,avx512bw,avx512vl,avx512vbmi,avx512vbmi2")))
#else
#define WIDE_TARGET
#endif
#define WIDE_INLINE WIDE_TARGET ALWAYS_INLINE
#define WIDE_FUNCTION WIDE_TARGET static

typedef __m512i Wide;
typedef __mmask64 Lanes;

#define ALL_LANES (~(Lanes)0)

/* For a count from 0 to 255. */
WIDE_INLINE Lanes lanes_below(int count) { return _bzhi_u64(ALL_LANES, (unsigned)count); }
WIDE_INLINE Wide wide_splat(int byte) { return _mm512_set1_epi8((char)byte); }

/* Each byte holds its own position. */
WIDE_INLINE Wide wide_positions(void) {
    return _mm512_setr_epi64(0x0706050403020100, 0x0F0E0D0C0B0A0908, 0x1716151413121110,
                             0x1F1E1D1C1B1A1918, 0x2726252423222120, 0x2F2E2D2C2B2A2928,
                             0x3736353433323130, 0x3F3E3D3C3B3A3938);
}

/* `size` is a constant 16, 32 or 64. The smallest that holds the lanes crosses fewest cache lines.
 */
WIDE_INLINE Wide wide_load(const void *from, Lanes lanes, int size) {
    return size == 16   ? _mm512_castsi128_si512(_mm_maskz_loadu_epi8((__mmask16)lanes, from))
           : size == 32 ? _mm512_castsi256_si512(_mm256_maskz_loadu_epi8((__mmask32)lanes, from))
                        : _mm512_maskz_loadu_epi8(lanes, from);
}

WIDE_INLINE void wide_store(void *to, Wide value, Lanes lanes, int size) {
    if (size == 16) {
        _mm_mask_storeu_epi8(to, (__mmask16)lanes, _mm512_castsi512_si128(value));
    } else if (size == 32) {
        _mm256_mask_storeu_epi8(to, (__mmask32)lanes, _mm512_castsi512_si256(value));
    } else {
        _mm512_mask_storeu_epi8(to, lanes, value);
    }
}

/* Stores those of the lanes in which `source` is not the key. */
WIDE_INLINE void wide_store_keyed(void *to, Wide value, Lanes lanes, Wide source, Wide key,
                                  int size) {
    if (size == 16) {
        _mm_mask_storeu_epi8(to,
                             _mm_mask_cmpneq_epi8_mask((__mmask16)lanes,
                                                       _mm512_castsi512_si128(source),
                                                       _mm512_castsi512_si128(key)),
                             _mm512_castsi512_si128(value));
    } else if (size == 32) {
        _mm256_mask_storeu_epi8(to,
                                _mm256_mask_cmpneq_epi8_mask((__mmask32)lanes,
                                                             _mm512_castsi512_si256(source),
                                                             _mm512_castsi512_si256(key)),
                                _mm512_castsi512_si256(value));
    } else {
        _mm512_mask_storeu_epi8(to, _mm512_mask_cmpneq_epi8_mask(lanes, source, key), value);
    }
}

/* Four runs of 16 bytes. */
WIDE_INLINE Wide four_rows(const void *a, const void *b, const void *c, const void *d) {
    Wide rows =
        _mm512_inserti32x4(_mm512_castsi128_si512(_mm_loadu_si128(a)), _mm_loadu_si128(b), 1);
    return _mm512_inserti32x4(_mm512_inserti32x4(rows, _mm_loadu_si128(c), 2), _mm_loadu_si128(d),
                              3);
}

/* 256 bytes, in registers. */
typedef struct Table {
    Wide quarters[4];
} Table;

WIDE_INLINE Table table_at(const uint8_t *bytes) {
    return (Table){{_mm512_loadu_si512(bytes), _mm512_loadu_si512(bytes + 64),
                    _mm512_loadu_si512(bytes + 128), _mm512_loadu_si512(bytes + 192)}};
}

WIDE_INLINE Wide look_up(const Table *table, Wide indices) {
    return _mm512_mask_blend_epi8(
        _mm512_movepi8_mask(indices),
        _mm512_permutex2var_epi8(table->quarters[0], indices, table->quarters[1]),
        _mm512_permutex2var_epi8(table->quarters[2], indices, table->quarters[3]));
}

/* One byte from each of 64 numbers of 32 bits. */
WIDE_INLINE Wide byte_of_each(const Wide numbers[4], int byte) {
    Wide picks = _mm512_add_epi8(
        _mm512_slli_epi16(_mm512_and_si512(wide_positions(), wide_splat(31)), 2), wide_splat(byte));
    return _mm512_mask_blend_epi64(0xF0, _mm512_permutex2var_epi8(numbers[0], picks, numbers[1]),
                                   _mm512_permutex2var_epi8(numbers[2], picks, numbers[3]));
}

/* start, start + step, and so on, in 32 bits. */
WIDE_INLINE Wide wide_count(uint32_t start, uint32_t step) {
    Wide order = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    return _mm512_add_epi32(_mm512_set1_epi32((int)start),
                            _mm512_mullo_epi32(order, _mm512_set1_epi32((int)step)));
}

/* The low bytes of the whole parts of 64 such numbers in 16.16 fixed point. */
WIDE_INLINE Wide whole_parts(uint32_t start, uint32_t step) {
    Wide numbers[4] = {wide_count(start, step)};
    UNROLL_4
    for (int i = 1; i < 4; i++) {
        numbers[i] = _mm512_add_epi32(numbers[i - 1], _mm512_set1_epi32((int)(step * 16)));
    }
    return byte_of_each(numbers, 2);
}

#endif
