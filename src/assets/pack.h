/* Choosing the files of a folder that belong in a pack. pf__zip_write then writes them. */
#ifndef PF_ASSETS_PACK_H
#define PF_ASSETS_PACK_H

#include "assets/names.h"

/* Starts zeroed. Names are from the folder's top, and sorted. */
typedef struct PackList {
    NameList files;
    NameList skipped; /* pipes, devices, broken links and links to a folder above */
    NameList junk;    /* files and folders that are hidden, or that other programs left */
} PackList;

/* Finds all files below a folder, but hidden ones and junk. Refuses what a game could not load
 * from the pack as it does from the folder. */
bool pf__pack_list(PackList *list, const char *folder, pf_error *error);
void pf__pack_list_free(PackList *list);

#endif
