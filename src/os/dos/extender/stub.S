/* All of the extender that cannot be C: the start in real mode, the switches between modes, and
 * the entries of interrupts. */
#include "os/dos/layout.h"

/* A label as real mode knows it. */
#define AT(label) (label - stub)
#define PRESENT 3 /* and writable */
#define FOR_PROGRAM 7
#define SCAN_CODES_WRITTEN (shared + 256)
#define HAS_BREAK (shared + 257)
#define OWN_SEGMENT (shared + 258)
#define PSP (shared + 260)

    .section .exe_header, "a"
    .globl exe_header
exe_header:
    .ascii "MZ"
    .word exe_last_block, exe_blocks
    .word 0, 2                  /* no relocations; the header's paragraphs */
    .word 0x1400, 0xFFFF        /* room to move into a whole 64 KiB; all the rest is welcome */
    .word 0, PAGE_DIRECTORY     /* SS and SP */
    .word 0, 0, 0, 0x1C, 0      /* checksum, IP, CS, the relocations' place, overlay */
    .balign 32, 0

    .section .stub, "awx"
    .code16
    .arch i8086
stub:
    push %cs
    pop %ds
    cld
    /* An 8086 always sets the top flag, and a 286 always clears the three below it. */
    pushf
    mov $0x7000, %ax
    push %ax
    popf
    pushf
    pop %ax
    popf
    mov $AT(needs_386), %dx
    test $0x80, %ah
    jnz refuse
    test $0x70, %ah
    jz refuse
    mov $0x30, %ah
    int $0x21
    mov $AT(needs_newer_dos), %dx
    xchg %al, %ah
    cmp $3 * 256 + 30, %ax
    jae move_to_a_page
refuse:
    mov $9, %ah
    int $0x21
    mov $0x4C01, %ax
    int $0x21

    .arch i386
move_to_a_page:
    mov %es, AT(PSP)
    mov %cs, %ax
    add $(PAGE_DIRECTORY + PAGE_BYTES) / 16 - 1, %ax
    xor %al, %al
    mov %ax, AT(OWN_SEGMENT)
    mov %ax, AT(real_mode_address) + 2
    mov %ax, %es
    xor %si, %si
    xor %di, %di
    mov $PAGE_DIRECTORY, %cx
    rep movsb
    mov %ax, %ds
    mov %ax, %ss
    mov $REAL_STACK_TOP, %sp
    push %ax
    push $AT(1f)
    lret
1:  xor %al, %al
    mov $3 * PAGE_BYTES, %cx
    rep stosb

find_xms:
    mov $0x4300, %ax
    int $0x2F
    cmp $0x80, %al
    jne find_vcpi
    mov $0x4310, %ax
    int $0x2F
    mov %bx, AT(xms_entry)
    mov %es, AT(xms_entry) + 2
    /* With XMS, VCPI is needed only if a memory manager already has the processor. */
    smsw %ax
    test $1, %al
    jz no_vcpi

find_vcpi:
    push $0
    pop %es
    cmpl $0, %es:4 * 0x67
    je no_vcpi
    mov $0xDE00, %ax
    xor %cx, %cx                /* DOSBox answers in real mode only to these two values */
    mov $0x12, %di
    int $0x67
    test %ah, %ah
    jnz no_vcpi
    push %ds
    pop %es
    mov $LOW_PAGE_TABLE, %di
    mov $AT(descriptors) + VCPI_CODE, %si
    mov $0xDE01, %ax
    int $0x67
    test %ah, %ah
    jnz no_vcpi
    mov %ebx, AT(vcpi_entry)
    incb AT(has_vcpi)
    jmp make_page_tables

no_vcpi:
    mov $AT(needs_plain_dos), %dx
    smsw %ax
    test $1, %al
    jnz refuse
    mov $FOR_PROGRAM, %eax
    mov $LOW_PAGE_TABLE, %di
1:  mov %eax, (%di)
    add $PAGE_BYTES, %eax
    add $4, %di
    cmp $LOW_PAGE_TABLE + 4 * 0x110, %di
    jb 1b

    /* The low table says where our own pages really are. */
make_page_tables:
    mov AT(OWN_SEGMENT), %si
    shr $6, %si
    xor %bx, %bx
1:  mov LOW_PAGE_TABLE(%bx, %si), %eax
    and $-PAGE_BYTES, %ax
    or $PRESENT, %al
    mov %eax, OWN_PAGE_TABLE(%bx)
    add $4, %bx
    cmp $4 * 16, %bx
    jb 1b
    mov OWN_PAGE_TABLE + LOW_PAGE_TABLE / 1024, %eax
    or $FOR_PROGRAM, %al
    mov %eax, PAGE_DIRECTORY
    mov OWN_PAGE_TABLE + OWN_PAGE_TABLE / 1024, %eax
    or $FOR_PROGRAM, %al
    mov %eax, PAGE_DIRECTORY + ((EXTENDER + SEGMENT_BASE) >> 20)
    /* As its own last entry, the directory shows every table at the top of memory. */
    mov OWN_PAGE_TABLE + PAGE_DIRECTORY / 1024, %eax
    mov %eax, PAGE_DIRECTORY + 4 * 1023
    xor %al, %al
    mov %eax, AT(directory_address)

fill_in_addresses:
    movzwl AT(OWN_SEGMENT), %eax
    shl $4, %eax
    mov %eax, AT(own_address)
    mov $AT(to_relocate), %si
1:  mov (%si), %di
    add %eax, (%di)
    add $2, %si
    cmp $AT(to_relocate_end), %si
    jb 1b

to_protected_mode:
    cli
    cmpb $0, %cs:AT(has_vcpi)
    je 1f
    mov %cs:AT(own_address), %esi
    add $AT(directory_address), %esi
    mov $0xDE0C, %ax
    int $0x67
1:  lgdtl %cs:AT(descriptors_place)
    lidtl %cs:AT(interrupts_place)
    mov %cs:AT(directory_address), %eax
    mov %eax, %cr3
    mov %cr0, %eax
    or $0x80000001, %eax
    mov %eax, %cr0
    ljmpl $TRAP_CODE, $load_task

leave_protected_mode:
    mov $REAL_DATA, %ax
    mov %ax, %ds
    mov %ax, %es
    mov %ax, %fs
    mov %ax, %gs
    mov %ax, %ss
    lidtl AT(real_interrupts_place)
    mov %cr0, %eax
    and $0x7FFFFFFE, %eax
    mov %eax, %cr0
    ljmp *%cs:AT(real_mode_address)
in_real_mode:
    mov %cs, %ax
    mov %ax, %ss
    mov $AT(real_registers), %esp
    popal
    pop %ds
    pop %es
    mov $REAL_STACK_TOP, %esp
    cmpb $0, %cs:AT(is_interrupt)
    je 1f
    pushf
1:  lcall *%cs:AT(real_target)
    cli
    pushf
    popw %cs:AT(real_registers) + 36
    mov $AT(real_registers) + 36, %esp
    push %es
    push %ds
    pushal
    mov $REAL_STACK_TOP, %esp
    jmp to_protected_mode

/* Interrupt 15h. The BIOS offers each scan code here first, and drops it if the carry is clear.
 * It is left to type the text, in the player's layout, but Pause would have it stop the machine. */
    .globl keyboard_hook, break_hook, ignore_hook, error_hook, old_system_call
keyboard_hook:
    pushf
    cmp $0x4F, %ah
    jne 2f
    push %bx
    movzbw %cs:AT(SCAN_CODES_WRITTEN), %bx
    mov %al, %cs:AT(shared)(%bx)
    incb %cs:AT(SCAN_CODES_WRITTEN)
    pop %bx
    cmp $0xE1, %al
    jne 1f
    movb $3, %cs:AT(codes_to_drop)
1:  cmpb $0, %cs:AT(codes_to_drop)
    je 2f
    decb %cs:AT(codes_to_drop)
    popf
    clc
    lret $2
2:  popf
    ljmp *%cs:AT(old_system_call)

break_hook:
    movb $1, %cs:AT(HAS_BREAK)
ignore_hook:
    iret

/* In place of "Abort, Retry, Fail?", the call fails. */
error_hook:
    mov $3, %al
    iret

    .code32
/* Under VCPI the server has done this. */
load_task:
    mov $TRAP_DATA, %eax
    mov %eax, %ds
    andb $~2, descriptors + TASK + 5 /* no longer busy */
    mov $TASK, %eax
    ltr %ax
in_protected_mode:
    mov $TRAP_DATA, %eax
    mov %eax, %ss
    mov %ss:saved_stack, %esp
    mov $PROGRAM_DATA, %eax
    mov %eax, %ds
    mov %eax, %es
    mov %eax, %fs
    mov %eax, %gs
    push $2                     /* real mode may have left any flags */
    popf
    clts
    jmp *resume_at

    .globl run_in_real_mode
run_in_real_mode:
    mov 4(%esp), %al
    mov %al, is_interrupt
    pushal
    mov %esp, saved_stack
    movl $2f, resume_at
    cmpb $0, has_vcpi
    jne 1f
    ljmp $REAL_CODE, $AT(leave_protected_mode)
    /* The server wants a stack in the first megabyte, with a frame for IRETD on it. */
1:  movzwl OWN_SEGMENT, %ebx
    mov own_address, %ecx
    mov $FLAT_DATA, %eax
    mov %eax, %ds
    mov %eax, %ss
    lea REAL_STACK_TOP(%ecx), %esp
    .rept 5                     /* GS, FS, DS, ES and SS */
    push %ebx
    .endr
    push $REAL_STACK_TOP
    push $0x23002
    push %ebx
    push $AT(in_real_mode)
    mov $0xDE0C, %eax
    lcall *%cs:vcpi_entry
2:  popal
    ret

    .globl trap_entries
trap_entries:
    .rept 256
    call trap
    .endr
/* Where the processor pushed no error code, a second copy of the entry's address stands for it. */
trap:
    cmp $EXTENDER + TRAP_STACK_TOP - 24, %esp
    jne 1f
    push (%esp)
1:  pushal
    cld
    push %esp
    call handle_trap
    pop %eax
    popal
    add $8, %esp
    iret

    .globl enter_program
enter_program:
    mov 4(%esp), %eax
    mov %eax, STACK_TOP - 4
    push $PROGRAM_DATA
    push $STACK_TOP - 8
    push $0x3202                /* with interrupts, and leave to use the ports */
    push $PROGRAM_CODE
    push $pf__dos_start
    iret

    .macro descriptor base, limit, access, flags
    .word \limit & 0xFFFF, \base & 0xFFFF
    .byte \base >> 16 & 0xFF, \access, \flags | \limit >> 16, \base >> 24
    .endm

    .balign 8
descriptors:
    .quad 0
    descriptor SEGMENT_BASE, 0xFFFFF, 0x9A, 0xC0
    descriptor SEGMENT_BASE, 0xFFFFF, 0x92, 0xC0
    descriptor SEGMENT_BASE, 0xFFFFF, 0xFA, 0xC0
    descriptor SEGMENT_BASE, 0xFFFFF, 0xF2, 0xC0
    descriptor 0, 0xFFFF, 0x9A, 0
    descriptor 0, 0xFFFF, 0x92, 0
    descriptor 0, 0xFFFFF, 0x92, 0xC0
    .word 103, AT(task), 0x8900, 0
    .quad 0, 0, 0               /* the VCPI server's */
descriptors_end:

task:
    .long 0, EXTENDER + TRAP_STACK_TOP, TRAP_DATA
    .fill 22, 4, 0
    .word 0, 104                /* no map of ports */

descriptors_place:
    .word descriptors_end - descriptors - 1
    .long AT(descriptors)
interrupts_place:
    .word 8 * 256 - 1
    .long AT(interrupt_table)
real_interrupts_place:
    .word 4 * 256 - 1
    .long 0

/* What VCPI's switch to protected mode takes. */
directory_address:
    .long 0, AT(descriptors_place), AT(interrupts_place)
    .word 0, TASK
    .long in_protected_mode
    .word TRAP_CODE

/* Each gets `own_address` added. */
to_relocate:
    .word AT(descriptors) + REAL_CODE + 2, AT(descriptors) + REAL_DATA + 2
    .word AT(descriptors) + TASK + 2, AT(descriptors_place) + 2, AT(interrupts_place) + 2
    .word AT(directory_address) + 4, AT(directory_address) + 8
to_relocate_end:

    .globl shared, has_vcpi, xms_entry, real_registers, real_target, interrupt_table
    .balign 8
interrupt_table:    .space 8 * 256
shared:             .space 320
real_registers:     .space 40
real_target:        .long 0
xms_entry:          .long 0
old_system_call:    .long 0
own_address:        .long 0
saved_stack:        .long EXTENDER + TRAP_STACK_TOP - 64
resume_at:          .long extender_main
real_mode_address:  .word AT(in_real_mode), 0
vcpi_entry:         .long 0
                    .word VCPI_CODE
has_vcpi:           .byte 0
is_interrupt:       .byte 0
codes_to_drop:      .byte 0

needs_386:
    .ascii "This game needs a 386 or later.\r\n$"
needs_newer_dos:
    .ascii "This game needs DOS 3.3 or later.\r\n$"
needs_plain_dos:
    .ascii "This game cannot run under Windows, or a memory manager with no VCPI.\r\n"
    .ascii "Restart in MS-DOS mode, take NOVCPI out of CONFIG.SYS, or use DOSBox.\r\n$"

/* Ring 3. The extender has pushed where the program was, its flags, and the cause. */
    .section .upcall, "ax"
    .globl upcall_entry
upcall_entry:
    pushal
    cld
    push 32(%esp)
    call pf__dos_upcall
    pop %eax
    popal
    add $4, %esp
    popf
    ret

    .section .note.GNU-stack, "", @progbits
