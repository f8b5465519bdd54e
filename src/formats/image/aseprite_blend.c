/* Aseprite's blend modes: those of the W3C's "Compositing and Blending", and three more. */
#include <math.h>
#include <stdlib.h>

#include <pageflip/numbers.h>

#include "formats/image/aseprite.h"

static int divide(int a, int b) {
    if (a == 0) {
        return 0;
    }
    return a >= b ? 255 : (a * 255 + b / 2) / b;
}

static int screen(int under, int over) { return under + over - ase_scale(under, over); }

static int hard_light(int base, int light) {
    return light < 128 ? ase_scale(base, light * 2) : screen(base, light * 2 - 255);
}

static int soft_light(int under, int over) {
    double base = under / 255.0;
    double light = over / 255.0;
    double brightest = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : sqrt(base);
    double result = light <= 0.5 ? base - (1 - 2 * light) * base * (1 - base)
                                 : base + (2 * light - 1) * (brightest - base);
    return (int)floor(result * 255 + 0.5);
}

static int blend_part(AseBlend mode, int under, int over) {
    switch (mode) {
    case ASE_MULTIPLY:
        return ase_scale(under, over);
    case ASE_SCREEN:
        return screen(under, over);
    case ASE_OVERLAY:
        return hard_light(over, under);
    case ASE_DARKEN:
        return pf_min(under, over);
    case ASE_LIGHTEN:
        return pf_max(under, over);
    case ASE_COLOR_DODGE:
        return divide(under, 255 - over);
    case ASE_COLOR_BURN:
        return 255 - divide(255 - under, over);
    case ASE_HARD_LIGHT:
        return hard_light(under, over);
    case ASE_SOFT_LIGHT:
        return soft_light(under, over);
    case ASE_DIFFERENCE:
        return abs(under - over);
    case ASE_EXCLUSION:
        return under + over - 2 * ase_scale(under, over);
    case ASE_ADDITION:
        return pf_min(under + over, 255);
    case ASE_SUBTRACT:
        return pf_max(under - over, 0);
    case ASE_DIVIDE:
        return divide(under, over);
    default:
        return over;
    }
}

/* ---- The modes that work on a whole colour, with parts from 0 to 1 ---- */

typedef struct Shade {
    double parts[3];
} Shade;

static Shade shade_of(const uint8_t *rgb) {
    return (Shade){{rgb[0] / 255.0, rgb[1] / 255.0, rgb[2] / 255.0}};
}

static double lowest(Shade s) { return fmin(s.parts[0], fmin(s.parts[1], s.parts[2])); }
static double highest(Shade s) { return fmax(s.parts[0], fmax(s.parts[1], s.parts[2])); }
static double saturation(Shade s) { return highest(s) - lowest(s); }
static double luminosity(Shade s) {
    return 0.3 * s.parts[0] + 0.59 * s.parts[1] + 0.11 * s.parts[2];
}

static Shade with_saturation(Shade shade, double wanted) {
    double low = lowest(shade);
    double range = saturation(shade);
    for (int i = 0; i < 3; i++) {
        shade.parts[i] = range > 0 ? (shade.parts[i] - low) * wanted / range : 0;
    }
    return shade;
}

static Shade with_luminosity(Shade shade, double wanted) {
    double change = wanted - luminosity(shade);
    for (int i = 0; i < 3; i++) {
        shade.parts[i] += change;
    }
    /* Parts that went out of range are drawn towards grey. */
    double gray = luminosity(shade);
    double low = lowest(shade);
    double high = highest(shade);
    for (double *part = shade.parts; part < shade.parts + 3; part++) {
        if (low < 0 && low < gray) {
            *part = gray + (*part - gray) * gray / (gray - low);
        }
        if (high > 1 && high > gray) {
            *part = gray + (*part - gray) * (1 - gray) / (high - gray);
        }
    }
    return shade;
}

static Shade blend_shades(AseBlend mode, Shade under, Shade over) {
    switch (mode) {
    case ASE_HUE:
        return with_luminosity(with_saturation(over, saturation(under)), luminosity(under));
    case ASE_SATURATION:
        return with_luminosity(with_saturation(under, saturation(over)), luminosity(under));
    case ASE_COLOR:
        return with_luminosity(over, luminosity(under));
    default:
        return with_luminosity(under, luminosity(over));
    }
}

static void blend_colors(AseBlend mode, const uint8_t *under, const uint8_t *over, int *result) {
    if (mode >= ASE_HUE && mode <= ASE_LUMINOSITY) {
        Shade shade = blend_shades(mode, shade_of(under), shade_of(over));
        for (int i = 0; i < 3; i++) {
            result[i] = pf_clamp((int)(255 * shade.parts[i]), 0, 255);
        }
        return;
    }
    for (int i = 0; i < 3; i++) {
        result[i] = blend_part(mode, under[i], over[i]);
    }
}

void pf__aseprite_blend(uint8_t *under, const uint8_t *over, AseBlend mode, int opacity) {
    int cover = ase_scale(over[3], opacity);
    int under_alpha = under[3];
    if (cover == 0) {
        return;
    }
    if (under_alpha == 0 || (cover == 255 && mode == ASE_NORMAL)) {
        memcpy(under, over, 3);
        under[3] = (uint8_t)cover;
        return;
    }
    int blended[3];
    blend_colors(mode, under, over, blended);
    int alpha = screen(under_alpha, cover);
    for (int i = 0; i < 3; i++) {
        int plain = under[i] + (over[i] - under[i]) * cover / alpha;
        int full = under[i] + (blended[i] - under[i]) * cover / alpha;
        /* A mode acts only as far as there is something beneath to act on. */
        int part = plain + ase_scale(full - plain, under_alpha);
        under[i] = (uint8_t)(part + ase_scale(full - part, ase_scale(under_alpha, cover)));
    }
    under[3] = (uint8_t)alpha;
}
