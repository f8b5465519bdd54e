/* Turning a way from cell to cell into a body's speed. */
#include "paths/steer.h"

#include "paths/vector.h"
#include "world/ground.h"
#include "world/travel.h"

/* A body along one axis, beside the cells that it is mostly in: its place. All are in pixels. */
typedef struct Axis {
    int cell;   /* the first of its place */
    int before; /* from the place's start to the body's; negative if it sticks out */
    int after;  /* from the body's end to the place's */
    int tile;
    int fraction;
} Axis;

static int cells_for(int length, int tile) { return (length + tile - 1) / tile; }

static Axis axis_at(int cell, int start, int length, int tile, int cells, int fraction) {
    int before = start - cell * tile;
    return (Axis){cell, before, cells * tile - length - before, tile, fraction};
}

static Axis axis_of(int start, int length, int tile, int cells, int fraction) {
    int cell = cell_along(2 * start + length - (cells - 1) * tile, 2 * tile);
    return axis_at(cell, start, length, tile, cells, fraction);
}

/* The speed that moves it by whole pixels, to the middle of the last. */
static int64_t speed_for(const Axis *axis, int64_t pixels) {
    return pixels ? pixels * PF_ONE + PF_ONE / 2 - axis->fraction : 0;
}

/* Pixels to the middle of the place that is some cells on. */
static int64_t to_middle(const Axis *axis, int64_t cells) {
    return cells * axis->tile + (axis->before + axis->after) / 2 - axis->before;
}

/* The side on which it sticks out of its place: -1, 0 or 1. */
static int overhang_of(const Axis *axis) { return (axis->after < 0) - (axis->before < 0); }

/* Goes along a vector, but no further than its end. */
static void set_speed(pf_body *body, int64_t x, int64_t y, pf_fixed speed) {
    Vector step = shortened((Vector){x, y}, speed);
    body->dx = (pf_fixed)step.x;
    body->dy = (pf_fixed)step.y;
}

/* However fast it is, it stops in the next cell, since the way may turn there. */
static int64_t within_next_cell(const Axis *axis, int64_t speed) {
    if (abs64(speed) <= axis->tile * (PF_ONE / 4)) {
        return speed;
    }
    return clamp64(speed, speed_for(axis, to_middle(axis, -1)),
                   speed_for(axis, to_middle(axis, 1)));
}

/* One cell along an axis. If it `must_tuck` in what sticks out to the side, it makes for the
 * corner that it would have hit. The result's x is along, and its y is across. */
static Vector go_straight(const Axis *along, const Axis *across, int way, bool must_tuck,
                          pf_fixed speed) {
    if (!must_tuck) {
        return (Vector){(int64_t)way * speed, 0};
    }
    int64_t side = speed_for(across, across->before < 0 ? -across->before : across->after);
    int64_t gap = (int64_t)pf_max(way > 0 ? along->after : along->before, 0) * PF_ONE;
    Vector step = shortened((Vector){gap, side}, speed);
    return (Vector){way * max64(step.x, speed - abs64(step.y)), step.y};
}

/* `clear` has a bit for each neighbour that the body may brush. */
static void go(pf_body *body, const Axis *x, const Axis *y, pf_point step, unsigned clear,
               pf_fixed speed) {
    enum { ROOT_HALF = 46341 };
    Vector result = {0};
    if (step.x && step.y) {
        result = (Vector){step.x * (int64_t)pf_mul(speed, ROOT_HALF),
                          step.y * (int64_t)pf_mul(speed, ROOT_HALF)};
    } else if (step.x) {
        int side = overhang_of(y);
        result =
            go_straight(x, y, step.x, side && !(clear >> way_of_step(step.x, side) & 1), speed);
    } else {
        int side = overhang_of(x);
        result =
            go_straight(y, x, step.y, side && !(clear >> way_of_step(side, step.y) & 1), speed);
        result = (Vector){result.y, result.x};
    }
    body->dx = (pf_fixed)within_next_cell(x, result.x);
    body->dy = (pf_fixed)within_next_cell(y, result.y);
}

/* ---- Cells and pixels ---- */

static const CellLayout *layout_in(const pf_terrain *terrain, const char *call) {
    static const CellLayout pixels = {.size = {1, 1}};
    pf_terrain parts = parts_of(terrain);
    const Map *map = checked_map(parts.gfx, parts.map, call);
    return map ? &map->layout : &pixels;
}

static Axis own_axis(int start, int length, int tile, int fraction) {
    return axis_of(start, length, tile, cells_for(length, tile), fraction);
}

pf_point pf_cell_under(const pf_terrain *terrain, pf_rect box) {
    const CellLayout *layout = layout_in(terrain, __func__);
    pf_size tile = layout->size;
    box = box_within_reach(box);
    if (is_slanted(layout)) {
        return pf__slanted_cell_at(layout, box.x + box.width / 2, box.y + box.height / 2);
    }
    return (pf_point){own_axis(box.x, box.width, tile.width, 0).cell,
                      own_axis(box.y, box.height, tile.height, 0).cell};
}

pf_rect pf_cell_box(const pf_terrain *terrain, pf_point cell) {
    return pf__cell_box(layout_in(terrain, __func__), cell);
}

bool pf_body_approach(pf_body *body, const pf_terrain *terrain, pf_point cell, pf_fixed speed) {
    const CellLayout *layout = layout_in(terrain, __func__);
    if (is_slanted(layout)) {
        return pf__approach_slanted(body, layout, cell, pf_max(speed, 0));
    }
    pf_size tile = layout->size;
    pf_terrain parts = parts_of(terrain);
    const Map *map = map_of(parts.gfx, parts.map);
    pf_rect box = box_within_reach(body->box);
    Axis x = own_axis(box.x, box.width, tile.width, body->fraction_x);
    Axis y = own_axis(box.y, box.height, tile.height, body->fraction_y);
    pf_point gap = {shortest_gap(within_reach(cell.x) - x.cell,
                                 map && map->info.wrap_x ? map->info.cells.width : 0),
                    shortest_gap(within_reach(cell.y) - y.cell,
                                 map && map->info.wrap_y ? map->info.cells.height : 0)};
    speed = pf_max(speed, 0);
    if (abs(gap.x) + abs(gap.y) == 1 && overhang_of(gap.x ? &y : &x)) {
        go(body, &x, &y, gap, 0, speed);
        return false;
    }
    int64_t across = to_middle(&x, gap.x);
    int64_t down = to_middle(&y, gap.y);
    set_speed(body, speed_for(&x, across), speed_for(&y, down), speed);
    return across == 0 && down == 0;
}

/* ---- Following a flow ---- */

static void check_body_fits(const FlowHead *head, pf_rect box) {
    const Lattice *lattice = &head->lattice;
    if (box.width > lattice->walker_width * head->tile.width ||
        box.height > lattice->walker_height * head->tile.height) {
        pf__mistake(
            NULL, "pf_body_follow",
            "a body of %dx%d pixels would stick in gaps; fill its flow with .size = {%d, %d}",
            box.width, box.height, cells_for(box.width, head->tile.width),
            cells_for(box.height, head->tile.height));
    }
    if (lattice->cuts_corners) {
        pf__mistake(NULL, "pf_body_follow", "a body cannot follow a flow that cuts corners");
    }
}

/* A body smaller than the flow's walker can be where that cannot. It then takes the best place that
 * holds its middle. */
static uint32_t find_place(const Flow *flow, pf_rect box, Axis *x, Axis *y) {
    const Lattice *lattice = &flow->head.lattice;
    pf_point middle = {axis_of(box.x, box.width, x->tile, 1, 0).cell,
                       axis_of(box.y, box.height, y->tile, 1, 0).cell};
    uint32_t best = UNMARKED;
    for (int row = middle.y - lattice->walker_height + 1; row <= middle.y; row++) {
        for (int column = middle.x - lattice->walker_width + 1; column <= middle.x; column++) {
            uint32_t mark = mark_at(flow, lattice_cell(lattice, (pf_point){column, row}));
            if (mark < best) {
                best = mark;
                *x = axis_at(column, box.x, box.width, x->tile, lattice->walker_width, x->fraction);
                *y = axis_at(row, box.y, box.height, y->tile, lattice->walker_height, y->fraction);
            }
        }
    }
    return best;
}

/* A cell and its neighbours, by way. */
typedef struct Around {
    uint32_t marks[WAYS + 1];
    unsigned clear; /* a bit for each that a body may brush */
} Around;

/* An unmarked cell counts as a wall, and so does a costly one, except from another. */
static void look_around(const Flow *flow, pf_point cell, uint32_t mark, Around *around) {
    const Lattice *lattice = &flow->head.lattice;
    if (is_interior(lattice, cell)) {
        const pf_flow *here = flow->marks + index_in(lattice, cell);
#define READ(way) around->marks[way] = here[offset_of_way(way, lattice->box.width)].opaque;
        FOR_EACH_WAY(READ)
#undef READ
    } else {
        for (int way = 0; way < WAYS; way++) {
            around->marks[way] = mark_at(flow, neighbour_of(lattice, cell, way));
        }
    }
    around->marks[NO_WAY] = mark;
    around->clear = 1 << NO_WAY;
#define TEST(way)                                                                                  \
    around->clear |=                                                                               \
        (unsigned)((around->marks[way] != UNMARKED) & !(around->marks[way] & ~mark & COSTLY))      \
        << (way);
    FOR_EACH_WAY(TEST)
#undef TEST
}

/* From a body's middle to the flow's target, in pixels, round an edge if that is shorter. */
static pf_point to_target(const FlowHead *head, pf_rect box) {
    pf_size period = head->lattice.period;
    return (pf_point){
        shortest_gap(head->target.x - (box.x + box.width / 2), period.width * head->tile.width),
        shortest_gap(head->target.y - (box.y + box.height / 2), period.height * head->tile.height)};
}

/* The cells beside a body's own that it covers, or would on a line that goes `pixels` along this
 * axis, and so `step` from cell to cell. */
static int first_covered(const Axis *axis, int step, int pixels) {
    return -(step < 0 || axis->before + pf_min(pixels, 0) < 0);
}

static int last_covered(const Axis *axis, int step, int pixels) {
    return step > 0 || axis->after - pf_max(pixels, 0) < 0;
}

/* Whether the straight line is a best way, brushes nothing, and enters only nearer cells. */
static bool has_open_run(const Flow *flow, const Axis *x, const Axis *y, const Around *around,
                         pf_point line) {
    const FlowHead *head = &flow->head;
    pf_point gap = gap_between(&head->lattice, (pf_point){x->cell, y->cell}, head->goal);
    uint32_t here = around->marks[NO_WAY] >> MARK_SHIFT;
    if (!has_diagonals(&head->lattice) || here > (uint32_t)length_of_gap(&head->lattice, gap)) {
        return false;
    }
    pf_point step = {sign_of(gap.x), sign_of(gap.y)};
    bool is_open = true;
    for (int row = first_covered(y, step.y, line.y); row <= last_covered(y, step.y, line.y);
         row++) {
        for (int column = first_covered(x, step.x, line.x);
             column <= last_covered(x, step.x, line.x); column++) {
            is_open &= around->clear >> way_of_step(column, row) & 1;
        }
    }
    return is_open &&
           (!step.x || (step.x == sign_of(line.x) &&
                        around->marks[way_of_step(step.x, 0)] >> MARK_SHIFT < here)) &&
           (!step.y || (step.y == sign_of(line.y) &&
                        around->marks[way_of_step(0, step.y)] >> MARK_SHIFT < here));
}

bool pf_body_follow(pf_body *body, const pf_flow *flow, pf_fixed speed) {
    Flow field = flow_in(flow);
    const FlowHead *head = &field.head;
    const Lattice *lattice = &head->lattice;
    body->dx = body->dy = 0;
    if (head->tile.width <= 0 || head->tile.height <= 0) {
        return false;
    }
    if (head->orientation != PF_MAP_ORTHOGONAL) {
        const Flow copy = flow_in(flow); /* so that `field` can stay in registers */
        return pf__follow_slanted(body, &copy, pf_max(speed, 0));
    }
    pf_rect box = box_within_reach(body->box);
    check_body_fits(head, box);
    speed = pf_max(speed, 0);
    Axis x = axis_of(box.x, box.width, head->tile.width, lattice->walker_width, body->fraction_x);
    Axis y =
        axis_of(box.y, box.height, head->tile.height, lattice->walker_height, body->fraction_y);
    pf_point cell = lattice_cell(lattice, (pf_point){x.cell, y.cell});
    uint32_t mark = mark_at(&field, cell);
    if (mark == UNMARKED) {
        mark = find_place(&field, box, &x, &y);
        cell = lattice_cell(lattice, (pf_point){x.cell, y.cell});
    }
    int way = mark == UNMARKED ? pf__way_onto_flow(&field, cell) : way_of_mark(mark);
    if (way == NO_WAY && mark == UNMARKED) {
        return false;
    }

    Around around;
    look_around(&field, cell, mark, &around);
    pf_point gap = to_target(head, box);
    if (head->has_target && (way == NO_WAY || has_open_run(&field, &x, &y, &around, gap))) {
        set_speed(body, speed_for(&x, gap.x), speed_for(&y, gap.y), speed);
        body->dx = (pf_fixed)within_next_cell(&x, body->dx);
        body->dy = (pf_fixed)within_next_cell(&y, body->dy);
    } else if (way == NO_WAY) {
        set_speed(body, speed_for(&x, to_middle(&x, 0)), speed_for(&y, to_middle(&y, 0)), speed);
    } else {
        pf_point step = step_of_way(way);
        bool by_x = around.clear >> way_of_step(step.x, 0) & 1;
        bool by_y = around.clear >> way_of_step(0, step.y) & 1;
        if (step.x && step.y && by_x != by_y) {
            step = by_x ? (pf_point){step.x, 0} : (pf_point){0, step.y};
        }
        go(body, &x, &y, step, around.clear, speed);
    }
    return true;
}
