/* The option parser of games and of the pageflip command. A table says where in a struct the value
 * of each option goes. */
#ifndef PF_BASE_COMMAND_LINE_H
#define PF_BASE_COMMAND_LINE_H

#include <stdio.h>

#include "base/error.h"

typedef struct Option Option;
/* Stores an option's value, or fails. `text` is NULL for an option that takes none. */
typedef bool OptionParser(const Option *option, const char *text, void *field, pf_error *error);

struct Option {
    const char *name;  /* with its dashes; NULL ends a table */
    const char *value; /* what the help calls its value; NULL if it takes none */
    const char *help;
    OptionParser *parse;
    size_t offset; /* of its field */
    int low, high; /* for numbers */
};

/* For a bool, a const char * and an int. */
OptionParser pf__option_switch, pf__option_text, pf__option_int;

#define FAIL_ARGUMENT(error, ...) FAIL(error, PF_ERROR_ARGUMENT, __VA_ARGS__)

typedef struct CommandLine {
    const Option *options;
    void *values;       /* the struct that the offsets are in */
    char *const *words; /* those still to be read; the values point into them */
    int count;
    const char *unknown; /* starts the message for an unknown option; NULL makes that an operand */

    bool help; /* --help or -h was met, and ended the reading */
    bool failed, is_past_options;
} CommandLine;

/* Stores the options up to the next operand, and returns that. NULL at the end, or on failure.
 * A value follows a '=' or a space, and all after "--" is operands. */
const char *pf__next_operand(CommandLine *line, pf_error *error);
/* Writes a line of help for each option. */
void pf__describe_options(const Option *options, FILE *stream);

#endif
