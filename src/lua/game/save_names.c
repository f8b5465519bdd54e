/* A save holds no code. Functions and classes go in by the names that the game's files give them,
 * so that what is loaded has today's methods. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/saves.h"

enum { NAMES = 1, SEEN, CACHE, WAITING, OBJECT, PATH, ITERATOR, KEY, VALUE };

static int make_iterator(lua_State *lua) {
    pf__lua_push_iterator(lua, 0);
    return 1;
}

void pf__lua_push_raw_iterator(lua_State *lua, int table) {
    lua_pushvalue(lua, table);
    lua_pushcfunction(lua, make_iterator);
    lua_insert(lua, -2);
    lua_call(lua, 1, 1);
}

bool pf__lua_is_class(lua_State *lua, int table) {
    const Trailer *trailer = pf__lua_trailer(lua, table);
    const int top = lua_gettop(lua);
    bool is_class = trailer->is_metatable || !pf__lua_is_game_object(lua, table);
    for (lua_pushnil(lua); !is_class && lua_next(lua, table); lua_pop(lua, 1)) {
        is_class = lua_type(lua, -2) == LUA_TSTRING && lua_type(lua, -1) >= LUA_TTABLE &&
                   strncmp(lua_tostring(lua, -2), "__", 2) == 0;
    }
    lua_settop(lua, top);
    return is_class;
}

/* A variable such as `state` may hold another function in the next run. */
static bool is_own_name(lua_State *lua) {
    if (lua_iscfunction(lua, VALUE)) {
        return !pf__lua_is_game_object(lua, VALUE) && !pf__lua_is_game_object(lua, OBJECT);
    }
    const Origin origin = pf__lua_origin_of(lua, VALUE, CACHE);
    const Definition *definition = origin.definition;
    if (!definition) {
        return false;
    }
    const Span name = definition->name;
    size_t start = name.length;
    while (start > 0 && name.text[start - 1] != '.' && name.text[start - 1] != ':') {
        start--;
    }
    const bool is_only_one = pf__lua_trailer(lua, VALUE)->name ||
                             definition->scope == NO_VARIABLE ||
                             origin.source->outline.variables[definition->scope].is_at_top;
    return is_only_one && same_name((Span){name.text + start, name.length - start},
                                    span_of(lua_tostring(lua, KEY)));
}

static void push_longer_path(lua_State *lua, int length) {
    lua_createtable(lua, length + 1, 0);
    for (int i = 1; i <= length; i++) {
        lua_rawgeti(lua, PATH, i);
        lua_rawseti(lua, -2, i);
    }
    lua_pushvalue(lua, KEY);
    lua_rawseti(lua, -2, length + 1);
}

static void name_slot(lua_State *lua, int *waiting_count) {
    const bool is_table = lua_istable(lua, VALUE);
    const bool is_file = is_lua_function(lua, VALUE) && pf__lua_trailer(lua, VALUE)->holds_locals;
    lua_pushvalue(lua, VALUE);
    if (lua_rawget(lua, SEEN) != LUA_TNIL || lua_type(lua, KEY) != LUA_TSTRING ||
        !(is_table || is_file || (lua_isfunction(lua, VALUE) && is_own_name(lua)))) {
        return;
    }
    const int length = (int)lua_rawlen(lua, PATH);
    push_longer_path(lua, length);
    for (int table = is_file ? SEEN : NAMES; table <= SEEN; table++) {
        lua_pushvalue(lua, VALUE);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, table);
    }
    if ((is_table || is_file) && length < MAX_NAME_KEYS) {
        lua_pushvalue(lua, VALUE);
        lua_rawseti(lua, WAITING, ++*waiting_count);
    }
}

static void name_slots(lua_State *lua, int *waiting_count) {
    if (lua_istable(lua, OBJECT)) {
        pf__lua_push_raw_iterator(lua, OBJECT);
        while (lua_settop(lua, ITERATOR), lua_pushvalue(lua, ITERATOR), lua_call(lua, 0, 2),
               !lua_isnil(lua, KEY)) {
            name_slot(lua, waiting_count);
        }
        return;
    }
    const char *name = NULL;
    for (int i = 1; lua_settop(lua, ITERATOR), (name = lua_getupvalue(lua, OBJECT, i)); i++) {
        lua_pushstring(lua, name);
        lua_insert(lua, KEY);
        name_slot(lua, waiting_count);
    }
}

/* Breadth first and in order, so each gets its shortest name, and the same on every machine. */
static int make_names(lua_State *lua) {
    luaL_checkstack(lua, VALUE + LUA_MINSTACK, NULL);
    while (lua_gettop(lua) < WAITING) {
        lua_newtable(lua);
    }
    int waiting_count = 0;
    for (int part = WORLD_MODULES; part >= WORLD_LOCALS; part--) {
        push_world_part(lua, part);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, WAITING, ++waiting_count);
        lua_createtable(lua, 1, 0);
        lua_pushinteger(lua, part);
        lua_rawseti(lua, -2, 1);
        lua_rawset(lua, SEEN);
    }
    for (int done = 0; done < waiting_count; lua_settop(lua, WAITING)) {
        lua_rawgeti(lua, WAITING, ++done);
        lua_pushvalue(lua, OBJECT);
        lua_rawget(lua, SEEN);
        name_slots(lua, &waiting_count);
    }
    lua_settop(lua, NAMES);
    return 1;
}

void pf__lua_push_names(lua_State *lua) {
    lua_pushcfunction(lua, make_names);
    lua_call(lua, 0, 1);
}
#endif
