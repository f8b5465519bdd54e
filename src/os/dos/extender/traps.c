/* Interrupts, faults, and the program's calls. */
#include "os/dos/extender/extender.h"

_Static_assert(offsetof(Shared, psp) == 260 && sizeof(Shared) <= 320 && sizeof(Registers) == 40,
               "stub.S must follow");

enum { DIVIDE_ERROR = 0, PAGE_FAULT = 14, INTERRUPTS_ON = 0x200 };
enum { FRAME_AX = 7, FRAME_DX = 5 };

static uint32_t irq_vectors[2] = {0x08, 0x70};
static bool has_crashed;
bool is_doomed;

void traps_open(void) {
    for (int i = 0; i < 256; i++) {
        uint32_t entry = (uint32_t)trap_entries[i];
        bool is_call = i >= CALL_REAL_MODE && i <= CALL_EXIT;
        interrupt_table[i][0] = TRAP_CODE << 16 | (entry & 0xFFFF);
        interrupt_table[i][1] = (entry & 0xFFFF0000) | (is_call ? 0xEE00 : 0x8E00);
    }
    if (has_vcpi) {
        Registers answer = real_interrupt(0x67, (Registers){.ax = 0xDE0A});
        irq_vectors[0] = answer.bx & 0xFF;
        irq_vectors[1] = answer.cx & 0xFF;
    }
}

/* ---- Real mode ---- */

uint32_t real_vector(int number) { return ((const uint32_t *)real_memory(0, 0))[number]; }

/* Nothing in real mode can answer the sound card, so its interrupt waits. */
static Registers run_real(uint32_t target, Registers registers, bool is_interrupt) {
    if (shared.blaster_port) {
        mask_irq(shared.blaster_irq, true);
    }
    real_target = target;
    real_registers = registers;
    run_in_real_mode(is_interrupt);
    if (shared.blaster_port) {
        mask_irq(shared.blaster_irq, false);
    }
    return real_registers;
}

Registers real_interrupt(int number, Registers registers) {
    return run_real(real_vector(number), registers, true);
}

Registers real_call(uint32_t target, Registers registers) {
    return run_real(target, registers, false);
}

/* ---- Traps ---- */

/* The program goes on afterwards as if nothing had happened. */
static void make_upcall(Frame *frame, Upcall why) {
    frame->sp -= 12;
    uint32_t *stack = at_address(frame->sp);
    stack[2] = frame->ip;
    stack[1] = frame->flags;
    stack[0] = why;
    frame->ip = (uint32_t)upcall_entry;
    frame->flags &= why == UPCALL_SOUND ? ~(uint32_t)INTERRUPTS_ON : ~0U;
}

static void handle_irq(Frame *frame, int irq, int vector) {
    if (shared.blaster_port && irq == shared.blaster_irq) {
        make_upcall(frame, UPCALL_SOUND);
        return;
    }
    real_interrupt(vector, (Registers){0});
    if (shared.has_break) {
        shared.has_break = false;
        make_upcall(frame, UPCALL_BREAK);
    }
}

/* ---- Failures ---- */

/* Only the first is told. */
static bool doom(void) {
    bool is_first = !is_doomed && !has_crashed;
    is_doomed = true;
    restore(RESTORE_SOUND);
    if (is_first) {
        say_name();
    }
    return is_first;
}

static void crash(const Frame *frame, const char *cause) {
    if (doom()) {
        say("crashed at ");
        say_number(frame->ip, 16);
        say(": ");
        say(cause);
        say("\r\n");
    }
}

static void run_out_of_memory(void) {
    if (doom()) {
        say("not enough memory: it needs more than the ");
        say_number(pages_committed() * (PAGE_BYTES / 1024), 10);
        say(" KB that are free.\r\nMake a disk cache or RAM disk smaller, or in DOSBox raise "
            "memsize.\r\n");
    }
}

/* The program gets one chance to save its recording. */
static void stop_program(Frame *frame) {
    if (has_crashed || frame->cs != PROGRAM_CODE) {
        finish(1);
    }
    has_crashed = true;
    is_doomed = false;
    frame->sp = CRASH_STACK_TOP;
    frame->flags |= INTERRUPTS_ON;
    make_upcall(frame, UPCALL_CRASH);
}

/* DOSBox itself fails if a page fault is never returned from. So even a fatal one returns, but with
 * the timer's interrupt waiting, which then stops the program. */
static void handle_page_fault(Frame *frame) {
    enum { PATIENCE = 200000 };
    uint32_t address = 0;
    __asm__ volatile("mov %%cr2, %0" : "=r"(address));
    address -= SEGMENT_BASE;
    bool is_ours = (address >= STACK_BOTTOM && address < CRASH_STACK_TOP) ||
                   (address >= PROGRAM && address < shared.heap_end);
    bool is_present = frame->error & 1;
    if (!is_ours || is_present) {
        crash(frame, frame->sp < STACK_BOTTOM + PAGE_BYTES ? "endless recursion"
                                                           : "a bad pointer or index");
    } else if (pages_commit(address)) {
        return;
    } else {
        run_out_of_memory();
    }
    pages_give_scrap(address);
    if (frame->cs == PROGRAM_CODE) {
        frame->flags |= INTERRUPTS_ON;
        mask_irq(0, false);
        for (int i = 0; i < PATIENCE && !timer_is_waiting(); i++) {
        }
    }
}

/* ---- All traps ---- */

/* -1 if it is none. The first share their vectors with faults, but each of those has an error code.
 */
static int irq_of(const Frame *frame, uint32_t vector) {
    for (uint32_t pic = 0; pic < 2 && frame->error == frame->entry; pic++) {
        if (vector - irq_vectors[pic] < 8) {
            return (int)(8 * pic + vector - irq_vectors[pic]);
        }
    }
    return -1;
}

static void handle_call(const Frame *frame, uint32_t vector) {
    uint32_t argument = frame->registers[FRAME_AX];
    if (vector == CALL_REAL_MODE) {
        Registers *registers = at_address(argument);
        Registers answer = real_interrupt((int)frame->registers[FRAME_DX], *registers);
        *registers = answer;
    } else if (vector == CALL_RESTORE) {
        restore((Restoration)argument);
    } else {
        finish((int)argument);
    }
}

void handle_trap(Frame *frame) {
    uint32_t vector = (frame->entry - (uint32_t)trap_entries) / sizeof *trap_entries - 1;
    int irq = irq_of(frame, vector);
    if (irq >= 0) {
        handle_irq(frame, irq, (int)vector);
    } else if (vector == PAGE_FAULT) {
        handle_page_fault(frame);
        return;
    } else if (vector < CALL_REAL_MODE || vector > CALL_EXIT) {
        crash(frame, vector == DIVIDE_ERROR ? "a division by zero"
                                            : "a bad pointer, or a division by zero");
    } else if (!is_doomed) {
        handle_call(frame, vector);
    }
    if (is_doomed) {
        stop_program(frame);
    }
}
