/* Splitting text into tokens. Assembly passes through here too, so no character is an error. */
#include "listing/program.h"

typedef struct Scanner {
    const char *at, *end, *line_start;
    int line;
    bool nests_comments;
} Scanner;

static char peek(const Scanner *scanner, size_t ahead) {
    return (char)(ahead < (size_t)(scanner->end - scanner->at) ? scanner->at[ahead] : 0);
}

static bool is_in_word(char c) {
    char letter = ascii_lower(c);
    return (letter >= 'a' && letter <= 'z') || ascii_digit(c) || c == '_' || c == '$' || c == '@' ||
           (c & 0x80);
}

/* A listing that was copied from a web page has these. */
static bool is_at_no_break_space(const Scanner *scanner) {
    return peek(scanner, 0) == '\xC2' && peek(scanner, 1) == '\xA0';
}

static bool skip_line_end(Scanner *scanner) {
    size_t returns = 0;
    while (returns < 2 && peek(scanner, returns) == '\r') {
        returns++;
    }
    size_t length = peek(scanner, returns) == '\n' ? returns + 1 : returns > 0;
    if (length > 0) {
        scanner->line_start = scanner->at += length;
        scanner->line++;
    }
    return length > 0;
}

/* A backslash that joins two lines. */
static bool skip_splice(Scanner *scanner) {
    if (peek(scanner, 0) != '\\') {
        return false;
    }
    Scanner ahead = *scanner;
    do {
        ahead.at++;
    } while (peek(&ahead, 0) == ' ' || peek(&ahead, 0) == '\t');
    bool is_splice = skip_line_end(&ahead);
    *scanner = is_splice ? ahead : *scanner;
    return is_splice;
}

static bool is_at_line_end(const Scanner *scanner) {
    return scanner->at == scanner->end || *scanner->at == '\r' || *scanner->at == '\n';
}

static bool skip_comment(Scanner *scanner) {
    char kind = peek(scanner, 1);
    if (peek(scanner, 0) != '/' || (kind != '/' && kind != '*')) {
        return false;
    }
    scanner->at += 2;
    for (int depth = 1;
         depth > 0 && (kind == '/' ? !is_at_line_end(scanner) : scanner->at < scanner->end);) {
        bool opens = scanner->nests_comments && *scanner->at == '/' && peek(scanner, 1) == '*';
        if (kind == '*' && (opens || (*scanner->at == '*' && peek(scanner, 1) == '/'))) {
            depth += opens ? 1 : -1;
            scanner->at += 2;
        } else if (!skip_splice(scanner) && !skip_line_end(scanner)) {
            scanner->at++;
        }
    }
    return true;
}

/* A quote that its line does not close is a mark, as in a comment of the assembler's. */
static TokenKind skip_quoted(Scanner *scanner) {
    Scanner ahead = *scanner;
    char quote = *ahead.at++;
    while (!is_at_line_end(&ahead) && *ahead.at != quote) {
        if (!skip_splice(&ahead)) {
            ahead.at += *ahead.at == '\\' && peek(&ahead, 1) ? 2 : 1;
        }
    }
    if (is_at_line_end(&ahead)) {
        scanner->at++;
        return TOKEN_MARK;
    }
    *scanner = ahead;
    scanner->at++;
    return quote == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
}

static void skip_number(Scanner *scanner) {
    char exponent = ascii_lower(peek(scanner, 1)) == 'x' ? 'p' : 'e';
    for (char c = *scanner->at; (is_in_word(c) || c == '.') && !is_at_no_break_space(scanner);
         c = peek(scanner, 0)) {
        char next = peek(scanner, 1);
        scanner->at += ascii_lower(c) == exponent && (next == '+' || next == '-') ? 2 : 1;
    }
}

static size_t mark_length(const Scanner *scanner) {
    char first = *scanner->at;
    char second = peek(scanner, 1);
    if (second == first && strchr("<>", first)) {
        return peek(scanner, 2) == '=' ? 3 : 2;
    }
    if (first == '.') {
        return second == '.' && peek(scanner, 2) == '.' ? 3 : 1;
    }
    bool is_pair = (second == first && strchr("+-&|#:", first)) ||
                   (first == '-' && second == '>') ||
                   (second == '=' && strchr("<>=!+-*/%&|^", first));
    return is_pair ? 2 : 1;
}

static TokenKind skip_token(Scanner *scanner) {
    char first = *scanner->at;
    if (first == '"' || first == '\'') {
        return skip_quoted(scanner);
    }
    if (ascii_digit(first) || (first == '.' && ascii_digit(peek(scanner, 1)))) {
        skip_number(scanner);
        return TOKEN_NUMBER;
    }
    if (!is_in_word(first)) {
        scanner->at += mark_length(scanner);
        return TOKEN_MARK;
    }
    while (is_in_word(peek(scanner, 0)) && !is_at_no_break_space(scanner)) {
        scanner->at++;
    }
    return TOKEN_WORD;
}

static Span without_splices(Program *program, Scanner part) {
    char *text = allocate(program, (size_t)(part.end - part.at) + 1, 1);
    size_t length = 0;
    while (part.at < part.end) {
        if (!skip_splice(&part)) {
            text[length++] = *part.at++;
        }
    }
    return (Span){text, length};
}

static Tokens scan_all(Program *program, Source *source, Scanner scanner) {
    Tokens tokens = {0};
    Token token = {.source = source, .starts_line = true};
    while (scanner.at < scanner.end) {
        const Scanner start = scanner;
        if (skip_line_end(&scanner)) {
            token.starts_line = token.follows_space = true;
        } else if ((uint8_t)*scanner.at <= ' ' || is_at_no_break_space(&scanner)) {
            token.follows_space = true;
            scanner.at += 1 + is_at_no_break_space(&scanner);
        } else if (skip_splice(&scanner) || skip_comment(&scanner)) {
            token.follows_space = true;
        } else {
            token.line = start.line;
            token.column = (int)(start.at - start.line_start);
            token.kind = skip_token(&scanner);
            token.name =
                name_of(program, scanner.line == start.line
                                     ? (Span){start.at, (size_t)(scanner.at - start.at)}
                                     : without_splices(program, (Scanner){start.at, scanner.at}));
            append_token(program, &tokens, &token);
            token.starts_line = token.follows_space = false;
        }
    }
    first_token(program, &tokens);
    return tokens;
}

/* Borland had an option for comments in comments, which leave a stray end if they are not known. */
Tokens scan(Program *program, Source *source, Span text) {
    Scanner scanner = {text.text, text.text + text.length, text.text, 1};
    Tokens tokens = scan_all(program, source, scanner);
    for (const Token *at = tokens.items; at->kind != TOKEN_END; at++) {
        if (is(at, "*") && is(at + 1, "/") && !at[1].follows_space && at[2].starts_line) {
            scanner.nests_comments = true;
        }
    }
    return scanner.nests_comments ? scan_all(program, source, scanner) : tokens;
}

Tokens scan_at(Program *program, const Token *place, const char *text) {
    Tokens tokens = scan(program, place->source, span_of(text));
    for (int i = 0; i <= tokens.count; i++) {
        tokens.items[i].source = place->source;
        tokens.items[i].line = place->line;
        tokens.items[i].column = place->column;
    }
    return tokens;
}

static char take_escape(const char **at, const char *end) {
    static const char letters[] = "abfnrtv";
    const char *letter = strchr(letters, **at);
    unsigned base = **at == 'x' ? 16 : 8;
    if (base == 8 && !ascii_digit(**at)) {
        char c = *(*at)++;
        return (char)(letter && c ? "\a\b\f\n\r\t\v"[letter - letters] : c);
    }
    *at += base == 16;
    unsigned value = 0;
    uint64_t digit = 0;
    for (int i = 0; i < 3 && *at < end && pf__span_hex((Span){*at, 1}, &digit) && digit < base;
         i++, (*at)++) {
        value = value * base + (unsigned)digit;
    }
    return (char)value;
}

Span unquote(Program *program, const Token *token) {
    const char *end = token->name->text + token->name->length - 1;
    char *text = allocate(program, token->name->length, 1);
    size_t length = 0;
    for (const char *at = token->name->text + 1; at < end;) {
        char c = *at++;
        text[length++] = (char)(c == '\\' && at < end ? take_escape(&at, end) : c);
    }
    return (Span){text, length};
}
