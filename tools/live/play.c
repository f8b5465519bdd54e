/* A development run: the runner's frames under a guard, and what follows a crash. */
#include "live/live.h"
#include "os/guard.h"

enum { LONGEST_FRAME_SECONDS = 3 };

const char *live_guard(const Live *live, void (*function)(void *context), void *context,
                       int seconds) {
    return pf__guard_call(function, context, live->kind->stops_endless_loops ? 0 : seconds);
}

void live_unload(const Live *live, Code *code) {
    if (live->kind->unload) {
        live->kind->unload(code);
    }
}

/* ---- Failures ---- */

static const char *traceback_of(const Live *live, const Code *code) {
    return live->kind->traceback ? live->kind->traceback(code) : "";
}

/* The message itself has been printed by then. */
void live_tell_trouble(Live *live, const Code *code, const char *message) {
    Buffer calls = {0};
    for (Span rest = span_of(traceback_of(live, code)); rest.length > 0;) {
        Span line = pf__span_trim(pf__span_row(&rest));
        pf__buffer_printf(&calls, "\n  %.*s", (int)line.length, line.text);
    }
    const char *text = calls.data ? (const char *)calls.data : "";
    if (text[0]) {
        fprintf(stderr, "%s\n", text + 1);
    }
    pf__text_copy(live->trouble, sizeof live->trouble, path_of("%s%.2000s", message, text).text);
    pf__buffer_free(&calls);
}

/* Says what happened, and where its replay is. */
static pf_error leave_replay(Live *live, const char *crash) {
    int ticks = pf__ticks_begun(sim_of(live->app));
    Path place = crash ? crash_place(live) : (Path){""};
    Path path = path_of("%s/crash.replay", live->project.folder.text);
    pf_error fate;
    if (pf__input_log_write(&live->timeline.inputs, ticks, sim_of(live->app), path.text, &fate)) {
        FAIL(&fate, PF_OK, "%s plays up to it%s", path.text,
             live->is_patched ? ", though the game was edited on the way" : "");
    }
    pf_error report;
    FAIL(&report, PF_ERROR_ARGUMENT, "%s at tick %d%s: %s; %s", crash ? "crashed" : "failed",
         pf_max(ticks - 1, 0), place.text, crash ? crash : report_of(live->app)->failure.message,
         fate.message);
    return report;
}

/* ---- A run with no reloading ---- */

static void run_through(void *app) {
    (is_for_netplay(pf__app_flags(app)) ? pf__app_run_online : pf__app_run)(app);
}

static void play_once(Live *live) {
    const char *crash = pf__guard_call(run_through, live->app, 0);
    if (crash && live->options->plain) {
        pf_fail(live->app, "crashed%s: %s", crash_place(live).text, crash);
    } else if (crash) {
        pf_error report = leave_replay(live, crash);
        report_of(live->app)->status = 0;
        pf_fail(live->app, "%s", report.message);
    }
}

/* ---- A live run ---- */

void live_probe(Live *live, pf_app *app, const Code *code) {
    pf__sim_probe(sim_of(app), &(Probes){code->hash, &live->watch.files_read, &live->overlay.boxes,
                                         &live->overlay.timings});
}

static void set_up(void *sim) {
    pf__game_load(sim);
    pf__game_start(sim);
}

/* Puts a blank app in the place of one that has failed, to show why until that is fixed. */
static void wait_for_fix(Live *live) {
    pf_app *blank =
        pf__app_create(&live->code.config, NULL, live->flags.list.count, live->arguments);
    if (!blank) {
        return;
    }
    pf_error failure = report_of(live->app)->failure;
    pf__app_discard(live->app);
    live_tell_trouble(live, &live->code, failure.message);
    live->app = blank;
    live->is_blank = true;
    pf__sim_detach(sim_of(blank));
    pf__app_set_source(blank, &live->timeline.source);
    set_up(sim_of(blank));
}

static bool start(Live *live) {
    live_probe(live, live->app, &live->code);
    const char *crash = pf__guard_call(set_up, sim_of(live->app), 0);
    if (crash) {
        pf_fail(live->app, "crashed while starting%s: %s", crash_place(live).text, crash);
    }
    if (has_failed(report_of(live->app)) && live->kind->waits_for_fix) {
        wait_for_fix(live);
    }
    pf_app *app = live->app;
    if (!pf__app_start(app) || !pf__history_open(&live->timeline.history, sim_of(app))) {
        return false;
    }
    overlay_install(live);
    watch_start(live);
    pf__say(report_of(app), "saved files are reloaded. F2 overlay, F3 slow, F4 loop, F5 pause, "
                            "F6 rewind, F7 step, F8 restart");
    return true;
}

static void run_frame(void *app) { pf__app_run_frame(app); }

static void recover(void *context) {
    Live *live = context;
    pf__timeline_recover(&live->timeline, sim_of(live->app));
}

static void play_frame(Live *live) {
    const char *crash = live_guard(live, run_frame, live->app, LONGEST_FRAME_SECONDS);
    if (crash || has_failed(report_of(live->app))) {
        pf_error report = leave_replay(live, crash);
        pf__say(report_of(live->app), "%s", report.message);
        live_tell_trouble(live, &live->code, report.message);
        watch_for_fix(live);
        live_set_pause(live, live->is_paused, true);
        live_guard(live, recover, live, LONGEST_FRAME_SECONDS);
        pf__tick_abandon(sim_of(live->app));
    }
}

/* Flags that ask for one whole run, from start to end. */
static bool is_for_one_run(const Flags *flags) {
    return flags->headless || flags->has_ticks || flags->replay || flags->record || flags->gif ||
           flags->wav || flags->check_state || is_for_netplay(flags);
}

static void play(Live *live) {
    live->timeline = pf__timeline();
    pf__app_set_source(live->app, &live->timeline.source);
    /* Again, since a recording sets handlers of its own. */
    if (!live->options->debug) {
        pf__guard_install();
    }
    if (live->options->plain) {
        play_once(live);
    } else if (is_for_one_run(pf__app_flags(live->app))) {
        pf__sim_probe(sim_of(live->app), &(Probes){live->code.hash});
        play_once(live);
    } else if (start(live)) {
        while (!pf__app_is_over(live->app)) {
            if (!pf__app_shows_form(live->app)) {
                watch_poll(live);
            }
            play_frame(live);
        }
    }
}

int live_play(Live *live) {
    live->app = pf__app_open(&live->code.config, live->code.driver, live->flags.list.count,
                             live->arguments);
    if (live->app && !pf__app_flags(live->app)->help && !has_failed(report_of(live->app))) {
        play(live);
    }
    pf_canvas_destroy(live->overlay.canvas);
    int status = live->app ? pf_close(live->app) : STATUS_FAILED;
    if (status != 0 && !live->is_blank) {
        live_tell_trouble(live, &live->code, "");
    }
    live_unload(live, &live->code);
    pf__timeline_close(&live->timeline);
    pf__names_free(&live->watch.files_read);
    return status;
}
