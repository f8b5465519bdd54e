/* malloc as old programs knew it, where a little overrun or a second free did no harm.
 *
 * Large blocks come from the PC's own memory while it lasts, since programs do sums on their
 * segments. One of 32 KB or more gets a whole segment. */
#include "vga/machine.h"

#include <stdlib.h>

/* Below the heap are the BIOS's data and DJGPP's transfer buffer. Above it, programs that knew no
 * better took a segment for themselves. */
enum { HEAP_START = 0x10000, HEAP_END = 0x90000 };
enum {
    LARGE = 4096,
    SEGMENT_SIZE = 0x10000,
    MARGIN = 2048,
    SMALL_MARGIN = 32,
    MAX_BLOCK = 1 << 28
};

/* It lies just before a block that is not in the PC's memory. */
typedef struct BlockHeader {
    struct BlockHeader *next; /* in its bucket */
    uint32_t size, margin;
} BlockHeader;

LargeObject *pf__large_object_at(const volatile void *pointer) {
    Runtime *runtime = &pf__pc.runtime;
    for (LargeObject *at = runtime->objects; at < runtime->objects + runtime->object_count; at++) {
        if ((uintptr_t)pointer - (uintptr_t)at->start < at->capacity) {
            return at;
        }
    }
    return NULL;
}

static bool add_object(LargeObject object) {
    Runtime *runtime = &pf__pc.runtime;
    bool has_room = runtime->object_count < MAX_LARGE_OBJECTS;
    if (has_room) {
        runtime->objects[runtime->object_count++] = object;
    }
    return has_room;
}

void pf_dos_add_array(const volatile void *array, size_t size) {
    LargeObject object = {.size = size, .capacity = size};
    memcpy(&object.start, &array, sizeof array);
    if (!pf__large_object_at(array)) {
        add_object(object);
    }
}

static uint8_t *allocate_low(size_t size, size_t capacity) {
    const Runtime *runtime = &pf__pc.runtime;
    size_t address = HEAP_START;
    for (int i = 0; i < runtime->object_count; i++) {
        const LargeObject *other = &runtime->objects[i];
        size_t start = (size_t)pf__pc_address_of(other->start);
        if (start < address + capacity + MARGIN && start + other->capacity + MARGIN > address) {
            address = start + other->capacity + MARGIN;
            i = -1;
        }
    }
    bool fits = address + capacity <= HEAP_END &&
                add_object((LargeObject){pf_vga_memory + address, size, capacity, true});
    return fits ? memset(pf_vga_memory + address, 0, capacity) : NULL;
}

static size_t capacity_for(size_t size) {
    return ((size >= SEGMENT_SIZE / 2 && size < SEGMENT_SIZE ? SEGMENT_SIZE : size) + 31) / 16 * 16;
}

unsigned pf_dos_allocate_segment(unsigned paragraphs) {
    size_t size = (size_t)(paragraphs & 0xFFFF) * 16;
    const uint8_t *block = allocate_low(size, capacity_for(size));
    return block ? (unsigned)pf__pc_address_of(block) / 16 : 0;
}

/* The link that leads to a block's header, or else the NULL at the end of its bucket. Nothing is
 * read through `block`, which may be any pointer at all. */
static BlockHeader **link_to(const volatile void *block) {
    BlockHeader **link = &pf__pc.runtime.blocks[(uintptr_t)block / 16 % BLOCK_BUCKETS];
    while (*link && (const void *)(*link + 1) != block) {
        link = &(*link)->next;
    }
    return link;
}

void *pf_dos_allocate(size_t count, size_t size) {
    if (size > 0 && count > MAX_BLOCK / size) {
        return NULL;
    }
    size *= count;
    size_t capacity = capacity_for(size);
    bool may_be_low =
        size >= LARGE && !pf__pc.runtime.is_flat && !pf__pc.runtime.plays_old_recording;
    uint8_t *block = may_be_low ? allocate_low(size, capacity) : NULL;
    size_t margin = size >= LARGE ? MARGIN : SMALL_MARGIN;
    if (!block && (block = calloc(capacity + 2 * margin, 1)) != NULL) {
        block += margin;
        BlockHeader *header = (BlockHeader *)(void *)block - 1;
        *header = (BlockHeader){NULL, (uint32_t)size, (uint32_t)margin};
        *link_to(block) = header;
        if (size >= LARGE) {
            add_object((LargeObject){block, size, capacity, true});
        }
    }
    return block;
}

static LargeObject *large_block(const volatile void *block) {
    LargeObject *object = pf__large_object_at(block);
    return object && object->is_allocated && object->start == block ? object : NULL;
}

void pf_dos_free(const volatile void *block) {
    LargeObject *object = large_block(block);
    if (object) {
        *object = pf__pc.runtime.objects[--pf__pc.runtime.object_count];
    }
    BlockHeader **link = link_to(block);
    BlockHeader *header = *link;
    if (header) {
        *link = header->next;
        free((uint8_t *)(header + 1) - header->margin);
    }
}

void *pf_dos_reallocate(void *block, size_t size) {
    void *moved = size > 0 ? pf_dos_allocate(size, 1) : NULL;
    const LargeObject *object = large_block(block);
    const BlockHeader *header = *link_to(block);
    if (moved && (object || header)) {
        size_t old_size = object ? object->size : header->size;
        memcpy(moved, block, size < old_size ? size : old_size);
    }
    if (moved || size == 0) {
        pf_dos_free(block);
    }
    return moved;
}
