/* 64 looping voices, each at a rate of its own, mixed a device's buffer at a time. A time is for
 * one frame of the mix: at 44,100 frames a second, 227 ns is 1% of a core. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

enum { VOICES = 64, SOUNDS = 8, SOUND_FRAMES = 22050, BUFFER_FRAMES = 512, BUFFERS = 16 };
enum { BLOCK_FRAMES = 64 }; /* over which the limiter moves its gain in a straight line */

typedef struct PlainVoice {
    const int16_t *samples;
    uint32_t position, step;
    int left, right;
} PlainVoice;

typedef struct Mixing {
    pf_mixer *mixer;
    PlainVoice voices[VOICES];
    int16_t sounds[SOUNDS][SOUND_FRAMES + 1];
    int sums[2 * BUFFER_FRAMES];
    int16_t out[2 * BUFFER_FRAMES];
} Mixing;

static void destroy_mixer(void *mixer) { pf_mixer_destroy(mixer); }

/* Of 256. The near side stays as it is, and the far side falls as a cosine. */
static int side_gain(int away) {
    return away > 0 ? (int)lround(256 * M_SQRT2 * cos(M_PI * (100 + away) / 400)) : 256;
}

static void prepare(Run *run) {
    Mixing *scene = bench_allocate(run, sizeof *scene);
    scene->mixer = bench_keep(run, pf_mixer_create(NULL, NULL), destroy_mixer);
    pf_rng rng = pf_rng_seed(1);
    pf_sound sounds[SOUNDS];
    for (int i = 0; i < SOUNDS; i++) {
        for (int frame = 0; frame < SOUND_FRAMES; frame++) {
            scene->sounds[i][frame] = (int16_t)pf_rng_range(&rng, -20000, 20000);
        }
        scene->sounds[i][SOUND_FRAMES] = scene->sounds[i][0];
        pf_sound_desc desc = {.samples = scene->sounds[i], .frame_count = SOUND_FRAMES};
        sounds[i] = pf_mixer_add_sound(scene->mixer, &desc, NULL);
    }
    for (int i = 0; i < VOICES; i++) {
        int rate = pf_rng_range(&rng, 8000, 60000);
        int pan = pf_rng_range(&rng, -100, 100);
        pf_play_options options = {.rate = rate, .pan = pan, .loop = true};
        if (!pf_mixer_play(scene->mixer, sounds[i % SOUNDS], &options).id) {
            bench_fail("the mixer refused voice %d", i);
        }
        double step = (double)rate * PF_ONE / PF_SOUND_RATE;
        scene->voices[i] = (PlainVoice){.samples = scene->sounds[i % SOUNDS],
                                        .step = (uint32_t)lround(step),
                                        .left = side_gain(pan),
                                        .right = side_gain(-pan)};
    }
    run->data = scene;
}

static void ours(void *data, int first, int end) {
    Mixing *scene = data;
    for (int i = first; i < end; i++) {
        pf_mixer_render(scene->mixer, scene->out, BUFFER_FRAMES);
    }
}

static void add_plain_voice(PlainVoice *place, int *sums) {
    PlainVoice voice = *place;
    for (int i = 0; i < BUFFER_FRAMES; i++) {
        const int16_t *pair = voice.samples + (voice.position >> 16);
        int value = pair[0] + ((pair[1] - pair[0]) * (int)(voice.position >> 2 & 0x3FFF) >> 14);
        sums[2 * i] += value * voice.left;
        sums[2 * i + 1] += value * voice.right;
        voice.position += voice.step;
        if (voice.position >> 16 >= SOUND_FRAMES) {
            voice.position -= (uint32_t)SOUND_FRAMES << 16;
        }
    }
    *place = voice;
}

/* The usual mixing loop, which does less: it has no ramps, and clips instead of limiting. */
static void plain_loop(void *data, int first, int end) {
    Mixing *scene = data;
    for (int item = first; item < end; item++) {
        int *sums = memset(scene->sums, 0, sizeof scene->sums);
        for (int i = 0; i < VOICES; i++) {
            add_plain_voice(&scene->voices[i], sums);
        }
        for (int i = 0; i < 2 * BUFFER_FRAMES; i++) {
            scene->out[i] = (int16_t)pf_clamp(sums[i] >> 8, INT16_MIN, INT16_MAX);
        }
    }
}

/* How much of a block is not the plain sums under a gain that moves in a straight line. */
static double unexplained_share(const int16_t *mix, const int *sums) {
    double level[2] = {0};
    double energy[2] = {0};
    double both = 0;
    double total = 0;
    for (int i = 0; i < 2 * BLOCK_FRAMES; i++) {
        int frame = i / 2;
        double parts[2] = {sums[i], (double)sums[i] * frame};
        for (int k = 0; k < 2; k++) {
            level[k] += parts[k] * mix[i];
            energy[k] += parts[k] * parts[k];
        }
        both += parts[0] * parts[1];
        total += mix[i] * mix[i];
    }
    double slope_level = level[1] - level[0] * both / energy[0];
    double explained = level[0] * level[0] / energy[0] +
                       slope_level * slope_level / (energy[1] - both * both / energy[0]);
    return sqrt(fabs(1 - explained / total));
}

/* The limiter turns the mix down, so it should be the loop's sums but for that gain, and as loud as
 * it can be. One voice more or less would leave an eighth unexplained. It runs until all have
 * looped. */
static void compare(Run *run) {
    enum { COMPARED = 256, MIN_PEAK = 30000 };
    const double most_unexplained = 0.005;
    Mixing *scene = run->data;
    int peak = 0;
    for (int buffer = 0; buffer < COMPARED; buffer++) {
        plain_loop(scene, 0, 1);
        ours(scene, 0, 1);
        for (int i = 0; buffer > 0 && i < 2 * BUFFER_FRAMES; i += 2 * BLOCK_FRAMES) {
            double share = unexplained_share(scene->out + i, scene->sums + i);
            if (isnan(share) || share > most_unexplained) {
                bench_fail("mix64: loop differs from Pageflip by %.2f%%", share * 100);
            }
        }
        for (int i = 0; i < 2 * BUFFER_FRAMES; i++) {
            peak = pf_max(peak, abs(scene->out[i]));
        }
    }
    if (peak < MIN_PEAK) {
        bench_fail("mix64: Pageflip's loudest sample is only %d", peak);
    }
}

const Scene mixer_scenes[] = {
    {.name = "mix64",
     .unit = "frame",
     .items = BUFFERS,
     .units_per_item = BUFFER_FRAMES,
     .sizeless = true,
     .prepare = prepare,
     .ours = ours,
     .peers = {{"loop", plain_loop}},
     .compare = compare},
    {0},
};
