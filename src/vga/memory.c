/* Segments and offsets. */
#include "vga/machine.h"

enum { FIRST_LENT_SEGMENT = 0xE000 };

BLOCK_ALIGNED uint8_t pf_vga_memory[PF_VGA_MEMORY_SIZE];

int pf__pc_address_of(const void *pointer) {
    uintptr_t address = (uintptr_t)pointer - (uintptr_t)pf_vga_memory;
    return address < PF_VGA_MEMORY_SIZE ? (int)address : -1;
}

uint8_t pf__pc_load(const uint8_t *at) {
    int address = pf__pc_address_of(at);
    return is_video(address) ? pf__card_read(&pf__pc.card, address - VIDEO_MEMORY) : *at;
}

void pf__pc_store(uint8_t *at, uint8_t value) {
    int address = pf__pc_address_of(at);
    if (is_video(address)) {
        pf__card_write(&pf__pc.card, address - VIDEO_MEMORY, value);
    } else {
        *at = value;
    }
}

void *pf_vga_pointer(int segment, int offset) {
    int slot = (segment & 0xFFFF) - FIRST_LENT_SEGMENT;
    bool is_lent = slot >= 0 && slot < LENT_SEGMENTS && pf__pc.lent[slot];
    uint8_t *base = is_lent ? pf__pc.lent[slot] : pf_vga_memory + (segment & 0xFFFF) * 16;
    return base + (offset & 0xFFFF);
}

int pf_vga_segment(const void *array) {
    void *writable;
    memcpy(&writable, &array, sizeof writable);
    for (int slot = 0; slot < LENT_SEGMENTS; slot++) {
        if (pf__pc.lent[slot] == array) {
            return FIRST_LENT_SEGMENT + slot;
        }
    }
    int slot = pf__pc.lent_count;
    pf__pc.lent_count = (slot + 1) % LENT_SEGMENTS;
    pf__pc.lent[slot] = writable;
    return FIRST_LENT_SEGMENT + slot;
}

int pf_vga_peek(int segment, int offset) {
    pf__pc_spend(BYTE_TIME);
    return pf__pc_load(pf_vga_pointer(segment, offset));
}

void pf_vga_poke(int segment, int offset, int value) {
    pf__pc_spend(BYTE_TIME);
    pf__pc_store(pf_vga_pointer(segment, offset), (uint8_t)value);
}
