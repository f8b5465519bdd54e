#include <limits.h>
#include <math.h>

#include "world/land.h"

enum { ROOM = 100 };

static pf_rng rng;
static Land land;

TEST(a_burst_keeps_to_its_box_its_cone_and_its_life) {
    pf_particle pool[ROOM] = {0};
    pf_burst burst = {200000,
                      -7,
                      4,
                      3,
                      .count = 60,
                      .speed = 4 * PF_ONE,
                      .angle = -PF_ONE / 4,
                      .spread = PF_ONE / 4,
                      .life = 20};
    assert_int_equal(pf_emit_particles(pool, ROOM, &rng, &burst), 60);
    assert_int_equal(pf_emit_particles(pool, ROOM, &rng, &burst), 40);
    assert_int_equal(pf_emit_particles(pool, ROOM, &rng, &burst), 0);
    int leftwards = 0;
    for (int i = 0; i < ROOM; i++) {
        assert_true(pf_rect_contains((pf_rect){200000, -7, 4, 3}, pool[i].x, pool[i].y));
        assert_true(abs(pool[i].dx) <= -pool[i].dy + 8);
        assert_in_range(pf_length(pool[i].dx, pool[i].dy), PF_ONE - 8, 4 * PF_ONE + 8);
        leftwards += pool[i].dx < 0;
    }
    assert_in_range(leftwards, 30, 70);
    for (int tick = 1; tick <= 20; tick++) {
        int alive = pf_move_particles(pool, ROOM, NULL);
        assert_true(tick >= 10 || alive == ROOM);
    }
    static const pf_particle zeros[ROOM];
    assert_memory_equal(pool, zeros, sizeof pool);
}

TEST(flight_follows_gravity_and_drag) {
    pf_particle one = {0};
    pf_emit_particles(
        &one, 1, &rng,
        &(pf_burst){
            .dx = 5 * PF_ONE, .dy = -6 * PF_ONE, .gravity = PF_ONE / 4, .drag = 3, .life = 200});
    double x = 0;
    double y = 0;
    double dx = 5;
    double dy = -6;
    for (int tick = 0; tick < 90; tick++) {
        x += dx *= 0.97;
        y += dy = (dy + 0.25) * 0.97;
        pf_move_particles(&one, 1, NULL);
        assert_true(fabs(one.x - x) < 0.6 && fabs(one.y - y) < 0.6);
    }
}

TEST(walls_end_particles_or_send_them_back) {
    type_land(&land, "#####|#   #|#/ _#|#####|");
    for (int bounce = 0; bounce <= 90; bounce += 90) {
        pf_particle pool[ROOM] = {0};
        pf_emit_particles(pool, ROOM, &rng,
                          &(pf_burst){40, 24, .count = ROOM, .speed = 40 * PF_ONE, .bounce = bounce,
                                      .life = 200});
        int alive = 0;
        for (int tick = 0; tick < 50; tick++) {
            alive = pf_move_particles(pool, ROOM, &land.terrain);
            for (int i = 0; i < ROOM; i++) {
                bool inside = pf_rect_contains((pf_rect){16, 16, 48, 32}, pool[i].x, pool[i].y);
                assert_true(pool[i].life == 0 || (inside && !is_wall(&land, pool[i].x, pool[i].y)));
            }
        }
        assert_int_equal(alive, bounce ? ROOM : 0);
    }
    pf_particle ball = {.x = 40, .y = 46, .dy = 4 * PF_ONE, .life = 9, .bounce = 50};
    pf_move_particles(&ball, 1, &land.terrain);
    assert_true(ball.y == 47 && ball.dy == -2 * PF_ONE);
    pf_gfx_destroy(land.gfx);
}

static int count_drawn(pf_canvas *page, const pf_particle *particle, int color) {
    pf_clear(page, 0);
    pf_draw_particles(page, particle, 1);
    int count = 0;
    for (int i = 0; i < page->width * page->height; i++) {
        count += page->pixels[i] == color;
    }
    return count;
}

TEST(with_age_a_particle_shrinks_and_runs_through_colours_or_frames) {
    uint8_t pixels[9 * 9];
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_canvas page = pf_canvas_wrap(gfx, pixels, 9, 9, 0);
    const char *rows[] = {"111222", "111222", "111222", NULL};
    pf_image image =
        pf_image_from_text(gfx, &(pf_image_text){.rows = rows, .frame_width = 3}, NULL);
    pf_particle square = {4, 4, .life = 8, .color = 40, .color_count = -4, .size = 4};
    pf_particle sprite = {4, 4, .life = 8, .image = image, .frame_count = 2};
    for (int age = 0; age < 8; age++, square.age++, sprite.age++) {
        assert_int_equal(count_drawn(&page, &square, 40 - age / 2), (4 - age / 2) * (4 - age / 2));
        assert_int_equal(count_drawn(&page, &sprite, 1 + age / 4), 9);
        assert_true(pf_read_point(&page, 3, 3) != 0 && pf_read_point(&page, 5, 5) != 0);
    }
    assert_int_equal(count_drawn(&page, &square, 0), 81);
    pf_gfx_destroy(gfx);
}

TEST(squares_are_filled_rectangles_wherever_they_are_cut) {
    for (int round = 0; round < 2000; round++) {
        uint8_t pixels[2][16 * 12] = {{0}};
        pf_canvas page = pf_canvas_wrap(NULL, pixels[0], 14, 12, 16);
        pf_set_viewport(&page, round % 3, round % 4, round % 15, 9);
        pf_set_origin(&page, round % 5 - 2, round % 7 - 3);
        pf_particle one = {.life = 9, .color = 40, .color_count = -20};
        one.x = pf_rng_range(&rng, -4, 18);
        one.y = pf_rng_range(&rng, -4, 16);
        one.age = (uint16_t)pf_rng_range(&rng, 0, 8);
        one.size = (uint8_t)pf_rng_range(&rng, 0, 8);
        pf_draw_particles(&page, &one, 1);
        page.pixels = pixels[1];
        int size = pf_max(one.size - one.size * one.age / 9, 1);
        pf_fill_rect(&page, one.x - size / 2, one.y - size / 2, size, size, 40 - 20 * one.age / 9);
        assert_memory_equal(pixels[0], pixels[1], sizeof pixels[0]);
    }
}

TEST(each_move_ends_where_a_ray_does) {
    type_land(&land, "#####|#   #|#  /#|# - #|#/ _#|#####|");
    for (int round = 0; round < 20000; round++) {
        pf_particle one = {.life = 9, .bounce = 50};
        one.x = pf_rng_range(&rng, -20, 100);
        one.y = pf_rng_range(&rng, -20, 110);
        one.dx = pf_rng_range(&rng, -20, 20) * PF_ONE;
        one.dy = pf_rng_range(&rng, -20, 20) * PF_ONE;
        pf_point to = {one.x + pf_floor(one.dx), one.y + pf_floor(one.dy)};
        pf_ray ray = pf_cast_ray(&land.terrain, (pf_point){one.x, one.y}, to);
        int alive = pf_move_particles(&one, 1, &land.terrain);
        assert_int_equal(alive, !ray.hit || ray.normal.x || ray.normal.y);
        assert_true(!alive || (one.x == ray.end.x && one.y == ray.end.y));
    }
    pf_gfx_destroy(land.gfx);
}

TEST(a_new_particle_takes_the_first_free_place) {
    pf_particle pool[ROOM] = {0};
    pf_emit_particles(pool, ROOM, &rng, &(pf_burst){.count = ROOM});
    for (int i = 0; i < ROOM; i++) {
        pool[i].life = pool[ROOM - 1].life = 0;
        assert_int_equal(pf_emit_particles(pool, ROOM, &rng, NULL), 1);
        assert_true(pool[i].life > 0);
    }
}

TEST(extreme_bursts_are_clamped) {
    for (int i = 0; i < 2; i++) {
        int end = i ? INT_MAX : INT_MIN;
        pf_particle pool[4] = {0};
        pf_burst burst = {end, end, end, end, 4,   end, end, end,
                          end, end, end, 0,   end, end, end, end};
        assert_int_equal(pf_emit_particles(pool, 4, &rng, &burst), 4);
        for (int tick = 0; tick < 10; tick++) {
            assert_int_equal(pf_move_particles(pool, 4, NULL), 4);
        }
        assert_true(i ? pool[0].x >= PF_MAX_DISTANCE : pool[0].x <= -PF_MAX_DISTANCE);
    }
}

RUN_TESTS(cmocka_unit_test(a_burst_keeps_to_its_box_its_cone_and_its_life),
          cmocka_unit_test(flight_follows_gravity_and_drag),
          cmocka_unit_test(walls_end_particles_or_send_them_back),
          cmocka_unit_test(with_age_a_particle_shrinks_and_runs_through_colours_or_frames),
          cmocka_unit_test(squares_are_filled_rectangles_wherever_they_are_cut),
          cmocka_unit_test(each_move_ends_where_a_ray_does),
          cmocka_unit_test(a_new_particle_takes_the_first_free_place),
          cmocka_unit_test(extreme_bursts_are_clamped))
