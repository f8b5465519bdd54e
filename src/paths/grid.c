#include "paths/grid.h"

#include "gfx/kernels/hints.h"
#include "paths/scratch.h"

enum { LANES = sizeof(uint64_t) };

bool pf__path_grid_open(Grid *grid, const pf_terrain *terrain, const pf_path_options *options,
                        const char *call) {
    static const pf_path_options defaults;
    options = options ? options : &defaults;
    if (!pf__costs_open(&grid->reader, terrain, options, NULL, call)) {
        return false;
    }
    const pf_map_info *info = &grid->reader.cells.map->info;
    int diagonal = options->equal_diagonals ? STRAIGHT : DIAGONAL;
    grid->lattice = (Lattice){
        .box = info->cells,
        .period = {info->wrap_x ? info->cells.width : 0, info->wrap_y ? info->cells.height : 0},
        .diagonal = (uint8_t)(options->four_ways ? 2 * STRAIGHT : diagonal),
        .cuts_corners = options->cuts_corners,
        .walker_width = (uint8_t)pf_max(options->size.width, 1),
        .walker_height = (uint8_t)pf_max(options->size.height, 1)};
    grid->layout = &grid->reader.cells.map->layout;
    if (is_hexagonal(grid->layout)) {
        grid->lattice.diagonal = STRAIGHT;
        grid->lattice.cuts_corners = true;
    }
    if (is_staggered(grid->layout) && pf_max(options->size.width, options->size.height) > 1) {
        pf__mistake(grid->reader.terrain.gfx->mistakes, call,
                    "%s is %s, so a walker's size must be 1x1", map_title(grid->reader.cells.map),
                    pf__orientation_name(info->layout.orientation));
        return false;
    }
    int64_t range = options->range > 0 ? (int64_t)options->range * STRAIGHT : MAX_DISTANCE;
    grid->is_uneven = false;
    grid->range = (uint32_t)min64(range, MAX_DISTANCE);
    return true;
}

/* Narrows the map's columns or rows to those from `low` up to `high`. */
static void narrow(int32_t *first, int32_t *count, bool wraps, int low, int high) {
    if (!wraps) {
        low = pf_max(low, *first);
        high = pf_min(high, *first + *count);
    }
    if (high - low < *count) {
        *first = low;
        *count = high - low;
    }
}

bool pf__path_grid_cover(Grid *grid, pf_rect cells) {
    pf_rect *box = &grid->lattice.box;
    const int steps = (int)grid->range / STRAIGHT;
    pf_point reach = {steps, steps};
    if (grid->layout->orientation == PF_MAP_STAGGERED) {
        *(grid->layout->stagger_x ? &reach.x : &reach.y) *= LONGEST_STAGGERED_STEP;
    }
    narrow(&box->x, &box->width, grid->lattice.period.width, cells.x - reach.x,
           cells.x + cells.width + reach.x);
    narrow(&box->y, &box->height, grid->lattice.period.height, cells.y - reach.y,
           cells.y + cells.height + reach.y);
    if (is_staggered(grid->layout)) {
        grid->stagger = stagger_of(grid->layout, *box);
    }
    size_t size = (size_t)box->width * (size_t)box->height;
    const CostReader *reader = &grid->reader;
    grid->costs = pf__path_scratch(reader->terrain.gfx, SCRATCH_COSTS, size, reader->call);
    grid->ways = pf__path_scratch(reader->terrain.gfx, SCRATCH_WAYS, size, reader->call);
    return grid->costs && grid->ways;
}

/* Gives each cell the highest cost of `count` cells from it on, `stride` apart. */
static void spread_costs(uint8_t *costs, int size, int count, int stride) {
    for (int pass = 1; pass < count; pass++) {
        for (int i = 0; i < size - stride; i++) {
            costs[i] = costs[i] > costs[i + stride] ? costs[i] : costs[i + stride];
        }
    }
}

static inline uint64_t lanes_at(const uint8_t *bytes) {
    uint64_t lanes;
    memcpy(&lanes, bytes, sizeof lanes);
    return lanes;
}

/* Turns each cost into 1 if it is open, or 0. Returns whether any was above 1, and not blocked. */
static bool find_open(uint8_t *costs, int size) {
    const uint64_t ones = 0x0101010101010101;
    uint64_t seen = 0;
    for (int i = 0; i < size; i += LANES) {
        uint64_t lanes = lanes_at(costs + i);
        uint64_t open = (((~lanes & 0x7F * ones) + 0x7F * ones) | ~lanes) >> 7 & ones;
        seen |= lanes & open * 0xFF;
        memcpy(costs + i, &open, sizeof open);
    }
    return seen & ~ones;
}

static void find_ways(Lattice lattice, const uint8_t *open, int pitch, int count, uint8_t *out) {
    for (int i = 0; i < count; i += LANES) {
        uint64_t ways = 0;
#define ADD(way) ways |= lanes_at(open + i + offset_of_way(way, pitch)) << (way);
        FOR_EACH_WAY(ADD)
#undef ADD
        ways = allowed_ways(&lattice, ways);
        if (count - i >= LANES) {
            memcpy(out + i, &ways, LANES);
        } else {
            memcpy(out + i, &ways, (size_t)(count - i));
        }
    }
}

/* `cell` is the first of `count`. Where columns are shifted, every other cell takes a second pass.
 */
NEVER_INLINE void find_staggered_ways(const Grid *grid, pf_point cell, const uint8_t *open,
                                      int pitch, int count, uint8_t *out) {
    const unsigned possible = ways_of_layout(grid->layout);
    for (int first = 0; first < 1 + grid->stagger.mask.x; first++) {
        const pf_point *steps = steps_from(&grid->stagger, (pf_point){cell.x + first, cell.y});
        for (int i = 0; i < count; i += LANES) {
            uint64_t ways = 0;
#define ADD(way) ways |= lanes_at(open + i + steps[way].y * pitch + steps[way].x) << (way);
            FOR_EACH_WAY(ADD)
#undef ADD
            uint8_t each[LANES];
            ways = allowed_ways(&grid->lattice, ways);
            memcpy(each, &ways, LANES);
            for (int at = first; at < pf_min(LANES, count - i); at += 1 + grid->stagger.mask.x) {
                out[i + at] = (uint8_t)(each[at] & possible);
            }
        }
    }
}

bool pf__path_grid_load(Grid *grid, pf_rect part) {
    const Lattice *lattice = &grid->lattice;
    CostReader *reader = &grid->reader;
    /* With its neighbours, and all that the walker would cover from those. */
    const int margin = is_staggered(grid->layout) ? LONGEST_STAGGERED_STEP : 1;
    pf_rect read = {lattice->box.x + part.x - margin, lattice->box.y + part.y - margin,
                    part.width + 2 * margin - 1 + lattice->walker_width,
                    part.height + 2 * margin - 1 + lattice->walker_height};
    int pitch = read.width;
    int size = pitch * read.height;
    uint8_t *patch =
        pf__path_scratch(reader->terrain.gfx, SCRATCH_PATCH, (size_t)size + LANES, reader->call);
    if (!patch) {
        return false;
    }
    pf__costs_read(reader, read, patch, pitch);
    memset(patch + size, 0, LANES);
    spread_costs(patch, size, lattice->walker_width, 1);
    spread_costs(patch, size, lattice->walker_height, pitch);
    int first = index_in(lattice, (pf_point){part.x, part.y});
    const uint8_t *own = patch + margin * pitch + margin;
    for (int row = 0; row < part.height; row++) {
        memcpy(grid->costs + first + row * lattice->box.width, own + row * pitch,
               (size_t)part.width);
    }
    grid->is_uneven |= find_open(patch, size);
    for (int row = 0; margin > 1 && row < part.height; row++) {
        find_staggered_ways(grid, (pf_point){part.x, part.y + row}, own + row * pitch, pitch,
                            part.width, grid->ways + first + row * lattice->box.width);
    }
    for (int row = 0; margin == 1 && row < part.height; row++) {
        find_ways(*lattice, own + row * pitch, pitch, part.width,
                  grid->ways + first + row * lattice->box.width);
    }
    return true;
}
