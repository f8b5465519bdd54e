/* Symmetric shadowcasting, as Albert Ford describes it. Each quarter of the view is scanned line by
 * line, outwards. An open cell is seen if its middle is lit, and a wall if any of it is. */
#include <stdlib.h>

#include "gfx/kernels/hints.h"
#include "paths/costs.h"
#include "paths/scratch.h"
#include "paths/stagger.h"
#include "paths/vector.h"

enum { BLOCK = 8, NO_LIMIT = 2 * PF_MAX_MAP_SIDE };

/* The lit part of a line, between two slopes. */
typedef struct Beam {
    int depth;
    int low, low_over, high, high_over;
} Beam;

typedef struct Look {
    CostReader reader;
    const CellLayout *layout;
    pf_point eye;
    pf_rect box;    /* all that may be seen, counted from the eye */
    uint8_t *costs; /* of that box */
    uint8_t *loaded;
    bool is_direct;       /* the map's own bytes are read in place of those */
    const uint8_t *cells; /* the eye's, in whichever it is */
    ptrdiff_t pitch;
    int blocks_across;
    Beam *beams;
    int beam_capacity;
    int radius;
    bool has_cone, is_wide;
    pf_point first_edge, last_edge; /* of the cone, clockwise */
    uint8_t *plain_seen; /* the eye's cell, if all that is lit can be marked with no checks */
    pf_cell_array seen;  /* or, for one cell: */
    pf_point wanted;
    bool is_found;
} Look;

ALWAYS_INLINE void load_blocks(Look *look, pf_point a, pf_point b) {
    pf_rect box = look->box;
    for (unsigned y = (unsigned)(a.y - box.y) / BLOCK; y <= (unsigned)(b.y - box.y) / BLOCK; y++) {
        uint8_t *loaded = look->loaded + y * (unsigned)look->blocks_across;
        for (unsigned x = (unsigned)(a.x - box.x) / BLOCK; x <= (unsigned)(b.x - box.x) / BLOCK;
             x++) {
            if (!loaded[x]) {
                loaded[x] = true;
                int left = (int)x * BLOCK;
                int top = (int)y * BLOCK;
                pf_rect part = {look->eye.x + box.x + left, look->eye.y + box.y + top,
                                pf_min(BLOCK, box.width - left), pf_min(BLOCK, box.height - top)};
                pf__costs_read(&look->reader, part, look->costs + top * box.width + left,
                               box.width);
            }
        }
    }
}

/* The slack keeps a cell that lies on an edge inside, however the edge was rounded. */
static inline bool is_in_cone(const Look *look, int64_t x, int64_t y) {
    int64_t slack = 2 * (abs64(x) + abs64(y));
    bool after_first = look->first_edge.x * y - look->first_edge.y * x >= -slack;
    bool before_last = look->last_edge.x * y - look->last_edge.y * x <= slack;
    if (look->is_wide || !after_first || !before_last) {
        return look->is_wide && (after_first || before_last);
    }
    /* Both edges of a narrow cone also have slack behind the eye. */
    return (look->first_edge.x + look->last_edge.x) * x +
               (look->first_edge.y + look->last_edge.y) * y >=
           -slack;
}

/* Angles are those on the screen. */
NEVER_INLINE bool is_in_slanted_cone(const Look *look, int x, int y) {
    WidePoint eye = centre_of_cell(look->layout, look->eye);
    WidePoint cell = centre_of_cell(look->layout, (pf_point){look->eye.x + x, look->eye.y + y});
    return is_in_cone(look, cell.x - eye.x, cell.y - eye.y);
}

static void reveal(Look *look, int x, int y) {
    if (look->has_cone &&
        !(is_slanted(look->layout) ? is_in_slanted_cone(look, x, y) : is_in_cone(look, x, y))) {
        return;
    }
    if (!look->seen.first) {
        look->is_found |= x == look->wanted.x && y == look->wanted.y;
        return;
    }
    pf_rect all = look->reader.cells.map->info.cells;
    size_t row = (size_t)wrapped(look->eye.y + y - all.y, all.height);
    size_t column = (size_t)wrapped(look->eye.x + x - all.x, all.width);
    ((uint8_t *)look->seen.first)[row * (size_t)look->seen.column_count + column] = PF_IN_SIGHT;
}

/* One of the four, with lines that run right or down. Positions count from the eye. */
typedef struct Quarter {
    pf_point out, along;
    int first, last, deepest;
} Quarter;

static Quarter quarter_of(pf_rect box, pf_point out) {
    pf_point last = {box.x + box.width - 1, box.y + box.height - 1};
    return out.x ? (Quarter){out, {0, 1}, box.y, last.y, out.x < 0 ? -box.x : last.x}
                 : (Quarter){out, {1, 0}, box.x, last.x, out.y < 0 ? -box.y : last.y};
}

static pf_point cell_in(const Quarter *quarter, int depth, int at) {
    return (pf_point){quarter->out.x * depth + quarter->along.x * at,
                      quarter->out.y * depth + quarter->along.y * at};
}

/* The cell of a line that a slope of -1 or more goes through; of two, the later. */
static int cell_at_slope(int depth, int slope, int over) {
    return (int)((unsigned)(2 * depth * (slope + over) + over) / (unsigned)(2 * over)) - depth;
}

static inline bool is_open(Look *look, uint8_t cell) {
    return (look->is_direct ? lone_cost(&look->reader, cell) : cell) != PF_BLOCKED;
}

static void reveal_line(Look *look, const Quarter *quarter, int depth, int low, int high) {
    for (int at = low; at <= high; at++) {
        pf_point cell = cell_in(quarter, depth, at);
        if (!look->reader.viewer->hides_walls ||
            is_open(look, look->cells[cell.y * look->pitch + cell.x])) {
            reveal(look, cell.x, cell.y);
        }
    }
}

static bool reserve_beams(Look *look, int count) {
    look->beam_capacity = 2 * count + 64;
    look->beams = pf__path_scratch(look->reader.terrain.gfx, SCRATCH_QUEUE,
                                   (size_t)look->beam_capacity * sizeof(Beam), look->reader.call);
    return look->beams != NULL;
}

/* Splits a beam at the walls in a line, and adds all its parts but the last to the stack. Gives
 * whether that last one goes on. */
static inline bool split_beam(Look *look, Beam *beam, const uint8_t *line, ptrdiff_t stride,
                              int low, int high, bool was_open, int *count) {
    for (int at = low + 1; at <= high; at++) {
        if (is_open(look, line[at * stride]) != was_open) {
            Beam part = {beam->depth, beam->low, beam->low_over, 2 * at - 1, 2 * beam->depth - 2};
            look->beams[*count] = part;
            *count += was_open;
            beam->low = part.high;
            beam->low_over = part.high_over;
            was_open = !was_open;
        }
    }
    return was_open;
}

/* What lies outside the circle casts no shadow into it. `left` is the square of its half width. */
static inline void clip_line(const Quarter *quarter, int depth, int left, int *low, int *high) {
    int reach = depth;
    if (depth > quarter->deepest || left < 0) {
        reach = -1;
    } else if (pf_max(*low * *low, *high * *high) > left) {
        reach = (int)whole_root(left);
    }
    *low = pf_max(*low, pf_max(quarter->first, -reach));
    *high = pf_min(*high, pf_min(quarter->last, reach));
}

static inline void mark_line(uint8_t *seen, ptrdiff_t stride, int first, int last) {
    for (int at = first; at <= last; at++) {
        seen[at * stride] = PF_IN_SIGHT;
    }
}

static bool scan(Look *look, pf_point out, Beam beam) {
    const Quarter quarter = quarter_of(look->box, out);
    const int limit = look->radius * look->radius + look->radius;
    /* No cell of these lines is outside the box or the circle. */
    const int safe_depth = pf_min(pf_min(look->radius * 7 / 10, quarter.deepest),
                                  pf_min(-quarter.first, quarter.last));
    const ptrdiff_t stride = out.x ? look->pitch : 1;
    const ptrdiff_t onward = out.y * look->pitch + out.x;
    const ptrdiff_t seen_stride = out.x ? look->seen.column_count : 1;
    const ptrdiff_t seen_onward = out.y * (ptrdiff_t)look->seen.column_count + out.x;
    for (int count = 0;;) {
        int depth = beam.depth++;
        int low = cell_at_slope(depth, beam.low, beam.low_over);
        int high = -cell_at_slope(depth, -beam.high, beam.high_over);
        if (depth > safe_depth) {
            clip_line(&quarter, depth, limit - depth * depth, &low, &high);
        }
        bool goes_on = low <= high;
        if (goes_on) {
            if (count + high - low >= look->beam_capacity &&
                !reserve_beams(look, count + high - low + 1)) {
                return false;
            }
            if (!look->is_direct) {
                load_blocks(look, cell_in(&quarter, depth, low), cell_in(&quarter, depth, high));
            }
            const uint8_t *line = look->cells + depth * onward;
            goes_on = is_open(look, line[low * stride]);
            int first = low + (goes_on & (low * beam.low_over < depth * beam.low));
            goes_on = split_beam(look, &beam, line, stride, low, high, goes_on, &count);
            int last = high - (goes_on & (high * beam.high_over > depth * beam.high));
            if (!look->plain_seen) {
                reveal_line(look, &quarter, depth, first, last);
            } else {
                mark_line(look->plain_seen + depth * seen_onward, seen_stride, first, last);
            }
        }
        if (!goes_on && count == 0) {
            return true;
        }
        beam = goes_on ? beam : look->beams[--count];
    }
}

/* ---- Staggered and hexagonal maps, whose lines run along the axes of layout.h ---- */

/* A quarter of the view, or on hexagons a sixth, whose beams start at a slope of 0. */
static Quarter sector_of(const CellLayout *layout, int index) {
    if (!is_hexagonal(layout)) {
        pf_point out = step_of_way(index);
        return (Quarter){out, {!out.x, !out.y}};
    }
    pf_point out = hex_step(layout, index);
    pf_point next = hex_step(layout, index + 1);
    return (Quarter){out, {next.x - out.x, next.y - out.y}};
}

static int sector_count(const CellLayout *layout) {
    return is_hexagonal(layout) ? 6 : STRAIGHT_WAYS;
}

/* Takes axial steps, and gives a position from the eye. False if that is outside the box. */
static bool find_in_box(const Look *look, pf_point *cell) {
    *cell = cell_after(look->layout, look->eye, *cell);
    *cell = (pf_point){cell->x - look->eye.x, cell->y - look->eye.y};
    return pf_rect_contains(look->box, cell->x, cell->y);
}

/* Splits a beam at the walls of its line, puts the parts on the stack, and reveals what is lit. */
static void scan_line(Look *look, const Quarter *sector, Beam beam, int low, int high, int *count) {
    const int depth = beam.depth++;
    const Beam whole = beam;
    bool was_open = false;
    for (int at = low; at <= high; at++) {
        pf_point cell = cell_in(sector, depth, at);
        const bool is_inside = find_in_box(look, &cell);
        if (is_inside && !look->is_direct) {
            load_blocks(look, cell, cell);
        }
        const bool open = is_inside && is_open(look, look->cells[cell.y * look->pitch + cell.x]);
        const bool is_lit =
            at * whole.low_over >= depth * whole.low && at * whole.high_over <= depth * whole.high;
        if (open ? is_lit : is_inside && !look->reader.viewer->hides_walls) {
            reveal(look, cell.x, cell.y);
        }
        if (at > low && open != was_open) {
            look->beams[*count] =
                (Beam){beam.depth, beam.low, beam.low_over, 2 * at - 1, 2 * depth};
            *count += was_open;
            beam.low = 2 * at - 1;
            beam.low_over = 2 * depth;
        }
        was_open = open;
    }
    look->beams[*count] = beam;
    *count += was_open;
}

NEVER_INLINE bool scan_sector(Look *look, const Quarter *sector, Beam beam) {
    const Quarter unbounded = {.first = -NO_LIMIT, .last = NO_LIMIT, .deepest = look->radius};
    const int limit = look->radius * look->radius + look->radius;
    for (int count = 0;; beam = look->beams[--count]) {
        const int depth = beam.depth;
        int low = cell_at_slope(depth, beam.low, beam.low_over);
        int high = -cell_at_slope(depth, -beam.high, beam.high_over);
        clip_line(&unbounded, depth, is_hexagonal(look->layout) ? limit : limit - depth * depth,
                  &low, &high);
        if (low <= high) {
            if (count + high - low >= look->beam_capacity &&
                !reserve_beams(look, count + high - low + 1)) {
                return false;
            }
            scan_line(look, sector, beam, low, high, &count);
        }
        if (count == 0) {
            return true;
        }
    }
}

/* ---- Looking ---- */

static bool open_look(Look *look, const pf_terrain *terrain, pf_point eye,
                      const pf_sight_options *options, const char *call) {
    static const pf_sight_options defaults;
    options = options ? options : &defaults;
    if (!pf__costs_open(&look->reader, terrain, NULL, options, call)) {
        return false;
    }
    look->eye = eye;
    look->layout = &look->reader.cells.map->layout;
    look->radius = options->radius > 0 ? pf_min(options->radius, NO_LIMIT) : NO_LIMIT;
    look->has_cone = options->cone > 0 && options->cone < PF_ONE;
    look->is_wide = options->cone > PF_ONE / 2;
    if (look->has_cone) {
        pf_fixed first = options->facing % PF_ONE - options->cone / 2;
        pf_fixed last = options->facing % PF_ONE + options->cone / 2;
        look->first_edge = (pf_point){pf_cos(first), pf_sin(first)};
        look->last_edge = (pf_point){pf_cos(last), pf_sin(last)};
    }
    look->seen = (pf_cell_array){0};
    look->plain_seen = NULL;
    look->is_found = false;
    return true;
}

/* On a map that wraps, it sees half way round. */
static void limit_reach(int eye, int first, int count, bool wraps, int radius, int32_t *low,
                        int32_t *length) {
    *low = -pf_min(radius, wraps ? count / 2 : eye - first);
    *length = pf_min(radius, wraps ? count / 2 : first + count - 1 - eye) - *low + 1;
}

/* Gets ready to see what it can of a box that holds the eye. */
static bool prepare(Look *look, pf_rect within) {
    const CostReader *reader = &look->reader;
    const pf_map_info *info = &reader->cells.map->info;
    const int radius = look->radius * (is_staggered(look->layout) ? LONGEST_STAGGERED_STEP : 1);
    pf_rect box;
    limit_reach(look->eye.x, info->cells.x, info->cells.width, info->wrap_x, radius, &box.x,
                &box.width);
    limit_reach(look->eye.y, info->cells.y, info->cells.height, info->wrap_y, radius, &box.y,
                &box.height);
    box = look->box = pf_rect_intersection(box, within);
    look->beam_capacity = 0;
    look->cells = pf__costs_in_place(reader, look->eye, &look->pitch);
    look->is_direct = look->cells != NULL;
    if (look->is_direct) {
        return true;
    }
    look->blocks_across = (box.width + BLOCK - 1) / BLOCK;
    size_t blocks = (size_t)look->blocks_across * (size_t)((box.height + BLOCK - 1) / BLOCK);
    size_t size = (size_t)box.width * (size_t)box.height;
    look->costs = pf__path_scratch(reader->terrain.gfx, SCRATCH_COSTS, size + blocks, reader->call);
    if (!look->costs) {
        return false;
    }
    look->loaded = memset(look->costs + size, 0, blocks);
    look->cells = look->costs - box.y * box.width - box.x;
    look->pitch = box.width;
    return true;
}

/* In pieces of a fixed size, which compilers turn into vector code. */
static void fade(uint8_t *seen, size_t size) {
    enum { PIECE = 16 };
    size_t at = 0;
#define FADE(first)                                                                                \
    for (size_t i = 0; i < PIECE; i++) {                                                           \
        (seen + at + (first))[i] = (seen + at + (first))[i] != PF_UNSEEN;                          \
    }
    for (; at + 4 * PIECE <= size; at += 4 * PIECE) {
        FADE(0) FADE(PIECE) FADE(2 * PIECE) FADE(3 * PIECE)
    }
#undef FADE
    for (; at < size; at++) {
        seen[at] = seen[at] != PF_UNSEEN;
    }
}

void pf_look_from(pf_cell_array seen, const pf_terrain *terrain, pf_point cell,
                  const pf_sight_options *options) {
    Look look;
    if (!open_look(&look, terrain, cell, options, __func__) ||
        !pf__check_byte_cells(terrain->gfx, look.reader.cells.map, seen, "seen", __func__)) {
        return;
    }
    if (!look.reader.viewer->adds) {
        fade(seen.first, (size_t)seen.column_count * (size_t)seen.row_count);
    }
    if (!pf__check_on_map(&look.reader, &look.eye) ||
        !prepare(&look, (pf_rect){-NO_LIMIT, -NO_LIMIT, 2 * NO_LIMIT, 2 * NO_LIMIT})) {
        return;
    }
    const pf_map_info *info = &look.reader.cells.map->info;
    look.seen = seen;
    if (!look.has_cone && !look.reader.viewer->hides_walls && !info->wrap_x && !info->wrap_y) {
        look.plain_seen = (uint8_t *)seen.first +
                          (ptrdiff_t)(look.eye.y - info->cells.y) * seen.column_count +
                          (look.eye.x - info->cells.x);
    }
    reveal(&look, 0, 0);
    if (is_staggered(look.layout)) {
        const Beam all = {1, is_hexagonal(look.layout) ? 0 : -1, 1, 1, 1};
        bool is_ready = true;
        for (int i = 0; is_ready && i < sector_count(look.layout); i++) {
            const Quarter sector = sector_of(look.layout, i);
            is_ready = scan_sector(&look, &sector, all);
        }
        return;
    }
    for (int way = 0;
         way < STRAIGHT_WAYS && scan(&look, step_of_way(way), (Beam){1, -1, 1, 1, 1});) {
        way++;
    }
}

/* Scans only the beam that could light the cell at `gap`. */
static bool sees(Look *look, pf_point gap) {
    pf_rect between = {pf_min(gap.x, 0) - 1, pf_min(gap.y, 0) - 1, abs(gap.x) + 3, abs(gap.y) + 3};
    look->wanted = gap;
    bool is_ready = prepare(look, between);
    for (int way = 0; is_ready && way < STRAIGHT_WAYS; way++) {
        pf_point out = step_of_way(way);
        int depth = out.x * gap.x + out.y * gap.y;
        int at = out.x ? gap.y : gap.x;
        if (depth > 0 && depth >= abs(at)) {
            is_ready = scan(look, out,
                            (Beam){1, pf_max(2 * at - 1, -2 * depth), 2 * depth,
                                   pf_min(2 * at + 1, 2 * depth), 2 * depth});
        }
    }
    return look->is_found;
}

static bool sees_staggered(Look *look, pf_point to) {
    enum { MARGIN = 2 * LONGEST_STAGGERED_STEP };
    const pf_point gap = look->wanted = (pf_point){to.x - look->eye.x, to.y - look->eye.y};
    const pf_point axial = axial_gap(look->layout, look->eye, to);
    bool is_ready =
        prepare(look, (pf_rect){pf_min(gap.x, 0) - MARGIN, pf_min(gap.y, 0) - MARGIN,
                                abs(gap.x) + 2 * MARGIN + 1, abs(gap.y) + 2 * MARGIN + 1});
    for (int i = 0; is_ready && i < sector_count(look->layout); i++) {
        const Quarter sector = sector_of(look->layout, i);
        /* This solves cell_in, since the two steps span an area of 1 or -1. */
        const int area = sector.out.x * sector.along.y - sector.out.y * sector.along.x;
        const int depth = (axial.x * sector.along.y - axial.y * sector.along.x) * area;
        const int at = (sector.out.x * axial.y - sector.out.y * axial.x) * area;
        const int first = is_hexagonal(look->layout) ? 0 : -depth;
        if (depth > 0 && at >= first && at <= depth) {
            is_ready = scan_sector(look, &sector,
                                   (Beam){1, pf_max(2 * at - 1, 2 * first), 2 * depth,
                                          pf_min(2 * at + 1, 2 * depth), 2 * depth});
        }
    }
    return look->is_found;
}

bool pf_can_see(const pf_terrain *terrain, pf_point from, pf_point to,
                const pf_sight_options *options) {
    Look look;
    if (!open_look(&look, terrain, from, options, __func__) ||
        !pf__check_on_map(&look.reader, &look.eye) || !pf__check_on_map(&look.reader, &to)) {
        return false;
    }
    const pf_map_info *info = &look.reader.cells.map->info;
    pf_size period = {info->wrap_x ? info->cells.width : 0, info->wrap_y ? info->cells.height : 0};
    pf_point gap = {shortest_gap(to.x - look.eye.x, period.width),
                    shortest_gap(to.y - look.eye.y, period.height)};
    if (gap.x == 0 && gap.y == 0) {
        return true;
    }
    if (is_staggered(look.layout)) {
        return sees_staggered(&look, to);
    }
    /* A cell that is half way round lies both ways. */
    for (int y = gap.y; y <= pf_max(gap.y, period.height / 2);
         y += period.height ? period.height : NO_LIMIT) {
        for (int x = gap.x; x <= pf_max(gap.x, period.width / 2);
             x += period.width ? period.width : NO_LIMIT) {
            if (sees(&look, (pf_point){x, y})) {
                return true;
            }
        }
    }
    return false;
}
