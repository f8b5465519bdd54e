/* The C that reads and writes an operand.
 *
 * A pointer is wider than any register. So it turns into a segment and an offset, or a flat
 * address, as it is read, and back as it is used. A bare offset carries its base along with it. */
#include "listing/assembly/assembly.h"

void emit(Assembler *assembler, const char *format, ...) {
    Buffer *text = &assembler->program->output;
    va_list arguments;
    va_start(arguments, format);
    pf__buffer_clear(text);
    pf__buffer_printf_va(text, format, arguments);
    va_end(arguments);
    if (assembler->code && text->data) {
        assembler->code =
            text_of(assembler->program, "%s%s; ", assembler->code, (const char *)text->data);
    }
}

static const char *register_text(Assembler *assembler, int number, int size, bool is_high) {
    static const char *const parts[] = {"b.l", "b.h", "x", "", "e"};
    return text_of(assembler->program, "pf_dos_cpu.r[%d].%s", number,
                   parts[size == 1 ? is_high : size]);
}

static bool is_plain_variable(const Operand *operand) {
    return operand->kind == OPERAND_MEMORY && operand->variable && operand->base == NONE &&
           operand->index == NONE;
}

static bool is_pointer_variable(const Operand *operand) {
    return is_plain_variable(operand) && operand->type->kind == TYPE_POINTER;
}

static bool is_whole_number(const Operand *operand) {
    return is_plain_variable(operand) && operand->number == 0 &&
           (is_integer(operand->type) || operand->type->kind == TYPE_NUMBER ||
            !operand->type->kind);
}

const char *offset_of(Assembler *assembler, const Operand *operand) {
    int size = operand->is_wide ? 4 : 2;
    if (operand->base == NONE && operand->index == NONE) {
        return text_of(assembler->program, "%d", (int)operand->number);
    }
    return text_of(
        assembler->program, "(%s)(%s + %s * %d + %d)", operand->is_wide ? "int32_t" : "uint16_t",
        operand->base == NONE ? "0" : register_text(assembler, operand->base, size, false),
        operand->index == NONE ? "0" : register_text(assembler, operand->index, size, false),
        operand->scale, (int)operand->number);
}

static const char *register_base(Assembler *assembler, const Operand *operand) {
    if (operand->base == NONE || operand->index == NONE) {
        int number = operand->base == NONE ? operand->index : operand->base;
        return number == NONE ? "0" : text_of(assembler->program, "pf_dos_cpu.r[%d].base", number);
    }
    return text_of(assembler->program, "PF_DOS_BASE(%d, %d)", operand->base, operand->index);
}

const char *address_of(Assembler *assembler, const Operand *operand) {
    Program *program = assembler->program;
    const char *offset = offset_of(assembler, operand);
    if (operand->variable) {
        if (element_of(operand->type)->kind == TYPE_POINTER && operand->kind == OPERAND_MEMORY) {
            refuse_instruction(assembler, "looks at the bytes of a pointer");
        }
        return text_of(program, "((char *)&%s + %s)", operand->variable, offset);
    }
    if (operand->base == BP && (operand->segment == NONE || operand->segment == SS) &&
        !assembler->parser->sets_bp) {
        refuse_instruction(
            assembler,
            "reads a place on the stack that is not certain; name the parameters instead");
    }
    int segment = operand->segment == NONE ? DS : operand->segment;
    return program->is_flat
               ? text_of(program, "pf_dos_select(pf_dos_cpu.segments[%d], %s)", segment, offset)
               : text_of(program, "pf_dos_reach(%d, %s, %s)", segment, offset,
                         register_base(assembler, operand));
}

static const char *address_as_number(Assembler *assembler, const char *pointer, int size,
                                     bool is_segment) {
    if (assembler->program->is_flat) {
        return is_segment ? "0"
                          : text_of(assembler->program, "pf_dos_flat_address((void *)%s)", pointer);
    }
    const char *call = is_segment ? "pf_dos_segment_of" : "pf_dos_offset_of";
    return text_of(assembler->program, "%s((void *)%s)",
                   size == 4 && !is_segment ? "pf_dos_far_address" : call, pointer);
}

const char *value_of(Assembler *assembler, const Operand *operand, int size) {
    Program *program = assembler->program;
    switch (operand->kind) {
    case OPERAND_NUMBER:
        return text_of(program, "%uU", (unsigned)operand->number);
    case OPERAND_REGISTER:
        return register_text(assembler, operand->base, operand->size, operand->is_high);
    case OPERAND_SEGMENT:
        return text_of(program, "pf_dos_cpu.segments[%d]", operand->base);
    case OPERAND_OFFSET:
    case OPERAND_SEGMENT_OF:
        return address_as_number(assembler, address_of(assembler, operand), 2,
                                 operand->kind == OPERAND_SEGMENT_OF);
    case OPERAND_FLOAT:
        refuse_instruction(assembler, "cannot take a floating-point register");
        return "0";
    default:
        break;
    }
    if (is_pointer_variable(operand)) {
        return address_as_number(assembler, operand->variable, size, operand->number >= 2);
    }
    return is_whole_number(operand)
               ? text_of(program, "(uint32_t)%s", operand->variable)
               : text_of(program, "pf_dos_load(%s, %d)", address_of(assembler, operand), size);
}

const char *base_of(Assembler *assembler, const Operand *operand) {
    if (assembler->program->is_flat) {
        return "0";
    }
    if (operand->kind == OPERAND_REGISTER) {
        return operand->size > 1 ? register_base(assembler, operand) : "0";
    }
    if (operand->kind == OPERAND_OFFSET || (is_pointer_variable(operand) && operand->number == 0)) {
        return text_of(assembler->program, "PF_DOS_BASE_OF(%s)",
                       operand->kind == OPERAND_OFFSET ? address_of(assembler, operand)
                                                       : operand->variable);
    }
    return "0";
}

static void store_pointer(Assembler *assembler, const Operand *operand, int size, const char *value,
                          const char *base) {
    const char *variable = operand->variable;
    if (size == 4) {
        emit(assembler, "%s = pf_dos_%s_pointer(%s)", variable,
             assembler->program->is_flat ? "flat" : "far", value);
    } else if (operand->number >= 2) {
        emit(assembler, "PF_DOS_SET_SEGMENT(%s, =, %s)", variable, value);
    } else if (base && strcmp(base, "0") != 0) {
        emit(assembler, "if (%s) %s = (void *)(%s + %s); else PF_DOS_SET_OFFSET(%s, =, %s)", base,
             variable, base, value, variable, value);
    } else {
        emit(assembler, "PF_DOS_SET_OFFSET(%s, =, %s)", variable, value);
    }
}

void store(Assembler *assembler, const Operand *operand, int size, const char *value,
           const char *base) {
    if (operand->kind == OPERAND_REGISTER || operand->kind == OPERAND_SEGMENT) {
        bool is_general = operand->kind == OPERAND_REGISTER;
        emit(assembler, "%s = (uint%d_t)(%s)", value_of(assembler, operand, size),
             operand->size * 8, value);
        if (is_general && base && !assembler->program->is_flat) {
            emit(assembler, "pf_dos_cpu.r[%d].base = %s", operand->base, base);
        }
        assembler->parser->sets_bp |= is_general && operand->base == BP;
    } else if (operand->kind != OPERAND_MEMORY) {
        refuse_instruction(assembler, "has nowhere to put its result");
    } else if (is_pointer_variable(operand)) {
        store_pointer(assembler, operand, size, value, base);
    } else if (is_whole_number(operand) && operand->type->kind != TYPE_LONG && size > 1) {
        /* It fills an int, however wide that is here. */
        emit(assembler, "%s = (%sint%d_t)(%s)", operand->variable,
             operand->type->is_unsigned ? "u" : "", size > 2 ? 32 : 16, value);
    } else {
        emit(assembler, "pf_dos_store(%s, %d, %s)", address_of(assembler, operand), size, value);
    }
}

void move(Assembler *assembler, const Operand *to, const Operand *from) {
    int size = from->kind == OPERAND_REGISTER && to->kind == OPERAND_MEMORY ? from->size : to->size;
    size = size ? size : from->size;
    size = size ? size : 2 << assembler->program->is_flat;
    store(assembler, to, size, value_of(assembler, from, size), base_of(assembler, from));
}
