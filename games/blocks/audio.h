/* Sound effects and music. */
#ifndef BLOCKS_AUDIO_H
#define BLOCKS_AUDIO_H

#include "game.h"
#include "layout.h"

void audio_load(pf_app *app, const Layout *layout);
void audio_play(pf_app *app, const char *name);
/* Plays the effects for a well's last tick, round about that pan. */
void audio_follow_well(pf_app *app, const Well *well, int pan);
/* Keeps the right song playing. */
void audio_follow_game(pf_app *app, const Game *game);

#endif
