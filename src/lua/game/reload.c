/* Running the files afresh, and pairing what they make with what the game has. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/reload.h"

enum {
    OLD_WORLD = RELOAD_TOP + 1, /* only to keep it alive */
    OLD_RECORDS,
    OLD_LATE,
    NEW_RECORDS,
    /* Of the two records that are being compared. */
    OLD_OBJECTS,
    NEW_OBJECTS,
    PAIRED,  /* nodes of either, as keys */
    WAITING, /* an old node and a new one, in turn */
    /* Of the pair that is being merged. */
    OLD_NODE,
    NEW_NODE,
    OLD,
    NEW,
    KEY
};

typedef struct Merger {
    lua_State *lua;
    uint64_t last_old; /* serial */
    bool follows;      /* it is of the load, and not of init */
    int waiting_count;
} Merger;

static int push_entry(lua_State *lua, int table, int key) {
    lua_pushvalue(lua, key);
    return lua_rawget(lua, table);
}

static void set_entry(lua_State *lua, int table, int key, int value) {
    lua_pushvalue(lua, key);
    lua_pushvalue(lua, value);
    lua_rawset(lua, table);
}

/* Only a library's table can have given the new world such an object. */
static bool is_from_old_world(const Merger *merger, int index) {
    return pf__lua_is_game_object(merger->lua, index) &&
           pf__lua_trailer(merger->lua, index)->serial <= merger->last_old;
}

/* ---- Pairing ---- */

static bool is_same_function(lua_State *lua, int old, int new) {
    if (lua_iscfunction(lua, old) || lua_iscfunction(lua, new)) {
        return lua_tocfunction(lua, old) == lua_tocfunction(lua, new);
    }
    if (pf__lua_trailer(lua, old)->holds_locals) {
        return pf__lua_trailer(lua, new)->holds_locals;
    }
    const Origin next = pf__lua_successor_of(lua, pf__lua_origin_of(lua, old, RELOAD_CACHE));
    return next.definition &&
           next.definition == pf__lua_origin_of(lua, new, RELOAD_CACHE).definition;
}

static bool can_pair(const Merger *merger, int old, int new) {
    lua_State *lua = merger->lua;
    return is_from_old_world(merger, old) && pf__lua_is_game_object(lua, new) &&
           !is_from_old_world(merger, new) && lua_type(lua, old) == lua_type(lua, new) &&
           (!lua_isfunction(lua, old) || is_same_function(lua, old, new));
}

/* Says which of the two stays. False if either already has another partner. */
static bool choose(lua_State *lua, int old_node, int old, int new) {
    const bool has_gone = push_entry(lua, RELOAD_REPLACED, old) != LUA_TNIL;
    if (has_gone || push_entry(lua, RELOAD_REPLACED, new) != LUA_TNIL) {
        return lua_rawequal(lua, -1, has_gone ? new : old);
    }
    const bool is_untouched_object =
        lua_rawgetp(lua, old_node, HASH_SLOT) != LUA_TNIL &&
        (uint64_t)lua_tointeger(lua, -1) == pf__lua_hash_object(lua, old);
    if (is_untouched_object || is_lua_function(lua, old)) {
        lua_pushvalue(lua, new);
        pf__lua_supersede(lua, old);
    } else {
        set_entry(lua, RELOAD_REPLACED, new, old);
    }
    return true;
}

/* Takes an old and a new recorded value from the top, and pairs their objects if it can. */
static void pair(Merger *merger) {
    lua_State *lua = merger->lua;
    const int new_node = lua_gettop(lua);
    const int old_node = new_node - 1;
    if (push_entry(lua, PAIRED, old_node) == LUA_TNIL &&
        push_entry(lua, PAIRED, new_node) == LUA_TNIL) {
        push_entry(lua, OLD_OBJECTS, old_node);
        push_entry(lua, NEW_OBJECTS, new_node);
        const int new = lua_gettop(lua);
        if (can_pair(merger, new - 1, new) && choose(lua, old_node, new - 1, new)) {
            for (int node = old_node; node <= new_node; node++) {
                set_entry(lua, PAIRED, node, node);
                lua_pushvalue(lua, node);
                lua_rawseti(lua, WAITING, ++merger->waiting_count);
            }
        }
    }
    lua_settop(lua, old_node - 1);
}

static bool has_keys_of(lua_State *lua, int node, int other) {
    const int top = lua_gettop(lua);
    bool has_all = true;
    for (lua_pushnil(lua); has_all && lua_next(lua, other); lua_pop(lua, 2)) {
        has_all = push_entry(lua, node, top + 1) != LUA_TNIL;
    }
    lua_settop(lua, top);
    return has_all;
}

/* Those that look alike go first, so that `screen = menu` may become `screen = game`. */
static void pair_slots(Merger *merger, bool only_alike) {
    enum { NEW_VALUE = KEY + 1, OLD_VALUE };
    lua_State *lua = merger->lua;
    for (lua_pushnil(lua); lua_next(lua, NEW_NODE); lua_settop(lua, KEY)) {
        if (lua_istable(lua, NEW_VALUE) && push_entry(lua, OLD_NODE, KEY) == LUA_TTABLE &&
            (!only_alike ||
             (has_keys_of(lua, OLD_VALUE, NEW_VALUE) && has_keys_of(lua, NEW_VALUE, OLD_VALUE)))) {
            lua_insert(lua, NEW_VALUE);
            pair(merger);
        }
    }
}

static void pair_variables(lua_State *lua) {
    const char *name = NULL;
    for (int i = 1; (name = lua_getupvalue(lua, NEW, i)); i++, lua_settop(lua, NEW)) {
        const int number = pf__lua_find_upvalue(lua, OLD, name);
        const void *id = lua_upvalueid(lua, NEW, i);
        if (number && lua_rawgetp(lua, RELOAD_VARIABLES, id) == LUA_TNIL) {
            lua_createtable(lua, 3, 0);
            lua_pushvalue(lua, OLD);
            lua_rawseti(lua, -2, 1);
            lua_pushinteger(lua, number);
            lua_rawseti(lua, -2, 2);
            lua_pushvalue(lua, NEW);
            lua_rawseti(lua, -2, 3);
            lua_rawsetp(lua, RELOAD_VARIABLES, id);
        }
    }
}

/* ---- Slots ---- */

/* Pushes the value that a node has for the key. False if it had an object that is no more. */
static bool push_recorded(lua_State *lua, int node, int objects) {
    return push_entry(lua, node, KEY) != LUA_TTABLE || lua_rawget(lua, objects) != LUA_TNIL;
}

static bool push_slot(lua_State *lua, int object) {
    lua_pushvalue(lua, KEY);
    return pf__lua_get_slot(lua, object);
}

static void set_old_slot(lua_State *lua, int value) {
    lua_pushvalue(lua, value);
    if (!lua_istable(lua, OLD)) {
        lua_setupvalue(lua, OLD, pf__lua_find_upvalue(lua, OLD, lua_tostring(lua, KEY)));
    } else if (lua_touserdata(lua, KEY) == METATABLE_SLOT) {
        lua_setmetatable(lua, OLD);
    } else {
        set_entry(lua, OLD, KEY, value);
    }
}

static void merge_slot(const Merger *merger) {
    enum { BEFORE = KEY + 1, CURRENT, RECORDED, FRESH };
    lua_State *lua = merger->lua;
    lua_settop(lua, KEY);
    if (push_recorded(lua, OLD_NODE, OLD_OBJECTS) && push_slot(lua, OLD) &&
        lua_rawequal(lua, BEFORE, CURRENT) && (merger->follows || lua_isnil(lua, BEFORE)) &&
        push_recorded(lua, NEW_NODE, NEW_OBJECTS) && push_slot(lua, NEW)) {
        /* What comes or goes may have moved into or out of init. */
        const int value = lua_isnil(lua, BEFORE) || lua_isnil(lua, RECORDED) ? FRESH : RECORDED;
        if (!is_from_old_world(merger, value)) {
            set_old_slot(lua, value);
        }
    }
}

static void merge_pair(Merger *merger) {
    lua_State *lua = merger->lua;
    pair_slots(merger, true);
    pair_slots(merger, false);
    if (lua_isfunction(lua, OLD)) {
        pair_variables(lua);
        lua_settop(lua, NEW);
    }
    for (lua_pushnil(lua); lua_next(lua, NEW_NODE); lua_settop(lua, KEY)) {
        merge_slot(merger);
    }
    for (lua_pushnil(lua); merger->follows && lua_next(lua, OLD_NODE); lua_settop(lua, KEY)) {
        if (push_entry(lua, NEW_NODE, KEY) == LUA_TNIL) {
            merge_slot(merger);
        }
    }
}

static void push_record_part(lua_State *lua, int records, int which, int part) {
    lua_rawgeti(lua, records, which);
    lua_rawgeti(lua, -1, part);
    lua_replace(lua, -2);
}

/* Breadth first, so that a file's locals are paired by their own names. */
static void merge_records(lua_State *lua, int which, uint64_t last_old) {
    Merger merger = {lua, last_old, which == RECORD_OF_LOAD};
    lua_settop(lua, NEW_RECORDS);
    push_record_part(lua, OLD_RECORDS, which, RECORD_OBJECTS);
    push_record_part(lua, NEW_RECORDS, which, RECORD_OBJECTS);
    lua_newtable(lua);
    lua_newtable(lua);
    push_record_part(lua, OLD_RECORDS, which, RECORD_ROOT);
    push_record_part(lua, NEW_RECORDS, which, RECORD_ROOT);
    pair(&merger);
    for (int done = 0; done < merger.waiting_count; lua_settop(lua, WAITING)) {
        lua_rawgeti(lua, WAITING, ++done);
        lua_rawgeti(lua, WAITING, ++done);
        push_entry(lua, OLD_OBJECTS, OLD_NODE);
        push_entry(lua, NEW_OBJECTS, NEW_NODE);
        if (lua_istable(lua, OLD) || is_lua_function(lua, OLD)) {
            merge_pair(&merger);
        }
    }
}

/* ---- The whole ---- */

static void enter_phase(lua_State *lua, GamePhase phase) {
    pf__set_phase(lua_host(lua)->gfx, lua_host(lua)->phase = phase);
}

int pf__lua_reload(lua_State *lua) {
    Runtime *runtime = runtime_of(lua);
    const uint64_t last_old = runtime->heap->root.serial;
    luaL_checkstack(lua, KEY + 2 * LUA_MINSTACK, NULL);
    lua_settop(lua, 0);
    while (lua_gettop(lua) < RELOAD_TOP) {
        lua_newtable(lua);
    }
    push_kept(lua, KEPT_WORLD);
    push_kept(lua, KEPT_RECORDS);
    push_kept(lua, KEPT_LATE);

    pf__lua_begin_world(lua);
    enter_phase(lua, PHASE_LOAD);
    pf__lua_run_main(lua);
    pf__lua_record_load(lua);
    enter_phase(lua, PHASE_INIT);
    pf__lua_call_phase(lua);
    pf__lua_require_each(lua, OLD_LATE);
    pf__lua_record_init(lua);
    push_kept(lua, KEPT_RECORDS);
    push_world_part(lua, WORLD_LOCALS);
    lua_replace(lua, RELOAD_NEW_LOCALS);

    /* Only making a closure could start a collection now, and weak maps must stay whole. */
    runtime->slack = HEAP_PAGES;
    merge_records(lua, RECORD_OF_LOAD, last_old);
    merge_records(lua, RECORD_OF_INIT, last_old);
    pf__lua_push_weak_table(lua, "v");
    pf__lua_cache_keys_in(lua);
    pf__lua_replace_all(lua);
    runtime->slack = 0;
    runtime->heap->root.generation = runtime->generation;
    return 0;
}
#endif
