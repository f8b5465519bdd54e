/* Lets the AVX-512 kernels run on a CPU that has AVX-512 without VBMI, as many servers do. It is
 * included before each source file, and does those instructions by loops. */
#ifndef PF_TESTS_FOREIGN_VBMI_H
#define PF_TESTS_FOREIGN_VBMI_H

#include <immintrin.h>
#include <stdint.h>

#define WIDE_TARGET __attribute__((target("popcnt,bmi2,avx512bw,avx512vl")))
#define STAND_IN WIDE_TARGET __attribute__((noinline, unused)) static
#define __builtin_cpu_supports(feature) 1

typedef uint8_t Bytes64 __attribute__((vector_size(64)));
typedef uint8_t Bytes32 __attribute__((vector_size(32)));
typedef uint16_t Words32 __attribute__((vector_size(64)));

STAND_IN __m512i permute_two(__m512i low, __m512i indices, __m512i high) {
    Bytes64 result = {0};
    for (int i = 0; i < 64; i++) {
        int index = ((Bytes64)indices)[i];
        result[i] = ((Bytes64)(index & 64 ? high : low))[index & 63];
    }
    return (__m512i)result;
}

STAND_IN __m512i permute_one(__m512i indices, __m512i bytes) {
    return permute_two(bytes, indices, bytes);
}

STAND_IN __m512i compress_words(__mmask32 chosen, __m512i words) {
    Words32 result = {0};
    for (int i = 0, count = 0; i < 32; i++) {
        if (chosen >> i & 1) {
            result[count++] = ((Words32)words)[i];
        }
    }
    return (__m512i)result;
}

STAND_IN __m256i expand_bytes(__mmask32 chosen, __m256i bytes) {
    Bytes32 result = {0};
    for (int i = 0, count = 0; i < 32; i++) {
        if (chosen >> i & 1) {
            result[i] = ((Bytes32)bytes)[count++];
        }
    }
    return (__m256i)result;
}

#define _mm512_permutex2var_epi8 permute_two
#define _mm512_mask2_permutex2var_epi8(low, indices, chosen, high)                                 \
    _mm512_mask_mov_epi8(indices, chosen, permute_two(low, indices, high))
#define _mm512_permutexvar_epi8 permute_one
#define _mm512_maskz_compress_epi16 compress_words
#define _mm256_maskz_expand_epi8 expand_bytes

#endif
