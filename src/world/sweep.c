#include "world/sweep.h"

#include "world/layouts/solids.h"
#include "world/travel.h"

Colliders pf__colliders_of(const pf_terrain *terrain, const char *call) {
    if (terrain && !terrain->platforms && terrain->platform_count > 0) {
        pf__mistake(NULL, call, "the terrain has a platform_count, but its platforms are NULL");
    }
    int count = terrain && terrain->platforms ? pf_max(terrain->platform_count, 0) : 0;
    return (Colliders){.ground = ground_of(terrain, call),
                       .platforms = count ? terrain->platforms : NULL,
                       .platform_count = count,
                       .turn = count};
}

pf_rect pf__platform_box(const pf_platform *platform) {
    bool empty = platform->box.width <= 0 || platform->box.height <= 0;
    return empty ? (pf_rect){0} : box_within_reach(platform->box);
}

Turn pf__turn_of(const Colliders *colliders, int index) {
    const pf_platform *platform = &colliders->platforms[index];
    Turn turn = {pf__platform_box(platform), pf__platform_box(platform)};
    turn.from.y -= within_a_move(platform->moved.y);
    if (colliders->across) {
        turn.from.x -= within_a_move(platform->moved.x);
        turn.to.y = turn.from.y;
    }
    return turn;
}

/* One that has yet to move is solid only where it both was and will be. So the front wall of a cart
 * does not crush what its back wall pushes. */
static pf_rect box_now(const Colliders *colliders, int index) {
    Turn turn = pf__turn_of(colliders, index);
    if (index <= colliders->turn) {
        return index < colliders->turn ? turn.to : (pf_rect){0};
    }
    pf_rect shared = pf_rect_intersection(turn.from, turn.to);
    return shared.width > 0 && !colliders->platforms[index].one_way ? shared : turn.from;
}

static void meet(Stop *stop, int limit, int distance, bool slope, int platform) {
    if (distance < 0 || distance >= limit || distance > stop->distance) {
        return;
    }
    if (distance < stop->distance) {
        *stop = (Stop){.distance = distance, .hit = true, .platform = NO_PLATFORM};
    }
    stop->slope |= slope;
    stop->platform = stop->platform == NO_PLATFORM ? platform : stop->platform;
}

NEVER_INLINE Stop meet_slanted(const Ground *ground, Stop stop, pf_rect box, pf_point way,
                               int limit) {
    int reach = pf_min(stop.distance + 1, limit);
    int distance = pf__free_distance(&ground->cells, box, way, reach);
    meet(&stop, reach, distance, false, NO_PLATFORM);
    return stop;
}

/* The first column of a cell, from `x` on, that is solid less than `depth` below the cell's top. */
static int first_solid_column(const Ground *ground, pf_shape cell, int x, int way, int depth) {
    for (; x >= 0 && x < ground->tile.width; x += way) {
        if (solid_top(ground, cell, x) < depth) {
            return x;
        }
    }
    return -1;
}

Stop pf__sweep_x(const Colliders *colliders, pf_rect box, int way, int limit) {
    Stop stop = {.distance = limit, .platform = NO_PLATFORM};
    for (int i = 0; i < colliders->platform_count; i++) {
        pf_rect other = colliders->platforms[i].one_way ? (pf_rect){0} : box_now(colliders, i);
        if (other.width > 0 && shares_rows(box, other)) {
            meet(&stop, limit, gap_to(box.x, box.width, other.x, other.width, way), false, i);
        }
    }
    const Ground *ground = &colliders->ground;
    if (ground->is_slanted) {
        return meet_slanted(ground, stop, box, (pf_point){way, 0}, limit);
    }
    int first = way > 0 ? box.x + box.width : box.x - 1;
    int reach = pf_min(stop.distance + 1, limit);
    Block cells = block_under(
        ground, (pf_rect){way > 0 ? first : first - reach + 1, box.y, reach, box.height});
    for (int i = 0; i <= cells.right - cells.left; i++) {
        int column = way > 0 ? cells.left + i : cells.right - i;
        int left = column * ground->tile.width;
        int start = pf_clamp(first - left, 0, ground->tile.width - 1);
        if ((left + start - first) * way > stop.distance) {
            break;
        }
        for (int row = cells.top; row <= cells.bottom; row++) {
            pf_shape cell = shape_in(ground, column, row);
            int depth = pf_min(box.y + box.height - row * ground->tile.height, ground->tile.height);
            int x = has_solid(cell) ? first_solid_column(ground, cell, start, way, depth) : -1;
            if (x >= 0) {
                meet(&stop, limit, (left + x - first) * way, is_slope(cell), NO_PLATFORM);
            }
        }
    }
    return stop;
}

/* How far a box's edge, whose next row is `first`, is from what stops it in a cell; or negative. */
static int gap_y(const Colliders *colliders, pf_rect box, int way, int first, pf_point at) {
    const Ground *ground = &colliders->ground;
    pf_shape cell = shape_in(ground, at.x, at.y);
    int top = at.y * ground->tile.height;
    if (!has_solid(cell)) {
        return way > 0 && !colliders->drops && is_one_way(cell) ? top - first : -1;
    }
    int highest = highest_top(ground, cell, box.x - at.x * ground->tile.width, box.width);
    if (highest == ground->tile.height || (way < 0 && first < top + highest)) {
        return -1;
    }
    return pf_max(0, way > 0 ? top + highest - first : first - (top + ground->tile.height - 1));
}

Stop pf__sweep_y(const Colliders *colliders, pf_rect box, int way, int limit) {
    Stop stop = {.distance = limit, .platform = NO_PLATFORM};
    for (int i = 0; i < colliders->platform_count; i++) {
        bool passes = colliders->platforms[i].one_way && (way < 0 || colliders->drops);
        pf_rect other = passes ? (pf_rect){0} : box_now(colliders, i);
        if (other.width > 0 && shares_columns(box, other)) {
            meet(&stop, limit, gap_to(box.y, box.height, other.y, other.height, way), false, i);
        }
    }
    const Ground *ground = &colliders->ground;
    if (ground->is_slanted) {
        return meet_slanted(ground, stop, box, (pf_point){0, way}, limit);
    }
    int first = way > 0 ? box.y + box.height : box.y - 1;
    int reach = pf_min(stop.distance + 1, limit);
    Block cells = block_under(
        ground, (pf_rect){box.x, way > 0 ? first : first - reach + 1, box.width, reach});
    for (int i = 0; i <= cells.bottom - cells.top; i++) {
        int row = way > 0 ? cells.top + i : cells.bottom - i;
        int top = row * ground->tile.height;
        if ((pf_clamp(first, top, top + ground->tile.height - 1) - first) * way > stop.distance) {
            break;
        }
        for (int column = cells.left; column <= cells.right; column++) {
            int gap = gap_y(colliders, box, way, first, (pf_point){column, row});
            if (gap >= 0) {
                meet(&stop, limit, gap, is_slope(shape_in(ground, column, row)), NO_PLATFORM);
            }
        }
    }
    return stop;
}

static bool clear_of_tiles(const Ground *ground, pf_rect box) {
    if (ground->is_slanted) {
        return !pf__touches_solid(&ground->cells, view_of_rect(box));
    }
    Block cells = block_under(ground, box);
    for (int row = cells.top; row <= cells.bottom; row++) {
        int depth = pf_min(box.y + box.height - row * ground->tile.height, ground->tile.height);
        for (int column = cells.left; column <= cells.right; column++) {
            pf_shape cell = shape_in(ground, column, row);
            if (highest_top(ground, cell, box.x - column * ground->tile.width, box.width) < depth) {
                return false;
            }
        }
    }
    return true;
}

bool pf__box_fits(const Colliders *colliders, pf_rect box) {
    box = box_within_reach(box);
    for (int i = 0; i < colliders->platform_count; i++) {
        if (!colliders->platforms[i].one_way && pf_rects_overlap(box, box_now(colliders, i))) {
            return false;
        }
    }
    return clear_of_tiles(&colliders->ground, box);
}

bool pf_box_fits(const pf_terrain *terrain, pf_rect box) {
    Colliders colliders = pf__colliders_of(terrain, __func__);
    return pf__box_fits(&colliders, box);
}

int pf_floor_distance(const pf_terrain *terrain, pf_rect box, int limit) {
    Colliders colliders = pf__colliders_of(terrain, __func__);
    limit = pf_clamp(limit, 0, PF_MAX_DISTANCE);
    return pf__sweep_y(&colliders, box_within_reach(box), 1, limit).distance;
}
