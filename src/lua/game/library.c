/* The globals that a game starts with. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"
#include "lua/kit/kit.h"

int pf__lua_open_library(lua_State *lua) {
    static const luaL_Reg parts[] = {{"_G", luaopen_base},     {"coroutine", luaopen_coroutine},
                                     {"math", luaopen_math},   {"string", luaopen_string},
                                     {"table", luaopen_table}, {"utf8", luaopen_utf8}};
    for (int i = 0; i < PF_COUNT(parts); i++) {
        luaL_requiref(lua, parts[i].name, parts[i].func, true);
    }
    pf__lua_open_require(lua);
    pf__lua_open_kit(lua);
    lua_setglobal(lua, "pf");
    return 0;
}
#endif
