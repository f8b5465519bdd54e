/* GCC's asm("template" : outputs : inputs : clobbers), which is rewritten in Intel's syntax. */
#include "listing/assembly/assembly.h"

enum { MAX_BINDINGS = 12 };

/* One of the statement's C operands. */
typedef struct Binding {
    const char *constraint;
    Operand variable;
    int number; /* of its register; or NONE */
    bool is_output;
} Binding;

typedef struct Statement {
    Parser *parser;
    Token *keyword;
    const char *text;
    Binding bindings[MAX_BINDINGS];
    int count;
} Statement;

static const char *register_name(int number, char size) {
    static const char *const names[][4] = {{"eax", "ax", "al", "ah"}, {"ecx", "cx", "cl", "ch"},
                                           {"edx", "dx", "dl", "dh"}, {"ebx", "bx", "bl", "bh"},
                                           {"esp", "sp", "sp", "sp"}, {"ebp", "bp", "bp", "bp"},
                                           {"esi", "si", "si", "si"}, {"edi", "di", "di", "di"}};
    return names[number][strchr("k0w1b2h3", size)[1] - '0'];
}

/* ---- Operands ---- */

/* "=a" (x) becomes a declaration, so that the expression stays where it is. */
static void parse_binding(Statement *statement, bool is_output) {
    Parser *parser = statement->parser;
    Program *program = parser->program;
    Binding *binding = &statement->bindings[statement->count];
    const char *name = text_of(program, "pf_operand_%d", statement->count++);
    Token *constraint = advance(parser);
    Value value = parse_assignment(parser);
    const Type *type =
        value.type->kind == TYPE_ARRAY ? pointer_to(program, value.type->target) : value.type;
    replace(program, constraint,
            text_of(program, "__auto_type %s = %s", name, is_output ? "&" : ""));
    wrap(parser, &value, "", ";");
    Symbol *symbol = NEW(program, Symbol);
    *symbol = (Symbol){name_of(program, span_of(name)), type,
                       .spelling = is_output ? text_of(program, "(*%s)", name) : name};
    bind_symbol(parser, symbol);
    *binding = (Binding){unquote(program, constraint).text,
                         variable_operand(program, symbol->spelling, type), NONE, is_output};
}

static void parse_bindings(Statement *statement, Token *closing) {
    Parser *parser = statement->parser;
    for (int colons = 0; parser->at < closing;) {
        colons += is_any(parser->at, ": ::") ? (int)parser->at->name->length : 0;
        if (parser->at->kind == TOKEN_STRING && colons < 3 && statement->count < MAX_BINDINGS) {
            parse_binding(statement, colons == 1);
        } else {
            replace(parser->program, advance(parser), "");
        }
    }
}

static bool is_taken(const Statement *statement, int number) {
    bool is_taken = strstr(statement->text, register_name(number, 'w')) != NULL;
    for (int i = 0; i < statement->count; i++) {
        is_taken |= statement->bindings[i].number == number;
    }
    return is_taken;
}

static void choose_registers(Statement *statement) {
    for (Binding *at = statement->bindings; at < statement->bindings + statement->count; at++) {
        const char *letter = strpbrk(at->constraint, "acdbSD");
        at->number = letter ? strchr("a0c1d2b3S6D7", *letter)[1] - '0' : NONE;
    }
    for (Binding *at = statement->bindings; at < statement->bindings + statement->count; at++) {
        const char *digit = strpbrk(at->constraint, "0123456789");
        if (digit && *digit - '0' < statement->count) {
            at->number = statement->bindings[*digit - '0'].number;
        }
        for (int number = AX; number <= DI && at->number == NONE && strpbrk(at->constraint, "rqg");
             number++) {
            at->number = number == SP || is_taken(statement, number) ? NONE : number;
        }
        if (strpbrk(at->constraint, "Atuf")) {
            refuse(statement->parser->program, statement->keyword,
                   "inline assembly: the constraint \"%s\" is not supported. Write it in C: see "
                   "docs/porting.md",
                   at->constraint);
        }
    }
}

/* ---- The template ---- */

/* Writes %0 and %w1 as what they stand for, and %%eax as eax. */
static void copy_reference(const Statement *statement, Span *text, Buffer *out) {
    bool has_size = text->length > 1 && strchr("kwbh", text->text[0]) && ascii_digit(text->text[1]);
    int index = text->length > 0 ? text->text[has_size] - '0' : NONE;
    if (index < 0 || index >= statement->count || index > 9) {
        pf__span_skip(text, "%");
        return;
    }
    const Binding *binding = &statement->bindings[index];
    char size = (char)(has_size ? text->text[0] : "kbwkkkkkk"[binding->variable.size]);
    if (binding->number == NONE) {
        pf__buffer_printf(out, "pf_operand_%d", index);
    } else {
        pf__buffer_printf(out, "%s", register_name(binding->number, size));
    }
    *text = (Span){text->text + has_size + 1, text->length - has_size - 1};
}

/* $1 is 1, and 4(%esi,%ebx,2) is 4[esi+ebx*2]. */
static void copy_operand(const Statement *statement, Span text, const char *size, Buffer *out) {
    bool is_immediate = pf__span_skip(&text, "$");
    if (is_immediate && text.length > 0 && text.text[0] == '_') {
        pf__buffer_printf(out, "offset ");
    } else if (!is_immediate && memchr(text.text, '(', text.length)) {
        pf__buffer_printf(out, "%s", size);
    }
    for (int commas = 0; text.length > 0;) {
        char c = *text.text++;
        text.length--;
        if (c == '%') {
            copy_reference(statement, &text, out);
        } else if (c == ',') {
            pf__buffer_u8(out, commas++ == 0 ? '+' : '*');
        } else {
            pf__buffer_u8(out,
                          (uint8_t)(!is_immediate && (c == '(' || c == ')') ? "[]"[c == ')'] : c));
        }
    }
}

/* Writes Intel's name, and gives the size that a letter at the end of GCC's stood for. */
static const char *copy_mnemonic(Span name, Buffer *out) {
    static const char *const others[][3] = {{"movsl", "movsd"},
                                            {"stosl", "stosd"},
                                            {"lodsl", "lodsd"},
                                            {"cltd", "cdq"},
                                            {"cwtl", "cwde"},
                                            {"cbtw", "cbw"},
                                            {"cwtd", "cwd"},
                                            {"pushfl", "pushfd"},
                                            {"popfl", "popfd"},
                                            {"movzbl movzbw", "movzx", "byte ptr "},
                                            {"movzwl", "movzx", "word ptr "},
                                            {"movsbl movsbw", "movsx", "byte ptr "},
                                            {"movswl", "movsx", "word ptr "}};
    for (int i = 0; i < PF_COUNT(others); i++) {
        if (pf__span_is_among(name, others[i][0])) {
            pf__buffer_printf(out, "%s ", others[i][1]);
            return others[i][2] ? others[i][2] : "";
        }
    }
    char last = name.text[name.length - 1];
    bool has_size = !is_mnemonic(name) && strchr("bwl", last) &&
                    is_mnemonic((Span){name.text, name.length - 1});
    pf__buffer_printf(out, "%.*s ", (int)name.length - has_size, name.text);
    if (!has_size) {
        return "";
    }
    return last == 'b' ? "byte ptr " : &"dword ptr "[last == 'w'];
}

static void copy_instruction(const Statement *statement, Span line, Buffer *out) {
    Span word = pf__span_word(&line, "");
    while (word.length > 0 && (word.text[word.length - 1] == ':' ||
                               pf__span_is_among(word, "rep repe repz repne repnz"))) {
        pf__buffer_printf(out, "%.*s\n", (int)word.length, word.text);
        word = pf__span_word(&line, "");
    }
    const char *size = word.length > 0 ? copy_mnemonic(word, out) : "";
    size_t end = line.length;
    for (size_t at = end, depth = 0; end > 0; at--) {
        if (at == 0 || (line.text[at - 1] == ',' && depth == 0)) {
            copy_operand(statement, pf__span_trim((Span){line.text + at, end - at}), size, out);
            pf__buffer_u8(out, at > 0 ? ',' : ' ');
            end = at - (at > 0);
        } else {
            depth += (size_t)((line.text[at - 1] == ')') - (line.text[at - 1] == '('));
        }
    }
    pf__buffer_u8(out, '\n');
}

static const char *intel_text(const Statement *statement) {
    Program *program = statement->parser->program;
    Buffer *out = &program->output;
    pf__buffer_clear(out);
    for (Span lines = span_of(statement->text); lines.length > 0;) {
        Span line = pf__span_row(&lines);
        for (line = pf__span_cut(&line, '#'); line.text;) {
            copy_instruction(statement, pf__span_cut(&line, ';'), out);
        }
    }
    return text_of(program, "%s", out->data ? (const char *)out->data : "");
}

static void move_bindings(const Statement *statement, Assembler *assembler, bool is_after) {
    for (const Binding *at = statement->bindings; at < statement->bindings + statement->count;
         at++) {
        Operand whole = register_operand(at->number, 4);
        if (at->number != NONE && is_after && at->is_output) {
            emit(assembler, "%s = %s(%s)", at->variable.variable,
                 at->variable.type->kind == TYPE_POINTER ? "pf_dos_flat_pointer" : "",
                 value_of(assembler, &whole, 4));
        } else if (at->number != NONE && !is_after &&
                   (!at->is_output || strchr(at->constraint, '+'))) {
            move(assembler, &whole, &at->variable);
        }
    }
}

void parse_gnu_assembly(Parser *parser) {
    Program *program = parser->program;
    Statement statement = {parser, parser->at, ""};
    while (!is(parser->at, "(")) {
        advance(parser);
    }
    Token *closing = closing_bracket(advance(parser));
    while (parser->at->kind == TOKEN_STRING) {
        statement.text =
            text_of(program, "%s%s", statement.text, unquote(program, advance(parser)).text);
    }
    erase(program, statement.keyword, parser->at);
    replace(program, statement.keyword, "{");
    open_scope(parser);
    parse_bindings(&statement, closing);
    choose_registers(&statement);

    unsigned signs = program->findings->signs;
    Assembler assembler = new_assembler(parser, closing, closing);
    assembler.code = "";
    assembler.place = assembler.stop = statement.keyword;
    parser->sets_bp = true;
    move_bindings(&statement, &assembler, false);
    emit(&assembler, "%s", assemble_text(parser, statement.keyword, intel_text(&statement)));
    move_bindings(&statement, &assembler, true);
    /* A bare nop, or a barrier, says nothing of the compiler. */
    bool does_something = statement.count > 0 || strchr(statement.text, '%');
    program->findings->signs = does_something ? program->findings->signs | SIGN_DJGPP : signs;
    close_scope(parser);
    parser->at = after(closing);
    replace(program, closing, text_of(program, "%s}", assembler.code ? assembler.code : ""));
    if (is(parser->at, ";")) {
        replace(program, advance(parser), "");
    }
}
