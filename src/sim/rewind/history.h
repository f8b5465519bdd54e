/* Snapshots of a run's last two minutes. */
#ifndef PF_SIM_REWIND_HISTORY_H
#define PF_SIM_REWIND_HISTORY_H

#include "sim/replay/input_log.h"
#include "sim/snapshot.h"

enum { MAX_WAYPOINTS = 12 };

typedef struct History {
    Snapshot **ring; /* each is made when it is first needed */
    int count;
    int interval; /* in ticks; more than 1 only for a large state */
    /* Taken on the way from a snapshot to a tick that is gone back to, each half way from the one
     * before. So going back tick by tick costs a few updates a step, and not half the interval. */
    Snapshot *waypoints[MAX_WAYPOINTS];
    int waypoint_count;
    /* Of the tick under way, for a game whose errors are everyday. To come back here from an
     * earlier one would run ticks again with the faulty code. */
    Snapshot *latest;
} History;

/* False once the run has failed. */
bool pf__history_open(History *history, const Sim *sim);
/* Call before each tick. */
void pf__history_add(History *history, const Sim *sim);
/* Fills an empty ring with the snapshots of another, up to that tick. `sim` holds what init gave,
 * which is what new fields get. */
void pf__history_convert(History *to, const History *from, int tick, const Sim *sim,
                         const Conversion *conversion);
/* Whether one can still go back to the start of that tick. */
bool pf__history_reaches(const History *history, int tick);
/* Goes back there. It may run the game's update; if that fails, it stops a little short. */
void pf__history_restore(History *history, Sim *sim, InputLog *log, int tick);
void pf__history_close(History *history);

#endif
