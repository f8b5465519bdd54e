#define _XOPEN_SOURCE 700

#include "os/program.h"

#include <signal.h>
#include <stdlib.h>

#ifdef _WIN32

#include <windows.h>

#include <shellapi.h>

#include "os/system.h"

/* main's arguments are in a code page that may not hold a file's name. Like them, the new ones last
 * as long as the program. */
bool pf__program_start(int *argc, char ***argv) {
    SetConsoleOutputCP(CP_UTF8);
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    *argv = wide ? calloc((size_t)*argc + 1, sizeof **argv) : NULL;
    bool ok = *argv != NULL;
    for (int i = 0; ok && i < *argc; i++) {
        (*argv)[i] = pf__utf8_of_wide(wide[i]);
        ok = (*argv)[i] != NULL;
    }
    LocalFree(wide);
    return ok;
}

#else

bool pf__program_start(int *argc, char ***argv) { /* NOLINT(readability-non-const-parameter) */
    (void)argc, (void)argv;
#ifdef SIGXFSZ
    /* A limit on the size of files then fails a write, which can be cleaned up after. */
    signal(SIGXFSZ, SIG_IGN);
#endif
    return true;
}

#endif

static volatile sig_atomic_t held_signal;

static void hold(int number) { held_signal = number; }

void pf__hold_interrupts(void) {
    if (signal(SIGINT, hold) == SIG_IGN) {
        signal(SIGINT, SIG_IGN);
    }
    signal(SIGTERM, hold);
}

bool pf__interrupt_is_held(void) { return held_signal != 0; }

void pf__program_finish(void) {
    if (held_signal) {
        signal(held_signal, SIG_DFL);
        raise(held_signal);
    }
}
