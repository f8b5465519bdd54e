/* Reading Lua's source, in order to rewrite the operators that have no hook. */
#ifndef PF_LUA_CORE_TOKENS_H
#define PF_LUA_CORE_TOKENS_H

#include "base/span.h"

/* Narrows a file to its code, past any BOM or #! line. Refuses bytecode and zero bytes. */
bool pf__lua_text_of(Span *file, pf_error *error);
/* Lua takes any bytes, so a file that fails this runs, but its accents show as question marks. */
bool pf__lua_check_encoding(Span file, pf_error *error);

typedef enum TokenKind { TOKEN_END, TOKEN_NAME, TOKEN_LITERAL, TOKEN_SYMBOL } TokenKind;

/* A keyword is a symbol, but for nil, true and false, which are literals, as `...` is. */
typedef struct Token {
    TokenKind kind;
    Span text;
    int line; /* that it ends on, from 1 */
} Token;

/* Starts with only its text. */
typedef struct Lexer {
    Span rest;
    int line_ends;
} Lexer;

/* Takes the next, past blanks and comments. It takes any text, and finds no faults. */
Token pf__lua_token(Lexer *lexer);

static inline bool is_token(const Token *token, const char *text) {
    return token->kind != TOKEN_END && token->text.text[0] == text[0] &&
           token->text.length == strlen(text) &&
           memcmp(token->text.text, text, token->text.length) == 0;
}

#endif
