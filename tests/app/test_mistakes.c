#include "app/rig.h"

#include "audio/mixer.h"
#include "formats/audio/sound_codecs.h"
#include "gfx/gfx.h"
#include "support/heard.h"

static pf_app *open_heard(pf_config config) {
    scratch_text("mod/rules.json", "{\"lvies\": 3, \"item\": 1,\n\"items\": 2, \"note\": 0}");
    pf_app *app = open_with(config, "user", (const char *[]){"--mod", scratch_path("mod"), NULL});
    pf_load_bytes(app, "rules.json", NULL, NULL);
    listen_for_mistakes();
    report_of(app)->mistakes = heard.mistakes;
    return app;
}

static void close_quiet(pf_app *app) {
    close_app(app);
    assert_quiet();
}

TEST(an_impossible_question_about_input_names_its_call) {
    pf_app *app = open_heard((pf_config){0});
    assert_false(pf_pressed(app, PF_LEFT, 0));
    assert_heard("pf_pressed: there is no player 24");
    assert_false(pf_released(app, PF_ANY_PLAYER, PF_KEY_A));
    assert_heard("pf_released: the game has not declared action 4");
    pf_axis_x(app, 1);
    assert_doubted("pf_axis_x: there is no player 1");
    pf_stick(app, -1);
    assert_heard("pf_stick: there is no player -1");
    pf_control_name(pf_page(app, PF_BACK), 0, 3);
    assert_heard("pf_control_name: the game has not declared action 3");
    pf_key_held(app, (pf_key)1);
    assert_heard("pf_key_held: 1 is no pf_key");
    pf_key_pressed(app, (pf_key)'w');
    assert_doubted("pf_key_pressed: 'w' is a character; a key is written as PF_KEY_W");
    pf_mouse_held(app, (pf_mouse_button)3);
    assert_heard("pf_mouse_held: 3 is no pf_mouse_button");
    pf_edit_text(app, (char[]){'A', 'B'}, 2, 2);
    assert_heard("pf_edit_text: the text has no zero");
    pf_page(app, (pf_page_id)4);
    assert_heard("pf_page: 4 is no pf_page_id");
    pf_stick(app, PF_ANY_PLAYER);
    pf_repeated(app, PF_ANY_PLAYER, PF_UP);
    close_quiet(app);

    app = open_heard((pf_config){.players = 2});
    for (int player = 0; player < PF_MAX_PLAYERS; player++) {
        pf_held(app, player, PF_CONFIRM);
    }
    close_quiet(app);
}

TEST(sounds_are_checked_even_where_none_is_heard) {
    pf_app *app = open_heard((pf_config){0});
    loader_of(app)->options.decodes_sound = false;
    pf_sound coin = pf_make_sound(app, "coin", pf_sound_preset(PF_SOUND_COIN));
    pf_play_sound(app, coin);
    pf_play_music(app, (pf_music){0});
    pf_describe_music(app, (pf_music){7});
    assert_quiet();
    pf_play_sound(app, (pf_sound){0});
    assert_doubted("pf_play_sound: the sound is a zero handle");
    pf_loop_sound(app, (pf_sound){7}, 0, NULL);
    assert_heard("pf_loop_sound: the sound is a stale handle");
    pf_play_music(app, (pf_music){7});
    assert_heard("pf_play_music: the music is a stale handle");
    pf_play_sample(app, (pf_music){7}, 1, 0, 8000, 64, 8);
    assert_heard("pf_play_sample: the module is a stale handle");
    pf_stop_channel(app, 0);
    assert_heard("pf_stop_channel: there is no channel 0");
    pf_play_sound_with(app, coin, &(pf_play_options){.loop = true});
    assert_doubted("pf_play_sound_with: `loop` counts only on a channel");
    pf__set_phase(sim_of(app)->gfx, PHASE_DRAW);
    pf_play_sound(app, coin);
    assert_heard("pf_play_sound: draw may be skipped or repeated");
    close_quiet(app);
}

TEST(a_variable_that_is_lost_is_named) {
    listen_for_mistakes();
    pf_variables table[PF_VARIABLES(1)] = {0};
    assert_false(pf_set_variable(table, "gold", 5));
    assert_heard("pf_set_variable: 'gold' is lost, as the table was never reset");
    pf_reset_variables(table, sizeof table);
    assert_true(pf_set_variable(table, "gold", 5) && pf_set_variable(table, "keys", 0));
    assert_int_equal(pf_variable(table, "unset"), 0);
    assert_quiet();
    assert_false(pf_set_variable(table, "keys", 1));
    assert_heard("pf_set_variable: 'keys' is lost, as the table is full at PF_VARIABLES(1)");
    assert_false(pf_set_variable(table, "", 1));
    assert_heard("pf_set_variable: the name '' must have 1 to 43 bytes");
    pf_reset_variables(table, PF_COUNT(table));
    assert_heard("pf_reset_variables: its size is 2");
}

static void as_update(pf_app *app, void (*update)(pf_app *app)) {
    pf__set_phase(sim_of(app)->gfx, PHASE_UPDATE);
    update(app);
    pf__set_phase(sim_of(app)->gfx, PHASE_NONE);
}

static void read_pages(pf_app *app) {
    pf_nearest_color(pf_app_palette(app), pf_rgb(9, 9, 9));
    pf_read_point(pf_page(app, PF_BACKGROUND), 1, 1);
}

static void fade(pf_app *app) { pf_palette_fade(pf_app_palette(app), 0, 256, (pf_color){0}, 9); }

static void stain(pf_app *app) { pf_draw_point(pf_page(app, PF_BACKGROUND), 1, 1, PF_RED); }

static void keep_picture(pf_app *app) { pf_copy_page(app, PF_SPARE, PF_BACKGROUND); }

TEST(update_may_read_the_pages_and_the_palette_but_not_change_them) {
    pf_app *app = open_heard((pf_config){0});
    as_update(app, read_pages);
    assert_quiet();
    as_update(app, fade);
    assert_heard("pf_app_palette: update changed the palette or view of the back page");
    as_update(app, stain);
    assert_heard("pf_page: update drew on the background page");
    as_update(app, pf_flip);
    assert_heard("pf_flip: a PF_GAME's pages are flipped for it");
    close_quiet(app);
}

static void show_spare(pf_app *app, bool repaints) {
    pf_canvas *spare = sim_of(app)->pages[PF_SPARE];
    pf__set_phase(sim_of(app)->gfx, PHASE_DRAW);
    if (repaints) {
        pf_clear(spare, PF_BLUE);
    }
    pf_draw_transition(sim_of(app)->pages[PF_BACK], 99, &(pf_transition){.to = spare});
    pf__set_phase(sim_of(app)->gfx, PHASE_NONE);
}

TEST(update_may_draw_on_the_spare_page_unless_draw_shows_it) {
    pf_app *app = open_heard((pf_config){0});
    pf_clear(pf_page(app, PF_BACKGROUND), PF_RED);
    as_update(app, keep_picture);
    show_spare(app, true);
    as_update(app, keep_picture);
    assert_quiet();
    show_spare(app, false);
    assert_heard("pf_draw_transition: draw shows what update drew on the spare page");
    close_quiet(app);
}

TEST(loading_on_every_tick_takes_no_more_memory) {
    pf_app *app = open_heard((pf_config){0});
    int owned = 0;
    for (int tick = 0; tick < 5; tick++) {
        step(app);
        assert_int_equal(pf_data_int(pf_load_data(app, "rules.json", NULL), "item", 0, 9, 0), 1);
        assert_int_equal(pf_load_bytes(app, "rules.json", NULL, NULL)[0], '{');
        assert_non_null(pf_list_assets(app, "")[0]);
        owned = tick == 0 ? loader_of(app)->owned_count : owned;
        assert_int_equal(loader_of(app)->owned_count, owned);
    }
    scratch_text("mod/rules.json", "{\"item\": 7}");
    assert_int_equal(pf_data_int(pf_load_data(app, "rules.json", NULL), "item", 0, 9, 0), 7);
    close_quiet(app);
}

TEST(a_key_that_is_never_read_is_doubted_if_a_near_one_was_asked_for) {
    pf_app *app = open_heard((pf_config){0});
    pf_data *rules = pf_load_data(app, "rules.json", NULL);
    assert_int_equal(pf_data_int(rules, "lives", 0, 9, 1), 1);
    assert_null(pf_data_get(rules, "itemss"));
    assert_non_null(pf_data_get(rules, "items"));
    assert_null(pf_data_get(rules, "vote"));
    close_app(app);
    assert_doubted(
        "rules.json: \"lvies\" on line 1 was never read, and the game asked for \"lives\"");
}

TEST(a_file_that_fails_with_no_error_to_fill_is_doubted) {
    pf_app *app = open_heard((pf_config){0});
    pf__mistakes_use(&report_of(app)->mistakes);
    pf_error error;
    pf_picture_decode("text", 4, NULL, &error);
    assert_null(pf_file_read(scratch_path("optional"), NULL).data);
    assert_quiet();
    pf_picture_read(scratch_text("bad.png", "text"), NULL, NULL);
    assert_doubted("bad.png: is not a picture");
    pf_file_write(scratch_path("nowhere/scores"), "1", 1, NULL);
    assert_doubted("pf_file_write: ");
    pf_palette_decode("?", 1, &(pf_palette){0}, NULL);
    assert_doubted("pf_palette_decode: ");
    pf_data_decode("{", 1, NULL, NULL);
    assert_doubted("pf_data_decode: ");
    pf_map_read(pf_app_gfx(app), scratch_path("lost.txt"), NULL);
    assert_doubted("lost.txt");
    close_quiet(app);
}

TEST(sounds_past_the_limits_are_doubted) {
    pf_app *app = open_heard((pf_config){0});
    loader_of(app)->options.decodes_sound = true;
    pf_sound coin = pf_make_sound(app, "coin", pf_sound_preset(PF_SOUND_COIN));
    for (int i = 0; i < 64; i++) {
        pf_play_sound(app, coin);
        pf_loop_sound(app, coin, i, NULL);
    }
    assert_quiet();
    pf_play_sound(app, coin);
    assert_doubted("pf_play_sound: only 64 sounds");
    pf_loop_sound(app, coin, 64, NULL);
    assert_doubted("pf_loop_sound: only 64 loops");
    close_quiet(app);
}

TEST(a_song_that_is_not_heard_keeps_to_its_loop) {
    pf_app *app = open_heard((pf_config){0});
    loader_of(app)->options.decodes_sound = false;
    static uint8_t wav[WAV_HEADER_BYTES + 16000 + WAV_LOOP_BYTES];
    pf__wav_header(wav, 8000, 1, 16000);
    pf__wav_loop(wav + WAV_HEADER_BYTES + 16000, wav,
                 &(Stream){.rate = 8000, .loop_start = 4000, .loop_end = 6000});
    Stream *song = pf__sound_open(wav, sizeof wav, PF_SOUND_RATE, NULL);
    pf_play_music(app, pf__mixer_put_stream(loader_of(app)->mixer, "song", song, NULL));
    pf_seek_music(app, 1100);
    assert_int_equal(pf_now_playing(pf_page(app, PF_BACK))->music_ms, 600);
    close_quiet(app);
}

RUN_TESTS(cmocka_unit_test(a_file_that_fails_with_no_error_to_fill_is_doubted),
          cmocka_unit_test(sounds_past_the_limits_are_doubted),
          cmocka_unit_test(a_song_that_is_not_heard_keeps_to_its_loop),
          cmocka_unit_test(an_impossible_question_about_input_names_its_call),
          cmocka_unit_test(sounds_are_checked_even_where_none_is_heard),
          cmocka_unit_test(a_variable_that_is_lost_is_named),
          cmocka_unit_test(update_may_read_the_pages_and_the_palette_but_not_change_them),
          cmocka_unit_test(update_may_draw_on_the_spare_page_unless_draw_shows_it),
          cmocka_unit_test(loading_on_every_tick_takes_no_more_memory),
          cmocka_unit_test(a_key_that_is_never_read_is_doubted_if_a_near_one_was_asked_for))
