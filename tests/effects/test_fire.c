#include "gfx/rig.h"

/* The heat at a place in the viewport; rows under the bottom one repeat it. */
static int heat_at(const pf_canvas *canvas, int x, int y) {
    pf_rect view = canvas->viewport;
    return canvas->pixels[(view.y + pf_min(y, view.height - 1)) * canvas->pitch + view.x + x];
}

static int mean_below(const pf_canvas *canvas, int x, int y, int neighbors) {
    static const pf_point two[] = {{0, 1}, {0, 2}};
    static const pf_point four[] = {{-1, 1}, {0, 1}, {1, 1}, {0, 2}};
    static const pf_point eight[] = {{-1, 1}, {0, 1},  {1, 1}, {-1, 2},
                                     {1, 2},  {-1, 3}, {0, 3}, {1, 3}};
    const pf_point *places = (const pf_point *[]){two, four, eight}[neighbors / 4];
    int sums[2] = {0};
    for (int i = 0; i < neighbors; i++) {
        sums[i / 4] += heat_at(canvas, x + places[i].x, y + places[i].y);
    }
    return neighbors == 8 ? (sums[0] / 4 + sums[1] / 4) / 2 : sums[0] / neighbors;
}

static void exact_trial(Rig *rig) {
    int neighbors = 2 << roll(rig, 0, 2);
    int decay = roll(rig, 1, one_in(rig, 4) ? 255 : 5);
    int wind = one_in(rig, 2) ? roll(rig, -8, 8) : 0;
    pf_rect view = rig->canvas.viewport;
    int left = pf_max((neighbors > 2) + wind, 0);
    int right = view.width - 1 - pf_max((neighbors > 2) - wind, 0);
    for (int i = 0; i < spot_count(rig); i++) {
        int x = i % view.width;
        int y = i / view.width;
        int heat = 0;
        if (y == view.height - 1) {
            heat = heat_at(&rig->canvas, x, y);
        } else if (left <= right) {
            heat = mean_below(&rig->canvas, pf_clamp(x, left, right) - wind, y, neighbors);
        }
        *spot_of(rig, i).expected = (uint8_t)pf_max(heat - decay, 0);
    }
    pf_burn_fire(&rig->canvas, &rig->rng, &(pf_fire){neighbors, decay * PF_ONE, wind * PF_ONE});
}

TEST(each_pixel_is_the_mean_of_those_below_and_upwind_less_the_decay) {
    run_trials(1200, exact_trial);
}

static void wild_trial(Rig *rig) {
    uint8_t *bytes = roll_bytes(rig, 40 * 30);
    pf_point corner = roll_near(rig, 30);
    pf_hot_spots spots = {{one_in(rig, 2) ? bytes : NULL, 40, 30}, corner.x, corner.y};
    pf_fire fire = {0};
    int *fields[] = {&spots.x,        &spots.percent, &spots.size, &spots.heat,
                     &fire.neighbors, &fire.decay,    &fire.wind,  &fire.flicker};
    for (int i = 0; i < PF_COUNT(fields); i++) {
        *fields[i] = one_in(rig, 2) ? roll_extreme(rig) : *fields[i];
    }
    pf_stoke_fire(&rig->canvas, &rig->rng, &spots);
    pf_burn_fire(&rig->canvas, &rig->rng, &fire);
    for (int i = 0; i < spot_count(rig); i++) {
        uint8_t *expected = spot_of(rig, i).expected;
        *expected = rig->canvas.pixels[expected - rig->expected];
    }
    free(bytes);
}

TEST(any_numbers_keep_to_the_viewport) { run_trials(600, wild_trial); }

enum { SIDE = 100 };

/* The mean heat that is left of 200 after a tick, in hundredths. */
static int heat_left(pf_fire fire) {
    uint8_t heat[SIDE * SIDE];
    memset(heat, 200, sizeof heat);
    pf_canvas canvas = pf_canvas_wrap(NULL, heat, SIDE, SIDE, 0);
    pf_burn_fire(&canvas, &(pf_rng){0}, &fire);
    int sum = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        sum += heat[i];
    }
    return sum * 100 / (SIDE * SIDE);
}

TEST(decay_may_be_a_fraction_or_none_and_flicker_adds_to_it) {
    assert_int_equal(heat_left((pf_fire){0}), 19900);
    assert_int_equal(heat_left((pf_fire){.decay = -1}), 20000);
    assert_int_equal(heat_left((pf_fire){.decay = PF_FIXED(2.25)}), 19775);
    assert_in_range(heat_left((pf_fire){.decay = -1, .flicker = 10}), 19300, 19500);
}

TEST(a_light_wind_carries_heat_at_its_speed) {
    uint8_t heat[SIDE * SIDE] = {0};
    pf_canvas canvas = pf_canvas_wrap(NULL, heat, SIDE, SIDE, 0);
    pf_rng rng = pf_rng_seed(1);
    pf_fill_rect(&canvas, 60, 70, 11, 20, 255);
    for (int tick = 0; tick < 40; tick++) {
        pf_burn_fire(&canvas, &rng, &(pf_fire){.wind = PF_FIXED(-0.3)});
    }
    int sum = 0;
    int moment = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        sum += heat[i];
        moment += heat[i] * (i % SIDE);
    }
    assert_in_range(moment / pf_max(sum, 1), 65 - 12 - 1, 65 - 12 + 1);
}

static void hot_spots_fall_on_the_bottom_row_or_a_shape(void **state) {
    pf_rng rng = pf_rng_seed(1);
    pf_set_viewport(*state, 1, 0, 4, 4);
    pf_stoke_fire(*state, &rng, &(pf_hot_spots){.percent = 100});
    const uint8_t cross[] = {9, 1, 9, 1, 1, 1, 9, 1, 9};
    pf_pixels shape = {cross, 3, 3, .keyed = true, .key = 9};
    pf_stoke_fire(*state, &rng, &(pf_hot_spots){shape, 3, -1, .percent = 100});
    assert_picture(*state, ROWS("...??.", "....?.", "......", ".????.", "......"));
}

TEST(hot_spots_have_their_share_and_heat) {
    uint8_t heat[10000] = {0};
    pf_canvas canvas = pf_canvas_wrap(NULL, heat, PF_COUNT(heat), 1, 0);
    pf_stoke_fire(&canvas, &(pf_rng){0}, &(pf_hot_spots){.percent = 30, .size = 2, .heat = 80});
    int lit = 0;
    for (int i = 0; i < PF_COUNT(heat); i++) {
        assert_true(heat[i] == 0 || (heat[i] >= 20 && heat[i] <= 80));
        lit += heat[i] > 0;
    }
    assert_in_range(lit, 2800, 3200);
}

TEST(a_gradient_passes_through_its_colours) {
    const pf_color colors[] = {{0, 0, 0}, {200, 0, 0}, {200, 100, 40}};
    const pf_color expected[] = {{0}, {0}, {100, 0, 0}, colors[1], {200, 50, 20}, colors[2], {0}};
    pf_palette palette = {0};
    pf_remap remap;
    pf_palette_gradient(&palette, 10, 5, colors, 3);
    pf_remap_range(&remap, 10, 5);
    assert_memory_equal(&palette.colors[9], expected, sizeof expected);
    assert_int_equal(remap.to[0], 10);
    assert_int_equal(remap.to[128], 12);
    assert_int_equal(remap.to[255], 14);
    pf_remap_range(&remap, 250, INT_MAX);
    assert_int_equal(remap.to[255], 255);
    pf_palette_gradient(&palette, INT_MIN, INT_MIN, colors, 1);
    assert_memory_equal(&palette.colors[9], expected, sizeof expected);
}

RUN_TESTS(cmocka_unit_test(each_pixel_is_the_mean_of_those_below_and_upwind_less_the_decay),
          cmocka_unit_test(any_numbers_keep_to_the_viewport),
          cmocka_unit_test(decay_may_be_a_fraction_or_none_and_flicker_adds_to_it),
          cmocka_unit_test(a_light_wind_carries_heat_at_its_speed),
          canvas_test(hot_spots_fall_on_the_bottom_row_or_a_shape),
          cmocka_unit_test(hot_spots_have_their_share_and_heat),
          cmocka_unit_test(a_gradient_passes_through_its_colours))
