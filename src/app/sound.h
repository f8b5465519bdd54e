/* Where an app's sound is heard: on the device, or in the file that --wav names. */
#ifndef PF_APP_SOUND_H
#define PF_APP_SOUND_H

#include <pageflip/sound.h>

#include "os/files.h"
#include "platform/audio.h"

typedef struct Sound {
    bool is_paused;
    Speaker *speaker;
    NewFile wav; /* takes the place of the device */
    int64_t wav_ticks, wav_frames;
} Sound;

bool pf__sound_setup(pf_app *app, pf_error *error);
/* Opens the device, once the game has loaded a sound or a song. */
void pf__sound_begin_tick(pf_app *app);
/* Takes over the device of an app that is being replaced: closing it would take 70 ms. */
void pf__sound_take_speaker(pf_app *app, pf_app *old);
/* Lets what the ticks have asked for be heard. After ticks are run again, call it only once. */
void pf__sound_end_tick(pf_app *app);
/* Holds what is playing while no ticks run, or lets it go on. */
void pf__sound_pause(pf_app *app, bool paused);
/* Each takes up the volumes in the settings, and lets the player hear the music or a sound. */
void pf__sound_try_music(pf_app *app);
void pf__sound_try_sounds(pf_app *app);
/* Completes the file that --wav names, if there is one. */
bool pf__sound_finish(pf_app *app, pf_error *error);
void pf__sound_close(pf_app *app);

#endif
