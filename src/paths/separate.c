/* Keeping bodies apart. Only speeds change, so nothing is ever put inside a wall.
 *
 * Springs between bodies would shake for ever, as all of them press on one goal. So of two that
 * touch, only the one behind gives way: it slides round the other, or waits. It is pushed only if
 * they overlap by more than that, and between those two distances a crowd can rest. */
#include <stdlib.h>
#include <string.h>

#include <pageflip/path.h>

#include "paths/scratch.h"
#include "paths/vector.h"
#include "world/sweep.h"
#include "world/travel.h"

enum { UNIT = 1024 }; /* the length of a direction, and the distance at which two bodies touch */
enum {
    CROWDED = 800, /* the distance within which one is pushed */
    /* Cosines of angles. */
    HEAD_ON = 940,
    PARALLEL = 800,
    GLANCING = 700
};
enum { MAX_CONTACTS = 16 }; /* that one body looks for, so a heap of them takes linear time */

typedef struct Contact {
    pf_point towards;
    int closing; /* the cosine between that and the heading */
    int other;
} Contact;

typedef struct Member {
    pf_point middle; /* in half pixels */
    pf_size size;
    pf_point heading; /* zero if it stands still */
    Vector push;
    Contact sides[2]; /* what is most in its way, to its left and to its right */
    uint32_t bucket;
    int index;
    int visit; /* 1 + the member from which break_deadlocks came to it */
} Member;

/* Members sorted into a grid that repeats, with cells that hold the largest of them. That finds
 * neighbours several times as fast as a pf_crowd, which must suit boxes of any sizes. */
typedef struct Crowd {
    Member *members;
    int count;
    int *starts; /* of each bucket */
    uint32_t bucket_count, buckets_across;
    Colliders colliders;
} Crowd;

static pf_body *body_at(pf_body *first, size_t stride, int index) {
    return (pf_body *)(void *)((char *)first + (size_t)index * stride);
}

static int cosine_of(pf_point a, pf_point b) { return (a.x * b.x + a.y * b.y) / UNIT; }

static inline void give_way(Member *member, Contact contact, int64_t push) {
    pf_point to = contact.towards;
    Contact *side = &member->sides[member->heading.x * to.y > member->heading.y * to.x];
    if (contact.closing > side->closing) {
        *side = contact;
    }
    member->push.x -= to.x * push;
    member->push.y -= to.y * push;
}

/* Each counts as the ellipse that fills its box. Returns whether they touch. */
static inline bool meet(Member *members, int first, int second) {
    Member *a = &members[first];
    Member *b = &members[second];
    pf_size reach = {a->size.width + b->size.width, a->size.height + b->size.height};
    int x = (int)((int64_t)(b->middle.x - a->middle.x) * UNIT / reach.width);
    int y = (int)((int64_t)(b->middle.y - a->middle.y) * UNIT / reach.height);
    if (x * x + y * y >= UNIT * UNIT) {
        return false;
    }
    if (x == 0 && y == 0) {
        uint32_t angle = ((uint32_t)a->index * 31 + (uint32_t)b->index) * 40503 % PF_ONE;
        x = pf_cos((pf_fixed)angle) / 2048;
        y = pf_sin((pf_fixed)angle) / 2048;
    }
    int distance = (int)whole_root(x * x + y * y);
    pf_point to = {x * UNIT / distance, y * UNIT / distance};
    pf_point back = {-to.x, -to.y};
    Contact of_a = {to, cosine_of(a->heading, to), second};
    Contact of_b = {back, cosine_of(b->heading, back), first};
    int64_t depth = (int64_t)(CROWDED - distance) * pf_min(reach.width, reach.height) / 2;
    int64_t push = distance < CROWDED ? depth + UNIT : 0;
    /* Face to face, which is behind would change from tick to tick. */
    int lead =
        cosine_of(a->heading, b->heading) < -PARALLEL && pf_min(of_a.closing, of_b.closing) > 0
            ? b->index - a->index
            : of_b.closing - of_a.closing;
    if (lead < 0 || (lead == 0 && of_a.closing <= 0)) {
        give_way(a, of_a, push);
    }
    if (lead >= 0) {
        give_way(b, of_b, push);
    }
    return true;
}

static inline int meet_run(Member *members, int at, int first, int end, int contacts) {
    const Member *a = &members[at];
    for (int i = first; i < end && contacts < MAX_CONTACTS; i++) {
        const Member *b = &members[i];
        if ((abs(b->middle.x - a->middle.x) < a->size.width + b->size.width) &
            (abs(b->middle.y - a->middle.y) < a->size.height + b->size.height)) {
            contacts += meet(members, at, i);
        }
    }
    return contacts;
}

/* Meets the members from `first` up to the bucket `end`, which may lie round the grid's end. */
static inline int meet_until(const Crowd *crowd, int at, int first, uint32_t end, int contacts) {
    if (end > crowd->bucket_count) {
        contacts = meet_run(crowd->members, at, first, crowd->count, contacts);
        first = 0;
        end -= crowd->bucket_count;
    }
    return meet_run(crowd->members, at, first, crowd->starts[end], contacts);
}

/* Looking only rightwards and down finds each pair once. */
static void find_contacts(const Crowd *crowd) {
    for (int i = 0; i < crowd->count; i++) {
        uint32_t bucket = crowd->members[i].bucket;
        uint32_t below = (bucket + crowd->buckets_across - 1) & (crowd->bucket_count - 1);
        meet_until(crowd, i, i + 1, bucket + 2, 0);
        meet_until(crowd, i, crowd->starts[below], below + 3, 0);
    }
}

static bool is_blocked_on_right(const Member *member) {
    return member->sides[1].closing > member->sides[0].closing;
}

/* NULL if it waits for none. */
static Member *awaited_by(const Crowd *crowd, const Member *member) {
    Contact ahead = member->sides[is_blocked_on_right(member)];
    return ahead.closing > 0 ? &crowd->members[ahead.other] : NULL;
}

/* At a doorway, a ring of bodies may each wait for the next. The first of them then goes on. */
static void break_deadlocks(const Crowd *crowd) {
    for (int i = 0; i < crowd->count; i++) {
        Member *member = &crowd->members[i];
        for (; member && !member->visit; member = awaited_by(crowd, member)) {
            member->visit = i + 1;
        }
        if (member && member->visit == i + 1) {
            Member *first = member;
            for (Member *next = awaited_by(crowd, member); next && next != member;
                 next = awaited_by(crowd, next)) {
                first = next->index < first->index ? next : first;
            }
            first->sides[0].closing = first->sides[1].closing = 0;
            first->push = (Vector){0};
        }
    }
}

static Vector slid(const Crowd *crowd, const Member *member, const pf_body *body) {
    Vector speed = {body->dx, body->dy};
    bool is_right = is_blocked_on_right(member);
    Contact ahead = member->sides[is_right];
    if (ahead.closing <= 0) {
        return speed;
    }
    pf_point to = ahead.towards;
    pf_point theirs = crowd->members[ahead.other].heading;
    int64_t into = (speed.x * to.x + speed.y * to.y) / UNIT;
    speed = (Vector){speed.x - into * to.x / UNIT, speed.y - into * to.y / UNIT};
    if (cosine_of(member->heading, theirs) <= PARALLEL) {
        if (ahead.closing > (theirs.x || theirs.y ? GLANCING : HEAD_ON)) {
            return (Vector){0};
        }
    } else if (ahead.closing > HEAD_ON) {
        /* It steps out of the queue, so that a crowd surrounds its goal. */
        int64_t aside = (is_right ? into : -into) * 3 / 8;
        speed = (Vector){to.y * aside / UNIT, -to.x * aside / UNIT};
    }
    pf_point beside = member->sides[!is_right].towards;
    if (speed.x * beside.x + speed.y * beside.y > 0) {
        return (Vector){0};
    }
    /* A wall would turn it back into the other. */
    pf_rect moved = box_within_reach(body->box);
    moved.x += sign_of(saturated(speed.x));
    moved.y += sign_of(saturated(speed.y));
    return pf__box_fits(&crowd->colliders, moved) ? speed : (Vector){0};
}

static void set_speed(const Crowd *crowd, const Member *member, pf_body *body) {
    Vector speed = slid(crowd, member, body);
    Vector push = {member->push.x / 64, member->push.y / 64};
    /* Pushes that nearly cancel would only rock it by a pixel. */
    if (push.x || push.y) {
        push = shortened(push, PF_ONE);
        bool is_firm = push.x * push.x + push.y * push.y > (int64_t)PF_ONE / 4 * (PF_ONE / 4);
        speed = is_firm ? (Vector){speed.x + push.x, speed.y + push.y} : speed;
    }
    body->dx = saturated(speed.x);
    body->dy = saturated(speed.y);
}

static pf_point heading_of(const pf_body *body) {
    int x = body->dx / 128;
    int y = body->dy / 128;
    int64_t length = whole_root((int64_t)x * x + (int64_t)y * y);
    return length ? (pf_point){(int)((int64_t)x * UNIT / length), (int)((int64_t)y * UNIT / length)}
                  : (pf_point){0};
}

static bool is_present(const pf_body *body) { return body->box.width > 0 && body->box.height > 0; }

static pf_point middle_of(pf_rect box) {
    return (pf_point){2 * box.x + box.width, 2 * box.y + box.height};
}

static bool gather(Crowd *crowd, pf_body *first, int count, size_t stride, const pf_gfx *gfx,
                   const char *call) {
    pf_size cell = {1, 1};
    for (int i = 0; i < count; i++) {
        pf_rect box = box_within_reach(body_at(first, stride, i)->box);
        cell = (pf_size){pf_max(cell.width, 2 * box.width), pf_max(cell.height, 2 * box.height)};
    }
    uint32_t across = 4;
    while (across * across < 2 * (uint32_t)pf_min(count, 1 << 24)) {
        across *= 2;
    }
    *crowd = (Crowd){.bucket_count = across * across, .buckets_across = across};
    size_t starts_size = (crowd->bucket_count + 1) * sizeof *crowd->starts;
    uint32_t *buckets = pf__path_scratch(gfx, SCRATCH_MARKS, (size_t)count * sizeof *buckets, call);
    crowd->members = pf__path_scratch(gfx, SCRATCH_ORDER, (size_t)count * sizeof(Member), call);
    crowd->starts = pf__path_scratch(gfx, SCRATCH_QUEUE, starts_size, call);
    if (!buckets || !crowd->members || !crowd->starts) {
        return false;
    }
    memset(crowd->starts, 0, starts_size);
    for (int i = 0; i < count; i++) {
        const pf_body *body = body_at(first, stride, i);
        pf_point middle = middle_of(box_within_reach(body->box));
        uint32_t row = (uint32_t)cell_along(middle.y, cell.height);
        buckets[i] =
            (row * across + (uint32_t)cell_along(middle.x, cell.width)) & (crowd->bucket_count - 1);
        crowd->starts[buckets[i]] += is_present(body);
    }
    for (uint32_t i = 0; i <= crowd->bucket_count; i++) {
        crowd->starts[i] = crowd->count += crowd->starts[i];
    }
    for (int i = count - 1; i >= 0; i--) {
        const pf_body *body = body_at(first, stride, i);
        pf_rect box = box_within_reach(body->box);
        if (is_present(body)) {
            Contact none = {.closing = -2 * UNIT};
            crowd->members[--crowd->starts[buckets[i]]] = (Member){middle_of(box),
                                                                   {box.width, box.height},
                                                                   heading_of(body),
                                                                   {0},
                                                                   {none, none},
                                                                   buckets[i],
                                                                   i};
        }
    }
    return true;
}

void pf_bodies_separate(pf_body *first, int count, size_t stride, const pf_terrain *terrain) {
    const pf_gfx *gfx = parts_of(terrain).gfx;
    stride = stride ? stride : sizeof *first;
    Crowd crowd;
    if (!gfx) {
        pf__map_is_missing(gfx, (pf_map){0}, __func__);
    } else if (stride < sizeof *first) {
        pf__mistake(gfx->mistakes, __func__,
                    "a stride of %zu is less than a pf_body; it counts bytes", stride);
    } else if (first && count > 1 && gather(&crowd, first, count, stride, gfx, __func__)) {
        crowd.colliders = pf__colliders_of(terrain, __func__);
        find_contacts(&crowd);
        break_deadlocks(&crowd);
        for (int i = 0; i < crowd.count; i++) {
            set_speed(&crowd, &crowd.members[i], body_at(first, stride, crowd.members[i].index));
        }
    }
}
