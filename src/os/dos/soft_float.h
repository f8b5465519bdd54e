/* IEEE 754 arithmetic in integers, rounded to nearest, on the bits of floats or doubles. */
#ifndef PF_OS_DOS_SOFT_FLOAT_H
#define PF_OS_DOS_SOFT_FLOAT_H

#include <stdbool.h>
#include <stdint.h>

/* Each is its count of bits after the point. */
typedef enum FloatFormat { SINGLE = 23, DOUBLE = 52 } FloatFormat;

static inline uint64_t sign_bit(FloatFormat format) {
    return format == SINGLE ? 1U << 31 : (uint64_t)1 << 63;
}

static inline uint64_t infinity_bits(FloatFormat format) {
    return sign_bit(format) - (format == SINGLE ? 1U << SINGLE : (uint64_t)1 << DOUBLE);
}

static inline bool bits_are_nan(FloatFormat format, uint64_t bits) {
    return (bits & ~sign_bit(format)) > infinity_bits(format);
}

static inline int exponent_bias(FloatFormat format) { return format == SINGLE ? 127 : 1023; }

/* The 32 bits that start with the sign. */
static inline uint32_t top_word(FloatFormat format, uint64_t bits) {
    return (uint32_t)(format == SINGLE ? bits : bits >> 32);
}

/* Towards zero. What does not fit gives INT32_MIN, as on x86-64. */
static inline int32_t soft_to_int32(FloatFormat format, uint64_t bits) {
    uint32_t top = top_word(format, bits);
    int exponent = (int)((top & INT32_MAX) >> format % 32) - exponent_bias(format);
    if (exponent < 0 || exponent > 30) {
        return exponent < 0 ? 0 : INT32_MIN;
    }
    uint32_t digits = (uint32_t)(format == SINGLE ? bits << (31 - SINGLE) : bits >> (DOUBLE - 31));
    int32_t size = (int32_t)((digits | 1U << 31) >> (31 - exponent));
    return top >> 31 ? -size : size;
}

/* -1, 0 or 1; or `unordered` if either is not a number. */
static inline int soft_compare(FloatFormat format, uint64_t a, uint64_t b, int unordered) {
    /* Most pairs are finite, not negative, and differ in their top words. */
    uint32_t top_a = top_word(format, a);
    uint32_t top_b = top_word(format, b);
    uint32_t endless = top_word(format, infinity_bits(format));
    if (top_a != top_b && top_a < endless && top_b < endless) {
        return top_a < top_b ? -1 : 1;
    }
    uint64_t sign = sign_bit(format);
    if (bits_are_nan(format, a) || bits_are_nan(format, b)) {
        return unordered;
    }
    if (a == b || ((a | b) & ~sign) == 0) {
        return 0;
    }
    return (a < b) != (((a | b) & sign) != 0) ? -1 : 1;
}

uint64_t pf__soft_add(FloatFormat format, uint64_t a, uint64_t b);
uint64_t pf__soft_multiply(FloatFormat format, uint64_t a, uint64_t b);
uint64_t pf__soft_divide(FloatFormat format, uint64_t a, uint64_t b);
uint64_t pf__soft_convert(FloatFormat to, FloatFormat from, uint64_t bits);
uint64_t pf__soft_from_integer(FloatFormat format, bool is_negative, uint64_t size);
/* Towards zero. What needs over `width` bits without its sign gives that power of 2, as on x86-64.
 */
uint64_t pf__soft_to_integer(FloatFormat format, uint64_t bits, int width);

#endif
