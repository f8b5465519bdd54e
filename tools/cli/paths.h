/* Paths that a job builds, and the places where Pageflip's own files are. */
#ifndef PF_TOOLS_CLI_PATHS_H
#define PF_TOOLS_CLI_PATHS_H

#include "cli/job.h"

enum { PATH_SIZE = 4096 };

/* A value, so that none has to be freed. One that is too long is "", which names no file. */
typedef struct Path {
    char text[PATH_SIZE];
} Path;

Path path_of(const char *format, ...) PF_PRINTF(1);
/* Takes over what a call gave to free. NULL becomes "". */
Path path_take(char *text);
/* Absolute, with links resolved; as it is given if it leads to nothing. */
Path path_real(const char *path);
/* Where `relative`, with either slash, leads from the folder that holds `file`. */
Path path_from_file(const char *file, const char *relative);
/* From the last dot of the file's name on; "" if it has none. */
const char *path_extension(const char *path);
/* `extensions` is such as ".pal .gpl". Letter case is ignored. */
bool path_has_extension(const char *path, const char *extensions);

/* Where a path leads from the folder of this program. */
Path path_from_program(const char *relative);
/* The kit: the templates, the headers and the library's sources. */
bool find_kit(Job *job, Path *kit);

#endif
