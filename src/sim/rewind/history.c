#include "sim/rewind/history.h"

#include <stdlib.h>

enum { SECONDS_KEPT = 120, MAX_BYTES = 256 << 20 };

static int count_fitting(const Sim *sim) {
    return (int)(MAX_BYTES / (sizeof(Snapshot) + sim->game->snapshot_size(sim->game)));
}

bool pf__history_open(History *history, const Sim *sim) {
    int ticks = SECONDS_KEPT * sim->config.tick_rate;
    history->count = pf_clamp(count_fitting(sim), 1, ticks);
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

/* For a state that has grown: keeps every other snapshot, and so reaches as far back. */
static void thin_out(History *history, int tick) {
    History thinner = {.count = (history->count + 1) / 2, .interval = history->interval * 2};
    thinner.ring = calloc((size_t)thinner.count, sizeof(Snapshot *));
    for (int i = 0; thinner.ring && i < history->count; i++) {
        Snapshot *snapshot = history->ring[i];
        const int age = snapshot ? tick - snapshot->now.tick : -1;
        if (age >= 0 && age <= history->count * history->interval &&
            snapshot->now.tick % thinner.interval == 0 &&
            !*place_of(&thinner, snapshot->now.tick)) {
            *place_of(&thinner, snapshot->now.tick) = snapshot;
            history->ring[i] = NULL;
        }
    }
    if (thinner.ring) {
        pf__history_close(history);
        *history = thinner;
    }
}

void pf__history_add(History *history, const Sim *sim) {
    free_waypoints(history);
    /* Only on a tick that the thinner ring keeps too, so that it has a snapshot to go on from. */
    if (history->count > 1 && history->count > count_fitting(sim) &&
        sim->now.tick % (history->interval * 2) == 0) {
        thin_out(history, sim->now.tick);
    }
    if (sim->now.tick % history->interval == 0) {
        pf__snapshot_take(place_of(history, sim->now.tick), sim);
    }
    if (sim->game->take_over) {
        pf__snapshot_take(&history->latest, sim);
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
    if (history->latest && history->latest->now.tick == tick) {
        pf__snapshot_restore(sim, history->latest);
    } else if (pf__history_reaches(history, tick)) {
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
        if (has_failed(sim->report) && pf__history_reaches(history, tick)) {
            pf__snapshot_restore(sim, nearest(history, tick));
        }
    }
}

void pf__history_close(History *history) {
    for (int i = 0; history->ring && i < history->count; i++) {
        free(history->ring[i]);
    }
    free(history->ring);
    free(history->latest);
    free_waypoints(history);
    *history = (History){0};
}
