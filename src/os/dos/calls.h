/* Calling DOS and the BIOS from the program. */
#ifndef PF_OS_DOS_CALLS_H
#define PF_OS_DOS_CALLS_H

#include "os/dos/machine.h"

/* There is one machine, so what the program knows of it is global. */
extern Shared *pf__dos_shared;
/* It runs when the sound card interrupts, with interrupts off. */
extern void (*pf__dos_on_sound)(void);

/* Gives the registers as they are afterwards. */
static inline Registers call_real_mode(int interrupt, Registers registers) {
    __asm__ volatile("int %0" : : "i"(CALL_REAL_MODE), "a"(&registers), "d"(interrupt) : "memory");
    return registers;
}

static inline void restore_machine(Restoration what) {
    __asm__ volatile("int %0" : : "i"(CALL_RESTORE), "a"(what) : "memory");
}

/* TRANSFER_BYTES that real mode can reach, at the offset TRANSFER in the extender's segment. */
static inline void *transfer_buffer(void) { return real_memory(pf__dos_shared->segment, TRANSFER); }

static inline void interrupts_off(void) { __asm__ volatile("cli" : : : "memory"); }
static inline void interrupts_on(void) { __asm__ volatile("sti" : : : "memory"); }

#endif
