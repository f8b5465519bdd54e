/* What is drawn in Tiled's collision editor, as a cell's shape. Outlines whose top is one sloping
 * line from side to side are a slope, and anything else makes the whole cell solid. */
#include <math.h>
#include <stdlib.h>

#include "formats/map/tiled/tiled.h"

enum { SAMPLES = 15 };

/* Here y is the height above the cell's bottom. */
typedef struct Skyline {
    pf_size cell, own;
    pf_rect box;
    int sides[2];         /* the top at the cell's left and right; -1 if nothing is there */
    double tops[SAMPLES]; /* evenly spaced between them */
} Skyline;

static Vertex in_cell(const Skyline *skyline, Vertex at) {
    pf_rect box = skyline->box;
    return (Vertex){box.x + at.x * box.width / skyline->own.width,
                    skyline->cell.height - (box.y + at.y * box.height / skyline->own.height)};
}

static double sample_x(const Skyline *skyline, int i) {
    return (i + 1.0) * skyline->cell.width / (SAMPLES + 1);
}

static bool crosses(Vertex a, Vertex b, double x, double *y) {
    if (a.x == b.x || !(fmin(a.x, b.x) <= x && x <= fmax(a.x, b.x))) {
        return false;
    }
    *y = a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
    return true;
}

static void raise_side(Skyline *skyline, int side, double y) {
    int height = pf_clamp(-pf__tiled_pixel(-y), 0, skyline->cell.height);
    skyline->sides[side] = pf_max(skyline->sides[side], height);
}

/* Shapes are drawn by hand, so a corner within a pixel of a side is on it. */
static bool is_on_side(const Skyline *skyline, Vertex at, int side) {
    int across = pf__tiled_pixel(at.x);
    return (across > skyline->cell.width / 2) == side &&
           abs(across - side * skyline->cell.width) <= 1;
}

static void add_edge(Skyline *skyline, Vertex from, Vertex to) {
    Vertex a = in_cell(skyline, from);
    Vertex b = in_cell(skyline, to);
    double y = 0;
    for (int side = 0; side < 2; side++) {
        bool a_is_on = is_on_side(skyline, a, side);
        bool b_is_on = is_on_side(skyline, b, side);
        if (a_is_on || b_is_on) {
            raise_side(skyline, side, fmax(a_is_on ? a.y : 0, b_is_on ? b.y : 0));
        } else if (crosses(a, b, side * skyline->cell.width, &y)) {
            raise_side(skyline, side, y);
        }
    }
    for (int i = 0; i < SAMPLES; i++) {
        if (crosses(a, b, sample_x(skyline, i), &y)) {
            skyline->tops[i] = fmax(skyline->tops[i], fmin(y, skyline->cell.height));
        }
    }
}

static void add_box(Skyline *skyline, Pivot pivot, Vertex size) {
    Vertex corners[] = {turned_about(pivot, 0, 0), turned_about(pivot, size.x, 0),
                        turned_about(pivot, size.x, size.y), turned_about(pivot, 0, size.y)};
    for (int i = 0; i < 4; i++) {
        add_edge(skyline, corners[i], corners[(i + 1) % 4]);
    }
}

static void add_points(Tiled *tiled, Skyline *skyline, Pivot pivot, const Element *shape,
                       bool closed) {
    Span rest = span_of(pf__tiled_text(shape, "points", ""));
    Vertex at;
    if (!pf__tiled_next_point(tiled, shape, &rest, &at)) {
        return;
    }
    Vertex first = turned_about(pivot, at.x, at.y);
    Vertex last = first;
    while (pf__tiled_next_point(tiled, shape, &rest, &at)) {
        Vertex next = turned_about(pivot, at.x, at.y);
        add_edge(skyline, last, next);
        last = next;
    }
    if (closed) {
        add_edge(skyline, last, first);
    }
}

static bool is_slope(const Skyline *skyline) {
    int left = skyline->sides[0];
    int right = skyline->sides[1];
    double rise = (double)(right - left) / skyline->cell.width;
    bool is_straight = left >= 0 && right >= 0 && left != right;
    for (int i = 0; is_straight && i < SAMPLES; i++) {
        double x = sample_x(skyline, i);
        /* Corners may be a pixel and a half off across, and are rounded upwards or downwards. */
        bool is_near_side = x < 1.5 || x > skyline->cell.width - 1.5;
        is_straight =
            is_near_side || fabs(skyline->tops[i] - (left + rise * x)) <= 1 + 1.5 * fabs(rise);
    }
    return is_straight;
}

pf_shape pf__tiled_drawn_shape(Tiled *tiled, const Element *first, pf_size own, pf_rect box,
                               pf_size cell) {
    Skyline skyline = {cell, own, box, {-1, -1}};
    bool is_round = false;
    for (const Element *object = first; object; object = pf__next_like(object)) {
        ObjectParts parts = pf__object_parts(tiled, object);
        pf_object_kind kind = PF_OBJECT_BOX;
        const Element *shape = pf__object_shape(&parts, &kind);
        if (kind == PF_OBJECT_POLYGON || kind == PF_OBJECT_POLYLINE) {
            add_points(tiled, &skyline, pf__object_pivot(&parts), shape, kind == PF_OBJECT_POLYGON);
        } else if (!shape) {
            add_box(&skyline, pf__object_pivot(&parts), pf__object_size(&parts));
        } else {
            is_round |= kind != PF_OBJECT_POINT && kind != PF_OBJECT_TEXT;
        }
    }
    return !is_round && is_slope(&skyline)
               ? (pf_shape){PF_SHAPE_SLOPE, skyline.sides[0], skyline.sides[1]}
               : (pf_shape){PF_SHAPE_SOLID, 0, 0};
}
