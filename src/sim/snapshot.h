/* Going back to an earlier tick, and running ticks again. */
#ifndef PF_SIM_SNAPSHOT_H
#define PF_SIM_SNAPSHOT_H

#include "app/app.h"

/* All that a tick starts from, but for the save slots. Take and restore one between ticks. */
typedef struct Snapshot {
    Moment now;
    SoundRequests requests;
    uint8_t state[];
} Snapshot;

/* Room for a snapshot of this app, to free; NULL if memory ran out. */
Snapshot *pf__snapshot_create(const pf_app *app);
void pf__snapshot_take(Snapshot *snapshot, const pf_app *app);
void pf__snapshot_restore(pf_app *app, const Snapshot *snapshot);

/* Runs the next tick of a PF_GAME with no effect outside: nothing is drawn, heard, recorded, warned
 * of or written. Its saves stay pending, and its sounds wait for the next sync. */
void pf__rerun_tick(pf_app *app, const TickInput *input);
/* The same for a tick that is not in doubt: later ticks see its saves, though no file does. */
void pf__replay_tick(pf_app *app, const TickInput *input);

#endif
