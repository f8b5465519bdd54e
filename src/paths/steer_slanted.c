/* Steering among diamonds and hexagons. The line between the centres of two neighbours is always
 * clear, and so is the way to it from anywhere in the first: near walls, a body keeps to that. */
#include "paths/steer.h"
#include "paths/vector.h"
#include "world/travel.h"

static pf_point middle_of(pf_rect box) {
    return (pf_point){box.x + box.width / 2, box.y + box.height / 2};
}

/* In 16.16 fixed point, to the middle of a pixel; 0 along an axis on which it is there. */
static Vector way_to(const pf_body *body, pf_point pixel) {
    const pf_point own = middle_of(box_within_reach(body->box));
    const Vector gap = {(int64_t)pixel.x - own.x, (int64_t)pixel.y - own.y};
    return (Vector){gap.x ? gap.x * PF_ONE + PF_ONE / 2 - body->fraction_x : 0,
                    gap.y ? gap.y * PF_ONE + PF_ONE / 2 - body->fraction_y : 0};
}

static Vector way_to_cell(const pf_body *body, const CellLayout *layout, pf_point cell) {
    pf_rect box = pf__cell_box(layout, cell);
    return way_to(body, middle_of(box_within_reach(box)));
}

/* From the screen to the ground, where diamonds are square, and back. */
static Vector on_ground(const CellLayout *layout, Vector way) {
    return has_diamonds(layout) ? (Vector){way.x, way.y * layout->step.width / layout->step.height}
                                : way;
}

static void set_speed(pf_body *body, const CellLayout *layout, Vector ground, pf_fixed speed) {
    Vector step = shortened(ground, speed);
    body->dx = (pf_fixed)step.x;
    body->dy = saturated(has_diamonds(layout) ? step.y * layout->step.height / layout->step.width
                                              : step.y);
}

/* Makes for a point that is a little further along the line between two centres than it is. */
static void keep_to_line(pf_body *body, const CellLayout *layout, pf_point from, pf_point to,
                         pf_fixed speed) {
    enum { COARSE = 1 << 12 };
    const Vector start = on_ground(layout, way_to_cell(body, layout, from));
    const Vector end = on_ground(layout, way_to_cell(body, layout, to));
    /* From the end, back to the start. */
    const Vector back = {(start.x - end.x) / COARSE, (start.y - end.y) / COARSE};
    const int64_t length = max64(whole_root(back.x * back.x + back.y * back.y), 1);
    const int64_t left = -(end.x * back.x + end.y * back.y) / length;
    const int64_t short_by = clamp64(left - speed - 2 * PF_ONE, 0, length * COARSE);
    set_speed(body, layout,
              (Vector){end.x + back.x * short_by / length, end.y + back.y * short_by / length},
              speed);
}

static pf_point cell_of_body(const pf_body *body, const CellLayout *layout) {
    const pf_point middle = middle_of(box_within_reach(body->box));
    return pf__slanted_cell_at(layout, middle.x, middle.y);
}

bool pf__approach_slanted(pf_body *body, const CellLayout *layout, pf_point cell, pf_fixed speed) {
    const pf_point own = cell_of_body(body, layout);
    const pf_point gap = axial_gap(layout, own, cell);
    const Vector way = way_to_cell(body, layout, cell);
    if (max64(abs64(gap.x), abs64(gap.y)) == 1) {
        keep_to_line(body, layout, own, cell, speed);
    } else {
        set_speed(body, layout, on_ground(layout, way), speed);
    }
    return way.x == 0 && way.y == 0;
}

/* It must pass through each of a cell's sides, between the corners at its ends. */
static void check_body_fits(const Flow *flow, const CellLayout *layout, pf_rect box) {
    const pf_size step = layout->step;
    const pf_size slant = layout->slant;
    const int64_t room =
        ((int64_t)slant.width * step.height + (int64_t)slant.height * step.width) / 2;
    const int side = layout->stagger_x ? step.width - slant.width : step.height - slant.height;
    if ((int64_t)box.width * step.height + (int64_t)box.height * step.width > room ||
        (is_hexagonal(layout) && (layout->stagger_x ? box.width : box.height) > side / 2)) {
        pf__mistake(NULL, "pf_body_follow",
                    "a body of %dx%d pixels would stick between %s cells of %dx%d; make its box "
                    "only its feet",
                    box.width, box.height, pf__orientation_name(layout->orientation),
                    layout->size.width, layout->size.height);
    }
    if (pf_max(flow->head.lattice.walker_width, flow->head.lattice.walker_height) > 1) {
        pf__mistake(NULL, "pf_body_follow",
                    "on an isometric map, a body's flow must have a size of 1x1");
    }
    if (flow->head.lattice.cuts_corners && !is_hexagonal(layout)) {
        pf__mistake(NULL, "pf_body_follow", "a body cannot follow a flow that cuts corners");
    }
}

/* Whether a body may brush all of a cell's neighbours. */
static bool is_in_the_open(const Flow *flow, const CellLayout *layout, pf_point cell,
                           uint32_t mark) {
    for (unsigned ways = ways_of_layout(layout); ways; ways &= ways - 1) {
        uint32_t other =
            mark_at(flow, next_in_layout(&flow->head.lattice, layout, cell, lowest_bit(ways)));
        if (other == UNMARKED || other & ~mark & COSTLY) {
            return false;
        }
    }
    return true;
}

bool pf__follow_slanted(pf_body *body, const Flow *flow, pf_fixed speed) {
    const FlowHead *head = &flow->head;
    const CellLayout layout = layout_of_flow(head);
    if (layout.step.width <= 0 || layout.step.height <= 0) {
        return false;
    }
    check_body_fits(flow, &layout, box_within_reach(body->box));
    const pf_point own = cell_of_body(body, &layout);
    const pf_point cell = lattice_cell(&head->lattice, own);
    const uint32_t mark = mark_at(flow, cell);
    const int way = mark == UNMARKED ? pf__way_onto_flow(flow, cell) : way_of_mark(mark);
    if (way == NO_WAY && mark == UNMARKED) {
        return false;
    }
    const pf_point next = cell_after(&layout, own, step_of_way(way));
    if (way != NO_WAY && !is_in_the_open(flow, &layout, cell, mark)) {
        keep_to_line(body, &layout, own, next, speed);
        return true;
    }
    const bool is_at_goal = head->has_target && next.x == head->goal.x && next.y == head->goal.y;
    const Vector line = is_at_goal ? way_to(body, head->target) : way_to_cell(body, &layout, next);
    set_speed(body, &layout, on_ground(&layout, line), speed);
    return true;
}
