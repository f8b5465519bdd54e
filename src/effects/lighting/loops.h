/* The LightKernels, as LIGHT_KERNELS, for the lanes that shorts.h has been set to.
 *
 * Light spreads from a lamp in four wedges, a row at a time. Each pixel takes what reached the two
 * pixels of the row before that lie towards the lamp, mixed by where its ray passes between them.
 * That mixing is what softens a shadow as it lengthens.
 */
#include "effects/lighting/light_maps.h"
#include "effects/lighting/shorts.h"

enum { CLEAR = (1 << 14) - 1 }; /* the share of its light that a pixel in full view gets */
enum { MIDDLE = PF_MAX_LAMP_RADIUS + 2 * WIDEST_LANES };

/* The shares on one row. Light fades into a wall, but must not come out again; so `open` leaves
 * walls dark, and is all that a pixel outside a wall inherits. */
typedef struct Shares {
    uint16_t open[2 * MIDDLE], shown[2 * MIDDLE];
} Shares;

static const uint16_t lane_numbers[WIDEST_LANES] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                                    11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                                    22, 23, 24, 25, 26, 27, 28, 29, 30, 31};

SHORTS_INLINE Shorts inherited(const uint16_t *before, Shorts is_left, Shorts slope) {
    Shorts straight = load_shorts(before);
    Shorts change =
        minus(choose(is_left, load_shorts(before + 1), load_shorts(before - 1)), straight);
    return plus(straight, signed_high_half(plus(change, change), slope));
}

SHORTS_INLINE Shorts in_beam(const Wedge *wedge, Shorts slope) {
    Shorts inside[2];
    for (int i = 0; i < 2; i++) {
        inside[i] =
            plus(signed_high_half(slope, all(wedge->edges[i].aside)), all(wedge->edges[i].ahead));
    }
    Shorts both = wedge->is_wide ? most(inside[0], inside[1]) : least(inside[0], inside[1]);
    return times(least(most(both, all(0)), all(BEAM_ONE)), all(UINT16_MAX / BEAM_ONE));
}

/* The wedge has grown by a column on each side. */
SHORTS_INLINE void widen(uint16_t *middle, int away) {
    middle[-away] = middle[1 - away];
    middle[away] = middle[away - 1];
}

/* What all the pixels of a row have in common. */
typedef struct Row {
    Shorts remainder;  /* of the radius squared, once the row's own distance is taken off */
    Shorts slope_step; /* that a ray gains for each column */
    Shorts unlit;      /* the nearest column that it does not light */
    bool meets_hole;
    ptrdiff_t start; /* in the map */
    Shares *now, *before;
} Row;

/* The share of its light that each of some pixels gets, in 65,536ths. */
SHORTS_INLINE Shorts cast(const Wedge *wedge, const Row *row, int x, Shorts column, Shorts slope,
                          Shorts fading) {
    const Shorts is_left = below_zero(column);
    Shorts is_wall = below_zero(minus(all(0), load_bytes(wedge->map.walls + row->start + x)));
    if (row->meets_hole) {
        is_wall &= below_zero(minus(column, all(wedge->hole.x)) |
                              minus(all(wedge->hole.x + wedge->hole.width - 1), column));
    }
    Shorts open = inherited(&row->before->open[MIDDLE + x], is_left, slope);
    Shorts faded = minus(inherited(&row->before->shown[MIDDLE + x], is_left, slope), fading);
    Shorts shown = choose(is_wall, most(faded, all(0)), open);
    store_shorts(&row->now->open[MIDDLE + x], (Shorts)(open & ~is_wall));
    store_shorts(&row->now->shown[MIDDLE + x], shown);
    return (Shorts)(shown << 2);
}

/* `is_plain` says that it has no beam, rings or hole. */
SHORTS_INLINE void shine_row(const Wedge *wedge, const Row *row, int x, int last, bool has_walls,
                             bool is_plain) {
    const Shorts step = all(UINT16_MAX / wedge->radius);
    const Shorts fading = all(CLEAR / (wedge->wall_depth + 1));
    for (Shorts column = plus(all(x), load_shorts(lane_numbers)); x <= last;
         x += SHORT_LANES, column = plus(column, all(SHORT_LANES))) {
        const Shorts apart = most(column, minus(all(0), column));
        const Shorts slope = (Shorts)(times(apart, row->slope_step) >> 1);
        /* (1 - d^2 / r^2)^2 needs no root, and has no edge at the radius. */
        const Shorts across = times(apart, step);
        const Shorts left = minus(row->remainder, high_half(across, across));
        Shorts strength = (Shorts)(high_half(left, left) & below_zero(minus(apart, row->unlit)));
        if (!is_plain && wedge->rings) {
            Shorts ring = (Shorts)(plus(high_half(strength, all(4 * wedge->rings)), all(3)) >> 2);
            strength = times(ring, all(UINT16_MAX / wedge->rings));
        }
        if (!is_plain && wedge->is_beam) {
            Shorts signed_slope = choose(below_zero(column), minus(all(0), slope), slope);
            strength = high_half(strength, in_beam(wedge, signed_slope));
        }
        if (has_walls) {
            strength = high_half(strength, cast(wedge, row, x, column, slope, fading));
        }
        UNROLL_4
        for (int i = 0; i < 3; i++) {
            add_to_bytes(wedge->map.parts[i] + row->start + x,
                         high_half(strength, all(wedge->peak[i])));
        }
    }
}

SHORTS_INLINE void shine_rows(const Wedge *given, bool has_walls, bool is_plain) {
    const Wedge wedge = *given; /* or each store to a map might have changed it */
    const int leftmost = pf_min(wedge.wanted.x, 0);
    const int rightmost = pf_max(wedge.wanted.x + wedge.wanted.width - 1, 0);
    Shares shares[2];
    for (int i = 0, side = wedge.radius + WIDEST_LANES; i < 2 && has_walls; i++) {
        memset(&shares[i].open[MIDDLE - side], 0, 2 * (size_t)side * sizeof(uint16_t));
        memset(&shares[i].shown[MIDDLE - side], 0, 2 * (size_t)side * sizeof(uint16_t));
    }
    shares[1].open[MIDDLE] = shares[1].shown[MIDDLE] = CLEAR;
    const int rows = pf_min(wedge.radius, wedge.wanted.y + wedge.wanted.height);
    for (int away = 0, circle = wedge.radius - 1; away < rows; away++) {
        while (circle * circle + away * away >= wedge.radius * wedge.radius) {
            circle--;
        }
        const int reach = wedge.has_whole_rows ? circle : pf_min(circle, away);
        const int unlit = wedge.has_diagonals ? reach + 1 : pf_min(reach + 1, away);
        const Shorts down = all(away * (UINT16_MAX / wedge.radius));
        const Row row = {(Shorts)~high_half(down, down),
                         all(UINT16_MAX / pf_max(away, 1)),
                         all(away > 0 || wedge.has_own_row ? unlit : 0),
                         !is_plain && away >= wedge.hole.y &&
                             away < wedge.hole.y + wedge.hole.height,
                         away * wedge.map.pitch,
                         &shares[away & 1],
                         &shares[~away & 1]};
        if (has_walls && away > 0 && reach == away) {
            widen(&row.before->open[MIDDLE], away);
            widen(&row.before->shown[MIDDLE], away);
        }
        shine_row(&wedge, &row, pf_max(-reach, leftmost), pf_min(reach, rightmost), has_walls,
                  is_plain);
    }
}

SHORTS_TARGET static void shine(const Wedge *wedge) {
    if (!wedge->map.walls) {
        shine_rows(wedge, false, false);
    } else if (wedge->is_beam || wedge->rings || wedge->hole.width > 0) {
        shine_rows(wedge, true, false);
    } else {
        shine_rows(wedge, true, true);
    }
}

/* The look-ups before and after go a pixel at a time, so they have loops of their own. */
SHORTS_TARGET static void light_row(const LitRow *given) {
    enum { BATCH = 8 * WIDEST_LANES };
    const LitRow row = *given;
    const pf_light_table *table = row.table;
    const uint8_t dark[3] = {table->opaque.dark.r, table->opaque.dark.g, table->opaque.dark.b};
    const Shorts brightest = all(table->opaque.brightest);
    uint16_t first[BATCH] = {0};
    uint16_t second[BATCH] = {0};
    uint8_t own[BATCH] = {0};
    for (int start = 0; start < row.count; start += BATCH) {
        const int count = pf_min(BATCH, row.count - start);
        memcpy(own, row.pixels + start, (size_t)count);
        UNROLL_4
        for (int x = 0; x < count; x++) {
            first[x] = table->opaque.parts[own[x]][0];
            second[x] = table->opaque.parts[own[x]][1];
        }
        for (int x = 0; x < count; x += SHORT_LANES) {
            const Shorts index = load_bytes(own + x);
            const Shorts red_green = load_shorts(first + x);
            const Shorts blue_glow = load_shorts(second + x);
            const Shorts dither = load_shorts(row.dither + x % WIDEST_LANES);
            Shorts parts[3] = {(Shorts)(red_green & 255), (Shorts)(red_green >> 8),
                               (Shorts)(blue_glow & 255)};
            Shorts off_white = all(0);
            UNROLL_4
            for (int i = 0; i < 3; i++) {
                Shorts lamps = plus(load_bytes(row.lamps[0][i] + start + x),
                                    load_bytes(row.lamps[1][i] + start + x));
                /* The dither dies away with the lamps' light, and leaves the rest of the page flat.
                 */
                Shorts stirred = least(most(plus(lamps, dither), all(0)), plus(lamps, lamps));
                Shorts light = least(plus(stirred, all(row.ambient[i])), brightest);
                Shorts lack = minus(all(WHITE_LIGHT), light);
                Shorts lit = plus(times(parts[i], light), times(all(dark[i]), most(lack, all(0))));
                parts[i] = least((Shorts)(lit >> 9), all(63));
                off_white |= lack;
            }
            const Shorts keeps =
                below_zero((Shorts)(blue_glow | ~(off_white | minus(all(0), off_white))));
            store_shorts(first + x, choose(keeps, plus((Shorts)(index >> 6), all(OWN_INDEX_ROW)),
                                           (Shorts)(parts[0] << 6 | parts[1])));
            store_shorts(second + x, choose(keeps, (Shorts)(index & 63), parts[2]));
        }
        UNROLL_4
        for (int x = 0; x < count; x++) {
            row.pixels[start + x] = table->opaque.nearest[first[x]][second[x]];
        }
    }
}

const LightKernels LIGHT_KERNELS = {shine, light_row};
