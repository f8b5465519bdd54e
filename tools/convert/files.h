/* Reading and writing for a job, so that an output replaces nothing but an earlier one of the same
 * sources, and is never left half done. */
#ifndef PF_TOOLS_CONVERT_FILES_H
#define PF_TOOLS_CONVERT_FILES_H

#include <pageflip/picture.h>

#include "cli/paths.h"
#include "os/files.h"

typedef struct Input {
    const char *path;
    pf_bytes bytes;             /* to free */
    pf_picture_options reading; /* what the command line says that the file cannot */
} Input;

/* Reads a whole file, and notes it as an input. */
bool job_read(Job *job, const char *path, Input *input);
/* Reads a palette file, and gives its number of colours; 0 on failure. */
int job_read_palette(Job *job, const char *path, pf_palette *palette);
/* Refuses a path that leads to an input by any route. */
bool job_check_apart(Job *job, const char *path);

/* The rest need the job's ledger. They refuse an input, and a file that is not the job's to
 * replace. */

/* Puts an output that was written bit by bit in its place, or else discards it. */
bool job_commit(Job *job, NewFile *file, const char *path);
/* Writes and frees what an encoder gave. No bytes means that it failed, and set the job's error. */
bool job_write(Job *job, const char *path, pf_bytes bytes);
/* Writes `contents[i]` to each path. After a failure, the files that it added are removed. */
bool job_write_all(Job *job, const NameList *paths, const pf_bytes *contents);

#endif
