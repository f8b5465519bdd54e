/* A Lua value in a save slot. docs/saves.md has the layout. */
#ifndef PF_LUA_GAME_SAVES_H
#define PF_LUA_GAME_SAVES_H

#include "lua/game/reload.h"

#define LUA_SAVE_MAGIC "PFLV"
enum { LUA_SAVE_VERSION = 1, MAX_NAME_KEYS = 3, MAX_USER_VALUES = 16 };

typedef enum SaveTag {
    SAVED_NIL,
    SAVED_FALSE,
    SAVED_TRUE,
    SAVED_INTEGER,
    SAVED_FLOAT,
    SAVED_STRING,
    SAVED_TABLE,
    SAVED_KIT_OBJECT,
    SAVED_NAME,   /* of a function or a class, which belongs to the code */
    SAVED_EARLIER /* one of the last four, by its number */
} SaveTag;

/* Pushes a function that gives a table's pairs in order, heedless of __pairs. */
void pf__lua_push_raw_iterator(lua_State *lua, int table);

/* ---- save_names.c ---- */

/* Pushes a table from each function and class that has a name to that name: a list of a part of
 * the world, and keys. */
void pf__lua_push_names(lua_State *lua);
/* Whether a table is more likely code than data. */
bool pf__lua_is_class(lua_State *lua, int table);

#endif
