/* An eye made ready for one size of viewport: projection, clipping and the measure of depth. */
#ifndef PF_VIEW3D_LENS_H
#define PF_VIEW3D_LENS_H

#include "view3d/wide.h"

enum {
    SUBPIXELS = 16,
    FARTHEST = (1 << 30) - 1,
    /* The depth buffer holds a nearness without this many low bits. */
    NEARNESS_FRACTION = 5,
    MAX_CLIPPED_CORNERS = 16
};

typedef struct Lens {
    pf_size size;
    bool perspective;
    pf_vec3 at;
    pf_vec3 right, up, ahead; /* of length 1, and square to each other */
    pf_vec3 rise;             /* what counts as up on the screen: longer than `up` if isometric */
    int64_t zoom_x, zoom_y;   /* 256ths of a subpixel for each unit of x / w and y / w */
    pf_fixed window;          /* w without perspective */
    pf_fixed nearest;
} Lens;

/* What varies across a face. The last three hold a normal, or the light that it has caught. */
enum { DISTANCE, TEXTURE_U, TEXTURE_V, LIGHT_A, LIGHT_B, LIGHT_C, VALUES };

typedef struct Vertex {
    int64_t x, y, w; /* x / w and y / w are subpixels from the viewport's middle */
    int32_t values[VALUES];
} Vertex;

/* A vertex on the screen. */
typedef struct Spot {
    int32_t x, y; /* subpixels from the middle of the viewport's first pixel */
    int64_t nearness;
} Spot;

Lens pf__lens_of(const pf_eye *eye, pf_size size);
Vertex pf__lens_view(const Lens *lens, pf_vec3 point);
/* A bit for each clipping plane that a vertex is outside. The sides lie well beyond the viewport.
 */
unsigned pf__lens_outside(const Lens *lens, const Vertex *vertex);
/* For a vertex that is inside all planes. */
Spot pf__lens_spot(const Lens *lens, const Vertex *vertex);
/* Cuts a triangle down to what is inside, and returns how many corners that has. */
int pf__clip_triangle(const Lens *lens, Vertex corners[MAX_CLIPPED_CORNERS]);
/* False if nothing is left. */
bool pf__clip_line(const Lens *lens, Vertex ends[2]);

/* Positive if the corners run clockwise. */
static inline int64_t doubled_area(const Spot spots[3]) {
    return (int64_t)(spots[1].x - spots[0].x) * (spots[2].y - spots[0].y) -
           (int64_t)(spots[2].x - spots[0].x) * (spots[1].y - spots[0].y);
}

/* Larger for what is closer, up to 2^36, and linear across the screen on any plane. */
static inline int64_t lens_nearness(const Lens *lens, pf_fixed distance) {
    if (lens->perspective) {
        return lens->nearest * (INT64_C(1) << 36) / pf_max(distance, lens->nearest);
    }
    return ((int64_t)FARTHEST + 2 - distance) * (1 << NEARNESS_FRACTION);
}

/* The distance for a value in the depth buffer, where 0 is empty. */
static inline pf_fixed lens_distance(const Lens *lens, uint32_t depth) {
    if (depth == 0) {
        return INT32_MAX;
    }
    return saturate(lens->perspective ? lens->nearest * (INT64_C(1) << 31) / depth
                                      : (int64_t)FARTHEST + 2 - depth);
}

#endif
