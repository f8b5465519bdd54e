/* A development run: the runner's frames under a guard, and what follows a crash. */
#include "live/live.h"
#include "os/guard.h"

enum { LONGEST_FRAME_SECONDS = 3 };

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
    if (crash) {
        pf_error report = leave_replay(live, crash);
        report_of(live->app)->status = 0;
        pf_fail(live->app, "%s", report.message);
    }
}

/* ---- A live run ---- */

void live_probe(Live *live, pf_app *app) {
    pf__sim_probe(sim_of(app), &(Probes){live->code_hash, &live->watch.files_read,
                                         &live->overlay.boxes, &live->overlay.timings});
}

static void set_up(void *sim) {
    pf__game_load(sim);
    pf__game_start(sim);
}

static bool start(Live *live) {
    pf_app *app = live->app;
    live_probe(live, app);
    const char *crash = pf__guard_call(set_up, sim_of(app), 0);
    if (crash) {
        pf_fail(app, "crashed while starting%s: %s", crash_place(live).text, crash);
    }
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
    const char *crash = pf__guard_call(run_frame, live->app, LONGEST_FRAME_SECONDS);
    if (crash || has_failed(report_of(live->app))) {
        pf_error report = leave_replay(live, crash);
        pf__say(report_of(live->app), "%s", report.message);
        pf__text_copy(live->trouble, sizeof live->trouble, report.message);
        live_set_pause(live, live->is_paused, true);
        pf__guard_call(recover, live, LONGEST_FRAME_SECONDS);
        pf__tick_abandon(sim_of(live->app));
    }
}

/* Flags that ask for one whole run, from start to end. */
static bool is_for_one_run(const Flags *flags) {
    return flags->headless || flags->has_ticks || flags->replay || flags->record || flags->gif ||
           flags->wav || flags->check_state || is_for_netplay(flags);
}

int live_play(Live *live, const pf_config *config) {
    live->app = pf_open(config, live->flags.list.count, live->arguments);
    live->timeline = pf__timeline();
    pf__app_set_source(live->app, &live->timeline.source);
    /* Again, since a recording sets handlers of its own. */
    if (!live->options->debug) {
        pf__guard_install();
    }
    if (is_for_one_run(pf__app_flags(live->app))) {
        pf__sim_probe(sim_of(live->app), &(Probes){live->code_hash});
        play_once(live);
    } else if (start(live)) {
        while (!pf__app_is_over(live->app)) {
            if (!pf__app_shows_form(live->app)) {
                watch_poll(live);
            }
            play_frame(live);
        }
    }
    pf_canvas_destroy(live->overlay.canvas);
    int status = pf_close(live->app);
    pf__timeline_close(&live->timeline);
    pf__names_free(&live->watch.files_read);
    return status;
}
