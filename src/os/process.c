#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE

#include "os/process.h"

#if (defined(__unix__) || defined(__APPLE__)) && !defined(__EMSCRIPTEN__)

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"
#include "base/span.h"

#ifdef __APPLE__
/* A shared library there cannot name the variable. */
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#else
extern char **environ;
#endif

/* Not pf__fail_errno, since pageflip-cc takes this file without the rest of the folder. */
static bool fail_to_run(const char *program, pf_error *error) {
    return FAIL(error, PF_ERROR_SYSTEM, "%s: cannot be run: %s", program, strerror(errno));
}

/* Destroys the actions. */
static Process spawn(char *const *arguments, posix_spawn_file_actions_t *actions, pf_error *error) {
    fflush(NULL);
    pid_t process = 0;
    errno = posix_spawnp(&process, arguments[0], actions, NULL, arguments, environ);
    if (errno != 0) {
        fail_to_run(arguments[0], error);
        process = 0;
    }
    posix_spawn_file_actions_destroy(actions);
    return process;
}

Process pf__process_start(char *const *arguments, const char *log, pf_error *error) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (log) {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC,
                                         0666);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    }
    return spawn(arguments, &actions, error);
}

bool pf__process_ended(Process process, bool wait, int *status) {
    int how = 0;
    pid_t found = 0;
    do {
        found = waitpid(process, &how, wait ? 0 : WNOHANG);
    } while (found < 0 && errno == EINTR);
    *status = found < 0 ? 1 : WEXITSTATUS(how);
    *status = WIFSIGNALED(how) ? 128 + WTERMSIG(how) : *status;
    return found != 0;
}

static int wait_for(Process process) {
    int status = -1;
    if (process) {
        pf__process_ended(process, true, &status);
    }
    return status;
}

int pf__process_run(char *const *arguments, const char *log, pf_error *error) {
    return wait_for(pf__process_start(arguments, log, error));
}

int pf__process_capture(char *const *arguments, Capture stream, Buffer *text, pf_error *error) {
    int ends[2];
    if (pipe(ends) != 0) {
        fail_to_run(arguments[0], error);
        return -1;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], (int)stream);
    posix_spawn_file_actions_addclose(&actions, ends[0]);
    posix_spawn_file_actions_addclose(&actions, ends[1]);
    Process process = spawn(arguments, &actions, error);
    close(ends[1]);
    char chunk[1 << 14];
    for (ssize_t size; (size = read(ends[0], chunk, sizeof chunk)) != 0;) {
        if (size > 0) {
            pf__buffer_append(text, chunk, (size_t)size);
        } else if (errno != EINTR) {
            break;
        }
    }
    close(ends[0]);
    return wait_for(process);
}

bool pf__process_become(char *const *arguments, pf_error *error) {
    execvp(arguments[0], arguments);
    return fail_to_run(arguments[0], error);
}

bool pf__program_exists(const char *name) {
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

int pf__processor_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

#endif
