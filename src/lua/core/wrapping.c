/* Building on Lua's own libraries. */
#include <pageflip/base.h>

#if PF_HAVE_LUA
#include "lua/core/core.h"

void pf__lua_push_library(lua_State *lua, lua_CFunction open, const char *const *removed) {
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    for (; removed && *removed; removed++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, *removed);
    }
}

void pf__lua_wrap_fields(lua_State *lua, const luaL_Reg *wrappers) {
    for (; wrappers->name; wrappers++) {
        lua_getfield(lua, -1, wrappers->name);
        lua_pushcclosure(lua, wrappers->func, 1);
        lua_setfield(lua, -2, wrappers->name);
    }
}
#endif
