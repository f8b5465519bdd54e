/* --replay: what it starts from, and its checks. */
#ifndef PF_SIM_REPLAY_PLAYBACK_H
#define PF_SIM_REPLAY_PLAYBACK_H

#include "sim/fields/view.h"
#include "sim/replay/replay.h"

struct Sim;

typedef struct Playback {
    pf_bytes text;
    Replay replay;
    Layout layout;                    /* that the replay's checks are of */
    StateView view;                   /* of the state in it */
    int diverged_tick, diverged_line; /* 0 lines while the checks agree */
} Playback;

bool pf__playback_open(struct Sim *sim);
void pf__playback_end_tick(struct Sim *sim);
/* Fails the run if it has not gone as its replay did. */
void pf__playback_finish(struct Sim *sim);
void pf__playback_close(Playback *playback);

#endif
