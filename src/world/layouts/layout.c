#include "world/layouts/layout.h"

#include "world/layouts/visit.h"

const char *pf__orientation_name(pf_orientation orientation) {
    static const char *const names[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    return names[orientation];
}

/* As in Tiled, the slope is rounded down to whole pixels, and the box with it. Tiled takes a side
 * that is negative or too long, which here gives cells that are diamonds or bricks. */
static void measure_axis(int tile, int side, int32_t *size, int32_t *step, int32_t *slant) {
    int slope = (tile - side) / 2;
    *size = 2 * slope + side;
    *step = 2 * (slope + side);
    *slant = pf_clamp(2 * slope, 0, pf_max(*step, 0));
}

CellLayout pf__cell_layout(pf_layout given, pf_size tile, int origin_rows) {
    CellLayout layout = {given.orientation, .size = tile, .step = tile, .slant = tile};
    if (!is_staggered(&layout)) {
        layout.origin =
            (pf_point){saturated((int64_t)origin_rows * tile.width / 2 * 2), tile.height};
        return layout;
    }
    layout.stagger_x = given.stagger_x;
    layout.stagger_even = given.stagger_even;
    int side = is_hexagonal(&layout) ? given.side_length : 0;
    measure_axis(tile.width, given.stagger_x ? side : 0, &layout.size.width, &layout.step.width,
                 &layout.slant.width);
    measure_axis(tile.height, given.stagger_x ? 0 : side, &layout.size.height, &layout.step.height,
                 &layout.slant.height);
    layout.origin = (pf_point){layout.size.width, layout.size.height};
    if (given.stagger_even) {
        layout.origin.x += given.stagger_x ? 0 : layout.step.width;
        layout.origin.y += given.stagger_x ? layout.step.height : 0;
    }
    return layout;
}

/* ---- Pixels ---- */

/* From a cell's centre to its furthest edges. */
static WidePoint reach_of(const CellLayout *layout) {
    return (WidePoint){(layout->step.width + layout->slant.width) / 2,
                       (layout->step.height + layout->slant.height) / 2};
}

/* How far a row that is `dy` from a centre reaches to either side, times the slope's height;
 * negative if it misses the cell. A point on an edge belongs to the cell beneath it. */
static int64_t spare_in_row(const CellLayout *layout, WidePoint reach, int64_t dy) {
    const pf_size slant = layout->slant;
    if (dy < -reach.y || dy >= reach.y) {
        return -1;
    }
    return (reach.x - slant.width) * slant.height + (reach.y - abs64(dy)) * slant.width -
           (dy >= 0 && slant.width > 0);
}

static bool holds(const CellLayout *layout, int64_t dx, int64_t dy) {
    const WidePoint reach = reach_of(layout);
    return dx >= -reach.x && dx < reach.x &&
           abs64(dx) * layout->slant.height <= spare_in_row(layout, reach, dy);
}

View pf__cell_span(const CellLayout *layout, WidePoint centre, int64_t y) {
    const WidePoint reach = reach_of(layout);
    int64_t spare = spare_in_row(layout, reach, 2 * y + 1 - centre.y);
    if (spare < 0) {
        return (View){0};
    }
    int64_t side = layout->slant.height ? spare / layout->slant.height : reach.x;
    return (View){(centre.x - min64(side, reach.x)) >> 1, y,
                  (centre.x + min64(side, reach.x - 1) + 1) >> 1, y + 1};
}

/* A cell narrows away from its centre, so only the box's nearest pixel to that matters. */
bool pf__cell_touches(const CellLayout *layout, WidePoint centre, View box) {
    int64_t x = clamp64((centre.x - 1) >> 1, box.left, box.right - 1);
    int64_t y = clamp64((centre.y - 1) >> 1, box.top, box.bottom - 1);
    return holds(layout, 2 * x + 1 - centre.x, 2 * y + 1 - centre.y);
}

/* Two corners of the lattice's square round a pixel are centres, and it belongs to one of them. */
pf_point pf__slanted_cell_at(const CellLayout *layout, int64_t x, int64_t y) {
    const WidePoint middle = {2 * x + 1, 2 * y + 1};
    const WidePoint square = {floor_div(middle.x - layout->origin.x, layout->step.width),
                              floor_div(middle.y - layout->origin.y, layout->step.height)};
    const int64_t is_right = (square.x + square.y) & 1;
    const WidePoint upper = {square.x + is_right, square.y};
    const WidePoint centre = centre_of_doubled(layout, upper);
    return cell_of_doubled(layout, holds(layout, middle.x - centre.x, middle.y - centre.y)
                                       ? upper
                                       : (WidePoint){square.x + 1 - is_right, square.y + 1});
}

pf_rect pf__cell_box(const CellLayout *layout, pf_point cell) {
    const pf_size size = layout->size;
    WidePoint corner = is_slanted(layout) ? corner_of_centre(layout, centre_of_cell(layout, cell))
                                          : (WidePoint){(int64_t)cell.x * size.width,
                                                        (int64_t)cell.y * size.height};
    return (pf_rect){saturated(corner.x), saturated(corner.y), size.width, size.height};
}

/* The doubled coordinates that a box of cells covers. */
static View doubled_box(const CellLayout *layout, pf_rect cells) {
    View box = {INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN};
    const int columns[] = {0, pf_min(1, cells.width - 1), cells.width - 1};
    const int rows[] = {0, pf_min(1, cells.height - 1), cells.height - 1};
    for (int i = 0; i < 9; i++) {
        WidePoint at =
            doubled_of(layout, (pf_point){cells.x + columns[i % 3], cells.y + rows[i / 3]});
        box = (View){min64(box.left, at.x), min64(box.top, at.y), max64(box.right, at.x + 1),
                     max64(box.bottom, at.y + 1)};
    }
    return box;
}

pf_rect pf__cells_bounds(const CellLayout *layout, pf_rect cells) {
    const pf_size size = layout->size;
    if (!is_slanted(layout)) {
        return (pf_rect){cells.x * size.width, cells.y * size.height, cells.width * size.width,
                         cells.height * size.height};
    }
    View box = doubled_box(layout, cells);
    WidePoint first = centre_of_doubled(layout, (WidePoint){box.left, box.top});
    WidePoint corner = corner_of_centre(layout, first);
    return (pf_rect){(int)corner.x, (int)corner.y,
                     (int)((box.right - box.left - 1) * layout->step.width / 2 + size.width),
                     (int)((box.bottom - box.top - 1) * layout->step.height / 2 + size.height)};
}

/* ---- Visits ---- */

CellVisit pf__visit(const CellLayout *layout, pf_rect cells, View box) {
    const WidePoint reach = reach_of(layout);
    const pf_size step = layout->step;
    const int64_t across = max64(reach.x, layout->size.width);
    const int64_t down = max64(reach.y, layout->size.height);
    View doubled = {ceil_div(2 * box.left + 1 - across - layout->origin.x, step.width),
                    ceil_div(2 * box.top + 1 - down - layout->origin.y, step.height),
                    ceil_div(2 * box.right + across - layout->origin.x, step.width),
                    ceil_div(2 * box.bottom + down - layout->origin.y, step.height)};
    pf_point onward =
        is_staggered(layout) ? (pf_point){layout->stagger_x ? 2 : 1, 0} : (pf_point){1, -1};
    bool is_empty = box.left >= box.right || box.top >= box.bottom;
    /* No map reaches further, and so a vast box takes no longer than the map. */
    const int64_t low = (int64_t)cells.x + cells.y;
    const int64_t factor = layout->stagger_x ? 2 : 1;
    doubled.top = max64(doubled.top, is_staggered(layout) ? factor * cells.y - 1 : low);
    doubled.bottom = min64(doubled.bottom, is_staggered(layout) ? factor * (cells.y + cells.height)
                                                                : low + cells.width + cells.height);
    doubled.left = clamp64(doubled.left, INT32_MIN / 2, INT32_MAX / 2);
    doubled.right = clamp64(doubled.right, INT32_MIN / 2, INT32_MAX / 2);
    return (CellVisit){
        .layout = layout, .cells = cells, .doubled = is_empty ? (View){0} : doubled, onward};
}

/* Narrows a run of steps to those that keep a coordinate within `count` from `first`. */
static void keep_within(int64_t at, int step, int first, int count, int64_t *low, int64_t *end) {
    at = step < 0 ? first + count - 1 - at : at - first;
    if (step == 0) {
        *end = at >= 0 && at < count ? *end : 0;
    } else {
        *low = max64(*low, step == 2 ? (1 - at) >> 1 : -at);
        *end = min64(*end, step == 2 ? (count - at + 1) >> 1 : count - at);
    }
}

bool pf__visit_next_line(CellVisit *visit) {
    View *doubled = &visit->doubled;
    const pf_rect all = visit->cells;
    while (doubled->top < doubled->bottom) {
        WidePoint at = {doubled->left + ((doubled->left + doubled->top) & 1), doubled->top};
        doubled->top++;
        pf_point cell = cell_of_doubled(visit->layout, at);
        int64_t low = 0;
        int64_t end = (doubled->right - at.x + 1) >> 1;
        keep_within(cell.x, visit->onward.x, all.x, all.width, &low, &end);
        keep_within(cell.y, visit->onward.y, all.y, all.height, &low, &end);
        if (low < end) {
            at.x += 2 * low;
            visit->cell = cell_of_doubled(visit->layout, at);
            visit->centre = centre_of_doubled(visit->layout, at);
            visit->left = (int)(end - low - 1);
            return true;
        }
    }
    return false;
}
