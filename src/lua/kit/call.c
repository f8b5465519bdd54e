/* Turning a call from Lua into one of C. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"

#include "base/error.h"
#include "sim/sim.h"

enum { MAX_SCRATCH = 256 << 20, FIRST_CAPACITY = 64 };

/* ---- Memory ---- */

static void clear_kit(void *item) {
    Kit *kit = item;
    pf__kit_forget_assets(kit);
    pf__arena_free(&kit->more_scratch);
}

Kit *pf__kit_attach(lua_State *lua) {
    static const AttachmentKind kind = {sizeof(Kit), clear_kit};
    LuaHost *host = lua_host(lua);
    host->kit = host->app ? pf__attach(&sim_of(host->app)->attachments, &kind) : NULL;
    if (!host->kit) {
        pf__lua_error(lua, "out of memory");
    }
    return host->kit;
}

void *pf__kit_scratch(KitCall *call, size_t count, size_t size) {
    Kit *kit = call->kit;
    if ((uint64_t)count * size + kit->scratch_used > MAX_SCRATCH) {
        pf__kit_fail(call, "that takes too much memory");
    }
    size_t at = kit->scratch_used;
    size_t taken = (count * size + 15) & ~(size_t)15;
    kit->scratch_used += taken;
    void *bytes = kit->scratch_used <= sizeof kit->scratch
                      ? memset((char *)kit->scratch + at, 0, taken)
                      : pf__arena_take(&kit->more_scratch, 1, taken + 1);
    if (!bytes) {
        pf__kit_fail(call, "out of memory");
    }
    return bytes;
}

/* ---- Errors ---- */

void pf__kit_fail(const KitCall *call, const char *format, ...) {
    pf_error error;
    FORMAT_INTO(&error, format);
    pf__lua_error(call->lua, "pf.%s: %s", call->name, error.message);
}

void pf__kit_refuse(const KitCall *call, const char *format, ...) {
    pf_error error;
    FORMAT_INTO(&error, format);
    const char *what = call->what ? call->what : "key";
    if (call->item) {
        pf__kit_fail(call, "`%s` %s (in item %d)", what, error.message, call->item);
    }
    pf__kit_fail(call, "`%s` %s", what, error.message);
}

void pf__kit_mismatch(const KitCall *call, int index, const char *wanted) {
    const KitType *type = pf__kit_type_at(call->lua, index);
    const char *start = type ? "a pf." : lua_isnoneornil(call->lua, index) ? "" : "a ";
    pf__kit_refuse(call, "must be %s, not %s%s", wanted, start,
                   type ? KIT_NAME(type) : luaL_typename(call->lua, index));
}

void pf__kit_not_a(const KitCall *call, int index, const KitType *type) {
    char wanted[64];
    snprintf(wanted, sizeof wanted, "a pf.%s", KIT_NAME(type));
    pf__kit_mismatch(call, index, wanted);
}

void pf__kit_check_outcome(KitCall *call) {
    if (call->error && call->error->code != PF_OK) {
        pf__kit_fail(call, "%s", call->error->message);
    }
    pf__lua_raise_failure(call->lua);
}

/* ---- Parameters that Lua does not give ---- */

static void *supply_call(KitCall *call, bool is_written) { return (void)is_written, call; }

static void *supply_app(KitCall *call, bool is_written) {
    return (void)is_written, call->host->app;
}

static void *supply_gfx(KitCall *call, bool is_written) {
    return (void)is_written, call->host->gfx;
}

static void *supply_rng(KitCall *call, bool is_written) {
    return (void)is_written, pf_app_rng(call->host->app);
}

static void *supply_count(KitCall *call, bool is_written) {
    (void)is_written;
    int *count = pf__kit_scratch(call, 1, sizeof *count);
    *count = call->count;
    return count;
}

static void *supply_error(KitCall *call, bool is_written) {
    (void)is_written;
    return call->error = pf__kit_scratch(call, 1, sizeof *call->error);
}

static void *supply_null(KitCall *call, bool is_written) {
    return (void)call, (void)is_written, NULL;
}

const KitForm pf__kit_call_form = {.supply = supply_call};
const KitForm pf__kit_app_form = {.supply = supply_app};
const KitForm pf__kit_gfx_form = {.supply = supply_gfx};
const KitForm pf__kit_rng_form = {.supply = supply_rng};
const KitForm pf__kit_count_form = {.supply = supply_count};
const KitForm pf__kit_error_form = {.supply = supply_error};
const KitForm pf__kit_nothing_form = {.supply = supply_null};

/* ---- Arguments ---- */

static void *default_for(KitCall *call, const KitMember *member) {
    const KitType *type = type_of_member(member);
    if (!(member->flags & (KIT_NIL | KIT_DEFAULT)) && type->form != &pf__kit_bool_form) {
        pf__kit_refuse(call, "is missing, or nil");
    }
    call->count = 0;
    if (member->flags & KIT_NIL && (member->flags & KIT_SHAPE) != KIT_VALUE) {
        return NULL;
    }
    void *value = pf__kit_scratch(call, 1, type->size);
    if (type->form == &pf__kit_bool_form) {
        *(bool *)value = member->extra;
    } else if (type->form == &pf__kit_index_form) {
        *(int *)value = -1;
    } else if (member->extra) {
        *(int *)value = member->extra * (type->form == &pf__kit_fixed_form ? PF_ONE : 1);
    }
    return value;
}

/* Whether a point, box or the like is given as its fields, one by one. */
static bool is_spread(const KitType *type, int kind) {
    if (!type->lead || type->form == &pf__kit_enum_form) {
        return false;
    }
    return type == KIT_TYPE(pf_spot) ? kind != LUA_TTABLE : kind == LUA_TNUMBER;
}

static void *read_spread(KitCall *call, const KitType *type, int *at) {
    char *value = pf__kit_scratch(call, 1, type->size);
    for (int i = 0; i < type->lead; i++, ++*at) {
        const KitMember *field = &members_of(type)[i];
        call->what = KIT_NAME(field);
        if (*at <= call->top) {
            pf__kit_read_member(call, field, *at, value + field->offset);
        } else {
            default_for(call, field);
        }
    }
    return value;
}

static void *read_argument(KitCall *call, const KitMember *member, int *at) {
    const KitType *type = type_of_member(member);
    const int shape = member->flags & KIT_SHAPE;
    const int kind = *at <= call->top ? lua_type(call->lua, *at) : LUA_TNIL;
    if (shape == KIT_VALUE && kind != LUA_TNIL) {
        if (is_spread(type, kind)) {
            return read_spread(call, type, at);
        }
        void *value = pf__kit_scratch(call, 1, type->size);
        type->form->read(call, type, (*at)++, value);
        return value;
    }
    if (type == KIT_TYPE(pf_palette) && member->flags & KIT_DEFAULT && kind != LUA_TUSERDATA) {
        *at += kind == LUA_TNIL;
        return pf__kit_palette_in_use(call, member->flags & KIT_WRITTEN);
    }
    const int index = (*at)++;
    if (kind == LUA_TNIL) {
        return default_for(call, member);
    }
    if (shape == KIT_POINTER) {
        return pf__kit_point_to(call, member, index);
    }
    void *items = pf__kit_read_list(call, type, index);
    if (shape == KIT_ARRAY && call->count != member->extra) {
        pf__kit_refuse(call, "must have %d items, not %d", member->extra, call->count);
    }
    return items;
}

void pf__kit_read_arguments(KitCall *call, const KitBinding *binding, KitArguments *read) {
    void **arguments = read->all;
    const KitMember *member = &pf__kit_members[binding->first + 1];
    int at = 1;
    for (int i = 0; i < binding->count; i++, member++) {
        const KitType *type = type_of_member(member);
        const int shape = member->flags & KIT_SHAPE;
        if (member->type == KIT_TYPE_int && member->flags == KIT_VALUE && at <= call->top) {
            call->what = KIT_NAME(member);
            read->numbers[i] = pf__kit_read_int(call, at++);
            arguments[i] = &read->numbers[i];
        } else if (type->form->supply) {
            arguments[i] = type->form->supply(call, member->flags & KIT_WRITTEN);
        } else if (shape >= KIT_OUT && !(binding->flags & KIT_MAKES)) {
            call->count = shape == KIT_OUT ? 1 : FIRST_CAPACITY;
            arguments[i] = pf__kit_scratch(call, (size_t)call->count, type->size);
        } else if (shape >= KIT_OUT) {
            arguments[i] = NULL; /* its maker has the place for it */
        } else {
            call->what = KIT_NAME(member);
            arguments[i] = read_argument(call, member, &at);
        }
    }
}

/* Floors each argument that a format wants whole, as every other call would. */
static void floor_for_format(lua_State *lua, int index) {
    const char *at = lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : "";
    while ((at = strchr(at, '%')) && *(at += 1 + strspn(at + 1, "-+ #0123456789."))) {
        index += *at != '%';
        if (strchr("dicxXo", *at++) && index <= lua_gettop(lua) &&
            lua_type(lua, index) == LUA_TNUMBER && !lua_isinteger(lua, index)) {
            lua_pushnumber(lua, pf__kit_floor(lua_tonumber(lua, index)));
            lua_replace(lua, index);
        }
    }
}

/* Leaves the text as the last argument. It is done first, since it may run a __tostring. */
static void format_text(lua_State *lua, const KitBinding *binding) {
    const int at = binding->format_at;
    const KitForm *before =
        type_of_member(&pf__kit_members[binding->first + binding->count - 1])->form;
    if ((before == &pf__kit_bool_form || binding == &pf__kit_bindings[KIT_CALL_measure_text]) &&
        lua_isstring(lua, at - 1)) {
        lua_pushnil(lua);
        lua_insert(lua, at - 1);
    }
    const int count = lua_gettop(lua) - at + 1;
    if (count > 1 || (count == 1 && lua_type(lua, at) != LUA_TSTRING)) {
        if (count == 1) {
            lua_pushliteral(lua, "%s");
            lua_insert(lua, at);
        }
        floor_for_format(lua, at);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, KEY_FORMAT);
        lua_insert(lua, at);
        lua_call(lua, lua_gettop(lua) - at, 1);
    }
}

/* ---- Results ---- */

static int push_out_list(KitCall *call, const KitBinding *binding, void **arguments, int at,
                         int count) {
    const KitType *type = type_of_member(&pf__kit_members[binding->first + 1 + at]);
    if (count > FIRST_CAPACITY) {
        arguments[at] = pf__kit_scratch(call, (size_t)count, type->size);
        *(int *)arguments[at + 1] = count;
        pf__kit_invoke((int)(binding - pf__kit_bindings), arguments, &(int){0});
    }
    if (count < 0) {
        lua_pushnil(call->lua);
    } else {
        pf__kit_push_list(call, type, arguments[at], count);
    }
    return 1;
}

static int push_results(KitCall *call, const KitBinding *binding, void **arguments, void *value) {
    const KitMember *result = &pf__kit_members[binding->first];
    for (int i = 0; binding->flags & KIT_FILLS && i < binding->count; i++) {
        const KitMember *member = result + 1 + i;
        if ((member->flags & KIT_SHAPE) == KIT_OUT_LIST) {
            return push_out_list(call, binding, arguments, i, *(int *)value);
        }
        if ((member->flags & KIT_SHAPE) == KIT_OUT) {
            bool is_there = result->type != KIT_TYPE_bool || *(bool *)value;
            pf__kit_push_member(call, &(KitMember){0, member->type, KIT_POINTER},
                                &(void *){is_there ? arguments[i] : NULL});
            return 1;
        }
    }
    if (result->type == KIT_TYPE_void || result->type == KIT_TYPE_Pushed) {
        return *(Pushed *)value;
    }
    pf__kit_push_member(call, result, value);
    return 1;
}

/* ---- Calling ---- */

static int run(KitCall *call, const KitBinding *binding) {
    call->flags = binding->flags;
    if (binding->flags & KIT_UPDATE && call->host->phase == PHASE_DRAW && !call->is_within) {
        pf__kit_fail(call, "call it in update, since draw may be skipped or repeated");
    }
    if (binding->flags & KIT_HEARD && call->host->phase == PHASE_LOAD) {
        pf__kit_fail(call, "call it in init or update, since nothing is heard before those");
    }
    if (binding->flags & KIT_MAKES) {
        return pf__kit_make(call, binding);
    }
    if (binding->flags & KIT_AMENDS && is_in_play(call) && !call->is_within) {
        pf__kit_fail(call,
                     "call it at the top of a file or in init, as a rewind would not undo it");
    }
    KitArguments read;
    pf__kit_read_arguments(call, binding, &read);
    void **arguments = read.all;
    const KitType *result_type = type_of_member(&pf__kit_members[binding->first]);
    uint64_t small[4] = {0};
    void *result =
        result_type->size <= sizeof small ? small : pf__kit_scratch(call, 1, result_type->size);
    pf__kit_invoke((int)(binding - pf__kit_bindings), arguments, result);
    pf__kit_check_outcome(call);
    if (binding->flags & KIT_AMENDS && !call->is_within) {
        pf__kit_note_amendment(call, binding);
    }
    return push_results(call, binding, arguments, result);
}

static void spread_point(lua_State *lua, const KitBinding *binding) {
    KitCall call = begin_call(lua, KIT_NAME(binding));
    call.what = "x, y";
    /* Only a pf_point takes a cell, and only a vector keeps fractions. */
    KitVector at = {0};
    pf_point whole;
    if (pf__kit_get_field(&call, binding->point_at, "column") == LUA_TNIL) {
        pf__kit_read_loose(&call, KIT_TYPE(KitVector), binding->point_at, &at);
    } else {
        pf__kit_read_loose(&call, KIT_TYPE(pf_point), binding->point_at, &whole);
        at = (KitVector){whole.x, whole.y};
    }
    lua_pushnumber(lua, at.x);
    lua_replace(lua, binding->point_at);
    lua_pop(lua, 1);
    lua_pushnumber(lua, at.y);
    lua_insert(lua, binding->point_at + 1);
}

int pf__kit_enter(lua_State *lua) {
    const KitBinding *binding = &pf__kit_bindings[lua_tointeger(lua, lua_upvalueindex(1))];
    const char *name = KIT_NAME(binding);
    const int kind = binding->point_at ? lua_type(lua, binding->point_at) : LUA_TNONE;
    if (kind == LUA_TTABLE || kind == LUA_TUSERDATA) {
        spread_point(lua, binding);
    }
    if (binding->variant_at && lua_type(lua, binding->variant_at) == LUA_TTABLE) {
        binding = &pf__kit_bindings[binding->variant];
    }
    if (binding->format_at) {
        format_text(lua, binding);
    }
    KitCall call = begin_call(lua, name);
    return run(&call, binding);
}

static int enter_within(lua_State *lua) {
    const KitBinding *binding = &pf__kit_bindings[lua_tointeger(lua, -1)];
    lua_pop(lua, 1);
    LuaHost *host = lua_host(lua);
    KitCall call = {
        lua, host, host->kit, KIT_NAME(binding), .top = lua_gettop(lua), .is_within = true};
    return run(&call, binding);
}

void pf__kit_call_within(KitCall *call, int binding, int count) {
    luaL_checkstack(call->lua, 2, NULL);
    lua_pushcfunction(call->lua, enter_within);
    lua_insert(call->lua, -count - 1);
    lua_pushinteger(call->lua, binding);
    lua_call(call->lua, count + 1, 1);
}
#endif
