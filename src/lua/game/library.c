/* The globals that a game starts with. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

#if __has_include("lua/kit/kit.h")
#include "lua/kit/kit.h"
#endif

int pf__lua_open_library(lua_State *lua) {
    static const luaL_Reg parts[] = {{"_G", luaopen_base},     {"coroutine", luaopen_coroutine},
                                     {"math", luaopen_math},   {"string", luaopen_string},
                                     {"table", luaopen_table}, {"utf8", luaopen_utf8}};
    for (int i = 0; i < PF_COUNT(parts); i++) {
        luaL_requiref(lua, parts[i].name, parts[i].func, true);
    }
    pf__lua_open_require(lua);
#if __has_include("lua/kit/kit.h")
    const int top = lua_gettop(lua);
    pf__lua_open_kit(lua);
    if (lua_gettop(lua) > top) {
        lua_setglobal(lua, "pf");
    }
#else
    lua_newtable(lua);
    lua_pushcfunction(lua, pf__lua_describe_game);
    lua_setfield(lua, -2, "game");
    lua_setglobal(lua, "pf");
#endif
    return 0;
}
#endif
