/* Vectors and headings in two dimensions, the same on every machine.
 *
 * A vector is a pf_point, in pixels or in fixed point. A result is in the units of the length that
 * is asked for, so places in pixels and a speed in fixed point give a velocity for a pf_body. A
 * heading is an angle: 0 is right, and PF_ONE / 4 down. What would overflow stops at the limit.
 */
#ifndef PF_VECTORS_H
#define PF_VECTORS_H

#include "base.h"
#include "numbers.h"

/* ---- Vectors ---- */

/* The sum, and a less b. */
PF_API pf_point pf_point_add(pf_point a, pf_point b);
PF_API pf_point pf_point_sub(pf_point a, pf_point b);
/* Both parts times a factor, to the nearest. */
PF_API pf_point pf_point_scale(pf_point vector, pf_fixed factor);
/* The dot product, in the square of their units: positive if they point the same way. */
PF_API int64_t pf_point_dot(pf_point a, pf_point b);
/* Turned clockwise. */
PF_API pf_point pf_point_rotate(pf_point vector, pf_fixed angle);
/* As pf_lerp, for both parts. */
PF_API pf_point pf_point_lerp(pf_point from, pf_point to, pf_fixed progress);
/* The same way, but of that length; (0, 0) stays so. */
PF_API pf_point pf_point_resize(pf_point vector, int32_t length);
/* The same, if it is longer than that: so that walking is no faster on a diagonal. */
PF_API pf_point pf_point_limit(pf_point vector, int32_t length);

/* How far apart two places are, rounded down. */
PF_API int32_t pf_distance(pf_point a, pf_point b);
/* A vector of that length, from one place towards another; (0, 0) if they are the same. */
PF_API pf_point pf_towards(pf_point from, pf_point to, int32_t length);

/* ---- Headings ---- */

/* A vector of that length along a heading. */
PF_API pf_point pf_polar(pf_fixed heading, int32_t length);
/* The heading from one place to another, from 0 to PF_ONE - 1. */
PF_API pf_fixed pf_heading(pf_point from, pf_point to);
/* The shorter turn from one heading to another: at most half a turn, and positive if clockwise. */
PF_API pf_fixed pf_turn_between(pf_fixed from, pf_fixed to);
/* A heading after turning by at most `step` towards another, the shorter way round. */
PF_API pf_fixed pf_turn_towards(pf_fixed heading, pf_fixed target, pf_fixed step);
/* The nearest of `count` even directions, from 0 for right, clockwise: a sprite's frame. */
PF_API int pf_direction(pf_fixed heading, int count);

/* ---- Boxes ---- */

/* The pixel in a box's middle. */
PF_API pf_point pf_rect_center(pf_rect box);
/* The box of that size which has that middle. */
PF_API pf_rect pf_rect_around(pf_point center, int width, int height);

#endif
