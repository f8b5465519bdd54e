/* Small blocks share a page with others of their size, and large ones take a run of pages. The
 * lowest free pages are taken first, and a page is given back as soon as it is empty. */
#include "lua/game/heap.h"

#include <stdlib.h>
#include <string.h>

enum { GRAIN = 16, MAX_FINE = 256, MAX_SMALL = HEAP_PAGE / 2, NO_BLOCK = 0xFFFF, MIN_PAGES = 256 };

/* Above MAX_FINE, each is the most that fits a page some number of times. */
static const uint16_t class_sizes[HEAP_CLASSES] = {16,  32,  48,  64,  80,  96,   112,  128,
                                                   144, 160, 176, 192, 208, 224,  240,  256,
                                                   336, 400, 512, 672, 816, 1024, 1360, 2048};

static int class_of(size_t size) {
    if (size <= MAX_FINE) {
        return (int)(size - 1) / GRAIN;
    }
    int found = MAX_FINE / GRAIN;
    while (class_sizes[found] < size) {
        found++;
    }
    return found;
}

void pf__heap_clear(Heap *heap) {
    memset(&heap->root, 0, sizeof heap->root);
    memset(heap->roomy, 0, sizeof heap->roomy);
    memset(heap->taken, 0, sizeof heap->taken);
    heap->top = heap->lowest_free = 1;
    heap->used = 0;
}

/* Every system but DOS gives real memory only to the pages that are touched. */
Heap *pf__heap_create(void) {
#ifdef __MSDOS__
    int capacity = (8 << 20) / HEAP_PAGE;
#else
    int capacity = HEAP_PAGES;
#endif
    for (; capacity >= MIN_PAGES; capacity /= 2) {
        Heap *heap = malloc(sizeof *heap + (size_t)(capacity + 1) * HEAP_PAGE);
        if (heap) {
            char *end = (char *)(heap + 1);
            heap->memory = end + (0 - (uintptr_t)end) % HEAP_PAGE;
            heap->capacity = capacity;
            pf__heap_clear(heap);
            return heap;
        }
    }
    return NULL;
}

/* ---- Pages ---- */

static char *page_memory(const Heap *heap, int page) {
    return heap->memory + (size_t)page * HEAP_PAGE;
}

static int page_of(const Heap *heap, const void *address) {
    return (int)((size_t)((const char *)address - heap->memory) / HEAP_PAGE);
}

static bool is_taken(const Heap *heap, int page) { return heap->taken[page / 64] >> page % 64 & 1; }

/* The first from `page` on that is taken, or is not; `end` if there is none before that. */
static int find_page(const Heap *heap, int page, int end, bool taken) {
    const uint64_t none = taken ? 0 : UINT64_MAX;
    while (page < end && is_taken(heap, page) != taken) {
        page = heap->taken[page / 64] == none ? (page | 63) + 1 : page + 1;
    }
    return page < end ? page : end;
}

static void flip_pages(Heap *heap, int first, int count) {
    for (int page = first; page < first + count; page++) {
        heap->taken[page / 64] ^= (uint64_t)1 << page % 64;
    }
}

static int take_pages(Heap *heap, int count) {
    int first = heap->lowest_free = find_page(heap, heap->lowest_free, heap->top, false);
    for (int end;
         (end = find_page(heap, first, first + count < heap->top ? first + count : heap->top,
                          true)) < first + count &&
         end < heap->top;) {
        first = find_page(heap, end, heap->top, false);
    }
    if (count > heap->capacity - first) {
        return 0;
    }
    flip_pages(heap, first, count);
    heap->used += count;
    heap->top = first + count > heap->top ? first + count : heap->top;
    return first;
}

static void give_pages(Heap *heap, int first, int count) {
    flip_pages(heap, first, count);
    heap->used -= count;
    heap->lowest_free = first < heap->lowest_free ? first : heap->lowest_free;
    while (heap->top > 1 && !is_taken(heap, heap->top - 1)) {
        heap->top--;
    }
    heap->lowest_free = heap->top < heap->lowest_free ? heap->top : heap->lowest_free;
}

/* ---- Blocks ---- */

static bool is_full(const HeapPage *page) {
    return page->free == NO_BLOCK && page->fresh + page->size > HEAP_PAGE;
}

static void link_page(Heap *heap, int index) {
    HeapPage *page = &heap->pages[index];
    uint16_t *first = &heap->roomy[class_of(page->size)];
    page->previous = 0;
    page->next = *first;
    heap->pages[*first].previous = (uint16_t)index;
    *first = (uint16_t)index;
}

static void unlink_page(Heap *heap, const HeapPage *page) {
    *(page->previous ? &heap->pages[page->previous].next : &heap->roomy[class_of(page->size)]) =
        page->next;
    heap->pages[page->next].previous = page->previous;
}

static size_t pages_for(size_t size) { return (size - 1) / HEAP_PAGE + 1; }

static void *allocate_run(Heap *heap, size_t count) {
    int first = count < HEAP_PAGES ? take_pages(heap, (int)count) : 0;
    heap->pages[first] = (HeapPage){.used = (uint16_t)count};
    return first ? page_memory(heap, first) : NULL;
}

void *pf__heap_allocate(Heap *heap, size_t size) {
    if (size > MAX_SMALL) {
        return allocate_run(heap, pages_for(size));
    }
    const int size_class = class_of(size);
    int index = heap->roomy[size_class];
    if (!index) {
        index = take_pages(heap, 1);
        if (!index) {
            return NULL;
        }
        heap->pages[index] = (HeapPage){class_sizes[size_class], .free = NO_BLOCK};
        link_page(heap, index);
    }
    HeapPage *page = &heap->pages[index];
    char *block = page_memory(heap, index);
    if (page->free != NO_BLOCK) {
        block += page->free;
        memcpy(&page->free, block, sizeof page->free);
    } else {
        block += page->fresh;
        page->fresh += page->size;
    }
    page->used++;
    if (is_full(page)) {
        unlink_page(heap, page);
    }
    return block;
}

void pf__heap_free(Heap *heap, void *block) {
    const int index = page_of(heap, block);
    HeapPage *page = &heap->pages[index];
    if (page->size == 0) {
        give_pages(heap, index, page->used);
        return;
    }
    if (is_full(page)) {
        link_page(heap, index);
    }
    memcpy(block, &page->free, sizeof page->free);
    page->free = (uint16_t)((uintptr_t)block % HEAP_PAGE);
    if (--page->used == 0) {
        unlink_page(heap, page);
        give_pages(heap, index, 1);
    }
}

bool pf__heap_suits(const Heap *heap, const void *block, size_t size) {
    const HeapPage *page = &heap->pages[page_of(heap, block)];
    return size > MAX_SMALL ? page->size == 0 && page->used == pages_for(size)
                            : page->size == class_sizes[class_of(size)];
}

void *pf__heap_block_of(const Heap *heap, const void *inside) {
    const int index = page_of(heap, inside);
    const unsigned size = heap->pages[index].size;
    const unsigned offset = (unsigned)((uintptr_t)inside % HEAP_PAGE);
    return page_memory(heap, index) + (size ? offset - offset % size : 0);
}

/* ---- Snapshots: the bookkeeping, and then the pages in use ---- */

static size_t bookkeeping_size(const Heap *heap) {
    return offsetof(Heap, pages) + (size_t)heap->top * sizeof(HeapPage);
}

/* Steps `first` and `end` on to the next run of pages in use, and gives its size in bytes. */
static size_t next_run(const Heap *heap, int *first, int *end) {
    *first = find_page(heap, *end, heap->top, true);
    *end = find_page(heap, *first, heap->top, false);
    return (size_t)(*end - *first) * HEAP_PAGE;
}

size_t pf__heap_snapshot_size(const Heap *heap) {
    return bookkeeping_size(heap) + heap_used_bytes(heap);
}

void pf__heap_snapshot(const Heap *heap, void *to) {
    char *at = (char *)memcpy(to, heap, bookkeeping_size(heap)) + bookkeeping_size(heap);
    int first = 0;
    int end = 0;
    for (size_t size; (size = next_run(heap, &first, &end)) > 0; at += size) {
        memcpy(at, page_memory(heap, first), size);
    }
}

void pf__heap_restore(Heap *heap, const void *snapshot) {
    memcpy(heap, snapshot, offsetof(Heap, pages));
    memcpy(heap, snapshot, bookkeeping_size(heap));
    const char *at = (const char *)snapshot + bookkeeping_size(heap);
    int first = 0;
    int end = 0;
    for (size_t size; (size = next_run(heap, &first, &end)) > 0; at += size) {
        memcpy(page_memory(heap, first), at, size);
    }
}
