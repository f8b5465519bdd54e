#include "cli/options.h"

static bool read_number(const Option *option, Span text, int *number) {
    return pf__typed_int(text, option->low, option->high, number);
}

static bool refuse(const Option *option, const char *wanted, const char *text, pf_error *error) {
    return FAIL_ARGUMENT(error, "%s takes %s from %d to %d, not '%s'", option->name, wanted,
                         option->low, option->high, text);
}

bool option_range(const Option *option, const char *text, void *field, pf_error *error) {
    Range *range = field;
    Span last = span_of(text);
    Span first = pf__span_cut(&last, '-');
    range->given = read_number(option, first, &range->first) &&
                   read_number(option, last.text ? last : first, &range->last) &&
                   range->first <= range->last;
    return range->given || refuse(option, "a number or a range such as 2-5,", text, error);
}

bool option_size(const Option *option, const char *text, void *field, pf_error *error) {
    pf_size *size = field;
    Span height = span_of(text);
    Span width = pf__span_cut(&height, strchr(text, 'X') ? 'X' : 'x');
    return (read_number(option, width, &size->width) &&
            read_number(option, height, &size->height)) ||
           refuse(option, "a size such as 16x16, each side", text, error);
}

Span option_choose(const Option *option, const char *choices, const char *text, pf_error *error) {
    for (Span rest = span_of(choices); rest.text;) {
        Span choice = pf__span_cut(&rest, '|');
        if (pf__span_is(choice, text)) {
            return choice;
        }
    }
    FAIL_ARGUMENT(error, "%s takes one of %s, not '%s'", option->name, choices, text);
    return (Span){0};
}

bool option_one_of(const Option *option, const char *text, void *field, pf_error *error) {
    return option_choose(option, option->value, text, error).text &&
           pf__option_int(&(Option){option->name, .high = INT32_MAX}, text, field, error);
}
