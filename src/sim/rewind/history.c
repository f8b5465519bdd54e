#include "sim/rewind/history.h"

#include <stdlib.h>

enum { SECONDS_KEPT = 120, MAX_BYTES = 256 << 20 };

bool pf__history_open(History *history, const Sim *sim) {
    int ticks = SECONDS_KEPT * sim->config.tick_rate;
    int fitting = (int)(MAX_BYTES / (sizeof(Snapshot) + sim->game->max_snapshot_size));
    history->count = pf_clamp(fitting, 1, ticks);
    history->interval = (ticks + history->count - 1) / history->count;
    history->ring = calloc((size_t)history->count, sizeof(Snapshot *));
    return history->ring || pf__fail(sim->report, "out of memory");
}

static Snapshot **place_of(const History *history, int tick) {
    return &history->ring[tick / history->interval % history->count];
}

void pf__history_add(History *history, const Sim *sim) {
    if (sim->now.tick % history->interval == 0) {
        pf__snapshot_take(place_of(history, sim->now.tick), sim);
    }
}

void pf__history_convert(History *to, const History *from, int tick, const Sim *sim,
                         const Conversion *conversion) {
    for (int i = 0; i < from->count; i++) {
        const Snapshot *old = from->ring[i];
        int age = old ? tick - old->now.tick : -1;
        Snapshot *copy = NULL;
        if (age < 0 || age >= to->count * to->interval || old->now.tick % to->interval != 0 ||
            !pf__snapshot_take(&copy, sim)) {
            continue;
        }
        copy->now = old->now;
        copy->sound = old->sound;
        if (pf__convert(conversion, copy->state, old->state).fidelity != KEPT_NONE) {
            free(*place_of(to, old->now.tick));
            *place_of(to, old->now.tick) = copy;
        } else {
            free(copy);
        }
    }
}

bool pf__history_reaches(const History *history, int tick) {
    const Snapshot *nearest = tick >= 0 ? *place_of(history, tick) : NULL;
    return nearest && nearest->now.tick == tick - tick % history->interval;
}

void pf__history_restore(const History *history, Sim *sim, InputLog *log, int tick) {
    if (pf__history_reaches(history, tick)) {
        pf__snapshot_restore(sim, *place_of(history, tick));
    }
    while (sim->now.tick < tick && !has_failed(sim->report)) {
        TickInput input = pf__input_log_get(log, sim->now.tick);
        pf__tick_run(sim, &input, TICK_REPEATED);
    }
}

void pf__history_close(History *history) {
    for (int i = 0; history->ring && i < history->count; i++) {
        free(history->ring[i]);
    }
    free(history->ring);
    *history = (History){0};
}
