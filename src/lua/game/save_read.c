/* pf.read_save and pf.describe_slot. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/saves.h"

#include "base/reader.h"
#include "lua/kit/kit.h"

enum { NUMBERED = 1, WAITING, ROOT, OBJECT, KEY, VALUE };

typedef struct Loading {
    lua_State *lua;
    Reader reader;
    int count, waiting_count;
    pf_slot slot;
    char missing[96]; /* the first name that the game no longer has */
} Loading;

static void need(const Loading *loading, bool is_so) {
    if (!is_so || loading->reader.overrun) {
        lua_pushliteral(loading->lua, "is damaged");
        lua_error(loading->lua);
    }
}

static uint64_t take_number(Loading *loading) {
    uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        const uint8_t byte = read_u8(&loading->reader);
        need(loading, shift < 64);
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

static int take_count(Loading *loading, int least, int most) {
    const uint64_t number = take_number(loading);
    need(loading, number >= (uint64_t)least && number <= (uint64_t)most);
    return (int)number;
}

static Span take_bytes(Loading *loading) {
    const size_t length = (size_t)take_count(loading, 0, INT32_MAX);
    const Span bytes = {(const char *)read_bytes(&loading->reader, length), length};
    need(loading, true);
    return bytes;
}

static const char *push_string(Loading *loading) {
    const Span text = take_bytes(loading);
    return lua_pushlstring(loading->lua, text.text, text.length);
}

/* ---- Values ---- */

static void push_kit_object(Loading *loading) {
    lua_State *lua = loading->lua;
    const char *name = push_string(loading);
    const int result = lua_gettop(lua);
    const Span bytes = take_bytes(loading);
    const int user_values = take_count(loading, 0, MAX_USER_VALUES);
    need(loading, luaL_getmetatable(lua, name) == LUA_TTABLE);
    memcpy(lua_newuserdatauv(lua, bytes.length, user_values), bytes.text, bytes.length);
    lua_pushvalue(lua, result + 1);
    lua_setmetatable(lua, -2);
    need(loading, pf__lua_kit_accepts(lua, lua_gettop(lua)));
    lua_replace(lua, result);
    lua_settop(lua, result);
}

static void push_named(Loading *loading) {
    lua_State *lua = loading->lua;
    push_world_part(lua, take_count(loading, WORLD_LOCALS, WORLD_MODULES));
    const int found = lua_gettop(lua);
    char path[sizeof loading->missing] = "";
    for (int left = take_count(loading, 1, MAX_NAME_KEYS); left > 0; left--) {
        const size_t used = strlen(path);
        snprintf(path + used, sizeof path - used, "%s%s", used ? "." : "", push_string(loading));
        pf__lua_get_slot(lua, found);
        lua_replace(lua, found);
    }
    if (lua_isnil(lua, found) && !loading->missing[0]) {
        memcpy(loading->missing, path, sizeof path);
    }
}

static void push_numbered(Loading *loading, SaveTag tag) {
    lua_State *lua = loading->lua;
    if (tag == SAVED_STRING) {
        push_string(loading);
    } else if (tag == SAVED_NAME) {
        push_named(loading);
    } else {
        tag == SAVED_TABLE ? lua_newtable(lua) : push_kit_object(loading);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, WAITING, ++loading->waiting_count);
    }
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, NUMBERED, ++loading->count);
}

static SaveTag push_value(Loading *loading) {
    lua_State *lua = loading->lua;
    const SaveTag tag = (SaveTag)take_count(loading, SAVED_NIL, SAVED_EARLIER);
    if (tag <= SAVED_TRUE) {
        tag == SAVED_NIL ? lua_pushnil(lua) : lua_pushboolean(lua, tag == SAVED_TRUE);
    } else if (tag == SAVED_INTEGER) {
        const uint64_t number = take_number(loading);
        lua_pushinteger(lua, (lua_Integer)(number & 1 ? ~(number >> 1) : number >> 1));
    } else if (tag == SAVED_FLOAT) {
        uint64_t bits = read_le32(&loading->reader);
        bits |= (uint64_t)read_le32(&loading->reader) << 32;
        double number = 0;
        memcpy(&number, &bits, sizeof number);
        lua_pushnumber(lua, number);
    } else if (tag == SAVED_EARLIER) {
        lua_rawgeti(lua, NUMBERED, take_count(loading, 1, loading->count));
    } else {
        push_numbered(loading, tag);
    }
    return tag;
}

/* ---- Contents ---- */

static void fill_table(Loading *loading) {
    lua_State *lua = loading->lua;
    for (; push_value(loading) != SAVED_NIL; lua_settop(lua, OBJECT)) {
        push_value(loading);
        need(loading, lua_rawequal(lua, KEY, KEY));
        if (!lua_isnil(lua, KEY)) {
            lua_rawset(lua, OBJECT);
        }
    }
    push_value(loading);
    if (lua_istable(lua, VALUE)) {
        push_kept(lua, KEPT_BUILTINS);
        lua_getfield(lua, -1, "setmetatable");
        lua_pushvalue(lua, OBJECT);
        lua_pushvalue(lua, VALUE);
        lua_call(lua, 2, 0);
    }
}

static void fill_kit_object(Loading *loading) {
    lua_State *lua = loading->lua;
    for (int i = 1; lua_getiuservalue(lua, OBJECT, i) != LUA_TNONE; i++, lua_settop(lua, OBJECT)) {
        push_value(loading);
        lua_setiuservalue(lua, OBJECT, i);
    }
}

static int decode(lua_State *lua) {
    Loading *loading = lua_touserdata(lua, 1);
    lua_settop(lua, 0);
    if (!read_match(&loading->reader, LUA_SAVE_MAGIC, 4)) {
        lua_pushliteral(lua, "is not the save of a Lua game");
        return lua_error(lua);
    }
    const uint32_t version = read_le32(&loading->reader);
    if (version > LUA_SAVE_VERSION) {
        lua_pushfstring(lua, "holds Lua values of version %I; this game reads up to version %d",
                        (lua_Integer)version, LUA_SAVE_VERSION);
        return lua_error(lua);
    }
    pf__text_copy(loading->slot.label, sizeof loading->slot.label, push_string(loading));
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_newtable(lua);
    push_value(loading);
    for (int done = 0; done < loading->waiting_count; lua_settop(lua, ROOT)) {
        lua_rawgeti(lua, WAITING, ++done) == LUA_TTABLE ? fill_table(loading)
                                                        : fill_kit_object(loading);
    }
    need(loading, reader_left(&loading->reader) == 0);
    return 1;
}

/* Pushes the value in the slot that the first argument names, or nil. */
static pf_slot open_slot(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 1);
    Sim *sim = sim_of(lua_host(lua)->app);
    NamedValue *save = pf__slot_read(sim, name);
    pf__lua_raise_failure(lua);
    if (!save || save->is_damaged) {
        lua_pushnil(lua);
        return (pf_slot){save ? PF_SLOT_DAMAGED : PF_SLOT_EMPTY};
    }
    const Span data = contents_of(save).data;
    Loading loading = {lua, reader_of(data.text, data.length), .slot.status = PF_SLOT_READY};
    lua_pushcfunction(lua, decode);
    lua_pushlightuserdata(lua, &loading);
    if (lua_pcall(lua, 1, 1, 0) != LUA_OK) {
        if (!save->was_read) {
            pf__warn(sim->report, "%s.sav: %s; it is not loaded, and is kept", name,
                     lua_tostring(lua, -1));
        }
        lua_pushnil(lua);
        loading.slot.status = PF_SLOT_REFUSED;
    } else if (loading.missing[0] && !save->was_read) {
        pf__warn(sim->report, "%s.sav: the game has no '%s' now, so that is loaded as nil", name,
                 loading.missing);
    }
    save->was_read = true;
    if (loading.missing[0] || loading.slot.status == PF_SLOT_REFUSED) {
        runtime_of(lua)->has_lost_save = true;
    }
    return loading.slot;
}

int pf__lua_read_save(lua_State *lua) {
    open_slot(lua);
    return 1;
}

int pf__lua_describe_slot(lua_State *lua) {
    const pf_slot slot = open_slot(lua);
    lua_createtable(lua, 0, 2);
    lua_pushinteger(lua, slot.status);
    lua_setfield(lua, -2, "status");
    lua_pushstring(lua, slot.label);
    lua_setfield(lua, -2, "label");
    return 1;
}
#endif
