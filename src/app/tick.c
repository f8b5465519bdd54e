/* The start and the end of each tick. */
#include "app/app.h"

#include "net/netplay.h"
#include "os/interrupt.h"

int pf_tick(const pf_app *app) { return app->now.tick; }

pf_rng *pf_app_rng(pf_app *app) { return &app->now.rng; }

int pf_random(pf_app *app, int low, int high) { return pf_rng_range(&app->now.rng, low, high); }

void pf_quit(pf_app *app) {
    if (!app->flags.start.ignores_quit) {
        app->quitting = app->playback.is_abandoned = true;
    }
}

void pf_show_options(pf_app *app) {
    app->wants_options |= !app->flags.headless && !app->flags.replay && !app->flags.has_monkey &&
                          !app->flags.start.online_players;
}

bool pf_wants_frame(const pf_app *app) {
    bool is_last = app->quitting || app->now.tick + 1 >= app->tick_limit;
    return app->window.shows_frame || is_last || app->wants_options ||
           pf__gif_wants_frame(&app->gif) || pf__gif_wants_frame(&app->window.gif);
}

void pf__start_ticks(pf_app *app) {
    app->started = true;
    pf__map_spares_free(&app->loader.map_spares);
    pf__check_data_files(app);
    if (app->status == 0 && pf__window_open(app)) {
        pf__recording_start(app);
        pf__saves_flush(app, false);
    }
}

void pf__begin_tick(pf_app *app, const TickInput *input) {
    pf__controls_begin_tick(&app->now, input);
    for (int i = 0; i < PAGE_COUNT; i++) {
        app->pages[i]->tick = app->now.tick + 1;
    }
    pf__sound_begin_tick(app);
    app->in_tick = true;
}

void pf__settle_tick(pf_app *app) {
    pf__check_data_files(app);
    pf__state_check_end_tick(app);
    pf__recording_end_tick(app);
    pf__playback_end_tick(app);
    pf__saves_flush(app, false);
}

void pf__show_tick(pf_app *app) {
    pf__sound_end_tick(app);
    pf_error error;
    if (!pf__gif_end_tick(&app->gif, app->pages[PF_FRONT], &error)) {
        pf__app_fail(app, STATUS_FAILED, &error);
    }
    pf__window_end_tick(app);
}

void pf__end_tick(pf_app *app) {
    app->in_tick = false;
    app->now.tick++;
    pf__settle_tick(app);
    pf__show_tick(app);
}

static bool is_over(const pf_app *app) {
    return app->status != 0 || app->quitting || app->now.tick >= app->tick_limit ||
           pf__was_interrupted();
}

static void wait_for_tick(pf_app *app) {
    Window *window = &app->window;
    if (window->shows_frame) {
        pf__window_present(app);
    }
    window->shows_frame = pf__pacer_wait(&window->pacer, window->backend) && !app->flags.headless;
    /* Input is read last, so that it is as fresh as it can be. */
    pf__window_pump(app);
    if (app->wants_options) {
        pf__options_run(app);
        app->wants_options = false;
    }
    if (PF_HAVE_NET && app->wants_lobby) {
        pf__netplay_visit(app);
    }
}

bool pf_next_tick(pf_app *app) {
    if (!app->started) {
        pf__start_ticks(app);
    } else if (app->in_tick) {
        pf__end_tick(app);
    }
    if (!is_over(app)) {
        wait_for_tick(app);
    }
    if (!is_over(app)) {
        if (app->flags.check_state) {
            pf__state_check_begin_tick(app);
        }
        TickInput input = pf__playback_next(app);
        pf__begin_tick(app, &input);
    }
    return app->in_tick;
}
