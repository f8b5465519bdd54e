/* Paths, flows and sight on isometric, staggered and hexagonal maps. The model here finds cells by
 * their pixels, and so shares no tables of steps with the library. */
#include "world/slanted.h"

enum { CELLS = ROWS * COLUMNS, FAR = 99999 };

/* Hexagons are about regular, with a side of 16. */
static void random_slanted(Slanted *map, pf_rng *rng, int number, int walls) {
    pf_layout layout = layout_number(number);
    pf_size tile = layout.orientation != PF_MAP_HEXAGONAL ? (pf_size){32, 16}
                   : layout.stagger_x                     ? (pf_size){32, 28}
                                                          : (pf_size){28, 32};
    make_slanted(map, rng, layout, tile, walls);
}

static bool is_open(const Slanted *map, pf_point cell) { return tile_in(map, cell) > WALL; }

/* In tenths; 0 if it is no step. */
static int length_of_step(const Slanted *map, const pf_path_options *options, pf_point from,
                          pf_point to) {
    pf_point a = pf_cell_center(&map->terrain, from);
    pf_point b = pf_cell_center(&map->terrain, to);
    pf_point gap = {b.x - a.x, b.y - a.y};
    int length = gap.x * gap.x + 4 * gap.y * gap.y;
    if (map->is_hexagonal) {
        return length > 0 && gap.x * gap.x + gap.y * gap.y < 30 * 30 ? 10 : 0;
    }
    if (length != 32 * 32 || options->four_ways) {
        return length == 2 * 16 * 16 ? 10 : 0;
    }
    pf_point middle = {(a.x + b.x) / 2, (a.y + b.y) / 2};
    bool is_clear = is_open(map, cell_of_pixel(map, middle.x + gap.y, middle.y + gap.x / 4)) &&
                    is_open(map, cell_of_pixel(map, middle.x - gap.y, middle.y - gap.x / 4));
    return !is_clear && !options->cuts_corners ? 0 : options->equal_diagonals ? 10 : 14;
}

static int cost_of(const Slanted *map, const pf_path_options *options, pf_point cell) {
    return tile_in(map, cell) == MUD && options->classes[0].cost ? options->classes[0].cost : 1;
}

static void find_distances(const Slanted *map, const pf_path_options *options, pf_point goal,
                           int distances[ROWS][COLUMNS]) {
    for (int i = 0; i < CELLS; i++) {
        distances[i / COLUMNS][i % COLUMNS] = i == goal.y * COLUMNS + goal.x ? 0 : FAR;
    }
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = 0; i < CELLS * 25; i++) {
            pf_point to = {i / 25 % COLUMNS, i / 25 / COLUMNS};
            pf_point from = {to.x + i % 5 - 2, to.y + i / 5 % 5 - 2};
            int length = distances[to.y][to.x] < FAR && is_open(map, from)
                             ? length_of_step(map, options, from, to)
                             : 0;
            int distance = distances[to.y][to.x] + length * cost_of(map, options, to);
            if (length && distance < distances[from.y][from.x] &&
                (!options->range || distance <= 10 * options->range)) {
                distances[from.y][from.x] = distance;
                has_changed = true;
            }
        }
    }
}

TEST(paths_and_flows_are_cheapest) {
    pf_rng rng = pf_rng_seed(1);
    for (int round = 0; round < 16 * LAYOUTS; round++) {
        Slanted map;
        random_slanted(&map, &rng, round, 25);
        pf_path_options options = {.four_ways = round % 4 == 1,
                                   .cuts_corners = round % 4 == 2,
                                   .equal_diagonals = round % 5 == 0,
                                   .range = round % 16 < 8 ? 0 : 4};
        options.classes[0] = round % 8 < 4 ? (pf_class_cost){"mud", 3} : (pf_class_cost){0};
        pf_point goal = open_cell(&map, &rng);
        int distances[ROWS][COLUMNS];
        find_distances(&map, &options, goal, distances);
        pf_flow flow[PF_FLOW(COLUMNS, ROWS)];
        pf_flow_to_box(flow, sizeof flow, &map.terrain, pf_cell_box(&map.terrain, goal), &options);
        for (int i = 0; i < CELLS; i++) {
            pf_point cell = {i % COLUMNS, i / COLUMNS};
            int distance = distances[cell.y][cell.x];
            assert_int_equal(pf_flow_distance(flow, cell),
                             distance == FAR ? PF_UNREACHED : distance);
            pf_point next = pf_flow_step(flow, cell);
            if (distance > 0 && distance < FAR) {
                assert_int_equal(distance - distances[next.y][next.x],
                                 length_of_step(&map, &options, cell, next) *
                                     cost_of(&map, &options, next));
            }
            if (!is_open(&map, cell) || i % 3) {
                continue;
            }
            pf_point path[CELLS];
            int count = pf_plan_path(&map.terrain, cell, goal, path, CELLS, &options);
            int total = count < 0 ? FAR : 0;
            for (int at = 0; at < count; cell = path[at++]) {
                assert_true(is_open(&map, path[at]) &&
                            length_of_step(&map, &options, cell, path[at]));
                total += length_of_step(&map, &options, cell, path[at]) *
                         cost_of(&map, &options, path[at]);
            }
            assert_int_equal(total, distance);
        }
        pf_gfx_destroy(map.gfx);
    }
}

TEST(a_path_to_a_platform_ends_beside_it) {
    pf_rng rng = pf_rng_seed(2);
    for (int round = 0; round < 8 * LAYOUTS; round++) {
        Slanted map;
        random_slanted(&map, &rng, round, 0);
        pf_point goal = {8 + round % 2, 8 + round / 2 % 2};
        pf_platform chest = {body_in(&map, goal, (pf_size){6, 4}).box};
        map.terrain.platforms = &chest;
        map.terrain.platform_count = 1;
        pf_point from = {round % 3 * 9, round % 4 ? 0 : ROWS - 1};
        pf_point path[CELLS];
        assert_int_equal(pf_plan_path(&map.terrain, from, goal, path, CELLS, NULL), -1);
        int count = pf_plan_path(&map.terrain, from, goal, path, CELLS,
                                 &(pf_path_options){.nearest = true});
        assert_int_equal(pf_cell_distance(&map.terrain, path[count - 1], goal), 1);
        pf_gfx_destroy(map.gfx);
    }
}

TEST(bodies_get_there_by_flows_and_by_paths) {
    pf_rng rng = pf_rng_seed(3);
    for (int round = 0; round < 100 * LAYOUTS; round++) {
        Slanted map;
        random_slanted(&map, &rng, round, round % 35);
        pf_size size = {pf_rng_range(&rng, 2, 14), 0};
        size.height = pf_rng_range(&rng, 2, map.is_hexagonal ? 14 : 7);
        pf_fixed speed = pf_rng_range(&rng, PF_FIXED(0.4), PF_FIXED(7));
        pf_point goal = open_cell(&map, &rng);
        pf_body bodies[2] = {body_in(&map, open_cell(&map, &rng), size)};
        for (int i = 0; i < 3; i++) { /* off centre, and perhaps against a wall */
            bodies[0].dx = pf_rng_range(&rng, -9, 9) * PF_ONE;
            bodies[0].dy = pf_rng_range(&rng, -5, 5) * PF_ONE;
            pf_body_move(&bodies[0], &map.terrain);
        }
        bodies[1] = bodies[0];
        pf_point from = pf_cell_under(&map.terrain, bodies[0].box);
        pf_point path[CELLS];
        int count =
            is_open(&map, from) ? pf_plan_path(&map.terrain, from, goal, path, CELLS, NULL) : -1;
        pf_flow flow[PF_FLOW(COLUMNS, ROWS)];
        pf_rect end = body_in(&map, goal, size).box;
        pf_flow_to_box(flow, sizeof flow, &map.terrain, end, NULL);
        int next = 0;
        for (int tick = 0; count > 0 && tick < (count + 1) * (4 + 50 * PF_ONE / speed); tick++) {
            assert_true(pf_body_follow(&bodies[0], flow, speed));
            pf_body_move(&bodies[0], &map.terrain);
            if (next < count) {
                next += pf_body_approach(&bodies[1], &map.terrain, path[next], speed);
                pf_body_move(&bodies[1], &map.terrain);
            }
        }
        for (int i = 0; count > 0 && i < 2; i++) {
            assert_memory_equal(&bodies[i].box, &end, sizeof end);
        }
        pf_gfx_destroy(map.gfx);
    }
}

TEST(sight_is_symmetric_and_the_same_by_either_call) {
    static uint8_t seen[CELLS][ROWS][COLUMNS];
    pf_rng rng = pf_rng_seed(4);
    for (int round = 0; round < 2 * LAYOUTS; round++) {
        Slanted map;
        random_slanted(&map, &rng, round, 15);
        pf_sight_options options = {.radius = round % 2 * 5};
        memset(seen, 0, sizeof seen);
        for (int i = 0; i < CELLS; i++) {
            pf_look_from(PF_CELLS(seen[i]), &map.terrain, (pf_point){i % COLUMNS, i / COLUMNS},
                         &options);
        }
        for (int i = 0; i < CELLS * CELLS; i += 7) {
            pf_point from = {i / CELLS % COLUMNS, i / CELLS / COLUMNS};
            pf_point to = {i % CELLS % COLUMNS, i % CELLS / COLUMNS};
            bool sees = seen[i / CELLS][to.y][to.x];
            assert_int_equal(pf_can_see(&map.terrain, from, to, &options), sees);
            if (is_open(&map, from) && is_open(&map, to)) {
                assert_int_equal(seen[i % CELLS][from.y][from.x] != 0, sees);
                bool is_near =
                    !options.radius || pf_cell_distance(&map.terrain, from, to) <= options.radius;
                pf_point a = pf_cell_center(&map.terrain, from);
                pf_point b = pf_cell_center(&map.terrain, to);
                /* A ray can leave the map at its jagged edges, and sight cannot. */
                const pf_rect inner = {1, 1, COLUMNS - 2, ROWS - 2};
                if (is_near && pf_rect_contains(inner, from.x, from.y) &&
                    pf_rect_contains(inner, to.x, to.y) && pf_line_of_sight(&map.terrain, a, b)) {
                    assert_true(sees);
                }
            }
        }
        pf_gfx_destroy(map.gfx);
    }
}

TEST(walls_radii_and_cones_limit_sight) {
    pf_rng rng = pf_rng_seed(5);
    for (int round = 0; round < LAYOUTS; round++) {
        Slanted map;
        random_slanted(&map, &rng, round, 0);
        const pf_point eye = {9, 10};
        pf_point next[6];
        pf_platform walls[6] = {0};
        for (int i = pf_cell_neighbors(&map.terrain, eye, next) - 1; i >= 0; i--) {
            walls[i].box = body_in(&map, next[i], (pf_size){2, 2}).box;
        }
        pf_terrain walled = {map.gfx, map.terrain.map, NULL, walls, map.is_hexagonal ? 6 : 1};
        pf_point middle = pf_cell_center(&map.terrain, eye);
        pf_point wall = pf_cell_center(&map.terrain, next[0]);
        assert_true(pf_can_see(&walled, eye, next[0], NULL));
        assert_false(pf_can_see(
            &walled, eye, cell_of_pixel(&map, 2 * wall.x - middle.x, 2 * wall.y - middle.y), NULL));
        int count = 0;
        for (int i = 0; i < CELLS; i++) {
            pf_point cell = {i % COLUMNS, i / COLUMNS};
            count += pf_can_see(&map.terrain, eye, cell, &(pf_sight_options){.radius = 2});
            pf_point at = pf_cell_center(&map.terrain, cell);
            assert_int_equal(
                pf_can_see(&map.terrain, eye, cell, &(pf_sight_options){.cone = PF_ONE / 4}),
                at.x - middle.x >= abs(at.y - middle.y));
        }
        assert_int_equal(count, map.is_hexagonal ? 19 : 21);
        pf_gfx_destroy(map.gfx);
    }
}

RUN_TESTS(cmocka_unit_test(paths_and_flows_are_cheapest),
          cmocka_unit_test(a_path_to_a_platform_ends_beside_it),
          cmocka_unit_test(bodies_get_there_by_flows_and_by_paths),
          cmocka_unit_test(sight_is_symmetric_and_the_same_by_either_call),
          cmocka_unit_test(walls_radii_and_cones_limit_sight))
