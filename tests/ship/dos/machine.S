/* MACHINE.COM writes out all that a game must leave as it found it. With any argument, it instead
 * makes the BIOS say that there is no coprocessor. */
    .code16
    .globl _start
_start:
    push $0
    pop %fs
    cmpb $0, 0x80
    je 1f
    andb $~2, %fs:0x410
    ret
1:  mov $report, %di
    xor %si, %si
    mov $4 * 256, %cx
    rep movsb %fs:(%si), %es:(%di)
    mov %fs:0x449, %al          /* the video mode */
    stosb
    mov %fs:0x500, %al          /* whether the screen is being printed */
    stosb
    in $0x21, %al
    stosb
    in $0xA1, %al
    stosb
    mov $0xE2, %al              /* the timer's mode */
    out %al, $0x43
    in $0x40, %al
    and $0x3F, %al
    stosb
    mov $0x4300, %ax
    int $0x2F
    cmp $0x80, %al
    jne 1f
    push %es
    mov $0x4310, %ax
    int $0x2F
    mov %bx, xms
    mov %es, xms + 2
    pop %es
    mov $8, %ah                 /* free XMS */
    lcall *xms
    stosw
1:  cmpl $0, %fs:4 * 0x67
    je 1f
    mov $0x42, %ah              /* free EMS */
    int $0x67
    mov %bx, %ax
    stosw
1:  mov $0x40, %ah
    mov $1, %bx
    mov $report, %dx
    mov %di, %cx
    sub %dx, %cx
    int $0x21
    ret
xms:
    .long 0
report:
