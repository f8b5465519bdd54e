/* The mixer works a block at a time, in integers. These are the pieces that each stage shares. */
#ifndef PF_AUDIO_BLOCK_H
#define PF_AUDIO_BLOCK_H

#include <pageflip/mixer.h>

enum {
    BLOCK_FRAMES = 64,
    GLIDE_BLOCKS = 4,   /* 6 ms: too short to hear as a fade, too long to click */
    BUS_BITS = 2,       /* below a sample's lowest, so that rounding does not add up */
    GAIN_ONE = 1 << 30, /* a sample is multiplied by the top half of a gain */
    GAIN_MAX = 0x7FFF0000
};

/* A block of the mix, left then right. It has headroom for every voice at its loudest. */
typedef struct Bus {
    int32_t sides[2][BLOCK_FRAMES];
} Bus;

/* A gain that moves in a straight line, by `step` on each frame. */
typedef struct Ramp {
    int32_t gain, step, target;
    int blocks_left;
} Ramp;

static inline void ramp_to(Ramp *ramp, int32_t target, int blocks) {
    ramp->target = target;
    ramp->blocks_left = blocks;
    ramp->step = (target - ramp->gain) / (blocks * BLOCK_FRAMES);
}

static inline void ramp_end_block(Ramp *ramp) {
    if (ramp->blocks_left > 1) {
        ramp->blocks_left--;
        ramp->gain += ramp->step * BLOCK_FRAMES;
    } else {
        *ramp = (Ramp){.gain = ramp->target, .target = ramp->target};
    }
}

static inline bool ramp_is_silent(const Ramp *ramp) { return ramp->gain == 0 && ramp->target == 0; }
static inline bool ramp_is_one(const Ramp *ramp) { return ramp->gain == GAIN_ONE && !ramp->step; }

/* A sample as it goes on the bus, at a frame of the block. */
static inline int32_t ramp_apply(const Ramp *ramp, int frame, int sample) {
    return sample * ((ramp->gain + ramp->step * frame) >> 16) >> (14 - BUS_BITS);
}

static inline int32_t gain_of_volume(int percent) {
    int64_t gain = (int64_t)GAIN_ONE * percent / 100;
    return gain < GAIN_MAX ? (int32_t)gain : GAIN_MAX;
}

static inline int16_t clip_sample(int value) {
    return (int16_t)pf_clamp(value, INT16_MIN, INT16_MAX);
}

/* The value that lies the 16-bit `fraction` of the way from one sample to the next. */
static inline int between_samples(int from, int to, uint32_t fraction) {
    int weight = (int)(fraction >> 2);
    return from + ((to - from) * weight >> 14);
}

/* A block's worth of samples with no end or loop point among them. Positions are 16.16. */
typedef struct Run {
    const int16_t *samples; /* the one after the last position is read too */
    uint32_t position, step;
    uint32_t fraction_mask; /* 0xFFFF to interpolate, or 0 */
} Run;

/* Resamples a run and adds it to the bus, with a gain for each side. Both give one result. */
void pf__mix_run(Bus *bus, const Run *run, const Ramp *gains);
void pf__mix_run_plain(Bus *bus, const Run *run, const Ramp *gains);

/* Turns the mix down just before it would clip. It starts zeroed, and runs one block behind. */
typedef struct Limiter {
    Bus waiting;
    int32_t waiting_cut, cut; /* what is taken off the gain, in 16.16 */
    int hold_blocks;
    bool waiting_is_modest;
} Limiter;

/* Takes the next block and gives the one before. */
void pf__limit(Limiter *limiter, const Bus *next, int16_t out[BLOCK_FRAMES][2]);

#endif
