/* Paths and flows, against distances that are found by relaxing every step until none gains. */
#include "paths/cave.h"

static Cave cave;
static pf_path_options options;
static uint8_t own_costs[MAX_SIDE][MAX_SIDE];
static pf_point blocked[8], ends[2];
static int end_count;
static pf_platform door;
static int distances[MAX_SIDE][MAX_SIDE];
static pf_flow flow[PF_FLOW(MAX_SIDE, MAX_SIDE)];
static pf_point path[MAX_SIDE * MAX_SIDE];

static void random_options(pf_rng *rng) {
    options = (pf_path_options){0};
    options.four_ways = one_in(rng, 3);
    options.cuts_corners = one_in(rng, 3);
    options.equal_diagonals = one_in(rng, 4);
    options.range = one_in(rng, 3) ? pf_rng_range(rng, 1, 25) : 0;
    options.size.width = one_in(rng, 4) ? pf_rng_range(rng, 1, 3) : 0;
    options.size.height = one_in(rng, 4) ? pf_rng_range(rng, 1, 3) : 0;
    options.classes[0] = (pf_class_cost){"Mud", pf_rng_range(rng, 1, one_in(rng, 2) ? 4 : 255)};
    options.classes[0].cost = one_in(rng, 2) ? 1 : options.classes[0].cost;
    options.classes[1] = (pf_class_cost){one_in(rng, 2) ? "door" : NULL, 2};
    memset(own_costs, 0, sizeof own_costs);
    for (int i = 0; i < 30; i++) {
        pf_point cell = random_cell(&cave, rng);
        own_costs[cell.y][cell.x] = (uint8_t)(i % 3 ? pf_rng_range(rng, 1, 9) : PF_BLOCKED);
        blocked[i % PF_COUNT(blocked)] = cell;
    }
    options.costs = one_in(rng, 3) ? PF_CELLS(own_costs) : (pf_cell_array){0};
    options.blocked = blocked;
    options.blocked_count = one_in(rng, 3) ? PF_COUNT(blocked) : 0;
    door.box = pf_cell_box(&cave.terrain, random_cell(&cave, rng));
    door.one_way = one_in(rng, 2);
    cave.terrain.platforms = &door;
    cave.terrain.platform_count = 1;
    end_count = 0;
}

static int cost_of_cell(pf_point cell) {
    if (!wrap_cell(&cave, &cell)) {
        return PF_BLOCKED;
    }
    bool is_end = end_count && (same_cell(cell, ends[0]) || same_cell(cell, ends[1]));
    for (int i = 0; i < options.blocked_count && !is_end; i++) {
        if (same_cell(cell, blocked[i])) {
            return PF_BLOCKED;
        }
    }
    if (options.costs.first && own_costs[cell.y][cell.x]) {
        return own_costs[cell.y][cell.x];
    }
    if (!door.one_way && pf_rects_overlap(door.box, pf_cell_box(&cave.terrain, cell))) {
        return PF_BLOCKED;
    }
    int tile = cave.tiles[cell.y][cell.x];
    return tile == MUD                                     ? options.classes[0].cost
           : tile == DOOR && options.classes[1].class_name ? 2
           : is_solid_tile(tile)                           ? PF_BLOCKED
                                                           : 1;
}

static int costs[MAX_SIDE][MAX_SIDE];

static void find_costs(void) {
    pf_size size = {pf_max(options.size.width, 1), pf_max(options.size.height, 1)};
    EACH_CELL(&cave, cell) {
        int *cost = &costs[cell.y][cell.x];
        *cost = 0;
        for (int i = 0; i < size.width * size.height; i++) {
            pf_point covered = {cell.x + i % size.width, cell.y + i / size.width};
            *cost = pf_max(*cost, cost_of_cell(covered));
        }
    }
}

static bool is_open(pf_point cell) {
    return wrap_cell(&cave, &cell) && costs[cell.y][cell.x] != PF_BLOCKED;
}

/* What a step costs, whether or not its ends are open; 0 if there is no such step. */
static int cost_of_step(pf_point from, int x, int y, pf_point *to) {
    *to = (pf_point){from.x + x, from.y + y};
    bool is_diagonal = x && y;
    bool is_clear = is_open((pf_point){to->x, from.y}) && is_open((pf_point){from.x, to->y});
    if ((!x && !y) || !wrap_cell(&cave, to) ||
        (is_diagonal && (options.four_ways || (!is_clear && !options.cuts_corners)))) {
        return 0;
    }
    int cost = is_open(*to) ? costs[to->y][to->x] : 1;
    return cost * (is_diagonal && !options.equal_diagonals ? 14 : 10);
}

static int cost_between(pf_point from, pf_point to) {
    int least = PF_UNREACHED;
    for (int i = 0; i < 9; i++) {
        pf_point next;
        int cost = cost_of_step(from, i % 3 - 1, i / 3 - 1, &next);
        least = cost && same_cell(next, to) ? pf_min(least, cost) : least;
    }
    return least;
}

static int *distance_of(pf_point cell) { return &distances[cell.y][cell.x]; }

static void relax(bool outwards) {
    for (bool gains = true; gains;) {
        gains = false;
        EACH_CELL(&cave, from) {
            for (int i = 0; i < 9; i++) {
                pf_point to;
                int cost = cost_of_step(from, i % 3 - 1, i / 3 - 1, &to);
                if (!cost || !is_open(outwards ? to : from)) {
                    continue;
                }
                int sum = *distance_of(outwards ? from : to) + cost;
                int *distance = distance_of(outwards ? to : from);
                if (sum < *distance && (!options.range || sum <= options.range * PF_STEP)) {
                    *distance = sum;
                    gains = true;
                }
            }
        }
    }
}

static void forget_distances(void) {
    find_costs();
    EACH_CELL(&cave, cell) { *distance_of(cell) = PF_UNREACHED; }
}

static int gap_squared(pf_point a, pf_point b) {
    int x = abs(a.x - b.x);
    int y = abs(a.y - b.y);
    x = cave.wrap_x ? pf_min(x, cave.columns - x) : x;
    y = cave.wrap_y ? pf_min(y, cave.rows - y) : y;
    return x * x + y * y;
}

TEST(a_path_is_a_cheapest_one_or_ends_as_near_as_can_be) {
    pf_rng rng = pf_rng_seed(1);
    int found = 0;
    for (int round = 0; round < 1500; round++) {
        random_cave(&cave, &rng);
        random_options(&rng);
        options.nearest = one_in(&rng, 2);
        pf_point from = ends[0] = random_cell(&cave, &rng);
        pf_point to = ends[1] = one_in(&rng, 8) ? blocked[0] : random_cell(&cave, &rng);
        end_count = 2;
        forget_distances();
        *distance_of(from) = 0;
        relax(true);
        int least_gap = INT32_MAX;
        EACH_CELL(&cave, cell) {
            if (*distance_of(cell) != PF_UNREACHED) {
                least_gap = pf_min(least_gap, gap_squared(cell, to));
            }
        }
        int count = pf_plan_path(&cave.terrain, from, to, path, PF_COUNT(path), &options);
        assert_int_equal(count >= 0, least_gap == 0 || options.nearest);
        pf_point at = from;
        for (int i = 0; i < count; at = path[i++]) {
            assert_true(is_open(path[i]));
            assert_int_equal(*distance_of(at) + cost_between(at, path[i]), *distance_of(path[i]));
        }
        if (count >= 0 && (is_open(from) || least_gap == 0)) {
            assert_int_equal(gap_squared(at, to), least_gap);
        }
        pf_point next = pf_next_step(&cave.terrain, from, to, &options);
        assert_true(same_cell(next, count > 0 ? path[0] : from));
        assert_int_equal(pf_plan_path(&cave.terrain, from, to, NULL, 0, &options), count);
        found += count > 3;
        free_cave(&cave);
    }
    assert_in_range(found, 300, 1500);
}

static void seed_goal(pf_point goal) {
    pf_size size = {pf_max(options.size.width, 1), pf_max(options.size.height, 1)};
    bool has_any = false;
    for (int takes_walls = 0; takes_walls < 2 && !has_any; takes_walls++) {
        for (int i = 0; i < size.width * size.height; i++) {
            pf_point cell = {goal.x - i % size.width, goal.y - i / size.width};
            if (wrap_cell(&cave, &cell) && (takes_walls || is_open(cell))) {
                *distance_of(cell) = 0;
                has_any = true;
            }
        }
    }
}

static void fill_both(pf_rng *rng) {
    pf_point goals[4];
    int count = one_in(rng, 2) ? 1 : PF_COUNT(goals);
    forget_distances();
    for (int i = 0; i < count; i++) {
        seed_goal(goals[i] = random_cell(&cave, rng));
    }
    relax(false);
    pf_flow_to_cells(flow, sizeof flow, &cave.terrain, goals, count, &options);
}

TEST(a_flow_has_the_least_distances_and_steps_down_them) {
    pf_rng rng = pf_rng_seed(2);
    for (int round = 0; round < 1000; round++) {
        random_cave(&cave, &rng);
        random_options(&rng);
        fill_both(&rng);
        EACH_CELL(&cave, cell) {
            int distance = *distance_of(cell);
            pf_point next = pf_flow_step(flow, cell);
            assert_int_equal(pf_flow_distance(flow, cell), distance);
            if (distance == 0) {
                assert_true(same_cell(next, cell));
            } else if (distance != PF_UNREACHED) {
                assert_int_equal(*distance_of(next) + cost_between(cell, next), distance);
            } else if (!same_cell(next, cell)) {
                assert_true(*distance_of(next) != PF_UNREACHED);
            }
        }
        free_cave(&cave);
    }
}

/* A cost of 2 everywhere gives twice the distances, by the general search. */
TEST(even_costs_take_a_short_cut_to_the_same_distances) {
    static pf_flow doubled[PF_FLOW(MAX_SIDE, MAX_SIDE)];
    pf_rng rng = pf_rng_seed(8);
    for (int round = 0; round < 3000; round++) {
        random_cave(&cave, &rng);
        EACH_CELL(&cave, cell) {
            own_costs[cell.y][cell.x] = is_solid_tile(cave.tiles[cell.y][cell.x]) ? 0 : 2;
        }
        pf_point goals[] = {random_cell(&cave, &rng), {round % cave.columns, 0}};
        int count = pf_rng_range(&rng, 1, 2);
        options = (pf_path_options){.cuts_corners = round % 2, .costs = PF_CELLS(own_costs)};
        own_costs[goals[0].y][goals[0].x] = own_costs[0][goals[1].x] = 2;
        pf_flow_to_cells(doubled, sizeof doubled, &cave.terrain, goals, count, &options);
        EACH_CELL(&cave, cell) { own_costs[cell.y][cell.x] /= 2; }
        pf_flow_to_cells(flow, sizeof flow, &cave.terrain, goals, count, &options);
        EACH_CELL(&cave, cell) {
            assert_int_equal(min64(2 * (int64_t)pf_flow_distance(flow, cell), PF_UNREACHED),
                             pf_flow_distance(doubled, cell));
        }
        free_cave(&cave);
    }
}

TEST(a_flow_that_flees_covers_the_same_cells_and_always_leads_down) {
    pf_rng rng = pf_rng_seed(3);
    for (int round = 0; round < 400; round++) {
        random_cave(&cave, &rng);
        random_options(&rng);
        options.flees = true;
        fill_both(&rng);
        EACH_CELL(&cave, cell) {
            int distance = pf_flow_distance(flow, cell);
            pf_point next = pf_flow_step(flow, cell);
            assert_int_equal(distance == PF_UNREACHED, *distance_of(cell) == PF_UNREACHED);
            if (distance != PF_UNREACHED && !same_cell(next, cell)) {
                assert_int_equal(pf_flow_distance(flow, next) + cost_between(cell, next), distance);
            }
        }
        free_cave(&cave);
    }
}

static pf_point end_of_flow(pf_point cell) {
    for (int i = 0; i < 100; i++) {
        cell = pf_flow_step(flow, cell);
    }
    return cell;
}

TEST(who_flees_leaves_a_short_dead_end_but_not_a_long_one) {
    type_cave(&cave, "                                    |"
                     "    ################################|");
    options = (pf_path_options){.flees = true};
    pf_flow_to_cells(flow, sizeof flow, &cave.terrain, &(pf_point){3, 1}, 1, &options);
    assert_int_equal(end_of_flow((pf_point){1, 0}).x, 35);
    pf_flow_to_cells(flow, sizeof flow, &cave.terrain, &(pf_point){12, 0}, 1, &options);
    assert_int_equal(end_of_flow((pf_point){10, 0}).x, 0);
    free_cave(&cave);
}

TEST(a_change_to_a_bound_array_counts_at_once) {
    type_cave(&cave, "   |## |   |");
    pf_point to = {0, 2};
    assert_int_equal(pf_plan_path(&cave.terrain, (pf_point){0}, to, NULL, 0, NULL), 6);
    cave.bytes[1][0] = FLOOR;
    assert_int_equal(pf_plan_path(&cave.terrain, (pf_point){0}, to, NULL, 0, NULL), 2);
    free_cave(&cave);
}

TEST(a_small_flow_serves_the_largest_map_within_its_range) {
    uint8_t *bytes = calloc(PF_MAX_MAP_SIDE, PF_MAX_MAP_SIDE);
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_map_desc desc = {.column_count = PF_MAX_MAP_SIDE, .row_count = PF_MAX_MAP_SIDE, bytes};
    pf_terrain terrain = {gfx, pf_map_create(gfx, &desc, NULL)};
    pf_flow small[PF_FLOW(21, 21)];
    pf_flow_to_cells(small, sizeof small, &terrain, &(pf_point){3000, 2000}, 1,
                     &(pf_path_options){.range = 10});
    assert_int_equal(pf_flow_distance(small, (pf_point){3010, 2000}), 10 * PF_STEP);
    assert_int_equal(pf_flow_distance(small, (pf_point){3011, 2000}), PF_UNREACHED);
    assert_int_equal(pf_plan_path(&terrain, (pf_point){0}, (pf_point){4095, 4000}, NULL, 0, NULL),
                     4095);
    pf_gfx_destroy(gfx);
    free(bytes);
}

TEST(mistakes_are_named_and_leave_a_flow_that_leads_nowhere) {
    type_cave(&cave, "    | ~  |");
    const pf_terrain *level = &cave.terrain;
    pf_point cell = {1, 1};
    pf_flow_to_cells(flow, sizeof flow, level, &cell, 1, NULL);
    pf_flow_to_cells(flow, PF_FLOW(7, 1) * sizeof *flow, level, &cell, 1, NULL);
    assert_heard("give it PF_FLOW(4, 2) items");
    assert_int_equal(pf_flow_distance(flow, cell), PF_UNREACHED);
    pf_flow_to_cells(flow, sizeof(void *), level, &cell, 1, NULL);
    assert_heard("sizeof all of it");
    pf_flow_to_box(flow, sizeof flow, level, (pf_rect){INT32_MAX, 0, 9, 9}, NULL);
    assert_heard("is outside the map");
    assert_false(pf_body_follow(&(pf_body){{0, 0, 8, 8}}, flow, PF_ONE));
    assert_true(same_cell(pf_flow_step(NULL, cell), cell));
    assert_int_equal(pf_plan_path(level, cell, (pf_point){48, 16}, NULL, 0, NULL), -1);
    assert_heard("column 48, row 16 is outside the map, which has 4x2 cells");
    assert_int_equal(
        pf_plan_path(level, cell, (pf_point){48, 16}, NULL, 0, &(pf_path_options){.nearest = true}),
        2);
    pf_next_step(level, cell, cell, &(pf_path_options){.classes = {{"mudd", 3}}});
    assert_heard("has no class 'mudd'; did you mean 'mud'?");
    pf_next_step(level, cell, cell, &(pf_path_options){.classes = {{"mud"}}});
    assert_heard("has a cost of 0");
    pf_next_step(level, cell, cell, &(pf_path_options){.size = {24, 24}});
    assert_heard("it counts cells, not pixels");
    pf_next_step(level, cell, cell, &(pf_path_options){.blocked_count = 1});
    assert_heard("`blocked` is NULL");
    pf_next_step(level, cell, cell, &(pf_path_options){.costs = PF_CELLS(distances)});
    assert_heard("a uint8_t array of at least [2][4]");
    pf_next_step(NULL, cell, cell, NULL);
    assert_heard("gfx is NULL");
    free_cave(&cave);
}

TEST(a_flow_that_is_filled_again_is_as_a_fresh_one_whatever_it_held) {
    enum { SIDE = 12, ITEMS = PF_FLOW(SIDE, SIDE) };
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    const pf_map_desc desc = {.column_count = SIDE, .row_count = SIDE};
    const pf_terrain level = {gfx, pf_map_create(gfx, &desc, NULL)};
    uint8_t tolls[SIDE][SIDE] = {{0}};
    pf_flow kept[ITEMS] = {{0}};
    pf_path_options how = {.costs = PF_CELLS(tolls)};
    pf_point goal = {5, 5};
    pf_rng rng = {0};
    for (int trial = 0; trial < 2000; trial++) {
        const int change = pf_rng_range(&rng, 0, 9);
        const int any = pf_rng_range(&rng, 0, SIDE * SIDE - 1);
        if (change == 0) {
            tolls[any / SIDE][any % SIDE] = (uint8_t)(trial % 4 * 85);
        }
        goal = change == 1 ? (pf_point){any % SIDE, any / SIDE} : goal;
        how.flees ^= change == 2;
        how.four_ways ^= change == 3;
        how.cuts_corners ^= change == 4;
        how.range = change == 5 ? any % 2 * (SIDE + any) : how.range;
        kept[(any + trial) % ITEMS].opaque += change == 6;
        pf_flow fresh[ITEMS] = {{0}};
        pf_flow_to_cells(fresh, sizeof fresh, &level, &goal, 1, &how);
        pf_flow_to_cells(kept, sizeof kept, &level, &goal, 1, &how);
        assert_memory_equal(kept, fresh, sizeof fresh);
    }
    pf_gfx_destroy(gfx);
}

RUN_TESTS(cmocka_unit_test(a_flow_that_is_filled_again_is_as_a_fresh_one_whatever_it_held),
          cmocka_unit_test(a_path_is_a_cheapest_one_or_ends_as_near_as_can_be),
          cmocka_unit_test(a_flow_has_the_least_distances_and_steps_down_them),
          cmocka_unit_test(even_costs_take_a_short_cut_to_the_same_distances),
          cmocka_unit_test(a_flow_that_flees_covers_the_same_cells_and_always_leads_down),
          cmocka_unit_test(who_flees_leaves_a_short_dead_end_but_not_a_long_one),
          cmocka_unit_test(a_change_to_a_bound_array_counts_at_once),
          cmocka_unit_test(a_small_flow_serves_the_largest_map_within_its_range),
          cmocka_unit_test(mistakes_are_named_and_leave_a_flow_that_leads_nowhere))
