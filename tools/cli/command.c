#include "cli/command.h"

#include "cli/paths.h"

bool command_run(const Command *command, int count, char *const *arguments, Job *job) {
    Path unknown = path_of("%s has no option", command->name);
    CommandLine line = {command->options, command->values, arguments, count, unknown.text};
    for (const char *word; (word = pf__next_operand(&line, &job->error));) {
        if (!pf__names_add(line.unknown ? &job->operands : &job->game_flags,
                           pf__span_copy(span_of(word)), &job->error)) {
            return false;
        }
        line.unknown = command->takes_game_flags ? NULL : line.unknown;
    }
    if (line.failed) {
        pf_error cause = job->error;
        return pf__ends_with(cause.message, "?")
                   ? FAIL_USAGE(job, "%s", cause.message)
                   : FAIL_USAGE(job, "%s; see pageflip %s --help", cause.message, command->name);
    }
    if (line.help) {
        command_print_help(command);
    }
    return line.help || command->run(job, command->values);
}
