/* A Lua that lasts for one run, with limits that trip at the same point on every machine.
 *
 * Its collector never runs, and it is never closed: a run ends by a jump out of Lua, after which
 * all its memory is freed. So no pcall, __close or finaliser can delay the end. */
#ifndef PF_LUA_SANDBOX_H
#define PF_LUA_SANDBOX_H

#include <setjmp.h>

#include "lua/core/core.h"
#include "lua/events/script.h"

enum {
    MAX_STEPS = 1000000,      /* instructions, and the work of library calls */
    MAX_MADE_BYTES = 4 << 20, /* of strings, with a fixed price for each table and function */
    MAX_STRING_BYTES = 16 << 10,
    MAX_DEPTH = 120,
    MAX_VALUES = 100,   /* in a `...`, or from one library call */
    BYTES_PER_STEP = 64 /* of text that a library call reads */
};

typedef struct Sandbox {
    LuaCore core;
    jmp_buf exit;
    Outcome outcome;
    pf_error *error;
    lua_State *lua;
    char place[PLACE_SIZE]; /* the last one noted */

    union Block *blocks;
    size_t allocated;
    size_t last_size, string_overhead;
    bool is_metered;
    uint64_t steps, made;

    const ScriptRun *run;
    pf_rng rng;
    lua_Number exponent; /* between the two halves of a ^ */
} Sandbox;

static inline Sandbox *sandbox_of(lua_State *lua) { return (Sandbox *)core_of(lua); }

/* Calls `body` with `context` as a light userdata. `box` starts zeroed, but for what it needs. */
Outcome pf__sandbox_enter(Sandbox *box, lua_CFunction body, void *context, pf_error *error);
_Noreturn void pf__sandbox_leave(Sandbox *box, Outcome outcome);
/* Leaves with a message that names the script's file and line. */
_Noreturn void pf__sandbox_fail(lua_State *lua, const char *format, ...) PF_PRINTF(2);
/* Sets `place` to the line of the innermost script. */
void pf__sandbox_note_place(Sandbox *box);
void pf__sandbox_spend(lua_State *lua, uint64_t steps);
/* Pays for tables or functions. */
void pf__sandbox_make(lua_State *lua, int objects);

/* Each opens a part of Lua's library, with whatever could differ or run away replaced. */
void pf__lua_open_tables(lua_State *lua);
void pf__lua_open_strings(lua_State *lua);
void pf__lua_open_numbers(lua_State *lua);

#endif
