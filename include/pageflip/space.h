/* Vectors, matrices and the camera of a 3D scene. All are plain values, fit for the state.
 *
 * The axes are Blender's: x to the right, y ahead and z up. Results that would overflow stop at the
 * largest value of their sign.
 */
#ifndef PF_SPACE_H
#define PF_SPACE_H

#include "base.h"
#include "numbers.h"

typedef struct pf_vec3 {
    pf_fixed x, y, z;
} pf_vec3;

/* An initialiser from plain numbers: pf_vec3 up = PF_XYZ(0, 0, 1.5); */
#define PF_XYZ(x, y, z)                                                                            \
    { PF_FIXED(x), PF_FIXED(y), PF_FIXED(z) }

/* a plus b, and a minus b. */
PF_API pf_vec3 pf_vec3_add(pf_vec3 a, pf_vec3 b);
PF_API pf_vec3 pf_vec3_sub(pf_vec3 a, pf_vec3 b);
/* Each part times a factor. */
PF_API pf_vec3 pf_vec3_scale(pf_vec3 vector, pf_fixed factor);
/* The dot product, and the right-handed cross product. */
PF_API pf_fixed pf_vec3_dot(pf_vec3 a, pf_vec3 b);
PF_API pf_vec3 pf_vec3_cross(pf_vec3 a, pf_vec3 b);
/* The length, rounded down. */
PF_API pf_fixed pf_vec3_length(pf_vec3 vector);
/* The same direction with a length of 1; zero for zero. */
PF_API pf_vec3 pf_vec3_unit(pf_vec3 vector);

/* ---- Matrices ---- */

/* Where a thing's own three axes point, and where its origin is. */
typedef struct pf_matrix {
    pf_vec3 x, y, z, at;
} pf_matrix;

/* A thing is scaled, rolled, pitched, yawed and moved, in that order. PF_ONE is a whole turn. */
typedef struct pf_transform {
    pf_vec3 at;
    pf_fixed yaw;   /* turns its nose, +y, to the right */
    pf_fixed pitch; /* lifts its nose */
    pf_fixed roll;  /* lowers its right side */
    pf_fixed scale; /* default 1 */
} pf_transform;

/* The matrix for a transform. A zeroed one gives the identity. */
PF_API pf_matrix pf_matrix_of(pf_transform transform);
/* The matrix that does `inner` and then `outer`: a turret's place on a tank, then the tank's. */
PF_API pf_matrix pf_matrix_mul(pf_matrix outer, pf_matrix inner);
/* Where a matrix takes a point. */
PF_API pf_vec3 pf_matrix_apply(pf_matrix matrix, pf_vec3 point);

/* ---- The camera ---- */

typedef enum pf_projection {
    PF_PERSPECTIVE,
    PF_ORTHOGRAPHIC, /* x to the right and z up, whatever the distance */
    PF_ISOMETRIC     /* x to the right and y + z up */
} pf_projection;

/* A 3D camera. A zeroed one stands at the origin and looks along +y. It sees up to 16,384 units
 * along each of its own axes, and what lies beyond is pressed back to there. */
typedef struct pf_eye {
    pf_vec3 at;
    pf_fixed yaw, pitch, roll; /* as in pf_transform */
    pf_projection projection;
    /* In perspective: */
    pf_fixed field_of_view; /* from side to side, 1 to 170 degrees; default PF_ONE / 6 */
    pf_fixed nearest;       /* all that is closer is cut off; up to 256; default 1/16 */
    /* Otherwise, the window on the world, in its units, with `at` in the middle: */
    pf_fixed width;  /* default a unit for each pixel */
    pf_fixed height; /* default the same scale as across */
} pf_eye;

/* Sets the yaw and pitch that face a point. */
PF_API void pf_eye_look_at(pf_eye *eye, pf_vec3 target);
/* Keeps the angles, and moves the camera to where it faces a point from that distance. */
PF_API void pf_eye_orbit(pf_eye *eye, pf_vec3 target, pf_fixed distance);

typedef struct pf_projected {
    int32_t x, y;      /* the pixel, which may lie outside the viewport */
    pf_fixed distance; /* along the line of sight */
    bool in_front;     /* if not, there is no pixel */
} pf_projected;

/* Where a point appears when the camera's view fills a viewport: for labels, sprites and aiming. */
PF_API pf_projected pf_project(const pf_eye *eye, pf_rect viewport, pf_vec3 point);

#endif
