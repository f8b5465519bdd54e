#include "cc/tokens.h"

#include "base/array.h"

/* GCC writes a letter with an accent as \U000000e9. */
static bool is_in_word(char c) {
    char letter = ascii_lower(c);
    return (letter >= 'a' && letter <= 'z') || ascii_digit(c) || c == '_' || c == '$' ||
           c == '\\' || (c & 0x80);
}

static size_t token_length(Span rest) {
    char first = rest.text[0];
    size_t length = 1;
    if (first == '"' || first == '\'') {
        for (; length < rest.length && rest.text[length] != first; length++) {
            length += rest.text[length] == '\\';
        }
        return length < rest.length ? length + 1 : rest.length;
    }
    if (first == '-' && rest.length > 1 && rest.text[1] == '>') {
        return 2;
    }
    for (; length < rest.length; length++) {
        char next = rest.text[length];
        bool parts_digits = ascii_digit(first) && next == '\'';
        if (first == '#' ? next == '\n'
                         : !is_in_word(first) || !(is_in_word(next) || parts_digits)) {
            break;
        }
    }
    return length;
}

/* `packs` is the stack that #pragma pack keeps, with a bit for whether each level has a limit. */
static uint64_t follow_pragma(uint64_t packs, Span line) {
    if (!same_text(pf__span_word(&line, "#"), span_of("pragma")) ||
        !same_text(pf__span_word(&line, "("), span_of("pack"))) {
        return packs;
    }
    Span word = pf__span_word(&line, "(,)");
    if (word.length == 0) {
        return packs & ~UINT64_C(1);
    }
    for (; word.length > 0; word = pf__span_word(&line, "(,)")) {
        packs = same_text(word, span_of("push"))  ? packs << 1 | (packs & 1)
                : same_text(word, span_of("pop")) ? packs >> 1
                                                  : packs | ascii_digit(word.text[0]);
    }
    return packs;
}

/* Until it is closed, a bracket holds the index of the one that it is in. */
static void pair_brackets(Tokens *tokens) {
    int open = -1;
    for (int at = 0; at < tokens->count || open >= 0; at += at < tokens->count) {
        bool opens = token_is_any(tokens, at, "( [ {");
        if (at < tokens->count) {
            tokens->items[at].after = opens ? open : at + 1;
        }
        if (opens) {
            open = at;
        } else if (open >= 0 && (at == tokens->count || token_is_any(tokens, at, ") ] }"))) {
            Token *opening = &tokens->items[open];
            open = opening->after;
            opening->after = at + (at < tokens->count);
        }
    }
}

bool tokens_scan(Tokens *tokens, Span text) {
    uint64_t packs = 0;
    while (text.length > 0) {
        Span token = {text.text, token_length(text)};
        text = (Span){text.text + token.length, text.length - token.length};
        packs = token.text[0] == '#' ? follow_pragma(packs, token) : packs;
        if (strchr(" \t\r\n\f\v#", token.text[0])) {
            continue;
        }
        Token item = {token, .is_packed = packs & 1};
        if (!array_append(&tokens->items, &tokens->count, &tokens->capacity, &item, sizeof item,
                          NULL)) {
            return false;
        }
    }
    pair_brackets(tokens);
    return true;
}

Span token_at(const Tokens *tokens, int at) {
    return at >= 0 && at < tokens->count ? tokens->items[at].text : span_of("");
}

bool token_is(const Tokens *tokens, int at, const char *text) {
    return same_text(token_at(tokens, at), span_of(text));
}

bool token_is_any(const Tokens *tokens, int at, const char *words) {
    Span token = token_at(tokens, at);
    while (*words) {
        Span word = {words, strcspn(words, " ")};
        if (same_text(token, word)) {
            return true;
        }
        words += word.length + (words[word.length] == ' ');
    }
    return false;
}

bool token_is_name(const Tokens *tokens, int at) {
    char first = token_at(tokens, at).text[0];
    return is_in_word(first) && !ascii_digit(first);
}

bool token_is_packed(const Tokens *tokens, int at) {
    return at >= 0 && at < tokens->count && tokens->items[at].is_packed;
}

int token_after(const Tokens *tokens, int at) {
    return at >= 0 && at < tokens->count ? tokens->items[at].after : at + 1;
}

int token_find(const Tokens *tokens, Range range, const char *words) {
    int at = range.first;
    while (at < range.end && !token_is_any(tokens, at, words)) {
        at = token_after(tokens, at);
    }
    return at < range.end ? at : range.end;
}

/* Tokens that touched still do, since "<<" and "1.5" are cut into several. */
void tokens_print(const Tokens *tokens, Range range, Buffer *out) {
    for (int at = range.first; at < range.end; at++) {
        Span before = token_at(tokens, at - 1);
        Span token = token_at(tokens, at);
        if (at > range.first && before.text + before.length != token.text) {
            pf__buffer_u8(out, ' ');
        }
        pf__buffer_append(out, token.text, token.length);
    }
}

uint64_t tokens_hash(const Tokens *tokens, Range range, uint64_t hash) {
    for (int at = range.first; at < range.end; at++) {
        hash = pf_hash(token_at(tokens, at).text, token_at(tokens, at).length, hash);
    }
    return hash;
}
