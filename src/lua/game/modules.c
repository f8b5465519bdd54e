/* Finding and running a game's files. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

#include <stdlib.h>

#include "base/error.h"
#include "lua/game/reload.h"

/* ---- Files ---- */

const Source *pf__source_of_chunk(const Runtime *runtime, Span chunk) {
    const Source *source = runtime->sources;
    while (source && !same_name(span_of(source->chunk), chunk)) {
        source = source->next;
    }
    return source;
}

void pf__sources_free(Source **sources) {
    for (Source *source; (source = *sources); free(source)) {
        *sources = source->next;
        free(source->name);
        free(source->chunk);
        free(source->origin);
        pf_bytes_free(&source->bytes);
        pf__outline_free(&source->outline);
    }
}

/* Mods come first, then the game's code, and then its assets. */
static bool read_file(LuaGame *game, const char *name, Source *source, pf_error *error) {
    pf_app *app = game->runtime->host.app;
    Loader *loader = app ? loader_of(app) : NULL;
    AssetFile file;
    bool found = false;
    error->code = PF_ERROR_MISSING;
    for (int layer = loader ? loader->assets.layer_count - 1 : 0;
         layer > 0 && !found && error->code == PF_ERROR_MISSING; layer--) {
        found = source->is_from_mod =
            pf__assets_read_layer(&loader->assets, layer, name, &file, error);
    }
    if (!found && error->code == PF_ERROR_MISSING) {
        char *inner = pf__format("%s%s", game->prefix, name);
        found = inner ? pf__assets_read(&game->code, inner, &file, error) : FAIL_MEMORY(error);
        free(inner);
    }
    if (!found && error->code == PF_ERROR_MISSING && loader) {
        found = pf__assets_read_layer(&loader->assets, 0, name, &file, error);
    }
    if (found) {
        source->origin = file.origin;
        source->bytes = file.bytes;
    }
    if (found && loader) {
        pf__load_note_read(loader, &file);
    }
    return found;
}

static Source *read_source(Runtime *runtime, const char *name, bool is_first) {
    pf_error error;
    Source *source = calloc(1, sizeof *source);
    if (source) {
        source->name = pf__format("%s", name);
        source->chunk = pf__format(is_first ? "%s" : "%s~%d", name, runtime->generation);
    }
    if (source && source->name && source->chunk ? read_file(runtime->game, name, source, &error)
                                                : FAIL_MEMORY(&error)) {
        return source;
    }
    pf__sources_free(&source);
    if (error.code != PF_ERROR_MISSING) {
        pf__runtime_stop(runtime, "%s", error.message);
    }
    return NULL;
}

Source *pf__lua_source(lua_State *lua, const char *name) {
    Runtime *runtime = runtime_of(lua);
    Source *known = runtime->sources;
    while (known && strcmp(known->name, name) != 0) {
        known = known->next;
    }
    if (known && known->generation == runtime->generation) {
        return known;
    }
    Source *source = read_source(runtime, name, !known);
    if (source && known && known->bytes.size == source->bytes.size &&
        memcmp(known->bytes.data, source->bytes.data, source->bytes.size) == 0) {
        pf__sources_free(&source);
        source = known;
    } else if (source) {
        source->next = runtime->sources;
        runtime->sources = source;
    }
    if (source) {
        source->generation = runtime->generation;
    }
    return source;
}

int pf__lua_run_main(lua_State *lua) {
    const char *name = runtime_of(lua)->game->main_name;
    Source *source = pf__lua_source(lua, name);
    if (!source) {
        pf__lua_error(lua, "%s: not found", name);
    }
    /* An export renames it, so its name must not be in the hash. */
    pf__lua_compile_file(lua, source, "");
    lua_call(lua, 0, 0);
    return 0;
}

/* ---- Modules ---- */

#define DEFAULT_PATH "?.lua;?/init.lua"

void pf__lua_open_package(lua_State *lua) {
    lua_newtable(lua);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "loaded");
    lua_newtable(lua);
    lua_setfield(lua, -2, "preload");
    lua_pushliteral(lua, DEFAULT_PATH);
    lua_setfield(lua, -2, "path");
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -4, "package");
    lua_setfield(lua, -2, "package");
}

static int push_package_field(lua_State *lua, const char *field) {
    push_world_part(lua, WORLD_MODULES);
    if (lua_getfield(lua, -1, "package") == LUA_TTABLE) {
        lua_getfield(lua, -1, field);
        lua_replace(lua, -2);
    }
    lua_replace(lua, -2);
    return lua_type(lua, -1);
}

/* Tries each pattern of package.path, within the game's folder. Leaves the path on the stack, with
 * the module's name in it. */
static Source *find_module(lua_State *lua, const char *module) {
    const char *path =
        push_package_field(lua, "path") == LUA_TSTRING ? lua_tostring(lua, -1) : DEFAULT_PATH;
    Span rest = span_of(luaL_gsub(lua, path, "?", luaL_gsub(lua, module, ".", "/")));
    Source *source = NULL;
    while (!source && rest.text) {
        Span name = pf__span_cut(&rest, ';');
        pf__span_skip(&name, "./");
        const char *text = lua_pushlstring(lua, name.text, name.length);
        const bool is_outside = strchr("/\\", text[0]) || strchr(text, ':') || strstr(text, "..");
        source = pf__ends_with(text, ".lua") && !is_outside ? pf__lua_source(lua, text) : NULL;
        lua_pop(lua, 1);
    }
    return source;
}

static _Noreturn void raise_missing(lua_State *lua, const char *module) {
    pf__lua_error(lua, "module '%s' not found: there is no %s%s", module,
                  luaL_gsub(lua, lua_tostring(lua, -1), ";", " or "),
                  pf__ends_with(module, ".lua") ? "; leave out the .lua" : "");
}

static bool is_being_required(lua_State *lua, const char *module) {
    const int top = lua_gettop(lua);
    bool is_found = false;
    lua_Debug frame;
    for (int level = 1; !is_found && level < MAX_WALKED_CALLS && lua_getstack(lua, level, &frame);
         level++) {
        lua_getinfo(lua, "f", &frame);
        is_found = lua_tocfunction(lua, -1) == pf__lua_require && lua_getlocal(lua, &frame, 1) &&
                   strcmp(lua_tostring(lua, -1), module) == 0;
        lua_settop(lua, top);
    }
    return is_found;
}

/* Pushes the function that makes a module, and returns its file, if it has one. */
static const Source *push_loader(lua_State *lua, const char *module) {
    if (push_package_field(lua, "preload") == LUA_TTABLE &&
        lua_getfield(lua, -1, module) != LUA_TNIL) {
        return NULL;
    }
    Source *source = find_module(lua, module);
    if (!source) {
        raise_missing(lua, module);
    }
    if (is_being_required(lua, module)) {
        pf__lua_error(lua, "module '%s' requires itself, or a module that requires it", module);
    }
    pf__lua_compile_file(lua, source, source->name);
    return source;
}

int pf__lua_require(lua_State *lua) {
    enum { MODULE = 1, LOADED };
    const char *module = luaL_checkstring(lua, MODULE);
    lua_settop(lua, MODULE);
    push_world_part(lua, WORLD_MODULES);
    lua_getfield(lua, LOADED, module);
    if (lua_toboolean(lua, -1)) {
        return 1;
    }
    const Source *source = push_loader(lua, module);
    const char *origin = source ? source->name : ":preload:";
    lua_pushvalue(lua, MODULE);
    lua_pushstring(lua, origin);
    lua_call(lua, 2, 1);
    if (lua_isnil(lua, -1) && lua_getfield(lua, LOADED, module) == LUA_TNIL) {
        lua_pushboolean(lua, true);
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LOADED, module);
    if (source && lua_host(lua)->phase != PHASE_LOAD && lua_host(lua)->phase != PHASE_DRAW) {
        pf__lua_record_late_module(lua, module, source->name);
    }
    lua_pushstring(lua, origin);
    return 2;
}

void pf__lua_require_each(lua_State *lua, int list) {
    const int top = lua_gettop(lua);
    for (int i = 1; lua_rawgeti(lua, list, i) == LUA_TSTRING; i++, lua_settop(lua, top)) {
        if (find_module(lua, lua_tostring(lua, -1))) {
            lua_pushcfunction(lua, pf__lua_require);
            lua_pushvalue(lua, top + 1);
            lua_call(lua, 1, 0);
        }
    }
    lua_settop(lua, top);
}
#endif
