/* The Lua that events and games share: the parts of its library that could differ between runs or
 * machines, made to depend on nothing but the program.
 *
 * Lua seeds the hashes of strings with addresses and the time. That shows in the order of keys, in
 * when a table grows and so in # of one with holes, and in the pivots of table.sort. */
#ifndef PF_LUA_CORE_CORE_H
#define PF_LUA_CORE_CORE_H

#include <pageflip/numbers.h>

#include "base/buffer.h"
#include "lua/core/lua_api.h"

/* Where events and games differ. */
typedef struct Dialect {
    /* The length of a table, heedless of __len. */
    lua_Integer (*border)(lua_State *lua, int table);
    /* Told of a library call's work before it is done, so that it can stop the run. */
    void (*spend)(lua_State *lua, uint64_t steps);
    /* Pushes the text for a table, function, coroutine or userdata that has no __tostring. */
    void (*push_name)(lua_State *lua, int index);
    /* The place of such a value in the order of keys. */
    uint64_t (*rank)(lua_State *lua, int index);
    pf_rng *(*rng)(lua_State *lua);
    bool counts_arguments; /* of table.insert, as Lua does and events never have */
} Dialect;

/* Every Lua's extra space points to one, which is the first member of its owner's struct. */
typedef struct LuaCore {
    const Dialect *dialect;
    Buffer scratch; /* the owner frees it */
} LuaCore;

static inline LuaCore *core_of(lua_State *lua) { return *(LuaCore **)lua_getextraspace(lua); }
static inline void set_core(lua_State *lua, LuaCore *core) {
    *(LuaCore **)lua_getextraspace(lua) = core;
}

/* ---- wrapping.c ---- */

/* Pushes one of Lua's own libraries, less the names in `removed`, which ends with NULL. */
void pf__lua_push_library(lua_State *lua, lua_CFunction open, const char *const *removed);
/* Replaces functions in the table on top, each by a wrapper that has the old one as its upvalue. */
void pf__lua_wrap_fields(lua_State *lua, const luaL_Reg *wrappers);
/* In a wrapper, runs the old function in the same frame, so that errors name it as usual. */
static inline int call_wrapped(lua_State *lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

/* ---- lists.c ---- */

static inline bool has_item(lua_State *lua, int table, lua_Integer index) {
    bool has = lua_rawgeti(lua, table, index) != LUA_TNIL;
    lua_pop(lua, 1);
    return has;
}

/* A border at or after `present`, which is 0 or has an item. */
lua_Integer pf__lua_border_after(lua_State *lua, int table, lua_Integer present);
/* A border from `present` to just before `absent`. */
lua_Integer pf__lua_border_between(lua_State *lua, int table, lua_Integer present,
                                   lua_Integer absent);
/* What # gives. */
lua_Integer pf__lua_length(lua_State *lua, int index);
/* Replaces all that takes a length in the `table` library, which is on top. */
void pf__lua_open_lists(lua_State *lua);

/* ---- keys.c. Their order is false, true, numbers, strings by their bytes, and the rest. ---- */

/* `next` for the first two arguments. It looks at every key. */
int pf__lua_next(lua_State *lua);
/* Pushes a function that gives each pair of the first argument in turn, of those keys that it has
 * now. It starts after the key at `after`, unless that is 0. */
void pf__lua_push_iterator(lua_State *lua, int after);
/* If the first argument has __pairs, pushes the three values that it gives. */
bool pf__lua_call_own_pairs(lua_State *lua);
/* Has the sorted keys of tables kept until the next collection, in the table on top, which it pops.
 * That has weak values. */
void pf__lua_cache_keys_in(lua_State *lua);

/* ---- values.c ---- */

/* Replaces a value whose text would show an address, and takes the sign off a NaN. */
void pf__lua_hide_machine(lua_State *lua, int index);
/* math.random, for up to 32 bits. */
int pf__lua_random(lua_State *lua);

#endif
