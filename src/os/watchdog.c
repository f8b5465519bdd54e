#define _DEFAULT_SOURCE
#define _XOPEN_SOURCE 700

#include "os/watchdog.h"

#if defined(__EMSCRIPTEN__) || defined(__MSDOS__)

void pf__watchdog_start(int ms, Alarm *alarm, void *context) {
    (void)ms, (void)alarm, (void)context;
}

void pf__watchdog_stop(void) {}

#elif defined(_WIN32)

#include <stdint.h>
#include <windows.h>

static struct {
    Alarm *alarm;
    HANDLE timer, thread;
    int ms;
    uint64_t due_ms; /* of the thread's time; 0 until the timer first fires */
} watchdog;

static uint64_t ms_in(FILETIME time) {
    return ((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / 10000;
}

/* The timer goes by the clock, and the thread may only have been waiting for a disk. */
static void CALLBACK on_timer(void *context, BOOLEAN has_fired) {
    (void)has_fired;
    FILETIME made, ended, kernel, user;
    if (GetThreadTimes(watchdog.thread, &made, &ended, &kernel, &user) &&
        ms_in(kernel) + ms_in(user) >= watchdog.due_ms) {
        watchdog.due_ms = watchdog.due_ms ? watchdog.due_ms : ms_in(kernel) + ms_in(user);
        watchdog.due_ms += (uint64_t)watchdog.ms;
        watchdog.alarm(context, false);
    }
}

void pf__watchdog_start(int ms, Alarm *alarm, void *context) {
    if (!watchdog.thread) {
        watchdog.thread = OpenThread(THREAD_QUERY_INFORMATION, FALSE, GetCurrentThreadId());
    }
    watchdog.alarm = alarm;
    watchdog.ms = ms;
    watchdog.due_ms = 0;
    if (!CreateTimerQueueTimer(&watchdog.timer, NULL, on_timer, context, (DWORD)ms, (DWORD)ms,
                               WT_EXECUTEINTIMERTHREAD)) {
        watchdog.timer = NULL;
    }
}

void pf__watchdog_stop(void) {
    if (watchdog.timer) {
        DeleteTimerQueueTimer(NULL, watchdog.timer, INVALID_HANDLE_VALUE);
        watchdog.timer = NULL;
    }
}

#else

#include <pthread.h>
#include <signal.h>
#include <stddef.h>
#include <sys/time.h>

/* A signal handler can reach nothing but globals. */
static struct {
    Alarm *volatile alarm;
    void *volatile context;
    pthread_t thread;
    bool is_installed;
} watchdog;

/* The timer's signal goes to whichever thread is running, which may be the mixer's. */
static void on_signal(int number) {
    if (watchdog.alarm && !pthread_equal(pthread_self(), watchdog.thread)) {
        pthread_kill(watchdog.thread, number);
    } else if (watchdog.alarm) {
        watchdog.alarm(watchdog.context, true);
    }
}

static void set_timer(int ms) {
    const struct timeval period = {ms / 1000, ms % 1000 * 1000};
    setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
}

void pf__watchdog_start(int ms, Alarm *alarm, void *context) {
    if (!watchdog.is_installed) {
        /* It is never blocked, so a plain longjmp will do. */
        struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_NODEFER};
        sigemptyset(&action.sa_mask);
        watchdog.is_installed = sigaction(SIGPROF, &action, NULL) == 0;
    }
    watchdog.thread = pthread_self();
    watchdog.context = context;
    watchdog.alarm = alarm;
    set_timer(ms);
}

void pf__watchdog_stop(void) {
    watchdog.alarm = NULL;
    set_timer(0);
}

#endif
