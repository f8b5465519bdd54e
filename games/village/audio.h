#ifndef VILLAGE_AUDIO_H
#define VILLAGE_AUDIO_H

#include <pageflip.h>

enum {
    SOUND_MENU,
    SOUND_SELECT,
    SOUND_DOOR,
    SOUND_HIT,
    SOUND_MISS,
    SOUND_ZAP,
    SOUND_HEAL,
    SOUND_GROW,
    SOUND_WIN,
    SOUND_LOSE
};

void audio_load(pf_app *app);
void audio_play(pf_app *app, int sound);
/* By its file's name alone; "" for silence. */
void audio_keep_song(pf_app *app, const char *name);

#endif
