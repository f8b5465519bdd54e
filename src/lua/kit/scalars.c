/* Numbers, truths and words. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"

#include <math.h>

#include "sim/sim.h"

/* ---- Numbers ---- */

double pf__kit_read_number(KitCall *call, int index) {
    if (lua_type(call->lua, index) != LUA_TNUMBER) {
        const bool is_color = call->what && strstr(call->what, "color");
        pf__kit_mismatch(call, index,
                         is_color ? "a palette index, such as pf.nearest_color gives" : "a number");
    }
    double number = lua_tonumber(call->lua, index);
    if (is_nan(number)) {
        pf__kit_refuse(call, "is not a number (NaN), as 0 / 0 gives");
    }
    return number;
}

static int floored(double number) {
    if (number >= INT32_MAX || number <= INT32_MIN) {
        return number > 0 ? INT32_MAX : INT32_MIN;
    }
    int whole = (int)number;
    return whole - (whole > number);
}

int pf__kit_read_int(KitCall *call, int index) { return floored(pf__kit_read_number(call, index)); }

void pf__kit_push_number(lua_State *lua, double number) {
    if (fabs(number) < 0x1p53 && (double)(lua_Integer)number == number) {
        lua_pushinteger(lua, (lua_Integer)number);
    } else {
        lua_pushnumber(lua, is_nan(number) ? (double)NAN : number);
    }
}

static int64_t whole_in(const void *value, size_t size, bool is_signed) {
    switch (size) {
    case 1:
        return is_signed ? *(const int8_t *)value : *(const uint8_t *)value;
    case 2:
        return is_signed ? *(const int16_t *)value : *(const uint16_t *)value;
    case 4:
        return is_signed ? *(const int32_t *)value : (int64_t) * (const uint32_t *)value;
    default:
        return *(const int64_t *)value;
    }
}

static void put_whole(void *out, size_t size, int64_t number) {
    switch (size) {
    case 1:
        *(uint8_t *)out = (uint8_t)number;
        break;
    case 2:
        *(uint16_t *)out = (uint16_t)number;
        break;
    case 4:
        *(uint32_t *)out = (uint32_t)number;
        break;
    default:
        *(int64_t *)out = number;
    }
}

static void read_int(KitCall *call, const KitType *type, int index, void *out) {
    (void)type;
    *(int *)out = pf__kit_read_int(call, index);
}

/* For a size that C multiplies with no thought of overflow. */
static void read_small(KitCall *call, const KitType *type, int index, void *out) {
    (void)type;
    *(int *)out = pf_clamp(pf__kit_read_int(call, index), -KIT_MAX_SMALL, KIT_MAX_SMALL);
}

static void read_short(KitCall *call, const KitType *type, int index, void *out) {
    const int limit = 1 << (8 * type->size - 1);
    put_whole(out, type->size, pf_clamp(pf__kit_read_int(call, index), -limit, limit - 1));
}

/* The wide ones are seeds, and keep a number's low bits. */
static void read_unsigned(KitCall *call, const KitType *type, int index, void *out) {
    int64_t number = pf__kit_read_int(call, index);
    if (type->size < 4) {
        number = pf_clamp((int)number, 0, (1 << 8 * type->size) - 1);
    } else if (lua_isinteger(call->lua, index)) {
        number = lua_tointeger(call->lua, index);
    } else if (fabs(lua_tonumber(call->lua, index)) < 0x1p62) {
        number = (int64_t)floor(lua_tonumber(call->lua, index));
    }
    put_whole(out, type->size, number);
}

static void push_whole(KitCall *call, const KitType *type, const void *value) {
    lua_pushinteger(call->lua, whole_in(value, type->size, type->form != &pf__kit_unsigned_form));
}

static void read_fixed(KitCall *call, const KitType *type, int index, void *out) {
    double number = pf__kit_read_number(call, index);
    /* An angle that has been added to for hours still turns. */
    if (type->form == &pf__kit_angle_form && fabs(number) > INT16_MAX && is_finite(number)) {
        number -= floor(number);
    }
    *(pf_fixed *)out = floored(number * PF_ONE + 0.5);
}

static void push_fixed(KitCall *call, const KitType *type, const void *value) {
    (void)type;
    pf__kit_push_number(call->lua, *(const pf_fixed *)value / (double)PF_ONE);
}

static void read_double(KitCall *call, const KitType *type, int index, void *out) {
    (void)type;
    *(double *)out = pf__kit_read_number(call, index);
}

static void push_double(KitCall *call, const KitType *type, const void *value) {
    (void)type;
    pf__kit_push_number(call->lua, *(const double *)value);
}

static void read_index(KitCall *call, const KitType *type, int index, void *out) {
    (void)type;
    *(int *)out = pf_max(pf__kit_read_int(call, index), 0) - 1;
}

static void push_index(KitCall *call, const KitType *type, const void *value) {
    (void)type;
    const int index = *(const int *)value;
    if (index == -1) {
        lua_pushnil(call->lua);
    } else {
        lua_pushinteger(call->lua, (lua_Integer)index + (index >= 0));
    }
}

const KitForm pf__kit_int_form = {read_int, push_whole};
const KitForm pf__kit_small_form = {read_small, push_whole};
const KitForm pf__kit_short_form = {read_short, push_whole};
const KitForm pf__kit_unsigned_form = {read_unsigned, push_whole};
const KitForm pf__kit_fixed_form = {read_fixed, push_fixed};
const KitForm pf__kit_angle_form = {read_fixed, push_fixed};
const KitForm pf__kit_double_form = {read_double, push_double};
const KitForm pf__kit_index_form = {read_index, push_index};

/* ---- Truths and texts ---- */

/* Lua takes 0 as true, which nobody who writes it means. */
static void read_bool(KitCall *call, const KitType *type, int index, void *out) {
    if (lua_type(call->lua, index) == LUA_TNUMBER) {
        pf__kit_mismatch(call, index, "true or false");
    }
    put_whole(out, type->size, lua_toboolean(call->lua, index));
}

static void push_bool(KitCall *call, const KitType *type, const void *value) {
    lua_pushboolean(call->lua, whole_in(value, type->size, false) != 0);
}

const char *pf__kit_read_text(KitCall *call, int index) {
    if (lua_type(call->lua, index) != LUA_TSTRING) {
        pf__kit_mismatch(call, index, "a string");
    }
    return lua_tostring(call->lua, index);
}

static void read_text(KitCall *call, const KitType *type, int index, void *out) {
    (void)type;
    *(const char **)out = pf__kit_read_text(call, index);
}

static void push_text(KitCall *call, const KitType *type, const void *value) {
    (void)type;
    lua_pushstring(call->lua, *(const char *const *)value);
}

static void push_chars(KitCall *call, const KitType *type, const void *value) {
    (void)type;
    lua_pushstring(call->lua, value);
}

static void read_value(KitCall *call, const KitType *type, int index, void *out) {
    (void)call, (void)type;
    *(LuaValue *)out = index;
}

const KitForm pf__kit_bool_form = {read_bool, push_bool};
const KitForm pf__kit_text_form = {read_text, push_text};
const KitForm pf__kit_chars_form = {.push = push_chars};
const KitForm pf__kit_value_form = {read_value};

/* ---- Words that stand for numbers ---- */

static const char *word_of(const void *items, int index) {
    const KitType *type = items;
    return KIT_NAME(&pf__kit_constants[type->first + index]) + type->lead;
}

static _Noreturn void refuse_word(KitCall *call, const KitType *type, const char *given) {
    enum { MAX_LISTED = 12 };
    const char *near = pf__near_name(given, (Names){word_of, type, type->count});
    char words[256] = "";
    size_t length = 0;
    for (int i = 0; i < (near ? 1 : pf_min(type->count, MAX_LISTED)); i++) {
        length += (size_t)snprintf(words + length, sizeof words - length, "%s'%s'", i ? ", " : "",
                                   near ? near : word_of(type, i));
        length = length < sizeof words ? length : sizeof words - 1;
    }
    for (char *at = words; *at; at++) {
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    }
    pf__kit_refuse(call, "cannot be '%s'; %s %s%s", given, near ? "did you mean" : "it is one of",
                   words,
                   near                       ? "?"
                   : type->count > MAX_LISTED ? "..."
                                              : "");
}

static void read_enum(KitCall *call, const KitType *type, int index, void *out) {
    const bool is_word = lua_type(call->lua, index) != LUA_TNUMBER;
    const char *word = is_word ? pf__kit_read_text(call, index) : NULL;
    const int number = is_word ? 0 : pf__kit_read_int(call, index);
    for (int i = 0; i < type->count; i++) {
        const int value = pf__kit_constants[type->first + i].value;
        if (is_word ? pf__same_word(word, word_of(type, i)) : number == value) {
            put_whole(out, type->size, value);
            return;
        }
    }
    if (is_word) {
        refuse_word(call, type, word);
    }
    pf__kit_refuse(call, "cannot be %d, which is no pf.%s", number, KIT_NAME(type));
}

static void read_action(KitCall *call, const KitType *type, int index, void *out) {
    if (lua_type(call->lua, index) != LUA_TSTRING) {
        read_int(call, type, index, out);
        return;
    }
    const Actions *actions = &sim_of(call->host->app)->actions;
    const char *name = lua_tostring(call->lua, index);
    if ((*(int *)out = pf__action_find(actions, span_of(name))) < 0) {
        pf__kit_fail(call, "pf.game lists no action '%s'%s", name,
                     pf__hint(name, pf__names_in(actions->names, PF_MAX_ACTIONS)).text);
    }
}

/* True is for `flip = is_facing_left`. */
static void read_flip(KitCall *call, const KitType *type, int index, void *out) {
    static const char *const words[] = {"", "x", "y", "xy"};
    int *flip = out;
    if (lua_type(call->lua, index) == LUA_TNUMBER) {
        read_int(call, type, index, out);
        return;
    }
    const char *word = !lua_isboolean(call->lua, index) ? pf__kit_read_text(call, index)
                                                        : words[lua_toboolean(call->lua, index)];
    for (*flip = 0; !pf__same_word(word, words[*flip]);) {
        if (++*flip == PF_COUNT(words)) {
            pf__kit_refuse(call, "must be 'x', 'y', 'xy' or such as pf.TURN_90, not '%s'", word);
        }
    }
}

const KitForm pf__kit_flip_form = {read_flip, push_whole};
const KitForm pf__kit_enum_form = {read_enum, push_whole};
const KitForm pf__kit_action_form = {read_action, push_whole};
#endif
