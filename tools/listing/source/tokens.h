/* Files, their tokens, and edits to those. */
#ifndef PF_TOOLS_LISTING_TOKENS_H
#define PF_TOOLS_LISTING_TOKENS_H

#include "base/span.h"

struct Program;

enum {
    NAME_TYPE_WORD = 1 << 0,
    NAME_QUALIFIER = 1 << 1, /* or a storage class */
    NAME_KEYWORD = 1 << 2,   /* any other */
    NAME_MODIFIER = 1 << 3,  /* such as far, which means nothing here */
    NAME_ASSEMBLY = 1 << 4,
    NAME_LIBRARY = 1 << 5,
    NAME_LIBRARY_MACRO = 1 << 6,
    NAME_RESERVED = 1 << 7, /* the system's, though the library does not offer it */
    NAME_COMPILER_MACRO = 1 << 8,
    NAME_ASSUMED = 1 << 9, /* it was used, and no file that was needed then defined it */
    /* For stopwatch.c. */
    NAME_CLOCK_POINTER = 1 << 10,
    NAME_MINUEND = 1 << 11,
    NAME_SUBTRAHEND = 1 << 12
};

/* A token's text. There is one of each, so it also holds what the text means at present. */
typedef struct Name {
    const char *text;
    size_t length;
    unsigned flags;
    int precedence; /* as a binary operator */
    int clock_step; /* for a function that reads a clock, in microseconds */
    int private_in; /* the reading in which it has to be given its unit's number */
    struct Macro *macro;
    struct Symbol *symbol, *tag;
    struct Definition *definitions;
    struct Name *next;
} Name;

typedef struct NameTable {
    Name **buckets;
    size_t count, capacity;
} NameTable;

typedef struct Piece {
    const char *text;
    struct Piece *next;
} Piece;

typedef struct Edit {
    Piece *before, *after, *last_after;
    const char *replacement;
} Edit;

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_CHARACTER,
    TOKEN_MARK
} TokenKind;

typedef struct Token {
    Name *name;
    struct Source *source;
    Edit *edit;
    int line, column;
    TokenKind kind;
    bool starts_line, follows_space;
    bool is_spent; /* it names a macro, and was met while that was being expanded */
} Token;

/* Starts zeroed. A TOKEN_END follows the items, once there are any. */
typedef struct Tokens {
    Token *items;
    int count, capacity;
} Tokens;

typedef struct Source {
    const char *path, *real_path;
    Tokens tokens;
    bool is_included;
    int once_in; /* the reading in which it said #pragma once */
    struct Source *next;
} Source;

static inline bool is(const Token *token, const char *text) {
    return token->name->text[0] == text[0] && strcmp(token->name->text, text) == 0;
}

static inline Span token_span(const Token *token) {
    return (Span){token->name->text, token->name->length};
}

/* `words` are parted by spaces. */
static inline bool is_any(const Token *token, const char *words) {
    return pf__span_is_exactly_among(token_span(token), words);
}

/* It stops at the end. */
static inline Token *after(Token *token) { return token + (token->kind != TOKEN_END); }

/* ---- tokens.c ---- */

Name *name_of(struct Program *program, Span text);
void mark_names(struct Program *program, const char *words, unsigned flags);
void append_token(struct Program *program, Tokens *tokens, const Token *token);
/* Gives even an empty list its TOKEN_END. */
Token *first_token(struct Program *program, Tokens *tokens);
/* The bracket that closes this one, or the end. */
Token *closing_bracket(Token *token);
/* The tokens' own texts, with a space wherever they had any. */
const char *join_tokens(struct Program *program, const Token *first, const Token *end);

/* The later of two insertions at a token goes farther from it. */
void insert_before(struct Program *program, Token *token, const char *text);
void insert_after(struct Program *program, Token *token, const char *text);
void append_piece(struct Program *program, Edit *edit, const char *text);
void replace(struct Program *program, Token *token, const char *text);
/* From `first` up to `end`, with their insertions. */
void erase(struct Program *program, Token *first, const Token *end);

/* ---- scanner.c ---- */

Tokens scan(struct Program *program, Source *source, Span text);
/* The same, but every token is put at `place`. */
Tokens scan_at(struct Program *program, const Token *place, const char *text);
/* What a string or character token stands for. */
Span unquote(struct Program *program, const Token *token);

/* ---- sources.c ---- */

/* NULL if it cannot be read. */
Source *open_source(struct Program *program, const char *path);
void add_header_folder(struct Program *program, const char *folder);
const char *folder_of(struct Program *program, const char *path);
/* Looks as DOS would have, and a little farther; NULL if it is nowhere. */
Source *find_header(struct Program *program, const Source *from, const char *name);

/* Looks for a name of 8 letters in place of a long one, and in the folders beside the source. */
Source *find_lost_header(struct Program *program, const char *name);

/* ---- macros.c ---- */

/* `line` follows the word "define", and has an end. */
void define_macro(struct Program *program, Token *line);
bool is_macro(const struct Program *program, const Name *name);
void expand_macros(struct Program *program, const Token *first, const Token *end, Tokens *out);

/* ---- preprocessor.c ---- */

/* Fills in the tokens, headers and pragmas of the program's current unit. */
void preprocess(struct Program *program);

#endif
