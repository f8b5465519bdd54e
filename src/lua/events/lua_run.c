/* Compiling a script, and running an event with its commands. */
#include "lua/events/script.h"

#include "base/error.h"

#if PF_HAVE_LUA
#include "lua/events/sandbox.h"

/* ---- Compiling ---- */

typedef struct Compilation {
    Script *script;
    Span source;
} Compilation;

static int keep_code(lua_State *lua, const void *bytes, size_t size, void *code) {
    (void)lua;
    pf__buffer_append(code, bytes, size);
    return 0;
}

static int compile(lua_State *lua) {
    const Compilation *job = lua_touserdata(lua, 1);
    const char *name = lua_pushfstring(lua, "@%s", job->script->name);
    if (luaL_loadbufferx(lua, job->source.text, job->source.length, name, "t") != LUA_OK) {
        return lua_error(lua);
    }
    lua_dump(lua, keep_code, &job->script->code, false);
    return 0;
}

bool pf__script_compile(Script *script, Span source, pf_error *error) {
    Sandbox box = {0};
    pf__text_copy(box.place, sizeof box.place, script->name);
    Outcome outcome = pf__sandbox_enter(&box, compile, &(Compilation){script, source}, error);
    return outcome == OUTCOME_DONE && (!script->code.failed || FAIL_MEMORY(error));
}

/* ---- Commands ---- */

typedef struct Gathering {
    Request *request;
    const char *letters; /* from the next argument's on */
    bool is_optional;
    size_t text_size;
} Gathering;

static char next_letter(Gathering *gathering) {
    if (*gathering->letters == '?') {
        gathering->is_optional = true;
        gathering->letters++;
    }
    if (*gathering->letters == '*') {
        gathering->is_optional = true;
        return gathering->letters[-1];
    }
    return (char)(*gathering->letters ? *gathering->letters++ : 0);
}

static const char *keep_text(lua_State *lua, Gathering *gathering) {
    /* Only a NaN differs from itself, and its sign depends on the processor. */
    const char *text = lua_rawequal(lua, -1, -1) ? lua_tostring(lua, -1) : "nan";
    char *copy = gathering->request->text + gathering->text_size;
    size_t size = strlen(text) + 1;
    if (size > ARGUMENT_BYTES - gathering->text_size) {
        pf__sandbox_fail(lua, "%s: its text is over the limit of %d bytes",
                         gathering->request->command->name, ARGUMENT_BYTES);
    }
    gathering->text_size += size;
    return memcpy(copy, text, size);
}

static const char *words_for(char letter) {
    switch (letter) {
    case 't':
        return "text";
    case 'n':
        return "a whole number of 32 bits";
    case 'b':
        return "true or false";
    default:
        return "text, a whole number, true or false";
    }
}

/* Pops a value into the request. */
static void gather(lua_State *lua, Gathering *gathering) {
    Request *request = gathering->request;
    const char letter = next_letter(gathering);
    const int type = lua_type(lua, -1);
    if (!letter || request->count == PF_MAX_ARGUMENTS) {
        pf__sandbox_fail(lua, "%s: takes at most %d arguments", request->command->name,
                         request->count);
    }
    int is_whole = 0;
    lua_Integer number = type == LUA_TNUMBER ? lua_tointegerx(lua, -1, &is_whole) : 0;
    pf_value *value = &request->arguments[request->count++];
    if (type == LUA_TBOOLEAN && strchr("bv", letter)) {
        *value = (pf_value){PF_BOOL, lua_toboolean(lua, -1), ""};
    } else if (is_whole && number == (int32_t)number && strchr("nv", letter)) {
        *value = (pf_value){PF_NUMBER, (int32_t)number, ""};
    } else if ((type == LUA_TSTRING && letter == 'v') || (lua_isstring(lua, -1) && letter == 't')) {
        *value = (pf_value){PF_TEXT, 0, keep_text(lua, gathering)};
    } else if (type != LUA_TNIL || !gathering->is_optional) {
        pf__sandbox_fail(lua, "%s: argument %d must be %s, not %s", request->command->name,
                         request->count, words_for(letter),
                         type == LUA_TNUMBER ? lua_tostring(lua, -1) : lua_typename(lua, type));
    }
    lua_pop(lua, 1);
}

/* A list among the arguments stands for its items. */
static void gather_all(lua_State *lua, Request *request) {
    const char *letters = request->command->arguments;
    Gathering gathering = {request, letters ? letters : ""};
    request->count = 0;
    for (int i = 0; i < PF_MAX_ARGUMENTS; i++) {
        request->arguments[i] = (pf_value){PF_NIL, 0, ""};
    }
    for (int i = 1, count = lua_gettop(lua); i <= count; i++) {
        if (!lua_istable(lua, i)) {
            lua_pushvalue(lua, i);
            gather(lua, &gathering);
            continue;
        }
        for (int item = 1; lua_rawgeti(lua, i, item) != LUA_TNIL; item++) {
            gather(lua, &gathering);
        }
        lua_pop(lua, 1);
    }
    char missing = next_letter(&gathering);
    if (missing && !gathering.is_optional) {
        pf__sandbox_fail(lua, "%s: needs %s as argument %d", request->command->name,
                         words_for(missing), request->count + 1);
    }
}

static int call_command(lua_State *lua) {
    Sandbox *box = sandbox_of(lua);
    const ScriptRun *run = box->run;
    const pf_command *list = run->commands[lua_tointeger(lua, lua_upvalueindex(1))];
    run->request->command = list + lua_tointeger(lua, lua_upvalueindex(2));
    gather_all(lua, run->request);
    pf__sandbox_note_place(box);
    memcpy(run->request->place, box->place, sizeof box->place);

    pf_value result;
    Outcome outcome = run->answer(run->context, &result, box->error);
    if (outcome != OUTCOME_DONE) {
        pf__sandbox_leave(box, outcome);
    }
    if (result.kind == PF_TEXT) {
        lua_pushlstring(lua, result.text, strlen(result.text)); /* pushstring caches by address */
    } else if (result.kind == PF_NUMBER) {
        lua_pushinteger(lua, result.number);
    } else if (result.kind == PF_BOOL) {
        lua_pushboolean(lua, result.number);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

/* ---- Running ---- */

static void push_script(lua_State *lua, Span file) {
    Sandbox *box = sandbox_of(lua);
    const Script *script = pf__scripts_find(box->run->scripts, file);
    if (!script) {
        pf__sandbox_fail(lua, "there is no script '%.*s.lua'", SPAN_ARGS(file));
    }
    box->is_metered = false;
    const Buffer *code = &script->code;
    if (!code->data || luaL_loadbufferx(lua, (char *)code->data, code->size, "", "b") != LUA_OK) {
        pf__sandbox_fail(lua, "%s has a fault, and was not loaded", script->origin);
    }
    box->is_metered = true;
}

/* Its upvalue holds what each file returned. */
static int require_script(lua_State *lua) {
    enum { STEPS_TO_LOAD = 10000 };
    Span file = span_of(luaL_checkstring(lua, 1));
    lua_pushvalue(lua, 1);
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNIL) {
        pf__sandbox_spend(lua, STEPS_TO_LOAD);
        push_script(lua, file);
        lua_call(lua, 0, 1);
        if (lua_isnil(lua, -1)) {
            lua_pushboolean(lua, true);
        }
        lua_pushvalue(lua, 1);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, lua_upvalueindex(1));
    }
    return 1;
}

static void fill_globals(lua_State *lua, const ScriptRun *run) {
    pf__lua_push_library(lua, luaopen_base,
                         (const char *const[]){"collectgarbage", "dofile", "load", "loadfile",
                                               "print", "rawlen", "warn", NULL});
    pf__lua_open_tables(lua);
    pf__lua_open_strings(lua);
    pf__lua_open_numbers(lua);
    lua_newtable(lua);
    lua_pushcclosure(lua, require_script, 1);
    lua_setglobal(lua, "require");
    for (int list = 0; run->commands[list]; list++) {
        for (int i = 0; run->commands[list][i].name; i++) {
            lua_pushinteger(lua, list);
            lua_pushinteger(lua, i);
            lua_pushcclosure(lua, call_command, 2);
            lua_setglobal(lua, run->commands[list][i].name);
        }
    }
}

static int run_event(lua_State *lua) {
    const ScriptRun *run = sandbox_of(lua)->run;
    fill_globals(lua, run);
    Span function = span_of(run->event.name);
    const int subject = lua_gettop(lua) + 1;
    lua_pushstring(lua, run->event.subject);
    push_script(lua, pf__span_cut(&function, '.'));
    lua_pushvalue(lua, subject);
    lua_call(lua, 1, 0);
    if (function.text) {
        if (lua_getglobal(lua, function.text) != LUA_TFUNCTION) {
            snprintf(sandbox_of(lua)->place, PLACE_SIZE, "event '%s'", run->event.name);
            pf__sandbox_fail(lua, "its script has no global function '%s'", function.text);
        }
        lua_pushvalue(lua, subject);
        lua_call(lua, 1, 0);
    }
    return 0;
}

Outcome pf__script_run(const ScriptRun *run, pf_error *error) {
    Sandbox box = {.run = run, .rng = run->rng};
    snprintf(box.place, sizeof box.place, "event '%s'", run->event.name);
    return pf__sandbox_enter(&box, run_event, NULL, error);
}

#else

bool pf__script_compile(Script *script, Span source, pf_error *error) {
    (void)source;
    return FAIL(error, PF_ERROR_UNSUPPORTED, "%s: this build has no Lua", script->name);
}

Outcome pf__script_run(const ScriptRun *run, pf_error *error) {
    FAIL(error, PF_ERROR_UNSUPPORTED, "event '%s': this build has no Lua", run->event.name);
    return OUTCOME_FAILED;
}

#endif
