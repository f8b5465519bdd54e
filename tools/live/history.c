#include "live/history.h"

#include <stdlib.h>

#include "base/error.h"

enum { SECONDS_KEPT = 120, MAX_BYTES = 256 << 20 };

typedef struct InputChange {
    int tick;
    TickInput input;
} InputChange;

bool input_log_put(InputLog *log, int tick, const TickInput *input) {
    while (log->count > 0 && log->changes[log->count - 1].tick >= tick) {
        log->count--;
    }
    log->ticks = tick + 1;
    if (log->count > 0 && memcmp(&log->changes[log->count - 1].input, input, sizeof *input) == 0) {
        return true;
    }
    InputChange *changes = pf__grow(log->changes, &log->capacity, log->count + 1, sizeof *changes);
    if (changes) {
        log->changes = changes;
        changes[log->count++] = (InputChange){tick, *input};
    }
    return changes != NULL;
}

TickInput input_log_get(const InputLog *log, int tick) {
    int low = 0;
    for (int high = log->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (log->changes[middle].tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? log->changes[low - 1].input : (TickInput){0};
}

bool input_log_write(const InputLog *log, int ticks, const pf_app *app, const char *path,
                     pf_error *error) {
    NewFile file;
    if (!pf__new_file_open(&file, path, error)) {
        return false;
    }
    ReplayWriter writer;
    pf__replay_begin(&writer, file.stream, app->id, &app->actions, &app->flags.start, NULL);
    writer.omits_checks = true;
    for (int tick = 0; tick < ticks; tick++) {
        TickInput input = input_log_get(log, tick);
        pf__replay_add(&writer, &input, 0);
    }
    pf__replay_end(&writer);
    return pf__new_file_commit(&file, error);
}

void input_log_free(InputLog *log) {
    free(log->changes);
    *log = (InputLog){0};
}

bool snapshots_open(Snapshots *snapshots, const pf_app *app, pf_error *error) {
    int ticks = SECONDS_KEPT * app->config.tick_rate;
    int fitting = (int)(MAX_BYTES / (sizeof(Snapshot) + app->config.state_size));
    snapshots->count = pf_min(ticks, fitting);
    snapshots->interval = (ticks + snapshots->count - 1) / snapshots->count;
    snapshots->ring = calloc((size_t)snapshots->count, sizeof(Snapshot *));
    return snapshots->ring || FAIL_MEMORY(error);
}

static Snapshot **place_of(const Snapshots *snapshots, int tick) {
    return &snapshots->ring[tick / snapshots->interval % snapshots->count];
}

void snapshots_take(Snapshots *snapshots, const pf_app *app) {
    if (app->now.tick % snapshots->interval == 0) {
        Snapshot **place = place_of(snapshots, app->now.tick);
        *place = *place ? *place : pf__snapshot_create(app);
        if (*place) {
            pf__snapshot_take(*place, app);
        }
    }
}

void snapshots_convert(Snapshots *to, const Snapshots *from, int tick, const pf_app *app,
                       const Conversion *conversion) {
    for (int i = 0; i < from->count; i++) {
        const Snapshot *old = from->ring[i];
        int age = old ? tick - old->now.tick : -1;
        if (age < 0 || age >= to->count * to->interval || old->now.tick % to->interval != 0) {
            continue;
        }
        Snapshot *copy = pf__snapshot_create(app);
        if (copy) {
            *copy = *old;
            memcpy(copy->state, app->state, app->config.state_size);
        }
        if (copy && pf__convert(conversion, copy->state, old->state).fidelity != KEPT_NONE) {
            free(*place_of(to, old->now.tick));
            *place_of(to, old->now.tick) = copy;
        } else {
            free(copy);
        }
    }
}

bool snapshots_reach(const Snapshots *snapshots, int tick) {
    const Snapshot *nearest = tick >= 0 ? *place_of(snapshots, tick) : NULL;
    return nearest && nearest->now.tick == tick - tick % snapshots->interval;
}

void snapshots_restore(const Snapshots *snapshots, pf_app *app, const InputLog *log, int tick) {
    if (snapshots_reach(snapshots, tick)) {
        pf__snapshot_restore(app, *place_of(snapshots, tick));
    }
    while (app->now.tick < tick && app->status == 0) {
        TickInput input = input_log_get(log, app->now.tick);
        pf__replay_tick(app, &input);
    }
}

void snapshots_free(Snapshots *snapshots) {
    for (int i = 0; snapshots->ring && i < snapshots->count; i++) {
        free(snapshots->ring[i]);
    }
    free(snapshots->ring);
    *snapshots = (Snapshots){0};
}
