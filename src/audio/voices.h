/* The sounds that are playing. All of this runs on the thread that renders. */
#ifndef PF_AUDIO_VOICES_H
#define PF_AUDIO_VOICES_H

#include "audio/block.h"
#include "audio/sample.h"

typedef struct Voice {
    uint32_t id;          /* counts up, so it also tells age */
    const Sample *sample; /* NULL once it has run out: then `last` is held as the voice fades */
    const void *owner;    /* of the sample */
    pf_play_options options;
    int64_t position; /* frames, in 48.16 */
    uint32_t step;
    Ramp gains[2];
    int16_t last[2];
    bool held;
    bool stopping; /* it no longer counts towards the limit */
} Voice;

typedef struct Voices {
    Voice *playing; /* holds twice `limit`, since a stolen voice fades beside its successor */
    int count, limit;
    int rate;
} Voices;

void pf__voices_start(Voices *voices, uint32_t id, const Sample *sample, const void *owner,
                      const pf_play_options *options);
void pf__voices_change(Voices *voices, uint32_t id, const pf_play_options *options);
void pf__voices_stop(Voices *voices, uint32_t id, int blocks);
/* Holds all that play now where they are, or lets them go on. */
void pf__voices_hold(Voices *voices, bool held);
/* Stops all use of an owner's samples. */
void pf__voices_forget(Voices *voices, const void *owner);
/* How many play and are not stopping. */
int pf__voices_live(const Voices *voices);
/* Adds the next block of each to the bus. */
void pf__voices_mix(Voices *voices, Bus *bus);

#endif
