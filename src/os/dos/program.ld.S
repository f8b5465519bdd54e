/* The linker's script, once it is through the preprocessor. As raw bytes, the result is the EXE:
 * DOS loads the extender, which loads the rest. */
#include "os/dos/layout.h"

/* Left to itself, the linker would align each part in the file too. */
#define IN_FILE(section) AT(ADDR(section) - PROGRAM + program_offset)

ENTRY(exe_header)
/* Only so that the linker has no permissions to warn of. */
PHDRS { extender PT_LOAD FLAGS(0); program PT_LOAD FLAGS(0); }
SECTIONS {
    .header EXTENDER - 32 : AT(0) { KEEP(*(.exe_header)) } :extender
    .extender EXTENDER : AT(32) {
        KEEP(*(.stub))
        *libextender.a:*(.text* .rodata* .data* .bss*)
        . = ALIGN(16);
    }
    /* Until the stub has moved itself, its stack follows it. */
    ASSERT(SIZEOF(.extender) <= PAGE_DIRECTORY - 0x400, "the extender has outgrown its place")
    program_offset = 32 + SIZEOF(.extender);
    exe_blocks = (program_offset + 511) / 512;
    exe_last_block = program_offset % 512;

    .text PROGRAM : IN_FILE(.text) { *(.upcall .text*) } :program
    .rodata : IN_FILE(.rodata) {
        *(.rodata*)
        . = ALIGN(4);
        constructors = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
        constructors_end = .;
        . = ALIGN(PAGE_BYTES);
        data_start = .;
    }
    .data : IN_FILE(.data) { *(.data*) data_end = .; }
    .bss : { *(.bss* COMMON) . = ALIGN(PAGE_BYTES); heap_start = .; }
    PROVIDE(needs_coprocessor = 0);
    /DISCARD/ : { *(.note* .eh_frame* .comment) }
}
