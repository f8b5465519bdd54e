/* What the table `pf` may ask of the runtime.
 *
 * A kit object is a full userdata of plain bytes, the same on every target, with any user values
 * and a metatable from luaL_newmetatable. The runtime hashes and saves those three. All that is in
 * `pf` or the registry once the kit is open counts as constant, and is neither hashed nor saved.
 *
 * The heap is copied back after each draw and in each rollback, so keep no pointer into it, nor
 * registry reference, outside it. A call may be left by longjmp at any allocation. */
#ifndef PF_LUA_GAME_HOST_H
#define PF_LUA_GAME_HOST_H

#include <pageflip/game.h>

#include "gfx/watch.h"
#include "lua/core/core.h"

typedef struct LuaHost {
    LuaCore core;
    pf_app *app; /* NULL while the kit is opened; a reload changes it */
    pf_gfx *gfx;
    GamePhase phase; /* PHASE_LOAD at the top of a file that main.lua requires as it loads */
    /* The rest are the kit's to change. Each call of the game starts with the page in draw, and
     * else with the background page. */
    pf_canvas *canvas;
    void *kit; /* NULL whenever `app` is new; what it points to should be the sim's attachment */
} LuaHost;

static inline LuaHost *lua_host(lua_State *lua) { return *(LuaHost **)lua_getextraspace(lua); }

/* Raises an error at the line of the innermost Lua code. The format is printf's. */
_Noreturn void pf__lua_error(lua_State *lua, const char *format, ...) PF_PRINTF(2);
/* If a call of the library has failed the run, raises that as an error instead. */
void pf__lua_raise_failure(lua_State *lua);

/* The runtime's own members of `pf`. */
int pf__lua_describe_game(lua_State *lua); /* pf.game{title = ...} */
int pf__lua_write_save(lua_State *lua);    /* (slot, value, label) */
int pf__lua_read_save(lua_State *lua);     /* (slot): the value, or nil */
int pf__lua_describe_slot(lua_State *lua); /* (slot): {status = PF_SLOT_..., label = ...} */

#endif
