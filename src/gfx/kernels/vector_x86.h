/* What the x86 layers share: moving 1 to 16 bytes to and from the low end of a register. */
#ifndef PF_GFX_KERNELS_VECTOR_X86_H
#define PF_GFX_KERNELS_VECTOR_X86_H

#include <emmintrin.h>
#include <string.h>

#include "gfx/kernels/kernels.h"

/* Keeps a vector in its register. GCC would load it again for each use. */
#if defined(__GNUC__)
#define HELD(vector) __asm__("" : "+x"(vector))
#else
#define HELD(vector) (void)(vector)
#endif

ALWAYS_INLINE __m128i load_low(const void *from, int size) {
    if (size >= 8) {
        return size == 8 ? _mm_loadl_epi64(from) : _mm_loadu_si128(from);
    }
    int32_t bytes = 0;
    memcpy(&bytes, from, (size_t)size);
    return _mm_cvtsi32_si128(bytes);
}

ALWAYS_INLINE void store_low(void *to, __m128i value, int size) {
    if (size == 16) {
        _mm_storeu_si128(to, value);
    } else if (size == 8) {
        _mm_storel_epi64(to, value);
    } else {
        int32_t bytes = _mm_cvtsi128_si32(value);
        memcpy(to, &bytes, (size_t)size);
    }
}

ALWAYS_INLINE __m128i zero_lanes_low(__m128i first, __m128i second) {
    __m128i halves = _mm_packs_epi32(first, second);
    return _mm_cmpeq_epi8(_mm_packs_epi16(halves, halves), _mm_setzero_si128());
}

ALWAYS_INLINE __m128i over_zero_low(__m128i source, const uint8_t *beneath, int size) {
    HELD(source);
    __m128i clear = _mm_cmpeq_epi8(source, _mm_setzero_si128());
    return _mm_or_si128(source, _mm_and_si128(clear, load_low(beneath, size)));
}

#endif
