#include "edit/board/paint.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"

enum { CHUNK = 1024 };

Painter paint_on(History *history, Surface surface) {
    return (Painter){history, surface, surface.box, .value = surface.blank};
}

Clip surface_clip(const Surface *surface, pf_rect box) {
    box = pf_rect_intersection(box, surface->box);
    box.x += surface->shift.x;
    box.y += surface->shift.y;
    return surface->grid ? clip_of_grid(surface->grid, box, surface->clear) : (Clip){0};
}

static int32_t cell_at(const Surface *surface, int x, int y) {
    return grid_get(surface->grid, x + surface->shift.x, y + surface->shift.y);
}

uint8_t *cell_bits(pf_rect box) { return calloc(area_of(box) / 8 + 1, 1); }

static size_t bit_of(pf_rect box, int x, int y) {
    return (size_t)(y - box.y) * (size_t)box.width + (size_t)(x - box.x);
}

static bool is_marked(const uint8_t *bits, size_t bit) { return bits[bit / 8] >> bit % 8 & 1; }
static void mark(uint8_t *bits, size_t bit) { bits[bit / 8] |= (uint8_t)(1 << bit % 8); }

bool paint_has_touched(const Painter *paint, pf_point cell) {
    return pf_rect_contains(paint->reach, cell.x, cell.y) &&
           is_marked(paint->touched, bit_of(paint->reach, cell.x, cell.y));
}

/* `seen` is where the user points, which on a surface that wraps may be a copy of `at`. */
static int32_t new_value(const Painter *paint, pf_point at, pf_point seen) {
    const Clip *pattern = paint->pattern;
    if (!pattern && !paint->shade) {
        return paint->value;
    }
    int32_t old = cell_at(&paint->surface, at.x, at.y);
    if (paint->shade) {
        size_t bit = bit_of(paint->surface.box, at.x, at.y);
        bool steps = old >= paint->ramp.first && old <= paint->ramp.last &&
                     old != paint->surface.clear && !is_marked(paint->shaded, bit);
        mark(paint->shaded, bit);
        int32_t next = pf_clamp(old + paint->shade, paint->ramp.first, paint->ramp.last);
        return steps && next != paint->surface.clear ? next : old;
    }
    int32_t value =
        pattern->cells[pf_wrap(seen.y - paint->anchor.y, pattern->height) * pattern->width +
                       pf_wrap(seen.x - paint->anchor.x, pattern->width)];
    return value == pattern->clear ? old : value;
}

/* One row, which lies `away` from where the user sees it. */
static void paint_row(const Painter *paint, pf_rect row, pf_point away) {
    const Surface *surface = &paint->surface;
    row = pf_rect_intersection(row, paint->limit);
    for (int x = row.x; x < row.x + row.width; x += CHUNK) {
        int32_t tiles[CHUNK];
        uint8_t pixels[CHUNK];
        int count = pf_min(CHUNK, row.x + row.width - x);
        for (int i = 0; i < count; i++) {
            tiles[i] = new_value(paint, (pf_point){x + i, row.y},
                                 (pf_point){x + i - away.x, row.y - away.y});
            pixels[i] = (uint8_t)tiles[i];
            if (paint->touched) {
                mark(paint->touched, bit_of(paint->reach, x + i, row.y));
            }
        }
        history_write(paint->history, surface->grid,
                      (pf_point){x + surface->shift.x, row.y + surface->shift.y},
                      surface->grid->cell_size == 1 ? (const void *)pixels : tiles, count);
    }
}

void paint_box(const Painter *paint, pf_rect box) {
    pf_rect all = paint->surface.box;
    if (!paint->surface.wraps) {
        box = pf_rect_intersection(box, paint->limit);
    }
    box.width = pf_min(box.width, all.width);
    for (int y = box.y; y < box.y + pf_min(box.height, all.height); y++) {
        pf_point to = {all.x + pf_wrap(box.x - all.x, all.width),
                       all.y + pf_wrap(y - all.y, all.height)};
        for (; to.x + box.width > all.x; to.x -= all.width) {
            paint_row(paint, (pf_rect){to.x, to.y, box.width, 1},
                      (pf_point){to.x - box.x, to.y - y});
        }
    }
}

void paint_clip(Painter paint, const Clip *clip, pf_point at, bool solid) {
    Clip pattern = *clip;
    pattern.clear = solid ? NO_CELL : pattern.clear;
    paint.pattern = &pattern;
    paint.anchor = at;
    paint.history->failed |= !clip->cells;
    paint_box(&paint, (pf_rect){at.x, at.y, clip->width, clip->height});
}

void paint_line(const Painter *paint, pf_point from, pf_point to, pf_rect pen) {
    int steps = pf_max(abs(to.x - from.x), abs(to.y - from.y));
    for (int i = 0; i <= steps; i++) {
        double done = steps ? (double)i / steps : 0;
        paint_box(paint, (pf_rect){from.x + (int)lround((to.x - from.x) * done) + pen.x,
                                   from.y + (int)lround((to.y - from.y) * done) + pen.y, pen.width,
                                   pen.height});
    }
}

void paint_outline(const Painter *paint, pf_rect box, int thickness) {
    int across = pf_min(thickness, box.width);
    int down = pf_min(thickness, box.height);
    paint_box(paint, (pf_rect){box.x, box.y, box.width, down});
    paint_box(paint, (pf_rect){box.x, box.y + box.height - down, box.width, down});
    paint_box(paint, (pf_rect){box.x, box.y, across, box.height});
    paint_box(paint, (pf_rect){box.x + box.width - across, box.y, across, box.height});
}

/* The cells that a row leaves out at each end. The radii are a little short of the box's, which
 * rounds off the smallest circles. */
static int ellipse_indent(pf_rect box, int row) {
    if (row < 0 || row >= box.height) {
        return box.width;
    }
    double down = (row + 0.5 - box.height / 2.0) / (box.height / 2.0 - 0.1);
    double half = (box.width / 2.0 - 0.1) * sqrt(fmax(1 - down * down, 0));
    bool is_middle = abs(2 * row + 1 - box.height) <= 1;
    return is_middle ? 0
                     : pf_clamp((int)ceil(box.width / 2.0 - half - 0.5), 0, (box.width - 1) / 2);
}

void paint_ellipse(const Painter *paint, pf_rect box, int thickness) {
    for (int row = 0; row < box.height; row++) {
        int from = ellipse_indent(box, row);
        int to = pf_max(from + thickness, pf_max(ellipse_indent(box, row - thickness),
                                                 ellipse_indent(box, row + thickness)));
        to = pf_min(thickness ? to : box.width, (box.width + 1) / 2);
        paint_box(paint, (pf_rect){box.x + from, box.y + row, to - from, 1});
        paint_box(paint, (pf_rect){box.x + box.width - to, box.y + row, to - from, 1});
    }
}

/* ---- Filling. A pattern may paint a cell as it was, so those that are done are marked. ---- */

typedef struct Flood {
    const Painter *paint;
    int32_t value;
    uint8_t *done;
    pf_point *seeds;
    int count, capacity;
} Flood;

static bool is_open(const Flood *flood, int x, int y) {
    const Painter *paint = flood->paint;
    return pf_rect_contains(paint->limit, x, y) &&
           !is_marked(flood->done, bit_of(paint->limit, x, y)) &&
           cell_at(&paint->surface, x, y) == flood->value;
}

static void sow(Flood *flood, int left, int right, int y) {
    bool was_open = false;
    for (int x = left; x <= right; x++) {
        bool open = is_open(flood, x, y);
        if (open && !was_open) {
            flood->paint->history->failed |=
                !array_append(&flood->seeds, &flood->count, &flood->capacity, &(pf_point){x, y},
                              sizeof(pf_point), NULL);
        }
        was_open = open;
    }
}

static void fill_run(Flood *flood, pf_point seed) {
    int left = seed.x;
    int right = seed.x;
    while (is_open(flood, left - 1, seed.y)) {
        left--;
    }
    while (is_open(flood, right + 1, seed.y)) {
        right++;
    }
    for (int x = left; x <= right; x++) {
        mark(flood->done, bit_of(flood->paint->limit, x, seed.y));
    }
    paint_box(flood->paint, (pf_rect){left, seed.y, right - left + 1, 1});
    sow(flood, left, right, seed.y - 1);
    sow(flood, left, right, seed.y + 1);
}

void paint_flood(const Painter *paint, pf_point start) {
    if (!pf_rect_contains(paint->limit, start.x, start.y)) {
        return;
    }
    Flood flood = {paint, cell_at(&paint->surface, start.x, start.y), cell_bits(paint->limit)};
    if (!flood.done) {
        paint->history->failed = true;
        return;
    }
    sow(&flood, start.x, start.x, start.y);
    while (flood.count > 0) {
        pf_point seed = flood.seeds[--flood.count];
        if (is_open(&flood, seed.x, seed.y)) {
            fill_run(&flood, seed);
        }
    }
    free(flood.seeds);
    free(flood.done);
}
