#include "app/pacer.h"

/* Time lost beyond this is given up: a game that leaps ahead after a stall kills its player. */
#define MAX_CATCH_UP (SECOND / 8)
/* A game too slow ever to catch up still shows frames this often. */
#define LONGEST_WITHOUT_FRAME (SECOND / 15)

static int64_t next_due(const Pacer *pacer) {
    return pacer->start + pacer->ticks * SECOND / pacer->rate;
}

void pf__pacer_restart(Pacer *pacer, Backend *backend, int rate) {
    int64_t now = backend->now(backend);
    *pacer = (Pacer){.rate = rate, .start = now, .last_frame = now};
}

int64_t pf__pacer_left(const Pacer *pacer, Backend *backend) {
    return next_due(pacer) - backend->now(backend);
}

bool pf__pacer_wait(Pacer *pacer, Backend *backend) {
    int64_t now = backend->now(backend);
    int64_t late = now - next_due(pacer);
    if (late < 0) {
        backend->sleep(backend, -late);
        now = backend->now(backend);
        late = now - next_due(pacer);
    }
    if (late > MAX_CATCH_UP) {
        pacer->start += late - MAX_CATCH_UP;
    }
    pacer->ticks++;
    if (now >= next_due(pacer) && now - pacer->last_frame < LONGEST_WITHOUT_FRAME) {
        return false;
    }
    pacer->last_frame = now;
    return true;
}
