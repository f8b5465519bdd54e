/* Filled polygons. Each edge flips one bit where it crosses a row, and the pixels from one set bit
 * to the next are inside. That needs no sorting, and no memory that grows with the corners. */
#include <string.h>

#include "base/wide.h"
#include "gfx/ramp.h"
#include "gfx/view.h"

enum { BAND_WORDS = 2048 };

/* As many rows of the polygon's visible box as there are bits for. */
typedef struct Band {
    View box;
    int row_words; /* with capacity for one bit past the right side */
    uint64_t bits[BAND_WORDS];
} Band;

/* The first column at or right of an edge, for each row from `y`. */
static Ramp edge_from(pf_point top, pf_point bottom, int64_t y) {
    int64_t across = (int64_t)bottom.x - top.x;
    int64_t down = max64((int64_t)bottom.y - top.y, 1);
    /* The product needs all 64 bits, so its sign is kept apart. */
    uint64_t moved = (uint64_t)(y - top.y) * (uint64_t)abs64(across);
    int64_t sign = across < 0 ? -1 : 1;
    Ramp edge = ramp_from(sign * (int64_t)(moved % (uint64_t)down) + down - 1, across, down);
    edge.value += top.x + sign * (int64_t)(moved / (uint64_t)down);
    return edge;
}

static void mark_edge(Band *band, pf_point top, pf_point bottom) {
    View box = band->box;
    int64_t first = max64(top.y, box.top);
    int64_t end = min64(bottom.y, box.bottom);
    if (first >= end) {
        return;
    }
    Ramp edge = edge_from(top, bottom, first);
    for (int64_t y = first; y < end; y++) {
        int64_t x = clamp64(ramp_next(&edge), box.left, box.right) - box.left;
        band->bits[(y - box.top) * band->row_words + x / 64] ^= UINT64_C(1) << x % 64;
    }
}

static void fill_row(pf_canvas *canvas, const Band *band, int64_t y, uint8_t color) {
    const uint64_t *words = &band->bits[(y - band->box.top) * band->row_words];
    uint8_t *row = pixel_at(canvas, band->box.left, y);
    bool inside = false;
    int start = 0;
    for (int i = 0; i < band->row_words; i++) {
        for (uint64_t word = words[i]; word; word &= word - 1) {
            int x = i * 64 + lowest_bit(word);
            if (inside) {
                memset(row + start, color, (size_t)(x - start));
            }
            inside = !inside;
            start = x;
        }
    }
}

static View visible_box(const pf_canvas *canvas, const pf_point *corners, int count) {
    View box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int i = 0; corners && i < count; i++) {
        box = (View){min64(box.left, corners[i].x), min64(box.top, corners[i].y),
                     max64(box.right, corners[i].x), max64(box.bottom, corners[i].y)};
    }
    return view_intersection(box, view_of(canvas));
}

void pf_fill_polygon(pf_canvas *canvas, const pf_point *corners, int count, int color) {
    View box = visible_box(canvas, corners, count);
    if (box.left >= box.right) {
        return;
    }
    Band band;
    band.row_words = (int)(box.right - box.left) / 64 + 1;
    for (int64_t top = box.top; top < box.bottom; top = band.box.bottom) {
        int64_t rows = min64(BAND_WORDS / band.row_words, box.bottom - top);
        band.box = (View){box.left, top, box.right, top + rows};
        memset(band.bits, 0, (size_t)(rows * band.row_words) * sizeof band.bits[0]);
        for (int i = 0; i < count; i++) {
            pf_point a = corners[i];
            pf_point b = corners[i + 1 < count ? i + 1 : 0];
            mark_edge(&band, a.y < b.y ? a : b, a.y < b.y ? b : a);
        }
        for (int64_t y = top; y < band.box.bottom; y++) {
            fill_row(canvas, &band, y, (uint8_t)color);
        }
    }
}
