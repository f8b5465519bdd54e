/* When ticks are due. They follow the clock, not the display, so a game has one speed on all. */
#ifndef PF_APP_PACER_H
#define PF_APP_PACER_H

#include "platform/backend.h"

typedef struct Pacer {
    int rate;
    int64_t start, ticks; /* the next is due at start + ticks / rate, so no error builds up */
    int64_t last_frame;
} Pacer;

/* Makes the next tick due now. */
void pf__pacer_restart(Pacer *pacer, Backend *backend, int rate);
/* Nanoseconds until the next tick is due; less than 0 if it is late. */
int64_t pf__pacer_left(const Pacer *pacer, Backend *backend);
/* Sleeps until the next tick is due. Returns whether its frame should be shown, which it should not
 * while the game is catching up. */
bool pf__pacer_wait(Pacer *pacer, Backend *backend);

#endif
