/* Keeping bodies apart. Only speeds change, so walls stay pf_body_move's business. */
#include <string.h>

#include <pageflip/path.h>

#include "paths/scratch.h"
#include "paths/vector.h"
#include "world/map_mistakes.h"
#include "world/travel.h"

enum { UNIT = 256 }; /* of a pixel, and of a direction */

typedef struct Member {
    int64_t x, y;   /* its middle, in UNITs */
    int32_t dx, dy; /* its heading */
    int32_t push_x, push_y;
    int32_t contacts;
    int32_t yield; /* how much of its own speed it gives up, to UNIT */
} Member;

static pf_body *body_at(pf_body *first, size_t stride, int index) {
    return (pf_body *)(void *)((char *)first + (size_t)index * stride);
}

static void meet(Member *a, Member *b, pf_rect box_a, pf_rect box_b, pf_pair pair) {
    int64_t reach_x = (int64_t)(box_a.width + box_b.width) * (UNIT / 2);
    int64_t reach_y = (int64_t)(box_a.height + box_b.height) * (UNIT / 2);
    int64_t x = (b->x - a->x) * 4096 / reach_x;
    int64_t y = (b->y - a->y) * 4096 / reach_y;
    if (x == 0 && y == 0) {
        pf_fixed angle = (pf_fixed)((uint32_t)(pair.a * 31 + pair.b) * 40503U % PF_ONE);
        x = pf_cos(angle) / 1024;
        y = pf_sin(angle) / 1024;
    }
    int64_t length = whole_root(x * x + y * y);
    int64_t depth = 4096 - length;
    if (depth <= 0) {
        return;
    }
    x = x * UNIT / length;
    y = y * UNIT / length;
    int64_t push = min64(depth * min64(reach_x, reach_y) / 4096 / 8, UNIT);
    a->push_x -= (int32_t)(x * push);
    a->push_y -= (int32_t)(y * push);
    b->push_x += (int32_t)(x * push);
    b->push_y += (int32_t)(y * push);
    int64_t a_closes = (a->dx * x + a->dy * y) / UNIT;
    int64_t b_closes = -(b->dx * x + b->dy * y) / UNIT;
    Member *behind = a_closes > b_closes ? a : b;
    int64_t yield = max64(a_closes, b_closes) * depth / 1024;
    behind->yield = (int32_t)clamp64(yield, behind->yield, UNIT);
}

void pf_bodies_separate(pf_body *first, int count, size_t stride, const pf_terrain *terrain) {
    const pf_gfx *gfx = parts_of(terrain).gfx;
    stride = stride ? stride : sizeof *first;
    if (!gfx) {
        pf__map_is_missing(gfx, (pf_map){0}, __func__);
        return;
    }
    if (stride < sizeof *first) {
        pf__mistake(gfx->mistakes, __func__,
                    "a stride of %zu is less than a pf_body; it counts bytes", stride);
        return;
    }
    if (!first || count < 2) {
        return;
    }
    pf_crowd_slot *slots =
        pf__path_scratch(gfx, SCRATCH_MARKS, (size_t)count * sizeof *slots, __func__);
    Member *members =
        pf__path_scratch(gfx, SCRATCH_ORDER, (size_t)count * sizeof *members, __func__);
    if (!slots || !members) {
        return;
    }
    pf_crowd crowd = pf_crowd_build(slots, &first->box, count, stride);
    int pair_count = pf_crowd_pairs(&crowd, NULL, 0);
    pf_pair *pairs =
        pf__path_scratch(gfx, SCRATCH_QUEUE, (size_t)pair_count * sizeof *pairs, __func__);
    if (!pairs) {
        return;
    }
    pf_crowd_pairs(&crowd, pairs, pair_count);
    for (int i = 0; i < count; i++) {
        const pf_body *body = body_at(first, stride, i);
        int64_t speed = max64(whole_root((int64_t)(body->dx / 256) * (body->dx / 256) +
                                         (int64_t)(body->dy / 256) * (body->dy / 256)),
                              1);
        members[i] = (Member){(int64_t)body->box.x * UNIT + (int64_t)body->box.width * (UNIT / 2) +
                                  body->fraction_x / UNIT,
                              (int64_t)body->box.y * UNIT + (int64_t)body->box.height * (UNIT / 2) +
                                  body->fraction_y / UNIT,
                              (int32_t)(body->dx / speed), (int32_t)(body->dy / speed)};
    }
    for (int i = 0; i < pair_count; i++) {
        meet(&members[pairs[i].a], &members[pairs[i].b],
             box_within_reach(body_at(first, stride, pairs[i].a)->box),
             box_within_reach(body_at(first, stride, pairs[i].b)->box), pairs[i]);
    }
    for (int i = 0; i < count; i++) {
        pf_body *body = body_at(first, stride, i);
        Vector push = shortened((Vector){members[i].push_x, members[i].push_y}, PF_ONE);
        body->dx = saturated((int64_t)body->dx * (UNIT - members[i].yield) / UNIT + push.x);
        body->dy = saturated((int64_t)body->dy * (UNIT - members[i].yield) / UNIT + push.y);
    }
}
