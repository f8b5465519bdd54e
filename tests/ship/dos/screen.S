/* SCREEN.COM writes out the text on the screen, since DOS cannot redirect standard error. */
    .code16
    .globl _start
_start:
    push $0xB800
    pop %fs
    xor %si, %si
1:  mov %fs:(%si), %dl
    mov $2, %ah
    int $0x21
    add $2, %si
    cmp $2 * 80 * 25, %si
    jb 1b
    ret
