#include <math.h>

#include "gfx/rig.h"

static void paint(pf_canvas *canvas, const char *const *rows) {
    pf_image image =
        pf_image_from_text(canvas->gfx, &(pf_image_text){.rows = rows, .solid = true}, NULL);
    pf_draw_image(canvas, image, 0, 0);
}

static void each_column_mirrors_about_its_own_shore(void **state) {
    paint(*state, ROWS("1234", "5678", "f9ae", "ffef", "ffbf", "ffff"));
    pf_draw_reflection(*state, (pf_rect){0, 0, 4, 6}, 0, &(pf_water){14, 2, .ripple = -1});
    assert_picture(*state, ROWS("1234", "5678", "59a8", "19a4", "f6bf", "f2bf"));
    paint(*state, ROWS("e", "1", "f", "f"));
    pf_draw_reflection(*state, (pf_rect){0, 0, 1, 4}, 0, &(pf_water){14, 2, .ripple = -1});
    assert_picture(*state, ROWS("e", "1", "1", "f"));
}

static void the_mirror_image_is_tinted_and_then_blended(void **state) {
    static pf_blend blend;
    pf_remap remap = {{[1] = 2}};
    blend.over[2].to[3] = 4;
    paint(*state, ROWS("1", "3"));
    pf_draw_reflection(*state, (pf_rect){0, 1, 1, 1}, 0,
                       &(pf_water){.remap = &remap, .blend = &blend});
    assert_picture(*state, ROWS("1", "4"));
}

enum { SIDE = 128, SHORE = 64 };

/* Above the shore, each pixel's index is its x. */
static void reflect_stripes(uint8_t pixels[SIDE][SIDE], int ticks, pf_water water) {
    memset(pixels, 255, SIDE * SIDE);
    pf_canvas canvas = pf_canvas_wrap(NULL, pixels[0], SIDE, SIDE, 0);
    for (int x = 0; x < SIDE; x++) {
        pf_fill_rect(&canvas, x, 0, 1, SHORE, x);
    }
    pf_draw_reflection(&canvas, (pf_rect){0, SHORE, SIDE, 48}, ticks, &water);
}

TEST(rows_sway_as_far_as_the_ripple_and_repeat_with_the_period) {
    static uint8_t now[SIDE][SIDE];
    static uint8_t later[SIDE][SIDE];
    pf_water water = {.ripple = 5, .period = 50};
    int least = 0;
    int most = 0;
    for (int ticks = -25; ticks < 25; ticks++) {
        reflect_stripes(now, ticks, water);
        assert_int_equal(now[SHORE][60], 60);
        for (int y = SHORE; y < SHORE + 48; y++) {
            least = pf_min(least, now[y][60] - 60);
            most = pf_max(most, now[y][60] - 60);
        }
        reflect_stripes(later, ticks + 50, water);
        assert_memory_equal(now, later, sizeof now);
    }
    assert_int_equal(least, -5);
    assert_int_equal(most, 5);
    reflect_stripes(later, 40, water);
    assert_memory_not_equal(now, later, sizeof now);
}

TEST(it_thins_out_over_the_second_half_of_its_depth) {
    static uint8_t pixels[SIDE][SIDE];
    reflect_stripes(pixels, 0, (pf_water){.depth = 32});
    int bare[3] = {0};
    for (int i = 0; i < 48 * SIDE; i++) {
        bare[i / SIDE / 16] += pixels[SHORE + i / SIDE][i % SIDE] == 255;
    }
    assert_int_equal(bare[0], 0);
    assert_in_range(bare[1], 6 * SIDE, 10 * SIDE);
    assert_int_equal(bare[2], 16 * SIDE);
}

static pf_rect roll_box(Rig *rig) {
    pf_point corner = roll_near(rig, 10);
    int width = one_in(rig, 4) ? roll_extreme(rig) : roll(rig, 0, 700);
    return (pf_rect){corner.x, corner.y, width, one_in(rig, 4) ? roll_extreme(rig) : 20};
}

static void still_trial(Rig *rig) {
    pf_rect box = roll_box(rig);
    for (int i = 0; i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        int64_t rows_up = (spot.y - box.y) * 2 + 1;
        if (in_box(spot.x, spot.y, box) && rows_up <= i / rig->canvas.viewport.width) {
            *spot.expected = spot.expected[-rows_up * rig->canvas.pitch];
        }
    }
    pf_draw_reflection(&rig->canvas, box, roll_extreme(rig), &(pf_water){.ripple = -1});
}

TEST(still_water_is_a_mirror) { run_trials(1000, still_trial); }

/* ---- A plain reference, a pixel at a time. Indices from 128 on are water. ---- */

static pf_fixed wave(int y, int wavelength, int ticks, int period) {
    return pf_sin((pf_fixed)(floor((double)y * PF_ONE / wavelength) -
                             floor((double)ticks * PF_ONE / period)));
}

static void reflect_plainly(const Rig *rig, int i, int depth, int ticks, const pf_water *water) {
    static const int bayer[] = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    Spot spot = spot_of(rig, i);
    int width = rig->canvas.viewport.width;
    pf_fixed waves = wave((int)spot.y, water->wavelength, ticks, water->period);
    pf_fixed swell = wave((int)spot.y * -3, water->wavelength * 7, ticks, water->period);
    int strength = pf_min(depth + 1, 16);
    int aside = pf_round((waves * 2 + swell) * water->ripple / 3 * strength / 16);
    int y = i / width - depth - 1 -
            pf_max(depth + pf_round(swell * water->ripple / 2 * strength / 16), 0);
    int level = bayer[(spot.y & 3) * 4 + (spot.x & 3)] * 16 + 8;
    if (y < 0 || (water->depth && depth * 512 >= water->depth * (256 + level))) {
        return;
    }
    uint8_t index = *spot_of(rig, y * width + pf_clamp(i % width + aside, 0, width - 1)).expected;
    if (!water->index_count || index < 128) {
        index = water->remap ? water->remap->to[index] : index;
        *spot.expected = water->blend ? water->blend->over[index].to[*spot.expected] : index;
    }
}

static void exact_trial(Rig *rig) {
    static pf_blend blend;
    for (int i = 0; rig->trial == 0 && i < 256 * 256; i++) {
        blend.over[i / 256].to[i % 256] = (uint8_t)roll(rig, 0, 255);
    }
    pf_set_origin(&rig->canvas, rig->trial % 7, -rig->trial % 5);
    int width = rig->canvas.viewport.width;
    int run = roll(rig, 1, 40);
    for (int i = 0; i < spot_count(rig); i++) {
        uint8_t *expected = spot_of(rig, i).expected;
        bool is_wet = i / width > 6 + i % width / run % 5 && !one_in(rig, 300);
        *expected = (uint8_t)(*expected % 128 + is_wet * 128);
    }
    memcpy(rig->canvas.pixels, rig->expected, rig->size);
    pf_water water = {128, one_in(rig, 3) ? 0 : 128, .wavelength = 9, .period = 50};
    water.depth = one_in(rig, 2) ? roll(rig, 1, 40) : 0;
    water.ripple = roll(rig, 1, one_in(rig, 4) ? 64 : 4);
    water.remap = one_in(rig, 2) ? &blend.over[0] : NULL;
    water.blend = one_in(rig, 2) ? &blend : NULL;
    pf_rect box = {roll(rig, -10, 20), 0, 500, 50};
    box.y = roll(rig, -10, 20);
    int ticks = roll(rig, -999, 999);
    int depths[700] = {0};
    for (int i = 0; i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        if (in_box(spot.x, spot.y, box) && (!water.index_count || *spot.expected >= 128)) {
            reflect_plainly(rig, i, depths[i % width]++, ticks, &water);
        } else {
            depths[i % width] = 0;
        }
    }
    pf_draw_reflection(&rig->canvas, box, ticks, &water);
}

TEST(each_pixel_matches_the_formula) { run_trials(1000, exact_trial); }

static void wild_trial(Rig *rig) {
    pf_rect box = roll_box(rig);
    pf_water water = {0};
    int *fields[] = {&water.first_index, &water.index_count, &water.depth,
                     &water.ripple,      &water.wavelength,  &water.period};
    for (int i = 0; i < PF_COUNT(fields); i++) {
        *fields[i] = one_in(rig, 2) ? roll_extreme(rig) : 0;
    }
    pf_draw_reflection(&rig->canvas, box, roll_extreme(rig), one_in(rig, 9) ? NULL : &water);
    for (int i = 0; i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        if (in_box(spot.x, spot.y, box)) {
            *spot.expected = rig->canvas.pixels[spot.expected - rig->expected];
        }
    }
}

TEST(any_numbers_keep_to_the_box_and_the_viewport) { run_trials(1000, wild_trial); }

RUN_TESTS(canvas_test(each_column_mirrors_about_its_own_shore),
          canvas_test(the_mirror_image_is_tinted_and_then_blended),
          cmocka_unit_test(rows_sway_as_far_as_the_ripple_and_repeat_with_the_period),
          cmocka_unit_test(it_thins_out_over_the_second_half_of_its_depth),
          cmocka_unit_test(still_water_is_a_mirror),
          cmocka_unit_test(each_pixel_matches_the_formula),
          cmocka_unit_test(any_numbers_keep_to_the_box_and_the_viewport))
