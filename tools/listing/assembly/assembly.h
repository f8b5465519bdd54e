/* Inline assembly, which becomes C on the registers and calls of include/dos/x86.h. */
#ifndef PF_TOOLS_LISTING_ASSEMBLY_H
#define PF_TOOLS_LISTING_ASSEMBLY_H

#include "listing/syntax/parser.h"

/* In the processor's order. */
enum { AX, CX, DX, BX, SP, BP, SI, DI, REGISTER_COUNT };
enum { ES, CS, SS, DS, FS, GS };
enum { NONE = -1, MAX_OPERANDS = 3 };

typedef enum OperandKind {
    OPERAND_NUMBER,
    OPERAND_REGISTER,
    OPERAND_SEGMENT,
    OPERAND_FLOAT, /* st(number) */
    OPERAND_MEMORY,
    OPERAND_OFFSET,    /* of a variable */
    OPERAND_SEGMENT_OF /* a variable */
} OperandKind;

typedef struct Operand {
    OperandKind kind;
    int size;         /* in bytes; 0 if only the other operand says */
    int64_t number;   /* or displacement */
    int base;         /* a register itself, or the first in an address */
    int index, scale; /* the second */
    int segment;
    bool is_high;         /* as in AH */
    bool is_wide;         /* the address has registers of 32 bits */
    const char *variable; /* as C writes it */
    const Type *type;
} Operand;

typedef struct Assembler {
    Parser *parser;
    Program *program;
    Token *first, *end; /* where its labels are */
    int serial;         /* for labels that no other block may share; or 0 */
    const char *repeat; /* these three are prefixes, for the next instruction */
    int segment;
    bool is_widened;

    /* The instruction in hand. */
    Token *at, *stop, *place;
    char mnemonic[16];
    Operand operands[MAX_OPERANDS];
    int count;
    const char *code;
} Assembler;

/* ---- operands.c ---- */

/* Gives false for a token that is no register. */
bool find_register(const Token *token, Operand *operand);
Operand register_operand(int number, int size);
Operand variable_operand(const Program *program, const char *variable, const Type *type);
bool read_assembly_number(const Token *token, int64_t *number);
/* Reads the rest of the instruction into `operands`. False once it has been refused. */
bool parse_operands(Assembler *assembler);

/* ---- frame.c ---- */

/* Turns an operand such as [bp+6] into the parameter that it means, if that is certain. */
void find_parameter(Assembler *assembler, Operand *operand);

/* ---- access.c ---- */

void emit(Assembler *assembler, const char *format, ...) PF_PRINTF(2);
/* C for the value of an operand, taken as so many bytes. */
const char *value_of(Assembler *assembler, const Operand *operand, int size);
/* C for a pointer to an operand in memory. */
const char *address_of(Assembler *assembler, const Operand *operand);
/* C for the sum in an operand's brackets. */
const char *offset_of(Assembler *assembler, const Operand *operand);
/* C for the pointer that an operand counts from, if it is an offset into the program's own data. */
const char *base_of(Assembler *assembler, const Operand *operand);
/* `base` is as base_of gives it; NULL leaves a register's as it is. */
void store(Assembler *assembler, const Operand *operand, int size, const char *value,
           const char *base);
void move(Assembler *assembler, const Operand *to, const Operand *from);

/* ---- instructions.c ---- */

Assembler new_assembler(Parser *parser, Token *first, Token *end);
bool is_mnemonic(Span word);
/* The C for a line: any labels, and an instruction. */
const char *assemble(Assembler *assembler, Token *first, Token *end);
/* The same for lines of text, which are all put at `place`. */
const char *assemble_text(Parser *parser, const Token *place, const char *text);
void refuse_instruction(Assembler *assembler, const char *why);

/* ---- jumps.c ---- */

const char *spell_label(Program *program, const Token *label);
void define_label(Assembler *assembler, const Token *label);
/* The number for pf_dos_test of a condition such as "nz"; NULL if it is none. */
const char *condition_named(const char *name);
bool is_jump(const char *mnemonic);
void assemble_jump(Assembler *assembler);

/* ---- floats.c ---- */

/* False if the mnemonic is not among those known. */
bool assemble_float(Assembler *assembler);

/* ---- blocks.c ---- */

/* A statement that starts with asm, in any spelling. */
void parse_assembly(Parser *parser);
void skip_outer_assembly(Parser *parser);
/* A statement that returns what a function left in its registers. */
const char *return_registers(Parser *parser);

/* ---- gnu.c ---- */

void parse_gnu_assembly(Parser *parser);

/* ---- watcom.c ---- */

/* The functions of #pragma aux: before a unit is parsed, and after. */
void declare_inline_functions(Parser *parser);
void define_inline_functions(Parser *parser);

#endif
