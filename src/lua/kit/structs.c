/* Structs and arrays, which are tables in Lua. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"

#include <string.h>

enum { MAX_CLASS_DEPTH = 16, LIST_HEAD = 16, SPARE_SLOTS = 8 };

/* ---- Lists ---- */

int pf__kit_count_items(KitCall *call, int index) {
    if (!lua_istable(call->lua, index)) {
        pf__kit_mismatch(call, index, "a list");
    }
    int count = 0;
    for (; lua_rawgeti(call->lua, index, count + 1) != LUA_TNIL; count++) {
        lua_pop(call->lua, 1);
    }
    lua_pop(call->lua, 1);
    return count;
}

static char *new_list(KitCall *call, const KitType *type, size_t count) {
    char *head = pf__kit_scratch(call, count + 2 + LIST_HEAD / type->size, type->size);
    *(int *)(void *)head = (int)count;
    return head + LIST_HEAD;
}

int pf__kit_list_length(const void *items) {
    return items ? *(const int *)(const void *)((const char *)items - LIST_HEAD) : 0;
}

/* A string or a grid will do for a list of bytes. */
static const void *bytes_at(lua_State *lua, int index, size_t *size) {
    const KitGrid *grid = object_at(lua, index, KIT_TYPE(KitGrid));
    if (grid) {
        *size = (size_t)grid->width * (size_t)grid->height;
        return bytes_of_grid(grid);
    }
    return lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, size) : NULL;
}

void *pf__kit_read_list(KitCall *call, const KitType *type, int index) {
    lua_State *lua = call->lua;
    size_t size = 0;
    const void *bytes = type == KIT_TYPE(uint8_t) ? bytes_at(lua, index, &size) : NULL;
    if (bytes) {
        call->count = (int)size;
        return memcpy(new_list(call, type, size), bytes, size);
    }
    const bool is_lone = type->tag && object_at(lua, index, type);
    const int count = is_lone ? 1 : pf__kit_count_items(call, index);
    if (count == 0) {
        lua_pushnil(lua);
        if (lua_next(lua, index)) {
            pf__kit_refuse(call, "must be a list, counted from 1: put one item in braces too");
        }
    }
    char *items = new_list(call, type, (size_t)count);
    const char *what = call->what;
    const int outer = call->item;
    for (int i = 0; i < count; i++) {
        call->what = what;
        call->item = i + 1;
        is_lone ? lua_pushvalue(lua, index) : (void)lua_rawgeti(lua, index, i + 1);
        type->form->read(call, type, lua_gettop(lua), items + (size_t)i * type->size);
        lua_pop(lua, 1);
    }
    call->what = what;
    call->item = outer;
    call->count = count;
    return items;
}

void pf__kit_push_list(KitCall *call, const KitType *type, const void *items, int count) {
    lua_createtable(call->lua, count, 0);
    for (int i = 0; i < count; i++) {
        type->form->push(call, type, (const char *)items + (size_t)i * type->size);
        lua_rawseti(call->lua, -2, i + 1);
    }
}

/* ---- Members ---- */

void *pf__kit_point_to(KitCall *call, const KitMember *member, int index) {
    const KitType *type = type_of_member(member);
    if (type->form->point) {
        return type->form->point(call, type, index, member->flags & KIT_WRITTEN);
    }
    void *value = pf__kit_scratch(call, 1, type->size);
    type->form->read(call, type, index, value);
    return value;
}

void pf__kit_read_member(KitCall *call, const KitMember *member, int index, void *out) {
    const KitType *type = type_of_member(member);
    const int shape = member->flags & KIT_SHAPE;
    if (shape == KIT_VALUE) {
        type->form->read(call, type, index, out);
        return;
    }
    void *pointer = shape == KIT_POINTER ? pf__kit_point_to(call, member, index)
                                         : pf__kit_read_list(call, type, index);
    if (shape != KIT_ARRAY) {
        memcpy(out, &pointer, sizeof pointer);
    } else if (call->count <= member->extra) {
        memcpy(out, pointer, (size_t)call->count * type->size);
    } else {
        pf__kit_refuse(call, "may have up to %d items, not %d", member->extra, call->count);
    }
    if (shape == KIT_LIST && member->extra) {
        memcpy((char *)out - member->offset + member->extra, &call->count, sizeof(int));
    }
}

void pf__kit_push_member(KitCall *call, const KitMember *member, const void *value) {
    const KitType *type = type_of_member(member);
    const int shape = member->flags & KIT_SHAPE;
    const void *pointer = NULL;
    if (shape == KIT_POINTER || shape == KIT_LIST) {
        memcpy(&pointer, value, sizeof pointer);
    }
    int count = member->extra;
    if (shape == KIT_VALUE || (shape == KIT_POINTER && pointer)) {
        type->form->push(call, type, pointer ? pointer : value);
    } else if (shape == KIT_ARRAY) {
        pf__kit_push_list(call, type, value, count);
    } else if (shape == KIT_LIST) {
        if (member->extra) {
            memcpy(&count, (const char *)value - member->offset + member->extra, sizeof count);
        }
        while (!member->extra && pointer && ((const char *const *)pointer)[count]) {
            count++;
        }
        pf__kit_push_list(call, type, pointer, count);
    } else if (type->form == &pf__kit_properties_form) {
        lua_newtable(call->lua);
    } else {
        lua_pushnil(call->lua);
    }
}

const KitMember *pf__kit_find_member(const KitType *type, const char *name) {
    const KitMember *member = members_of(type);
    for (int i = 0; i < type->count; i++, member++) {
        if (*KIT_NAME(member) == *name && strcmp(KIT_NAME(member), name) == 0) {
            return member;
        }
    }
    return NULL;
}

/* ---- Options: every key must be known ---- */

static const char *member_name(const void *type, int index) {
    return KIT_NAME(&members_of(type)[index]);
}

/* A bit for each member that is given by name, and from bit 32 on by position. Whatever the order
 * of the keys, a fault is told in the same words. */
static uint64_t given_members(KitCall *call, const KitType *type, int index) {
    lua_State *lua = call->lua;
    uint64_t given = 0;
    const char *unknown = NULL;
    bool has_stray = false;
    for (lua_pushnil(lua); lua_next(lua, index);) {
        lua_pop(lua, 1);
        if (lua_type(lua, -1) == LUA_TSTRING) {
            const char *key = lua_tostring(lua, -1);
            const KitMember *member = pf__kit_find_member(type, key);
            given |= member ? (uint64_t)1 << (member - members_of(type)) : 0;
            unknown = !member && (!unknown || strcmp(key, unknown) < 0) ? key : unknown;
        } else {
            lua_Integer position = lua_tointeger(lua, -1);
            bool fits = position >= 1 && position <= type->count;
            given |= fits ? (uint64_t)1 << (31 + position) : 0;
            has_stray |= !fits;
        }
    }
    if (unknown) {
        pf__kit_refuse(call, "has no field '%s'%s", unknown,
                       pf__hint(unknown, (Names){member_name, type, type->count}).text);
    }
    if (has_stray) {
        pf__kit_refuse(call, "must have only the fields of a pf.%s", KIT_NAME(type));
    }
    return given;
}

void pf__kit_read_struct(KitCall *call, const KitType *type, int index, void *out) {
    lua_State *lua = call->lua;
    const KitMember *member = members_of(type);
    if (!lua_istable(lua, index)) {
        if (!lua_isstring(lua, index) || !type->count ||
            type_of_member(member)->form != &pf__kit_enum_form) {
            pf__kit_mismatch(call, index, "a table");
        }
        pf__kit_read_member(call, member, index, out);
        return;
    }
    luaL_checkstack(lua, SPARE_SLOTS, NULL);
    const uint64_t given = given_members(call, type, index);
    const char *what = call->what;
    for (int i = 0; i < type->count; i++, member++) {
        if (given >> i & 1) {
            lua_pushstring(lua, KIT_NAME(member));
            lua_rawget(lua, index);
        } else if (given >> (32 + i) & 1) {
            lua_rawgeti(lua, index, i + 1);
        } else {
            continue;
        }
        call->what = KIT_NAME(member);
        if (member->flags & KIT_READ_ONLY) {
            pf__kit_refuse(call, "can only be read");
        }
        /* So that `remap = is_hurt and red` works. */
        if (lua_toboolean(lua, -1)) {
            pf__kit_read_member(call, member, lua_gettop(lua), (char *)out + member->offset);
        }
        lua_pop(lua, 1);
    }
    call->what = what;
}

void pf__kit_push_struct(KitCall *call, const KitType *type, const void *value) {
    luaL_checkstack(call->lua, SPARE_SLOTS, NULL);
    lua_createtable(call->lua, 0, type->count);
    const KitMember *member = members_of(type);
    for (int i = 0; i < type->count; i++, member++) {
        pf__kit_push_member(call, member, (const char *)value + member->offset);
        lua_setfield(call->lua, -2, KIT_NAME(member));
    }
}

const KitForm pf__kit_struct_form = {pf__kit_read_struct, pf__kit_push_struct};

/* ---- Points, boxes and the like: anything that has their fields will do ---- */

/* Pushes the table in which a table's class keeps its fields; false if it has none. */
static bool push_class(lua_State *lua, int index) {
    if (luaL_getmetafield(lua, index, "__index") == LUA_TNIL) {
        return false;
    }
    if (!lua_istable(lua, -1)) {
        lua_pop(lua, 1);
        return false;
    }
    return true;
}

int pf__kit_get_field(KitCall *call, int index, const char *name) {
    lua_State *lua = call->lua;
    if (!lua_istable(lua, index)) {
        const KitType *type = pf__kit_type_at(lua, index);
        if (!type || !pf__kit_push_field(call, type, index, name)) {
            lua_pushnil(lua);
        }
        return lua_type(lua, -1);
    }
    lua_pushstring(lua, name);
    int kind = lua_rawget(lua, index);
    if (kind != LUA_TNIL || !push_class(lua, index)) {
        return kind;
    }
    for (int depth = 1;; depth++) {
        lua_pushstring(lua, name);
        kind = lua_rawget(lua, -2);
        lua_replace(lua, -3);
        if (kind != LUA_TNIL || depth == MAX_CLASS_DEPTH || !push_class(lua, -1)) {
            break;
        }
        lua_remove(lua, -2);
    }
    lua_pop(lua, 1);
    return kind;
}

/* A cell will do for a point of its column and row, and such a point for a cell. */
static const char *other_name(const KitType *type, const char *name) {
    static const char *const pairs[] = {"x", "column", "y", "row"};
    const bool is_place = type == KIT_TYPE(pf_point) || type == KIT_TYPE(pf_cell);
    for (int i = 0; is_place && i < PF_COUNT(pairs); i++) {
        if (strcmp(name, pairs[i]) == 0) {
            return pairs[i ^ 1];
        }
    }
    return NULL;
}

static bool push_loose_field(KitCall *call, const KitType *type, int index, int position) {
    lua_State *lua = call->lua;
    const char *name = member_name(type, position);
    if (pf__kit_get_field(call, index, name) != LUA_TNIL) {
        return true;
    }
    lua_pop(lua, 1);
    if (lua_istable(lua, index)) {
        if (lua_rawgeti(lua, index, position + 1) != LUA_TNIL) {
            return true;
        }
        lua_pop(lua, 1);
    }
    const char *other = other_name(type, name);
    if (other && pf__kit_get_field(call, index, other) != LUA_TNIL) {
        return true;
    }
    lua_pop(lua, other != NULL);
    return false;
}

/* Returns the first member that is needed and not there; or NULL. */
static const KitMember *read_fields(KitCall *call, const KitType *type, int index, void *out) {
    const KitMember *member = members_of(type);
    const char *what = call->what;
    for (int i = 0; i < type->count && !(member->flags & KIT_READ_ONLY); i++, member++) {
        if (push_loose_field(call, type, index, i)) {
            call->what = KIT_NAME(member);
            pf__kit_read_member(call, member, lua_gettop(call->lua), (char *)out + member->offset);
            call->what = what;
            lua_pop(call->lua, 1);
        } else if (!(member->flags & KIT_DEFAULT)) {
            return member;
        }
    }
    return NULL;
}

void pf__kit_read_loose(KitCall *call, const KitType *type, int index, void *out) {
    static const char *const holders[] = {"box", "body"};
    lua_State *lua = call->lua;
    const pf_body *body =
        type == KIT_TYPE(pf_rect) ? object_at(lua, index, KIT_TYPE(pf_body)) : NULL;
    if (body) {
        *(pf_rect *)out = body->box;
        return;
    }
    if (!lua_istable(lua, index) && !lua_isuserdata(lua, index)) {
        pf__kit_not_a(call, index, type);
    }
    luaL_checkstack(lua, SPARE_SLOTS, NULL);
    const KitMember *missing = read_fields(call, type, index, out);
    for (int i = 0; missing && i < PF_COUNT(holders); i++) {
        if (pf__kit_get_field(call, index, holders[i]) != LUA_TNIL &&
            !read_fields(call, type, lua_gettop(lua), out)) {
            missing = NULL;
        }
        lua_pop(lua, 1);
    }
    if (missing) {
        pf__kit_refuse(call, "must be a pf.%s, but has no `%s`", KIT_NAME(type), KIT_NAME(missing));
    }
}

const KitForm pf__kit_loose_form = {pf__kit_read_loose, pf__kit_push_struct};
#endif
