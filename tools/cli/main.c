/* The pageflip command. */
#include <stdio.h>

#include "cli/command.h"
#include "cli/system.h"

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

static bool run(Job *job, int count, char **arguments) {
    if (count == 0) {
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
    if (pf__same_word(name, "--help") || pf__same_word(name, "-h") || pf__same_word(name, "help")) {
        if (count == 1) {
            print_overview();
            return true;
        }
        job->settings.help = true;
        name = arguments[1];
    }
    for (int i = 0; i < PF_COUNT(commands); i++) {
        if (!pf__same_word(name, commands[i]->name)) {
            continue;
        }
        if (!command_parse(commands[i], count - 1, arguments + 1, job)) {
            return false;
        }
        if (job->settings.help) {
            command_print_help(commands[i]);
        }
        return job->settings.help || commands[i]->run(job);
    }
    return FAIL_USAGE(job, "there is no command '%s'; see pageflip --help", name);
}

int main(int argc, char **argv) {
    Job job;
    job_start(&job);
    NameList arguments = {0};
    bool ok = system_start(argc, argv, &arguments, &job.error) &&
              run(&job, arguments.count, arguments.names);
    int status = job_finish(&job, ok);
    pf__names_free(&arguments);
    system_finish();
    return status;
}
