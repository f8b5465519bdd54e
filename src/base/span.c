#include "base/span.h"

#include <float.h>
#include <stdarg.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"

static void advance(Span *span, size_t count) {
    span->text += count;
    span->length -= count;
}

static bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

bool pf__span_skip(Span *span, const char *prefix) {
    size_t length = 0;
    for (; prefix[length]; length++) {
        if (length >= span->length ||
            ascii_lower(span->text[length]) != ascii_lower(prefix[length])) {
            return false;
        }
    }
    if (length > 0) {
        advance(span, length);
    }
    return true;
}

bool pf__span_is(Span span, const char *word) {
    return pf__span_skip(&span, word) && span.length == 0;
}

static bool is_among(Span span, const char *words, bool minds_case) {
    for (Span rest = span_of(words), word; (word = pf__span_word(&rest, "")).length > 0;) {
        bool is_same = word.length == span.length;
        for (size_t i = 0; is_same && i < word.length; i++) {
            is_same = minds_case ? word.text[i] == span.text[i]
                                 : ascii_lower(word.text[i]) == ascii_lower(span.text[i]);
        }
        if (is_same) {
            return true;
        }
    }
    return false;
}

bool pf__span_is_among(Span span, const char *words) { return is_among(span, words, false); }

bool pf__span_is_exactly_among(Span span, const char *words) { return is_among(span, words, true); }

bool pf__same_word(const char *a, const char *b) { return pf__span_is(span_of(a), b); }

bool pf__ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && pf__same_word(text + length - suffix_length, suffix);
}

Span pf__span_trim(Span span) {
    while (span.length > 0 && is_blank(span.text[0])) {
        advance(&span, 1);
    }
    while (span.length > 0 && is_blank(span.text[span.length - 1])) {
        span.length--;
    }
    return span;
}

static bool at_separator(const Span *span, const char *separators) {
    return is_blank(span->text[0]) || strchr(separators, span->text[0]);
}

Span pf__span_word(Span *span, const char *separators) {
    while (span->length > 0 && at_separator(span, separators)) {
        advance(span, 1);
    }
    Span word = {span->text ? span->text : "", 0};
    for (; span->length > 0 && !at_separator(span, separators); word.length++) {
        advance(span, 1);
    }
    return word;
}

Span pf__span_row(Span *rest) {
    Span row = {rest->text, 0};
    while (row.length < rest->length && row.text[row.length] != '\r' &&
           row.text[row.length] != '\n') {
        row.length++;
    }
    *rest = (Span){row.text + row.length, rest->length - row.length};
    pf__span_skip(rest, "\r");
    pf__span_skip(rest, "\n");
    return row;
}

Span pf__span_cut(Span *span, char mark) {
    Span before = *span;
    const char *found = span->length > 0 ? memchr(span->text, mark, span->length) : NULL;
    if (found) {
        before.length = (size_t)(found - span->text);
        advance(span, before.length + 1);
    } else {
        *span = (Span){0};
    }
    return before;
}

bool pf__span_u64(Span span, uint64_t *value) {
    *value = 0;
    for (size_t i = 0; i < span.length; i++) {
        unsigned digit = (unsigned)(span.text[i] - '0');
        if (digit > 9 || *value > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *value = *value * 10 + digit;
    }
    return span.length > 0;
}

bool pf__span_int(Span span, int64_t low, int64_t high, int64_t *value) {
    bool negative = pf__span_skip(&span, "-");
    if (!negative) {
        pf__span_skip(&span, "+");
    }
    uint64_t size = 0;
    if (!pf__span_u64(span, &size) || size > INT64_MAX) {
        return false;
    }
    *value = negative ? -(int64_t)size : (int64_t)size;
    return *value >= low && *value <= high;
}

bool pf__typed_int(Span span, int low, int high, int *value) {
    int64_t wide = 0;
    bool ok = pf__span_int(pf__span_trim(span), low, high, &wide);
    *value = ok ? (int)wide : *value;
    return ok;
}

/* strtod would follow the locale's decimal mark. */
bool pf__span_number(Span span, double *value) {
    bool negative = pf__span_skip(&span, "-");
    double digits = 0;
    int64_t power = 0;
    bool has_digit = false;
    for (bool past_point = false; span.length > 0; advance(&span, 1)) {
        if (ascii_digit(span.text[0])) {
            digits = digits * 10 + (span.text[0] - '0');
            power -= past_point;
            has_digit = true;
        } else if (span.text[0] == '.' && !past_point) {
            past_point = true;
        } else {
            break;
        }
    }
    int64_t exponent = 0;
    if (span.length > 0 &&
        !(pf__span_skip(&span, "e") && pf__span_int(span, -400, 400, &exponent))) {
        return false;
    }
    power += exponent;
    double scale = 1;
    for (int64_t left = power < 0 ? -power : power; left > 0; left--) {
        scale *= 10;
    }
    double size = power < 0 ? digits / scale : digits * scale;
    *value = negative ? -size : size;
    return has_digit && size <= DBL_MAX;
}

bool pf__span_hex(Span span, uint64_t *value) {
    *value = 0;
    for (size_t i = 0; i < span.length; i++) {
        char c = ascii_lower(span.text[i]);
        if (!ascii_digit(c) && (c < 'a' || c > 'f')) {
            return false;
        }
        *value = *value << 4 | (unsigned)(ascii_digit(c) ? c - '0' : c - 'a' + 10);
    }
    return span.length > 0 && span.length <= 16;
}

char *pf__span_copy(Span span) {
    char *copy = calloc(span.length + 1, 1);
    if (copy && span.length > 0) {
        memcpy(copy, span.text, span.length);
    }
    return copy;
}

bool pf__text_copy(char *to, size_t size, const char *text) {
    size_t whole = strlen(text);
    size_t length = whole < size ? whole : size - 1;
    while (length < whole && length > 0 && (text[length] & 0xC0) == 0x80) {
        length--;
    }
    memmove(to, text, length);
    memset(to + length, 0, size - length);
    return length == whole;
}

char *pf__format_va(const char *format, va_list arguments) {
    Buffer text = {0};
    pf__buffer_printf_va(&text, format, arguments);
    return (char *)text.data;
}

char *pf__format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = pf__format_va(format, arguments);
    va_end(arguments);
    return text;
}

bool pf__lines_open(Lines *lines, const void *bytes, size_t size, pf_error *error) {
    *lines = (Lines){.rest = {bytes, size}};
    if (size > 0 && memchr(bytes, 0, size)) {
        return FAIL(error, PF_ERROR_UNSUPPORTED,
                    "is not UTF-8 text: it has zero bytes, as UTF-16 and binary files do");
    }
    pf__span_skip(&lines->rest, "\xEF\xBB\xBF");
    while (lines->rest.length > 0 && lines->rest.text[lines->rest.length - 1] == '\x1A') {
        lines->rest.length--;
    }
    return true;
}

bool pf__lines_next(Lines *lines, Span *line) {
    while (lines->rest.length > 0) {
        *line = pf__span_trim(pf__span_row(&lines->rest));
        lines->number++;
        if (line->length > 0) {
            return true;
        }
    }
    return false;
}

uint32_t pf__utf8_next(Span *span) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint32_t code = (uint8_t)span->text[0];
    advance(span, 1);
    if (code < 0x80) {
        return code;
    }
    size_t extra = (size_t)(code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
    if (extra == 0 || code >= 0xF8 || extra > span->length) {
        return UTF8_REPLACEMENT;
    }
    code &= 0x3FU >> extra;
    for (size_t i = 0; i < extra; i++) {
        uint8_t byte = (uint8_t)span->text[i];
        if ((byte & 0xC0) != 0x80) {
            return UTF8_REPLACEMENT;
        }
        code = code << 6 | (byte & 0x3FU);
    }
    if (code < smallest[extra] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
        return UTF8_REPLACEMENT;
    }
    advance(span, extra);
    return code;
}

int pf__utf8_count(const char *text) {
    int count = 0;
    for (Span rest = span_of(text); rest.length > 0; count++) {
        pf__utf8_next(&rest);
    }
    return count;
}
