/* Two of Lua's operators can differ between runs, and have no hook. For a table with holes, #
 * depends on when the table last grew, and so on the seed of string hashes; and ^ is libm's pow.
 *
 * So `#t` is compiled as `true^t`, and `a^b` as `a^false^b`. Since ^ binds tightest and from the
 * right, each groups as the original did, and reaches the __pow of booleans in lua_numbers.c. */
#include "lua/events/script.h"

/* The length of a bracket such as [==[ or ]] at `at`; 0 if there is none. */
static size_t bracket_at(Span text, size_t at, char bracket) {
    if (at >= text.length || text.text[at] != bracket) {
        return 0;
    }
    size_t end = at + 1;
    while (end < text.length && text.text[end] == '=') {
        end++;
    }
    return end < text.length && text.text[end] == bracket ? end + 1 - at : 0;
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

static size_t end_of_line(Span text, size_t at) {
    while (at < text.length && text.text[at] != '\n' && text.text[at] != '\r') {
        at++;
    }
    return at;
}

/* The end of the string or comment at `at`, or else of that one character. */
static size_t end_of_piece(Span text, size_t at) {
    char first = text.text[at];
    if (first == '"' || first == '\'') {
        return end_of_quotes(text, at);
    }
    if (first == '-' && at + 1 < text.length && text.text[at + 1] == '-') {
        return bracket_at(text, at + 2, '[') ? end_of_long_string(text, at + 2)
                                             : end_of_line(text, at);
    }
    return bracket_at(text, at, '[') ? end_of_long_string(text, at) : at + 1;
}

void pf__rewrite_operators(Buffer *out, Span source) {
    bool has_shebang = source.length > 1 && memcmp(source.text, "#!", 2) == 0;
    for (size_t at = has_shebang ? end_of_line(source, 0) : 0; at < source.length;) {
        size_t end = end_of_piece(source, at);
        if (source.text[at] == '#') {
            pf__buffer_printf(out, " true^");
        } else if (source.text[at] == '^') {
            pf__buffer_printf(out, "^false^");
        } else {
            pf__buffer_append(out, source.text + at, end - at);
        }
        at = end;
    }
}
