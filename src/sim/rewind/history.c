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

static void free_waypoints(History *history) {
    for (int i = 0; i < MAX_WAYPOINTS && history->waypoints[i]; i++) {
        free(history->waypoints[i]);
        history->waypoints[i] = NULL;
    }
    history->waypoint_count = 0;
}

void pf__history_add(History *history, const Sim *sim) {
    free_waypoints(history);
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

/* The latest at or before a tick that the history reaches. */
static const Snapshot *nearest(History *history, int tick) {
    const Snapshot *kept = *place_of(history, tick);
    while (history->waypoint_count > 0) {
        const Snapshot *last = history->waypoints[history->waypoint_count - 1];
        if (last->now.tick <= tick && last->now.tick > kept->now.tick) {
            return last;
        }
        history->waypoint_count--;
    }
    return kept;
}

void pf__history_restore(History *history, Sim *sim, InputLog *log, int tick) {
    if (pf__history_reaches(history, tick)) {
        pf__snapshot_restore(sim, nearest(history, tick));
    }
    while (sim->now.tick < tick && !has_failed(sim->report)) {
        for (int stop = (sim->now.tick + tick + 1) / 2;
             sim->now.tick < stop && !has_failed(sim->report);) {
            TickInput input = pf__input_log_get(log, sim->now.tick);
            pf__tick_run(sim, &input, TICK_REPEATED);
        }
        if (sim->now.tick < tick && history->waypoint_count < MAX_WAYPOINTS &&
            !has_failed(sim->report) &&
            pf__snapshot_take(&history->waypoints[history->waypoint_count], sim)) {
            history->waypoint_count++;
        }
    }
}

void pf__history_close(History *history) {
    for (int i = 0; history->ring && i < history->count; i++) {
        free(history->ring[i]);
    }
    free(history->ring);
    free_waypoints(history);
    *history = (History){0};
}
