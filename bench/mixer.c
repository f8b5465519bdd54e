/* 64 looping voices, each at a rate of its own, mixed a device's buffer at a time. A time is for
 * one frame of the mix: at 44,100 frames a second, 227 ns is 1% of a core. */
#include "bench.h"

enum { VOICES = 64, SOUNDS = 8, SOUND_FRAMES = 22050, BUFFER_FRAMES = 512, BUFFERS = 16 };

typedef struct PlainVoice {
    const int16_t *samples;
    uint32_t position, step;
    int left, right;
} PlainVoice;

typedef struct Mixing {
    pf_mixer *mixer;
    PlainVoice voices[VOICES];
    int16_t sounds[SOUNDS][SOUND_FRAMES + 1];
    int16_t out[2 * BUFFER_FRAMES];
} Mixing;

static void destroy_mixer(void *mixer) { pf_mixer_destroy(mixer); }

static void prepare(Run *run) {
    Mixing *scene = bench_allocate(run, sizeof *scene);
    scene->mixer = bench_keep(run, pf_mixer_create(NULL, NULL), destroy_mixer);
    pf_rng rng = pf_rng_seed(1);
    pf_sound sounds[SOUNDS];
    for (int i = 0; i < SOUNDS; i++) {
        for (int frame = 0; frame < SOUND_FRAMES; frame++) {
            scene->sounds[i][frame] = (int16_t)pf_rng_range(&rng, -20000, 20000);
        }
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
        scene->voices[i] = (PlainVoice){.samples = scene->sounds[i % SOUNDS],
                                        .step = (uint32_t)pf_div(rate, PF_SOUND_RATE),
                                        .left = 100 - pan,
                                        .right = 100 + pan};
    }
    run->data = scene;
    run->output = scene->out;
    run->output_size = sizeof scene->out;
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
        int sums[2 * BUFFER_FRAMES] = {0};
        for (int i = 0; i < VOICES; i++) {
            add_plain_voice(&scene->voices[i], sums);
        }
        for (int i = 0; i < 2 * BUFFER_FRAMES; i++) {
            scene->out[i] = (int16_t)pf_clamp(sums[i] >> 8, INT16_MIN, INT16_MAX);
        }
    }
}

const Scene mix64_scene = {
    .name = "mix64",
    .unit = "frame",
    .items = BUFFERS,
    .units_per_item = BUFFER_FRAMES,
    .sizeless = true,
    .prepare = prepare,
    .ours = ours,
    /* The limiter changes every sample, so the two cannot be compared byte by byte. */
    .peers = {{"loop", plain_loop, .tolerance = 2}},
};
