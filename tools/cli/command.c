#include "cli/command.h"

#include <stdio.h>

const Option screen_option = {"--screen", "1|2|7|8|9|11|12|13", "the SCREEN mode of a BSAVE file",
                              OPTION_ONE_OF, offsetof(Settings, screen)};
const Option step_option = {"--step",
                            "BYTES",
                            "from one picture of a BSAVE set to the next",
                            OPTION_NUMBER,
                            offsetof(Settings, step),
                            1,
                            PF_MAX_ASSET_BYTES};
const Option size_option = {"--size",
                            "WxH",
                            "the size of a tile in a bank, or of a frame in a sheet",
                            OPTION_SIZE,
                            offsetof(Settings, size),
                            1,
                            PF_MAX_IMAGE_SIDE};

const Option force_option = {"--force", NULL, "replace the output, whatever it is", OPTION_FLAG,
                             offsetof(Settings, force)};

static bool read_number(const Option *option, Span text, int *number) {
    int64_t value = 0;
    bool ok = pf__span_int(pf__span_trim(text), option->low, option->high, &value);
    *number = ok ? (int)value : 0;
    return ok;
}

static bool read_one_of(const Option *option, const char *text, int *number) {
    for (Span choices = span_of(option->value); choices.text;) {
        Span choice = pf__span_cut(&choices, '|');
        int64_t value = 0;
        if (pf__span_is(choice, text) && pf__span_int(choice, 0, INT32_MAX, &value)) {
            *number = (int)value;
            return true;
        }
    }
    return false;
}

static bool read_range(const Option *option, Span text, Range *range) {
    Span first = pf__span_cut(&text, '-');
    range->given = true;
    return read_number(option, first, &range->first) &&
           read_number(option, text.text ? text : first, &range->last) &&
           range->first <= range->last;
}

static bool read_size(const Option *option, Span text, pf_size *size) {
    Span width = pf__span_cut(&text, strchr(text.text, 'X') ? 'X' : 'x');
    int sides[2] = {0};
    bool ok =
        text.text && read_number(option, width, &sides[0]) && read_number(option, text, &sides[1]);
    *size = (pf_size){sides[0], sides[1]};
    return ok;
}

static bool set_option(const Option *option, const char *text, Job *job) {
    void *field = (char *)&job->settings + option->offset;
    const char *wanted = "a number";
    bool ok = true;
    switch (option->type) {
    case OPTION_FLAG:
        *(bool *)field = true;
        break;
    case OPTION_TEXT:
        *(const char **)field = text;
        break;
    case OPTION_NUMBER:
        ok = read_number(option, span_of(text), field);
        break;
    case OPTION_CHOICE:
        ((Choice *)field)->given = true;
        ok = read_number(option, span_of(text), &((Choice *)field)->value);
        break;
    case OPTION_RANGE:
        wanted = "a number or a range such as 2-5,";
        ok = read_range(option, span_of(text), field);
        break;
    case OPTION_SIZE:
        wanted = "a size such as 16x16, each side";
        ok = read_size(option, span_of(text), field);
        break;
    case OPTION_ONE_OF:
        return read_one_of(option, text, field) ||
               FAIL_USAGE(job, "%s takes one of %s, not '%s'", option->name, option->value, text);
    }
    return ok || FAIL_USAGE(job, "%s takes %s from %d to %d, not '%s'", option->name, wanted,
                            option->low, option->high, text);
}

static const Option *find_option(const Command *command, Span name) {
    const Option *const *option = command->options;
    while (*option && !pf__span_is(name, (*option)->name)) {
        option++;
    }
    return *option;
}

/* Reads "--name", "--name=value" or "--name value", and leaves `at` on its last argument. */
static bool parse_option(const Command *command, int count, char **arguments, int *at, Job *job) {
    Span value = span_of(arguments[*at]);
    Span name = pf__span_cut(&value, '=');
    if (pf__span_is(name, "--help") || pf__span_is(name, "-h")) {
        job->settings.help = true;
        return true;
    }
    const Option *option = find_option(command, name);
    if (!option) {
        return FAIL_USAGE(job, "%s has no option %.*s; see pageflip %s --help", command->name,
                          SPAN_ARGS(name), command->name);
    }
    if (option->type == OPTION_FLAG) {
        return value.text ? FAIL_USAGE(job, "%s takes no value", option->name)
                          : set_option(option, "", job);
    }
    if (!value.text && *at + 1 == count) {
        return FAIL_USAGE(job, "%s needs a value: %s", option->name, option->value);
    }
    return set_option(option, value.text ? value.text : arguments[++*at], job);
}

bool command_parse(const Command *command, int count, char **arguments, Job *job) {
    bool ok = true;
    bool takes_options = true;
    for (int at = 0; ok && at < count && !job->settings.help; at++) {
        Span word = span_of(arguments[at]);
        Span rest = word;
        Span name = pf__span_cut(&rest, '=');
        bool is_past_game = command->takes_game_flags && job->operands.count > 0;
        bool is_option = is_past_game ? find_option(command, name) || pf__span_is(name, "--help")
                                      : word.text[0] == '-' && word.length > 1;
        if (takes_options && pf__span_is(word, "--")) {
            takes_options = false;
        } else if (takes_options && is_option) {
            ok = parse_option(command, count, arguments, &at, job);
        } else {
            ok = pf__names_add(is_past_game ? &job->game_flags : &job->operands,
                               pf__span_copy(word), &job->error);
        }
    }
    return ok;
}

void command_print_help(const Command *command) {
    printf("Usage: pageflip %s %s%s%s\n\n%s", command->name, command->operands,
           command->options[0] ? " [OPTIONS]" : "",
           command->takes_game_flags ? " [GAME FLAGS]" : "", command->details);
    printf("%s", command->options[0] ? "\nOptions:\n" : "");
    for (const Option *const *option = command->options; *option; option++) {
        char usage[40];
        snprintf(usage, sizeof usage, "%s %s", (*option)->name,
                 (*option)->value ? (*option)->value : "");
        printf("  %-20s %s\n", usage, (*option)->help);
    }
    printf("\nExamples:\n%s", command->examples);
}
