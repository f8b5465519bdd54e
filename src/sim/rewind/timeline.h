/* An input source that remembers the sim's own, so that time can pause, step, slow, rewind and
 * loop. */
#ifndef PF_SIM_REWIND_TIMELINE_H
#define PF_SIM_REWIND_TIMELINE_H

#include "sim/rewind/history.h"

enum { NO_TICK = -1 };

/* A key that moves time while it is held. */
typedef struct Shuttle {
    bool is_down;
    int frames; /* for which it has been; 0 if it is not */
} Shuttle;

/* A tap too brief to last until the next tick still counts for one. */
static inline void shuttle_hold(Shuttle *shuttle, bool down) {
    shuttle->is_down = down;
    shuttle->frames = down ? 1 : shuttle->frames;
}

/* Set its `source.is_paused` and `is_slow` at will. */
typedef struct Timeline {
    InputSource source;
    InputLog inputs;
    History history; /* none if it only keeps the input */
    bool is_slow;
    Shuttle rewind, step;
    int loop_start, loop_end; /* or NO_TICK */
    int frames;
} Timeline;

/* Open its `history` too, before anything moves time. */
Timeline pf__timeline(void);
void pf__timeline_close(Timeline *timeline);
/* After a crash or a failure: goes back to the start of the tick that it was in, if any. */
void pf__timeline_recover(Timeline *timeline, Sim *sim);
/* Marks a loop's one end, then its other, and then removes it. */
void pf__timeline_mark_loop(Timeline *timeline, int tick);

#endif
