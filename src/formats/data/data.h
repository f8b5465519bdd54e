/* The tree behind a pf_data. */
#ifndef PF_FORMATS_DATA_DATA_H
#define PF_FORMATS_DATA_DATA_H

#include <pageflip/data.h>

#include "base/mistakes.h"

typedef struct DataFile {
    pf_error fault;
    struct DataFile *next; /* files that were merged in, whose names values still use */
    char name[];
} DataFile;

struct pf_data {
    pf_data_kind kind;
    bool was_read;
    int line;
    DataFile *file;  /* the one that it was written in */
    pf_data *parent; /* NULL for the root, whose file holds the fault of the whole tree */
    char *key, *text;
    char *asked_as; /* a slip of its key, which the game asked for in vain; or NULL */
    double number;  /* also a bool */
    pf_data **items;
    int count, capacity;
};

/* Adds an empty value to a list or an object; NULL if memory ran out. */
pf_data *pf__data_add(pf_data *parent);
/* Where an object holds a key: the last that matches exactly, else in another case; or NULL. */
pf_data **pf__data_find(const pf_data *object, const char *key);
/* Lays the object `top` over the object `root`, key by key at every depth, and frees `top`. */
bool pf__data_merge(pf_data *root, pf_data *top, pf_error *error);
/* Reports each key that was never read, though the game asked for one that is nearly the same. */
void pf__data_doubt_unread(const pf_data *value, Mistakes *mistakes);

#endif
