/* The start and end of a program, and its memory, as the C library needs them. */
#define _DEFAULT_SOURCE

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/dos/calls.h"
#include "os/dos/floats.h"

enum { LONGEST_COMMAND = 127, MAX_VARIABLES = 255 };

Shared *pf__dos_shared;
void (*pf__dos_on_sound)(void);

int main(int argc, char **argv);

/* Words are parted by spaces, but for those between quotes. */
static int split_command(char *text, char **words) {
    int count = 0;
    for (text += strspn(text, " \t"); *text; text += strspn(text, " \t")) {
        char *out = words[count++] = text;
        for (bool is_quoted = false; *text && (is_quoted || !strchr(" \t", *text)); text++) {
            is_quoted ^= *text == '"';
            *out = *text;
            out += *text != '"';
        }
        text += *text != 0;
        *out = 0;
    }
    return count;
}

static void list_variables(void) {
    static char *variables[MAX_VARIABLES + 1];
    char *text = dos_environment(pf__dos_shared);
    for (int i = 0; i < MAX_VARIABLES && *text; i++, text += strlen(text) + 1) {
        variables[i] = text;
    }
    environ = variables;
}

static void run_constructors(void) {
    extern void (*const constructors[])(void);
    extern void (*const constructors_end[])(void);
    for (void (*const *next)(void) = constructors; next != constructors_end; next++) {
        (*next)();
    }
}

void pf__dos_start(Shared *shared) {
    static char command[LONGEST_COMMAND + 1];
    static char *arguments[LONGEST_COMMAND / 2 + 3];
    pf__dos_shared = shared;
    const uint8_t *tail = real_memory(shared->psp, 0x80);
    memcpy(command, tail + 1, tail[0] & LONGEST_COMMAND);
    arguments[0] = dos_program_path(shared);
    int count = 1 + split_command(command, arguments + 1);
    list_variables();
    if (call_real_mode(0x11, (Registers){0}).ax & 2) {
        pf__use_coprocessor();
    }
    run_constructors();
    exit(main(count, arguments));
}

void pf__dos_upcall(Upcall why) {
    if (why == UPCALL_SOUND) {
        pf__dos_on_sound();
    } else if (why == UPCALL_BREAK) {
        raise(SIGINT);
    } else {
        raise(SIGSEGV);
        _exit(EXIT_FAILURE);
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier): newlib's names */

void _exit(int status) {
    for (;;) {
        __asm__ volatile("int %0" : : "i"(CALL_EXIT), "a"(status));
    }
}

int _getpid(void) { return 1; }

/* Where a signal goes if it has no handler. */
int _kill(int process, int number) {
    (void)process;
    _exit(128 + number);
}

/* Pages are found only when they are touched. */
void *_sbrk(ptrdiff_t change) {
    uint32_t end = pf__dos_shared->heap_end;
    if (change > (ptrdiff_t)(HEAP_LIMIT - end)) {
        errno = ENOMEM;
        end = UINT32_MAX;
    } else {
        pf__dos_shared->heap_end += (uint32_t)change;
    }
    return (void *)end; /* NOLINT(performance-no-int-to-ptr) */
}

/* NOLINTEND(bugprone-reserved-identifier) */
