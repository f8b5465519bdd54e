/* Lua's own headers. Include this only where PF_HAVE_LUA is set. */
#ifndef PF_LUA_CORE_LUA_API_H
#define PF_LUA_CORE_LUA_API_H

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

/* What can differ between runs, and so must be replaced, is worked out for this version. */
#if LUA_VERSION_NUM != 504
#error "Pageflip needs Lua 5.4; install that, or build with -DPF_WITHOUT=lua"
#endif

#endif
