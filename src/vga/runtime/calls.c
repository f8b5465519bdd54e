/* The many ways in which a program calls an interrupt. */
#include "vga/machine.h"

enum { DPMI = 0x31 };

/* Whether DX, or else BP, points at something. */
static bool takes_data(int number, unsigned ax) {
    unsigned function = ax >> 8 & 0xFF;
    switch (number) {
    case 0x10:
        return (ax & 0xFFFF) == 0x1012 || (ax & 0xFFFF) == 0x1017 || function == 0x13;
    case 0x21:
        return function == 0x09 || function == 0x25 || (function >= 0x3C && function <= 0x40);
    default:
        return number == 0x33 && (ax & 0xFFFF) == 0x0C;
    }
}

static bool uses_bp(int number, unsigned ax) { return number == 0x10 && (ax >> 8 & 0xFF) == 0x13; }

/* What an offset with no segment of its own stands for; or NULL. */
static void *find_data(uint32_t offset, char *base) {
    if (base) {
        return base + (offset & 0xFFFF);
    }
    return offset > 0xFFFF && pf__pc.runtime.is_flat ? pf_dos_flat_pointer(offset)
                                                     : pf__near_pointer_at(offset);
}

static void call(int number, pf_vga_regs *regs, uint32_t offset, char *base) {
    void *data = takes_data(number, regs->ax) ? find_data(offset, base) : NULL;
    uint16_t *low = uses_bp(number, regs->ax) ? &regs->bp : &regs->dx;
    pf_vga_regs given = *regs;
    if (data) {
        regs->ds = regs->es = (uint16_t)pf_dos_segment_of(data);
        *low = (uint16_t)pf_dos_offset_of(data);
    }
    pf_vga_interrupt(number, regs);
    if (data) {
        regs->ds = given.ds;
        regs->es = given.es;
        regs->dx = given.dx;
        regs->bp = given.bp;
    }
}

int pf_dos_dpmi_int(int number, pf_dos_dpmi_registers *regs) {
    pf_vga_regs plain = {regs->x.ax, regs->x.bx, regs->x.cx, regs->x.dx, regs->x.si,
                         regs->x.di, regs->x.bp, regs->x.ds, regs->x.es};
    pf_vga_interrupt(number, &plain);
    regs->x.ax = plain.ax;
    regs->x.bx = plain.bx;
    regs->x.cx = plain.cx;
    regs->x.dx = plain.dx;
    regs->x.bp = plain.bp;
    regs->x.es = plain.es;
    regs->x.flags = plain.flags;
    return 0;
}

/* The part of DPMI that Watcom's programs use by hand. */
static bool serve_dpmi(pf_vga_regs *regs, uint32_t edi) {
    regs->flags &= (uint16_t)~PF_DOS_CARRY;
    switch (regs->ax) {
    case 0x0002: /* a selector for a segment */
        regs->ax = regs->bx;
        return true;
    case 0x0100:
        regs->ax = regs->dx = (uint16_t)pf_dos_allocate_segment(regs->bx);
        regs->flags |= regs->ax ? 0 : PF_DOS_CARRY;
        return true;
    case 0x0101:
        pf_dos_free(pf_vga_pointer(regs->dx, 0));
        return true;
    case 0x0300:
        return pf_dos_dpmi_int(regs->bx & 0xFF, pf_dos_flat_pointer(edi)) == 0;
    default:
        return regs->ax == 0x0600 || regs->ax == 0x0601; /* locking */
    }
}

int pf_dos_int86(int number, const union REGS *in, union REGS *out, struct SREGS *segments) {
    const struct WORDREGS *x = &in->x;
    pf_vga_regs regs = {(uint16_t)x->ax, (uint16_t)x->bx, (uint16_t)x->cx,
                        (uint16_t)x->dx, (uint16_t)x->si, (uint16_t)x->di};
    if (segments) {
        regs.ds = (uint16_t)segments->ds;
        regs.es = (uint16_t)segments->es;
    }
    bool is_motion = number == 0x33 && regs.ax == 0x0B;
    if (number != DPMI || !serve_dpmi(&regs, x->di)) {
        call(number, &regs, x->dx, NULL);
    }
    const unsigned words[] = {
        regs.ax,   regs.bx, regs.cx, regs.dx, regs.si, regs.di, regs.flags & PF_DOS_CARRY,
        regs.flags};
    memcpy(out, words, sizeof words);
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
    call(number, &regs, uses_bp(number, regs.ax) ? pack->r_bp : pack->r_dx, NULL);
    *pack = (struct REGPACK){regs.ax, regs.bx, regs.cx, regs.dx, regs.bp,
                             regs.si, regs.di, regs.ds, regs.es, regs.flags};
}

void pf__set_processor(const pf_vga_regs *regs) {
    const uint16_t words[] = {regs->ax, regs->cx, regs->dx, regs->bx,
                              0,        regs->bp, regs->si, regs->di};
    for (int i = 0; i < PF_COUNT(words); i++) {
        pf_dos_register *to = &pf_dos_cpu.r[i];
        to->base = to->x == words[i] ? to->base : NULL;
        to->x = words[i];
    }
    pf_dos_cpu.segments[DS] = regs->ds;
    pf_dos_cpu.segments[ES] = regs->es;
    pf_dos_cpu.flags = regs->flags;
}

void pf_dos_interrupt(int number) {
    const pf_dos_register *r = pf_dos_cpu.r;
    pf_vga_regs regs = {r[AX].x,
                        r[BX].x,
                        r[CX].x,
                        r[DX].x,
                        r[SI].x,
                        r[DI].x,
                        r[BP].x,
                        pf_dos_cpu.segments[DS],
                        pf_dos_cpu.segments[ES],
                        pf_dos_cpu.flags};
    const pf_dos_register *data = &r[uses_bp(number, regs.ax) ? BP : DX];
    if (number != DPMI || !serve_dpmi(&regs, r[DI].e)) {
        call(number, &regs, data->e, data->base);
    }
    pf__set_processor(&regs);
    pf_dos_cpu.r[DX].base = NULL; /* _DX may be set next, which would leave it */
}

void pf_dos_chain(int number, pf_vga_handler handler) { pf__pc.chained[number & 0xFF] = handler; }
