/* Surviving a game's crash. */
#ifndef PF_TOOLS_LIVE_GUARD_H
#define PF_TOOLS_LIVE_GUARD_H

#include <stdbool.h>

/* Until this is called, a crash ends the program, which is what a debugger needs. */
void guard_install(void);
/* Calls a function, and gives NULL if it returned. If it crashed, or used more than `seconds` of
 * the processor (0 for no limit), gives the words for that. Calls do not nest. */
const char *guard_call(void (*function)(void *context), void *context, int seconds);

enum { MAX_TRACE = 64 };

/* Where the last crash was, and then each call that led there. */
typedef struct Trace {
    void *addresses[MAX_TRACE];
    int first, count;
} Trace;

const Trace *guard_trace(void);
/* Has the place of the last crash said if the command dies of the damage that it did. */
void guard_note_place(const char *place);

#endif
