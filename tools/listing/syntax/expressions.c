/* The grammar of expressions. What the operators do is in arithmetic.c and pointers.c. */
#include "listing/syntax/parser.h"

static Value parse_unary(Parser *parser);

/* From `first` to the token just read. */
static Value value_since(const Parser *parser, Token *first, const Type *type) {
    return (Value){type, first, parser->at > first ? parser->at - 1 : NULL};
}

static Value parse_name(Parser *parser) {
    Token *token = advance(parser);
    Value value = {basic_type(TYPE_UNKNOWN, false), token, token, .root = token->name};
    bool is_own = token->name->symbol && token->name->symbol->level > 0;
    if (parser->is_directive || (!is_own && token->name->flags & NAME_RESERVED)) {
        value.is_constant = find_limit(parser->program, token->name, &value.number);
        if (value.is_constant && parser->program->has_dos_long) {
            replace(parser->program, token,
                    text_of(parser->program, "(%lld)", (long long)value.number));
        }
        if (value.is_constant || parser->is_directive) {
            value.type = basic_type(TYPE_NUMBER, false);
            value.is_constant = true;
            return value;
        }
    }
    value.symbol = use_name(parser, token, is(parser->at, "("));
    if (value.symbol) {
        value.type = value.symbol->type;
        value.is_constant = value.symbol->is_constant;
        value.number = value.symbol->value;
        if (value.symbol->is_foldable && parser->folds_constants && !is(token - 1, "&")) {
            value.is_constant = true;
            replace(parser->program, token,
                    text_of(parser->program, "((%s)%lld)", spell_type(parser->program, value.type),
                            (long long)value.number));
        }
    }
    value.is_clock_address = token->name->flags & NAME_CLOCK_POINTER;
    return value;
}

static Value parse_primary(Parser *parser) {
    Token *first = parser->at;
    if (first->kind == TOKEN_WORD && !(first->name->flags & NAME_KEYWORD)) {
        return parse_name(parser);
    }
    if (first->kind >= TOKEN_NUMBER && first->kind <= TOKEN_CHARACTER) {
        return parse_literal(parser);
    }
    Value value = value_since(parser, first, basic_type(TYPE_UNKNOWN, false));
    if (is(first, "::")) {
        refuse_cpp(parser->program, first);
    } else if (accept(parser, "(")) {
        if (is(parser->at, "{") && parser->body) {
            open_scope(parser);
            parse_block(parser);
            close_scope(parser);
        } else {
            value = parse_expression(parser);
        }
        accept(parser, ")");
        value.first = first;
        value.last = parser->at - 1;
        value.far_part = NULL;
    }
    return value;
}

static Value parse_member(Parser *parser, Value record) {
    bool is_pointed = is(advance(parser), "->");
    const Type *type = is_pointed && is_address(record.type) ? record.type->target : record.type;
    const Symbol *member = find_member(type, advance(parser)->name);
    Value value =
        value_since(parser, record.first, member ? member->type : basic_type(TYPE_UNKNOWN, false));
    value.root = record.root;
    if (is(parser->at, "(")) { /* else one called `read` would be taken for the library's macro */
        wrap(parser, &value, "(", ")");
    }
    return value;
}

static Value parse_postfix(Parser *parser, Value value) {
    while (parser->at->kind == TOKEN_MARK && value.last) {
        if (accept(parser, "[")) {
            Value index = parse_expression(parser);
            if (!accept(parser, "]")) {
                break;
            }
            value = apply_subscript(parser, value, index);
        } else if (is(parser->at, "(")) {
            value = parse_call(parser, value);
        } else if (is(parser->at, ".") || is(parser->at, "->")) {
            value = parse_member(parser, value);
        } else if (accept(parser, "++") || accept(parser, "--")) {
            make_assignable(parser, &value);
            value = value_since(parser, value.first, value.type);
        } else {
            break;
        }
    }
    return value;
}

static Value parse_cast(Parser *parser) {
    Token *opening = advance(parser);
    const Type *type = parse_type_name(parser);
    accept(parser, ")");
    if (is(parser->at, "{")) {
        skip_brackets(parser);
        return parse_postfix(parser, value_since(parser, opening, type));
    }
    return apply_cast(parser, opening, type, parse_unary(parser));
}

static Value parse_sizeof(Parser *parser) {
    Token *first = advance(parser);
    bool was_static = parser->is_static;
    parser->is_static = true;
    const Type *type = NULL;
    if (is(parser->at, "(") && starts_type(parser, parser->at + 1)) {
        advance(parser);
        type = parse_type_name(parser);
        accept(parser, ")");
    } else {
        type = parse_unary(parser).type;
    }
    parser->is_static = was_static;
    Value value = value_since(parser, first, basic_type(TYPE_NUMBER, false));
    value.origin = type;
    value.number = size_of(parser->program, type); /* Turbo C allowed this in an #if */
    value.is_constant = parser->is_directive || type->kind != TYPE_UNKNOWN;
    value.is_constant &= value.number > 0 && type->kind != TYPE_POINTER;
    return value;
}

static Value parse_unary(Parser *parser) {
    Token *first = parser->at;
    descend(parser->program, first);
    Value value;
    if (is(first, "(") && starts_type(parser, first + 1)) {
        value = parse_cast(parser);
    } else if (is(first, "sizeof")) {
        value = parse_sizeof(parser);
    } else if (first->kind == TOKEN_MARK && !is(first, "(") && is_any(first, "- * & ! ~ + ++ --")) {
        advance(parser);
        value = apply_unary(parser, first, parse_unary(parser));
    } else {
        value = parse_postfix(parser, parse_primary(parser));
    }
    ascend(parser->program);
    return value;
}

static Value parse_binary(Parser *parser, int precedence) {
    Value left = parse_unary(parser);
    while (parser->at->name->precedence >= precedence && left.last) {
        Token *sign = advance(parser);
        left = apply_binary(parser, left, sign, parse_binary(parser, sign->name->precedence + 1));
    }
    return left;
}

static Value parse_conditional(Parser *parser) {
    Value test = parse_binary(parser, 1);
    if (!accept(parser, "?")) {
        return test;
    }
    descend(parser->program, parser->at);
    Value a = parse_expression(parser);
    accept(parser, ":");
    Value b = parse_assignment(parser);
    ascend(parser->program);
    tighten(parser, &test);
    tighten(parser, &a);
    tighten(parser, &b);
    const Type *type = is_arithmetic(a.type) ? b.type : a.type;
    if (is_arithmetic(type)) {
        type = common_type(parser->program, a.type, b.type);
    }
    Value value = value_since(parser, test.first, type);
    value.is_constant = test.is_constant && a.is_constant && b.is_constant;
    value.number = test.number ? a.number : b.number;
    value.is_loose = a.type->is_unsigned != b.type->is_unsigned;
    return value;
}

static bool is_assignment(const Token *token) {
    return token->kind == TOKEN_MARK && token->name->text[token->name->length - 1] == '=' &&
           token->name->precedence == 0;
}

Value parse_assignment(Parser *parser) {
    Value target = parse_conditional(parser);
    if (!is_assignment(parser->at) || !target.last) {
        return target;
    }
    Token *sign = advance(parser);
    descend(parser->program, sign);
    Value value = parse_assignment(parser);
    ascend(parser->program);
    return value.last ? apply_assignment(parser, target, sign, value) : target;
}

Value parse_expression(Parser *parser) {
    Value value = parse_assignment(parser);
    for (Token *first = value.first; accept(parser, ",");) {
        Value last = parse_assignment(parser);
        tighten(parser, &last);
        value = value_since(parser, first, last.type);
    }
    return value;
}

Value parse_constant(Parser *parser) {
    bool was_static = parser->is_static;
    bool did_fold = parser->folds_constants;
    parser->is_static = parser->folds_constants = true;
    Value value = parse_conditional(parser);
    parser->folds_constants = did_fold;
    parser->is_static = was_static;
    return value;
}

bool evaluate_condition(Program *program, Token *tokens) {
    Parser parser = {program, tokens, .level = 1, .is_directive = true};
    open_scope(&parser);
    parser.declaration = tokens;
    bool holds = parse_constant(&parser).number != 0;
    close_scope(&parser);
    return holds;
}
