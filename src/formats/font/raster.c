/* Edges are cut by scan lines, and the crossings of each line, in order, give its spans of ink by
 * the non-zero rule. So contours may overlap, as those of variable fonts do. */
#include "formats/font/raster.h"

#include <stdlib.h>
#include <string.h>

#include <pageflip/numbers.h>

#include "base/error.h"
#include "base/wide.h"

enum { MAX_CROSSINGS = 1 << 17, MAX_EDGES = 1 << 16, MAX_SIDE = 2048, LINES_BY_AREA = 8 };

/* ---- Shapes ---- */

static size_t edge_count(const Shape *shape) { return shape->edges.size / sizeof(Edge); }

void pf__shape_line_to(Shape *shape, pf_point to) {
    if ((to.x != shape->pen.x || to.y != shape->pen.y) && edge_count(shape) <= MAX_EDGES) {
        pf__buffer_append(&shape->edges, &(Edge){shape->pen, to}, sizeof(Edge));
    }
    shape->pen = to;
}

void pf__shape_curve_to(Shape *shape, const pf_point *points, int count) {
    const pf_point from = shape->pen;
    const pf_point to = points[count - 1];
    int bend = 0;
    for (int i = 0; i < count - 1; i++) {
        const pf_point before = i > 0 ? points[i - 1] : from;
        bend += abs(before.x - 2 * points[i].x + points[i + 1].x) +
                abs(before.y - 2 * points[i].y + points[i + 1].y);
    }
    /* A chord then strays by about a thirtieth of a pixel at most. */
    int64_t steps = 1;
    while (steps < 32 && steps * steps * 32 < bend * (count - 1)) {
        steps++;
    }
    for (int64_t t = 1; t < steps; t++) {
        const int64_t s = steps - t;
        const int64_t weights[2][4] = {{s * s * steps, 2 * s * t * steps, t * t * steps},
                                       {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t}};
        const int64_t *weight = weights[count > 2];
        int64_t x = weight[0] * from.x;
        int64_t y = weight[0] * from.y;
        for (int i = 0; i < count && i < 3; i++) {
            x += weight[i + 1] * points[i].x;
            y += weight[i + 1] * points[i].y;
        }
        const int64_t whole = steps * steps * steps;
        pf__shape_line_to(shape,
                          (pf_point){(int32_t)floor_div(x, whole), (int32_t)floor_div(y, whole)});
    }
    pf__shape_line_to(shape, to);
}

pf_rect pf__shape_bounds(const Shape *shape) {
    const Edge *edges = (const Edge *)shape->edges.data;
    pf_point low = edge_count(shape) > 0 ? edges->to : (pf_point){0};
    pf_point high = low;
    for (size_t i = 0; i < edge_count(shape); i++) {
        low = (pf_point){pf_min(low.x, edges[i].to.x), pf_min(low.y, edges[i].to.y)};
        high = (pf_point){pf_max(high.x, edges[i].to.x), pf_max(high.y, edges[i].to.y)};
    }
    return (pf_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

void pf__shape_free(Shape *shape) {
    pf__buffer_free(&shape->edges);
    pf__buffer_free(&shape->crossings);
    pf__buffer_free(&shape->pixels);
}

/* ---- Scanning ---- */

/* What a scan that keeps strokes even learns of a pixel. */
enum { IN_ROW = 1, IN_COLUMN = 2, IN_THIN = 4, IS_SPUR = 8 };

typedef struct Scan {
    Sampling sampling;
    int thin;
    pf_rect box;
    bool is_down; /* along columns */
    uint8_t *pixels;
} Scan;

/* A crossing is its line, its place along that, and in the lowest bit which way the edge runs. */
static bool find_crossings(Shape *shape, const Scan *scan, int gap) {
    const Edge *edges = (const Edge *)shape->edges.data;
    pf__buffer_clear(&shape->crossings);
    for (size_t i = 0; i < edge_count(shape); i++) {
        pf_point ends[2] = {edges[i].from, edges[i].to};
        for (int j = 0; j < 2; j++) {
            const pf_point at = {ends[j].x - scan->box.x * SUBPIXELS,
                                 ends[j].y - scan->box.y * SUBPIXELS};
            ends[j] = scan->is_down ? (pf_point){at.y, at.x} : at;
        }
        const bool rises = ends[0].y > ends[1].y;
        const pf_point top = ends[rises];
        const pf_point bottom = ends[!rises];
        for (int line = (top.y + gap / 2 - 1) / gap; line * gap + gap / 2 < bottom.y; line++) {
            const int64_t x = top.x + (int64_t)(bottom.x - top.x) * (line * gap + gap / 2 - top.y) /
                                          (bottom.y - top.y);
            const uint64_t crossing = (uint64_t)line << 32 | (uint64_t)x << 1 | rises;
            pf__buffer_append(&shape->crossings, &crossing, sizeof crossing);
        }
        if (shape->crossings.size > MAX_CROSSINGS * sizeof(uint64_t)) {
            return false;
        }
    }
    return true;
}

static void cover_span(const Scan *scan, int line, int start, int end) {
    uint8_t *row = scan->pixels + line / LINES_BY_AREA * scan->box.width;
    for (int x = start / SUBPIXELS; x * SUBPIXELS < end; x++) {
        const int covered = pf_min(end, (x + 1) * SUBPIXELS) - pf_max(start, x * SUBPIXELS);
        row[x] = (uint8_t)pf_min(row[x] + (covered + LINES_BY_AREA / 2) / LINES_BY_AREA, 255);
    }
}

static void mark_span(const Scan *scan, int line, int start, int end) {
    int first = (start + SUBPIXELS / 2) / SUBPIXELS;
    int count = (end + SUBPIXELS / 2) / SUBPIXELS - first;
    uint8_t mark = scan->is_down ? IN_COLUMN : IN_ROW;
    if (end - start <= scan->thin && end - start >= SUBPIXELS / 8) {
        count = pf_max((end - start + SUBPIXELS * 3 / 8) / SUBPIXELS, 1);
        first = (start + end - (count - 1) * SUBPIXELS) / (2 * SUBPIXELS);
        mark = IN_THIN;
    }
    const int length = scan->is_down ? scan->box.height : scan->box.width;
    for (int i = first; i < pf_min(first + count, length); i++) {
        scan->pixels[scan->is_down ? i * scan->box.width + line : line * scan->box.width + i] |=
            mark;
    }
}

static int compare_crossings(const void *a, const void *b) {
    const uint64_t left = *(const uint64_t *)a;
    const uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

static bool scan_shape(Shape *shape, const Scan *scan) {
    const bool by_area = scan->sampling == BY_AREA;
    if (!find_crossings(shape, scan, by_area ? SUBPIXELS / LINES_BY_AREA : SUBPIXELS)) {
        return false;
    }
    uint64_t *crossings = (uint64_t *)shape->crossings.data;
    const size_t count = shape->crossings.failed ? 0 : shape->crossings.size / sizeof *crossings;
    if (count > 0) {
        qsort(crossings, count, sizeof *crossings, compare_crossings);
    }
    int winding = 0;
    int start = -1;
    for (size_t i = 0; i < count; i++) {
        const int place = (int)((uint32_t)crossings[i] >> 1);
        start = start < 0 ? place : start;
        winding += crossings[i] & 1 ? 1 : -1;
        /* Contours that touch are one span. */
        if (winding == 0 && (i + 1 == count || crossings[i + 1] >> 1 != crossings[i] >> 1)) {
            (by_area ? cover_span : mark_span)(scan, (int)(crossings[i] >> 32), start, place);
            start = -1;
        }
    }
    return true;
}

static int mark_at(const Scan *scan, int x, int y) {
    const bool is_inside = x >= 0 && x < scan->box.width && y >= 0 && y < scan->box.height;
    return is_inside ? scan->pixels[y * scan->box.width + x] & ~IS_SPUR : 0;
}

/* Whether a run ends here, on the side of a stroke that was made thinner. `dropped` is that side's
 * mark, and (dx, dy) its direction. */
static bool is_spur(const Scan *scan, int x, int y, int dx, int dy, int dropped) {
    const int one = mark_at(scan, x - dx, y - dy);
    const int other = mark_at(scan, x + dx, y + dy);
    return (one | other) == dropped &&
           (!mark_at(scan, x - dy, y - dx) || !mark_at(scan, x + dy, y + dx));
}

static void settle_marks(const Scan *scan) {
    const int both = scan->sampling == EVEN_STROKES ? IN_ROW | IN_COLUMN : IN_ROW;
    const int area = scan->box.width * scan->box.height;
    for (int i = 0; scan->sampling == EVEN_STROKES && i < area; i++) {
        const int x = i % scan->box.width;
        const int y = i / scan->box.width;
        if (scan->pixels[i] == both &&
            (is_spur(scan, x, y, 0, 1, IN_COLUMN) || is_spur(scan, x, y, 1, 0, IN_ROW))) {
            scan->pixels[i] |= IS_SPUR;
        }
    }
    for (int i = 0; i < area; i++) {
        scan->pixels[i] = scan->pixels[i] >= both && scan->pixels[i] < IS_SPUR ? 255 : 0;
    }
}

uint8_t *pf__shape_fill(Shape *shape, Sampling sampling, int thin, pf_rect *box, pf_error *error) {
    const pf_rect bounds = pf__shape_bounds(shape);
    box->x = (int32_t)floor_div(bounds.x, SUBPIXELS);
    box->y = (int32_t)floor_div(bounds.y, SUBPIXELS);
    box->width = (int32_t)floor_div(bounds.x + bounds.width, SUBPIXELS) + 1 - box->x;
    box->height = (int32_t)floor_div(bounds.y + bounds.height, SUBPIXELS) + 1 - box->y;
    bool fits = edge_count(shape) <= MAX_EDGES && box->width <= MAX_SIDE && box->height <= MAX_SIDE;
    const size_t area = fits ? (size_t)box->width * (size_t)box->height : 0;
    pf__buffer_clear(&shape->pixels);
    Scan scan = {sampling, sampling == EVEN_STROKES ? thin : 0, *box,
                 .pixels = pf__buffer_extend(&shape->pixels, area)};
    const bool has_memory = scan.pixels && !shape->edges.failed;
    fits = fits && (!has_memory || scan_shape(shape, &scan));
    scan.is_down = true;
    fits = fits && (!has_memory || sampling != EVEN_STROKES || scan_shape(shape, &scan));
    if (!has_memory || shape->crossings.failed) {
        FAIL_MEMORY(error);
        return NULL;
    }
    if (!fits) {
        FAIL(error, PF_ERROR_LIMIT, "a glyph is too large or too intricate at this size");
        return NULL;
    }
    if (sampling != BY_AREA) {
        settle_marks(&scan);
    }
    return scan.pixels;
}
