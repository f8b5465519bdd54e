/* What a face is made of, and the colour that it has at a pixel. */
#ifndef PF_VIEW3D_SURFACE_H
#define PF_VIEW3D_SURFACE_H

#include <pageflip/model.h>

#include "view3d/scene.h"

enum { NO_INDEX = -1 };

typedef struct Material {
    int index; /* in the scene's palette, or NO_INDEX to use `color` */
    pf_color color;
    uint8_t shine;     /* the highlight's strength, out of 255 */
    uint8_t sharpness; /* its exponent is 2 to this power */
    uint8_t clearness; /* the share of pixels that are left out, out of DITHER_LEVELS */
    pf_pixels texture; /* used if it has data */
    const pf_color *texture_colors; /* NULL for the scene's palette */
} Material;

#define PLAIN_MATERIAL ((Material){NO_INDEX, {214, 214, 214}, .shine = 190, .sharpness = 6})

typedef struct Surface {
    Material material;
    pf_shading shading;
    bool affine;
} Surface;

void pf__draw_line(pf_scene *scene, const Material *material, const ScreenPoint spots[2],
                   const pf_fixed distances[2]);
/* The ends may be anywhere, and are changed. */
void pf__clip_and_draw_line(pf_scene *scene, const Material *material, Vertex ends[2]);

/* As in Faces. */
static inline uint32_t packed_color(pf_color color, int index) {
    return (uint32_t)(color.r | color.g << 8 | color.b << 16) | (uint32_t)index << 24;
}

static inline pf_color unpacked_color(uint32_t color) {
    return (pf_color){(uint8_t)color, (uint8_t)(color >> 8), (uint8_t)(color >> 16)};
}

/* The normal has a length of FULL_LIGHT. */
static inline int32_t facing(Triple normal, Triple way) {
    return (normal.a * (way.a >> 1) + normal.b * (way.b >> 1) + normal.c * (way.c >> 1)) >> 15;
}

/* How much ambient light, sunlight and highlight a normal catches. */
static inline Triple light_on(const Lighting *lighting, const Material *material, Triple normal) {
    /* More comes from the sky than from the ground, so shapes still show in the shade. */
    int32_t ambient = FULL_LIGHT + facing(normal, lighting->zenith) * 3 / 8;
    /* Part way to 1 - (1 - cosine)^2, since a screen's brightness is not linear. */
    int32_t cosine = pf_clamp(facing(normal, lighting->sun), 0, FULL_LIGHT);
    int32_t sunlight = cosine + (cosine * (FULL_LIGHT - cosine) >> (LIGHT_BITS + 1));
    int32_t highlight = pf_clamp(facing(normal, lighting->halfway), 0, FULL_LIGHT);
    for (int i = 0; i < material->sharpness; i++) {
        highlight = highlight * highlight >> LIGHT_BITS;
    }
    return (Triple){ambient, sunlight, pf_min(highlight, cosine * 4) * material->shine >> 8};
}

/* A blend of unit normals is a little short. Two of Newton's steps restore it. */
static inline Triple restored(Triple n) {
    for (int step = 0; step < 2; step++) {
        int32_t square = (n.a * n.a + n.b * n.b + n.c * n.c) >> LIGHT_BITS;
        int32_t factor = (3 * FULL_LIGHT - square) >> 1;
        n = (Triple){n.a * factor >> LIGHT_BITS, n.b * factor >> LIGHT_BITS,
                     n.c * factor >> LIGHT_BITS};
    }
    return n;
}

static inline int lit_part(int part, int ambient, int sunlight, Triple light) {
    int falling = (ambient * light.a + sunlight * light.b) >> LIGHT_BITS;
    return pf_clamp((part * falling >> 8) + (sunlight * light.c >> LIGHT_BITS), 0, 255);
}

static inline pf_color lit_color(const Lighting *lighting, pf_color color, Triple light) {
    return (pf_color){(uint8_t)lit_part(color.r, lighting->ambient.r, lighting->sunlight.r, light),
                      (uint8_t)lit_part(color.g, lighting->ambient.g, lighting->sunlight.g, light),
                      (uint8_t)lit_part(color.b, lighting->ambient.b, lighting->sunlight.b, light)};
}

/* A texture repeats every PF_ONE. */
static inline uint8_t texel_at(const pf_pixels *texture, int32_t u, int32_t v) {
    int x = (u & 0xFFFF) * texture->width >> 16;
    int y = (v & 0xFFFF) * texture->height >> 16;
    return texture->data[(ptrdiff_t)y * texture->pitch + x];
}

static inline int32_t across_ball(int32_t part) {
    return pf_clamp(PF_ONE / 2 + part * 2, 0, 0xFFFF);
}

/* The index to draw, or NO_INDEX for a hole. The LIGHT values are a normal for Phong and mirror
 * shading, and else what light_on gave. */
ALWAYS_INLINE int surface_pixel(pf_scene *scene, const Material *material, pf_shading shading,
                                const int32_t values[VALUES], int x, int y) {
    Triple light = {values[LIGHT_A], values[LIGHT_B], values[LIGHT_C]};
    int index = material->index;
    pf_color color = material->color;
    if (material->texture.data) {
        Triple normal = shading == PF_SHADE_MIRROR ? restored(light) : light;
        index = shading == PF_SHADE_MIRROR
                    ? texel_at(&material->texture, across_ball(normal.a), across_ball(-normal.b))
                    : texel_at(&material->texture, values[TEXTURE_U], values[TEXTURE_V]);
        if (material->texture.keyed && index == material->texture.key) {
            return NO_INDEX;
        }
        if (material->texture_colors) {
            color = material->texture_colors[index];
            index = NO_INDEX;
        }
    }
    color = index == NO_INDEX ? color : scene_colors(scene)[index];
    if (shading != PF_SHADE_NONE && shading != PF_SHADE_MIRROR) {
        const Lighting *lighting = &scene->lighting;
        light = shading == PF_SHADE_PHONG ? light_on(lighting, material, restored(light)) : light;
        color = lit_color(lighting, color, light);
        index = NO_INDEX;
    }
    int r = color.r;
    int g = color.g;
    int b = color.b;
    int fog = scene->fog.rate ? fog_at(scene, values[DISTANCE]) : 0;
    if (fog > 0) {
        r += (scene->fog.color.r - r) * fog >> 8;
        g += (scene->fog.color.g - g) * fog >> 8;
        b += (scene->fog.color.b - b) * fog >> 8;
        index = NO_INDEX;
    }
    return index == NO_INDEX ? scene_index(scene, r, g, b, x, y) : index;
}

#endif
