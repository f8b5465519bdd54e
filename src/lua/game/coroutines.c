/* The `coroutine` library, which tells the runtime which one is running and where one failed. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

/* Runs Lua's own `resume` or `close`, which raise no error once they have switched. */
static int switch_to_first(lua_State *lua, lua_CFunction own) {
    luaL_checktype(lua, 1, LUA_TTHREAD);
    Runtime *runtime = runtime_of(lua);
    lua_State *coroutine = lua_tothread(lua, 1);
    lua_Debug frame;
    const int status = lua_status(coroutine);
    const bool is_active = status == LUA_OK && lua_getstack(coroutine, 0, &frame);
    runtime->running = is_active ? lua : coroutine;
    const int results = own(lua);
    runtime->running = lua;
    if (status <= LUA_YIELD && lua_status(coroutine) > LUA_YIELD) {
        pf__runtime_note_failure(lua, coroutine);
    }
    return results;
}

static int resume_or_close(lua_State *lua) {
    return switch_to_first(lua, lua_tocfunction(lua, lua_upvalueindex(1)));
}

#define RESUME lua_upvalueindex(1)
#define CLOSE lua_upvalueindex(2)
#define COROUTINE lua_upvalueindex(3)

static int resume_wrapped(lua_State *lua) {
    lua_pushvalue(lua, COROUTINE);
    lua_insert(lua, 1);
    const int results = switch_to_first(lua, lua_tocfunction(lua, RESUME));
    if (lua_toboolean(lua, -results)) {
        return results - 1;
    }
    if (lua_status(lua_tothread(lua, 1)) > LUA_YIELD) {
        switch_to_first(lua, lua_tocfunction(lua, CLOSE));
    }
    return lua_error(lua);
}

static int wrap(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    lua_pushvalue(lua, RESUME);
    lua_pushvalue(lua, CLOSE);
    lua_State *coroutine = lua_newthread(lua);
    lua_pushvalue(lua, 1);
    lua_xmove(lua, coroutine, 1);
    lua_pushcclosure(lua, resume_wrapped, 3);
    return 1;
}

void pf__lua_open_coroutines(lua_State *lua) {
    static const luaL_Reg wrappers[] = {
        {"close", resume_or_close}, {"resume", resume_or_close}, {0}};
    lua_getfield(lua, -1, "resume");
    lua_getfield(lua, -2, "close");
    lua_pushcclosure(lua, wrap, 2);
    lua_setfield(lua, -2, "wrap");
    pf__lua_wrap_fields(lua, wrappers);
}
#endif
