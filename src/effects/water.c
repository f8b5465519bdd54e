#include <pageflip/effects.h>

#include "effects/dither.h"
#include "gfx/view.h"

enum {
    MAX_RIPPLE = 64,
    CALM_ROWS = 16, /* ripples build up over these, so that a reflection meets its shore */
    STRIP = 512     /* columns whose shores are tracked at once */
};

static pf_water with_defaults(const pf_water *given) {
    pf_water water = given ? *given : (pf_water){0};
    water.ripple = water.ripple ? pf_clamp(water.ripple, 0, MAX_RIPPLE) : 2;
    water.wavelength = water.wavelength > 0 ? water.wavelength : 10;
    water.period = water.period > 0 ? water.period : 80;
    return water;
}

static bool is_water(const pf_water *water, int index) {
    return water->index_count <= 0 || (index >= water->first_index &&
                                       (int64_t)index - water->first_index < water->index_count);
}

static pf_fixed wave(int64_t y, int64_t wavelength, int ticks, int64_t period) {
    return pf_sin((
        pf_fixed)((floor_div(y * PF_ONE, wavelength) - floor_div((int64_t)ticks * PF_ONE, period)) &
                  (PF_ONE - 1)));
}

/* How far a row looks aside and up, in fixed point. A longer swell runs against the waves, which
 * hides their regularity. */
static pf_point sway_of(const pf_water *water, int64_t y, int ticks) {
    pf_fixed waves = wave(y, water->wavelength, ticks, water->period);
    pf_fixed swell = wave(-y * 3, (int64_t)water->wavelength * 7, ticks, water->period);
    return (pf_point){(waves * 2 + swell) * water->ripple / 3, swell * water->ripple / 2};
}

/* The first half of the depth is whole, and the second thins out. */
static bool has_faded(const pf_water *water, int depth, int64_t x, int64_t y) {
    return water->depth > 0 &&
           (int64_t)depth * 512 >= (int64_t)water->depth * (256 + ordered_level(x, y));
}

/* `depth` counts the rows of water above the pixel. */
static void reflect(pf_canvas *canvas, const pf_water *water, int64_t x, int64_t y, int depth,
                    pf_point sway) {
    View view = view_of(canvas);
    int strength = pf_min(depth + 1, CALM_ROWS);
    int64_t from_x = x + pf_round(sway.x * strength / CALM_ROWS);
    int64_t from_y = y - depth - 1 - pf_max(depth + pf_round(sway.y * strength / CALM_ROWS), 0);
    if (from_y < view.top || has_faded(water, depth, x, y)) {
        return;
    }
    uint8_t *pixel = pixel_at(canvas, x, y);
    uint8_t mirrored = *pixel_at(canvas, clamp64(from_x, view.left, view.right - 1), from_y);
    if (water->index_count > 0 && is_water(water, mirrored)) {
        return;
    }
    mirrored = water->remap ? water->remap->to[mirrored] : mirrored;
    *pixel = water->blend ? water->blend->over[mirrored].to[*pixel] : mirrored;
}

static void reflect_strip(pf_canvas *canvas, const pf_water *water, View strip, int ticks) {
    uint16_t depths[STRIP] = {0};
    for (int64_t y = strip.top; y < strip.bottom; y++) {
        pf_point sway = sway_of(water, y, ticks);
        const uint8_t *row = pixel_at(canvas, strip.left, y);
        for (int i = 0; i < strip.right - strip.left; i++) {
            if (is_water(water, row[i])) {
                reflect(canvas, water, strip.left + i, y, depths[i]++, sway);
            } else {
                depths[i] = 0;
            }
        }
    }
}

void pf_draw_reflection(pf_canvas *canvas, pf_rect box, int ticks, const pf_water *water) {
    pf_water settled = with_defaults(water);
    View whole = {box.x, box.y, (int64_t)box.x + box.width, (int64_t)box.y + box.height};
    View seen = view_intersection(whole, view_of(canvas));
    for (int64_t left = seen.left; left < seen.right; left += STRIP) {
        View strip = {left, seen.top, min64(left + STRIP, seen.right), seen.bottom};
        reflect_strip(canvas, &settled, strip, ticks);
    }
}
