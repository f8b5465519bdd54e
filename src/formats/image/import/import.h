/* Bringing a picture's colours to a palette. pf_image_from_picture is built on this. */
#ifndef PF_FORMATS_IMAGE_IMPORT_IMPORT_H
#define PF_FORMATS_IMAGE_IMPORT_IMPORT_H

#include <pageflip/picture.h>

#include "gfx/reduce.h"

/* A new picture of plain indexed frames, as `import` says, but not cut into a sheet's frames.
 * With PF_ADOPT_COLORS, `palette` is written, unless the call fails. The names of animations and
 * slices are copied. */
pf_picture *pf__picture_import(const pf_picture *picture, pf_palette *palette,
                               const pf_import *import, pf_error *error);

/* Whether, with indices kept, some opaque pixel would show a clearly different colour than in the
 * file. False for a file with no palette of its own. */
bool pf__picture_colors_differ(const pf_picture *picture, const pf_palette *palette,
                               const pf_import *import);

/* Whether it has areas that are clearly meant to be partly see-through. */
bool pf__picture_is_translucent(const pf_picture *picture);

/* ---- For converting files ---- */

typedef struct Reduction {
    const pf_palette *palette; /* to match; default the picture's colours, reduced if need be */
} Reduction;

/* A new picture of plain indexed frames that share a palette. What was see-through stays so, under
 * a key that no opaque pixel has; a made palette leaves room for it. */
pf_picture *pf__picture_reduce(const pf_picture *picture, const Reduction *reduction,
                               pf_error *error);
/* Counts the opaque pixels of all frames, towards one palette for many pictures. */
void pf__histogram_add_picture(Histogram *histogram, const pf_picture *picture);
/* Whether its file says that anything is see-through. */
bool pf__picture_is_keyed(const pf_picture *picture);

#endif
