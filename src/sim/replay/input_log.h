/* All of a run's input, in memory: to run ticks again from, and to write as a replay. */
#ifndef PF_SIM_REPLAY_INPUT_LOG_H
#define PF_SIM_REPLAY_INPUT_LOG_H

#include "sim/sim.h"

/* Starts zeroed. Only the bits that change take memory. */
typedef struct InputLog {
    int ticks;
    Buffer changes;
    size_t applied;  /* how many of them `input` has had */
    TickInput input; /* of the tick that was last asked for, so a near one is quick to find */
    Buffer checks;   /* a uint16_t for each tick, if the owner adds them */
} InputLog;

/* Notes a tick's input, and forgets that of any later tick. */
void pf__input_log_put(InputLog *log, int tick, const TickInput *input);
TickInput pf__input_log_get(InputLog *log, int tick);
/* Writes the first `ticks` as a replay. */
bool pf__input_log_write(InputLog *log, int ticks, const Sim *sim, const char *path,
                         pf_error *error);
void pf__input_log_free(InputLog *log);

#endif
