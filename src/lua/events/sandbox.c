#include "lua/events/script.h"

#if PF_HAVE_LUA
#include "lua/events/sandbox.h"

#include <stdlib.h>

#include "base/error.h"

enum {
    STEPS_PER_HOOK = 100,
    OBJECT_PRICE = 100,
    /* Real bytes depend on the machine and on hash seeds, so this only backs up the other limits,
     * which stop all but contrived scripts long before. */
    MAX_ALLOCATED = 128 << 20
};

/* ---- Leaving ---- */

void pf__sandbox_leave(Sandbox *box, Outcome outcome) {
    box->outcome = outcome;
    longjmp(box->exit, 1);
}

void pf__sandbox_note_place(Sandbox *box) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(box->lua, level, &frame); level++) {
        if (lua_getinfo(box->lua, "Sl", &frame) && frame.currentline > 0) {
            snprintf(box->place, sizeof box->place, "%s:%d", frame.short_src, frame.currentline);
            return;
        }
    }
}

void pf__sandbox_fail(lua_State *lua, const char *format, ...) {
    Sandbox *box = sandbox_of(lua);
    va_list arguments;
    va_start(arguments, format);
    pf__error_set_va(box->error, PF_ERROR_DAMAGED, 0, format, arguments);
    va_end(arguments);
    pf__sandbox_note_place(box);
    FAIL_IN(box->error, box->place);
    pf__sandbox_leave(box, OUTCOME_FAILED);
}

static int on_error(lua_State *lua) {
    const char *message = lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "an error with no message";
    const char *line = strchr(message, ':');
    bool names_its_place = line && line - message > 4 && ascii_digit(line[1]) &&
                           pf__span_is((Span){line - 4, 4}, ".lua");
    if (!names_its_place) {
        pf__sandbox_fail(lua, "%s", message);
    }
    FAIL(sandbox_of(lua)->error, PF_ERROR_DAMAGED, "%s", message);
    pf__sandbox_leave(sandbox_of(lua), OUTCOME_FAILED);
}

/* ---- Time ---- */

void pf__sandbox_spend(lua_State *lua, uint64_t steps) {
    Sandbox *box = sandbox_of(lua);
    if (steps > MAX_STEPS - box->steps) {
        pf__sandbox_fail(lua, "stopped: an event may take %d steps", MAX_STEPS);
    }
    box->steps += steps;
}

/* One instruction can copy all of a `...`, or all that nested calls return, so both are bounded. */
static void on_hook(lua_State *lua, lua_Debug *frame) {
    lua_Debug deepest;
    if (frame->event == LUA_HOOKCOUNT) {
        pf__sandbox_note_place(sandbox_of(lua));
        pf__sandbox_spend(lua, STEPS_PER_HOOK);
    } else if (lua_getstack(lua, MAX_DEPTH, &deepest)) {
        pf__sandbox_fail(lua, "stopped: calls may go %d deep", MAX_DEPTH);
    } else if (lua_getlocal(lua, frame, -(MAX_VALUES + 1))) {
        pf__sandbox_fail(lua, "stopped: '...' may hold %d values", MAX_VALUES);
    }
}

/* ---- Memory ---- */

typedef union Block {
    struct {
        union Block *previous, *next;
    };
    max_align_t alignment;
} Block;

static void meter_object(Sandbox *box, size_t type, size_t size) {
    if (type == LUA_TSTRING && size - box->string_overhead > MAX_STRING_BYTES) {
        pf__sandbox_fail(box->lua, "stopped: a string may have %d bytes", MAX_STRING_BYTES);
    }
    if (type == LUA_TSTRING) {
        box->made += size - box->string_overhead;
    } else if (type == LUA_TTABLE || type == LUA_TFUNCTION) {
        box->made += OBJECT_PRICE;
    }
    if (box->made > MAX_MADE_BYTES) {
        pf__sandbox_fail(box->lua, "stopped: an event may make %d MiB of strings and tables",
                         MAX_MADE_BYTES >> 20);
    }
}

void pf__sandbox_make(lua_State *lua, int objects) {
    for (int i = 0; i < objects; i++) {
        meter_object(sandbox_of(lua), LUA_TTABLE, 0);
    }
}

static void point_neighbours(Sandbox *box, const Block *block, Block *onward, Block *back) {
    *(block->previous ? &block->previous->next : &box->blocks) = onward;
    if (block->next) {
        block->next->previous = back;
    }
}

/* It never returns NULL for a request, which would make Lua collect. */
static void *allocate(void *context, void *memory, size_t old_size, size_t size) {
    Sandbox *box = context;
    Block *old = memory ? (Block *)memory - 1 : NULL;
    if (size == 0) {
        if (old) {
            point_neighbours(box, old, old->next, old->previous);
        }
        free(old);
        return NULL;
    }
    const bool is_new = !old;
    if (is_new && box->is_metered) {
        meter_object(box, old_size, size); /* for a new object, Lua passes its type there */
    }
    Block *block =
        size <= MAX_ALLOCATED - box->allocated ? realloc(old, sizeof(Block) + size) : NULL;
    if (!block) {
        /* Lua may be moving its stack, and cannot be asked for the line. */
        FAIL(box->error, PF_ERROR_LIMIT, "%s: stopped: it takes too much memory", box->place);
        pf__sandbox_leave(box, OUTCOME_FAILED);
    }
    box->allocated += size;
    box->last_size = size;
    if (is_new) {
        block->previous = NULL;
        block->next = box->blocks;
    }
    point_neighbours(box, block, block, block);
    return block + 1;
}

/* ---- Entering ---- */

static lua_Integer border(lua_State *lua, int table) { return pf__lua_border_after(lua, table, 0); }

static void push_name(lua_State *lua, int index) { lua_pushstring(lua, luaL_typename(lua, index)); }

/* Only to be compared with keys, which cannot be of these types. */
static uint64_t rank(lua_State *lua, int index) { return (uint64_t)lua_type(lua, index); }

/* The event's stream starts afresh with each run, so it needs no room in the journal. */
static pf_rng *rng(lua_State *lua) { return &sandbox_of(lua)->rng; }

static void start(Sandbox *box, lua_CFunction body, void *context) {
    static const Dialect dialect = {border, pf__sandbox_spend, push_name, rank, rng};
    lua_State *lua = box->lua = lua_newstate(allocate, box);
    box->core.dialect = &dialect;
    set_core(lua, &box->core);
    lua_gc(lua, LUA_GCSTOP);
    /* A string's header differs between machines, and is not counted. */
    static const char probe[] = "long enough that Lua makes a new string rather than sharing one";
    lua_pushstring(lua, probe);
    box->string_overhead = box->last_size - strlen(probe);

    lua_sethook(lua, on_hook, LUA_MASKCOUNT | LUA_MASKCALL, STEPS_PER_HOOK);
    lua_pushcfunction(lua, on_error);
    lua_pushcfunction(lua, body);
    lua_pushlightuserdata(lua, context);
    if (lua_pcall(lua, 1, 0, -3) != LUA_OK) {
        pf__sandbox_fail(lua, "an error in handling an error");
    }
}

Outcome pf__sandbox_enter(Sandbox *box, lua_CFunction body, void *context, pf_error *error) {
    box->error = error;
    if (setjmp(box->exit) == 0) {
        start(box, body, context);
    }
    while (box->blocks) {
        Block *block = box->blocks;
        box->blocks = block->next;
        free(block);
    }
    pf__buffer_free(&box->core.scratch);
    return box->outcome;
}
#endif
