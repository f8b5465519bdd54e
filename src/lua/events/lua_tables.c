/* What an event may do with tables, and what that costs it. */
#include "lua/events/script.h"

#if PF_HAVE_LUA
#include "lua/events/sandbox.h"

/* ---- Keys ---- */

/* Counts the first argument's keys. Nothing here may depend on the order that they come in. */
static lua_Integer check_keys(lua_State *lua) {
    enum { STEPS_TO_START = 20 };
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_Integer count = 0;
    uint64_t bytes = 0;
    bool have_order = true;
    for (lua_pushnil(lua); lua_next(lua, 1); count++) {
        lua_pop(lua, 1);
        have_order &= lua_isboolean(lua, -1) || lua_isstring(lua, -1);
        bytes += lua_type(lua, -1) == LUA_TSTRING ? lua_rawlen(lua, -1) : 0;
    }
    pf__sandbox_spend(lua, STEPS_TO_START + (uint64_t)count + bytes / BYTES_PER_STEP);
    luaL_argcheck(lua, have_order, 1, "keys that are tables or functions have no order");
    return count;
}

static int next_in_order(lua_State *lua) {
    check_keys(lua);
    return pf__lua_next(lua);
}

/* Its price is fixed, as that of a merge sort in two tables, and a function. */
static int pairs_in_order(lua_State *lua) {
    if (pf__lua_call_own_pairs(lua)) {
        return 3;
    }
    lua_Integer count = check_keys(lua);
    pf__sandbox_make(lua, 2);
    for (lua_Integer width = 1; width < count; width *= 2) {
        pf__sandbox_spend(lua, (uint64_t)count);
    }
    pf__sandbox_make(lua, 1);
    sandbox_of(lua)->is_metered = false;
    pf__lua_push_iterator(lua, 0);
    sandbox_of(lua)->is_metered = true;
    return 1;
}

/* Its upvalues are Lua's table.unpack, and the core's wrapper, which runs in this frame. */
static int unpack_few(lua_State *lua) {
    int results = lua_tocfunction(lua, lua_upvalueindex(2))(lua);
    luaL_argcheck(lua, results <= MAX_VALUES, 1, "too many results");
    return results;
}

/* ---- Metatables ---- */

#define PROTECTED "protected by its script"

/* For a metatable that gets its __index after it is first used, as a class's `new` often has it. */
static int index_later(lua_State *lua) {
    lua_pushliteral(lua, "__index");
    int kind = lua_rawget(lua, lua_upvalueindex(1));
    if (kind == LUA_TFUNCTION) {
        lua_insert(lua, 1);
        lua_call(lua, 2, 1);
    } else if (kind != LUA_TNIL) {
        lua_pushvalue(lua, 2);
        lua_gettable(lua, -2);
    }
    return 1;
}

/* Pushes a checked copy of the second argument, which the script cannot reach: a __call that leads
 * back to its own table would loop inside one instruction. */
static void copy_metatable(lua_State *lua) {
    static const char *const refused[] = {"__gc", "__mode", "__pow"};
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_newtable(lua);
    uint64_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, 2); count++) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, 3);
    }
    pf__sandbox_spend(lua, count);
    for (int i = 0; i < PF_COUNT(refused); i++) {
        if (lua_getfield(lua, 3, refused[i]) != LUA_TNIL) {
            luaL_error(lua, "scripts cannot use %s", refused[i]);
        }
    }
    int call = lua_getfield(lua, 3, "__call");
    luaL_argcheck(lua, call == LUA_TNIL || call == LUA_TFUNCTION, 2, "__call must be a function");
    if (lua_getfield(lua, 3, "__index") == LUA_TNIL) {
        lua_pushvalue(lua, 2);
        lua_pushcclosure(lua, index_later, 1);
        lua_setfield(lua, 3, "__index");
    }
    bool is_protected = lua_getfield(lua, 3, "__metatable") != LUA_TNIL;
    lua_pushvalue(lua, 2);
    lua_setfield(lua, 3, is_protected ? PROTECTED : "__metatable");
    lua_settop(lua, 3);
}

static int set_metatable(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    luaL_argcheck(lua, luaL_getmetafield(lua, 1, PROTECTED) == LUA_TNIL, 1,
                  "its metatable is protected");
    if (!lua_isnil(lua, 2)) {
        copy_metatable(lua);
    }
    lua_setmetatable(lua, 1);
    lua_settop(lua, 1);
    return 1;
}

void pf__lua_open_tables(lua_State *lua) {
    lua_register(lua, "next", next_in_order);
    lua_register(lua, "pairs", pairs_in_order);
    lua_register(lua, "setmetatable", set_metatable);
    pf__lua_push_library(lua, luaopen_table, (const char *const[]){"move", NULL});
    lua_getfield(lua, -1, "unpack");
    lua_insert(lua, -2);
    pf__lua_open_lists(lua);
    lua_insert(lua, -2);
    lua_getfield(lua, -2, "unpack");
    lua_pushcclosure(lua, unpack_few, 2);
    lua_setfield(lua, -2, "unpack");
    lua_setglobal(lua, "table");
}
#endif
