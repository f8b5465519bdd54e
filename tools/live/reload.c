/* A reload makes a whole new app beside the running one, and hands the run over only if all of it
 * loads. So a half-saved file can leave nothing half replaced. */
#include <stdlib.h>

#include "live/guard.h"
#include "live/live.h"
#include "lua/scripts.h"
#include "world/bound_cells.h"

enum { LONGEST_RELOAD_SECONDS = 60 };

/* Where the state comes from. The input is played again only if fields cannot be matched. */
typedef enum Source { FROM_OLD_STATE, FROM_INPUT, FROM_INIT } Source;

typedef struct Successor {
    Live *live;
    pf_app *app;
    Source source;
    Snapshots snapshots; /* unless the old ones still fit */
    Path news;
} Successor;

void reload_set_up(Live *live, pf_app *app) {
    app->gfx->box_log = &live->overlay.boxes;
    app->loader.files_read = &live->watch.files_read;
    pf__set_up_game(app);
    app->loader.files_read = NULL;
}

static void copy_values(pf_app *app, NamedValues *to, const NamedValues *from) {
    pf_error error;
    if (!pf__named_copy(to, from, &error)) {
        pf__app_fail(app, STATUS_FAILED, &error);
    }
}

/* It sees the saves as they were when the run began, whatever has been written since. */
static void start_as_run_did(pf_app *app, const pf_app *old) {
    RunStart *start = &app->flags.start;
    copy_values(app, &start->saves, &old->flags.start.saves);
    copy_values(app, &start->changes, &old->flags.start.changes);
    copy_values(app, &start->failures, &old->flags.start.failures);
    copy_values(app, &app->saves.slots.absent, &old->saves.slots.absent);
    copy_values(app, &app->saves.slots.seen, &old->saves.slots.seen);
}

static void open_snapshots(Successor *next) {
    pf_error error;
    if (!snapshots_open(&next->snapshots, next->app, &error)) {
        pf__app_fail(next->app, STATUS_FAILED, &error);
    }
}

/* As if the state had been saved and loaded. */
static void fit_to_assets(pf_app *app, const pf_app *old) {
    Buffer notes = {0};
    pf__state_note(old, old->layout.fields, (Span){old->state, old->config.state_size}, &notes);
    pf__state_refit(app, app->layout.fields, app->state,
                    (Span){(const char *)notes.data, notes.size});
    pf__state_settle(app, app->layout.fields, app->state);
    pf__buffer_free(&notes);
}

/* New fields keep what init has given them. Returns false, with the state as it was, if the old one
 * does not fit. */
static bool convert_state(Successor *next, const Conversion *conversion) {
    const Live *live = next->live;
    pf_app *app = next->app;
    size_t size = app->config.state_size;
    void *state = malloc(size + 1);
    if (!state) {
        pf_fail(app, "out of memory");
        return true;
    }
    Carried carried = pf__convert(conversion, memcpy(state, app->state, size), live->app->state);
    FieldName added = pf__conversion_first_new(conversion);
    if (carried.fidelity != KEPT_ALL) {
        next->news = path_of("; %s", carried.loss);
    } else if (added.text[0]) {
        next->news = path_of("; %s is new, and is as init leaves it", added.text);
    }
    if (carried.fidelity != KEPT_NONE && !pf__conversion_is_copy(conversion)) {
        open_snapshots(next);
    }
    if (next->snapshots.ring) {
        snapshots_convert(&next->snapshots, &live->snapshots, live->app->now.tick, app, conversion);
    }
    if (carried.fidelity != KEPT_NONE) {
        memcpy(app->state, state, size);
        fit_to_assets(app, live->app);
    }
    free(state);
    return carried.fidelity != KEPT_NONE;
}

static bool carry_state_over(Successor *next) {
    pf_app *app = next->app;
    Conversion conversion = {next->live->app->layout.fields, app->layout.fields,
                             app->config.renamed};
    bool ok = conversion.from && conversion.to && pf__conversion_open(&conversion) &&
              convert_state(next, &conversion);
    pf__conversion_close(&conversion);
    return ok;
}

static void play_input_again(Successor *next) {
    const Live *live = next->live;
    pf_app *app = next->app;
    pf__saves_flush(app, true);
    int end = live->app->now.tick;
    while (app->now.tick < end && app->status == 0) {
        if (end - app->now.tick <= next->snapshots.count * next->snapshots.interval) {
            snapshots_take(&next->snapshots, app);
        }
        TickInput input = input_log_get(&live->inputs, app->now.tick);
        pf__replay_tick(app, &input);
    }
    app->quitting = app->wants_options = false;
}

static void prepare(void *context) {
    Successor *next = context;
    Live *live = next->live;
    pf_app *app = next->app;
    app->flags.start.seed = live->app->flags.start.seed;
    app->now.rng = pf_rng_seed(app->flags.start.seed);
    app->loader.refuses_faulty_scripts = true;
    app->saves.is_being_edited = true;
    app->saves.build = live->code_hash;
    if (next->source != FROM_INIT) {
        start_as_run_did(app, live->app);
    }
    reload_set_up(live, app);
    if (app->status != 0 || (next->source == FROM_OLD_STATE && carry_state_over(next))) {
        return;
    }
    open_snapshots(next);
    if (next->source == FROM_OLD_STATE) {
        next->source = FROM_INPUT;
        play_input_again(next);
    }
}

/* An event that is under way ends in the scripts that it began in. */
static void keep_running_scripts(Scripts *scripts, Scripts *old) {
    if (scripts && old && scripts->stage.events->running) {
        scripts->reloaded = scripts->director.scripts;
        scripts->has_reloaded = true;
        scripts->director.scripts = old->director.scripts;
        old->director.scripts = (ScriptSet){0};
    }
}

static void take_rest_of_state(pf_app *app, pf_app *old) {
    app->now = old->now;
    app->sound.cues.requests = old->sound.cues.requests;
    pf__named_free(&app->saves.slots.pending);
    copy_values(app, &app->saves.slots.written, &old->saves.slots.written);
    copy_values(app, &app->saves.slots.failed, &old->saves.slots.failed);
    keep_running_scripts(app->scripts, old->scripts);
    /* What update has made, and the state may hold handles of. */
    pf__unbind_maps(old->gfx);
    pf__adopt_assets(app->gfx, old->gfx);
}

static void take_window(pf_app *app, pf_app *old) {
    pf_canvas *own_overlay = app->window.overlay;
    app->window = old->window;
    app->window.overlay = own_overlay;
    old->window = (Window){.overlay = old->window.overlay};
    app->playback.monkey = old->playback.monkey;
    app->started = true;
    pf__window_configure(app);
    pf__pacer_restart(&app->window.pacer, app->window.backend, app->config.tick_rate);
}

/* It writes and says nothing, but for the line of its failure. */
static void discard(pf_app *app) {
    app->flags.hash = false;
    app->flags.screenshot = NULL;
    app->in_tick = false;
    app->is_rerun = true;
    pf__named_free(&app->saves.slots.pending);
    memset(app->now.waiting_saves, 0, sizeof app->now.waiting_saves);
    pf_close(app);
}

static bool make_successor(Live *live, Successor *next, pf_error *error) {
    pf_app *app = next->app;
    if (app->status == 0) {
        app->window.overlay =
            pf_canvas_create(app->gfx, app->config.width, app->config.height, error);
        if (!app->window.overlay) {
            return pf__app_fail(app, STATUS_FAILED, error);
        }
        const char *crash = guard_call(prepare, next, LONGEST_RELOAD_SECONDS);
        if (crash && app->in_tick) {
            pf_fail(app, "the new code crashed on tick %d of the input so far%s: %s", app->now.tick,
                    crash_place(live).text, crash);
        } else if (crash) {
            pf_fail(app, "crashed while starting%s: %s", crash_place(live).text, crash);
        }
    }
    *error = app->failure;
    return app->status == 0;
}

static void hand_over(Live *live, Successor *next) {
    static const char *const headlines[] = {
        [FROM_OLD_STATE] = "reloaded",
        [FROM_INPUT] = "reloaded, and replayed the input for the new state",
        [FROM_INIT] = "restarted"};
    pf_app *old = live->app;
    if (next->source == FROM_OLD_STATE) {
        take_rest_of_state(next->app, old);
    }
    if (next->snapshots.ring) {
        snapshots_free(&live->snapshots);
        live->snapshots = next->snapshots;
    }
    take_window(next->app, old);
    discard(old);
    live->app = next->app;
    if (next->source == FROM_INIT) {
        input_log_free(&live->inputs);
        live->transport.loop_start = live->transport.loop_end = NO_TICK;
        pf__saves_flush(live->app, false);
    }
    live->is_patched = next->source == FROM_OLD_STATE;
    live->has_crashed = false;
    live->needs_draw = true;
    live->trouble[0] = 0;
    fprintf(stderr, "%s: %s%s\n", live->app->program, headlines[next->source], next->news.text);
}

void reload(Live *live) {
    pf_error error;
    Successor next = {live, .source = live->wants_restart ? FROM_INIT : FROM_OLD_STATE};
    if (code_load(live, &error)) {
        next.app = pf__app_create(&live->found, live->flags.list.count, live->arguments);
        FAIL_MEMORY(&error);
    }
    if (next.app && make_successor(live, &next, &error)) {
        hand_over(live, &next);
        return;
    }
    pf__text_copy(live->trouble, sizeof live->trouble, error.message);
    snapshots_free(&next.snapshots);
    if (next.app) {
        discard(next.app);
    } else {
        fprintf(stderr, "%s: %s\n", live->app->program, error.message);
    }
}
