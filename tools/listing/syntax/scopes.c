/* What each name means, and what the output calls it. */
#include "listing/syntax/parser.h"

static Symbol **binding_of(const Symbol *symbol) {
    return symbol->is_tag ? &symbol->name->tag : &symbol->name->symbol;
}

void bind_symbol(Parser *parser, Symbol *symbol) {
    symbol->level = parser->level;
    symbol->name->flags |= parser->level == 0 ? NAME_LIBRARY : 0;
    symbol->shadowed = *binding_of(symbol);
    symbol->previous_in_scope = parser->scope;
    *binding_of(symbol) = parser->scope = symbol;
}

void close_scope(Parser *parser) {
    for (; parser->scope && parser->scope->level == parser->level;
         parser->scope = parser->scope->previous_in_scope) {
        *binding_of(parser->scope) = parser->scope->shadowed;
    }
    parser->level--;
}

static const char *own_spelling(Parser *parser, const Name *name) {
    bool clashes = name->flags & (NAME_LIBRARY | NAME_RESERVED) && parser->level > 0;
    return clashes ? text_of(parser->program, "own_%s", name->text) : name->text;
}

void name_symbol(Parser *parser, Symbol *symbol) {
    symbol->spelling = own_spelling(parser, symbol->name);
    if (symbol->spelling != symbol->name->text) {
        replace(parser->program, symbol->token, symbol->spelling);
    }
}

void refuse_cpp(Program *program, const Token *token) {
    refuse(program, token, "'%s' here is C++, which is not supported; only C is",
           token->name->text);
}

/* GCC would take the function to return an int, and then refuse its definition. */
static const Symbol *declare_early(Parser *parser, Token *token, const Definition *definition) {
    Program *program = parser->program;
    Symbol *symbol = NEW(program, Symbol);
    *symbol = (Symbol){token->name, definition->type, token, .level = 1, .is_external = true};
    name_symbol(parser, symbol);
    const char *result = spell_type(program, definition->type->target);
    if (definition->is_static) {
        token->name->private_in = program->reading;
    }
    insert_before(program, parser->declaration,
                  text_of(program, "%s %s(); ", result ? result : "int",
                          definition->is_static
                              ? text_of(program, "%s_%d", symbol->spelling, program->unit->number)
                              : symbol->spelling));
    return symbol;
}

static void note_use(Parser *parser, const Token *token, const Source *declared_in, bool is_call) {
    Definition *user = parser->definition;
    if (user && parser->program->is_surveying) {
        Use *use = NEW(parser->program, Use);
        *use = (Use){token, declared_in, is_call, user->uses};
        user->uses = use;
    }
}

const Symbol *use_name(Parser *parser, Token *token, bool is_call) {
    const Symbol *symbol = token->name->symbol;
    bool is_declared = symbol && symbol->level > 0;
    if (!is_declared || symbol->is_external) {
        note_use(parser, token, is_declared ? symbol->token->source : NULL, is_call);
    }
    if (is_declared && symbol->spelling != token->name->text) {
        replace(parser->program, token, symbol->spelling);
    }
    if (!is_declared && !parser->program->is_surveying && parser->declaration) {
        const Definition *definition = find_definition(token->name, parser->program->unit);
        if (definition && definition->is_function) {
            return declare_early(parser, token, definition);
        }
    }
    return symbol;
}
