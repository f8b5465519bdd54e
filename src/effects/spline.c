/* A curve is measured by chords. Within one, a distance is found by halving, so the speed is even
 * however unevenly the curve's own parameter runs. */
#include <pageflip/spline.h>

#include "base/wide.h"

enum { CHORDS = 32, SHIFT = 24, WHOLE = 1 << SHIFT, CHORD = WHOLE / CHORDS };

static int32_t narrowed(int64_t value) { return (int32_t)clamp64(value, -INT32_MAX, INT32_MAX); }

/* The square of the distance; -1 if that is too large. */
static inline int64_t squared(pf_point a, pf_point b) {
    int64_t dx = (int64_t)a.x - b.x;
    int64_t dy = (int64_t)a.y - b.y;
    return (abs64(dx) | abs64(dy)) >> 30 ? -1 : dx * dx + dy * dy;
}

static int64_t apart(pf_point a, pf_point b) {
    int64_t dx = (int64_t)a.x - b.x;
    int64_t dy = (int64_t)a.y - b.y;
    return squared(a, b) < 0 ? 4 * (int64_t)pf_length((int32_t)(dx / 4), (int32_t)(dy / 4))
                             : pf_length((int32_t)dx, (int32_t)dy);
}

/* Whether apart(a, b) < distance, mostly with no square root. */
static inline bool is_within(pf_point a, pf_point b, int64_t distance) {
    int64_t square = squared(a, b);
    int64_t side = clamp64(distance, 0, INT32_MAX);
    return square < 0 ? apart(a, b) < distance : square < side * side;
}

/* Whether apart(point, a) < apart(point, b). Squares that differ by more than twice the root have
 * different roots. */
static inline bool is_nearer(pf_point point, pf_point a, pf_point b) {
    int64_t gain = squared(point, b) - squared(point, a);
    int64_t most = abs64((int64_t)a.x - point.x) + abs64((int64_t)a.y - point.y);
    bool is_clear =
        (squared(point, a) | squared(point, b)) >= 0 && (uint64_t)(gain - 1) > (uint64_t)(2 * most);
    return is_clear ? gain > 0 : is_within(point, a, apart(point, b));
}

static pf_fixed angle_from(pf_point a, pf_point b) {
    return pf_atan2(b.y / 2 - a.y / 2, b.x / 2 - a.x / 2);
}

static inline pf_point mixed(pf_point a, pf_point b, int t) {
    return (pf_point){(int32_t)(a.x + (((int64_t)b.x - a.x) * t >> SHIFT)),
                      (int32_t)(a.y + (((int64_t)b.y - a.y) * t >> SHIFT))};
}

/* De Casteljau's steps. The last two points lie on the tangent. */
static inline pf_point point_at(const pf_curve *curve, int t, pf_point tangent[2]) {
    const pf_point *p = curve->points;
    pf_point middle = mixed(p[1], p[2], t);
    tangent[0] = mixed(mixed(p[0], p[1], t), middle, t);
    tangent[1] = mixed(middle, mixed(p[2], p[3], t), t);
    return mixed(tangent[0], tangent[1], t);
}

static pf_point position(const pf_curve *curve, int t) {
    return point_at(curve, t, (pf_point[2]){{0}});
}

static pf_fixed mark(const pf_curve *curve, int chord) {
    return chord == 0 ? 0 : chord == CHORDS ? curve->length : curve->opaque[chord - 1];
}

/* ---- Making curves ---- */

pf_curve pf_curve_of(pf_point from, pf_point from_handle, pf_point to_handle, pf_point to) {
    pf_curve curve = {{from, from_handle, to_handle, to}};
    int64_t length = 0;
    for (int chord = 1; chord <= CHORDS; chord++) {
        pf_point next = position(&curve, chord * CHORD);
        length += apart(from, next);
        from = next;
        *(chord < CHORDS ? &curve.opaque[chord - 1] : &curve.length) = narrowed(length);
    }
    return curve;
}

static pf_point moved(pf_point from, pf_fixed angle, int64_t distance) {
    return (pf_point){narrowed(from.x + distance * pf_cos(angle) / PF_ONE),
                      narrowed(from.y + distance * pf_sin(angle) / PF_ONE)};
}

/* For an arc, this is 4/3 of the radius times the tangent of a quarter of its angle. */
static int64_t handle_length(pf_point from, pf_point to, pf_fixed angle) {
    pf_fixed lean = pf_max(pf_cos(angle % PF_ONE - angle_from(from, to)), -PF_ONE / 2);
    return apart(from, to) * 2 * PF_ONE / (3 * (PF_ONE + lean));
}

pf_curve pf_curve_between(pf_point from, pf_fixed from_angle, pf_point to, pf_fixed to_angle) {
    return pf_curve_of(from, moved(from, from_angle, handle_length(from, to, from_angle)),
                       moved(to, to_angle, -handle_length(from, to, to_angle)), to);
}

/* Each handle is a third of its own curve's span, so a short curve beside a long one cannot loop.
 */
int pf_spline_through(pf_curve *curves, const pf_point *points, int count, bool closed) {
    const int made = curves && points && count > 1 ? count - !closed : 0;
    for (int i = 0; i < made; i++) {
        pf_point near[4];
        for (int k = 0; k < 4; k++) {
            near[k] =
                points[closed ? pf_wrap(i + k - 1, count) : pf_clamp(i + k - 1, 0, count - 1)];
        }
        int64_t reach = apart(near[1], near[2]) / 3;
        curves[i] = pf_curve_of(near[1], moved(near[1], angle_from(near[0], near[2]), reach),
                                moved(near[2], angle_from(near[1], near[3]), -reach), near[2]);
    }
    return made;
}

/* ---- Travel ---- */

pf_fixed pf_spline_length(const pf_curve *curves, int count) {
    int64_t length = 0;
    for (int i = 0; curves && i < count; i++) {
        length += curves[i].length;
    }
    return narrowed(length);
}

static int parameter_at(const pf_curve *curve, int64_t distance) {
    if (distance <= 0 || distance >= curve->length) {
        return distance > 0 ? WHOLE : 0;
    }
    int chord = 0;
    while (chord + 1 < CHORDS && mark(curve, chord + 1) <= distance) {
        chord++;
    }
    const pf_point start = position(curve, chord * CHORD);
    int t = chord * CHORD;
    for (int step = CHORD / 2; step >= CHORD >> 13; step /= 2) {
        t += step * is_within(start, position(curve, t + step), distance - mark(curve, chord) + 1);
    }
    return t;
}

pf_curve_point pf_spline_at(const pf_curve *curves, int count, pf_fixed distance) {
    if (!curves || count < 1) {
        return (pf_curve_point){0};
    }
    int64_t left = distance;
    for (; count > 1 && left > curves->length; count--, curves++) {
        left -= curves->length;
    }
    const int t = parameter_at(curves, left);
    pf_point tangent[2];
    pf_point at = point_at(curves, t, tangent);
    /* Where a handle lies on its end, the curve has no speed there, but still has a direction. */
    if (is_within(tangent[0], tangent[1], 256)) {
        tangent[0] = position(curves, pf_max(t - CHORD / 2, 0));
        tangent[1] = position(curves, pf_min(t + CHORD / 2, WHOLE));
    }
    return (pf_curve_point){at.x, at.y, angle_from(tangent[0], tangent[1])};
}

/* The closest point of one chord's stretch, by closing in from its middle. */
static int closest_in(const pf_curve *curve, int chord, pf_point point) {
    int t = chord * CHORD + CHORD / 2;
    for (int step = CHORD / 4; step >= CHORD >> 9; step /= 2) {
        t += step -
             2 * step * is_nearer(point, position(curve, t - step), position(curve, t + step));
    }
    return t;
}

/* The nearest place in the box round a curve's four points, which it never leaves. */
static pf_point nearest_in_box(const pf_curve *curve, pf_point point) {
    pf_point low = curve->points[0];
    pf_point high = low;
    for (int i = 1; i < 4; i++) {
        pf_point at = curve->points[i];
        low = (pf_point){pf_min(low.x, at.x), pf_min(low.y, at.y)};
        high = (pf_point){pf_max(high.x, at.x), pf_max(high.y, at.y)};
    }
    return (pf_point){pf_clamp(point.x, low.x, high.x), pf_clamp(point.y, low.y, high.y)};
}

pf_fixed pf_spline_nearest(const pf_curve *curves, int count, pf_point point) {
    int64_t least = INT64_MAX / 2;
    int64_t best = 0;
    int64_t before = 0;
    for (int i = 0; curves && i < count; before += curves[i++].length) {
        const pf_curve *curve = &curves[i];
        /* A long distance is measured in steps of 4, so may come out a little short. */
        if (!is_within(point, nearest_in_box(curve, point), least + 16)) {
            continue;
        }
        for (int chord = 0; chord < CHORDS; chord++) {
            const pf_point start = position(curve, chord * CHORD);
            if (!is_within(point, start, least + mark(curve, chord + 1) - mark(curve, chord))) {
                continue;
            }
            const pf_point closest = position(curve, closest_in(curve, chord, point));
            if (is_within(point, closest, least)) {
                least = apart(point, closest);
                best = before + mark(curve, chord) + apart(start, closest);
            }
        }
    }
    return narrowed(best);
}
