/* Guessing which name was meant. */
#ifndef PF_BASE_NEAR_NAME_H
#define PF_BASE_NEAR_NAME_H

#include <stdbool.h>

/* Any list of names. `at` may give NULL for an item that has none. All zero is an empty list. */
typedef struct Names {
    const char *(*at)(const void *items, int index);
    const void *items;
    int count;
} Names;

Names pf__names_in(const char *const *list, int count);

/* The known name that is fewest slips of typing from `name`; NULL if none is close. */
const char *pf__near_name(const char *name, Names known);
/* Whether they differ by one slip that is unlikely to make another real name, as "run2" or "ball"
 * would beside "run1" or "bell". */
bool pf__is_slip(const char *a, const char *b);

typedef struct Hint {
    char text[96];
} Hint;

/* "; did you mean 'run'?" for the end of a message; "" if no name is close. */
Hint pf__hint(const char *name, Names known);

#endif
