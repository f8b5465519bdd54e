/* Misuse of a call that has no error to return. The library finds it, and the runner reports it. */
#ifndef PF_BASE_MISTAKES_H
#define PF_BASE_MISTAKES_H

#include <pageflip/base.h>

enum { MAX_MISTAKES = 64 };

/* Starts zeroed, and is then silent. */
typedef struct Mistakes {
    void (*report)(void *context, const char *message);
    void *context;
    uint64_t seen[MAX_MISTAKES];
    int count;
} Mistakes;

/* Reports "CALL: MESSAGE", unless the same was reported before. `mistakes` may be NULL. */
void pf__mistake(Mistakes *mistakes, const char *call, const char *format, ...) PF_PRINTF(3);

#endif
