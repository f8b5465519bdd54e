#include "paths/scratch.h"

#include <stdlib.h>
#include <string.h>

typedef struct Blocks {
    void *data[SCRATCH_USES];
    size_t sizes[SCRATCH_USES];
} Blocks;

static void free_blocks(void *item) {
    Blocks *blocks = item;
    for (int i = 0; i < SCRATCH_USES; i++) {
        free(blocks->data[i]);
    }
}

void *pf__path_scratch(const pf_gfx *gfx, ScratchUse use, size_t size, const char *call) {
    static const AttachmentKind kind = {sizeof(Blocks), free_blocks};
    pf_gfx *owner = NULL; /* a terrain's is const because no result depends on this */
    memcpy(&owner, &gfx, sizeof(pf_gfx *));
    Blocks *blocks = pf__attach(&owner->attachments, &kind);
    if (blocks && size >= blocks->sizes[use]) {
        size_t roomy = size + size / 4 + 64;
        void *larger = roomy > size ? realloc(blocks->data[use], roomy) : NULL;
        if (larger) {
            blocks->data[use] = larger;
            blocks->sizes[use] = roomy;
        }
    }
    if (!blocks || size >= blocks->sizes[use]) {
        pf__mistake(gfx->mistakes, call, "ran out of memory");
        return NULL;
    }
    return blocks->data[use];
}
