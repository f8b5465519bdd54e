/* Bodies arrive in good time, whatever their size and speed; and crowds spread, pass and rest. */
#include "paths/cave.h"

static Cave cave;
static pf_flow flow[PF_FLOW(MAX_SIDE, MAX_SIDE)];

typedef struct Trip {
    pf_path_options options;
    pf_body body;
    pf_fixed speed;
    pf_point goal;
    int ticks; /* that it may take */
} Trip;

/* False if there is no way. */
static bool random_trip(Trip *trip, pf_rng *rng) {
    *trip = (Trip){.options = {.four_ways = one_in(rng, 4), .classes = {{"mud", 3}}}};
    pf_size tile = cave.tile;
    pf_size size = {1, 1};
    if (one_in(rng, 4)) {
        size.width = pf_rng_range(rng, 1, 2);
        size.height = pf_rng_range(rng, 1, 2);
    }
    trip->options.size = size;
    pf_rect *box = &trip->body.box;
    *box = pf_cell_box(&cave.terrain, random_cell(&cave, rng));
    box->width =
        size.width * tile.width - (one_in(rng, 3) ? 0 : pf_rng_range(rng, 0, tile.width - 1));
    box->height =
        size.height * tile.height - (one_in(rng, 3) ? 0 : pf_rng_range(rng, 0, tile.height - 1));
    box->x += pf_rng_range(rng, 0, tile.width - 1);
    box->y += pf_rng_range(rng, 0, tile.height - 1);
    trip->speed = pf_rng_range(rng, PF_ONE / 5, one_in(rng, 4) ? 40 * PF_ONE : 2 * PF_ONE);
    trip->goal = random_cell(&cave, rng);
    pf_point from = pf_cell_under(&cave.terrain, *box);
    int steps = wrap_cell(&cave, &from) && pf_box_fits(&cave.terrain, *box)
                    ? pf_plan_path(&cave.terrain, from, trip->goal, NULL, 0, &trip->options)
                    : -1;
    int longer = pf_max(tile.width, tile.height);
    trip->ticks = (steps + 2) * (int)((int64_t)longer * PF_ONE * 3 / 2 / trip->speed + 3);
    pf_flow_to_cells(flow, sizeof flow, &cave.terrain, &trip->goal, 1, &trip->options);
    return steps > 0 && pf_flow_distance(flow, from) != PF_UNREACHED;
}

static void move(Trip *trip) {
    assert_in_range(pf_length(trip->body.dx, trip->body.dy), 0, trip->speed * 3 / 2);
    pf_body_move(&trip->body, &cave.terrain);
}

TEST(a_body_follows_a_flow_without_snagging_and_comes_to_rest) {
    pf_rng rng = pf_rng_seed(6);
    for (int trips = 0; trips < 3000; free_cave(&cave)) {
        Trip trip;
        random_cave(&cave, &rng);
        for (int i = 0; i < 10; i++) {
            if (!random_trip(&trip, &rng)) {
                continue;
            }
            trips++;
            if (i % 2) {
                pf_flow_to_box(flow, sizeof flow, &cave.terrain,
                               pf_cell_box(&cave.terrain, trip.goal), &trip.options);
            }
            while (pf_flow_distance(flow, pf_cell_under(&cave.terrain, trip.body.box)) > 0) {
                assert_true(trip.ticks-- > 0);
                assert_true(pf_body_follow(&trip.body, flow, trip.speed));
                move(&trip);
            }
            pf_rect before = {0};
            for (int tick = 0; tick < 300; tick++) {
                before = tick == 290 ? trip.body.box : before;
                pf_body_follow(&trip.body, flow, trip.speed);
                move(&trip);
                assert_true(tick < 290 || !memcmp(&before, &trip.body.box, sizeof before));
            }
        }
    }
}

TEST(a_body_walks_a_path_without_snagging) {
    static pf_point path[MAX_SIDE * MAX_SIDE];
    pf_rng rng = pf_rng_seed(7);
    for (int trips = 0; trips < 2000; free_cave(&cave)) {
        Trip trip;
        random_cave(&cave, &rng);
        for (int i = 0; i < 10; i++) {
            if (!random_trip(&trip, &rng)) {
                continue;
            }
            trips++;
            pf_point from = pf_cell_under(&cave.terrain, trip.body.box);
            int count =
                pf_plan_path(&cave.terrain, from, trip.goal, path, PF_COUNT(path), &trip.options);
            for (int next = 0; next < count; move(&trip)) {
                assert_true(trip.ticks-- > 0);
                next += pf_body_approach(&trip.body, &cave.terrain, path[next], trip.speed);
            }
            pf_point end = pf_cell_under(&cave.terrain, trip.body.box);
            assert_true(wrap_cell(&cave, &end) && same_cell(end, trip.goal));
        }
    }
}

TEST(in_the_open_a_body_makes_straight_for_its_goal) {
    type_cave(&cave,
              "            |            |            |            |            |            |");
    pf_body body = {{20, 20, 8, 8}};
    pf_flow_to_box(flow, sizeof flow, &cave.terrain, (pf_rect){140, 70, 8, 8}, NULL);
    for (int tick = 0; tick < 132; tick++) {
        pf_body_follow(&body, flow, PF_ONE);
        pf_body_move(&body, &cave.terrain);
        assert_in_range(abs((body.box.x - 20) * 50 - (body.box.y - 20) * 120), 0, 2 * 130);
    }
    assert_true(body.box.x == 140 && body.box.y == 70);
    free_cave(&cave);
}

TEST(mistakes_are_named) {
    pf_body bodies[2] = {{{0, 0, 20, 8}}};
    type_cave(&cave, "    |    |");
    pf_flow_to_cells(flow, sizeof flow, &cave.terrain, &(pf_point){0}, 1, NULL);
    pf_body_follow(bodies, flow, PF_ONE);
    assert_heard("fill its flow with .size = {2, 1}");
    pf_flow_to_cells(flow, sizeof flow, &cave.terrain, &(pf_point){0}, 1,
                     &(pf_path_options){.cuts_corners = true, .size = {2, 1}});
    pf_body_follow(bodies, flow, PF_ONE);
    assert_heard("cuts corners");
    pf_bodies_separate(bodies, 2, 1, &cave.terrain);
    assert_heard("it counts bytes");
    free_cave(&cave);
}

RUN_TESTS(cmocka_unit_test(a_body_follows_a_flow_without_snagging_and_comes_to_rest),
          cmocka_unit_test(a_body_walks_a_path_without_snagging),
          cmocka_unit_test(in_the_open_a_body_makes_straight_for_its_goal),
          cmocka_unit_test(mistakes_are_named))
