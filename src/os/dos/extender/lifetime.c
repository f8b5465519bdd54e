/* Loading the program, and leaving the machine as it was, however the program ends. */
#include "os/dos/extender/extender.h"

enum { SYSTEM_CALL = 0x15, BREAK = 0x1B, CONTROL_C = 0x23, CRITICAL_ERROR = 0x24 };
enum { TIMER_COUNTS_EVENLY = 0x34, TIMER_AS_THE_BIOS_HAS_IT = 0x36, STANDARD_ERROR = 2 };

static uint32_t old_break, old_mode;
static uint8_t old_masks[2];

static Registers call_dos(Registers registers) {
    registers.ds = shared.segment;
    return real_interrupt(0x21, registers);
}

/* ---- Words for the player ---- */

/* The program's own text leaves room for the last words. */
void say(const char *text) {
    char *held = at_address(EXTENDER + HELD_TEXT);
    for (; *text && shared.held_size < HELD_TEXT_BYTES; text++) {
        held[shared.held_size++] = *text;
    }
}

void say_number(uint32_t number, uint32_t base) {
    char digits[12];
    char *first = digits + sizeof digits - 1;
    *first = 0;
    do {
        *--first = "0123456789abcdef"[number % base];
        number /= base;
    } while (number > 0);
    say(first);
}

void say_name(void) {
    const char *name = dos_program_path(&shared);
    for (const char *at = name; *at; at++) {
        name = *at == '\\' ? at + 1 : name;
    }
    say(name);
    say(": ");
}

static _Noreturn void refuse(const char *why) {
    say_name();
    say(why);
    finish(1);
}

/* ---- The machine ---- */

static void set_vector(int number, uint32_t address) {
    ((uint32_t *)real_memory(0, 0))[number] = address;
}

static void hook(int number, const char *handler) {
    set_vector(number, (uint32_t)shared.segment << 16 | ((uint32_t)handler - EXTENDER));
}

/* The rate stays at 18.2 Hz, so DOS's clock keeps time. */
static void set_timer(int mode) {
    port_write(0x43, mode);
    port_write(0x40, 0);
    port_write(0x40, 0);
}

/* While this is 1, the BIOS thinks that it is printing the screen already. */
static uint8_t *print_screen_status(void) { return real_memory(0x50, 0); }

/* DOS itself puts back the last two vectors. */
static void take_machine(void) {
    old_system_call = real_vector(SYSTEM_CALL);
    old_break = real_vector(BREAK);
    hook(SYSTEM_CALL, keyboard_hook);
    hook(BREAK, break_hook);
    hook(CONTROL_C, ignore_hook);
    hook(CRITICAL_ERROR, error_hook);
    old_mode = real_interrupt(0x10, (Registers){.ax = 0x0F00}).ax & 0x7F;
    old_masks[0] = port_read(PIC + 1);
    old_masks[1] = port_read(SECOND_PIC + 1);
    *print_screen_status() = 1;
    set_timer(TIMER_COUNTS_EVENLY);
}

static void restore_sound(void) {
    int port = shared.blaster_port;
    shared.blaster_port = 0;
    if (port) {
        reset_blaster(port);
        port_read(port + 0xE); /* these two take back an interrupt that is waiting */
        port_read(port + 0xF);
        mask_dma(shared.blaster_dma, true);
        port_write(PIC + 1, old_masks[0]);
        port_write(SECOND_PIC + 1, old_masks[1]);
    }
}

static void restore_screen(void) {
    if (shared.has_graphics) {
        shared.has_graphics = false;
        shared.shown_size = 0;
        real_interrupt(0x10, (Registers){.ax = old_mode});
        /* Keys that were meant for the game must not reach the prompt. */
        uint16_t *typed = real_memory(0x40, 0x1A);
        typed[0] = typed[1];
    }
    uint32_t size = (uint32_t)shared.held_size - shared.shown_size;
    if (size > 0) {
        call_dos((Registers){.ax = 0x4000,
                             .bx = STANDARD_ERROR,
                             .cx = size,
                             .dx = HELD_TEXT + (uint32_t)shared.shown_size});
    }
    shared.held_size = shared.shown_size = 0;
}

void restore(Restoration what) { what == RESTORE_SOUND ? restore_sound() : restore_screen(); }

void finish(int status) {
    restore_sound();
    restore_screen();
    set_timer(TIMER_AS_THE_BIOS_HAS_IT);
    *print_screen_status() = 0;
    set_vector(BREAK, old_break);
    set_vector(SYSTEM_CALL, old_system_call);
    pages_close();
    for (;;) {
        call_dos((Registers){.ax = 0x4C00 | (uint8_t)status});
    }
}

/* ---- The program ---- */

static void load_program(void) {
    enum { LONGEST_PATH = 128 };
    char *transfer = at_address(EXTENDER + TRANSFER);
    copy_bytes(transfer, dos_program_path(&shared), LONGEST_PATH);
    Registers opened = call_dos((Registers){.ax = 0x3D00, .dx = TRANSFER});
    if (opened.flags & CARRY) {
        refuse("cannot open its own file\r\n");
    }
    call_dos((Registers){.ax = 0x4200, .bx = opened.ax, .dx = (uint32_t)program_offset});
    for (uint32_t at = PROGRAM; at < (uint32_t)data_end && !is_doomed; at += TRANSFER_BYTES) {
        uint32_t left = (uint32_t)data_end - at;
        uint32_t size = left < TRANSFER_BYTES ? left : TRANSFER_BYTES;
        Registers read =
            call_dos((Registers){.ax = 0x3F00, .bx = opened.ax, .cx = size, .dx = TRANSFER});
        if (read.flags & CARRY || (read.ax & 0xFFFF) != size) {
            refuse("is cut off or damaged; copy it again\r\n");
        }
        copy_bytes(at_address(at), transfer, size);
    }
    *(volatile char *)at_address(CRASH_STACK_TOP - 1) = 0; /* for when memory has run out */
    if (is_doomed) {
        finish(1);
    }
    pages_make_read_only(PROGRAM, (uint32_t)data_start);
    call_dos((Registers){.ax = 0x3E00, .bx = opened.ax});
}

void extender_main(void) {
    traps_open();
    take_machine();
    if (needs_coprocessor == at_address(1) && !(real_interrupt(0x11, (Registers){0}).ax & 2)) {
        refuse("its sound needs a maths coprocessor\r\n");
    }
    pages_open();
    shared.heap_end = (uint32_t)heap_start;
    load_program();
    enter_program(real_memory(shared.segment, (uint32_t)&shared - EXTENDER));
}
