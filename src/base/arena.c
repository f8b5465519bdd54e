#include "base/arena.h"

#include <stdlib.h>

enum { BLOCK_BYTES = 16384, ALIGNMENT = 16 };

/* The bytes follow it, ALIGNMENT from its start. */
typedef struct ArenaBlock {
    struct ArenaBlock *next;
} ArenaBlock;

void *pf__arena_take(Arena *arena, size_t count, size_t item_size) {
    if (item_size > 0 && count > SIZE_MAX / 2 / item_size) {
        arena->failed = true;
        return NULL;
    }
    size_t size = (count * item_size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size > arena->left || !arena->blocks) {
        size_t capacity = size > BLOCK_BYTES ? size : BLOCK_BYTES;
        ArenaBlock *block = calloc(ALIGNMENT + capacity, 1);
        if (!block) {
            arena->failed = true;
            return NULL;
        }
        block->next = arena->blocks;
        arena->blocks = block;
        arena->left = capacity;
    }
    arena->left -= size;
    return (char *)arena->blocks + ALIGNMENT + arena->left;
}

const char *pf__arena_text(Arena *arena, Span text) {
    char *copy = text.length > 0 ? pf__arena_take(arena, text.length + 1, 1) : NULL;
    return copy ? memcpy(copy, text.text, text.length) : "";
}

void pf__arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    *arena = (Arena){0};
}
