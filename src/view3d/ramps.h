/* Light for a scene with no depth buffer. It is one number, a shade, and each colour has a ramp:
 * the palette's nearest entry for each shade, from the deepest shadow up to a highlight. */
#ifndef PF_VIEW3D_RAMPS_H
#define PF_VIEW3D_RAMPS_H

#include <pageflip/scene.h>

#include "gfx/kernels/kernels.h"

enum { MATTE_SHADES = 52, OTHER_RAMPS = 256 };

/* Starts zeroed. A ramp is made when it is first needed. */
typedef struct Ramps {
    pf_color sunlight, ambient;
    int32_t darkest, ambient_weight, sun_weight; /* see shade_of */
    bool has_all;                                /* of the palette's */
    int other_count;
    /* One for each index, then a hash table for other colours. A key is 0, or a colour and a bit.
     */
    uint32_t keys[256 + OTHER_RAMPS];
    uint8_t bytes[RAMP_SLACK + (256 + OTHER_RAMPS) * RAMP_SHADES + RAMP_SLACK];
} Ramps;

/* Forgets the ramps if the palette or the light's colours have changed. */
void pf__ramps_use(Ramps *ramps, const Lighting *lighting, bool has_new_palette);
/* The colour is as in Faces. The ramp lasts until the next call. */
const uint8_t *pf__ramp(pf_scene *scene, uint32_t color, bool is_indexed);
/* Those of all 256 indices, one after another. */
const uint8_t *pf__all_ramps(pf_scene *scene);

/* From what light_on gave, with LIGHT_BITS fraction bits. It keeps half a shade from each end. */
static inline int32_t shade_of(const Ramps *ramps, Triple light) {
    int32_t sum = (light.a * ramps->ambient_weight + light.b * ramps->sun_weight) >> 8;
    int32_t matte = pf_clamp(sum - ramps->darkest, 0, (MATTE_SHADES - 1) * FULL_LIGHT);
    int32_t rest = ((RAMP_SHADES - 1) * FULL_LIGHT - matte) >> 6;
    return matte + (rest * light.c >> (LIGHT_BITS - 6)) + FULL_LIGHT / 2;
}

#endif
