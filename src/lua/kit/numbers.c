/* Arithmetic that C does in whole numbers or fixed point, for Lua's numbers. It uses only what IEEE
 * 754 defines to the bit, so all machines agree. */
#include "lua/kit/own_calls.h"

#include <math.h>

double pf__kit_min(double a, double b) { return a < b ? a : b; }

double pf__kit_max(double a, double b) { return a > b ? a : b; }

double pf__kit_clamp(double value, double low, double high) {
    return pf__kit_max(low, pf__kit_min(value, high));
}

double pf__kit_wrap(double value, double count) {
    double rest = count > 0 ? fmod(value, count) : 0;
    rest += rest < 0 ? count : 0;
    return rest < count ? rest : 0;
}

double pf__kit_floor(double value) { return floor(value); }

double pf__kit_round(double value) { return floor(value) + (value - floor(value) >= 0.5); }

double pf__kit_sqrt(double value) { return value > 0 ? sqrt(value) : 0; }

double pf__kit_length(double x, double y) { return sqrt(x * x + y * y); }

double pf__kit_lerp(double from, double to, double progress) {
    return progress == 1 ? to : from + (to - from) * progress;
}

double pf__kit_approach(double value, double target, double step) {
    step = pf__kit_max(step, 0);
    return pf__kit_clamp(target, value - step, value + step);
}

pf_fixed pf__kit_atan2(double y, double x) {
    const double longer = pf__kit_max(fabs(x), fabs(y));
    if (!(longer > 0) || !is_finite(x) || !is_finite(y)) {
        return 0;
    }
    return pf_atan2((int32_t)(y / longer * 0x1p30), (int32_t)(x / longer * 0x1p30));
}

uint64_t pf__kit_hash(const uint8_t *data, int count, uint64_t seed) {
    return pf_hash(data, (size_t)count, seed);
}

int pf__kit_random(pf_rng *app_rng, int low, int high) { return pf_rng_range(app_rng, low, high); }

/* ---- Vectors ---- */

KitVector pf__kit_point_add(KitVector a, KitVector b) { return (KitVector){a.x + b.x, a.y + b.y}; }

KitVector pf__kit_point_sub(KitVector a, KitVector b) { return (KitVector){a.x - b.x, a.y - b.y}; }

KitVector pf__kit_point_scale(KitVector vector, double factor) {
    return (KitVector){vector.x * factor, vector.y * factor};
}

double pf__kit_point_dot(KitVector a, KitVector b) { return a.x * b.x + a.y * b.y; }

KitVector pf__kit_point_rotate(KitVector vector, pf_fixed angle) {
    const KitVector way = pf__kit_polar(angle, 1);
    return (KitVector){vector.x * way.x - vector.y * way.y, vector.x * way.y + vector.y * way.x};
}

KitVector pf__kit_point_lerp(KitVector from, KitVector to, double progress) {
    return (KitVector){pf__kit_lerp(from.x, to.x, progress), pf__kit_lerp(from.y, to.y, progress)};
}

KitVector pf__kit_point_resize(KitVector vector, double length) {
    const double own = pf__kit_length(vector.x, vector.y);
    return own > 0 ? (KitVector){vector.x / own * length, vector.y / own * length} : vector;
}

KitVector pf__kit_point_limit(KitVector vector, double length) {
    return pf__kit_length(vector.x, vector.y) > length
               ? pf__kit_point_resize(vector, pf__kit_max(length, 0))
               : vector;
}

double pf__kit_distance(KitVector a, KitVector b) { return pf__kit_length(a.x - b.x, a.y - b.y); }

KitVector pf__kit_towards(KitVector from, KitVector to, double length) {
    return pf__kit_point_resize(pf__kit_point_sub(to, from), length);
}

KitVector pf__kit_polar(pf_fixed heading, double length) {
    return (KitVector){pf_cos(heading) * length / PF_ONE, pf_sin(heading) * length / PF_ONE};
}

pf_fixed pf__kit_heading(KitVector from, KitVector to) {
    return pf__kit_atan2(to.y - from.y, to.x - from.x);
}
