/* DJGPP's dpmi.h, go32.h, pc.h, crt0.h, sys/nearptr.h, sys/farptr.h and sys/movedata.h. */
#ifndef PF_DOS_DJGPP_H
#define PF_DOS_DJGPP_H

#include "dos_runtime.h"

/* ---- Memory. The first megabyte is always in reach, and nothing is ever paged out. ---- */

#define __djgpp_nearptr_enable() 1
#define __djgpp_nearptr_disable() ((void)0)
#define __djgpp_conventional_base 0
#define __djgpp_base_address 0
#define _dos_ds 0
#define _my_ds() 0
#define _my_cs() 0
#define _go32_my_ds() 0
#define _go32_my_cs() 0
#define _go32_conventional_mem_selector() 0
#define __dpmi_segment_to_descriptor(segment) (segment)
#define __dpmi_free_ldt_descriptor(selector) 0
#define _go32_dpmi_lock_code(start, size) 0
#define _go32_dpmi_lock_data(start, size) 0
#define _go32_dpmi_remaining_physical_memory() 0x1000000U
#define _go32_dpmi_remaining_virtual_memory() _go32_dpmi_remaining_physical_memory()
#define __dpmi_yield() pf_vga_wait(1000)
/* The transfer buffer, which the heap leaves free. */
#define __tb 0x1000
#define __tb_segment (__tb >> 4)
#define __tb_offset 0
#define __tb_size 0x4000
#define _go32_info_block                                                                           \
    ((struct {                                                                                     \
        unsigned selector_for_linear_memory, linear_address_of_transfer_buffer,                    \
            size_of_transfer_buffer;                                                               \
    }){0, __tb, __tb_size})
#define _crt0_startup_flags (*(int[]){0})
#define __dpmi_lock_linear_region(region) 0
#define __dpmi_unlock_linear_region(region) 0
#define __dpmi_get_segment_base_address(selector, base) (*(base) = (selector)*16, 0)
typedef struct {
    uint32_t handle, size, address;
} __dpmi_meminfo;
enum { _CRT0_FLAG_NEARPTR = 0x80, _CRT0_FLAG_NONMOVE_SBRK = 0, _CRT0_FLAG_LOCK_MEMORY = 0x1000 };

#define PF_DOS_PEEK(selector, offset, size) pf_dos_load(pf_dos_select(selector, offset), size)
#define PF_DOS_POKE(selector, offset, size, value)                                                 \
    pf_dos_store(pf_dos_select(selector, offset), size, value)
#define _farpeekb(selector, offset) ((uint8_t)PF_DOS_PEEK(selector, offset, 1))
#define _farpeekw(selector, offset) ((uint16_t)PF_DOS_PEEK(selector, offset, 2))
#define _farpeekl(selector, offset) PF_DOS_PEEK(selector, offset, 4)
#define _farpokeb(selector, offset, value) PF_DOS_POKE(selector, offset, 1, value)
#define _farpokew(selector, offset, value) PF_DOS_POKE(selector, offset, 2, value)
#define _farpokel(selector, offset, value) PF_DOS_POKE(selector, offset, 4, value)
#define _fargetsel() pf_dos_cpu.segments[4]
#define _farsetsel(selector) (_fargetsel() = (selector))
#define _farnspeekb(offset) _farpeekb(_fargetsel(), offset)
#define _farnspeekw(offset) _farpeekw(_fargetsel(), offset)
#define _farnspeekl(offset) _farpeekl(_fargetsel(), offset)
#define _farnspokeb(offset, value) _farpokeb(_fargetsel(), offset, value)
#define _farnspokew(offset, value) _farpokew(_fargetsel(), offset, value)
#define _farnspokel(offset, value) _farpokel(_fargetsel(), offset, value)

#define dosmemput(from, size, to) pf_dos_copy(pf_dos_select(0, to), from, size)
#define dosmemget(from, size, to) pf_dos_copy(to, pf_dos_select(0, from), size)
#define _dosmemputb(from, count, to) dosmemput(from, count, to)
#define _dosmemputw(from, count, to) dosmemput(from, (count)*2, to)
#define _dosmemputl(from, count, to) dosmemput(from, (count)*4, to)
#define _dosmemgetb(from, count, to) dosmemget(from, count, to)
#define _dosmemgetw(from, count, to) dosmemget(from, (count)*2, to)
#define _dosmemgetl(from, count, to) dosmemget(from, (count)*4, to)
#define _movedatab(a, from, b, to, count) movedata(a, from, b, to, count)
#define _movedataw(a, from, b, to, count) movedata(a, from, b, to, (count)*2)
#define _movedatal(a, from, b, to, count) movedata(a, from, b, to, (count)*4)

#define __dpmi_allocate_dos_memory(paragraphs, selector)                                           \
    (PF_DOS_GIVE(selector, (int)pf_dos_allocate_segment(paragraphs)) ?: -1)
#define __dpmi_free_dos_memory(selector) freemem(selector)
#define _go32_dpmi_allocate_dos_memory(info)                                                       \
    !((info)->rm_offset = 0,                                                                       \
      (info)->rm_segment = (info)->pm_selector = pf_dos_allocate_segment((info)->size))
#define _go32_dpmi_free_dos_memory(info) freemem((info)->rm_segment)

/* ---- Interrupts ---- */

typedef pf_dos_dpmi_registers __dpmi_regs;
typedef pf_dos_dpmi_registers _go32_dpmi_registers;
typedef struct {
    uint32_t size, pm_offset;
    uint16_t pm_selector, rm_offset, rm_segment;
} _go32_dpmi_seginfo;

#define __dpmi_int(number, regs) pf_dos_dpmi_int(number, regs)
#define __dpmi_simulate_real_mode_interrupt(number, regs) pf_dos_dpmi_int(number, regs)
#define _go32_dpmi_simulate_int(number, regs) pf_dos_dpmi_int(number, regs)
#define PF_DOS_HANDLER(info) ((pf_vga_handler)pf_dos_flat_pointer((info)->pm_offset))
#define _go32_dpmi_get_protected_mode_interrupt_vector(number, info)                               \
    ((info)->pm_offset = pf_dos_flat_address((void *)pf_vga_vector(number)), 0)
#define _go32_dpmi_set_protected_mode_interrupt_vector(number, info)                               \
    (pf_vga_set_vector(number, PF_DOS_HANDLER(info)), 0)
#define _go32_dpmi_chain_protected_mode_interrupt_vector(number, info)                             \
    (pf_dos_chain(number, PF_DOS_HANDLER(info)), 0)
typedef struct {
    uint32_t offset32;
    uint16_t selector;
} __dpmi_paddr;
#define __dpmi_get_protected_mode_interrupt_vector(number, address)                                \
    ((address)->offset32 = pf_dos_flat_address((void *)pf_vga_vector(number)), 0)
#define __dpmi_set_protected_mode_interrupt_vector(number, address)                                \
    (pf_vga_set_vector(number, (pf_vga_handler)pf_dos_flat_pointer((address)->offset32)), 0)
#define _go32_want_ctrl_break(wanted) ((void)(wanted))
#define __djgpp_set_ctrl_c(enabled) 1
#define _go32_dpmi_allocate_iret_wrapper(info) 0
#define _go32_dpmi_free_iret_wrapper(info) 0

/* ---- Keys and time ---- */

#define getkey()                                                                                   \
    ({                                                                                             \
        int pf_key = pf_dos_getch(0);                                                              \
        pf_key ? pf_key : 0x100 | pf_dos_getch(0);                                                 \
    })
#define getxkey() getkey()
#define ScreenClear() clrscr()
enum { K_Escape = 27, K_Return = 13, K_Space = 32 };
enum { K_Up = 0x148, K_Left = 0x14B, K_Right = 0x14D, K_Down = 0x150 };

typedef int64_t uclock_t;
#define UCLOCKS_PER_SEC 1193180
#define uclock() ((uclock_t)pf_dos_nanoseconds() / 1000 * UCLOCKS_PER_SEC / 1000000)
#define rawclock() pf_dos_ticks(1)

#endif
