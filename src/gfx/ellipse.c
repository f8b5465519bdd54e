/* Ellipses. For radii a and b, the pixel at (x, y) from the centre is inside if
 * x^2 / a(a + 1) + y^2 / b(b + 1) < 1. That is nearly half a pixel more than each radius, which
 * leaves no lone pixel at the four ends, and makes the smallest circle a cross, not a square. */
#include <math.h>

#include "gfx/view.h"

enum { SPANS_AT_ONCE = 256 };

typedef struct Wide {
    uint64_t high, low;
} Wide;

static Wide wide_product(uint64_t a, uint64_t b) {
    uint64_t a_low = (uint32_t)a;
    uint64_t b_low = (uint32_t)b;
    uint64_t middle = (a >> 32) * b_low + (a_low * b_low >> 32);
    uint64_t other_middle = a_low * (b >> 32) + (uint32_t)middle;
    return (Wide){(a >> 32) * (b >> 32) + (middle >> 32) + (other_middle >> 32), a * b};
}

/* A quarter of an ellipse, whose radii are at least 1. */
typedef struct Quarter {
    int64_t across, down; /* a(a + 1) and b(b + 1) */
    double ratio, margin;
    int64_t area; /* of its box: the larger, the more bits it takes to place the rim */
} Quarter;

enum { MOST_FOR_FLOATS = 1200, MOST_FOR_DOUBLES = 1 << 22 };

static inline Quarter quarter_of(int64_t a, int64_t b) {
    double inverse = 1 / (double)(b * (b + 1));
    return (Quarter){a * (a + 1), b * (b + 1), (double)(a * (a + 1)) * inverse, inverse / 2,
                     (a + 1) * (b + 1)};
}

static int64_t corrected_reach(int64_t across, int64_t down, int64_t y, int64_t guess) {
    Wide limit = wide_product((uint64_t)across, (uint64_t)(down - y * y));
    for (int64_t x = guess + 1;; x--) {
        Wide used = wide_product((uint64_t)(x * x), (uint64_t)down);
        if (used.high != limit.high ? used.high < limit.high : used.low < limit.low) {
            return x;
        }
    }
}

/* The last x that is inside, for y from 0 to its radius. A root has no branch to guess, as stepping
 * would. The margin keeps it clear of whole numbers, so no way of rounding changes a pixel. */
static inline int64_t reach_on_row(const Quarter *quarter, int64_t y) {
    const int64_t rest = quarter->down - y * y;
    if (quarter->area <= MOST_FOR_FLOATS) {
        return (int)sqrtf((float)rest * (float)quarter->ratio - (float)quarter->margin);
    }
    int64_t x = (int64_t)sqrt((double)rest * quarter->ratio - quarter->margin);
    return quarter->area <= MOST_FOR_DOUBLES
               ? x
               : corrected_reach(quarter->across, quarter->down, y, x);
}

/* The viewport along one axis, counted from the centre. */
typedef struct Axis {
    int64_t low, size;
    int64_t radius;
    ptrdiff_t bytes;
} Axis;

static inline bool shows(Axis axis, int64_t at) {
    return (uint64_t)(at - axis.low) < (uint64_t)axis.size;
}

/* The least and greatest distances from the centre that are in view. */
static inline int64_t nearest(Axis axis) {
    return max64(max64(axis.low, 1 - axis.low - axis.size), 0);
}

static inline int64_t farthest(Axis axis) {
    return min64(max64(-axis.low, axis.low + axis.size - 1), axis.radius);
}

/* Plots both ends of each row, out to where the rim is flatter than a diagonal. The rest of the
 * outline is the same with the axes swapped. */
ALWAYS_INLINE void plot_steep_arcs(uint8_t *corner, Axis across, Axis down, bool clipped,
                                   uint8_t color) {
    const Quarter quarter = quarter_of(across.radius, down.radius);
    const int64_t centre = -across.low * across.bytes - down.low * down.bytes;
    const int64_t last = clipped ? farthest(down) : down.radius;
    for (int64_t y = clipped ? nearest(down) : 0, before = 0; y <= last; y++) {
        int64_t x = reach_on_row(&quarter, y);
        if (before - x > 1) {
            return;
        }
        before = x;
        UNROLL_4
        for (int i = 0; i < 4; i++) {
            int64_t column = i & 1 ? x : -x;
            int64_t row = i & 2 ? y : -y;
            if (!clipped || (shows(across, column) && shows(down, row))) {
                corner[centre + column * across.bytes + row * down.bytes] = color;
            }
        }
    }
}

enum { SMALL_RADIUS = 7, SMALL_WIDTH = 16 };

/* The columns of circles from a radius of 1, as stencils. Bit n is for the rows n from the centre.
 */
static const uint8_t small_rings[SMALL_RADIUS][SMALL_WIDTH] = {
    {1, 2, 1},
    {3, 4, 4, 4, 3},
    {3, 4, 8, 8, 8, 4, 3},
    {3, 12, 8, 16, 16, 16, 8, 12, 3},
    {7, 8, 16, 32, 32, 32, 32, 32, 16, 8, 7},
    {7, 24, 32, 32, 64, 64, 64, 64, 64, 32, 32, 24, 7},
    {7, 24, 32, 64, 64, 128, 128, 128, 128, 128, 64, 64, 32, 24, 7},
};

/* The same for every filled ellipse, by its two radii. */
#define INSIDE(a, b, x, y)                                                                         \
    (((x) * (x) * (b) * ((b) + 1) < ((b) * ((b) + 1) - (y) * (y)) * (a) * ((a) + 1)) << (y))
#define COLUMN(a, b, x)                                                                            \
    (INSIDE(a, b, x, 0) | INSIDE(a, b, x, 1) | INSIDE(a, b, x, 2) | INSIDE(a, b, x, 3) |           \
     INSIDE(a, b, x, 4) | INSIDE(a, b, x, 5) | INSIDE(a, b, x, 6) | INSIDE(a, b, x, 7))
#define FOUR(a, b, x)                                                                              \
    COLUMN(a, b, x), COLUMN(a, b, (x) + 1), COLUMN(a, b, (x) + 2), COLUMN(a, b, (x) + 3)
#define DISC(a, b)                                                                                 \
    { FOUR(a, b, -(a)), FOUR(a, b, 4 - (a)), FOUR(a, b, 8 - (a)), FOUR(a, b, 12 - (a)) }
#define DISCS(a)                                                                                   \
    { DISC(a, 1), DISC(a, 2), DISC(a, 3), DISC(a, 4), DISC(a, 5), DISC(a, 6), DISC(a, 7) }
static const uint8_t small_discs[SMALL_RADIUS][SMALL_RADIUS][SMALL_WIDTH] = {
    DISCS(1), DISCS(2), DISCS(3), DISCS(4), DISCS(5), DISCS(6), DISCS(7)};

static inline bool is_small(int radius) { return radius >= 1 && radius <= SMALL_RADIUS; }

static inline void draw_small(pf_canvas *canvas, int x, int y, pf_size radii,
                              const uint8_t *columns, int color) {
    static const uint8_t rows[] = {128, 64, 32, 16, 8, 4, 2, 1, 2, 4, 8, 16, 32, 64, 128};
    draw_stencil(canvas, (int64_t)x - radii.width, (int64_t)y - radii.height,
                 (pf_size){SMALL_WIDTH, 2 * radii.height + 1}, columns,
                 rows + SMALL_RADIUS - radii.height, color);
}

/* False if the ellipse is out of view, or is a straight line, which this draws. */
ALWAYS_INLINE bool find_axes(pf_canvas *canvas, pf_point centre, pf_size radii, int color,
                             Axis *across, Axis *down) {
    int64_t a = radii.width;
    int64_t b = radii.height;
    if (a <= 0 || b <= 0) {
        fill_box(canvas, centre.x - a, centre.y - b, 2 * a + 1, 2 * b + 1, color);
        return false;
    }
    View view = view_of(canvas);
    *across = (Axis){view.left - centre.x, canvas->viewport.width, a, 1};
    *down = (Axis){view.top - centre.y, canvas->viewport.height, b, canvas->pitch};
    return across->size > 0 && down->size > 0 && nearest(*across) <= a && nearest(*down) <= b;
}

void pf_draw_ellipse(pf_canvas *canvas, int x, int y, int radius_x, int radius_y, int color) {
    Axis across;
    Axis down;
    if (radius_x == radius_y && is_small(radius_x)) {
        draw_small(canvas, x, y, (pf_size){radius_x, radius_y}, small_rings[radius_x - 1], color);
        return;
    }
    if (!find_axes(canvas, (pf_point){x, y}, (pf_size){radius_x, radius_y}, color, &across,
                   &down)) {
        return;
    }
    uint8_t *corner = viewport_corner(canvas);
    if (shows(across, -radius_x) && shows(across, radius_x) && shows(down, -radius_y) &&
        shows(down, radius_y)) {
        plot_steep_arcs(corner, across, down, false, (uint8_t)color);
        plot_steep_arcs(corner, down, across, false, (uint8_t)color);
    } else {
        plot_steep_arcs(corner, across, down, true, (uint8_t)color);
        plot_steep_arcs(corner, down, across, true, (uint8_t)color);
    }
}

void pf_fill_ellipse(pf_canvas *canvas, int x, int y, int radius_x, int radius_y, int color) {
    Axis across;
    Axis down;
    if (is_small(radius_x) && is_small(radius_y)) {
        draw_small(canvas, x, y, (pf_size){radius_x, radius_y},
                   small_discs[radius_x - 1][radius_y - 1], color);
        return;
    }
    if (!find_axes(canvas, (pf_point){x, y}, (pf_size){radius_x, radius_y}, color, &across,
                   &down)) {
        return;
    }
    const Quarter quarter = quarter_of(radius_x, radius_y);
    /* The C library fills very long rows sooner. */
    const Kernels *kernels =
        min64(radius_x, across.size / 4) >= LONG_ROW ? &pf__scalar_kernels : kernels_of(canvas);
    const int64_t last = farthest(down);
    for (int64_t first = nearest(down); first <= last; first += SPANS_AT_ONCE) {
        const int count = (int)min64(last + 1 - first, SPANS_AT_ONCE);
        /* A loop of their own lets the roots overlap. */
        int32_t reaches[SPANS_AT_ONCE];
        for (int i = 0; i < count; i++) {
            reaches[i] = (int32_t)reach_on_row(&quarter, first + i);
        }
        RowSpan spans[SPANS_AT_ONCE];
        for (int i = 0; i < count; i++) {
            int64_t left = clamp64(-across.low - reaches[i], 0, across.size);
            int64_t right = clamp64(1 - across.low + reaches[i], 0, across.size);
            spans[i] = (RowSpan){(uint16_t)left, (uint16_t)(right - left), i};
        }
        /* The upper half is the lower one with its pitch negated. */
        UNROLL_4
        for (int sign = 1; sign >= -1; sign -= 2) {
            const int64_t row = sign * first - down.low;
            if (shows(down, sign * first)) {
                kernels->spans(
                    viewport_corner(canvas) + row * down.bytes, sign * down.bytes, (int)across.size,
                    spans, (int)min64(sign > 0 ? down.size - row : row + 1, count), (uint8_t)color);
            }
        }
    }
}

bool pf__remap_small_ellipse(pf_canvas *canvas, pf_point centre, pf_size radii,
                             const pf_remap *remap) {
    Clip clip;
    if (!is_small(radii.width) || !is_small(radii.height)) {
        return false;
    }
    if (clip_box(canvas, (int64_t)centre.x - radii.width, (int64_t)centre.y - radii.height,
                 2 * radii.width + 1, 2 * radii.height + 1, &clip)) {
        /* The same ellipse on its side has the rows of this one as its columns. */
        const uint8_t *rows = small_discs[radii.height - 1][radii.width - 1] + clip.skip_y;
        const int middle = radii.width - (int)clip.skip_x;
        for (ptrdiff_t y = 0, pitch = canvas->pitch; y < clip.height; y++) {
            const int reach = highest_bit(rows[y] | 1U);
            uint8_t *row = clip.pixels + y * pitch;
            for (int x = pf_max(middle - reach, 0), last = pf_min(middle + reach, clip.width - 1);
                 x <= last; x++) {
                row[x] = remap->to[row[x]];
            }
        }
    }
    return true;
}
