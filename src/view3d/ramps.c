#include <string.h>

#include "view3d/surface.h"

/* The ambient light that light_on gives to what faces the ground, and the sky. */
enum { LEAST_AMBIENT = FULL_LIGHT * 5 / 8, MOST_AMBIENT = FULL_LIGHT * 11 / 8 };

static void forget(Ramps *ramps) {
    memset(ramps->keys, 0, sizeof ramps->keys);
    ramps->has_all = false;
    ramps->other_count = 0;
}

void pf__ramps_use(Ramps *ramps, const Lighting *lighting, bool has_new_palette) {
    if (!has_new_palette && same_color(ramps->sunlight, lighting->sunlight) &&
        same_color(ramps->ambient, lighting->ambient)) {
        return;
    }
    forget(ramps);
    const pf_color sun = ramps->sunlight = lighting->sunlight;
    const pf_color sky = ramps->ambient = lighting->ambient;
    const int sunlight = sun.r + sun.g + sun.b;
    const int ambient = sky.r + sky.g + sky.b;
    const int range = 3 * ambient + 4 * sunlight;
    ramps->ambient_weight = pf_max((MATTE_SHADES - 1) * 1024 * ambient / range, 1);
    ramps->sun_weight = pf_max((MATTE_SHADES - 1) * 1024 * sunlight / range, 1);
    ramps->darkest = LEAST_AMBIENT * ramps->ambient_weight >> 8;
}

/* Undoes shade_of: the ambient light rises first, then the sunlight, and last the highlight. */
static Triple light_of(const Ramps *ramps, int shade) {
    const int matte = pf_min(shade, MATTE_SHADES - 1);
    const int32_t sum = (matte * FULL_LIGHT + ramps->darkest) * 256;
    const int32_t sunlight =
        pf_clamp((sum - FULL_LIGHT * ramps->ambient_weight) / ramps->sun_weight, 0, FULL_LIGHT);
    return (Triple){pf_clamp((sum - sunlight * ramps->sun_weight) / ramps->ambient_weight,
                             LEAST_AMBIENT, MOST_AMBIENT),
                    sunlight, (shade - matte) * FULL_LIGHT / (RAMP_SHADES - MATTE_SHADES)};
}

const uint8_t *pf__ramp(pf_scene *scene, uint32_t color, bool is_indexed) {
    Ramps *ramps = &scene->ramps;
    const uint32_t key = color | 0xFF000000;
    if (ramps->other_count > OTHER_RAMPS * 3 / 4) {
        forget(ramps);
    }
    size_t slot = is_indexed ? color >> 24 : 256 + (key * 2654435761U >> 24);
    while (!is_indexed && ramps->keys[slot] && ramps->keys[slot] != key) {
        slot = 256 + (slot + 1) % OTHER_RAMPS;
    }
    uint8_t *ramp = ramps->bytes + RAMP_SLACK + slot * RAMP_SHADES;
    if (!ramps->keys[slot]) {
        ramps->keys[slot] = key;
        ramps->other_count += !is_indexed;
        for (int i = 0; i < RAMP_SHADES; i++) {
            pf_color lit = lit_color(&scene->lighting, unpacked_color(color), light_of(ramps, i));
            ramp[i] = matcher_nearest(&scene->dither_table.matcher, lit);
        }
    }
    return ramp;
}

const uint8_t *pf__all_ramps(pf_scene *scene) {
    for (int i = 0; !scene->ramps.has_all && i < 256; i++) {
        pf__ramp(scene, packed_color(scene_colors(scene)[i], i), true);
    }
    scene->ramps.has_all = true;
    return scene->ramps.bytes + RAMP_SLACK;
}
