/* A small DOS extender. It runs the program in protected mode, in ring 3, and gives it memory a
 * page at a time as that is touched. Its own C runs in ring 0 with interrupts off, and has no
 * library. */
#ifndef PF_OS_DOS_EXTENDER_EXTENDER_H
#define PF_OS_DOS_EXTENDER_EXTENDER_H

#include "os/dos/machine.h"

/* ---- stub.S ---- */

extern Shared shared;
extern const bool has_vcpi;
extern const uint32_t xms_entry; /* 0 with no driver */
extern Registers real_registers;
extern uint32_t real_target;
extern uint32_t interrupt_table[256][2];
extern const char trap_entries[256][5];
extern const char keyboard_hook[], break_hook[], ignore_hook[], error_hook[];
extern uint32_t old_system_call; /* which keyboard_hook goes on to */
extern const char upcall_entry[];

/* Calls `real_target` with `real_registers`: as an interrupt, or else as a far function. */
void run_in_real_mode(bool is_interrupt);
_Noreturn void enter_program(Shared *for_program);

/* ---- The linker's script; each is its address ---- */

extern char program_offset[], data_start[], data_end[], heap_start[], needs_coprocessor[];

/* ---- traps.c ---- */

/* What stub.S has pushed. The last two are there only if ring 3 was interrupted. */
typedef struct Frame {
    uint32_t registers[8], entry, error, ip, cs, flags, sp, ss;
} Frame;

/* The program has failed, and is to be stopped at the next chance. */
extern bool is_doomed;

void traps_open(void);
void handle_trap(Frame *frame);
uint32_t real_vector(int number);
/* Each returns the registers as they then are. */
Registers real_interrupt(int number, Registers registers);
Registers real_call(uint32_t target, Registers registers);

/* ---- pages.c ---- */

void pages_open(void);
void pages_close(void);
/* Gives an address a page of zeros. False if there are none left. */
bool pages_commit(uint32_t address);
/* Makes sure that an address leads somewhere, if only to a page that all such addresses share. */
void pages_give_scrap(uint32_t address);
void pages_make_read_only(uint32_t start, uint32_t end);
uint32_t pages_committed(void);

/* ---- lifetime.c ---- */

_Noreturn void extender_main(void);
void restore(Restoration what);
/* Adds to the text that is shown once the screen is back. */
void say(const char *text);
void say_number(uint32_t number, uint32_t base);
/* Starts a line with the program's name. */
void say_name(void);
_Noreturn void finish(int status);

static inline void copy_bytes(void *to, const void *from, size_t size) {
    __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(size) : : "memory");
}

static inline void *at_address(uint32_t address) {
    return (void *)address; /* NOLINT(performance-no-int-to-ptr) */
}

#endif
