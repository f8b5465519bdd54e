#include <limits.h>
#include <math.h>

#include "support/support.h"

#define assert_point(point, wanted_x, wanted_y)                                                    \
    assert_true((point).x == (wanted_x) && (point).y == (wanted_y))

static int32_t any_size(pf_rng *rng) {
    int32_t any = pf_rng_range(rng, INT_MIN, INT_MAX);
    return any >> pf_rng_range(rng, 0, 30);
}

static pf_point any_point(pf_rng *rng) {
    int32_t x = any_size(rng);
    return (pf_point){x, any_size(rng)};
}

static void assert_close(int32_t found, double wanted, double slack) {
    assert_true(fabs(found - fmax(INT_MIN, fmin(wanted, INT_MAX))) <= slack);
}

TEST(vectors_of_any_size_agree_with_doubles) {
    pf_rng rng = {0};
    for (int trial = 0; trial < 50000; trial++) {
        const pf_point a = any_point(&rng);
        const pf_point b = any_point(&rng);
        const int32_t n = any_size(&rng);
        const double x = (double)b.x - a.x;
        const double y = (double)b.y - a.y;
        const double turn = n / 65536.0 * 2 * M_PI;
        assert_close(pf_point_add(a, b).x, (double)a.x + b.x, 0);
        assert_close(pf_point_sub(b, a).y, y, 0);
        assert_close(pf_point_scale(a, n).x, a.x * (n / 65536.0), 0.5);
        assert_close(pf_point_lerp(a, b, n).y, a.y + y * (n / 65536.0), 0.51);
        assert_close(pf_distance(a, b), hypot(x, y), 1);
        assert_close(pf_point_rotate(a, n).x, a.x * cos(turn) - a.y * sin(turn),
                     1 + hypot(a.x, a.y) / 20000);
        assert_close(pf_polar(n, a.x).y, a.x * sin(turn), 1 + fabs((double)a.x) / 30000);
        assert_true(fabs((double)pf_point_dot(a, b) - ((double)a.x * b.x + (double)a.y * b.y)) <
                    4096);
        if (x != 0 || y != 0) {
            assert_close(pf_towards(a, b, n).x, x / hypot(x, y) * n, 0.51 + fabs(n * 1e-8));
            pf_fixed heading = (pf_fixed)lround(atan2(y, x) / 2 / M_PI * 65536);
            assert_in_range(pf_turn_between(heading, pf_heading(a, b)) + 1, 0, 2);
        }
    }
}

TEST(short_vectors_keep_their_direction_and_zero_stays_zero) {
    assert_point(pf_point_resize((pf_point){1, -1}, PF_ONE), 46341, -46341);
    assert_point(pf_point_resize((pf_point){0}, PF_ONE), 0, 0);
    assert_point(pf_point_limit((pf_point){3, 4}, 5), 3, 4);
    assert_point(pf_point_limit((pf_point){30, -40}, 5), 3, -4);
    assert_point(pf_point_limit((pf_point){INT_MIN, INT_MIN}, -5), 0, 0);
    assert_point(pf_rect_center(pf_rect_around((pf_point){-7, 9}, 5, 4)), -7, 9);
}

TEST(headings_turn_the_shorter_way_and_stop_on_their_target) {
    assert_int_equal(pf_turn_between(PF_ONE - 10, 10), 20);
    assert_int_equal(pf_turn_between(10, -10), -20);
    assert_int_equal(pf_turn_towards(10, -1000, 30), PF_ONE - 20);
    assert_int_equal(pf_turn_towards(10, 5 * PF_ONE + 25, 30), 25);
    assert_int_equal(pf_direction(-PF_ONE / 9, 4), 0);
    assert_int_equal(pf_direction(-PF_ONE / 7, 4), 3);
    assert_int_equal(pf_direction(PF_ONE / 4, 8), 2);
    assert_int_equal(pf_direction(5, 0), 0);
    assert_int_equal(pf_approach(10, 0, 3), 7);
    assert_int_equal(pf_approach(-2, 0, 3), 0);
    assert_int_equal(pf_approach(INT_MIN, INT_MAX, INT_MAX), -1);
    assert_int_equal(pf_lerp(INT_MIN, INT_MAX, PF_ONE), INT_MAX);
}

RUN_TESTS(cmocka_unit_test(vectors_of_any_size_agree_with_doubles),
          cmocka_unit_test(short_vectors_keep_their_direction_and_zero_stays_zero),
          cmocka_unit_test(headings_turn_the_shorter_way_and_stop_on_their_target))
