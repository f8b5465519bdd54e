/* Many small allocations that are freed together. */
#ifndef PF_BASE_ARENA_H
#define PF_BASE_ARENA_H

#include "base/span.h"

/* Starts zeroed. */
typedef struct Arena {
    struct ArenaBlock *blocks;
    size_t left; /* in the first block */
    bool failed; /* whether memory has run out at any time */
} Arena;

/* Zeroed memory for `count` items, aligned for any type; NULL if memory ran out. */
void *pf__arena_take(Arena *arena, size_t count, size_t item_size);
/* A copy with a zero at its end; "" if memory ran out, so a caller checks `failed` at the end. */
const char *pf__arena_text(Arena *arena, Span text);
void pf__arena_free(Arena *arena);

#endif
