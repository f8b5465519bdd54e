/* A flow's array: a head, then a mark for each cell of its lattice. Saves hold these, so the layout
 * must never change. */
#ifndef PF_PATHS_FLOW_H
#define PF_PATHS_FLOW_H

#include "paths/grid.h"

enum { FLOW_HEAD_ITEMS = PF_FLOW(0, 0), COSTLY = MARK_FLAG };

typedef struct FlowHead {
    Lattice lattice;
    pf_size tile;
    int16_t first_column, first_row; /* of the map */
    int32_t has_target;
    pf_point target, goal;        /* the pixel that bodies make for, and its cell */
    uint8_t orientation, stagger; /* the latter is 1 for stagger_x, plus 2 for stagger_even */
    int16_t side_or_rows;         /* a hexagon's side_length, or an isometric map's origin_rows */
    uint64_t causes, marks;       /* hashes: of all that the marks follow from, and of those */
} FlowHead;

_Static_assert(sizeof(FlowHead) == 80, "no padding, as state is hashed");
_Static_assert(offsetof(FlowHead, lattice.box.width) == 8, "see sim/fields/stored_types.h");

static inline CellLayout layout_of_flow(const FlowHead *head) {
    const pf_layout given = {(pf_orientation)(head->orientation & 3), head->stagger & 1,
                             head->stagger >> 1 & 1, head->side_or_rows};
    return pf__cell_layout(given, head->tile, head->side_or_rows);
}

typedef struct Flow {
    FlowHead head;
    const pf_flow *marks;
} Flow;

static inline Flow flow_in(const pf_flow *array) {
    Flow flow = {0};
    if (array) {
        memcpy(&flow.head, array, sizeof flow.head);
        flow.marks = array + FLOW_HEAD_ITEMS;
    }
    return flow;
}

static inline uint32_t mark_at(const Flow *flow, pf_point cell) {
    const Lattice *lattice = &flow->head.lattice;
    return is_in_lattice(lattice, cell) ? flow->marks[index_in(lattice, cell)].opaque : UNMARKED;
}

static inline int way_of_mark(uint32_t mark) { return pf_min((int)(mark & MARK_WAY), NO_WAY); }

/* The best way out of a cell that has no mark, as when the walker itself blocks it; or NO_WAY. */
int pf__way_onto_flow(const Flow *flow, pf_point cell);

#endif
