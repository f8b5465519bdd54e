/* The globals that a game starts with. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

#include "lua/kit/kit.h"

/* ---- The dialect ---- */

/* It looks first where it last found one, so it is quick, and follows from the program alone. */
static lua_Integer border(lua_State *lua, int table) {
    Trailer *trailer = trailer_of_block(runtime_of(lua)->heap, lua_topointer(lua, table));
    lua_Integer length = trailer->length;
    if (length > 0 && !has_item(lua, table, length)) {
        length--;
        length =
            has_item(lua, table, length) ? length : pf__lua_border_between(lua, table, 0, length);
    } else if (has_item(lua, table, length + 1)) {
        length = pf__lua_border_after(lua, table, length + 1);
    }
    trailer->length = (uint32_t)length;
    return length;
}

static void spend(lua_State *lua, uint64_t steps) { (void)lua, (void)steps; }

static uint64_t rank(lua_State *lua, int index) {
    const Trailer *trailer = pf__lua_trailer(lua, index);
    return !trailer ? 0 : trailer->serial ? (uint64_t)trailer->serial + UINT32_MAX : trailer->name;
}

pf_rng *pf__lua_rng(lua_State *lua) {
    Runtime *runtime = runtime_of(lua);
    return runtime->host.app ? pf_app_rng(runtime->host.app) : &runtime->spare_rng;
}

/* ---- Tables ---- */

static int pairs(lua_State *lua) {
    if (!pf__lua_call_own_pairs(lua)) {
        luaL_checktype(lua, 1, LUA_TTABLE);
        pf__lua_push_iterator(lua, 0);
        lua_pushvalue(lua, 1);
        lua_pushnil(lua);
    }
    return 3;
}

/* Finding the next key means looking at them all, so a traversal keeps an iterator. */
static int next(lua_State *lua) {
    enum { TABLE = 1, KEY, TRAVERSALS, TRAVERSAL };
    enum { ITERATOR = 1, LAST_KEY };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, KEY);
    if (push_kept(lua, KEPT_TRAVERSALS) == LUA_TNIL) {
        lua_newtable(lua);
        lua_copy(lua, -1, TRAVERSALS);
        set_kept(lua, KEPT_TRAVERSALS);
        runtime_of(lua)->has_used_next = true;
    }
    const void *address = lua_topointer(lua, TABLE);
    if (lua_isnil(lua, KEY)) {
        lua_pushnil(lua);
        lua_rawsetp(lua, TRAVERSALS, address);
        return pf__lua_next(lua);
    }
    if (lua_rawgetp(lua, TRAVERSALS, address) == LUA_TNIL ||
        (lua_rawgeti(lua, TRAVERSAL, LAST_KEY), !lua_rawequal(lua, KEY, -1))) {
        lua_settop(lua, TRAVERSALS);
        lua_createtable(lua, LAST_KEY, 0);
        pf__lua_push_iterator(lua, KEY);
        lua_rawseti(lua, TRAVERSAL, ITERATOR);
        lua_pushvalue(lua, TRAVERSAL);
        lua_rawsetp(lua, TRAVERSALS, address);
    }
    lua_rawgeti(lua, TRAVERSAL, ITERATOR);
    lua_call(lua, 0, 2);
    lua_pushvalue(lua, -2);
    lua_rawseti(lua, TRAVERSAL, LAST_KEY);
    return lua_isnil(lua, -2) ? 1 : 2;
}

static int raw_length(lua_State *lua) {
    if (!lua_istable(lua, 1)) {
        return call_wrapped(lua);
    }
    lua_pushinteger(lua, border(lua, 1));
    return 1;
}

/* Programs count on `{...}` giving back arguments that follow a nil, as it does in stock Lua. */
static int unpack(lua_State *lua) {
    enum { LONGEST_GAP = 8 };
    if (lua_isnoneornil(lua, 3) && lua_istable(lua, 1)) {
        lua_settop(lua, 2);
        lua_Integer last = pf__lua_length(lua, 1);
        const bool is_plain = luaL_getmetafield(lua, 1, "__len") == LUA_TNIL;
        for (lua_Integer at = last + 2; is_plain && at <= last + LONGEST_GAP; at++) {
            last = has_item(lua, 1, at) ? at : last;
        }
        lua_settop(lua, 2);
        lua_pushinteger(lua, last);
    }
    return call_wrapped(lua);
}

/* ---- Text ---- */

static int to_string(lua_State *lua) {
    luaL_checkany(lua, 1);
    pf__lua_hide_machine(lua, 1);
    return call_wrapped(lua);
}

/* What is run again says nothing, but its arguments may have __tostring, which must still run. */
static int print(lua_State *lua) {
    const Runtime *runtime = runtime_of(lua);
    const pf_app *app = runtime->host.app;
    const bool is_heard = app && !runtime->is_reloading && !is_rerun(sim_of(app));
    const int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        pf__lua_hide_machine(lua, i);
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
        luaL_addstring(&line, i < count ? "\t" : "");
    }
    luaL_addchar(&line, '\n');
    if (is_heard) {
        fwrite(luaL_buffaddr(&line), 1, luaL_bufflen(&line), stdout);
        fflush(stdout);
    }
    return 0;
}

/* ---- Opening ---- */

static void open_base(lua_State *lua) {
    static const luaL_Reg own[] = {{"load", pf__lua_load},
                                   {"next", next},
                                   {"pairs", pairs},
                                   {"print", print},
                                   {"require", pf__lua_require},
                                   {0}};
    static const luaL_Reg wrappers[] = {{"rawlen", raw_length}, {"tostring", to_string}, {0}};
    luaL_setfuncs(lua, own, 0);
    pf__lua_wrap_fields(lua, wrappers);
    pf__lua_open_memory(lua);
}

static void open_table(lua_State *lua) {
    lua_getfield(lua, -1, "unpack");
    lua_pushcclosure(lua, unpack, 1);
    lua_insert(lua, -2);
    pf__lua_open_lists(lua);
    lua_insert(lua, -2);
    lua_pushvalue(lua, -1);
    lua_setglobal(lua, "unpack"); /* for the many libraries that were written for LuaJIT */
    lua_setfield(lua, -2, "unpack");
}

/* A bare C function is only an address. As a closure it has a trailer, and so a place among keys.
 */
static void name_functions(lua_State *lua, const char *library) {
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (lua_iscfunction(lua, -1) && !pf__lua_trailer(lua, -1)) {
            lua_pushvalue(lua, -2);
            lua_pushnil(lua);
            lua_pushcclosure(lua, lua_tocfunction(lua, -3), 1);
            *pf__lua_trailer(lua, -1) = (Trailer){
                .name = (uint32_t)text_hash(lua_tostring(lua, -2), text_hash(library, 0))};
            lua_rawset(lua, -5);
        }
    }
}

int pf__lua_open_library(lua_State *lua) {
    static const Dialect dialect = {border, spend, pf__lua_push_label, rank, pf__lua_rng, true};
    static const struct {
        const char *name;
        lua_CFunction open;
        void (*amend)(lua_State *lua);
        const char *removed[4];
    } parts[] = {{"_G", luaopen_base, open_base, {"dofile", "loadfile"}},
                 {"coroutine", luaopen_coroutine, pf__lua_open_coroutines},
                 {"math", luaopen_math, pf__lua_open_math, {"cosh", "sinh", "tanh"}},
                 {"string", luaopen_string, pf__lua_open_text, {"dump"}},
                 {"table", luaopen_table, open_table},
                 {"utf8", luaopen_utf8}};
    core_of(lua)->dialect = &dialect;
    pf__lua_push_weak_table(lua, "v");
    pf__lua_cache_keys_in(lua);
    pf__lua_push_weak_table(lua, "k");
    set_kept(lua, KEPT_LABELS);
    for (int i = 0; i < PF_COUNT(parts); i++) {
        pf__lua_push_library(lua, parts[i].open, parts[i].removed);
        if (parts[i].amend) {
            parts[i].amend(lua);
        }
        name_functions(lua, parts[i].name);
        lua_setglobal(lua, parts[i].name);
    }
    pf__lua_open_kit(lua);
    name_functions(lua, "pf");
    lua_setglobal(lua, "pf");
    lua_pushglobaltable(lua);
    set_kept(lua, KEPT_BUILTINS);
    Heap *heap = runtime_of(lua)->heap;
    heap->root.last_builtin = heap->root.serial;
    pf__lua_begin_world(lua);
    return 0;
}

void pf__lua_begin_world(lua_State *lua) {
    lua_createtable(lua, WORLD_MODULES, 0);
    lua_newtable(lua);
    lua_rawseti(lua, -2, WORLD_LOCALS);
    lua_newtable(lua);
    const int modules = lua_gettop(lua);
    lua_newtable(lua);
    const int globals = lua_gettop(lua);
    push_kept(lua, KEPT_BUILTINS);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        const char *name = lua_tostring(lua, -2);
        lua_pushvalue(lua, lua_rawequal(lua, -1, -3) ? globals : -1);
        if (lua_istable(lua, -1)) {
            lua_pushvalue(lua, -1);
            lua_setfield(lua, modules, name);
        }
        lua_setfield(lua, globals, name);
    }
    lua_pop(lua, 1);
    pf__lua_open_package(lua);
    lua_pushvalue(lua, globals);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    lua_rawseti(lua, modules - 1, WORLD_GLOBALS);
    lua_rawseti(lua, modules - 1, WORLD_MODULES);
    set_kept(lua, KEPT_WORLD);
    lua_newtable(lua);
    set_kept(lua, KEPT_LATE);
}
#endif
