/* The kernel for a 3D scene's faces. Most are too small to fill a vector, so the lanes are
 * first triangles, to set them up; then rows, to cut them into runs; and last the runs' pixels.
 * Every double in which rounding would matter holds a whole number or an exact fraction. */
#ifndef PF_GFX_KERNELS_LANES_FACES_H
#define PF_GFX_KERNELS_LANES_FACES_H

#include "gfx/kernels/lanes_runs.h"

/* ---- Setting triangles up ---- */

enum { DEPTH_PLANE, SECOND_PLANE, THIRD_PLANE, FACE_PLANES };
#define EVEN_WEIGHT 0x1p36

typedef struct Setups {
    _Alignas(64) double first_x[MAX_FACES], first_y[MAX_FACES]; /* in pixels */
    double top[MAX_FACES], middle[MAX_FACES], bottom[MAX_FACES];
    double edge_x[3][MAX_FACES], edge_step[3][MAX_FACES]; /* the long edge, the upper, the lower */
    double across[FACE_PLANES][MAX_FACES], down[FACE_PLANES][MAX_FACES];
    double to_second[VALUES][MAX_FACES], to_third[VALUES][MAX_FACES];
    uint32_t colors[MAX_FACES]; /* pairs, for faces of one colour */
} Setups;

/* (a * b - c * d) * SUBPIXELS / area, rounded towards 0. */
LANES_INLINE Reals slope_of(Reals a, Reals b, Reals c, Reals d, Reals area) {
    Reals slope = reals_trunc((a * b - c * d) * SUBPIXELS / area);
    Reals size = reals_max(reals_size(a * b), reals_size(c * d));
    for (unsigned large = bits_below(reals_of(0x1p46), size); large; large &= large - 1) {
        int i = __builtin_ctz(large);
        int64_t exact = (int64_t)a[i] * (int64_t)b[i] - (int64_t)c[i] * (int64_t)d[i];
        exact = exact * SUBPIXELS / (int64_t)area[i];
        slope[i] = (double)exact;
    }
    return slope;
}

LANES_INLINE void order_corners(Reals x[3], Reals y[3], int a, int b) {
    Reals upper_x = if_below(y[b], y[a], x[b], x[a]);
    Reals upper_y = reals_min(y[a], y[b]);
    x[b] += x[a] - upper_x;
    y[b] = reals_max(y[a], y[b]);
    x[a] = upper_x;
    y[a] = upper_y;
}

LANES_INLINE Reals first_row_from(Reals y, int height) {
    return reals_clamp(-reals_floor(y * (-1.0 / SUBPIXELS)), 0, height);
}

LANES_INLINE Reals extent_of(const Reals three[3]) {
    return reals_max(three[0], reals_max(three[1], three[2])) -
           reals_min(three[0], reals_min(three[1], three[2]));
}

/* Returns a bit for each face that is beyond doubles: a sliver, one of the farthest, or one with
 * thousands of repeats of its texture. */
LANES_INLINE unsigned set_up(const FacePaint *paint, const Faces *batch, int at, Setups *setups) {
    Reals x[3] = {reals_at(batch->x[0] + at), reals_at(batch->x[1] + at),
                  reals_at(batch->x[2] + at)};
    Reals y[3] = {reals_at(batch->y[0] + at), reals_at(batch->y[1] + at),
                  reals_at(batch->y[2] + at)};
    Reals area = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0]);
    Reals first = *(const Reals *)(batch->inverse_depth[0] + at);
    Reals second = *(const Reals *)(batch->inverse_depth[1] + at);
    Reals third = *(const Reals *)(batch->inverse_depth[2] + at);
    Reals width = extent_of(x);
    Reals height = extent_of(y);
    unsigned beyond =
        bits_below(reals_size(area) * 1024, width * height + 1) |
        bits_below(reals_min(first, reals_min(second, third)), (width + height) / SUBPIXELS + 4096);
    area = if_below(reals_size(area), reals_of(1), reals_of(1), area);
    const Reals even = reals_of(EVEN_WEIGHT);
    const Reals rises[FACE_PLANES][2] = {{second - first, third - first},
                                         {paint->is_affine ? even : second, reals_of(0)},
                                         {reals_of(0), paint->is_affine ? even : third}};
    for (int i = 0; i < (paint->value_count ? FACE_PLANES : 1); i++) {
        REALS_AT(setups->across[i] + at) =
            slope_of(rises[i][0], y[2] - y[0], rises[i][1], y[1] - y[0], area);
        REALS_AT(setups->down[i] + at) =
            slope_of(rises[i][1], x[1] - x[0], rises[i][0], x[2] - x[0], area);
    }
    for (int i = 0; i < paint->value_count; i++) {
        const int32_t(*values)[MAX_FACES] = batch->values[paint->values[i]];
        Reals to_second = (reals_at(values[1] + at) - reals_at(values[0] + at)) * 0x1p-24;
        Reals to_third = (reals_at(values[2] + at) - reals_at(values[0] + at)) * 0x1p-24;
        REALS_AT(setups->to_second[i] + at) = to_second;
        REALS_AT(setups->to_third[i] + at) = to_third;
        if (paint->values[i] != DISTANCE) {
            beyond |=
                bits_below(reals_of(32), reals_max(reals_size(to_second), reals_size(to_third)));
        }
    }
    REALS_AT(setups->first_x + at) = x[0] / SUBPIXELS;
    REALS_AT(setups->first_y + at) = y[0] / SUBPIXELS;
    order_corners(x, y, 0, 1);
    order_corners(x, y, 1, 2);
    order_corners(x, y, 0, 1);
    REALS_AT(setups->top + at) = first_row_from(y[0], paint->height);
    REALS_AT(setups->middle + at) = first_row_from(y[1], paint->height);
    REALS_AT(setups->bottom + at) = first_row_from(y[2], paint->height);
    /* An edge is moved to half its smallest fraction short of the next column, out of the reach of
     * rounding. Its whole part is then the first column at or right of it. */
    UNROLL_4
    for (int i = 0; i < 3; i++) {
        int from = i / 2;
        int to = i == 1 ? 1 : 2;
        Reals inverse = 1 / reals_max(y[to] - y[from], reals_of(1));
        Reals step = REALS_AT(setups->edge_step[i] + at) = (x[to] - x[from]) * inverse;
        REALS_AT(setups->edge_x[i] + at) = (x[from] - step * y[from] - inverse / 2) / SUBPIXELS + 1;
    }
    return beyond;
}

/* ---- Rows ---- */

/* Makes each part into part * (2^62 / whole) >> 38. */
LANES_INLINE void weigh(Reals parts[2], Reals whole) {
    const double just_under = 1 - 0x1p-52;
    Reals quotient = 0x1p62 / whole;
    Reals inverse = reals_floor(quotient);
    Reals products[2] = {parts[0] * 0x1p-38 * inverse, parts[1] * 0x1p-38 * inverse};
    Reals weights[2] = {reals_floor(products[0]), reals_floor(products[1])};
    /* A result that is whole may have been rounded up to it. Then it is done again in halves. */
    unsigned doubts = bits_below(quotient * just_under, inverse) |
                      bits_below(products[0] * just_under, weights[0]) |
                      bits_below(products[1] * just_under, weights[1]);
    if (__builtin_expect(doubts != 0, 0)) {
        Reals high = reals_floor(inverse * 0x1p-12);
        Reals low = inverse - high * 0x1p12;
        low = if_below((0x1p50 - whole * high) * 0x1p12, whole * low, low - 1, low);
        UNROLL_4
        for (int i = 0; i < 2; i++) {
            weights[i] =
                reals_floor((parts[i] * high + reals_floor(parts[i] * low * 0x1p-12)) * 0x1p-26);
        }
    }
    parts[0] = weights[0];
    parts[1] = weights[1];
}

/* How far each value is from the first corner's. `planes` are changes from that corner. */
LANES_INLINE void lane_values_at(const FacePaint *paint, const Setups *setups, int face,
                                 int value_count, double first_depth,
                                 const Reals planes[FACE_PLANES], Reals *values) {
    Reals whole = reals_of(EVEN_WEIGHT);
    if (!paint->is_affine) {
        whole = first_depth + reals_trunc(planes[DEPTH_PLANE]);
    }
    Reals second = reals_min(reals_max(reals_floor(planes[SECOND_PLANE]), reals_of(0)), whole);
    Reals third =
        reals_min(reals_max(reals_floor(planes[THIRD_PLANE]), reals_of(0)), whole - second);
    if (paint->is_affine) {
        second = reals_floor(second * 0x1p-12);
        third = reals_floor(third * 0x1p-12);
    } else {
        Reals parts[2] = {second, third};
        weigh(parts, whole);
        second = parts[0];
        third = parts[1];
    }
    UNROLL_4
    for (int i = 0; i < value_count; i++) {
        double to_second = setups->to_second[i][face];
        double to_third = setups->to_third[i][face];
        Reals change = second * to_second + third * to_third;
        if (i == value_count - 1 &&
            paint->values[i] == DISTANCE) { /* distances need more than 53 bits */
            Reals high_second = reals_floor(reals_of(to_second * 0x1p16)) * 0x1p-16;
            Reals high_third = reals_floor(reals_of(to_third * 0x1p16)) * 0x1p-16;
            Reals rest = second * (to_second - high_second) + third * (to_third - high_third);
            change =
                second * high_second + third * high_third + reals_floor(rest * 0x1p16) * 0x1p-16;
        }
        values[i] = reals_floor(change);
    }
}

LANES_INLINE void cut_into_runs(const FacePaint *given, const Faces *batch, const Setups *setups,
                                int from, int end, int value_count) {
    const FacePaint own = *given; /* which no store can change */
    const FacePaint *paint = &own;
    Runs runs;
    const size_t run_size = RUN_VALUES + 2 * (size_t)value_count * REALS;
    size_t slot = 0;
    int count = 0;
    const Reals width = reals_of(paint->width);
    const Words numbers = *(const Words *)lane_numbers;
    for (int face = from; face < end; face++) {
        const double first_depth = batch->inverse_depth[0][face];
        const int64_t across = (int64_t)setups->across[DEPTH_PLANE][face];
        const uint32_t step = (uint32_t)(across >> DEPTH_FRACTION);
        const uint32_t step_fraction = (uint32_t)across % (1 << DEPTH_FRACTION);
        FOR_PIECES(at) {
            uint32_t *words = runs.faces + face * FACE_WORDS + at;
            PIECE_AT(words + FACE_DEPTH) = numbers_from(at) * step;
            PIECE_AT(words + FACE_FRACTION) = numbers_from(at) * step_fraction;
            PIECE_AT(words + FACE_COLOR) = setups->colors[face] + (Piece){0};
        }
        const double bottom = setups->bottom[face];
        for (Reals y = setups->top[face] + reals_at(lane_numbers); y[0] < bottom; y += REALS) {
            Reals one = setups->edge_x[0][face] + y * setups->edge_step[0][face];
            Reals other = if_below(y, reals_of(setups->middle[face]),
                                   setups->edge_x[1][face] + y * setups->edge_step[1][face],
                                   setups->edge_x[2][face] + y * setups->edge_step[2][face]);
            Reals left =
                reals_floor(reals_min(reals_max(reals_min(one, other), reals_of(0)), width));
            Reals right = reals_floor(reals_min(reals_max(one, other), width));
            Reals rest = if_below(y, reals_of(bottom), reals_max(right - left, reals_of(0)),
                                  reals_of(0)); /* of the row's pixels */
            unsigned rows = bits_below(reals_of(0), rest);
            if (!rows) {
                continue;
            }
            Reals planes[FACE_PLANES] = {0};
            UNROLL_4
            for (int i = 0; i < FACE_PLANES; i++) {
                planes[i] = (left - setups->first_x[face]) * setups->across[i][face] +
                            (y - setups->first_y[face]) * setups->down[i][face];
            }
            Reals inverse_depth = first_depth + reals_trunc(planes[DEPTH_PLANE]);
            Reals whole_depth = reals_floor(inverse_depth / (1 << DEPTH_FRACTION));
            Words depth = words_of(whole_depth - 0x1p30) + (1 << 30);
            Words fraction = words_of(inverse_depth - whole_depth * (1 << DEPTH_FRACTION));
            Words column = words_of(left);
            Words row = words_of(y);
            Words levels = (row & 3) * 16 + (column & 3);
            Reals values[VALUES];
            Words stepped[VALUES];
            if (value_count > 0) {
                lane_values_at(paint, setups, face, value_count, first_depth, planes, values);
            }
            for (bool is_first = true; rows; is_first = false) {
                if (slot > RUN_WORDS - run_size) {
                    draw_runs(given, &runs, count);
                    slot = 0;
                    count = 0;
                }
                uint32_t *run = runs.words + slot;
                OPAQUE(run);
                Words length = words_of(reals_min(rest, reals_of(RUN_PIXELS)));
                WORDS_AT(run + RUN_PIXEL) = row * (uint32_t)paint->pitch + column;
                WORDS_AT(run + RUN_DEPTH_AT) =
                    (row * (uint32_t)paint->width + column) & (Words)(length != 0);
                WORDS_AT(run + RUN_LENGTH) = length;
                if (LANES_BYTES < 64) {
                    WORDS_AT(run + RUN_ROOM) = (uint32_t)paint->width - column;
                }
                WORDS_AT(run + RUN_LEVELS) = levels;
                WORDS_AT(run + RUN_DEPTH) = depth;
                WORDS_AT(run + RUN_FRACTION) = fraction;
                WORDS_AT(run + RUN_FACE) = (uint32_t)face * FACE_WORDS + (Words){0};
                if (value_count > 0) {
                    Reals reach = reals_min(rest - 1, reals_of(RUN_PIXELS));
                    Reals share = reals_floor(65536 / reals_max(reach, reals_of(1))) / 65536;
                    Reals next[VALUES];
                    UNROLL_4
                    for (int i = 0; i < FACE_PLANES; i++) {
                        planes[i] += reach * setups->across[i][face];
                    }
                    lane_values_at(paint, setups, face, value_count, first_depth, planes, next);
                    UNROLL_4
                    for (int i = 0; i < value_count; i++) {
                        Words value = words_of(values[i]) +
                                      (uint32_t)batch->values[paint->values[i]][0][face];
                        Words change = words_of((next[i] - values[i]) * share);
                        if (!is_first) { /* a row's last pixel is always stepped to */
                            value = SELECT((Words)(length == 1), stepped[i], value);
                        }
                        WORDS_AT(run + RUN_VALUES + 2 * i * REALS) = value;
                        WORDS_AT(run + RUN_VALUES + (2 * i + 1) * REALS) = change;
                        stepped[i] = value + change * RUN_PIXELS;
                        values[i] = next[i];
                    }
                }
                /* The rows that have a run here lie together, but for a few empty ones. */
                int first = __builtin_ctz(rows);
                WORDS_AT(runs.order + count) = numbers + (uint32_t)(slot + (size_t)first);
                count += 32 - __builtin_clz(rows) - first;
                slot += run_size;
                rest = reals_max(rest - RUN_PIXELS, reals_of(0));
                rows = bits_below(reals_of(0), rest);
                column += RUN_PIXELS;
                depth += step * RUN_PIXELS;
                fraction += step_fraction * RUN_PIXELS;
            }
        }
    }
    draw_runs(given, &runs, count);
}

LANES_INLINE void color_faces(const FacePaint *paint, const Faces *batch, uint32_t *colors) {
    memcpy(colors, batch->colors, sizeof batch->colors);
    if (paint->value_count == 0 && paint->keeps_indices) {
        for (int i = 0; i < batch->count; i += INTS) {
            INTS_AT(colors, i) = (INTS_AT(colors, i) >> 24 & 255) | KNOWN_PAIR;
        }
    } else if (paint->value_count == 0) {
        Fragments all;
        memcpy(all.colors, colors, sizeof batch->colors);
        for (int i = 0; i < 2; i++) {
            memcpy(all.values[i], batch->values[LIGHT_A + i][0], sizeof batch->colors);
            INTS_AT(all.values[i], batch->count) = (Ints){0};
        }
        shade_fragments(paint, &all, batch->count);
        memcpy(colors, all.pairs, sizeof batch->colors);
    }
}

LANES_FUNCTION int faces(const FacePaint *paint, const Faces *batch, int first) {
    Setups setups;
    int end = batch->count;
    for (int at = first / REALS * REALS; at < end; at += REALS) {
        uint64_t beyond = (uint64_t)set_up(paint, batch, at, &setups) << at >> first;
        end = beyond ? pf_min(end, first + __builtin_ctzll(beyond)) : end;
    }
    color_faces(paint, batch, setups.colors);
    if (paint->value_count == 0) {
        cut_into_runs(paint, batch, &setups, first, end, 0);
    } else if (paint->value_count == 2) {
        cut_into_runs(paint, batch, &setups, first, end, 2);
    } else {
        cut_into_runs(paint, batch, &setups, first, end, paint->value_count);
    }
    return end;
}

#endif
