#include "lua/core/tokens.h"

#include "base/error.h"

static size_t end_of_line(Span text, size_t at) {
    while (at < text.length && text.text[at] != '\n' && text.text[at] != '\r') {
        at++;
    }
    return at;
}

bool pf__lua_text_of(Span *file, pf_error *error) {
    Lines lines;
    if (file->length > 0 && file->text[0] == '\033') {
        return FAIL(error, PF_ERROR_DAMAGED, "is bytecode; scripts must be text");
    }
    if (!pf__lines_open(&lines, file->text, file->length, error)) {
        return false;
    }
    Span text = lines.rest;
    size_t start = text.length > 1 && memcmp(text.text, "#!", 2) == 0 ? end_of_line(text, 0) : 0;
    *file = (Span){text.text + start, text.length - start};
    return true;
}

bool pf__lua_check_encoding(Span file, pf_error *error) {
    Lines lines;
    Span line;
    for (bool ok = pf__lines_open(&lines, file.text, file.length, NULL);
         ok && pf__lines_next(&lines, &line);) {
        while (line.length > 0) {
            const char *start = line.text;
            if (pf__utf8_next(&line) == UTF8_REPLACEMENT &&
                strncmp(start, "\xEF\xBF\xBD", 3) != 0) {
                return FAIL_AT(error, lines.number,
                               "is not UTF-8 text: it has the byte 0x%02X; save it as UTF-8",
                               (unsigned)(uint8_t)*start);
            }
        }
    }
    return true;
}

/* ---- Tokens ---- */

static char char_at(Span text, size_t at) { return (char)(at < text.length ? text.text[at] : 0); }

static bool is_letter(char c) {
    return c == '_' || ascii_digit(c) || (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z');
}

/* The length of a bracket such as [==[ or ]] at `at`; 0 if there is none. */
static size_t bracket_at(Span text, size_t at, char bracket) {
    if (char_at(text, at) != bracket) {
        return 0;
    }
    size_t end = at + 1;
    while (char_at(text, end) == '=') {
        end++;
    }
    return char_at(text, end) == bracket ? end + 1 - at : 0;
}

static size_t end_of_long_string(Span text, size_t at) {
    size_t length = bracket_at(text, at, '[');
    for (at += length; at < text.length; at++) {
        if (bracket_at(text, at, ']') == length) {
            return at + length;
        }
    }
    return text.length;
}

static size_t end_of_quotes(Span text, size_t at) {
    char quote = text.text[at++];
    while (at < text.length && text.text[at] != quote) {
        at += text.text[at] == '\\' ? 2 : 1;
    }
    return at < text.length ? at + 1 : text.length;
}

static size_t end_of_number(Span text, size_t at) {
    const char exponent = ascii_lower(char_at(text, at + 1)) == 'x' ? 'p' : 'e';
    for (char c; c = char_at(text, at), is_letter(c) || c == '.'; at++) {
        char sign = char_at(text, at + 1);
        at += ascii_lower(c) == exponent && (sign == '+' || sign == '-');
    }
    return at;
}

static size_t end_of_blanks(Span text) {
    size_t at = 0;
    for (char c; (c = char_at(text, at));) {
        if (c == '-' && char_at(text, at + 1) == '-') {
            at = bracket_at(text, at + 2, '[') ? end_of_long_string(text, at + 2)
                                               : end_of_line(text, at);
        } else if (c == ' ' || (c >= '\t' && c <= '\r')) {
            at++;
        } else {
            break;
        }
    }
    return at;
}

static TokenKind kind_of_word(Span word) {
    enum { LITERALS = 3 };
    static const char *const reserved[] = {
        "nil", "true",   "false",    "and",  "break", "do",   "else",  "elseif",
        "end", "for",    "function", "goto", "if",    "in",   "local", "not",
        "or",  "repeat", "return",   "then", "until", "while"};
    for (int i = 0; i < PF_COUNT(reserved); i++) {
        if (is_token(&(Token){TOKEN_NAME, word}, reserved[i])) {
            return i < LITERALS ? TOKEN_LITERAL : TOKEN_SYMBOL;
        }
    }
    return TOKEN_NAME;
}

static Token token_at(Span text, size_t at) {
    const char first = char_at(text, at);
    const char second = char_at(text, at + 1);
    TokenKind kind = TOKEN_LITERAL;
    size_t end = at;
    if (at == text.length) {
        kind = TOKEN_END;
    } else if (first == '"' || first == '\'') {
        end = end_of_quotes(text, at);
    } else if (bracket_at(text, at, '[')) {
        end = end_of_long_string(text, at);
    } else if (ascii_digit(first) || (first == '.' && ascii_digit(second))) {
        end = end_of_number(text, at);
    } else if (is_letter(first)) {
        while (is_letter(char_at(text, end))) {
            end++;
        }
        kind = kind_of_word((Span){text.text + at, end - at});
    } else if (first == '.' && second == '.' && char_at(text, at + 2) == '.') {
        end += 3;
    } else {
        kind = TOKEN_SYMBOL;
        bool is_pair = second == '=' ? first && strchr("=~<>", first)
                                     : second == first && first && strchr(".:<>/", first);
        end += is_pair ? 2 : 1;
    }
    return (Token){kind, {text.text + at, end - at}};
}

Token pf__lua_token(Lexer *lexer) {
    const Span text = lexer->rest;
    Token token = token_at(text, end_of_blanks(text));
    const size_t end = (size_t)(token.text.text - text.text) + token.text.length;
    /* As in Lua, CR and LF in either order end one line. */
    for (size_t at = end_of_line((Span){text.text, end}, 0); at < end;
         at = end_of_line((Span){text.text, end}, at + 1)) {
        lexer->line_ends++;
        at += text.text[at] + char_at(text, at + 1) == '\r' + '\n';
    }
    lexer->rest = (Span){text.text + end, text.length - end};
    token.line = lexer->line_ends + 1;
    return token;
}
