/* A game over the network. Call these only if PF_HAVE_NET. */
#ifndef PF_NET_NETPLAY_H
#define PF_NET_NETPLAY_H

#include "app/app.h"
#include "net/session.h"

/* ---- netplay.c ---- */

/* All of a run under --host or --join, once the game has been loaded. */
void pf__netplay_run(pf_app *app);
/* From a game on one machine, between ticks. If a match begins, the game starts afresh after it. */
void pf__netplay_visit(pf_app *app);
/* Keeps the match going behind the options screen, without waiting. False once it has ended. */
bool pf__netplay_go_on(pf_app *app);
void pf__netplay_leave(pf_app *app);

/* ---- lobby.c ---- */

/* Returns once a match has begun. NULL if the player gave up, or the run has failed. */
Session *pf__lobby_run(pf_app *app);

#endif
