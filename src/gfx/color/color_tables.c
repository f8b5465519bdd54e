/* Builders for remap, translucency and light tables. */
#include <pageflip/palette.h>

#include "base/mistakes.h"
#include "gfx/color/colors.h"
#include "gfx/color/matcher.h"

/* The index for `color`: `own` if it has that very colour, although a lower index may have it too.
 * Two equal entries can part later, in a fade or a cycle. */
static inline uint8_t index_for(Matcher *matcher, pf_color color, int own) {
    return same_color(color, matcher->palette.colors[own]) ? (uint8_t)own
                                                           : matcher_nearest(matcher, color);
}

static pf_color multiply(pf_color a, pf_color b) {
    return (pf_color){part_between(0, a.r, b.r, 255), part_between(0, a.g, b.g, 255),
                      part_between(0, a.b, b.b, 255)};
}

void pf_remap_identity(pf_remap *remap) {
    for (int i = 0; i < 256; i++) {
        remap->to[i] = (uint8_t)i;
    }
}

void pf_remap_tint(pf_remap *remap, const pf_palette *palette, pf_color to, int amount) {
    Matcher matcher;
    pf__matcher_init(&matcher, palette, WHOLE_PALETTE);
    for (int i = 0; i < 256; i++) {
        remap->to[i] = index_for(&matcher, pf_color_mix(palette->colors[i], to, amount), i);
    }
}

static void build_mix_row(pf_remap *row, Matcher *matcher, int drawn, int amount) {
    const pf_color *colors = matcher->palette.colors;
    for (int beneath = 0; beneath < 256; beneath++) {
        pf_color mixed = color_between(colors[beneath], colors[drawn], amount, 255);
        row->to[beneath] = index_for(matcher, mixed, amount < 128 ? beneath : drawn);
    }
}

static void build_add_row(pf_remap *row, Matcher *matcher, int drawn, int amount) {
    const pf_color *colors = matcher->palette.colors;
    pf_color glow = color_between((pf_color){0, 0, 0}, colors[drawn], amount, 255);
    for (int beneath = 0; beneath < 256; beneath++) {
        pf_color under = colors[beneath];
        pf_color sum = {clamp_byte(under.r + glow.r), clamp_byte(under.g + glow.g),
                        clamp_byte(under.b + glow.b)};
        row->to[beneath] = index_for(matcher, sum, beneath);
    }
}

static void build_multiply_row(pf_remap *row, Matcher *matcher, int drawn, int amount) {
    const pf_color *colors = matcher->palette.colors;
    pf_color filter = color_between((pf_color){255, 255, 255}, colors[drawn], amount, 255);
    for (int beneath = 0; beneath < 256; beneath++) {
        row->to[beneath] = index_for(matcher, multiply(colors[beneath], filter), beneath);
    }
}

void pf_blend_build(pf_blend *blend, const pf_palette *palette, pf_blend_mode mode, int amount) {
    if ((unsigned)mode > PF_BLEND_MULTIPLY) {
        pf__mistake(NULL, __func__, "%d is no pf_blend_mode; the mode comes before the amount",
                    (int)mode);
    }
    Matcher matcher;
    pf__matcher_init(&matcher, palette, WHOLE_PALETTE);
    amount = clamp_byte(amount);
    for (int drawn = 0; drawn < 256; drawn++) {
        if (mode == PF_BLEND_ADD) {
            build_add_row(&blend->over[drawn], &matcher, drawn, amount);
        } else if (mode == PF_BLEND_MULTIPLY) {
            build_multiply_row(&blend->over[drawn], &matcher, drawn, amount);
        } else {
            build_mix_row(&blend->over[drawn], &matcher, drawn, amount);
        }
    }
}

void pf_light_build(pf_light *light, const pf_palette *palette, pf_color dark, pf_color lamp) {
    Matcher matcher;
    pf__matcher_init(&matcher, palette, WHOLE_PALETTE);
    for (int i = 0; i < 256; i++) {
        pf_color lit = multiply(palette->colors[i], lamp);
        for (int level = 0; level < PF_LIGHT_LEVELS; level++) {
            pf_color color = color_between(dark, lit, level, PF_LIGHT_LEVELS - 1);
            light->levels[level].to[i] = index_for(&matcher, color, i);
        }
    }
}
