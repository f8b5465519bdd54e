/* The sound device. */
#ifndef PF_PLATFORM_AUDIO_H
#define PF_PLATFORM_AUDIO_H

#include <pageflip/mixer.h>

typedef struct Speaker Speaker;

/* The frames a second that this machine is to mix. */
int pf__speaker_rate(void);
/* Plays a mixer of that rate with `decode_apart`, on threads of its own. With no device the mixer
 * still runs in time, unheard, and one that turns up is used; on DOS, that is a failure. */
Speaker *pf__speaker_open(pf_mixer *mixer, pf_error *error);
/* Plays another mixer of the same rate. Afterwards no other thread uses the old one. */
void pf__speaker_switch(Speaker *speaker, pf_mixer *mixer);
/* Whether a device is playing it now. */
bool pf__speaker_is_heard(Speaker *speaker);
/* NULL is ignored. Afterwards no other thread uses the mixer. */
void pf__speaker_close(Speaker *speaker);

#endif
