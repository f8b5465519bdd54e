/* A game on two timelines. The confirmed one runs each tick once, when everyone's input for it has
 * come, and only it writes, warns, records or quits. The shown one runs ahead on guesses, and
 * starts again from the confirmed one when a guess proves wrong. Between calls, the app holds the
 * shown. */
#ifndef PF_NET_ROLLBACK_H
#define PF_NET_ROLLBACK_H

#include "net/streams.h"
#include "sim/past_states.h"
#include "sim/snapshot.h"

typedef struct Rollback {
    pf_app *app;
    Streams *streams;
    Snapshot *confirmed, *shown;
    NetInput used[MAX_AHEAD][PF_MAX_PLAYERS]; /* by the shown ticks that are not yet confirmed */
    bool has_quit;                            /* on the last confirmed tick */
    /* Of confirmed ticks, to name the cause of a desync. Only a state with fields is kept. */
    PastStates past;
    uint32_t past_random[MAX_PAST_TICKS];
} Rollback;

/* From the app's first tick. False if memory ran out; close it even then. */
bool pf__rollback_open(Rollback *rollback, pf_app *app, Streams *streams);
/* Leaves the app at the last confirmed tick. */
void pf__rollback_close(Rollback *rollback);
/* Takes in the input that has come. Gives the number of shown ticks that had to be run again. */
int pf__rollback_catch_up(Rollback *rollback);
/* Runs the next shown tick, which must be under MAX_AHEAD past the confirmed. */
void pf__rollback_advance(Rollback *rollback);

/* Sets one player's part of a tick's input. */
void pf__put_net_input(TickInput *input, int player, NetInput own);

#endif
