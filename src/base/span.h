/* Pieces of text, UTF-8, and the one way that text formats are split into lines and words.
 * Nothing here depends on the locale. */
#ifndef PF_BASE_SPAN_H
#define PF_BASE_SPAN_H

#include <stdarg.h>
#include <string.h>

#include <pageflip/base.h>

/* Part of a longer text, with no zero at its end. Print it with "%.*s" and SPAN_ARGS. */
typedef struct Span {
    const char *text;
    size_t length;
} Span;

/* At most 60 bytes, which is enough for a message. */
#define SPAN_ARGS(span) (int)((span).length < 60 ? (span).length : 60), (span).text

static inline Span span_of(const char *text) { return (Span){text, strlen(text)}; }
static inline char ascii_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c + 32 : c); }
static inline char ascii_upper(char c) { return (char)(c >= 'a' && c <= 'z' ? c - 32 : c); }
static inline bool ascii_digit(char c) { return c >= '0' && c <= '9'; }

/* NULL leaves the seed as it is. */
static inline uint64_t text_hash(const char *text, uint64_t seed) {
    return text ? pf_hash(text, strlen(text), seed) : seed;
}

/* Comparisons ignore ASCII letter case. */
bool pf__span_is(Span span, const char *word);
/* Whether it is one of `words`, which spaces part. */
bool pf__span_is_among(Span span, const char *words);
bool pf__span_is_exactly_among(Span span, const char *words); /* this one minds case */
bool pf__same_word(const char *a, const char *b);
bool pf__ends_with(const char *text, const char *suffix);
/* Steps over a prefix if it is there. */
bool pf__span_skip(Span *span, const char *prefix);

Span pf__span_trim(Span span);
/* Takes the next word off the front; empty if none is left. Spaces, tabs and the characters of
 * `separators` part words. */
Span pf__span_word(Span *span, const char *separators);
/* Cuts at the first `mark`: returns what is before it and leaves what is after. If there is none,
 * returns all and leaves a span whose text is NULL. */
Span pf__span_cut(Span *span, char mark);
/* Takes a line off the front as it is, even if it is blank. LF, CRLF and CR all end one. */
Span pf__span_row(Span *rest);
/* Reads all of a span as a decimal number from low to high. */
bool pf__span_int(Span span, int64_t low, int64_t high, int64_t *value);
/* The same with blanks round it, as a person may type it. On failure, `value` is left alone. */
bool pf__typed_int(Span span, int low, int high, int *value);
bool pf__span_u64(Span span, uint64_t *value);
/* Reads all of a span as a finite number such as -1.5 or 2e-3. */
bool pf__span_number(Span span, double *value);
/* Reads all of a span as 1 to 16 hex digits. */
bool pf__span_hex(Span span, uint64_t *value);
/* A copy to free, with a zero at its end; NULL if memory ran out. */
char *pf__span_copy(Span span);
/* Fills all of an array with text and then zeros, so that it may be hashed. False if the text had
 * to be cut, which is done between characters. */
bool pf__text_copy(char *to, size_t size, const char *text);
/* printf into memory to free; NULL if memory ran out. */
char *pf__format(const char *format, ...) PF_PRINTF(1);
char *pf__format_va(const char *format, va_list arguments);

typedef struct Lines {
    Span rest;
    int number; /* of the line last given, from 1 */
} Lines;

/* Starts on a text file, past any BOM and before any DOS end mark. Refuses zero bytes. */
bool pf__lines_open(Lines *lines, const void *bytes, size_t size, pf_error *error);
/* The next line that is not blank, trimmed. LF, CRLF and CR all end a line. */
bool pf__lines_next(Lines *lines, Span *line);

enum { UTF8_REPLACEMENT = 0xFFFD };

/* Takes one character off a span that is not empty. A malformed byte gives UTF8_REPLACEMENT. */
uint32_t pf__utf8_next(Span *span);
/* How many characters a string has. */
int pf__utf8_count(const char *text);

#endif
