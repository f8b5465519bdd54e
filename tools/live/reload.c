/* Replacing the running app by one of the latest code and assets. */
#include "sim/rewind/reload.h"

#include "live/live.h"

enum { LONGEST_RELOAD_SECONDS = 60 };

static void prepare(void *reload) { pf__reload_prepare(reload); }

static bool make_successor(Live *live, pf_app *app, const Code *code, Reload *next,
                           pf_error *error) {
    const Report *report = report_of(app);
    next->sim = sim_of(app);
    if (!has_failed(report)) {
        live_probe(live, app, code);
        const char *crash = live_guard(live, prepare, next, LONGEST_RELOAD_SECONDS);
        if (crash && next->origin == FROM_INPUT) {
            pf_fail(app, "the new code crashed on tick %d of the input so far%s: %s", pf_tick(app),
                    crash_place(live).text, crash);
        } else if (crash) {
            pf_fail(app, "crashed while starting%s: %s", crash_place(live).text, crash);
        }
    }
    *error = report->failure;
    return !has_failed(report);
}

static void hand_over(Live *live, pf_app *app, const Code *code, Reload *next) {
    static const char *const headlines[] = {
        [FROM_OLD_STATE] = "reloaded",
        [FROM_INPUT] = "reloaded, and replayed the input for the new state",
        [FROM_INIT] = "restarted"};
    pf__reload_commit(next);
    pf__app_take_window(app, live->app);
    pf__app_discard(live->app);
    live_unload(live, &live->code);
    live->app = app;
    live->code = *code;
    live->is_blank = false;
    live->is_patched = next->origin == FROM_OLD_STATE;
    live->trouble[0] = 0;
    live_set_pause(live, live->is_paused, false);
    pf__say(report_of(app), "%s%s%s", headlines[next->origin], next->note.message[0] ? "; " : "",
            next->note.message);
}

void reload(Live *live) {
    pf_error error;
    pf_app *app = NULL;
    Code code = {0};
    Reload next = {.old = sim_of(live->app),
                   .timeline = &live->timeline,
                   .origin = live->wants_restart || live->is_blank ? FROM_INIT : FROM_OLD_STATE};
    if (live->kind->load(live, &code, &error)) {
        app = pf__app_create(&code.config, code.driver, live->flags.list.count, live->arguments);
        FAIL_MEMORY(&error);
    }
    if (app && make_successor(live, app, &code, &next, &error)) {
        hand_over(live, app, &code, &next);
        return;
    }
    pf__history_close(&next.history);
    if (app) {
        pf__app_discard(app);
    } else {
        pf__say(report_of(live->app), "%s", error.message);
    }
    live_tell_trouble(live, &code, error.message);
    live_unload(live, &code);
}
