#include "base/command_line.h"

#include "base/near_name.h"
#include "base/span.h"

bool pf__option_switch(const Option *option, const char *text, void *field, pf_error *error) {
    (void)option, (void)text, (void)error;
    *(bool *)field = true;
    return true;
}

bool pf__option_text(const Option *option, const char *text, void *field, pf_error *error) {
    (void)option, (void)error;
    *(const char **)field = text;
    return true;
}

bool pf__option_int(const Option *option, const char *text, void *field, pf_error *error) {
    return pf__typed_int(span_of(text), option->low, option->high, field) ||
           FAIL_ARGUMENT(error, "%s takes a whole number from %d to %d, not '%s'", option->name,
                         option->low, option->high, text);
}

static const char *option_name(const void *options, int index) {
    return ((const Option *)options)[index].name;
}

static bool refuse_unknown(const CommandLine *line, Span name, pf_error *error) {
    Names known = {option_name, line->options};
    while (line->options[known.count].name) {
        known.count++;
    }
    char typed[64];
    snprintf(typed, sizeof typed, "%.*s", SPAN_ARGS(name));
    return FAIL_ARGUMENT(error, "%s %s%s", line->unknown, typed, pf__hint(typed, known).text);
}

static const char *take_word(CommandLine *line) {
    line->count--;
    return *line->words++;
}

/* `text` is what followed a '=', or NULL. A forgotten value must not swallow the next option. */
static bool store(CommandLine *line, const Option *option, const char *text, pf_error *error) {
    if (!option->value && text) {
        return FAIL_ARGUMENT(error, "%s takes no value", option->name);
    }
    if (option->value && !text && line->count > 0 && strncmp(*line->words, "--", 2) != 0) {
        text = take_word(line);
    }
    if (option->value && (!text || !text[0])) {
        return FAIL_ARGUMENT(error, "%s needs a value: %s %s", option->name, option->name,
                             option->value);
    }
    return option->parse(option, text, (char *)line->values + option->offset, error);
}

const char *pf__next_operand(CommandLine *line, pf_error *error) {
    while (line->count > 0 && !line->help && !line->failed) {
        const char *word = take_word(line);
        if (line->is_past_options || word[0] != '-' || !word[1]) {
            return word;
        }
        Span value = span_of(word);
        Span name = pf__span_cut(&value, '=');
        const Option *option = line->options;
        while (option->name && !pf__span_is(name, option->name)) {
            option++;
        }
        if (strcmp(word, "--") == 0) {
            line->is_past_options = true;
        } else if (pf__span_is(name, "--help") || (line->unknown && pf__span_is(name, "-h"))) {
            line->help = true;
        } else if (option->name) {
            line->failed = !store(line, option, value.text, error);
        } else if (line->unknown) {
            line->failed = !refuse_unknown(line, name, error);
        } else {
            return word;
        }
    }
    return NULL;
}

void pf__describe_options(const Option *options, FILE *stream) {
    for (const Option *option = options; option->name; option++) {
        fprintf(stream, "  %s %-*s %s\n", option->name, 19 - (int)strlen(option->name),
                option->value ? option->value : "", option->help);
    }
}
