/* A sound as the mixer holds it. It never changes once it is made. */
#ifndef PF_AUDIO_SAMPLE_H
#define PF_AUDIO_SAMPLE_H

#include <pageflip/mixer.h>

enum { MAX_FILE_CHANNELS = 8, MAX_FILE_RATE = 768000 };

typedef struct Sample {
    int frames, sides, rate;
    int loop_start, loop_end;
    bool loop_marked; /* by its file */
    int16_t data[];   /* all of the left side, then any right */
} Sample;

/* Refuses a sound that is empty, or past the limits. */
bool pf__sound_fits(int64_t frames, int channels, int rate, pf_error *error);
/* Makes a sample to free. With no `samples`, it is silent, for the caller to fill in. */
Sample *pf__sample_create(const pf_sound_desc *desc, pf_error *error);
Sample *pf__sample_from_recipe(const pf_recipe *recipe, pf_error *error);

/* The volume in percent that an option's `quieter` gives. */
static inline int volume_of(int quieter) { return 100 - pf_clamp(quieter, -100, 100); }

/* The nearest sample to a value whose full scale is 1; silence for one that is not a number. */
static inline int16_t sample_of_float(float value) {
    if (value > -1.0F && value < 32767.0F / 32768.0F) {
        return (int16_t)((int)((double)value * 32768.0 + 32768.5) - 32768);
    }
    if (value > 0) {
        return INT16_MAX;
    }
    return value < 0 ? INT16_MIN : 0;
}

/* The same for a signed sample that fills 32 bits. */
static inline int16_t sample_of_32_bits(uint32_t bits) {
    return (int16_t)(bits >> 16 == INT16_MAX ? INT16_MAX : (bits + 0x8000) >> 16);
}

/* One side of a frame. Channels after the first two are shared between the sides. */
static inline int16_t side_of_frame(const int16_t *frame, int channels, int side) {
    if (channels <= 2) {
        return frame[channels == 2 ? side : 0];
    }
    int sum = 2 * frame[side];
    for (int i = 2; i < channels; i++) {
        sum += frame[i];
    }
    return (int16_t)(sum / channels);
}

#endif
