/* The inside of a Lua game, for this folder alone. */
#ifndef PF_LUA_GAME_RUNTIME_H
#define PF_LUA_GAME_RUNTIME_H

#include <setjmp.h>

#include "lua/game/heap.h"
#include "lua/game/host.h"
#include "lua/game/lua_game.h"

/* A file of code, read once so that a tick that is run again sees the same. */
typedef struct Source {
    struct Source *next;
    char *name;   /* "foes/bat.lua": the same on every machine */
    char *origin; /* for messages */
    char *text;
    size_t length;
    bool is_from_mod;
} Source;

/* A heap, and all that its snapshots point to. A reload hands it on to the next game. */
typedef struct Runtime {
    LuaHost host;
    Heap *heap;
    LuaGame *game;
    lua_State *volatile running; /* the innermost coroutine; NULL between calls */
    jmp_buf exit;
    pf_rng spare_rng; /* for draw, and with no app */
} Runtime;

struct LuaGame {
    GameDriver driver;
    Runtime *runtime;
    pf_config config;
    NameList texts; /* that the config and the options point to */
    bool is_described;
    int limit_ms;

    Assets code;
    const char *prefix, *main_name;
    Source *sources;

    bool has_loaded; /* the heap is as the main file left it */
    Buffer backup;   /* of the heap, over a draw */
    pf_error error;
    Buffer traceback;
};

static inline Runtime *runtime_of(lua_State *lua) { return (Runtime *)lua_host(lua); }

/* ---- runtime.c ---- */

Runtime *pf__runtime_create(LuaGame *game);
void pf__runtime_destroy(Runtime *runtime);
/* Gives it a fresh Lua, with the libraries open. */
bool pf__runtime_reset(Runtime *runtime);
/* Calls `body` with `context` as a light userdata. False, with the game's `error` and `traceback`
 * set and the heap marked as broken, if it did not end. */
bool pf__runtime_call(Runtime *runtime, lua_CFunction body, void *context);
/* Ends that call at once, past any pcall. */
_Noreturn void pf__runtime_stop(Runtime *runtime, const char *format, ...) PF_PRINTF(2);

/* ---- library.c, modules.c, description.c ---- */

int pf__lua_open_library(lua_State *lua);
void pf__lua_open_require(lua_State *lua);
int pf__lua_run_main(lua_State *lua);
/* NULL if it has not been read. */
const Source *pf__source_find(const LuaGame *game, Span name);
void pf__sources_free(Source **sources);
/* Fills in the game's config, in a heap that is then of no use. */
void pf__lua_find_description(LuaGame *game);
/* A copy that lasts as long as the game; NULL if memory ran out. It takes over `text`. */
const char *pf__lua_game_keep(LuaGame *game, char *text);

#endif
