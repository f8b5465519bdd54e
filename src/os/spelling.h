/* Finding a file on disk by the looser rules that the names of assets follow. */
#ifndef PF_OS_SPELLING_H
#define PF_OS_SPELLING_H

/* A path, to free, with each part that is missing replaced by a name in its folder that differs
 * only in letter case or in how accents are stored. If that leads nowhere, the path as it is.
 * NULL if memory ran out. */
char *pf__path_as_on_disk(const char *path);

#endif
