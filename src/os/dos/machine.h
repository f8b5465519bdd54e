/* The PC, as both the extender and the program above it see it. */
#ifndef PF_OS_DOS_MACHINE_H
#define PF_OS_DOS_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "os/dos/layout.h"

/* Of real mode, in the order of POPAD. */
typedef struct Registers {
    uint32_t di, si, bp, unused, bx, dx, cx, ax;
    uint16_t ds, es, flags;
} Registers;

/* What the program and the extender tell each other. It is in DOS's memory, which a stray write
 * is unlikely to reach, so it can be trusted after a crash. stub.S knows the first five fields. */
typedef struct Shared {
    volatile uint8_t scan_codes[256]; /* a ring, filled as keys come */
    volatile uint8_t scan_codes_written;
    volatile bool has_break; /* Ctrl+Break was pressed */
    uint16_t segment;        /* the extender's */
    uint16_t psp;
    bool has_graphics;
    /* Of HELD_TEXT, which is for the console. A change of mode wipes what was shown. */
    uint16_t held_size, shown_size;
    uint16_t blaster_port; /* 0 while no sound plays */
    uint8_t blaster_irq, blaster_dma;
    uint32_t dma_address; /* the physical one of DMA_PAGE */
    uint32_t heap_end;
} Shared;

/* What CALL_RESTORE puts back. */
typedef enum Restoration { RESTORE_SCREEN, RESTORE_SOUND } Restoration;

/* Why the extender has broken into the program. */
typedef enum Upcall { UPCALL_SOUND, UPCALL_BREAK, UPCALL_CRASH } Upcall;

enum { PIC = 0x20, SECOND_PIC = 0xA0, END_OF_INTERRUPT = 0x20, CARRY = 1, ZERO = 0x40 };

static inline void *real_memory(uint32_t segment, uint32_t offset) {
    uintptr_t address = (uint16_t)segment * 16U + (uint16_t)offset - SEGMENT_BASE;
    return (void *)address; /* NOLINT(performance-no-int-to-ptr) */
}

static inline uint8_t port_read(int port) {
    uint8_t value = 0;
    __asm__ volatile("inb %w1, %0" : "=a"(value) : "Nd"(port));
    return value;
}

static inline void port_write(int port, int value) {
    __asm__ volatile("outb %b0, %w1" : : "a"(value), "Nd"(port));
}

static inline void mask_irq(int irq, bool is_masked) {
    int port = (irq < 8 ? PIC : SECOND_PIC) + 1;
    int bit = 1 << irq % 8;
    port_write(port, is_masked ? port_read(port) | bit : port_read(port) & ~bit);
}

/* Whether the timer has asked for an interrupt that has not yet come. */
static inline bool timer_is_waiting(void) {
    enum { READ_REQUESTS = 0x0A };
    port_write(PIC, READ_REQUESTS);
    return port_read(PIC) & 1;
}

static inline void mask_dma(int channel, bool is_masked) {
    port_write(channel < 4 ? 0x0A : 0xD4, channel % 4 | is_masked << 2);
}

/* It also stops any sound. The pulse must last 3 microseconds, and a read takes about one. */
static inline void reset_blaster(int port) {
    port_write(port + 6, 1);
    for (int i = 0; i < 8; i++) {
        port_read(port + 6);
    }
    port_write(port + 6, 0);
}

/* The program's own path follows the last variable, and a count. */
static inline char *dos_environment(const Shared *shared) {
    return real_memory(*(const uint16_t *)real_memory(shared->psp, 0x2C), 0);
}

static inline char *dos_program_path(const Shared *shared) {
    char *at = dos_environment(shared);
    while (at[0] || at[1]) {
        at++;
    }
    return at + 4;
}

/* The program's ways in. */
void pf__dos_start(Shared *shared);
void pf__dos_upcall(Upcall why);

#endif
