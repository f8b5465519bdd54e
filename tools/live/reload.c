/* Replacing the running app by one of the latest code and assets. */
#include "sim/rewind/reload.h"

#include "live/live.h"
#include "os/guard.h"

enum { LONGEST_RELOAD_SECONDS = 60 };

static void prepare(void *reload) { pf__reload_prepare(reload); }

static bool make_successor(Live *live, pf_app *app, Reload *next, pf_error *error) {
    const Report *report = report_of(app);
    next->sim = sim_of(app);
    if (!has_failed(report)) {
        live_probe(live, app);
        const char *crash = pf__guard_call(prepare, next, LONGEST_RELOAD_SECONDS);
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

static void hand_over(Live *live, pf_app *app, Reload *next) {
    static const char *const headlines[] = {
        [FROM_OLD_STATE] = "reloaded",
        [FROM_INPUT] = "reloaded, and replayed the input for the new state",
        [FROM_INIT] = "restarted"};
    pf__reload_commit(next);
    pf__app_take_window(app, live->app);
    pf__app_discard(live->app);
    live->app = app;
    live->is_patched = next->origin == FROM_OLD_STATE;
    live->trouble[0] = 0;
    live_set_pause(live, live->is_paused, false);
    pf__say(report_of(app), "%s%s%s", headlines[next->origin], next->note.message[0] ? "; " : "",
            next->note.message);
}

void reload(Live *live) {
    pf_error error;
    pf_app *app = NULL;
    Reload next = {.old = sim_of(live->app),
                   .timeline = &live->timeline,
                   .origin = live->wants_restart ? FROM_INIT : FROM_OLD_STATE};
    if (code_load(live, &error)) {
        app = pf__app_create(&live->found, NULL, live->flags.list.count, live->arguments);
        FAIL_MEMORY(&error);
    }
    if (app && make_successor(live, app, &next, &error)) {
        hand_over(live, app, &next);
        return;
    }
    pf__text_copy(live->trouble, sizeof live->trouble, error.message);
    pf__history_close(&next.history);
    if (app) {
        pf__app_discard(app);
    } else {
        pf__say(report_of(live->app), "%s", error.message);
    }
}
