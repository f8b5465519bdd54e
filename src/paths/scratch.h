/* Memory that a pf_gfx keeps for the calls of this module. Nothing in it outlasts a call, so
 * nothing can go stale; it only grows, so a steady tick allocates nothing. */
#ifndef PF_PATHS_SCRATCH_H
#define PF_PATHS_SCRATCH_H

#include "gfx/gfx.h"

typedef enum ScratchUse {
    SCRATCH_COSTS,
    SCRATCH_WAYS,
    SCRATCH_MARKS,
    SCRATCH_LOADED,
    SCRATCH_PATCH,
    SCRATCH_QUEUE,
    SCRATCH_ORDER,
    SCRATCH_USES
} ScratchUse;

/* At least `size` bytes, which begin with what they last held. NULL, with a warning, if memory ran
 * out. */
void *pf__path_scratch(const pf_gfx *gfx, ScratchUse use, size_t size, const char *call);

#endif
