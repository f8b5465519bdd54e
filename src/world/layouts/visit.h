/* The cells of a slanted map that are under a box of pixels, and the pixels of one cell. */
#ifndef PF_WORLD_LAYOUTS_VISIT_H
#define PF_WORLD_LAYOUTS_VISIT_H

#include "gfx/view.h"
#include "world/layouts/layout.h"

/* The pixels of row `y` that are in the cell with a centre; all zero if none is. */
View pf__cell_span(const CellLayout *layout, WidePoint centre, int64_t y);
bool pf__cell_touches(const CellLayout *layout, WidePoint centre, View box);

/* Visits the cells whose boxes may touch a box of pixels, in the order in which Tiled draws them.
 *
 *     for (CellVisit visit = pf__visit(layout, cells, box); visit_next(&visit);) */
typedef struct CellVisit {
    pf_point cell;
    WidePoint centre;
    const CellLayout *layout;
    pf_rect cells;
    View doubled;    /* what is left of it */
    pf_point onward; /* to the next cell of a line */
    int left;        /* in this line */
} CellVisit;

CellVisit pf__visit(const CellLayout *layout, pf_rect cells, View box);
bool pf__visit_next_line(CellVisit *visit);

static inline bool visit_next(CellVisit *visit) {
    if (visit->left == 0) {
        return pf__visit_next_line(visit);
    }
    visit->left--;
    visit->cell = (pf_point){visit->cell.x + visit->onward.x, visit->cell.y + visit->onward.y};
    visit->centre.x += 2 * visit->layout->step.width;
    return true;
}

#endif
