/* Opening and closing a sim. */
#include "sim/sim.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "sim/saves/user_files.h"
#include "world/camera.h"

enum { DEFAULT_WIDTH = 320, DEFAULT_HEIGHT = 200, DEFAULT_TICK_RATE = 60, MAX_TICK_RATE = 1000 };
enum { FIXED_SEED = 1 };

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

void pf__sim_init(Sim *sim, pf_app *app, const pf_config *given, GameDriver *game) {
    sim->app = app;
    sim->report = report_of(app);
    sim->loader = loader_of(app);
    sim->seat = -1;
    pf_config *config = &sim->config;
    *config = given ? *given : (pf_config){0};
    config->title = config->title ? config->title : sim->report->program;
    config->width = config->width ? config->width : DEFAULT_WIDTH;
    config->height = config->height ? config->height : DEFAULT_HEIGHT;
    config->tick_rate = config->tick_rate ? config->tick_rate : DEFAULT_TICK_RATE;
    config->players = config->players ? config->players : 1;
    if (config->id) {
        snprintf(sim->id, sizeof sim->id, "%s", config->id);
    } else {
        id_from_title(sim->id, config->title);
    }
    sim->struct_game = pf__struct_game(sim);
    sim->game = game ? game : &sim->struct_game.game;
    sim->cues.tick_rate = config->tick_rate;
    sim->cues.tick = -1;
    pf__set_camera_page(screen_size(sim));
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

static const AttachmentKind owner_kind = {sizeof(Sim *)};

Sim *pf__sim_of_page(const pf_canvas *page) {
    Sim **owner = page && page->gfx ? attachment_of(page->gfx->attachments, &owner_kind) : NULL;
    return owner ? *owner : NULL;
}

static bool open_gfx(Sim *sim, pf_error *error) {
    sim->gfx = pf_gfx_create(&(pf_gfx_options){.tick_rate = sim->config.tick_rate}, error);
    if (!sim->gfx) {
        return false;
    }
    Sim **owner = pf__attach(&sim->gfx->attachments, &owner_kind);
    if (!owner) {
        return FAIL_MEMORY(error);
    }
    *owner = sim;
    sim->gfx->mistakes = &sim->report->mistakes;
    sim->gfx->watches.is_thorough = sim->options.check_state;
    sim->loader->gfx = sim->gfx;
    return true;
}

/* One that is not meant to repeat is still short enough to type after --seed. */
static uint64_t choose_seed(const SimOptions *options) {
    uint64_t sources[] = {(uint64_t)time(NULL), (uint64_t)clock()};
    return options->headless || options->replay || options->has_monkey
               ? FIXED_SEED
               : pf_hash(sources, sizeof sources, (uintptr_t)sources) % 1000000000;
}

bool pf__sim_open(Sim *sim, const SimOptions *options, RunStart *start) {
    const pf_config *config = &sim->config;
    sim->options = *options;
    sim->start = *start;
    *start = (RunStart){0};
    sim->report->is_strict = options->check_state;
    pf_error error;
    if (!check_config(config, &error) ||
        !pf__actions_init(&sim->actions, config->actions, config->players, &error) ||
        !open_gfx(sim, &error) || !pf__pages_open(sim, &error) || !pf__state_open(sim, &error) ||
        !pf__user_folder_choose(sim, &error)) {
        return pf__fail_with(sim->report, STATUS_FAILED, &error);
    }
    sim->actions.first_pad_player = config->first_pad_player;
    if (options->replay && !pf__playback_open(sim)) {
        return false;
    }
    sim->start.game_version = config->version ? pf_played_version(sim->app) : NULL;
    sim->start.seed = sim->start.has_seed ? sim->start.seed : choose_seed(options);
    sim->now.rng = pf_rng_seed(sim->start.seed);
    pf__local_source_open(sim);
    return pf__recording_open(sim);
}

void pf__sim_probe(Sim *sim, const Probes *probes) {
    sim->saves.is_being_edited = true;
    sim->saves.build = probes->build;
    sim->loader->files_read = probes->files_read;
    sim->gfx->box_log = probes->boxes;
    sim->timings = probes->timings;
}

void pf__sim_finish(Sim *sim) {
    pf__check_data_files(sim->loader);
    if (!sim->loader->in_play && !has_failed(sim->report)) {
        pf__recording_start(sim);
    }
    pf__playback_finish(sim);
    pf__saves_flush(sim);
    if (sim->now.waiting_saves[0].slot[0]) {
        pf__warn(sim->report, "%s.sav: not saved, since the run ended during an event",
                 sim->now.waiting_saves[0].slot);
    }
}

void pf__sim_detach(Sim *sim) {
    sim->report->is_muted = true;
    free(sim->user_folder);
    sim->user_folder = NULL;
    sim->recording.writer.stream = NULL;
}

void pf__sim_close(Sim *sim) {
    pf__playback_close(&sim->playback);
    pf__state_check_close(sim);
    pf__attachments_free(&sim->attachments);
    pf__loader_close(sim->loader);
    for (int i = 0; i < PAGE_COUNT; i++) {
        pf_canvas_destroy(sim->pages[i]);
    }
    pf_canvas_destroy(sim->look);
    pf_gfx_destroy(sim->gfx);
    pf__saves_free(&sim->saves);
    pf__run_start_free(&sim->start);
    free(sim->user_folder);
    pf__state_close(sim);
}
