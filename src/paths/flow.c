/* Flow fields: Dijkstra's search, outwards from the goals. */
#include "paths/flow.h"

#include "gfx/kernels/hints.h"
#include "paths/queue.h"
#include "world/travel.h"

typedef struct Fill {
    Grid grid;
    uint32_t *marks;
    uint32_t *order; /* if not NULL, gets each cell's index as its distance is settled */
    int settled;
    bool is_even; /* every open cell costs 1 */
    FlowHead old; /* what the array held; it may be any bytes */
    uint64_t causes, marks_hash;
} Fill;

/* Whoever steps back into this cell pays its cost, so that is all that a cell's steps need. */
ALWAYS_INLINE void expand(const Fill *fill, const Lattice *lattice, const Stagger *stagger,
                          Queue *queue, pf_point cell, int index) {
    uint32_t *marks = fill->marks;
    uint32_t cost = fill->grid.costs[index];
    unsigned ways = fill->grid.ways[index];
    if (cost > 1) {
        marks[index] |= COSTLY;
        cost = cost == PF_BLOCKED ? 1 : cost;
    }
    uint32_t distances[] = {queue->now + cost * STRAIGHT, queue->now + cost * lattice->diagonal};
    bool is_plain = !stagger && is_interior(lattice, cell);
    if (is_plain) {
        /* No branches: which neighbours gain cannot be predicted. */
        unsigned gains = 0;
#define TRY(way)                                                                                   \
    gains |= (unsigned)(marks[index + offset_of_way(way, lattice->box.width)] >> MARK_SHIFT >      \
                        distances[(way) / STRAIGHT_WAYS])                                          \
             << (way);
        FOR_EACH_WAY(TRY)
#undef TRY
        ways &= gains;
    }
    for (; ways; ways &= ways - 1) {
        int way = lowest_bit(ways);
        uint32_t distance = distances[way / STRAIGHT_WAYS];
        pf_point step = stagger ? steps_from(stagger, cell)[way] : (pf_point){0};
        pf_point next = stagger ? (pf_point){cell.x + step.x, cell.y + step.y}
                                : neighbour_of(lattice, cell, way);
        int at = index_in(lattice, next);
        if (distance <= fill->grid.range &&
            (is_plain || (is_in_lattice(lattice, next) && distance < marks[at] >> MARK_SHIFT))) {
            marks[at] = distance << MARK_SHIFT | (uint32_t)opposite_way(way);
            queue_put(queue, next, distance);
        }
    }
}

/* Takes away the ways that leave the lattice. */
static void fence(Grid *grid) {
    pf_rect box = grid->lattice.box;
    uint8_t within[STRAIGHT_WAYS] = {0};
    for (int way = 0; way < WAYS; way++) {
        pf_point step = step_of_way(way);
        within[EAST] |= (uint8_t)((step.x <= 0) << way);
        within[WEST] |= (uint8_t)((step.x >= 0) << way);
        within[SOUTH] |= (uint8_t)((step.y <= 0) << way);
        within[NORTH] |= (uint8_t)((step.y >= 0) << way);
    }
    for (int x = 0; x < box.width; x++) {
        grid->ways[x] &= within[NORTH];
        grid->ways[(box.height - 1) * box.width + x] &= within[SOUTH];
    }
    for (int y = 0; y < box.height; y++) {
        grid->ways[y * box.width] &= within[WEST];
        grid->ways[y * box.width + box.width - 1] &= within[EAST];
    }
}

/* Where costs are even, one of each cell's best ways takes its diagonal steps first, and turns only
 * at a corner (Sturtevant and Rabin's canonical ordering). So straight lines can be filled with no
 * queue, as far as their next corner. */
static inline void expand_evenly(const Fill *fill, const Lattice *lattice, Queue *queue,
                                 pf_point cell, int index) {
    enum { LONGEST_RUN = RING - 2 * DIAGONAL };
    uint32_t *marks = fill->marks;
    const uint8_t *all_ways = fill->grid.ways;
    const int pitch = lattice->box.width;
    unsigned ways = all_ways[index];
    int back = way_of_mark(marks[index]);
    if (back != NO_WAY) {
        const Turns *turns = turns_after(opposite_way(back));
        ways &= turns->onward | forced_turns(turns, all_ways[index + offset_of_way(back, pitch)]);
    }
    uint32_t range = (uint32_t)min64(fill->grid.range, queue->now + LONGEST_RUN);
    uint32_t last = range << MARK_SHIFT | MARK_WAY;
    for (; ways; ways &= ways - 1) {
        int way = lowest_bit(ways);
        pf_point step = step_of_way(way);
        const Turns *turns = turns_after(way);
        ptrdiff_t offset = offset_of_way(way, pitch);
        uint32_t length = (uint32_t)length_of_way(lattice, way) << MARK_SHIFT;
        uint32_t to_way = MARK_WAY - (uint32_t)opposite_way(way);
        uint32_t worst = (queue->now << MARK_SHIFT | MARK_WAY) + length;
        unsigned before = all_ways[index];
        for (ptrdiff_t at = index + offset; worst < marks[at] && worst <= last; at += offset) {
            unsigned own = all_ways[at];
            marks[at] = worst - to_way;
            bool goes_on = way < STRAIGHT_WAYS && worst + length <= last;
            if (!goes_on || (own != before && own & forced_turns(turns, before))) {
                uint32_t distance = worst >> MARK_SHIFT;
                int steps = (int)((distance - queue->now) / STRAIGHT);
                queue_put(queue, (pf_point){cell.x + step.x * steps, cell.y + step.y * steps},
                          distance);
                break;
            }
            if (!(own >> way & 1)) {
                break;
            }
            before = own;
            worst += length;
        }
    }
}

ALWAYS_INLINE void settle(Fill *fill, const Lattice *lattice, const Stagger *stagger, Queue *queue,
                          pf_point cell, int index) {
    if (fill->order) {
        fill->order[fill->settled++] = (uint32_t)index;
    }
    if (!stagger && fill->is_even) {
        expand_evenly(fill, lattice, queue, cell, index);
    } else {
        expand(fill, lattice, stagger, queue, cell, index);
    }
}

/* `seeds` are indices of marked cells, by their distances. `stagger` is NULL on most maps. */
ALWAYS_INLINE bool spread_in(Fill *fill, const Stagger *stagger, const uint32_t *seeds,
                             int seed_count) {
    const Lattice lattice = fill->grid.lattice;
    uint32_t lists[RING] = {0};
    Queue queue = {.lists = lists};
    for (int seeded = 0; seeded < seed_count || queue.count > 0; queue.now++) {
        for (; seeded < seed_count && fill->marks[seeds[seeded]] >> MARK_SHIFT <= queue.now;
             seeded++) {
            int index = (int)seeds[seeded];
            if (!queue_reserve(&queue, &fill->grid.reader)) {
                return false;
            }
            if (fill->marks[index] == (queue.now << MARK_SHIFT | NO_WAY)) {
                queue_put(&queue, (pf_point){index % lattice.box.width, index / lattice.box.width},
                          queue.now);
            }
        }
        for (pf_point cell; queue_take(&queue, &cell);) {
            int index = index_in(&lattice, cell);
            if (fill->marks[index] >> MARK_SHIFT != queue.now) {
                continue; /* a cheaper way was found since */
            }
            if (!queue_reserve(&queue, &fill->grid.reader)) {
                return false;
            }
            settle(fill, &lattice, stagger, &queue, cell, index);
        }
    }
    return true;
}

NEVER_INLINE bool spread_staggered(Fill *fill, const uint32_t *seeds, int seed_count) {
    return spread_in(fill, &fill->grid.stagger, seeds, seed_count);
}

static bool spread(Fill *fill, const uint32_t *seeds, int seed_count) {
    return is_staggered(fill->grid.layout) ? spread_staggered(fill, seeds, seed_count)
                                           : spread_in(fill, NULL, seeds, seed_count);
}

/* Every cell becomes a goal, which is worth more the further it was, and by a little more than the
 * walk there costs. So a far door is worth passing the danger for, and a near corner is not. */
static bool turn_to_flee(Fill *fill) {
    uint32_t *order = fill->order;
    int count = fill->settled;
    uint64_t furthest = fill->marks[order[count - 1]] >> MARK_SHIFT;
    for (int i = 0; i < count / 2; i++) {
        uint32_t index = order[i];
        order[i] = order[count - 1 - i];
        order[count - 1 - i] = index;
    }
    int size = fill->grid.lattice.box.width * fill->grid.lattice.box.height;
    for (int i = 0; i < size; i++) {
        uint64_t danger = (furthest - (fill->marks[i] >> MARK_SHIFT)) * 6 / 5;
        /* What was out of range must stay so, and no distance is less than this. */
        fill->marks[i] =
            fill->marks[i] == UNMARKED
                ? MARK_WAY
                : (uint32_t)min64((int64_t)danger, MAX_DISTANCE) << MARK_SHIFT | NO_WAY;
    }
    fill->order = NULL;
    fill->grid.range = MAX_DISTANCE;
    bool is_done = spread(fill, order, count);
    for (int i = 0; i < size; i++) {
        fill->marks[i] = fill->marks[i] == MARK_WAY ? UNMARKED : fill->marks[i];
    }
    return is_done;
}

/* Marks each place from which the walker covers a goal. Returns whether there is any. */
static bool seed_goal(Fill *fill, pf_point goal, bool takes_walls, uint32_t *seeds, int *count) {
    const Lattice *lattice = &fill->grid.lattice;
    bool has_any = false;
    for (int y = 0; y < lattice->walker_height; y++) {
        for (int x = 0; x < lattice->walker_width; x++) {
            pf_point cell = lattice_cell(lattice, (pf_point){goal.x - x, goal.y - y});
            int index = is_in_lattice(lattice, cell) ? index_in(lattice, cell) : -1;
            if (index >= 0 && (takes_walls || fill->grid.costs[index] != PF_BLOCKED)) {
                has_any = true;
                seeds[*count] = (uint32_t)index;
                *count += fill->marks[index] == UNMARKED;
                fill->marks[index] = NO_WAY;
            }
        }
    }
    return has_any;
}

/* Most ticks ask again for the flow that is already there, as the goal is still in its cell. The
 * array may have been written over, so its marks are checked too. */
static bool is_filled(Fill *fill, const pf_point *goals, int count, size_t size) {
    const Grid *grid = &fill->grid;
    const pf_map_info *info = &grid->reader.cells.map->info;
    const int32_t rules[] = {(int32_t)grid->range,   grid->reader.walker->flees,
                             grid->is_uneven,        (int32_t)info->layout.orientation,
                             info->layout.stagger_x, info->layout.stagger_even,
                             info->cells.x,          info->cells.y,
                             info->cells.width,      info->cells.height};
    uint64_t causes =
        pf_hash(rules, sizeof rules, pf_hash(&grid->lattice, sizeof grid->lattice, 0));
    causes = pf_hash(grid->ways, size, pf_hash(grid->costs, size, causes));
    fill->causes = pf_hash(goals, (size_t)count * sizeof *goals, causes);
    fill->marks_hash = fill->old.marks;
    return fill->causes == fill->old.causes &&
           pf_hash(fill->marks, size * sizeof *fill->marks, 0) == fill->old.marks;
}

static bool fill_marks(Fill *fill, const pf_point *goals, int count) {
    const CostReader *reader = &fill->grid.reader;
    const Lattice *lattice = &fill->grid.lattice;
    size_t size = (size_t)lattice->box.width * (size_t)lattice->box.height;
    size_t places = (size_t)min64((int64_t)count * lattice->walker_width * lattice->walker_height,
                                  (int64_t)size);
    bool flees = reader->walker->flees;
    uint32_t *seeds = pf__path_scratch(reader->terrain.gfx, SCRATCH_ORDER,
                                       ((flees ? size : places) + 1) * sizeof *seeds, reader->call);
    if (!seeds || !pf__path_grid_load(&fill->grid,
                                      (pf_rect){0, 0, lattice->box.width, lattice->box.height})) {
        return false;
    }
    if (is_filled(fill, goals, count, size)) {
        return true;
    }
    memset(fill->marks, 0xFF, size * sizeof *fill->marks);
    int seed_count = 0;
    for (int i = 0; i < count; i++) {
        pf_point goal = goals[i];
        if (bring_onto_map(&reader->cells.map->info, &goal) &&
            !seed_goal(fill, goal, false, seeds, &seed_count)) {
            seed_goal(fill, goal, true, seeds, &seed_count);
        }
    }
    fill->order = flees ? seeds : NULL; /* all seeds are queued before any is settled */
    fill->settled = 0;
    fill->is_even =
        !is_staggered(fill->grid.layout) && !flees && !fill->grid.is_uneven && has_turns(lattice);
    if (fill->is_even) {
        fence(&fill->grid);
    }
    const bool ok = spread(fill, seeds, seed_count) && (!flees || turn_to_flee(fill));
    fill->marks_hash = pf_hash(fill->marks, size * sizeof *fill->marks, 0);
    return ok;
}

/* The box of places from which the walker covers some goal; empty if none is on the map. */
static pf_rect box_of_goals(const Grid *grid, const pf_point *goals, int count) {
    pf_point low = {INT32_MAX, INT32_MAX};
    pf_point high = {INT32_MIN, INT32_MIN};
    for (int i = 0; goals && i < count; i++) {
        pf_point goal = goals[i];
        if (pf__check_on_map(&grid->reader, &goal)) {
            low = (pf_point){pf_min(low.x, goal.x), pf_min(low.y, goal.y)};
            high = (pf_point){pf_max(high.x, goal.x), pf_max(high.y, goal.y)};
        }
    }
    if (low.x > high.x) {
        return (pf_rect){0};
    }
    low.x -= grid->lattice.walker_width - 1;
    low.y -= grid->lattice.walker_height - 1;
    return (pf_rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/* Whatever goes wrong, the flow is left leading nowhere. */
static bool open_fill(Fill *fill, pf_flow *flow, size_t size, const pf_terrain *terrain,
                      const pf_path_options *options, const char *call) {
    if (!flow || size < FLOW_HEAD_ITEMS * sizeof *flow) {
        pf__mistake(mistakes_of(parts_of(terrain).gfx), call,
                    "the flow has %zu bytes; give an array of PF_FLOW items, and sizeof all of it",
                    flow ? size : 0);
        return false;
    }
    memcpy(&fill->old, flow, sizeof fill->old);
    memset(flow, 0, FLOW_HEAD_ITEMS * sizeof *flow);
    fill->marks = &flow[FLOW_HEAD_ITEMS].opaque;
    return pf__path_grid_open(&fill->grid, terrain, options, call);
}

static void fill_flow(Fill *fill, pf_flow *flow, size_t size, const pf_point *goals, int count,
                      const pf_point *target) {
    const CostReader *reader = &fill->grid.reader;
    const pf_map_info *info = &reader->cells.map->info;
    pf_rect places = box_of_goals(&fill->grid, goals, count);
    if (places.width == 0 || !pf__path_grid_cover(&fill->grid, places)) {
        return;
    }
    pf_rect box = fill->grid.lattice.box;
    if (size / sizeof *flow < (size_t)PF_FLOW(box.width, box.height)) {
        pf__mistake(reader->terrain.gfx->mistakes, reader->call,
                    "the flow is too small for %s; give it PF_FLOW(%d, %d) items, or less range",
                    map_title(reader->cells.map), box.width, box.height);
    } else if (fill_marks(fill, goals, count)) {
        FlowHead head = {fill->grid.lattice, info->tile_size, (int16_t)info->cells.x,
                         (int16_t)info->cells.y};
        head.causes = fill->causes;
        head.marks = fill->marks_hash;
        head.orientation = (uint8_t)info->layout.orientation;
        head.stagger = (uint8_t)(info->layout.stagger_x | info->layout.stagger_even << 1);
        head.side_or_rows =
            (int16_t)(head.orientation == PF_MAP_ISOMETRIC ? reader->cells.map->origin_rows
                                                           : info->layout.side_length);
        if (target && !reader->walker->flees) {
            head.has_target = true;
            head.target = *target;
            head.goal = goals[0];
        }
        memcpy(flow, &head, sizeof head);
    }
}

void pf_flow_to_cells(pf_flow *flow, size_t size, const pf_terrain *terrain, const pf_point *goals,
                      int count, const pf_path_options *options) {
    Fill fill;
    if (open_fill(&fill, flow, size, terrain, options, __func__)) {
        fill_flow(&fill, flow, size, goals, count, NULL);
    }
}

void pf_flow_to_box(pf_flow *flow, size_t size, const pf_terrain *terrain, pf_rect goal,
                    const pf_path_options *options) {
    Fill fill;
    if (open_fill(&fill, flow, size, terrain, options, __func__)) {
        goal = box_within_reach(goal);
        pf_point target = {goal.x + goal.width / 2, goal.y + goal.height / 2};
        pf_point cell = pf_cell_at(terrain->gfx, terrain->map, target.x, target.y);
        fill_flow(&fill, flow, size, &cell, 1, &target);
    }
}

/* ---- Reading ---- */

int pf__way_onto_flow(const Flow *flow, pf_point cell) {
    const Lattice *lattice = &flow->head.lattice;
    const CellLayout layout =
        flow->head.orientation >= PF_MAP_STAGGERED ? layout_of_flow(&flow->head) : (CellLayout){0};
    uint32_t marks[WAYS];
    uint64_t open = 0;
    for (int way = 0; way < WAYS; way++) {
        marks[way] = mark_at(flow, next_in_layout(lattice, &layout, cell, way));
        open |= (uint64_t)(marks[way] != UNMARKED) << way;
    }
    int best = NO_WAY;
    uint32_t least = UNMARKED;
    for (uint64_t ways = allowed_ways(lattice, open) & ways_of_layout(&layout); ways;
         ways &= ways - 1) {
        int way = lowest_bit(ways);
        uint32_t distance = (marks[way] >> MARK_SHIFT) + (uint32_t)length_of_way(lattice, way);
        best = distance < least ? way : best;
        least = distance < least ? distance : least;
    }
    return best;
}

int pf_flow_distance(const pf_flow *flow, pf_point cell) {
    Flow field = flow_in(flow);
    uint32_t mark = mark_at(&field, lattice_cell(&field.head.lattice, cell));
    return mark == UNMARKED ? PF_UNREACHED : (int)(mark >> MARK_SHIFT) * (PF_STEP / STRAIGHT);
}

pf_point pf_flow_step(const pf_flow *flow, pf_point cell) {
    Flow field = flow_in(flow);
    const Lattice *lattice = &field.head.lattice;
    pf_point at = lattice_cell(lattice, cell);
    uint32_t mark = mark_at(&field, at);
    int way = mark == UNMARKED ? pf__way_onto_flow(&field, at) : way_of_mark(mark);
    if (way == NO_WAY) {
        return cell;
    }
    if (field.head.orientation >= PF_MAP_STAGGERED) {
        const CellLayout layout = layout_of_flow(&field.head);
        return cell_after(&layout, cell, step_of_way(way));
    }
    pf_point corner = {field.head.first_column, field.head.first_row};
    at = neighbour_of(lattice, at, way);
    return (pf_point){corner.x + wrapped(lattice->box.x + at.x - corner.x, lattice->period.width),
                      corner.y + wrapped(lattice->box.y + at.y - corner.y, lattice->period.height)};
}
