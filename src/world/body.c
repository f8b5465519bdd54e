#include <stdlib.h>

#include "world/sweep.h"
#include "world/travel.h"

enum { DEFAULT_STEP = 2, HIGHEST_STEP = 255, LADDER_PULL = 2 };

_Static_assert(sizeof(pf_body) == 44 && sizeof(pf_platform) == 40,
               "no padding, as state is hashed");

void pf_platform_move_to(pf_platform *platform, int x, int y) {
    platform->moved = (pf_point){within_reach(x) - within_reach(platform->box.x),
                                 within_reach(y) - within_reach(platform->box.y)};
    platform->box.x = within_reach(x);
    platform->box.y = within_reach(y);
}

void pf_platform_move(pf_platform *platform) {
    int x = within_reach(platform->box.x) + whole_pixels(platform->dx, &platform->fraction_x);
    int y = within_reach(platform->box.y) + whole_pixels(platform->dy, &platform->fraction_y);
    pf_platform_move_to(platform, x, y);
}

/* ---- One axis at a time. Each returns whether the body went all the way. ---- */

static bool is_pressed_down(const pf_body *body) { return body->dy > 0 && !body->climbing; }

static int step_of(const pf_body *body) {
    return body->step == 0 ? DEFAULT_STEP : pf_clamp(body->step, 0, HIGHEST_STEP);
}

static bool slide_y(pf_body *body, const Colliders *colliders, int distance) {
    int way = sign_of(distance);
    if (way == 0) {
        return true;
    }
    Stop stop = pf__sweep_y(colliders, body->box, way, abs(distance));
    body->box.y = within_reach(body->box.y + way * stop.distance);
    return !stop.hit;
}

/* Goes one pixel on, by the least rise that lets it pass. */
static bool step_up(pf_body *body, const Colliders *colliders, int way) {
    int headroom = pf__sweep_y(colliders, body->box, -1, step_of(body)).distance;
    for (pf_rect box = body->box; box.y-- > body->box.y - headroom;) {
        if (!pf__sweep_x(colliders, box, way, 1).hit) {
            body->box.x += way;
            body->box.y = box.y;
            return true;
        }
    }
    return false;
}

static bool slide_x(pf_body *body, const Colliders *colliders, int distance) {
    int way = sign_of(distance);
    int left = abs(within_reach(body->box.x + distance) - body->box.x);
    bool walks = left > 0 && is_pressed_down(body) && pf__sweep_y(colliders, body->box, 1, 1).hit;
    while (left > 0) {
        /* On a floor it goes pixel by pixel, to feel for a drop after each. */
        Stop stop = pf__sweep_x(colliders, body->box, way, walks ? 1 : left);
        body->box.x += way * stop.distance;
        left -= stop.distance + stop.hit;
        if (stop.hit && !((walks || stop.slope) && step_up(body, colliders, way))) {
            return false;
        }
        if (walks || (stop.hit && is_pressed_down(body))) {
            Stop drop = pf__sweep_y(colliders, body->box, 1, step_of(body) + 1);
            body->box.y += drop.hit ? drop.distance : 0;
            walks = drop.hit;
        }
    }
    return true;
}

/* ---- What platforms do to a body ---- */

/* How far an edge that moves by `shift` shoves a run that lies ahead of it. */
static int shove(int start, int length, int mover, int mover_length, int shift) {
    int gap = gap_to(mover, mover_length, start, length, shift);
    return gap >= 0 ? sign_of(shift) * pf_max(abs(shift) - gap, 0) : 0;
}

static bool rides_on(const pf_body *body, pf_rect platform) {
    return is_pressed_down(body) && body->box.y + body->box.height == platform.y &&
           shares_columns(body->box, platform);
}

static bool acts(const Colliders *colliders, Turn turn) {
    return turn.to.width > 0 && (turn.from.x != turn.to.x || turn.from.y != turn.to.y) &&
           !(colliders->platforms[colliders->turn].one_way && colliders->drops);
}

static void meet_platforms_x(pf_body *body, Colliders *colliders) {
    bool was_carried = false; /* astride two rafts, it goes no faster than one */
    colliders->across = true;
    for (colliders->turn = 0; colliders->turn < colliders->platform_count; colliders->turn++) {
        Turn turn = pf__turn_of(colliders, colliders->turn);
        int shift = turn.to.x - turn.from.x;
        if (!acts(colliders, turn)) {
            continue;
        }
        if (!was_carried && rides_on(body, turn.from)) {
            was_carried = true;
            slide_x(body, colliders, shift);
        } else if (!colliders->platforms[colliders->turn].one_way &&
                   shares_rows(body->box, turn.from)) {
            int distance = shove(body->box.x, body->box.width, turn.from.x, turn.from.width, shift);
            body->crushed |= !slide_x(body, colliders, distance);
        }
    }
    colliders->across = false;
}

static void meet_platforms_y(pf_body *body, Colliders *colliders) {
    for (colliders->turn = 0; colliders->turn < colliders->platform_count; colliders->turn++) {
        Turn turn = pf__turn_of(colliders, colliders->turn);
        int shift = turn.to.y - turn.from.y;
        bool solid = !colliders->platforms[colliders->turn].one_way;
        if (!acts(colliders, turn) || !shares_columns(body->box, turn.from)) {
            continue;
        }
        if (shift > 0 && rides_on(body, turn.from)) {
            slide_y(body, colliders, shift);
        } else if (solid || shift < 0) {
            int distance =
                shove(body->box.y, body->box.height, turn.from.y, turn.from.height, shift);
            body->crushed |= !slide_y(body, colliders, distance) && solid;
        }
    }
}

static void meet_platforms(pf_body *body, Colliders *colliders) {
    body->crushed = false;
    meet_platforms_x(body, colliders);
    meet_platforms_y(body, colliders);
    for (int i = 0; i < colliders->platform_count; i++) {
        const pf_platform *platform = &colliders->platforms[i];
        body->crushed |=
            !platform->one_way && pf_rects_overlap(body->box, pf__platform_box(platform));
    }
}

/* ---- Ladders ---- */

static int middle_of(const pf_body *body) { return body->box.x + body->box.width / 2; }

/* The top of the highest cell of a ladder under the body's middle, in rows from `y` on. */
static bool find_ladder(const Ground *ground, const pf_body *body, int y, int rows, int *top) {
    Block cells = block_under(ground, (pf_rect){middle_of(body), y, 1, rows});
    for (int row = cells.top; row <= cells.bottom; row++) {
        if (is_ladder(shape_in(ground, cells.left, row))) {
            *top = row * ground->tile.height;
            return true;
        }
    }
    return false;
}

static bool touches_ladder(const Ground *ground, const pf_body *body) {
    int top = 0;
    return find_ladder(ground, body, body->box.y, body->box.height, &top);
}

static bool has_ladder_beneath(const Ground *ground, const pf_body *body) {
    int top = 0;
    return find_ladder(ground, body, body->box.y + body->box.height, 1, &top);
}

/* How much of a rise it can climb before its feet are on the ladder's top. */
static int ladder_above(const Ground *ground, const pf_body *body, int rise) {
    int climbed = 0;
    int top = 0;
    while (climbed < rise &&
           find_ladder(ground, body, body->box.y - climbed, body->box.height, &top)) {
        climbed = body->box.y + body->box.height - top;
    }
    return pf_min(climbed, rise);
}

bool pf_body_climb(pf_body *body, const pf_terrain *terrain, pf_fixed speed) {
    Colliders colliders = pf__colliders_of(terrain, __func__);
    const Ground *ground = &colliders.ground;
    if (!check_orthogonal(parts_of(terrain).gfx, ground->cells.map, "ladders", __func__)) {
        return body->climbing = false;
    }
    body->box = box_within_reach(body->box);
    if (speed > 0 && has_ladder_beneath(ground, body)) {
        body->climbing = true;
    } else if (speed < 0 || body->climbing) {
        body->climbing = touches_ladder(ground, body);
    }
    if (body->climbing) {
        int column = cell_along(middle_of(body), ground->tile.width);
        int off_center = column * ground->tile.width + ground->tile.width / 2 - middle_of(body);
        body->dx = pf_clamp(off_center, -LADDER_PULL, LADDER_PULL) * PF_ONE;
        body->dy = speed;
    }
    return body->climbing;
}

/* ---- A whole move ---- */

static void move_x(pf_body *body, const Colliders *colliders) {
    int way = sign_of(body->dx);
    int distance = whole_pixels(body->dx, &body->fraction_x);
    bool hit = !slide_x(body, colliders, distance);
    if (way != 0 && distance == 0) {
        /* However slowly it leans on a wall, it feels it on every tick. */
        pf_body probe = *body;
        hit = !slide_x(&probe, colliders, way);
    }
    body->hit_left = hit && way < 0;
    body->hit_right = hit && way > 0;
    if (hit) {
        body->dx = 0;
        body->fraction_x = way > 0 ? UINT16_MAX : 0;
    }
}

static void move_y(pf_body *body, const Colliders *colliders) {
    int distance = whole_pixels(body->dy, &body->fraction_y);
    if (body->climbing && distance < 0) {
        distance = -ladder_above(&colliders->ground, body, -distance);
    }
    bool hit = !slide_y(body, colliders, distance);
    body->hit_ceiling =
        body->dy < 0 && (hit || (distance == 0 && pf__sweep_y(colliders, body->box, -1, 1).hit));
    if (body->hit_ceiling) {
        body->dy = 0;
        body->fraction_y = 0;
    }
}

static void let_go_at_ends(pf_body *body, const Colliders *colliders) {
    const Ground *ground = &colliders->ground;
    if (body->dy > 0 && has_ladder_beneath(ground, body)) {
        return;
    }
    bool landed = body->dy > 0 && pf__sweep_y(colliders, body->box, 1, 1).hit;
    if (landed || !touches_ladder(ground, body)) {
        body->climbing = false;
        body->dy = 0;
    }
}

static void feel_floor(pf_body *body, const Colliders *colliders) {
    Stop floor = pf__sweep_y(colliders, body->box, 1, body->dy >= 0);
    body->on_floor = floor.hit;
    body->on_slope = floor.slope;
    body->platform = floor.platform + 1;
    if (floor.hit) {
        body->dy = 0;
        body->fraction_y = 0;
    }
}

bool pf_body_move(pf_body *body, const pf_terrain *terrain) {
    Colliders colliders = pf__colliders_of(terrain, __func__);
    colliders.drops = body->drops || body->climbing;
    body->box = box_within_reach(body->box);
    meet_platforms(body, &colliders);
    move_x(body, &colliders);
    move_y(body, &colliders);
    bool was_falling = body->dy > 0;
    if (body->climbing) {
        let_go_at_ends(body, &colliders);
        colliders.drops = body->drops || body->climbing;
    }
    feel_floor(body, &colliders);
    log_box(terrain ? terrain->gfx : NULL, body->box);
    return body->hit_left || body->hit_right || body->hit_ceiling ||
           (was_falling && body->on_floor);
}
