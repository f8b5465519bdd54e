/* Finding and running a game's files. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

#include <stdlib.h>

#include "base/error.h"

const Source *pf__source_find(const LuaGame *game, Span name) {
    const Source *source = game->sources;
    while (source && !same_name(span_of(source->name), name)) {
        source = source->next;
    }
    return source;
}

void pf__sources_free(Source **sources) {
    for (Source *source; (source = *sources); free(source)) {
        *sources = source->next;
        free(source->name);
        free(source->origin);
        free(source->text);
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
        source->text = (char *)file.bytes.data;
        source->length = file.bytes.size;
    }
    if (found && loader) {
        pf__load_note_read(loader, &file);
    }
    return found;
}

/* NULL if there is no such file. */
static const Source *get_source(lua_State *lua, const char *name) {
    LuaGame *game = runtime_of(lua)->game;
    const Source *known = pf__source_find(game, span_of(name));
    if (known) {
        return known;
    }
    pf_error error;
    Source *source = calloc(1, sizeof *source);
    if (source && (source->name = pf__span_copy(span_of(name)))
            ? read_file(game, name, source, &error)
            : FAIL_MEMORY(&error)) {
        source->next = game->sources;
        return game->sources = source;
    }
    pf__sources_free(&source);
    if (error.code != PF_ERROR_MISSING) {
        pf__runtime_stop(game->runtime, "%s", error.message);
    }
    return NULL;
}

static void push_chunk(lua_State *lua, const Source *source) {
    const char *name = lua_pushfstring(lua, "@%s", source->name);
    if (luaL_loadbufferx(lua, source->text, source->length, name, "t") != LUA_OK) {
        lua_error(lua);
    }
    lua_remove(lua, -2);
}

static int require_module(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 1);
    lua_settop(lua, 1);
    lua_getfield(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    if (lua_getfield(lua, 2, name) != LUA_TNIL) {
        return 1;
    }
    const char *path = luaL_gsub(lua, name, ".", "/");
    const Source *source = get_source(lua, lua_pushfstring(lua, "%s.lua", path));
    source = source ? source : get_source(lua, lua_pushfstring(lua, "%s/init.lua", path));
    if (!source) {
        pf__lua_error(lua, "module '%s' not found: there is no %s.lua or %s/init.lua", name, path,
                      path);
    }
    push_chunk(lua, source);
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 1);
    if (lua_isnil(lua, -1)) {
        lua_pushboolean(lua, true);
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, 2, name);
    return 1;
}

void pf__lua_open_require(lua_State *lua) { lua_register(lua, "require", require_module); }

int pf__lua_run_main(lua_State *lua) {
    const char *name = runtime_of(lua)->game->main_name;
    const Source *source = get_source(lua, name);
    if (!source) {
        pf__lua_error(lua, "%s: not found", name);
    }
    push_chunk(lua, source);
    lua_call(lua, 0, 0);
    return 0;
}
#endif
