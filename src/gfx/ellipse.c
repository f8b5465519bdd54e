/* Ellipses. For radii a and b, the pixel at (x, y) from the centre is inside if
 * x^2 / a(a + 1) + y^2 / b(b + 1) < 1. That is nearly half a pixel more than each radius, which
 * leaves no lone pixel at the four ends, and makes the smallest circle a cross, not a square. */
#include "gfx/view.h"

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

/* For x and y of 0 or more, and y within its radius. */
static bool is_inside(pf_size radii, int64_t x, int64_t y) {
    if (x > radii.width || x == 0 || y == 0) {
        return x <= radii.width;
    }
    uint64_t a = (uint64_t)radii.width * ((uint64_t)radii.width + 1);
    uint64_t b = (uint64_t)radii.height * ((uint64_t)radii.height + 1);
    Wide used = wide_product((uint64_t)(x * x), b);
    Wide limit = wide_product(a, b - (uint64_t)(y * y));
    return used.high != limit.high ? used.high < limit.high : used.low < limit.low;
}

/* The last x that is inside on a row; -1 if none is. It searches out from a guess in strides that
 * double, since the next row's answer is nearly always close. */
static int64_t reach_on_row(pf_size radii, int64_t y, int64_t guess) {
    y = abs64(y);
    if (y > radii.height) {
        return -1;
    }
    int64_t x = max64(guess, 0);
    for (int64_t stride = 1; !is_inside(radii, x, y); stride *= 2) {
        x = max64(x - stride, 0);
    }
    int64_t stride = 1;
    for (; is_inside(radii, x + stride, y); stride *= 2) {
        x += stride;
    }
    for (stride /= 2; stride > 0; stride /= 2) {
        x += is_inside(radii, x + stride, y) ? stride : 0;
    }
    return x;
}

static void draw_ellipse(pf_canvas *canvas, pf_point centre, pf_size radii, bool filled,
                         int color) {
    View view = view_of(canvas);
    int64_t first = max64(-(int64_t)radii.height, view.top - centre.y);
    int64_t last = min64(radii.height, view.bottom - 1 - centre.y);
    if (radii.width < 0 || first > last) {
        return;
    }
    int64_t above = reach_on_row(radii, first - 1, 0);
    int64_t reach = reach_on_row(radii, first, above);
    for (int64_t y = first; y <= last; y++) {
        int64_t below = reach_on_row(radii, y + 1, reach);
        /* The outline is the row's two ends, and what the rows beside it leave uncovered. */
        int64_t hollow = filled ? -1 : min64(min64(above, below), reach - 1);
        if (hollow < 0) {
            fill_box(canvas, centre.x - reach, centre.y + y, 2 * reach + 1, 1, color);
        } else {
            fill_box(canvas, centre.x - reach, centre.y + y, reach - hollow, 1, color);
            fill_box(canvas, centre.x + hollow + 1, centre.y + y, reach - hollow, 1, color);
        }
        above = reach;
        reach = below;
    }
}

void pf_draw_ellipse(pf_canvas *canvas, int x, int y, int radius_x, int radius_y, int color) {
    draw_ellipse(canvas, (pf_point){x, y}, (pf_size){radius_x, radius_y}, false, color);
}

void pf_fill_ellipse(pf_canvas *canvas, int x, int y, int radius_x, int radius_y, int color) {
    draw_ellipse(canvas, (pf_point){x, y}, (pf_size){radius_x, radius_y}, true, color);
}
