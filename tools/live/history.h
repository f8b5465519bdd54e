/* The past of a run: all of its input, and snapshots of its last two minutes. */
#ifndef PF_TOOLS_LIVE_HISTORY_H
#define PF_TOOLS_LIVE_HISTORY_H

#include "sim/snapshot.h"

/* Starts zeroed. Only changes take room. */
typedef struct InputLog {
    struct InputChange *changes;
    int count, capacity;
    int ticks;
} InputLog;

/* Notes a tick's input, and forgets that of any later tick. False if memory ran out. */
bool input_log_put(InputLog *log, int tick, const TickInput *input);
TickInput input_log_get(const InputLog *log, int tick);
/* Writes the first `ticks` as a replay with no checks. */
bool input_log_write(const InputLog *log, int ticks, const pf_app *app, const char *path,
                     pf_error *error);
void input_log_free(InputLog *log);

typedef struct Snapshots {
    Snapshot **ring; /* each is made when it is first needed */
    int count;
    int interval; /* in ticks; more than 1 only for a large state */
} Snapshots;

bool snapshots_open(Snapshots *snapshots, const pf_app *app, pf_error *error);
/* Call before each tick. */
void snapshots_take(Snapshots *snapshots, const pf_app *app);
/* Fills an empty ring with the snapshots of another, up to that tick. `app` holds what init gave,
 * which is what new fields get. */
void snapshots_convert(Snapshots *to, const Snapshots *from, int tick, const pf_app *app,
                       const Conversion *conversion);
/* Whether one can still go back to the start of that tick. */
bool snapshots_reach(const Snapshots *snapshots, int tick);
/* Goes back there. It may run the game's update. */
void snapshots_restore(const Snapshots *snapshots, pf_app *app, const InputLog *log, int tick);
void snapshots_free(Snapshots *snapshots);

#endif
