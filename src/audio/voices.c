#include "audio/voices.h"

#include "audio/pitch.h"
#include "audio/ring.h"

enum { MAX_STEP = 256 * PF_ONE };

/* The near side stays as it is. The far side falls as a cosine, which the ear hears as even. */
static int32_t side_gain(const pf_play_options *options, int side) {
    int pan = pf_clamp(options->pan, -100, 100);
    int away = side == 0 ? pan : -pan;
    int64_t share = away > 0 ? pf_mul(pf_cos((100 + away) * PF_ONE / 800), 92682) : PF_ONE;
    return (int32_t)(gain_of_volume(volume_of(options->quieter)) * share >> 16);
}

static void glide(Voice *voice, int blocks) {
    for (int side = 0; side < 2; side++) {
        bool silent = voice->held || voice->stopping;
        ramp_to(&voice->gains[side], silent ? 0 : side_gain(&voice->options, side), blocks);
    }
}

static void tune(Voice *voice, int mix_rate) {
    int rate = voice->options.rate > 0 ? voice->options.rate : voice->sample->rate;
    int64_t fine = ((int64_t)pf_min(rate, MAX_FILE_RATE) << 24) / mix_rate;
    int64_t step = (pf__transpose(fine, voice->options.pitch) + 128) >> 8;
    voice->step = step > MAX_STEP ? MAX_STEP : (uint32_t)pf_max((int)step, 1);
}

static void stop(Voice *voice, int blocks) {
    if (!voice->stopping || voice->gains[0].blocks_left > blocks) {
        voice->stopping = true;
        glide(voice, blocks);
    }
}

static bool is_silent(const Voice *voice) {
    return ramp_is_silent(&voice->gains[0]) && ramp_is_silent(&voice->gains[1]);
}

static Voice *find(Voices *voices, uint32_t id) {
    for (int i = 0; i < voices->count; i++) {
        if (voices->playing[i].id == id) {
            return &voices->playing[i];
        }
    }
    return NULL;
}

int pf__voices_live(const Voices *voices) {
    int live = 0;
    for (int i = 0; i < voices->count; i++) {
        live += !voices->playing[i].stopping;
    }
    return live;
}

static Voice *least_important(Voices *voices) {
    Voice *least = NULL;
    for (Voice *voice = voices->playing; voice < voices->playing + voices->count; voice++) {
        if (voice->stopping || voice->options.channel) {
            continue;
        }
        if (!least || voice->options.priority < least->options.priority ||
            (voice->options.priority == least->options.priority &&
             count_before(voice->id, least->id))) {
            least = voice;
        }
    }
    return least;
}

static bool make_way(Voices *voices, const pf_play_options *options) {
    for (int i = 0; options->channel && i < voices->count; i++) {
        if (voices->playing[i].options.channel == options->channel) {
            stop(&voices->playing[i], GLIDE_BLOCKS);
        }
    }
    if (pf__voices_live(voices) < voices->limit) {
        return true;
    }
    Voice *least = least_important(voices);
    if (!least || (!options->channel && least->options.priority > options->priority)) {
        return false;
    }
    stop(least, GLIDE_BLOCKS);
    return true;
}

/* A free place, or else that of the faintest of the voices that are fading away. */
static Voice *take_place(Voices *voices) {
    if (voices->count < 2 * voices->limit) {
        return &voices->playing[voices->count++];
    }
    Voice *faintest = voices->playing;
    int32_t lowest = INT32_MAX;
    for (Voice *voice = voices->playing; voice < voices->playing + voices->count; voice++) {
        int32_t gain = pf_max(voice->gains[0].gain, voice->gains[1].gain);
        if (voice->stopping && gain < lowest) {
            faintest = voice;
            lowest = gain;
        }
    }
    return faintest;
}

void pf__voices_start(Voices *voices, uint32_t id, const Sample *sample, const void *owner,
                      const pf_play_options *options) {
    if (make_way(voices, options)) {
        Voice *voice = take_place(voices);
        *voice = (Voice){.id = id, .sample = sample, .owner = owner, .options = *options};
        tune(voice, voices->rate);
        glide(voice, 1); /* any longer would blunt a drum */
    }
}

void pf__voices_change(Voices *voices, uint32_t id, const pf_play_options *options) {
    Voice *voice = find(voices, id);
    if (voice && !voice->stopping) {
        int channel = voice->options.channel;
        voice->options = *options;
        voice->options.channel = channel;
        tune(voice, voices->rate);
        glide(voice, GLIDE_BLOCKS);
    }
}

void pf__voices_stop(Voices *voices, uint32_t id, int blocks) {
    Voice *voice = find(voices, id);
    if (voice) {
        stop(voice, blocks);
    }
}

void pf__voices_hold(Voices *voices, bool held) {
    for (Voice *voice = voices->playing; voice < voices->playing + voices->count; voice++) {
        if (voice->held != held) {
            voice->held = held;
            glide(voice, GLIDE_BLOCKS);
        }
    }
}

static void run_out(Voice *voice) {
    voice->sample = NULL;
    stop(voice, GLIDE_BLOCKS);
}

static const int16_t *side_of(const Sample *sample, int side) {
    return sample->data + (side < sample->sides ? side * sample->frames : 0);
}

static void keep_last(Voice *voice) {
    int64_t frame = voice->position >> 16;
    frame = frame < voice->sample->frames ? frame : voice->sample->frames - 1;
    voice->last[0] = side_of(voice->sample, 0)[frame];
    voice->last[1] = side_of(voice->sample, 1)[frame];
}

void pf__voices_forget(Voices *voices, const void *owner) {
    for (Voice *voice = voices->playing; voice < voices->playing + voices->count; voice++) {
        if (voice->sample && voice->owner == owner) {
            keep_last(voice);
            run_out(voice);
        }
    }
}

static bool is_looping(const Voice *voice) {
    return voice->options.loop && voice->position >> 16 < voice->sample->loop_end;
}

static int64_t wrap_into_loop(const Sample *sample, int64_t position) {
    int64_t start = (int64_t)sample->loop_start << 16;
    int64_t end = (int64_t)sample->loop_end << 16;
    return position < end ? position : start + (position - start) % (end - start);
}

/* Resamples, a frame at a time, a block in which the sound ends or its loop comes round. */
static void resample_edge(const Voice *voice, const int16_t *samples, uint32_t fraction_mask,
                          int16_t *out) {
    const Sample *sample = voice->sample;
    bool looping = is_looping(voice);
    int last = (looping ? sample->loop_end : sample->frames) - 1;
    int after_last = samples[looping ? sample->loop_start : last];
    int64_t position = voice->position;
    for (int i = 0; i < BLOCK_FRAMES; i++, position += voice->step) {
        position = looping ? wrap_into_loop(sample, position) : position;
        int frame = pf_min((int)(position >> 16), last);
        int next = frame < last ? samples[frame + 1] : after_last;
        out[i] = (int16_t)between_samples(samples[frame], next, (uint32_t)position & fraction_mask);
    }
}

static void mix_side(const Voice *voice, int side, const Ramp *gains, Bus *bus) {
    uint32_t fraction_mask = voice->options.raw ? 0 : 0xFFFF;
    const int16_t *samples = side_of(voice->sample, side);
    int end = is_looping(voice) ? voice->sample->loop_end : voice->sample->frames;
    int64_t last_position = voice->position + (int64_t)voice->step * (BLOCK_FRAMES - 1);
    if ((last_position >> 16) + 1 < end) {
        Run run = {samples + (voice->position >> 16), (uint32_t)voice->position & 0xFFFF,
                   voice->step, fraction_mask};
        pf__mix_run(bus, &run, gains);
    } else {
        int16_t edge[BLOCK_FRAMES + 1] = {0};
        resample_edge(voice, samples, fraction_mask, edge);
        pf__mix_run(bus, &(Run){.samples = edge, .step = PF_ONE}, gains);
    }
}

static void mix_voice(const Voice *voice, Bus *bus) {
    if (voice->sample && voice->sample->sides == 1) {
        mix_side(voice, 0, voice->gains, bus);
        return;
    }
    for (int side = 0; side < 2; side++) {
        Ramp gains[2] = {{0}, {0}};
        gains[side] = voice->gains[side];
        if (voice->sample) {
            mix_side(voice, side, gains, bus);
        } else {
            const int16_t level[2] = {voice->last[side], voice->last[side]};
            pf__mix_run(bus, &(Run){.samples = level}, gains);
        }
    }
}

static void advance(Voice *voice) {
    bool looping = is_looping(voice);
    voice->position += (int64_t)voice->step * BLOCK_FRAMES;
    if (looping) {
        voice->position = wrap_into_loop(voice->sample, voice->position);
    } else if (voice->position >> 16 >= voice->sample->frames) {
        keep_last(voice);
        run_out(voice);
    }
}

void pf__voices_mix(Voices *voices, Bus *bus) {
    for (int i = voices->count - 1; i >= 0; i--) {
        Voice *voice = &voices->playing[i];
        bool silent = is_silent(voice);
        if (silent && voice->stopping) {
            *voice = voices->playing[--voices->count];
            continue;
        }
        if (!silent) {
            mix_voice(voice, bus);
        }
        ramp_end_block(&voice->gains[0]);
        ramp_end_block(&voice->gains[1]);
        if (voice->sample && !(silent && voice->held)) {
            advance(voice);
        }
    }
}
