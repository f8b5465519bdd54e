#ifndef VILLAGE_AUDIO_H
#define VILLAGE_AUDIO_H

#include <pageflip.h>

void audio_load(pf_app *app);
void audio_play(pf_app *app, const char *name);
/* By its file's name alone; "" for silence. */
void audio_keep_song(pf_app *app, const char *name);

#endif
