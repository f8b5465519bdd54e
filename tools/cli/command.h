/* A subcommand such as `pageflip info`. To add one, define it in a file and list it in main.c. */
#ifndef PF_TOOLS_CLI_COMMAND_H
#define PF_TOOLS_CLI_COMMAND_H

#include "base/command_line.h"
#include "cli/job.h"

typedef struct Command {
    const char *name;
    const char *operands; /* as help shows them */
    const char *summary;
    const char *details, *examples;
    const Option *options;
    void *values;          /* its own struct for the options, holding their defaults */
    bool takes_game_flags; /* all that it does not know, after its one operand */
    bool (*run)(Job *job, const void *values);
} Command;

/* Runs it with the arguments after its name, or prints its help. */
bool command_run(const Command *command, int count, char *const *arguments, Job *job);
void command_print_help(const Command *command);
void command_print_manual(const Command *const *commands, int count);

#endif
