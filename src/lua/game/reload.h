/* Taking up edited files, and keeping the data.
 *
 * The files and init are run afresh in a second world of globals, in the same Lua. Records say what
 * each world held once it had loaded, and once init had run, so each new table and function can be
 * paired with the old one in its place. Then:
 *
 * - old tables and variables stay, and a slot that the game has not changed follows the files;
 * - a variable or field that is new gets what the files or init gave it;
 * - each old function is replaced, wherever it is held, by its new text on the same variables. */
#ifndef PF_LUA_GAME_RELOAD_H
#define PF_LUA_GAME_RELOAD_H

#include "lua/game/runtime.h"

/* ---- records.c ----
 *
 * A record has a node for each object: a table of its slots, with nodes in place of objects. Its
 * two maps are weak, so it keeps nothing alive. That of init has only the slots with names. */

enum { RECORD_OF_LOAD = 1, RECORD_OF_INIT };            /* in KEPT_RECORDS */
enum { RECORD_ROOT = 1, RECORD_NODES, RECORD_OBJECTS }; /* node, object to node, and back */
#define METATABLE_SLOT ((void *)1)                      /* keys in a node */
#define HASH_SLOT ((void *)2)                           /* of a kit object */

/* These do nothing in a game that never reloads. The first starts the records afresh. */
void pf__lua_record_load(lua_State *lua);
void pf__lua_record_init(lua_State *lua);
/* Adds a module that has just been required to the record of the load. */
void pf__lua_record_late_module(lua_State *lua, const char *module, const char *file);

/* ---- functions.c ---- */

static inline bool is_lua_function(lua_State *lua, int index) {
    return lua_isfunction(lua, index) && !lua_iscfunction(lua, index);
}

/* 0 if it has none of that name. */
int pf__lua_find_upvalue(lua_State *lua, int function, const char *name);
/* Replaces the key on top by the slot of a table or a function. False if there can be none. */
bool pf__lua_get_slot(lua_State *lua, int object);

typedef struct Origin {
    const Source *source;
    const Definition *definition; /* NULL if it is not known */
} Origin;

/* `cache` is the place on the stack of a table, which starts empty. */
Origin pf__lua_origin_of(lua_State *lua, int function, int cache);
/* The same function in the file as it now is. */
Origin pf__lua_successor_of(lua_State *lua, Origin old);
/* Pushes a function of that definition, on the variables of an old one and those at the top of its
 * file, which `locals` has. False, with nothing pushed, if it needs others. */
bool pf__lua_push_successor(lua_State *lua, Origin origin, int old, int locals, int cache);

/* ---- reload.c, replace.c ---- */

int pf__lua_reload(lua_State *lua);

/* The stack during a reload. */
enum {
    RELOAD_REPLACED = 1, /* from each object that is to go, to the one that takes its place */
    RELOAD_VARIABLES,    /* from the id of a new upvalue to {old function, its number, new one} */
    RELOAD_CACHE,
    RELOAD_NEW_LOCALS,
    RELOAD_TOP = RELOAD_NEW_LOCALS
};

/* Notes that the object on top, which it pops, takes the place of another, among keys too. */
void pf__lua_supersede(lua_State *lua, int old);
/* Carries that out all through the heap, and renews every function whose file has changed. */
void pf__lua_replace_all(lua_State *lua);

#endif
