/* DOS knows only names of eight letters and three. */
#ifndef PF_OS_DOS_SHORT_NAMES_H
#define PF_OS_DOS_SHORT_NAMES_H

#include <stdbool.h>

enum { DOS_PATH_SIZE = 80 };

/* Writes a path as DOS is to know it: from its drive's root, in capitals, with backslashes. `from`
 * is the current folder of its drive, such as "C:\GAMES". False if it is too long.
 *
 * A long extension is cut, as DOS would cut it. Any other name that does not fit becomes its first
 * letters and a hash. Saves are stored under these, so the method must never change. */
bool pf__dos_short_path(char out[DOS_PATH_SIZE], const char *from, const char *path);

#endif
