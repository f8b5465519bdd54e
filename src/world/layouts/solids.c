#include "world/layouts/solids.h"

#include "world/ground.h"

bool pf__touches_solid(const Cells *cells, View box) {
    const Map *map = cells->map;
    for (CellVisit visit = pf__visit(&map->layout, map->info.cells, box); visit_next(&visit);) {
        if (pf__cell_touches(&map->layout, visit.centre, box) &&
            has_solid(pf__shape_at(cells, visit.cell.x, visit.cell.y))) {
            return true;
        }
    }
    return false;
}

/* What a box's leading edge covers between two distances. */
static View swept(View box, pf_point way, int64_t from, int64_t to) {
    if (way.x) {
        return way.x > 0 ? (View){box.right + from, box.top, box.right + to, box.bottom}
                         : (View){box.left - to, box.top, box.left - from, box.bottom};
    }
    return way.y > 0 ? (View){box.left, box.bottom + from, box.right, box.bottom + to}
                     : (View){box.left, box.top - to, box.right, box.top - from};
}

/* Strides double until one meets a wall, and then halve to find it. */
int pf__free_distance(const Cells *cells, pf_rect box, pf_point way, int limit) {
    enum { FIRST_STRIDE = 8 };
    const View own = view_of_rect(box);
    int64_t clear = 0;
    int64_t blocked = min64(FIRST_STRIDE, limit);
    while (clear < limit && !pf__touches_solid(cells, swept(own, way, clear, blocked))) {
        clear = blocked;
        blocked = min64(2 * blocked, limit);
    }
    while (blocked - clear > 1) {
        int64_t middle = (clear + blocked) / 2;
        *(pf__touches_solid(cells, swept(own, way, clear, middle)) ? &blocked : &clear) = middle;
    }
    return (int)clear;
}

pf_rect pf__patch_at(const Cells *cells, pf_point pixel, pf_shape *shape) {
    const Map *map = cells->map;
    const View bounds = view_of_rect(map->info.bounds);
    /* Rounding may leave the tip of a cell just outside the bounds. */
    const int64_t outside = max64(max64(bounds.left - pixel.x, pixel.x - bounds.right),
                                  max64(bounds.top - pixel.y, pixel.y - bounds.bottom)) -
                            pf_max(map->layout.step.width, map->layout.step.height);
    if (outside > 0) {
        const int reach = (int)min64(outside, PF_MAX_DISTANCE);
        *shape = (pf_shape){0};
        return (pf_rect){pixel.x - reach, pixel.y - reach, 2 * reach + 1, 2 * reach + 1};
    }
    pf_point cell = pf__slanted_cell_at(&map->layout, pixel.x, pixel.y);
    View span = pf__cell_span(&map->layout, centre_of_cell(&map->layout, cell), pixel.y);
    *shape = pf__shape_at(cells, cell.x, cell.y);
    return (pf_rect){(int)span.left, pixel.y, (int)(span.right - span.left), 1};
}
