/* Choosing who plays, where, and for how long. */
#ifndef BLAST_SETUP_H
#define BLAST_SETUP_H

#include "game.h"

/* Reads the --set values. Returns whether there were any. */
bool setup_init(pf_app *app, Game *game);
/* Gives each seat its driver and its name, as the setup now stands. Returns how many play. */
int setup_seats(pf_app *app, Game *game);
void setup_open_menu(Game *game, int cursor);
/* Runs a tick of the screen. Returns 0 to start, PF_CANCELLED or PF_WAITING. */
int setup_update(pf_app *app, Game *game);

#endif
