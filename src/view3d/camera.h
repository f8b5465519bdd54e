/* A camera made ready for one size of viewport: projection, clipping and the measure of depth. */
#ifndef PF_VIEW3D_CAMERA_H
#define PF_VIEW3D_CAMERA_H

#include "view3d/wide.h"

enum { MAX_CLIPPED_CORNERS = 16 };

typedef struct Camera {
    pf_size size;
    bool perspective;
    pf_vec3 at;
    pf_vec3 right, up, ahead; /* of length 1, and square to each other */
    pf_vec3 rise;             /* what counts as up on the screen: longer than `up` if isometric */
    int64_t zoom_x, zoom_y;   /* 256ths of a subpixel for each unit of x / w and y / w */
    pf_fixed window;          /* w without perspective */
    pf_fixed nearest;
} Camera;

static inline Triple triple_of(pf_vec3 v) { return (Triple){v.x, v.y, v.z}; }

typedef struct Vertex {
    int64_t x, y, w; /* x / w and y / w are subpixels from the viewport's middle */
    int32_t values[VALUES];
} Vertex;

/* A vertex on the screen. */
typedef struct ScreenPoint {
    int32_t x, y; /* subpixels from the middle of the viewport's first pixel */
    int64_t inverse_depth;
} ScreenPoint;

Camera pf__camera_of(const pf_eye *eye, pf_size size);
Vertex pf__camera_view(const Camera *camera, pf_vec3 point);
/* A bit for each clipping plane that a vertex is outside. The sides lie well beyond the viewport.
 */
unsigned pf__camera_outcode(const Camera *camera, const Vertex *vertex);
/* For a vertex that is inside all planes. */
ScreenPoint pf__camera_project(const Camera *camera, const Vertex *vertex);
/* Cuts a triangle down to what is inside, and returns how many corners that has. */
int pf__clip_triangle(const Camera *camera, Vertex corners[MAX_CLIPPED_CORNERS]);
/* False if nothing is left. */
bool pf__clip_line(const Camera *camera, Vertex ends[2]);

/* Positive if the corners run clockwise. */
static inline int64_t doubled_area(const ScreenPoint spots[3]) {
    return (int64_t)(spots[1].x - spots[0].x) * (spots[2].y - spots[0].y) -
           (int64_t)(spots[2].x - spots[0].x) * (spots[1].y - spots[0].y);
}

/* A box round points, in subpixels, and the pixels whose middles it may hold. */
#define NO_REACH ((View){INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN})

static inline View reach_with(View reach, ScreenPoint spot) {
    return (View){min64(reach.left, spot.x), min64(reach.top, spot.y), max64(reach.right, spot.x),
                  max64(reach.bottom, spot.y)};
}

static inline View pixels_within(View reach) {
    return (View){reach.left / SUBPIXELS, reach.top / SUBPIXELS, reach.right / SUBPIXELS + 1,
                  reach.bottom / SUBPIXELS + 1};
}

/* Larger for what is closer, up to 2^36, and linear across the screen on any plane. */
static inline int64_t inverse_depth_at(const Camera *camera, pf_fixed distance) {
    if (camera->perspective) {
        return camera->nearest * (INT64_C(1) << 36) / pf_max(distance, camera->nearest);
    }
    return ((int64_t)FARTHEST + 2 - distance) * (1 << DEPTH_FRACTION);
}

/* The distance for a value in the depth buffer, where 0 is empty. */
static inline pf_fixed distance_at(const Camera *camera, uint32_t depth) {
    if (depth == 0) {
        return INT32_MAX;
    }
    return saturate(camera->perspective ? camera->nearest * (INT64_C(1) << 31) / depth
                                        : (int64_t)FARTHEST + 2 - depth);
}

#endif
