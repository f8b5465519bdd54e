/* --record */
#ifndef PF_SIM_REPLAY_RECORDING_H
#define PF_SIM_REPLAY_RECORDING_H

#include "os/files.h"
#include "sim/replay/replay.h"

struct Sim;

typedef struct ReplayRecorder {
    NewFile file;
    ReplayWriter writer;
} ReplayRecorder;

bool pf__recording_open(struct Sim *sim);
void pf__recording_start(struct Sim *sim);
void pf__recording_end_tick(struct Sim *sim);
void pf__recording_close(struct Sim *sim);

#endif
