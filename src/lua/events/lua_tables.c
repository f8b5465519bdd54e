/* Tables whose order and length follow from their contents alone, and whose work is counted. */
#include "lua/events/script.h"

#if PF_HAVE_LUA
#include "lua/events/sandbox.h"

/* ---- Length ---- */

static bool has_item(lua_State *lua, int table, lua_Integer index) {
    bool has = lua_rawgeti(lua, table, index) != LUA_TNIL;
    lua_pop(lua, 1);
    return has;
}

lua_Integer pf__lua_length(lua_State *lua, int index) {
    if (luaL_getmetafield(lua, index, "__len") != LUA_TNIL) {
        lua_pop(lua, 1);
    } else if (lua_istable(lua, index)) {
        lua_Integer present = 0;
        lua_Integer absent = 1;
        for (; absent < INT32_MAX && has_item(lua, index, absent); absent *= 2) {
            present = absent;
        }
        while (absent - present > 1) {
            lua_Integer middle = (present + absent) / 2;
            *(has_item(lua, index, middle) ? &present : &absent) = middle;
        }
        return present;
    }
    return luaL_len(lua, index);
}

static lua_Integer list_length(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_Integer length = pf__lua_length(lua, 1);
    luaL_argcheck(lua, length >= 0 && length < INT32_MAX, 1, "list too long");
    return length;
}

/* ---- Sorting ---- */

/* Whether the value on top comes before the one beneath it. */
typedef bool Precedes(lua_State *lua);

static void merge(lua_State *lua, int from, int to, const lua_Integer bounds[3],
                  Precedes *precedes) {
    lua_Integer left = bounds[0];
    lua_Integer right = bounds[1];
    for (lua_Integer out = bounds[0]; out < bounds[2]; out++) {
        lua_rawgeti(lua, from, left);
        lua_rawgeti(lua, from, right);
        bool takes_right = left == bounds[1] || (right < bounds[2] && precedes(lua));
        lua_pop(lua, 2);
        lua_rawgeti(lua, from, takes_right ? right++ : left++);
        lua_rawseti(lua, to, out);
    }
}

/* Replaces the list on top with a sorted one. It is stable, and costs the same in any order. */
static void sort_top(lua_State *lua, lua_Integer count, Precedes *precedes) {
    lua_newtable(lua);
    const int to = lua_gettop(lua);
    const lua_Integer end = count + 1;
    for (lua_Integer width = 1; width < count; width *= 2) {
        pf__sandbox_spend(lua, (uint64_t)count);
        for (lua_Integer at = 1; at < end; at += 2 * width) {
            const lua_Integer bounds[] = {at, at + width < end ? at + width : end,
                                          at + 2 * width < end ? at + 2 * width : end};
            merge(lua, to - 1, to, bounds, precedes);
        }
        lua_insert(lua, -2);
    }
    lua_pop(lua, 1);
}

static bool item_precedes(lua_State *lua) {
    if (lua_isnil(lua, 2)) {
        return lua_compare(lua, -1, -2, LUA_OPLT);
    }
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -4);
    lua_call(lua, 2, 1);
    bool precedes = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return precedes;
}

static int table_sort(lua_State *lua) {
    lua_Integer count = list_length(lua);
    pf__sandbox_spend(lua, (uint64_t)count);
    lua_settop(lua, 2);
    lua_newtable(lua);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_geti(lua, 1, i);
        lua_rawseti(lua, 3, i);
    }
    sort_top(lua, count, item_precedes);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, 3, i);
        lua_seti(lua, 1, i);
    }
    return 0;
}

/* ---- Keys in order: false, true, numbers, then strings by their bytes ---- */

static bool key_precedes(lua_State *lua) {
    int type = lua_type(lua, -1);
    if (type != lua_type(lua, -2)) {
        return type < lua_type(lua, -2);
    }
    if (type == LUA_TSTRING) {
        size_t lengths[2];
        const char *first = lua_tolstring(lua, -1, &lengths[0]);
        const char *second = lua_tolstring(lua, -2, &lengths[1]);
        int order = memcmp(first, second, lengths[lengths[1] < lengths[0]]);
        return order != 0 ? order < 0 : lengths[0] < lengths[1];
    }
    return type == LUA_TNUMBER ? lua_compare(lua, -1, -2, LUA_OPLT)
                               : lua_toboolean(lua, -1) < lua_toboolean(lua, -2);
}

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
    enum { PREVIOUS = 2, BEST, KEY };
    check_keys(lua);
    lua_settop(lua, PREVIOUS);
    lua_settop(lua, KEY);
    while (lua_next(lua, 1)) {
        lua_copy(lua, PREVIOUS, -1);
        bool is_later = lua_isnil(lua, PREVIOUS) || key_precedes(lua);
        lua_copy(lua, BEST, -1);
        lua_pushvalue(lua, KEY);
        if (is_later && (lua_isnil(lua, BEST) || key_precedes(lua))) {
            lua_copy(lua, KEY, BEST);
        }
        lua_settop(lua, KEY);
    }
    lua_pushvalue(lua, BEST);
    return lua_rawget(lua, 1) == LUA_TNIL ? 1 : 2;
}

/* Its upvalues are the table, its sorted keys, and how many have been given. */
static int next_pair(lua_State *lua) {
    lua_Integer at = lua_tointeger(lua, lua_upvalueindex(3));
    int results = 0;
    while (results == 0 && lua_rawgeti(lua, lua_upvalueindex(2), at + 1) != LUA_TNIL) {
        at++;
        lua_pushvalue(lua, -1);
        results = lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNIL ? 0 : 2;
        lua_pop(lua, 2 - results);
    }
    lua_pushinteger(lua, at);
    lua_replace(lua, lua_upvalueindex(3));
    return results;
}

static int pairs_in_order(lua_State *lua) {
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    lua_Integer count = check_keys(lua);
    lua_settop(lua, 1);
    lua_createtable(lua, (int)count, 0);
    lua_pushnil(lua);
    for (lua_Integer i = 1; lua_next(lua, 1); i++) {
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, 2, i);
    }
    sort_top(lua, count, key_precedes);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    return 1;
}

/* ---- Lists ---- */

static int table_insert(lua_State *lua) {
    lua_Integer end = list_length(lua) + 1;
    luaL_checkany(lua, 2);
    lua_Integer at = lua_gettop(lua) > 2 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, at >= 1 && at <= end, 2, "position out of bounds");
    pf__sandbox_spend(lua, (uint64_t)(end - at));
    for (; end > at; end--) {
        lua_geti(lua, 1, end - 1);
        lua_seti(lua, 1, end);
    }
    lua_seti(lua, 1, at);
    return 0;
}

static int table_remove(lua_State *lua) {
    lua_Integer last = list_length(lua);
    lua_Integer at = luaL_optinteger(lua, 2, last);
    luaL_argcheck(lua, at == last || (at >= 1 && at <= last + 1), 2, "position out of bounds");
    pf__sandbox_spend(lua, (uint64_t)(last + 1 - at));
    lua_geti(lua, 1, at);
    for (; at < last; at++) {
        lua_geti(lua, 1, at + 1);
        lua_seti(lua, 1, at);
    }
    lua_pushnil(lua);
    lua_seti(lua, 1, at);
    return 1;
}

/* Calls Lua's own concat or unpack with its range spelt out; the upvalues are that function and
 * where it takes the range. */
static int with_range(lua_State *lua) {
    int first_at = (int)lua_tointeger(lua, lua_upvalueindex(2));
    lua_Integer first = luaL_optinteger(lua, first_at, 1);
    lua_Integer last = luaL_optinteger(lua, first_at + 1, list_length(lua));
    pf__sandbox_spend(lua, last > first ? (uint64_t)last - (uint64_t)first : 0);
    lua_settop(lua, first_at);
    lua_pushinteger(lua, last);
    int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    luaL_argcheck(lua, results <= MAX_VALUES, 1, "too many results");
    return results;
}

static void give_range(lua_State *lua, const char *name, int first_at) {
    lua_getfield(lua, -1, name);
    lua_pushinteger(lua, first_at);
    lua_pushcclosure(lua, with_range, 2);
    lua_setfield(lua, -2, name);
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
    static const luaL_Reg own[] = {
        {"insert", table_insert}, {"remove", table_remove}, {"sort", table_sort}, {0}};
    lua_register(lua, "next", next_in_order);
    lua_register(lua, "pairs", pairs_in_order);
    lua_register(lua, "setmetatable", set_metatable);
    lua_pushcfunction(lua, luaopen_table);
    lua_call(lua, 0, 1);
    remove_fields(lua, (const char *const[]){"move", NULL});
    luaL_setfuncs(lua, own, 0);
    give_range(lua, "concat", 3);
    give_range(lua, "unpack", 2);
    lua_setglobal(lua, "table");
}
#endif
