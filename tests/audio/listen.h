/* Test tones, and measurements of rendered sound. */
#ifndef PF_TESTS_LISTEN_H
#define PF_TESTS_LISTEN_H

#include "support/support.h"

#include <math.h>

#include "assets/soundfont.h"
#include "os/shared_library.h"
#include "platform/audio.h"

enum { RATE = PF_SOUND_RATE, TICK = RATE / 60, TONE_HZ = 441, TONE_PEAK = 10000 };
enum { LEFT, RIGHT };

#define TITLE_TUNE (SOURCE_DIR "/games/blocks/assets/music/title.s3m")

static inline bool is_near(double value, double wanted, double margin) {
    bool near = fabs(value - wanted) <= margin;
    if (!near) {
        print_error("%g is not within %g of %g\n", value, margin, wanted);
    }
    return near;
}

#define assert_near(value, wanted, margin) assert_true(is_near(value, wanted, margin))

/* Frames of sound, which last until the next call of listen. */
typedef struct Heard {
    const int16_t *samples;
    int frames;
} Heard;

/* Whole waves of a cosine, so it starts and ends at its peak: the worst case for clicks. */
static inline const int16_t *tone_samples(void) {
    static int16_t samples[RATE];
    for (int i = 0; i < RATE; i++) {
        samples[i] = (int16_t)lround(TONE_PEAK * cos(2 * M_PI * TONE_HZ * i / RATE));
    }
    return samples;
}

static inline pf_sound add_tone(pf_mixer *mixer, const char *name, int frames) {
    pf_sound_desc desc = {.name = name, .samples = tone_samples(), .frame_count = frames};
    return pf_mixer_add_sound(mixer, &desc, NULL);
}

/* A sound that stays at one value, so that the mix shows gains directly. */
static inline pf_sound add_level(pf_mixer *mixer, int level, int frames) {
    static int16_t samples[RATE];
    for (int i = 0; i < frames; i++) {
        samples[i] = (int16_t)level;
    }
    return pf_mixer_add_sound(mixer, &(pf_sound_desc){.samples = samples, .frame_count = frames},
                              NULL);
}

static inline Heard listen(pf_mixer *mixer, int frames) {
    static int16_t samples[2 * 10 * RATE];
    pf_mixer_render(mixer, samples, frames);
    return (Heard){samples, frames};
}

static inline Heard part_of(Heard heard, int first, int frames) {
    return (Heard){heard.samples + 2 * first, frames};
}

/* Lets any glide finish first. */
static inline Heard settled(pf_mixer *mixer, int frames) {
    return part_of(listen(mixer, frames + TICK), TICK, frames);
}

static inline int level_now(pf_mixer *mixer) { return settled(mixer, 1).samples[0]; }

static inline double loudness(Heard heard, int side) {
    double sum = 0;
    for (int i = 0; i < heard.frames; i++) {
        sum += pow(heard.samples[2 * i + side], 2);
    }
    return sqrt(sum / heard.frames);
}

/* From the times at which the two sides together rise through zero. */
static inline double pitch_of(Heard heard) {
    double first = 0;
    double last = 0;
    int rises = 0;
    for (int i = 1; i < heard.frames; i++) {
        double before = heard.samples[2 * i - 2] + heard.samples[2 * i - 1];
        double now = heard.samples[2 * i] + heard.samples[2 * i + 1];
        if (before < 0 && now >= 0) {
            last = i - now / (now - before);
            first = rises++ ? first : last;
        }
    }
    return rises > 1 ? (rises - 1) * RATE / (last - first) : 0;
}

static inline int largest_step(Heard heard, int before) {
    int largest = 0;
    for (int i = 0; i < heard.frames; i++) {
        largest = pf_max(largest, abs(heard.samples[2 * i] - before));
        before = heard.samples[2 * i];
    }
    return largest;
}

/* FluidSynth reads a font on OpenMP's threads, whose locks ThreadSanitizer cannot see. So it is
 * kept to one, which has to be said before it is first loaded. */
static inline void skip_without_soundfont(void) {
    setenv("OMP_THREAD_LIMIT", "1", 1);
    if (!pf__system_soundfont() || !pf__library_open("libfluidsynth.so.3")) {
        skip();
    }
}

static inline pf_music load_song(pf_mixer *mixer, const char *path) {
    pf_error error = {0};
    pf_bytes bytes = pf_file_read(path, &error);
    pf_music music = pf_mixer_load_music(
        mixer, &(pf_sound_file){.name = path, .bytes = bytes.data, .size = bytes.size}, &error);
    pf_bytes_free(&bytes);
    assert_string_equal(error.message, "");
    return music;
}

#endif
