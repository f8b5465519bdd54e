/* What casts shadows: the tiles that block sight, and solid platforms. */
#ifndef PF_EFFECTS_LIGHTING_CASTERS_H
#define PF_EFFECTS_LIGHTING_CASTERS_H

#include <pageflip/lighting.h>

#include "gfx/view.h"
#include "world/sweep.h"

/* Draws them in index 255, by the canvas's origin. */
void pf__draw_casters(pf_canvas *mask, const Colliders *casters, const pf_lighting *lighting,
                      const char *call);
/* The platform, or else the cell, that holds a pixel. */
View pf__caster_at(const Colliders *casters, int x, int y);

#endif
