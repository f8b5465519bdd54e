/* Sounds and songs from a file's bytes, with and without an app. */
#include "app/rig.h"
#include "audio/listen.h"

#include "formats/audio/sound_codecs.h"

enum { FRAMES = 4 * TICK, LEVEL = 8000 };

static pf_sound_file level_file(void) {
    static struct {
        uint8_t header[WAV_HEADER_BYTES];
        int16_t samples[FRAMES];
    } wav;
    pf__wav_header(wav.header, RATE, 1, sizeof wav.samples);
    for (int i = 0; i < FRAMES; i++) {
        wav.samples[i] = LEVEL;
    }
    pf__wav_samples(wav.samples, FRAMES);
    return (pf_sound_file){"level", &wav, sizeof wav};
}

TEST(a_loaded_sound_plays_as_its_samples_would) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_sound_file file = level_file();
    pf_mixer_play(mixer, pf_mixer_load_sound(mixer, &file, NULL), NULL);
    int loaded = listen(mixer, 2 * FRAMES).samples[2 * TICK];
    pf_mixer_play(mixer, add_level(mixer, LEVEL, FRAMES), NULL);
    assert_true(loaded > 0);
    assert_int_equal(listen(mixer, 2 * FRAMES).samples[2 * TICK], loaded);
    pf_mixer_destroy(mixer);
}

TEST(a_song_that_is_freed_stops_and_goes_stale) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_sound_file file = level_file();
    pf_music song = pf_mixer_load_music(mixer, &file, NULL);
    pf_mixer_play_music(mixer, song, NULL);
    assert_true(settled(mixer, TICK).samples[0] > 0);
    pf_mixer_free_music(mixer, song);
    assert_int_equal(settled(mixer, TICK).samples[0], 0);
    assert_int_equal(pf_mixer_describe_music(mixer, song).length_ms, 0);
    pf_mixer_destroy(mixer);
}

TEST(a_game_may_handle_a_missing_sound_itself) {
    pf_sound_file file = level_file();
    scratch_file("mod/level.wav", file.bytes, file.size);
    pf_app *app = open_with((pf_config){0}, "user",
                            (const char *[]){"--headless", "--mod", scratch_path("mod"), NULL});
    pf_error error = {0};
    pf_audio_options options = {.error = &error};
    assert_int_not_equal(pf_load_sound_with(app, "level.wav", &options).id, 0);
    assert_int_equal(pf_load_sound_with(app, "lever.wav", &options).id, 0);
    assert_int_equal(error.code, PF_ERROR_MISSING);
    close_app(app);
}

RUN_TESTS(cmocka_unit_test(a_loaded_sound_plays_as_its_samples_would),
          cmocka_unit_test(a_song_that_is_freed_stops_and_goes_stale),
          cmocka_unit_test(a_game_may_handle_a_missing_sound_itself))
