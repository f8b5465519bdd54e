/* Sparks, splinters and sounds for what happens in a round. */
#ifndef BLAST_EFFECTS_H
#define BLAST_EFFECTS_H

#include "game.h"

void effects_follow_round(pf_app *app, Game *game);
void effects_confetti(pf_app *app, Game *game);

#endif
