/* Guessing which name was meant. */
#ifndef PF_BASE_NEAR_NAME_H
#define PF_BASE_NEAR_NAME_H

/* Any list of names. `at` may give NULL for an item that has none. All zero is an empty list. */
typedef struct Names {
    const char *(*at)(const void *items, int index);
    const void *items;
    int count;
} Names;

/* The known name that is fewest slips of typing from `name`; NULL if none is close. */
const char *pf__near_name(const char *name, Names known);

#endif
