#include <pageflip/effects.h>

#include "gfx/view.h"

enum { MAX_WIND = 8, MAX_FLICKER = 1000, COOL_SPOT_WIDTH = 4, COOL_SPOT_HEIGHT = 14 };

/* ---- Stoking ---- */

static void stoke_row(uint8_t *to, const uint8_t *shape, int width, pf_rng *rng,
                      const pf_hot_spots *spots) {
    for (int x = 0; x < width;) {
        int length = pf_rng_range(rng, 1, spots->size);
        int end = x + pf_min(length, width - x);
        bool chosen = pf_rng_range(rng, 0, 99) < spots->percent;
        /* The better of two draws, so that most spots are near full heat. */
        int heat = pf_rng_range(rng, spots->heat / 4, spots->heat);
        heat = pf_max(heat, pf_rng_range(rng, spots->heat / 4, spots->heat));
        for (; chosen && x < end; x++) {
            if (!shape || !spots->shape.keyed || shape[x] != spots->shape.key) {
                to[x] = (uint8_t)heat;
            }
        }
        x = end;
    }
}

void pf_stoke_fire(pf_canvas *heat, pf_rng *rng, const pf_hot_spots *spots) {
    pf_hot_spots settled = spots ? *spots : (pf_hot_spots){0};
    settled.percent = settled.percent ? settled.percent : 25;
    settled.size = settled.size > 0 ? settled.size : 8;
    settled.heat = settled.heat ? pf_clamp(settled.heat, 0, 255) : 255;
    pf_pixels shape = settled.shape;
    View view = view_of(heat);
    Clip clip;
    if (!shape.data) {
        if (clip_box(heat, view.left, view.bottom - 1, heat->viewport.width, 1, &clip)) {
            stoke_row(clip.pixels, NULL, clip.width, rng, &settled);
        }
    } else if (clip_box(heat, settled.x, settled.y, shape.width, shape.height, &clip)) {
        int pitch = shape.pitch ? shape.pitch : shape.width;
        for (int y = 0; y < clip.height; y++) {
            stoke_row(clip.pixels + y * heat->pitch,
                      shape.data + (clip.skip_y + y) * pitch + clip.skip_x, clip.width, rng,
                      &settled);
        }
    }
}

/* ---- Burning ---- */

/* Hands out a fixed-point amount in whole numbers that average to it. */
typedef struct Share {
    pf_fixed each, owed;
} Share;

static Share start_share(pf_fixed each, pf_rng *rng) {
    return (Share){each, pf_rng_range(rng, 0, PF_ONE - 1)};
}

static int next_share(Share *share) {
    int whole = pf_floor(share->owed + share->each);
    share->owed += share->each - whole * PF_ONE;
    return whole;
}

/* Columns whose neighbours lie beyond a side take the heat of the nearest that has them all. */
static void copy_to_sides(uint8_t *row, int width, int left, int right) {
    if (left == 1 && right == width - 1) { /* as with no wind */
        row[0] = row[1];
        row[right] = row[right - 1];
        return;
    }
    for (int x = left; x > 0; x--) {
        row[x - 1] = row[x];
    }
    for (int x = right; x < width; x++) {
        row[x] = row[x - 1];
    }
}

ALWAYS_INLINE void cool(uint8_t *row, int width, int loss) {
    const uint8_t least = (uint8_t)loss;
    for (int x = 0; x < width; x++) {
        row[x] = (uint8_t)((row[x] > least ? row[x] : least) - least);
    }
}

static void rise(const pf_canvas *heat, const Clip *box, int neighbors, Share decay, Share wind) {
    void (*kernel)(const FireRow *) = kernels_of(heat)->fire;
    ptrdiff_t pitch = heat->pitch;
    int width = box->width;
    int reach = neighbors > 2;
    uint8_t *row = box->pixels;
    for (int rows_below = box->height - 1; rows_below > 0; rows_below--, row += pitch) {
        int shift = next_share(&wind);
        int loss = next_share(&decay);
        int left = pf_max(reach + shift, 0);
        int right = pf_min(width - reach + shift, width);
        if (left >= right) {
            cool(row, width, 255);
            continue;
        }
        const uint8_t *from = row + left - shift;
        kernel(&(FireRow){row + left,
                          {from + pitch, from + pitch * pf_min(rows_below, 2),
                           from + pitch * pf_min(rows_below, 3)},
                          right - left,
                          neighbors,
                          (uint8_t)loss});
        copy_to_sides(row, width, left, right);
    }
    cool(row, width, next_share(&decay));
}

/* The spots rise and blur with the flames, and so cut them into tongues. */
static void scatter_cool_spots(const pf_canvas *heat, const Clip *box, int flicker, pf_rng *rng) {
    int64_t count =
        ((int64_t)box->width * box->height * flicker + pf_rng_range(rng, 0, 999)) / 1000;
    const ptrdiff_t pitch = heat->pitch;
    for (; count > 0; count--) {
        int x = pf_rng_range(rng, 0, box->width - 1);
        int top = pf_rng_range(rng, 0, box->height - 1);
        int loss = pf_rng_range(rng, 4, 20);
        int width = box->width - x;
        int rows = pf_min(COOL_SPOT_HEIGHT, box->height - 1 - top);
        uint8_t *row = box->pixels + top * pitch + x;
        for (; rows > 0; rows--, row += pitch) {
            if (width >= COOL_SPOT_WIDTH) {
                cool(row, COOL_SPOT_WIDTH, loss); /* as one small vector */
            } else {
                cool(row, width, loss);
            }
        }
    }
}

void pf_burn_fire(pf_canvas *heat, pf_rng *rng, const pf_fire *fire) {
    pf_fire given = fire ? *fire : (pf_fire){0};
    View view = view_of(heat);
    Clip box;
    if (!clip_box(heat, view.left, view.top, heat->viewport.width, heat->viewport.height, &box)) {
        return;
    }
    int neighbors = given.neighbors == 2 || given.neighbors == 8 ? given.neighbors : 4;
    Share decay = start_share(given.decay ? pf_clamp(given.decay, 0, 255 * PF_ONE) : PF_ONE, rng);
    Share wind = start_share(pf_clamp(given.wind, -MAX_WIND * PF_ONE, MAX_WIND * PF_ONE), rng);
    scatter_cool_spots(heat, &box, pf_clamp(given.flicker, 0, MAX_FLICKER), rng);
    rise(heat, &box, neighbors, decay, wind);
}
