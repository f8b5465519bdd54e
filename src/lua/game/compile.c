/* From text to functions, and the calls that rewrite.h puts in them. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

#include "lua/core/tokens.h"
#include "lua/game/reals.h"

/* ---- Operators ---- */

static int length_of(lua_State *lua) {
    const int type = lua_type(lua, 1);
    if (type == LUA_TSTRING || luaL_getmetafield(lua, 1, "__len") != LUA_TNIL) {
        lua_len(lua, 1);
    } else if (type == LUA_TTABLE) {
        lua_pushinteger(lua, core_of(lua)->dialect->border(lua, 1));
    } else {
        const char *name = luaL_optstring(lua, 2, "");
        pf__lua_error(lua, "attempt to get length of a %s value%s%s%s", lua_typename(lua, type),
                      *name ? " ('" : "", name, *name ? "')" : "");
    }
    return 1;
}

static int power_of(lua_State *lua) {
    lua_settop(lua, 2);
    int is_number[2];
    const double base = lua_tonumberx(lua, 1, &is_number[0]);
    const double exponent = lua_tonumberx(lua, 2, &is_number[1]);
    if (is_number[0] && is_number[1]) {
        lua_pushnumber(lua, pf__real_pow(base, exponent));
    } else if (luaL_getmetafield(lua, 1, "__pow") || luaL_getmetafield(lua, 2, "__pow")) {
        lua_settop(lua, 2);
        lua_arith(lua, LUA_OPPOW);
    } else {
        pf__lua_error(lua, "attempt to perform arithmetic on a %s value",
                      luaL_typename(lua, is_number[0] ? 2 : 1));
    }
    return 1;
}

static int keep_locals(lua_State *lua) {
    luaL_argexpected(lua, lua_isfunction(lua, 1) && !lua_iscfunction(lua, 1), 1, "function");
    pf__lua_trailer(lua, 1)->holds_locals = true;
    push_world_part(lua, WORLD_LOCALS);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    lua_rawset(lua, -3);
    return 0;
}

/* ---- Compiling ---- */

/* Pushes the chunk that rewrite.h describes. The code is first compiled as it is, for its faults.
 */
static bool push_chunk(lua_State *lua, Span code, const char *name, Outline *outline) {
    if (luaL_loadbufferx(lua, code.text, code.length, name, "t") != LUA_OK) {
        return false;
    }
    lua_pop(lua, 1);
    Buffer *text = &core_of(lua)->scratch;
    pf__buffer_clear(text);
    pf__lua_rewrite(text, code, outline);
    if (text->failed) {
        pf__buffer_free(text);
        pf__runtime_stop(runtime_of(lua), "out of memory");
    }
    return luaL_loadbufferx(lua, (const char *)text->data, text->size, name, "t") == LUA_OK;
}

static void open_chunk(lua_State *lua, const char *key) {
    lua_pushcfunction(lua, length_of);
    lua_pushcfunction(lua, power_of);
    if (key) {
        lua_pushstring(lua, key);
        lua_pushcclosure(lua, keep_locals, 1);
    }
    lua_call(lua, key ? 3 : 2, 1);
}

bool pf__lua_compile(lua_State *lua, Span code, const char *chunk) {
    const bool ok = push_chunk(lua, code, chunk, NULL);
    if (ok) {
        open_chunk(lua, NULL);
    }
    return ok;
}

void pf__lua_compile_file(lua_State *lua, Source *source, const char *key) {
    Span code = {(const char *)source->bytes.data, source->bytes.size};
    pf_error error;
    if (!pf__lua_text_of(&code, &error)) {
        pf__error_name(&error, source->origin);
        pf__runtime_stop(runtime_of(lua), "%s", error.message);
    }
    pf_app *app = lua_host(lua)->app;
    if (app && !runtime_of(lua)->is_reloading && !pf__lua_check_encoding(code, &error)) {
        pf__error_name(&error, source->origin);
        pf__warn(report_of(app), "%s", error.message);
    }
    pf__outline_free(&source->outline);
    if (!push_chunk(lua, code, lua_pushfstring(lua, "@%s", source->chunk), &source->outline)) {
        lua_error(lua);
    }
    lua_remove(lua, -2);
    open_chunk(lua, key);
}

/* Replaces the function that gives `load` its pieces by the whole text. */
static void join_pieces(lua_State *lua) {
    luaL_Buffer whole;
    luaL_buffinit(lua, &whole);
    for (;;) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 0, 1);
        if (lua_type(lua, -1) != LUA_TSTRING || lua_rawlen(lua, -1) == 0) {
            break;
        }
        luaL_addvalue(&whole);
    }
    lua_pop(lua, 1);
    luaL_pushresult(&whole);
    lua_replace(lua, 1);
}

/* Text only, whatever mode is asked for. */
int pf__lua_load(lua_State *lua) {
    enum { CODE = 1, NAME, MODE, ENVIRONMENT };
    const bool has_environment = lua_gettop(lua) >= ENVIRONMENT;
    lua_settop(lua, ENVIRONMENT);
    if (lua_isfunction(lua, CODE)) {
        join_pieces(lua);
    }
    Span code;
    code.text = luaL_checklstring(lua, CODE, &code.length);
    if (!push_chunk(lua, code, luaL_optstring(lua, NAME, code.text), NULL)) {
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    if (has_environment) {
        lua_pushvalue(lua, ENVIRONMENT);
        lua_setupvalue(lua, -2, 1);
    }
    open_chunk(lua, NULL);
    return 1;
}
#endif
