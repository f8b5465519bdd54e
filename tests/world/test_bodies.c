#include <limits.h>

#include "land.h"

enum { GRAVITY = PF_ONE / 4 };

static Land land;

static pf_body place_body(pf_rng *rng) {
    pf_body body = {0};
    for (int tries = 0; tries == 0 || any_pixel(&land, body.box, is_solid); tries++) {
        body.box = random_box(&land, rng, pf_max(1, 24 - tries / 4));
    }
    return body;
}

/* Mostly a walk, at times a bullet, now and then the most that there is. */
static pf_fixed any_speed(pf_rng *rng, int fastest) {
    int most = pf_rng_range(rng, 0, 4) ? 4 * PF_ONE : 90 * PF_ONE;
    most = pf_rng_range(rng, 0, 200) ? most : fastest;
    return pf_rng_range(rng, -most, most);
}

static void tick(pf_body *body) {
    for (int i = 0; i < MAX_PLATFORMS; i++) {
        pf_platform_move(&land.platforms[i]);
    }
    pf_body_move(body, &land.terrain);
}

static void walk(pf_body *body, pf_fixed dx, int ticks) {
    for (int i = 0; i < ticks; i++) {
        body->dx = dx;
        body->dy += GRAVITY;
        tick(body);
    }
}

static int feet(const pf_body *body) { return body->box.y + body->box.height; }

TEST(no_body_is_ever_inside_a_wall) {
    int hits = 0;
    int crushes = 0;
    int climbs = 0;
    int rides = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        pf_rng rng = pf_rng_seed(seed);
        random_land(&land, &rng, "####-HH/Labcd_");
        pf_body body = {0};
        for (int i = 0; i < 300; i++) {
            if (i % 30 == 0) {
                scatter_platforms(&land, &rng);
                body = place_body(&rng);
                body.step = pf_rng_range(&rng, -1, 9);
            }
            land.platforms[i % MAX_PLATFORMS].dx = any_speed(&rng, 900 * PF_ONE);
            land.platforms[i % MAX_PLATFORMS].dy = any_speed(&rng, 900 * PF_ONE);
            body.dx = any_speed(&rng, INT32_MAX);
            body.dy = any_speed(&rng, INT32_MAX);
            body.drops = pf_rng_range(&rng, 0, 9) == 0;
            body.climbing &= pf_rng_range(&rng, 0, 9) > 0;
            climbs += i % 3 == 0 && pf_body_climb(&body, &land.terrain, body.dy);
            tick(&body);
            assert_false(any_pixel(&land, body.box, is_wall));
            assert_true(body.crushed || !any_pixel(&land, body.box, is_solid));
            hits += body.hit_left || body.hit_ceiling;
            crushes += body.crushed;
            rides += body.platform != 0;
        }
        pf_gfx_destroy(land.gfx);
    }
    assert_true(hits > 5000 && crushes > 200 && climbs > 500 && rides > 200);
}

static pf_rect shifted(pf_rect box, int dx, int dy) {
    return (pf_rect){box.x + dx, box.y + dy, box.width, box.height};
}

static bool model_fits(pf_rect box) { return !any_pixel(&land, box, is_solid); }

static bool model_stands(pf_rect box, bool drops) {
    pf_rect beneath = {box.x, box.y + box.height, box.width, 1};
    return !model_fits(beneath) || (!drops && any_pixel(&land, beneath, is_ledge));
}

static bool is_sloping(const Land *in, int x, int y) {
    bool level = letter_at(in, x, y) == '#' || letter_at(in, x, y) == '_';
    return !level && is_wall(in, x, y);
}

/* One pixel across, as the manual tells it. */
static bool model_step(pf_body *body, int way) {
    bool walks = body->on_floor;
    bool rises = walks || any_pixel(&land, shifted(body->box, way, 0), is_sloping);
    int rise = 0;
    while (!model_fits(shifted(body->box, way, -rise))) {
        if (!rises || ++rise > 2 || !model_fits(shifted(body->box, 0, -rise))) {
            return false;
        }
    }
    body->box = shifted(body->box, way, -rise);
    body->on_floor = false;
    for (int drop = 0; drop <= 2 && (walks || (rise > 0 && body->dy > 0)); drop++) {
        if (model_stands(shifted(body->box, 0, drop), body->drops)) {
            body->box.y += drop;
            body->on_floor = true;
            break;
        }
    }
    return true;
}

static pf_body model_move(pf_body body) {
    int way = body.dx < 0 ? -1 : 1;
    bool stopped = false;
    body.on_floor = body.dy > 0 && model_stands(body.box, body.drops);
    for (int i = 0; i < abs(body.dx / PF_ONE) && !stopped; i++) {
        stopped = !model_step(&body, way);
    }
    body.hit_left = stopped && way < 0;
    body.hit_right = stopped && way > 0;
    for (int i = 0; i < body.dy / PF_ONE && !model_stands(body.box, body.drops); i++) {
        body.box.y++;
    }
    body.hit_ceiling = false;
    for (int i = 0; i < -body.dy / PF_ONE && !body.hit_ceiling; i++) {
        body.hit_ceiling = !model_fits(shifted(body.box, 0, -1));
        body.box.y -= !body.hit_ceiling;
    }
    body.on_floor = (body.dy >= 0 || body.hit_ceiling) && model_stands(body.box, body.drops);
    return body;
}

TEST(a_move_equals_one_made_pixel_by_pixel) {
    int slopes = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        pf_rng rng = pf_rng_seed(seed);
        random_land(&land, &rng, "###-H//LLabcd_");
        scatter_platforms(&land, &rng);
        pf_body body = {0};
        /* In a tile one pixel high, the gentle slopes are level. */
        for (int i = 0; i < 60 && land.tile.height > 1; i++) {
            body = i % 15 == 0 ? place_body(&rng) : body;
            body.dx = any_speed(&rng, 0) / PF_ONE * PF_ONE;
            body.dy = (any_speed(&rng, 0) / PF_ONE + 2) * PF_ONE;
            body.drops = i % 7 == 0;
            pf_body expected = model_move(body);
            tick(&body);
            assert_memory_equal(&body.box, &expected.box, sizeof body.box);
            assert_int_equal(body.hit_left, expected.hit_left);
            assert_int_equal(body.hit_right, expected.hit_right);
            assert_int_equal(body.hit_ceiling, expected.hit_ceiling);
            assert_int_equal(body.on_floor, expected.on_floor);
            slopes += body.on_slope;

            int drop = 0;
            while (drop < 20 && !model_stands(shifted(body.box, 0, drop), false)) {
                drop++;
            }
            assert_int_equal(pf_floor_distance(&land.terrain, body.box, 20), drop);
            pf_rect probe = random_box(&land, &rng, 12);
            assert_int_equal(pf_box_fits(&land.terrain, probe), model_fits(probe));
        }
        pf_gfx_destroy(land.gfx);
    }
    assert_true(slopes > 500);
}

TEST(seen_from_above_a_body_slides_along_a_wall_and_into_a_corner) {
    type_land(&land, "#####|#   #|#   #|#####|");
    pf_body body = {.box = {16, 30, 10, 10}};
    for (int i = 0; i < 10; i++) {
        body.dx = body.dy = PF_FIXED(1.5);
        tick(&body);
    }
    assert_true(body.box.x == 31 && body.box.y == 38 && body.dx != 0 && body.dy == 0);
    body.dx = INT32_MAX;
    body.dy = INT32_MIN;
    tick(&body);
    assert_true(body.box.x == 54 && body.box.y == 16 && body.hit_right && body.hit_ceiling);
    for (int i = 0; i < 5; i++) {
        body.dx = PF_ONE / 100;
        body.dy = -PF_ONE / 100;
        tick(&body);
        assert_true(body.hit_right && body.hit_ceiling && !body.on_floor);
    }
    pf_gfx_destroy(land.gfx);
}

TEST(at_any_speed_a_body_keeps_to_hills_both_ways) {
    type_land(&land, "#                #|"
                     "#   /L    ab#cd  #|"
                     "#  /##L /#######L#|"
                     "##################|");
    for (pf_fixed speed = PF_ONE / 3; speed < 300 * PF_ONE; speed += speed / 2) {
        pf_body body = {.box = {16, 38, 10, 10}};
        for (int way = 1; way >= -1; way -= 2) {
            do {
                walk(&body, way * speed, 1);
                assert_true(body.on_floor);
            } while (!body.hit_left && !body.hit_right);
            assert_int_equal(body.box.x, way > 0 ? 262 : 16);
        }
        walk(&body, 30 * PF_ONE, 1);
        walk(&body, 0, 100);
        assert_true(body.on_slope && body.box.x == 46 && feet(&body) == 40);
    }
    pf_gfx_destroy(land.gfx);
}

TEST(a_one_way_floor_lets_a_body_up_and_on_request_down) {
    type_land(&land, "  |--|  |##|");
    pf_body body = {.box = {3, 38, 10, 10}, .dy = PF_FIXED(-5)};
    walk(&body, 0, 60);
    assert_true(body.on_floor && feet(&body) == 16);
    body.drops = true;
    walk(&body, 0, 4);
    body.drops = false;
    walk(&body, 0, 60);
    assert_true(body.on_floor && feet(&body) == 48);
    pf_gfx_destroy(land.gfx);
}

static int climb(pf_body *body, pf_fixed speed, int ticks) {
    int held = 0;
    for (int i = 0; i < ticks; i++) {
        body->dx = 0;
        body->dy += GRAVITY;
        held += pf_body_climb(body, &land.terrain, speed);
        tick(body);
    }
    return held;
}

TEST(a_ladder_leads_through_a_shaft_and_lets_go_at_both_ends) {
    type_land(&land, "   |   |#H#|#H#| H | H |###|");
    for (pf_fixed speed = PF_ONE / 2; speed < 200 * PF_ONE; speed *= 3) {
        pf_body body = {.box = {10, 76, 14, 20}};
        assert_int_equal(climb(&body, speed, 5) + climb(&body, 0, 5), 0);
        assert_int_equal(climb(&body, -PF_ONE, 10) + climb(&body, 0, 30), 40);
        assert_true(body.box.x == 17 && feet(&body) == 86 && !body.on_floor);
        for (int i = 0; i < 200; i++) {
            climb(&body, -speed, 1);
            assert_true(feet(&body) >= 32);
        }
        assert_true(feet(&body) == 32 && body.on_floor && !body.climbing);
        walk(&body, PF_ONE, 6);
        climb(&body, speed, 200);
        assert_true(feet(&body) == 96 && body.on_floor && !body.climbing);
    }
    pf_gfx_destroy(land.gfx);
}

TEST(a_rider_keeps_its_place_however_its_platform_moves) {
    type_land(&land, " |");
    pf_rng rng = pf_rng_seed(1);
    for (int one_way = 0; one_way < 2; one_way++) {
        /* It stands astride two. */
        land.platforms[1] = (pf_platform){{0, 50, 20, 4}, one_way};
        land.platforms[2] = (pf_platform){{20, 50, 20, 4}, one_way};
        pf_body body = {.box = {15, 40, 10, 10}};
        for (int i = 0; i < 2000; i++) {
            land.platforms[1].dx = land.platforms[2].dx = any_speed(&rng, 9000 * PF_ONE);
            land.platforms[1].dy = land.platforms[2].dy = any_speed(&rng, 9000 * PF_ONE);
            walk(&body, 0, 1);
            assert_int_equal(body.box.x, land.platforms[1].box.x + 15);
            assert_int_equal(feet(&body), land.platforms[1].box.y);
            assert_true(body.platform == 2 && !body.crushed);
        }
    }
    pf_gfx_destroy(land.gfx);
}

TEST(a_wall_brushes_a_rider_off_and_only_weight_makes_one) {
    type_land(&land, "  #|   |   |###|");
    land.platforms[0] = (pf_platform){{0, 16, 16, 4}, .dx = PF_ONE};
    pf_body body = {.box = {3, 6, 10, 10}};
    tick(&body);
    assert_int_equal(body.box.x, 3);
    for (int i = 0; i < 60; i++) {
        walk(&body, 0, 1);
        assert_false(body.crushed);
    }
    assert_true(body.box.x == 22 && feet(&body) == 48);
    pf_gfx_destroy(land.gfx);
}

/* In a room from 16 to 112, the body is ahead of the platform or against the far wall. */
static void check_push(int way, bool upright, int speed) {
    pf_body body = {.box = {59, 59, 10, 10}};
    pf_platform *ram = &land.platforms[0];
    *ram = (pf_platform){.box = {60, 60, 8, 8}};
    int32_t *ram_at = upright ? &ram->box.y : &ram->box.x;
    *ram_at -= 30 * way;
    *(upright ? &ram->dy : &ram->dx) = way * speed * PF_ONE;
    while (!body.crushed) {
        tick(&body);
        int ahead = way > 0 ? pf_max(59, *ram_at + 8) : pf_min(59, *ram_at - 10);
        assert_int_equal(upright ? body.box.y : body.box.x, pf_clamp(ahead, 16, 102));
        assert_int_equal(upright ? body.box.x : body.box.y, 59);
        assert_int_equal(body.crushed, ahead < 16 || ahead > 102);
    }
}

TEST(a_platform_pushes_a_body_and_crushes_it_only_at_the_wall) {
    type_land(&land, "########|#      #|#      #|#      #|#      #|#      #|#      #|########|");
    for (int i = 0; i < 4 * 150; i++) {
        check_push(i % 2 ? 1 : -1, i / 2 % 2, 1 + i / 4);
    }
    pf_gfx_destroy(land.gfx);
}

TEST(two_platforms_crush_when_they_close_but_not_when_they_travel_together) {
    type_land(&land, " |");
    for (int back = 0; back < 2; back++) {
        land.platforms[back] = (pf_platform){{0, 0, 8, 20}, .dx = 3 * PF_ONE};
        land.platforms[!back] = (pf_platform){{18, 0, 8, 20}, .dx = 3 * PF_ONE};
        pf_body body = {.box = {8, 5, 10, 10}};
        for (int i = 1; i < 20; i++) {
            tick(&body);
            assert_true(!body.crushed && body.box.x == 8 + 3 * i);
        }
        land.platforms[!back].dx = 2 * PF_ONE;
        tick(&body);
        assert_true(body.crushed);
    }
    pf_gfx_destroy(land.gfx);
}

TEST(a_one_way_lift_picks_a_body_up_and_leaves_it_under_a_ceiling) {
    type_land(&land, "#| | | |#|");
    land.platforms[0] = (pf_platform){{0, 70, 16, 4}, .one_way = 1, .dy = -4 * PF_ONE};
    pf_body body = {.box = {3, 54, 10, 10}};
    int highest = INT_MAX;
    for (int i = 0; i < 60; i++) {
        walk(&body, 0, 1);
        highest = pf_min(highest, body.box.y);
        assert_false(body.crushed);
    }
    assert_true(highest == 16 && feet(&body) == 64);
    pf_gfx_destroy(land.gfx);
}

TEST(a_changed_tile_opens_the_way) {
    type_land(&land, " # #|");
    pf_changes changes[PF_CHANGES(1)];
    pf_reset_changes(changes, sizeof changes);
    assert_true(pf_set_tile(land.gfx, land.terrain.map, changes, 0, 1, 0, 0));
    land.terrain.changes = changes;
    pf_body body = {.box = {0, 0, 10, 10}, .dx = 99 * PF_ONE};
    tick(&body);
    assert_int_equal(body.box.x, 38);
    pf_gfx_destroy(land.gfx);
}

TEST(the_far_end_of_the_widest_map_is_as_exact_as_the_near_one) {
    static uint8_t bytes[PF_MAX_MAP_SIDE] = {[PF_MAX_MAP_SIDE - 1] = 1};
    pf_tile_rule rules[] = {{.first = 1, .shape = {PF_SHAPE_SOLID}}, {0}};
    pf_map_desc desc = {.tile_size = {64, 64},
                        .column_count = PF_MAX_MAP_SIDE,
                        .row_count = 1,
                        .bytes = bytes,
                        .rules = rules};
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_terrain terrain = {gfx, pf_map_create(gfx, &desc, NULL)};
    pf_body body = {.box = {0, 0, 10, 10}, .dx = PF_FIXED(30000.25)};
    for (int i = 1; i <= 9; i++) {
        pf_body_move(&body, &terrain);
        assert_int_equal(body.box.x, pf_min(i * 120001 / 4, 4095 * 64 - 10));
    }
    pf_gfx_destroy(gfx);
}

TEST(any_numbers_at_all_leave_a_body_within_reach) {
    static const int ends[] = {INT_MIN, -1, 0, 7, INT_MAX};
    type_land(&land, "#/|H-|");
    pf_rng rng = pf_rng_seed(1);
    for (int i = 0; i < 3000; i++) {
        int32_t values[14];
        for (int j = 0; j < PF_COUNT(values); j++) {
            values[j] = ends[pf_rng_range(&rng, 0, 4)];
        }
        pf_body body = {{values[0], values[1], values[2], values[3]}, values[4], values[5]};
        land.platforms[0] = (pf_platform){{values[6], values[7], values[8], values[9]}};
        pf_platform_move_to(&land.platforms[0], values[10], values[11]);
        pf_body_climb(&body, &land.terrain, values[12]);
        pf_body_move(&body, i % 9 ? &land.terrain : NULL);
        assert_true(abs(body.box.x) <= PF_MAX_DISTANCE && abs(body.box.y) <= PF_MAX_DISTANCE);
        assert_true(pf_floor_distance(&land.terrain, body.box, values[13]) >= 0);
    }
    pf_gfx_destroy(land.gfx);
}

RUN_TESTS(cmocka_unit_test(no_body_is_ever_inside_a_wall),
          cmocka_unit_test(a_move_equals_one_made_pixel_by_pixel),
          cmocka_unit_test(seen_from_above_a_body_slides_along_a_wall_and_into_a_corner),
          cmocka_unit_test(at_any_speed_a_body_keeps_to_hills_both_ways),
          cmocka_unit_test(a_one_way_floor_lets_a_body_up_and_on_request_down),
          cmocka_unit_test(a_ladder_leads_through_a_shaft_and_lets_go_at_both_ends),
          cmocka_unit_test(a_rider_keeps_its_place_however_its_platform_moves),
          cmocka_unit_test(a_wall_brushes_a_rider_off_and_only_weight_makes_one),
          cmocka_unit_test(a_platform_pushes_a_body_and_crushes_it_only_at_the_wall),
          cmocka_unit_test(two_platforms_crush_when_they_close_but_not_when_they_travel_together),
          cmocka_unit_test(a_one_way_lift_picks_a_body_up_and_leaves_it_under_a_ceiling),
          cmocka_unit_test(a_changed_tile_opens_the_way),
          cmocka_unit_test(the_far_end_of_the_widest_map_is_as_exact_as_the_near_one),
          cmocka_unit_test(any_numbers_at_all_leave_a_body_within_reach))
