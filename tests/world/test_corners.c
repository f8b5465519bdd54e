#include "support/heard.h"
#include "world/land.h"

static const char *const CROSS = "### ###|#     #|#     #|       |#     #|#     #|### ###|";

static pf_body walked(const Land *land, pf_rect box, pf_point way, pf_fixed speed, int ticks) {
    pf_body body = {box};
    for (int tick = 0; tick < ticks; tick++) {
        pf_body_walk(&body, &land->terrain, way, speed);
    }
    return body;
}

static bool is_out(pf_body body) { return !pf_rects_overlap(body.box, (pf_rect){16, 16, 80, 80}); }

TEST(a_body_that_is_mostly_in_line_enters_a_corridor_of_its_own_width) {
    Land land;
    type_land(&land, CROSS);
    for (int turn = 0; turn < 4; turn++) {
        const pf_point way = pf_polar(turn * PF_ONE / 4, PF_ONE);
        for (int off = -16; off <= 16; off++) {
            const pf_rect box = {48 + (way.x ? 0 : off), 48 + (way.x ? off : 0), 16, 16};
            for (pf_fixed speed = PF_FIXED(0.4); speed < PF_FIXED(5); speed *= 3) {
                assert_int_equal(is_out(walked(&land, box, way, speed, 200)), abs(off) <= 10);
            }
            const pf_point leaning = pf_point_rotate(way, PF_ONE / 200);
            assert_true(abs(off) > 8 || is_out(walked(&land, box, leaning, PF_ONE, 99)));
        }
    }
    pf_gfx_destroy(land.gfx);
}

TEST(a_body_that_scrapes_along_a_wall_finds_the_doorway_at_any_speed) {
    Land land;
    type_land(&land, CROSS);
    for (pf_fixed speed = PF_FIXED(0.7); speed < PF_FIXED(9); speed += PF_FIXED(0.37)) {
        assert_true(is_out(
            walked(&land, (pf_rect){80, 16, 16, 16}, (pf_point){PF_ONE, PF_ONE}, speed, 200)));
        assert_true(is_out(
            walked(&land, (pf_rect){80, 16, 16, 16}, (pf_point){-PF_ONE, -PF_ONE}, speed, 200)));
    }
    pf_gfx_destroy(land.gfx);
}

TEST(a_flat_wall_stops_it_and_diagonals_are_no_faster) {
    Land land;
    type_land(&land, CROSS);
    pf_body body = {{80, 18, 16, 12}, .dx = PF_ONE};
    assert_true(pf_body_slide(&body, &land.terrain));
    assert_true(body.hit_right && body.box.y == 18 && body.dx == 0 && body.step == 0);
    body = walked(&land, (pf_rect){200, 0, 8, 8}, (pf_point){PF_ONE, PF_ONE}, PF_ONE, 100);
    assert_true(body.box.x == 270 && body.box.y == 70);
    assert_int_equal(walked(&land, body.box, (pf_point){1, 0}, PF_ONE, 10).box.x, 280);
    listen_for_mistakes();
    walked(&land, body.box, (pf_point){1, 0}, 2, 1);
    assert_doubted("PF_FIXED(2)");
    pf_gfx_destroy(land.gfx);
}

TEST(it_never_enters_a_wall_or_outruns_its_speed) {
    pf_rng rng = {0};
    for (int trial = 0; trial < 300; trial++) {
        Land land;
        random_land(&land, &rng, "#");
        scatter_platforms(&land, &rng);
        pf_body body = {random_box(&land, &rng, 20)};
        pf_point way = {0};
        for (int tick = 0; tick < 200 && (tick > 0 || pf_box_fits(&land.terrain, body.box));
             tick++) {
            way = tick % 25 ? way : pf_polar(pf_rng_range(&rng, 0, 15) * PF_ONE / 16, PF_ONE);
            const pf_rect before = body.box;
            pf_body_walk(&body, &land.terrain, way, (trial % 4 + 1) * PF_ONE);
            assert_false(any_pixel(&land, body.box, is_solid));
            assert_true(pf_max(abs(body.box.x - before.x), abs(body.box.y - before.y)) <=
                        trial % 4 + 1);
        }
        pf_gfx_destroy(land.gfx);
    }
}

RUN_TESTS(cmocka_unit_test(a_body_that_is_mostly_in_line_enters_a_corridor_of_its_own_width),
          cmocka_unit_test(a_body_that_scrapes_along_a_wall_finds_the_doorway_at_any_speed),
          cmocka_unit_test(a_flat_wall_stops_it_and_diagonals_are_no_faster),
          cmocka_unit_test(it_never_enters_a_wall_or_outruns_its_speed))
