#include "sim/snapshot.h"

#include <stdlib.h>

static void fill(Snapshot *snapshot, const Sim *sim, Span state) {
    snapshot->now = sim->now;
    snapshot->sound = sim->cues.requests;
    snapshot->size = state.length;
    memcpy(snapshot->state, state.text, state.length);
}

bool pf__snapshot_take(Snapshot **snapshot, const Sim *sim) {
    Span state = sim->game->snapshot(sim->game);
    if (!*snapshot || (*snapshot)->capacity < state.length) {
        Snapshot *larger = realloc(*snapshot, sizeof *larger + state.length);
        if (!larger) {
            return pf__fail(sim->report, "out of memory");
        }
        larger->capacity = state.length;
        *snapshot = larger;
    }
    fill(*snapshot, sim, state);
    return true;
}

void pf__snapshot_write(Snapshot *snapshot, const Sim *sim) {
    fill(snapshot, sim, sim->game->snapshot(sim->game));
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
