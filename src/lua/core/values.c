/* Values that would come from the machine: addresses, the sign of a NaN, and chance. */
#include <math.h>

#if PF_HAVE_LUA
#include "lua/core/core.h"

void pf__lua_hide_machine(lua_State *lua, int index) {
    int type = lua_type(lua, index);
    if (type == LUA_TNUMBER && !lua_rawequal(lua, index, index)) {
        lua_pushnumber(lua, (lua_Number)fabs((double)NAN));
        lua_replace(lua, index);
    } else if (type >= LUA_TTABLE) {
        if (luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL) {
            core_of(lua)->dialect->push_name(lua, index);
            lua_copy(lua, -1, index);
        }
        lua_pop(lua, 1);
    }
}

int pf__lua_random(lua_State *lua) {
    pf_rng *rng = core_of(lua)->dialect->rng(lua);
    int count = lua_gettop(lua);
    if (count == 0) {
        lua_pushnumber(lua, pf_rng_next(rng) / 4294967296.0);
        return 1;
    }
    lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, count);
    luaL_argcheck(lua, low <= high, count, "interval is empty");
    luaL_argcheck(lua, low >= INT32_MIN && high <= INT32_MAX, count, "interval is over 32 bits");
    lua_pushinteger(lua, pf_rng_range(rng, (int)low, (int)high));
    return 1;
}
#endif
