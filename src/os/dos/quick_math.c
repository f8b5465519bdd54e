/* What libxmp calls in place of pow and log, a few times for each channel and tick. newlib's take a
 * hundred steps of a double each. These work in integers, and are good to eight digits. */
#include "os/dos/quick_math.h"

#include <stdint.h>
#include <string.h>

enum { BIAS = 1023, FRACTION_BITS = 52 };

#define LOG_OF_TWO 0.6931471805599453

static uint32_t high_half(uint32_t a, uint32_t b) { return (uint32_t)((uint64_t)a * b >> 32); }

double pf__quick_pow(double two, double power) {
    /* (log 2)^n / n! for n from 10 down, times 2^32. */
    static const uint32_t terms[] = {30,      437,      5676,      65510,      661577,
                                     5726720, 41309550, 238388332, 1031764991, 2977044472};
    (void)two;
    int64_t fixed = (int64_t)(power * 0x1p32);
    int64_t whole = fixed >> 32;
    uint32_t sum = 0;
    for (size_t i = 0; i < sizeof terms / sizeof *terms; i++) {
        sum = high_half(sum + terms[i], (uint32_t)fixed);
    }
    whole = whole < 1 - BIAS ? 1 - BIAS : whole > BIAS ? BIAS : whole;
    uint64_t bits = (uint64_t)(whole + BIAS) << FRACTION_BITS | (uint64_t)sum
                                                                    << (FRACTION_BITS - 32);
    double result = 0;
    memcpy(&result, &bits, sizeof result);
    return result;
}

/* Each squaring doubles the logarithm, and so brings its next bit to light. */
double pf__quick_log(double value) {
    enum { STEPS = 28 };
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    uint32_t digits = (uint32_t)(bits >> (FRACTION_BITS - 31)) | 1U << 31;
    uint32_t fraction = 0;
    for (int i = 0; i < STEPS; i++) {
        digits = high_half(digits, digits);
        fraction = fraction << 1 | digits >> 31;
        digits = digits >> 31 ? digits : digits << 1;
    }
    int whole = (int)(bits >> FRACTION_BITS) - BIAS;
    return (whole + (int32_t)fraction * (1.0 / (1 << STEPS))) * LOG_OF_TWO;
}
