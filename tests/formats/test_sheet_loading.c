/* What a game sees of a sprite sheet and of sfxr's settings, through the public calls. */
#include "support/heard.h"

#include "formats/audio/sound_codecs.h"

#define BEEP "{\"wave_type\": 0, \"p_env_sustain\": 0.2}"
#define SILENCE "{\"wave_type\": 0, \"p_env_sustain\": 0.2, \"sound_vol\": 0}"

static const char sheet[] =
    "{\"frames\": {"
    "\"go_2.png\": {\"frame\": {\"x\": 1, \"y\": 0, \"w\": 1, \"h\": 1}, \"duration\": 200},"
    "\"coin.png\": {\"frame\": {\"x\": 2, \"y\": 0, \"w\": 2, \"h\": 1},"
    "               \"pivot\": {\"x\": 0.5, \"y\": 1}},"
    "\"go_1.png\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}},"
    "\"meta\": {\"image\": \"C:\\\\Art\\\\Things.png\"}}";

static pf_app *open_game(void) {
    uint8_t indices[] = {1, 2, 3, 4};
    pf_picture_frame frame = {4, 1, indices, .palette = pf_vga_palette()};
    scratch_text("assets/art/coin.json", sheet);
    assert_true(pf_picture_write(scratch_path("assets/art/things.pcx"),
                                 &(pf_picture){.frames = &frame, .frame_count = 1}, NULL));
    /* A picture is told by its content, and this format needs no library. */
    rename(scratch_path("assets/art/things.pcx"), scratch_path("assets/art/things.png"));
    char words[][512] = {"game", "--headless", "--ticks", "2", "--assets", "", "--wav", ""};
    snprintf(words[5], sizeof words[5], "%s", scratch_path("assets"));
    snprintf(words[7], sizeof words[7], "%s", scratch_path("game.wav"));
    char *arguments[PF_COUNT(words)];
    for (int i = 0; i < PF_COUNT(words); i++) {
        arguments[i] = words[i];
    }
    return pf_open(&(pf_config){.tick_rate = 10}, PF_COUNT(arguments), arguments);
}

static int first_index(const pf_gfx *gfx, pf_image frame) {
    return pf_image_pixels(gfx, frame).data[0];
}

TEST(frames_are_found_by_name_and_numbered_ones_play) {
    pf_app *app = open_game();
    pf_gfx *gfx = pf_app_gfx(app);
    pf_image things = pf_load_sprite(app, "art/coin.json");
    assert_int_equal(pf_frame_count(gfx, things), 3);
    for (int tick = 0; tick < 6; tick++) {
        assert_int_equal(first_index(gfx, pf_animate(gfx, things, "go", tick)), tick % 3 ? 2 : 1);
    }
    pf_image coin = pf_find_frame(gfx, things, "Coin.png");
    assert_int_equal(first_index(gfx, coin), 3);
    assert_int_equal(first_index(gfx, pf_find_frame(gfx, things, "go_2")), 2);
    assert_int_equal(pf_animate(gfx, things, "coin", 9).frame, coin.frame);
    pf_point pivot = pf_image_slice(gfx, coin, "pivot").pivot;
    assert_true(pivot.x == 1 && pivot.y == 1);
    assert_int_equal(pf_close(app), 0);
}

TEST(a_sheet_takes_the_options_of_any_picture) {
    pf_app *app = open_game();
    pf_gfx *gfx = pf_app_gfx(app);
    pf_import import = {.frame_width = 1, .first_index = 100, .color_use = PF_ADOPT_COLORS};
    pf_image cut = pf_load_image_with(app, "art/coin.json", &(pf_image_options){import});
    assert_int_equal(pf_frame_count(gfx, cut), 4);
    int index = first_index(gfx, pf_animate(gfx, cut, "coin", 1));
    assert_true(index >= 100);
    assert_memory_equal(&pf_app_palette(app)->colors[index], &pf_vga_palette()->colors[4], 3);
    assert_int_equal(pf_close(app), 0);
}

TEST(plain_data_is_said_to_be_no_sheet) {
    scratch_text("assets/rules.json", "{\"frames\": 8}");
    pf_app *app = open_game();
    pf_error error;
    pf_load_image_with(app, "rules.json", &(pf_image_options){.error = &error});
    assert_contains(error.message, "rules.json: is not a sprite sheet");
    assert_int_equal(pf_close(app), 0);
}

TEST(an_unknown_frame_is_told_with_a_near_name) {
    pf_close(open_game());
    listen_for_mistakes();
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_picture *picture = pf_picture_read(scratch_path("assets/art/coin.json"), NULL, NULL);
    pf_image things = pf_image_from_picture(gfx, picture, NULL, NULL, NULL);
    assert_int_equal(pf_find_frame(gfx, things, "coim").frame, 0);
    assert_told("did you mean 'coin'", false);
    pf_picture_destroy(picture);
    pf_gfx_destroy(gfx);
}

static bool is_heard(const char *name, const char *settings) {
    pf_app *app = open_game();
    pf_sound sound = pf_make_sfxr(app, name, settings);
    while (pf_next_tick(app)) {
        pf_play_sound(app, sound);
    }
    assert_int_equal(pf_close(app), 0);
    pf_bytes wav = pf_file_read(scratch_path("game.wav"), NULL);
    bool has_sound = false;
    for (size_t i = WAV_HEADER_BYTES; i < wav.size; i++) {
        has_sound |= wav.data[i] != 0;
    }
    pf_bytes_free(&wav);
    return has_sound;
}

TEST(settings_in_the_source_give_way_to_a_file_but_not_to_a_sheet) {
    assert_true(is_heard("art/coin", BEEP));
    assert_false(is_heard("beep", SILENCE));
    scratch_text("assets/beep.json", BEEP);
    assert_true(is_heard("beep", SILENCE));
}

RUN_TESTS(cmocka_unit_test(frames_are_found_by_name_and_numbered_ones_play),
          cmocka_unit_test(a_sheet_takes_the_options_of_any_picture),
          cmocka_unit_test(plain_data_is_said_to_be_no_sheet),
          cmocka_unit_test(an_unknown_frame_is_told_with_a_near_name),
          cmocka_unit_test(settings_in_the_source_give_way_to_a_file_but_not_to_a_sheet))
