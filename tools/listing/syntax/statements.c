/* Statements. Loops are left alone, since macros in turboc.h make them take time. */
#include "listing/assembly/assembly.h"

static void parse_statement(Parser *parser);

static Value parse_test(Parser *parser, bool is_loop) {
    parser->is_loop_test = is_loop;
    parser->has_loop |= is_loop;
    Value test = parse_expression(parser);
    tighten(parser, &test);
    parser->is_loop_test = false;
    return test;
}

static Value parse_bracketed_test(Parser *parser, bool is_loop) {
    accept(parser, "(");
    Value test = parse_test(parser, is_loop);
    accept(parser, ")");
    return test;
}

static void parse_if(Parser *parser) {
    do { /* a long chain of `else if` is not deep */
        parse_bracketed_test(parser, false);
        parse_statement(parser);
        if (!accept(parser, "else")) {
            return;
        }
    } while (accept(parser, "if"));
    parse_statement(parser);
}

static void parse_while(Parser *parser) {
    parse_bracketed_test(parser, true);
    parse_statement(parser);
}

static void parse_do(Parser *parser) {
    parse_statement(parser);
    accept(parser, "while");
    parse_bracketed_test(parser, true);
    accept(parser, ";");
}

static void parse_simple(Parser *parser) {
    if (starts_type(parser, parser->at)) {
        parse_declaration(parser);
    } else if (!accept(parser, ";")) {
        parse_expression(parser);
        accept(parser, ";");
    }
}

static void parse_for(Parser *parser) {
    accept(parser, "(");
    open_scope(parser);
    parse_simple(parser);
    parse_test(parser, true);
    accept(parser, ";");
    parse_expression(parser);
    accept(parser, ")");
    parse_statement(parser);
    close_scope(parser);
}

static void parse_switch(Parser *parser) {
    const Type *outer = parser->switch_type;
    Value test = parse_bracketed_test(parser, false);
    if (test.type->kind == TYPE_FLOAT || test.type->kind == TYPE_DOUBLE) {
        wrap(parser, &test, "(int)(", ")");
    }
    parser->switch_type = promoted(parser->program, test.type);
    parse_statement(parser);
    parser->switch_type = outer;
}

static void parse_return(Parser *parser) {
    if (!is(parser->at, ";")) {
        Value value = parse_expression(parser);
        read_through_card(parser, &value);
        convert(parser, &value, parser->result);
    } else if (parser->has_assembly && parser->result->kind != TYPE_VOID) {
        replace(parser->program, parser->at - 1, "{");
        replace(parser->program, parser->at,
                text_of(parser->program, "%s}", return_registers(parser)));
    }
    accept(parser, ";");
}

static void parse_goto(Parser *parser) {
    insert_before(parser->program, parser->at - 1, "if (pf_dos_jump(), 0) {} else ");
    advance(parser);
    accept(parser, ";");
}

static void parse_case(Parser *parser) {
    Value label = parse_constant(parser);
    const Type *type = parser->switch_type;
    if (type && type->kind == TYPE_INT && parser->program->has_short_int) {
        wrap(parser, &label, type->is_unsigned ? "(unsigned short)(" : "(short)(", ")");
    }
    if (accept(parser, "...")) {
        parse_constant(parser);
    }
}

/* C99 wants a statement after a label, where old compilers took a } too. */
static void parse_labels(Parser *parser) {
    for (;;) {
        if (accept(parser, "case")) {
            parse_case(parser);
        } else if (parser->at->kind == TOKEN_WORD && is(parser->at + 1, ":")) {
            replace(parser->program, parser->at, spell_label(parser->program, parser->at));
            advance(parser);
        } else {
            return;
        }
        if (accept(parser, ":") && (is(parser->at, "}") || starts_type(parser, parser->at))) {
            insert_after(parser->program, parser->at - 1, ";");
        }
    }
}

static bool parse_keyword_statement(Parser *parser) {
    static const struct {
        const char *word;
        void (*parse)(Parser *parser);
    } kinds[] = {{"if", parse_if},     {"while", parse_while},   {"do", parse_do},
                 {"for", parse_for},   {"switch", parse_switch}, {"return", parse_return},
                 {"goto", parse_goto}, {"break", parse_simple},  {"continue", parse_simple}};
    for (int i = 0; i < PF_COUNT(kinds) && parser->at->name->flags & NAME_KEYWORD; i++) {
        if (accept(parser, kinds[i].word)) {
            kinds[i].parse(parser);
            return true;
        }
    }
    return false;
}

static void parse_statement(Parser *parser) {
    descend(parser->program, parser->at);
    parse_labels(parser);
    if (is(parser->at, "{")) {
        open_scope(parser);
        parse_block(parser);
        close_scope(parser);
    } else if (parser->at->name->flags & NAME_ASSEMBLY) {
        parse_assembly(parser);
    } else if (!parse_keyword_statement(parser)) {
        parse_simple(parser);
    }
    ascend(parser->program);
}

void parse_block(Parser *parser) {
    advance(parser);
    while (!accept(parser, "}") && parser->at->kind != TOKEN_END) {
        const Token *start = parser->at;
        parse_statement(parser);
        if (parser->at == start) {
            advance(parser);
        }
    }
}
