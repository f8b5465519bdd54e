/* Lines. A line takes one pixel for each step along its longer axis, the nearest to the true line,
 * so any stretch of it can be worked out alone and clipping moves no pixel. */
#include <string.h>

#include "gfx/view.h"

/* Up to this length, 32 bits of fraction are exact over the widest viewport. */
enum { LONGEST_QUICK_LINE = 1 << 17 };
enum { SHORT_LINE = 8 };

/* A line seen along its longer axis. Its lengths are below 2^32, so their products fit. */
typedef struct Line {
    uint64_t length, drift; /* along that axis, and across it */
    ptrdiff_t step_bytes, drift_bytes;
} Line;

/* Distances from a line's start, both included. */
typedef struct Range {
    int64_t first, last;
} Range;

/* The part of a move that is in view. Positions count from the viewport's edge. */
static Range visible_range(int64_t from, int64_t to, int size) {
    int64_t first = to >= from ? -from : from - (size - 1);
    return (Range){max64(first, 0), min64(first + size - 1, abs64(to - from))};
}

/* How far across the line is at a step, times its length. */
static uint64_t scaled_drift(const Line *line, int64_t step) {
    return (uint64_t)step * line->drift + line->length / 2;
}

/* The last step at which the line is less than `distance` across, for 1 to its whole drift. */
static int64_t last_step_before(const Line *line, int64_t distance) {
    return (int64_t)(((uint64_t)distance * line->length - line->length / 2 - 1) / line->drift);
}

/* Rounded up, so that a sum of these never falls short of a pixel that it should reach. */
static uint64_t fraction(uint64_t part, uint64_t whole) {
    return ((part << 32) + whole - 1) / whole;
}

/* `across` is in 32.32 fixed point. */
ALWAYS_INLINE void plot(uint8_t *to, const Line *line, int64_t count, uint64_t across,
                        uint8_t color, const pf_remap *remap) {
    uint64_t slope = fraction(line->drift, line->length);
    ptrdiff_t step_bytes = line->step_bytes;
    ptrdiff_t drift_bytes = line->drift_bytes;
    UNROLL_4
    for (int64_t i = 0; i < count; i++, across += slope) {
        uint8_t *pixel = &to[i * step_bytes + (int64_t)(across >> 32) * drift_bytes];
        *pixel = remap ? remap->to[*pixel] : color;
    }
}

/* `start` is the offset in `pixels` of the line's start, which may lie far outside them. */
ALWAYS_INLINE void draw_steps(uint8_t *pixels, int64_t start, const Line *line, Range steps,
                              uint8_t color, const pf_remap *remap) {
    if (line->length <= LONGEST_QUICK_LINE && steps.first == 0) {
        plot(pixels + start, line, steps.last + 1, UINT64_C(1) << 31, color, remap);
        return;
    }
    for (int64_t step = steps.first; step <= steps.last; step++) {
        uint64_t scaled = scaled_drift(line, step);
        uint8_t *to = pixels + (start + step * line->step_bytes +
                                (int64_t)(scaled / line->length) * line->drift_bytes);
        if (line->length <= LONGEST_QUICK_LINE) {
            plot(to, line, steps.last - step + 1, fraction(scaled % line->length, line->length),
                 color, remap);
            return;
        }
        *to = remap ? remap->to[*to] : color;
    }
}

/* With a remap, that takes the colour's place. */
ALWAYS_INLINE void trace_line(pf_canvas *canvas, int x1, int y1, int x2, int y2, int color,
                              const pf_remap *remap) {
    int64_t width = abs64((int64_t)x2 - x1);
    int64_t height = abs64((int64_t)y2 - y1);
    if (!remap && (width == 0 || height == 0)) {
        fill_box(canvas, pf_min(x1, x2), pf_min(y1, y2), width + 1, height + 1, color);
        return;
    }
    /* Always downwards, so that both ways round give the same pixels. */
    View view = view_of(canvas);
    int64_t from_x = (y1 < y2 ? x1 : x2) - view.left;
    int64_t to_x = (y1 < y2 ? x2 : x1) - view.left;
    int64_t from_y = pf_min(y1, y2) - view.top;
    Range columns = visible_range(from_x, to_x, canvas->viewport.width);
    Range rows = visible_range(from_y, from_y + height, canvas->viewport.height);
    if (columns.first > columns.last || rows.first > rows.last) {
        return;
    }

    bool steep = height > width;
    ptrdiff_t sideways = to_x > from_x ? 1 : -1;
    Line line = steep ? (Line){(uint64_t)height, (uint64_t)width, canvas->pitch, sideways}
                      : (Line){(uint64_t)width, (uint64_t)height, sideways, canvas->pitch};
    line.length += line.length == 0;
    Range steps = steep ? rows : columns;
    Range across = steep ? columns : rows;
    if (across.first > 0 && line.drift > 0) {
        steps.first = max64(steps.first, last_step_before(&line, across.first) + 1);
    }
    if ((uint64_t)across.last < line.drift) {
        steps.last = min64(steps.last, last_step_before(&line, across.last + 1));
    }
    draw_steps(pixel_at(canvas, view.left, view.top), from_y * canvas->pitch + from_x, &line, steps,
               (uint8_t)color, remap);
}

NEVER_INLINE void draw_any_line(pf_canvas *canvas, int x1, int y1, int x2, int y2, int color) {
    trace_line(canvas, x1, y1, x2, y2, color, NULL);
}

void pf__remap_line(pf_canvas *canvas, pf_point from, pf_point to, const pf_remap *remap) {
    if (remap) {
        trace_line(canvas, from.x, from.y, to.x, to.y, 0, remap);
    }
}

/* Its last pixel goes down again and again, which is quicker than a loop whose end is not known. */
NEVER_INLINE void draw_short_line(pf_canvas *canvas, int x1, int y1, int x2, int y2, int color) {
    /* Of 65,536, rounded up as `fraction` is. */
    static const int inverses[SHORT_LINE + 1] = {0,     65536, 32768, 21846, 16384,
                                                 13108, 10923, 9363,  8192};
    const int width = abs(x2 - x1);
    const int height = abs(y2 - y1);
    Clip clip;
    if (!clip_box(canvas, pf_min(x1, x2), pf_min(y1, y2), width + 1, height + 1, &clip) ||
        clip.width + clip.height < width + height + 2) {
        draw_any_line(canvas, x1, y1, x2, y2, color);
        return;
    }
    const int dx = (x2 - x1) * (1 - 2 * (y1 >= y2));
    uint8_t *to = clip.pixels - pf_min(dx, 0);
    const ptrdiff_t pitch = canvas->pitch;
    const ptrdiff_t sideways = dx < 0 ? -1 : 1;
    const ptrdiff_t step_bytes = height > width ? pitch : sideways;
    const ptrdiff_t drift_bytes = pitch + sideways - step_bytes;
    const int length = pf_max(width, height);
    const int64_t slope = pf_min(width, height) * inverses[length];
    UNROLL_FULLY
    for (int i = 0; i < SHORT_LINE; i++) {
        const int64_t step = min64(i, length);
        to[step * step_bytes + ((step * slope + 32768) >> 16) * drift_bytes] = (uint8_t)color;
    }
    to[height * pitch + dx] = (uint8_t)color;
}

NEVER_INLINE void draw_level_line(pf_canvas *canvas, int x1, int x2, int y, int color) {
    const View view = view_of(canvas);
    const int64_t left = max64(pf_min(x1, x2), view.left);
    const int64_t right = min64((int64_t)pf_max(x1, x2) + 1, view.right);
    if (y >= view.top && y < view.bottom && left < right) {
        memset(pixel_at(canvas, left, y), color, (size_t)(right - left));
    }
}

void pf_draw_line(pf_canvas *canvas, int x1, int y1, int x2, int y2, int color) {
    if (max64(abs64((int64_t)x2 - x1), abs64((int64_t)y2 - y1)) <= SHORT_LINE) {
        draw_short_line(canvas, x1, y1, x2, y2, color);
    } else if (y1 == y2) {
        draw_level_line(canvas, x1, x2, y1, color);
    } else {
        draw_any_line(canvas, x1, y1, x2, y2, color);
    }
}

void pf_draw_polygon(pf_canvas *canvas, const pf_point *corners, int count, int color) {
    for (int i = 0; corners && i < count; i++) {
        pf_point next = corners[i + 1 < count ? i + 1 : 0];
        draw_any_line(canvas, corners[i].x, corners[i].y, next.x, next.y, color);
    }
}

void pf_draw_triangle(pf_canvas *canvas, int x1, int y1, int x2, int y2, int x3, int y3,
                      int color) {
    pf_draw_polygon(canvas, (pf_point[]){{x1, y1}, {x2, y2}, {x3, y3}}, 3, color);
}
