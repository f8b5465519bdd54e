/* The blend modes of layers, which are those of the W3C's "Compositing and Blending". */
#include "formats/map/tiled/tiled.h"
#include "gfx/color/matcher.h"

AseBlend pf__tiled_blend_mode(Tiled *tiled, const Element *layer) {
    static const char *const names[] = {[ASE_NORMAL] = "normal",
                                        [ASE_MULTIPLY] = "multiply",
                                        [ASE_SCREEN] = "screen",
                                        [ASE_OVERLAY] = "overlay",
                                        [ASE_DARKEN] = "darken",
                                        [ASE_LIGHTEN] = "lighten",
                                        [ASE_COLOR_DODGE] = "color-dodge",
                                        [ASE_COLOR_BURN] = "color-burn",
                                        [ASE_HARD_LIGHT] = "hard-light",
                                        [ASE_SOFT_LIGHT] = "soft-light",
                                        [ASE_DIFFERENCE] = "difference",
                                        [ASE_EXCLUSION] = "exclusion",
                                        [ASE_ADDITION] = "add"};
    const char *name = pf__tiled_text(layer, "mode", "");
    for (int i = 0; i < PF_COUNT(names); i++) {
        if (names[i] && pf__same_word(name, names[i])) {
            return (AseBlend)i;
        }
    }
    if (*name) {
        pf__tiled_warn(tiled, layer, "blend mode \"%.40s\" is unknown, and is drawn as normal",
                       name);
    }
    return ASE_NORMAL;
}

pf_color pf__tiled_blend_colors(pf_color under, pf_color over, AseBlend mode, int opacity) {
    if (mode == ASE_NORMAL) {
        return pf_color_mix(under, over, opacity);
    }
    /* These two fade the upper colour first, as pf_blend_build does. */
    if (mode == ASE_ADDITION || mode == ASE_MULTIPLY) {
        uint8_t neutral = mode == ASE_ADDITION ? 0 : 255;
        over = pf_color_mix((pf_color){neutral, neutral, neutral}, over, opacity);
        opacity = 255;
    }
    uint8_t rgba[4] = {under.r, under.g, under.b, 255};
    pf__aseprite_blend(rgba, (uint8_t[]){over.r, over.g, over.b, 255}, mode, opacity);
    return (pf_color){rgba[0], rgba[1], rgba[2]};
}

void pf__tiled_build_blend(pf_blend *blend, const pf_palette *palette, AseBlend mode, int opacity) {
    if (mode == ASE_NORMAL || mode == ASE_ADDITION || mode == ASE_MULTIPLY) {
        pf_blend_mode own = mode == ASE_ADDITION ? PF_BLEND_ADD : PF_BLEND_MULTIPLY;
        pf_blend_build(blend, palette, mode == ASE_NORMAL ? PF_BLEND_MIX : own, opacity);
        return;
    }
    Matcher matcher;
    pf__matcher_init(&matcher, palette, WHOLE_PALETTE);
    for (int drawn = 0; drawn < 256; drawn++) {
        for (int beneath = 0; beneath < 256; beneath++) {
            pf_color under = palette->colors[beneath];
            pf_color color = pf__tiled_blend_colors(under, palette->colors[drawn], mode, opacity);
            blend->over[drawn].to[beneath] =
                same_color(color, under) ? (uint8_t)beneath : matcher_nearest(&matcher, color);
        }
    }
}
