/* Sliding round corners, for bodies that are seen from above. Before the ordinary move, a body that
 * is about to be stopped steps aside if there is an opening close by. */
#include <stdlib.h>

#include <pageflip/vectors.h>

#include "world/sweep.h"
#include "world/travel.h"

enum { FARTHEST_LOOK = 256 };

/* A body's speed and place along x or y. */
typedef struct Axis {
    pf_fixed *speed;
    uint16_t *fraction;
    int32_t *place;
    int size, tile;
    Stop (*sweep)(const Colliders *colliders, pf_rect box, int way, int limit);
} Axis;

/* How far it must go aside, within a limit, before it can go on; 0 if it cannot. */
static int opening(pf_body *body, const Colliders *colliders, Axis ahead, Axis aside, int way,
                   int limit) {
    const int32_t start = *aside.place;
    const int clear = aside.sweep(colliders, body->box, way, pf_min(limit, FARTHEST_LOOK)).distance;
    int found = 0;
    for (int distance = 1; distance <= clear && !found; distance++) {
        *aside.place = start + way * distance;
        found = ahead.sweep(colliders, body->box, sign_of(*ahead.speed), 1).hit ? 0 : distance;
    }
    *aside.place = start;
    return found;
}

/* Returns whether it stepped aside, which is then all of its move along that axis. */
static bool step_aside(pf_body *body, const Colliders *colliders, Axis ahead, Axis aside) {
    const int forward = sign_of(*ahead.speed);
    if (forward == 0 || !ahead.sweep(colliders, body->box, forward, 1).hit) {
        return false;
    }
    /* A stick is never quite straight, so a slight lean counts as none. */
    const bool is_slanted = colliders->ground.is_slanted;
    const bool is_straight = llabs(*aside.speed) * 2 * (is_slanted ? ahead.tile : 1) <
                             llabs(*ahead.speed) * (is_slanted ? aside.tile : 1);
    uint16_t fraction = *aside.fraction;
    int way = sign_of(*aside.speed);
    int found = 0;
    if (is_straight) {
        /* However small it is, it finds the next stair of a sloping wall. */
        const int stair = is_slanted ? 2 * aside.tile / ahead.tile + 1 : 0;
        const int look = pf_max(pf_min(aside.size, aside.tile) * 2 / 3, stair);
        int before = opening(body, colliders, ahead, aside, -1, look);
        int after = opening(body, colliders, ahead, aside, 1, look);
        bool is_tie = before == after;
        way = is_tie ? (way < 0 ? -1 : 1) : before && (!after || before < after) ? -1 : 1;
        found = way < 0 ? before : after;
    }
    const pf_fixed pace = is_straight ? saturated(way * llabs(*ahead.speed)) : *aside.speed;
    const int distance = abs(whole_pixels(pace, &fraction));
    found = is_straight ? found : opening(body, colliders, ahead, aside, way, distance);
    if (found) {
        *aside.place = within_reach(*aside.place + way * pf_min(found, distance));
        *aside.fraction = fraction;
    }
    return found > 0;
}

bool pf_body_slide(pf_body *body, const pf_terrain *terrain) {
    Colliders colliders = pf__colliders_of(terrain, __func__);
    colliders.drops = body->drops;
    body->box = box_within_reach(body->box);
    const pf_size tile = colliders.ground.tile;
    const Axis x = {&body->dx,       &body->fraction_x, &body->box.x,
                    body->box.width, tile.width,        pf__sweep_x};
    const Axis y = {&body->dy,        &body->fraction_y, &body->box.y,
                    body->box.height, tile.height,       pf__sweep_y};
    const pf_point speed = {body->dx, body->dy};
    bool has_stepped = true;
    if (step_aside(body, &colliders, x, y)) {
        body->dy = 0;
    } else if (step_aside(body, &colliders, y, x)) {
        body->dx = 0;
    } else {
        has_stepped = false;
    }
    /* Pressed down, a body would walk up and down small steps as if they were a floor's. */
    const int32_t step = body->step;
    body->step = -1;
    const bool hit = pf_body_move(body, terrain);
    body->step = step;
    if (has_stepped) {
        body->dx = speed.x;
        body->dy = speed.y;
    }
    return hit && !has_stepped;
}

bool pf_body_walk(pf_body *body, const pf_terrain *terrain, pf_point way, pf_fixed speed) {
    if (speed != 0 && llabs(speed) < PF_ONE / 256) {
        pf__doubt(NULL, __func__, "a speed of %d is in fixed point; write PF_FIXED(%d)", speed,
                  speed);
    }
    if (pf_point_dot(way, way) <= 2) {
        way = (pf_point){way.x * PF_ONE, way.y * PF_ONE};
    }
    pf_point velocity = pf_point_scale(pf_point_limit(way, PF_ONE), speed);
    const Map *map = map_of(parts_of(terrain).gfx, parts_of(terrain).map);
    if (map && has_diamonds(&map->layout)) {
        velocity.y =
            saturated((int64_t)velocity.y * map->layout.step.height / map->layout.step.width);
    }
    body->dx = velocity.x;
    body->dy = velocity.y;
    return pf_body_slide(body, terrain);
}
