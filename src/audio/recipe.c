/* Effects from a few numbers. All in integers, so a recipe gives the same samples everywhere. */
#include "audio/block.h"
#include "audio/pitch.h"
#include "audio/sample.h"
#include "base/mistakes.h"

enum {
    PEAK = 9000, /* leaves headroom for the music and a few other sounds */
    OVERSAMPLING = 4,
    PITCH_FRAMES = 16, /* between changes of pitch */
    MAX_STAGE_MS = 10000
};

static const pf_recipe presets[] = {
    [PF_SOUND_BLIP] = {.hz = 880, .hold_ms = 25, .decay_ms = 45, .quieter = 35},
    [PF_SOUND_JUMP] = {.hz = 220, .slide = 1900, .hold_ms = 70, .decay_ms = 150, .duty = 30},
    [PF_SOUND_COIN] = {.hz = 1047,
                       .hold_ms = 100,
                       .decay_ms = 240,
                       .note_ms = 60,
                       .notes = {0, 7},
                       .quieter = 25},
    [PF_SOUND_LASER] =
        {.wave = PF_WAVE_SAW, .hz = 1900, .slide = -3400, .hold_ms = 50, .decay_ms = 160},
    [PF_SOUND_EXPLOSION] = {.wave = PF_WAVE_NOISE,
                            .hz = 420,
                            .slide = -3300,
                            .hold_ms = 110,
                            .decay_ms = 750,
                            .muffle = 45,
                            .quieter = -100},
    [PF_SOUND_HIT] =
        {.wave = PF_WAVE_NOISE, .hz = 900, .slide = -2000, .hold_ms = 20, .decay_ms = 110},
    [PF_SOUND_THUD] =
        {.wave = PF_WAVE_TRIANGLE, .hz = 170, .slide = -2000, .decay_ms = 150, .quieter = -100},
    [PF_SOUND_POWER_UP] = {.hz = 392,
                           .hold_ms = 330,
                           .decay_ms = 260,
                           .note_ms = 50,
                           .notes = {0, 4, 7, 12, 16, 19, 24},
                           .duty = 25,
                           .quieter = 15},
    [PF_SOUND_LOSE] = {.hz = 392,
                       .slide = -150,
                       .hold_ms = 600,
                       .decay_ms = 500,
                       .note_ms = 170,
                       .notes = {0, -4, -7, -12},
                       .vibrato = 35,
                       .muffle = 40,
                       .quieter = 15},
    [PF_SOUND_ENGINE] = {.wave = PF_WAVE_SAW,
                         .hz = 90,
                         .hold_ms = 400,
                         .vibrato = 70,
                         .vibrato_hz = 25,
                         .muffle = 45},
};

const pf_recipe *pf_sound_preset(pf_preset preset) {
    if ((unsigned)preset >= (unsigned)PF_COUNT(presets)) {
        pf__mistake(NULL, __func__, "%d is no pf_preset", (int)preset);
    }
    return &presets[pf_clamp((int)preset, 0, PF_COUNT(presets) - 1)];
}

/* A recipe with its defaults filled in and its times in frames, and the state of its oscillator. */
typedef struct Synth {
    pf_recipe recipe;
    int attack, hold, decay, frames;
    int note_frames, last_note;
    uint32_t phase; /* a whole wave is 2^32 */
    pf_rng rng;
    int noise;
} Synth;

static int frames_of(int ms) { return pf_clamp(ms, 0, MAX_STAGE_MS) * PF_SOUND_RATE / 1000; }

static Synth synth_of(const pf_recipe *recipe) {
    Synth synth = {.recipe = *recipe,
                   .attack = frames_of(recipe->attack_ms),
                   .hold = frames_of(recipe->hold_ms),
                   .decay = frames_of(recipe->decay_ms),
                   .note_frames = frames_of(recipe->note_ms > 0 ? recipe->note_ms : 60)};
    if (synth.attack + synth.hold + synth.decay == 0) {
        synth.decay = frames_of(200);
    }
    synth.frames = synth.attack + synth.hold + synth.decay;
    synth.recipe.hz = recipe->hz > 0 ? pf_min(recipe->hz, 20000) : 440;
    synth.recipe.duty = recipe->duty > 0 ? pf_min(recipe->duty, 99) : 50;
    synth.recipe.vibrato_hz = recipe->vibrato_hz > 0 ? pf_min(recipe->vibrato_hz, 1000) : 8;
    for (int i = 0; i < PF_COUNT(recipe->notes); i++) {
        synth.last_note = recipe->notes[i] ? i : synth.last_note;
    }
    return synth;
}

/* How far the phase moves on each of a frame's steps. */
static uint32_t phase_step(const Synth *synth, int frame) {
    const pf_recipe *recipe = &synth->recipe;
    int64_t turns = (int64_t)frame * recipe->vibrato_hz * PF_ONE / PF_SOUND_RATE;
    int cents = 100 * recipe->notes[pf_min(frame / synth->note_frames, synth->last_note)];
    cents += (int)((int64_t)pf_clamp(recipe->slide, -MAX_CENTS, MAX_CENTS) * frame / synth->frames);
    cents += pf_mul(pf_clamp(recipe->vibrato, 0, MAX_CENTS), pf_sin((pf_fixed)(turns % PF_ONE)));
    int64_t step = pf__transpose(((int64_t)recipe->hz << 32) / PF_SOUND_RATE, cents);
    return (uint32_t)(step < INT32_MAX ? step : INT32_MAX) / OVERSAMPLING;
}

/* The next value of the wave, with a peak of PF_ONE and a mean of 0. */
static int oscillate(Synth *synth, uint32_t step) {
    uint32_t before = synth->phase;
    synth->phase += step;
    int angle = (int)(synth->phase >> 16);
    switch (synth->recipe.wave) {
    case PF_WAVE_TRIANGLE:
        angle = (angle + PF_ONE / 4) % PF_ONE;
        return 4 * pf_min(angle, PF_ONE - angle) - PF_ONE;
    case PF_WAVE_SAW:
        return 2 * ((angle + PF_ONE / 2) % PF_ONE) - PF_ONE;
    case PF_WAVE_SINE:
        return pf_sin(angle);
    case PF_WAVE_NOISE:
        if (before >> 29 != synth->phase >> 29) {
            synth->noise = pf_rng_range(&synth->rng, -PF_ONE, PF_ONE);
        }
        return synth->noise;
    default: {
        int high = synth->recipe.duty * PF_ONE / 100;
        return (angle < high ? PF_ONE - high : -high) * 3 / 2;
    }
    }
}

static pf_fixed envelope(const Synth *synth, int frame) {
    if (frame < synth->attack) {
        return pf_div(frame, synth->attack);
    }
    if (frame < synth->attack + synth->hold) {
        return PF_ONE;
    }
    pf_fixed left = pf_div(synth->frames - frame, synth->decay);
    return pf_mul(left, left);
}

/* A sound for looping is tuned, by less than half a wave in all, to end on the phase it began. */
static int32_t loop_tuning(const Synth *synth) {
    if (synth->attack || synth->decay) {
        return 0;
    }
    uint64_t phase = 0;
    for (int i = 0; i < synth->frames; i += PITCH_FRAMES) {
        int steps = pf_min(PITCH_FRAMES, synth->frames - i) * OVERSAMPLING;
        phase += (uint64_t)phase_step(synth, i) * (uint64_t)steps;
    }
    uint64_t waves = (phase + INT32_MAX) >> 32;
    int64_t missing = (int64_t)((waves ? waves : 1) << 32) - (int64_t)phase;
    return (int32_t)(missing / (synth->frames * OVERSAMPLING));
}

Sample *pf__sample_from_recipe(const pf_recipe *recipe, pf_error *error) {
    const pf_recipe plain = {0};
    Synth synth = synth_of(recipe ? recipe : &plain);
    Sample *sample = pf__sample_create(&(pf_sound_desc){.frame_count = synth.frames}, error);
    if (!sample) {
        return NULL;
    }
    int peak = PEAK * volume_of(synth.recipe.quieter) / 100;
    pf_fixed openness =
        (pf_fixed)pf__transpose(PF_ONE, -72 * pf_clamp(synth.recipe.muffle, 0, 100));
    int32_t tuning = loop_tuning(&synth);
    uint32_t step = 0;
    int filtered = 0;

    /* A loop is made twice, so that the filter starts as it will be when the loop comes round. */
    for (int pass = synth.attack || synth.decay ? 1 : 2; pass > 0; pass--) {
        for (int i = 0; i < synth.frames; i++) {
            step = i % PITCH_FRAMES ? step : phase_step(&synth, i) + (uint32_t)tuning;
            int sum = 0;
            for (int part = 0; part < OVERSAMPLING; part++) {
                sum += oscillate(&synth, step);
            }
            filtered += pf_mul(sum / OVERSAMPLING - filtered, openness);
            sample->data[i] = clip_sample(pf_mul(pf_mul(filtered, envelope(&synth, i)), peak));
        }
    }
    return sample;
}
