#define _DEFAULT_SOURCE
#define _XOPEN_SOURCE 700

#include "os/guard.h"

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__) && !defined(__MSDOS__)

#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#if __has_include(<execinfo.h>)
#include <execinfo.h>
#else
#define backtrace(addresses, size) 0
#endif

#include <pageflip/base.h>

static const struct {
    int signal;
    const char *words;
} crashes[] = {
    {SIGSEGV, "a bad pointer or index, or endless recursion (SIGSEGV)"},
    {SIGBUS, "a bad pointer (SIGBUS)"},
    {SIGFPE, "a division by zero (SIGFPE)"},
    {SIGILL, "a bad pointer, or a division by zero (SIGILL)"},
    {SIGTRAP, "a trap (SIGTRAP)"},
    {SIGABRT, "a failed assertion (SIGABRT)"},
    {SIGVTALRM, "a loop that does not end"},
};

/* A signal handler can reach nothing but globals. */
static struct {
    sigjmp_buf way_out;
    volatile sig_atomic_t is_guarding, caught;
    bool is_installed;
    pthread_t game_thread;
    Trace trace;
    char last_words[512];
    char own_stack[1 << 17]; /* the game's may be full */
} crash_guard;

void pf__guard_note_place(const char *place) {
    snprintf(crash_guard.last_words, sizeof crash_guard.last_words,
             "pageflip: the game crashed%s, and took the command's memory with it\n", place);
}

const Trace *pf__guard_trace(void) { return &crash_guard.trace; }

static void catch_crash(int number) {
    bool is_in_game =
        crash_guard.is_guarding && pthread_equal(pthread_self(), crash_guard.game_thread);
    if (is_in_game) {
        /* Walking a broken stack may crash in turn. */
        if (!crash_guard.caught) {
            crash_guard.caught = number;
            strcpy(crash_guard.last_words,
                   "pageflip: the game crashed, and took the command's memory with it\n");
            crash_guard.trace.count = backtrace(crash_guard.trace.addresses, MAX_TRACE);
            /* It starts with this handler, and then the system's call of it. */
            for (int i = 0; i < crash_guard.trace.count; i++) {
                crash_guard.trace.first =
                    crash_guard.trace.addresses[i] == __builtin_return_address(0)
                        ? i + 1
                        : crash_guard.trace.first;
            }
        }
        siglongjmp(crash_guard.way_out, crash_guard.caught);
    } else if (number != SIGVTALRM) {
        (void)!write(STDERR_FILENO, crash_guard.last_words, strlen(crash_guard.last_words));
        signal(number, SIG_DFL);
        raise(number);
    }
}

void pf__guard_install(void) {
    sigaltstack(&(stack_t){.ss_sp = crash_guard.own_stack, .ss_size = sizeof crash_guard.own_stack},
                NULL);
    struct sigaction action = {.sa_handler = catch_crash, .sa_flags = SA_ONSTACK | SA_NODEFER};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < PF_COUNT(crashes); i++) {
        sigaction(crashes[i].signal, &action, NULL);
    }
    /* Its first call loads a library, which a signal handler must not. */
    (void)backtrace(crash_guard.trace.addresses, 1);
    crash_guard.game_thread = pthread_self();
    crash_guard.is_installed = true;
}

static void set_limit(int seconds) {
    if (crash_guard.is_installed) {
        setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value = {.tv_sec = seconds}}, NULL);
    }
}

const char *pf__guard_call(void (*function)(void *context), void *context, int seconds) {
    int number = sigsetjmp(crash_guard.way_out, 1);
    if (number == 0) {
        crash_guard.caught = crash_guard.trace.first = crash_guard.trace.count = 0;
        set_limit(seconds);
        crash_guard.is_guarding = true;
        function(context);
    }
    crash_guard.is_guarding = false;
    set_limit(0);
    for (int i = 0; i < PF_COUNT(crashes); i++) {
        if (crashes[i].signal == number) {
            return crashes[i].words;
        }
    }
    return NULL;
}

#endif
