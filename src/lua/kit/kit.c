/* Making the table `pf`. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"
#include "lua/kit/kit.h"

#include <string.h>

/* What other kits call things. */
static const char *const synonyms[][2] = {
    {"fill_circle", "fill_ellipse"}, {"draw_circle", "draw_ellipse"}, {"circle", "fill_ellipse"},
    {"draw_sprite", "draw_image"},   {"set_pixel", "draw_point"},     {"draw_pixel", "draw_point"},
    {"get_pixel", "read_point"},     {"print", "draw_text"},          {"btn", "held"},
    {"key_down", "key_held"}};

static const char *name_in_pf(const void *items, int index) {
    (void)items;
    if (index < KIT_CALL_COUNT) {
        return KIT_NAME(&pf__kit_bindings[index]);
    }
    index -= KIT_CALL_COUNT;
    return index < KIT_CONSTANT_COUNT ? KIT_NAME(&pf__kit_constants[index])
                                      : pf__kit_runtime_calls[index - KIT_CONSTANT_COUNT].name;
}

static const char *reason_against(const char *name) {
    const size_t length = strlen(name);
    for (const KitAbsence *absence = pf__kit_absences; absence->reason; absence++) {
        for (const char *at = absence->names; *at; at = strchr(at, ' ') + 1) {
            if (strncmp(at, name, length) == 0 && at[length] == ' ') {
                return absence->reason;
            }
        }
    }
    return NULL;
}

static int refuse_name(lua_State *lua) {
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "?";
    const char *reason = reason_against(name);
    if (reason) {
        pf__lua_error(lua, "pf.%s is only for C: %s", name, reason);
    }
    const Names all = {name_in_pf, NULL, KIT_CALL_COUNT + KIT_CONSTANT_COUNT + KIT_RUNTIME_COUNT};
    const char *near = pf__near_name(name, all);
    for (int i = 0; i < PF_COUNT(synonyms); i++) {
        near = strcmp(name, synonyms[i][0]) == 0 ? synonyms[i][1] : near;
    }
    pf__lua_error(lua, "there is no pf.%s%s%s%s", name, near ? "; did you mean pf." : "",
                  near ? near : "", near ? "?" : "");
}

void pf__lua_open_kit(lua_State *lua) {
    lua_getglobal(lua, "string");
    lua_getfield(lua, -1, "format");
    lua_rawseti(lua, LUA_REGISTRYINDEX, KEY_FORMAT);
    lua_pop(lua, 1);

    lua_createtable(lua, 0, KIT_CALL_COUNT + KIT_CONSTANT_COUNT + KIT_RUNTIME_COUNT);
    for (int i = 0; i < KIT_CALL_COUNT; i++) {
        lua_pushinteger(lua, i);
        lua_pushcclosure(lua, i == KIT_CALL_draw_image ? pf__kit_enter_draw_image : pf__kit_enter,
                         1);
        lua_setfield(lua, -2, KIT_NAME(&pf__kit_bindings[i]));
    }
    for (int i = 0; i < KIT_CONSTANT_COUNT; i++) {
        lua_pushinteger(lua, pf__kit_constants[i].value);
        lua_setfield(lua, -2, KIT_NAME(&pf__kit_constants[i]));
    }
    luaL_setfuncs(lua, pf__kit_runtime_calls, 0);
    pf__kit_make_metatables(lua);

    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, refuse_name);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}
#endif
