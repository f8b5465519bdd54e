/* --help and the man page, both made from the commands' own descriptions. */
#include "cli/command.h"

void command_print_help(const Command *command) {
    printf("Usage: pageflip %s %s [OPTIONS]%s\n\n%s\nOptions:\n", command->name, command->operands,
           command->takes_game_flags ? " [GAME FLAGS]" : "", command->details);
    pf__describe_options(command->options, stdout);
    printf("\nExamples:\n%s", command->examples);
}

static void print_text(const char *text) {
    for (const char *c = text; *c; c++) {
        bool starts_line = c == text || c[-1] == '\n';
        fputs(starts_line && (*c == '.' || *c == '\'') ? "\\&" : "", stdout);
        fputs(*c == '-' || *c == '\\' ? "\\" : "", stdout);
        putchar(*c);
    }
}

static void print_command(const Command *command) {
    printf(".SS pageflip %s ", command->name);
    print_text(command->operands);
    printf("\n");
    print_text(command->details);
    for (const Option *option = command->options; option->name; option++) {
        printf(".TP\n\\fB");
        print_text(option->name);
        printf("\\fR \\fI");
        print_text(option->value ? option->value : "");
        printf("\\fR\n");
        print_text(option->help);
        printf("\n");
    }
    printf(".PP\n.EX\n");
    print_text(command->examples);
    printf(".EE\n");
}

void command_print_manual(const Command *const *commands, int count) {
    printf(".TH PAGEFLIP 1 \"\" \"Pageflip " PF_VERSION "\"\n"
           ".SH NAME\npageflip \\- make 256-colour games in C\n"
           ".SH SYNOPSIS\n.B pageflip\n.I COMMAND\n[\\fIARGUMENTS\\fR]\n.SH COMMANDS\n");
    for (int i = 0; i < count; i++) {
        print_command(commands[i]);
    }
    printf(".SH EXIT STATUS\n0 when done, 1 after a failure and 2 after wrong usage.\n"
           ".SH SEE ALSO\nThe manual in share/doc/pageflip, starting with docs/tutorial.md.\n");
}
