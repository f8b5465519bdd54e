#define _DEFAULT_SOURCE

#include "os/twin.h"

#include <stdlib.h>

#if defined(_WIN32) || defined(__EMSCRIPTEN__) || defined(__MSDOS__)

void *pf__shared_memory(size_t size) { return calloc(size, 1); }

void pf__shared_memory_free(void *memory, size_t size) {
    (void)size;
    free(memory);
}

void pf__twin_open(Twin *twin, void (*job)(void *context), void *context) {
    (void)job, (void)context;
    *twin = (Twin){0};
}

TwinResult pf__twin_run(const Twin *twin) {
    (void)twin;
    return TWIN_ABSENT;
}

void pf__twin_close(Twin *twin) { (void)twin; }

#else

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/crash.h"

enum { LONGEST_JOB_SECONDS = 120 };

void *pf__shared_memory(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

void pf__shared_memory_free(void *memory, size_t size) {
    if (memory) {
        munmap(memory, size);
    }
}

static bool take_byte(int line, char *byte) {
    ssize_t count = 0;
    do {
        count = read(line, byte, 1);
    } while (count < 0 && errno == EINTR);
    return count == 1;
}

static bool give_byte(int line, char byte) { return send(line, &byte, 1, MSG_NOSIGNAL) == 1; }

/* Nothing that it does may reach the terminal, a file or the handlers of the process that it
 * copies.
 */
static void keep_apart(void) {
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU};
    pf__on_crash(NULL, NULL);
    for (int i = 0; i < PF_COUNT(crashes); i++) {
        signal(crashes[i], SIG_DFL);
    }
    signal(SIGINT, SIG_IGN);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    int nowhere = open("/dev/null", O_RDWR);
    for (int stream = 0; nowhere >= 0 && stream <= STDERR_FILENO; stream++) {
        dup2(nowhere, stream);
    }
}

static void serve(int line, void (*job)(void *context), void *context) {
    keep_apart();
    for (char request = 0; take_byte(line, &request);) {
        pid_t copy = fork();
        if (copy == 0) {
            setrlimit(RLIMIT_CPU, &(struct rlimit){LONGEST_JOB_SECONDS, LONGEST_JOB_SECONDS});
            job(context);
            _exit(0);
        }
        int status = 0;
        bool has_run = copy > 0 && waitpid(copy, &status, 0) == copy;
        TwinResult result = status == 0 ? TWIN_DONE : TWIN_CRASHED;
        give_byte(line, (char)(has_run ? result : TWIN_ABSENT));
    }
    _exit(0);
}

void pf__twin_open(Twin *twin, void (*job)(void *context), void *context) {
    *twin = (Twin){0};
    int ends[2];
    /* Else a job that calls exit would write what is buffered a second time. */
    fflush(NULL);
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return;
    }
    pid_t process = fork();
    if (process == 0) {
        close(ends[0]);
        serve(ends[1], job, context);
    }
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
    } else {
        *twin = (Twin){process, ends[0]};
    }
}

TwinResult pf__twin_run(const Twin *twin) {
    char result = 0;
    bool is_there = twin->process && give_byte(twin->line, 1) && take_byte(twin->line, &result);
    return is_there ? (TwinResult)result : TWIN_ABSENT;
}

void pf__twin_close(Twin *twin) {
    if (twin->process) {
        shutdown(twin->line, SHUT_RDWR);
        close(twin->line);
        waitpid(twin->process, NULL, 0);
    }
    *twin = (Twin){0};
}

#endif
