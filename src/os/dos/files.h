/* DOS's calls on files. Each sets errno when it fails. */
#ifndef PF_OS_DOS_FILES_H
#define PF_OS_DOS_FILES_H

#include "os/dos/calls.h"
#include "os/dos/short_names.h"

/* Interrupt 21h, with DS and ES at the extender's segment. */
bool pf__dos_call(Registers *registers);
/* The same, with DX at the path. */
bool pf__dos_call_with_path(const char *path, Registers *registers);
/* A path as DOS is to know it. This uses the transfer buffer. */
bool pf__dos_whole_path(char out[DOS_PATH_SIZE], const char *path);
/* The handle by which this program has a file open; -1 if it has not. */
int pf__dos_handle_of(const char *path);

#endif
