/* The colours of a 3D scene's pixels. Those of many short runs lie end to end here, so that no lane
 * is idle, and each option is a loop of its own. */
#ifndef PF_GFX_KERNELS_LANES_SHADING_H
#define PF_GFX_KERNELS_LANES_SHADING_H

#include "gfx/kernels/lanes.h"

enum { FRAGMENT_RUNS = 48, FRAGMENT_ROOM = FRAGMENT_RUNS * RUN_PIXELS + INTS };

typedef struct Fragments {
    _Alignas(64) int32_t values[VALUES][FRAGMENT_ROOM];
    uint32_t colors[FRAGMENT_ROOM]; /* as in Faces */
    uint32_t pairs[FRAGMENT_ROOM];  /* the result; 0 for a hole */
} Fragments;

typedef struct Triples {
    Ints a, b, c;
} Triples;

#define INTS_AT(array, index) (*(Ints *)((array) + (index)))

LANES_INLINE Triples restored_normals(Fragments *all, int i) {
    Triples n = {INTS_AT(all->values[0], i), INTS_AT(all->values[1], i),
                 INTS_AT(all->values[2], i)};
    UNROLL_4
    for (int step = 0; step < 2; step++) {
        Ints factor = (3 * FULL_LIGHT - ((n.a * n.a + n.b * n.b + n.c * n.c) >> LIGHT_BITS)) >> 1;
        n = (Triples){n.a * factor >> LIGHT_BITS, n.b * factor >> LIGHT_BITS,
                      n.c * factor >> LIGHT_BITS};
    }
    return n;
}

LANES_INLINE Ints facings(Triples n, Triple way) {
    return (n.a * (way.a >> 1) + n.b * (way.b >> 1) + n.c * (way.c >> 1)) >> 15;
}

LANES_INLINE Triples lights_on(const FacePaint *paint, const Lighting *lighting, Triples normal) {
    Ints cosine = ints_clamp(facings(normal, lighting->sun), 0, FULL_LIGHT);
    Triples light = {FULL_LIGHT + facings(normal, lighting->zenith) * 3 / 8,
                     cosine + (small_product(cosine, FULL_LIGHT - cosine) >> (LIGHT_BITS + 1))};
    if (paint->shine) {
        Ints highlight = ints_clamp(facings(normal, lighting->halfway), 0, FULL_LIGHT);
        for (int step = 0; step < paint->sharpness; step++) {
            highlight = small_product(highlight, highlight) >> LIGHT_BITS;
        }
        light.c = small_product(ints_min(highlight, cosine * 4), ints_of(paint->shine)) >> 8;
    }
    return light;
}

LANES_INLINE void light_normals(const FacePaint *paint, Fragments *all, int count) {
    const Lighting lighting = *paint->lighting;
    for (int i = 0; i < count; i += INTS) {
        Triples light = lights_on(paint, &lighting, restored_normals(all, i));
        INTS_AT(all->values[0], i) = light.a;
        INTS_AT(all->values[1], i) = light.b;
        INTS_AT(all->values[2], i) = light.c;
    }
}

/* Gives the fragments their texels' colours, or straight away their pairs. */
LANES_INLINE void fetch_texels(const FacePaint *paint, Fragments *all, int count, bool as_pairs) {
    const pf_pixels texture = paint->texture;
    for (int i = 0; i < count; i += INTS) {
        Ints u = INTS_AT(all->values[paint->light_count], i) & 0xFFFF;
        Ints v = INTS_AT(all->values[paint->light_count + 1], i) & 0xFFFF;
        if (paint->light == MIRRORING) {
            Triples normal = restored_normals(all, i);
            u = ints_clamp(PF_ONE / 2 + normal.a * 2, 0, 0xFFFF);
            v = ints_clamp(PF_ONE / 2 - normal.b * 2, 0, 0xFFFF);
        }
        INTS_AT(all->pairs, i) =
            (v * texture.height >> 16) * texture.pitch + (u * texture.width >> 16);
    }
    for (ptrdiff_t i = 0; i < count; i += 4) {
        UNROLL_4
        for (ptrdiff_t at = i; at < i + 4; at++) {
            uint8_t texel = texture.data[(int32_t)all->pairs[at]];
            all->colors[at] = as_pairs ? texel : paint->texel_colors[texel];
        }
    }
    for (int i = 0; as_pairs && i < count; i += INTS) {
        Ints texels = INTS_AT(all->colors, i);
        INTS_AT(all->pairs, i) =
            (texels | KNOWN_PAIR) & (texels != (texture.keyed ? texture.key : NO_KEY));
    }
}

LANES_INLINE Ints lit_parts(Ints part, int ambient, int sunlight, Triples light, bool shines) {
    Ints falling = small_product(light.a, ints_of(ambient));
    falling = (falling + small_product(light.b, ints_of(sunlight))) >> LIGHT_BITS;
    part = small_product(part, falling) >> 8;
    if (shines) {
        part += small_product(light.c, ints_of(sunlight)) >> LIGHT_BITS;
    }
    return ints_min(part, ints_of(255));
}

/* The rate has 41 bits, and the product with it no more. */
LANES_INLINE Ints fogs_at(const Fog *fog, Ints distance) {
    int64_t end = (int64_t)fog->start + fog->length;
    distance = ints_clamp(distance, fog->start, end > INT32_MAX ? INT32_MAX : (int32_t)end);
    Unsigneds way = (Unsigneds)distance - (uint32_t)fog->start;
    Unsigneds low = way & 0xFFFF;
    uint32_t rate = (uint32_t)fog->rate & 0xFFFF;
    Unsigneds thick = way * (uint32_t)(fog->rate >> 16) + (way >> 16) * rate + (low * rate >> 16);
    Ints clear = 256 - (Ints)(thick >> 16);
    return 256 - (small_product(clear, clear) >> 8);
}

LANES_INLINE Ints fogged(Ints part, int color, Ints fog) {
    return (small_product(part, 256 - fog) + small_product(ints_of(color), fog)) >> 8;
}

/* Leaves each fragment's cell of the colour cube in `pairs`, and its fog in place of its distance.
 */
LANES_INLINE void find_cells(const FacePaint *paint, Fragments *all, int count, bool is_lit,
                             bool shines, bool has_fog) {
    const pf_color ambient = paint->lighting->ambient;
    const pf_color sunlight = paint->lighting->sunlight;
    const Fog fog = *paint->fog;
    int32_t *distances = all->values[has_fog ? paint->value_count - 1 : 0];
    for (int i = 0; i < count; i += INTS) {
        Ints color = INTS_AT(all->colors, i);
        Ints r = color & 255;
        Ints g = color >> 8 & 255;
        Ints b = color >> 16 & 255;
        if (is_lit) {
            Triples light = {INTS_AT(all->values[0], i), INTS_AT(all->values[1], i),
                             INTS_AT(all->values[2], i)};
            r = lit_parts(r, ambient.r, sunlight.r, light, shines);
            g = lit_parts(g, ambient.g, sunlight.g, light, shines);
            b = lit_parts(b, ambient.b, sunlight.b, light, shines);
        }
        if (has_fog) {
            Ints thickness = INTS_AT(distances, i) = fogs_at(&fog, INTS_AT(distances, i));
            r = fogged(r, fog.color.r, thickness);
            g = fogged(g, fog.color.g, thickness);
            b = fogged(b, fog.color.b, thickness);
        }
        INTS_AT(all->pairs, i) = (r & 252) << 10 | (g & 252) << 4 | b >> 2;
    }
}

LANES_INLINE void look_up_pairs(const FacePaint *paint, uint32_t *cells, int count) {
    const char *pairs = paint->pairs;
    for (ptrdiff_t i = 0; i < count; i += 4) {
        UNROLL_4
        for (ptrdiff_t at = i; at < i + 4; at++) {
            uint32_t pair = 0;
            memcpy(&pair, pairs + cells[at] * sizeof pair, sizeof pair);
            cells[at] = __builtin_expect(pair != 0, 1)
                            ? pair
                            : paint->find_pair(paint->table, (int)cells[at]);
        }
    }
}

/* Past `count`, a vector's worth of values and colours are 0. */
LANES_FUNCTION void shade_fragments(const FacePaint *paint, Fragments *all, int count) {
    bool has_fog = paint->fog->rate != 0;
    bool is_lit = paint->light == LIT_AT_CORNERS || paint->light == LIT_BY_NORMALS;
    if (paint->texture.data && paint->keeps_indices && !has_fog) {
        fetch_texels(paint, all, count, true);
        return;
    }
    if (paint->texture.data) {
        fetch_texels(paint, all, count, false);
    }
    if (paint->light == LIT_BY_NORMALS) {
        light_normals(paint, all, count);
    }
    if (is_lit && !has_fog && !paint->shine) {
        find_cells(paint, all, count, true, false, false);
    } else {
        find_cells(paint, all, count, is_lit, paint->shine != 0, has_fog);
    }
    look_up_pairs(paint, all->pairs, count);
    int key = paint->texture.keyed ? paint->texture.key : NO_KEY;
    for (int i = 0; (paint->keeps_indices || key != NO_KEY) && i < count; i += INTS) {
        Ints index = INTS_AT(all->colors, i) >> 24 & 255;
        Ints pair = INTS_AT(all->pairs, i);
        if (paint->keeps_indices) {
            Ints is_clear = INTS_AT(all->values[paint->value_count - 1], i) == 0;
            pair = SELECT(is_clear, index | KNOWN_PAIR, pair);
        }
        INTS_AT(all->pairs, i) = pair & (index != key);
    }
}

#endif
