/* The seam that hides where ticks come from: devices, a monkey or a replay (local_source.c), a
 * timeline that rewinds (timeline.c), or the network (src/net). */
#ifndef PF_SIM_SOURCE_H
#define PF_SIM_SOURCE_H

#include "input/tick_input.h"

struct Form;
struct Sim;

/* Why a tick is run, which decides what it may do beyond changing the state. Only the first two
 * warn, are recorded, write files or quit. */
typedef enum TickMode {
    TICK_REAL,
    TICK_CONFIRMED, /* as real, but it was guessed right before, so its sounds have been heard */
    TICK_GUESSED,   /* its input may be wrong, so its saves and failures are dropped */
    TICK_REPEATED,  /* to reach a later tick, which sees its saves though no file does */
    TICK_CHECKED    /* to compare with its first run, whose saves are still to be carried out */
} TickMode;

typedef struct Tick {
    TickInput input;
    TickMode mode;
} Tick;

/* The first member of an implementation's own struct. Only `next` must be set. */
typedef struct InputSource InputSource;
struct InputSource {
    /* Called whenever the clock says that a tick is due. Gives the tick to run and show, or false
     * for none. It may first go back to a snapshot, and run ticks with pf__tick_run. */
    bool (*next)(InputSource *source, struct Sim *sim, Tick *tick);
    /* Whether the run has ended; default pf__sim_is_over. */
    bool (*is_over)(const InputSource *source, const struct Sim *sim);
    /* May use up to this many nanoseconds, which the loop would otherwise sleep. */
    void (*idle)(InputSource *source, int64_t nanoseconds);
    /* Called once, when the run has ended for any reason. */
    void (*stop)(InputSource *source);
    /* Its own rows on the options screen. */
    void (*add_options)(InputSource *source, struct Form *form);

    bool starts_game;  /* when it is ready, instead of the runner at once */
    bool never_pauses; /* not even for the options screen */
    bool is_paused;    /* so sound is held */
    int64_t delay;     /* in nanoseconds, for all later ticks; the loop takes it, and leaves 0 */
};

#endif
