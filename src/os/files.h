/* Files and folders on every system. Paths are UTF-8, and errors name them. */
#ifndef PF_OS_FILES_H
#define PF_OS_FILES_H

#include <stdio.h>

#include <pageflip/base.h>

typedef enum PathKind { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER } PathKind;

/* What a path leads to, through any links. */
PathKind pf__path_kind(const char *path);
/* The absolute path with links resolved and '/' between its parts, to free; NULL if missing. */
char *pf__path_real(const char *path);
/* Whether both exist and are one file, by any route. */
bool pf__same_file(const char *a, const char *b);
/* The part after the last folder. */
const char *pf__path_base(const char *path);
/* The folder that holds a path, to free: "." if it names none. */
char *pf__path_folder(const char *path);
/* The path of `target` from the folder that holds `file`, to free. Both are absolute. */
char *pf__path_between(const char *file, const char *target);

/* Calls `visit` with each name in a folder but "." and "..", in no order. If it returns false, so
 * does this, leaving `error` to it. */
bool pf__folder_list(const char *path, bool (*visit)(void *context, const char *name),
                     void *context, pf_error *error);
/* Makes a folder and those above it, unless they exist. */
bool pf__folder_make(const char *path, pf_error *error);

/* Fails with "PATH: WHAT: " and the system's words for errno. */
bool pf__fail_errno(pf_error *error, const char *path, const char *what);

/* Opens for reading bytes; NULL on failure. */
FILE *pf__file_open(const char *path, pf_error *error);
/* Renames a file to PATH.damaged (or .damaged-2, ...), and returns the new path to free. */
char *pf__file_keep_aside(const char *path, pf_error *error);

/* A file being written under a temporary name. The stream can seek, unless the path is a device or
 * a pipe, which is written to directly. */
typedef struct NewFile {
    FILE *stream;
    char *path, *temporary_path;
} NewFile;

bool pf__new_file_open(NewFile *file, const char *path, pf_error *error);
/* Puts it in place if every write worked, else removes it. Either way it is closed. */
bool pf__new_file_commit(NewFile *file, pf_error *error);
/* Puts it in place as it is, from a signal handler. It is left open. */
void pf__new_file_rescue(NewFile *file);
/* Closes and removes it; nothing happens if it is not open. */
void pf__new_file_discard(NewFile *file);
/* Removes the temporary files that programs left in a folder when they were killed. */
void pf__folder_clear_temporaries(const char *path);

/* The running program's real path, to free; NULL if the system does not say. */
char *pf__program_path(void);
/* Where this user's programs keep their data, to free; NULL if there is no such place. */
char *pf__user_data_folder(void);
bool pf__is_terminal(FILE *stream);
/* Tells a player who cannot see standard error that the run is over: on the web, and on Windows if
 * `failure` is not NULL. */
void pf__show_end(const char *title, const char *failure);

#endif
