/* Opening a Lua game, and its GameDriver. */
#include "lua/game/lua_game.h"

#include <stdlib.h>

#include "app/runner.h"
#include "base/error.h"
#include "os/files.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

enum { DEFAULT_LIMIT_MS = 5000 };

/* ---- The driver ---- */

static Runtime *runtime_in(GameDriver *driver) { return ((LuaGame *)driver)->runtime; }

static void call(Runtime *runtime, GamePhase phase, lua_CFunction body, void *context) {
    LuaHost *host = &runtime->host;
    host->phase = phase;
    host->canvas = sim_of(host->app)->pages[phase == PHASE_DRAW ? PF_BACK : PF_BACKGROUND];
    if (!runtime->heap->root.is_broken && !pf__runtime_call(runtime, body, context)) {
        pf__fail_with(report_of(host->app), STATUS_FAILED, &runtime->game->error);
    }
}

static int call_global(lua_State *lua) {
    static const char *const names[] = {
        [PHASE_INIT] = "init", [PHASE_UPDATE] = "update", [PHASE_DRAW] = "draw"};
    lua_pushglobaltable(lua);
    lua_pushstring(lua, names[lua_host(lua)->phase]);
    if (lua_rawget(lua, -2) != LUA_TNIL) {
        lua_call(lua, 0, 0);
    }
    return 0;
}

static void load(GameDriver *driver, pf_app *app) {
    Runtime *runtime = runtime_in(driver);
    runtime->host.app = NULL;
    pf__runtime_reset(runtime);
    runtime->host.app = app;
    runtime->host.gfx = sim_of(app)->gfx;
    call(runtime, PHASE_LOAD, pf__lua_run_main, NULL);
    runtime->game->has_loaded = true;
}

static void clear(GameDriver *driver) { runtime_in(driver)->game->has_loaded = false; }

static void init(GameDriver *driver, pf_app *app) {
    if (!runtime_in(driver)->game->has_loaded || sim_of(app)->start.online_players > 0) {
        load(driver, app);
    }
    call(runtime_in(driver), PHASE_INIT, call_global, NULL);
}

static void update(GameDriver *driver, pf_app *app) {
    (void)app;
    call(runtime_in(driver), PHASE_UPDATE, call_global, NULL);
}

static void draw(GameDriver *driver, pf_canvas *page) {
    (void)page;
    Runtime *runtime = runtime_in(driver);
    Buffer *backup = &runtime->game->backup;
    pf__buffer_clear(backup);
    if (pf__buffer_extend(backup, pf__heap_snapshot_size(runtime->heap))) {
        pf__heap_snapshot(runtime->heap, backup->data);
        call(runtime, PHASE_DRAW, call_global, NULL);
        pf__heap_restore(runtime->heap, backup->data);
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

static uint64_t hash(GameDriver *driver, const StateView *view, uint64_t seed) {
    (void)driver, (void)view;
    return pf_hash("", 0, seed);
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
    game->driver = (GameDriver){load,          clear,    init,    update,  draw,
                                snapshot_size, snapshot, restore, 8 << 20, hash};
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
        pf__sources_free(&game->sources);
        pf__buffer_free(&game->backup);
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
    LuaGame *game = pf__lua_game_open(options, &error);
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
