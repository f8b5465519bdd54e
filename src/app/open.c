/* Opening and closing an app. */
#include "app/app.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "app/settings.h"
#include "os/interrupt.h"

/* Before the run, so that a wrong path does not cost all of it. */
static bool open_outputs(pf_app *app, pf_error *error) {
    const Flags *flags = &app->flags;
    return (!flags->screenshot || pf__screenshot_check(flags->screenshot, error)) &&
           (!flags->gif || pf__gif_start(&app->gif, flags->gif, screen_size(&app->sim),
                                         app->sim.config.tick_rate, error));
}

static void open_parts(pf_app *app) {
    Flags *flags = &app->flags;
    LoaderOptions assets = {flags->assets ? flags->assets : app->sim.game->assets, flags->argument,
                            flags->mods, flags->mod_count,
                            .decodes_sound = flags->wav || !flags->headless};
    SimOptions options = {flags->replay,
                          flags->record,
                          flags->user_dir,
                          .tick_limit = flags->has_ticks ? flags->ticks : INT_MAX - 1,
                          .headless = flags->headless,
                          .check_state = flags->check_state,
                          .has_monkey = flags->has_monkey,
                          .is_online = is_for_netplay(flags),
                          .hides_player = flags->hash,
                          .monkey_seed = flags->monkey_seed};
    app->window.open = flags->headless ? pf__headless_backend : pf__window_backend;
    pf_error error = {0};
    if (pf__loader_open(&app->loader, &assets, &app->report, &error) &&
        pf__sim_open(&app->sim, &options, &flags->start) && open_outputs(app, &error) &&
        pf__sound_setup(app, &error)) {
        pf__settings_load(app);
    } else {
        pf__fail_with(&app->report, STATUS_FAILED, &error);
    }
}

pf_app *pf__app_create(const pf_config *config, GameDriver *game, int argc, char **argv) {
    pf_app *app = calloc(1, sizeof *app);
    if (!app) {
        return NULL;
    }
    app->parts = (AppParts){&app->report, &app->loader, &app->sim};
    app->stats.opened = pf__clock_now();
    app->source = &app->sim.local;
    pf__report_open(&app->report, argc > 0 && argv[0][0] ? pf__path_base(argv[0]) : "game", stderr);
    pf__mistakes_use(&app->report.mistakes);
    pf__sim_init(&app->sim, app, config, game);
    config = &app->sim.config;
    pf_error error;
    if (!pf__flags_parse(&app->flags, config, game || config->update, argc, argv, &error)) {
        pf__fail_with(&app->report,
                      error.code == PF_ERROR_MEMORY ? STATUS_FAILED : STATUS_WRONG_USAGE, &error);
    } else if (!app->flags.help) {
        open_parts(app);
    }
    return app;
}

pf_app *pf__app_open(const pf_config *config, GameDriver *game, int argc, char **argv) {
    pf_app *app = pf__app_create(config, game, argc, argv);
    if (!app) {
        fputs("out of memory\n", stderr);
        return NULL;
    }
    const Flags *flags = &app->flags;
    if (flags->help && !has_failed(&app->report)) {
        pf__flags_print_help(app->report.program, &app->sim.config);
    }
    if (flags->help || has_failed(&app->report)) {
        return app;
    }
    if (flags->headless && !flags->has_ticks && !flags->replay && !is_for_netplay(flags)) {
        pf__warn(&app->report,
                 "with no --ticks or --replay, this runs until the game quits or Ctrl+C");
    }
    if (flags->headless) {
        pf__catch_interrupt();
    }
    return app;
}

pf_app *pf_open(const pf_config *config, int argc, char **argv) {
    pf_app *app = pf__app_open(config, NULL, argc, argv);
    if (!app || app->flags.help || has_failed(&app->report)) {
        exit(app ? pf_close(app) : STATUS_FAILED);
    }
    return app;
}

const Flags *pf__app_flags(const pf_app *app) { return &app->flags; }

void pf__app_set_source(pf_app *app, InputSource *source) { app->source = source; }

static void write_outputs(pf_app *app) {
    const Flags *flags = &app->flags;
    const pf_canvas *frame = app->sim.pages[PF_FRONT];
    pf_error error;
    if ((flags->gif && !pf__gif_finish(&app->gif, frame, &error)) ||
        (flags->screenshot && !pf__screenshot(frame, flags->screenshot, &error)) ||
        !pf__sound_finish(app, &error)) {
        pf__fail_with(&app->report, STATUS_FAILED, &error);
    }
    pf__params_warn_unread(&app->sim);
    pf__loader_warn_unused_mods(&app->loader);
}

static void print_hashes(pf_app *app) {
    printf("state=%016" PRIx64 " frame=%016" PRIx64 "\n", pf__game_hash(&app->sim, NULL),
           pf_canvas_hash(app->sim.pages[PF_FRONT]));
    pf_error error;
    if (fflush(stdout) != 0) {
        pf__fail_errno(&error, "standard output", "cannot be written");
        pf__fail_with(&app->report, STATUS_FAILED, &error);
    }
}

static void finish_run(pf_app *app) {
    if (app->sim.in_tick) {
        pf__end_tick(app);
    }
    if (app->flags.stats && !has_failed(&app->report)) {
        pf__stats_print(&app->stats, app->sim.now.tick);
    }
    pf__sim_finish(&app->sim);
    if (!has_failed(&app->report)) {
        write_outputs(app);
    }
    pf__recording_close(&app->sim);
    if (!has_failed(&app->report) && app->flags.hash) {
        print_hashes(app);
    }
}

static int destroy(pf_app *app) {
    Report *report = &app->report;
    pf__sound_close(app);
    pf__window_close(app);
    int status = report->status;
    if (status != 0) {
        fprintf(stderr, "%s: %s%s\n", report->program, report->failure.message,
                status == STATUS_WRONG_USAGE ? " (see --help)" : "");
    }
    pf__show_end(app->sim.config.title, status != 0 ? report->failure.message : NULL);
    pf__gif_discard(&app->gif);
    pf_canvas_destroy(app->form_canvas);
    pf_canvas_destroy(app->notice_canvas);
    pf__sim_close(&app->sim);
    pf__flags_free(&app->flags);
    pf__mistakes_close(&report->mistakes);
    free(app);
    return status;
}

int pf_close(pf_app *app) {
    if (!app->flags.help) {
        finish_run(app);
    }
    return destroy(app);
}

void pf__app_discard(pf_app *app) {
    pf__sim_detach(&app->sim);
    destroy(app);
}
