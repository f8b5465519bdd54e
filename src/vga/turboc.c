/* Turbo C's library: starting, interrupts, memory, chance and time. */
#include "vga/machine.h"

#include <ctype.h>

#include <dos/dos_runtime.h>

#include "app/runner.h"

pf_dos_processor pf_dos_cpu;

void pf_dos_start(int *argc, char **argv, int takes_file) {
    pf_app *app = pf_vga_open(&(pf_config){.argument = takes_file ? "FILE" : NULL}, *argc, argv);
    int kept = pf_min(*argc, 1);
    for (int i = 1; i < *argc; i++) {
        if (argv[i] == pf__app_flags(app)->argument) {
            argv[kept++] = argv[i];
        }
    }
    argv[kept] = NULL;
    *argc = kept;
}

/* ---- Interrupts and ports ---- */

int pf_dos_int86(int number, const union REGS *in, union REGS *out, struct SREGS *segments) {
    const struct WORDREGS *x = &in->x;
    pf_vga_regs regs = {(uint16_t)x->ax, (uint16_t)x->bx, (uint16_t)x->cx,
                        (uint16_t)x->dx, (uint16_t)x->si, (uint16_t)x->di};
    if (segments) {
        regs.ds = (uint16_t)segments->ds;
        regs.es = (uint16_t)segments->es;
    }
    bool is_motion = number == 0x33 && regs.ax == 0x0B;
    pf_vga_interrupt(number, &regs);
    out->x = (struct WORDREGS){regs.ax, regs.bx, regs.cx, regs.dx, regs.si, regs.di, 0, regs.flags};
    if (is_motion) { /* programs put these in ints, and expect a sign */
        out->x.cx = (unsigned)(int16_t)regs.cx;
        out->x.dx = (unsigned)(int16_t)regs.dx;
    }
    if (segments) {
        segments->es = regs.es;
    }
    return (int16_t)regs.ax;
}

int pf_dos_bdos(int function, unsigned dx, unsigned al) {
    union REGS regs = {.x = {.ax = (unsigned)function << 8 | (al & 0xFF), .dx = dx}};
    return pf_dos_int86(0x21, &regs, &regs, NULL);
}

void pf_dos_intr(int number, struct REGPACK *pack) {
    pf_vga_regs regs = {(uint16_t)pack->r_ax, (uint16_t)pack->r_bx, (uint16_t)pack->r_cx,
                        (uint16_t)pack->r_dx, (uint16_t)pack->r_si, (uint16_t)pack->r_di,
                        (uint16_t)pack->r_bp, (uint16_t)pack->r_ds, (uint16_t)pack->r_es};
    pf_vga_interrupt(number, &regs);
    *pack = (struct REGPACK){regs.ax, regs.bx, regs.cx, regs.dx, regs.bp,
                             regs.si, regs.di, regs.ds, regs.es, regs.flags};
}

int pf_dos_read_port_word(int port) {
    int low = pf_vga_inp(port);
    return low | pf_vga_inp((port & 0xFFFF) + 1) << 8;
}

void pf_dos_sound(unsigned hz) {
    unsigned divisor = hz > TIMER_HZ / 65536 ? TIMER_HZ / hz : 0;
    pf_vga_outp(0x43, 0xB6);
    pf_vga_outp(0x42, (int)divisor);
    pf_vga_outp(0x42, (int)divisor >> 8);
    pf_vga_outp(0x61, hz ? pf_vga_inp(0x61) | 3 : pf_vga_inp(0x61) & ~3);
}

/* ---- Memory ---- */

unsigned pf_dos_segment_of(const void *pointer) {
    int address = pf__pc_address_of(pointer);
    if (address < 0) {
        return pointer ? (unsigned)pf_vga_segment(pointer) : 0;
    }
    return address >= 0x100000 ? 0xFFFF : (unsigned)address >> 16 << 12;
}

unsigned pf_dos_offset_of(const void *pointer) {
    int address = pf__pc_address_of(pointer);
    return address < 0 ? 0 : (unsigned)address - pf_dos_segment_of(pointer) * 16;
}

int pf_dos_peek_word(int segment, int offset) {
    int low = pf_vga_peek(segment, offset);
    return low | pf_vga_peek(segment, (offset & 0xFFFF) + 1) << 8;
}

void pf_dos_poke_word(int segment, int offset, int value) {
    pf_vga_poke(segment, offset, value);
    pf_vga_poke(segment, (offset & 0xFFFF) + 1, value >> 8);
}

static bool is_in_planes(const void *pointer) {
    return is_video(pf__pc_address_of(pointer)) && !card_is_chained(&pf__pc.card);
}

/* After the work, so that a frame never catches it half done. */
static void spend_on_block(size_t size) { pf__pc_spend((int64_t)size * BYTE_TIME / 2); }

void *pf_dos_copy(void *to, const void *from, size_t size) {
    pf__pc_spend(BYTE_TIME);
    if (is_in_planes(to) || is_in_planes(from)) {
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
    if (is_in_planes(to)) {
        for (size_t i = 0; i < size; i++) {
            pf__pc_store((uint8_t *)to + i, (uint8_t)value);
        }
    } else if (size > 0) {
        memset(to, value, size);
    }
    spend_on_block(size);
    return to;
}

/* ---- Chance and time ---- */

/* Borland's generator, so that a fixed seed draws the stars that it drew then. */
int pf_dos_rand(void) {
    pf__pc_spend(BYTE_TIME);
    pf__pc.random = pf__pc.random * 22695477U + 1;
    return (int)(pf__pc.random >> 16 & 0x7FFF);
}

void pf_dos_srand(unsigned seed) {
    pf__pc_spend(BYTE_TIME);
    pf__pc.random = seed & 0xFFFF;
}

long pf_dos_ticks(int since_start) {
    pf__pc_spend(SERVICE_TIME);
    long ticks = (long)(word_at(TIMER_TICKS + 2) & 0x7FFF) << 16 | word_at(TIMER_TICKS);
    return since_start ? ticks - pf__pc.first_tick : ticks;
}

int64_t pf_dos_milliseconds(void) {
    pf__pc_spend(SERVICE_TIME);
    return pf__pc.date * 1000 + pf__pc.now / MILLISECOND;
}

/* ---- Strings ---- */

char *pf_dos_number_text(long value, char *text, int radix) {
    bool is_negative = value < 0 && radix == 10;
    uint32_t rest = is_negative ? 0U - (uint32_t)value : (uint32_t)value;
    char digits[33];
    int count = 0;
    for (; radix >= 2 && radix <= 36 && (rest > 0 || count == 0); rest /= (uint32_t)radix) {
        digits[count++] = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % (uint32_t)radix];
    }
    char *out = text;
    if (is_negative) {
        *out++ = '-';
    }
    while (count > 0) {
        *out++ = digits[--count];
    }
    *out = 0;
    return text;
}

int pf_dos_compare_caseless(const char *a, const char *b) {
    for (; *a && ascii_lower(*a) == ascii_lower(*b); a++, b++) {
    }
    return (uint8_t)ascii_lower(*a) - (uint8_t)ascii_lower(*b);
}

char *pf_dos_set_case(char *text, int upper) {
    for (char *c = text; *c; c++) {
        *c = (char)(upper ? toupper((uint8_t)*c) : ascii_lower(*c));
    }
    return text;
}
