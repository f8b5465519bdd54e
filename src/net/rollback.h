/* A game on two timelines. The confirmed one runs each tick once, when everyone's input for it has
 * come, and only it writes, warns, records or quits. The shown one runs ahead on guesses, and
 * starts again from the confirmed one when a guess proves wrong. Between calls, the sim holds the
 * shown. */
#ifndef PF_NET_ROLLBACK_H
#define PF_NET_ROLLBACK_H

#include "net/past_states.h"
#include "net/streams.h"
#include "sim/replay/input_log.h"
#include "sim/snapshot.h"

typedef struct Rollback {
    Sim *sim;
    Streams *streams;
    Snapshot *confirmed, *shown;
    PlayerInput used[MAX_AHEAD][PF_MAX_PLAYERS]; /* by the shown ticks that are not yet confirmed */
    InputLog log;                                /* of confirmed ticks */
    /* Of confirmed ticks, to name the cause of a desync. Only a state with fields is kept. */
    PastStates past;
    uint32_t past_random[MAX_PAST_TICKS];
} Rollback;

/* From the sim's first tick. False once the run has failed; close it even then. */
bool pf__rollback_open(Rollback *rollback, Sim *sim, Streams *streams);
/* Leaves the sim at the last confirmed tick. */
void pf__rollback_close(Rollback *rollback);
/* Takes in the input that has come. Gives the number of shown ticks that had to be run again. */
int pf__rollback_catch_up(Rollback *rollback);
/* The next shown tick, which must be under MAX_AHEAD past the confirmed, and must then be run. */
Tick pf__rollback_next(Rollback *rollback);

#endif
