#include "live/guard.h"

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
static sigjmp_buf way_out;
static volatile sig_atomic_t is_guarding;
static bool is_installed;
static pthread_t game_thread;
static Trace trace;
static volatile sig_atomic_t caught;

static char last_words[512];

void guard_note_place(const char *place) {
    snprintf(last_words, sizeof last_words,
             "pageflip: the game crashed%s, and took the command's memory with it\n", place);
}

const Trace *guard_trace(void) { return &trace; }

static void catch_crash(int number) {
    bool is_in_game = is_guarding && pthread_equal(pthread_self(), game_thread);
    if (is_in_game) {
        /* Walking a broken stack may crash in turn. */
        if (!caught) {
            caught = number;
            trace.count = backtrace(trace.addresses, MAX_TRACE);
            /* It starts with this handler, and then the system's call of it. */
            for (int i = 0; i < trace.count; i++) {
                trace.first =
                    trace.addresses[i] == __builtin_return_address(0) ? i + 1 : trace.first;
            }
        }
        siglongjmp(way_out, caught);
    } else if (number != SIGVTALRM) {
        (void)!write(STDERR_FILENO, last_words, strlen(last_words));
        signal(number, SIG_DFL);
        raise(number);
    }
}

void guard_install(void) {
    static char own_stack[1 << 17]; /* the game's may be full */
    sigaltstack(&(stack_t){.ss_sp = own_stack, .ss_size = sizeof own_stack}, NULL);
    struct sigaction action = {.sa_handler = catch_crash, .sa_flags = SA_ONSTACK | SA_NODEFER};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < PF_COUNT(crashes); i++) {
        sigaction(crashes[i].signal, &action, NULL);
    }
    /* Its first call loads a library, which a signal handler must not. */
    (void)backtrace(trace.addresses, 1);
    game_thread = pthread_self();
    is_installed = true;
}

static void set_limit(int seconds) {
    if (is_installed) {
        setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value = {.tv_sec = seconds}}, NULL);
    }
}

const char *guard_call(void (*function)(void *context), void *context, int seconds) {
    int number = sigsetjmp(way_out, 1);
    if (number == 0) {
        caught = trace.first = trace.count = 0;
        set_limit(seconds);
        is_guarding = true;
        function(context);
    }
    is_guarding = false;
    set_limit(0);
    for (int i = 0; i < PF_COUNT(crashes); i++) {
        if (crashes[i].signal == number) {
            return crashes[i].words;
        }
    }
    return NULL;
}
