/* The calls under files.c and file_times.c that differ between systems. They set errno when they
 * fail. */
#ifndef PF_OS_SYSTEM_H
#define PF_OS_SYSTEM_H

#include "os/files.h"

#if defined(_WIN32) || defined(__MSDOS__)
#define PATH_SEPARATORS "/\\"
#define HAS_DRIVES true
#else
#define PATH_SEPARATORS "/"
#define HAS_DRIVES false
#endif

#ifdef _WIN32
/* To free; NULL if memory ran out. */
char *pf__utf8_of_wide(const wchar_t *wide);
#endif

/* All zero for a file that is missing. */
typedef struct FileStatus {
    int64_t written[2]; /* the larger unit first */
    int64_t changed[2], size, identity;
} FileStatus;

bool pf__system_status(const char *path, FileStatus *status);
FILE *pf__system_open(const char *path, const char *mode);
/* Makes a file that must not exist yet, with the permissions of `model` if that exists. It is held
 * for as long as it is open, and can be renamed meanwhile. */
FILE *pf__system_create(const char *path, const char *model);
/* Removes such a file, unless a program holds it. */
bool pf__system_remove_abandoned(const char *path);
/* Returns once what was written is on the disk. */
bool pf__system_sync(FILE *stream);
bool pf__system_replace(const char *from, const char *to);
bool pf__system_remove(const char *path);
bool pf__system_make_folder(const char *path);

#endif
