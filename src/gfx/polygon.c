/* Filled polygons. Each edge flips one bit where it crosses a row, and the pixels from one set bit
 * to the next are inside. That needs no sorting, and no memory that grows with the corners. */
#include <string.h>

#include "base/wide.h"
#include "gfx/ramp.h"
#include "gfx/triangle.h"

enum { BAND_WORDS = 2048, SPANS_AT_ONCE = 256 };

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

static inline void flip_bit(uint64_t *row, int64_t x, int64_t width) {
    uint64_t bit = (uint64_t)clamp64(x, 0, width);
    row[bit / 64] ^= UINT64_C(1) << bit % 64;
}

static void mark_edge(Band *band, pf_point top, pf_point bottom) {
    const View box = band->box;
    const int64_t first = max64(top.y, box.top);
    const int64_t rows = min64(bottom.y, box.bottom) - first;
    if (rows <= 0) {
        return;
    }
    const int64_t width = box.right - box.left;
    const int64_t pitch = band->row_words;
    uint64_t *bits = band->bits + (first - box.top) * pitch;
    if (abs64((int64_t)bottom.x - top.x) < QUICK_REACH && (int64_t)bottom.y - top.y < QUICK_REACH) {
        Edge edge = edge_between((pf_point){0}, (pf_point){bottom.x - top.x, bottom.y - top.y});
        edge.x += (first - top.y) * edge.step;
        for (int64_t y = 0; y < rows; y++, edge.x += edge.step) {
            flip_bit(bits + y * pitch, (edge.x >> 32) + (top.x - box.left), width);
        }
        return;
    }
    Ramp edge = edge_from(top, bottom, first);
    for (int64_t y = 0; y < rows; y++) {
        flip_bit(bits + y * pitch, ramp_next(&edge) - box.left, width);
    }
}

static void fill_band(pf_canvas *canvas, const Band *band, uint8_t color) {
    const Kernels *kernels = kernels_of(canvas);
    const View view = view_of(canvas);
    uint8_t *corner = pixel_at(canvas, view.left, band->box.top);
    const int left = (int)(band->box.left - view.left);
    const uint64_t *words = band->bits;
    RowSpan spans[SPANS_AT_ONCE];
    int count = 0;
    for (int y = 0; y < band->box.bottom - band->box.top; y++, words += band->row_words) {
        /* A row has an even number of bits, so each span finds its end. */
        for (int i = 0; i < band->row_words; i++) {
            for (uint64_t word = words[i]; word; word &= word - 1) {
                int start = i * 64 + lowest_bit(word);
                for (word &= word - 1; !word;) {
                    word = words[++i];
                }
                int length = i * 64 + lowest_bit(word) - start;
                spans[count++] = (RowSpan){(uint16_t)(left + start), (uint16_t)length, y};
                if (count == SPANS_AT_ONCE) {
                    kernels->spans(corner, canvas->pitch, canvas->viewport.width, spans, count,
                                   color);
                    count = 0;
                }
            }
        }
    }
    kernels->spans(corner, canvas->pitch, canvas->viewport.width, spans, count, color);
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
        fill_band(canvas, &band, (uint8_t)color);
    }
}
