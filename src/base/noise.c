/* Perlin's gradient noise, in integers. Games keep seeds in place of maps, so the method must never
 * change. */
#include <pageflip/noise.h>

#include "base/wide.h"

enum { DEFAULT_SIZE = 16 };

static uint32_t scrambled(uint32_t bits) {
    bits = (bits ^ bits >> 16) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return bits ^ bits >> 16;
}

int pf_random_at(uint32_t seed, int32_t x, int32_t y, int low, int high) {
    uint32_t bits = scrambled(scrambled(scrambled(~seed) + (uint32_t)y) + (uint32_t)x);
    return high <= low ? low : (int)(low + (int64_t)(bits * (uint64_t)(high + 1LL - low) >> 32));
}

/* A place along one axis, in cells of the lattice with 16 bits of fraction. */
typedef struct Axis {
    int64_t at;
    int64_t cells; /* after which it repeats; or 0 */
} Axis;

/* A period holds a whole number of cells, so they may be a little off the size. */
static Axis axis_of(int32_t at, int64_t size, int32_t period) {
    if (period <= 0) {
        return (Axis){floor_div((int64_t)at * PF_ONE, size)};
    }
    int64_t cells = max64((period + size / 2) / size, 1);
    int64_t scaled = pf_wrap(at, period) * cells;
    return (Axis){scaled / period * PF_ONE + scaled % period * PF_ONE / period, cells};
}

typedef struct Between {
    uint32_t cells[2];
    int32_t part, weight; /* of the way from the first to the second: as it is, and smoothed */
} Between;

/* The noise is flat at the lattice's points, so each octave shifts them by a part of a cell. */
static Between between(Axis axis, int octave, uint32_t shift) {
    int64_t at = axis.at * (1 << octave) + (shift & 0xFFFF);
    int64_t cells = axis.cells << octave;
    int64_t first = cells && at >> 16 >= cells ? 0 : at >> 16;
    int64_t t = at & 0xFFFF;
    int64_t weight =
        (t * t * t >> 32) * ((t * (6 * t - 15LL * PF_ONE) >> 16) + 10LL * PF_ONE) >> 16;
    return (Between){{(uint32_t)first, cells && first + 1 == cells ? 0 : (uint32_t)first + 1},
                     (int32_t)t,
                     (int32_t)weight};
}

static int32_t slope_to(uint32_t hash, int32_t x, int32_t y) {
    /* Cosines of 16 even directions, in 256ths. None lies along an axis, where it would show. */
    static const int16_t cosines[16] = {251,  213,  142,  50,  -50, -142, -213, -251,
                                        -251, -213, -142, -50, 50,  142,  213,  251};
    return (cosines[hash >> 28] * x + cosines[((hash >> 28) + 12) % 16] * y) >> 8;
}

static int32_t octave_at(uint32_t seed, Between x, Between y) {
    int32_t rows[2];
    for (int i = 0; i < 2; i++) {
        uint32_t row = scrambled(seed + y.cells[i]);
        int32_t down = y.part - i * PF_ONE;
        int32_t left = slope_to(scrambled(row + x.cells[0]), x.part, down);
        int32_t right = slope_to(scrambled(row + x.cells[1]), x.part - PF_ONE, down);
        rows[i] = left + pf_mul(right - left, x.weight);
    }
    return rows[0] + pf_mul(rows[1] - rows[0], y.weight);
}

pf_fixed pf_noise_at(const pf_noise *noise, int32_t x, int32_t y) {
    const pf_noise own = noise ? *noise : (pf_noise){0};
    const int64_t size = own.size > 0 ? own.size : DEFAULT_SIZE;
    const pf_fixed roughness = own.roughness > 0 ? pf_min(own.roughness, PF_ONE) : PF_ONE / 2;
    const Axis across = axis_of(x, size, own.period.width);
    const Axis down = axis_of(y, size, own.period.height);
    int32_t sum = 0;
    int32_t power = 0;
    pf_fixed strength = PF_ONE;
    uint32_t seed = own.seed;
    for (int i = 0; i < pf_clamp(own.octaves, 1, PF_MAX_OCTAVES); i++) {
        seed = scrambled(seed + 0x9E3779B9U);
        sum += pf_mul(octave_at(seed, between(across, i, seed), between(down, i, seed >> 16)),
                      strength);
        power += pf_mul(strength, strength);
        strength = pf_mul(strength, roughness);
    }
    /* Values spread alike for any octaves, so that a threshold keeps its meaning. One octave
     * reaches 0.707 either way, and more may add up to a rare peak that is cut off. */
    int32_t spread = pf_sqrt(2 * power);
    return pf_clamp(PF_ONE / 2 + pf_div(sum, spread), 0, PF_ONE);
}
