/* Function definitions, and main. */
#include "listing/assembly/assembly.h"

static void bind_parameters(Parser *parser, const Members *parameters) {
    for (Symbol *parameter = parameters->first; parameter; parameter = parameter->next) {
        if (parameter->name) {
            bind_symbol(parser, parameter);
        } else {
            insert_before(parser->program, parameter->token,
                          text_of(parser->program, " unnamed_%d",
                                  (int)(parameter->token - parser->declaration)));
        }
    }
}

static void cut_down_parameters(Parser *parser, const Members *parameters) {
    Program *program = parser->program;
    for (const Symbol *parameter = parameters->first; parameter; parameter = parameter->next) {
        if (parameter->is_widened && parameter->name) {
            const char *passed = text_of(program, "passed_%s", parameter->name->text);
            replace(program, parameter->token, passed);
            insert_after(program, parser->body,
                         text_of(program, " %s %s = %s;", spell_type(program, parameter->type),
                                 parameter->spelling, passed));
        }
    }
}

/* The standard flags are read first. Only `int main` gives a status that can be trusted. */
static void add_real_main(Parser *parser, const Specifiers *specifiers, const Symbol *main) {
    static const char *const arguments[] = {"", "argc", "argc, argv", "argc, argv, argv + argc"};
    int count = 0;
    for (const Symbol *at = main->type->members->first; at && count < 3; at = at->next) {
        count++;
    }
    bool gives_status = is_integer(main->type->target) && !specifiers->is_implicit;
    append_piece(
        parser->program, &parser->program->unit->ending,
        text_of(parser->program,
                "int main(int argc, char **argv) { pf_dos_start(&argc, &argv, %d, PF_DOS_IS_FLAT); "
                "%s%s(%s); return 0; }\n",
                count > 1, gives_status ? "return " : "", main->spelling, arguments[count]));
}

static void end_function(Parser *parser, const Specifiers *specifiers, const Symbol *function) {
    Token *closing = parser->at - 1;
    bool is_main = is(function->token, "main");
    if (parser->has_assembly && !is_main) {
        insert_before(parser->program, closing, return_registers(parser));
    } else if (is_integer(parser->result) && is(closing, "}")) {
        insert_before(parser->program, closing, ";return 0;");
    }
    if (is_main) {
        add_real_main(parser, specifiers, function);
    }
    if (parser->clock_step && !parser->has_loop && is_arithmetic(parser->result)) {
        function->name->clock_step = parser->clock_step;
    }
}

/* DJGPP allowed one, and GCC still does. It is part of the function around it. */
static void parse_nested(Parser *parser, Symbol *function) {
    Token *body = parser->body;
    const Type *result = parser->result;
    function->is_external = false;
    descend(parser->program, parser->at);
    open_scope(parser);
    bind_parameters(parser, function->type->members);
    parser->body = parser->at;
    parser->result = function->type->target;
    cut_down_parameters(parser, function->type->members);
    parser->body = body;
    parse_block(parser);
    parser->result = result;
    close_scope(parser);
    ascend(parser->program);
}

void parse_function(Parser *parser, const Specifiers *specifiers, Symbol *function) {
    if (parser->body) {
        parse_nested(parser, function);
        return;
    }
    Program *program = parser->program;
    Parser inner = {program, parser->at, parser->scope, parser->level, parser->declaration};
    inner.definition = define(parser, specifiers, function, false);
    inner.definition->findings = (Findings){0};
    program->findings = &inner.definition->findings;
    inner.result = function->type->target;
    inner.parameters = function->type->members;

    open_scope(&inner);
    bind_parameters(&inner, function->type->members);
    while (starts_type(&inner, inner.at)) {
        parse_declaration(&inner);
    }
    inner.body = inner.at;
    if (is(inner.body, "{")) {
        cut_down_parameters(&inner, function->type->members);
        parse_block(&inner);
    }
    close_scope(&inner);

    /* A library's unused functions may need what is not simulated, or files that are not here. */
    if (!program->is_surveying && !inner.definition->is_reached) {
        Token *first = is(specifiers->end - (specifiers->end > specifiers->first), "}")
                           ? specifiers->end
                           : specifiers->first;
        erase(program, first, inner.at);
        replace(program, first, first == specifiers->first ? "" : ";");
    } else {
        end_function(&inner, specifiers, function);
    }
    program->findings = &program->unit->findings;
    parser->at = inner.at;
}
