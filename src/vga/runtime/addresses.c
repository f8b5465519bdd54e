/* This machine's pointers as a DOS program's numbers, and back. */
#include "vga/machine.h"

enum { BIOS_DATA_END = 0x500, SEGMENT_SIZE = 0x10000, HIGH_MEMORY = 0x100000, WINDOW_BITS = 24 };

static uint8_t *plain(const volatile void *pointer) {
    uint8_t *bytes = NULL;
    memcpy(&bytes, &pointer, sizeof bytes);
    return bytes;
}

/* A segment starts where its array or block does. */
static uint8_t *segment_start(uint8_t *pointer) {
    const LargeObject *object = pf__large_object_at(pointer);
    int address = pf__pc_address_of(pointer);
    if (address >= 0 && pointer == pf__pc.runtime.far_pointer) {
        return pf__pc.runtime.far_segment;
    }
    if (object && pointer - object->start < SEGMENT_SIZE) {
        return object->start;
    }
    if (address < 0) {
        return pointer;
    }
    if (object || address >= HIGH_MEMORY) {
        return pf_vga_memory + pf_min(address & ~15, 0xFFFF0);
    }
    return pf_vga_memory +
           (address >= TEXT_MEMORY && address < VIDEO_ROM ? TEXT_MEMORY : address & ~0xFFFF);
}

unsigned pf_dos_segment_of(const volatile void *pointer) {
    const uint8_t *start = segment_start(plain(pointer));
    int address = pf__pc_address_of(start);
    if (address < 0) {
        return start ? (unsigned)pf_vga_segment(start) : 0;
    }
    return (unsigned)address / 16;
}

unsigned pf_dos_offset_of(const volatile void *pointer) {
    return pointer ? (unsigned)(plain(pointer) - segment_start(plain(pointer))) : 0;
}

uint32_t pf_dos_far_address(const void *pointer) {
    return pf_dos_segment_of(pointer) << 16 | pf_dos_offset_of(pointer);
}

uint32_t pf_dos_near_address(void *pointer) {
    if (pf__pc_address_of(pointer) >= 0 && !pf__large_object_at(pointer)) {
        return pf_dos_offset_of(pointer);
    }
    pf__pc.runtime.near_pointer = pointer;
    return (uint32_t)(uintptr_t)pointer;
}

void *pf__near_pointer_at(uint32_t offset) {
    void *last = pf__pc.runtime.near_pointer;
    bool matches = last && (uint16_t)(uintptr_t)last == (uint16_t)offset;
    pf__pc.runtime.near_pointer = matches ? NULL : last;
    return matches ? last : NULL;
}

void *pf_dos_segmented(int segment, int offset) {
    void *own = segment == 0 ? pf__near_pointer_at((uint32_t)offset) : NULL;
    uint8_t *pointer = pf_vga_pointer(segment, offset);
    if (!pf__pc.runtime.plays_old_recording) {
        pf__pc.runtime.far_pointer = pointer;
        pf__pc.runtime.far_segment = pointer - (offset & 0xFFFF);
    }
    return own ? own : pointer;
}

static void *pointer_at(uintptr_t address) {
    void *pointer = NULL;
    memcpy(&pointer, &address, sizeof pointer);
    return pointer;
}

static bool is_host_pointer(int64_t address) {
    return address == 0 || address > UINT32_MAX || address < INT32_MIN;
}

void *pf_dos_far_pointer(int64_t address) {
    uint32_t both = (uint32_t)address;
    if (is_host_pointer(address)) {
        return pointer_at((uintptr_t)address);
    }
    return both < HIGH_MEMORY ? pf_vga_memory + both
                              : pf_vga_pointer((int)(both >> 16), (int)(both & 0xFFFF));
}

/* Each window has a pointer in its middle at first, so that there is room to move either way. */
uint32_t pf_dos_flat_address(const void *pointer) {
    enum { SIZE = 1 << WINDOW_BITS, MARGIN = SIZE / 4 };
    Runtime *runtime = &pf__pc.runtime;
    if (!pointer || pf__pc_address_of(pointer) >= 0) {
        return pointer ? (uint32_t)pf__pc_address_of(pointer) : 0;
    }
    int window = 0;
    while (window < FLAT_WINDOWS &&
           (uintptr_t)pointer - runtime->windows[window] - MARGIN >= SIZE - 2 * MARGIN) {
        window++;
    }
    if (window == FLAT_WINDOWS || !runtime->windows[window]) {
        window = runtime->window_count++ % FLAT_WINDOWS;
        runtime->windows[window] = ((uintptr_t)pointer & ~(uintptr_t)0xFFF) - SIZE / 2;
    }
    return (uint32_t)(window + 1) << WINDOW_BITS |
           (uint32_t)((uintptr_t)pointer - runtime->windows[window]);
}

void *pf_dos_flat_pointer(int64_t address) {
    return is_host_pointer(address) ? pointer_at((uintptr_t)address) : pf_dos_select(0, address);
}

void *pf_dos_select(unsigned selector, int64_t offset) {
    uint32_t address = (uint32_t)offset;
    uint32_t window = (address >> WINDOW_BITS) - 1;
    if (window < FLAT_WINDOWS && pf__pc.runtime.windows[window]) {
        return pointer_at(pf__pc.runtime.windows[window] + (address & ((1U << WINDOW_BITS) - 1)));
    }
    if (selector != 0) {
        return (uint8_t *)pf_vga_pointer((int)selector, 0) + (address & 0xFFFF);
    }
    if (address >= PF_VGA_MEMORY_SIZE) {
        pf__pc_report("memory above the first megabyte");
        address = HIGH_MEMORY;
    }
    return pf_vga_memory + address;
}

void *pf_dos_wrap(const volatile void *pointer, ptrdiff_t distance) {
    uint8_t *from = plain(pointer);
    const LargeObject *object = pf__large_object_at(from);
    bool is_on_screen = is_video(pf__pc_address_of(from));
    if (pf__pc.runtime.plays_old_recording ||
        !(is_on_screen || (object && object->size <= SEGMENT_SIZE + 16))) {
        return from + distance;
    }
    uint8_t *start = is_on_screen ? pf_vga_memory + VIDEO_MEMORY : object->start;
    size_t offset = (size_t)(from - start + distance) % SEGMENT_SIZE;
    /* Past an array's end lay some other variable, which here is spared. */
    return is_on_screen || offset < object->capacity ? start + offset
                                                     : pf_vga_memory + HIGH_MEMORY + offset;
}

uint16_t pf_dos_find_base(int number) {
    pf_dos_register *r = &pf_dos_cpu.r[number & 7];
    char *pointer = pf__near_pointer_at(r->x);
    r->x = pointer ? (uint16_t)pf_dos_offset_of(pointer) : r->x;
    r->base = pointer ? pointer - r->x : NULL;
    return r->x;
}

void *pf_dos_reach(int segment, uint32_t offset, char *base) {
    int value = pf_dos_cpu.segments[segment];
    if (!base && segment == DS && value == 0 && (offset & 0xFFFF) >= BIOS_DATA_END) {
        pf__pc_report("in assembly, an offset into the program's data that was kept as a number");
    }
    if (!base || is_video(value * 16)) {
        base = pf_vga_pointer(value, 0);
    }
    /* Near the top of a small object's segment is just before the object. */
    offset &= 0xFFFF;
    if (pf__pc_address_of(base) >= 0) {
        return base + offset;
    }
    return pf_dos_wrap(base, (ptrdiff_t)offset - (offset >= 0xFA00 ? SEGMENT_SIZE : 0));
}
