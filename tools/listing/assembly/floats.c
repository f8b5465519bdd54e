/* The coprocessor's arithmetic, on a stack of doubles. Its comparisons and modes are left out. */
#include "listing/assembly/assembly.h"

static const char *float_value(Assembler *assembler, const Operand *operand, bool is_integer) {
    Program *program = assembler->program;
    if (operand->kind == OPERAND_FLOAT) {
        return text_of(program, "PF_DOS_ST(%d)", (int)operand->number);
    }
    if (operand->kind != OPERAND_MEMORY || operand->size > (is_integer ? 4 : 8)) {
        refuse_instruction(assembler, "cannot take that operand");
    }
    if (is_integer) {
        int size = operand->size == 2 ? 2 : 4;
        return text_of(program, "(int%d_t)%s", size * 8, value_of(assembler, operand, size));
    }
    return text_of(program, "*(%s *)%s", operand->size == 8 ? "double" : "float",
                   address_of(assembler, operand));
}

static bool assemble_alone(Assembler *assembler) {
    static const char *const forms[][2] = {
        {"fld1", "PF_DOS_PUSH_FLOAT(1)"},
        {"fldz", "PF_DOS_PUSH_FLOAT(0)"},
        {"fldpi", "PF_DOS_PUSH_FLOAT(M_PI)"},
        {"fsqrt", "PF_DOS_ST(0) = sqrt(PF_DOS_ST(0))"},
        {"fsin", "PF_DOS_ST(0) = sin(PF_DOS_ST(0))"},
        {"fcos", "PF_DOS_ST(0) = cos(PF_DOS_ST(0))"},
        {"fabs", "PF_DOS_ST(0) = fabs(PF_DOS_ST(0))"},
        {"fchs", "PF_DOS_ST(0) = -PF_DOS_ST(0)"},
        {"frndint", "PF_DOS_ST(0) = rint(PF_DOS_ST(0))"},
        {"fsincos", "PF_DOS_PUSH_FLOAT(cos(PF_DOS_ST(0))); PF_DOS_ST(1) = sin(PF_DOS_ST(1))"},
        {"fpatan", "PF_DOS_ST(1) = atan2(PF_DOS_ST(1), PF_DOS_ST(0)); pf_dos_cpu.float_top++"},
        {"finit fninit", "pf_dos_cpu.float_top = 0"}};
    for (int i = 0; i < PF_COUNT(forms); i++) {
        if (pf__span_is_among(span_of(assembler->mnemonic), forms[i][0])) {
            emit(assembler, "%s", forms[i][1]);
            return true;
        }
    }
    return false;
}

/* `name` is such as "subr". Gives whether it pops even with no p. */
static bool assemble_arithmetic(Assembler *assembler, Span name, bool is_integer, bool pops) {
    const Operand *first = &assembler->operands[0];
    const char *to = "PF_DOS_ST(1)";
    const char *from = "PF_DOS_ST(0)";
    if (assembler->count == 1 && !pops) {
        to = from;
        from = float_value(assembler, first, is_integer);
    } else if (assembler->count > 0) {
        to = float_value(assembler, first, false);
        from = assembler->count > 1 ? float_value(assembler, first + 1, false) : from;
    }
    char sign = strchr("a+s-m*d/", name.text[0])[1];
    bool is_reversed = name.length > 3;
    emit(assembler, "%s = %s %c (%s)", to, is_reversed ? from : to, sign, is_reversed ? to : from);
    return assembler->count == 0;
}

bool assemble_float(Assembler *assembler) {
    if (assemble_alone(assembler)) {
        return true;
    }
    Span name = span_of(assembler->mnemonic);
    bool is_integer = pf__span_skip(&name, "fi");
    bool pops = name.length > 0 && name.text[name.length - 1] == 'p';
    name.length -= pops;
    const Operand *operand = &assembler->operands[0];
    if (!is_integer && !pf__span_skip(&name, "f")) {
        return false;
    }
    if (pf__span_is_among(name, "add sub subr mul div divr")) {
        pops |= assemble_arithmetic(assembler, name, is_integer, pops);
    } else if (pf__span_is(name, "xch")) {
        int other = assembler->count > 0 ? (int)operand[assembler->count - 1].number : 1;
        emit(assembler,
             "{ double top = PF_DOS_ST(0); PF_DOS_ST(0) = PF_DOS_ST(%d); PF_DOS_ST(%d) = top; }",
             other, other);
    } else if (assembler->count != 1 || !pf__span_is_among(name, "ld st")) {
        return false;
    } else if (pf__span_is(name, "ld")) {
        emit(assembler, "PF_DOS_PUSH_FLOAT(%s)", float_value(assembler, operand, is_integer));
    } else if (is_integer) {
        store(assembler, operand, operand->size == 2 ? 2 : 4, "(uint32_t)llrint(PF_DOS_ST(0))",
              "0");
    } else {
        emit(assembler, "%s = PF_DOS_ST(0)", float_value(assembler, operand, false));
    }
    if (pops) {
        emit(assembler, "pf_dos_cpu.float_top++");
    }
    return true;
}
