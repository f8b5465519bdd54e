/* The `math` library, with the same bits on every machine. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

#include <math.h>

#include "lua/game/reals.h"

static int give(lua_State *lua, double number) {
    lua_pushnumber(lua, number);
    return 1;
}

static double first(lua_State *lua) { return luaL_checknumber(lua, 1); }

static int math_sin(lua_State *lua) { return give(lua, pf__real_sin(first(lua))); }
static int math_cos(lua_State *lua) { return give(lua, pf__real_cos(first(lua))); }
static int math_tan(lua_State *lua) { return give(lua, pf__real_tan(first(lua))); }
static int math_asin(lua_State *lua) { return give(lua, pf__real_asin(first(lua))); }
static int math_acos(lua_State *lua) { return give(lua, pf__real_acos(first(lua))); }
static int math_exp(lua_State *lua) { return give(lua, pf__real_exp(first(lua))); }

static int math_atan(lua_State *lua) {
    const double y = first(lua);
    return give(lua, pf__real_atan2(y, luaL_optnumber(lua, 2, 1)));
}

static int math_log(lua_State *lua) {
    const double value = first(lua);
    return give(lua, lua_isnoneornil(lua, 2) ? pf__real_log(value)
                                             : pf__real_log_base(value, luaL_checknumber(lua, 2)));
}

/* ---- Those that most builds of Lua keep from 5.2 ---- */

static int math_log10(lua_State *lua) { return give(lua, pf__real_log_base(first(lua), 10)); }

static int math_pow(lua_State *lua) {
    const double base = first(lua);
    return give(lua, pf__real_pow(base, luaL_checknumber(lua, 2)));
}

static int math_frexp(lua_State *lua) {
    int exponent = 0;
    const double value = first(lua);
    lua_pushnumber(lua, is_finite(value) ? frexp(value, &exponent) : value);
    lua_pushinteger(lua, exponent);
    return 2;
}

static int math_ldexp(lua_State *lua) {
    const double value = first(lua);
    return give(lua, ldexp(value, (int)luaL_checkinteger(lua, 2)));
}

/* ---- Chance ---- */

static uint64_t random_bits(lua_State *lua) {
    const uint64_t high = pf_rng_next(pf__lua_rng(lua));
    return high << 32 | pf_rng_next(pf__lua_rng(lua));
}

static int math_random(lua_State *lua) {
    const int count = lua_gettop(lua);
    luaL_argcheck(lua, count <= 2, 3, "wrong number of arguments");
    const lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = count > 0 ? luaL_checkinteger(lua, count) : 1;
    uint64_t bits = 0;
    if (count == 1 && high == 0) {
        bits = random_bits(lua);
    } else if (low > high || (low >= INT32_MIN && high <= INT32_MAX)) {
        return pf__lua_random(lua);
    } else {
        const uint64_t range = (uint64_t)high - (uint64_t)low;
        uint64_t mask = 0;
        while (mask < range) {
            mask = mask << 1 | 1;
        }
        while ((bits = random_bits(lua) & mask) > range) {
        }
        bits += (uint64_t)low;
    }
    lua_pushinteger(lua, (lua_Integer)bits);
    return 1;
}

/* With no seed it takes one from the stream, which each run starts with a seed of its own. */
static int math_randomseed(lua_State *lua) {
    int is_whole = lua_isnone(lua, 1);
    uint64_t seed = is_whole ? random_bits(lua) : (uint64_t)lua_tointegerx(lua, 1, &is_whole);
    const double number = is_whole ? 0 : first(lua);
    if (!is_whole && !is_nan(number)) {
        memcpy(&seed, &number, sizeof seed);
    }
    const lua_Integer second = luaL_optinteger(lua, 2, 0);
    *pf__lua_rng(lua) = pf_rng_seed(seed + ((uint64_t)second << 32));
    lua_pushinteger(lua, (lua_Integer)seed);
    lua_pushinteger(lua, second);
    return 2;
}

void pf__lua_open_math(lua_State *lua) {
    static const luaL_Reg own[] = {{"acos", math_acos},
                                   {"asin", math_asin},
                                   {"atan", math_atan},
                                   {"atan2", math_atan},
                                   {"cos", math_cos},
                                   {"exp", math_exp},
                                   {"frexp", math_frexp},
                                   {"ldexp", math_ldexp},
                                   {"log", math_log},
                                   {"log10", math_log10},
                                   {"pow", math_pow},
                                   {"random", math_random},
                                   {"sin", math_sin},
                                   {"tan", math_tan},
                                   {"randomseed", math_randomseed},
                                   {0}};
    luaL_setfuncs(lua, own, 0);
}
#endif
