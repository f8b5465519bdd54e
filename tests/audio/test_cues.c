/* Ticks that are run again, as a rewind or a rollback does. Each sound is a level of its own. */
#include "listen.h"

#include <pageflip/sound.h>

#include "audio/cues.h"

typedef struct Rig {
    pf_mixer *mixer;
    Cues cues;
    pf_sound one, ten;
} Rig;

static Rig rig;

static void start_rig(void) {
    pf_mixer_destroy(rig.mixer);
    rig = (Rig){.mixer = pf_mixer_create(NULL, NULL), .cues = {.tick_rate = 60, .tick = -1}};
    rig.one = add_level(rig.mixer, 1, RATE);
    rig.ten = add_level(rig.mixer, 10, RATE);
}

static void tick_with_shots(int tick, int ones, int tens) {
    pf__cues_begin_tick(&rig.cues, tick);
    for (int i = 0; i < ones + tens; i++) {
        pf__cue_sound(&rig.cues, i < ones ? rig.one : rig.ten, NULL);
    }
}

static int sync_level(int next_tick) {
    pf__cues_sync(&rig.cues, rig.mixer, next_tick);
    listen(rig.mixer, 2 * TICK);
    return level_now(rig.mixer);
}

static void run_ticks(int first, int end) {
    for (int tick = first; tick < end; tick++) {
        pf__cues_begin_tick(&rig.cues, tick);
        pf__cues_sync(&rig.cues, rig.mixer, tick + 1);
        listen(rig.mixer, TICK);
    }
}

TEST(new_shots_play_repeated_ones_do_not_and_vanished_ones_fade) {
    start_rig();
    tick_with_shots(0, 2, 0);
    tick_with_shots(1, 0, 1);
    assert_int_equal(sync_level(2), 12);
    tick_with_shots(0, 2, 0);
    tick_with_shots(1, 0, 1);
    pf__cues_sync(&rig.cues, rig.mixer, 2);
    assert_int_equal(largest_step(listen(rig.mixer, 3 * TICK), 12), 0);
    tick_with_shots(0, 1, 0);
    tick_with_shots(1, 0, 3);
    assert_int_equal(sync_level(2), 31);
    assert_int_equal(sync_level(1), 1);
    tick_with_shots(1, 0, 1);
    assert_int_equal(sync_level(2), 11);
}

TEST(shots_from_init_play_and_stale_ones_do_not) {
    start_rig();
    pf__cue_sound(&rig.cues, rig.one, NULL);
    tick_with_shots(0, 0, 0);
    assert_int_equal(sync_level(1), 1);
    tick_with_shots(1, 0, 1);
    tick_with_shots(100, 1, 0);
    assert_int_equal(sync_level(101), 2);
}

TEST(loops_and_channels_follow_the_requests) {
    start_rig();
    pf__cues_begin_tick(&rig.cues, 0);
    pf__cue_loop(&rig.cues, rig.one, 7, NULL);
    pf__cue_loop(&rig.cues, rig.one, 8, NULL);
    pf__cue_loop(&rig.cues, rig.one, 8, NULL);
    pf__cue_sound(&rig.cues, rig.ten, &(pf_play_options){.channel = 3, .loop = true});
    assert_int_equal(sync_level(1), 12);
    SoundRequests snapshot = rig.cues.requests;
    run_ticks(1, 100);
    assert_int_equal(level_now(rig.mixer), 10);
    pf__cue_channel(&rig.cues, 3)->options.quieter = 50;
    assert_int_equal(sync_level(100), 5);
    *pf__cue_channel(&rig.cues, 3) = (Cue){0};
    assert_int_equal(sync_level(100), 0);
    rig.cues.requests = snapshot;
    assert_int_equal(sync_level(1), 12);
}

TEST(a_loop_goes_on_when_its_sound_is_loaded_again) {
    start_rig();
    pf_sound tone = add_tone(rig.mixer, "engine", 500);
    pf__cue_loop(&rig.cues, tone, 0, NULL);
    sync_level(0);
    const int16_t level = 77;
    pf_sound_desc desc = {.name = "ENGINE", .samples = &level, .frame_count = 1};
    assert_int_equal(pf_mixer_add_sound(rig.mixer, &desc, NULL).id, tone.id);
    assert_int_equal(sync_level(0), 77);
}

static pf_music start_with_song(void) {
    if (!HAVE_DECODERS) {
        skip();
    }
    start_rig();
    return load_song(rig.mixer, TITLE_TUNE);
}

static int song_ms(void) { return pf_mixer_status(rig.mixer)->music_ms; }

TEST(music_is_left_alone_by_a_rollback_and_follows_a_rewind) {
    pf_music song = start_with_song();
    pf__cue_music(&rig.cues, song, NULL);
    run_ticks(0, 60);
    SoundRequests snapshot = rig.cues.requests;
    run_ticks(60, 180);
    assert_near(song_ms(), 3000, 10);
    for (int tick = 172; tick < 180; tick++) {
        pf__cues_begin_tick(&rig.cues, tick);
        pf__cue_music(&rig.cues, song, NULL);
    }
    run_ticks(180, 186);
    assert_near(song_ms(), 3100, 10);
    run_ticks(120, 126);
    assert_near(song_ms(), 2100, 10);
    pf__cue_music(&rig.cues, (pf_music){0}, NULL);
    run_ticks(126, 130);
    assert_int_equal(pf_mixer_status(rig.mixer)->music.id, 0);
    rig.cues.requests = snapshot;
    run_ticks(60, 66);
    assert_near(song_ms(), 1100, 10);
    load_song(rig.mixer, TITLE_TUNE);
    run_ticks(66, 72);
    assert_near(song_ms(), 1200, 10);
}

static void sample_at_pan(pf_music module, int pan, double left, double right) {
    enum { REED = 3, FULL = 10400 };
    pf__cues_begin_tick(&rig.cues, rig.cues.tick + 1);
    pf__cue_sample(&rig.cues, rig.mixer, pf_music_sample(module, REED), 5, 64 * 500, 64, pan);
    pf__cues_sync(&rig.cues, rig.mixer, rig.cues.tick + 1);
    Heard heard = part_of(listen(rig.mixer, RATE), RATE / 2, RATE / 2);
    assert_near(pitch_of(heard), 500, 0.1);
    double louder = fmax(loudness(heard, LEFT), loudness(heard, RIGHT));
    assert_true(louder > FULL);
    assert_near(loudness(heard, LEFT) / louder, left, 0.001);
    assert_near(loudness(heard, RIGHT) / louder, right, 0.001);
}

TEST(module_samples_play_at_their_rate_and_pan) {
    pf_music module = start_with_song();
    sample_at_pan(module, 0, 1, 0);
    sample_at_pan(module, 8, 1, 1);
    sample_at_pan(module, 15, 0, 1);
    sample_at_pan(module, PF_KEEP_PAN, 0, 1);
    assert_int_equal(pf_mixer_play(rig.mixer, pf_music_sample(module, 99), NULL).id, 0);
    assert_int_equal(pf_mixer_play(rig.mixer, pf_music_sample(module, -1), NULL).id, 0);
}

RUN_TESTS(cmocka_unit_test(new_shots_play_repeated_ones_do_not_and_vanished_ones_fade),
          cmocka_unit_test(shots_from_init_play_and_stale_ones_do_not),
          cmocka_unit_test(loops_and_channels_follow_the_requests),
          cmocka_unit_test(a_loop_goes_on_when_its_sound_is_loaded_again),
          cmocka_unit_test(music_is_left_alone_by_a_rollback_and_follows_a_rewind),
          cmocka_unit_test(module_samples_play_at_their_rate_and_pan))
