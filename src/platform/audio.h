/* The sound device. */
#ifndef PF_PLATFORM_AUDIO_H
#define PF_PLATFORM_AUDIO_H

#include <pageflip/mixer.h>

typedef struct Speaker Speaker;

/* Plays a mixer of PF_SOUND_RATE with `decode_apart`, on threads of its own. With no device the
 * mixer still runs in time, unheard, and one that turns up is used. */
Speaker *pf__speaker_open(pf_mixer *mixer, pf_error *error);
/* Whether a device is playing it now. */
bool pf__speaker_is_heard(Speaker *speaker);
/* NULL is ignored. Afterwards no other thread uses the mixer. */
void pf__speaker_close(Speaker *speaker);

#endif
