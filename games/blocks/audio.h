/* Sound effects and music. */
#ifndef BLOCKS_AUDIO_H
#define BLOCKS_AUDIO_H

#include "game.h"
#include "layout.h"

enum {
    SOUND_MOVE,
    SOUND_ROTATE,
    SOUND_LOCK,
    SOUND_DROP,
    SOUND_HOLD,
    SOUND_CLEAR,
    SOUND_QUAD,
    SOUND_SPIN,
    SOUND_LEVEL,
    SOUND_MENU,
    SOUND_SELECT,
    SOUND_GAME_OVER,
    SOUND_RAISE,
    SOUND_COUNT
};

void audio_load(pf_app *app, const Layout *layout);
void audio_play(pf_app *app, int sound);
/* Plays the effects for a well's last tick, round about that pan. */
void audio_follow_well(pf_app *app, const Well *well, int pan);
/* Keeps the right song playing. */
void audio_follow_game(pf_app *app, const Game *game);

#endif
