/* The memory of a game's Lua: one block at a fixed address, with its own bookkeeping inside it. So
 * a snapshot is a copy of the pages in use. */
#ifndef PF_LUA_GAME_HEAP_H
#define PF_LUA_GAME_HEAP_H

#include <pageflip/base.h>

enum { HEAP_PAGE = 4096, HEAP_PAGES = 32768, HEAP_CLASSES = 24 };

typedef struct HeapPage {
    uint16_t size;           /* of its blocks; 0 if it starts a run that is one block */
    uint16_t used;           /* blocks; or the pages of the run */
    uint16_t free, fresh;    /* offsets of its first freed block, and of those never used */
    uint16_t previous, next; /* among the pages of its class that have room */
} HeapPage;

typedef struct Heap {
    /* Its user's, and so in every snapshot. */
    struct {
        struct lua_State *lua;
        uint64_t serial;       /* of the latest object */
        uint64_t last_builtin; /* the serial that the libraries end at */
        uint64_t loaded_hash;  /* of all that the files made as they loaded */
        uint32_t labels;       /* that tostring has given out */
        int collect_at;        /* in pages */
        int generation;        /* of the code that its functions come from */
        bool is_broken;        /* a call of the game did not end */
    } root;

    char *memory;
    /* In pages. Page 0 is never given out, so that 0 means none. */
    int capacity, top, lowest_free, used;
    uint16_t roomy[HEAP_CLASSES];
    uint64_t taken[HEAP_PAGES / 64 + 1];
    HeapPage pages[HEAP_PAGES];
} Heap;

/* It is smaller on a machine that is short of memory; NULL if there is none. Free it with free().
 */
Heap *pf__heap_create(void);
/* Frees all its blocks at once. */
void pf__heap_clear(Heap *heap);

/* Blocks are aligned to 16 bytes. NULL if there is no room. */
void *pf__heap_allocate(Heap *heap, size_t size);
void pf__heap_free(Heap *heap, void *block);
/* Whether a block is of the size that would be given for this many bytes. */
bool pf__heap_suits(const Heap *heap, const void *block, size_t size);
/* The block that holds an address, which is within its first HEAP_PAGE bytes. */
void *pf__heap_block_of(const Heap *heap, const void *inside);

static inline void *heap_end_of(const Heap *heap, const void *block) {
    const size_t offset = (size_t)((const char *)block - heap->memory);
    const HeapPage *page = &heap->pages[offset / HEAP_PAGE];
    return heap->memory + offset + (page->size ? page->size : (size_t)page->used * HEAP_PAGE);
}

static inline size_t heap_used_bytes(const Heap *heap) { return (size_t)heap->used * HEAP_PAGE; }

size_t pf__heap_snapshot_size(const Heap *heap);
void pf__heap_snapshot(const Heap *heap, void *to);
/* Only into the heap that it was taken of. */
void pf__heap_restore(Heap *heap, const void *snapshot);

#endif
