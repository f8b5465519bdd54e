/* Opening and closing an app. */
#include "app/app.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "assets/load/load.h"
#include "base/error.h"
#include "gfx/gfx.h"
#include "os/interrupt.h"
#include "world/camera.h"

enum { DEFAULT_WIDTH = 320, DEFAULT_HEIGHT = 200, DEFAULT_TICK_RATE = 60, MAX_TICK_RATE = 1000 };

static void name_program(pf_app *app, int argc, char **argv) {
    const char *name = argc > 0 && argv[0][0] ? pf__path_base(argv[0]) : "game";
    size_t length = strlen(name) - (pf__ends_with(name, ".exe") ? strlen(".exe") : 0);
    snprintf(app->program, sizeof app->program, "%.*s", (int)length, name);
}

/* "Space Rocks 2!" gives "space-rocks-2". Other scripts add a hash, to keep titles apart. */
static void id_from_title(char id[MAX_IDENTIFIER_LENGTH + 1], const char *title) {
    enum { HASH_LENGTH = 8 };
    bool needs_hash = false;
    int length = 0;
    for (const char *c = title; *c; c++) {
        char letter = ascii_lower(*c);
        bool is_plain = ascii_digit(letter) || (letter >= 'a' && letter <= 'z');
        bool fits = length < MAX_IDENTIFIER_LENGTH - HASH_LENGTH;
        needs_hash |= (unsigned char)letter >= 0x80 || (is_plain && !fits);
        if (fits && (is_plain || (length > 0 && id[length - 1] != '-'))) {
            id[length++] = (char)(is_plain ? letter : '-');
        }
    }
    if (needs_hash || length == 0) {
        snprintf(id + length, HASH_LENGTH + 1, "%08" PRIx32,
                 (uint32_t)pf_hash(title, strlen(title), 0));
    } else {
        id[id[length - 1] == '-' ? length - 1 : length] = 0;
    }
}

static void fill_in_defaults(pf_app *app) {
    pf_config *config = &app->config;
    config->title = config->title ? config->title : app->program;
    config->width = config->width ? config->width : DEFAULT_WIDTH;
    config->height = config->height ? config->height : DEFAULT_HEIGHT;
    config->tick_rate = config->tick_rate ? config->tick_rate : DEFAULT_TICK_RATE;
    config->players = config->players ? config->players : 1;
    if (config->id) {
        snprintf(app->id, sizeof app->id, "%s", config->id);
    } else {
        id_from_title(app->id, config->title);
    }
}

static bool check_range(const char *field, int64_t value, int64_t low, int64_t high,
                        pf_error *error) {
    return (value >= low && value <= high) ||
           FAIL(error, PF_ERROR_LIMIT,
                "the game's %s is %" PRId64 "; the limits are %" PRId64 " and %" PRId64, field,
                value, low, high);
}

static bool check_config(const pf_config *config, pf_error *error) {
    if (config->id && !pf__is_identifier(span_of(config->id))) {
        return FAIL(error, PF_ERROR_ARGUMENT,
                    "the game's id '%s' must have 1 to %d of a-z, 0-9, '_' and '-'", config->id,
                    MAX_IDENTIFIER_LENGTH);
    }
    Span pairs = span_of(config->renamed ? config->renamed : "");
    for (Span pair; (pair = pf__span_word(&pairs, ",")).length > 0;) {
        Span new_name = pair;
        if (pf__span_cut(&new_name, '=').length == 0 || new_name.length == 0) {
            return FAIL(
                error, PF_ERROR_ARGUMENT,
                "the game's `renamed` takes OLD=NEW with no spaces round the '=', not '%.*s'",
                SPAN_ARGS(pair));
        }
    }
    return check_range("width", config->width, 1, PF_MAX_SCREEN_WIDTH, error) &&
           check_range("height", config->height, 1, PF_MAX_SCREEN_HEIGHT, error) &&
           check_range("scaling", config->scaling, PF_SCALE_SQUARE, PF_SCALE_WHOLE, error) &&
           check_range("tick_rate", config->tick_rate, 1, MAX_TICK_RATE, error) &&
           check_range("number of players", config->players, 1, PF_MAX_PLAYERS, error) &&
           check_range("first_pad_player", config->first_pad_player, 0, config->players - 1,
                       error) &&
           check_range("state size", (int64_t)config->state_size, 0, PF_MAX_STATE_BYTES, error);
}

static const AttachmentKind owner_kind = {sizeof(pf_app *)};

pf_app *pf__app_of_page(const pf_canvas *page) {
    pf_app **owner = page && page->gfx ? attachment_of(page->gfx->attachments, &owner_kind) : NULL;
    return owner ? *owner : NULL;
}

static bool make_state_and_pages(pf_app *app, pf_error *error) {
    const pf_config *config = &app->config;
    app->gfx = pf_gfx_create(&(pf_gfx_options){.tick_rate = config->tick_rate}, error);
    if (!app->gfx) {
        return false;
    }
    pf_app **owner = pf__attach(&app->gfx->attachments, &owner_kind);
    if (!owner) {
        return FAIL_MEMORY(error);
    }
    *owner = app;
    app->gfx->mistakes = &app->mistakes;
    app->gfx->watches.is_thorough = app->flags.check_state;
    for (int i = 0; i < PAGE_COUNT; i++) {
        app->pages[i] = pf_canvas_create(app->gfx, config->width, config->height, error);
        if (!app->pages[i]) {
            return false;
        }
    }
    return pf__state_open(app, error);
}

/* Before the run, so that a wrong path does not cost all of it. */
static bool open_outputs(pf_app *app, pf_error *error) {
    const Flags *flags = &app->flags;
    return (!flags->screenshot || pf__screenshot_check(flags->screenshot, error)) &&
           (!flags->gif ||
            pf__gif_start(&app->gif, flags->gif, screen_size(app), app->config.tick_rate, error));
}

static void open_parts(pf_app *app) {
    const Flags *flags = &app->flags;
    app->tick_limit = flags->has_ticks ? flags->ticks : INT_MAX - 1;
    app->window.open = flags->headless ? pf__headless_backend : pf__window_backend;
    pf_error error;
    if (!check_config(&app->config, &error) ||
        !pf__actions_init(&app->actions, app->config.actions, app->config.players, &error) ||
        !make_state_and_pages(app, &error) || !pf__user_folder_choose(app, &error) ||
        !pf__loader_open(app, &error) || !open_outputs(app, &error) ||
        !pf__sound_setup(app, &error)) {
        pf__app_fail(app, STATUS_FAILED, &error);
    } else if (pf__playback_open(app)) {
        app->actions.first_pad_player = app->config.first_pad_player;
        pf__settings_load(app);
    }
}

/* Unlike a mistake, it never fails a test. */
static void report_doubt(void *context, const char *message) {
    const pf_app *app = context;
    if (app->status == 0) {
        fprintf(stderr, "%s: warning: %s\n", app->program, message);
    }
}

pf_app *pf__app_create(const pf_config *config, int argc, char **argv) {
    pf_app *app = calloc(1, sizeof *app);
    if (!app) {
        return NULL;
    }
    app->config = config ? *config : (pf_config){0};
    app->mistakes = (Mistakes){pf__app_report_mistake, app, .report_doubt = report_doubt};
    pf__mistakes_use(&app->mistakes);
    name_program(app, argc, argv);
    fill_in_defaults(app);
    pf__set_camera_page(screen_size(app));
    pf_error error;
    if (!pf__flags_parse(&app->flags, &app->config, argc, argv, &error)) {
        pf__app_fail(app, error.code == PF_ERROR_MEMORY ? STATUS_FAILED : STATUS_WRONG_USAGE,
                     &error);
    } else if (!app->flags.help) {
        open_parts(app);
    }
    return app;
}

pf_app *pf_open(const pf_config *config, int argc, char **argv) {
    pf_app *app = pf__app_create(config, argc, argv);
    if (!app) {
        fputs("out of memory\n", stderr);
        exit(STATUS_FAILED);
    }
    const Flags *flags = &app->flags;
    if (flags->help && app->status == 0) {
        pf__flags_print_help(app->program, &app->config);
    }
    if (flags->help || app->status != 0) {
        exit(pf_close(app));
    }
    if (flags->headless && !flags->has_ticks && !flags->replay && !is_for_netplay(flags)) {
        pf__app_warn(app, "with no --ticks or --replay, this runs until the game quits or Ctrl+C");
    }
    if (flags->headless) {
        pf__catch_interrupt();
    }
    return app;
}

static void write_outputs(pf_app *app) {
    const Flags *flags = &app->flags;
    const pf_canvas *frame = app->pages[PF_FRONT];
    pf_error error;
    if ((flags->gif && !pf__gif_finish(&app->gif, frame, &error)) ||
        (flags->screenshot && !pf__screenshot(frame, flags->screenshot, &error)) ||
        !pf__sound_finish(app, &error)) {
        pf__app_fail(app, STATUS_FAILED, &error);
    }
    pf__params_warn_unread(app);
    pf__loader_warn_unused_mods(app);
}

static void print_hashes(pf_app *app) {
    printf("state=%016" PRIx64 " frame=%016" PRIx64 "\n", pf__state_hash(app),
           pf_canvas_hash(app->pages[PF_FRONT]));
    pf_error error;
    if (fflush(stdout) != 0) {
        pf__fail_errno(&error, "standard output", "cannot be written");
        pf__app_fail(app, STATUS_FAILED, &error);
    }
}

static void finish_run(pf_app *app) {
    if (app->in_tick) {
        pf__end_tick(app);
    }
    pf__check_data_files(app);
    if (!app->started && app->status == 0) {
        pf__recording_start(app);
    }
    pf__playback_finish(app);
    pf__saves_flush(app, false);
    if (app->now.waiting_saves[0].slot[0]) {
        pf__app_warn(app, "%s.sav: not saved, since the run ended during an event",
                     app->now.waiting_saves[0].slot);
    }
    if (app->status == 0) {
        write_outputs(app);
    }
    pf__recording_close(app);
    pf__playback_close(app);
    if (app->status == 0 && app->flags.hash) {
        print_hashes(app);
    }
}

int pf_close(pf_app *app) {
    if (!app->flags.help) {
        finish_run(app);
    }
    pf__sound_close(app);
    pf__window_close(app);
    int status = app->status;
    if (status != 0) {
        fprintf(stderr, "%s: %s%s\n", app->program, app->failure.message,
                status == STATUS_WRONG_USAGE ? " (see --help)" : "");
    }
    pf__show_end(app->config.title, status != 0 ? app->failure.message : NULL);
    pf__gif_discard(&app->gif);
    pf__state_check_close(app);
    pf__loader_close(app);
    for (int i = 0; i < PAGE_COUNT; i++) {
        pf_canvas_destroy(app->pages[i]);
    }
    pf_canvas_destroy(app->look);
    pf_gfx_destroy(app->gfx);
    pf__saves_free(&app->saves);
    pf__flags_free(&app->flags);
    free(app->user_folder);
    pf__state_close(app);
    pf__mistakes_close(&app->mistakes);
    free(app);
    return status;
}
