/* The rumble that update has asked of one player's pad. Like sound, it is outside the state. */
#ifndef PF_INPUT_RUMBLE_H
#define PF_INPUT_RUMBLE_H

#include <stdbool.h>

enum { MAX_RUMBLE_MS = 5000 /* as in browsers */, MAX_SHAKES = 8 };

typedef struct Shake {
    int heavy, light; /* percent */
    int ticks;        /* that are left */
    int asked_on;     /* a tick */
    bool is_doubted;  /* that tick has been run again, and has not yet asked again */
} Shake;

/* Starts zeroed. */
typedef struct Rumble {
    Shake shakes[MAX_SHAKES];
    int felt_until; /* the first tick that is later than all whose requests have been felt */
} Rumble;

/* One of no ticks stops the rest. `may_repeat` says that its tick may have been run before. */
void pf__rumble_add(Rumble *rumble, Shake shake, bool may_repeat);
/* Says that a tick is to be run again, perhaps with other input. */
void pf__rumble_doubt(Rumble *rumble, int tick);
void pf__rumble_stop(Rumble *rumble);
/* Moves on by a tick that is shown. Gives the strongest of each motor, and the longest time. */
Shake pf__rumble_step(Rumble *rumble);

#endif
