/* A game's own calls, heard through --wav. */
#include "listen.h"

#include "formats/audio/sound_codecs.h"

enum { TICKS = 60 };

static pf_bytes wav;

static pf_app *open_game(void) {
    char words[][512] = {"game", "--headless", "--ticks", "60", "--wav", "", ""};
    snprintf(words[6], sizeof words[6], "%s", TITLE_TUNE);
    snprintf(words[5], sizeof words[5], "%s", scratch_path("game.wav"));
    char *arguments[] = {words[0], words[1], words[2], words[3], words[4], words[5], words[6]};
    return pf_open(&(pf_config){.argument = "FILE"}, PF_COUNT(arguments), arguments);
}

static void close_game(pf_app *app) {
    assert_int_equal(pf_close(app), 0);
    pf_bytes_free(&wav);
    wav = pf_file_read(scratch_path("game.wav"), NULL);
    assert_int_equal(wav.size, WAV_HEADER_BYTES + TICKS * TICK * 4);
}

static Heard ticks_heard(int first, int count) {
    return (Heard){(const int16_t *)(wav.data + WAV_HEADER_BYTES) + 2 * first * TICK, count * TICK};
}

static pf_music load_tune(pf_app *app) {
    if (!HAVE_DECODERS) {
        pf_close(app);
        skip();
    }
    return pf_load_music(app, pf_file_argument(app));
}

TEST(a_sound_starts_with_its_tick_and_a_loop_ends_with_its_calls) {
    pf_app *app = open_game();
    pf_sound tone =
        pf_add_sound(app, &(pf_sound_desc){.samples = tone_samples(), .frame_count = 1000});
    while (pf_next_tick(app)) {
        if (pf_tick(app) == 10) {
            pf_play_sound(app, tone);
        } else if (pf_tick(app) >= 20 && pf_tick(app) < 40) {
            pf_loop_sound(app, tone, 0, &(pf_play_options){.pitch = pf_tick(app) < 30 ? 0 : 1200});
        }
    }
    close_game(app);
    assert_near(loudness(ticks_heard(0, 10), LEFT), 0, 0);
    assert_true(loudness(part_of(ticks_heard(10, 1), 128, 100), LEFT) > 3000);
    assert_near(loudness(ticks_heard(12, 8), LEFT), 0, 0);
    assert_near(pitch_of(ticks_heard(21, 9)), TONE_HZ, 0.1);
    assert_near(pitch_of(ticks_heard(31, 9)), 2 * TONE_HZ, 0.1);
    assert_near(loudness(ticks_heard(42, 18), LEFT), 0, 0);
}

TEST(a_module_sample_plays_on_a_channel_that_can_be_changed_and_stopped) {
    enum { REED = 3, WAVE = 64 };
    pf_app *app = open_game();
    pf_play_sample(app, load_tune(app), 2, REED, 300 * WAVE, 32, 0);
    while (pf_next_tick(app)) {
        if (pf_tick(app) == 20) {
            pf_change_channel(app, 2, &(pf_play_options){.rate = 400 * WAVE, .loop = true});
        } else if (pf_tick(app) == 40) {
            pf_stop_channel(app, 2);
        }
    }
    close_game(app);
    assert_near(pitch_of(ticks_heard(1, 19)), 300, 0.1);
    assert_near(loudness(ticks_heard(0, 20), RIGHT), 0, 0);
    assert_near(pitch_of(ticks_heard(21, 19)), 400, 0.1);
    assert_near(loudness(ticks_heard(21, 9), RIGHT) / loudness(ticks_heard(14, 6), LEFT), 2, 0.05);
    assert_near(loudness(ticks_heard(41, 19), LEFT), 0, 0);
}

TEST(music_plays_seeks_and_fades_out) {
    pf_app *app = open_game();
    pf_music tune = load_tune(app);
    pf_play_music(app, tune);
    while (pf_next_tick(app)) {
        const pf_sound_status *now = pf_now_playing(pf_page(app, PF_BACK));
        if (pf_tick(app) == 12) {
            assert_near(now->music_ms, 200, 10);
            pf_seek_music(app, 30000);
        } else if (pf_tick(app) == 24) {
            assert_int_equal(now->music.id, tune.id);
            assert_near(now->music_ms, 30200, 10);
            pf_stop_music(app, 400);
        }
    }
    close_game(app);
    assert_true(loudness(ticks_heard(24, 6), LEFT) > 3 * loudness(ticks_heard(44, 3), LEFT));
    assert_true(loudness(ticks_heard(44, 3), LEFT) > 0);
    assert_near(loudness(ticks_heard(50, 10), LEFT), 0, 0);
}

RUN_TESTS(cmocka_unit_test(a_sound_starts_with_its_tick_and_a_loop_ends_with_its_calls),
          cmocka_unit_test(a_module_sample_plays_on_a_channel_that_can_be_changed_and_stopped),
          cmocka_unit_test(music_plays_seeks_and_fades_out))
