#include "sim/snapshot.h"

#include <stdlib.h>

Snapshot *pf__snapshot_create(const pf_app *app) {
    return malloc(sizeof(Snapshot) + app->config.state_size);
}

void pf__snapshot_take(Snapshot *snapshot, const pf_app *app) {
    snapshot->now = app->now;
    snapshot->requests = app->sound.cues.requests;
    memcpy(snapshot->state, app->state, app->config.state_size);
}

void pf__snapshot_restore(pf_app *app, const Snapshot *snapshot) {
    app->now = snapshot->now;
    app->sound.cues.requests = snapshot->requests;
    memcpy(app->state, snapshot->state, app->config.state_size);
}

void pf__rerun_tick(pf_app *app, const TickInput *input) {
    app->is_rerun = true;
    pf__begin_tick(app, input);
    pf__update_game(app);
    app->in_tick = app->is_rerun = false;
    app->now.tick++;
}

void pf__replay_tick(pf_app *app, const TickInput *input) {
    pf__rerun_tick(app, input);
    pf__saves_flush(app, true);
}
