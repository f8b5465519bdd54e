/* One oscillator, at 8 times the output's rate, goes through a low-pass filter, a high-pass filter,
 * a flanger and an envelope. Times are in steps of 1/44,100 s, and periods in eighths of a step.
 * Only arithmetic that IEEE 754 fixes is used, and the library's own sine. */
#include "audio/sfxr.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"

enum { OVERSAMPLING = 8, NOISE_STEPS = 32, DELAY_LENGTH = 1024, STAGES = 3 };

#define TURN 6.283185307179586

/* What starts afresh each time that a sound repeats. */
typedef struct Note {
    int age;
    double period, slide, duty;
    bool has_changed;
} Note;

typedef struct Voice {
    Note note;
    int time, stage, stage_time;
    double vibrato_phase, flanger, low_cutoff, high_cutoff;
    int phase, delay_at;
    double low, low_speed, high;
    pf_rng rng;
    double noise[NOISE_STEPS], delay[DELAY_LENGTH];
} Voice;

typedef struct Sfxr {
    Stream stream;
    SfxrSettings settings;
    int lengths[STAGES];          /* of attack, sustain and decay */
    int change_time, repeat_time; /* 0 for never */
    int steps_per_frame;
    double longest_period, damping, gain;
    Voice voice;
} Sfxr;

static double square(double x) { return x * x; }
static double cube(double x) { return x * x * x; }
static double signed_square(double x) { return x < 0 ? -x * x : x * x; }
static double within(double x, double low, double high) {
    return x > high ? high : x > low ? x : low;
}
static double period_of(double slider) { return 100 / (square(slider) + 0.001); }
static int time_of(double speed) { return (int)(square(1 - speed) * 20000 + 32); }

static void start_note(Sfxr *self) {
    const double *sliders = self->settings.sliders;
    self->voice.note = (Note){.period = period_of(sliders[SFXR_FREQUENCY]),
                              .slide = 1 - cube(sliders[SFXR_SLIDE]) * 0.01,
                              .duty = 0.5 - sliders[SFXR_DUTY] * 0.5};
}

static void renew_noise(Voice *voice) {
    for (int i = 0; i < NOISE_STEPS; i++) {
        voice->noise[i] = pf_rng_next(&voice->rng) * 0x1p-31 - 1;
    }
}

static void restart(Sfxr *self) {
    const double *sliders = self->settings.sliders;
    self->voice = (Voice){.flanger = signed_square(sliders[SFXR_FLANGER]) * 1020,
                          .low_cutoff = cube(sliders[SFXR_LOW_PASS]) * 0.1,
                          .high_cutoff = square(sliders[SFXR_HIGH_PASS]) * 0.1,
                          .rng = pf_rng_seed(1)};
    renew_noise(&self->voice);
    start_note(self);
    self->stream.place.frame = 0;
}

/* Moves the pitch and the envelope on by a step. False once the sound is over. */
static bool advance(Sfxr *self) {
    const double *sliders = self->settings.sliders;
    Voice *voice = &self->voice;
    Note *note = &voice->note;
    if (++note->age == self->repeat_time) {
        start_note(self);
    }
    /* jsfxr times the change from the very start, so later repeats have it at once. */
    int since =
        self->settings.tool == TOOL_JSFXR ? voice->time : note->age + (note->age <= voice->time);
    voice->time++;
    if (self->change_time > 0 && !note->has_changed && since >= self->change_time) {
        double change = sliders[SFXR_CHANGE];
        note->period *= 1 + square(change) * (change < 0 ? 10 : -0.9);
        note->has_changed = true;
    }
    note->slide -= cube(sliders[SFXR_DELTA_SLIDE]) * 0.000001;
    note->period *= note->slide;
    if (note->period > self->longest_period) {
        note->period = self->longest_period;
        if (sliders[SFXR_CUTOFF] > 0) {
            return false;
        }
    }
    if (++voice->stage_time > self->lengths[voice->stage]) {
        voice->stage_time = 0;
        voice->stage++;
    }
    return voice->stage < STAGES;
}

static double envelope(const Sfxr *self) {
    const Voice *voice = &self->voice;
    double done = voice->stage_time / (double)pf_max(self->lengths[voice->stage], 1);
    if (voice->stage == 1) {
        return 1 + (1 - done) * 2 * self->settings.sliders[SFXR_PUNCH];
    }
    return voice->stage == 0 ? done : 1 - done;
}

static double oscillate(Sfxr *self, int period) {
    Voice *voice = &self->voice;
    int wave = self->settings.wave;
    if (++voice->phase >= period) {
        voice->phase %= period;
        if (wave == SFXR_NOISE) {
            renew_noise(voice);
        }
    }
    if (wave == SFXR_NOISE) {
        return voice->noise[voice->phase * NOISE_STEPS / period];
    }
    double along = (double)voice->phase / period;
    if (wave == SFXR_SINE) {
        return (double)pf_sinf((float)(along * TURN));
    }
    if (wave == SFXR_SQUARE) {
        return along < voice->note.duty ? 0.5 : -0.5;
    }
    /* jsfxr's saw rises for its duty, so at a half it is a triangle. */
    double rise = self->settings.tool == TOOL_JSFXR ? voice->note.duty : 0;
    return along < rise ? 2 * along / rise - 1 : 1 - 2 * (along - rise) / (1 - rise);
}

static double filter(Sfxr *self, double input) {
    const double *sliders = self->settings.sliders;
    Voice *voice = &self->voice;
    double before = voice->low;
    if (sliders[SFXR_LOW_PASS] == 1) {
        voice->low = input;
    } else {
        double sweep = 1 + sliders[SFXR_LOW_PASS_SWEEP] * 0.0001;
        voice->low_cutoff = within(voice->low_cutoff * sweep, 0, 0.1);
        voice->low_speed += (input - before) * voice->low_cutoff;
        voice->low_speed -= voice->low_speed * self->damping;
        voice->low += voice->low_speed;
    }
    voice->high += voice->low - before;
    voice->high -= voice->high * voice->high_cutoff;
    return voice->high;
}

static double sound_step(Sfxr *self) {
    const double *sliders = self->settings.sliders;
    Voice *voice = &self->voice;
    double period = voice->note.period;
    if (sliders[SFXR_VIBRATO_DEPTH] > 0) {
        voice->vibrato_phase += square(sliders[SFXR_VIBRATO_SPEED]) * 0.01;
        voice->vibrato_phase -= voice->vibrato_phase > TURN ? TURN : 0;
        period *=
            1 + (double)pf_sinf((float)voice->vibrato_phase) * sliders[SFXR_VIBRATO_DEPTH] * 0.5;
    }
    voice->note.duty = within(voice->note.duty - sliders[SFXR_DUTY_SWEEP] * 0.00005, 0, 0.5);
    voice->high_cutoff =
        within(voice->high_cutoff * (1 + sliders[SFXR_HIGH_PASS_SWEEP] * 0.0003), 0.00001, 0.1);
    voice->flanger += signed_square(sliders[SFXR_FLANGER_SWEEP]);
    int lag = (int)voice->flanger;
    lag -= self->settings.tool == TOOL_JSFXR && lag > voice->flanger;
    lag = pf_min(abs(lag), DELAY_LENGTH - 1);
    int whole_period = (int)within(period, OVERSAMPLING, 1 << 20);
    double sum = 0;
    for (int i = 0; i < OVERSAMPLING; i++) {
        int at = voice->delay_at = (voice->delay_at + 1) % DELAY_LENGTH;
        voice->delay[at] = filter(self, oscillate(self, whole_period));
        sum += voice->delay[at] + voice->delay[(at + DELAY_LENGTH - lag) % DELAY_LENGTH];
    }
    return sum * envelope(self);
}

/* ---- As a stream ---- */

static int read_sfxr(Stream *stream, int16_t *out, int frames, bool loop) {
    (void)loop;
    Sfxr *self = (Sfxr *)stream;
    int count = pf_min(frames, (int)(stream->frames - stream->place.frame));
    for (int i = 0; i < count; i++) {
        double sum = 0;
        for (int step = 0; step < self->steps_per_frame; step++) {
            sum += self->voice.stage < STAGES && advance(self) ? sound_step(self) : 0;
        }
        out[i] = sample_of_float((float)within(sum * self->gain, -1, 1));
    }
    stream->place.frame += count;
    return count;
}

static void seek_sfxr(Stream *stream, int64_t frame) {
    int16_t unheard[256];
    frame = frame < stream->frames ? frame : stream->frames;
    if (frame < stream->place.frame) {
        restart((Sfxr *)stream);
    }
    while (stream->place.frame < frame) {
        read_sfxr(stream, unheard, pf_min(PF_COUNT(unheard), (int)(frame - stream->place.frame)),
                  false);
    }
}

static void close_sfxr(Stream *stream) { free(stream); }

/* As in the WAV files that each tool exports. */
static double gain_of(SfxrTool tool, double volume) {
    if (tool != TOOL_JSFXR) {
        return tool == TOOL_AS3SFXR ? square(volume)
                                    : volume * 0.4 * (tool == TOOL_SFXR ? 32000 / 32768.0 : 1);
    }
    double sum = 0; /* e to the volume, less 1 */
    for (int term = 20; term > 0; term--) {
        sum = (1 + sum) * volume / term;
    }
    return sum;
}

static void time_envelope(Sfxr *self) {
    const double *sliders = self->settings.sliders;
    double stages[STAGES] = {sliders[SFXR_ATTACK], sliders[SFXR_SUSTAIN], sliders[SFXR_DECAY]};
    bool is_as3 = self->settings.tool == TOOL_AS3SFXR; /* which stretches the shortest sounds */
    for (int i = 0; is_as3 && i < STAGES; i++) {
        stages[i] = within(stages[i], i == 1 ? 0.01 : 0, 1);
    }
    double total = stages[0] + stages[1] + stages[2];
    double stretch = is_as3 && total < 0.18 ? 0.18 / total : 1;
    for (int i = 0; i < STAGES; i++) {
        self->lengths[i] = (int)(square(stages[i] * stretch) * 100000) + (is_as3 && i == 2) * 10;
    }
}

Stream *pf__sfxr_stream(const SfxrSettings *settings, pf_error *error) {
    static const char *const tools[] = {"sfxr", "jsfxr", "as3sfxr", "rFXGen"};
    Sfxr *self = calloc(1, sizeof *self);
    if (!self) {
        FAIL_MEMORY(error);
        return NULL;
    }
    const double *sliders = settings->sliders;
    Stream *stream = &self->stream;
    *stream = (Stream){read_sfxr, seek_sfxr, close_sfxr, .rate = settings->rate, .channels = 1};
    stream->info.channel_count = 1;
    snprintf(stream->info.format, sizeof stream->info.format, "%s settings", tools[settings->tool]);
    self->settings = *settings;
    self->steps_per_frame = SFXR_RATE / settings->rate;
    self->change_time = sliders[SFXR_CHANGE_SPEED] == 1 ? 0 : time_of(sliders[SFXR_CHANGE_SPEED]);
    self->repeat_time = sliders[SFXR_REPEAT_SPEED] == 0 ? 0 : time_of(sliders[SFXR_REPEAT_SPEED]);
    self->longest_period = period_of(sliders[SFXR_CUTOFF]);
    self->damping = within(5 / (1 + square(sliders[SFXR_RESONANCE]) * 20) *
                               (0.01 + cube(sliders[SFXR_LOW_PASS]) * 0.1),
                           0, 0.8);
    self->gain =
        gain_of(settings->tool, sliders[SFXR_VOLUME]) / OVERSAMPLING / self->steps_per_frame;
    time_envelope(self);

    /* A falling pitch may end it early, so the only way to know its length is to go through it. */
    int steps = 0;
    for (restart(self); advance(self);) {
        steps++;
    }
    restart(self);
    stream_set_length(stream, pf_max(steps / self->steps_per_frame, 1));
    return stream;
}
