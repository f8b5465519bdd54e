/* Symmetric shadowcasting, as Albert Ford describes it. Each quarter of the view is scanned line by
 * line, outwards. An open cell is seen if its middle is lit, and a wall if any of it is. */
#include <stdlib.h>

#include "paths/costs.h"
#include "paths/neighbours.h"
#include "paths/scratch.h"
#include "paths/vector.h"

enum { BLOCK = 8, NO_LIMIT = 2 * PF_MAX_MAP_SIDE };

/* The lit part of a line, between two slopes. */
typedef struct Beam {
    int depth;
    int low, low_over, high, high_over;
} Beam;

typedef struct Look {
    CostReader reader;
    pf_point eye;
    pf_rect box;    /* all that may be seen, counted from the eye */
    uint8_t *costs; /* of that box */
    uint8_t *loaded;
    int blocks_across;
    Beam *beams;
    int beam_capacity;
    int radius;
    bool has_cone, is_wide;
    pf_point first_edge, last_edge; /* of the cone, clockwise */
    pf_cell_array seen;             /* or, for one cell: */
    pf_point wanted;
    bool is_found;
} Look;

static void load_blocks(Look *look, pf_point a, pf_point b) {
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
static bool is_in_cone(const Look *look, int x, int y) {
    int slack = 2 * (abs(x) + abs(y));
    bool after_first = look->first_edge.x * y - look->first_edge.y * x >= -slack;
    bool before_last = look->last_edge.x * y - look->last_edge.y * x <= slack;
    bool is_ahead = (int64_t)(look->first_edge.x + look->last_edge.x) * x +
                        (int64_t)(look->first_edge.y + look->last_edge.y) * y >=
                    -slack;
    return look->is_wide ? after_first || before_last : after_first && before_last && is_ahead;
}

static void reveal(Look *look, int x, int y) {
    if (look->has_cone && !is_in_cone(look, x, y)) {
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

static int floor_of(int a, int b) { return a / b - (a % b < 0); }

/* `out` is the quarter's direction. Its lines run right or down. */
static bool scan(Look *look, pf_point out, Beam beam) {
    pf_rect box = look->box;
    pf_point along = {!out.x, !out.y};
    int first = along.x ? box.x : box.y;
    int last = first + (along.x ? box.width : box.height) - 1;
    int near = out.x ? box.x : box.y;
    int deepest = out.x + out.y < 0 ? -near : near + (out.x ? box.width : box.height) - 1;
    int stride = along.x ? 1 : box.width;
    int limit = look->radius * look->radius + look->radius;
    bool shows_walls = !look->reader.viewer->hides_walls;
    int count = 0;
    for (look->beams[count++] = beam; count > 0;) {
        beam = look->beams[--count];
        int depth = beam.depth;
        int low = pf_max(floor_of(2 * depth * beam.low + beam.low_over, 2 * beam.low_over), first);
        int high =
            pf_min(-floor_of(beam.high_over - 2 * depth * beam.high, 2 * beam.high_over), last);
        if (depth > deepest || low > high) {
            continue;
        }
        if (count + high - low + 1 > look->beam_capacity) {
            look->beam_capacity = 2 * (count + high - low + 1);
            look->beams =
                pf__path_scratch(look->reader.terrain.gfx, SCRATCH_QUEUE,
                                 (size_t)look->beam_capacity * sizeof beam, look->reader.call);
            if (!look->beams) {
                return false;
            }
        }
        pf_point middle = {out.x * depth, out.y * depth};
        load_blocks(look, (pf_point){middle.x + along.x * low, middle.y + along.y * low},
                    (pf_point){middle.x + along.x * high, middle.y + along.y * high});
        int line = (middle.y - box.y) * box.width + middle.x - box.x;
        Beam next = beam;
        next.depth++;
        bool was_open = false;
        for (int at = low; at <= high; at++) {
            bool is_open = look->costs[line + at * stride] != PF_BLOCKED;
            bool is_lit = is_open ? at * beam.low_over >= depth * beam.low &&
                                        at * beam.high_over <= depth * beam.high
                                  : shows_walls;
            if (is_lit && depth * depth + at * at <= limit) {
                reveal(look, middle.x + along.x * at, middle.y + along.y * at);
            }
            if (is_open && !was_open && at > low) {
                next.low = 2 * at - 1;
                next.low_over = 2 * depth;
            } else if (was_open && !is_open) {
                look->beams[count++] =
                    (Beam){next.depth, next.low, next.low_over, 2 * at - 1, 2 * depth};
            }
            was_open = is_open;
        }
        if (was_open) {
            look->beams[count++] = next;
        }
    }
    return true;
}

static bool open_look(Look *look, const pf_terrain *terrain, pf_point eye,
                      const pf_sight_options *options, const char *call) {
    static const pf_sight_options defaults;
    options = options ? options : &defaults;
    if (!pf__costs_open(&look->reader, terrain, NULL, options, call)) {
        return false;
    }
    look->eye = eye;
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
    pf_rect box;
    limit_reach(look->eye.x, info->cells.x, info->cells.width, info->wrap_x, look->radius, &box.x,
                &box.width);
    limit_reach(look->eye.y, info->cells.y, info->cells.height, info->wrap_y, look->radius, &box.y,
                &box.height);
    box = look->box = pf_rect_intersection(box, within);
    look->blocks_across = (box.width + BLOCK - 1) / BLOCK;
    size_t blocks = (size_t)look->blocks_across * (size_t)((box.height + BLOCK - 1) / BLOCK);
    size_t size = (size_t)box.width * (size_t)box.height;
    look->beam_capacity = 64;
    look->costs = pf__path_scratch(reader->terrain.gfx, SCRATCH_COSTS, size + blocks, reader->call);
    look->beams = pf__path_scratch(reader->terrain.gfx, SCRATCH_QUEUE,
                                   (size_t)look->beam_capacity * sizeof(Beam), reader->call);
    if (!look->costs || !look->beams) {
        return false;
    }
    look->loaded = memset(look->costs + size, 0, blocks);
    return true;
}

static void fade(uint8_t *seen, size_t size) {
    const uint64_t ones = 0x0101010101010101;
    size_t at = 0;
    for (; at + 32 <= size; at += 32) {
        uint64_t lanes[4];
        memcpy(lanes, seen + at, sizeof lanes);
        if ((lanes[0] | lanes[1] | lanes[2] | lanes[3]) & ~ones) {
            for (size_t i = 0; i < 32; i++) {
                seen[at + i] = seen[at + i] != PF_UNSEEN;
            }
        }
    }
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
    look.seen = seen;
    reveal(&look, 0, 0);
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
        if (depth >= abs(at)) {
            is_ready = scan(look, out,
                            (Beam){1, pf_max(2 * at - 1, -2 * depth), 2 * depth,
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
