#include "net/rollback.h"

#include <stdlib.h>

bool pf__rollback_open(Rollback *rollback, pf_app *app, Streams *streams) {
    *rollback = (Rollback){app, streams, pf__snapshot_create(app), pf__snapshot_create(app)};
    if (rollback->confirmed) {
        pf__snapshot_take(rollback->confirmed, app);
    }
    return rollback->confirmed && rollback->shown &&
           (!app->layout.fields || pf__past_open(&rollback->past, app->config.state_size));
}

void pf__rollback_close(Rollback *rollback) {
    if (rollback->confirmed) {
        pf__snapshot_restore(rollback->app, rollback->confirmed);
    }
    free(rollback->confirmed);
    free(rollback->shown);
    pf__past_close(&rollback->past);
}

void pf__put_net_input(TickInput *input, int player, NetInput own) {
    input->players[player] = (PlayerInput){own.actions, own.stick_x, own.stick_y};
    bit_set(&input->absent, player, own.is_absent);
}

static TickInput input_for_next_tick(Rollback *rollback) {
    int tick = rollback->app->now.tick;
    TickInput input = {0};
    for (int player = 0; player < rollback->streams->players; player++) {
        NetInput *used = &rollback->used[tick % MAX_AHEAD][player];
        *used = pf__streams_input(rollback->streams, player, tick);
        pf__put_net_input(&input, player, *used);
    }
    return input;
}

/* Whatever it asks of the world outside, sound apart, is dropped. */
void pf__rollback_advance(Rollback *rollback) {
    pf_app *app = rollback->app;
    bool was_quitting = app->quitting;
    int status = app->status;
    TickInput input = input_for_next_tick(rollback);
    pf__rerun_tick(app, &input);
    pf__named_free(&app->saves.slots.pending);
    app->quitting = was_quitting;
    app->status = status;
    rollback->streams->tick = app->now.tick;
}

/* Returns whether it wrote to a slot, which later ticks may read. */
static bool confirm_tick(Rollback *rollback) {
    pf_app *app = rollback->app;
    Streams *streams = rollback->streams;
    bool was_quitting = app->quitting;
    TickInput input = input_for_next_tick(rollback);
    app->quitting = false;
    pf__begin_tick(app, &input);
    pf__update_game(app);
    app->in_tick = false;
    app->now.tick++;
    rollback->has_quit = app->quitting;
    app->quitting = was_quitting;
    bool writes = pf__saves_are_pending(app);
    pf__settle_tick(app);
    pf__past_add(&rollback->past, app->state);
    rollback->past_random[streams->confirmed % MAX_PAST_TICKS] = (uint32_t)app->now.rng.state;
    streams->checks[streams->confirmed++ % RING_TICKS] = (uint16_t)pf__state_hash(app);
    return writes;
}

static bool has_guessed_wrong(const Rollback *rollback) {
    const Streams *streams = rollback->streams;
    for (int tick = streams->confirmed; tick < streams->tick; tick++) {
        for (int player = 0; player < streams->players; player++) {
            if (!same_input(rollback->used[tick % MAX_AHEAD][player],
                            pf__streams_input(streams, player, tick))) {
                return true;
            }
        }
    }
    return false;
}

int pf__rollback_catch_up(Rollback *rollback) {
    pf_app *app = rollback->app;
    Streams *streams = rollback->streams;
    int shown = streams->tick;
    int from = streams->confirmed;
    int known = pf_min(pf__streams_known(streams), shown);
    bool is_wrong = has_guessed_wrong(rollback);
    if (rollback->has_quit || (!is_wrong && known == from)) {
        return 0;
    }
    pf__snapshot_take(rollback->shown, app);
    pf__snapshot_restore(app, rollback->confirmed);
    while (streams->confirmed < known && !rollback->has_quit && app->status == 0) {
        app->sound.cues.is_echo = !is_wrong;
        is_wrong |= confirm_tick(rollback);
    }
    app->sound.cues.is_echo = false;
    pf__snapshot_take(rollback->confirmed, app);
    if (!is_wrong) {
        pf__snapshot_restore(app, rollback->shown);
        return 0;
    }
    while (app->now.tick < shown) {
        pf__rollback_advance(rollback);
    }
    return shown - from;
}
