/* When files changed. */
#ifndef PF_OS_FILE_TIMES_H
#define PF_OS_FILE_TIMES_H

#include <pageflip/base.h>

/* Whether both exist, and the first was last written before the second. */
bool pf__file_is_older(const char *a, const char *b);
/* Changes whenever the file does, or comes or goes. Pass each result on as the next seed. */
uint64_t pf__file_stamp(const char *path, uint64_t seed);

#endif
