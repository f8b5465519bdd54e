/* The table `pf`: the whole kit, for a game in Lua. */
#ifndef PF_LUA_KIT_KIT_H
#define PF_LUA_KIT_KIT_H

#include <stdbool.h>

#include "lua/core/lua_api.h"

/* Pushes it. The `string` library must be open; no app is needed. */
void pf__lua_open_kit(lua_State *lua);
/* Whether a userdata that came from a file, and has been given its metatable, is safe to use. It
 * may mend the bytes. User values need no check, since each use of them makes one. */
bool pf__lua_kit_accepts(lua_State *lua, int index);

#endif
