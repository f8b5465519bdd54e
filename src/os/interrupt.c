#include "os/interrupt.h"

#include <signal.h>

#include "os/crash.h"

/* A signal handler can reach nothing but a global. */
static volatile sig_atomic_t interrupted;

static void end_now(int number) {
    pf__rescue(); /* NOLINT(bugprone-signal-handler): it takes no memory */
    signal(number, SIG_DFL);
    raise(number);
}

/* A game that hangs never sees the first. */
static void note_interrupt(int number) {
    interrupted = 1;
    signal(number, end_now);
}

void pf__catch_interrupt(void) {
    signal(SIGINT, note_interrupt);
    signal(SIGTERM, end_now);
}

bool pf__was_interrupted(void) { return interrupted != 0; }
