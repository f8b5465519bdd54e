/* Preprocessed C, split into tokens. */
#ifndef PF_TOOLS_CC_TOKENS_H
#define PF_TOOLS_CC_TOKENS_H

#include "base/buffer.h"
#include "base/span.h"

typedef struct Token {
    Span text;
    int after;      /* as token_after gives it */
    bool is_packed; /* by a #pragma pack */
} Token;

/* Starts zeroed. Free the items afterwards. */
typedef struct Tokens {
    Token *items;
    int count, capacity;
} Tokens;

/* From `first` up to, but not including, `end`. */
typedef struct Range {
    int first, end;
} Range;

/* The text must outlast the tokens. False if memory ran out. */
bool tokens_scan(Tokens *tokens, Span text);

/* Any index may be given: past either end, there are empty tokens. */
Span token_at(const Tokens *tokens, int at);
bool token_is(const Tokens *tokens, int at, const char *text);
/* Whether it is one of these, which are separated by spaces. */
bool token_is_any(const Tokens *tokens, int at, const char *words);
bool token_is_name(const Tokens *tokens, int at);
bool token_is_packed(const Tokens *tokens, int at);
/* The token after this one or, for an opening bracket, after the one that closes it. */
int token_after(const Tokens *tokens, int at);
/* The first of `words` outside any bracket; or `range.end`. */
int token_find(const Tokens *tokens, Range range, const char *words);
uint64_t tokens_hash(const Tokens *tokens, Range range, uint64_t hash);
void tokens_print(const Tokens *tokens, Range range, Buffer *out);

static inline bool same_text(Span a, Span b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.text, b.text, a.length) == 0);
}

#endif
