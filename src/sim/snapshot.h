/* Going back to an earlier tick. */
#ifndef PF_SIM_SNAPSHOT_H
#define PF_SIM_SNAPSHOT_H

#include "sim/sim.h"

/* All that a tick starts from, but for the save slots. Take and restore one between ticks. */
typedef struct Snapshot {
    Moment now;
    SoundRequests sound;
    size_t size, capacity; /* of `state` */
    uint8_t state[];
} Snapshot;

/* Takes one into `*snapshot`, which starts as NULL, grows as needed and is the caller's to free.
 * False, with the run failed, if memory ran out. */
bool pf__snapshot_take(Snapshot **snapshot, const Sim *sim);
/* The same into memory that is known to hold it. */
void pf__snapshot_write(Snapshot *snapshot, const Sim *sim);
void pf__snapshot_restore(Sim *sim, const Snapshot *snapshot);

#endif
