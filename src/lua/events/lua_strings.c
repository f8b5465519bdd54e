/* Lua's own string functions, each paid for before it runs, and none showing an address. */
#include "lua/events/script.h"

#if PF_HAVE_LUA
#include "lua/events/sandbox.h"

static uint64_t length_of(lua_State *lua, int index) {
    size_t length = 0;
    if (lua_isstring(lua, index)) {
        lua_tolstring(lua, index, &length);
    }
    return length;
}

static int call_own(lua_State *lua) {
    int results = call_wrapped(lua);
    if (results > MAX_VALUES) {
        pf__sandbox_fail(lua, "stopped: a call may return %d values", MAX_VALUES);
    }
    return results;
}

static int read_once(lua_State *lua) {
    if (lua_type(lua, 1) == LUA_TSTRING) {
        pf__sandbox_spend(lua, length_of(lua, 1) / BYTES_PER_STEP);
    }
    return call_own(lua);
}

static int repeat(lua_State *lua) {
    lua_Integer count = luaL_checkinteger(lua, 2);
    uint64_t times = count > 0 ? (uint64_t)count : 1;
    if (times > MAX_STRING_BYTES ||
        times * length_of(lua, 1) + (times - 1) * length_of(lua, 3) > MAX_STRING_BYTES) {
        pf__sandbox_fail(lua, "stopped: a string may have %d bytes", MAX_STRING_BYTES);
    }
    pf__sandbox_spend(lua, times / 8);
    return call_own(lua);
}

/* ---- Patterns ---- */

/* The places in a pattern at which matching can try many lengths. */
static int count_choices(const char *pattern, size_t length) {
    int choices = 0;
    bool in_set = false;
    for (size_t i = 0; i < length; i++) {
        char c = pattern[i];
        if (c == '%') {
            i++;
            bool is_balance = !in_set && pattern[i] == 'b';
            choices += is_balance || ascii_digit(pattern[i]);
            i += is_balance ? 2 : 0;
        } else if (c == '[' || c == ']') {
            in_set = c == '[';
        } else {
            choices += !in_set && c && strchr("*+-?", c);
        }
    }
    return choices;
}

/* Lua's matcher cannot be interrupted, so this pays for the worst case: every way to share the text
 * among the choices and the start. */
static void pay_for_pattern(lua_State *lua, bool heeds_anchor, bool is_plain) {
    enum { TRIES_PER_STEP = 32, PATTERN_BYTES_PER_TRY = 8 };
    const uint64_t most = (uint64_t)MAX_STEPS * TRIES_PER_STEP;
    size_t length = 0;
    const char *pattern = luaL_checklstring(lua, 2, &length);
    bool is_anchored = heeds_anchor && *pattern == '^';
    int choices = is_plain ? 1 : count_choices(pattern, length) + !is_anchored;
    uint64_t tries = 1;
    for (uint64_t i = 1; i <= (uint64_t)choices && tries <= most; i++) {
        tries = tries * (length_of(lua, 1) + i) / i;
    }
    tries *= 1 + length / PATTERN_BYTES_PER_TRY;
    if (tries > most) {
        pf__sandbox_fail(lua, "stopped: this pattern could take too long on a text of %d bytes",
                         (int)length_of(lua, 1));
    }
    pf__sandbox_spend(lua, tries / TRIES_PER_STEP);
}

static int find(lua_State *lua) {
    pay_for_pattern(lua, true, lua_toboolean(lua, 4));
    return call_own(lua);
}

static int match(lua_State *lua) {
    pay_for_pattern(lua, true, false);
    return call_own(lua);
}

static int substitute(lua_State *lua) {
    pf__sandbox_spend(lua, length_of(lua, 1) * (1 + length_of(lua, 3)) / BYTES_PER_STEP);
    return match(lua);
}

/* Once it has ended, Lua's own iterator would search again, unpaid, on each call. */
static int next_match(lua_State *lua) {
    lua_settop(lua, 0);
    if (!lua_isnil(lua, lua_upvalueindex(1))) {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_pushnil(lua);
        lua_replace(lua, lua_upvalueindex(1));
        lua_pushvalue(lua, 1);
        lua_call(lua, 0, LUA_MULTRET);
        if (lua_gettop(lua) > 1) {
            lua_copy(lua, 1, lua_upvalueindex(1));
        }
    }
    return pf_max(0, lua_gettop(lua) - 1);
}

static int match_all(lua_State *lua) {
    pay_for_pattern(lua, false, false);
    call_own(lua);
    lua_pushcclosure(lua, next_match, 1);
    return 1;
}

/* ---- Values as text ---- */

static int to_string(lua_State *lua) {
    pf__lua_hide_machine(lua, 1);
    return call_own(lua);
}

static int format(lua_State *lua) {
    size_t length = 0;
    const char *text = luaL_checklstring(lua, 1, &length);
    pf__sandbox_spend(lua, length / BYTES_PER_STEP);
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '%') {
            i += 1 + strspn(text + i + 1, "-+ #0123456789.");
            luaL_argcheck(lua, !text[i] || !strchr("aApq", text[i]), 1,
                          "scripts cannot use %a, %p or %q");
        }
    }
    for (int i = 2; i <= lua_gettop(lua); i++) {
        pf__lua_hide_machine(lua, i);
    }
    return call_own(lua);
}

/* ---- Opening ---- */

void pf__lua_open_strings(lua_State *lua) {
    static const luaL_Reg globals[] = {{"tonumber", read_once}, {"tostring", to_string}, {0}};
    static const luaL_Reg strings[] = {
        {"byte", call_own},   {"find", find},   {"format", format}, {"gmatch", match_all},
        {"gsub", substitute}, {"match", match}, {"rep", repeat},    {0}};
    static const luaL_Reg utf8[] = {
        {"codepoint", read_once}, {"len", read_once}, {"offset", read_once}, {0}};
    lua_pushglobaltable(lua);
    pf__lua_wrap_fields(lua, globals);

    pf__lua_push_library(lua, luaopen_string,
                         (const char *const[]){"dump", "pack", "packsize", "unpack", NULL});
    pf__lua_wrap_fields(lua, strings);
    lua_setglobal(lua, "string");

    pf__lua_push_library(lua, luaopen_utf8, NULL);
    pf__lua_wrap_fields(lua, utf8);
    lua_setglobal(lua, "utf8");

    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 3);
}
#endif
