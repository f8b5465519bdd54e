/* The loop of a development run, and what follows a crash. */
#include "live/guard.h"
#include "live/live.h"

enum { LONGEST_TICK_SECONDS = 3 };

/* ---- Crashes ---- */

/* Says what happened, and where its replay is. */
static pf_error leave_replay(Live *live, const char *crash, int ticks) {
    const pf_app *app = live->app;
    Path place = crash ? crash_place(live) : (Path){""};
    Path path = path_of("%s/crash.replay", live->project.folder.text);
    pf_error fate;
    if (input_log_write(&live->inputs, ticks, app, path.text, &fate)) {
        FAIL(&fate, PF_OK, "%s plays up to it%s", path.text,
             live->is_patched ? ", though the game was edited on the way" : "");
    }
    pf_error report;
    FAIL(&report, PF_ERROR_ARGUMENT, "%s at tick %d%s: %s; %s", crash ? "crashed" : "failed",
         pf_max(ticks - 1, 0), place.text, crash ? crash : app->failure.message, fate.message);
    return report;
}

static void go_back_to_tick_start(void *context) {
    Live *live = context;
    snapshots_restore(&live->snapshots, live->app, &live->inputs, live->app->now.tick);
}

bool live_attempt(Live *live, void (*function)(void *live)) {
    pf_app *app = live->app;
    const char *crash = guard_call(function, live, LONGEST_TICK_SECONDS);
    if (!crash && app->status == 0) {
        return true;
    }
    bool was_in_tick = app->in_tick;
    pf_error report = leave_replay(live, crash, app->now.tick + was_in_tick);
    fprintf(stderr, "%s: %s\n", app->program, report.message);
    pf__text_copy(live->trouble, sizeof live->trouble, report.message);
    live->has_crashed = true;
    app->status = 0;
    app->in_tick = app->is_rerun = false;
    pf__named_free(&app->saves.slots.pending);
    pf__canvas_copy_look(app->pages[PF_BACK], app->look);
    if (was_in_tick) {
        guard_call(go_back_to_tick_start, live, LONGEST_TICK_SECONDS);
        app->status = 0;
    }
    return false;
}

/* ---- A run with no reloading ---- */

static void run_through(void *context) {
    Live *live = context;
    pf_app *app = live->app;
    if (is_for_netplay(&app->flags)) {
        pf__run_game(app);
        return;
    }
    pf__set_up_game(app);
    while (pf_next_tick(app)) {
        if (!input_log_put(&live->inputs, app->now.tick, &app->now.input)) {
            pf_fail(app, "out of memory");
        }
        pf__play_tick(app);
    }
    pf__draw_last_frame(app);
}

static void play_once(Live *live) {
    pf_app *app = live->app;
    const char *crash = guard_call(run_through, live, 0);
    if (crash) {
        app->status = 0;
        pf_error report = leave_replay(live, crash, live->inputs.ticks);
        pf__app_fail(app, STATUS_FAILED, &report);
    }
}

/* ---- A live run ---- */

static void set_up(void *context) {
    Live *live = context;
    reload_set_up(live, live->app);
}

static void draw(void *context) {
    Live *live = context;
    pf_app *app = live->app;
    for (int i = 0; i < PAGE_COUNT; i++) {
        app->pages[i]->tick = app->now.tick;
    }
    int64_t began = pf__clock_now();
    live->overlay.boxes.map = 0;
    pf__draw_game(app);
    live->overlay.draw_ms += ((double)(pf__clock_now() - began) / 1e6 - live->overlay.draw_ms) / 16;
}

static bool start(Live *live) {
    pf_app *app = live->app;
    const char *crash = guard_call(set_up, live, 0);
    if (crash) {
        pf_fail(app, "crashed while starting%s: %s", crash_place(live).text, crash);
    }
    pf__start_ticks(app);
    pf_error error;
    if (app->status != 0 || !(snapshots_open(&live->snapshots, app, &error) ||
                              pf__app_fail(app, STATUS_FAILED, &error))) {
        return false;
    }
    live->transport.loop_start = live->transport.loop_end = NO_TICK;
    overlay_install(live);
    watch_start(live);
    fprintf(stderr,
            "%s: saved files are reloaded. F2 overlay, F3 slow, F4 loop, F5 pause, "
            "F6 rewind, F7 step, F8 restart\n",
            app->program);
    return true;
}

static void play_frame(Live *live) {
    pf_app *app = live->app;
    Window *window = &app->window;
    window->shows_frame = pf__pacer_wait(&window->pacer, window->backend);
    pf__window_pump(app);
    if (app->wants_options) {
        pf__options_run(app);
        app->wants_options = false;
    }
    if (app->quitting) {
        return;
    }
    transport_advance(live);
    if (live->needs_draw && pf_wants_frame(app)) {
        live->needs_draw = false;
        live_attempt(live, draw);
    }
    if (window->shows_frame) {
        pf__window_present(app);
    }
}

/* Flags that ask for one whole run, from start to end. */
static bool is_for_one_run(const Flags *flags) {
    return flags->headless || flags->has_ticks || flags->replay || flags->record || flags->gif ||
           flags->wav || flags->check_state || is_for_netplay(flags);
}

int live_play(Live *live, const pf_config *config) {
    live->app = pf_open(config, live->flags.list.count, live->arguments);
    live->app->saves.is_being_edited = true;
    live->app->saves.build = live->code_hash;
    /* Again, since a recording sets handlers of its own. */
    if (!live->options->debug) {
        guard_install();
    }
    if (is_for_one_run(&live->app->flags)) {
        play_once(live);
    } else if (start(live)) {
        while (!live->app->quitting) {
            watch_poll(live);
            play_frame(live);
        }
    }
    snapshots_free(&live->snapshots);
    input_log_free(&live->inputs);
    pf__names_free(&live->watch.files_read);
    return pf_close(live->app);
}
