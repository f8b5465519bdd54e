#include "sim/snapshot.h"

#include <stdlib.h>

static void fill(Snapshot *snapshot, const Sim *sim, size_t size) {
    snapshot->now = sim->now;
    snapshot->sound = sim->cues.requests;
    snapshot->size = size;
    sim->game->snapshot(sim->game, snapshot->state);
}

bool pf__snapshot_take(Snapshot **snapshot, const Sim *sim) {
    size_t size = sim->game->snapshot_size(sim->game);
    if (!*snapshot || (*snapshot)->capacity < size) {
        Snapshot *larger = realloc(*snapshot, sizeof *larger + size);
        if (!larger) {
            return pf__fail(sim->report, "out of memory");
        }
        larger->capacity = size;
        *snapshot = larger;
    }
    fill(*snapshot, sim, size);
    return true;
}

void pf__snapshot_write(Snapshot *snapshot, const Sim *sim) {
    fill(snapshot, sim, sim->game->snapshot_size(sim->game));
}

void pf__snapshot_restore(Sim *sim, const Snapshot *snapshot) {
    sim->now = snapshot->now;
    sim->cues.requests = snapshot->sound;
    sim->game->restore(sim->game, (Span){(const char *)snapshot->state, snapshot->size});
    sim->is_drawn = false;
    if (sim->gfx->box_log) {
        sim->gfx->box_log->count = 0;
    }
}
