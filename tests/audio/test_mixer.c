#include "listen.h"

#include <limits.h>

#include "audio/block.h"

TEST(a_sound_comes_out_as_it_was_recorded) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_mixer_play(mixer, add_tone(mixer, NULL, 1000), &(pf_play_options){.loop = true});
    Heard heard = listen(mixer, 5000);
    const int16_t *tone = tone_samples();
    for (int i = BLOCK_FRAMES; i < heard.frames; i++) {
        assert_int_equal(heard.samples[2 * i], tone[i]);
        assert_int_equal(heard.samples[2 * i + 1], tone[i]);
    }
    assert_int_equal(pf_mixer_status(mixer)->level[LEFT], TONE_PEAK);
    pf_mixer_destroy(mixer);
}

TEST(rate_pitch_volume_and_loop_change_while_it_plays) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_play_options options = {.loop = true, .rate = 11025};
    pf_voice voice = pf_mixer_play(mixer, add_tone(mixer, NULL, 500), &options);
    assert_near(pitch_of(settled(mixer, RATE / 2)), TONE_HZ / 4.0, 0.05);
    pf_mixer_change(mixer, voice, &(pf_play_options){.loop = true, .pitch = 700, .quieter = 50});
    Heard heard = settled(mixer, RATE / 2);
    assert_near(pitch_of(heard), TONE_HZ * pow(2, 7 / 12.0), 0.05);
    assert_near(loudness(heard, RIGHT), TONE_PEAK / 2.0 / sqrt(2), 20);
    pf_mixer_set_volumes(mixer, 0, 50);
    assert_near(loudness(settled(mixer, RATE / 2), RIGHT), TONE_PEAK / 4.0 / sqrt(2), 20);
    pf_mixer_change(mixer, voice, NULL);
    listen(mixer, TICK);
    assert_int_equal(level_now(mixer), 0);
    assert_int_equal(pf_mixer_status(mixer)->voice_count, 0);
    pf_mixer_destroy(mixer);
}

TEST(raw_resampling_repeats_samples) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_mixer_play(mixer, add_tone(mixer, NULL, 500),
                  &(pf_play_options){.rate = 11025, .raw = true});
    Heard heard = listen(mixer, 1000);
    const int16_t *tone = tone_samples();
    for (int i = BLOCK_FRAMES; i < heard.frames; i++) {
        assert_int_equal(heard.samples[2 * i], tone[i / 4]);
    }
    pf_mixer_destroy(mixer);
}

static Heard fly_past(pf_mixer *mixer, pf_voice voice, int x) {
    pf_play_options options = pf_hear(NULL, (pf_motion){.x = x * PF_ONE, .dx = 4 * PF_ONE});
    options.loop = true;
    pf_mixer_change(mixer, voice, &options);
    return settled(mixer, RATE / 4);
}

TEST(a_fly_by_falls_in_pitch_and_crosses_over) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_voice voice = pf_mixer_play(mixer, add_tone(mixer, NULL, 500), NULL);
    double far = loudness(fly_past(mixer, voice, -300), LEFT);
    Heard before = fly_past(mixer, voice, -100);
    assert_near(pitch_of(before), TONE_HZ * 24.0 / 20, 0.3);
    assert_true(loudness(before, LEFT) > 3 * loudness(before, RIGHT));
    assert_true(far > 0 && loudness(before, LEFT) > 4 * far);
    Heard after = fly_past(mixer, voice, 100);
    assert_near(pitch_of(after), TONE_HZ * 24.0 / 28, 0.3);
    assert_true(loudness(after, RIGHT) > 3 * loudness(after, LEFT));
    assert_near(loudness(fly_past(mixer, voice, 400), RIGHT), 0, 0);
    pf_mixer_destroy(mixer);
}

TEST(hearing_is_clamped_and_follows_the_listener) {
    pf_motion rocket = {.x = PF_FIXED(200), .dx = PF_FIXED(-100)};
    assert_int_equal(pf_hear(NULL, rocket).pitch, 1200);
    assert_int_equal(pf_hear(&(pf_listener){.max_pitch = -1}, rocket).pitch, 0);
    assert_int_equal(pf_hear(&(pf_listener){.motion.dx = rocket.dx}, rocket).pitch, 0);
    assert_true(pf_hear(&(pf_listener){.angle = PF_ONE / 2}, rocket).pan < -80);
    pf_listener corner = {{INT_MIN, INT_MIN, INT_MIN, INT_MIN}, 0, INT_MAX, INT_MAX, INT_MAX};
    assert_true(pf_hear(&corner, (pf_motion){INT_MAX, INT_MAX, INT_MAX, INT_MAX}).pitch < 0);
}

TEST(no_start_change_stop_or_end_makes_a_step) {
    enum { LEVEL = 30000, ALLOWED = LEVEL / 60 };
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_sound sound = add_level(mixer, LEVEL, 2000);
    pf_mixer_play(mixer, sound, NULL);
    assert_in_range(largest_step(listen(mixer, 4000), 0), 1, ALLOWED);
    pf_voice voice = pf_mixer_play(mixer, sound, &(pf_play_options){.loop = true});
    assert_int_equal(level_now(mixer), LEVEL);
    pf_mixer_change(mixer, voice, &(pf_play_options){.loop = true, .quieter = 50});
    assert_in_range(largest_step(listen(mixer, TICK), LEVEL), 1, ALLOWED);
    pf_mixer_stop(mixer, voice, 0);
    assert_in_range(largest_step(listen(mixer, TICK), LEVEL / 2), 1, ALLOWED);
    pf_mixer_play(mixer, sound, &(pf_play_options){.loop = true});
    assert_int_equal(level_now(mixer), LEVEL);
    pf_mixer_free_sound(mixer, sound);
    assert_in_range(largest_step(listen(mixer, TICK), LEVEL), 1, ALLOWED);
    assert_int_equal(pf_mixer_play(mixer, sound, NULL).id, 0);
    assert_int_equal(level_now(mixer), 0);
    pf_mixer_destroy(mixer);
}

TEST(sixty_four_loud_voices_neither_wrap_nor_clip) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_sound sound = add_tone(mixer, NULL, RATE / 2);
    for (int i = 0; i < 64; i++) {
        pf_mixer_play(mixer, sound, &(pf_play_options){.quieter = -100});
    }
    Heard heard = listen(mixer, RATE / 4);
    assert_int_equal(pf_mixer_status(mixer)->voice_count, 64);
    const int16_t *tone = tone_samples();
    for (int i = 2 * BLOCK_FRAMES; i < heard.frames; i++) {
        assert_near(heard.samples[2 * i], tone[i] * 32768.0 / TONE_PEAK, 100);
    }
    listen(mixer, 2 * RATE);
    pf_mixer_play(mixer, add_level(mixer, 1234, RATE), NULL);
    assert_int_equal(level_now(mixer), 1234);
    pf_mixer_destroy(mixer);
}

static int add_voice(pf_mixer *mixer, int level, int priority, int channel) {
    pf_play_options options = {.loop = true, .priority = priority, .channel = channel};
    pf_mixer_play(mixer, add_level(mixer, level, 100), &options);
    return level_now(mixer);
}

TEST(voices_give_way_by_priority_then_age) {
    pf_mixer *mixer = pf_mixer_create(&(pf_mixer_options){.voice_count = 3}, NULL);
    add_voice(mixer, 1, 5, 0);
    add_voice(mixer, 2, 0, 0);
    assert_int_equal(add_voice(mixer, 4, 0, 0), 1 + 2 + 4);
    assert_int_equal(add_voice(mixer, 8, -1, 0), 1 + 2 + 4);
    assert_int_equal(add_voice(mixer, 16, 0, 0), 1 + 4 + 16);
    assert_int_equal(add_voice(mixer, 32, -9, 7), 1 + 16 + 32);
    assert_int_equal(add_voice(mixer, 64, 9, 0), 1 + 32 + 64);
    assert_int_equal(add_voice(mixer, 128, -9, 7), 1 + 64 + 128);
    pf_mixer_destroy(mixer);
}

TEST(a_pause_keeps_the_place) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_mixer_play(mixer, add_level(mixer, 500, 4 * TICK), NULL);
    assert_int_equal(level_now(mixer), 500);
    pf_mixer_pause(mixer, true);
    assert_near(loudness(settled(mixer, RATE), LEFT), 0, 0);
    pf_mixer_pause(mixer, false);
    assert_int_equal(level_now(mixer), 500);
    pf_mixer_destroy(mixer);
}

static int any_number(pf_rng *rng) {
    return pf_rng_range(rng, INT_MIN, INT_MAX) >> pf_rng_range(rng, 0, 31);
}

static uint64_t hash_of_wild_mix(int part_frames) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_rng rng = pf_rng_seed(3);
    for (int i = 0; i < 300; i++) {
        int n[8];
        for (int j = 0; j < PF_COUNT(n); j++) {
            n[j] = any_number(&rng);
        }
        pf_recipe recipe = {(pf_wave)(i % 5), n[0], n[1], 0,    1 + i % 9, i % 2, n[2],
                            {-128, 127},      n[3], n[4], n[5], n[6],      n[7]};
        pf_play_options options = {n[0], n[1], n[2], n[3], i % 3 > 0, i % 4 == 0, n[4], n[5]};
        pf_mixer_play(mixer, pf_mixer_make_sound(mixer, NULL, &recipe, NULL), &options);
    }
    static int16_t out[2 * 7000];
    for (int done = 0; done < 7000; done += part_frames) {
        pf_mixer_render(mixer, out + 2 * done, part_frames);
    }
    pf_mixer_destroy(mixer);
    assert_true(loudness((Heard){out, 7000}, LEFT) > 100);
    return pf_hash(out, sizeof out, 0);
}

TEST(any_options_are_safe_and_buffer_sizes_make_no_difference) {
    assert_int_equal(hash_of_wild_mix(7), hash_of_wild_mix(3500));
}

TEST(the_vector_kernel_agrees_with_the_plain_one) {
    pf_rng rng = pf_rng_seed(1);
    int16_t samples[4 * BLOCK_FRAMES + 2];
    for (int round = 0; round < 500; round++) {
        for (int i = 0; i < PF_COUNT(samples); i++) {
            samples[i] = clip_sample(pf_rng_range(&rng, -40000, 40000));
        }
        Ramp gains[2] = {{.gain = GAIN_MAX}, {.gain = pf_rng_range(&rng, 0, GAIN_MAX)}};
        ramp_to(&gains[0], pf_rng_range(&rng, 0, GAIN_MAX), 1);
        ramp_to(&gains[1], GAIN_MAX, 1);
        Run run = {samples, pf_rng_next(&rng) >> 16, pf_rng_next(&rng) >> 14,
                   round % 4 ? 0xFFFF : 0};
        Bus vector = {0};
        Bus plain = {0};
        pf__mix_run(&vector, &run, gains);
        pf__mix_run_plain(&plain, &run, gains);
        assert_memory_equal(&vector, &plain, sizeof plain);
    }
}

static Heard hear_recipe(const pf_recipe *recipe, bool loop) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_mixer_play(mixer, pf_mixer_make_sound(mixer, NULL, recipe, NULL),
                  &(pf_play_options){.loop = loop});
    Heard heard = listen(mixer, 2 * RATE);
    pf_mixer_destroy(mixer);
    return heard;
}

TEST(recipes_have_their_pitch_and_loop_smoothly) {
    for (pf_wave wave = PF_WAVE_SQUARE; wave < PF_WAVE_NOISE; wave++) {
        pf_recipe recipe = {
            .wave = wave, .hz = 330, .hold_ms = 900, .note_ms = 400, .notes[1] = 12};
        Heard heard = hear_recipe(&recipe, false);
        assert_near(pitch_of(part_of(heard, TICK, RATE / 3)), 330, 1);
        assert_near(pitch_of(part_of(heard, RATE / 2, RATE / 3)), 660, 1);
    }
    Heard hum = hear_recipe(&(pf_recipe){.wave = PF_WAVE_SINE, .hz = 103, .hold_ms = 111}, true);
    assert_in_range(largest_step(part_of(hum, 100, RATE), hum.samples[198]), 100, 140);
    for (pf_preset preset = PF_SOUND_BLIP; preset <= PF_SOUND_ENGINE; preset++) {
        Heard heard = hear_recipe(pf_sound_preset(preset), false);
        assert_in_range(loudness(part_of(heard, 0, RATE / 20), LEFT), 2500, 12000);
        assert_near(loudness(part_of(heard, RATE * 3 / 2, TICK), LEFT), 0, 0);
    }
}

RUN_TESTS(cmocka_unit_test(a_sound_comes_out_as_it_was_recorded),
          cmocka_unit_test(rate_pitch_volume_and_loop_change_while_it_plays),
          cmocka_unit_test(raw_resampling_repeats_samples),
          cmocka_unit_test(a_fly_by_falls_in_pitch_and_crosses_over),
          cmocka_unit_test(hearing_is_clamped_and_follows_the_listener),
          cmocka_unit_test(no_start_change_stop_or_end_makes_a_step),
          cmocka_unit_test(sixty_four_loud_voices_neither_wrap_nor_clip),
          cmocka_unit_test(voices_give_way_by_priority_then_age),
          cmocka_unit_test(a_pause_keeps_the_place),
          cmocka_unit_test(any_options_are_safe_and_buffer_sizes_make_no_difference),
          cmocka_unit_test(the_vector_kernel_agrees_with_the_plain_one),
          cmocka_unit_test(recipes_have_their_pitch_and_loop_smoothly))
