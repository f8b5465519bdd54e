/* The last step of a reload: a walk of the whole heap that puts each object in its place. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/reload.h"

enum { SEEN = RELOAD_TOP + 1, WAITING, OBJECT };

typedef struct Replacer {
    lua_State *lua;
    int waiting_count;
} Replacer;

void pf__lua_supersede(lua_State *lua, int old) {
    Trailer *trailer = pf__lua_trailer(lua, -1);
    trailer->serial = pf__lua_trailer(lua, old)->serial;
    trailer->name = pf__lua_trailer(lua, old)->name;
    lua_pushvalue(lua, old);
    lua_insert(lua, -2);
    lua_rawset(lua, RELOAD_REPLACED);
}

static bool is_key_of(lua_State *lua, int table, int index) {
    lua_pushvalue(lua, index);
    const bool is_key = lua_rawget(lua, table) != LUA_TNIL;
    lua_pop(lua, 1);
    return is_key;
}

static void visit_later(Replacer *replacer) {
    lua_State *lua = replacer->lua;
    if (!is_key_of(lua, SEEN, -1)) {
        lua_pushvalue(lua, -1);
        lua_pushboolean(lua, true);
        lua_rawset(lua, SEEN);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, WAITING, ++replacer->waiting_count);
    }
}

/* For a closure that was made in play, and so has no partner in the new world. */
static void renew(lua_State *lua, int function) {
    const Origin old = pf__lua_origin_of(lua, function, RELOAD_CACHE);
    const Origin next = pf__lua_successor_of(lua, old);
    if (next.definition && next.source != old.source &&
        pf__lua_push_successor(lua, next, function, RELOAD_NEW_LOCALS, RELOAD_CACHE)) {
        pf__lua_supersede(lua, function);
    }
}

/* Returns whether it has replaced the value on top. */
static bool replace_top(Replacer *replacer) {
    lua_State *lua = replacer->lua;
    const int value = lua_gettop(lua);
    if (lua_type(lua, value) < LUA_TTABLE) {
        return false;
    }
    if (is_lua_function(lua, value) && !is_key_of(lua, RELOAD_REPLACED, value) &&
        !is_key_of(lua, SEEN, value)) {
        renew(lua, value);
    }
    lua_pushvalue(lua, value);
    const bool is_replaced = lua_rawget(lua, RELOAD_REPLACED) != LUA_TNIL;
    is_replaced ? lua_replace(lua, value) : lua_pop(lua, 1);
    visit_later(replacer);
    return is_replaced;
}

/* Keys may not be added during a traversal, so entries with new ones wait in a second table. */
static void visit_table(Replacer *replacer) {
    enum { MOVED = OBJECT + 1, KEY, VALUE };
    lua_State *lua = replacer->lua;
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, OBJECT); lua_settop(lua, KEY)) {
        const bool has_new_value = replace_top(replacer);
        lua_pushvalue(lua, KEY);
        const bool has_new_key = replace_top(replacer);
        if (has_new_key) {
            if (lua_isnil(lua, MOVED)) {
                lua_newtable(lua);
                lua_replace(lua, MOVED);
            }
            lua_pushvalue(lua, VALUE);
            lua_rawset(lua, MOVED);
            lua_pushvalue(lua, KEY);
        }
        if (has_new_key || has_new_value) {
            has_new_key ? lua_pushnil(lua) : lua_pushvalue(lua, VALUE);
            lua_rawset(lua, OBJECT);
        }
    }
    for (lua_pushnil(lua); !lua_isnil(lua, MOVED) && lua_next(lua, MOVED);) {
        lua_pushvalue(lua, KEY);
        lua_insert(lua, VALUE);
        lua_rawset(lua, OBJECT);
    }
    if (lua_getmetatable(lua, OBJECT) && replace_top(replacer)) {
        lua_setmetatable(lua, OBJECT);
    }
}

static void visit_function(Replacer *replacer) {
    lua_State *lua = replacer->lua;
    const void *id = NULL;
    for (int i = 1; (id = lua_upvalueid(lua, OBJECT, i)); i++, lua_settop(lua, OBJECT)) {
        if (lua_rawgetp(lua, RELOAD_VARIABLES, id) != LUA_TNIL) {
            lua_rawgeti(lua, -1, 1);
            lua_rawgeti(lua, -2, 2);
            lua_upvaluejoin(lua, OBJECT, i, -2, (int)lua_tointeger(lua, -1));
        }
        lua_getupvalue(lua, OBJECT, i);
        if (replace_top(replacer)) {
            lua_setupvalue(lua, OBJECT, i);
        }
    }
}

static void visit_userdata(Replacer *replacer) {
    lua_State *lua = replacer->lua;
    for (int i = 1; lua_getiuservalue(lua, OBJECT, i) != LUA_TNONE; i++, lua_settop(lua, OBJECT)) {
        if (replace_top(replacer)) {
            lua_setiuservalue(lua, OBJECT, i);
        }
    }
}

static void visit_locals(Replacer *replacer, lua_State *coroutine, lua_Debug *frame, int step) {
    lua_State *lua = replacer->lua;
    for (int i = step; lua_getlocal(coroutine, frame, i); i += step, lua_settop(lua, OBJECT)) {
        lua_xmove(coroutine, lua, 1);
        if (replace_top(replacer)) {
            lua_xmove(lua, coroutine, 1);
            lua_setlocal(coroutine, frame, i);
        }
    }
}

/* The functions that it is in go on with their old text. */
static void visit_coroutine(Replacer *replacer, lua_State *coroutine) {
    lua_State *lua = replacer->lua;
    if (coroutine == lua || lua_status(coroutine) > LUA_YIELD || !lua_checkstack(coroutine, 1)) {
        return;
    }
    lua_Debug frame;
    int level = 0;
    for (; level < MAX_WALKED_CALLS && lua_getstack(coroutine, level, &frame); level++) {
        lua_getinfo(coroutine, "f", &frame);
        lua_xmove(coroutine, lua, 1);
        visit_later(replacer);
        lua_pop(lua, 1);
        visit_locals(replacer, coroutine, &frame, 1);
        visit_locals(replacer, coroutine, &frame, -1);
    }
    if (level == 0 && lua_gettop(coroutine) == 1) {
        lua_xmove(coroutine, lua, 1);
        replace_top(replacer);
        lua_xmove(lua, coroutine, 1);
    }
}

void pf__lua_replace_all(lua_State *lua) {
    Replacer replacer = {lua};
    lua_settop(lua, RELOAD_TOP);
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushvalue(lua, LUA_REGISTRYINDEX);
    visit_later(&replacer);
    while (lua_settop(lua, WAITING), replacer.waiting_count > 0) {
        const int type = lua_rawgeti(lua, WAITING, replacer.waiting_count--);
        if (type == LUA_TTABLE) {
            visit_table(&replacer);
        } else if (type == LUA_TFUNCTION) {
            visit_function(&replacer);
        } else if (type == LUA_TUSERDATA) {
            visit_userdata(&replacer);
        } else {
            visit_coroutine(&replacer, lua_tothread(lua, OBJECT));
        }
    }
}
#endif
