/* The string instructions, such as rep movsw. */
#include "vga/machine.h"

typedef struct Transfer {
    pf_dos_operation operation;
    int size, segment;
    bool is_flat, uses_source, uses_target;
} Transfer;

static uint8_t *pointer_in(const Transfer *transfer, int segment, const pf_dos_register *offset) {
    return transfer->is_flat ? pf_dos_select(pf_dos_cpu.segments[segment], offset->e)
                             : pf_dos_reach(segment, offset->x, offset->base);
}

static void add_to(const Transfer *transfer, pf_dos_register *counter, uint32_t amount) {
    if (transfer->is_flat) {
        counter->e += amount;
    } else {
        counter->x = (uint16_t)(counter->x + amount);
    }
}

static void advance(const Transfer *transfer, uint32_t count) {
    uint32_t distance =
        count * (uint32_t)transfer->size * (pf_dos_cpu.flags & PF_DOS_DOWNWARD ? ~0U : 1);
    add_to(transfer, &pf_dos_cpu.r[SI], transfer->uses_source ? distance : 0);
    add_to(transfer, &pf_dos_cpu.r[DI], transfer->uses_target ? distance : 0);
}

static void step(const Transfer *transfer) {
    pf_dos_register *r = pf_dos_cpu.r;
    int size = transfer->size;
    uint32_t value = transfer->uses_source
                         ? pf_dos_load(pointer_in(transfer, transfer->segment, &r[SI]), size)
                         : r[AX].e;
    if (transfer->operation == PF_DOS_LODS) {
        uint32_t mask = UINT32_MAX >> (32 - 8 * size);
        r[AX] = (pf_dos_register){.e = (r[AX].e & ~mask) | value};
    } else if (transfer->operation == PF_DOS_OUTS) {
        pf_dos_out(r[DX].x, size, value);
    } else if (transfer->operation == PF_DOS_SCAS || transfer->operation == PF_DOS_CMPS) {
        pf_dos_calculate(PF_DOS_CMP, size, value,
                         pf_dos_load(pointer_in(transfer, ES, &r[DI]), size));
    } else {
        value = transfer->operation == PF_DOS_INS ? pf_dos_in(r[DX].x, size) : value;
        pf_dos_store(pointer_in(transfer, ES, &r[DI]), size, value);
    }
    advance(transfer, 1);
}

/* A whole copy or fill at once, unless it wraps, overlaps or goes through the card. */
static bool run_at_once(const Transfer *transfer, uint32_t count) {
    const pf_dos_register *r = pf_dos_cpu.r;
    size_t size = (size_t)count * (size_t)transfer->size;
    bool wraps = !transfer->is_flat &&
                 (r[DI].x + size > 0xFA00 || (transfer->uses_source && r[SI].x + size > 0xFA00));
    if (transfer->operation > PF_DOS_STOS || pf_dos_cpu.flags & PF_DOS_DOWNWARD || wraps) {
        return false;
    }
    uint8_t *to = pointer_in(transfer, ES, &r[DI]);
    const uint8_t *from =
        transfer->uses_source ? pointer_in(transfer, transfer->segment, &r[SI]) : NULL;
    if (pf__is_in_planes(to) || pf__is_in_planes(from) ||
        (from && (uintptr_t)to - (uintptr_t)from < size)) {
        return false;
    }
    if (from) {
        memmove(to, from, size);
    }
    for (size_t i = 0; !from && i < size; i++) {
        to[i] = (uint8_t)(r[AX].e >> 8 * (i & (size_t)(transfer->size - 1)));
    }
    advance(transfer, count);
    return true;
}

void pf_dos_string(pf_dos_operation operation, int size, pf_dos_prefix prefix, int segment,
                   int is_flat) {
    const Transfer transfer = {operation,
                               size,
                               segment,
                               is_flat,
                               operation != PF_DOS_STOS && operation != PF_DOS_SCAS &&
                                   operation != PF_DOS_INS,
                               operation != PF_DOS_LODS && operation != PF_DOS_OUTS};
    if (prefix == PF_DOS_ONCE) {
        step(&transfer);
        return;
    }
    bool compares = operation == PF_DOS_SCAS || operation == PF_DOS_CMPS;
    uint32_t count = is_flat ? pf_dos_cpu.r[CX].e : pf_dos_cpu.r[CX].x;
    uint32_t done = run_at_once(&transfer, count) ? count : 0;
    for (bool goes_on = true; goes_on && done < count; done++) {
        step(&transfer);
        goes_on = !compares || !(pf_dos_cpu.flags & PF_DOS_ZERO) == (prefix == PF_DOS_UNTIL_EQUAL);
    }
    add_to(&transfer, &pf_dos_cpu.r[CX], 0 - done);
    pf__pc_spend((int64_t)done * size * BYTE_TIME / 2);
}
