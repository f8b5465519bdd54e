#include "formats/map/tiled/pattern.h"

enum { MAX_NAME_BYTES = 255 };

static void allow(PatternStep *step, int low, int high) {
    for (int c = low; c <= high; c++) {
        step->allowed[c / 8] |= (uint8_t)(1 << c % 8);
    }
}

/* These return what follows, or NULL for what is not understood. */
static const char *read_letter(PatternStep *step, const char *at) {
    bool escaped = *at == '\\';
    uint8_t c = (uint8_t)at[escaped];
    if (escaped && (c == 'd' || c == 'w')) {
        allow(step, '0', '9');
        if (c == 'w') {
            allow(step, 'a', 'z');
            allow(step, 'A', 'Z');
            allow(step, '_', '_');
        }
        return at + 2;
    }
    char lower = ascii_lower((char)c);
    if (c == 0 || (escaped && (ascii_digit(lower) || (lower >= 'a' && lower <= 'z')))) {
        return NULL;
    }
    allow(step, c, c);
    return at + 1 + escaped;
}

static const char *read_set(PatternStep *step, const char *at) {
    bool negated = *at == '^';
    for (at += negated; at && *at != ']';) {
        if (at[0] && at[0] != '\\' && at[1] == '-' && at[2] && at[2] != ']') {
            allow(step, (uint8_t)at[0], (uint8_t)at[2]);
            at += 3;
        } else {
            at = read_letter(step, at);
        }
    }
    for (int i = 0; negated && i < PF_COUNT(step->allowed); i++) {
        step->allowed[i] ^= 255;
    }
    return at ? at + 1 : NULL;
}

static const char *read_step(PatternStep *step, const char *at) {
    if (strchr("*+?{|^$", *at)) {
        return NULL;
    }
    if (*at == '.') {
        allow(step, 1, 255);
        at++;
    } else {
        at = *at == '[' ? read_set(step, at + 1) : read_letter(step, at);
    }
    if (at && *at && strchr("*+?", *at)) {
        step->optional = *at != '+';
        step->repeats = *at++ != '?';
    }
    return at;
}

bool pf__pattern_compile(Pattern *pattern, const char *text) {
    *pattern = (Pattern){.from_start = *text == '^'};
    int brackets = 0;
    for (const char *at = text + pattern->from_start; *at;) {
        if (brackets < 4 && *at == "()"[brackets % 2]) {
            pattern->brackets[brackets++] = pattern->count;
            at++;
        } else if (strcmp(at, "$") == 0) {
            pattern->to_end = true;
            at++;
        } else if (strchr("()", *at) || pattern->count == PATTERN_STEPS) {
            return false;
        } else {
            at = read_step(&pattern->steps[pattern->count++], at);
        }
        if (!at) {
            return false;
        }
    }
    return brackets == 4;
}

typedef struct Search {
    const Pattern *pattern;
    const char *name;
    int starts[PATTERN_STEPS + 1];
    bool tried[PATTERN_STEPS + 1][MAX_NAME_BYTES + 1]; /* so that no place is tried twice */
} Search;

static bool match_from(Search *search, int index, int at) {
    if (search->tried[index][at]) {
        return false;
    }
    search->tried[index][at] = true;
    search->starts[index] = at;
    if (index == search->pattern->count) {
        return !search->pattern->to_end || search->name[at] == 0;
    }
    const PatternStep *step = &search->pattern->steps[index];
    const uint8_t *text = (const uint8_t *)search->name + at;
    int length = 0;
    while (text[length] && step->allowed[text[length] / 8] >> text[length] % 8 & 1 &&
           (step->repeats || length == 0)) {
        length++;
    }
    for (; length >= !step->optional; length--) {
        if (match_from(search, index + 1, at + length)) {
            return true;
        }
    }
    return false;
}

bool pf__pattern_match(const Pattern *pattern, const char *name, Span groups[2]) {
    Search search = {pattern, name};
    size_t length = strlen(name);
    for (size_t at = 0; length <= MAX_NAME_BYTES && at <= (pattern->from_start ? 0 : length);
         at++) {
        if (match_from(&search, 0, (int)at)) {
            for (int i = 0; i < 2; i++) {
                int start = search.starts[pattern->brackets[2 * i]];
                int end = search.starts[pattern->brackets[2 * i + 1]];
                groups[i] = (Span){name + start, (size_t)(end - start)};
            }
            return true;
        }
    }
    return false;
}
