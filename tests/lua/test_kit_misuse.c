/* No Lua value may crash the kit: kit/misuse.lua calls every binding with wrong ones, and with
 * objects that a save has damaged. PF_MISUSE_SEED and PF_MISUSE_ROUNDS ask for other calls. */
#include "support/support.h"

#if PF_HAVE_LUA
#include "lua/kit_stage.h"

#include "lua/kit/call.h"

static pf_rng rng;

static void set_number(lua_State *lua, const char *key, lua_Integer number) {
    lua_pushinteger(lua, number);
    lua_setfield(lua, -2, key);
}

static void push_members(lua_State *lua, const char *name, const KitMember *first, int count) {
    lua_newtable(lua);
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "name");
    for (int i = 0, listed = 0; i < count; i++) {
        const int shape = first[i].flags & KIT_SHAPE;
        if (!type_of_member(&first[i])->form->supply && shape < KIT_OUT) {
            lua_newtable(lua);
            lua_pushstring(lua, KIT_NAME(&first[i]));
            lua_setfield(lua, -2, "name");
            set_number(lua, "type", first[i].type);
            set_number(lua, "many",
                       shape == KIT_LIST    ? -1
                       : shape == KIT_ARRAY ? first[i].extra
                                            : 0);
            set_number(lua, "read_only", first[i].flags & KIT_READ_ONLY);
            lua_rawseti(lua, -2, ++listed);
        }
    }
}

static void describe_kit(lua_State *lua) {
    lua_newtable(lua);
    for (int i = 0; i < KIT_TYPE_COUNT; i++) {
        const KitType *type = &pf__kit_types[i];
        const bool is_enum = type->form == &pf__kit_enum_form;
        push_members(lua, KIT_NAME(type), members_of(type), is_enum ? 0 : type->count);
        set_number(lua, "values", is_enum ? type->count : 0);
        set_number(lua, "loose", type->form == &pf__kit_loose_form);
        lua_rawseti(lua, -2, i);
    }
    lua_setglobal(lua, "types");
    lua_newtable(lua);
    for (int i = 0; i < KIT_CALL_COUNT; i++) {
        const KitBinding *binding = &pf__kit_bindings[i];
        push_members(lua, KIT_NAME(binding), &pf__kit_members[binding->first + 1], binding->count);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setglobal(lua, "calls");
}

/* Changes some bytes, as a damaged save might, unless the kit would refuse the result. Returns
 * a copy of the old ones. */
static int damage(lua_State *lua) {
    static const int32_t values[] = {0, 1, -1, 2, 70, 255, 4000, 70000, INT32_MAX, INT32_MIN};
    const size_t size = lua_rawlen(lua, 1);
    uint8_t *bytes = lua_touserdata(lua, 1);
    void *before = memcpy(lua_newuserdatauv(lua, size, 0), bytes, size);
    const int words = (int)(size - sizeof(KitHeader)) / 4;
    for (int left = pf_rng_range(&rng, 1, 3); left > 0; left--) {
        const int last = pf_rng_range(&rng, 0, 1) ? words - 1 : pf_min(words - 1, 24);
        uint8_t *at = bytes + sizeof(KitHeader) + 4 * (size_t)pf_rng_range(&rng, 0, last);
        if (pf_rng_range(&rng, 0, 1)) {
            memcpy(at, &values[pf_rng_range(&rng, 0, PF_COUNT(values) - 1)], 4);
        } else {
            at[pf_rng_range(&rng, 0, 3)] ^= (uint8_t)(1 << pf_rng_range(&rng, 0, 7));
        }
    }
    if (!pf__lua_kit_accepts(lua, 1)) {
        memcpy(bytes, before, size);
    }
    return 1;
}

/* Takes an object, and what `damage` gave for it. */
static int mend(lua_State *lua) {
    memcpy(lua_touserdata(lua, 1), lua_touserdata(lua, 2), lua_rawlen(lua, 2));
    return 0;
}

static int is_accepted(lua_State *lua) {
    lua_pushboolean(lua, pf__lua_kit_accepts(lua, 1));
    return 1;
}

static int enter(lua_State *lua) {
    report_of(stage.app)->status = 0; /* pf.param_int ends a run, and raises no error */
    enter_phase((GamePhase)lua_tointeger(lua, 1));
    return 0;
}

static int reload(lua_State *lua) {
    (void)lua;
    renew_app();
    return 0;
}

static int setting(const char *name, int fallback) {
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : fallback;
}

TEST(no_value_crashes_a_call) {
    screen = (pf_size){72, 48};
    lua_State *lua = open_stage();
    describe_kit(lua);
    lua_register(lua, "damage", damage);
    lua_register(lua, "mend", mend);
    lua_register(lua, "is_accepted", is_accepted);
    lua_register(lua, "enter", enter);
    lua_register(lua, "reload", reload);
    rng = pf_rng_seed((uint64_t)setting("PF_MISUSE_SEED", 1));
    check_run(lua, luaL_loadfile(lua, SOURCE_DIR "/tests/lua/kit/misuse.lua"));
    lua_pushinteger(lua, setting("PF_MISUSE_SEED", 1));
    lua_pushinteger(lua, setting("PF_MISUSE_ROUNDS", 100));
    check_run(lua, lua_pcall(lua, 2, 0, 0));
    close_stage(lua);
}

RUN_TESTS(cmocka_unit_test(no_value_crashes_a_call))
#else
int main(void) { return 77; }
#endif
