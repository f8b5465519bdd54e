#include "project/process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"
#include "os/files.h"

extern char **environ;

static void take(Words *words, char *word) {
    words->failed |= !pf__names_add(&words->list, word, NULL);
}

void words_add(Words *words, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    take(words, pf__format_va(format, arguments));
    va_end(arguments);
}

void words_split(Words *words, const char *text) {
    Span rest = span_of(text ? text : "");
    for (Span word = pf__span_word(&rest, "\n"); word.length > 0;
         word = pf__span_word(&rest, "\n")) {
        take(words, pf__span_copy(word));
    }
}

void words_append(Words *words, const NameList *more) {
    for (int i = 0; i < more->count; i++) {
        words_add(words, "%s", more->names[i]);
    }
}

void words_free(Words *words) {
    pf__names_free(&words->list);
    *words = (Words){0};
}

void append_for_shell(Buffer *line, const char *word) {
    static const char plain[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=./:,";
    if (word[0] && !word[strspn(word, plain)]) {
        pf__buffer_printf(line, " %s", word);
        return;
    }
    pf__buffer_printf(line, " '");
    for (const char *c = word; *c; c++) {
        pf__buffer_append(line, *c == '\'' ? "'\\''" : c, *c == '\'' ? 4 : 1);
    }
    pf__buffer_printf(line, "'");
}

char **words_as_arguments(const Words *words, pf_error *error) {
    size_t count = (size_t)words->list.count;
    char **arguments = words->failed || count == 0 ? NULL : calloc(count + 1, sizeof *arguments);
    if (!arguments) {
        FAIL_MEMORY(error);
        return NULL;
    }
    return memcpy(arguments, words->list.names, count * sizeof *arguments);
}

pid_t process_start(const Words *words, const char *log, pf_error *error) {
    char **arguments = words_as_arguments(words, error);
    if (!arguments) {
        return 0;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (log) {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC,
                                         0666);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    }
    fflush(NULL);
    pid_t process = 0;
    errno = posix_spawnp(&process, arguments[0], &actions, NULL, arguments, environ);
    if (errno != 0) {
        pf__fail_errno(error, arguments[0], "cannot be run");
        process = 0;
    }
    posix_spawn_file_actions_destroy(&actions);
    free(arguments);
    return process;
}

bool process_ended(pid_t process, bool wait, int *status) {
    int how = 0;
    pid_t found = 0;
    do {
        found = waitpid(process, &how, wait ? 0 : WNOHANG);
    } while (found < 0 && errno == EINTR);
    *status = found < 0 ? 1 : WEXITSTATUS(how);
    *status = WIFSIGNALED(how) ? 128 + WTERMSIG(how) : *status;
    return found != 0;
}

int process_run(Words *words, const char *log, pf_error *error) {
    pid_t process = process_start(words, log, error);
    words_free(words);
    int status = -1;
    if (process) {
        process_ended(process, true, &status);
    }
    return status;
}

bool process_become(const Words *words, pf_error *error) {
    char **arguments = words_as_arguments(words, error);
    if (arguments) {
        execvp(arguments[0], arguments);
        pf__fail_errno(error, arguments[0], "cannot be run");
    }
    free(arguments);
    return false;
}

bool program_exists(const char *name) {
    const char *search = getenv("PATH");
    bool found = false;
    for (Span folders = span_of(search ? search : ""); folders.text && !found;) {
        Span folder = pf__span_cut(&folders, ':');
        char *path = pf__format("%.*s/%s", (int)folder.length, folder.text, name);
        found = path && access(path, X_OK) == 0;
        free(path);
    }
    return found;
}
