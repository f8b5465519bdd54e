#include "cc/sites.h"

#include <stdlib.h>

#include "cc/types.h"

/* ---- What an argument points to ---- */

static const Type *type_of(Parser *parser, Range range);

static const Type *pointed_to(const Type *type) {
    return type && (type->kind == TYPE_POINTER || type->kind == TYPE_ARRAY) ? type->of : NULL;
}

static const Type *follow_suffixes(Parser *parser, const Type *type, Range rest) {
    const Tokens *tokens = parser->tokens;
    for (int at = rest.first; type && at < rest.end; at = token_after(tokens, at)) {
        if (token_is_any(tokens, at, "[ ->")) {
            type = pointed_to(type);
        } else if (token_is(tokens, at, "(")) {
            type = type->kind == TYPE_FUNCTION ? type->of : NULL;
        } else if (!token_is(tokens, at, ".")) {
            return NULL;
        }
        if (type && token_is_any(tokens, at, ". ->")) {
            type = type_of_member(type, token_at(tokens, ++at));
        }
    }
    return type;
}

/* NULL for an expression that is more than a name with members, indices, calls and casts. */
static const Type *work_out_type(Parser *parser, Range range) {
    const Tokens *tokens = parser->tokens;
    Range rest = {token_after(tokens, range.first), range.end};
    if (token_is_any(tokens, range.first, "& *")) {
        const Type *type = type_of(parser, rest);
        return !type || token_is(tokens, range.first, "*") ? pointed_to(type)
                                                           : type_pointer_to(parser, type);
    }
    if (!token_is(tokens, range.first, "(")) {
        return follow_suffixes(parser, type_of_variable(parser, token_at(tokens, range.first)),
                               rest);
    }
    const Type *cast = type_written_at(parser, range.first + 1);
    if (!cast) {
        return follow_suffixes(parser, type_of(parser, (Range){range.first + 1, rest.first - 1}),
                               rest);
    }
    bool is_literal = token_is(tokens, rest.first, "{");
    return is_literal
               ? follow_suffixes(parser, cast, (Range){token_after(tokens, rest.first), rest.end})
               : cast;
}

static const Type *type_of(Parser *parser, Range range) {
    if (!parser_descend(parser)) {
        return NULL;
    }
    const Type *type = work_out_type(parser, range);
    parser->depth--;
    return type;
}

static bool is_whole(const Type *type) {
    return type && type->kind != TYPE_UNKNOWN && type->kind != TYPE_FUNCTION &&
           (type->kind != TYPE_STRUCT || type->members);
}

/* Writes an lvalue for the data, and gives its type. A cast says less than what it is put on. */
static const Type *find_data(Parser *parser, Range pointer, Buffer *lvalue) {
    const Tokens *tokens = parser->tokens;
    int second = token_after(tokens, pointer.first);
    if (token_is(tokens, pointer.first, "(") && !token_is(tokens, second, "{") &&
        type_written_at(parser, pointer.first + 1) && parser_descend(parser)) {
        const Type *type = find_data(parser, (Range){second, pointer.end}, lvalue);
        parser->depth--;
        if (type) {
            return type;
        }
    }
    const Type *type = type_of(parser, pointer);
    if (!is_whole(pointed_to(type))) {
        return NULL;
    }
    bool is_sized_array = type->kind == TYPE_ARRAY && type->inside.first < type->inside.end;
    pf__buffer_printf(lvalue, is_sized_array ? "((" : "(*(");
    tokens_print(tokens, pointer, lvalue);
    pf__buffer_printf(lvalue, "))");
    return is_sized_array ? type : type->of;
}

/* ---- Sites ---- */

static bool is_site(const Tokens *tokens, int at) {
    return token_is(tokens, at, SITE_NAME) && token_is(tokens, at + 1, "(");
}

static Range argument(const Tokens *tokens, int site, int64_t index) {
    Range rest = {site + 2, token_after(tokens, site + 1) - 1};
    for (; index > 0; index--) {
        rest.first = token_find(tokens, rest, ",") + 1;
    }
    return (Range){rest.first, token_find(tokens, rest, ",")};
}

static void begin_answer(Buffer *header, const Tokens *tokens, int site) {
    Span number = token_at(tokens, site + 2);
    pf__buffer_printf(header, "#undef PF_FIELDS_%.*s\n#define PF_FIELDS_%.*s ", SPAN_ARGS(number),
                      SPAN_ARGS(number));
}

static void answer(Parser *parser, int at) {
    const Tokens *tokens = parser->tokens;
    int64_t index = 0;
    if (!is_site(tokens, at) || !pf__span_int(token_at(tokens, at + 4), 0, 9, &index)) {
        return;
    }
    Buffer *header = parser->context;
    Range pointer = argument(tokens, at, 2 + index);
    Buffer lvalue = {0};
    const Type *type = pointer.first < pointer.end ? find_data(parser, pointer, &lvalue) : NULL;
    if (type) {
        int last = pointer.end - 1;
        begin_answer(header, tokens, at);
        table_write(header, tokens, type, &lvalue,
                    token_is_name(tokens, last) ? token_at(tokens, last) : span_of(""));
    }
    header->failed |= lvalue.failed;
    pf__buffer_free(&lvalue);
}

bool sites_answer(Span source, Buffer *header) {
    Tokens tokens = {0};
    if (!tokens_scan(&tokens, source)) {
        free(tokens.items);
        return false;
    }
    /* As a system header, it brings no warnings into a strict build. */
    pf__buffer_printf(header, "#pragma GCC system_header\n"
                              "#define PF_FIELDS_SITE(site, ...) PF_FIELDS_##site\n");
    table_write_macros(header);
    for (int at = 0; at < tokens.count; at++) {
        if (is_site(&tokens, at)) {
            begin_answer(header, &tokens, at);
            pf__buffer_printf(header, "NULL\n");
        }
    }
    Parser parser = {&tokens, answer, header};
    parse_file(&parser);
    bool ok = !parser.arena.failed && !parser.is_too_deep && !header->failed;
    pf__arena_free(&parser.arena);
    free(tokens.items);
    return ok;
}
