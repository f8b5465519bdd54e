#include <pageflip/vectors.h>

#include "base/wide.h"

/* Halves go away from 0, so that mirrored vectors give mirrored results. */
static int32_t nearest_quotient(int64_t value, int64_t divisor) {
    return saturated((value + (value < 0 ? -divisor : divisor) / 2) / divisor);
}

pf_point pf_point_add(pf_point a, pf_point b) {
    return (pf_point){saturated((int64_t)a.x + b.x), saturated((int64_t)a.y + b.y)};
}

pf_point pf_point_sub(pf_point a, pf_point b) {
    return (pf_point){saturated((int64_t)a.x - b.x), saturated((int64_t)a.y - b.y)};
}

pf_point pf_point_scale(pf_point vector, pf_fixed factor) {
    return (pf_point){nearest_quotient((int64_t)vector.x * factor, PF_ONE),
                      nearest_quotient((int64_t)vector.y * factor, PF_ONE)};
}

int64_t pf_point_dot(pf_point a, pf_point b) {
    int64_t across = (int64_t)a.x * b.x;
    int64_t down = (int64_t)a.y * b.y;
    return across > 0 && down > INT64_MAX - across ? INT64_MAX : across + down;
}

pf_point pf_point_rotate(pf_point vector, pf_fixed angle) {
    int64_t sine = pf_sin(angle);
    int64_t cosine = pf_cos(angle);
    return (pf_point){nearest_quotient(vector.x * cosine - vector.y * sine, PF_ONE),
                      nearest_quotient(vector.x * sine + vector.y * cosine, PF_ONE)};
}

pf_point pf_point_lerp(pf_point from, pf_point to, pf_fixed progress) {
    return (pf_point){pf_lerp(from.x, to.x, progress), pf_lerp(from.y, to.y, progress)};
}

/* The same way, with its longer part from 2^29 to 2^30: a short vector's own length would be too
 * coarse to divide by, and a long one's would not fit. */
static pf_point well_scaled(int64_t x, int64_t y) {
    int shift = highest_bit((uint64_t)(abs64(x) | abs64(y) | 1)) - 29;
    int64_t factor = INT64_C(1) << abs64(shift);
    return shift > 0 ? (pf_point){(int32_t)(x / factor), (int32_t)(y / factor)}
                     : (pf_point){(int32_t)(x * factor), (int32_t)(y * factor)};
}

pf_point pf_towards(pf_point from, pf_point to, int32_t length) {
    pf_point way = well_scaled((int64_t)to.x - from.x, (int64_t)to.y - from.y);
    int64_t own = pf_max(pf_length(way.x, way.y), 1);
    return (pf_point){nearest_quotient((int64_t)way.x * length, own),
                      nearest_quotient((int64_t)way.y * length, own)};
}

pf_point pf_point_resize(pf_point vector, int32_t length) {
    return pf_towards((pf_point){0}, vector, length);
}

pf_point pf_point_limit(pf_point vector, int32_t length) {
    int64_t most = pf_max(length, 0);
    return pf_point_dot(vector, vector) > most * most ? pf_point_resize(vector, (int32_t)most)
                                                      : vector;
}

int32_t pf_distance(pf_point a, pf_point b) {
    pf_point apart = pf_point_sub(a, b);
    return pf_length(apart.x, apart.y);
}

pf_point pf_polar(pf_fixed heading, int32_t length) {
    return pf_point_rotate((pf_point){length, 0}, heading);
}

pf_fixed pf_heading(pf_point from, pf_point to) {
    pf_point way = well_scaled((int64_t)to.x - from.x, (int64_t)to.y - from.y);
    return pf_atan2(way.y, way.x);
}

static pf_fixed within_a_turn(int64_t angle) { return (pf_fixed)(angle & (PF_ONE - 1)); }

pf_fixed pf_turn_between(pf_fixed from, pf_fixed to) {
    pf_fixed turn = within_a_turn((int64_t)to - from);
    return turn > PF_ONE / 2 ? turn - PF_ONE : turn;
}

pf_fixed pf_turn_towards(pf_fixed heading, pf_fixed target, pf_fixed step) {
    return within_a_turn((int64_t)heading + pf_approach(0, pf_turn_between(heading, target), step));
}

int pf_direction(pf_fixed heading, int count) {
    return pf_wrap((int)(((int64_t)within_a_turn(heading) * count + PF_ONE / 2) / PF_ONE), count);
}

pf_point pf_rect_center(pf_rect box) {
    return pf_point_add((pf_point){box.x, box.y}, (pf_point){box.width / 2, box.height / 2});
}

pf_rect pf_rect_around(pf_point center, int width, int height) {
    pf_point corner = pf_point_sub(center, (pf_point){width / 2, height / 2});
    return (pf_rect){corner.x, corner.y, width, height};
}
