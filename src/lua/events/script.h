/* Compiled scripts, and running one from its start.
 *
 * Lua cannot store a paused script, so none is ever paused. Each run is in a fresh Lua, starts at
 * the top, and is dropped at the first command that has to wait. The next run gets what the earlier
 * commands returned from the journal. A restored snapshot thus takes the path that all play takes.
 */
#ifndef PF_LUA_SCRIPT_H
#define PF_LUA_SCRIPT_H

#include <pageflip/script.h>

#include "base/buffer.h"
#include "base/span.h"

enum { MAX_SOURCE_BYTES = 1 << 20, PLACE_SIZE = 80, ARGUMENT_BYTES = 4096 };

typedef struct Script {
    char *name;   /* the asset's, "scripts/inn.lua": the same on every machine */
    char *origin; /* for messages */
    Buffer code;  /* Lua's bytecode, made here; empty if the file has a fault */
} Script;

/* Starts zeroed. */
typedef struct ScriptSet {
    Script *items;
    int count, capacity;
} ScriptSet;

/* ---- script_set.c ---- */

/* A script with a fault is still added, so that its events can be told from unknown ones. */
bool pf__scripts_add(ScriptSet *set, const char *name, const char *origin, Span source,
                     pf_error *error);
/* By the file's name alone, without ".lua"; NULL if there is none. */
const Script *pf__scripts_find(const ScriptSet *set, Span file);
/* Makes a message that starts with a script's name start with its origin. */
void pf__scripts_locate(const ScriptSet *set, pf_error *error);
void pf__scripts_free(ScriptSet *set);

/* ---- variables.c ---- */

/* pf_set_variable, for a caller that itself says what went wrong. */
bool pf__store_variable(pf_variables *variables, const char *name, int value);

/* ---- operators.c ---- */

/* Appends Lua source in which each # and ^ is handed to the metamethod of booleans. */
void pf__rewrite_operators(Buffer *out, Span source);

/* ---- lua_run.c ---- */

/* A call of a command, with its arguments checked and copied. */
typedef struct Request {
    const pf_command *command;
    pf_value arguments[PF_MAX_ARGUMENTS];
    int count;
    char text[ARGUMENT_BYTES];
    char place[PLACE_SIZE]; /* "scripts/inn.lua:12" */
} Request;

typedef enum Outcome { OUTCOME_DONE, OUTCOME_WAITS, OUTCOME_FAILED } Outcome;

typedef struct ScriptRun {
    const ScriptSet *scripts;
    const pf_command *const *commands; /* lists, ending with NULL; later names win */
    pf_event event;
    pf_rng rng;
    Request *request; /* filled in before each call of `answer` */
    /* Anything but OUTCOME_DONE ends the run. */
    Outcome (*answer)(void *context, pf_value *result, pf_error *error);
    void *context;
} ScriptRun;

bool pf__script_compile(Script *script, Span source, pf_error *error);
Outcome pf__script_run(const ScriptRun *run, pf_error *error);

/* ---- events.c ---- */

typedef struct Director {
    ScriptSet scripts;
    const pf_command *commands[4]; /* as in ScriptRun */
    struct pf_app *app;
    void *state;
    /* The command that waits, kept to spare a run on each tick; good for the progress in `key`. */
    Request request;
    uint64_t key;
} Director;

bool pf__events_add(pf_events *events, const char *name, const char *subject, pf_error *error);
/* Gives the first event a tick. False if that stopped it with a fault. */
bool pf__events_step(Director *director, pf_events *events, pf_rng *rng, pf_error *error);

#endif
