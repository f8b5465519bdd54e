/* Songs and sound files, from bytes. */
#include "listen.h"

#if HAVE_DECODERS
#include <sndfile.h>

#include "formats/audio/sound_codecs.h"

static const int formats[] = {SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
                              SF_FORMAT_OGG | SF_FORMAT_VORBIS,
                              SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III};

/* One second at 120 beats a minute: a flute plays A, then by running status the A above. */
static const char two_notes[] = "MThd\0\0\0\6\0\0\0\1\0\140MTrk\0\0\0\33"
                                "\0\300\111\0\220\105\177\140\105\0\0\377\1\0"
                                "\0\121\177\140\121\0\0\260\7\144\0\377\57";

/* Blocks: two samples, one more, two of silence, and one that is repeated twice more. */
static const char voice_file[] = "Creative Voice File\x1A\x1A\0\x0A\1\x29\x11"
                                 "\1\4\0\0\x9C\0\x81\x82\2\1\0\0\x83\3\3\0\0\1\0\x9C"
                                 "\6\2\0\0\2\0\2\1\0\0\x7F\7\0\0\0";

/* Half a second of whole waves of 440 Hz. */
static const char *write_tone(int format, int rate) {
    const char *path = scratch_path("tone");
    SNDFILE *file =
        sf_open(path, SFM_WRITE, &(SF_INFO){.samplerate = rate, .channels = 1, .format = format});
    assert_non_null(file);
    for (int i = 0; i < rate / 2; i++) {
        float value = (float)(0.3 * sin(2 * M_PI * 440 * i / rate));
        sf_writef_float(file, &value, 1);
    }
    sf_close(file);
    return path;
}

TEST(recordings_loop_with_no_gap) {
    for (int i = 0; i < 2 * PF_COUNT(formats); i++) {
        pf_mixer *mixer = pf_mixer_create(NULL, NULL);
        pf_music song = load_song(mixer, write_tone(formats[i / 2], i % 2 ? RATE : 48000));
        assert_int_equal(pf_mixer_describe_music(mixer, song).length_ms, 500);
        pf_mixer_play_music(mixer, song, NULL);
        Heard heard = listen(mixer, 3 * RATE);
        /* One frame gained or lost in each loop would put the wave out by twice this much. */
        for (int frame = 100; frame < heard.frames; frame++) {
            assert_near(heard.samples[2 * frame], 9830 * sin(2 * M_PI * 440 * frame / RATE), 1500);
        }
        pf_mixer_destroy(mixer);
    }
}

/* With its tag wiped, the frame that holds the LAME header is one of silence. */
static const char *write_mp3_with_no_header(void) {
    pf_bytes file = pf_file_read(write_tone(formats[3], RATE), NULL);
    assert_memory_equal(file.data + 21, "Xing", 4);
    memset(file.data + 21, 0, 4);
    const char *path = scratch_file("bare.mp3", file.data, file.size);
    pf_bytes_free(&file);
    return path;
}

TEST(an_mp3_with_no_header_plays_whole_and_loops_with_no_gap) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_music song = load_song(mixer, write_mp3_with_no_header());
    assert_in_range(pf_mixer_describe_music(mixer, song).length_ms, 500, 600);
    pf_mixer_play_music(mixer, song, NULL);
    Heard heard = listen(mixer, 3 * RATE);
    for (int frame = RATE / 10; frame + 100 < heard.frames; frame += 50) {
        assert_true(loudness(part_of(heard, frame, 100), LEFT) > 5000);
    }
    pf_mixer_destroy(mixer);
}

TEST(music_loops_between_the_points_that_a_wav_marks) {
    const char *path = scratch_path("marked.wav");
    SNDFILE *file = sf_open(path, SFM_WRITE,
                            &(SF_INFO){.samplerate = RATE, .channels = 1, .format = formats[0]});
    SF_INSTRUMENT marks = {.loop_count = 1, .loops[0] = {SF_LOOP_FORWARD, 300, 1000, 0}};
    assert_true(sf_command(file, SFC_SET_INSTRUMENT, &marks, sizeof marks));
    for (short i = 0; i < 1500; i++) {
        sf_writef_short(file, &i, 1);
    }
    sf_close(file);
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_mixer_play_music(mixer, load_song(mixer, path), NULL);
    Heard heard = listen(mixer, 5000);
    for (int i = 300; i < heard.frames; i++) {
        assert_int_equal(heard.samples[2 * i], 300 + (i - 300) % 700);
    }
    pf_mixer_seek_music(mixer, 30); /* 1,323 frames */
    assert_near(listen(mixer, 5000).samples[2 * 4999], 300 + (1023 + 4999) % 700, 128);
    pf_mixer_destroy(mixer);
}

TEST(a_seek_lands_on_its_frame_from_anywhere) {
    const int kinds[] = {formats[0],
                         formats[1],
                         formats[2],
                         formats[3],
                         SF_FORMAT_OGG | SF_FORMAT_OPUS,
                         SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM,
                         SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM,
                         SF_FORMAT_WAV | SF_FORMAT_GSM610};
    enum { FRAMES = 8 * RATE, PART = 200 };
    const char *path = scratch_path("sweep");
    for (int i = 0; i < PF_COUNT(kinds); i++) {
        SNDFILE *file = sf_open(path, SFM_WRITE,
                                &(SF_INFO){.samplerate = 48000, .channels = 1, .format = kinds[i]});
        for (int frame = 0; frame < FRAMES; frame++) {
            float value = (float)(0.3 * sin(frame * (0.03 + frame * 1e-7)));
            sf_writef_float(file, &value, 1);
        }
        sf_close(file);
        pf_bytes bytes = pf_file_read(path, NULL);
        Stream *stream = pf__sound_open(bytes.data, bytes.size, RATE, NULL);
        assert_non_null(stream);
        int frames = 0;
        int16_t *all = pf__stream_read_all(stream, &frames, NULL);
        assert_in_range(frames, FRAMES, FRAMES + (i < 5 ? 0 : 4096)); /* whole blocks */
        pf_rng rng = pf_rng_seed(1);
        for (int round = 0; round < 40; round++) {
            int frame = round % 8 ? pf_rng_range(&rng, 0, FRAMES - PART) : FRAMES - PART;
            int16_t part[PART];
            stream->seek(stream, frame);
            assert_int_equal(stream->read(stream, part, PART, false), PART);
            for (int k = 0; k < PART; k++) {
                assert_near(part[k], all[frame + k], 1);
            }
        }
        free(all);
        stream->close(stream);
        pf_bytes_free(&bytes);
    }
}

TEST(music_pauses_fades_seeks_and_ends) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_music song = load_song(mixer, write_tone(formats[0], RATE));
    pf_mixer_play_music(mixer, song, &(pf_music_options){.fade_ms = 1000});
    Heard heard = listen(mixer, RATE * 5 / 4);
    assert_near(loudness(part_of(heard, RATE / 2 - 500, 1000), LEFT), 6950 / 2.0, 100);
    pf_mixer_play_music(mixer, song, &(pf_music_options){.paused = true});
    assert_near(loudness(settled(mixer, RATE / 3), LEFT), 0, 0);
    assert_near(pf_mixer_status(mixer)->music_ms, 250, 15);
    pf_mixer_play_music(mixer, song, &(pf_music_options){.once = true});
    pf_mixer_seek_music(mixer, 400);
    heard = listen(mixer, RATE / 2);
    assert_near(loudness(part_of(heard, 1000, 3000), LEFT), 6950, 100);
    assert_near(loudness(part_of(heard, RATE / 8, RATE / 4), LEFT), 0, 0);
    assert_in_range(largest_step(heard, 0), 500, 800);
    assert_int_equal(pf_mixer_status(mixer)->music.id, 0);
    pf_mixer_destroy(mixer);
}

TEST(a_module_seeks_between_patterns_and_loops_to_its_own_place) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_music song = load_song(mixer, TITLE_TUNE);
    pf_music_info info = pf_mixer_describe_music(mixer, song);
    assert_string_equal(info.title, "Room at the Top");
    pf_mixer_play_music(mixer, song, &(pf_music_options){.start_ms = 20000});
    listen(mixer, TICK);
    const pf_sound_status *status = pf_mixer_status(mixer);
    assert_int_equal(status->order * 64 + status->row, 20 * 7); /* 7 rows a second */
    pf_mixer_seek_music(mixer, info.length_ms - 500);
    Heard heard = listen(mixer, RATE);
    for (int frame = TICK; frame + 220 < RATE; frame += 220) {
        assert_true(loudness(part_of(heard, frame, 220), LEFT) > 200);
    }
    status = pf_mixer_status(mixer);
    assert_int_equal(status->order * 64 + status->row, 64 + 3);
    pf_mixer_destroy(mixer);
}

TEST(apart_the_renderer_never_decodes_and_running_dry_does_not_click) {
    pf_mixer *mixer = pf_mixer_create(&(pf_mixer_options){.decode_apart = true}, NULL);
    pf_mixer_play_music(mixer, load_song(mixer, write_tone(formats[2], RATE)), NULL);
    assert_near(loudness(listen(mixer, TICK), LEFT), 0, 0);
    for (int round = 0; round < 2; round++) {
        pf_mixer_decode(mixer);
        Heard heard = listen(mixer, RATE / 2);
        assert_near(loudness(part_of(heard, TICK, RATE / 3), LEFT), 6950, 200);
        assert_near(loudness(part_of(heard, RATE * 2 / 5, RATE / 10), LEFT), 0, 0);
        assert_in_range(largest_step(heard, 0), 500, 800);
    }
    pf_mixer_destroy(mixer);
}

/* The strength of one frequency on the left. */
static double strength(Heard heard, double hz) {
    double real = 0;
    double imaginary = 0;
    for (int i = 0; i < heard.frames; i++) {
        real += heard.samples[2 * i] * cos(2 * M_PI * hz * i / RATE);
        imaginary += heard.samples[2 * i] * sin(2 * M_PI * hz * i / RATE);
    }
    return hypot(real, imaginary) / heard.frames;
}

TEST(midi_plays_and_loops_with_a_font_in_memory) {
    skip_without_soundfont();
    pf_bytes font = pf_file_read(pf__system_soundfont(), NULL);
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_sound_file file = {NULL, two_notes, sizeof two_notes, font.data, font.size};
    pf_music song = pf_mixer_load_music(mixer, &file, NULL);
    pf_bytes_free(&font);
    assert_int_equal(pf_mixer_describe_music(mixer, song).length_ms, 1000);
    pf_mixer_play_music(mixer, song, NULL);
    Heard heard = listen(mixer, 2 * RATE);
    for (int loop = 0; loop < 2; loop++) {
        Heard low = part_of(heard, loop * RATE + RATE * 2 / 5, RATE / 20);
        Heard high = part_of(heard, loop * RATE + RATE * 9 / 10, RATE / 20);
        assert_true(strength(low, 440) > 200 && strength(high, 880) > 200);
        assert_true(strength(low, 440) > 4 * strength(high, 440));
    }
    pf_error error;
    file.soundfont = two_notes;
    file.soundfont_size = sizeof two_notes;
    assert_int_equal(pf_mixer_load_music(mixer, &file, &error).id, 0);
    assert_contains(error.message, "SoundFont");
    pf_mixer_destroy(mixer);
}

TEST(built_in_midi_keeps_its_pitch_and_time_at_any_rate_and_after_a_seek) {
    enum { SLOW = RATE / 4 };
    setenv("PAGEFLIP_SOUNDFONT", "none", 1);
    pf_mixer *mixer = pf_mixer_create(&(pf_mixer_options){.rate = SLOW}, NULL);
    pf_sound_file file = {NULL, two_notes, sizeof two_notes};
    pf_music song = pf_mixer_load_music(mixer, &file, NULL);
    unsetenv("PAGEFLIP_SOUNDFONT");
    assert_int_equal(pf_mixer_describe_music(mixer, song).length_ms, 1000);
    pf_mixer_play_music(mixer, song, &(pf_music_options){.start_ms = 400});
    /* The first note has begun, and is dropped. `strength` takes each to be 4 times as high. */
    Heard heard = listen(mixer, SLOW);
    assert_near(loudness(part_of(heard, 0, SLOW / 12), LEFT), 0, 0);
    assert_true(strength(part_of(heard, SLOW * 4 / 10, SLOW / 20), 4 * 880) > 200);
    assert_true(strength(part_of(heard, SLOW * 9 / 10, SLOW / 20), 4 * 440) > 200);
    pf_mixer_destroy(mixer);
}

TEST(a_voc_file_joins_its_blocks) {
    const int16_t wanted[] = {256, 512, 768, 0, 0, -256, -256, -256};
    Stream *stream = pf__sound_open(voice_file, sizeof voice_file, RATE, NULL);
    assert_non_null(stream);
    int16_t samples[20];
    assert_int_equal(stream->rate, 10000);
    assert_int_equal(stream->read(stream, samples, 20, false), PF_COUNT(wanted));
    assert_memory_equal(samples, wanted, sizeof wanted);
    stream->close(stream);
}

/* Each either plays or is refused with a cause. Returns how many were refused. */
static int try_damaged(const void *bytes, size_t size) {
    pf_rng rng = pf_rng_seed(size);
    int refused = 0;
    for (int round = 0; round < 40; round++) {
        size_t kept = round % 2 ? size : (size_t)pf_rng_range(&rng, 1, (int)size) >> round % 7;
        uint8_t *copy = malloc(kept + 1);
        assert_non_null(copy);
        memcpy(copy, bytes, kept);
        copy[pf_rng_range(&rng, 0, pf_min((int)kept, 200))] = (uint8_t)pf_rng_next(&rng);
        pf_error error = {0};
        Stream *stream = pf__sound_open(copy, kept, RATE, &error);
        free(copy);
        if (stream) {
            int16_t samples[500 * MAX_FILE_CHANNELS];
            assert_in_range(stream->read(stream, samples, 500, true), 0, 500);
            stream->close(stream);
        } else {
            assert_true(error.code != PF_OK && error.message[0]);
            refused++;
        }
    }
    return refused;
}

TEST(damaged_files_are_refused_or_played) {
    assert_true(try_damaged(two_notes, sizeof two_notes) > 0);
    assert_true(try_damaged(voice_file, sizeof voice_file) > 0);
    for (int i = 0; i <= PF_COUNT(formats); i++) {
        pf_bytes file =
            pf_file_read(i < PF_COUNT(formats) ? write_tone(formats[i], RATE) : TITLE_TUNE, NULL);
        assert_true(try_damaged(file.data, file.size) > 0);
        pf_bytes_free(&file);
    }
}

TEST(a_failed_load_leaves_the_song_playing) {
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    pf_mixer_play_music(mixer, load_song(mixer, TITLE_TUNE), NULL);
    pf_error error;
    pf_sound_file broken = {.name = TITLE_TUNE, .bytes = two_notes, .size = 30};
    assert_int_equal(pf_mixer_load_music(mixer, &broken, &error).id, 0);
    assert_string_equal(error.message, "ends in track 1 of 1");
    for (int i = 1; i < PF_COUNT(formats); i++) {
        pf_bytes file = pf_file_read(write_tone(formats[i], RATE), NULL);
        broken = (pf_sound_file){.name = TITLE_TUNE, .bytes = file.data, .size = file.size / 2};
        assert_int_equal(pf_mixer_load_music(mixer, &broken, &error).id, 0);
        assert_contains(error.message, "is cut off");
        pf_bytes_free(&file);
    }
    assert_true(loudness(listen(mixer, RATE / 4), LEFT) > 500);
    pf_mixer_destroy(mixer);
}

RUN_TESTS(cmocka_unit_test(apart_the_renderer_never_decodes_and_running_dry_does_not_click),
          cmocka_unit_test(recordings_loop_with_no_gap),
          cmocka_unit_test(an_mp3_with_no_header_plays_whole_and_loops_with_no_gap),
          cmocka_unit_test(music_loops_between_the_points_that_a_wav_marks),
          cmocka_unit_test(a_seek_lands_on_its_frame_from_anywhere),
          cmocka_unit_test(music_pauses_fades_seeks_and_ends),
          cmocka_unit_test(a_module_seeks_between_patterns_and_loops_to_its_own_place),
          cmocka_unit_test(midi_plays_and_loops_with_a_font_in_memory),
          cmocka_unit_test(built_in_midi_keeps_its_pitch_and_time_at_any_rate_and_after_a_seek),
          cmocka_unit_test(a_voc_file_joins_its_blocks),
          cmocka_unit_test(damaged_files_are_refused_or_played),
          cmocka_unit_test(a_failed_load_leaves_the_song_playing))

#else

int main(void) { return 77; }

#endif
