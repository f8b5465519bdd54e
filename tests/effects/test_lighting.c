#include <math.h>

#include "gfx/rig.h"
#include "support/heard.h"
#include "world/land.h"

static pf_light_table table;
static const pf_color white = {255, 255, 255};

/* Index n is the grey of level n, so a lit white pixel says how much light it had. */
static void build_greys(const pf_light_table_desc *desc) {
    pf_palette greys;
    pf_palette_ramp(&greys, 0, 256, pf_rgb(0, 0, 0), white);
    pf_light_table_build(&table, &greys, desc);
}

TEST(a_lamp_falls_off_evenly_all_round_and_no_pixel_is_lit_twice) {
    Land land;
    type_land(&land, " |");
    for (int radius = 1; radius < 70; radius += 17) {
        pf_lamp lamp = {5, -3, radius};
        pf_lighting open = {NULL, {0}, &lamp, 1};
        pf_lighting walled = {NULL, {0}, &lamp, 1, &land.terrain};
        for (int i = 0; i < 41 * 41; i++) {
            int x = (i % 41 - 20) * radius / 17;
            int y = (i / 41 - 20) * radius / 17;
            double left = fmax(0, 1 - (x * x + y * y) / (double)(radius * radius));
            int light = pf_light_at(land.gfx, &open, 5 + x, y - 3);
            assert_true(fabs(light - 255 * left * left) < 4);
            assert_in_range(light - pf_light_at(NULL, &walled, 5 + x, y - 3), 0, 2);
        }
    }
    pf_gfx_destroy(land.gfx);
}

static double nearest_wall_to_ray(const Land *land, pf_point from, pf_point to, int *inside) {
    double nearest = 99;
    int length = pf_distance(from, to) + 1;
    for (int i = 0; i <= length; i++) {
        pf_point at = pf_point_lerp(from, to, i * PF_ONE / length);
        int walls = 0;
        for (int j = 0; j < 19 * 19; j++) {
            const pf_point off = {j % 19 - 9, j / 19 - 9};
            bool wall = is_wall(land, at.x + off.x, at.y + off.y);
            nearest = wall ? fmin(nearest, hypot(off.x, off.y)) : nearest;
            walls += wall && abs(off.x) <= 7 && abs(off.y) <= 7;
        }
        *inside |= walls == 15 * 15;
    }
    return nearest;
}

TEST(light_follows_rays_but_for_a_soft_edge) {
    pf_rng rng = pf_rng_seed(4);
    int lit = 0;
    int dark = 0;
    Land land;
    type_land(&land, "        |  ##    |  ##  # |      # |   /#   |        |");
    for (int trial = 0; trial < 700; trial++) {
        pf_point from = {pf_rng_range(&rng, 0, 127), pf_rng_range(&rng, 0, 95)};
        pf_point to = {from.x + pf_rng_range(&rng, -55, 55), from.y + pf_rng_range(&rng, -55, 55)};
        if (is_wall(&land, from.x, from.y) || is_wall(&land, to.x, to.y)) {
            continue;
        }
        pf_lamp lamp = {from.x, from.y, 1000};
        int light =
            pf_light_at(land.gfx, &(pf_lighting){NULL, {0}, &lamp, 1, &land.terrain}, to.x, to.y);
        int is_deep = 0;
        if (nearest_wall_to_ray(&land, from, to, &is_deep) > 6) {
            assert_in_range(light, 235, 255);
            lit++;
        } else if (is_deep) {
            assert_in_range(light, 0, 8);
            dark++;
        }
    }
    assert_true(lit > 100 && dark > 20);
    pf_gfx_destroy(land.gfx);
}

TEST(light_fades_into_a_wall_and_never_comes_out) {
    Land land;
    type_land(&land, "  #  |  #  |  #  |  #  |  #  |");
    pf_lamp lamp = {20, 40, 1000, .brightness = 100};
    pf_lighting lighting = {NULL, {0}, &lamp, 1, &land.terrain, .wall_depth = 40};
    assert_in_range(pf_light_at(land.gfx, &lighting, 32, 40), 240, 254);
    assert_in_range(pf_light_at(land.gfx, &lighting, 47, 40), 140, 170);
    for (int y = 20; y < 60; y++) {
        assert_int_equal(pf_light_at(land.gfx, &lighting, 48, y), 0);
    }
    lighting.wall_depth = -1;
    assert_int_equal(pf_light_at(land.gfx, &lighting, 32, 40), 0);
    lamp.no_shadows = true;
    assert_in_range(pf_light_at(land.gfx, &lighting, 60, 40), 250, 255);
    lamp = (pf_lamp){40, 40, 1000};
    assert_in_range(pf_light_at(land.gfx, &lighting, 60, 40), 250, 255);
    assert_in_range(pf_light_at(land.gfx, &lighting, 10, 40), 250, 255);
    assert_int_equal(pf_light_at(land.gfx, &lighting, 40, 10), 0);
    pf_gfx_destroy(land.gfx);
}

TEST(platforms_cast_shadows_and_see_through_tiles_do_not) {
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    const pf_tile_rule rules[] = {{"~", .class_name = "water", .shape = {PF_SHAPE_SOLID}}, {0}};
    pf_map_desc desc = {.rows = (const char *[]){" ~  ", NULL}, .rules = rules};
    pf_platform crate = {{100, 0, 6, 16}};
    pf_terrain terrain = {gfx, pf_map_create(gfx, &desc, NULL), NULL, &crate, 1};
    pf_lamp lamp = {4, 8, 1000};
    pf_lighting lighting = {NULL, {0}, &lamp, 1, &terrain};
    assert_int_equal(pf_light_at(gfx, &lighting, 90, 8), 0);
    lighting.sight = &(pf_sight_options){.see_through = {"water"}};
    assert_in_range(pf_light_at(gfx, &lighting, 90, 8), 240, 255);
    assert_int_equal(pf_light_at(gfx, &lighting, 110, 8), 0);
    lamp.x = 103;
    assert_in_range(pf_light_at(gfx, &lighting, 110, 8), 250, 255);
    pf_gfx_destroy(gfx);
}

TEST(a_beam_covers_its_spread_whichever_way_it_points) {
    for (pf_fixed spread = PF_ONE / 32; spread < PF_ONE; spread += PF_ONE / 5) {
        for (pf_fixed angle = -PF_ONE; angle < PF_ONE; angle += PF_ONE / 7) {
            pf_lamp lamp = {0, 0, 1000, .angle = angle, .spread = spread};
            for (pf_fixed way = 0; way < PF_ONE; way += PF_ONE / 50) {
                pf_point at = pf_polar(way, 60);
                int light = pf_light_at(NULL, &(pf_lighting){NULL, {0}, &lamp, 1}, at.x, at.y);
                int inside = spread / 2 - abs(pf_turn_between(angle, way));
                int softness = pf_min(pf_min(spread, PF_ONE - spread) / 5, PF_ONE / 20);
                assert_true(inside < softness || light > 240);
                assert_true(inside > -softness || light < 8);
            }
        }
    }
}

static void trial_of_lamps(Rig *rig) {
    Land land;
    random_land(&land, &rig->rng, "##/L-");
    scatter_platforms(&land, &rig->rng);
    pf_lamp lamps[3];
    for (int i = 0; i < PF_COUNT(lamps); i++) {
        pf_point at = roll_near(rig, 40);
        uint8_t grey = (uint8_t)roll(rig, 0, 255);
        lamps[i] = (pf_lamp){at.x, at.y, 0, {grey, grey, grey}};
        lamps[i].radius = one_in(rig, 9) ? roll_extreme(rig) : roll(rig, 0, 90);
        lamps[i].no_shadows = one_in(rig, 5);
        lamps[i].brightness = one_in(rig, 4) ? roll_extreme(rig) : 0;
        lamps[i].angle = roll_extreme(rig);
        lamps[i].spread = one_in(rig, 3) ? roll_extreme(rig) : 0;
    }
    pf_lighting lighting = {&table, {20, 20, 20}, lamps, 3, &land.terrain};
    lighting.wall_depth = one_in(rig, 3) ? roll_extreme(rig) : 0;
    lighting.rings = one_in(rig, 3) ? roll(rig, -1, 70) : 0;
    pf_clear(&rig->canvas, 255);
    assert_true(pf_draw_lighting(&rig->canvas, &lighting));
    for (int i = 0; i < spot_count(rig); i++) {
        Spot spot = spot_of(rig, i);
        *spot.expected = rig->canvas.pixels[spot.expected - rig->expected];
        if (i % 97 == 0 && spot.x == (int)spot.x && spot.y == (int)spot.y) {
            int light = pf_light_at(rig->gfx, &lighting, (int)spot.x, (int)spot.y);
            assert_true(abs(*spot.expected - light) <= 5);
        }
    }
    pf_gfx_destroy(land.gfx);
}

TEST(any_view_shows_the_light_that_is_at_each_pixel) {
    build_greys(&(pf_light_table_desc){.dither = -1});
    run_trials(120, trial_of_lamps);
}

static uint64_t hash_of_part(int left, int top, pf_lighting lighting, int tick) {
    static uint8_t pixels[64][64];
    memset(pixels, 200, sizeof pixels);
    pf_canvas canvas = pf_canvas_wrap(NULL, pixels[0], 64, 64, 0);
    canvas.tick = tick;
    pf_set_origin(&canvas, -left, -top);
    pf_draw_lighting(&canvas, &lighting);
    uint8_t part[30 * 30];
    pf_download(&canvas, (pf_rect){20, 20, 30, 30}, part, PF_LINEAR);
    return pf_hash(part, sizeof part, 0);
}

TEST(the_dither_stays_with_the_world_and_only_flicker_goes_by_the_tick) {
    build_greys(NULL);
    pf_lamp lamp = {30, 30, 40};
    pf_lighting lighting = {&table, {0}, &lamp, 1};
    uint64_t still = hash_of_part(0, 0, lighting, 0);
    assert_true(hash_of_part(3, -5, lighting, 9) == still);
    lamp.flicker = 30;
    assert_true(hash_of_part(0, 0, lighting, 5) != hash_of_part(0, 0, lighting, 9));
    assert_true(hash_of_part(0, 0, lighting, 5) == hash_of_part(1, 2, lighting, 5));
}

static pf_color shown(const pf_palette *palette, int index, pf_color ambient, pf_color lamp) {
    uint8_t pixel = (uint8_t)index;
    pf_canvas canvas = pf_canvas_wrap(NULL, &pixel, 1, 1, 0);
    pf_lamp over = {0, 0, lamp.r + lamp.g + lamp.b, lamp};
    pf_draw_lighting(&canvas, &(pf_lighting){&table, ambient, &over, 1});
    return palette->colors[pixel];
}

static void assert_near(pf_color found, pf_color wanted) {
    if (abs(found.r - wanted.r) + abs(found.g - wanted.g) + abs(found.b - wanted.b) > 30) {
        fail_msg("%d %d %d is not %d %d %d", found.r, found.g, found.b, wanted.r, wanted.g,
                 wanted.b);
    }
}

TEST(shades_give_a_short_palette_the_colours_of_its_lights) {
    const pf_color none = {0};
    const pf_color red = {200, 0, 0};
    const pf_color green = {0, 200, 0};
    pf_palette palette = {{{0, 0, 0}, {255, 255, 255}, {100, 100, 100}, {9, 99, 199}}};
    palette.colors[250] = pf_rgb(1, 2, 3);
    pf_light_table_desc desc = {4,
                                200,
                                {red, green, white},
                                .first_glowing = 3,
                                .glowing_count = 2,
                                .dark = {0, 0, 60},
                                .overbright = true,
                                .dither = -1};
    pf_light_table_build(&table, &palette, &desc);
    assert_int_equal(palette.colors[250].b + palette.colors[4].r + palette.colors[2].g, 103);
    assert_near(shown(&palette, 1, red, green), pf_rgb(200, 200, 60));
    assert_near(shown(&palette, 1, none, none), pf_rgb(0, 0, 60));
    assert_near(shown(&palette, 2, white, pf_rgb(128, 128, 128)), pf_rgb(150, 150, 150));
    assert_int_equal(shown(&palette, 3, none, red).b, 199);
}

TEST(white_light_keeps_each_index_and_nothing_becomes_a_glowing_one) {
    pf_palette palette = *pf_vga_palette();
    pf_light_table_build(&table, &palette, &(pf_light_table_desc){.glowing_count = 16});
    assert_memory_equal(&palette, pf_vga_palette(), sizeof palette);
    for (int level = 0; level < 256; level += 15) {
        pf_remap pixels;
        pf_remap_identity(&pixels);
        pf_canvas canvas = pf_canvas_wrap(NULL, pixels.to, 256, 1, 0);
        pf_draw_lighting(&canvas, &(pf_lighting){&table, pf_rgb(level, level, level)});
        for (int i = 0; i < 256; i++) {
            assert_true(i < 16 || level == 255 ? pixels.to[i] == i : pixels.to[i] >= 16);
        }
    }
}

TEST(the_colours_that_the_art_uses_get_the_shades) {
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_image_from_text(gfx, &(pf_image_text){.rows = (const char *[]){"1111", NULL}}, NULL);
    int reds[2] = {0};
    for (int i = 0; i < 2; i++) {
        pf_palette palette = {{{0, 0, 0}, {255, 0, 0}, {0, 255, 0}, {0, 0, 255}}};
        pf_light_table_build(&table, &palette,
                             &(pf_light_table_desc){4, 12, .art = i ? gfx : NULL});
        for (int index = 4; index < 16; index++) {
            reds[i] += palette.colors[index].r > palette.colors[index].g + palette.colors[index].b;
        }
    }
    assert_true(reds[1] > reds[0]);
    pf_palette palette = *pf_vga_palette();
    listen_for_mistakes();
    pf_light_table_build(&table, &palette, &(pf_light_table_desc){1, .art = gfx});
    assert_doubted("the art uses 1 indices");
    assert_memory_equal(&palette.colors[1], &pf_vga_palette()->colors[1], sizeof(pf_color));
    pf_light_at(gfx, &(pf_lighting){.lamps = &(pf_lamp){.spread = 60}, 1}, 0, 0);
    assert_doubted("not in degrees");
    pf_gfx_destroy(gfx);
}

TEST(a_missing_table_and_a_full_palette_are_named) {
    static pf_light_table unbuilt;
    uint8_t pixel = 7;
    pf_canvas canvas = pf_canvas_wrap(NULL, &pixel, 1, 1, 0);
    listen_for_mistakes();
    pf_draw_lighting(&canvas, &(pf_lighting){&unbuilt});
    assert_heard("pf_light_table_build");
    assert_int_equal(pixel, 7);
    build_greys(&(pf_light_table_desc){.first_shade = 256});
    assert_doubted("no shades");
}

RUN_TESTS(cmocka_unit_test(a_lamp_falls_off_evenly_all_round_and_no_pixel_is_lit_twice),
          cmocka_unit_test(light_follows_rays_but_for_a_soft_edge),
          cmocka_unit_test(light_fades_into_a_wall_and_never_comes_out),
          cmocka_unit_test(platforms_cast_shadows_and_see_through_tiles_do_not),
          cmocka_unit_test(a_beam_covers_its_spread_whichever_way_it_points),
          cmocka_unit_test(any_view_shows_the_light_that_is_at_each_pixel),
          cmocka_unit_test(the_dither_stays_with_the_world_and_only_flicker_goes_by_the_tick),
          cmocka_unit_test(shades_give_a_short_palette_the_colours_of_its_lights),
          cmocka_unit_test(white_light_keeps_each_index_and_nothing_becomes_a_glowing_one),
          cmocka_unit_test(the_colours_that_the_art_uses_get_the_shades),
          cmocka_unit_test(a_missing_table_and_a_full_palette_are_named))
