/* Remembering what the files and init set up, for a reload to compare with. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/reload.h"

typedef struct Recorder {
    lua_State *lua;
    bool is_of_init;
    int nodes, objects, waiting; /* on the stack */
    int waiting_count;
} Recorder;

/* Replaces the value on top by what a record holds for it. */
static void record_value(Recorder *recorder) {
    lua_State *lua = recorder->lua;
    const int value = lua_gettop(lua);
    if (!pf__lua_block(lua, value)) {
        return;
    }
    lua_pushvalue(lua, value);
    if (lua_rawget(lua, recorder->nodes) == LUA_TNIL) {
        lua_newtable(lua);
        lua_pushvalue(lua, value);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, recorder->nodes);
        lua_pushvalue(lua, -1);
        lua_pushvalue(lua, value);
        lua_rawset(lua, recorder->objects);
        if (pf__lua_is_game_object(lua, value)) {
            lua_pushvalue(lua, value);
            lua_rawseti(lua, recorder->waiting, ++recorder->waiting_count);
        }
    }
    lua_replace(lua, value);
    lua_settop(lua, value);
}

static void record_table(Recorder *recorder, int table, int node, bool takes_all) {
    lua_State *lua = recorder->lua;
    for (lua_pushnil(lua); lua_next(lua, table); lua_settop(lua, node + 1)) {
        if (takes_all ? lua_type(lua, -2) < LUA_TTABLE : lua_type(lua, -2) == LUA_TSTRING) {
            lua_pushvalue(lua, -2);
            lua_insert(lua, -2);
            record_value(recorder);
            lua_rawset(lua, node);
        }
    }
    if (lua_getmetatable(lua, table)) {
        record_value(recorder);
        lua_rawsetp(lua, node, METATABLE_SLOT);
    }
}

static void record_waiting(Recorder *recorder) {
    lua_State *lua = recorder->lua;
    const int object = lua_gettop(lua) + 1;
    const int node = object + 1;
    for (int done = 0; done < recorder->waiting_count; lua_settop(lua, object - 1)) {
        lua_rawgeti(lua, recorder->waiting, ++done);
        lua_pushvalue(lua, object);
        lua_rawget(lua, recorder->nodes);
        if (lua_istable(lua, object)) {
            record_table(recorder, object, node, !recorder->is_of_init || done == 1);
        } else if (is_lua_function(lua, object)) {
            const char *name = NULL;
            for (int i = 1; (name = lua_getupvalue(lua, object, i)); i++) {
                record_value(recorder);
                lua_setfield(lua, node, name);
            }
        } else if (lua_isuserdata(lua, object) && !recorder->is_of_init) {
            lua_pushinteger(lua, (lua_Integer)pf__lua_hash_object(lua, object));
            lua_rawsetp(lua, node, HASH_SLOT);
        }
    }
}

/* For the record on top. */
static Recorder open_recorder(lua_State *lua, int which) {
    const int record = lua_gettop(lua);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_rawgeti(lua, record, RECORD_NODES);
    lua_rawgeti(lua, record, RECORD_OBJECTS);
    lua_newtable(lua);
    return (Recorder){lua, which == RECORD_OF_INIT, record + 1, record + 2, record + 3};
}

static void record_world(lua_State *lua, int which) {
    const int top = lua_gettop(lua);
    if (push_kept(lua, KEPT_RECORDS) != LUA_TNIL) {
        const int record = top + 2;
        lua_createtable(lua, RECORD_OBJECTS, 0);
        pf__lua_push_weak_table(lua, "k");
        lua_rawseti(lua, record, RECORD_NODES);
        pf__lua_push_weak_table(lua, "v");
        lua_rawseti(lua, record, RECORD_OBJECTS);
        Recorder recorder = open_recorder(lua, which);
        push_kept(lua, KEPT_WORLD);
        record_value(&recorder);
        lua_rawseti(lua, record, RECORD_ROOT);
        record_waiting(&recorder);
        lua_settop(lua, record);
        lua_rawseti(lua, top + 1, which);
    }
    lua_settop(lua, top);
}

void pf__lua_record_load(lua_State *lua) {
    if (!runtime_of(lua)->game->never_reloads) {
        lua_createtable(lua, RECORD_OF_INIT, 0);
        set_kept(lua, KEPT_RECORDS);
        record_world(lua, RECORD_OF_LOAD);
    }
}

void pf__lua_record_init(lua_State *lua) { record_world(lua, RECORD_OF_INIT); }

void pf__lua_record_late_module(lua_State *lua, const char *module, const char *file) {
    const int top = lua_gettop(lua);
    if (push_kept(lua, KEPT_RECORDS) != LUA_TNIL) {
        push_kept(lua, KEPT_LATE);
        if (lua_getfield(lua, top + 2, module) == LUA_TNIL) {
            lua_pushstring(lua, module);
            lua_rawseti(lua, top + 2, (lua_Integer)lua_rawlen(lua, top + 2) + 1);
            lua_pushboolean(lua, true);
            lua_setfield(lua, top + 2, module);
        }
        lua_rawgeti(lua, top + 1, RECORD_OF_LOAD);
        const int record = lua_gettop(lua);
        Recorder recorder = open_recorder(lua, RECORD_OF_LOAD);
        for (int part = WORLD_LOCALS; part <= WORLD_MODULES; part += WORLD_MODULES - WORLD_LOCALS) {
            lua_rawgeti(lua, record, RECORD_ROOT);
            lua_rawgeti(lua, -1, part);
            push_world_part(lua, part);
            lua_getfield(lua, -1, part == WORLD_LOCALS ? file : module);
            record_value(&recorder);
            lua_setfield(lua, -3, part == WORLD_LOCALS ? file : module);
            lua_pop(lua, 3);
        }
        record_waiting(&recorder);
    }
    lua_settop(lua, top);
}
#endif
