/* Misuse of a call that has no error to return. The library finds it, and the runner reports it.
 *
 * Each is reported once, as "CALL: MESSAGE". Messages that differ only in their numbers count as
 * one, and a repeat is found before anything is formatted, so it may be made in an inner loop.
 * Wherever `mistakes` is NULL, those of the app that is open on this thread are used, if any. */
#ifndef PF_BASE_MISTAKES_H
#define PF_BASE_MISTAKES_H

#include <pageflip/base.h>

#include "base/near_name.h"

#ifdef __GNUC__
#define COLD __attribute__((cold))
#else
#define COLD
#endif

/* A kind is one call's one message. Its cap keeps made-up names from crowding out the rest. */
enum { MAX_MISTAKES = 256, MAX_MISTAKES_OF_A_KIND = 8 };

/* Starts zeroed, and is then silent. */
typedef struct Mistakes {
    void (*report)(void *context, const char *message);
    void *context;
    struct {
        uint32_t kind, names; /* hashes */
    } seen[MAX_MISTAKES];
    int count;
    void (*report_doubt)(void *context, const char *message); /* default `report` */
    int last_key;                                             /* that the game asked about */
    uint8_t asked[512]; /* a bit for each name that pf__doubt_name has looked into */
} Mistakes;

/* Makes these, or none, the thread's own. Returns those that were. */
Mistakes *pf__mistakes_use(Mistakes *mistakes);
/* Call before they are freed, on the thread that used them. */
void pf__mistakes_close(const Mistakes *mistakes);

COLD void pf__mistake(Mistakes *mistakes, const char *call, const char *format, ...) PF_PRINTF(3);

/* "hero.png has no animation 'rnu'; did you mean 'run'?". `owner` and `name` may be NULL. */
COLD void pf__mistake_name(Mistakes *mistakes, const char *call, const char *owner,
                           const char *kind, const char *name, Names known);
/* For a handle that found nothing. `kind` is such as "image". */
COLD void pf__mistake_handle(Mistakes *mistakes, const char *call, const char *kind, uint32_t id);
/* Gives a public call's failure to its caller, or reports it if `error` is NULL. Returns false. */
COLD bool pf__pass_failure(Mistakes *mistakes, const char *call, const pf_error *failure,
                           pf_error *error);

/* A doubt is a likely mistake that the manual allows, so it must never fail a test. */
COLD void pf__doubt(Mistakes *mistakes, const char *call, const char *format, ...) PF_PRINTF(3);
/* As pf__pass_failure, for a file or bytes that a game may only be trying. */
COLD bool pf__doubt_failure(const char *call, const pf_error *failure, pf_error *error);
/* For a question whose answer may well be "none": it speaks only of a slip of typing. */
void pf__doubt_name(Mistakes *mistakes, const char *call, const char *owner, const char *kind,
                    const char *name, Names known);
/* Where a zero handle may stand for none: that is a doubt, and a stale one is a mistake. */
COLD void pf__doubt_handle(Mistakes *mistakes, const char *call, const char *kind, uint32_t id);

#endif
