#include "base/mistakes.h"

#include <string.h>

#include "base/error.h"
#include "base/span.h"

/* For calls that are given nothing which leads to their app. Only reports depend on it. */
static _Thread_local Mistakes *current_mistakes;

Mistakes *pf__mistakes_use(Mistakes *mistakes) {
    Mistakes *before = current_mistakes;
    current_mistakes = mistakes;
    return before;
}

void pf__mistakes_close(const Mistakes *mistakes) {
    if (current_mistakes == mistakes) {
        current_mistakes = NULL;
    }
}

/* Notes a mistake, and returns whom to tell of it: NULL if it is not new. */
static Mistakes *listener(Mistakes *mistakes, const char *call, const char *kind_name,
                          uint64_t names) {
    mistakes = mistakes ? mistakes : current_mistakes;
    if (!mistakes || !mistakes->report || mistakes->count == MAX_MISTAKES) {
        return NULL;
    }
    uint32_t kind = (uint32_t)text_hash(kind_name, text_hash(call, 0));
    int alike = 0;
    for (int i = 0; i < mistakes->count; i++) {
        if (mistakes->seen[i].kind == kind &&
            (mistakes->seen[i].names == (uint32_t)names || ++alike == MAX_MISTAKES_OF_A_KIND)) {
            return NULL;
        }
    }
    mistakes->seen[mistakes->count].kind = kind;
    mistakes->seen[mistakes->count++].names = (uint32_t)names;
    return mistakes;
}

typedef enum Weight { MISTAKE, DOUBT } Weight;

static void tell(const Mistakes *mistakes, Weight weight, const char *call, pf_error *mistake) {
    mistake->line = 0;
    pf__error_name(mistake, call);
    bool is_light = weight == DOUBT && mistakes->report_doubt;
    (is_light ? mistakes->report_doubt : mistakes->report)(mistakes->context, mistake->message);
}

/* Steps over the number that a conversion such as "lld" stands for. */
static void skip_number(const char *conversion, va_list *arguments) {
    /* NOLINTBEGIN(bugprone-branch-clone): the types differ */
    if (strchr("efg", conversion[0])) {
        (void)va_arg(*arguments, double);
    } else if (conversion[0] == 'z') {
        (void)va_arg(*arguments, size_t);
    } else if (conversion[0] == 'l' && conversion[1] == 'l') {
        (void)va_arg(*arguments, long long);
    } else if (conversion[0] == 'l') {
        (void)va_arg(*arguments, long);
    } else {
        (void)va_arg(*arguments, int);
    }
    /* NOLINTEND(bugprone-branch-clone) */
}

static uint64_t hash_string_arguments(const char *format, va_list *arguments) {
    uint64_t hash = 0;
    for (const char *c = strchr(format, '%'); c; c = strchr(c + 1, '%')) {
        int length = -1;
        for (c++; ascii_digit(*c) || *c == '.' || *c == '-' || *c == '+' || *c == '*'; c++) {
            length = *c == '*' ? va_arg(*arguments, int) : length;
        }
        if (*c == 's') {
            const char *text = va_arg(*arguments, const char *);
            hash = length < 0 ? text_hash(text, hash) : pf_hash(text, (size_t)length, hash);
        } else if (*c != '%') {
            skip_number(c, arguments);
        }
    }
    return hash;
}

static void tell_if_new(Mistakes *mistakes, Weight weight, const char *call, const char *format,
                        va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    mistakes = listener(mistakes, call, format, hash_string_arguments(format, &copy));
    va_end(copy);
    if (mistakes) {
        pf_error mistake;
        pf__error_set_va(&mistake, PF_ERROR_ARGUMENT, 0, format, arguments);
        tell(mistakes, weight, call, &mistake);
    }
}

void pf__mistake(Mistakes *mistakes, const char *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tell_if_new(mistakes, MISTAKE, call, format, arguments);
    va_end(arguments);
}

void pf__doubt(Mistakes *mistakes, const char *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tell_if_new(mistakes, DOUBT, call, format, arguments);
    va_end(arguments);
}

#define NO_SUCH_NAME(owner, kind, name)                                                            \
    "%s %s no %s '%s'%s", (owner) ? (owner) : "there", (owner) ? "has" : "is", kind, name

void pf__mistake_name(Mistakes *mistakes, const char *call, const char *owner, const char *kind,
                      const char *name, Names known) {
    if (!name) {
        pf__mistake(mistakes, call, "the %s's name is NULL", kind);
        return;
    }
    mistakes = listener(mistakes, call, kind, text_hash(name, text_hash(owner, 0)));
    if (mistakes) {
        pf_error mistake;
        FAIL(&mistake, PF_ERROR_ARGUMENT, NO_SUCH_NAME(owner, kind, name),
             pf__hint(name, known).text);
        tell(mistakes, MISTAKE, call, &mistake);
    }
}

void pf__doubt_name(Mistakes *mistakes, const char *call, const char *owner, const char *kind,
                    const char *name, Names known) {
    mistakes = mistakes ? mistakes : current_mistakes;
    if (!mistakes || !name) {
        return;
    }
    uint64_t bit =
        text_hash(name, text_hash(owner, text_hash(kind, 0))) % (8 * sizeof mistakes->asked);
    if (mistakes->asked[bit / 8] >> bit % 8 & 1) {
        return;
    }
    mistakes->asked[bit / 8] |= (uint8_t)(1 << bit % 8);
    for (int i = 0; i < known.count; i++) {
        const char *other = known.at(known.items, i);
        if (other && pf__is_slip(name, other)) {
            pf__doubt(mistakes, call, NO_SUCH_NAME(owner, kind, name), pf__hint(name, known).text);
            return;
        }
    }
}

#define ZERO_HANDLE "the %s is a zero handle; was it loaded or created?"

void pf__mistake_handle(Mistakes *mistakes, const char *call, const char *kind, uint32_t id) {
    if (id == 0) {
        pf__mistake(mistakes, call, ZERO_HANDLE, kind);
    } else {
        pf__mistake(mistakes, call, "the %s is a stale handle: destroyed, or not made in this run",
                    kind);
    }
}

void pf__doubt_handle(Mistakes *mistakes, const char *call, const char *kind, uint32_t id) {
    if (id == 0) {
        pf__doubt(mistakes, call, ZERO_HANDLE, kind);
    } else {
        pf__mistake_handle(mistakes, call, kind, id);
    }
}

/* Digits count only within quotes, where they are part of a name. */
static uint64_t hash_without_numbers(const char *text) {
    uint64_t hash = 0;
    bool is_quoted = false;
    for (const char *c = text; *c; c++) {
        is_quoted ^= *c == '\'';
        if (is_quoted || !(ascii_digit(*c) || *c == '-')) {
            hash = hash * 31 + (uint8_t)*c;
        }
    }
    return hash;
}

static bool pass_failure(Mistakes *mistakes, Weight weight, const char *call,
                         const pf_error *failure, pf_error *error) {
    if (error) {
        *error = *failure;
        return false;
    }
    mistakes = listener(mistakes, call, "failure", hash_without_numbers(failure->message));
    if (mistakes) {
        pf_error mistake = *failure;
        tell(mistakes, weight, call, &mistake);
    }
    return false;
}

bool pf__pass_failure(Mistakes *mistakes, const char *call, const pf_error *failure,
                      pf_error *error) {
    return pass_failure(mistakes, MISTAKE, call, failure, error);
}

bool pf__doubt_failure(const char *call, const pf_error *failure, pf_error *error) {
    return pass_failure(NULL, DOUBT, call, failure, error);
}
