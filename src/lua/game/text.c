/* The `string` library, with no addresses and none of the machine's sizes. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

#include <inttypes.h>

/* Objects are numbered as they are first shown. Equal strings are one object, as short ones are. */
static void push_address(lua_State *lua, int index) {
    size_t length = 0;
    const char *text = lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, &length) : 0;
    uint32_t label = (uint32_t)pf_hash(text, length, 0) | 1U << 31;
    if (!text) {
        push_kept(lua, KEPT_LABELS);
        lua_pushvalue(lua, index);
        const bool is_new = lua_rawget(lua, -2) == LUA_TNIL;
        label = is_new ? ++runtime_of(lua)->heap->root.labels : (uint32_t)lua_tointeger(lua, -1);
        lua_copy(lua, index, -1);
        lua_pushinteger(lua, label);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
    }
    char address[sizeof "0x12345678"];
    snprintf(address, sizeof address, "0x%08" PRIx32, label);
    lua_pushstring(lua, address);
}

void pf__lua_push_label(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    const int name = luaL_getmetafield(lua, index, "__name");
    if (name != LUA_TSTRING) {
        lua_pop(lua, name != LUA_TNIL);
        lua_pushstring(lua, luaL_typename(lua, index));
    }
    lua_pushliteral(lua, ": ");
    push_address(lua, index);
    lua_concat(lua, 3);
}

static void replace_text(lua_State *lua, int index, size_t at, const char *with) {
    size_t length = 0;
    const char *text = lua_tolstring(lua, index, &length);
    lua_pushlstring(lua, text, at);
    lua_pushstring(lua, with);
    lua_pushlstring(lua, text + at + 1, length - at - 1);
    lua_concat(lua, 3);
    lua_replace(lua, index);
}

/* The pattern may be replaced as it is read, but nothing is collected within a call of C. */
static int format(lua_State *lua) {
    size_t length = 0;
    const char *pattern = luaL_checklstring(lua, 1, &length);
    int argument = 1;
    for (size_t at = 0; at < length && argument < lua_gettop(lua); at++) {
        if (pattern[at] != '%' || pattern[++at] == '%') {
            continue;
        }
        at += strspn(pattern + at, "-+ #.0123456789");
        const int type = lua_type(lua, ++argument);
        if (pattern[at] == 'p') {
            type >= LUA_TSTRING ? push_address(lua, argument)
                                : (void)lua_pushliteral(lua, "(null)");
            lua_replace(lua, argument);
            replace_text(lua, 1, at, "s");
        } else if (pattern[at] == 's' || type == LUA_TNUMBER) {
            pf__lua_hide_machine(lua, argument);
        }
    }
    return call_wrapped(lua);
}

/* A long, a size_t and the greatest alignment are 8 bytes everywhere. */
static int pack(lua_State *lua) {
    const char *layout = luaL_checkstring(lua, 1);
    for (size_t at = strlen(layout); at-- > 0;) {
        const char *found = strchr("lLTs!", layout[at]);
        if (found && !ascii_digit(layout[at + 1])) {
            replace_text(lua, 1, at,
                         *found == 'l'   ? "i8"
                         : *found == 's' ? "s8"
                         : *found == '!' ? "!8"
                                         : "I8");
        }
    }
    for (int i = 2; i <= lua_gettop(lua); i++) {
        if (lua_type(lua, i) == LUA_TNUMBER) {
            pf__lua_hide_machine(lua, i);
        }
    }
    return call_wrapped(lua);
}

void pf__lua_open_text(lua_State *lua) {
    static const luaL_Reg wrappers[] = {
        {"format", format}, {"pack", pack}, {"packsize", pack}, {"unpack", pack}, {0}};
    pf__lua_wrap_fields(lua, wrappers);
}
#endif
