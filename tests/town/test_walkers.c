/* Steps, paths, doors and getting past each other. */
#include "town_rig.h"

#include "world/bound_cells.h"

#define HELD(name, home) "'" name "': {'home': '" home "', 'held': true}"

static void send(Rig *rig, int who, int column, int row) {
    pf_send_person(rig->town, rig->now.people, who, spot(rig, column, row));
}

TEST(a_step_moves_a_pixel_a_tick_through_its_frames) {
    Rig *rig = *state;
    add_map(rig, "a", PLAN("A  #"));
    start_town(rig, "{'maps': 'a', 'people': {" HELD("Ann", "A") "}}");
    int frames = 0;
    for (int tick = 0; tick < 2 * CELL; tick++) {
        pf_step_person(rig->town, rig->now.people, 0, PF_FACE_RIGHT);
        run(rig, 1);
        assert_in_range(person(rig, 0).x, tick, tick + 1);
        frames |= 1 << person(rig, 0).frame;
    }
    assert_int_equal(frames, 0xF << 8);
    pf_step_person(rig->town, rig->now.people, 0, PF_FACE_RIGHT);
    assert_int_equal(await(rig, PF_NEWS_BUMPED, 0, 2).spot.column, 3);
    assert_at(rig, 0, 2, 0);
}

TEST(wanderers_cover_their_box_and_one_who_is_boxed_in_stands_still) {
    Rig *rig = *state;
    add_map(rig, "a", PLAN("       ###", "       #A#", "       ###", "          "));
    start_town(rig, "{'maps': 'a', 'places': {'pen': {'cells': [1, 1, 4, 2]}}, 'everyone': "
                    "{'pace': 2}, 'people': {'Ann': {'home': 'A'}, 'Hen': {'home': 'pen', "
                    "'count': 3}}}");
    int trodden = 0;
    for (int tick = 0; tick < 5000; tick++) {
        run(rig, 1);
        assert_true(person(rig, 0).x == 8 * CELL && person(rig, 0).y == CELL);
        pf_spot at = person(rig, 1).spot;
        assert_true(pf_rect_contains((pf_rect){1, 1, 4, 2}, at.column, at.row));
        trodden |= 1 << ((at.row - 1) * 4 + at.column - 1);
    }
    assert_int_equal(trodden, 0xFF);
}

enum { SIDE = 14, BLOCKED = 9999 };

static int cost_of(char cell) { return cell == '~' ? 6 : cell == '=' ? 1 : 2; }

/* By relaxing every cell until nothing changes. */
static int cheapest(char rows[SIDE][SIDE + 1]) {
    int costs[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        costs[i] = i == 0 ? 0 : BLOCKED;
    }
    for (int i = 0; i < SIDE * SIDE * SIDE * SIDE; i++) {
        int x = i % SIDE;
        int y = i / SIDE % SIDE;
        const pf_point beside[] = {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}};
        for (const pf_point *to = beside; to < beside + 4; to++) {
            if (pf_rect_contains((pf_rect){0, 0, SIDE, SIDE}, to->x, to->y) &&
                rows[to->y][to->x] != '#') {
                int *cost = &costs[to->y * SIDE + to->x];
                *cost = pf_min(*cost, costs[y * SIDE + x] + cost_of(rows[y][x]));
            }
        }
    }
    return costs[SIDE * SIDE - 1];
}

TEST(paths_are_the_cheapest_on_random_ground) {
    Rig *rig = *state;
    pf_rng rng = pf_rng_seed(3);
    int found = 0;
    for (int round = 0; round < 100; round++) {
        char rows[SIDE][SIDE + 1] = {0};
        const char *plan[SIDE + 1] = {0};
        for (int i = 0; i < SIDE * SIDE; i++) {
            plan[i / SIDE] = rows[i / SIDE];
            rows[i / SIDE][i % SIDE] = "##~~==  "[pf_rng_range(&rng, 0, 7)];
        }
        rows[0][0] = rows[SIDE - 1][SIDE - 1] = '=';
        add_map(rig, "a", plan);
        start_town(rig, "{'maps': 'a', 'ground_cost': 2, 'costs': {'road': 1, 'mud': 6}}");
        pf_spot path[SIDE * SIDE + 1] = {spot(rig, 0, 0)};
        int count = pf_find_path(rig->town, NULL, path[0], spot(rig, SIDE - 1, SIDE - 1), path + 1,
                                 SIDE * SIDE);
        int cost = count < 0 ? BLOCKED : 0;
        for (int i = 0; i < count; i++) {
            assert_int_equal(
                abs(path[i + 1].column - path[i].column) + abs(path[i + 1].row - path[i].row), 1);
            cost += cost_of(rows[path[i].row][path[i].column]);
        }
        assert_int_equal(cost, cheapest(rows));
        found += count > 0;
    }
    assert_in_range(found, 30, 95);
}

/* Walls with a gap at each end in turn make the way wind over all of the map. */
TEST(a_path_is_found_across_a_large_map_unless_the_file_gives_a_limit) {
    enum { LARGE = 1024, WALLS = 7 };
    static char rows[LARGE][LARGE + 1];
    static const char *plan[LARGE + 1];
    Rig *rig = *state;
    for (int y = 0; y < LARGE; y++) {
        plan[y] = memset(rows[y], y > 0 && y % 128 == 0 ? '#' : ' ', LARGE);
        rows[y][y / 128 % 2 * (LARGE - 1)] = ' ';
    }
    add_map(rig, "a", plan);
    const pf_spot from = spot(rig, 0, 0);
    const pf_spot to = spot(rig, 0, LARGE - 1);
    const int length = (WALLS + 2) * (LARGE - 1);
    start_town(rig, "{'maps': 'a'}");
    assert_int_equal(pf_find_path(rig->town, NULL, from, to, NULL, 0), length);
    start_town(rig, "{'maps': 'a', 'search_limit': 16384}");
    assert_int_equal(pf_find_path(rig->town, NULL, from, to, NULL, 0), -1);
    start_town(rig, "{'maps': 'a', 'search_limit': 1048576}");
    assert_int_equal(pf_find_path(rig->town, NULL, from, to, NULL, 0), length);
}

TEST(two_files_pass_each_other_in_a_corridor) {
    Rig *rig = *state;
    add_map(rig, "a", PLAN("ABC      DEF"));
    start_town(rig, "{'maps': 'a', 'people': {" HELD("a", "A") "," HELD("b", "B") "," HELD(
                        "c", "E") "," HELD("d", "F") "}}");
    const int goals[] = {10, 11, 0, 1};
    for (int who = 0; who < 4; who++) {
        send(rig, who, goals[who], 0);
    }
    run(rig, 16 * CELL);
    for (int who = 0; who < 4; who++) {
        assert_at(rig, who, goals[who], 0);
    }
}

TEST(a_door_opens_and_shuts_and_a_new_wall_is_walked_round) {
    Rig *rig = *state;
    add_map(rig, "a", PLAN("A +   ", "  #   ", "  +   "));
    start_town(rig,
               "{'maps': 'a', 'doors': {'door': 'open_door'}, 'people': {" HELD("a", "A") "}}");
    send(rig, 0, 5, 0);
    assert_string_equal(await(rig, PF_NEWS_USED, 0, 3 * CELL).name, "door");
    assert_string_equal(class_at(rig, spot(rig, 2, 0)), "open_door");
    await(rig, PF_NEWS_ARRIVED, 0, 5 * CELL);
    assert_string_equal(class_at(rig, spot(rig, 2, 0)), "door");

    send(rig, 0, 0, 0);
    run(rig, 2);
    pf_set_tile(rig->gfx, rig->maps[0], rig->now.changes, 0, 2, 0, 1);
    assert_int_equal(await(rig, PF_NEWS_USED, 0, 8 * CELL).spot.row, 2);
    await(rig, PF_NEWS_ARRIVED, 0, 8 * CELL);
    pf_set_tile(rig->gfx, rig->maps[0], rig->now.changes, 0, 2, 2, 1);
    send(rig, 0, 5, 0);
    await(rig, PF_NEWS_LOST, 0, 2);
}

TEST(walkers_take_walls_and_doors_from_cells_in_the_state) {
    Rig *rig = *state;
    pf_map map = add_map(rig, "a", PLAN("A +   ", "  #   ", "  #   "));
    uint8_t cells[3][6] = {0};
    assert_true(pf__bind_layer(map_of(rig->gfx, map), 0, PF_CELLS(cells), NULL));
    start_town(rig,
               "{'maps': 'a', 'doors': {'door': 'open_door'}, 'people': {" HELD("a", "A") "}}");
    pf_reset_cells(rig->gfx, map);
    send(rig, 0, 5, 0);
    await(rig, PF_NEWS_USED, 0, 3 * CELL);
    assert_int_equal(cells[0][2], pf_find_tile(rig->gfx, map, "open_door"));
    await(rig, PF_NEWS_ARRIVED, 0, 5 * CELL);
    assert_int_equal(cells[0][2], pf_find_tile(rig->gfx, map, "door"));

    cells[0][2] = 1;
    assert_int_equal(pf_find_path(rig->town, NULL, spot(rig, 5, 0), spot(rig, 0, 0), NULL, 0), -1);
    cells[2][2] = 0;
    assert_int_equal(pf_find_path(rig->town, NULL, spot(rig, 5, 0), spot(rig, 0, 0), NULL, 0), 9);
    send(rig, 0, 0, 0);
    await(rig, PF_NEWS_ARRIVED, 0, 10 * CELL);
}

TEST(a_follower_crosses_maps_with_the_leader) {
    Rig *rig = *state;
    add_map(rig, "a", PLAN("AB  C"));
    add_map(rig, "b", PLAN("D E"));
    add_map(rig, "c", PLAN("F    "));
    start_town(rig, "{'maps': ['a', 'b', 'c'], 'exits': [{'from': 'C', 'to': 'D'}, {'from': 'E', "
                    "'to': 'F'}], 'people': {" HELD("a", "A") "," HELD("b", "B") "}}");
    pf_follow_person(rig->town, rig->now.people, 0, 1);
    pf_send_person(rig->town, rig->now.people, 1, (pf_spot){rig->maps[2], 4, 0});
    run(rig, 14 * CELL);
    assert_true(same_spot(person(rig, 1).spot, (pf_spot){rig->maps[2], 4, 0}));
    assert_true(same_spot(person(rig, 0).spot, (pf_spot){rig->maps[2], 3, 0}));
}

TEST(a_small_budget_makes_searches_take_turns) {
    Rig *rig = *state;
    add_map(rig, "a", PLAN("A          ", "B          ", "C          "));
    start_town(rig, "{'maps': 'a', 'search_budget': 1, 'people': {" HELD("a", "A") "," HELD(
                        "b", "B") "," HELD("c", "C") "}}");
    for (int who = 0; who < 3; who++) {
        send(rig, who, 10, who);
    }
    for (int tick = 1; tick <= 3; tick++) {
        run(rig, 1);
        assert_int_equal(person(rig, 0).spot.column + person(rig, 1).spot.column +
                             person(rig, 2).spot.column,
                         tick);
    }
}

TEST(random_orders_never_put_anyone_in_a_wall_or_in_someone) {
    Rig *rig = *state;
    add_map(rig, "a", PLAN("b  #   #  b", "b  +   +   ", "#### # ####", "A   ~ ~   B"));
    add_map(rig, "b", PLAN("C c", "  c"));
    start_town(
        rig,
        "{'maps': ['a', 'b'], 'doors': {'door': 'open_door'}, 'ticks_a_minute': 1, 'exits': "
        "[{'from': 'B', 'to': 'C'}], 'places': {'all': {'cells': [0, 0, 11, 4]}, 'inn': {'map': "
        "'b', 'cells': [0, 0, 3, 2]}}, 'people': {'p': {'count': 16, 'pace': 3, 'home': "
        "'all', 'spread': 200, 'day': [{'at': '6:00', 'place': 'inn', 'do': 'eat'}, {'at': "
        "'12:00', 'place': 'all', 'do': 'stroll'}, {'at': '20:00', 'place': 'home', 'do': "
        "'sleep'}]}}}");
    pf_rng rng = pf_rng_seed(5);
    pf_people *people = rig->now.people;
    for (int tick = 0; tick < 60000; tick++) {
        int who = pf_rng_range(&rng, -1, 16);
        pf_spot at = {rig->maps[tick & 1], pf_rng_range(&rng, -1, 11), pf_rng_range(&rng, -1, 4)};
        switch (pf_rng_range(&rng, 0, 24)) {
        case 0:
            pf_send_person(rig->town, people, who, at);
            break;
        case 1:
            pf_follow_person(rig->town, people, who, at.column);
            break;
        case 2:
            pf_put_person(rig->town, people, rig->now.changes, who, at);
            break;
        case 3:
            pf_remove_person(rig->town, people, rig->now.changes, tick % 8 ? PF_NOBODY : who);
            break;
        case 4:
            pf_skip_minutes(rig->town, people, rig->now.changes, tick % 16 ? 0 : tick % 999);
            break;
        case 5:
            pf_step_person(rig->town, people, who, (pf_facing)at.row);
            break;
        default:
            pf_release_person(rig->town, people, who);
        }
        run(rig, 1);
    }
}

RUN_TESTS(TOWN_TEST(a_step_moves_a_pixel_a_tick_through_its_frames),
          TOWN_TEST(wanderers_cover_their_box_and_one_who_is_boxed_in_stands_still),
          TOWN_TEST(paths_are_the_cheapest_on_random_ground),
          TOWN_TEST(a_path_is_found_across_a_large_map_unless_the_file_gives_a_limit),
          TOWN_TEST(two_files_pass_each_other_in_a_corridor),
          TOWN_TEST(a_door_opens_and_shuts_and_a_new_wall_is_walked_round),
          TOWN_TEST(walkers_take_walls_and_doors_from_cells_in_the_state),
          TOWN_TEST(a_follower_crosses_maps_with_the_leader),
          TOWN_TEST(a_small_budget_makes_searches_take_turns),
          TOWN_TEST(random_orders_never_put_anyone_in_a_wall_or_in_someone))
