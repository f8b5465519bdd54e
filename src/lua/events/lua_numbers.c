/* Lua's maths, less all that the system's libm may round in its own way. */
#include "lua/events/script.h"

#if PF_HAVE_LUA
#include "lua/events/sandbox.h"

#include <math.h>

static float float_argument(lua_State *lua, int index) {
    return (float)luaL_checknumber(lua, index);
}

static int sine(lua_State *lua) {
    lua_pushnumber(lua, (lua_Number)pf_sinf(float_argument(lua, 1)));
    return 1;
}

static int cosine(lua_State *lua) {
    lua_pushnumber(lua, (lua_Number)pf_cosf(float_argument(lua, 1)));
    return 1;
}

static int arctangent(lua_State *lua) {
    float x = (float)luaL_optnumber(lua, 2, 1);
    lua_pushnumber(lua, (lua_Number)pf_atan2f(float_argument(lua, 1), x));
    return 1;
}

static lua_Number power(lua_State *lua, lua_Number base, lua_Number exponent) {
    lua_Number halves = fabs(exponent) * 2;
    if (halves != floor(halves) || halves > INT32_MAX) {
        luaL_error(lua, "an exponent must be a whole number or a half");
    }
    uint32_t bits = (uint32_t)halves;
    lua_Number result = bits & 1 ? sqrt(base) : 1;
    for (bits >>= 1; bits != 0; bits >>= 1) {
        result *= bits & 1 ? base : 1;
        base *= base;
    }
    return exponent < 0 ? 1 / result : result;
}

static lua_Number operand(lua_State *lua, int index) {
    if (!lua_isnumber(lua, index)) {
        luaL_error(lua, "attempt to perform arithmetic on a %s value", luaL_typename(lua, index));
    }
    return lua_tonumber(lua, index);
}

/* What operators.c makes of # and ^. */
static int rewritten_operator(lua_State *lua) {
    if (!lua_isboolean(lua, 1)) {
        lua_pushnumber(lua, power(lua, operand(lua, 1), sandbox_of(lua)->exponent));
    } else if (!lua_toboolean(lua, 1)) {
        sandbox_of(lua)->exponent = operand(lua, 2);
        lua_pushboolean(lua, false);
    } else if (lua_istable(lua, 2) || lua_type(lua, 2) == LUA_TSTRING) {
        lua_pushinteger(lua, pf__lua_length(lua, 2));
    } else {
        luaL_error(lua, "attempt to get length of a %s value", luaL_typename(lua, 2));
    }
    return 1;
}

void pf__lua_open_numbers(lua_State *lua) {
    static const luaL_Reg own[] = {
        {"atan", arctangent}, {"cos", cosine}, {"random", pf__lua_random}, {"sin", sine}, {0}};
    /* With those that only some builds of Lua keep from 5.3. */
    pf__lua_push_library(lua, luaopen_math,
                         (const char *const[]){"acos", "asin", "exp", "log", "randomseed", "tan",
                                               "atan2", "cosh", "frexp", "ldexp", "log10", "pow",
                                               "sinh", "tanh", NULL});
    luaL_setfuncs(lua, own, 0);
    lua_setglobal(lua, "math");

    lua_pushboolean(lua, false);
    lua_newtable(lua);
    lua_pushcfunction(lua, rewritten_operator);
    lua_setfield(lua, -2, "__pow");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}
#endif
