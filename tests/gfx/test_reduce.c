#include "support/support.h"

#include "gfx/kernels/kernels.h"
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

/* Counted one by one, so many colours make the histogram merge its bins. As a picture they are
 * sampled, and as many pictures they fill the samples. */
TEST(clusters_are_found_among_very_many_colours) {
    static const pf_color centres[] = {{40, 40, 40}, {40, 40, 210}, {210, 40, 40}, {40, 210, 210}};
    pf_rng rng = pf_rng_seed(3);
    for (int i = 0; i < AREA; i++) {
        set_pixel(i, centres[i % 4].r, centres[i % 4].g, centres[i % 4].b, 255);
        for (int part = 0; part < 3; part++) {
            rgba[i * 4 + part] = (uint8_t)(rgba[i * 4 + part] + pf_rng_range(&rng, -30, 30));
        }
    }
    for (int way = 0; way < 3; way++) {
        Histogram *histogram = pf__histogram_create(NULL);
        assert_non_null(histogram);
        for (int i = 0; way == 0 && i < AREA; i++) {
            pf__histogram_add(histogram, rgba_color(rgba + i * 4), 1);
        }
        for (int i = 0; i < way * way * way; i++) {
            pf__histogram_add_rgba(histogram, rgba, AREA);
        }
        pf_palette palette;
        assert_int_equal(pf__histogram_palette(histogram, 4, palette.colors), 4);
        assert_memory_equal(palette.colors, centres, sizeof centres);
        assert_int_equal(pf__histogram_palette(histogram, 1, palette.colors), 1);
        assert_in_range(palette.colors[0].b, 124, 126);
        pf__histogram_destroy(histogram);
    }
}

TEST(a_small_highlight_in_a_photo_keeps_its_colour_and_a_clear_pixel_gets_none) {
    const pf_color lamp = {255, 0, 0};
    pf_rng rng = pf_rng_seed(6);
    for (int i = 0; i < AREA; i++) {
        set_pixel(i, pf_rng_range(&rng, 0, 30), pf_rng_range(&rng, 90, 120),
                  pf_rng_range(&rng, 0, 30), 255);
        if (i % 5 == 0) {
            set_pixel(i, 0, 0, 255, 127);
        }
    }
    set_pixel(AREA - 9, lamp.r, lamp.g, lamp.b, 255);
    pf_palette palette;
    assert_int_equal(make_palette(AREA, 256, &palette), 256);
    assert_true(same_color(palette.colors[pf_nearest_color(&palette, lamp)], lamp));
    assert_in_range(palette.colors[pf_nearest_color(&palette, pf_rgb(0, 0, 255))].b, 0, 30);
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

/* One pixel after another, with a search of the whole palette for each. */
static void map_plainly(const pf_palette *palette, pf_size size, bool dither, uint8_t *out) {
    int owed[2][SIDE + 2][3] = {0};
    for (int y = 0; y < size.height; y++) {
        const int ahead = y % 2 ? -1 : 1;
        memset(owed[1 - y % 2], 0, sizeof owed[0]);
        for (int x = y % 2 ? size.width - 1 : 0; x >= 0 && x < size.width; x += ahead) {
            const uint8_t *pixel = rgba + (y * size.width + x) * 4;
            int index = pf_nearest_color(palette, rgba_color(pixel));
            if (dither && !rgba_is_clear(pixel) &&
                !same_color(palette->colors[index], rgba_color(pixel))) {
                uint8_t wanted[3];
                for (int i = 0; i < 3; i++) {
                    wanted[i] = clamp_byte((pixel[i] * 17 + owed[y % 2][1 + x][i] + 8) / 17);
                }
                index = pf_nearest_color(palette, rgba_color(wanted));
                for (int i = 0; i < 3; i++) {
                    int error = wanted[i] - ((const uint8_t *)&palette->colors[index])[i];
                    owed[y % 2][1 + x + ahead][i] += 7 * error;
                    owed[1 - y % 2][1 + x - ahead][i] += 3 * error;
                    owed[1 - y % 2][1 + x][i] += 5 * error;
                    owed[1 - y % 2][1 + x + ahead][i] += error;
                }
            }
            out[y * size.width + x] = (uint8_t)(rgba_is_clear(pixel) ? 200 : index);
        }
    }
}

/* From flat, where errors never fade, to mere noise, where no shortlist is short. */
static void paint_at_random(pf_rng *rng, const pf_palette *palette, pf_size size) {
    static const int grains[] = {0, 3, 30, 255};
    const int grain = grains[pf_rng_range(rng, 0, 3)];
    const int slope = pf_rng_range(rng, 0, 2);
    const bool has_specks = pf_rng_range(rng, 0, 1);
    for (int i = 0; i < size.width * size.height; i++) {
        pf_color color = pf_rgb(40 + i % size.width * slope / 4 + pf_rng_range(rng, -grain, grain),
                                200 - i / size.width * slope + pf_rng_range(rng, -grain, grain),
                                99 + pf_rng_range(rng, -grain, grain));
        const int speck = has_specks ? pf_rng_range(rng, 0, 9) : 9;
        color = speck == 0 ? palette->colors[i % 256] : color;
        set_pixel(i, color.r, color.g, color.b, speck == 1 ? 127 : 128);
    }
}

TEST(every_kernel_set_maps_and_dithers_as_a_plain_loop_does) {
    static const char *const sets[] = {"scalar", "words", "sse2", "avx2", "avx512", "neon", "wasm"};
    static uint8_t expected[AREA];
    pf_rng rng = pf_rng_seed(5);
    for (int trial = 0; trial < 80; trial++) {
        pf_palette palette = *pf_vga_palette();
        if (trial % 8 >= 4) { /* two greys, or all of them */
            pf_palette_ramp(&palette, 0, trial % 8 >= 6 ? 256 : 2, pf_rgb(0, 0, 0),
                            pf_rgb(255, 255, 255));
            pf_palette_ramp(&palette, 2, trial % 8 >= 6 ? 0 : 254, pf_rgb(0, 0, 0),
                            pf_rgb(0, 0, 0));
        }
        const pf_size size = {pf_rng_range(&rng, 1, trial % 3 ? SIDE : 20),
                              pf_rng_range(&rng, 1, 50)};
        paint_at_random(&rng, &palette, size);
        map_plainly(&palette, size, trial % 2, expected);
        for (int i = 0; i < PF_COUNT(sets); i++) {
            const KernelSet *set = pf__choose_kernels(sets[i], NULL);
            if (set) {
                Matcher matcher;
                pf__matcher_init(&matcher, &palette, WHOLE_PALETTE);
                matcher.kernels = set->kernels;
                memset(indices, 77, AREA);
                assert_true(pf__map_rgba(&matcher, rgba, size, 200, trial % 2, indices, NULL));
                assert_memory_equal(indices, expected, (size_t)(size.width * size.height));
            }
        }
    }
}

RUN_TESTS(
    cmocka_unit_test(a_small_highlight_in_a_photo_keeps_its_colour_and_a_clear_pixel_gets_none),
    cmocka_unit_test(every_kernel_set_maps_and_dithers_as_a_plain_loop_does),
    cmocka_unit_test(colours_that_fit_are_exact_and_in_the_order_they_came),
    cmocka_unit_test(one_colour_too_many_costs_one_level),
    cmocka_unit_test(clusters_are_found_among_very_many_colours),
    cmocka_unit_test(a_gradient_is_reduced_nearly_as_well_as_it_can_be),
    cmocka_unit_test(dithering_keeps_brightness_and_leaves_exact_and_clear_pixels_alone))
