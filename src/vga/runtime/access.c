/* Reading and writing memory and ports, singly and in blocks. */
#include "vga/machine.h"

bool pf__is_in_planes(const volatile void *pointer) {
    return (uintptr_t)pointer - (uintptr_t)(pf_vga_memory + VIDEO_MEMORY) < PLANE_SIZE &&
           !card_is_chained(&pf__pc.card);
}

static int plane_address(const volatile void *at) {
    return (int)((uintptr_t)at - (uintptr_t)(pf_vga_memory + VIDEO_MEMORY));
}

/* Until a read map is chosen, or the latches are put to use, a pointer reads the window. */
int pf_dos_get(const volatile void *at) {
    Card *card = &pf__pc.card;
    const uint8_t *gc = card->regs.graphics.at;
    if (pf__is_in_planes(at) && !pf__pc.runtime.plays_old_recording &&
        (card->has_read_map || gc[GC_MODE] & 3 || gc[GC_ROTATE] || gc[GC_BIT_MASK] != 0xFF)) {
        return pf__card_read(card, plane_address(at));
    }
    return *(const volatile uint8_t *)at;
}

int pf_dos_put(volatile void *at, int value) {
    if (pf__is_in_planes(at) && !pf__pc.runtime.plays_old_recording) {
        pf__card_write(&pf__pc.card, plane_address(at), (uint8_t)value);
    } else {
        *(volatile uint8_t *)at = (uint8_t)value;
    }
    return value;
}

uint32_t pf_dos_load(const void *at, int size) {
    uint32_t value = 0;
    for (int i = 0; i < size && i < 4; i++) {
        value |= (uint32_t)pf__pc_load((const uint8_t *)at + i) << 8 * i;
    }
    return value;
}

void pf_dos_store(void *at, int size, uint32_t value) {
    for (int i = 0; i < size && i < 4; i++) {
        pf__pc_store((uint8_t *)at + i, (uint8_t)(value >> 8 * i));
    }
}

int pf_dos_peek_word(int segment, int offset) {
    int low = pf_vga_peek(segment, offset);
    return low | pf_vga_peek(segment, (offset & 0xFFFF) + 1) << 8;
}

void pf_dos_poke_word(int segment, int offset, int value) {
    pf_vga_poke(segment, offset, value);
    pf_vga_poke(segment, (offset & 0xFFFF) + 1, value >> 8);
}

/* After the work, so that a frame never catches it half done. */
static void spend_on_block(size_t size) { pf__pc_spend((int64_t)size * BYTE_TIME / 2); }

void *pf_dos_copy(void *to, const void *from, size_t size) {
    pf__pc_spend(BYTE_TIME);
    if (pf__is_in_planes(to) || pf__is_in_planes(from)) {
        for (size_t i = 0; i < size; i++) {
            pf__pc_store((uint8_t *)to + i, pf__pc_load((const uint8_t *)from + i));
        }
    } else if (size > 0) {
        memmove(to, from, size);
    }
    spend_on_block(size);
    return to;
}

void *pf_dos_fill(void *to, int value, size_t size) {
    pf__pc_spend(BYTE_TIME);
    if (pf__is_in_planes(to)) {
        for (size_t i = 0; i < size; i++) {
            pf__pc_store((uint8_t *)to + i, (uint8_t)value);
        }
    } else if (size > 0) {
        memset(to, value, size);
    }
    spend_on_block(size);
    return to;
}

uint32_t pf_dos_in(uint32_t port, int size) {
    uint32_t low = (uint32_t)pf_vga_inp((int)(port & 0xFFFF));
    return size > 1 ? low | (uint32_t)pf_vga_inp((int)(port & 0xFFFF) + 1) << 8 : low;
}

void pf_dos_out(uint32_t port, int size, uint32_t value) {
    (size > 1 ? pf_vga_outpw : pf_vga_outp)((int)(port & 0xFFFF), (int)(value & 0xFFFF));
}
