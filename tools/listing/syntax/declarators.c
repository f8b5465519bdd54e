/* Declarators, with their lists of parameters. */
#include "listing/syntax/parser.h"

static const Type *parse_derived(Parser *parser, const Type *type, Symbol *symbol);

/* C lets `void f();` stand for no function that takes a short or a char, which an int may now be.
 * So each such parameter is passed as an int, and functions.c cuts it down on arrival. */
static void widen(Parser *parser, const Specifiers *specifiers, Symbol *parameter) {
    if (is_integer(parameter->type) && size_of(parser->program, parameter->type) < 4) {
        erase(parser->program, specifiers->first, specifiers->end);
        replace(parser->program, specifiers->first, "int");
        parameter->is_widened = true;
    }
}

static Symbol *parse_parameter(Parser *parser) {
    Token *token = parser->at;
    bool may_be_name = !starts_type(parser, token) || (token->name->tag && !token->name->symbol);
    if (may_be_name && token->kind == TOKEN_WORD && is_any(token + 1, ", )")) {
        Symbol *named = NEW(parser->program, Symbol); /* in the old style */
        *named = (Symbol){token->name, basic_type(TYPE_NUMBER, false), advance(parser), token};
        return named;
    }
    Specifiers specifiers = parse_specifiers(parser);
    Symbol *parameter = parse_declarator(parser, &specifiers);
    if (parameter->type->kind == TYPE_ARRAY) {
        parameter->type = pointer_to(parser->program, parameter->type->target);
    }
    if (!specifiers.is_implicit) {
        widen(parser, &specifiers, parameter);
    }
    if (is(parser->at, "=")) {
        refuse_cpp(parser->program, parser->at);
    }
    return parameter;
}

static Members *parse_parameters(Parser *parser) {
    Members *parameters = NEW(parser->program, Members);
    Token *closing = closing_bracket(advance(parser));
    open_scope(parser);
    while (parser->at < closing) {
        if (is(parser->at, "...")) {
            parameters->is_variadic = parameters->first != NULL;
            /* Turbo C++ wanted (...) of an interrupt handler. */
            replace(parser->program, parser->at, parameters->first ? "..." : "");
            break;
        }
        Symbol *parameter = parse_parameter(parser);
        if (parameter->name) {
            name_symbol(parser, parameter);
        }
        if (parameter->type->kind != TYPE_VOID) {
            add_member(parameters, parameter);
        }
        if (!accept(parser, ",")) {
            break;
        }
    }
    close_scope(parser);
    parser->at = after(closing);
    return parameters;
}

static const Type *parse_suffixes(Parser *parser, const Type *base) {
    if (!is(parser->at, "(") && !is(parser->at, "[")) {
        return base;
    }
    descend(parser->program, parser->at);
    Type *type = NEW(parser->program, Type);
    if (accept(parser, "[")) {
        type->kind = TYPE_ARRAY;
        if (!is(parser->at, "]")) {
            Value count = parse_constant(parser);
            type->count = count.is_constant ? count.number : -1;
            if (count.type->kind == TYPE_DOUBLE) {
                wrap(parser, &count, "(int)(", ")");
            }
        }
        accept(parser, "]");
    } else {
        type->kind = TYPE_FUNCTION;
        type->members = parse_parameters(parser);
    }
    type->target = parse_suffixes(parser, base);
    ascend(parser->program);
    return type;
}

static const Type *parse_pointers(Parser *parser, const Type *type) {
    for (;; advance(parser)) {
        skip_attributes(parser);
        if (is(parser->at, "*")) {
            type = pointer_to(parser->program, type);
        } else if (is(parser->at, "&")) {
            refuse_cpp(parser->program, parser->at);
        } else if (!(parser->at->name->flags & NAME_QUALIFIER)) {
            return type;
        }
    }
}

static const Type *parse_derived(Parser *parser, const Type *type, Symbol *symbol) {
    type = parse_pointers(parser, type);
    Token *token = parser->at;
    if (is(token, "(") && !is_any(token + 1, ") ...") && !starts_type(parser, token + 1)) {
        /* What is in the brackets applies to a type that is only known after them. */
        Type *inner = NEW(parser->program, Type);
        descend(parser->program, advance(parser));
        const Type *whole = parse_derived(parser, inner, symbol);
        ascend(parser->program);
        accept(parser, ")");
        *inner = *parse_suffixes(parser, type);
        return whole;
    }
    symbol->token = token;
    if (token->kind == TOKEN_WORD && !(token->name->flags & NAME_KEYWORD)) {
        symbol->name = advance(parser)->name;
    }
    if (is(parser->at, "::")) {
        refuse_cpp(parser->program, parser->at);
    }
    return parse_suffixes(parser, type);
}

Symbol *parse_declarator(Parser *parser, const Specifiers *specifiers) {
    Symbol *symbol = NEW(parser->program, Symbol);
    symbol->start = specifiers->first;
    symbol->is_typedef = specifiers->is_typedef;
    symbol->type = parse_derived(parser, specifiers->type, symbol);
    skip_attributes(parser);
    return symbol;
}

const Type *parse_type_name(Parser *parser) {
    Specifiers specifiers = parse_specifiers(parser);
    return parse_declarator(parser, &specifiers)->type;
}
