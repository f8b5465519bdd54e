/* Interrupt vectors, the hardware's requests, and which service answers each interrupt. */
#include "vga/machine.h"

#include <stddef.h>

enum { TIMER_VECTOR = 8, KEYBOARD_VECTOR = 9, USER_TIMER_VECTOR = 0x1C };

static void do_nothing(void) {}

static void run_vector(int number) {
    if (pf__pc.chained[number]) {
        pf__pc.chained[number]();
    }
    pf_vga_vector(number)();
}

static void run_timer_vector(void) { run_vector(TIMER_VECTOR); }

static void run_keyboard_vector(void) { run_vector(KEYBOARD_VECTOR); }

static void count_timer_tick(void) {
    for (int i = 0; i < 4 && ++pf_vga_memory[TIMER_TICKS + i] == 0; i++) {
    }
    run_vector(USER_TIMER_VECTOR);
}

pf_vga_handler pf_vga_vector(int number) {
    number &= 0xFF;
    if (pf__pc.vectors[number]) {
        return pf__pc.vectors[number];
    }
    if (number == TIMER_VECTOR) {
        return count_timer_tick;
    }
    return number == KEYBOARD_VECTOR ? pf__keyboard_bios_handler : do_nothing;
}

static bool is_raised_by_hardware(int number) {
    return number == TIMER_VECTOR || number == KEYBOARD_VECTOR || number == USER_TIMER_VECTOR;
}

void pf_vga_set_vector(int number, pf_vga_handler handler) {
    pf__pc_spend(SERVICE_TIME);
    number &= 0xFF;
    pf__pc.chained[number] = NULL;
    pf__pc.vectors[number] = handler == do_nothing ? NULL : handler;
    if (pf__pc.vectors[number] && !is_raised_by_hardware(number)) {
        pf__pc_report("a handler for interrupt %02Xh", (unsigned)number);
    }
}

void pf__interrupts_run(pf_vga_handler handler, const pf_vga_regs *regs) {
    char saved[offsetof(pf_dos_processor, turns)];
    memcpy(saved, &pf_dos_cpu, sizeof saved);
    if (regs) {
        pf__set_processor(regs);
    }
    pf__pc.in_handler = true;
    handler();
    pf__pc.in_handler = pf__pc.holds_interrupts = false;
    memcpy(&pf_dos_cpu, saved, sizeof saved);
}

/* Each request is served once at most, so that a slow handler cannot stop the program. */
void pf__interrupts_deliver(void) {
    for (int line = 0; line < 2; line++) {
        bool waits = (pf__pc.requests & ~pf__pc.masked) >> line & 1;
        if (waits && !pf__pc.holds_interrupts && !pf__pc.in_handler) {
            pf__pc.requests ^= (uint8_t)(1 << line);
            pf__interrupts_run(line == 0 ? run_timer_vector : run_keyboard_vector, NULL);
        }
    }
    if (pf__pc.mouse.events && !pf__pc.holds_interrupts && !pf__pc.in_handler) {
        pf__mouse_call_handler();
    }
}

void pf_vga_allow_interrupts(bool allow) {
    pf__pc_spend(BYTE_TIME);
    pf__pc.holds_interrupts = !allow;
    pf__interrupts_deliver();
}

pf_vga_handler pf__handler_at(int segment, int offset) {
    void *address = pf_vga_pointer(segment, offset);
    pf_vga_handler handler = NULL;
    if (pf__pc_address_of(address) < 0 && offset == 0) {
        memcpy(&handler, &address, sizeof handler);
    } else if (segment != 0) {
        pf__pc_report("a handler in the PC's own memory");
    }
    return handler;
}

static bool system_service(pf_vga_regs *regs) {
    if (regs->ax >> 8 != 0x86) {
        return false;
    }
    pf_vga_wait((int64_t)regs->cx << 16 | regs->dx);
    return true;
}

static bool clock_service(pf_vga_regs *regs) {
    if (regs->ax >> 8 != 0) {
        return false;
    }
    regs->ax = 0;
    regs->cx = (uint16_t)word_at(TIMER_TICKS + 2);
    regs->dx = (uint16_t)word_at(TIMER_TICKS);
    return true;
}

static const struct {
    int number;
    bool (*serve)(pf_vga_regs *regs);
} services[] = {{0x10, pf__video_service}, {0x15, system_service},  {0x16, pf__keyboard_service},
                {0x1A, clock_service},     {0x21, pf__dos_service}, {0x33, pf__mouse_service}};

void pf_vga_interrupt(int number, pf_vga_regs *regs) {
    pf__pc_spend(SERVICE_TIME);
    number &= 0xFF;
    for (int i = 0; i < PF_COUNT(services); i++) {
        if (services[i].number == number) {
            unsigned function = number == 0x33 ? regs->ax : regs->ax >> 8U;
            if (!services[i].serve(regs)) {
                pf__pc_report("interrupt %02Xh, function %02Xh,", (unsigned)number, function);
            }
            return;
        }
    }
    if (is_raised_by_hardware(number)) {
        pf_vga_vector(number)();
    } else {
        pf__pc_report("interrupt %02Xh", (unsigned)number);
    }
}
