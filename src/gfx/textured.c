/* Triangles with an image stretched over them. A pixel takes the texel under its middle. */
#include "gfx/source.h"
#include "gfx/triangle.h"

/* One coordinate of the source, in 16.16 fixed point. The sums wrap on the way from the viewport's
 * corner, and come right inside the triangle. */
typedef struct Axis {
    uint32_t start, across, down;
    int low, high; /* the texels between the pins, so that a neighbour on a sheet never shows */
} Axis;

/* Many CPUs divide 32 bits three times as fast. */
static inline int64_t fixed_ratio(int64_t part, int64_t whole) {
    return abs64(part) <= INT16_MAX && abs64(whole) <= INT32_MAX
               ? (int32_t)part * PF_ONE / (int32_t)whole
               : part * PF_ONE / whole;
}

ALWAYS_INLINE Axis axis_through(const pf_point at[3], int64_t area, int a, int b, int c, int size) {
    a = pf_clamp(a, 0, size);
    b = pf_clamp(b, 0, size);
    c = pf_clamp(c, 0, size);
    int64_t across = fixed_ratio(
        (int64_t)(b - a) * (at[2].y - at[0].y) - (int64_t)(c - a) * (at[1].y - at[0].y), area);
    int64_t down = fixed_ratio(
        (int64_t)(c - a) * (at[1].x - at[0].x) - (int64_t)(b - a) * (at[2].x - at[0].x), area);
    int64_t start = (int64_t)a * PF_ONE + (across + down) / 2 - across * at[0].x - down * at[0].y;
    int low = pf_min(pf_min(a, b), pf_min(c, size - 1));
    return (Axis){(uint32_t)start, (uint32_t)across, (uint32_t)down, low,
                  pf_max(pf_max(a, pf_max(b, c)) - 1, low)};
}

static void draw_halves(pf_canvas *canvas, const Source *source, const pf_point at[3],
                        const pf_pin pins[3], const Paint *paint) {
    int64_t area = (int64_t)(at[1].x - at[0].x) * (at[2].y - at[0].y) -
                   (int64_t)(at[2].x - at[0].x) * (at[1].y - at[0].y);
    if (area == 0) {
        return;
    }
    Axis u = axis_through(at, area, pins[0].u, pins[1].u, pins[2].u, source->width);
    Axis v = axis_through(at, area, pins[0].v, pins[1].v, pins[2].v, source->height);
    Mapping mapping = {
        {source->corner, (int)source->x_bytes, (int)source->y_bytes, 0, 0, u.across, v.across},
        u.down,
        v.down,
        {u.low, v.low},
        {u.high, v.high},
        *paint,
        is_plain(paint) ? NULL : kernels_of(canvas)->painted};
    Half halves[2];
    halve_triangle(at, halves);
    Trapezoid shapes[2];
    int count = trapezoid_of(canvas, &halves[0], &shapes[0]);
    int top = halves[!count].top;
    count += trapezoid_of(canvas, &halves[1], &shapes[count]);
    if (count > 0) {
        mapping.walk.u = u.start + u.down * (uint32_t)top;
        mapping.walk.v = v.start + v.down * (uint32_t)top;
        kernels_of(canvas)->textured(shapes, count, &mapping);
    }
}

void pf_draw_textured(pf_canvas *canvas, pf_image image, const pf_pin corners[3],
                      const pf_image_style *style) {
    static const pf_image_style plain = {0};
    style = style ? style : &plain;
    const Frame *frame = frame_for(canvas->gfx, __func__, image);
    if (!frame || !corners) {
        return;
    }
    const pf_point points[3] = {
        {corners[0].x, corners[0].y}, {corners[1].x, corners[1].y}, {corners[2].x, corners[2].y}};
    pf_point at[3];
    Source source = source_of(frame);
    if (move_into_view(canvas, points, at) && select_source(&source, style)) {
        flip_source(&source, style->flip);
        Paint paint = paint_of(&source, style);
        draw_halves(canvas, &source, at, corners, &paint);
    }
}
