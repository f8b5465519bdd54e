/* Interrupt vectors, the hardware's requests, and the services of DOS. */
#include "vga/machine.h"

#include <stdlib.h>

enum { TIMER_VECTOR = 8, KEYBOARD_VECTOR = 9, USER_TIMER_VECTOR = 0x1C };

static void do_nothing(void) {}

static void count_timer_tick(void) {
    for (int i = 0; i < 4 && ++pf_vga_memory[TIMER_TICKS + i] == 0; i++) {
    }
    pf_vga_vector(USER_TIMER_VECTOR)();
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
    pf__pc.vectors[number] = handler == do_nothing ? NULL : handler;
    if (pf__pc.vectors[number] && !is_raised_by_hardware(number)) {
        pf__pc_report("a handler for interrupt %02Xh", (unsigned)number);
    }
}

/* Each request is served once at most, so that a slow handler cannot stop the program. */
void pf__interrupts_deliver(void) {
    for (int line = 0; line < 2; line++) {
        bool waits = (pf__pc.requests & ~pf__pc.masked) >> line & 1;
        if (waits && !pf__pc.holds_interrupts && !pf__pc.in_handler) {
            pf__pc.requests ^= (uint8_t)(1 << line);
            pf__pc.in_handler = true;
            pf_vga_vector(TIMER_VECTOR + line)();
            pf__pc.in_handler = pf__pc.holds_interrupts = false;
        }
    }
}

void pf_vga_allow_interrupts(bool allow) {
    pf__pc_spend(BYTE_TIME);
    pf__pc.holds_interrupts = !allow;
    pf__interrupts_deliver();
}

/* DOS passes a handler as a segment and an offset, so it is lent one like any array. */
typedef union Code {
    pf_vga_handler handler;
    void *address;
} Code;

static void print_up_to_dollar(int segment, int offset) {
    for (int i = 0; i < 0x10000; i++) {
        char character = (char)pf_vga_peek(segment, offset + i);
        if (character == '$') {
            return;
        }
        pf__console_write(&character, 1, -1);
    }
}

static bool dos_service(pf_vga_regs *regs) {
    switch (regs->ax >> 8) {
    case 0x02:
        pf__console_write(&(char){(char)regs->dx}, 1, -1);
        return true;
    case 0x0B: /* whether a key waits */
        regs->ax = has_key() ? 0x0BFF : 0x0B00;
        return true;
    case 0x09:
        print_up_to_dollar(regs->ds, regs->dx);
        return true;
    case 0x25: {
        Code code = {.address = pf_vga_pointer(regs->ds, regs->dx)};
        bool is_code = pf__pc_address_of(code.address) < 0 && regs->dx == 0;
        if (is_code) {
            pf_vga_set_vector(regs->ax, code.handler);
        } else {
            pf__pc_report("a handler in the PC's own memory");
        }
        return true;
    }
    case 0x35:
        regs->es = (uint16_t)pf_vga_segment((Code){pf_vga_vector(regs->ax)}.address);
        regs->bx = 0;
        return true;
    case 0x4C:
        exit(regs->ax & 0xFF);
    default:
        return false;
    }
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
} services[] = {{0x10, pf__video_service},
                {0x16, pf__keyboard_service},
                {0x1A, clock_service},
                {0x21, dos_service},
                {0x33, pf__mouse_service}};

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
