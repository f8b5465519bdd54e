/* Interrupt 21h. */
#include "vga/machine.h"

#include <stdlib.h>

enum { NO_FILE = 2, BAD_HANDLE = 6, NO_MEMORY = 8 };

static void print_up_to_dollar(int segment, int offset) {
    for (int i = 0; i < 0x10000; i++) {
        char character = (char)pf_vga_peek(segment, offset + i);
        if (character == '$') {
            return;
        }
        pf__console_write(&character, 1, -1);
    }
}

static bool answer(pf_vga_regs *regs, long result, int error) {
    regs->ax = (uint16_t)(result < 0 ? error : result);
    regs->flags = (uint16_t)((regs->flags & ~PF_DOS_CARRY) | (result < 0 ? PF_DOS_CARRY : 0));
    return true;
}

static bool file_service(pf_vga_regs *regs) {
    char *data = pf_vga_pointer(regs->ds, regs->dx);
    switch (regs->ax >> 8) {
    case 0x3C:
        return answer(regs, pf_dos_open(data, PF_DOS_READ_WRITE | PF_DOS_CREATE | PF_DOS_TRUNCATE),
                      NO_FILE);
    case 0x3D:
        return answer(regs, pf_dos_open(data, regs->ax & 3), NO_FILE);
    case 0x3E:
        return answer(regs, pf_dos_close(regs->bx), BAD_HANDLE);
    case 0x3F:
        return answer(regs, pf_dos_read(regs->bx, data, regs->cx), BAD_HANDLE);
    case 0x40:
        return answer(regs, pf_dos_write(regs->bx, data, regs->cx), BAD_HANDLE);
    case 0x42: {
        long place =
            pf_dos_seek(regs->bx, (int32_t)((uint32_t)regs->cx << 16 | regs->dx), regs->ax & 3);
        regs->dx = (uint16_t)(place >> 16);
        return answer(regs, place, BAD_HANDLE);
    }
    default:
        return false;
    }
}

static void tell_time(pf_vga_regs *regs) {
    int64_t now = pf_dos_milliseconds();
    regs->cx = (uint16_t)(now / 3600000 % 24 << 8 | now / 60000 % 60);
    regs->dx = (uint16_t)(now / 1000 % 60 << 8 | now / 10 % 100);
}

bool pf__dos_service(pf_vga_regs *regs) {
    int function = regs->ax >> 8;
    switch (function) {
    case 0x01:
    case 0x07:
    case 0x08:
        regs->ax = (uint16_t)(function << 8 | pf_dos_getch(function == 1));
        return true;
    case 0x02:
        pf__console_write(&(char){(char)regs->dx}, 1, -1);
        return true;
    case 0x09:
        print_up_to_dollar(regs->ds, regs->dx);
        return true;
    case 0x0B: /* whether a key waits */
        regs->ax = has_key() ? 0x0BFF : 0x0B00;
        return true;
    case 0x25:
        pf_vga_set_vector(regs->ax, pf__handler_at(regs->ds, regs->dx));
        return true;
    case 0x2C:
        tell_time(regs);
        return true;
    case 0x30: /* version 6.22 */
        regs->ax = 0x1606;
        return true;
    case 0x35: { /* a handler is lent a segment, like any array */
        pf_vga_handler handler = pf_vga_vector(regs->ax);
        void *address = NULL;
        memcpy(&address, &handler, sizeof address);
        regs->es = (uint16_t)pf_vga_segment(address);
        regs->bx = 0;
        return true;
    }
    case 0x48: {
        unsigned segment = pf_dos_allocate_segment(regs->bx);
        return answer(regs, segment ? (long)segment : -1, NO_MEMORY);
    }
    case 0x49:
        pf_dos_free(pf_vga_pointer(regs->es, 0));
        return answer(regs, 0, 0);
    case 0x4C:
        exit(regs->ax & 0xFF);
    default:
        return file_service(regs);
    }
}
