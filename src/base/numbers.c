/* Trigonometry is done in integers, with 30 fraction bits, for floats too. */
#include <pageflip/numbers.h>

#include <math.h>

#include "base/wide.h"

#define UNIT (INT64_C(1) << 30)
#define QUARTER_TURN 0x40000000U /* angles in here have 2^32 steps to the turn */
#define TWO_PI 6.283185307179586

pf_fixed pf_div(pf_fixed a, pf_fixed b) {
    int64_t quotient = b != 0 ? (int64_t)a * PF_ONE / b : (int64_t)a * INT32_MAX * 2;
    return (pf_fixed)clamp64(quotient, INT32_MIN, INT32_MAX);
}

/* Of at most 2^63. The double is only a guess, so no way of rounding changes the result. */
static uint64_t square_root(uint64_t value) {
    uint64_t root = (uint64_t)sqrt((double)value) + 1;
    while (root * root > value) {
        root--;
    }
    return root;
}

int32_t pf_lerp(int32_t from, int32_t to, pf_fixed progress) {
    /* In two halves, since the whole product may not fit. */
    int64_t span = (int64_t)to - from;
    return saturated(from + span * (progress >> 16) +
                     ((span * (progress & 0xFFFF) + PF_ONE / 2) >> 16));
}

int32_t pf_approach(int32_t value, int32_t target, int32_t step) {
    int64_t most = abs64(step);
    return (int32_t)clamp64(target, value - most, value + most);
}

pf_fixed pf_sqrt(pf_fixed value) {
    return value > 0 ? (pf_fixed)square_root((uint64_t)value << 16) : 0;
}

int32_t pf_length(int32_t x, int32_t y) {
    uint64_t length = square_root((uint64_t)((int64_t)x * x) + (uint64_t)((int64_t)y * y));
    return length > INT32_MAX ? INT32_MAX : (int32_t)length;
}

/* x times a series in x squared whose terms, highest first, alternate in sign. */
static int64_t odd_series(int64_t x, const int64_t *terms, int count) {
    int64_t square = x * x >> 30;
    int64_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum = terms[i] - (sum * square >> 30);
    }
    return sum * x >> 30;
}

static int64_t sine(uint32_t angle) {
    /* (pi/2)^n / n! for odd n from 13 down. */
    static const int64_t terms[] = {61, 3864, 172272, 5026995, 85569306, 693598668, 1686629713};
    uint32_t half = angle % (2 * QUARTER_TURN);
    uint32_t folded = half > QUARTER_TURN ? 2 * QUARTER_TURN - half : half;
    int64_t value = min64(odd_series(folded, terms, PF_COUNT(terms)), UNIT);
    return angle == half ? value : -value;
}

/* The angle of (x, y) for 0 <= y <= x < 2^32. */
static int64_t octant_angle(int64_t y, int64_t x) {
    /* 2 / (pi n) for odd n from 15 down: the arctangent's series, in quarter turns. */
    static const int64_t terms[] = {45571018, 52581944,  62142298,  75951697,
                                    97652182, 136713055, 227855092, 683565276};
    if (x <= 0) {
        return 0;
    }
    /* The series is slow near 1, so the upper half is measured back from the diagonal. */
    if (y * 12 > x * 5) {
        return QUARTER_TURN / 2 - odd_series((x - y) * UNIT / (x + y), terms, PF_COUNT(terms));
    }
    return odd_series(y * UNIT / x, terms, PF_COUNT(terms));
}

/* From minus to plus half a turn. */
static int64_t angle_of(int64_t y, int64_t x) {
    int64_t across = abs64(x);
    int64_t down = abs64(y);
    int64_t angle =
        down > across ? QUARTER_TURN - octant_angle(across, down) : octant_angle(down, across);
    angle = x < 0 ? (int64_t)QUARTER_TURN * 2 - angle : angle;
    return y < 0 ? -angle : angle;
}

static pf_fixed fixed_sine(uint32_t angle) {
    int64_t value = sine(angle);
    return (pf_fixed)((value + (value < 0 ? -8192 : 8192)) / 16384);
}

pf_fixed pf_sin(pf_fixed angle) { return fixed_sine((uint32_t)angle << 16); }

pf_fixed pf_cos(pf_fixed angle) { return fixed_sine(((uint32_t)angle << 16) + QUARTER_TURN); }

pf_fixed pf_atan2(int32_t y, int32_t x) {
    return (pf_fixed)((uint32_t)(angle_of(y, x) + 0x8000) >> 16);
}

/* fmod is exact, so it is the same in every C library. */
static float float_sine(float radians, uint32_t shift) {
    if (!isfinite(radians)) {
        return NAN;
    }
    int64_t angle = (int64_t)(fmod((double)radians / TWO_PI, 1) * 0x1p32);
    return (float)((double)sine((uint32_t)angle + shift) * 0x1p-30);
}

float pf_sinf(float radians) { return float_sine(radians, 0); }

float pf_cosf(float radians) { return float_sine(radians, QUARTER_TURN); }

float pf_atan2f(float y, float x) {
    if (!isfinite(x) || !isfinite(y)) {
        return NAN;
    }
    double larger = fmax(fabs((double)x), fabs((double)y));
    double scale = larger > 0 ? 0x1p31 / larger : 0;
    int64_t angle = angle_of((int64_t)((double)y * scale), (int64_t)((double)x * scale));
    return (float)((double)angle * (TWO_PI * 0x1p-32));
}
