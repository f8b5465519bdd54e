#include <limits.h>

#include "support/support.h"

TEST(noise_is_smooth_and_spreads_alike_for_any_octaves) {
    for (int octaves = 1; octaves <= 4; octaves++) {
        const pf_noise noise = {7, 64, octaves};
        int above[3] = {0};
        for (int i = 0; i < 10000; i++) {
            int x = i % 100 * 41 - 2000;
            int y = i / 100 * 41 - 2000;
            pf_fixed value = pf_noise_at(&noise, x, y);
            assert_in_range(value, 0, PF_ONE);
            assert_true(abs(pf_noise_at(&noise, x + 1, y) - value) < octaves * PF_ONE / 40);
            assert_true(abs(pf_noise_at(&noise, x, y + 1) - value) < octaves * PF_ONE / 40);
            above[0] += value > PF_FIXED(0.5);
            above[1] += value > PF_FIXED(0.6);
            above[2] += value > PF_FIXED(0.7);
        }
        assert_in_range(above[0], 4700, 5300);
        assert_in_range(above[1], 2500, 3100);
        assert_in_range(above[2], 900, 1500);
    }
}

TEST(a_period_repeats_with_no_seam) {
    const pf_noise noise = {3, 16, 2, .period = {100, 37}};
    for (int y = -40; y < 40; y++) {
        for (int x = -3; x < 103; x++) {
            pf_fixed value = pf_noise_at(&noise, x, y);
            assert_int_equal(pf_noise_at(&noise, x - 300, y + 37), value);
            assert_true(abs(pf_noise_at(&noise, x + 1, y + 1) - value) < PF_ONE / 4);
        }
    }
}

/* Games keep seeds in place of maps. */
TEST(the_values_never_change) {
    static const int32_t places[] = {INT_MIN, -70001, -1, 0, 5, 16, 99999, INT_MAX};
    uint64_t hash = 0;
    for (int i = 0; i < 8 * 8 * 8 * 8; i++) {
        const pf_noise noise = {
            (uint32_t)i, places[i / 64 % 8], i % 15, places[i % 7], {places[i / 512], i % 3 * 50}};
        const int values[] = {
            pf_noise_at(&noise, places[i % 8], places[i / 8 % 8]), pf_noise_at(NULL, i, -i),
            pf_random_at((uint32_t)i, i, places[i % 8], places[i / 512], places[i / 8 % 8])};
        hash = pf_hash(values, sizeof values, hash);
    }
    assert_int_equal(hash, 0x84652754576f9269);
}

TEST(chance_by_place_is_even_and_neighbours_are_unrelated) {
    int pairs[3][16] = {{0}};
    for (int i = 0; i < 16000; i++) {
        int own = pf_random_at(1, i % 128, i / 128, -1, 2) + 1;
        pairs[0][own * 4 + pf_random_at(1, i % 128 + 1, i / 128, 0, 3)]++;
        pairs[1][own * 4 + pf_random_at(1, i % 128, i / 128 + 1, 0, 3)]++;
        pairs[2][own * 4 + pf_random_at(2, i % 128, i / 128, 0, 3)]++;
    }
    for (int i = 0; i < 3 * 16; i++) {
        assert_in_range(pairs[i / 16][i % 16], 880, 1120);
    }
}

RUN_TESTS(cmocka_unit_test(noise_is_smooth_and_spreads_alike_for_any_octaves),
          cmocka_unit_test(a_period_repeats_with_no_seam),
          cmocka_unit_test(the_values_never_change),
          cmocka_unit_test(chance_by_place_is_even_and_neighbours_are_unrelated))
