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

/* -1, 0 or 1; or `unordered` if either is not a number. */
static inline int soft_compare(FloatFormat format, uint64_t a, uint64_t b, int unordered) {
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
