/* One line of assembly: its labels and prefixes, and the integer instructions of a 386. */
#include "listing/assembly/assembly.h"

void refuse_instruction(Assembler *assembler, const char *why) {
    if (assembler->code) {
        refuse(assembler->program, assembler->place,
               "inline assembly: '%.60s' %s. Write it in C: see docs/porting.md",
               join_tokens(assembler->program, assembler->place, assembler->stop), why);
    }
    assembler->code = NULL;
}

static bool is_named(const Assembler *assembler, const char *mnemonics) {
    return pf__span_is_among(span_of(assembler->mnemonic), mnemonics);
}

static int word_size(const Assembler *assembler) {
    return assembler->program->is_flat || assembler->is_widened ? 4 : 2;
}

/* A register's size counts before a variable's. */
static int operand_size(const Assembler *assembler, int count) {
    int size = 0;
    for (int i = count - 1; i >= 0; i--) {
        const Operand *operand = &assembler->operands[i];
        if (operand->kind == OPERAND_REGISTER || operand->kind == OPERAND_SEGMENT) {
            return operand->size;
        }
        size = operand->size ? operand->size : size;
    }
    return size == 0 || size > 4 || (size == 2 && assembler->is_widened) ? word_size(assembler)
                                                                         : size;
}

/* Its name in x86.h. */
static const char *operation(const Assembler *assembler, int length) {
    char name[sizeof assembler->mnemonic] = {0};
    for (int i = 0; i < length && assembler->mnemonic[i]; i++) {
        name[i] = ascii_upper(assembler->mnemonic[i]);
    }
    return text_of(assembler->program, "PF_DOS_%s", name);
}

/* ---- Moving ---- */

static void assemble_move(Assembler *assembler, Operand *to, Operand *from) {
    to->size = to->size == 2 && to->kind == OPERAND_MEMORY && assembler->is_widened ? 4 : to->size;
    move(assembler, to, from);
}

static void assemble_extension(Assembler *assembler, Operand *to, Operand *from) {
    int size = from->size == 2 ? 2 : 1;
    store(assembler, to, to->size,
          text_of(assembler->program, "(%sint%d_t)%s", is_named(assembler, "movzx") ? "u" : "",
                  size * 8, value_of(assembler, from, size)),
          "0");
}

static void assemble_exchange(Assembler *assembler, Operand *a, Operand *b) {
    int size = operand_size(assembler, 2);
    Operand *last = b->kind == OPERAND_MEMORY ? a : b; /* it may be part of the other's address */
    Operand *first = last == a ? b : a;
    emit(assembler, "{ uint32_t pf_value = %s; char *pf_base = %s",
         value_of(assembler, first, size), base_of(assembler, first));
    move(assembler, first, last);
    store(assembler, last, size, "pf_value", "pf_base");
    emit(assembler, "}");
}

static void assemble_address(Assembler *assembler, Operand *to, Operand *from) {
    if (from->variable) {
        from->kind = OPERAND_OFFSET;
        const char *base = base_of(assembler, from);
        emit(assembler, "{ char *pf_base = %s", base);
        store(assembler, to, to->size, value_of(assembler, from, to->size), "pf_base");
        emit(assembler, "}");
    } else {
        Operand start = register_operand(from->base, 2);
        store(assembler, to, to->size, offset_of(assembler, from), base_of(assembler, &start));
    }
}

static void assemble_far_load(Assembler *assembler, Operand *to, Operand *from) {
    static const char letters[] = "ecsdfg";
    int segment = (int)(strchr(letters, assembler->mnemonic[1]) - letters);
    emit(assembler, "{ uint32_t pf_value = %s; pf_dos_cpu.segments[%d] = %s",
         value_of(assembler, from, 4), segment,
         assembler->program->is_flat ? "0" : "pf_value >> 16");
    store(assembler, to, to->size, assembler->program->is_flat ? "pf_value" : "pf_value & 0xFFFF",
          "0");
    emit(assembler, "}");
}

static void assemble_stack(Assembler *assembler, Operand *operand, Operand *unused) {
    (void)unused;
    int size = operand->kind == OPERAND_SEGMENT ? word_size(assembler) : operand_size(assembler, 1);
    size = size < 2 ? 2 : size;
    if (is_named(assembler, "push")) {
        emit(assembler, "pf_dos_push(%d, %s, %s)", size, value_of(assembler, operand, size),
             base_of(assembler, operand));
        return;
    }
    bool had_bp = assembler->parser->sets_bp;
    emit(assembler, "{ pf_dos_register pf_top = pf_dos_pop(%d)", size);
    store(assembler, operand, size, "pf_top.e", "pf_top.base");
    emit(assembler, "}");
    assembler->parser->sets_bp = had_bp;
}

/* ---- Arithmetic ---- */

static void assemble_calculation(Assembler *assembler, Operand *to, Operand *from) {
    Program *program = assembler->program;
    bool is_shift = is_named(assembler, "shl sal shr sar rol ror rcl rcr");
    int size = operand_size(assembler, is_shift ? 1 : assembler->count);
    const char *result =
        text_of(program, "pf_dos_calculate(%s, %d, %s, %s)", operation(assembler, 4), size,
                value_of(assembler, to, size),
                assembler->count > 1 ? value_of(assembler, from, is_shift ? 1 : size) : "1");
    const char *base = "0";
    if (is_named(assembler, "cmp test bt")) {
        emit(assembler, "%s", result);
        return;
    }
    if (is_named(assembler, "add")) {
        const char *own = base_of(assembler, to);
        base = text_of(program, "PF_DOS_EITHER(%s, %s)", own, base_of(assembler, from));
    } else if (is_named(assembler, "inc dec adc sbb") ||
               (is_named(assembler, "sub") &&
                (from->kind != OPERAND_REGISTER || from->base != to->base))) {
        base = to->kind == OPERAND_REGISTER ? NULL : base_of(assembler, to);
    }
    store(assembler, to, size, result, base);
}

static void assemble_product(Assembler *assembler, Operand *to, Operand *from) {
    int size = operand_size(assembler, assembler->count > 1 ? 2 : 1);
    if (assembler->count == 1) {
        emit(assembler, "pf_dos_multiply(%s, %d, %s)", operation(assembler, 4), size,
             value_of(assembler, to, size));
        return;
    }
    store(assembler, to, size,
          text_of(assembler->program, "pf_dos_calculate(PF_DOS_IMUL, %d, %s, %s)", size,
                  value_of(assembler, from, size),
                  value_of(assembler, assembler->count > 2 ? from + 1 : to, size)),
          "0");
}

static void assemble_double_shift(Assembler *assembler, Operand *to, Operand *from) {
    int size = operand_size(assembler, 2);
    store(assembler, to, size,
          text_of(assembler->program, "pf_dos_shift_pair(%d, %d, %s, %s, %s)",
                  is_named(assembler, "shld"), size, value_of(assembler, to, size),
                  value_of(assembler, from, size), value_of(assembler, from + 1, 1)),
          "0");
}

/* ---- The rest of the machine ---- */

static void assemble_port(Assembler *assembler, Operand *first, Operand *second) {
    if (is_named(assembler, "in")) {
        store(assembler, first, first->size,
              text_of(assembler->program, "pf_dos_in(%s, %d)", value_of(assembler, second, 2),
                      first->size),
              "0");
    } else {
        emit(assembler, "pf_dos_out(%s, %d, %s)", value_of(assembler, first, 2), second->size,
             value_of(assembler, second, 2));
    }
}

static void assemble_interrupt(Assembler *assembler, Operand *number, Operand *unused) {
    (void)unused;
    note_sign(assembler->program, SIGN_VIDEO);
    emit(assembler, "pf_dos_interrupt(%s)", value_of(assembler, number, 1));
}

static void assemble_call(Assembler *assembler, Operand *target, Operand *unused) {
    (void)unused;
    const Type *type = target->variable ? target->type : basic_type(TYPE_VOID, false);
    type = type->kind == TYPE_POINTER ? type->target : type;
    if (type->kind == TYPE_FUNCTION && !type->members->first) {
        emit(assembler, "%s()", target->variable);
    } else {
        refuse_instruction(assembler, "can only call a C function that has no parameters");
    }
}

static void assemble_string(Assembler *assembler, Operand *first, Operand *second) {
    const char *name = assembler->mnemonic;
    int stem = name[0] == 'i' ? 3 : 4;
    int size = name[stem] ? strchr("b1w2d4", name[stem])[1] - '0'
                          : operand_size(assembler, assembler->count);
    int segment = assembler->segment;
    if (assembler->count > 0 && name[0] != 's' && name[0] != 'i') {
        segment = (name[0] == 'c' || assembler->count == 1 ? first : second)->segment;
    }
    emit(assembler, "pf_dos_string(%s, %d, %s, %d, %d)", operation(assembler, stem),
         size == 2 && assembler->is_widened ? 4 : size,
         assembler->repeat ? assembler->repeat : "PF_DOS_ONCE", segment == NONE ? DS : segment,
         assembler->program->is_flat);
}

static void assemble_lookup(Assembler *assembler, Operand *table, Operand *unused) {
    (void)unused;
    Operand entry = register_operand(BX, 0);
    Operand al = register_operand(AX, 1);
    entry.kind = OPERAND_MEMORY;
    entry.is_wide = assembler->program->is_flat;
    entry.segment = assembler->count > 0 ? table->segment : assembler->segment;
    store(assembler, &al, 1,
          text_of(assembler->program, "pf_dos_load((char *)%s + _AL, 1)",
                  address_of(assembler, &entry)),
          "0");
}

static void assemble_set(Assembler *assembler, Operand *to, Operand *unused) {
    (void)unused;
    store(assembler, to, 1,
          text_of(assembler->program, "pf_dos_test(%s)", condition_named(assembler->mnemonic + 3)),
          "0");
}

static const struct Form {
    const char *mnemonics;
    int fewest, most; /* operands */
    void (*assemble)(Assembler *assembler, Operand *first, Operand *second);
    const char *code; /* in place of that */
} forms[] = {
    {"mov", 2, 2, assemble_move},
    {"add adc sub sbb and or xor cmp test bt", 2, 2, assemble_calculation},
    {"shl sal shr sar rol ror rcl rcr", 1, 2, assemble_calculation},
    {"inc dec neg not bswap", 1, 1, assemble_calculation},
    {"push pop", 1, 1, assemble_stack},
    {"in out", 2, 2, assemble_port},
    {"int", 1, 1, assemble_interrupt},
    {"movzx movsx", 2, 2, assemble_extension},
    {"xchg", 2, 2, assemble_exchange},
    {"lea", 2, 2, assemble_address},
    {"les lds lfs lgs", 2, 2, assemble_far_load},
    {"mul div idiv", 1, 1, assemble_product},
    {"imul", 1, 3, assemble_product},
    {"shld shrd", 3, 3, assemble_double_shift},
    {"call", 1, 1, assemble_call},
    {"xlat xlatb", 0, 1, assemble_lookup},
    {"movs movsb movsw movsd stos stosb stosw stosd lods lodsb lodsw lodsd scas scasb scasw scasd "
     "cmps cmpsb cmpsw cmpsd outs outsb outsw ins insb insw",
     0, 2, assemble_string},
    {"seto setno setb setc setae setnc sete setz setne setnz setbe seta sets setns setl setge "
     "setle setg",
     1, 1, assemble_set},
    {"cbw", .code = "_AX = (uint16_t)(int8_t)_AL"},
    {"cwde", .code = "_EAX = (uint32_t)(int16_t)_AX"},
    {"cwd", .code = "_DX = _AX >> 15 ? 0xFFFF : 0"},
    {"cdq", .code = "_EDX = _EAX >> 31 ? ~0U : 0"},
    {"pusha pushad", .code = "pf_dos_push_all()"},
    {"popa popad", .code = "pf_dos_pop_all()"},
    {"pushf", .code = "pf_dos_push(2, pf_dos_get_flags(), 0)"},
    {"pushfd", .code = "pf_dos_push(4, pf_dos_get_flags(), 0)"},
    {"popf", .code = "pf_dos_set_flags(pf_dos_pop(2).e)"},
    {"popfd", .code = "pf_dos_set_flags(pf_dos_pop(4).e)"},
    {"lahf", .code = "_AH = (uint8_t)_FLAGS"},
    {"sahf", .code = "_FLAGS = (_FLAGS & 0xFF00) | _AH"},
    {"cli", .code = "pf_vga_allow_interrupts(0)"},
    {"sti", .code = "pf_vga_allow_interrupts(1)"},
    {"clc", .code = "_FLAGS &= ~PF_DOS_CARRY"},
    {"stc", .code = "_FLAGS |= PF_DOS_CARRY"},
    {"cmc", .code = "_FLAGS ^= PF_DOS_CARRY"},
    {"cld", .code = "_FLAGS &= ~PF_DOS_DOWNWARD"},
    {"std", .code = "_FLAGS |= PF_DOS_DOWNWARD"},
    {"hlt", .code = "pf_vga_wait(1000)"},
    {"nop wait fwait even align", 0, 1, .code = ""},
};

static const struct Form *find_form(Span word) {
    for (int i = 0; i < PF_COUNT(forms); i++) {
        if (pf__span_is_among(word, forms[i].mnemonics)) {
            return &forms[i];
        }
    }
    return NULL;
}

static bool take_prefix(Assembler *assembler, const Token *token) {
    Span word = token_span(token);
    Operand segment;
    if (pf__span_is_among(word, "rep repe repz repne repnz")) {
        assembler->repeat = word.length == 5 ? "PF_DOS_UNTIL_EQUAL" : "PF_DOS_REPEAT";
    } else if (word.length == 5 && pf__span_skip(&word, "seg") &&
               find_register(scan_at(assembler->program, token, word.text).items, &segment)) {
        assembler->segment = segment.base;
    } else {
        return pf__span_is(token_span(token), "lock");
    }
    return true;
}

bool is_mnemonic(Span word) {
    char name[8] = {0};
    for (size_t i = 0; i < word.length && word.length < sizeof name; i++) {
        name[i] = ascii_lower(word.text[i]);
    }
    return find_form(word) || is_jump(name) ||
           pf__span_is_among(word, "rep repe repz repne repnz db dw ret fld fild fstp fistp");
}

static void assemble_instruction(Assembler *assembler) {
    const struct Form *form = find_form(span_of(assembler->mnemonic));
    if (is_jump(assembler->mnemonic)) {
        assemble_jump(assembler);
    } else if (!form) {
        if (assembler->mnemonic[0] != 'f' || !parse_operands(assembler) ||
            !assemble_float(assembler)) {
            refuse_instruction(assembler, "is not supported");
        }
    } else if (parse_operands(assembler)) {
        if (assembler->count < form->fewest || assembler->count > form->most) {
            refuse_instruction(assembler, "has the wrong number of operands");
        } else if (form->assemble) {
            form->assemble(assembler, &assembler->operands[0], &assembler->operands[1]);
        } else {
            emit(assembler, "%s", form->code);
        }
    }
    assembler->repeat = NULL;
    assembler->segment = NONE;
    assembler->is_widened = false;
}

/* Compilers for the 286 could only write a 386's instructions as bytes, with 66h before them. */
static void assemble_bytes(Assembler *assembler) {
    static const char *const names[256] = {
        [0x90] = "nop",   [0xA4] = "movsb", [0xA5] = "movsw", [0xAA] = "stosb", [0xAB] = "stosw",
        [0xAC] = "lodsb", [0xAD] = "lodsw", [0xFA] = "cli",   [0xFB] = "sti",   [0xFC] = "cld"};
    for (Token *at = assembler->at; at < assembler->stop; at++) {
        int64_t byte = 0;
        bool is_byte = read_assembly_number(at, &byte) && byte < 256;
        if (is_byte && (byte == 0x66 || byte == 0xF3)) {
            assembler->is_widened |= byte == 0x66;
            assembler->repeat = byte == 0xF3 ? "PF_DOS_REPEAT" : assembler->repeat;
        } else if (is_byte && names[byte]) {
            pf__text_copy(assembler->mnemonic, sizeof assembler->mnemonic, names[byte]);
            assembler->at = assembler->stop;
            assemble_instruction(assembler);
        } else if (!is(at, ",")) {
            refuse_instruction(assembler, "is machine code or data");
        }
    }
}

Assembler new_assembler(Parser *parser, Token *first, Token *end) {
    parser->has_assembly = true;
    note_sign(parser->program, SIGN_ASSEMBLY);
    return (Assembler){parser, parser->program, first, end, .segment = NONE};
}

const char *assemble(Assembler *assembler, Token *first, Token *end) {
    assembler->code = "";
    assembler->stop = end;
    if (first + 1 < end && is(first + 1, ":")) {
        define_label(assembler, first);
        first += 2;
    }
    assembler->place = first;
    while (first < end && take_prefix(assembler, first)) {
        first++;
    }
    if (first < end && first->name->text[0] != '.') { /* such as .386 */
        pf__text_copy(assembler->mnemonic, sizeof assembler->mnemonic, first->name->text);
        for (char *c = assembler->mnemonic; *c; c++) {
            *c = ascii_lower(*c);
        }
        assembler->at = first + 1;
        (is_named(assembler, "db _emit __emit") ? assemble_bytes : assemble_instruction)(assembler);
    }
    return assembler->code ? assembler->code : "";
}

const char *assemble_text(Parser *parser, const Token *place, const char *text) {
    Program *program = parser->program;
    Tokens tokens = scan_at(program, place, text);
    Assembler assembler = new_assembler(parser, tokens.items, tokens.items + tokens.count);
    assembler.serial = ++parser->assembly_count;
    Edit lines = {0};
    size_t length = 0;
    for (Token *first = tokens.items, *end = first; first->kind != TOKEN_END; first = end) {
        for (end++; !end->starts_line; end++) {
        }
        append_piece(program, &lines, assemble(&assembler, first, end));
        length += strlen(lines.last_after->text);
    }
    char *code = allocate(program, length + 1, 1);
    char *out = code;
    for (const Piece *line = lines.after; line; line = line->next) {
        out = (char *)memcpy(out, line->text, strlen(line->text)) + strlen(line->text);
    }
    return code;
}
