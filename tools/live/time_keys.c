/* Pause, step, slow motion, rewind and the loop. */
#include "live/live.h"

enum { SLOW_BY = 5 };

static bool is_looping(const Transport *transport) { return transport->loop_end != NO_TICK; }

/* ---- Moving through time ---- */

static void run_tick(Live *live, const TickInput *input) {
    pf_app *app = live->app;
    snapshots_take(&live->snapshots, app);
    live->overlay.boxes.count = 0;
    pf__begin_tick(app, input);
    int64_t began = pf__clock_now();
    pf__update_game(app);
    live->overlay.update_ms +=
        ((double)(pf__clock_now() - began) / 1e6 - live->overlay.update_ms) / 16;
    pf__check_data_files(app);
    if (app->status == 0) {
        pf__end_tick(app);
    }
    live->needs_draw = true;
}

static void play_new_tick(void *context) {
    Live *live = context;
    TickInput input = pf__playback_next(live->app);
    if (input_log_put(&live->inputs, live->app->now.tick, &input)) {
        run_tick(live, &input);
    } else {
        pf_fail(live->app, "out of memory");
    }
}

static void play_past_tick(void *context) {
    Live *live = context;
    pf__playback_next(live->app); /* or the keys pressed meanwhile would come late */
    TickInput input = input_log_get(&live->inputs, live->app->now.tick);
    run_tick(live, &input);
}

static void go_back_to(Live *live, int tick) {
    if (tick < live->app->now.tick && snapshots_reach(&live->snapshots, tick)) {
        snapshots_restore(&live->snapshots, live->app, &live->inputs, tick);
        live->overlay.boxes.count = 0;
        live->needs_draw = true;
    }
}

/* A tap is one tick. Held, the key speeds up to four times the speed of play. */
static int ticks_for_held_key(const Live *live, int frames) {
    int rate = live->app->config.tick_rate;
    return frames > rate / 4 ? pf_min(4, 1 + frames / rate) : frames == 1;
}

static void rewind_time(void *context) {
    Live *live = context;
    int now = live->app->now.tick;
    int tick = now - ticks_for_held_key(live, live->transport.rewind_frames);
    while (tick < now && !snapshots_reach(&live->snapshots, tick)) {
        tick++;
    }
    go_back_to(live, tick);
}

static void return_to_loop_start(void *context) {
    Live *live = context;
    Transport *transport = &live->transport;
    while (transport->loop_start < transport->loop_end &&
           !snapshots_reach(&live->snapshots, transport->loop_start)) {
        transport->loop_start++;
    }
    go_back_to(live, transport->loop_start);
}

static void go_forward(Live *live, bool repeats_input) {
    const Transport *transport = &live->transport;
    if (is_looping(transport) && live->app->now.tick >= transport->loop_end &&
        !live_attempt(live, return_to_loop_start)) {
        return;
    }
    bool is_past = live->app->now.tick < live->inputs.ticks;
    live_attempt(live, is_past && (repeats_input || is_looping(transport)) ? play_past_tick
                                                                           : play_new_tick);
}

static void count_held(int *frames, bool is_down) {
    *frames = is_down && *frames ? *frames + 1 : 0;
}

void transport_advance(Live *live) {
    Transport *transport = &live->transport;
    bool is_moved = transport->rewind_frames > 0 || transport->step_frames > 0;
    if (is_moved && live->has_crashed) {
        live->has_crashed = false;
        live->trouble[0] = 0;
    }
    bool runs = !transport->is_paused && !live->has_crashed;
    pf__sound_pause(live->app, !runs);
    if (transport->rewind_frames > 0) {
        live_attempt(live, rewind_time);
    } else if (transport->step_frames > 0) {
        for (int i = ticks_for_held_key(live, transport->step_frames); i > 0 && !live->has_crashed;
             i--) {
            go_forward(live, true);
        }
    } else if (runs && (!transport->is_slow || transport->frames % SLOW_BY == 0)) {
        go_forward(live, false);
    }
    count_held(&transport->rewind_frames, transport->is_rewind_down);
    count_held(&transport->step_frames, transport->is_step_down);
    transport->frames = (transport->frames + 1) % SLOW_BY;
}

/* ---- Keys ---- */

static void mark_loop(Transport *transport, int tick) {
    if (is_looping(transport) || tick == transport->loop_start) {
        transport->loop_start = transport->loop_end = NO_TICK;
    } else if (transport->loop_start == NO_TICK) {
        transport->loop_start = tick;
    } else {
        transport->loop_end = pf_max(tick, transport->loop_start);
        transport->loop_start = pf_min(tick, transport->loop_start);
    }
}

static void toggle_pause(Live *live) {
    live->transport.is_paused = !live->transport.is_paused && !live->has_crashed;
    if (live->has_crashed) {
        live->has_crashed = false;
        live->trouble[0] = 0;
    }
}

/* A tap too brief to last until the next tick still counts for one. */
static void hold(Transport *transport, int *frames, bool *is_down, bool down) {
    *is_down = down;
    *frames = down ? 1 : *frames;
    transport->is_paused |= down;
}

bool transport_key(Live *live, int key, bool down) {
    Transport *transport = &live->transport;
    if (key == PF_KEY_F3) {
        transport->is_slow ^= down;
    } else if (key == PF_KEY_F4 && down) {
        mark_loop(transport, live->app->now.tick);
    } else if (key == PF_KEY_F5 && down) {
        toggle_pause(live);
    } else if (key == PF_KEY_F6) {
        hold(transport, &transport->rewind_frames, &transport->is_rewind_down, down);
    } else if (key == PF_KEY_F7) {
        hold(transport, &transport->step_frames, &transport->is_step_down, down);
    } else if (key == PF_KEY_F8) {
        live->wants_restart |= down;
    }
    return key >= PF_KEY_F3 && key <= PF_KEY_F8;
}

Path transport_label(const Live *live) {
    const Transport *transport = &live->transport;
    Path loop = {""};
    if (is_looping(transport)) {
        loop = path_of("Loop %d-%d (F4 ends it)", transport->loop_start, transport->loop_end);
    } else if (transport->loop_start != NO_TICK) {
        loop = path_of("Loop from %d (F4 closes it)", transport->loop_start);
    }
    Path pause = path_of("Paused at %d (F5 plays)  ", live->app->now.tick);
    return path_of("%s%s%s", transport->is_paused ? pause.text : "",
                   transport->is_slow ? "Slow (F3)  " : "", loop.text);
}
