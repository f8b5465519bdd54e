/* WAV effects and MIDI music. */
#ifndef BLAST_AUDIO_H
#define BLAST_AUDIO_H

#include "game.h"

/* Each CueKind is a sound too. */
enum { SOUND_COUNT_DOWN = CUE_KINDS, SOUND_GO, SOUND_WIN, SOUND_MOVE, SOUND_CHOOSE, SOUNDS };

void audio_load(pf_app *app);
void audio_play(pf_app *app, int sound);
void audio_play_cues(pf_app *app, const Game *game);
/* Keeps the music in line with the screen. */
void audio_follow_game(pf_app *app, const Game *game);

#endif
