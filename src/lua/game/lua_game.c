/* Opening a Lua game, and its GameDriver. */
#include "lua/game/lua_game.h"

#include <stdlib.h>

#include "app/runner.h"
#include "base/error.h"
#include "os/files.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

#include "lua/game/saves.h"

enum {
    DEFAULT_LIMIT_MS = 5000,
    TICKS_PER_WEAK_CLEARING = 64,
    /* A game with more values than this is checked only every so many ticks. */
    MAX_VALUES_PER_CHECK = 5000,
    TICKS_PER_FULL_CHECK = 16
};

/* ---- Calling ---- */

static Runtime *runtime_in(GameDriver *driver) { return ((LuaGame *)driver)->runtime; }

static void use_app(Runtime *runtime, pf_app *app) {
    LuaHost *host = &runtime->host;
    host->kit = host->app == app ? host->kit : NULL;
    host->app = app;
    host->gfx = sim_of(app)->gfx;
}

static void call(Runtime *runtime, GamePhase phase, lua_CFunction body, void *context) {
    LuaHost *host = &runtime->host;
    host->phase = phase;
    host->canvas = sim_of(host->app)->pages[phase == PHASE_DRAW ? PF_BACK : PF_BACKGROUND];
    if (!runtime->heap->root.is_broken && !pf__runtime_call(runtime, body, context)) {
        pf__fail_with(report_of(host->app), STATUS_FAILED, &runtime->game->error);
    }
}

/* False, with the run failed, if memory ran out. */
static bool back_up(Runtime *runtime) {
    LuaGame *game = runtime->game;
    const size_t size = pf__heap_snapshot_size(runtime->heap);
    if (size > game->backup_capacity) {
        free(game->backup);
        game->backup = malloc(size + size / 4);
        game->backup_capacity = game->backup ? size + size / 4 : 0;
    }
    if (!game->backup) {
        return pf__fail(report_of(runtime->host.app), "out of memory");
    }
    pf__heap_snapshot(runtime->heap, game->backup);
    return true;
}

/* The heap is behind the files after a reload, and again if a snapshot from before is restored. */
static bool bring_up_to_date(Runtime *runtime) {
    Heap *heap = runtime->heap;
    if (heap->root.generation != runtime->generation && !heap->root.is_broken && back_up(runtime)) {
        Sim *sim = sim_of(runtime->host.app);
        const GamePhase phase = runtime->host.phase;
        const Moment now = sim->now;
        const SoundRequests sound = sim->cues.requests;
        const Requests requests = sim->requests;
        /* The files see what they saw when the run began, so only edits make them differ. */
        const NamedValues written = sim->saves.slots.written;
        sim->saves.slots.written = (NamedValues){0};
        sim->now = (Moment){pf_rng_seed(sim->start.seed)};
        runtime->is_reloading = true;
        call(runtime, PHASE_LOAD, pf__lua_reload, NULL);
        runtime->is_reloading = false;
        sim->saves.slots.written = written;
        sim->now = now;
        sim->cues.requests = sound;
        sim->requests = requests;
        pf__canvas_copy_look(sim->pages[PF_BACK], sim->look);
        pf__set_phase(sim->gfx, runtime->host.phase = phase);
        if (heap->root.is_broken) {
            pf__heap_restore(heap, runtime->game->backup);
        }
    }
    return heap->root.generation == runtime->generation;
}

/* ---- The driver ---- */

static int run_load(lua_State *lua) {
    pf__lua_run_main(lua);
    pf__lua_mark_loaded(lua);
    pf__lua_record_load(lua);
    return 0;
}

static void load(GameDriver *driver, pf_app *app) {
    Runtime *runtime = runtime_in(driver);
    use_app(runtime, app);
    runtime->host.app = NULL;
    pf__runtime_reset(runtime);
    runtime->host.app = app;
    call(runtime, PHASE_LOAD, run_load, NULL);
    runtime->game->has_loaded = true;
}

static void clear(GameDriver *driver) { runtime_in(driver)->game->has_loaded = false; }

static int run_init(lua_State *lua) {
    pf__lua_call_phase(lua);
    pf__lua_check_callbacks(lua);
    pf__lua_record_init(lua);
    return 0;
}

/* Online, the top of a file must run with the match's seed. */
static void init(GameDriver *driver, pf_app *app) {
    if (!runtime_in(driver)->game->has_loaded || sim_of(app)->start.online_players > 0) {
        load(driver, app);
    }
    call(runtime_in(driver), PHASE_INIT, run_init, NULL);
}

static int run_update(lua_State *lua) {
    pf__lua_call_phase(lua);
    if (pf_tick(lua_host(lua)->app) % TICKS_PER_WEAK_CLEARING == 0) {
        pf__lua_clear_weak_tables(lua);
    }
    return 0;
}

static void update(GameDriver *driver, pf_app *app) {
    (void)app;
    Runtime *runtime = runtime_in(driver);
    runtime->host.phase = PHASE_UPDATE;
    if (bring_up_to_date(runtime)) {
        call(runtime, PHASE_UPDATE, run_update, NULL);
    }
}

/* Its random numbers are its own, and differ from tick to tick even if update takes none. Its
 * tick is the page's, which is the same however often a state is drawn. */
static void draw(GameDriver *driver, pf_canvas *page) {
    Runtime *runtime = runtime_in(driver);
    runtime->host.phase = PHASE_DRAW;
    if (bring_up_to_date(runtime) && back_up(runtime)) {
        Sim *sim = sim_of(runtime->host.app);
        const pf_rng rng = sim->now.rng;
        const SoundRequests sound = sim->cues.requests;
        const int tick = sim->now.tick;
        sim->now.rng = pf_rng_seed(rng.state + (uint64_t)page->tick);
        sim->now.tick = page->tick;
        call(runtime, PHASE_DRAW, pf__lua_call_phase, NULL);
        sim->now.tick = tick;
        sim->now.rng = rng;
        sim->cues.requests = sound;
        pf__heap_restore(runtime->heap, runtime->game->backup);
    }
}

static size_t snapshot_size(GameDriver *driver) {
    return pf__heap_snapshot_size(runtime_in(driver)->heap);
}

static void snapshot(GameDriver *driver, void *to) {
    pf__heap_snapshot(runtime_in(driver)->heap, to);
}

static void restore(GameDriver *driver, Span bytes) {
    pf__heap_restore(runtime_in(driver)->heap, bytes.text);
}

typedef struct Hashing {
    size_t max_values;
    uint64_t hash;
} Hashing;

static int run_hash(lua_State *lua) {
    Hashing *hashing = lua_touserdata(lua, 1);
    hashing->hash = pf__lua_hash(lua, hashing->max_values);
    return 0;
}

static uint64_t hash_up_to(Runtime *runtime, size_t max_values, uint64_t seed) {
    Hashing hashing = {max_values};
    if (runtime->host.app) {
        call(runtime, PHASE_NONE, run_hash, &hashing);
    }
    return pf_hash("", 0, seed ^ hashing.hash);
}

static uint64_t hash(GameDriver *driver, const StateView *view, uint64_t seed) {
    (void)view;
    return hash_up_to(runtime_in(driver), SIZE_MAX, seed);
}

static uint64_t check(GameDriver *driver, int tick, uint64_t seed) {
    return hash_up_to(runtime_in(driver),
                      tick % TICKS_PER_FULL_CHECK == 0 ? SIZE_MAX : MAX_VALUES_PER_CHECK, seed);
}

static bool may_lose(GameDriver *driver, Span old_save) {
    static const char header[] = LUA_SAVE_MAGIC "\1\0\0";
    return runtime_in(driver)->has_lost_save || old_save.length < sizeof header ||
           memcmp(old_save.text, header, sizeof header) != 0;
}

/* The two games swap runtimes, so that the old heap stays at its address. */
static void take_over(GameDriver *driver, GameDriver *old_driver) {
    LuaGame *game = (LuaGame *)driver;
    LuaGame *old = (LuaGame *)old_driver;
    Runtime *runtime = old->runtime;
    Runtime *fresh = game->runtime;
    (game->runtime = runtime)->game = game;
    (old->runtime = fresh)->game = old;
    use_app(runtime, fresh->host.app);
    runtime->generation++;
    runtime->host.phase = PHASE_NONE;
    bring_up_to_date(runtime);
}

/* ---- Opening ---- */

const char *pf__lua_game_keep(LuaGame *game, char *text) {
    return pf__names_add(&game->texts, text, NULL) ? text : NULL;
}

static const char *default_assets(LuaGame *game, const char *place) {
    const char *folder = pf__lua_game_keep(game, pf__format("%s/assets", place));
    return folder && pf__path_kind(folder) != PATH_FOLDER ? place : folder;
}

/* The name of the file, unless that is main.lua, and else of its folder or zip. */
static const char *default_title(LuaGame *game, const char *place) {
    char *real = pf__path_real(place);
    Span name =
        span_of(pf__same_word(game->main_name, "main.lua") ? pf__path_base(real ? real : place)
                                                           : game->main_name);
    name.length -= pf__ends_with(name.text, ".lua") || pf__ends_with(name.text, ".zip") ? 4 : 0;
    const char *title = pf__lua_game_keep(game, pf__span_copy(name));
    free(real);
    return title;
}

static bool find_files(LuaGame *game, const LuaGameOptions *options, pf_error *error) {
    const char *code = options->code;
    bool is_file = pf__ends_with(code, ".lua") && pf__path_kind(code) != PATH_FOLDER;
    const char *place =
        pf__lua_game_keep(game, is_file ? pf__path_folder(code) : pf__format("%s", code));
    game->main_name =
        pf__lua_game_keep(game, pf__format("%s", is_file ? pf__path_base(code) : "main.lua"));
    game->prefix =
        pf__lua_game_keep(game, pf__format("%s", options->prefix ? options->prefix : ""));
    if (!place || !game->main_name || !game->prefix) {
        return FAIL_MEMORY(error);
    }
    game->driver.assets = options->assets
                              ? pf__lua_game_keep(game, pf__format("%s", options->assets))
                              : default_assets(game, place);
    game->config.title = options->title ? pf__lua_game_keep(game, pf__format("%s", options->title))
                                        : default_title(game, place);
    const char *main_path =
        pf__lua_game_keep(game, pf__format("%s%s", game->prefix, game->main_name));
    AssetFile file = {0};
    bool ok = main_path && game->driver.assets && game->config.title
                  ? pf__assets_mount(&game->code, place, error) &&
                        pf__assets_read(&game->code, main_path, &file, error)
                  : FAIL_MEMORY(error);
    pf__asset_file_free(&file);
    return ok;
}

LuaGame *pf__lua_game_open(const LuaGameOptions *options, pf_error *error) {
    LuaGame *game = calloc(1, sizeof *game);
    if (!game || !(game->runtime = pf__runtime_create(game))) {
        free(game);
        FAIL_MEMORY(error);
        return NULL;
    }
    game->driver = (GameDriver){load,
                                clear,
                                init,
                                update,
                                draw,
                                snapshot_size,
                                snapshot,
                                restore,
                                hash,
                                check,
                                .take_over = take_over,
                                may_lose};
    game->never_reloads = options->never_reloads;
    game->limit_ms = options->limit_ms ? options->limit_ms : DEFAULT_LIMIT_MS;
    if (!find_files(game, options, error)) {
        pf__lua_game_close(game);
        return NULL;
    }
    pf__lua_find_description(game);
    return game;
}

void pf__lua_game_close(LuaGame *game) {
    if (game) {
        pf__runtime_destroy(game->runtime);
        pf__names_free(&game->texts);
        pf__assets_free(&game->code);
        free(game->backup);
        pf__buffer_free(&game->traceback);
        free(game);
    }
}

const pf_config *pf__lua_game_config(const LuaGame *game) { return &game->config; }

GameDriver *pf__lua_game_driver(LuaGame *game) { return &game->driver; }

const char *pf__lua_game_traceback(const LuaGame *game) {
    return game->traceback.size > 0 ? (const char *)game->traceback.data : "";
}

#else

LuaGame *pf__lua_game_open(const LuaGameOptions *options, pf_error *error) {
    FAIL(error, PF_ERROR_UNSUPPORTED, "%s: this build has no Lua", options->code);
    return NULL;
}

/* With no game to give them, these are only linked. */
void pf__lua_game_close(LuaGame *game) { (void)game; }

const pf_config *pf__lua_game_config(const LuaGame *game) { return (const void *)game; }

GameDriver *pf__lua_game_driver(LuaGame *game) { return (void *)game; }

const char *pf__lua_game_traceback(const LuaGame *game) { return (const void *)game; }

#endif

int pf__lua_game_run(const LuaGameOptions *options, int argc, char **argv) {
    pf_error error;
    LuaGameOptions plain = *options;
    plain.never_reloads = true;
    LuaGame *game = pf__lua_game_open(&plain, &error);
    if (!game) {
        fprintf(stderr, "%s: %s\n", argc > 0 ? pf__path_base(argv[0]) : "game", error.message);
        return STATUS_FAILED;
    }
    pf_app *app = pf__app_open(pf__lua_game_config(game), pf__lua_game_driver(game), argc, argv);
    if (app && !pf__app_flags(app)->help && !has_failed(report_of(app))) {
        pf__app_run_online(app);
    }
    int status = app ? pf_close(app) : STATUS_FAILED;
    for (Span rest = span_of(status ? pf__lua_game_traceback(game) : ""); rest.length > 0;) {
        Span line = pf__span_row(&rest);
        fprintf(stderr, "  %.*s\n", (int)line.length, line.text);
    }
    pf__lua_game_close(game);
    return status;
}
