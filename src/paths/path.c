/* A*. The map is read a block at a time as the search comes to it, so a short path is quick on a
 * map of any size. */
#include "gfx/kernels/hints.h"
#include "paths/grid.h"
#include "paths/queue.h"

enum { BLOCK = 16, CLOSED = MARK_FLAG };

typedef struct Search {
    Grid grid;
    uint32_t *marks;
    uint8_t *loaded; /* for each block */
    int blocks_across;
    bool failed;
    pf_point start, goal, end;
    int64_t end_gap;  /* squared, from the best end so far to the goal */
    int64_t best_gap; /* no end can do better */
} Search;

static void load_block(Search *search, pf_point cell) {
    const Lattice *lattice = &search->grid.lattice;
    pf_rect part = {cell.x / BLOCK * BLOCK, cell.y / BLOCK * BLOCK};
    part.width = pf_min(BLOCK, lattice->box.width - part.x);
    part.height = pf_min(BLOCK, lattice->box.height - part.y);
    search->failed |= !pf__path_grid_load(&search->grid, part);
    for (int row = part.y; row < part.y + part.height; row++) {
        memset(search->marks + index_in(lattice, (pf_point){part.x, row}), 0xFF,
               (size_t)part.width * sizeof *search->marks);
    }
}

static inline int loaded_index(Search *search, pf_point cell) {
    uint8_t *loaded = &search->loaded[(unsigned)cell.y / BLOCK * (unsigned)search->blocks_across +
                                      (unsigned)cell.x / BLOCK];
    if (!*loaded) {
        *loaded = true;
        load_block(search, cell);
    }
    return index_in(&search->grid.lattice, cell);
}

static int64_t squared(pf_point gap) { return (int64_t)gap.x * gap.x + (int64_t)gap.y * gap.y; }

/* The axes of hexagons are not at right angles. */
static int64_t squared_in(const CellLayout *layout, pf_point gap) {
    const int64_t skew = !is_hexagonal(layout) ? 0 : layout->stagger_x ? -1 : 1;
    return squared(gap) + skew * gap.x * gap.y;
}

static bool is_open(Search *search, pf_point cell) {
    const Lattice *lattice = &search->grid.lattice;
    cell = neighbour_of(lattice, cell, NO_WAY);
    return is_in_lattice(lattice, cell) &&
           search->grid.costs[loaded_index(search, cell)] != PF_BLOCKED;
}

/* How near to a blocked goal a path could end. Without this, it would try the whole map. */
NEVER_INLINE int64_t least_gap(Search *search) {
    enum { REACH = 8 };
    const CellLayout *layout = search->grid.layout;
    const pf_rect box = search->grid.lattice.box;
    const pf_point goal = {box.x + search->goal.x, box.y + search->goal.y};
    int64_t least = REACH * REACH * (is_hexagonal(layout) ? 3 : 4) / 4;
    for (int y = -REACH; y <= REACH; y++) {
        for (int x = -REACH; x <= REACH; x++) {
            const int64_t gap = squared_in(layout, (pf_point){x, y});
            if (gap < least) {
                pf_point cell = cell_after(layout, goal, (pf_point){x, y});
                least = is_open(search, (pf_point){cell.x - box.x, cell.y - box.y}) ? gap : least;
            }
        }
    }
    return least;
}

/* Leaves out the ways to cells that are near enough already, with no branches. */
static inline unsigned useful_ways(const Lattice *lattice, const uint32_t *mark) {
    unsigned ways = 0;
    uint32_t here = *mark | MARK_WAY | CLOSED;
#define TRY(way)                                                                                   \
    ways |= (unsigned)(mark[offset_of_way(way, lattice->box.width)] >                              \
                       here + ((uint32_t)length_of_way(lattice, way) << MARK_SHIFT))               \
            << (way);
    FOR_EACH_WAY(TRY)
#undef TRY
    return ways;
}

/* `layout` is NULL unless it is staggered, so that other maps get code with no trace of that. */
static inline pf_point gap_to_goal(const Search *search, const Lattice *lattice,
                                   const CellLayout *layout, pf_point cell) {
    return layout ? gap_in_layout(lattice, layout, cell, search->goal)
                  : gap_between(lattice, cell, search->goal);
}

static inline uint32_t least_left(const Search *search, const Lattice *lattice,
                                  const CellLayout *layout, pf_point cell) {
    const pf_point gap = gap_to_goal(search, lattice, layout, cell);
    return (uint32_t)(layout ? length_in_layout(lattice, layout, gap)
                             : length_of_gap(lattice, gap));
}

ALWAYS_INLINE void expand(Search *search, const Lattice *lattice, const CellLayout *layout,
                          Queue *queue, pf_point cell, int index) {
    uint32_t *marks = search->marks;
    uint32_t here = marks[index] >> MARK_SHIFT;
    unsigned ways = search->grid.ways[index];
    /* Most cells have all their neighbours in their own block. */
    bool is_plain = !layout && (unsigned)(cell.x - 1) % BLOCK < BLOCK - 2 &&
                    (unsigned)(cell.y - 1) % BLOCK < BLOCK - 2 && is_interior(lattice, cell);
    for (ways &= is_plain ? useful_ways(lattice, marks + index) : ways; ways; ways &= ways - 1) {
        int way = lowest_bit(ways);
        pf_point step = layout ? steps_from(&search->grid.stagger, cell)[way] : step_of_way(way);
        pf_point next = {cell.x + step.x, cell.y + step.y};
        if (!is_plain) {
            next = layout || is_in_lattice(lattice, next) ? next : neighbour_of(lattice, cell, way);
            if (!is_in_lattice(lattice, next)) {
                continue;
            }
            loaded_index(search, next);
        }
        int at = index_in(lattice, next);
        uint32_t distance = here + (uint32_t)(search->grid.costs[at] * length_of_way(lattice, way));
        if (distance < marks[at] >> MARK_SHIFT && distance <= search->grid.range) {
            uint32_t left = least_left(search, lattice, layout, next);
            marks[at] = distance << MARK_SHIFT | (uint32_t)opposite_way(way);
            queue_put(queue, next, distance + left);
        }
    }
}

ALWAYS_INLINE void run(Search *search, const CellLayout *layout) {
    const Lattice copy = search->grid.lattice; /* which no store can be thought to change */
    const Lattice *lattice = &copy;
    uint32_t lists[RING] = {0};
    Queue queue = {.lists = lists};
    queue.now = least_left(search, lattice, layout, search->start);
    search->marks[loaded_index(search, search->start)] = NO_WAY;
    search->failed |= !queue_reserve(&queue, &search->grid.reader);
    if (!search->failed) {
        queue_put(&queue, search->start, queue.now);
    }
    while (queue.count > 0 && !search->failed && search->end_gap > search->best_gap) {
        pf_point cell;
        if (!queue_take(&queue, &cell)) {
            queue.now++;
            continue;
        }
        int index = index_in(lattice, cell);
        if (search->marks[index] & CLOSED) {
            continue;
        }
        search->marks[index] |= CLOSED;
        pf_point way = gap_to_goal(search, lattice, layout, cell);
        int64_t gap = layout ? squared_in(layout, way) : squared(way);
        if (gap < search->end_gap) {
            search->end = cell;
            search->end_gap = gap;
        }
        search->failed |= !queue_reserve(&queue, &search->grid.reader);
        if (!search->failed) {
            expand(search, lattice, layout, &queue, cell, index);
        }
    }
}

NEVER_INLINE void run_staggered(Search *search) {
    const CellLayout layout = *search->grid.layout;
    run(search, &layout);
}

static inline pf_point step_back(const Search *search, pf_point cell) {
    const Lattice *lattice = &search->grid.lattice;
    return next_in_layout(lattice, search->grid.layout, cell,
                          (int)(search->marks[index_in(lattice, cell)] & MARK_WAY));
}

static int write_path(const Search *search, pf_point *path, int capacity) {
    pf_rect box = search->grid.lattice.box;
    pf_point start = search->start;
    int count = 0;
    for (pf_point cell = search->end; cell.x != start.x || cell.y != start.y; count++) {
        cell = step_back(search, cell);
    }
    pf_point cell = search->end;
    for (int i = count - 1; path && i >= 0; i--, cell = step_back(search, cell)) {
        if (i < capacity) {
            path[i] = (pf_point){box.x + cell.x, box.y + cell.y};
            bring_onto_map(&search->grid.reader.cells.map->info, &path[i]);
        }
    }
    return count;
}

static bool begin(Search *search, pf_point from, pf_point to) {
    Grid *grid = &search->grid;
    CostReader *reader = &grid->reader;
    const pf_map_info *info = &reader->cells.map->info;
    if (reader->walker->nearest && !bring_onto_map(info, &to)) {
        to.x = pf_clamp(to.x, info->cells.x, info->cells.x + info->cells.width - 1);
        to.y = pf_clamp(to.y, info->cells.y, info->cells.y + info->cells.height - 1);
    }
    if (!pf__check_on_map(reader, &from) || !pf__check_on_map(reader, &to) ||
        !pf__path_grid_cover(grid, (pf_rect){from.x, from.y, 1, 1})) {
        return false;
    }
    reader->ends[0] = from;
    reader->ends[1] = to;
    reader->end_count = 2;
    pf_rect box = grid->lattice.box;
    search->blocks_across = (box.width + BLOCK - 1) / BLOCK;
    size_t blocks = (size_t)search->blocks_across * (size_t)((box.height + BLOCK - 1) / BLOCK);
    size_t size = (size_t)box.width * (size_t)box.height * sizeof *search->marks;
    search->marks = pf__path_scratch(reader->terrain.gfx, SCRATCH_MARKS, size, reader->call);
    search->loaded = pf__path_scratch(reader->terrain.gfx, SCRATCH_LOADED, blocks, reader->call);
    if (!search->marks || !search->loaded) {
        return false;
    }
    memset(search->loaded, 0, blocks);
    search->start = lattice_cell(&grid->lattice, from);
    search->goal = lattice_cell(&grid->lattice, to);
    search->end_gap = INT64_MAX;
    search->best_gap = 0;
    search->failed = false;
    return true;
}

static int plan(const pf_terrain *terrain, pf_point from, pf_point to, pf_point *path, int capacity,
                const pf_path_options *options, const char *call) {
    Search search;
    if (!pf__path_grid_open(&search.grid, terrain, options, call) || !begin(&search, from, to)) {
        return -1;
    }
    bool takes_nearest = search.grid.reader.walker->nearest;
    if (search.start.x == search.goal.x && search.start.y == search.goal.y) {
        return 0;
    }
    if (!is_open(&search, search.goal)) {
        if (!takes_nearest) {
            return -1;
        }
        search.best_gap = least_gap(&search);
    }
    if (is_staggered(search.grid.layout)) {
        run_staggered(&search);
    } else {
        run(&search, NULL);
    }
    bool has_end = !search.failed && (search.end_gap == 0 || takes_nearest);
    return has_end ? write_path(&search, path, capacity) : -1;
}

int pf_plan_path(const pf_terrain *terrain, pf_point from, pf_point to, pf_point *path,
                 int capacity, const pf_path_options *options) {
    return plan(terrain, from, to, path, capacity, options, __func__);
}

pf_point pf_next_step(const pf_terrain *terrain, pf_point from, pf_point to,
                      const pf_path_options *options) {
    pf_point next = from;
    plan(terrain, from, to, &next, 1, options, __func__);
    return next;
}
