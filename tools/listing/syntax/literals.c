/* Numbers, characters and strings. */
#include <stdlib.h>

#include "listing/syntax/parser.h"

void note_number(Program *program, int64_t number) {
    if (number == 0x3C4 || number == 0x3CE) {
        note_sign(program, SIGN_PLANES);
    } else if (number == 0xA0000) {
        note_sign(program, SIGN_FLAT_ADDRESS);
    } else if (number == 0xA0000000) {
        note_sign(program, SIGN_FAR_ADDRESS);
    }
}

static const Type *integer_type(const Program *program, uint64_t number, bool is_decimal,
                                const char *suffix) {
    bool is_unsigned = strpbrk(suffix, "uU") != NULL;
    size_t longs = strlen(suffix) - is_unsigned;
    for (TypeKind kind = longs > 1 ? TYPE_LONG_LONG : (TypeKind)(TYPE_INT + longs);
         kind < TYPE_LONG_LONG; kind++) {
        int bits = size_of(program, basic_type(kind, false)) * 8;
        if (number >> (bits - 1) == 0) {
            return basic_type(kind, is_unsigned);
        }
        if (number >> bits == 0 && (is_unsigned || !is_decimal || kind == TYPE_LONG)) {
            return basic_type(kind, true);
        }
    }
    return basic_type(TYPE_LONG_LONG, is_unsigned);
}

static void read_number(Parser *parser, Value *value) {
    Program *program = parser->program;
    const char *text = value->first->name->text;
    char *suffix = NULL;
    bool is_binary = text[0] == '0' && ascii_lower(text[1]) == 'b';
    uint64_t number = strtoull(text + (is_binary ? 2 : 0), &suffix, is_binary ? 2 : 0);
    if (suffix[strspn(suffix, "uUlL")] != 0) {
        value->type = basic_type(TYPE_DOUBLE, false);
        return;
    }
    value->type = integer_type(program, number, text[0] != '0', suffix);
    value->is_constant = true;
    value->number = (int64_t)number;
    note_number(program, value->number);
    /* The suffix must give it the size that it had. */
    if (program->has_dos_long && value->type->kind < TYPE_LONG_LONG &&
        (*suffix || number > INT32_MAX)) {
        bool is_unsigned = value->type->is_unsigned && size_of(program, value->type) == 4;
        replace(program, value->first,
                text_of(program, "%.*s%s", (int)(suffix - text), text, is_unsigned ? "U" : ""));
    }
}

Value parse_literal(Parser *parser) {
    Token *token = advance(parser);
    Value value = {basic_type(TYPE_INT, false), token, token};
    if (token->kind == TOKEN_NUMBER) {
        read_number(parser, &value);
    } else if (token->kind == TOKEN_CHARACTER) {
        value.is_constant = true;
        value.number = (uint8_t)unquote(parser->program, token).text[0];
        if (parser->program->compiler == WATCOM_32 || parser->program->compiler == WATCOM_16) {
            wrap(parser, &value, value.number > INT8_MAX ? "(255 & " : "(", ")");
        } else if (value.number > INT8_MAX) {
            value.number -= 256;
        }
    } else {
        while (parser->at->kind == TOKEN_STRING) {
            value.last = advance(parser);
        }
        value.type = pointer_to(parser->program, basic_type(TYPE_CHAR, false));
        value.is_string = true;
    }
    return value;
}

void make_writable(Parser *parser, const Value *string) {
    if (string->first->kind != TOKEN_STRING) {
        return;
    }
    if (!parser->body) {
        wrap(parser, string, "(char[]){", "}");
    } else if (!parser->is_static) {
        wrap(parser, string, "({ static char text[] = ", "; text; })");
    }
}

/* The letters that make scanf store just as much as fits in its target; NULL if that is unknown.
 * %d was right for a short, and was often given a char. */
static const char *size_for(const Program *program, const Argument *target) {
    if (!target || !is_address(target->type) || !is_integer(target->type->target) ||
        target->type->target->kind > TYPE_INT) {
        return NULL;
    }
    int size = size_of(program, target->type->target);
    return size == 1 ? "hh" : size == 2 ? "h" : "";
}

/* Copies what follows a %, and returns how much of it that was. */
static size_t fit_conversion(const Program *program, const char *text, char **out,
                             bool is_for_input, const Argument **targets) {
    size_t flags = strspn(text, "-+ #*.0123456789");
    memcpy(*out, text, flags);
    *out += flags;
    const char *size = text + flags;
    size += (*size == 'F' || *size == 'N') && size[1] && strchr("spn", size[1]); /* far or near */
    const char *fitting = NULL;
    if (*targets && *size != '%' && !memchr(text, '*', flags)) {
        fitting = *size && strchr("diouxX", *size) ? size_for(program, *targets) : NULL;
        *targets = *size == '[' ? NULL : (*targets)->next; /* a set may hold a % */
    }
    if (fitting) {
        *out = (char *)memcpy(*out, fitting, strlen(fitting)) + strlen(fitting);
    } else if (program->has_dos_long && size[0] == 'l' && size[1] && strchr("diouxX", size[1])) {
        size++;
    } else if (program->has_short_int && *size &&
               strchr(is_for_input ? "diouxXn" : "diouxX", *size)) {
        *(*out)++ = 'h';
    }
    if (*size) {
        *(*out)++ = *size++;
    }
    return (size_t)(size - text);
}

void fit_format(Parser *parser, const Value *string, bool is_for_input, const Argument *targets) {
    for (Token *token = string->first; token <= string->last; token++) {
        if (token->kind == TOKEN_STRING && strchr(token->name->text, '%')) {
            char *fitted = allocate(parser->program, token->name->length + 1, 2);
            char *out = fitted;
            for (const char *at = token->name->text; *at;) {
                *out++ = *at++;
                at += out[-1] == '%'
                          ? fit_conversion(parser->program, at, &out, is_for_input, &targets)
                          : 0;
            }
            replace(parser->program, token, fitted);
        }
    }
}
