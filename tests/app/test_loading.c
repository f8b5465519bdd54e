/* The pf_load_ calls, over two mods. */
#include "rig.h"

/* Four pixels, of indices 0 to 3, whose colours are shades of red. */
static void write_picture(const char *name, int first_index) {
    uint8_t indices[] = {(uint8_t)first_index, 1, 2, 3};
    pf_palette palette = {0};
    for (int i = 0; i < 4; i++) {
        palette.colors[i] = pf_rgb(60 * i, 0, 0);
    }
    pf_picture_frame frame = {.width = 4, .height = 1, .indices = indices, .palette = &palette};
    pf_picture picture = {.frames = &frame, .frame_count = 1, .color_count = 4};
    assert_true(pf_picture_write(scratch_text(name, ""), &picture, NULL));
}

static pf_app *open_on_mods(void) {
    write_picture("low/Art/Hero.PNG", 0);
    write_picture("low/art2.pcx", 0);
    write_picture("top/ART2.PCX", 3);
    scratch_text("low/art10.png", "\x89PNG\r\n\x1a\n");
    scratch_text("low/layout.json", "{\"well\": {\"x\": 1, \"y\": 2}}");
    scratch_text("top/layout.json", "{\n\"well\": {\"y\": 500}}");
    const char *flags[] = {"--mod", scratch_path("low"), "--mod", scratch_path("top"), NULL};
    return open_with((pf_config){0}, "user", flags);
}

TEST(the_last_mod_wins_whatever_the_letter_case) {
    pf_app *app = open_on_mods();
    assert_int_equal(pf_load_palette(app, "art2.pcx", &(pf_palette_options){.index_count = 4}), 4);
    assert_int_equal(pf_app_palette(app)->colors[3].r, 180);
    pf_pixels art = pf_image_pixels(pf_app_gfx(app), pf_load_image(app, "art2.pcx"));
    assert_true(art.data[0] == 3 && !art.keyed);
    pf_image hero = pf_load_sheet(app, "art\\hero.png", 2, 1);
    assert_int_equal(pf_frame_count(pf_app_gfx(app), hero), 2);
    assert_true(pf_image_pixels(pf_app_gfx(app), hero).keyed);
    assert_int_equal(report_of(app)->mistakes.count, 0);
    const char *const *names = pf_list_assets(app, "art");
    assert_true(names[0] && !names[1]);
    close_app(app);
}

TEST(a_handle_follows_from_the_name_alone) {
    pf_app *app = open_on_mods();
    pf_load_image(app, "art2.pcx");
    uint32_t id = pf_load_sprite(app, "art/hero.png").id;
    close_app(app);
    app = open_on_mods();
    assert_int_equal(pf_load_sprite(app, "./ART/HERO.PNG").id, id);
    step(app);
    assert_int_equal(pf_load_sprite(app, "art/hero.png").id, id);
    pf_load_image(app, "art/hero.png");
    close_failed(app, "is already loaded in another way");
}

TEST(art_can_be_loaded_at_an_offset) {
    pf_app *app = open_on_mods();
    pf_image_options options = {.import = {.color_use = PF_ADOPT_COLORS, .first_index = 100}};
    pf_image hero = pf_load_image_with(app, "art/hero.png", &options);
    assert_int_equal(pf_image_pixels(pf_app_gfx(app), hero).data[2], 102);
    assert_int_equal(pf_app_palette(app)->colors[102].r, 120);
    close_app(app);
}

static void write_tileset(const char *class_name) {
    char text[256];
    snprintf(text, sizeof text,
             "<tileset tilewidth='4' tileheight='1'><image source='art2.pcx'/>"
             "<tile id='0' type='%s'/></tileset>",
             class_name);
    scratch_text("top/set.tsx", text);
}

/* The index that the first pixel of the map's one tile leaves on index 0. */
static int first_pixel(pf_app *app, int first_index, const char *class_name) {
    pf_map map = pf_load_map_with(app, "one.tmx", &(pf_map_options){.first_index = first_index});
    assert_string_equal(pf_describe_tile(pf_app_gfx(app), map, 1, 0).class_name, class_name);
    uint8_t pixels[4] = {0};
    pf_canvas canvas = pf_canvas_wrap(pf_app_gfx(app), pixels, 4, 1, 0);
    pf_draw_map(&canvas, map, NULL);
    return pixels[0];
}

TEST(maps_that_share_a_tileset_still_see_each_change) {
    scratch_text("top/one.tmx",
                 "<map width='1' height='1' tilewidth='4' tileheight='1'>"
                 "<tileset firstgid='1' source='set.tsx'/><layer width='1' height='1'>"
                 "<data encoding='csv'>1</data></layer></map>");
    write_tileset("grass");
    pf_app *app = open_on_mods();
    assert_int_equal(first_pixel(app, 0, "grass"), 3);
    assert_int_equal(first_pixel(app, 0, "grass"), 3);
    assert_int_equal(loader_of(app)->map_spares.pictures.count, 1);
    assert_int_equal(first_pixel(app, 16, "grass"), 19);
    write_picture("top/ART2.PCX", 2);
    write_tileset("sand");
    assert_int_equal(first_pixel(app, 16, "sand"), 18);
    step(app);
    assert_int_equal(loader_of(app)->map_spares.pictures.count, 0);
    close_app(app);
}

TEST(a_failed_load_ends_the_run_unless_the_error_is_asked_for) {
    pf_app *app = open_on_mods();
    pf_error error = {0};
    assert_int_equal(pf_load_image_with(app, "no.png", &(pf_image_options){.error = &error}).id, 0);
    assert_int_equal(error.code, PF_ERROR_MISSING);
    assert_contains(error.message, "no.png");
    assert_int_equal(report_of(app)->status, 0);
    pf_load_image(app, "art10.png");
    pf_load_image(app, "later.png");
    assert_false(pf_next_tick(app));
    close_failed(app, "low/art10.png: ");
}

TEST(merged_data_blames_the_mod_and_line_at_fault) {
    pf_app *app = open_on_mods();
    pf_data *layout = pf_load_data(app, "layout.json", &(pf_data_options){.merge = true});
    pf_data *well = pf_data_get(layout, "well");
    assert_int_equal(pf_data_int(well, "x", 0, 319, 0), 1);
    assert_int_equal(pf_data_int(well, "y", 0, 199, 7), 7);
    assert_false(pf_next_tick(app));
    close_failed(app, "top/layout.json:2: ");
}

RUN_TESTS(cmocka_unit_test(the_last_mod_wins_whatever_the_letter_case),
          cmocka_unit_test(a_handle_follows_from_the_name_alone),
          cmocka_unit_test(art_can_be_loaded_at_an_offset),
          cmocka_unit_test(maps_that_share_a_tileset_still_see_each_change),
          cmocka_unit_test(a_failed_load_ends_the_run_unless_the_error_is_asked_for),
          cmocka_unit_test(merged_data_blames_the_mod_and_line_at_fault))
