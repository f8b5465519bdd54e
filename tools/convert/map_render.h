/* A whole map as a picture. */
#ifndef PF_TOOLS_CONVERT_MAP_RENDER_H
#define PF_TOOLS_CONVERT_MAP_RENDER_H

#include <pageflip/map.h>
#include <pageflip/picture.h>

/* Its visible tile and image layers with no parallax, see-through where they leave nothing. It is
 * indexed, unless a translucent layer has nothing behind it. */
pf_picture *render_map(pf_gfx *gfx, pf_map map, const pf_palette *palette, pf_error *error);

#endif
