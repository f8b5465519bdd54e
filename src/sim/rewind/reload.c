#include "sim/rewind/reload.h"

#include <stdlib.h>

#include "world/bound_cells.h"

static void copy_values(Sim *sim, NamedValues *to, const NamedValues *from) {
    pf_error error;
    if (!pf__named_copy(to, from, &error)) {
        pf__fail_with(sim->report, STATUS_FAILED, &error);
    }
}

/* It sees the saves as they were when the run began, whatever has been written since. */
static void start_as_run_did(Sim *sim, const Sim *old) {
    copy_values(sim, &sim->start.saves, &old->start.saves);
    copy_values(sim, &sim->start.changes, &old->start.changes);
    copy_values(sim, &sim->start.failures, &old->start.failures);
    copy_values(sim, &sim->saves.slots.absent, &old->saves.slots.absent);
    copy_values(sim, &sim->saves.slots.seen, &old->saves.slots.seen);
}

/* As if the state had been saved and loaded. */
static void fit_to_assets(Sim *sim, const Sim *old) {
    Buffer notes = {0};
    pf__state_note(old, old->layout.fields, (Span){old->state, old->config.state_size}, &notes);
    pf__state_refit(sim, sim->layout.fields, sim->state,
                    (Span){(const char *)notes.data, notes.size});
    pf__state_settle(sim, sim->layout.fields, sim->state);
    pf__buffer_free(&notes);
}

/* New fields keep what init has given them. Returns false, with the state as it was, if the old one
 * does not fit. */
static bool convert_state(Reload *reload, const Conversion *conversion) {
    Sim *sim = reload->sim;
    size_t size = sim->config.state_size;
    void *state = malloc(size + 1);
    if (!state) {
        pf__fail(sim->report, "out of memory");
        return true;
    }
    Carried carried = pf__convert(conversion, memcpy(state, sim->state, size), reload->old->state);
    FieldName added = pf__conversion_first_new(conversion);
    if (carried.fidelity != KEPT_ALL) {
        FAIL(&reload->note, PF_OK, "%s", carried.loss);
    } else if (added.text[0]) {
        FAIL(&reload->note, PF_OK, "%s is new, and is as init leaves it", added.text);
    }
    if (carried.fidelity != KEPT_NONE) {
        if (!pf__conversion_is_copy(conversion) && pf__history_open(&reload->history, sim)) {
            pf__history_convert(&reload->history, &reload->timeline->history, reload->old->now.tick,
                                sim, conversion);
        }
        memcpy(sim->state, state, size);
        fit_to_assets(sim, reload->old);
    }
    free(state);
    return carried.fidelity != KEPT_NONE;
}

static bool carry_state_over(Reload *reload) {
    const Sim *sim = reload->sim;
    if (sim->game->take_over) {
        return true;
    }
    Conversion conversion = {reload->old->layout.fields, sim->layout.fields, sim->config.renamed};
    bool ok = conversion.from && conversion.to && pf__conversion_open(&conversion) &&
              convert_state(reload, &conversion);
    pf__conversion_close(&conversion);
    return ok;
}

static void play_input_again(Reload *reload) {
    Sim *sim = reload->sim;
    sim->mode = TICK_REPEATED;
    pf__saves_flush(sim);
    sim->mode = TICK_REAL;
    int end = reload->old->now.tick;
    while (sim->now.tick < end && !has_failed(sim->report)) {
        if (end - sim->now.tick <= reload->history.count * reload->history.interval) {
            pf__history_add(&reload->history, sim);
        }
        TickInput input = pf__input_log_get(&reload->timeline->inputs, sim->now.tick);
        pf__tick_run(sim, &input, TICK_REPEATED);
    }
}

void pf__reload_prepare(Reload *reload) {
    Sim *sim = reload->sim;
    sim->start.seed = reload->old->start.seed;
    sim->now.rng = pf_rng_seed(sim->start.seed);
    sim->loader->is_reloading = true;
    if (reload->origin != FROM_INIT) {
        start_as_run_did(sim, reload->old);
    }
    pf__game_load(sim);
    pf__game_start(sim);
    if (has_failed(sim->report) || (reload->origin == FROM_OLD_STATE && carry_state_over(reload))) {
        return;
    }
    if (pf__history_open(&reload->history, sim) && reload->origin == FROM_OLD_STATE) {
        reload->origin = FROM_INPUT;
        play_input_again(reload);
    }
}

static void take_rest_of_state(Sim *sim, Sim *old) {
    sim->now = old->now;
    sim->cues.requests = old->cues.requests;
    pf__named_free(&sim->saves.slots.pending);
    copy_values(sim, &sim->saves.slots.written, &old->saves.slots.written);
    copy_values(sim, &sim->saves.slots.failed, &old->saves.slots.failed);
    pf__attachments_inherit(sim->attachments, old->attachments);
    /* What update has made, and the state may hold handles of. */
    pf__unbind_maps(old->gfx);
    pf__adopt_assets(sim->gfx, old->gfx);
    if (sim->game->take_over) {
        sim->game->take_over(sim->game, old->game);
    }
}

void pf__reload_commit(Reload *reload) {
    Sim *sim = reload->sim;
    Timeline *timeline = reload->timeline;
    if (reload->origin == FROM_OLD_STATE) {
        take_rest_of_state(sim, reload->old);
    }
    if (reload->origin == FROM_INIT) {
        pf__input_log_free(&timeline->inputs);
        timeline->loop_start = timeline->loop_end = NO_TICK;
    } else {
        sim->requests = reload->old->requests;
    }
    if (reload->history.ring) {
        pf__history_close(&timeline->history);
        timeline->history = reload->history;
    }
    sim->devices = reload->old->devices;
    sim->monkey = reload->old->monkey;
    pf__ticks_start(sim);
}
