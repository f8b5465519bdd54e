#include "formats/data/json.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "base/wide.h"

#define MISSING_MARK "is a comma, quote or bracket missing?"

static bool opens_comment(const char *at) { return at[0] == '/' && (at[1] == '/' || at[1] == '*'); }

static bool fail(Json *json, const char *at, const char *hint) {
    json->at = at;
    json->fault = opens_comment(at) ? "the comment is never closed" : hint;
    return false;
}

static bool ends_line(const char *at) { return *at == '\n' || (*at == '\r' && at[1] != '\n'); }

/* NULL if it is never closed. */
static const char *past_comment(const char *at, int *line) {
    if (at[1] == '/') {
        return at + strcspn(at, "\r\n");
    }
    const char *end = strstr(at + 2, "*/");
    for (; end && at < end; at++) {
        *line += ends_line(at);
    }
    return end ? end + 2 : NULL;
}

static inline const char *past_blanks(const char *at, int *line) {
    for (;;) {
        while (*at == ' ') {
            at++;
        }
        const char *end = opens_comment(at) ? past_comment(at, line) : NULL;
        if (end) {
            at = end;
        } else if (*at && (uint8_t)*at < ' ') {
            *line += ends_line(at++);
        } else {
            return at;
        }
    }
}

/* The closing quote, or the end of the text. */
static inline const char *string_end(const char *at, int *line) {
    for (at++; *(at += strcspn(at, "\"\\\r\n")) && *at != '"'; at++) {
        at += *at == '\\' && at[1];
        *line += ends_line(at);
    }
    return at;
}

Json pf__json_open(const char *text) {
    while (strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
        text += 3;
    }
    Json json = {.line = 1};
    json.at = past_blanks(text, &json.line);
    return json;
}

bool pf__json_close(Json *json) {
    json->at = past_blanks(json->at, &json->line);
    return !*json->at || opens_comment(json->at) ||
           fail(json, json->at, "is there a bracket too many before this?");
}

bool pf__json_next(Json *json, char bracket, bool is_first, JsonItem *item) {
    const char *at = past_blanks(json->at, &json->line);
    bool has_comma = *at == ',';
    const char *start = has_comma ? past_blanks(at + 1, &json->line) : at;
    *item = (JsonItem){start, json->line};
    json->at = start;
    if (*start == (bracket == '{' ? '}' : ']')) {
        json->at++;
        return false;
    }
    if (has_comma == is_first || !*start) {
        return fail(json, *start ? at : start, MISSING_MARK);
    }
    if (bracket == '{') {
        if (!pf__json_string(json, &item->key)) {
            return false;
        }
        at = past_blanks(json->at, &json->line);
        if (*at != ':') {
            return fail(json, at, "is a colon, comma or quote missing?");
        }
        json->at = past_blanks(at + 1, &json->line);
    }
    return true;
}

bool pf__json_string(Json *json, Span *written) {
    const char *quote = json->at;
    const char *end = *quote == '"' ? string_end(quote, &json->line) : "";
    if (!*end) {
        return fail(json, quote, *quote == '\'' ? "text goes in double quotes" : MISSING_MARK);
    }
    *written = (Span){quote + 1, (size_t)(end - quote - 1)};
    json->at = end + 1;
    return true;
}

/* strtod is given no decimal mark, since it would want the locale's. */
static double round_digits(const char *at, const char *end, long power) {
    enum { MAX_DIGITS = 800 }; /* those after 768 can only break a tie */
    char text[MAX_DIGITS + 24];
    text[0] = '0';
    int length = 1;
    for (; at < end; at++) {
        if (*at != '.' && length == MAX_DIGITS) {
            text[length - 1] = (char)(*at == '0' ? text[length - 1] : '1');
            power++;
        } else if (*at != '.' && (*at != '0' || length > 1)) {
            text[length++] = *at;
        }
    }
    snprintf(text + length, sizeof text - (size_t)length, "e%ld", power);
    return strtod(text, NULL);
}

bool pf__json_number(Json *json, double *number) {
    enum { MAX_EXPONENT = 1 << 30 };
    static const double tens[] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                  1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    bool is_negative = *json->at == '-';
    const char *start = json->at + is_negative;
    const char *end = start;
    const char *point = NULL;
    uint64_t digits = 0;
    for (; ascii_digit(*end) || (*end == '.' && !point); end++) {
        point = *end == '.' ? end : point;
        digits = *end == '.' ? digits : digits * 10 + (uint64_t)(*end - '0');
    }
    long count = (long)(end - start) - (point != NULL);
    if (count == 0 || point == json->at) {
        return fail(json, json->at, MISSING_MARK);
    }
    long power = point ? (long)(point + 1 - end) : 0;
    json->at = end;
    if ((*end == 'e' || *end == 'E') && ascii_digit(end[1 + (end[1] == '+' || end[1] == '-')])) {
        char *past = NULL;
        long exponent = strtol(end + 1, &past, 10);
        power += (long)max64(-MAX_EXPONENT, min64(exponent, MAX_EXPONENT));
        json->at = past;
    }
    /* A quotient of two exact doubles is rounded only once. */
    bool is_exact = count < PF_COUNT(tens) && power <= 0 && -power < PF_COUNT(tens);
    double size =
        is_exact ? (double)(int64_t)digits / tens[-power] : round_digits(start, end, power);
    *number = is_negative ? -size : size;
    return true;
}

bool pf__json_word(Json *json, const char *word) {
    size_t length = strlen(word);
    bool is_there = strncmp(json->at, word, length) == 0;
    json->at += is_there ? length : 0;
    return is_there;
}

bool pf__json_integers(Json *json, Span *written) {
    const char *at = json->at + 1;
    int line = json->line;
    while (*(at += strspn(at, "0123456789-, \t")) == '\r' || *at == '\n') {
        line += ends_line(at++);
    }
    if (*at == ']') {
        *written = (Span){json->at + 1, (size_t)(at - json->at - 1)};
        *json = (Json){at + 1, line};
    }
    return *at == ']';
}

/* The UTF-16 unit of a \uXXXX; -1 if that is not there. */
static int32_t unit_at(const char *at, const char *end) {
    uint64_t unit = 0;
    return end - at >= 6 && at[0] == '\\' && at[1] == 'u' && pf__span_hex((Span){at + 2, 4}, &unit)
               ? (int32_t)unit
               : -1;
}

bool pf__json_unescape(Json *json, Span written, char *text) {
    static const char letters[] = "\"\\/bfnrt";
    const char *end = written.text + written.length;
    for (const char *at = written.text; at < end;) {
        if (*at != '\\') {
            *text++ = *at++;
            continue;
        }
        const char *letter = strchr(letters, at[1]);
        int32_t code = letter ? "\"\\/\b\f\n\r\t"[letter - letters] : unit_at(at, end);
        if (code >> 10 == 0xD800 >> 10 && unit_at(at + 6, end) >> 10 == 0xDC00 >> 10) {
            at += 6;
            code = 0x10000 + (code - 0xD800) * 0x400 + (unit_at(at, end) - 0xDC00);
        }
        if (code < 0 || (code >= 0xD800 && code <= 0xDFFF)) {
            return fail(json, at,
                        code < 0 ? "write a backslash as \\\\" : "it has half a character");
        }
        text += utf8_encode((uint32_t)code, text);
        at += letter ? 2 : 6;
    }
    *text = 0;
    return true;
}

const char *pf__json_value_end(const char *value) {
    const char *at = value;
    if (*at != '{' && *at != '[' && *at != '"') {
        return at + strspn(at, "0123456789+-.Eaeflnrstu");
    }
    int line = 0;
    int depth = 0;
    do {
        at = past_blanks(at + strcspn(at, "{}[]\"/"), &line);
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        at = *at == '"' ? string_end(at, &line) : opens_comment(at) ? at + strlen(at) : at;
        at += *at != 0;
    } while (depth > 0 && *at);
    return at;
}
