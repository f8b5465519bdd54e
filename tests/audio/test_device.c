/* Real threads, and SDL's disk driver as the device. Run this under ThreadSanitizer too. */
#include "listen.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include <SDL.h>

#define WAIT_UNTIL(condition)                                                                      \
    for (int waited = 0; !(condition); waited++, SDL_Delay(5)) {                                   \
        assert_true(waited < 4000);                                                                \
    }

static void use_file_as_device(const char *path) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    SDL_LogSetAllPriority(SDL_NUM_LOG_PRIORITIES);
}

static pf_sound hum;
static pf_music song;
static int heard_ms;

static void load(pf_app *app) {
    hum = pf_add_sound(app, &(pf_sound_desc){.samples = tone_samples(), .frame_count = 1000});
    song = pf_load_music(app, pf_file_argument(app));
}

static void update(pf_app *app, void *state) {
    (void)state;
    pf_play_music(app, song);
    pf_loop_sound(app, hum, 0, &(pf_play_options){.pan = 100});
}

static void draw_slowly(pf_canvas *page, const void *state) {
    (void)state;
    heard_ms = pf_now_playing(page)->music_ms;
    SDL_Delay(page->tick > 1 ? 200 : 0);
}

/* A song that stays at one level on the left, and is silent on the right. */
static const char *write_level_song(void) {
    static const char start[] = "Creative Voice File\x1A\x1A\0\x14\1\x1F\x11"
                                "\x09\x0C\x40\0\x44\xAC\0\0\x08\2\0\0\0\0\0";
    static uint8_t file[sizeof start + 0x4000];
    memcpy(file, start, sizeof start);
    for (size_t i = 0; i < 0x4000; i++) {
        file[sizeof start + i] = i % 2 ? 128 : 138;
    }
    return scratch_file("level.voc", file, sizeof file);
}

TEST(there_is_no_gap_while_draw_stalls) {
    char path[512];
    snprintf(path, sizeof path, "%s", write_level_song());
    use_file_as_device(scratch_path("heard.raw"));
    char words[][512] = {"game", "--ticks", "16", "--user-dir", ""};
    snprintf(words[4], sizeof words[4], "%s", scratch_path("user"));
    char *arguments[] = {words[0], words[1], words[2], words[3], words[4], path, NULL};
    pf_config config = {.argument = "FILE", .load = load, .update = update, .draw = draw_slowly};
    assert_int_equal(pf_run(&config, 6, arguments), 0);
    assert_true(heard_ms > 0);

    pf_bytes raw = pf_file_read(scratch_path("heard.raw"), NULL);
    assert_non_null(raw.data);
    Heard heard = {(const int16_t *)raw.data, (int)(raw.size / 4)};
    int first = 0;
    while (first < heard.frames && heard.samples[2 * first] != 2560) {
        first++;
    }
    assert_true(heard.frames - first > RATE / 4);
    for (int i = first; i + 100 < heard.frames; i++) {
        assert_int_equal(heard.samples[2 * i], 2560);
        assert_true(i % 100 || i < first + TICK || loudness(part_of(heard, i, 100), RIGHT) > 7000);
    }
    pf_bytes_free(&raw);
}

static int frames_in(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 ? (int)(file.st_size / 4) : 0;
}

/* Counted in the device's frames, not by the clock. Of 40 ms, the rest is the system's. */
TEST(a_sound_reaches_the_device_within_22_ms_however_long_it_has_run) {
    enum { ROUNDS = 20, FILE_BUFFER_FRAMES = 4096 / 4 };
    char path[512];
    snprintf(path, sizeof path, "%s", scratch_path("prompt.raw"));
    use_file_as_device(path);
    pf_mixer *mixer = pf_mixer_create(&(pf_mixer_options){.decode_apart = true}, NULL);
    Speaker *speaker = pf__speaker_open(mixer, NULL);
    pf_sound click = add_level(mixer, 1000, 300);
    WAIT_UNTIL(frames_in(path) > 0)
    int asked_at[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        pf_mixer_play(mixer, click, NULL);
        asked_at[round] = frames_in(path);
        WAIT_UNTIL(frames_in(path) >= asked_at[round] + 3000)
    }
    pf__speaker_close(speaker);
    pf_mixer_destroy(mixer);

    pf_bytes raw = pf_file_read(path, NULL);
    const int16_t *samples = (const int16_t *)raw.data;
    int clicks = 0;
    for (int i = 1; i < (int)(raw.size / 4); i++) {
        if (samples[2 * i] && !samples[2 * i - 2]) {
            assert_true(clicks < ROUNDS &&
                        i - asked_at[clicks++] < RATE * 22 / 1000 + FILE_BUFFER_FRAMES);
        }
    }
    assert_int_equal(clicks, ROUNDS);
    pf_bytes_free(&raw);
}

TEST(a_missing_or_unplugged_device_is_survived_and_a_new_one_taken_up) {
    const char *folder = scratch_path("socket");
    const char *path = scratch_path("socket/device");
    use_file_as_device(path);
    pf_mixer *mixer = pf_mixer_create(&(pf_mixer_options){.decode_apart = true}, NULL);
    Speaker *speaker = pf__speaker_open(mixer, NULL);
    assert_false(pf__speaker_is_heard(speaker));
    pf_mixer_play(mixer, add_tone(mixer, NULL, 500), &(pf_play_options){.loop = true});
    WAIT_UNTIL(pf_mixer_status(mixer)->level[LEFT] == TONE_PEAK)

    /* A pipe is a device that is unplugged when its other end closes. */
    signal(SIGPIPE, SIG_IGN);
    assert_int_equal(mkdir(scratch_path("new"), 0700), 0);
    assert_int_equal(mkfifo(scratch_path("new/device"), 0600), 0);
    assert_int_equal(rename(scratch_path("new"), folder), 0);
    FILE *pipe = fopen(path, "rb");
    assert_non_null(pipe);
    int16_t samples[2 * 4096];
    assert_int_equal(fread(samples, sizeof samples, 1, pipe), 1);
    assert_near(pitch_of((Heard){samples + 4096, 2048}), TONE_HZ, 1);
    WAIT_UNTIL(pf__speaker_is_heard(speaker))
    assert_int_equal(unlink(path), 0);
    fclose(pipe);

    struct stat replacement;
    WAIT_UNTIL(stat(path, &replacement) == 0 && replacement.st_size > 10000)
    pf__speaker_close(speaker);
    pf_mixer_destroy(mixer);
}

TEST(sounds_and_songs_can_be_replaced_while_they_play) {
    use_file_as_device(scratch_path("busy.raw"));
    setenv("SDL_DISKAUDIODELAY", "1", 1);
    const char *path = HAVE_DECODERS ? TITLE_TUNE : write_level_song();
    pf_mixer *mixer = pf_mixer_create(&(pf_mixer_options){.decode_apart = true}, NULL);
    Speaker *speaker = pf__speaker_open(mixer, NULL);
    for (int round = 0; round < 200; round++, SDL_Delay(1)) {
        pf_voice voice = pf_mixer_play(mixer, add_tone(mixer, "tone", 3000), NULL);
        pf_mixer_change(mixer, voice, &(pf_play_options){.pitch = round, .loop = true});
        song = round % 20 ? song : load_song(mixer, path);
        pf_mixer_play(mixer, pf_music_sample(song, round % 9), NULL);
        pf_mixer_play_music(mixer, song, &(pf_music_options){.fade_ms = round % 50});
        pf_mixer_seek_music(mixer, round % 100);
        pf_mixer_pause(mixer, round % 7 == 0);
        assert_in_range(pf_mixer_status(mixer)->voice_count, 0, 64);
    }
    WAIT_UNTIL(pf_mixer_status(mixer)->music_ms > 120)
    pf__speaker_close(speaker);
    pf_mixer_destroy(mixer);
    unsetenv("SDL_DISKAUDIODELAY");
}

RUN_TESTS(cmocka_unit_test(there_is_no_gap_while_draw_stalls),
          cmocka_unit_test(a_sound_reaches_the_device_within_22_ms_however_long_it_has_run),
          cmocka_unit_test(a_missing_or_unplugged_device_is_survived_and_a_new_one_taken_up),
          cmocka_unit_test(sounds_and_songs_can_be_replaced_while_they_play))
