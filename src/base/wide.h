/* Arithmetic in 64 bits, where no sum or product of two ints overflows. */
#ifndef PF_BASE_WIDE_H
#define PF_BASE_WIDE_H

#include <stdint.h>

static inline int64_t min64(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t max64(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t abs64(int64_t value) { return value < 0 ? -value : value; }
static inline int64_t clamp64(int64_t value, int64_t low, int64_t high) {
    return max64(low, min64(value, high));
}
static inline int32_t saturated(int64_t value) {
    return (int32_t)clamp64(value, INT32_MIN, INT32_MAX);
}
/* Division by a positive number, rounded down and up. */
static inline int64_t floor_div(int64_t a, int64_t b) { return a / b - (a % b < 0); }
static inline int64_t ceil_div(int64_t a, int64_t b) { return a / b + (a % b > 0); }

/* The word must not be 0. */
static inline int lowest_bit(uint64_t word) {
#if defined(__GNUC__)
    return __builtin_ctzll(word);
#else
    int bit = 0;
    while (!(word >> bit & 1)) {
        bit++;
    }
    return bit;
#endif
}

static inline int highest_bit(uint64_t word) {
#if defined(__GNUC__)
    return 63 - __builtin_clzll(word);
#else
    int bit = 63;
    while (!(word >> bit)) {
        bit--;
    }
    return bit;
#endif
}

#endif
