/* Entering a game's Lua, and what happens when it does not come back. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

#include <stdlib.h>

#include "base/error.h"

enum { MAX_TRACED_CALLS = 24 };

/* ---- Errors ---- */

static const char *origin_of(const LuaGame *game, const lua_Debug *frame) {
    const Source *source =
        frame->source[0] == '@' ? pf__source_find(game, span_of(frame->source + 1)) : NULL;
    return source ? source->origin : frame->short_src;
}

/* It allocates nothing in the heap, which may be full. */
static void trace(LuaGame *game, lua_State *lua) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (level == MAX_TRACED_CALLS) {
            pf__buffer_printf(&game->traceback, "...\n");
            break;
        }
        if (lua_getinfo(lua, "Sln", &frame) && frame.currentline > 0) {
            pf__buffer_printf(&game->traceback, "%s:%d: in ", origin_of(game, &frame),
                              frame.currentline);
            pf__buffer_printf(&game->traceback, "%s\n", frame.name ? frame.name : "?");
        }
    }
}

static _Noreturn void leave(Runtime *runtime, const char *message) {
    LuaGame *game = runtime->game;
    pf__buffer_clear(&game->traceback);
    if (runtime->running) {
        trace(game, runtime->running);
    }
    Span rest = span_of(message);
    const Source *source = pf__source_find(game, pf__span_cut(&rest, ':'));
    if (source && rest.text) {
        FAIL(&game->error, PF_ERROR_DAMAGED, "%s:%s", source->origin, rest.text);
    } else {
        FAIL(&game->error, PF_ERROR_DAMAGED, "%s", message);
    }
    longjmp(runtime->exit, 1);
}

void pf__runtime_stop(Runtime *runtime, const char *format, ...) {
    pf_error error;
    FORMAT_INTO(&error, format);
    leave(runtime, error.message);
}

static int on_error(lua_State *lua) {
    leave(runtime_of(lua),
          lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "an error with no message");
}

void pf__lua_error(lua_State *lua, const char *format, ...) {
    pf_error error;
    FORMAT_INTO(&error, format);
    lua_Debug frame;
    int level = 0;
    while (lua_getstack(lua, level, &frame) && lua_getinfo(lua, "l", &frame) &&
           frame.currentline <= 0) {
        level++;
    }
    luaL_where(lua, level);
    lua_pushlstring(lua, error.message, strlen(error.message));
    lua_concat(lua, 2);
    lua_error(lua);
    abort(); /* lua_error does not return, but is not marked so */
}

void pf__lua_raise_failure(lua_State *lua) {
    Report *report = report_of(lua_host(lua)->app);
    if (report->status == STATUS_FAILED) {
        report->status = 0;
        pf__lua_error(lua, "%s", report->failure.message);
    }
}

/* ---- Memory ---- */

static void *allocate(void *context, void *old, size_t old_size, size_t size) {
    Runtime *runtime = context;
    void *block = size > 0 ? pf__heap_allocate(runtime->heap, size) : NULL;
    if (size > 0 && !block) {
        pf__runtime_stop(runtime, "stopped: the game takes too much memory");
    }
    if (old) {
        if (block) {
            memcpy(block, old, size < old_size ? size : old_size);
        }
        pf__heap_free(runtime->heap, old);
    }
    return block;
}

/* ---- Entering ---- */

Runtime *pf__runtime_create(LuaGame *game) {
    Runtime *runtime = calloc(1, sizeof *runtime);
    if (runtime && !(runtime->heap = pf__heap_create())) {
        free(runtime);
        return NULL;
    }
    if (runtime) {
        runtime->game = game;
    }
    return runtime;
}

void pf__runtime_destroy(Runtime *runtime) {
    if (runtime) {
        free(runtime->heap);
        free(runtime);
    }
}

bool pf__runtime_call(Runtime *runtime, lua_CFunction body, void *context) {
    lua_State *lua = runtime->running = runtime->heap->root.lua;
    runtime->heap->root.is_broken = true;
    if (setjmp(runtime->exit) == 0) {
        lua_pushcfunction(lua, on_error);
        lua_pushcfunction(lua, body);
        lua_pushlightuserdata(lua, context);
        if (lua_pcall(lua, 1, 0, -3) != LUA_OK) {
            leave(runtime, "an error in handling an error");
        }
        lua_settop(lua, 0);
        runtime->heap->root.is_broken = false;
    }
    runtime->running = NULL;
    return !runtime->heap->root.is_broken;
}

bool pf__runtime_reset(Runtime *runtime) {
    pf__heap_clear(runtime->heap);
    lua_State *lua = runtime->heap->root.lua = lua_newstate(allocate, runtime);
    *(LuaHost **)lua_getextraspace(lua) = &runtime->host;
    return pf__runtime_call(runtime, pf__lua_open_library, NULL);
}
#endif
