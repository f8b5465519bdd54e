/* A ray joins the middles of two pixels, and takes one step across or upright at a time. It strides
 * over a cell that holds nothing. */
#include <stdlib.h>

#include "world/layouts/solids.h"
#include "world/sweep.h"
#include "world/travel.h"

typedef struct Line {
    pf_point from, way;
    int64_t width, height; /* steps in all */
    int64_t across, down;  /* steps so far */
} Line;

static pf_point pixel_of(const Line *line) {
    return (pf_point){line->from.x + line->way.x * (int)line->across,
                      line->from.y + line->way.y * (int)line->down};
}

/* Through a corner it takes the upper pixel, so both directions have the same pixels. */
static int64_t tie_of(const Line *line) { return line->way.y > 0; }

/* Whether the step across after `across` others comes before the upright one after `down`. */
static bool across_comes_first(const Line *line, int64_t across, int64_t down) {
    return (2 * across + 1) * line->height < (2 * down + 1) * line->width + tie_of(line);
}

/* Moves on to the line's last pixel in a box that it is in. */
ALWAYS_INLINE void stride(Line *line, pf_rect box) {
    int64_t across = line->way.x > 0 ? box.x + box.width - 1 - line->from.x : line->from.x - box.x;
    int64_t down = line->way.y > 0 ? box.y + box.height - 1 - line->from.y : line->from.y - box.y;
    across = across < line->width ? across : line->width;
    down = down < line->height ? down : line->height;
    if (across < line->width && line->width > 0 && across_comes_first(line, across, down)) {
        down = ((2 * across + 1) * line->height - tie_of(line) + line->width) / (2 * line->width);
    } else if (down < line->height && line->height > 0) {
        int64_t reach = (2 * down + 1) * line->width + tie_of(line) - 1;
        across = (reach + line->height) / (2 * line->height);
    }
    line->across = across;
    line->down = down;
}

static bool is_clear_of_platforms(const Colliders *colliders, pf_rect box) {
    for (int i = 0; i < colliders->platform_count; i++) {
        if (pf_rects_overlap(box, pf__platform_box(&colliders->platforms[i]))) {
            return false;
        }
    }
    return true;
}

/* The cell that holds a pixel, or on a slanted map a part of it. */
typedef struct Square {
    pf_rect box;
    pf_shape shape;
} Square;

static inline Square square_at(const Ground *ground, pf_point at, bool is_slanted) {
    if (is_slanted) {
        pf_shape shape;
        pf_rect patch = pf__patch_at(&ground->cells, at, &shape);
        return (Square){patch, shape};
    }
    pf_point cell = cell_holding(ground, at.x, at.y);
    pf_size tile = ground->tile;
    return (Square){{cell.x * tile.width, cell.y * tile.height, tile.width, tile.height},
                    shape_in(ground, cell.x, cell.y)};
}

ALWAYS_INLINE pf_ray follow_on(Colliders colliders, pf_point from, pf_point to, bool drops,
                               bool is_slanted) {
    colliders.drops = drops;
    from = (pf_point){within_reach(from.x), within_reach(from.y)};
    to = (pf_point){within_reach(to.x), within_reach(to.y)};
    if (!pf__box_fits(&colliders, (pf_rect){from.x, from.y, 1, 1})) {
        return (pf_ray){.hit = true, .end = from};
    }
    Line line = {.from = from,
                 .way = {sign_of(to.x - from.x), sign_of(to.y - from.y)},
                 .width = abs(to.x - from.x),
                 .height = abs(to.y - from.y)};
    for (Square square = square_at(&colliders.ground, from, is_slanted);;) {
        if (!has_solid(square.shape) && is_clear_of_platforms(&colliders, square.box)) {
            stride(&line, square.box);
        }
        if (line.across == line.width && line.down == line.height) {
            return (pf_ray){.end = to};
        }
        pf_point at = pixel_of(&line);
        pf_rect pixel = {at.x, at.y, 1, 1};
        bool across = line.across < line.width && across_comes_first(&line, line.across, line.down);
        line.across += across;
        line.down += !across;
        square = square_at(&colliders.ground, pixel_of(&line), is_slanted);
        if (!has_solid(square.shape) && !is_one_way(square.shape) && !colliders.platform_count) {
            continue;
        }
        Stop stop = across ? pf__sweep_x(&colliders, pixel, line.way.x, 1)
                           : pf__sweep_y(&colliders, pixel, line.way.y, 1);
        if (stop.hit) {
            pf_point normal = {across ? -line.way.x : 0, across ? 0 : -line.way.y};
            return (pf_ray){true, at, normal, stop.platform + 1};
        }
    }
}

NEVER_INLINE pf_ray follow_slanted(const Colliders *colliders, pf_point from, pf_point to,
                                   bool drops) {
    return follow_on(*colliders, from, to, drops, true);
}

static pf_ray follow(Colliders colliders, pf_point from, pf_point to, bool drops) {
    return colliders.ground.is_slanted ? follow_slanted(&colliders, from, to, drops)
                                       : follow_on(colliders, from, to, drops, false);
}

pf_ray pf_cast_ray(const pf_terrain *terrain, pf_point from, pf_point to) {
    return follow(pf__colliders_of(terrain, __func__), from, to, false);
}

bool pf_line_of_sight(const pf_terrain *terrain, pf_point from, pf_point to) {
    return !follow(pf__colliders_of(terrain, __func__), from, to, true).hit;
}
