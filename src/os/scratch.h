/* Temporary folders. Only Unix systems have these. */
#ifndef PF_OS_SCRATCH_H
#define PF_OS_SCRATCH_H

#include <pageflip/base.h>

/* Makes an empty folder that is this user's alone, and returns its path to free; NULL on failure.
 */
char *pf__scratch_make(pf_error *error);
/* Removes a folder that this program made, with all in it. Links are not followed. */
void pf__remove_tree(const char *path);

#endif
