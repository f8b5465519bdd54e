/* The tree behind a pf_data. */
#ifndef PF_FORMATS_DATA_DATA_H
#define PF_FORMATS_DATA_DATA_H

#include <pageflip/data.h>

#include "base/arena.h"
#include "base/mistakes.h"

struct pf_data {
    pf_data_kind kind;
    bool was_read;
    int line;
    struct DataFile *file; /* the one that it was written in */
    pf_data *parent;       /* NULL for the root, whose file holds the fault of the whole tree */
    const char *key, *text;
    const char *asked_as; /* a slip of its key, which the game asked for in vain; or NULL */
    double number;        /* also a bool */
    pf_data **items;
    int count, capacity;
};

typedef struct DataFile {
    pf_data root;
    Arena arena; /* holds all the other values */
    pf_error fault;
    struct DataFile *next; /* files that were merged in, whose values the tree now uses */
    char name[];
} DataFile;

/* Reads JSON that has a zero after it. Errors name the file. Keys and texts go in `texts`, or with
 * NULL in the file's own arena. A list of integers under `csv_key`, which may be NULL, is given as
 * the text between its brackets. */
pf_data *pf__data_parse(Span text, const char *name, Arena *texts, const char *csv_key,
                        pf_error *error);
/* Where an object holds a key: the last that matches exactly, else in another case; or NULL. */
pf_data **pf__data_find(const pf_data *object, const char *key);
/* Lays the object `top` over the object `root`, key by key at every depth, and takes `top` over. */
bool pf__data_merge(pf_data *root, pf_data *top, pf_error *error);
/* Reports each key that was never read, though the game asked for one that is nearly the same. */
void pf__data_doubt_unread(const pf_data *value, Mistakes *mistakes);

#endif
