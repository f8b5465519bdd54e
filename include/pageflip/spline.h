/* Curves, and travel along them at an even speed. Positions and lengths are fixed point, in any
 * units; a length stops at 32,767. Every value is safe, and no call allocates. */
#ifndef PF_SPLINE_H
#define PF_SPLINE_H

#include "base.h"
#include "numbers.h"

/* A cubic Bézier curve, measured: a plain value, fit for the state. Make it with a call below. */
typedef struct pf_curve {
    pf_point points[4];
    pf_fixed length;
    pf_fixed opaque[31];
} pf_curve;

/* The curve that leaves `from` towards `from_handle`, and reaches `to` from `to_handle`. */
PF_API pf_curve pf_curve_of(pf_point from, pf_point from_handle, pf_point to_handle, pf_point to);
/* The curve that leaves and arrives at these angles. It is close to a circle's arc where one fits.
 */
PF_API pf_curve pf_curve_between(pf_point from, pf_fixed from_angle, pf_point to,
                                 pf_fixed to_angle);
/* Makes a smooth spline through points, a curve from each to the next, and if `closed` back to the
 * first. `curves` must hold `count`. Returns how many it made. */
PF_API int pf_spline_through(pf_curve *curves, const pf_point *points, int count, bool closed);

typedef struct pf_curve_point {
    pf_fixed x, y;
    pf_fixed angle; /* the way that it leads */
} pf_curve_point;

/* A spline is `count` curves in a row; for one curve, pass 1. This is its whole length. */
PF_API pf_fixed pf_spline_length(const pf_curve *curves, int count);
/* The point at a distance from its start, stopping at its ends. For laps, use pf_wrap. */
PF_API pf_curve_point pf_spline_at(const pf_curve *curves, int count, pf_fixed distance);
/* The distance from its start at which it passes closest to a point. */
PF_API pf_fixed pf_spline_nearest(const pf_curve *curves, int count, pf_point point);

#endif
