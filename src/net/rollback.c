#include "net/rollback.h"

#include <stdlib.h>

bool pf__rollback_open(Rollback *rollback, Sim *sim, Streams *streams) {
    *rollback = (Rollback){sim, streams};
    return pf__snapshot_take(&rollback->confirmed, sim) &&
           (!sim->layout.fields || pf__past_open(&rollback->past, sim->config.state_size) ||
            pf__fail(sim->report, "out of memory"));
}

void pf__rollback_close(Rollback *rollback) {
    if (rollback->confirmed) {
        pf__snapshot_restore(rollback->sim, rollback->confirmed);
    }
    free(rollback->confirmed);
    free(rollback->shown);
    pf__input_log_free(&rollback->log);
    pf__past_close(&rollback->past);
}

static TickInput input_for_next_tick(Rollback *rollback) {
    int tick = rollback->sim->now.tick;
    TickInput input = {0};
    for (int player = 0; player < rollback->streams->players; player++) {
        PlayerInput own = pf__streams_input(rollback->streams, player, tick);
        rollback->used[tick % MAX_AHEAD][player] = own;
        input.players[player] = own;
    }
    return input;
}

Tick pf__rollback_next(Rollback *rollback) {
    rollback->streams->tick = rollback->sim->now.tick + 1;
    return (Tick){input_for_next_tick(rollback), TICK_GUESSED};
}

/* Returns whether it wrote to a slot, which later ticks may read. */
static bool confirm_tick(Rollback *rollback, TickMode mode) {
    Sim *sim = rollback->sim;
    Streams *streams = rollback->streams;
    uint32_t slot_changes = sim->saves.slots.changes;
    TickInput input = input_for_next_tick(rollback);
    pf__tick_begin(sim, &input, mode);
    pf__tick_update(sim);
    pf__tick_end(sim);
    uint16_t check = (uint16_t)pf__game_check(sim, NULL);
    pf__input_log_put(&rollback->log, streams->confirmed, &input);
    pf__buffer_append(&rollback->log.checks, &check, sizeof check);
    pf__past_add(&rollback->past, sim->state);
    rollback->past_random[streams->confirmed % MAX_PAST_TICKS] = (uint32_t)sim->now.rng.state;
    streams->checks[streams->confirmed++ % RING_TICKS] = check;
    return sim->saves.slots.changes != slot_changes;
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
    Sim *sim = rollback->sim;
    Streams *streams = rollback->streams;
    int shown = streams->tick;
    int from = streams->confirmed;
    int known = pf_min(pf__streams_known(streams), shown);
    bool is_wrong = has_guessed_wrong(rollback);
    if (sim->requests.quit || (!is_wrong && known == from) ||
        !pf__snapshot_take(&rollback->shown, sim)) {
        return 0;
    }
    pf__snapshot_restore(sim, rollback->confirmed);
    while (streams->confirmed < known && !sim->requests.quit && !has_failed(sim->report)) {
        is_wrong |= confirm_tick(rollback, is_wrong ? TICK_REAL : TICK_CONFIRMED);
    }
    pf__snapshot_take(&rollback->confirmed, sim);
    if (!is_wrong) {
        pf__snapshot_restore(sim, rollback->shown);
        return 0;
    }
    while (sim->now.tick < shown) {
        Tick tick = pf__rollback_next(rollback);
        pf__tick_run(sim, &tick.input, tick.mode);
    }
    return shown - from;
}
