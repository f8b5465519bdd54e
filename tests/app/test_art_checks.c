/* Pictures that share the game's palette keep their colours, or the game is told. */
#include "app/rig.h"

#include "assets/load/art_checks.h"
#include "support/heard.h"

static pf_color shade(int hue, int index) {
    return pf_rgb(hue & 1 ? 255 - index : 3, hue & 2 ? 255 - index : 5, hue & 4 ? 255 - index : 7);
}

/* NAME.pcx is a row of `count` shades, and NAME.tmx shows it as one tile. */
static void write_art(const char *name, int hue, int count) {
    uint8_t indices[256];
    pf_palette palette = {0};
    for (int i = 0; i < count; i++) {
        indices[i] = (uint8_t)i;
        palette.colors[i] = shade(hue, i);
    }
    pf_picture_frame frame = {count, 1, indices, .palette = &palette};
    pf_picture picture = {.frames = &frame, .frame_count = 1, .color_count = 256};
    char path[64];
    snprintf(path, sizeof path, "art/%s.pcx", name);
    assert_true(pf_picture_write(scratch_text(path, ""), &picture, NULL));
    char map[400];
    snprintf(map, sizeof map,
             "<map width='1' height='1' tilewidth='%d' tileheight='1'><tileset firstgid='1' "
             "tilewidth='%d' tileheight='1'><image source='%s.pcx'/></tileset>"
             "<layer class='floor'><data encoding='csv'>1</data></layer></map>",
             count, count, name);
    snprintf(path, sizeof path, "art/%s.tmx", name);
    scratch_text(path, map);
}

static pf_app *open_on_art(void) {
    write_art("red", 1, 100);
    write_art("green", 2, 100);
    write_art("blue", 4, 200);
    pf_app *app =
        open_with((pf_config){0}, "user", (const char *[]){"--assets", scratch_path("art"), NULL});
    listen_for_mistakes();
    report_of(app)->mistakes = heard.mistakes;
    return app;
}

static pf_image adopt(pf_app *app, const char *name) {
    return pf_load_image_with(app, name, &(pf_image_options){.import.color_use = PF_ADOPT_COLORS});
}

static pf_map adopt_map(pf_app *app, const char *name) {
    pf_error error = {0};
    pf_map_options options = {.color_use = PF_ADOPT_COLORS, .first_index = 32, .error = &error};
    pf_map map = pf_load_map_with(app, name, &options);
    if (error.code == PF_ERROR_UNSUPPORTED) {
        close_app(app);
        skip();
    }
    return map;
}

static void assert_shades(pf_app *app, const uint8_t *indices, int hue, int count) {
    for (int i = 0; i < count; i++) {
        pf_color wanted = shade(hue, i);
        assert_memory_equal(&pf_page(app, PF_BACK)->palette.colors[indices[i]], &wanted, 3);
    }
}

static const uint8_t *indices_of(pf_app *app, pf_image image) {
    return pf_image_pixels(pf_app_gfx(app), image).data;
}

TEST(pictures_that_adopt_share_the_range_while_they_fit) {
    pf_app *app = open_on_art();
    pf_image red = adopt(app, "red.pcx");
    pf_image green = adopt(app, "green.pcx");
    assert_shades(app, indices_of(app, red), 1, 100);
    assert_shades(app, indices_of(app, green), 2, 100);
    assert_quiet();
    assert_shades(app, indices_of(app, adopt(app, "blue.pcx")), 4, 200);
    assert_int_equal(heard.count, 2);
    assert_contains(heard.last, "blue.pcx spoils those of");
    close_app(app);
}

TEST(so_do_maps) {
    pf_app *app = open_on_art();
    pf_map maps[] = {adopt_map(app, "red.tmx"), adopt_map(app, "green.tmx")};
    for (int i = 0; i < 2; i++) {
        pf_canvas *page = pf_page(app, PF_BACK);
        pf_draw_map(page, maps[i], NULL);
        assert_shades(app, page->pixels, 1 + i, 100);
    }
    assert_quiet();
    adopt_map(app, "blue.tmx");
    assert_contains(heard.last, "blue.pcx spoils those of");
    close_app(app);
}

TEST(a_picture_that_keeps_its_indices_is_left_its_colours) {
    pf_app *app = open_on_art();
    pf_load_palette(app, "red.pcx", NULL);
    pf_image red = pf_load_image(app, "red.pcx");
    adopt(app, "green.pcx");
    assert_shades(app, indices_of(app, red), 1, 100);
    /* The game may recolour it on purpose. */
    pf_app_palette(app)->colors[3] = pf_rgb(0, 0, 255);
    pf__check_claims(loader_of(app));
    assert_quiet();
    close_app(app);
}

TEST(a_game_that_copies_the_palette_for_each_keeps_their_order) {
    pf_app *app = open_on_art();
    adopt(app, "red.pcx");
    assert_int_equal(pf_app_palette(app)->colors[9].r, 246);
    assert_int_equal(indices_of(app, adopt(app, "green.pcx"))[9], 9);
    assert_doubted("red.pcx; give each a range or a `palette` of its own");
    close_app(app);
}

TEST(a_palette_that_is_set_too_late_is_named) {
    pf_app *app = open_on_art();
    pf_load_image_with(app, "red.pcx", &(pf_image_options){.import.color_use = PF_MATCH_COLORS});
    pf_load_palette(app, "blue.pcx", NULL);
    pf__check_claims(loader_of(app));
    assert_doubted("red.pcx was matched to it");
    close_app(app);
}

/* 6x6 solid pixels, of which a box has half opacity. */
static void load_with_alpha(pf_app *app, const char *name, pf_rect box) {
    uint8_t rgba[6 * 6 * 4] = {0};
    for (int i = 0; i < 6 * 6; i++) {
        rgba[i * 4 + 3] = pf_rect_contains(box, i % 6, i / 6) ? 100 : 255;
    }
    pf_picture_frame frame = {6, 6, .rgba = rgba};
    pf_picture picture = {.frames = &frame, .frame_count = 1};
    assert_true(pf_picture_write(scratch_text(name, ""), &picture, NULL));
    pf_load_sprite(app, name + strlen("art/"));
}

TEST(a_shadow_is_named_and_a_smoothed_edge_is_not) {
    pf_app *app = open_on_art();
    load_with_alpha(app, "art/edge.bmp", (pf_rect){0, 5, 6, 1});
    assert_quiet();
    load_with_alpha(app, "art/shadow.bmp", (pf_rect){1, 4, 4, 2});
    assert_doubted("shadow.bmp: its translucent areas become solid or clear");
    close_app(app);
}

TEST(a_sheet_that_does_not_divide_is_named) {
    pf_app *app = open_on_art();
    pf_load_palette(app, "red.pcx", NULL);
    pf_load_sheet(app, "red.pcx", 16, 1);
    assert_doubted("100x1 is not a whole number of frames of 16x1");
    close_app(app);
}

TEST(a_tiled_project_beside_the_assets_is_named) {
    scratch_text("game.tiled-project", "{\"propertyTypes\": [{\"members\": [{\"value\": 1}]}]}");
    pf_app *app = open_on_art();
    adopt_map(app, "red.tmx");
    assert_doubted("game.tiled-project is outside the assets");
    close_app(app);
}

RUN_TESTS(cmocka_unit_test(pictures_that_adopt_share_the_range_while_they_fit),
          cmocka_unit_test(so_do_maps),
          cmocka_unit_test(a_picture_that_keeps_its_indices_is_left_its_colours),
          cmocka_unit_test(a_game_that_copies_the_palette_for_each_keeps_their_order),
          cmocka_unit_test(a_palette_that_is_set_too_late_is_named),
          cmocka_unit_test(a_shadow_is_named_and_a_smoothed_edge_is_not),
          cmocka_unit_test(a_sheet_that_does_not_divide_is_named),
          cmocka_unit_test(a_tiled_project_beside_the_assets_is_named))
