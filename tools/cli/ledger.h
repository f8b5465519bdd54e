/* The ledger: what convert, pack and export have written, and from what. It is one file in the
 * user's data folder, so that nothing is added to a project or to an output. Without it the tools
 * only refuse more. */
#ifndef PF_TOOLS_CLI_LEDGER_H
#define PF_TOOLS_CLI_LEDGER_H

#include "cli/paths.h"

/* Set the first two, and zero the rest. */
typedef struct Ledger {
    const char *recipe; /* sets apart different things that are made of one source */
    bool force;         /* --force: any file may be replaced */
    NameList sources;
    Buffer added;

    bool is_read;
    pf_bytes text;
    struct LedgerEntry *entries; /* sorted by content */
    uint64_t *places;            /* sorted */
    size_t count;
} Ledger;

typedef enum OriginKind {
    ORIGIN_NONE,    /* there is nothing to lose: no file, an empty one, or a device */
    ORIGIN_SAME,    /* made from the same source, and not changed since */
    ORIGIN_OTHER,   /* made from another */
    ORIGIN_CHANGED, /* something was made in this place, but not this */
    ORIGIN_UNKNOWN
} OriginKind;

typedef struct Origin {
    OriginKind kind;
    Path source; /* for ORIGIN_OTHER */
} Origin;

bool ledger_add_source(Ledger *ledger, const char *path, pf_error *error);
Origin ledger_origin(Ledger *ledger, const char *path);
/* Notes a file that has just been written. */
void ledger_note(Ledger *ledger, const char *path);
/* Stores the notes, and frees all. */
void ledger_close(Ledger *ledger);

/* 0 for a file that is empty, and 1 for one that cannot be read. */
uint64_t hash_of_content(const char *path);
/* Whether it was made from another source that is still there, and so has not just been moved. */
bool origin_is_rival(const Origin *origin);
/* Fails, saying why the file is kept and how to replace it. */
bool origin_refuse(Job *job, const char *path, const Origin *origin);

#endif
