/* pageflip-cc COMPILER ARGUMENTS...: compiles a C file with tables of its types' fields.
 *
 * It preprocesses the file, answers each PF_FIELDS_SITE in a header, and compiles the file with
 * that header in front. The command is otherwise left as it is, so any compiler like GCC will do.
 */
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cc/sites.h"

enum { STATUS_FAILED = 1, STATUS_WRONG_USAGE = 2, ADDED_WORDS = 4, CHUNK = 1 << 16 };

extern char **environ;

typedef struct Command {
    char **words;
    int count;
    const char *source, *output;
    int sources;
    bool only_compiles;
} Command;

static void read_all(int file, Buffer *bytes) {
    static char chunk[CHUNK];
    for (ssize_t size = 0; (size = read(file, chunk, sizeof chunk)) > 0;) {
        pf__buffer_append(bytes, chunk, (size_t)size);
    }
}

/* With `taken`, what the program writes to `stream` is kept there; for standard output, its
 * messages are dropped. */
static int run(char *const *words, int stream, Buffer *taken) {
    int ends[2] = {0};
    posix_spawn_file_actions_t actions;
    if ((taken && pipe(ends) != 0) || posix_spawn_file_actions_init(&actions) != 0) {
        perror("pageflip-cc");
        return STATUS_FAILED;
    }
    if (taken) {
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawn_file_actions_adddup2(&actions, ends[1], stream);
        posix_spawn_file_actions_addclose(&actions, ends[0]);
        posix_spawn_file_actions_addclose(&actions, ends[1]);
    }
    pid_t process = 0;
    int failure = posix_spawnp(&process, words[0], &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (taken) {
        close(ends[1]);
        read_all(ends[0], taken);
        close(ends[0]);
    }
    if (failure && !taken) {
        fprintf(stderr, "pageflip-cc: %s: cannot be run: %s\n", words[0], strerror(failure));
    }
    int status = 0;
    bool has_ended = !failure && waitpid(process, &status, 0) == process && WIFEXITED(status);
    return has_ended ? WEXITSTATUS(status) : STATUS_FAILED;
}

static bool takes_value(const char *word) {
    return !strcmp(word, "-o") || !strcmp(word, "-MF") || !strcmp(word, "-MT") ||
           !strcmp(word, "-MQ") || !strcmp(word, "-MJ");
}

static Command read_command(int count, char **words) {
    Command command = {words, count, .output = "a.out"};
    for (int i = 1; i < count; i++) {
        if (takes_value(words[i]) && i + 1 < count) {
            command.output = words[i][1] == 'o' ? words[i + 1] : command.output;
            i++;
        } else if (words[i][0] != '-' && pf__ends_with(words[i], ".c")) {
            command.source = words[i];
            command.sources++;
        } else {
            command.only_compiles |= strcmp(words[i], "-c") == 0;
        }
    }
    return command;
}

/* Whether a source, or an object file, has a name that leads to a site. */
static bool may_have_sites(const char *path) {
    static const char *const names[] = {"PF_GAME", "PF_FIELDS_OF", "pf_game_update",
                                        "pf_write_save", "pf_read_save"};
    Buffer bytes = {0};
    int file = open(path, O_RDONLY);
    if (file >= 0) {
        read_all(file, &bytes);
        close(file);
    }
    bool found = file < 0 || bytes.failed;
    for (size_t at = 0; at < bytes.size && !found; at++) {
        const char *text = (const char *)bytes.data + at;
        for (int i = 0; ascii_lower(*text) == 'p' && i < PF_COUNT(names); i++) {
            found |= strncmp(text, names[i], strlen(names[i])) == 0;
        }
    }
    pf__buffer_free(&bytes);
    return found;
}

static bool write_header(const Command *command, char **words, const char *path) {
    static char only_preprocess[] = "-E";
    static char no_warnings[] = "-w";
    static char keep_sites[] = SITE_FLAG;
    int count = 0;
    for (int i = 0; i < command->count; i++) {
        char *word = command->words[i];
        if (takes_value(word)) {
            i++;
        } else if (strcmp(word, "-c") != 0 && strncmp(word, "-M", 2) != 0 &&
                   strncmp(word, "-o", 2) != 0) {
            words[count++] = word;
        }
    }
    memcpy(words + count, (char *[]){only_preprocess, no_warnings, keep_sites, NULL},
           ADDED_WORDS * sizeof *words);
    Buffer source = {0};
    Buffer header = {0};
    bool ok = run(words, STDOUT_FILENO, &source) == 0 && !source.failed &&
              sites_answer((Span){(const char *)source.data, source.size}, &header);
    FILE *file = ok ? fopen(path, "wb") : NULL;
    ok = file && fwrite(header.data, 1, header.size, file) == header.size;
    ok = file && fclose(file) == 0 && ok;
    pf__buffer_free(&source);
    pf__buffer_free(&header);
    return ok;
}

/* If that fails it says nothing, since the compiler's messages are clearer without the header. */
static bool compile_with_fields(const Command *command, bool is_quiet) {
    static char include[] = "-include";
    char **words = calloc((size_t)command->count + ADDED_WORDS, sizeof *words);
    char *header = pf__format("%s.fields.h", command->output);
    Buffer messages = {0};
    bool ok = words && header && write_header(command, words, header);
    if (ok) {
        memcpy(words, command->words, (size_t)command->count * sizeof *words);
        memcpy(words + command->count, (char *[]){include, header, NULL}, 3 * sizeof *words);
        ok = run(words, STDERR_FILENO, &messages) == 0;
    }
    if (ok && !is_quiet && messages.size > 0) {
        fwrite(messages.data, 1, messages.size, stderr);
    }
    /* Beside an object it stays, since the list of what that was made from may name it. */
    if (header && !(ok && command->only_compiles)) {
        remove(header);
    }
    pf__buffer_free(&messages);
    free(header);
    free(words);
    return ok;
}

static int compile_without_fields(const Command *command) {
    int status = run(command->words, 0, NULL);
    if (status == 0) {
        fprintf(stderr,
                "%s: warning: pageflip-cc could not list the fields of its types, so they are "
                "known by their size alone\n",
                command->source);
    }
    return status;
}

int main(int argc, char **argv) {
    if (argc < 2 || argv[1][0] == '-') {
        puts("Usage: pageflip-cc COMPILER ARGUMENTS...\n"
             "Compiles a C file so that Pageflip knows its state and saves by their fields.\n\n"
             "  pageflip-cc cc rocks.c -o rocks $(pkg-config --cflags --libs pageflip)\n"
             "  make CC='pageflip-cc cc'");
        return argc == 2 && strcmp(argv[1], "--help") == 0 ? 0 : STATUS_WRONG_USAGE;
    }
    Command command = read_command(argc - 1, argv + 1);
    if (command.sources > 1) {
        fputs("pageflip-cc: takes one C file at a time; compile each with -c, then link\n", stderr);
        return STATUS_WRONG_USAGE;
    }
    if (command.source && (!command.only_compiles || may_have_sites(command.source))) {
        return compile_with_fields(&command, false) ? 0 : compile_without_fields(&command);
    }
    /* Most files have no site, and need not be preprocessed twice. One that a header brings in
     * shows in the object. */
    int status = run(command.words, 0, NULL);
    if (status != 0 || !command.source || !may_have_sites(command.output)) {
        return status;
    }
    return compile_with_fields(&command, true) ? 0 : compile_without_fields(&command);
}
