/* The one loop. A frame waits for the clock and gathers events, and then either steps the form that
 * is open or asks the input source for a tick. */
#include "app/app.h"

#include "os/interrupt.h"

/* --check-state draws now and then with nothing to show it, so that tests reach draw too. */
enum { TICKS_BETWEEN_CHECKED_DRAWS = 7 };

bool pf__app_is_over(const pf_app *app) {
    const InputSource *source = app->source;
    return has_failed(&app->report) || app->window.is_closing || pf__was_interrupted() ||
           (source->is_over ? source->is_over(source, &app->sim) : pf__sim_is_over(&app->sim));
}

bool pf_wants_frame(const pf_app *app) {
    const Sim *sim = &app->sim;
    bool is_last = sim->requests.quit || sim->now.tick + 1 >= sim->options.tick_limit;
    return app->shows_frame || is_last || sim->requests.options || pf__gif_wants_frame(&app->gif) ||
           pf__gif_wants_frame(&app->window.gif);
}

/* ---- Forms ---- */

/* Anyone may open or close the form, and this catches up with them. */
static void follow_form(pf_app *app) {
    Sim *sim = &app->sim;
    if (sim->requests.options && !app->form.page) {
        app->options = (Options){0};
        pf__form_show(&app->form, &pf__settings_page, app, 0);
    }
    sim->requests.options = false;
    if (!app->form.page == !app->form_canvas) {
        return;
    }
    pf_error error;
    pf_canvas_destroy(app->form_canvas);
    app->form_canvas =
        app->form.page ? pf__form_canvas_create(sim->gfx, screen_size(sim), &error) : NULL;
    if (app->form.page && !app->form_canvas) {
        pf__warn(&app->report, "the options screen: %s", error.message);
        app->form.page = NULL;
    }
    /* What is held now was meant for the other side. */
    pf__devices_mute(&sim->devices);
    pf__pacer_restart(&app->form_pacer, app->window.backend, FORM_RATE);
    if (!app->source->never_pauses) {
        pf__pacer_restart(&app->tick_pacer, app->window.backend, sim->config.tick_rate);
    }
}

static bool is_form_next(const pf_app *app) {
    Backend *backend = app->window.backend;
    return app->form.page &&
           (!app->source->never_pauses ||
            pf__pacer_left(&app->form_pacer, backend) <= pf__pacer_left(&app->tick_pacer, backend));
}

static void step_form(pf_app *app, bool is_shown) {
    Sim *sim = &app->sim;
    pf_canvas *canvas = app->form_canvas;
    TickInput input = pf__devices_sample(&sim->devices, &sim->actions);
    input.mouse = (pf_point){input.mouse.x * canvas->width / sim->config.width,
                             input.mouse.y * canvas->height / sim->config.height};
    input.players[0].pointer_x = (int16_t)input.mouse.x;
    input.players[0].pointer_y = (int16_t)input.mouse.y;
    pf__form_step(&app->form, &sim->devices, &sim->actions, &input, canvas);
    if (is_shown && app->form.page) {
        pf__form_draw(&app->form, canvas, sim->pages[PF_FRONT]);
        app->window.backend->present(app->window.backend, canvas);
    }
}

/* ---- Frames ---- */

bool pf__app_start(pf_app *app) {
    if (has_failed(&app->report) || !pf__window_open(app)) {
        return false;
    }
    if (is_for_netplay(&app->flags) && !app->source->starts_game) {
        return pf__fail(&app->report, "netplay needs PF_GAME or pf_run");
    }
    if (!app->source->starts_game) {
        pf__ticks_start(&app->sim);
    }
    pf__pacer_restart(&app->tick_pacer, app->window.backend, app->sim.config.tick_rate);
    return !has_failed(&app->report);
}

/* Shows the last frame, and waits. False if it was the form that came due, or the run has ended. */
static bool wait_for_tick(pf_app *app, bool *is_shown) {
    InputSource *source = app->source;
    if (app->shows_frame && !app->form_canvas) {
        pf__window_present(app);
    }
    if (app->flags.stats) {
        pf__stats_note(&app->stats, app->sim.now.tick, app->shows_frame);
    }
    app->shows_frame = false;
    follow_form(app);
    bool is_paused = source->is_paused || (app->form.page && !source->never_pauses);
    pf__sound_pause(app, is_paused);
    if (is_paused) {
        pf__rumble_silence(app);
    }

    bool is_for_form = is_form_next(app);
    Pacer *pacer = is_for_form ? &app->form_pacer : &app->tick_pacer;
    if (source->idle && !app->flags.headless) {
        source->idle(source, pf__pacer_left(pacer, app->window.backend));
    }
    *is_shown = pf__pacer_wait(pacer, app->window.backend) && !app->flags.headless;
    /* Input is read last, so that it is as fresh as it can be. */
    pf__window_pump(app);
    /* F10 may have opened or closed the form. */
    if (pf__app_is_over(app) || app->sim.requests.options) {
        return false;
    }
    if (is_for_form && app->form.page) {
        step_form(app, *is_shown);
    }
    return !is_for_form;
}

/* Returns whether a tick has begun. */
static bool begin_frame(pf_app *app) {
    InputSource *source = app->source;
    if ((!app->window.backend && !pf__app_start(app)) || pf__app_is_over(app)) {
        return false;
    }
    bool is_shown = false;
    if (!wait_for_tick(app, &is_shown)) {
        return false;
    }
    Tick tick;
    bool has_tick = source->next(source, &app->sim, &tick);
    app->tick_pacer.start += source->delay;
    source->delay = 0;
    app->shows_frame = is_shown;
    if (has_tick) {
        pf__sound_begin_tick(app);
        pf__tick_begin(&app->sim, &tick.input, tick.mode);
    }
    return has_tick;
}

void pf__end_tick(pf_app *app) {
    pf__tick_end(&app->sim);
    pf__sound_end_tick(app);
    if (app->sim.has_rumble) {
        pf__rumble_end_tick(app);
    }
    pf_error error;
    if (app->gif.recorder && !pf__gif_end_tick(&app->gif, app->sim.pages[PF_FRONT], &error)) {
        pf__fail_with(&app->report, STATUS_FAILED, &error);
    }
    pf__window_end_tick(app);
}

/* The program's own code stands where update and draw would. */
bool pf_next_tick(pf_app *app) {
    if (app->sim.in_tick) {
        pf__end_tick(app);
    }
    while (!begin_frame(app) && !pf__app_is_over(app)) {
    }
    return app->sim.in_tick;
}

static void draw_if_stale(pf_app *app) {
    if (app->sim.look && !app->sim.is_drawn && !has_failed(&app->report)) {
        pf__game_draw(&app->sim);
    }
}

/* A tick that fails stays open, for pf_close to end or a tool to abandon. */
void pf__app_run_frame(pf_app *app) {
    Sim *sim = &app->sim;
    if (!begin_frame(app)) {
        if (app->shows_frame) {
            draw_if_stale(app);
        }
        return;
    }
    pf__tick_update(sim);
    if (pf_wants_frame(app) ||
        (app->flags.check_state && sim->now.tick % TICKS_BETWEEN_CHECKED_DRAWS == 0)) {
        draw_if_stale(app);
    }
    if (!has_failed(&app->report)) {
        pf__end_tick(app);
    }
}

void pf__app_run(pf_app *app) {
    InputSource *source = app->source;
    pf__game_load(&app->sim);
    if (!source->starts_game) {
        pf__game_start(&app->sim);
    }
    do {
        pf__app_run_frame(app);
    } while (!pf__app_is_over(app));
    if (source->stop) {
        source->stop(source);
    }
    draw_if_stale(app);
}

int pf_run_offline(const pf_config *config, int argc, char **argv) {
    pf_app *app = pf_open(config, argc, argv);
    pf__app_run(app);
    return pf_close(app);
}
