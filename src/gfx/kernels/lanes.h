/* Arithmetic on lanes of numbers, in the vector types of GCC and Clang. It serves the sets over
 * vector.h and AVX-512 alike. */
#ifndef PF_GFX_KERNELS_LANES_H
#define PF_GFX_KERNELS_LANES_H

#include <string.h>

#include "gfx/kernels/kernels.h"

#if defined(VECTOR_BYTES)
#define LANES_TARGET VECTOR_TARGET
#define LANES_BYTES VECTOR_BYTES
#else
#define LANES_TARGET WIDE_TARGET
#define LANES_BYTES 64
#endif
#define LANES_INLINE LANES_TARGET ALWAYS_INLINE
#define LANES_FUNCTION LANES_TARGET static

enum {
    REALS = LANES_BYTES / 8,
    INTS = LANES_BYTES / 4,
    PIECE = INTS < RUN_PIXELS ? INTS : RUN_PIXELS
};

/* All of these may lie at any address. */
#define LANES_OF(type, count)                                                                      \
    type __attribute__((vector_size(sizeof(type) * (count)), aligned(1), may_alias))
typedef LANES_OF(double, REALS) Reals;
typedef LANES_OF(int64_t, REALS) RealMask;
typedef LANES_OF(int32_t, REALS) Wholes; /* as many as there are Reals */
typedef LANES_OF(uint32_t, REALS) Words;
typedef LANES_OF(int32_t, INTS) Ints;
typedef LANES_OF(uint32_t, INTS) Unsigneds;
typedef LANES_OF(uint32_t, PIECE) Piece; /* a run of pixels, or half of one */
typedef LANES_OF(int32_t, PIECE) SignedPiece;

#define CONVERT(Type, lanes) __builtin_convertvector(lanes, Type)
#define REALS_AT(address) (*(Reals *)(address))
#define WORDS_AT(address) (*(Words *)(address))
#define SELECT(mask, chosen, otherwise) (((chosen) & (mask)) | ((otherwise) & ~(mask)))

static const int32_t lane_numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
static const int32_t lane_bits[16] = {1,   2,   4,    8,    16,   32,   64,    128,
                                      256, 512, 1024, 2048, 4096, 8192, 16384, 32768};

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
#else
LANES_INLINE Reals reals_min(Reals a, Reals b) { return if_below(a, b, a, b); }
LANES_INLINE Reals reals_max(Reals a, Reals b) { return if_below(b, a, a, b); }
LANES_INLINE Reals reals_root(Reals a) {
    return (Reals){__builtin_sqrt(a[0]), __builtin_sqrt(a[1])};
}
LANES_INLINE Ints small_product(Ints a, Ints b) { return a * b; }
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

/* Stores the low byte of each lane in which `wanted` is not 0. `to` holds `capacity`. */
LANES_INLINE void put_bytes(uint8_t *to, Piece bytes, Piece wanted, int capacity) {
#if LANES_BYTES == 64
    (void)capacity;
    _mm_mask_storeu_epi8(to, _mm256_test_epi32_mask((__m256i)wanted, (__m256i)wanted),
                         _mm256_cvtepi32_epi8((__m256i)bytes));
#else
    if (capacity < PIECE) {
        for (int i = 0; i < capacity; i++) {
            to[i] = wanted[i] ? (uint8_t)bytes[i] : to[i];
        }
        return;
    }
    /* Each lane as 16 bits: the new byte, or else 255 in the high half. */
    Piece unwanted = (Piece)(wanted == 0);
    Piece both = SELECT(unwanted, 0xFF00, bytes & 255);
#if LANES_BYTES == 32
    __m128i halves = _mm_packus_epi32(_mm256_castsi256_si128((__m256i)both),
                                      _mm256_extracti128_si256((__m256i)both, 1));
    __m128i apart = _mm_shuffle_epi8(
        halves, _mm_setr_epi8(0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15));
    __m128i kept = _mm_and_si128(_mm_loadl_epi64((__m128i *)to), _mm_srli_si128(apart, 8));
    _mm_storel_epi64((__m128i *)to, _mm_or_si128(kept, apart));
#else
    RealMask twos = (RealMask)both | (RealMask)both >> 16;
    uint32_t low = (uint32_t)twos[0];
    uint32_t high = (uint32_t)twos[1];
    uint32_t evens = (low & 0xFFFF) | high << 16;
    uint32_t odds = low >> 16 | (high & 0xFFFF0000U);
    uint32_t beneath = 0;
    memcpy(&beneath, to, sizeof beneath);
    beneath &= (evens >> 8 & 0x00FF00FFU) | (odds & 0xFF00FF00U);
    beneath |= (evens & 0x00FF00FFU) | (odds << 8 & 0xFF00FF00U);
    memcpy(to, &beneath, sizeof beneath);
#endif
#endif
}

#endif
