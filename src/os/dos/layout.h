/* Where things are in a DOS program's memory. Assembly and the linker's script read this too.
 *
 * The program's segments start at 4 MiB. So a null pointer leads to no page, and DOS's own memory
 * is at the very top, where addresses wrap round. */
#ifndef PF_OS_DOS_LAYOUT_H
#define PF_OS_DOS_LAYOUT_H

#define SEGMENT_BASE 0x400000
#define PAGE_BYTES 0x1000

#define STACK_BOTTOM 0x400000
#define STACK_TOP 0xC00000
#define CRASH_STACK_TOP 0xC10000
#define EXTENDER 0x1000000 /* the same 64 KiB that DOS loaded it into */
#define PROGRAM 0x1010000
#define HEAP_LIMIT 0x40000000

/* Within the extender's 64 KiB, after its code and variables. */
#define PAGE_DIRECTORY 0x3000
#define LOW_PAGE_TABLE 0x4000
#define OWN_PAGE_TABLE 0x5000
#define TRAP_STACK_TOP 0x7000
#define REAL_STACK_TOP 0x8000
#define DMA_PAGE 0x8000
#define HELD_TEXT 0x9000
#define HELD_TEXT_BYTES 0x1000
#define TRANSFER 0xA000
#define TRANSFER_BYTES 0x4000
#define SCRAP_TABLE 0xE000
#define SCRAP_PAGE 0xF000

#define TRAP_CODE 0x08
#define TRAP_DATA 0x10
#define PROGRAM_CODE 0x1B
#define PROGRAM_DATA 0x23
#define REAL_CODE 0x28
#define REAL_DATA 0x30
#define FLAT_DATA 0x38
#define TASK 0x40
#define VCPI_CODE 0x48

/* The program calls the extender by these interrupts. */
#define CALL_REAL_MODE 0x80
#define CALL_RESTORE 0x81
#define CALL_EXIT 0x82

#endif
