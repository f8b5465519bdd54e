/* The names of assets, and lists of them. */
#ifndef PF_ASSETS_NAMES_H
#define PF_ASSETS_NAMES_H

#include "base/span.h"

/* A name with one '/' between its parts and with "." and ".." worked out, to free; the top folder
 * is "". Refuses absolute paths, drive letters and too many "..". Errors do not repeat the name. */
char *pf__name_clean(const char *name, pf_error *error);
/* "FOLDER/NAME" to free, or the name alone if the folder is ""; NULL if memory ran out. */
char *pf__name_join(const char *folder, const char *name);
/* Whether any part of a clean name is hidden, or is left behind by file managers and editors. */
bool pf__name_is_junk(const char *name);
/* Orders names as people do: letter case aside, and with 2 before 10. */
int pf__name_order(const char *a, const char *b);
/* Whether a real path is the folder `root` or lies in it. */
bool pf__path_is_within(const char *path, const char *root);

/* Starts zeroed, and owns its names. */
typedef struct NameList {
    char **names;
    int count, capacity;
} NameList;

/* Takes over a name. NULL counts as a failed allocation. */
bool pf__names_add(NameList *list, char *name, pf_error *error);
/* Adds the names in a folder on disk. */
bool pf__names_add_folder(NameList *list, const char *path, pf_error *error);
/* Sorts by pf__name_compare, then by bytes, so that names that match each other stand together. */
void pf__names_sort(NameList *list);
/* In a sorted list, the place of the first name that matches `name` or comes after it. */
int pf__names_search(const NameList *list, const char *name);
void pf__names_free(NameList *list);

#endif
