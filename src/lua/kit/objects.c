/* Userdata with fields and methods. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"
#include "lua/kit/kit.h"

#include <string.h>

#include "base/mistakes.h"

/* The user values of a view: a point or box inside an object, such as `camera.window`. */
enum { SLOT_OWNER = 1, SLOT_FIELD };

/* ---- Making and finding them ---- */

void *pf__kit_new_object(lua_State *lua, const KitType *type, size_t size, int user_values) {
    KitHeader *header = lua_newuserdatauv(lua, sizeof *header + size, user_values);
    *header = (KitHeader){type->tag};
    memset(header + 1, 0, size);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, KEY_METATABLES - number_of_type(type));
    lua_setmetatable(lua, -2);
    return header + 1;
}

const KitType *pf__kit_type_at(lua_State *lua, int index) {
    const KitHeader *header = lua_touserdata(lua, index);
    if (!header || lua_rawlen(lua, index) < sizeof *header) {
        return NULL;
    }
    for (int i = 0; i < KIT_OBJECT_TYPE_COUNT; i++) {
        if (pf__kit_types[i].tag == header->tag) {
            return &pf__kit_types[i];
        }
    }
    return NULL;
}

void *pf__kit_part_of(lua_State *lua, int index, int slot, const KitType *type, size_t *size) {
    lua_getiuservalue(lua, index, slot);
    void *part = object_at(lua, -1, type);
    *size = part ? object_size(lua, -1) : 0;
    lua_pop(lua, 1);
    return part;
}

static void set_slot(lua_State *lua, int index, int slot) {
    if (!lua_setiuservalue(lua, index, slot)) {
        pf__lua_error(lua, "an object from a saved game is damaged");
    }
}

void *pf__kit_new_part(lua_State *lua, int index, int slot, const KitType *type, size_t size) {
    void *part = pf__kit_new_object(lua, type, size, 0);
    set_slot(lua, index, slot);
    return part;
}

void pf__kit_push_table_of(lua_State *lua, int index, int slot) {
    if (lua_getiuservalue(lua, index, slot) != LUA_TTABLE) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        set_slot(lua, index, slot);
    }
}

/* ---- Those that are one struct ---- */

void pf__kit_read_object(KitCall *call, const KitType *type, int index, void *out) {
    const void *same = object_at(call->lua, index, type);
    if (same) {
        memcpy(out, same, type->size);
        return;
    }
    if (type->lead && lua_isuserdata(call->lua, index)) {
        pf__kit_read_loose(call, KIT_TYPE(pf_rect), index, out);
    } else if (type->count && lua_istable(call->lua, index)) {
        /* One of a map's objects, or a cell, stands for its box. */
        const bool is_from_map = type->lead && (pf__kit_get_field(call, index, "tile") != LUA_TNIL);
        lua_pop(call->lua, type->lead != 0);
        is_from_map ? pf__kit_read_loose(call, KIT_TYPE(pf_rect), index, out)
                    : pf__kit_read_struct(call, type, index, out);
    } else {
        pf__kit_not_a(call, index, type);
    }
}

void pf__kit_push_object(KitCall *call, const KitType *type, const void *value) {
    memcpy(pf__kit_new_object(call->lua, type, type->size, 0), value, type->size);
}

void *pf__kit_point_to_object(KitCall *call, const KitType *type, int index, bool is_written) {
    if (is_written || !lua_istable(call->lua, index) || type->form->accepts) {
        return checked_object(call, index, type);
    }
    void *value = pf__kit_scratch(call, 1, type->size);
    type->form->read(call, type, index, value);
    return value;
}

const KitForm pf__kit_object_form = {pf__kit_read_object, pf__kit_push_object,
                                     pf__kit_point_to_object};
const KitForm pf__kit_view_form = {0};

/* ---- Fields ---- */

/* For a view, changes the type to that of what it shows. */
static char *fields_at(KitCall *call, const KitType **type, int index) {
    lua_State *lua = call->lua;
    if (*type != KIT_TYPE(KitView)) {
        return checked_object(call, index, *type);
    }
    lua_getiuservalue(lua, index, SLOT_OWNER);
    const KitType *owner = pf__kit_type_at(lua, -1);
    const bool is_plain = owner && owner->form->push == pf__kit_push_object;
    const KitMember *member = lua_getiuservalue(lua, index, SLOT_FIELD) == LUA_TSTRING && is_plain
                                  ? pf__kit_find_member(owner, lua_tostring(lua, -1))
                                  : NULL;
    if (!member || type_of_member(member)->form != &pf__kit_loose_form) {
        pf__lua_error(lua, "an object from a saved game is damaged");
    }
    char *bytes = (char *)checked_object(call, -2, owner) + member->offset;
    lua_pop(lua, 2);
    *type = type_of_member(member);
    return bytes;
}

static void push_field(KitCall *call, const KitMember *member, int index, const char *fields) {
    if (type_of_member(member)->form != &pf__kit_loose_form) {
        pf__kit_push_member(call, member, fields + member->offset);
        return;
    }
    pf__kit_new_object(call->lua, KIT_TYPE(KitView), sizeof(KitView), SLOT_FIELD);
    lua_pushvalue(call->lua, index);
    lua_setiuservalue(call->lua, -2, SLOT_OWNER);
    lua_pushstring(call->lua, KIT_NAME(member));
    lua_setiuservalue(call->lua, -2, SLOT_FIELD);
}

bool pf__kit_push_field(KitCall *call, const KitType *type, int index, const char *name) {
    const char *fields = fields_at(call, &type, index);
    const KitMember *member = type->form->is_asset ? NULL : pf__kit_find_member(type, name);
    if (member) {
        push_field(call, member, index, fields);
    }
    return member;
}

static const char *field_or_method(const void *items, int index) {
    const KitType *type = items;
    if (index < type->count) {
        return KIT_NAME(&members_of(type)[index]);
    }
    const KitBinding *binding = &pf__kit_bindings[index - type->count];
    return binding->method && binding->self == number_of_type(type)
               ? pf__kit_names + binding->method
               : NULL;
}

static _Noreturn void refuse_key(KitCall *call, const KitType *type, bool is_set) {
    if (lua_type(call->lua, 2) != LUA_TSTRING) {
        pf__lua_error(call->lua, "a pf.%s has no field that is a %s", KIT_NAME(type),
                      luaL_typename(call->lua, 2));
    }
    const char *key = lua_tostring(call->lua, 2);
    if (pf__kit_find_member(type, key)) {
        pf__lua_error(call->lua, "a pf.%s's `%s` can only be read", KIT_NAME(type), key);
    }
    Hint hint = pf__hint(key, (Names){field_or_method, type, type->count + KIT_CALL_COUNT});
    pf__lua_error(call->lua, "a pf.%s has no field '%s'%s", KIT_NAME(type), key,
                  *hint.text || !is_set ? hint.text : "; keep your own in a table beside it");
}

/* Both of these have two upvalues: the type's number, and a table of its methods and of its
 * members' numbers. */
static const KitType *own_type(lua_State *lua) {
    return &pf__kit_types[lua_tointeger(lua, lua_upvalueindex(1))];
}

static const KitMember *member_asked_for(lua_State *lua, const KitType *type, int kind) {
    if (kind == LUA_TNUMBER) {
        return &pf__kit_members[lua_tointeger(lua, -1)];
    }
    return lua_type(lua, 2) == LUA_TSTRING ? pf__kit_find_member(type, lua_tostring(lua, 2)) : NULL;
}

static int get(lua_State *lua) {
    lua_pushvalue(lua, 2);
    const int kind = lua_rawget(lua, lua_upvalueindex(2));
    if (kind == LUA_TFUNCTION) {
        return 1;
    }
    const KitType *type = own_type(lua);
    KitCall call = begin_call(lua, KIT_NAME(type));
    const char *fields = fields_at(&call, &type, 1);
    if (type->form->get && type->form->get(&call, type)) {
        return 1;
    }
    const KitMember *member = member_asked_for(lua, type, kind);
    if (!member || type->form->is_asset) {
        refuse_key(&call, type, false);
    }
    push_field(&call, member, 1, fields);
    return 1;
}

/* `body.x = body.x + 0.5` would silently never move it. */
static void doubt_small_step(const KitCall *call, const KitType *type, int old) {
    const double step = lua_tonumber(call->lua, 3) - old;
    if (step != 0 && step > -1 && step < 1) {
        pf__doubt(NULL, "a step of less than a pixel",
                  "a pf.%s's `%s` is whole, so the fraction is lost; set `dx` or `dy`, and move it",
                  KIT_NAME(type), call->what);
    }
}

static int set(lua_State *lua) {
    lua_pushvalue(lua, 2);
    const int kind = lua_rawget(lua, lua_upvalueindex(2));
    const KitType *type = own_type(lua);
    KitCall call = begin_call(lua, KIT_NAME(type));
    char *fields = fields_at(&call, &type, 1);
    if (type->form->set && type->form->set(&call, type)) {
        return 0;
    }
    const KitMember *member = member_asked_for(lua, type, kind);
    if (!member || member->flags & KIT_READ_ONLY || type->form->is_asset) {
        refuse_key(&call, type, true);
    }
    /* The value may be a view of this very field, and a refusal must change nothing. */
    const size_t size = type_of_member(member)->size;
    void *value = pf__kit_scratch(&call, 1, size);
    call.what = KIT_NAME(member);
    pf__kit_read_member(&call, member, 3, value);
    if (member->type == KIT_TYPE_int && type->form == &pf__kit_object_form && type->lead) {
        doubt_small_step(&call, type, *(int *)(void *)(fields + member->offset));
    }
    memcpy(fields + member->offset, value, size);
    return 0;
}

static int are_same_asset(lua_State *lua) {
    const KitType *type = own_type(lua);
    const KitAsset *a = object_at(lua, 1, type);
    const KitAsset *b = object_at(lua, 2, type);
    lua_pushboolean(lua, a && b && memcmp(a, b, sizeof *a) == 0);
    return 1;
}

/* ---- Metatables ---- */

static void push_keys(lua_State *lua, const KitType *type, int pf) {
    lua_newtable(lua);
    for (int i = 0; i < type->count; i++) {
        lua_pushinteger(lua, type->first + i);
        lua_setfield(lua, -2, KIT_NAME(&members_of(type)[i]));
    }
    for (const KitBinding *at = pf__kit_bindings; at < pf__kit_bindings + KIT_CALL_COUNT; at++) {
        const bool is_shared =
            type == KIT_TYPE(pf_dialogue) && at == &pf__kit_bindings[KIT_CALL_add_menu_item];
        if (at->method && (at->self == number_of_type(type) || is_shared)) {
            lua_getfield(lua, pf, KIT_NAME(at));
            lua_setfield(lua, -2, pf__kit_names + at->method);
        }
    }
}

void pf__kit_make_metatables(lua_State *lua) {
    static const luaL_Reg accessors[] = {{"__index", get}, {"__newindex", set}, {0}};
    const int pf = lua_gettop(lua);
    for (int i = 0; i < KIT_OBJECT_TYPE_COUNT; i++) {
        const KitType *type = &pf__kit_types[i];
        luaL_newmetatable(lua, lua_pushfstring(lua, "pf.%s", KIT_NAME(type)));
        lua_insert(lua, -2);
        lua_setfield(lua, -2, "__metatable");
        lua_pushinteger(lua, i);
        push_keys(lua, type, pf);
        luaL_setfuncs(lua, accessors, 2);
        if (type->form == &pf__kit_image_form || type->form == &pf__kit_asset_form) {
            lua_pushinteger(lua, i);
            lua_pushcclosure(lua, are_same_asset, 1);
            lua_setfield(lua, -2, "__eq");
        }
        lua_rawseti(lua, LUA_REGISTRYINDEX, KEY_METATABLES - i);
    }
}

/* ---- Objects from files ---- */

static bool has_sound_fields(const KitType *type, const char *bytes) {
    const KitMember *member = members_of(type);
    for (int i = 0; i < type->count; i++, member++) {
        if (member->type == KIT_TYPE_bool && (uint8_t)bytes[member->offset] > 1) {
            return false;
        }
    }
    return true;
}

bool pf__lua_kit_accepts(lua_State *lua, int index) {
    const KitType *type = pf__kit_type_at(lua, index);
    if (!type || !lua_getmetatable(lua, index)) {
        return false;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, KEY_METATABLES - number_of_type(type));
    const bool is_its_own = lua_rawequal(lua, -1, -2);
    lua_pop(lua, 2);
    void *bytes = object_at(lua, index, type);
    const size_t size = object_size(lua, index);
    if (!is_its_own || type->form->is_asset) {
        return is_its_own && size == sizeof(KitAsset);
    }
    return type->form->accepts ? size >= type->size && type->form->accepts(bytes, size)
                               : size == type->size && has_sound_fields(type, bytes);
}
#endif
