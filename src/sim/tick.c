/* Calling the game, and what each kind of tick may do. */
#include "sim/sim.h"

#include "assets/load/art_checks.h"
#include "os/clock.h"
#include "world/camera.h"

int pf_tick(const pf_app *app) { return sim_of(app)->now.tick; }

pf_rng *pf_app_rng(pf_app *app) { return &sim_of(app)->now.rng; }

int pf_random(pf_app *app, int low, int high) { return pf_rng_range(pf_app_rng(app), low, high); }

void pf_quit(pf_app *app) { sim_of(app)->requests.quit |= !sim_of(app)->start.ignores_quit; }

void pf_show_options(pf_app *app) {
    Sim *sim = sim_of(app);
    const SimOptions *options = &sim->options;
    sim->requests.options |= !options->headless && !options->replay && !options->has_monkey &&
                             !sim->start.online_players;
}

void pf_fail(pf_app *app, const char *format, ...) {
    pf_error error;
    va_list arguments;
    va_start(arguments, format);
    pf__error_set_va(&error, PF_ERROR_ARGUMENT, 0, format, arguments);
    va_end(arguments);
    pf__fail_with(report_of(app), STATUS_FAILED, &error);
}

/* ---- The game's functions ---- */

/* A reload has two apps open, and a mistake belongs to the one whose game is running. Gives the
 * time, if that is wanted. */
static int64_t enter_game(Sim *sim, GamePhase phase) {
    pf__set_phase(sim->gfx, phase);
    pf__mistakes_use(&sim->report->mistakes);
    pf__set_camera_page(screen_size(sim));
    return sim->timings ? pf__clock_now() : 0;
}

static void leave_game(Sim *sim) { pf__set_phase(sim->gfx, PHASE_NONE); }

static void add_time(double *ms, int64_t began) {
    *ms += ((double)(pf__clock_now() - began) / 1e6 - *ms) / 16;
}

void pf__game_load(Sim *sim) {
    Loader *loader = sim->loader;
    enter_game(sim, PHASE_LOAD);
    sim->game->load(sim->game, sim->app);
    leave_game(sim);
    pf__check_claims(loader);
    map_spares_free(&loader->map_spares);
    loader->hash_after_load = loader->hash;
    pf__check_data_files(loader);
}

static void call_init(Sim *sim) {
    if (!has_failed(sim->report)) {
        enter_game(sim, PHASE_INIT);
        sim->game->init(sim->game, sim->app);
        leave_game(sim);
    }
}

void pf__game_init(Sim *sim) {
    sim->game->clear(sim->game);
    sim->now = (Moment){pf_rng_seed(sim->start.seed)};
    call_init(sim);
}

static void forget_play(Sim *sim) {
    sim->requests.quit = false;
    sim->cues.requests = (SoundRequests){0};
    sim->cues.tick = -1;
    memset(sim->rumbles, 0, sizeof sim->rumbles);
    pf__slots_free(&sim->saves.slots);
    pf__named_free(&sim->start.saves);
    pf__named_free(&sim->start.changes);
    pf__named_free(&sim->start.failures);
    pf_canvas_destroy(sim->look);
}

void pf__game_start(Sim *sim) {
    if (sim->look) {
        forget_play(sim);
        pf__game_init(sim);
    } else {
        /* On one machine, the random numbers go on from those that load drew. */
        sim->now.rng = sim->start.online_players > 0 ? pf_rng_seed(sim->start.seed) : sim->now.rng;
        call_init(sim);
    }
    sim->is_drawn = false;
    pf_error error;
    sim->look = pf_canvas_create(sim->gfx, sim->config.width, sim->config.height, &error);
    if (sim->look) {
        pf__canvas_copy_look(sim->look, sim->pages[PF_BACK]);
    } else {
        pf__fail_with(sim->report, STATUS_FAILED, &error);
    }
}

int pf__ticks_begun(const Sim *sim) { return sim->now.tick + sim->in_tick; }

static void set_page_ticks(Sim *sim) {
    for (int i = 0; i < PAGE_COUNT; i++) {
        sim->pages[i]->tick = pf__ticks_begun(sim);
    }
}

/* Every draw starts alike, so drawing a tick twice, or not at all, changes nothing. */
void pf__game_draw(Sim *sim) {
    pf_canvas *page = sim->pages[PF_BACK];
    sim->is_drawn = true;
    sim->devices.mouse_aim.is_on = false;
    set_page_ticks(sim);
    pf_copy_page(sim->app, PF_BACK, PF_BACKGROUND);
    if (sim->gfx->box_log) {
        sim->gfx->box_log->map = 0;
    }
    int64_t began = enter_game(sim, PHASE_DRAW);
    sim->game->draw(sim->game, page);
    leave_game(sim);
    if (sim->timings) {
        add_time(&sim->timings->draw_ms, began);
    }
    pf_flip(sim->app);
    pf__canvas_copy_look(page, sim->look);
}

static uint64_t hash_seed(const Sim *sim) { return sim->now.rng.state + (uint64_t)sim->now.tick; }

uint64_t pf__game_hash(const Sim *sim, const StateView *view) {
    return sim->game->hash(sim->game, view, hash_seed(sim));
}

uint64_t pf__game_check(const Sim *sim, const StateView *view) {
    return sim->game->check ? sim->game->check(sim->game, sim->now.tick, hash_seed(sim))
                            : pf__game_hash(sim, view);
}

/* ---- Ticks ---- */

void pf__ticks_start(Sim *sim) {
    sim->loader->in_play = true;
    sim->loader->files_read = NULL;
    map_spares_free(&sim->loader->map_spares);
    pf__check_data_files(sim->loader);
    if (!has_failed(sim->report)) {
        pf__recording_start(sim);
        pf__saves_flush(sim);
    }
}

bool pf__sim_is_over(const Sim *sim) {
    return sim->requests.quit || sim->now.tick >= sim->options.tick_limit;
}

void pf__tick_begin(Sim *sim, const TickInput *input, TickMode mode) {
    sim->mode = mode;
    if (sim->options.check_state && !is_rerun(sim)) {
        pf__state_check_begin_tick(sim);
    }
    pf__controls_begin_tick(sim, input);
    sim->cues.is_echo = mode == TICK_CONFIRMED;
    pf__cues_begin_tick(&sim->cues, sim->now.tick);
    sim->in_tick = true;
    sim->is_drawn = false;
    set_page_ticks(sim);
    if (sim->gfx->box_log) {
        sim->gfx->box_log->count = 0;
    }
}

void pf__tick_update(Sim *sim) {
    Report *report = sim->report;
    const Requests before = sim->requests;
    const int status = report->status;
    const bool was_muted = report->is_muted;
    report->is_muted |= is_rerun(sim);
    int64_t began = enter_game(sim, PHASE_UPDATE);
    sim->game->update(sim->game, sim->app);
    leave_game(sim);
    if (sim->timings) {
        add_time(&sim->timings->update_ms, began);
    }
    report->is_muted = was_muted;
    if (is_rerun(sim)) {
        sim->requests.quit = before.quit;
        sim->requests.options = before.options;
    } else {
        pf__check_data_files(sim->loader);
    }
    if (sim->mode == TICK_GUESSED) {
        report->status = status;
        pf__named_free(&sim->saves.slots.pending);
    }
}

void pf__tick_end(Sim *sim) {
    sim->in_tick = false;
    sim->now.tick++;
    if (!is_rerun(sim)) {
        pf__check_data_files(sim->loader);
        pf__state_check_end_tick(sim);
        pf__recording_end_tick(sim);
        pf__playback_end_tick(sim);
    }
    if (!is_rerun(sim) || sim->mode == TICK_REPEATED) {
        pf__saves_flush(sim);
    }
    sim->mode = TICK_REAL;
    sim->cues.is_echo = false;
}

void pf__tick_run(Sim *sim, const TickInput *input, TickMode mode) {
    pf__tick_begin(sim, input, mode);
    pf__tick_update(sim);
    /* As in the loop, a tick that has failed stays open, so that it can be abandoned. */
    if (mode != TICK_REAL || !has_failed(sim->report)) {
        pf__tick_end(sim);
    }
}

void pf__tick_abandon(Sim *sim) {
    sim->report->status = 0;
    sim->report->is_muted = sim->in_tick = false;
    sim->mode = TICK_REAL;
    sim->is_drawn = true; /* or a draw that crashes would do so again at once */
    leave_game(sim);
    pf__named_free(&sim->saves.slots.pending);
    if (sim->look) {
        pf__canvas_copy_look(sim->pages[PF_BACK], sim->look);
    }
}
