#include "sim/rewind/timeline.h"

enum { SLOW_BY = 5 };

static bool is_looping(const Timeline *timeline) { return timeline->loop_end != NO_TICK; }

/* As near to that tick as the history reaches. Gives where that is. */
static int go_back(Timeline *timeline, Sim *sim, int tick) {
    while (tick < sim->now.tick && !pf__history_reaches(&timeline->history, tick)) {
        tick++;
    }
    if (tick < sim->now.tick) {
        pf__history_restore(&timeline->history, sim, &timeline->inputs, tick);
    }
    return tick;
}

static Tick go_forward(Timeline *timeline, Sim *sim, bool repeats_input) {
    if (is_looping(timeline) && sim->now.tick >= timeline->loop_end) {
        timeline->loop_start = go_back(timeline, sim, timeline->loop_start);
    }
    /* Even if it is not used, or the keys pressed meanwhile would come late. */
    Tick tick = {pf__local_input(sim)};
    if (sim->now.tick < timeline->inputs.ticks && (repeats_input || is_looping(timeline))) {
        tick.input = pf__input_log_get(&timeline->inputs, sim->now.tick);
    } else {
        pf__input_log_put(&timeline->inputs, sim->now.tick, &tick.input);
    }
    if (timeline->inputs.changes.failed) {
        pf__fail(sim->report, "out of memory");
    } else if (timeline->history.ring) {
        pf__history_add(&timeline->history, sim);
    }
    return tick;
}

/* A tap is one tick. Held, the key speeds up to four times the speed of play. */
static int ticks_to_move(Shuttle *shuttle, int rate) {
    int frames = shuttle->frames;
    shuttle->frames = shuttle->is_down && frames ? frames + 1 : 0;
    return frames > rate / 4 ? pf_min(4, 1 + frames / rate) : frames == 1;
}

static bool next(InputSource *source, Sim *sim, Tick *tick) {
    Timeline *timeline = (Timeline *)source;
    bool is_stepping = timeline->step.frames > 0;
    bool is_rewinding = timeline->rewind.frames > 0;
    int back = ticks_to_move(&timeline->rewind, sim->config.tick_rate);
    int ahead = ticks_to_move(&timeline->step, sim->config.tick_rate);
    timeline->frames = (timeline->frames + 1) % SLOW_BY;
    if (is_rewinding) {
        go_back(timeline, sim, sim->now.tick - back);
        return false;
    }
    if (!is_stepping) {
        ahead = !source->is_paused && (!timeline->is_slow || timeline->frames == 0);
    }
    for (; ahead > 0 && !has_failed(sim->report) && !pf__sim_is_over(sim); ahead--) {
        *tick = go_forward(timeline, sim, is_stepping);
        if (ahead == 1) {
            return !has_failed(sim->report);
        }
        pf__tick_run(sim, &tick->input, TICK_REAL);
    }
    return false;
}

Timeline pf__timeline(void) {
    return (Timeline){.source.next = next, .loop_start = NO_TICK, .loop_end = NO_TICK};
}

void pf__timeline_close(Timeline *timeline) {
    pf__history_close(&timeline->history);
    pf__input_log_free(&timeline->inputs);
}

void pf__timeline_recover(Timeline *timeline, Sim *sim) {
    bool was_in_tick = sim->in_tick;
    pf__tick_abandon(sim);
    if (was_in_tick) {
        pf__history_restore(&timeline->history, sim, &timeline->inputs, sim->now.tick);
    }
}

void pf__timeline_mark_loop(Timeline *timeline, int tick) {
    if (is_looping(timeline) || tick == timeline->loop_start) {
        timeline->loop_start = timeline->loop_end = NO_TICK;
    } else if (timeline->loop_start == NO_TICK) {
        timeline->loop_start = tick;
    } else {
        timeline->loop_end = pf_max(tick, timeline->loop_start);
        timeline->loop_start = pf_min(tick, timeline->loop_start);
    }
}
