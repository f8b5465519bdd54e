/* Arithmetic, trigonometry and random numbers that give the same results on every machine. */
#ifndef PF_NUMBERS_H
#define PF_NUMBERS_H

#include "base.h"

/* The smaller, and the larger. */
static inline int pf_min(int a, int b) { return a < b ? a : b; }
static inline int pf_max(int a, int b) { return a > b ? a : b; }
/* The nearest value from low to high, both included. */
static inline int pf_clamp(int value, int low, int high) {
    return pf_max(low, pf_min(value, high));
}
/* Wraps a value, negative too, into 0 to count - 1; 0 if count is 0 or less. */
static inline int pf_wrap(int value, int count) {
    int rest = count > 0 ? value % count : 0;
    return rest < 0 ? rest + count : rest;
}

/* ---- Fixed point ---- */

/* 16.16 fixed point: PF_ONE is 1. As an angle, PF_ONE is a whole turn, clockwise on the screen. */
typedef int32_t pf_fixed;
enum { PF_ONE = 65536 };

/* A whole number or a constant such as 1.5, from -32768 to 32767, as fixed point. */
#define PF_FIXED(number) ((pf_fixed)((number)*PF_ONE))

/* The whole number at or below a value. */
static inline int pf_floor(pf_fixed value) { return value >> 16; }
/* The nearest whole number; halves go up. */
static inline int pf_round(pf_fixed value) { return (int)(((int64_t)value + PF_ONE / 2) >> 16); }
/* a times b, rounded down. With a whole number for a, the result is a whole number too. */
static inline pf_fixed pf_mul(pf_fixed a, pf_fixed b) { return (pf_fixed)((int64_t)a * b >> 16); }
/* a over b, rounded towards 0. Overflow and division by 0 give the largest value of that sign. */
PF_API pf_fixed pf_div(pf_fixed a, pf_fixed b);
/* The square root, rounded down; 0 for a negative value. */
PF_API pf_fixed pf_sqrt(pf_fixed value);
/* The length of (x, y), rounded down, in their own units: whole numbers or fixed point. */
PF_API int32_t pf_length(int32_t x, int32_t y);

/* The number that part of the way from one to another, to the nearest, in their own units. A
 * progress outside 0 to PF_ONE goes beyond them. */
PF_API int32_t pf_lerp(int32_t from, int32_t to, pf_fixed progress);
/* A value after moving by at most `step` towards a target: for speeding up, and for friction. */
PF_API int32_t pf_approach(int32_t value, int32_t target, int32_t step);

/* Sine and cosine of any angle, to the nearest step or its neighbour; exact at quarter turns. */
PF_API pf_fixed pf_sin(pf_fixed angle);
PF_API pf_fixed pf_cos(pf_fixed angle);
/* The angle of (x, y), in any units, from 0 to PF_ONE - 1; 0 for (0, 0). */
PF_API pf_fixed pf_atan2(int32_t y, int32_t x);

/* ---- Floats ---- */

/* As in <math.h>, in radians. Use these in update: the system's differ between machines. */
PF_API float pf_sinf(float radians);
PF_API float pf_cosf(float radians);
PF_API float pf_atan2f(float y, float x);

/* ---- Random numbers ---- */

/* A stream of random numbers: a plain value, fit for the state. A zeroed one works. */
typedef struct pf_rng {
    uint64_t state;
} pf_rng;

/* The stream for a seed. Neighbouring seeds give unrelated streams. */
PF_API pf_rng pf_rng_seed(uint64_t seed);
/* The next 32 random bits. */
PF_API uint32_t pf_rng_next(pf_rng *rng);
/* The next number from low to high, both included and all equally likely; low if high is less. */
PF_API int pf_rng_range(pf_rng *rng, int low, int high);

#endif
