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
    int cents = 100 * recipe->notes[pf_min(frame / synth->note_frames, synth->last_note)];
    cents += (int)((int64_t)pf_clamp(recipe->slide, -MAX_CENTS, MAX_CENTS) * frame / synth->frames);
    if (recipe->vibrato > 0) {
        int64_t turns = (int64_t)frame * recipe->vibrato_hz * PF_ONE / PF_SOUND_RATE;
        cents += pf_mul(pf_min(recipe->vibrato, MAX_CENTS), pf_sin((pf_fixed)(turns % PF_ONE)));
    }
    int64_t step = pf__transpose(((int64_t)recipe->hz << 32) / PF_SOUND_RATE, cents);
    return (uint32_t)(step < INT32_MAX ? step : INT32_MAX) / OVERSAMPLING;
}

/* For the waves that need only a phase. Each has a peak of PF_ONE and a mean of 0. */
static inline int wave_at(pf_wave wave, int high, uint32_t phase) {
    switch (wave) {
    case PF_WAVE_TRIANGLE: {
        int angle = (int)((phase + (1U << 30)) >> 16);
        return 4 * pf_min(angle, PF_ONE - angle) - PF_ONE;
    }
    case PF_WAVE_SAW:
        return 2 * (int)((phase + (1U << 31)) >> 16) - PF_ONE;
    case PF_WAVE_SINE:
        return pf_sin((pf_fixed)(phase >> 16));
    default:
        return (int)(phase >> 16) < high ? (PF_ONE - high) * 3 / 2 : -high * 3 / 2;
    }
}

static inline void sum_wave(Synth *synth, pf_wave wave, uint32_t step, int *sums, int count) {
    const int high = synth->recipe.duty * PF_ONE / 100;
    uint32_t phase = synth->phase;
    for (int i = 0; i < count; i++, phase += OVERSAMPLING * step) {
        sums[i] = wave_at(wave, high, phase + step) + wave_at(wave, high, phase + 2 * step) +
                  wave_at(wave, high, phase + 3 * step) + wave_at(wave, high, phase + 4 * step);
    }
    synth->phase = phase;
}

static void sum_noise(Synth *synth, uint32_t step, int *sums, int count) {
    for (int i = 0; i < count; i++) {
        int sum = 0;
        for (int part = 0; part < OVERSAMPLING; part++, synth->phase += step) {
            if ((synth->phase ^ (synth->phase + step)) >> 29) {
                synth->noise = pf_rng_range(&synth->rng, -PF_ONE, PF_ONE);
            }
            sum += synth->noise;
        }
        sums[i] = sum;
    }
}

/* For each of the next frames, the sum of its steps. Each wave gets a loop of its own. */
static void oscillate(Synth *synth, uint32_t step, int *sums, int count) {
    switch (synth->recipe.wave) {
    case PF_WAVE_TRIANGLE:
        sum_wave(synth, PF_WAVE_TRIANGLE, step, sums, count);
        break;
    case PF_WAVE_SAW:
        sum_wave(synth, PF_WAVE_SAW, step, sums, count);
        break;
    case PF_WAVE_SINE:
        sum_wave(synth, PF_WAVE_SINE, step, sums, count);
        break;
    case PF_WAVE_NOISE:
        sum_noise(synth, step, sums, count);
        break;
    default:
        sum_wave(synth, PF_WAVE_SQUARE, step, sums, count);
    }
}

/* As pf_div, for a part of a whole. Any stage under a second and a half needs only 32 bits. */
static pf_fixed share(int part, int whole) {
    return part <= UINT16_MAX ? (pf_fixed)(((uint32_t)part << 16) / (uint32_t)whole)
                              : pf_div(part, whole);
}

static pf_fixed envelope(const Synth *synth, int frame) {
    if (frame < synth->attack) {
        return share(frame, synth->attack);
    }
    if (frame < synth->attack + synth->hold) {
        return PF_ONE;
    }
    pf_fixed left = share(synth->frames - frame, synth->decay);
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
    int filtered = 0;

    /* A loop is made twice, so that the filter starts as it will be when the loop comes round. */
    for (int pass = synth.attack || synth.decay ? 1 : 2; pass > 0; pass--) {
        for (int first = 0; first < synth.frames; first += PITCH_FRAMES) {
            int sums[PITCH_FRAMES];
            int count = pf_min(synth.frames - first, PITCH_FRAMES);
            oscillate(&synth, phase_step(&synth, first) + (uint32_t)tuning, sums, count);
            for (int i = 0; i < count; i++) {
                filtered += pf_mul(sums[i] / OVERSAMPLING - filtered, openness);
                sample->data[first + i] =
                    clip_sample(pf_mul(pf_mul(filtered, envelope(&synth, first + i)), peak));
            }
        }
    }
    return sample;
}
