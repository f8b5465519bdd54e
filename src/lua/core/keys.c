/* Going through a table in an order that follows from its keys alone. */
#include <string.h>

#if PF_HAVE_LUA
#include "lua/core/core.h"

/* ---- The order ---- */

typedef struct Key {
    uint64_t rank; /* settles most comparisons within a type */
    union {
        lua_Integer integer;
        const char *text;
    };
    size_t length; /* of the text; or 1 for a float */
    int type, place;
} Key;

static uint64_t rank_of_number(double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return number < 0 ? ~bits : bits | (uint64_t)1 << 63;
}

static Key key_at(lua_State *lua, int index) {
    Key key = {.type = lua_type(lua, index)};
    if (key.type == LUA_TSTRING) {
        key.text = lua_tolstring(lua, index, &key.length);
        for (size_t i = 0; i < sizeof key.rank && i < key.length; i++) {
            key.rank |= (uint64_t)(uint8_t)key.text[i] << (56 - 8 * i);
        }
    } else if (key.type == LUA_TNUMBER) {
        int is_whole = 0;
        key.rank = rank_of_number(lua_tonumber(lua, index));
        key.integer = lua_tointegerx(lua, index, &is_whole);
        key.integer = is_whole ? key.integer : LUA_MAXINTEGER;
        key.length = !is_whole;
    } else if (key.type >= LUA_TTABLE) {
        key.type = LUA_TTABLE;
        key.rank = core_of(lua)->dialect->rank(lua, index);
    } else {
        key.rank = (uint64_t)lua_toboolean(lua, index);
    }
    return key;
}

static bool wins_tie(const Key *a, const Key *b) {
    if (a->type == LUA_TSTRING) {
        int order = memcmp(a->text, b->text, a->length < b->length ? a->length : b->length);
        return order != 0 ? order < 0 : a->length < b->length;
    }
    return a->integer != b->integer ? a->integer < b->integer : a->length < b->length;
}

static inline bool precedes(const Key *a, const Key *b) {
    if (a->type != b->type) {
        return a->type < b->type;
    }
    return a->rank != b->rank ? a->rank < b->rank : wins_tie(a, b);
}

/* `spare` holds as many. */
static void sort_keys(Key *keys, Key *spare, size_t count) {
    enum { FEW = 8 };
    if (count <= FEW) {
        for (size_t i = 1; i < count; i++) {
            const Key key = keys[i];
            size_t at = i;
            for (; at > 0 && precedes(&key, &keys[at - 1]); at--) {
                keys[at] = keys[at - 1];
            }
            keys[at] = key;
        }
        return;
    }
    const size_t half = count / 2;
    sort_keys(keys, spare, half);
    sort_keys(keys + half, spare, count - half);
    const Key *left = memcpy(spare, keys, half * sizeof *keys);
    for (const Key *right = keys + half, *end = keys + count; left < spare + half;) {
        *keys++ = right < end && precedes(right, left) ? *right++ : *left++;
    }
}

int pf__lua_next(lua_State *lua) {
    enum { TABLE = 1, PREVIOUS, BEST, KEY };
    lua_settop(lua, PREVIOUS);
    lua_settop(lua, KEY);
    const Key previous = key_at(lua, PREVIOUS);
    Key best = {.type = LUA_NUMTYPES};
    for (; lua_next(lua, TABLE); lua_pop(lua, 1)) {
        const Key key = key_at(lua, KEY);
        if (precedes(&key, &best) && precedes(&previous, &key)) {
            best = key;
            lua_copy(lua, KEY, BEST);
        }
    }
    lua_pushvalue(lua, BEST);
    return lua_rawget(lua, TABLE) == LUA_TNIL ? 1 : 2;
}

/* ---- Lists of a table's keys ---- */

static const char cache_key;

void pf__lua_cache_keys_in(lua_State *lua) { lua_rawsetp(lua, LUA_REGISTRYINDEX, &cache_key); }

typedef struct Survey {
    lua_Integer count;
    bool is_list;         /* its keys came as 1, 2, 3... */
    uint64_t fingerprint; /* of the set of them, by address */
} Survey;

static uint64_t mix(uint64_t bits) {
    bits = (bits ^ bits >> 32) * 0xD1B54A32D192ED03U;
    bits = (bits ^ bits >> 29) * 0x9E3779B97F4A7C15U;
    return bits ^ bits >> 32;
}

/* Of the key beneath the top. */
static uint64_t fingerprint_of_key(lua_State *lua) {
    const void *address = lua_topointer(lua, -2);
    if (address) {
        return mix(mix((uintptr_t)address));
    }
    const Key key = key_at(lua, -2);
    return mix(mix(key.rank + 1) + (uint64_t)key.integer + 1);
}

static Survey survey(lua_State *lua) {
    lua_Integer listed = 0;
    lua_pushnil(lua);
    bool has_more = lua_next(lua, 1);
    /* Most of a list's are only counted, so what they add depends on how many came in order. */
    for (; has_more && lua_isinteger(lua, -2) && lua_tointeger(lua, -2) == listed + 1; listed++) {
        lua_pop(lua, 1);
        has_more = lua_next(lua, 1);
    }
    Survey found = {listed, !has_more, mix((uint64_t)listed)};
    for (; has_more; has_more = lua_next(lua, 1)) {
        found.count++;
        found.fingerprint += fingerprint_of_key(lua);
        lua_pop(lua, 1);
    }
    return found;
}

static void push_sorted_keys(lua_State *lua, int count) {
    lua_createtable(lua, count, 0);
    Buffer *scratch = &core_of(lua)->scratch;
    if (scratch->size < (size_t)count * 2 * sizeof(Key) &&
        !pf__buffer_extend(scratch, (size_t)count * 2 * sizeof(Key))) {
        pf__buffer_free(scratch);
        luaL_error(lua, "not enough memory");
    }
    Key *keys = (void *)scratch->data;
    lua_pushnil(lua);
    for (int i = 0; lua_next(lua, 1); i++) {
        keys[i] = key_at(lua, -2);
        keys[i].place = i;
        lua_pop(lua, 1);
    }
    sort_keys(keys, keys + count, (size_t)count);
    int *places = (void *)(keys + count);
    for (int i = 0; i < count; i++) {
        places[keys[i].place] = i + 1;
    }
    lua_pushnil(lua);
    for (int i = 0; lua_next(lua, 1); i++) {
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, -3, places[i]);
    }
}

/* A cached list keeps its keys alive, so no other can have come to have their addresses. */
static void push_keys(lua_State *lua, Survey found) {
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &cache_key) == LUA_TNIL) {
        push_sorted_keys(lua, (int)found.count);
    } else if (lua_rawgeti(lua, -1, (lua_Integer)found.fingerprint) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_sorted_keys(lua, (int)found.count);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, (lua_Integer)found.fingerprint);
    }
    lua_replace(lua, -2);
}

/* ---- Iterators ---- */

#define TABLE lua_upvalueindex(1)
#define GIVEN lua_upvalueindex(2) /* how many keys have been */
#define KEYS lua_upvalueindex(3)  /* or, for a list, their number */

static int next_item(lua_State *lua) {
    const lua_Integer count = lua_tointeger(lua, KEYS);
    for (lua_Integer at = lua_tointeger(lua, GIVEN) + 1; at <= count; at++) {
        lua_pushinteger(lua, at);
        lua_copy(lua, -1, GIVEN);
        if (lua_rawgeti(lua, TABLE, at) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 0;
}

static int next_pair(lua_State *lua) {
    for (lua_Integer at = lua_tointeger(lua, GIVEN) + 1;; at++) {
        lua_pushinteger(lua, at);
        if (lua_rawgeti(lua, KEYS, at) == LUA_TNIL) {
            return 0;
        }
        lua_copy(lua, -2, GIVEN);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, TABLE) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 3);
    }
}

/* How many of the keys on top come no later than the one at `after`. */
static lua_Integer count_up_to(lua_State *lua, int after, lua_Integer count) {
    const Key last = key_at(lua, after);
    lua_Integer low = 0;
    while (low < count) {
        const lua_Integer middle = (low + count + 1) / 2;
        if (lua_istable(lua, -1)) {
            lua_rawgeti(lua, -1, middle);
        } else {
            lua_pushinteger(lua, middle);
        }
        const Key key = key_at(lua, -1);
        *(precedes(&last, &key) ? &count : &low) = middle - precedes(&last, &key);
        lua_pop(lua, 1);
    }
    return low;
}

void pf__lua_push_iterator(lua_State *lua, int after) {
    const Survey found = survey(lua);
    lua_pushvalue(lua, 1);
    lua_pushinteger(lua, 0);
    if (found.is_list) {
        lua_pushinteger(lua, found.count);
    } else {
        push_keys(lua, found);
    }
    if (after) {
        lua_pushinteger(lua, count_up_to(lua, after, found.count));
        lua_replace(lua, -3);
    }
    lua_pushcclosure(lua, found.is_list ? next_item : next_pair, 3);
}

bool pf__lua_call_own_pairs(lua_State *lua) {
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") == LUA_TNIL) {
        return false;
    }
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 3);
    return true;
}
#endif
