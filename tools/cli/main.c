/* The pageflip command. */
#include "base/near_name.h"
#include "cli/command.h"
#include "os/program.h"

extern const Command new_command, edit_command, info_command, convert_command, pack_command;
/* These start other programs, which needs a Unix system. */
extern const Command run_command, test_command, export_command;

static const Command *const commands[] = {
    &new_command,
#ifndef _WIN32
    &run_command,  &test_command, &export_command,
#endif
    &edit_command, &info_command, &convert_command, &pack_command,
};

static void print_overview(void) {
    printf("Usage: pageflip COMMAND ...\n\n"
           "The tools of Pageflip, a kit for making 256-colour games in C.\n\nCommands:\n");
    for (int i = 0; i < PF_COUNT(commands); i++) {
        printf("  %-8s %-18s %s\n", commands[i]->name, commands[i]->operands, commands[i]->summary);
    }
    printf("\nExamples:\n"
           "  pageflip new rocks --template platformer && pageflip run rocks\n"
           "  pageflip export web rocks -o rocks.html\n"
           "  pageflip edit hero.png --size 16x24\n"
           "  pageflip info SPRITES.PUT\n"
           "  pageflip convert TITLE.BSV title.png --palette TITLE.PAL\n"
           "  pageflip pack neon neon.zip\n\n"
           "pageflip COMMAND --help says more, and pageflip --version gives the version.\n"
           "The exit status is 0 when done, 1 after a failure and 2 after wrong usage.\n");
}

static const char *command_name(const void *list, int index) {
    return ((const Command *const *)list)[index]->name;
}

static bool run(Job *job, int count, char **arguments) {
    if (count <= 0) {
        return FAIL_USAGE(job, "name a command; see pageflip --help");
    }
    const char *name = arguments[0];
    if (pf__same_word(name, "--version")) {
        puts("pageflip " PF_VERSION);
        return true;
    }
    if (pf__same_word(name, "--man")) {
        command_print_manual(commands, PF_COUNT(commands));
        return true;
    }
    bool wants_help = pf__span_is_among(span_of(name), "--help -h help");
    if (wants_help && count == 1) {
        print_overview();
        return true;
    }
    name = arguments[wants_help];
    for (int i = 0; i < PF_COUNT(commands); i++) {
        if (pf__same_word(name, commands[i]->name)) {
            if (wants_help) {
                command_print_help(commands[i]);
            }
            return wants_help || command_run(commands[i], count - 1, arguments + 1, job);
        }
    }
    Hint hint = pf__hint(name, (Names){command_name, commands, PF_COUNT(commands)});
    return FAIL_USAGE(job, "there is no command '%s'%s", name,
                      hint.text[0] ? hint.text : "; see pageflip --help");
}

int main(int argc, char **argv) {
    Job job;
    job_start(&job);
    bool ok = (pf__program_start(&argc, &argv) || FAIL_MEMORY(&job.error)) &&
              run(&job, argc - 1, argv + 1);
    int status = job_finish(&job, ok);
    pf__program_finish();
    return status;
}
