/* Filling a triangle through the depth buffer, if any, in plain C. The `faces` kernels match this.
 *
 * A pixel is filled if its middle is inside, or on a top or left edge. Values are found with true
 * perspective every few pixels, from the weights of the corners, and stepped evenly in between. */
#include "view3d/filler.h"

#include <string.h>

enum { WEIGHT_BITS = 24 };

/* A quantity that is linear across the screen. On a sliver the steps are huge and their products
 * wrap, but at a pixel inside it they add up to the right value. */
typedef struct Plane {
    int64_t at_first; /* corner */
    uint64_t across, down;
} Plane;

typedef struct Setup {
    pf_scene *scene;
    const Surface *surface;
    ScreenPoint first;
    Plane inverse_depth;
    Plane whole, second, third; /* the corners' weights are second / whole and third / whole */
    int64_t values[VALUES], to_second[VALUES], to_third[VALUES];
} Setup;

static Plane plane_through(const ScreenPoint spots[3], int64_t area, int64_t a, int64_t b,
                           int64_t c) {
    int64_t across = (b - a) * (spots[2].y - spots[0].y) - (c - a) * (spots[1].y - spots[0].y);
    int64_t down = (c - a) * (spots[1].x - spots[0].x) - (b - a) * (spots[2].x - spots[0].x);
    return (Plane){a, (uint64_t)(across * SUBPIXELS / area), (uint64_t)(down * SUBPIXELS / area)};
}

static inline int64_t plane_at(const Plane *plane, const ScreenPoint *first, int x, int y) {
    uint64_t change = plane->across * (uint64_t)(x * SUBPIXELS - first->x) +
                      plane->down * (uint64_t)(y * SUBPIXELS - first->y);
    return plane->at_first + (int64_t)change / SUBPIXELS;
}

static inline void values_at(const Setup *setup, int x, int y, int32_t values[VALUES]) {
    int64_t whole = max64(plane_at(&setup->whole, &setup->first, x, y), 1);
    int64_t second = clamp64(plane_at(&setup->second, &setup->first, x, y), 0, whole);
    int64_t third = clamp64(plane_at(&setup->third, &setup->first, x, y), 0, whole - second);
    int64_t inverse = (INT64_C(1) << 62) / whole;
    second = second * inverse >> (62 - WEIGHT_BITS);
    third = third * inverse >> (62 - WEIGHT_BITS);
    for (int i = 0; i < VALUES; i++) {
        int64_t change = second * setup->to_second[i] + third * setup->to_third[i];
        values[i] = (int32_t)(setup->values[i] + (change >> WEIGHT_BITS));
    }
}

/* From `x` to `last`, both included. */
ALWAYS_INLINE void shade_row(const Setup *setup, pf_shading shading, int y, int x, int last) {
    static const int32_t inverses[RUN_PIXELS + 1] = {0,     65536, 32768, 21845, 16384,
                                                     13107, 10922, 9362,  8192};
    pf_scene *scene = setup->scene;
    const Material material = setup->surface->material;
    uint8_t *pixels = scene->pixels + y * scene->pitch;
    uint32_t *depths = scene_depths(scene, y);
    uint64_t inverse_depth = (uint64_t)plane_at(&setup->inverse_depth, &setup->first, x, y);
    int32_t values[VALUES];
    int32_t next[VALUES];
    values_at(setup, x, y, next);
    while (x <= last) {
        int length = pf_min(last - x, RUN_PIXELS);
        int32_t steps[VALUES];
        memcpy(values, next, sizeof values);
        if (length > 0) {
            values_at(setup, x + length, y, next);
        }
        for (int i = 0; i < VALUES; i++) {
            steps[i] = (int32_t)(((int64_t)next[i] - values[i]) * inverses[length] / 65536);
        }
        for (int end = x + length + (x + length == last); x < end; x++) {
            uint32_t depth = depth_of((int64_t)inverse_depth);
            if ((!depths || depth > depths[x]) && dither_level(x, y) >= material.clearness) {
                int index = surface_pixel(scene, &material, shading, values, x, y);
                if (index != NO_INDEX) {
                    pixels[x] = (uint8_t)index;
                    if (depths) {
                        depths[x] = depth;
                    }
                }
            }
            inverse_depth += setup->inverse_depth.across;
            UNROLL_FULLY
            for (int i = 0; i < VALUES; i++) {
                values[i] = (int32_t)((uint32_t)values[i] + (uint32_t)steps[i]);
            }
        }
    }
}

static bool is_all_hidden(const Setup *setup, int y, int x, int last) {
    const uint32_t *depths = scene_depths(setup->scene, y);
    uint64_t inverse_depth = (uint64_t)plane_at(&setup->inverse_depth, &setup->first, x, y);
    for (; x <= last && depth_of((int64_t)inverse_depth) <= depths[x]; x++) {
        inverse_depth += setup->inverse_depth.across;
    }
    return x > last;
}

static void fill_row(const Setup *setup, int y, int x, int last) {
    if (setup->scene->has_depths && is_all_hidden(setup, y, x, last)) {
        return;
    }
    switch (setup->surface->shading) {
    case PF_SHADE_PHONG:
        shade_row(setup, PF_SHADE_PHONG, y, x, last);
        break;
    case PF_SHADE_MIRROR:
        shade_row(setup, PF_SHADE_MIRROR, y, x, last);
        break;
    case PF_SHADE_NONE:
        shade_row(setup, PF_SHADE_NONE, y, x, last);
        break;
    default:
        shade_row(setup, PF_SHADE_GOURAUD, y, x, last);
    }
}

/* The first column at or right of an edge, row by row, with no rounding. */
typedef struct Edge {
    int64_t column, rest;
    int64_t step, rest_step, divisor;
} Edge;

static Edge edge_from_row(ScreenPoint top, ScreenPoint bottom, int row) {
    int64_t across = bottom.x - top.x;
    int64_t down = bottom.y - top.y;
    Edge edge = {.divisor = down * SUBPIXELS, .step = floor_div(across, down)};
    int64_t start = top.x * down + across * (row * SUBPIXELS - top.y) + edge.divisor - 1;
    edge.column = floor_div(start, edge.divisor);
    edge.rest = start - edge.column * edge.divisor;
    edge.rest_step = across * SUBPIXELS - edge.step * edge.divisor;
    return edge;
}

static inline void edge_step(Edge *edge) {
    edge->rest += edge->rest_step;
    bool carries = edge->rest >= edge->divisor;
    edge->column += edge->step + carries;
    edge->rest -= carries ? edge->divisor : 0;
}

/* The rows beside the short edge from `from` to `to`. */
static void fill_half(const Setup *setup, ScreenPoint top, ScreenPoint bottom, ScreenPoint from,
                      ScreenPoint to) {
    pf_rect box = setup->scene->viewport;
    int y = (int)max64(ceil_div(from.y, SUBPIXELS), 0);
    int end = (int)min64(ceil_div(to.y, SUBPIXELS), box.height);
    if (y >= end) {
        return;
    }
    Edge one = edge_from_row(top, bottom, y);
    Edge other = edge_from_row(from, to, y);
    for (; y < end; y++, edge_step(&one), edge_step(&other)) {
        int64_t left = max64(min64(one.column, other.column), 0);
        int64_t right = min64(max64(one.column, other.column), box.width);
        if (left < right) {
            fill_row(setup, y, (int)left, (int)right - 1);
        }
    }
}

void pf__fill_triangle(pf_scene *scene, const Surface *surface, int32_t values[3][VALUES],
                       const ScreenPoint spots[3]) {
    int64_t area = doubled_area(spots);
    if (area == 0) {
        return;
    }
    Setup setup = {.scene = scene, .surface = surface, .first = spots[0]};
    setup.inverse_depth = plane_through(spots, area, spots[0].inverse_depth, spots[1].inverse_depth,
                                        spots[2].inverse_depth);
    bool is_even = surface->affine || !scene->camera.perspective;
    int64_t even = INT64_C(1) << 36;
    setup.whole = is_even ? (Plane){even} : setup.inverse_depth;
    setup.second = plane_through(spots, area, 0, is_even ? even : spots[1].inverse_depth, 0);
    setup.third = plane_through(spots, area, 0, 0, is_even ? even : spots[2].inverse_depth);
    for (int i = 0; i < VALUES; i++) {
        setup.values[i] = values[0][i];
        setup.to_second[i] = values[1][i] - setup.values[i];
        setup.to_third[i] = values[2][i] - setup.values[i];
    }
    ScreenPoint sorted[3] = {0};
    sorted[(spots[0].y > spots[1].y) + (spots[0].y > spots[2].y)] = spots[0];
    sorted[(spots[1].y >= spots[0].y) + (spots[1].y > spots[2].y)] = spots[1];
    sorted[(spots[2].y >= spots[0].y) + (spots[2].y >= spots[1].y)] = spots[2];
    fill_half(&setup, sorted[0], sorted[2], sorted[0], sorted[1]);
    fill_half(&setup, sorted[0], sorted[2], sorted[1], sorted[2]);
}
