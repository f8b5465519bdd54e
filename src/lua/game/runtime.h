/* The inside of a Lua game, for this folder alone. */
#ifndef PF_LUA_GAME_RUNTIME_H
#define PF_LUA_GAME_RUNTIME_H

#include <setjmp.h>

#include "lua/game/heap.h"
#include "lua/game/host.h"
#include "lua/game/lua_game.h"
#include "lua/game/rewrite.h"

/* A version of a file of code. It is read once, so that a tick that is run again sees the same. */
typedef struct Source {
    struct Source *next; /* older */
    char *name;          /* "foes/bat.lua": the same on every machine */
    char *chunk;         /* what Lua knows it by: the name, and after a reload its generation */
    char *origin;        /* for messages */
    pf_bytes bytes;
    Outline outline; /* once it has been compiled */
    int generation;  /* the last in which the file was found to be like this */
    bool is_from_mod;
} Source;

/* A heap, and all that its snapshots point to. A reload hands it on to the next game. */
typedef struct Runtime {
    LuaHost host;
    Heap *heap;
    LuaGame *game;
    Source *sources;
    int generation; /* reloads so far */
    bool is_reloading;
    bool has_lost_save; /* it could not load all of one */

    lua_State *volatile running; /* the innermost coroutine; NULL between calls */
    jmp_buf exit;
    volatile int alarms; /* in this call */
    int slack;           /* pages that this call may take before it collects */
    bool has_used_next;
    pf_rng spare_rng; /* with no app */
    /* Of the coroutine that failed last, in case its error is passed on. */
    Buffer inner_message, inner_traceback;
    Buffer save;       /* that is being written */
    struct Walk *walk; /* the hash's memory */
} Runtime;

struct LuaGame {
    GameDriver driver;
    Runtime *runtime;
    pf_config config;
    NameList texts; /* that the config and the options point to */
    bool is_described, never_reloads;
    int limit_ms;

    Assets code;
    const char *prefix, *main_name;

    bool has_loaded; /* the heap is as the main file left it */
    void *backup;    /* of the heap, over a call that may be undone */
    size_t backup_capacity;
    pf_error error;
    Buffer traceback;
};

static inline Runtime *runtime_of(lua_State *lua) { return (Runtime *)lua_host(lua); }

/* ---- runtime.c ---- */

Runtime *pf__runtime_create(LuaGame *game);
void pf__runtime_destroy(Runtime *runtime);
/* Gives it a fresh Lua, with the libraries open. */
bool pf__runtime_reset(Runtime *runtime);
/* Calls `body` with `context` as a light userdata. False, with the game's `error` and `traceback`
 * set and the heap marked as broken, if it did not end. */
bool pf__runtime_call(Runtime *runtime, lua_CFunction body, void *context);
/* Ends that call at once, past any pcall. */
_Noreturn void pf__runtime_stop(Runtime *runtime, const char *format, ...) PF_PRINTF(2);
/* Has the time and the memory looked at before the next instruction. */
void pf__runtime_interrupt(Runtime *runtime);
/* Remembers where a coroutine was when it raised the error on top of `lua`. */
void pf__runtime_note_failure(lua_State *lua, lua_State *coroutine);

/* Finding a coroutine's nth call takes n steps, so walks look at only the innermost. */
enum { MAX_WALKED_CALLS = 1000 };

/* What the runtime keeps in the registry. */
typedef enum Kept {
    KEPT_BUILTINS,   /* the globals that a game starts with */
    KEPT_WORLD,      /* the three below */
    KEPT_METATABLES, /* all that the game has used, as weak keys */
    KEPT_LABELS,     /* the number that tostring shows for each object */
    KEPT_TRAVERSALS, /* that `next` is in, by table, during one call */
    KEPT_RECORDS,    /* see reload.h */
    KEPT_LATE,       /* the modules that were first required after loading: a list, and a set */
    KEPT_COUNT
} Kept;

/* All of the game is reached from these. For each file that has run, the first has a function with
 * the locals at its top as upvalues. */
enum { WORLD_LOCALS = 1, WORLD_GLOBALS, WORLD_MODULES };

static inline int push_kept(lua_State *lua, Kept kept) {
    return lua_rawgetp(lua, LUA_REGISTRYINDEX, (char *)runtime_of(lua) + kept);
}
static inline void set_kept(lua_State *lua, Kept kept) {
    lua_rawsetp(lua, LUA_REGISTRYINDEX, (char *)runtime_of(lua) + kept);
}
static inline void push_world_part(lua_State *lua, int part) {
    push_kept(lua, KEPT_WORLD);
    lua_rawgeti(lua, -1, part);
    lua_replace(lua, -2);
}

static inline Span bytes_of_userdata(lua_State *lua, int index) {
    return (Span){lua_touserdata(lua, index), (size_t)lua_rawlen(lua, index)};
}

/* ---- memory.c ---- */

/* At the end of the block of every table, closure, userdata and coroutine. */
typedef struct Trailer {
    uint64_t serial : 62; /* only their order is the same on every machine */
    uint64_t is_metatable : 1, holds_locals : 1;
    uint32_t name;   /* a hash of the path to it once the files had loaded; 0 if it came later */
    uint32_t length; /* that # last gave */
} Trailer;

static inline Trailer *trailer_of_block(const Heap *heap, const void *block) {
    return (Trailer *)heap_end_of(heap, block) - 1;
}
/* NULL unless the value is one of those four. */
const void *pf__lua_block(lua_State *lua, int index);
Trailer *pf__lua_trailer(lua_State *lua, int index);
/* Whether it is one of them, and not the libraries' own. */
bool pf__lua_is_game_object(lua_State *lua, int index);
void *pf__lua_allocate(void *context, void *old, size_t old_size, size_t size);
/* `mode` is as in __mode. Its entries go at times that differ between machines. */
void pf__lua_push_weak_table(lua_State *lua, const char *mode);
/* The game cannot tell that it has run. */
void pf__lua_collect_if_due(lua_State *lua);
/* Clears the game's weak tables, if it has any. Call it only where every machine does. */
void pf__lua_clear_weak_tables(lua_State *lua);
/* Sets collectgarbage and setmetatable in the globals, which are on top. */
void pf__lua_open_memory(lua_State *lua);

/* ---- hash.c ---- */

/* Names all that the files have made, which from now on counts only in so far as it changes. */
void pf__lua_mark_loaded(lua_State *lua);
/* 0 if the game has more than about that many values. */
uint64_t pf__lua_hash(lua_State *lua, size_t max_values);
/* Roughly what the game's data takes, and the same on every machine. */
size_t pf__lua_live_bytes(lua_State *lua);
/* Of one object, and all that it leads to. */
uint64_t pf__lua_hash_object(lua_State *lua, int index);
void pf__walk_free(struct Walk *walk);

/* ---- library.c, and its parts. Each changes the library on top. ---- */

int pf__lua_open_library(lua_State *lua);
/* Starts again with the globals that a game is given, and no modules. */
void pf__lua_begin_world(lua_State *lua);
pf_rng *pf__lua_rng(lua_State *lua);
void pf__lua_open_math(lua_State *lua);
void pf__lua_open_coroutines(lua_State *lua);
void pf__lua_open_text(lua_State *lua);
/* Pushes a text such as "table: 0x0000002a". */
void pf__lua_push_label(lua_State *lua, int index);

/* ---- modules.c, compile.c ---- */

/* The file as it now is; NULL if there is none. */
Source *pf__lua_source(lua_State *lua, const char *name);
/* By the name that Lua knows it by; NULL if it is no file's. */
const Source *pf__source_of_chunk(const Runtime *runtime, Span chunk);
void pf__sources_free(Source **sources);
/* Sets `package` in the globals on top, for the modules beneath them. */
void pf__lua_open_package(lua_State *lua);
int pf__lua_require(lua_State *lua);
int pf__lua_run_main(lua_State *lua);
/* Requires those of a list of names that still have files. */
void pf__lua_require_each(lua_State *lua, int list);

/* Pushes the function of some code, or else a message and returns false. */
bool pf__lua_compile(lua_State *lua, Span code, const char *chunk);
/* Raises an error instead. Running it notes the file's locals under that key. */
void pf__lua_compile_file(lua_State *lua, Source *source, const char *key);
int pf__lua_load(lua_State *lua);

/* ---- callbacks.c, description.c, lua_game.c ---- */

/* Calls the global function of the host's phase, if there is one. */
int pf__lua_call_phase(lua_State *lua);
/* Warns of an update or draw that is local, or has another engine's name. */
void pf__lua_check_callbacks(lua_State *lua);
/* Fills in the game's config, in a heap that is then of no use. */
void pf__lua_find_description(LuaGame *game);
/* A copy that lasts as long as the game; NULL if memory ran out. It takes over `text`. */
const char *pf__lua_game_keep(LuaGame *game, char *text);

#endif
