/* Netplay. A PF_GAME for two or more plays over a network as it is: see docs/netplay.md. These
 * calls are for a game that wants to know. Only actions and sticks travel; keys, text and the mouse
 * stay at rest. A replay of the match gives the same answers. */
#ifndef PF_ONLINE_H
#define PF_ONLINE_H

#include "game.h"

/* How many players the networked match began with; 0 on one machine. */
PF_API int pf_online_players(const pf_app *app);
/* Whether a player is in the match, and has not left by this tick. On one machine, all of the
 * config's `players` are. One who is not holds no actions. */
PF_API bool pf_player_present(const pf_app *app, int player);
/* The name that a player gave, as UTF-8 with no control characters, within PF_MAX_NAME_CHARACTERS
 * and PF_MAX_NAME_BYTES; "" if there is none. It is the same on all machines. */
PF_API const char *pf_player_name(const pf_app *app, int player);
/* For draw: the player at this machine. It is -1 on one machine, and under --hash, so that all
 * peers give one hash. */
PF_API int pf_local_player(const pf_canvas *page);

#endif
