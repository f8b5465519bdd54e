/* A canvas's scanline table. It has capacity for every effect on every row, so none allocates. */
#ifndef PF_GFX_SCANLINES_H
#define PF_GFX_SCANLINES_H

#include <pageflip/canvas.h>

/* NULL if memory ran out. */
struct pf_scanlines *pf__scanlines_create(int height);
void pf__scanlines_destroy(struct pf_scanlines *table);
/* Both canvases have a table, and one size. */
void pf__scanlines_copy(pf_canvas *to, const pf_canvas *from);

#endif
