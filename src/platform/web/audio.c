/* Sound on the web. There is one thread: the page asks for samples while the game waits. */
#include "platform/audio.h"

#include <stdlib.h>

#include "base/error.h"
#include "os/web_page.h"

enum { MAX_FRAMES = 1024 };

struct Speaker {
    pf_mixer *mixer;
    int16_t samples[2 * MAX_FRAMES];
};

int pf__speaker_rate(void) { return PF_SOUND_RATE; }

Speaker *pf__speaker_open(pf_mixer *mixer, pf_error *error) {
    Speaker *speaker = calloc(1, sizeof *speaker);
    if (!speaker) {
        FAIL_MEMORY(error);
        return NULL;
    }
    speaker->mixer = mixer;
    pf__page_play(speaker, PF_SOUND_RATE);
    return speaker;
}

const int16_t *pf__page_mix(void *speaker, int frames) {
    Speaker *own = speaker;
    pf_mixer_decode(own->mixer);
    pf_mixer_render(own->mixer, own->samples, pf_min(frames, MAX_FRAMES));
    return own->samples;
}

/* A browser holds sound back until the first key or touch, which is no cause for a warning. */
bool pf__speaker_is_heard(Speaker *speaker) { return speaker != NULL; }

void pf__speaker_switch(Speaker *speaker, pf_mixer *mixer) { speaker->mixer = mixer; }

void pf__speaker_close(Speaker *speaker) {
    if (speaker) {
        pf__page_play(NULL, 0);
        free(speaker);
    }
}
