/* Allocating and collecting.
 *
 * When garbage is collected depends on the sizes of things, and so on the machine. Lua's own
 * collector is therefore stopped. The runtime collects when the heap has grown, with the game's
 * weak tables made strong for the moment, and clears those only at points that every machine
 * shares. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

enum { MIN_GROWTH_PAGES = 32, MAX_STACK_BYTES = 17 << 20 };

/* ---- Objects ---- */

const void *pf__lua_block(lua_State *lua, int index) {
    const int type = lua_type(lua, index);
    const Heap *heap = runtime_of(lua)->heap;
    const void *address = type >= LUA_TTABLE ? lua_topointer(lua, index) : NULL;
    if (type > LUA_TFUNCTION) {
        /* Even the address of an empty userdata is in its block, as the trailer follows. */
        return pf__heap_block_of(heap, address);
    }
    const bool is_bare =
        type == LUA_TFUNCTION && lua_iscfunction(lua, index) && !lua_upvalueid(lua, index, 1);
    return is_bare ? NULL : address;
}

Trailer *pf__lua_trailer(lua_State *lua, int index) {
    const void *block = pf__lua_block(lua, index);
    return block ? trailer_of_block(runtime_of(lua)->heap, block) : NULL;
}

bool pf__lua_is_game_object(lua_State *lua, int index) {
    const Trailer *trailer = pf__lua_trailer(lua, index);
    return trailer && trailer->serial > runtime_of(lua)->heap->root.last_builtin;
}

/* ---- Allocating ---- */

static int limit_in_pages(const Heap *heap) { return heap->capacity / 2; }

static _Noreturn void stop_for_memory(Runtime *runtime) {
    pf__runtime_stop(runtime, "stopped: a game may keep %d MiB in memory",
                     limit_in_pages(runtime->heap) / ((1 << 20) / HEAP_PAGE));
}

static bool is_due(const Runtime *runtime) {
    return runtime->heap->used > runtime->heap->root.collect_at + runtime->slack;
}

/* It never returns NULL for a request, since a game could catch that and go on. */
void *pf__lua_allocate(void *context, void *old, size_t old_size, size_t size) {
    Runtime *runtime = context;
    Heap *heap = runtime->heap;
    if (size == 0) {
        if (old) {
            pf__heap_free(heap, old);
        }
        return NULL;
    }
    if (old && pf__heap_suits(heap, old, size)) {
        return old;
    }
    /* For a new object, Lua passes its type as the old size. */
    const bool is_object = !old && old_size >= LUA_TTABLE && old_size <= LUA_TTHREAD;
    void *block =
        size < INT32_MAX ? pf__heap_allocate(heap, size + is_object * sizeof(Trailer)) : 0;
    if (!block) {
        /* While Lua moves a stack, it cannot be asked for the line. */
        runtime->running = old && size < MAX_STACK_BYTES ? NULL : runtime->running;
        stop_for_memory(runtime);
    }
    if (is_object) {
        *trailer_of_block(heap, block) = (Trailer){++heap->root.serial & UINT64_MAX >> 2};
    } else if (old) {
        memcpy(block, old, size < old_size ? size : old_size);
        pf__heap_free(heap, old);
    }
    if (is_due(runtime)) {
        pf__runtime_interrupt(runtime);
    }
    return block;
}

/* ---- Collecting ---- */

void pf__lua_push_weak_table(lua_State *lua, const char *mode) {
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushstring(lua, mode);
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
}

static void collect(lua_State *lua) {
    Runtime *runtime = runtime_of(lua);
    Heap *heap = runtime->heap;
    lua_gc(lua, LUA_GCCOLLECT);
    heap->root.collect_at = heap->used + pf_max(heap->used / 2, MIN_GROWTH_PAGES);
    if (heap->used > limit_in_pages(heap)) {
        stop_for_memory(runtime);
    }
}

/* Pushes a table of the game's metatables that have a __mode, with that as their values. */
static bool push_modes(lua_State *lua) {
    bool has_any = false;
    lua_newtable(lua);
    push_kept(lua, KEPT_METATABLES);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        lua_pushliteral(lua, "__mode");
        if (lua_rawget(lua, -3) == LUA_TSTRING) {
            lua_pushvalue(lua, -3);
            lua_pushvalue(lua, -2);
            lua_rawset(lua, -7);
            has_any = true;
        }
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return has_any;
}

static void set_modes(lua_State *lua, bool is_weak) {
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        lua_pushliteral(lua, "__mode");
        is_weak ? lua_pushvalue(lua, -2) : lua_pushboolean(lua, false);
        lua_rawset(lua, -4);
    }
}

void pf__lua_collect_if_due(lua_State *lua) {
    if (is_due(runtime_of(lua))) {
        push_modes(lua);
        set_modes(lua, false);
        collect(lua);
        set_modes(lua, true);
        lua_pop(lua, 1);
    }
}

void pf__lua_clear_weak_tables(lua_State *lua) {
    const bool has_any = push_modes(lua);
    lua_pop(lua, 1);
    if (has_any) {
        collect(lua);
    }
}

/* ---- What the game calls ---- */

static int collect_garbage(lua_State *lua) {
    enum { COLLECT, COUNT, STEP, IS_RUNNING, GENERATIONAL, INCREMENTAL };
    static const char *const options[] = {"collect",      "count",       "step", "isrunning",
                                          "generational", "incremental", "stop", "restart",
                                          "setpause",     "setstepmul",  NULL};
    const int option = luaL_checkoption(lua, 1, "collect", options);
    if (option == COLLECT) {
        pf__lua_clear_weak_tables(lua);
    }
    if (option == COUNT) {
        lua_pushnumber(lua, (lua_Number)pf__lua_live_bytes(lua) / 1024);
    } else if (option == STEP || option == IS_RUNNING) {
        lua_pushboolean(lua, true);
    } else if (option == GENERATIONAL || option == INCREMENTAL) {
        lua_pushstring(lua, options[INCREMENTAL]);
    } else {
        lua_pushinteger(lua, 0);
    }
    return 1;
}

static int set_metatable(lua_State *lua) {
    if (lua_istable(lua, 2)) {
        lua_pushliteral(lua, "__gc");
        if (lua_rawget(lua, 2) != LUA_TNIL) {
            pf__lua_error(lua, "a game cannot use __gc, which would run at a different time on "
                               "each machine; use __close, or call the function yourself");
        }
        lua_pop(lua, 1);
        Trailer *trailer = pf__lua_trailer(lua, 2);
        if (!trailer->is_metatable) {
            trailer->is_metatable = true;
            push_kept(lua, KEPT_METATABLES);
            lua_pushvalue(lua, 2);
            lua_pushboolean(lua, true);
            lua_rawset(lua, -3);
        }
    }
    return call_wrapped(lua);
}

void pf__lua_open_memory(lua_State *lua) {
    pf__lua_push_weak_table(lua, "k");
    set_kept(lua, KEPT_METATABLES);
    lua_pushcfunction(lua, collect_garbage);
    lua_setfield(lua, -2, "collectgarbage");
    pf__lua_wrap_fields(lua, (const luaL_Reg[]){{"setmetatable", set_metatable}, {0}});
}
#endif
