/* Steps on a staggered or hexagonal map. A search there keeps the map's columns and rows, and its
 * ways are along the axes of layout.h: so where one leads depends on whether a cell is shifted. */
#ifndef PF_PATHS_STAGGER_H
#define PF_PATHS_STAGGER_H

#include "paths/neighbours.h"
#include "world/layouts/layout.h"

/* Ways that may lead this many columns or rows on. */
enum { LONGEST_STAGGERED_STEP = 2 };

/* The ways that a cell can have, as bits. */
static inline unsigned ways_of_layout(const CellLayout *layout) {
    const unsigned missing =
        layout->stagger_x ? 1 << SOUTH_WEST | 1 << NORTH_EAST : 1 << SOUTH_EAST | 1 << NORTH_WEST;
    return is_hexagonal(layout) ? 0xFF & ~missing : 0xFF;
}

/* Here cells count from the corner of a lattice's box, as in neighbours.h. */
typedef struct Stagger {
    pf_point steps[2][WAYS + 1];
    pf_point mask; /* picks the coordinate whose lowest bit chooses among those */
} Stagger;

static inline Stagger stagger_of(const CellLayout *layout, pf_rect box) {
    Stagger stagger = {.mask = {layout->stagger_x, !layout->stagger_x}};
    for (int i = 0; i < 2 * WAYS; i++) {
        pf_point cell = {box.x + i % 2, box.y + i % 2};
        pf_point next = cell_after(layout, cell, step_of_way(i / 2));
        stagger.steps[i % 2][i / 2] = (pf_point){next.x - cell.x, next.y - cell.y};
    }
    return stagger;
}

static inline const pf_point *steps_from(const Stagger *stagger, pf_point cell) {
    return stagger->steps[(cell.x & stagger->mask.x) | (cell.y & stagger->mask.y)];
}

/* These do what neighbour_of, gap_between and length_of_gap do, on a map of any layout. */
static inline pf_point next_in_layout(const Lattice *lattice, const CellLayout *layout,
                                      pf_point cell, int way) {
    if (!is_staggered(layout)) {
        return neighbour_of(lattice, cell, way);
    }
    const pf_rect box = lattice->box;
    cell = cell_after(layout, (pf_point){cell.x + box.x, cell.y + box.y}, step_of_way(way));
    return (pf_point){cell.x - box.x, cell.y - box.y};
}

static inline pf_point gap_in_layout(const Lattice *lattice, const CellLayout *layout,
                                     pf_point from, pf_point to) {
    const pf_rect box = lattice->box;
    return is_staggered(layout) ? axial_gap(layout, (pf_point){from.x + box.x, from.y + box.y},
                                            (pf_point){to.x + box.x, to.y + box.y})
                                : gap_between(lattice, from, to);
}

static inline int length_in_layout(const Lattice *lattice, const CellLayout *layout, pf_point gap) {
    return is_hexagonal(layout) ? STRAIGHT * (int)hex_steps(layout, gap)
                                : length_of_gap(lattice, gap);
}

#endif
