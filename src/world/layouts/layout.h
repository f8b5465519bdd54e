/* Where the cells of isometric, staggered and hexagonal maps lie. All three are one lattice, in
 * which each line of cells is half a cell across from the last. They differ only in how cells are
 * numbered, and in their outline. Such a map is called slanted.
 *
 * Besides its column and row, a cell has axial coordinates, in which x goes down to the right and y
 * down to the left, and doubled ones, which are (x - y, x + y) of those and follow the screen. */
#ifndef PF_WORLD_LAYOUTS_LAYOUT_H
#define PF_WORLD_LAYOUTS_LAYOUT_H

#include <pageflip/map.h>

#include "base/wide.h"

/* Lengths are in half pixels, but for `size`. */
typedef struct CellLayout {
    pf_orientation orientation;
    bool stagger_x, stagger_even;
    pf_size size;    /* of a cell's box, in pixels */
    pf_size step;    /* for each doubled coordinate */
    pf_size slant;   /* how far a sloping side goes across and down */
    pf_point origin; /* the centre of axial (0, 0) */
} CellLayout;

/* A position in half pixels, or coordinates that may be far outside any map. */
typedef struct WidePoint {
    int64_t x, y;
} WidePoint;

/* `origin_rows` is the height of an isometric map, from which Tiled places its first cell. */
CellLayout pf__cell_layout(pf_layout given, pf_size tile, int origin_rows);
const char *pf__orientation_name(pf_orientation orientation);

static inline bool is_slanted(const CellLayout *layout) {
    return layout->orientation != PF_MAP_ORTHOGONAL;
}

/* Whether its columns and rows differ from its axial coordinates. */
static inline bool is_staggered(const CellLayout *layout) {
    return layout->orientation >= PF_MAP_STAGGERED;
}

static inline bool is_hexagonal(const CellLayout *layout) {
    return layout->orientation == PF_MAP_HEXAGONAL;
}

/* Whether it shows square cells from an angle, so that what goes up or down it is foreshortened. */
static inline bool has_diamonds(const CellLayout *layout) {
    return is_slanted(layout) && !is_hexagonal(layout);
}

static inline WidePoint doubled_of(const CellLayout *layout, pf_point cell) {
    const int even = layout->stagger_even;
    if (!is_staggered(layout)) {
        return (WidePoint){(int64_t)cell.x - cell.y, (int64_t)cell.x + cell.y};
    }
    return layout->stagger_x
               ? (WidePoint){cell.x, 2 * (int64_t)cell.y + ((cell.x & 1) ^ even) - even}
               : (WidePoint){2 * (int64_t)cell.x + ((cell.y & 1) ^ even) - even, cell.y};
}

static inline pf_point cell_of_doubled(const CellLayout *layout, WidePoint at) {
    const int even = layout->stagger_even;
    WidePoint cell = !is_staggered(layout) ? (WidePoint){(at.y + at.x) >> 1, (at.y - at.x) >> 1}
                     : layout->stagger_x   ? (WidePoint){at.x, (at.y + even) >> 1}
                                           : (WidePoint){(at.x + even) >> 1, at.y};
    return (pf_point){saturated(cell.x), saturated(cell.y)};
}

/* These two hold for an orthogonal map too, whose axial coordinates are its columns and rows. */
static inline pf_point cell_after(const CellLayout *layout, pf_point cell, pf_point axial) {
    WidePoint at = doubled_of(layout, cell);
    return cell_of_doubled(layout, (WidePoint){at.x + axial.x - axial.y, at.y + axial.x + axial.y});
}

static inline pf_point axial_gap(const CellLayout *layout, pf_point from, pf_point to) {
    WidePoint a = doubled_of(layout, from);
    WidePoint b = doubled_of(layout, to);
    return (pf_point){saturated((b.y - a.y + b.x - a.x) / 2),
                      saturated((b.y - a.y - b.x + a.x) / 2)};
}

/* The six steps to a hexagon's neighbours, clockwise. */
static inline pf_point hex_step(const CellLayout *layout, int side) {
    static const pf_point steps[2][6] = {{{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}},
                                         {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}}};
    return steps[layout->stagger_x][side % 6];
}

/* How many of those it takes to cross an axial gap. */
static inline int64_t hex_steps(const CellLayout *layout, pf_point gap) {
    int64_t third = layout->stagger_x ? (int64_t)gap.x - gap.y : (int64_t)gap.x + gap.y;
    return (abs64(gap.x) + abs64(gap.y) + abs64(third)) / 2;
}

/* ---- Pixels, on a slanted map. Each is in the one cell that holds its middle. ---- */

static inline WidePoint centre_of_doubled(const CellLayout *layout, WidePoint at) {
    return (WidePoint){layout->origin.x + at.x * layout->step.width,
                       layout->origin.y + at.y * layout->step.height};
}

static inline WidePoint centre_of_cell(const CellLayout *layout, pf_point cell) {
    return centre_of_doubled(layout, doubled_of(layout, cell));
}

/* The top left pixel of the box round a centre. */
static inline WidePoint corner_of_centre(const CellLayout *layout, WidePoint centre) {
    return (WidePoint){(centre.x - layout->size.width + 1) >> 1,
                       (centre.y - layout->size.height + 1) >> 1};
}

pf_point pf__slanted_cell_at(const CellLayout *layout, int64_t x, int64_t y);

/* These two are for any map. */
pf_rect pf__cell_box(const CellLayout *layout, pf_point cell);
pf_rect pf__cells_bounds(const CellLayout *layout, pf_rect cells);

#endif
