/* Where Borland's and Microsoft's assembly starts and ends: in lines, or in braces. */
#include "listing/assembly/assembly.h"

static bool is_on_line(const Token *token, const Token *start) {
    return token->kind != TOKEN_END && token->line == start->line && token->source == start->source;
}

static Token *instruction_end(Token *first) {
    Token *end = first;
    while (is_on_line(end, first) && !is(end, ";") && !is(end, "}") &&
           !(end->name->flags & NAME_ASSEMBLY)) {
        end++;
    }
    return end;
}

/* For Borland a semicolon ends an instruction. For the others it starts a comment. */
static Token *skip_semicolon(Token *semicolon, bool is_borland, bool is_in_block) {
    Token *next = semicolon + 1;
    Token *end = next;
    while (is_on_line(end, semicolon)) {
        end++;
    }
    bool goes_on = is_in_block
                       ? is_borland && (is_mnemonic(token_span(next)) || is(after(next), ":"))
                       : is_borland || next->name->flags & NAME_ASSEMBLY;
    return goes_on || is(end - 1, "}") ? next : end;
}

/* Gives the token after the instruction. */
static Token *translate_line(Assembler *assembler, Token *first, bool is_borland,
                             bool is_in_block) {
    Token *end = instruction_end(first);
    const char *code = assemble(assembler, first, end);
    if (is(end, ";")) {
        end = skip_semicolon(end, is_borland, is_in_block);
    }
    erase(assembler->program, first, end);
    if (end > first) {
        replace(assembler->program, first, code);
    }
    return end;
}

static bool is_gnu(Token *keyword) {
    Token *next = keyword + 1;
    return is(next->name->flags & NAME_QUALIFIER ? next + 1 : next, "(");
}

void parse_assembly(Parser *parser) {
    Program *program = parser->program;
    if (is_gnu(parser->at)) {
        parse_gnu_assembly(parser);
        return;
    }
    if (!parser->body_end) {
        parser->body_end = closing_bracket(parser->body);
    }
    Assembler assembler = new_assembler(parser, parser->body, parser->body_end);
    bool is_borland = is(parser->at, "asm");
    Token *first = parser->at;
    /* A run of lines is taken as one only while a prefix, such as rep, waits for the next. */
    do {
        replace(program, advance(parser), "");
        bool is_in_block = is(parser->at, "{");
        if (!is_in_block) {
            parser->at = translate_line(&assembler, parser->at, is_borland, false);
            continue;
        }
        for (advance(parser); !accept(parser, "}") && parser->at->kind != TOKEN_END;) {
            if (parser->at->name->flags & NAME_ASSEMBLY) {
                replace(program, advance(parser), "");
            } else {
                parser->at = translate_line(&assembler, parser->at, is_borland, true);
            }
        }
        if (is(parser->at, ";") && is(parser->at + 1, "else")) {
            replace(program, advance(parser), "");
        }
    } while (parser->at->name->flags & NAME_ASSEMBLY &&
             (assembler.repeat || assembler.is_widened || assembler.segment != NONE));
    insert_before(program, first, "{");
    insert_after(program, parser->at - 1, "}");
}

void skip_outer_assembly(Parser *parser) {
    Token *keyword = advance(parser);
    if (is(parser->at, ".") || parser->at->name->text[0] == '.') { /* such as .386 */
        parser->at = instruction_end(parser->at);
        erase(parser->program, keyword, parser->at);
    } else {
        refuse(parser->program, keyword,
               "inline assembly outside a function is not supported. Write it in C: see "
               "docs/porting.md");
    }
}

const char *return_registers(Parser *parser) {
    const Type *type = parser->result;
    const char *value = parser->program->is_flat ? "_EAX" : "((uint32_t)_DX << 16 | _AX)";
    if (type->kind == TYPE_POINTER) {
        return text_of(parser->program, ";return pf_dos_%s_pointer(%s);",
                       parser->program->is_flat ? "flat" : "far", value);
    }
    if (type->kind == TYPE_FLOAT || type->kind == TYPE_DOUBLE) {
        return ";return pf_dos_cpu.float_top++, PF_DOS_ST(7);";
    }
    if (!parser->program->is_flat && type->kind != TYPE_LONG) {
        value = type->is_unsigned ? "_AX" : "(int16_t)_AX";
    }
    return is_arithmetic(type) ? text_of(parser->program, ";return %s;", value) : "";
}
