/* The length of a table, and the functions of `table` that go by it. */
#include <pageflip/base.h>

#if PF_HAVE_LUA
#include "lua/core/core.h"

static void spend(lua_State *lua, uint64_t steps) { core_of(lua)->dialect->spend(lua, steps); }

/* ---- Length ---- */

lua_Integer pf__lua_border_between(lua_State *lua, int table, lua_Integer present,
                                   lua_Integer absent) {
    while (absent - present > 1) {
        lua_Integer middle = (present + absent) / 2;
        *(has_item(lua, table, middle) ? &present : &absent) = middle;
    }
    return present;
}

lua_Integer pf__lua_border_after(lua_State *lua, int table, lua_Integer present) {
    const lua_Integer start = present;
    lua_Integer step = 1;
    for (; step < INT32_MAX && has_item(lua, table, start + step); step *= 2) {
        present = start + step;
    }
    return pf__lua_border_between(lua, table, present, start + step);
}

lua_Integer pf__lua_length(lua_State *lua, int index) {
    if (luaL_getmetafield(lua, index, "__len") != LUA_TNIL) {
        lua_pop(lua, 1);
    } else if (lua_istable(lua, index)) {
        return core_of(lua)->dialect->border(lua, index);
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

enum { LIST = 1, ORDER, FROM, TO };

/* Whether the value on top comes before the one beneath it. */
static bool precedes(lua_State *lua, bool has_order) {
    if (!has_order) {
        return lua_compare(lua, -1, -2, LUA_OPLT);
    }
    lua_pushvalue(lua, ORDER);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -4);
    lua_call(lua, 2, 1);
    bool is_before = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return is_before;
}

static void merge(lua_State *lua, const lua_Integer bounds[3], bool has_order) {
    lua_Integer left = bounds[0];
    lua_Integer right = bounds[1];
    lua_rawgeti(lua, FROM, left);
    lua_rawgeti(lua, FROM, right);
    for (lua_Integer out = bounds[0]; out < bounds[2]; out++) {
        if (left == bounds[1] || (right < bounds[2] && precedes(lua, has_order))) {
            lua_rawseti(lua, TO, out);
            lua_rawgeti(lua, FROM, ++right);
        } else {
            lua_pushvalue(lua, -2);
            lua_rawseti(lua, TO, out);
            lua_rawgeti(lua, FROM, ++left);
            lua_replace(lua, -3);
        }
    }
    lua_settop(lua, TO);
}

/* It is stable, and no order function can make it fail. */
static int table_sort(lua_State *lua) {
    const lua_Integer count = list_length(lua);
    const lua_Integer end = count + 1;
    spend(lua, (uint64_t)count);
    lua_settop(lua, ORDER);
    lua_createtable(lua, (int)count, 0);
    for (lua_Integer i = 1; i < end; i++) {
        lua_geti(lua, LIST, i);
        lua_rawseti(lua, FROM, i);
    }
    lua_createtable(lua, (int)count, 0);
    const bool has_order = !lua_isnil(lua, ORDER);
    for (lua_Integer width = 1; width < count; width *= 2) {
        spend(lua, (uint64_t)count);
        for (lua_Integer at = 1; at < end; at += 2 * width) {
            const lua_Integer bounds[] = {at, at + width < end ? at + width : end,
                                          at + 2 * width < end ? at + 2 * width : end};
            merge(lua, bounds, has_order);
        }
        lua_insert(lua, FROM);
    }
    for (lua_Integer i = 1; i < end; i++) {
        lua_rawgeti(lua, FROM, i);
        lua_seti(lua, LIST, i);
    }
    return 0;
}

/* ---- The rest ---- */

static int table_insert(lua_State *lua) {
    lua_Integer end = list_length(lua) + 1;
    luaL_checkany(lua, 2);
    if (lua_gettop(lua) > 3 && core_of(lua)->dialect->counts_arguments) {
        return luaL_error(lua, "wrong number of arguments to 'insert'");
    }
    lua_Integer at = lua_gettop(lua) > 2 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, at >= 1 && at <= end, 2, "position out of bounds");
    spend(lua, (uint64_t)(end - at));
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
    spend(lua, (uint64_t)(last + 1 - at));
    lua_geti(lua, 1, at);
    for (; at < last; at++) {
        lua_geti(lua, 1, at + 1);
        lua_seti(lua, 1, at);
    }
    lua_pushnil(lua);
    lua_seti(lua, 1, at);
    return 1;
}

/* Calls Lua's own function with its range spelt out. */
static int with_range(lua_State *lua, int first_at) {
    lua_Integer first = luaL_optinteger(lua, first_at, 1);
    lua_Integer last = luaL_optinteger(lua, first_at + 1, list_length(lua));
    spend(lua, last > first ? (uint64_t)last - (uint64_t)first : 0);
    lua_settop(lua, first_at);
    lua_pushinteger(lua, last);
    return call_wrapped(lua);
}

static int table_concat(lua_State *lua) { return with_range(lua, 3); }

static int table_unpack(lua_State *lua) { return with_range(lua, 2); }

void pf__lua_open_lists(lua_State *lua) {
    static const luaL_Reg own[] = {
        {"insert", table_insert}, {"remove", table_remove}, {"sort", table_sort}, {0}};
    static const luaL_Reg wrappers[] = {{"concat", table_concat}, {"unpack", table_unpack}, {0}};
    luaL_setfuncs(lua, own, 0);
    pf__lua_wrap_fields(lua, wrappers);
}
#endif
