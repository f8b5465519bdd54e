#include <pageflip/effects.h>

#include <string.h>

#include "effects/dither.h"
#include "gfx/view.h"

enum {
    MAX_RIPPLE = 64,
    CALM_ROWS = 16, /* ripples build up over these, so that a reflection meets its shore */
    STRIP = 512,    /* columns whose shores are tracked at once */
    GROUP = 64,     /* columns whose shores are found again together */
    DRY = -1,
    PIECE = 16 /* columns to a loop that the compiler vectorises */
};

static pf_water with_defaults(const pf_water *given) {
    pf_water water = given ? *given : (pf_water){0};
    water.ripple = water.ripple ? pf_clamp(water.ripple, 0, MAX_RIPPLE) : 2;
    water.wavelength = water.wavelength > 0 ? water.wavelength : 10;
    water.period = water.period > 0 ? water.period : 80;
    return water;
}

static pf_fixed wave(int64_t y, int64_t wavelength, int64_t phase) {
    return pf_sin((pf_fixed)((floor_div(y * PF_ONE, wavelength) - phase) & (PF_ONE - 1)));
}

/* How far a row looks aside and up, in fixed point. A longer swell runs against the waves, which
 * hides their regularity. */
static pf_point sway_of(const pf_water *water, int64_t y, int64_t phase) {
    pf_fixed waves = wave(y, water->wavelength, phase);
    pf_fixed swell = wave(-y * 3, (int64_t)water->wavelength * 7, phase);
    return (pf_point){(waves * 2 + swell) * water->ripple / 3, swell * water->ripple / 2};
}

typedef struct Indices {
    uint8_t first, last_offset;
} Indices;

/* One row of a strip. Its `y` counts from the viewport's top, and its columns from its own left. */
typedef struct Lake {
    BLOCK_ALIGNED uint8_t beneath[STRIP];
    BLOCK_ALIGNED uint8_t wet[STRIP]; /* 255 or 0 */
    BLOCK_ALIGNED uint8_t mirrored[STRIP + PIECE];
    const Kernels *kernels;
    const pf_water *water;
    uint8_t *pixels; /* at 0, 0 */
    ptrdiff_t pitch;
    int first, last; /* the viewport's columns */
    int count, y;
    pf_point sway;
    Indices indices;           /* that are water */
    int16_t shores[1 + STRIP]; /* the first row of each column's water, or DRY; one comes first */
    uint64_t
        steps[STRIP / GROUP]; /* a bit for each wet column whose shore is not its neighbour's */
} Lake;

/* A sway in pixels, at a depth within the calm rows. */
static inline int shift_at(pf_fixed sway, int depth) {
    return pf_floor(sway * (depth + 1) / CALM_ROWS + PF_ONE / 2);
}

static inline int image_row(const Lake *lake, int depth, int shift) {
    return lake->y - depth - 1 - pf_max(depth + shift, 0);
}

/* Where the mirror image of column 0 lies, with `depth` rows of water above it. */
static inline pf_point image_at(const Lake *lake, int depth) {
    const int calm = pf_min(depth, CALM_ROWS - 1);
    return (pf_point){shift_at(lake->sway.x, calm),
                      image_row(lake, depth, shift_at(lake->sway.y, calm))};
}

/* Beyond the viewport's sides, its outer columns go on. Above it, there is only water. */
static void mirror_span(Lake *lake, int x, int count, pf_point image) {
    uint8_t *to = lake->mirrored + x;
    if (image.y < 0) {
        memset(to, lake->indices.first, (size_t)count);
        return;
    }
    const uint8_t *row = lake->pixels + image.y * lake->pitch;
    int from = x + image.x;
    int start = pf_clamp(lake->first - from, 0, count);
    int end = pf_clamp(lake->last + 1 - from, start, count);
    if (start > 0) {
        memset(to, row[lake->first], (size_t)start);
    }
    if (start < end) {
        memcpy(to + start, row + from + start, (size_t)(end - start));
    }
    if (end < count) {
        memset(to + end, row[lake->last], (size_t)(count - end));
    }
}

static void paint_row(const Lake *lake, int key) {
    Blit row = {lake->pixels + lake->y * lake->pitch, lake->mirrored, 0, 0, lake->count, 1};
    if (lake->water->remap || lake->water->blend) {
        lake->kernels->painted(&row, &(Paint){key, lake->water->remap, lake->water->blend});
    } else if (key == NO_KEY) {
        lake->kernels->copy(&row);
    } else {
        lake->kernels->keyed(&row, key);
    }
}

/* The depth at which a pixel has faded. The first half is whole, and the second thins out. */
static int16_t fading_depth(const pf_water *water, int64_t x, int64_t y) {
    int64_t depth = ceil_div((int64_t)water->depth * (256 + ordered_level(x, y)), 512);
    return (int16_t)(water->depth > 0 ? min64(depth, INT16_MAX) : INT16_MAX);
}

/* ---- Under a straight shore ---- */

/* `limits` are the fading depths of four columns, which repeat. */
static void reflect_row(Lake *lake, int depth, const int16_t limits[4]) {
    uint8_t shown[4] = {depth < limits[0], depth < limits[1], depth < limits[2], depth < limits[3]};
    int count = shown[0] + shown[1] + shown[2] + shown[3];
    pf_point image = image_at(lake, depth);
    if (count == 0 || image.y < 0) {
        return;
    }
    mirror_span(lake, 0, lake->count, image);
    if (count == 4) {
        paint_row(lake, NO_KEY);
        return;
    }
    BLOCK_ALIGNED uint8_t levels[STRIP];
    for (int x = 0; x < STRIP; x += 4) {
        memcpy(levels + x, shown, 4);
    }
    uint8_t *row = lake->pixels + lake->y * lake->pitch;
    memcpy(lake->beneath, row, (size_t)lake->count);
    paint_row(lake, NO_KEY);
    lake->kernels->masked(&(Blit){row, lake->beneath, 0, 0, lake->count, 1}, levels, 1);
}

/* ---- Under shores of any shape ---- */

static inline bool is_water(Indices water, uint8_t index) {
    return (uint8_t)(index - water.first) <= water.last_offset;
}

/* Finds the shores of a group, in which water has begun or ended. */
static void find_shores(Lake *lake, ptrdiff_t left) {
    int16_t *shores = lake->shores + 1 + left;
    const int16_t y = (int16_t)lake->y;
    INDEPENDENT
    for (ptrdiff_t i = 0; i < GROUP; i++) {
        int16_t shore = (int16_t)(shores[i] == DRY ? y : shores[i]);
        shores[i] = (int16_t)(lake->wet[left + i] ? shore : DRY);
    }
    static const uint8_t starts[GROUP] = {[0] = 1, [PIECE] = 1, [2 * PIECE] = 1, [3 * PIECE] = 1};
    uint8_t is_step[GROUP];
    for (ptrdiff_t i = 0; i < GROUP; i++) {
        is_step[i] = ((shores[i] != shores[i - 1]) | starts[i]) & lake->wet[left + i];
    }
    uint64_t steps = 0;
    UNROLL_FULLY
    for (int i = 0; i < GROUP; i += 8) {
        uint64_t eight = 0;
        memcpy(&eight, is_step + i, sizeof eight); /* little-endian */
        steps |= eight * UINT64_C(0x0102040810204080) >> 56 << i;
    }
    lake->steps[left / GROUP] = steps;
}

/* Returns whether the row has any water. */
static bool find_water(Lake *lake) {
    const Indices water = lake->indices;
    const uint8_t *row = lake->pixels + lake->y * lake->pitch;
    uint64_t any = 0;
    for (ptrdiff_t left = 0, count = lake->count; left < count; left += GROUP) {
        const uint8_t *from = row + left;
        if (count - left < GROUP) {
            from = memcpy(lake->beneath, from, (size_t)(count - left));
        }
        uint8_t changed = 0;
        INDEPENDENT
        UNROLL_4
        for (ptrdiff_t i = 0; i < GROUP; i++) {
            uint8_t wet = is_water(water, from[i]) ? 255 : 0;
            changed |= wet ^ lake->wet[left + i];
            lake->wet[left + i] = wet;
        }
        if (changed) {
            find_shores(lake, left);
        }
        any |= lake->steps[left / GROUP];
    }
    return any != 0;
}

/* Of the image, in each of the calm rows. */
typedef struct Shifts {
    int32_t aside[CALM_ROWS], up[CALM_ROWS];
} Shifts;

static void find_shifts(Shifts *shifts, pf_point sway) {
    for (int depth = 0; depth < CALM_ROWS; depth++) {
        shifts->aside[depth] = shift_at(sway.x, depth);
        shifts->up[depth] = shift_at(sway.y, depth);
    }
}

static inline void mirror_piece(Lake *lake, const Shifts *shifts, ptrdiff_t x) {
    const int depth = lake->y - lake->shores[1 + x];
    const int calm = pf_min(depth, CALM_ROWS - 1);
    pf_point image = {shifts->aside[calm], image_row(lake, depth, shifts->up[calm])};
    ptrdiff_t from = x + image.x;
    if (image.y >= 0 && from >= lake->first && from <= lake->last + 1 - PIECE) {
        memcpy(lake->mirrored + x, lake->pixels + (image.y * lake->pitch + from), PIECE);
    } else {
        mirror_span(lake, (int)x, PIECE, image);
    }
}

/* A piece is copied at each step in the shore, over the end of the one before. */
static void mirror_shores(Lake *lake) {
    /* In deep water, the image's row is twice the shore's less `rise`. */
    const int rise = lake->y + 1 + pf_round(lake->sway.y);
    const int shift = pf_round(lake->sway.x);
    /* Between these shores, and these columns, there is nothing to check. */
    const ptrdiff_t least = (rise + 1) / 2;
    const ptrdiff_t most = pf_min(lake->y - CALM_ROWS + 1, rise - 1);
    const ptrdiff_t first = lake->first - shift;
    const ptrdiff_t last = lake->last + 1 - PIECE - shift;
    Shifts shifts;
    find_shifts(&shifts, lake->sway);
    const uint8_t *pixels = lake->pixels;
    const ptrdiff_t pitch = 2 * lake->pitch;
    const ptrdiff_t start = shift - rise * lake->pitch;
    for (ptrdiff_t left = 0; left < lake->count; left += GROUP) {
        for (uint64_t steps = lake->steps[left / GROUP]; steps; steps &= steps - 1) {
            ptrdiff_t x = left + lowest_bit(steps);
            ptrdiff_t shore = lake->shores[1 + x];
            if (shore >= least && shore <= most && x >= first && x <= last) {
                memcpy(lake->mirrored + x, pixels + (start + shore * pitch + x), PIECE);
            } else {
                mirror_piece(lake, &shifts, x);
            }
        }
    }
}

/* Water is never mirrored, so one of its indices serves as a key. */
ALWAYS_INLINE void key_out(Lake *lake, const int16_t limits[4], bool fades) {
    const Indices water = lake->indices;
    int16_t faded[PIECE]; /* the lowest shore under which a column has faded */
    for (int i = 0; fades && i < PIECE; i++) {
        faded[i] = (int16_t)(lake->y - limits[i % 4]);
    }
    for (ptrdiff_t x = 0, count = lake->count; x < count; x += PIECE) {
        uint8_t unfaded[PIECE];
        for (ptrdiff_t i = 0; fades && i < PIECE; i++) {
            unfaded[i] = (uint8_t) - (lake->shores[1 + x + i] > faded[i]);
        }
        INDEPENDENT
        for (ptrdiff_t i = 0; i < PIECE; i++) {
            uint8_t index = lake->mirrored[x + i];
            uint8_t shows = is_water(water, index) ? 0 : 255;
            shows &= lake->wet[x + i];
            if (fades) {
                shows &= unfaded[i];
            }
            lake->mirrored[x + i] = (uint8_t)((index & shows) | (water.first & ~shows));
        }
    }
}

static void reflect_strip(pf_canvas *canvas, const pf_water *water, View strip, int ticks) {
    View view = view_of(canvas);
    int first_index = pf_max(water->first_index, 0);
    int64_t last_index = min64((int64_t)water->first_index + water->index_count - 1, 255);
    if (water->index_count > 0 && last_index < first_index) {
        return;
    }
    Lake lake = {.kernels = kernels_of(canvas),
                 .water = water,
                 .pixels = pixel_at(canvas, strip.left, view.top),
                 .pitch = canvas->pitch,
                 .first = (int)(view.left - strip.left),
                 .last = (int)(view.right - 1 - strip.left),
                 .count = (int)(strip.right - strip.left),
                 .indices = {(uint8_t)first_index, (uint8_t)(last_index - first_index)}};
    int64_t phase = floor_div((int64_t)ticks * PF_ONE, water->period);
    memset(lake.shores, DRY, sizeof lake.shores);
    int16_t limits[4][4];
    for (int i = 0; i < 16; i++) {
        limits[i / 4][i % 4] = fading_depth(water, strip.left + i, i / 4);
    }
    for (int64_t y = strip.top; y < strip.bottom; y++) {
        lake.y = (int)(y - view.top);
        if (water->index_count <= 0) {
            lake.sway = sway_of(water, y, phase);
            reflect_row(&lake, (int)(y - strip.top), limits[y & 3]);
        } else if (find_water(&lake)) {
            lake.sway = sway_of(water, y, phase);
            mirror_shores(&lake);
            if (water->depth > 0) {
                key_out(&lake, limits[y & 3], true);
            } else {
                key_out(&lake, limits[y & 3], false);
            }
            paint_row(&lake, lake.indices.first);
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
