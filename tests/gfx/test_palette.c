#include "support/support.h"

#include <limits.h>

#include "gfx/color/matcher.h"
#include "gfx/kernels/kernels.h"

static const pf_color black = {0, 0, 0};
static const pf_color white = {255, 255, 255};

static int hex_of(pf_color color) { return color.r << 16 | color.g << 8 | color.b; }

static pf_color random_color(pf_rng *rng, int low, int high) {
    int red = pf_rng_range(rng, low, high);
    int green = pf_rng_range(rng, low, high);
    return pf_rgb(red, green, pf_rng_range(rng, low, high));
}

/* Each entry's red part is its index. */
static pf_palette numbered(void) {
    pf_palette palette;
    pf_palette_ramp(&palette, 0, 256, black, pf_rgb(255, 0, 0));
    return palette;
}

static void assert_reds(const pf_palette *palette, int first, const char *expected) {
    char found[64] = "";
    for (int i = first; i < first + 6; i++) {
        snprintf(found + strlen(found), 8, i > first ? " %d" : "%d", palette->colors[i].r);
    }
    assert_string_equal(found, expected);
}

TEST(the_vga_palette_has_its_landmarks) {
    static const int landmarks[][2] = {{PF_BROWN, 0xAA5500},
                                       {PF_LIGHT_BLUE, 0x5555FF},
                                       {16, 0},
                                       {17, 0x141414},
                                       {31, 0xFFFFFF},
                                       {32, 0x0000FF},
                                       {42, 0xFF7D00},
                                       {55, 0x0041FF},
                                       {56, 0x7D7DFF},
                                       {104, 0x000071},
                                       {247, 0x2C3041},
                                       {255, 0}};
    for (int i = 0; i < PF_COUNT(landmarks); i++) {
        assert_int_equal(hex_of(pf_vga_palette()->colors[landmarks[i][0]]), landmarks[i][1]);
    }
}

TEST(colours_clamp_and_six_bits_round_trip) {
    for (int level = 0; level < 64; level++) {
        assert_int_equal(hex_of(pf_color_to_6bit(pf_rgb6(level, level, level))), level * 0x010101);
    }
    assert_int_equal(hex_of(pf_rgb6(INT_MIN, 63, INT_MAX)), 0x00FFFF);
    assert_int_equal(hex_of(pf_rgb(-1, 256, 7)), 0x00FF07);
    assert_int_equal(hex_of(pf_color_mix(white, black, INT_MIN)), 0xFFFFFF);
    assert_int_equal(hex_of(pf_color_mix(white, black, 55)), 0xC8C8C8);
    assert_int_equal(hex_of(pf_color_mix(white, black, INT_MAX)), 0);
}

TEST(ranges_are_copied_cycled_and_faded) {
    pf_palette palette = numbered();
    pf_palette_cycle(&palette, 11, 4, 1);
    assert_reds(&palette, 10, "10 14 11 12 13 15");
    pf_palette_cycle(&palette, 11, 4, -6);
    assert_reds(&palette, 10, "10 12 13 14 11 15");
    pf_palette_copy(&palette, 21, 4, &palette, 20);
    assert_reds(&palette, 20, "20 20 21 22 23 25");
    pf_palette_ramp(&palette, 31, 4, pf_rgb(90, 0, 0), black);
    assert_reds(&palette, 30, "30 90 60 30 0 35");
    pf_palette_fade(&palette, 41, 2, white, 255);
    assert_reds(&palette, 40, "40 255 255 43 44 45");
    pf_palette_mix(&palette, 100, 2, &(pf_palette){0}, 128);
    assert_reds(&palette, 99, "99 50 50 102 103 104");
}

TEST(the_part_of_a_range_outside_the_palette_is_left_out) {
    pf_palette palette = numbered();
    pf_palette_ramp(&palette, -2, 5, black, pf_rgb(40, 0, 0));
    assert_reds(&palette, 0, "20 30 40 3 4 5");
    pf_palette_cycle(&palette, 253, INT_MAX, 1);
    assert_reds(&palette, 250, "250 251 252 255 253 254");
    pf_palette_copy(&palette, 10, 4, &palette, -2);
    assert_reds(&palette, 10, "10 11 20 30 14 15");

    const pf_palette before = palette;
    static const int empty[][2] = {{INT_MIN, INT_MAX}, {INT_MAX, INT_MAX}, {5, INT_MIN}, {256, 1}};
    for (int i = 0; i < PF_COUNT(empty); i++) {
        pf_palette_ramp(&palette, empty[i][0], empty[i][1], white, white);
        pf_palette_fade(&palette, empty[i][0], empty[i][1], white, 255);
        pf_palette_cycle(&palette, empty[i][0], empty[i][1], INT_MIN);
        pf_palette_copy(&palette, empty[i][0], empty[i][1], pf_vga_palette(), INT_MAX);
    }
    assert_memory_equal(&palette, &before, sizeof palette);
    pf_palette_ramp(&palette, -INT_MAX + 256, INT_MAX, black, white);
    assert_int_equal(hex_of(palette.colors[255]), 0xFFFFFF);
}

/* Palettes that are spread out, crowded with ties, and all alike. */
TEST(the_matcher_agrees_with_the_plain_search) {
    static const int spreads[][2] = {{0, 255}, {120, 135}, {0, 5}, {77, 77}};
    pf_rng rng = pf_rng_seed(1);
    assert_int_equal(pf_nearest_color(pf_vga_palette(), white), PF_WHITE);
    for (int kind = 0; kind < PF_COUNT(spreads); kind++) {
        pf_palette palette;
        for (int i = 0; i < 256; i++) {
            palette.colors[i] = random_color(&rng, spreads[kind][0], spreads[kind][1]);
        }
        Matcher matcher;
        pf__matcher_init(&matcher, &palette, WHOLE_PALETTE);
        for (int i = 0; i < 30000; i++) {
            pf_color color = i % 4 ? random_color(&rng, -20, 275) : palette.colors[i / 4 % 256];
            assert_int_equal(matcher_nearest(&matcher, color), pf_nearest_color(&palette, color));
        }
    }
}

/* A close ramp of greys gives every cell a long list. */
TEST(the_matcher_starts_afresh_when_its_lists_are_full) {
    pf_palette palette;
    pf_palette_ramp(&palette, 0, 256, black, white);
    Matcher matcher;
    pf__matcher_init(&matcher, &palette, WHOLE_PALETTE);
    pf_rng rng = pf_rng_seed(2);
    int restarts = 0;
    for (int i = 0; i < 20000; i++) {
        int used = matcher.used;
        pf_color color = random_color(&rng, 0, 255);
        assert_int_equal(matcher_nearest(&matcher, color), pf_nearest_color(&palette, color));
        restarts += matcher.used < used;
    }
    assert_true(restarts > 0);
}

static int plain_nearest(const pf_palette *palette, pf_color color) {
    int best = 0;
    for (int i = 1; i < 256; i++) {
        best =
            color_distance(palette->colors[i], color) < color_distance(palette->colors[best], color)
                ? i
                : best;
    }
    return best;
}

TEST(every_kernel_set_finds_the_nearest_colors) {
    static const char *const sets[] = {"scalar", "words", "sse2", "avx2", "avx512", "neon", "wasm"};
    static const int counts[] = {1, 7, 300, MATCHER_BATCH};
    pf_rng rng = pf_rng_seed(4);
    for (int trial = 0; trial < PF_COUNT(sets) * 8; trial++) {
        const KernelSet *set = pf__choose_kernels(sets[trial / 8], NULL);
        if (!set) {
            continue;
        }
        pf_palette palette;
        for (int i = 0; i < 256; i++) {
            palette.colors[i] = trial % 2 ? random_color(&rng, -40, 295) : random_color(&rng, 0, 5);
        }
        uint32_t colors[MATCHER_BATCH];
        uint8_t found[MATCHER_BATCH];
        int count = counts[trial / 2 % PF_COUNT(counts)];
        for (int i = 0; i < count; i++) {
            colors[i] = color_word(i < 256 ? palette.colors[i] : random_color(&rng, -20, 275));
        }
        Matcher matcher;
        pf__matcher_init(&matcher, &palette, WHOLE_PALETTE);
        matcher.kernels = set->kernels;
        pf__match_colors(&matcher, colors, count, found);
        for (int i = 0; i < count; i++) {
            int nearest = plain_nearest(&palette, color_of_word(colors[i]));
            assert_int_equal(found[i], nearest);
            assert_int_equal(set->kernels->nearest(&palette, color_of_word(colors[i])), nearest);
        }
    }
}

TEST(the_matcher_keeps_to_its_range) {
    Matcher matcher;
    pf_palette palette = numbered();
    pf__matcher_init(&matcher, &palette, (ColorRange){100, 10, true, 100});
    assert_int_equal(matcher_nearest(&matcher, black), 101);
    assert_int_equal(matcher_nearest(&matcher, white), 109);
}

static pf_color blended(pf_blend_mode mode, pf_color over, pf_color under, int amount) {
    if (mode == PF_BLEND_MIX) {
        return pf_color_mix(under, over, amount);
    }
    over = pf_color_mix(mode == PF_BLEND_ADD ? black : white, over, amount);
    return mode == PF_BLEND_ADD
               ? pf_rgb(under.r + over.r, under.g + over.g, under.b + over.b)
               : pf_rgb((under.r * over.r + 127) / 255, (under.g * over.g + 127) / 255,
                        (under.b * over.b + 127) / 255);
}

static void assert_nearest(int index, pf_color wanted) {
    const pf_palette *vga = pf_vga_palette();
    assert_int_equal(hex_of(vga->colors[index]),
                     hex_of(vga->colors[pf_nearest_color(vga, wanted)]));
}

TEST(tables_hold_the_nearest_colours) {
    const pf_palette *vga = pf_vga_palette();
    static pf_blend blend;
    for (pf_blend_mode mode = PF_BLEND_MIX; mode <= PF_BLEND_MULTIPLY; mode++) {
        pf_blend_build(&blend, vga, mode, 170);
        for (int pair = 0; pair < 65536; pair += 5) {
            assert_nearest(blend.over[pair / 256].to[pair % 256],
                           blended(mode, vga->colors[pair / 256], vga->colors[pair % 256], 170));
        }
    }
    const pf_color fog = {90, 100, 120};
    const pf_color lamp = {255, 180, 90};
    pf_light light;
    pf_light_build(&light, vga, fog, lamp);
    pf_remap tint;
    pf_remap_tint(&tint, vga, lamp, 99);
    for (int i = 0; i < 256; i++) {
        assert_nearest(tint.to[i], pf_color_mix(vga->colors[i], lamp, 99));
        assert_nearest(light.levels[0].to[i], fog);
        assert_nearest(light.levels[PF_LIGHT_LEVELS - 1].to[i],
                       blended(PF_BLEND_MULTIPLY, lamp, vga->colors[i], 255));
    }
}

/* The VGA palette has black ten times and white twice. */
TEST(what_changes_no_colour_changes_no_index) {
    const pf_palette *vga = pf_vga_palette();
    pf_remap same;
    pf_remap_identity(&same);
    pf_light light;
    pf_light_build(&light, vga, black, white);
    assert_memory_equal(&light.levels[PF_LIGHT_LEVELS - 1], &same, sizeof same);
    pf_remap tint;
    pf_remap_tint(&tint, vga, white, 0);
    assert_memory_equal(&tint, &same, sizeof same);

    static pf_blend blend;
    for (pf_blend_mode mode = PF_BLEND_MIX; mode <= PF_BLEND_MULTIPLY; mode++) {
        pf_blend_build(&blend, vga, mode, 0);
        for (int drawn = 0; drawn < 256; drawn++) {
            assert_memory_equal(&blend.over[drawn], &same, sizeof same);
        }
    }
    pf_blend_build(&blend, vga, PF_BLEND_ADD, 255);
    assert_memory_equal(&blend.over[PF_BLACK], &same, sizeof same);
    pf_blend_build(&blend, vga, PF_BLEND_MIX, 255);
    for (int pair = 0; pair < 65536; pair++) {
        assert_int_equal(blend.over[pair / 256].to[pair % 256], pair / 256);
    }
}

RUN_TESTS(cmocka_unit_test(the_vga_palette_has_its_landmarks),
          cmocka_unit_test(colours_clamp_and_six_bits_round_trip),
          cmocka_unit_test(ranges_are_copied_cycled_and_faded),
          cmocka_unit_test(the_part_of_a_range_outside_the_palette_is_left_out),
          cmocka_unit_test(the_matcher_agrees_with_the_plain_search),
          cmocka_unit_test(the_matcher_starts_afresh_when_its_lists_are_full),
          cmocka_unit_test(every_kernel_set_finds_the_nearest_colors),
          cmocka_unit_test(the_matcher_keeps_to_its_range),
          cmocka_unit_test(tables_hold_the_nearest_colours),
          cmocka_unit_test(what_changes_no_colour_changes_no_index))
