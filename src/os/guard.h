/* Surviving a game's crash, on a POSIX system. */
#ifndef PF_OS_GUARD_H
#define PF_OS_GUARD_H

#include <stdbool.h>

/* Until this is called, a crash ends the program, which is what a debugger needs. */
void pf__guard_install(void);
/* Calls a function, and gives NULL if it returned. If it crashed, or used more than `seconds` of
 * the processor (0 for no limit), gives the words for that. Calls do not nest. */
const char *pf__guard_call(void (*function)(void *context), void *context, int seconds);

enum { MAX_TRACE = 64 };

/* Where the last crash was, and then each call that led there. */
typedef struct Trace {
    void *addresses[MAX_TRACE];
    int first, count;
} Trace;

const Trace *pf__guard_trace(void);
/* Has the place of the last crash said if the command dies of the damage that it did. */
void pf__guard_note_place(const char *place);

#endif
