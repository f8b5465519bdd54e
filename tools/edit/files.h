/* Lists of files in memory, and the paths between files. */
#ifndef PF_TOOLS_EDIT_FILES_H
#define PF_TOOLS_EDIT_FILES_H

#include "assets/picture_files.h"
#include "cli/paths.h"
#include "os/files.h"

typedef struct File {
    char *path;
    pf_bytes bytes;
    uint64_t hash; /* of the one on disk that it comes from; 0 if there was none */
} File;

/* Starts zeroed, and owns all that it points to. */
typedef struct Files {
    File *items;
    int count, capacity;
} Files;

/* The entry for a path, which is added if there is none; NULL if memory ran out. */
File *files_entry(Files *files, const char *path);
const File *files_find(const Files *files, const char *path);
/* Takes over what an encoder gave. No bytes means that it failed, and set the error. */
bool files_add(Files *files, const char *path, pf_bytes bytes, pf_error *error);
void files_remove(Files *files, const char *path);
void files_free(Files *files);
uint64_t hash_of_file(pf_bytes bytes);
/* A copy with a zero after it. */
pf_bytes copy_of_bytes(const void *bytes, size_t size, pf_error *error);

/* Each path is "" if a folder is missing. */

Path path_folder(const char *path);
/* The way to `target` from the folder that holds `file`. Both are absolute. */
Path path_between(const char *file, const char *target);
/* With links resolved. The file need not exist, but its folder must. */
Path path_absolute(const char *path);
/* path_from_file, made absolute if its folder is there. */
Path path_beside(const char *file, const char *relative);
/* Where a file of a mod would be in the `assets` that the mod is laid over: the two share as many
 * folders' names as they can. Both are absolute. */
Path path_in_assets(const char *assets, const char *file);

#endif
