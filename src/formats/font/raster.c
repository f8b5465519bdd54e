/* Edges are cut by scan lines, and the crossings of each line, in order, give its spans of ink by
 * the non-zero rule. So contours may overlap, as those of variable fonts do. */
#include "formats/font/raster.h"

#include <stdlib.h>
#include <string.h>

#include <pageflip/numbers.h>

#include "base/error.h"
#include "base/wide.h"

enum { MAX_CROSSINGS = 1 << 17, MAX_EDGES = 1 << 16, MAX_SIDE = 2048 };
/* From one scan line to the next, as shifts. */
enum { SUBPIXEL_SHIFT = 8, AREA_SHIFT = 5, LINES_BY_AREA = SUBPIXELS >> AREA_SHIFT };
_Static_assert(SUBPIXELS == 1 << SUBPIXEL_SHIFT, "a pixel is a power of two of subpixels");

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

/* An edge from its top down, in a scan's own terms, and the lines that it crosses. */
typedef struct Crosser {
    pf_point top, bottom;
    bool rises;
    int first, end;
} Crosser;

/* Lines are 1 << `shift` subpixels apart. */
static inline Crosser crosser_of(Edge edge, const Scan *scan, int shift) {
    pf_point ends[2] = {edge.from, edge.to};
    for (int i = 0; i < 2; i++) {
        const pf_point at = {ends[i].x - scan->box.x * SUBPIXELS,
                             ends[i].y - scan->box.y * SUBPIXELS};
        ends[i] = scan->is_down ? (pf_point){at.y, at.x} : at;
    }
    const bool rises = ends[0].y > ends[1].y;
    const pf_point top = rises ? ends[1] : ends[0];
    const pf_point bottom = rises ? ends[0] : ends[1];
    const int bias = (1 << shift) / 2 - 1;
    return (Crosser){top, bottom, rises, (top.y + bias) >> shift, (bottom.y + bias) >> shift};
}

/* Fills `crossings` with where each line's crossings end, and then the crossings, line by line.
 * Each is its place along its line, and in the lowest bit which way the edge runs. */
static bool find_crossings(Shape *shape, const Scan *scan, int shift, int lines) {
    const Edge *edges = (const Edge *)shape->edges.data;
    Buffer *buffer = &shape->crossings;
    pf__buffer_clear(buffer);
    int32_t *ends = (int32_t *)pf__buffer_extend(buffer, ((size_t)lines + 1) * sizeof *ends);
    if (!ends) {
        return false;
    }
    for (size_t i = 0; i < edge_count(shape); i++) {
        const Crosser edge = crosser_of(edges[i], scan, shift);
        ends[edge.first]++;
        ends[edge.end]--;
    }
    int32_t total = 0;
    for (int line = 0, count = 0; line < lines; line++, total += count) {
        count += ends[line];
        ends[line] = total;
    }
    if (total > MAX_CROSSINGS || !pf__buffer_extend(buffer, (size_t)total * sizeof *ends)) {
        return false;
    }
    ends = (int32_t *)buffer->data;
    int32_t *crossings = ends + lines + 1;
    for (size_t i = 0; i < edge_count(shape); i++) {
        const Crosser edge = crosser_of(edges[i], scan, shift);
        for (int line = edge.first; line < edge.end; line++) {
            const int64_t down = ((2 * line + 1) << (shift - 1)) - edge.top.y;
            const int64_t across =
                (edge.bottom.x - edge.top.x) * down / (edge.bottom.y - edge.top.y);
            crossings[ends[line]++] = (edge.top.x + (int32_t)across) << 1 | edge.rises;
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
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* Nearly every line has a handful. */
static void sort_crossings(int32_t *crossings, int count) {
    if (count > 32) {
        qsort(crossings, (size_t)count, sizeof *crossings, compare_crossings);
    }
    for (int i = 1; i < count; i++) {
        const int32_t moved = crossings[i];
        int at = i;
        for (; at > 0 && crossings[at - 1] > moved; at--) {
            crossings[at] = crossings[at - 1];
        }
        crossings[at] = moved;
    }
}

static bool scan_shape(Shape *shape, const Scan *scan) {
    const bool by_area = scan->sampling == BY_AREA;
    const int shift = by_area ? AREA_SHIFT : SUBPIXEL_SHIFT;
    const int lines = (scan->is_down ? scan->box.width : scan->box.height) * SUBPIXELS >> shift;
    if (!find_crossings(shape, scan, shift, lines)) {
        return false;
    }
    int32_t *ends = (int32_t *)shape->crossings.data;
    int32_t *crossings = ends + lines + 1;
    for (int line = 0, i = 0; line < lines; line++) {
        sort_crossings(crossings + i, ends[line] - i);
        for (int winding = 0, start = -1; i < ends[line]; i++) {
            const int place = crossings[i] >> 1;
            start = start < 0 ? place : start;
            winding += crossings[i] & 1 ? 1 : -1;
            /* Contours that touch are one span. */
            if (winding == 0 && (i + 1 == ends[line] || crossings[i + 1] >> 1 != place)) {
                (by_area ? cover_span : mark_span)(scan, line, start, place);
                start = -1;
            }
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
    uint8_t *mark = scan->pixels;
    for (int y = 0; scan->sampling == EVEN_STROKES && y < scan->box.height; y++) {
        for (int x = 0; x < scan->box.width; x++, mark++) {
            if (*mark == both &&
                (is_spur(scan, x, y, 0, 1, IN_COLUMN) || is_spur(scan, x, y, 1, 0, IN_ROW))) {
                *mark |= IS_SPUR;
            }
        }
    }
    uint8_t *pixels = scan->pixels;
    for (int i = 0; i < area; i++) {
        pixels[i] = (uint8_t) - ((pixels[i] >= both) & (pixels[i] < IS_SPUR));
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
