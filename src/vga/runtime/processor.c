/* The arithmetic, flags and stack of a 386. */
#include "vga/machine.h"

#include <stdlib.h>

#include "app/runner.h"

pf_dos_processor pf_dos_cpu;

static uint32_t mask_of(int size) { return UINT32_MAX >> (32 - 8 * size); }

static uint32_t top_bit(int size, uint64_t value) {
    return (uint32_t)(value >> (8 * size - 1) & 1);
}

static int64_t with_sign(int size, uint32_t value) {
    return (int64_t)(value & mask_of(size)) - ((int64_t)top_bit(size, value) << 8 * size);
}

static void set_flag(unsigned flag, bool is_set) {
    pf_dos_cpu.flags = (uint16_t)(is_set ? pf_dos_cpu.flags | flag : pf_dos_cpu.flags & ~flag);
}

static uint32_t finish(int size, uint64_t wide, bool carries, bool overflows) {
    enum { CHANGED = PF_DOS_CARRY | PF_DOS_PARITY | PF_DOS_ZERO | PF_DOS_SIGN | PF_DOS_OVERFLOW };
    enum { EVEN_NIBBLES = 0x9669 };
    uint32_t result = (uint32_t)wide & mask_of(size);
    pf_dos_cpu.flags =
        (uint16_t)((pf_dos_cpu.flags & ~(unsigned)CHANGED) | carries |
                   (overflows ? PF_DOS_OVERFLOW : 0U) | (result == 0 ? PF_DOS_ZERO : 0U) |
                   top_bit(size, result) * PF_DOS_SIGN |
                   (EVEN_NIBBLES >> ((result ^ result >> 4) & 15) & 1U) * PF_DOS_PARITY);
    return result;
}

static uint32_t add(pf_dos_operation operation, int size, uint32_t a, uint32_t b) {
    bool carry = pf_dos_cpu.flags & PF_DOS_CARRY;
    bool subtracts = operation >= PF_DOS_SUB;
    uint64_t term = (uint64_t)b + (carry && (operation == PF_DOS_ADC || operation == PF_DOS_SBB));
    uint64_t sum = subtracts ? a - term : a + term;
    bool keeps_carry = operation == PF_DOS_INC || operation == PF_DOS_DEC;
    return finish(size, sum, keeps_carry ? carry : sum >> 8 * size & 1,
                  top_bit(size, (a ^ sum) & (subtracts ? a ^ b : ~(a ^ b))));
}

static uint32_t rotate(pf_dos_operation operation, int size, uint32_t value, uint32_t count) {
    bool is_left = operation == PF_DOS_ROL || operation == PF_DOS_RCL;
    bool takes_carry = operation >= PF_DOS_RCL;
    uint32_t width = 8U * (uint32_t)size + takes_carry;
    uint64_t ring = value | (uint64_t)(takes_carry && pf_dos_cpu.flags & PF_DOS_CARRY) << 8 * size;
    uint32_t left = is_left ? count % width : width - count % width;
    ring = (ring << left | ring >> (width - left)) & ((UINT64_C(1) << width) - 1);
    bool carry = (is_left && !takes_carry ? ring : ring >> (width - 1)) & 1;
    set_flag(PF_DOS_CARRY, carry);
    set_flag(PF_DOS_OVERFLOW, top_bit(size, ring ^ value));
    return (uint32_t)ring & mask_of(size);
}

static uint32_t shift(pf_dos_operation operation, int size, uint32_t value, uint32_t count) {
    if (count == 0) {
        return value;
    }
    if (operation >= PF_DOS_ROL) {
        return rotate(operation, size, value, count);
    }
    if (operation <= PF_DOS_SAL) {
        uint64_t wide = (uint64_t)value << count;
        return finish(size, wide, wide >> 8 * size & 1, top_bit(size, wide ^ value));
    }
    int64_t wide = (operation == PF_DOS_SAR ? with_sign(size, value) : value) >> (count - 1);
    return finish(size, (uint64_t)(wide >> 1), wide & 1,
                  operation == PF_DOS_SHR && top_bit(size, value));
}

uint32_t pf_dos_calculate(pf_dos_operation operation, int size, uint32_t a, uint32_t b) {
    a &= mask_of(size);
    b &= mask_of(size);
    switch (operation) {
    case PF_DOS_NEG:
        return add(PF_DOS_SUB, size, 0, a);
    case PF_DOS_AND:
    case PF_DOS_TEST:
        return finish(size, a & b, false, false);
    case PF_DOS_OR:
        return finish(size, a | b, false, false);
    case PF_DOS_XOR:
        return finish(size, a ^ b, false, false);
    case PF_DOS_NOT:
        return ~a & mask_of(size);
    case PF_DOS_BT:
        set_flag(PF_DOS_CARRY, a >> b % (8U * (uint32_t)size) & 1);
        return a;
    case PF_DOS_BSWA:
        return a << 24 | (a & 0xFF00) << 8 | (a >> 8 & 0xFF00) | a >> 24;
    case PF_DOS_IMUL: {
        int64_t product = with_sign(size, a) * with_sign(size, b);
        set_flag(PF_DOS_CARRY | PF_DOS_OVERFLOW, product != with_sign(size, (uint32_t)product));
        return (uint32_t)product & mask_of(size);
    }
    default:
        return operation < PF_DOS_NEG ? add(operation, size, a, b)
                                      : shift(operation, size, a, b & 31);
    }
}

uint32_t pf_dos_shift_pair(int is_left, int size, uint32_t a, uint32_t b, uint32_t count) {
    int bits = 8 * size;
    count &= 31;
    uint64_t high = (is_left ? a : b) & mask_of(size);
    uint64_t pair = high << bits | ((is_left ? b : a) & mask_of(size));
    if (count == 0) {
        return a;
    }
    return is_left ? finish(size, pair << count >> bits, top_bit(size, pair << (count - 1) >> bits),
                            false)
                   : finish(size, pair >> count, pair >> (count - 1) & 1, false);
}

/* AH and AL, DX and AX, or EDX and EAX. */
static void set_halves(int size, uint32_t high, uint32_t low) {
    pf_dos_register *r = pf_dos_cpu.r;
    uint32_t mask = mask_of(size);
    r[AX].base = NULL;
    r[AX].e = (r[AX].e & ~mask) | (low & mask);
    if (size == 1) {
        r[AX].b.h = (uint8_t)high;
    } else {
        r[DX] = (pf_dos_register){.e = (r[DX].e & ~mask) | (high & mask)};
    }
}

static void divide(bool is_signed, int size, uint32_t value) {
    const pf_dos_register *r = pf_dos_cpu.r;
    uint32_t high = size == 1 ? r[AX].b.h : r[DX].e & mask_of(size);
    uint64_t whole = (uint64_t)(is_signed ? with_sign(size, high) : high) << 8 * size |
                     (r[AX].e & mask_of(size));
    int64_t divisor = with_sign(size, value);
    if (value == 0 || (is_signed && divisor == -1 && whole == UINT64_C(1) << 63)) {
        pf__fail(report_of(pf__pc.app), "divide error, in inline assembly");
        exit(STATUS_FAILED);
    }
    if (is_signed) {
        set_halves(size, (uint32_t)((int64_t)whole % divisor),
                   (uint32_t)((int64_t)whole / divisor));
    } else {
        set_halves(size, (uint32_t)(whole % value), (uint32_t)(whole / value));
    }
}

void pf_dos_multiply(pf_dos_operation operation, int size, uint32_t value) {
    uint32_t low = pf_dos_cpu.r[AX].e & mask_of(size);
    value &= mask_of(size);
    if (operation >= PF_DOS_DIV) {
        divide(operation == PF_DOS_IDIV, size, value);
        return;
    }
    bool is_signed = operation == PF_DOS_IMUL;
    uint64_t product = is_signed ? (uint64_t)(with_sign(size, low) * with_sign(size, value))
                                 : (uint64_t)low * value;
    uint64_t kept =
        is_signed ? (uint64_t)with_sign(size, (uint32_t)product) : product & mask_of(size);
    set_flag(PF_DOS_CARRY | PF_DOS_OVERFLOW, kept != product);
    set_halves(size, (uint32_t)(product >> 8 * size), (uint32_t)product);
}

int pf_dos_test(int condition) {
    static const unsigned tested[] = {
        PF_DOS_OVERFLOW, PF_DOS_CARRY,  PF_DOS_ZERO, PF_DOS_CARRY | PF_DOS_ZERO,
        PF_DOS_SIGN,     PF_DOS_PARITY, 0,           PF_DOS_ZERO};
    enum { LESS = 12 };
    unsigned flags = pf_dos_cpu.flags;
    bool is_less = !(flags & PF_DOS_SIGN) != !(flags & PF_DOS_OVERFLOW);
    return (flags & tested[condition >> 1 & 7] || (condition >= LESS && is_less)) ^ (condition & 1);
}

uint32_t pf_dos_get_flags(void) {
    return (pf_dos_cpu.flags & ~(unsigned)PF_DOS_INTERRUPTS) |
           (pf__pc.holds_interrupts ? 0U : PF_DOS_INTERRUPTS);
}

void pf_dos_set_flags(uint32_t flags) {
    pf_dos_cpu.flags = (uint16_t)flags;
    pf_vga_allow_interrupts(flags & PF_DOS_INTERRUPTS);
}

/* It is a ring, so pushes that C's own code would have undone do no harm. */
static pf_dos_register *stack_at(unsigned place) {
    return &pf_dos_cpu.stack[place % PF_DOS_STACK_SIZE];
}

void pf_dos_push(int size, uint32_t value, char *base) {
    if (size == 4) {
        *stack_at(pf_dos_cpu.stack_top++) = (pf_dos_register){.e = value >> 16};
    }
    pf_dos_register *top = stack_at(pf_dos_cpu.stack_top++);
    top->e = value & 0xFFFF;
    top->base = base;
}

pf_dos_register pf_dos_pop(int size) {
    pf_dos_register top = *stack_at(--pf_dos_cpu.stack_top);
    top.e |= size == 4 ? stack_at(--pf_dos_cpu.stack_top)->e << 16 : 0;
    return top;
}

void pf_dos_push_all(void) {
    for (int i = 0; i < PF_COUNT(pf_dos_cpu.r); i++) {
        pf_dos_push(4, pf_dos_cpu.r[i].e, pf_dos_cpu.r[i].base);
    }
}

void pf_dos_pop_all(void) {
    for (int i = PF_COUNT(pf_dos_cpu.r) - 1; i >= 0; i--) {
        pf_dos_cpu.r[i] = pf_dos_pop(4);
    }
}
