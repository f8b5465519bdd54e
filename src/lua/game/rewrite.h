/* What is done to a game's code before Lua compiles it. No line moves.
 *
 * - # and ^ become calls. Neither has a hook, and both can differ between machines.
 * - <const> is dropped, so that a constant is a variable that a reload can find.
 * - A file hands a function that has all its top-level locals to KEEP_LOCALS.
 *
 * The result is a chunk that takes those three functions, and returns the code as a function. */
#ifndef PF_LUA_GAME_REWRITE_H
#define PF_LUA_GAME_REWRITE_H

#include "base/buffer.h"
#include "base/span.h"

#define LENGTH_OF "pf__length"
#define POWER_OF "pf__power"
#define KEEP_LOCALS "pf__keep"

enum { NO_VARIABLE = -1 };

typedef struct Variable {
    Span name;
    int outer; /* the one before it that is in scope */
    bool is_at_top;
} Variable;

typedef struct Definition {
    Span name;     /* such as "Bat:update"; empty if it has none */
    Span text;     /* from after its "(" to after its "end" */
    uint64_t path; /* a hash of its name, and of those of the functions that it is in */
    int first_line, last_line;
    int scope; /* the last variable that it can see */
    bool is_method;
} Definition;

/* The functions of a file. It points into the file's text. */
typedef struct Outline {
    Definition *definitions;
    Variable *variables;
    int definition_count, definition_capacity, variable_count, variable_capacity;
} Outline;

/* The code must be valid Lua. `outline` starts zeroed, and is NULL for code that is not a file. If
 * memory runs out, `out` has failed. */
void pf__lua_rewrite(Buffer *out, Span code, Outline *outline);
void pf__outline_free(Outline *outline);

static inline bool spans_lines(const Definition *definition, int first, int last) {
    return definition->first_line == first && definition->last_line == last;
}

#endif
