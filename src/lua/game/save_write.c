/* pf.write_save. Objects are numbered as they are met, and their contents follow in that order. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/saves.h"

#include "lua/game/reals.h"

enum {
    SLOT = 1,
    ROOT,
    LABEL,
    NUMBERS, /* of the strings and objects so far */
    WAITING, /* for each table and kit object: itself, the place of its holder, and its key there */
    NAMES,   /* nil until one is needed */
    OBJECT,
    ITERATOR,
    KEY,
    VALUE
};
enum { ENTRY = 3 };

typedef struct Writer {
    lua_State *lua;
    Buffer *out;
    int count, waiting_count;
    int holder; /* the place in WAITING of what is being written; 0 for the root */
} Writer;

static void put_number(Buffer *out, uint64_t number) {
    for (; number > 0x7F; number >>= 7) {
        pf__buffer_u8(out, (number & 0x7F) | 0x80);
    }
    pf__buffer_u8(out, (unsigned)number);
}

static void put_bytes(Buffer *out, Span bytes) {
    put_number(out, bytes.length);
    pf__buffer_append(out, bytes.text, bytes.length);
}

static Span string_at(lua_State *lua, int index) {
    Span text;
    text.text = lua_tolstring(lua, index, &text.length);
    return text;
}

/* ---- What cannot be saved ---- */

/* Such as ".enemies[3]", from the key on top, which it replaces. */
static void push_step(lua_State *lua) {
    const int type = lua_type(lua, -1);
    lua_pushfstring(lua,
                    type == LUA_TSTRING ? ".%s"
                    : type == LUA_TNIL  ? ""
                                        : "[%s]",
                    lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "?");
    lua_replace(lua, -2);
}

static _Noreturn void refuse(const Writer *writer, const char *what) {
    enum { MAX_STEPS = 8 };
    lua_State *lua = writer->lua;
    lua_pushvalue(lua, KEY);
    push_step(lua);
    int place = writer->holder;
    for (int steps = 0; place > 0 && steps < MAX_STEPS; steps++) {
        lua_rawgeti(lua, WAITING, place + 2);
        push_step(lua);
        lua_insert(lua, -2);
        lua_concat(lua, 2);
        lua_rawgeti(lua, WAITING, place + 1);
        place = (int)lua_tointeger(lua, -1);
        lua_pop(lua, 1);
    }
    pf__lua_error(lua, "pf.write_save: %s%s is %s, which cannot be saved", place ? "..." : "value",
                  lua_tostring(lua, -1), what);
}

/* ---- Values ---- */

static bool put_name(Writer *writer, int index) {
    lua_State *lua = writer->lua;
    if (lua_isnil(lua, NAMES)) {
        pf__lua_push_names(lua);
        lua_replace(lua, NAMES);
    }
    lua_pushvalue(lua, index);
    if (lua_rawget(lua, NAMES) == LUA_TNIL) {
        return false;
    }
    const int length = (int)lua_rawlen(lua, -1);
    pf__buffer_u8(writer->out, SAVED_NAME);
    lua_rawgeti(lua, -1, 1);
    put_number(writer->out, (uint64_t)lua_tointeger(lua, -1));
    put_number(writer->out, (uint64_t)length - 1);
    for (int i = 2; i <= length; i++) {
        lua_rawgeti(lua, -i, i);
        put_bytes(writer->out, string_at(lua, -1));
    }
    return true;
}

static int count_user_values(lua_State *lua, int userdata) {
    int count = 0;
    for (; lua_getiuservalue(lua, userdata, count + 1) != LUA_TNONE; count++) {
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return count;
}

static void put_later(Writer *writer, int index) {
    lua_State *lua = writer->lua;
    lua_pushvalue(lua, index);
    lua_pushinteger(lua, writer->holder);
    lua_pushvalue(lua, KEY);
    for (int i = ENTRY; i > 0; i--) {
        lua_rawseti(lua, WAITING, writer->waiting_count + i);
    }
    writer->waiting_count += ENTRY;
}

static void put_new_object(Writer *writer, int index) {
    lua_State *lua = writer->lua;
    Buffer *out = writer->out;
    const int type = lua_type(lua, index);
    if (type == LUA_TSTRING) {
        pf__buffer_u8(out, SAVED_STRING);
        put_bytes(out, string_at(lua, index));
    } else if (type == LUA_TTABLE) {
        if (writer->holder == 0 || !pf__lua_is_class(lua, index) || !put_name(writer, index)) {
            pf__buffer_u8(out, SAVED_TABLE);
            put_later(writer, index);
        }
    } else if (type == LUA_TUSERDATA && luaL_getmetafield(lua, index, "__name") == LUA_TSTRING) {
        pf__buffer_u8(out, SAVED_KIT_OBJECT);
        put_bytes(out, string_at(lua, -1));
        put_bytes(out, bytes_of_userdata(lua, index));
        put_number(out, (uint64_t)count_user_values(lua, index));
        put_later(writer, index);
    } else if (type != LUA_TFUNCTION) {
        refuse(writer, "a coroutine");
    } else if (!put_name(writer, index)) {
        refuse(writer, "a function that is not named at the top of a file");
    }
}

static void put_scalar(lua_State *lua, Buffer *out, int index) {
    if (lua_isinteger(lua, index)) {
        const lua_Integer number = lua_tointeger(lua, index);
        pf__buffer_u8(out, SAVED_INTEGER);
        put_number(out, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
    } else if (lua_type(lua, index) == LUA_TNUMBER) {
        const double number = lua_tonumber(lua, index);
        uint64_t bits = (uint64_t)0x7FF8 << 48;
        if (!is_nan(number)) {
            memcpy(&bits, &number, sizeof bits);
        }
        pf__buffer_u8(out, SAVED_FLOAT);
        pf__buffer_le32(out, (uint32_t)bits);
        pf__buffer_le32(out, (uint32_t)(bits >> 32));
    } else {
        pf__buffer_u8(out, lua_isnil(lua, index)       ? SAVED_NIL
                           : lua_toboolean(lua, index) ? SAVED_TRUE
                                                       : SAVED_FALSE);
    }
}

static void put_value(Writer *writer, int index) {
    lua_State *lua = writer->lua;
    const int top = lua_gettop(lua);
    if (lua_type(lua, index) < LUA_TSTRING) {
        put_scalar(lua, writer->out, index);
    } else if (lua_pushvalue(lua, index), lua_rawget(lua, NUMBERS) != LUA_TNIL) {
        pf__buffer_u8(writer->out, SAVED_EARLIER);
        put_number(writer->out, (uint64_t)lua_tointeger(lua, -1));
    } else {
        put_new_object(writer, index);
        lua_pushvalue(lua, index);
        lua_pushinteger(lua, ++writer->count);
        lua_rawset(lua, NUMBERS);
    }
    lua_settop(lua, top);
}

/* ---- Contents ---- */

static void put_table(Writer *writer) {
    lua_State *lua = writer->lua;
    pf__lua_push_raw_iterator(lua, OBJECT);
    do {
        lua_settop(lua, ITERATOR);
        lua_pushvalue(lua, ITERATOR);
        lua_call(lua, 0, 2);
        put_value(writer, KEY);
        if (lua_isnil(lua, KEY) && lua_getmetatable(lua, OBJECT)) {
            lua_replace(lua, VALUE);
        }
        put_value(writer, VALUE);
    } while (!lua_isnil(lua, KEY));
}

static void put_user_values(Writer *writer) {
    lua_State *lua = writer->lua;
    for (int i = 1; lua_settop(lua, KEY), lua_getiuservalue(lua, OBJECT, i) != LUA_TNONE; i++) {
        put_value(writer, VALUE);
    }
}

int pf__lua_write_save(lua_State *lua) {
    Runtime *runtime = runtime_of(lua);
    const char *slot = luaL_checkstring(lua, SLOT);
    luaL_checkany(lua, ROOT);
    char label[PF_MAX_LABEL_BYTES + 1];
    pf__text_copy(label, sizeof label, luaL_optstring(lua, LABEL, ""));
    if (runtime->host.phase == PHASE_DRAW) {
        pf__lua_error(lua, "pf.write_save: draw cannot save, as nothing that it does lasts");
    }
    pf__slot_check(sim_of(runtime->host.app), slot);
    pf__lua_raise_failure(lua);
    luaL_checkstack(lua, VALUE + LUA_MINSTACK, NULL);
    lua_settop(lua, LABEL);
    lua_newtable(lua);
    lua_newtable(lua);
    lua_settop(lua, KEY);

    Writer writer = {lua, &runtime->save};
    pf__buffer_free(writer.out);
    pf__buffer_append(writer.out, LUA_SAVE_MAGIC, 4);
    pf__buffer_le32(writer.out, LUA_SAVE_VERSION);
    put_bytes(writer.out, span_of(label));
    put_value(&writer, ROOT);
    for (writer.holder = 1; writer.holder <= writer.waiting_count; writer.holder += ENTRY) {
        lua_settop(lua, NAMES);
        lua_rawgeti(lua, WAITING, writer.holder) == LUA_TTABLE ? put_table(&writer)
                                                               : put_user_values(&writer);
    }
    if (writer.out->failed || writer.out->size > PF_MAX_STATE_BYTES) {
        pf__lua_error(lua, "pf.write_save: a save may take %d MiB", PF_MAX_STATE_BYTES >> 20);
    }
    if (!runtime->is_reloading) {
        pf__slot_write(sim_of(runtime->host.app), slot,
                       (Span){(const char *)writer.out->data, writer.out->size}, "");
    }
    pf__buffer_free(writer.out);
    return 0;
}
#endif
