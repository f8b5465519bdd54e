#include "input/rumble.h"

#include <string.h>

#include <pageflip/numbers.h>

void pf__rumble_stop(Rumble *rumble) { memset(rumble->shakes, 0, sizeof rumble->shakes); }

void pf__rumble_doubt(Rumble *rumble, int tick) {
    for (Shake *each = rumble->shakes; each < rumble->shakes + MAX_SHAKES; each++) {
        each->is_doubted |= each->asked_on == tick;
    }
}

void pf__rumble_add(Rumble *rumble, Shake shake, bool may_repeat) {
    Shake *shortest = rumble->shakes;
    for (Shake *each = rumble->shakes; each < rumble->shakes + MAX_SHAKES; each++) {
        /* A rollback may have moved it by a tick or two. */
        if (each->is_doubted && each->ticks > 0 && each->heavy == shake.heavy &&
            each->light == shake.light) {
            each->is_doubted = false;
            each->asked_on = shake.asked_on;
            return;
        }
        shortest = each->ticks < shortest->ticks ? each : shortest;
    }
    if (may_repeat && shake.asked_on < rumble->felt_until) {
        return;
    }
    if (shake.ticks == 0) {
        pf__rumble_stop(rumble);
    }
    *shortest = shake;
}

Shake pf__rumble_step(Rumble *rumble) {
    Shake all = {0};
    for (Shake *each = rumble->shakes; each < rumble->shakes + MAX_SHAKES; each++) {
        each->ticks = each->is_doubted ? 0 : each->ticks;
        if (each->ticks > 0) {
            rumble->felt_until = pf_max(rumble->felt_until, each->asked_on + 1);
            all = (Shake){pf_max(all.heavy, each->heavy), pf_max(all.light, each->light),
                          pf_max(all.ticks, each->ticks)};
            each->ticks--;
        }
    }
    return all;
}
