/* The loop behind PF_GAME. */
#include "app/app.h"

#include "assets/load/art_checks.h"
#include "gfx/gfx.h"
#include "net/netplay.h"
#include "world/camera.h"

/* --check-state draws now and then with nothing to show it, so that tests reach draw too. */
enum { TICKS_BETWEEN_CHECKED_DRAWS = 7 };

/* A reload has two apps open, and a mistake belongs to the one whose game is running. */
static void enter_phase(pf_app *app, GamePhase phase) {
    pf__set_phase(app->gfx, phase);
    pf__mistakes_use(&app->mistakes);
    pf__set_camera_page(screen_size(app));
}

/* Every draw starts alike, so drawing a tick twice, or not at all, changes nothing. */
void pf__draw_game(pf_app *app) {
    pf_canvas *page = pf_page(app, PF_BACK);
    pf_copy_page(app, PF_BACK, PF_BACKGROUND);
    enter_phase(app, PHASE_DRAW);
    if (app->config.draw) {
        app->config.draw(page, app->state);
    }
    pf__set_phase(app->gfx, PHASE_NONE);
    pf_flip(app);
    pf__canvas_copy_look(page, app->look);
}

void pf__update_game(pf_app *app) {
    if (app->config.update) {
        enter_phase(app, PHASE_UPDATE);
        app->config.update(app, app->state);
        pf__set_phase(app->gfx, PHASE_NONE);
    }
}

void pf__play_tick(pf_app *app) {
    pf__update_game(app);
    bool is_checked = app->flags.check_state && app->now.tick % TICKS_BETWEEN_CHECKED_DRAWS == 0;
    app->is_drawn = app->status == 0 && (pf_wants_frame(app) || is_checked);
    if (app->is_drawn) {
        pf__draw_game(app);
    }
}

void pf__draw_last_frame(pf_app *app) {
    if (app->status == 0 && !app->is_drawn) {
        pf__draw_game(app);
    }
}

void pf__load_game(pf_app *app) {
    if (app->config.load) {
        enter_phase(app, PHASE_LOAD);
        app->config.load(app);
        pf__set_phase(app->gfx, PHASE_NONE);
        pf__check_claims(app);
    }
    pf__map_spares_free(&app->loader.map_spares);
    app->loader.hash_after_load = app->loader.hash;
    pf__check_data_files(app);
}

static void forget_play(pf_app *app) {
    memset(app->state, 0, app->config.state_size);
    app->now = (Moment){0};
    app->sound.cues.requests = (SoundRequests){0};
    app->sound.cues.tick = -1;
    pf__slots_free(&app->saves.slots);
    pf__named_free(&app->flags.start.saves);
    pf__named_free(&app->flags.start.changes);
    pf__named_free(&app->flags.start.failures);
    pf_canvas_destroy(app->look);
}

static void call_init(pf_app *app) {
    if (app->config.init && app->status == 0) {
        enter_phase(app, PHASE_INIT);
        app->config.init(app, app->state);
        pf__set_phase(app->gfx, PHASE_NONE);
    }
}

void pf__init_game(pf_app *app) {
    memset(app->state, 0, app->config.state_size);
    app->now = (Moment){pf_rng_seed(app->flags.start.seed)};
    call_init(app);
}

void pf__start_game(pf_app *app) {
    const pf_config *game = &app->config;
    if (app->look) {
        forget_play(app);
    }
    /* Otherwise it stays as load left it. */
    if (app->started || app->flags.start.online_players > 0) {
        app->now.rng = pf_rng_seed(app->flags.start.seed);
    }
    call_init(app);
    pf_error error;
    app->look = pf_canvas_create(app->gfx, game->width, game->height, &error);
    if (!app->look) {
        pf__app_fail(app, STATUS_FAILED, &error);
        return;
    }
    pf__canvas_copy_look(app->look, pf_page(app, PF_BACK));
}

void pf__set_up_game(pf_app *app) {
    pf__load_game(app);
    pf__start_game(app);
}

void pf__run_game(pf_app *app) {
    const Flags *flags = &app->flags;
    if (PF_HAVE_NET && is_for_netplay(flags)) {
        pf__load_game(app);
        pf__netplay_run(app);
        return;
    }
    /* A match starts the game afresh, which a run that is being kept or counted cannot do. */
    app->offers_lobby = PF_HAVE_NET && app->config.players > 1 && !flags->record &&
                        !flags->replay && !flags->has_ticks && !flags->check_state;
    pf__set_up_game(app);
    while (pf_next_tick(app)) {
        pf__play_tick(app);
    }
    pf__draw_last_frame(app);
}

int pf_run(const pf_config *config, int argc, char **argv) {
    pf_app *app = pf_open(config, argc, argv);
    pf__run_game(app);
    return pf_close(app);
}
