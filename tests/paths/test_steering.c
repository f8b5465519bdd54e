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

typedef struct Rat {
    int health;
    pf_body body;
} Rat;

static Rat rats[60];

/* Two halls, and between them a passage one cell wide. */
static void build_halls(void) {
    cave = (Cave){.columns = 40, .rows = 21, .tile = {16, 16}};
    EACH_CELL(&cave, cell) {
        bool is_edge = cell.x % 39 == 0 || cell.y % 20 == 0;
        cave.tiles[cell.y][cell.x] = is_edge || (cell.x / 3 == 4 && cell.y != 10);
    }
    build_cave(&cave, IN_BYTES);
}

/* Returns how many moved. */
static int move_rats(int count, pf_fixed speed) {
    int moved = 0;
    for (int i = 0; i < count; i++) {
        pf_body_follow(&rats[i].body, flow, speed);
    }
    pf_bodies_separate(&rats[0].body, count, sizeof rats[0], &cave.terrain);
    for (int i = 0; i < count; i++) {
        pf_rect before = rats[i].body.box;
        pf_body_move(&rats[i].body, &cave.terrain);
        assert_true(pf_box_fits(&cave.terrain, rats[i].body.box));
        moved += memcmp(&before, &rats[i].body.box, sizeof before) != 0;
    }
    return moved;
}

static void assert_apart(int count, int side) {
    for (int i = 0; i < count * count; i++) {
        pf_rect a = rats[i / count].body.box;
        pf_rect b = rats[i % count].body.box;
        assert_true(i / count == i % count || pf_length(a.x - b.x, a.y - b.y) >= side * 2 / 3);
    }
}

TEST(a_crowd_gets_through_a_passage_and_rests_round_its_goal) {
    pf_rng rng = pf_rng_seed(9);
    build_halls();
    pf_flow_to_box(flow, sizeof flow, &cave.terrain, (pf_rect){480, 120, 12, 12}, NULL);
    for (int round = 0; round < 24; round++) {
        int side = 16 - round % 4 * 2;
        int count = 25;
        pf_fixed speed = pf_rng_range(&rng, PF_FIXED(0.75), PF_FIXED(2.5));
        for (int i = 0; i < count; i++) {
            rats[i].body = (pf_body){{pf_rng_range(&rng, 16, 170), 0, side, side}};
            rats[i].body.box.y = pf_rng_range(&rng, 16, 300);
        }
        for (int tick = 0; tick < 3000; tick++) {
            int moved = move_rats(count, speed);
            assert_true(tick < 2900 || moved == 0);
        }
        for (int i = 0; i < count; i++) {
            assert_true(rats[i].body.box.x > 15 * 16);
        }
        assert_apart(count, side);
    }
    free_cave(&cave);
}

TEST(a_heap_spreads_out_and_empty_boxes_take_no_part) {
    build_halls();
    for (int i = 0; i < PF_COUNT(rats); i++) {
        rats[i].body = (pf_body){{400, 160, 10, 10}};
    }
    for (int tick = 0; tick < 600; tick++) {
        int moved = move_rats(PF_COUNT(rats), 0);
        assert_true(tick < 500 || moved == 0);
    }
    assert_apart(PF_COUNT(rats), 10);
    pf_body bodies[] = {{{20, 20, 8, 8}, PF_ONE}, {{24, 20, 0, 8}}, {{INT32_MAX, INT32_MIN, 9, 9}}};
    pf_bodies_separate(bodies, PF_COUNT(bodies), 0, &cave.terrain);
    assert_true(bodies[0].dx == PF_ONE && bodies[0].dy == 0 && bodies[1].dx == 0);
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
          cmocka_unit_test(a_crowd_gets_through_a_passage_and_rests_round_its_goal),
          cmocka_unit_test(a_heap_spreads_out_and_empty_boxes_take_no_part),
          cmocka_unit_test(mistakes_are_named))
