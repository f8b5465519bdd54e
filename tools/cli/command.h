/* A command such as `pageflip info`. To add one, define it in a file and list it in main.c. */
#ifndef PF_TOOLS_CLI_COMMAND_H
#define PF_TOOLS_CLI_COMMAND_H

#include "cli/job.h"

/* Each has its own type in Settings: bool, text, int, Choice, Range, pf_size and int. */
typedef enum OptionType {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_NUMBER,
    OPTION_CHOICE,
    OPTION_RANGE,
    OPTION_SIZE,
    OPTION_ONE_OF /* one of the numbers that `value` lists, as in "6|8" */
} OptionType;

typedef struct Option {
    const char *name;  /* with its dashes */
    const char *value; /* what help calls its value; NULL for a flag */
    const char *help;
    OptionType type;
    size_t offset; /* in Settings */
    int low, high; /* for numbers */
} Option;

typedef struct Command {
    const char *name;
    const char *operands; /* as help shows them */
    const char *summary;
    const char *details, *examples;
    const Option *const *options; /* ends with NULL */
    bool takes_game_flags;        /* all that it does not know, after its one operand */
    bool (*run)(Job *job);
} Command;

extern const Command info_command, convert_command, pack_command, new_command, edit_command;
/* These start other programs, and need a POSIX system. */
extern const Command run_command, test_command, export_command;

/* Options for reading pictures, which several commands take. */
extern const Option screen_option, step_option, size_option;
extern const Option force_option;

/* Fills in the job's settings and operands. Options may stand anywhere before a "--". */
bool command_parse(const Command *command, int count, char **arguments, Job *job);
void command_print_help(const Command *command);
void command_print_manual(const Command *const *commands, int count);

#endif
