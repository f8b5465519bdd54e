/* Watcom's #pragma aux NAME = "instruction"... parm [registers]... value [registers]. */
#include "listing/assembly/assembly.h"

enum { MAX_SET = 8 };

/* The registers in one pair of brackets. */
typedef struct RegisterSet {
    Operand registers[MAX_SET];
    int count, next;
    bool has_coprocessor;
} RegisterSet;

/* The token after the =; NULL if the pragma only gives a way of calling. */
static Token *find_body(const Pragma *pragma) {
    for (Token *at = pragma->words.items; at->kind != TOKEN_END; at++) {
        if (is(at, "=")) {
            return pragma->words.items->kind == TOKEN_WORD ? at + 1 : NULL;
        }
    }
    return NULL;
}

void declare_inline_functions(Parser *parser) {
    Program *program = parser->program;
    for (Pragma *pragma = program->unit->inline_functions; pragma; pragma = pragma->next) {
        if (find_body(pragma)) {
            Token *name = pragma->words.items;
            Type *type = NEW(program, Type); /* for one that has no prototype */
            *type = (Type){TYPE_FUNCTION, .target = basic_type(TYPE_INT, false),
                           .members = NEW(program, Members)};
            Symbol *symbol = NEW(program, Symbol);
            *symbol = (Symbol){name->name,
                               type,
                               name,
                               .is_static = true,
                               .is_external = true,
                               .is_inline = true,
                               .spelling = text_of(program, "aux_%s", name->name->text)};
            bind_symbol(parser, symbol);
        }
    }
}

/* The first bracket after a word; NULL if there is none. */
static Token *find_clause(const Pragma *pragma, const char *words) {
    Token *at = pragma->words.items + 1;
    while (at->kind != TOKEN_END && !is_any(at, words)) {
        at++;
    }
    do {
        at = after(at);
    } while (is_any(at, "caller routine nomemory __caller __routine __nomemory"));
    return is(at, "[") ? at : NULL;
}

/* Takes the brackets at `*at`, if any are there. */
static bool read_set(Program *program, Token **at, RegisterSet *set) {
    if (!*at || !is(*at, "[")) {
        return false;
    }
    *set = (RegisterSet){0};
    for (Token *end = closing_bracket(*at); *at < end; (*at)++) {
        const char *name = (*at)->name->text;
        Operand *operand = &set->registers[set->count];
        set->has_coprocessor |= strstr(name, "8087") != NULL;
        if (set->count < MAX_SET - 1 &&
            find_register(scan_at(program, *at, name + strspn(name, "_")).items, operand)) {
            note_sign(program, operand->size == 4 ? SIGN_386 : 0);
            set->count++;
        }
    }
    *at = after(*at);
    return true;
}

static bool is_split(const Program *program, const Type *type, const RegisterSet *set) {
    return size_of(program, type) == 4 && set->count - set->next >= 2 &&
           set->registers[set->next].size == 2;
}

/* Moves a variable to or from the next of a set's registers or, if it needs two, the next pair. */
static void transfer(Assembler *assembler, Operand variable, RegisterSet *set, bool is_result) {
    bool has_halves = is_split(assembler->program, variable.type, set);
    for (int half = 0; half <= has_halves && set->next < set->count; half++) {
        const Operand *part = &set->registers[set->next];
        const Operand *other = half ? part - 1 : part + 1;
        /* The high half is in a segment register, or else DX before CX before the rest. */
        bool is_high = has_halves && other->kind != OPERAND_SEGMENT &&
                       (part->kind == OPERAND_SEGMENT || part->base == DX ||
                        (part->base == CX && other->base != DX));
        variable.number = is_high ? 2 : 0;
        move(assembler, is_result ? &variable : part, is_result ? part : &variable);
        set->next++;
    }
}

static RegisterSet usual_set(const Program *program) {
    int size = program->is_flat ? 4 : 2;
    return (RegisterSet){{register_operand(AX, size), register_operand(DX, size),
                          register_operand(BX, size), register_operand(CX, size)},
                         4};
}

static const char *type_name(const Program *program, const Type *type) {
    const char *name = spell_type(program, type);
    return name ? name : "int";
}

/* Gives the list of parameters. */
static const char *load_parameters(Assembler *assembler, const Pragma *pragma, const Type *type) {
    Program *program = assembler->program;
    Token *at = find_clause(pragma, "parm __parm");
    RegisterSet set = usual_set(program);
    const char *list = "";
    int count = 0;
    for (const Symbol *parameter = type->members->first; parameter && count < MAX_SET;
         parameter = parameter->next) {
        const char *name = text_of(program, "pf_parameter_%d", count++);
        list = text_of(program, "%s%s%s %s", list, count > 1 ? ", " : "",
                       type_name(program, parameter->type), name);
        read_set(program, &at, &set);
        if (set.has_coprocessor) {
            emit(assembler, "pf_dos_cpu.floats[(pf_dos_cpu.float_top + %d) & 7] = %s", count - 1,
                 name);
        } else if (set.next == set.count) {
            refuse(program, pragma->words.items,
                   "#pragma aux: a parameter on the stack is not supported. Write it in C: see "
                   "docs/porting.md");
        }
        transfer(assembler, variable_operand(program, name, parameter->type), &set, false);
    }
    return list;
}

static const char *instructions_in(Program *program, Token *at) {
    Buffer *text = &program->output;
    pf__buffer_clear(text);
    for (; at->kind == TOKEN_STRING || at->kind == TOKEN_NUMBER || is(at, ","); at++) {
        if (at->kind == TOKEN_STRING) {
            Span line = unquote(program, at);
            line = pf__span_cut(&line, ';');
            pf__buffer_printf(text, "%.*s\n", (int)line.length, line.text);
        } else if (at->kind == TOKEN_NUMBER) {
            pf__buffer_printf(text, "db %s\n", at->name->text);
        }
    }
    return text_of(program, "%s", text->data ? (const char *)text->data : "");
}

static void return_value(Assembler *assembler, const Pragma *pragma, const Type *type) {
    Token *at = find_clause(pragma, "value __value");
    RegisterSet set;
    assembler->parser->result = type;
    if (type->kind == TYPE_VOID || !read_set(assembler->program, &at, &set) ||
        set.has_coprocessor) {
        emit(assembler, "%s", return_registers(assembler->parser));
        return;
    }
    emit(assembler, "%s pf_result = 0", type_name(assembler->program, type));
    transfer(assembler, variable_operand(assembler->program, "pf_result", type), &set, true);
    emit(assembler, "return pf_result");
}

static void define_inline_function(Parser *parser, const Pragma *pragma, Symbol *symbol) {
    Program *program = parser->program;
    Token *name = pragma->words.items;
    parser->definition = define(parser, &(Specifiers){.first = name}, symbol, false);
    parser->definition->findings = (Findings){0};
    program->findings = &parser->definition->findings;
    parser->sets_bp = true;
    Assembler assembler = new_assembler(parser, name, name);
    assembler.code = "";
    assembler.place = assembler.stop = name;
    const char *parameters = load_parameters(&assembler, pragma, symbol->type);
    const char *body = assemble_text(parser, name, instructions_in(program, find_body(pragma)));
    emit(&assembler, "%s", body);
    return_value(&assembler, pragma, symbol->type->target);
    if (parser->definition->is_reached && assembler.code) {
        const char *head =
            text_of(program, "static %s %s(%s)", type_name(program, symbol->type->target),
                    symbol->spelling, parameters);
        append_piece(program, &program->unit->beginning, text_of(program, "%s;\n", head));
        append_piece(program, &program->unit->ending,
                     text_of(program, "%s { %s}\n", head, assembler.code));
    }
    program->findings = &program->unit->findings;
}

void define_inline_functions(Parser *parser) {
    for (Pragma *pragma = parser->program->unit->inline_functions; pragma; pragma = pragma->next) {
        Symbol *symbol = pragma->words.items->name->symbol;
        if (find_body(pragma) && symbol->is_inline && symbol->token == pragma->words.items) {
            define_inline_function(parser, pragma, symbol);
        }
    }
}
