#include "os/dos/soft_float.h"

/* Digits have their top bit here, with room above for a carry. */
enum { TOP = 62, HUGE_EXPONENT = 1 << 20 };

/* It is worth digits * 2^(exponent - TOP). The lowest bit says whether anything was cut off. Zero
 * and infinity have exponents that no other number comes near. */
typedef struct Number {
    bool is_negative;
    int exponent;
    uint64_t digits;
} Number;

static bool is_infinite(Number number) { return number.exponent == HUGE_EXPONENT; }
static uint64_t quiet_bit(FloatFormat format) { return (uint64_t)1 << (format - 1); }

static uint64_t shift_down(uint64_t digits, int count) {
    return count > TOP + 1 ? digits != 0 : digits >> count | (digits >> count << count != digits);
}

static Number normalised(Number number) {
    if (number.digits == 0) {
        return (Number){number.is_negative, -HUGE_EXPONENT};
    }
    int spare = __builtin_clzll(number.digits) - (63 - TOP);
    return (Number){number.is_negative, number.exponent - spare,
                    spare < 0 ? shift_down(number.digits, 1) : number.digits << spare};
}

static Number unpack(FloatFormat format, uint64_t bits) {
    bool is_negative = bits & sign_bit(format);
    uint64_t one = (uint64_t)1 << format;
    int field = (int)((bits & ~sign_bit(format)) >> format);
    if (field > 2 * exponent_bias(format)) {
        return (Number){is_negative, HUGE_EXPONENT, (uint64_t)1 << TOP};
    }
    uint64_t digits = ((bits & (one - 1)) | (field > 0 ? one : 0)) << (TOP - format);
    return field > 0 ? (Number){is_negative, field - exponent_bias(format), digits}
                     : normalised((Number){is_negative, 1 - exponent_bias(format), digits});
}

static uint64_t pack(FloatFormat format, Number number) {
    number = normalised(number);
    uint64_t sign = number.is_negative ? sign_bit(format) : 0;
    int field = number.exponent + exponent_bias(format);
    if (field > 2 * exponent_bias(format)) {
        return sign | infinity_bits(format);
    }
    uint64_t digits =
        shift_down(number.digits, TOP - (int)format - 2 + (field < 1 ? 1 - field : 0));
    /* Two bits are left below the last. A carry runs on into the exponent, as it should. */
    digits = (digits + 1 + (digits >> 2 & 1)) >> 2;
    return sign | (((uint64_t)(field < 1 ? 0 : field - 1) << format) + digits);
}

/* As on x86-64: the first that is no number, or else a negative one. */
static uint64_t not_a_number(FloatFormat format, uint64_t a, uint64_t b) {
    uint64_t made = bits_are_nan(format, b) ? b : sign_bit(format) | infinity_bits(format);
    return (bits_are_nan(format, a) ? a : made) | quiet_bit(format);
}

static bool any_nan(FloatFormat format, uint64_t a, uint64_t b) {
    return bits_are_nan(format, a) || bits_are_nan(format, b);
}

uint64_t pf__soft_add(FloatFormat format, uint64_t a, uint64_t b) {
    bool a_is_larger = (a & ~sign_bit(format)) >= (b & ~sign_bit(format));
    Number large = unpack(format, a_is_larger ? a : b);
    Number small = unpack(format, a_is_larger ? b : a);
    bool subtracts = large.is_negative != small.is_negative;
    if (any_nan(format, a, b) || (subtracts && is_infinite(small))) {
        return not_a_number(format, a, b);
    }
    uint64_t part = shift_down(small.digits, large.exponent - small.exponent);
    large.digits = subtracts ? large.digits - part : large.digits + part;
    large.is_negative &= large.digits != 0 || !subtracts;
    return pack(format, large);
}

uint64_t pf__soft_multiply(FloatFormat format, uint64_t a, uint64_t b) {
    Number x = unpack(format, a);
    Number y = unpack(format, b);
    if (any_nan(format, a, b) || (is_infinite(x) && !y.digits) || (is_infinite(y) && !x.digits)) {
        return not_a_number(format, a, b);
    }
    uint64_t low = (x.digits & UINT32_MAX) * (y.digits & UINT32_MAX);
    uint64_t middle = (x.digits >> 32) * (y.digits & UINT32_MAX) +
                      (x.digits & UINT32_MAX) * (y.digits >> 32) + (low >> 32);
    uint64_t high = (x.digits >> 32) * (y.digits >> 32) + (middle >> 32);
    return pack(format, (Number){x.is_negative != y.is_negative, x.exponent + y.exponent + 64 - TOP,
                                 high | ((uint32_t)(low | middle) != 0)});
}

uint64_t pf__soft_divide(FloatFormat format, uint64_t a, uint64_t b) {
    Number x = unpack(format, a);
    Number y = unpack(format, b);
    if (any_nan(format, a, b) || (is_infinite(x) && is_infinite(y)) || (!x.digits && !y.digits)) {
        return not_a_number(format, a, b);
    }
    const int steps = (int)format + 4;
    uint64_t quotient = 0;
    for (int i = 0; i < steps; i++, x.digits <<= 1) {
        bool goes = x.digits >= y.digits;
        quotient = quotient << 1 | goes;
        x.digits -= goes ? y.digits : 0;
    }
    return pack(format,
                (Number){x.is_negative != y.is_negative, x.exponent - y.exponent + TOP + 1 - steps,
                         quotient | (x.digits != 0)});
}

uint64_t pf__soft_convert(FloatFormat to, FloatFormat from, uint64_t bits) {
    uint64_t result = pack(to, unpack(from, bits));
    if (bits_are_nan(from, bits)) {
        result |= quiet_bit(to) | bits << (64 - from) >> (64 - to);
    }
    return result;
}

uint64_t pf__soft_from_integer(FloatFormat format, bool is_negative, uint64_t size) {
    return pack(format, (Number){is_negative, TOP, size});
}

uint64_t pf__soft_to_integer(FloatFormat format, uint64_t bits, int width) {
    Number number = unpack(format, bits);
    if (number.exponent >= width || number.exponent > 63) {
        return (uint64_t)1 << (width < 64 ? width : 63);
    }
    uint64_t size = number.exponent < 0 ? 0 : number.digits << 1 >> (63 - number.exponent);
    return number.is_negative ? -size : size;
}
