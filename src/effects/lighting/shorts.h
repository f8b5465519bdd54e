/* Lanes of 16 bits that wrap. SHORT_LANES is 1 for plain C; any more take the vector types of GCC
 * and Clang. SHORTS_TARGET is an attribute that allows the instructions. */
#ifndef PF_EFFECTS_LIGHTING_SHORTS_H
#define PF_EFFECTS_LIGHTING_SHORTS_H

#include <string.h>

#include "gfx/kernels/kernels.h"

#define SHORTS_INLINE SHORTS_TARGET ALWAYS_INLINE

#if SHORT_LANES == 1
typedef uint16_t Shorts;
typedef int16_t SignedShorts;
typedef int32_t Longs;
typedef uint32_t UnsignedLongs;
typedef uint8_t Bytes;
#define CONVERT(Type, lanes) ((Type)(lanes))
#else
typedef uint16_t Shorts __attribute__((vector_size(2 * SHORT_LANES)));
typedef int16_t SignedShorts __attribute__((vector_size(2 * SHORT_LANES)));
typedef int32_t Longs __attribute__((vector_size(4 * SHORT_LANES)));
typedef uint32_t UnsignedLongs __attribute__((vector_size(4 * SHORT_LANES)));
typedef uint8_t Bytes __attribute__((vector_size(SHORT_LANES)));
#define CONVERT(Type, lanes) __builtin_convertvector(lanes, Type)
#endif

SHORTS_INLINE Shorts all(int value) { return (Shorts)((uint16_t)value + (Shorts){0}); }
SHORTS_INLINE Shorts plus(Shorts a, Shorts b) { return (Shorts)(a + b); }
SHORTS_INLINE Shorts minus(Shorts a, Shorts b) { return (Shorts)(a - b); }
SHORTS_INLINE Shorts times(Shorts a, Shorts b) { return (Shorts)(1U * a * b); }
/* All bits set in each lane that is negative. */
SHORTS_INLINE Shorts below_zero(Shorts a) { return (Shorts)((SignedShorts)a >> 15); }
SHORTS_INLINE Shorts choose(Shorts mask, Shorts set, Shorts clear) {
    return (Shorts)((set & mask) | (clear & ~mask));
}

SHORTS_INLINE Shorts load_shorts(const void *from) {
    Shorts lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

SHORTS_INLINE void store_shorts(void *to, Shorts lanes) { memcpy(to, &lanes, sizeof lanes); }

/* What follows has a sign, but for high_half and the bytes. Bytes stop at 255 as they are added to,
 * and `least` and `most` take numbers less than 32,768 apart. */
#if HAVE_X86_KERNELS && SHORT_LANES > 1
#include <immintrin.h>

#if SHORT_LANES == 32
#define X86(name, a, b) ((Shorts)_mm512_##name((__m512i)(a), (__m512i)(b)))
#elif SHORT_LANES == 16
#define X86(name, a, b) ((Shorts)_mm256_##name((__m256i)(a), (__m256i)(b)))
#else
#define X86(name, a, b) ((Shorts)_mm_##name((__m128i)(a), (__m128i)(b)))
#endif

SHORTS_INLINE Shorts high_half(Shorts a, Shorts b) { return X86(mulhi_epu16, a, b); }
SHORTS_INLINE Shorts signed_high_half(Shorts a, Shorts b) { return X86(mulhi_epi16, a, b); }
SHORTS_INLINE Shorts least(Shorts a, Shorts b) { return X86(min_epi16, a, b); }
SHORTS_INLINE Shorts most(Shorts a, Shorts b) { return X86(max_epi16, a, b); }

SHORTS_INLINE Shorts load_bytes(const uint8_t *from) {
#if SHORT_LANES == 32
    return (Shorts)_mm512_cvtepu8_epi16(_mm256_loadu_si256((const void *)from));
#elif SHORT_LANES == 16
    return (Shorts)_mm256_cvtepu8_epi16(_mm_loadu_si128((const void *)from));
#else
    return X86(unpacklo_epi8, _mm_loadl_epi64((const void *)from), all(0));
#endif
}

SHORTS_INLINE void add_to_bytes(void *to, Shorts amounts) {
#if SHORT_LANES == 32
    __m256i bytes = _mm512_cvtusepi16_epi8((__m512i)amounts);
    _mm256_storeu_si256(to, _mm256_adds_epu8(bytes, _mm256_loadu_si256(to)));
#elif SHORT_LANES == 16
    __m128i bytes = _mm_packus_epi16(_mm256_castsi256_si128((__m256i)amounts),
                                     _mm256_extracti128_si256((__m256i)amounts, 1));
    _mm_storeu_si128(to, _mm_adds_epu8(bytes, _mm_loadu_si128(to)));
#else
    __m128i bytes = _mm_packus_epi16((__m128i)amounts, (__m128i)amounts);
    _mm_storel_epi64(to, _mm_adds_epu8(bytes, _mm_loadl_epi64(to)));
#endif
}

#else

SHORTS_INLINE Shorts high_half(Shorts a, Shorts b) {
    return CONVERT(Shorts, CONVERT(UnsignedLongs, a) * CONVERT(UnsignedLongs, b) >> 16);
}

SHORTS_INLINE Shorts signed_high_half(Shorts a, Shorts b) {
    return CONVERT(Shorts, CONVERT(Longs, (SignedShorts)a) * CONVERT(Longs, (SignedShorts)b) >> 16);
}

SHORTS_INLINE Shorts least(Shorts a, Shorts b) { return choose(below_zero(minus(a, b)), a, b); }
SHORTS_INLINE Shorts most(Shorts a, Shorts b) { return choose(below_zero(minus(a, b)), b, a); }

SHORTS_INLINE Shorts load_bytes(const uint8_t *from) {
    Bytes bytes;
    memcpy(&bytes, from, sizeof bytes);
    return CONVERT(Shorts, bytes);
}

SHORTS_INLINE void add_to_bytes(void *to, Shorts amounts) {
    Bytes bytes = CONVERT(Bytes, least(plus(load_bytes(to), amounts), all(255)));
    memcpy(to, &bytes, sizeof bytes);
}

#endif

#endif
