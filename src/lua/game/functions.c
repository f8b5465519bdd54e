/* Finding a closure's text in its file, and making one of the same function's new text. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/reload.h"

#include "lua/core/tokens.h"

/* ---- Upvalues ---- */

static const char *upvalue_name(lua_State *lua, int function, int number) {
    const char *name = lua_getupvalue(lua, function, number);
    lua_pop(lua, name != NULL);
    return name;
}

int pf__lua_find_upvalue(lua_State *lua, int function, const char *name) {
    const char *each = NULL;
    for (int i = 1; (each = upvalue_name(lua, function, i)); i++) {
        if (strcmp(each, name) == 0) {
            return i;
        }
    }
    return 0;
}

bool pf__lua_get_slot(lua_State *lua, int object) {
    if (lua_istable(lua, object) && lua_touserdata(lua, -1) != METATABLE_SLOT) {
        lua_rawget(lua, object);
        return true;
    }
    const int number = is_lua_function(lua, object) && lua_type(lua, -1) == LUA_TSTRING
                           ? pf__lua_find_upvalue(lua, object, lua_tostring(lua, -1))
                           : 0;
    lua_pop(lua, 1);
    if (number ? !lua_getupvalue(lua, object, number)
               : !lua_istable(lua, object) || !lua_getmetatable(lua, object)) {
        lua_pushnil(lua);
    }
    return number || lua_istable(lua, object);
}

/* ---- Making a closure of one function of a file ---- */

/* The innermost of that name that the function can see; NULL if there is none. */
static const Variable *find_variable(Origin origin, Span name) {
    const Variable *variables = origin.source->outline.variables;
    int at = origin.definition->scope;
    while (at != NO_VARIABLE && !same_name(variables[at].name, name)) {
        at = variables[at].outer;
    }
    return at == NO_VARIABLE ? NULL : &variables[at];
}

static void declare_variables(lua_State *lua, Origin origin, luaL_Buffer *code, int declared) {
    Lexer lexer = {origin.definition->text};
    for (Token token; (token = pf__lua_token(&lexer)).kind != TOKEN_END;) {
        const Variable *variable = token.kind == TOKEN_NAME ? find_variable(origin, token.text) : 0;
        const bool is_new = variable && lua_rawgetp(lua, declared, variable) == LUA_TNIL;
        lua_pop(lua, variable != NULL);
        if (is_new) {
            lua_pushboolean(lua, true);
            lua_rawsetp(lua, declared, variable);
            luaL_addstring(code, "local ");
            luaL_addlstring(code, token.text.text, token.text.length);
            luaL_addchar(code, ';');
        }
    }
}

/* Pushes a function that makes them, each on fresh variables; or false. */
static void push_maker(lua_State *lua, Origin origin) {
    const Definition *definition = origin.definition;
    lua_newtable(lua);
    const int declared = lua_gettop(lua);
    luaL_Buffer code;
    luaL_buffinit(lua, &code);
    declare_variables(lua, origin, &code, declared);
    for (int line = 1; line < definition->first_line; line++) {
        luaL_addchar(&code, '\n');
    }
    const Token first = pf__lua_token(&(Lexer){definition->text});
    luaL_addstring(&code, "return function(");
    luaL_addstring(&code, !definition->is_method ? "" : is_token(&first, ")") ? "self" : "self,");
    luaL_addlstring(&code, definition->text.text, definition->text.length);
    luaL_pushresult(&code);
    Span text;
    text.text = lua_tolstring(lua, -1, &text.length);
    if (!pf__lua_compile(lua, text, lua_pushfstring(lua, "@%s", origin.source->chunk))) {
        lua_pushboolean(lua, false);
    }
    lua_replace(lua, declared);
    lua_settop(lua, declared);
}

static bool push_closure(lua_State *lua, Origin origin, int cache) {
    if (lua_rawgetp(lua, cache, origin.definition) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_maker(lua, origin);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, cache, origin.definition);
    }
    const bool ok = lua_isfunction(lua, -1);
    ok ? lua_call(lua, 0, 1) : lua_pop(lua, 1);
    return ok;
}

/* ---- Which function a closure is of ---- */

static lua_Debug describe(lua_State *lua, int function) {
    lua_Debug about;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">Su", &about);
    return about;
}

static bool looks_like(lua_State *lua, int function, Origin origin, int cache) {
    if (!push_closure(lua, origin, cache)) {
        return false;
    }
    const lua_Debug own = describe(lua, function);
    const lua_Debug other = describe(lua, -1);
    bool is_alike = own.nups == other.nups && own.nparams == other.nparams;
    for (int i = 1; is_alike && i <= own.nups; i++) {
        is_alike = strcmp(upvalue_name(lua, function, i), upvalue_name(lua, -1, i)) == 0;
    }
    lua_pop(lua, 1);
    return is_alike;
}

/* Lua tells only its lines. Several on the same ones are told apart by their variables. */
Origin pf__lua_origin_of(lua_State *lua, int function, int cache) {
    const lua_Debug about = describe(lua, function);
    Origin origin = {about.source[0] == '@'
                         ? pf__source_of_chunk(runtime_of(lua), span_of(about.source + 1))
                         : NULL};
    int count = 0;
    for (int pass = 0; origin.source && (pass == 0 || (pass == 1 && count > 1)); pass++) {
        const Outline *outline = &origin.source->outline;
        count = 0;
        for (int i = 0; i < outline->definition_count; i++) {
            const Origin each = {origin.source, &outline->definitions[i]};
            if (spans_lines(each.definition, about.linedefined, about.lastlinedefined) &&
                (pass == 0 || looks_like(lua, function, each, cache))) {
                origin = each;
                count++;
            }
        }
    }
    origin.definition = count == 1 ? origin.definition : NULL;
    return origin;
}

/* Counts those with the same path, up to `end` or, if that is NULL, in all the file. */
static int count_namesakes(const Outline *outline, uint64_t path, const Definition *end) {
    int count = 0;
    for (int i = 0; i < outline->definition_count && &outline->definitions[i] != end; i++) {
        count += outline->definitions[i].path == path;
    }
    return count;
}

/* Among namesakes, such as callbacks, it goes by the text, or by the order if they are as many. */
Origin pf__lua_successor_of(lua_State *lua, Origin old) {
    const Source *source = old.definition ? pf__lua_source(lua, old.source->name) : NULL;
    if (!source || source == old.source) {
        return source ? old : (Origin){0};
    }
    const uint64_t path = old.definition->path;
    const Outline *outline = &source->outline;
    const bool keeps_order =
        count_namesakes(outline, path, NULL) == count_namesakes(&old.source->outline, path, NULL);
    int place = keeps_order ? count_namesakes(&old.source->outline, path, old.definition) : -1;
    const Definition *by_order = NULL;
    const Definition *by_text = NULL;
    for (int i = 0; i < outline->definition_count; i++) {
        const Definition *each = &outline->definitions[i];
        if (each->path == path) {
            by_order = place-- == 0 ? each : by_order;
            if (same_name(each->text, old.definition->text) && (!by_text || each == by_order)) {
                by_text = each;
            }
        }
    }
    return (Origin){source, by_text ? by_text : by_order};
}

bool pf__lua_push_successor(lua_State *lua, Origin origin, int old, int locals, int cache) {
    if (!push_closure(lua, origin, cache)) {
        return false;
    }
    const int made = lua_gettop(lua);
    const bool is_main = strcmp(origin.source->name, runtime_of(lua)->game->main_name) == 0;
    const bool has_locals = lua_getfield(lua, locals, is_main ? "" : origin.source->name);
    bool ok = true;
    const char *name = NULL;
    for (int i = 1; ok && (name = upvalue_name(lua, made, i)); i++) {
        const Variable *variable = find_variable(origin, span_of(name));
        int number = pf__lua_find_upvalue(lua, old, name);
        if (number) {
            lua_upvaluejoin(lua, made, i, old, number);
        } else if (variable && variable->is_at_top && has_locals &&
                   (number = pf__lua_find_upvalue(lua, made + 1, name))) {
            lua_upvaluejoin(lua, made, i, made + 1, number);
        } else {
            ok = !variable;
        }
    }
    lua_settop(lua, ok ? made : made - 1);
    return ok;
}
#endif
