#include "support/support.h"

#include "gfx/reduce.h"

enum { SIDE = 384, AREA = SIDE * SIDE };

static uint8_t rgba[AREA * 4];
static uint8_t indices[AREA];

static void set_pixel(int at, int r, int g, int b, int alpha) {
    memcpy(rgba + at * 4, (uint8_t[]){(uint8_t)r, (uint8_t)g, (uint8_t)b, (uint8_t)alpha}, 4);
}

static int make_palette(int pixels, int limit, pf_palette *palette) {
    Histogram *histogram = pf__histogram_create(NULL);
    assert_non_null(histogram);
    pf__histogram_add_rgba(histogram, rgba, (size_t)pixels);
    *palette = (pf_palette){0};
    int count = pf__histogram_palette(histogram, limit, palette->colors);
    pf__histogram_destroy(histogram);
    return count;
}

static void map(const pf_palette *palette, int count, bool dither) {
    Matcher matcher;
    pf__matcher_init(&matcher, palette, (ColorRange){.count = count});
    assert_true(pf__map_rgba(&matcher, rgba, (pf_size){SIDE, SIDE}, 200, dither, indices, NULL));
}

static int64_t total_error(const pf_palette *palette, int count) {
    map(palette, count, false);
    int64_t error = 0;
    for (int i = 0; i < AREA; i++) {
        error += color_distance(rgba_color(rgba + i * 4), palette->colors[indices[i]]);
    }
    return error;
}

TEST(colours_that_fit_are_exact_and_in_the_order_they_came) {
    for (int i = 0; i < AREA; i++) {
        set_pixel(i, 9, 255 - i % 256, 9, 128);
    }
    set_pixel(1000, 1, 2, 3, 127);
    pf_palette palette;
    assert_int_equal(make_palette(AREA, 256, &palette), 256);
    for (int i = 0; i < 256; i++) {
        assert_true(same_color(palette.colors[i], pf_rgb(9, 255 - i, 9)));
    }
    assert_int_equal(make_palette(0, 256, &palette), 0);
}

TEST(one_colour_too_many_costs_one_level) {
    for (int i = 0; i < AREA; i++) {
        set_pixel(i, i % 256, 0, 0, 255);
    }
    set_pixel(0, 0, 200, 0, 255);
    pf_palette palette;
    assert_int_equal(make_palette(AREA, 256, &palette), 256);
    assert_in_range(total_error(&palette, 256), 1, RED_WEIGHT * AREA / 256);
}

/* This many different colours make the histogram merge its bins. */
TEST(clusters_are_found_among_very_many_colours) {
    static const pf_color centres[] = {{40, 40, 40}, {40, 40, 210}, {210, 40, 40}, {40, 210, 210}};
    pf_rng rng = pf_rng_seed(3);
    for (int i = 0; i < AREA; i++) {
        set_pixel(i, centres[i % 4].r, centres[i % 4].g, centres[i % 4].b, 255);
        for (int part = 0; part < 3; part++) {
            rgba[i * 4 + part] = (uint8_t)(rgba[i * 4 + part] + pf_rng_range(&rng, -30, 30));
        }
    }
    pf_palette palette;
    assert_int_equal(make_palette(AREA, 4, &palette), 4);
    assert_memory_equal(palette.colors, centres, sizeof centres);
    assert_int_equal(make_palette(AREA, 1, &palette), 1);
    assert_in_range(palette.colors[0].b, 124, 126);
}

TEST(a_gradient_is_reduced_nearly_as_well_as_it_can_be) {
    for (int i = 0; i < AREA; i++) {
        set_pixel(i, i % SIDE * 256 / SIDE, i / SIDE * 256 / SIDE, 50, 255);
    }
    pf_palette made;
    assert_int_equal(make_palette(AREA, 256, &made), 256);
    /* An even grid of 16 by 16 is within a few percent of the best for a flat square. */
    pf_palette grid;
    for (int i = 0; i < 256; i++) {
        grid.colors[i] = pf_rgb(i % 16 * 16 + 7, i / 16 * 16 + 7, 50);
    }
    assert_true(total_error(&made, 256) * 100 < total_error(&grid, 256) * 105);
}

TEST(dithering_keeps_brightness_and_leaves_exact_and_clear_pixels_alone) {
    const pf_palette two = {{{0, 0, 0}, {255, 255, 255}}};
    for (int i = 0; i < AREA; i++) {
        int gray = i % 7 == 0 ? 0 : 100;
        set_pixel(i, gray, gray, gray, i < SIDE ? 0 : 255);
    }
    map(&two, 2, true);
    int lit = 0;
    int grays = 0;
    for (int i = SIDE; i < AREA; i++) {
        assert_in_range(indices[i], 0, i % 7 == 0 ? 0 : 1);
        grays += i % 7 != 0;
        lit += indices[i];
    }
    assert_in_range(lit * 255 / grays, 90, 105);
    assert_int_equal(indices[SIDE - 1], 200);
    map(&two, 2, false);
    assert_null(memchr(indices, 1, AREA));
}

RUN_TESTS(cmocka_unit_test(colours_that_fit_are_exact_and_in_the_order_they_came),
          cmocka_unit_test(one_colour_too_many_costs_one_level),
          cmocka_unit_test(clusters_are_found_among_very_many_colours),
          cmocka_unit_test(a_gradient_is_reduced_nearly_as_well_as_it_can_be),
          cmocka_unit_test(dithering_keeps_brightness_and_leaves_exact_and_clear_pixels_alone))
