/* The registers and instructions that a listing's inline assembly is translated into. */
#ifndef PF_DOS_X86_H
#define PF_DOS_X86_H

#include <pageflip/vga.h>

typedef struct pf_dos_register {
    union {
        uint32_t e;
        uint16_t x;
        struct {
            uint8_t l, h;
        } b;
    };
    char *base; /* what it counts from, if it is an offset into the program's own data */
} pf_dos_register;

enum { PF_DOS_STACK_SIZE = 1024 };

typedef struct pf_dos_processor {
    pf_dos_register r[8]; /* AX, CX, DX, BX, SP, BP, SI, DI */
    uint16_t segments[6]; /* ES, CS, SS, DS, FS, GS */
    uint16_t flags;
    unsigned float_top;
    double floats[8];

    /* An interrupt handler's changes to the rest are kept. */
    unsigned turns; /* of all loops */
    unsigned stack_top;
    pf_dos_register stack[PF_DOS_STACK_SIZE]; /* a word in each */
} pf_dos_processor;

PF_API pf_dos_processor pf_dos_cpu;

enum {
    PF_DOS_CARRY = 0x1,
    PF_DOS_PARITY = 0x4,
    PF_DOS_ZERO = 0x40,
    PF_DOS_SIGN = 0x80,
    PF_DOS_INTERRUPTS = 0x200,
    PF_DOS_DOWNWARD = 0x400,
    PF_DOS_OVERFLOW = 0x800
};

/* clang-format off */
typedef enum {
    PF_DOS_ADD, PF_DOS_ADC, PF_DOS_INC, PF_DOS_SUB, PF_DOS_SBB, PF_DOS_CMP, PF_DOS_DEC, PF_DOS_NEG,
    PF_DOS_AND, PF_DOS_TEST, PF_DOS_OR, PF_DOS_XOR, PF_DOS_NOT, PF_DOS_BT, PF_DOS_BSWA,
    PF_DOS_MUL, PF_DOS_IMUL, PF_DOS_DIV, PF_DOS_IDIV,
    PF_DOS_SHL, PF_DOS_SAL, PF_DOS_SHR, PF_DOS_SAR, PF_DOS_ROL, PF_DOS_ROR, PF_DOS_RCL, PF_DOS_RCR,
    PF_DOS_MOVS, PF_DOS_STOS, PF_DOS_LODS, PF_DOS_SCAS, PF_DOS_CMPS, PF_DOS_OUTS, PF_DOS_INS
} pf_dos_operation;
/* clang-format on */

typedef enum { PF_DOS_ONCE, PF_DOS_REPEAT, PF_DOS_UNTIL_EQUAL } pf_dos_prefix;

/* Sizes are in bytes. These set the flags as the processor would. */
PF_API uint32_t pf_dos_calculate(pf_dos_operation operation, int size, uint32_t a, uint32_t b);
/* Or divides: the forms that work on DX and AX. */
PF_API void pf_dos_multiply(pf_dos_operation operation, int size, uint32_t value);
PF_API uint32_t pf_dos_shift_pair(int is_left, int size, uint32_t a, uint32_t b, uint32_t count);
/* A condition, by the processor's number for it. */
PF_API int pf_dos_test(int condition);
PF_API uint32_t pf_dos_get_flags(void);
PF_API void pf_dos_set_flags(uint32_t flags);

PF_API void pf_dos_push(int size, uint32_t value, char *base);
PF_API pf_dos_register pf_dos_pop(int size);
PF_API void pf_dos_push_all(void);
PF_API void pf_dos_pop_all(void);

/* Follows C's store to a register, which may have been of a pointer's offset. Gives its value. */
PF_API uint16_t pf_dos_find_base(int number);
/* A pointer, from the number of a segment register and an offset. */
PF_API void *pf_dos_reach(int segment, uint32_t offset, char *base);
PF_API uint32_t pf_dos_load(const void *at, int size);
PF_API void pf_dos_store(void *at, int size, uint32_t value);
PF_API void pf_dos_string(pf_dos_operation operation, int size, pf_dos_prefix prefix, int segment,
                          int is_flat);
PF_API uint32_t pf_dos_in(uint32_t port, int size);
PF_API void pf_dos_out(uint32_t port, int size, uint32_t value);
PF_API void pf_dos_interrupt(int number);

#define PF_DOS_EITHER(a, b) ((a) ? (a) : (b))
#define PF_DOS_BASE(a, b) PF_DOS_EITHER(pf_dos_cpu.r[a].base, pf_dos_cpu.r[b].base)
#define PF_DOS_ST(i) pf_dos_cpu.floats[(pf_dos_cpu.float_top + (i)) & 7]
#define PF_DOS_PUSH_FLOAT(value) (PF_DOS_ST(7) = (value), pf_dos_cpu.float_top--)

#endif
