#include <limits.h>

#include "support/support.h"

enum { MOST = 3000, MAX_PAIRS = 400000 };

static pf_body bodies[MOST];
static pf_crowd_slot slots[MOST];
static pf_pair pairs[MAX_PAIRS];
static int32_t found[MOST];

/* Mostly small and close; a few empty, huge, or at the ends of the range. */
static pf_rect any_box(pf_rng *rng, int field) {
    static const int odd[] = {INT_MIN, -5, 0, 1, 4, 5, 300, 70000, INT_MAX - 3, INT_MAX};
    int32_t sides[4];
    for (int i = 0; i < 4; i++) {
        sides[i] = i < 2 ? pf_rng_range(rng, -field, field) : pf_rng_range(rng, 1, 40);
        if (pf_rng_range(rng, 0, 60) == 0) {
            sides[i] = odd[pf_rng_range(rng, 0, PF_COUNT(odd) - 1)];
        }
    }
    return (pf_rect){sides[0], sides[1], sides[2], sides[3]};
}

static int by_index(const void *a, const void *b) {
    const pf_pair *first = a;
    const pf_pair *second = b;
    return first->a != second->a ? first->a - second->a : first->b - second->b;
}

static void check_pairs(const pf_crowd *crowd, int count) {
    int total = pf_crowd_pairs(crowd, pairs, MAX_PAIRS);
    assert_in_range(total, 0, MAX_PAIRS - 1);
    qsort(pairs, (size_t)total, sizeof pairs[0], by_index);
    int next = 0;
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            if (pf_rects_overlap(bodies[a].box, bodies[b].box)) {
                assert_true(pairs[next].a == a && pairs[next].b == b);
                next++;
            }
        }
    }
    assert_int_equal(total, next);
}

static void check_area(const pf_crowd *crowd, int count, pf_rect area) {
    int times[MOST] = {0};
    int total = pf_crowd_find(crowd, area, found, MOST);
    for (int i = 0; i < total; i++) {
        times[found[i]]++;
    }
    for (int i = 0; i < count; i++) {
        assert_int_equal(times[i], pf_rects_overlap(area, bodies[i].box));
    }
}

TEST(a_crowd_finds_what_trying_every_box_finds) {
    for (uint64_t seed = 0; seed < 120; seed++) {
        pf_rng rng = pf_rng_seed(seed);
        int count = seed < 2 ? MOST : (int)(seed - 2) * 3;
        int field = pf_rng_range(&rng, 0, 200) + count / 4;
        for (int i = 0; i < count; i++) {
            bodies[i].box = any_box(&rng, field);
        }
        pf_crowd crowd = pf_crowd_build(slots, &bodies[0].box, count, sizeof bodies[0]);
        check_pairs(&crowd, count);
        for (int i = 0; i < 50; i++) {
            check_area(&crowd, count, any_box(&rng, field));
        }
    }
}

TEST(a_full_list_is_counted_but_not_overrun) {
    pf_rect boxes[] = {{0, 0, 9, 9}, {1, 1, 9, 9}, {2, 2, 90, 90}, {3, 3, 9, 9}};
    pf_crowd crowd = pf_crowd_build(slots, boxes, 4, sizeof boxes[0]);
    found[2] = pairs[2].a = -7;
    assert_int_equal(pf_crowd_find(&crowd, boxes[0], found, 2), 4);
    assert_int_equal(pf_crowd_pairs(&crowd, pairs, 2), 6);
    assert_int_equal(pf_crowd_pairs(&crowd, NULL, 0), 6);
    assert_true(found[2] == -7 && pairs[2].a == -7);
}

TEST(the_nearest_box_is_the_one_that_a_plain_search_finds) {
    pf_rng rng = {0};
    pf_rect boxes[60];
    for (int trial = 0; trial < 3000; trial++) {
        const int spread = 2 << trial % 20;
        const int range = trial % 3 ? pf_rng_range(&rng, -1, spread) : INT32_MAX;
        const int except = trial % 61 - 1;
        int wanted = -1;
        int64_t best = range < 0 ? -1 : (int64_t)range * range + 1;
        for (int i = 0; i < PF_COUNT(boxes); i++) {
            boxes[i].x = pf_rng_range(&rng, -spread, spread);
            boxes[i].y = pf_rng_range(&rng, -spread, spread);
            boxes[i].width = boxes[i].height = pf_rng_range(&rng, 0, 1 << i % 9);
            pf_point apart = pf_point_sub(pf_rect_center(boxes[i]), (pf_point){3, -2});
            if (boxes[i].width > 0 && i != except && pf_point_dot(apart, apart) < best) {
                best = pf_point_dot(apart, apart);
                wanted = i;
            }
        }
        pf_crowd crowd = pf_crowd_build(slots, boxes, PF_COUNT(boxes), 0);
        assert_int_equal(pf_crowd_nearest(&crowd, (pf_point){3, -2}, range, except), wanted);
    }
}

RUN_TESTS(cmocka_unit_test(the_nearest_box_is_the_one_that_a_plain_search_finds),
          cmocka_unit_test(a_crowd_finds_what_trying_every_box_finds),
          cmocka_unit_test(a_full_list_is_counted_but_not_overrun))
