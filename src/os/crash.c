#define _XOPEN_SOURCE 700

#include "os/crash.h"

#include <signal.h>
#include <stdlib.h>

#include <pageflip/base.h>

#ifdef _WIN32
#include <windows.h>
#endif

#if defined(_WIN32) || defined(__EMSCRIPTEN__)
static const int signals[] = {SIGABRT};
#elif defined(__MSDOS__)
static const int signals[] = {SIGABRT, SIGSEGV};
#else
static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGHUP};
#define HAS_SIGACTION
#endif

/* A signal handler can reach nothing but a global. */
static struct {
    void (*volatile rescue)(void *context);
    void *context;
    bool is_installed;
#ifdef HAS_SIGACTION
    struct sigaction before[PF_COUNT(signals)];
#endif
} crash_hook;

void pf__rescue(void) {
    void (*rescue)(void *context) = crash_hook.rescue;
    crash_hook.rescue = NULL;
    if (rescue) {
        rescue(crash_hook.context);
    }
}

#ifdef HAS_SIGACTION

/* A fault happens again on return, and so reaches a debugger or a sanitizer as it was. */
static void catch_signal(int number, siginfo_t *about, void *machine) {
    (void)machine;
    pf__rescue();
    for (int i = 0; i < PF_COUNT(signals); i++) {
        sigaction(signals[i], &crash_hook.before[i], NULL);
    }
    if (number != SIGSEGV || about->si_code <= 0) {
        raise(number);
    }
}

static void install(void) {
    enum { STACK_BYTES = 1 << 17 };
    stack_t stack;
    /* The program's own may be full. */
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE) {
        stack = (stack_t){.ss_sp = malloc(STACK_BYTES), .ss_size = STACK_BYTES};
        if (stack.ss_sp) {
            sigaltstack(&stack, NULL);
        }
    }
    struct sigaction action = {.sa_sigaction = catch_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < PF_COUNT(signals); i++) {
        sigaction(signals[i], NULL, &crash_hook.before[i]);
        if (crash_hook.before[i].sa_handler != SIG_IGN) {
            sigaction(signals[i], &action, NULL);
        }
    }
}

#else

static void catch_signal(int number) {
    (void)number;
    pf__rescue(); /* NOLINT(bugprone-signal-handler): abort calls it directly */
}

#ifdef _WIN32
static LONG WINAPI catch_exception(EXCEPTION_POINTERS *exception) {
    (void)exception;
    pf__rescue();
    return EXCEPTION_CONTINUE_SEARCH;
}
#endif

static void install(void) {
    for (int i = 0; i < PF_COUNT(signals); i++) {
        signal(signals[i], catch_signal);
    }
#ifdef _WIN32
    SetUnhandledExceptionFilter(catch_exception);
#endif
}

#endif

void pf__on_crash(void (*rescue)(void *context), void *context) {
    crash_hook.context = context;
    crash_hook.rescue = rescue;
    if (rescue && !crash_hook.is_installed) {
        crash_hook.is_installed = true;
        install();
        atexit(pf__rescue);
    }
}
