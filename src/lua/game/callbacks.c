/* The game's init, update and draw. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/reload.h"

static bool has_function(lua_State *lua, int holder, const char *name) {
    lua_pushstring(lua, name);
    pf__lua_get_slot(lua, holder);
    const bool has = lua_isfunction(lua, -1);
    lua_pop(lua, 1);
    return has;
}

void pf__lua_check_callbacks(lua_State *lua) {
    static const char *const names[] = {"update", "draw", "_update", "_draw", "Update", "Draw"};
    enum { RIGHT_NAMES = 2 };
    const int globals = lua_gettop(lua) + 1;
    lua_pushglobaltable(lua);
    push_world_part(lua, WORLD_LOCALS);
    lua_getfield(lua, -1, "");
    for (int i = 0; i < PF_COUNT(names); i++) {
        const char *right = names[i % RIGHT_NAMES];
        if (!has_function(lua, globals, right) &&
            has_function(lua, i < RIGHT_NAMES ? globals + 2 : globals, names[i]) &&
            (i < RIGHT_NAMES || !has_function(lua, globals, names[(i + 1) % RIGHT_NAMES]))) {
            pf__warn(report_of(lua_host(lua)->app),
                     "%s: %s'%s' is not what the game calls; write `function %s()`",
                     pf__lua_source(lua, runtime_of(lua)->game->main_name)->origin,
                     i < RIGHT_NAMES ? "the local " : "", names[i], right);
        }
    }
    lua_settop(lua, globals - 1);
}

int pf__lua_call_phase(lua_State *lua) {
    static const char *const names[] = {
        [PHASE_INIT] = "init", [PHASE_UPDATE] = "update", [PHASE_DRAW] = "draw"};
    const char *name = names[lua_host(lua)->phase];
    lua_pushglobaltable(lua);
    lua_pushstring(lua, name);
    const int type = lua_rawget(lua, -2);
    if (type != LUA_TNIL && type != LUA_TFUNCTION && type != LUA_TTABLE) {
        pf__lua_error(lua, "%s: the global '%s' must be a function, and is a %s",
                      pf__lua_source(lua, runtime_of(lua)->game->main_name)->origin, name,
                      lua_typename(lua, type));
    }
    type == LUA_TNIL ? lua_pop(lua, 1) : lua_call(lua, 0, 0);
    lua_pop(lua, 1);
    return 0;
}
#endif
