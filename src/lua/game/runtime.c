/* Entering a game's Lua, and what happens when it does not come back. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

#include <stdlib.h>

#include "base/error.h"
#include "os/watchdog.h"

enum {
    MAX_TRACED_CALLS = 24,
    ALARMS_TO_STOP = 10,
    ALARMS_TO_FORCE = 13, /* if it is still in one call of C, such as a pattern match */
    DRAW_SLACK_PAGES = (1 << 20) / HEAP_PAGE
};

/* ---- Errors ---- */

static const Source *source_of_frame(const Runtime *runtime, const lua_Debug *frame) {
    return frame->source[0] == '@' ? pf__source_of_chunk(runtime, span_of(frame->source + 1)) : 0;
}

static void trace_frame(const Runtime *runtime, const lua_Debug *frame, Buffer *out) {
    const Source *source = source_of_frame(runtime, frame);
    Span name = {0};
    int found = 0;
    for (int i = 0; source && i < source->outline.definition_count; i++) {
        const Definition *definition = &source->outline.definitions[i];
        if (spans_lines(definition, frame->linedefined, frame->lastlinedefined)) {
            name = found++ == 0 ? definition->name : (Span){0};
        }
    }
    name = name.length == 0 && frame->name ? span_of(frame->name) : name;
    pf__buffer_printf(out, "%s:%d: ", source ? source->origin : frame->short_src,
                      frame->currentline);
    if (name.length > 0) {
        pf__buffer_printf(out, "in function '%.*s'\n", SPAN_ARGS(name));
    } else {
        pf__buffer_printf(out,
                          found || frame->linedefined > 1 ? "in a function\n" : "at the top\n");
    }
}

/* It allocates nothing in the heap, which may be full. */
static void trace(lua_State *lua, Buffer *out) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (level == MAX_TRACED_CALLS) {
            pf__buffer_printf(out, "...\n");
            break;
        }
        if (lua_getinfo(lua, "Sln", &frame) && frame.currentline > 0) {
            trace_frame(runtime_of(lua), &frame, out);
        }
    }
}

static const char *text_in(const Buffer *buffer) {
    return buffer->size > 0 ? (const char *)buffer->data : "";
}

static bool was_passed_on(const Runtime *runtime, const char *message) {
    return runtime->inner_message.size > 0 && strstr(message, text_in(&runtime->inner_message));
}

void pf__runtime_note_failure(lua_State *lua, lua_State *coroutine) {
    Runtime *runtime = runtime_of(lua);
    const char *message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
    if (!was_passed_on(runtime, message)) {
        pf__buffer_clear(&runtime->inner_traceback);
    }
    trace(coroutine, &runtime->inner_traceback);
    pf__buffer_clear(&runtime->inner_message);
    pf__buffer_append(&runtime->inner_message, message, strlen(message));
}

/* For what other Luas have. */
static const char *advice_on(const char *message) {
    static const char *const advice[][2] = {
        {"global 'io'", "; a game has no files, so use pf.load_bytes, pf.write_save or print"},
        {"global 'os'", "; a game must repeat, so use pf.tick, and math.random needs no seed"},
        {"global 'debug'", "; a game has no debug library, and each error shows its traceback"},
        {"global 'love'", "; a game defines init, update and draw, and the kit is pf"},
        {"local 'dt'", "; update is given no dt, as all ticks are equally long"},
        {"global 'dofile'", "; use require"},
        {"global 'loadfile'", "; use require"},
        {"global 'loadstring'", "; in Lua 5.4 it is load"}};
    for (int i = 0; i < PF_COUNT(advice); i++) {
        if (strstr(message, advice[i][0]) && strstr(message, "a nil value")) {
            return advice[i][1];
        }
    }
    return "";
}

/* The message starts with a file and line that the user can open. */
static _Noreturn void leave(Runtime *runtime, const char *message) {
    LuaGame *game = runtime->game;
    pf__watchdog_stop();
    pf__buffer_clear(&game->traceback);
    if (was_passed_on(runtime, message)) {
        pf__buffer_printf(&game->traceback, "%s", text_in(&runtime->inner_traceback));
    }
    if (runtime->running) {
        trace(runtime->running, &game->traceback);
    }
    Span rest = span_of(message);
    const Span first = pf__span_cut(&rest, ':');
    const Source *source = rest.text ? pf__source_of_chunk(runtime, first) : NULL;
    const bool has_place =
        (first.length > 4 && memcmp(first.text + first.length - 4, ".lua", 4) == 0) ||
        (rest.text && ascii_digit(rest.text[0]));
    const char *calls = text_in(&game->traceback);
    const char *place_end = has_place ? NULL : strstr(calls, ": ");
    if (source) {
        FAIL(&game->error, PF_ERROR_DAMAGED, "%s:%s%s", source->origin, rest.text,
             advice_on(message));
    } else {
        FAIL(&game->error, PF_ERROR_DAMAGED, "%.*s%s", place_end ? (int)(place_end - calls) + 2 : 0,
             calls, message);
    }
    longjmp(runtime->exit, 1);
}

void pf__runtime_stop(Runtime *runtime, const char *format, ...) {
    pf_error error;
    FORMAT_INTO(&error, format);
    leave(runtime, error.message);
}

static int on_error(lua_State *lua) {
    if (!lua_isstring(lua, 1) && !luaL_callmeta(lua, 1, "__tostring")) {
        lua_pushfstring(lua, "an error that is a %s value", luaL_typename(lua, 1));
    }
    leave(runtime_of(lua), lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "an error");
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

/* ---- Interrupting. A hook halves the speed of Lua, so it is set only when it has work. ---- */

#define TOO_LONG "stopped: it has run for %g seconds; is there a loop that does not end?"

static void check_time(Runtime *runtime) {
    if (runtime->alarms >= ALARMS_TO_STOP) {
        pf__runtime_stop(runtime, TOO_LONG, runtime->game->limit_ms / 1000.);
    }
}

static void on_hook(lua_State *lua, lua_Debug *frame) {
    (void)frame;
    check_time(runtime_of(lua));
    pf__lua_collect_if_due(lua);
    lua_sethook(lua, NULL, 0, 0);
}

void pf__runtime_interrupt(Runtime *runtime) {
    lua_State *lua = runtime->running;
    if (lua && !lua_gethookmask(lua)) {
        lua_sethook(lua, on_hook, LUA_MASKCOUNT, 1);
    }
}

static void on_alarm(void *context, bool can_jump) {
    Runtime *runtime = context;
    const int alarms = runtime->alarms = runtime->alarms + 1;
    if (alarms >= ALARMS_TO_FORCE && can_jump) {
        check_time(runtime);
    } else if (alarms >= ALARMS_TO_FORCE) {
        fprintf(stderr, TOO_LONG "\n", runtime->game->limit_ms / 1000.);
        _Exit(STATUS_FAILED);
    } else if (alarms >= ALARMS_TO_STOP) {
        pf__runtime_interrupt(runtime);
    }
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
        pf__sources_free(&runtime->sources);
        pf__walk_free(runtime->walk);
        pf__buffer_free(&runtime->host.core.scratch);
        pf__buffer_free(&runtime->save);
        pf__buffer_free(&runtime->inner_message);
        pf__buffer_free(&runtime->inner_traceback);
        free(runtime->heap);
        free(runtime);
    }
}

static void enter(Runtime *runtime, lua_CFunction body, void *context) {
    lua_State *lua = runtime->heap->root.lua;
    lua_pushcfunction(lua, on_error);
    lua_pushcfunction(lua, body);
    lua_pushlightuserdata(lua, context);
    if (lua_pcall(lua, 1, 0, -3) != LUA_OK) {
        leave(runtime, lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "an error");
    }
    lua_settop(lua, 0);
    if (runtime->has_used_next) {
        lua_pushnil(lua);
        set_kept(lua, KEPT_TRAVERSALS);
    }
    pf__lua_collect_if_due(lua);
}

bool pf__runtime_call(Runtime *runtime, lua_CFunction body, void *context) {
    runtime->running = runtime->heap->root.lua;
    runtime->heap->root.is_broken = true;
    runtime->has_used_next = false;
    runtime->alarms = 0;
    /* What draw makes is thrown away with the rest of its changes. */
    runtime->slack = runtime->host.phase == PHASE_DRAW ? DRAW_SLACK_PAGES : 0;
    pf__buffer_clear(&runtime->inner_message);
    if (setjmp(runtime->exit) == 0) {
        pf__watchdog_start(pf_max(runtime->game->limit_ms / ALARMS_TO_STOP, 1), on_alarm, runtime);
        enter(runtime, body, context);
        pf__watchdog_stop();
        runtime->heap->root.is_broken = false;
    }
    runtime->running = NULL;
    return !runtime->heap->root.is_broken;
}

bool pf__runtime_reset(Runtime *runtime) {
    Heap *heap = runtime->heap;
    pf__heap_clear(heap);
    heap->root.generation = runtime->generation;
    heap->root.lua = lua_newstate(pf__lua_allocate, runtime);
    lua_gc(heap->root.lua, LUA_GCSTOP);
    set_core(heap->root.lua, &runtime->host.core);
    return pf__runtime_call(runtime, pf__lua_open_library, NULL);
}
#endif
