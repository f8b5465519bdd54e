/* The kernel for a 3D scene's faces. Most are too small to fill a vector, so the lanes are
 * first triangles, to set them up; then rows, to cut them into runs; and last runs, to shade them.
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

LANES_INLINE Reals first_pixel_from(Reals subpixels, int side) {
    return reals_clamp(-reals_floor(subpixels * (-1.0 / SUBPIXELS)), 0, side);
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
    for (int i = 0; i < (paint->varying ? FACE_PLANES : 1); i++) {
        REALS_AT(setups->across[i] + at) =
            slope_of(rises[i][0], y[2] - y[0], rises[i][1], y[1] - y[0], area);
        REALS_AT(setups->down[i] + at) =
            slope_of(rises[i][1], x[1] - x[0], rises[i][0], x[2] - x[0], area);
    }
    for (unsigned rest = paint->varying; rest; rest &= rest - 1) {
        const int i = __builtin_ctz(rest);
        const int32_t(*values)[MAX_FACES] = batch->values[i];
        Reals to_second = (reals_at(values[1] + at) - reals_at(values[0] + at)) * 0x1p-24;
        Reals to_third = (reals_at(values[2] + at) - reals_at(values[0] + at)) * 0x1p-24;
        REALS_AT(setups->to_second[i] + at) = to_second;
        REALS_AT(setups->to_third[i] + at) = to_third;
        if (i != DISTANCE) {
            beyond |=
                bits_below(reals_of(32), reals_max(reals_size(to_second), reals_size(to_third)));
        }
    }
    REALS_AT(setups->first_x + at) = x[0] / SUBPIXELS;
    REALS_AT(setups->first_y + at) = y[0] / SUBPIXELS;
    order_corners(x, y, 0, 1);
    order_corners(x, y, 1, 2);
    order_corners(x, y, 0, 1);
    REALS_AT(setups->top + at) = first_pixel_from(y[0], paint->height);
    REALS_AT(setups->middle + at) = first_pixel_from(y[1], paint->height);
    REALS_AT(setups->bottom + at) = first_pixel_from(y[2], paint->height);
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

#define FOR_VARYING(i) UNROLL_FULLY for (int i = 0; i < VALUES; i++) if (varying >> (i)&1)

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
                                 unsigned varying, double first_depth,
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
    FOR_VARYING(i) {
        double to_second = setups->to_second[i][face];
        double to_third = setups->to_third[i][face];
        Reals change = second * to_second + third * to_third;
        if (i == DISTANCE) { /* distances need more than 53 bits */
            Reals high_second = reals_floor(reals_of(to_second * 0x1p16)) * 0x1p-16;
            Reals high_third = reals_floor(reals_of(to_third * 0x1p16)) * 0x1p-16;
            Reals rest = second * (to_second - high_second) + third * (to_third - high_third);
            change =
                second * high_second + third * high_third + reals_floor(rest * 0x1p16) * 0x1p-16;
        }
        values[i] = reals_floor(change);
    }
}

typedef struct RunQueue {
    _Alignas(64) Runs runs;
    _Alignas(64) DepthSlope slopes[MAX_FACES];
} RunQueue;

/* Fills the last block up with empty runs, in the colour of the one before. */
LANES_INLINE void pad_runs(Runs *runs, ptrdiff_t count) {
    FOR_LANES(lane) {
        const ptrdiff_t at = count + lane;
        INTS_AT(runs->place, at) = INTS_AT(runs->rest, at) = (Ints){0};
        INTS_AT(runs->depth, at) = INTS_AT(runs->fraction, at) = INTS_AT(runs->face, at) =
            (Ints){0};
        INTS_AT(runs->color, at) = ints_of((int32_t)runs->color[count - 1]);
        for (int i = 0; i < RUN_WORDS; i++) {
            INTS_AT(runs->words[i], at) = INTS_AT(runs->steps[i], at) = (Ints){0};
        }
    }
}

LANES_TARGET NEVER_INLINE void draw_queue(const FacePaint *paint, RunQueue *queue,
                                          ptrdiff_t count) {
    if (count > 0) {
        pad_runs(&queue->runs, count);
        place_runs(paint, &queue->runs, count);
        (paint->varying ? draw_runs : draw_flat_runs)(paint, &queue->runs, queue->slopes, count);
    }
}

LANES_INLINE void pack_words(const Words values[VALUES], Words words[RUN_WORDS]) {
    words[LIGHT_WORD] = (values[LIGHT_A] & 0xFFFF) | values[LIGHT_B] << 16;
    words[THIRD_WORD] = values[LIGHT_C];
    words[TEXTURE_WORD] = (values[TEXTURE_U] & 0xFFFF) | values[TEXTURE_V] << 16;
    words[DISTANCE_WORD] = values[DISTANCE];
}

/* `reached` is where the runs before these stepped to, and is moved on. */
LANES_INLINE void store_words(Runs *to, unsigned varying, unsigned rows, const Words starts[VALUES],
                              const Words changes[VALUES], Words is_lone,
                              Words reached[RUN_WORDS]) {
    static const int first_values[RUN_WORDS] = {LIGHT_A, LIGHT_C, TEXTURE_U, DISTANCE};
    Words words[RUN_WORDS];
    Words steps[RUN_WORDS];
    pack_words(starts, words);
    pack_words(changes, steps);
    UNROLL_4
    for (int i = 0; i < RUN_WORDS; i++) {
        if (varying >> first_values[i] & 1) {
            Words word = SELECT(is_lone, reached[i], words[i]);
            WORDS_AT(to->words[i]) = compressed(word, rows);
            WORDS_AT(to->steps[i]) = compressed(steps[i], rows);
            reached[i] = (Words)((WordHalves)word + (WordHalves)steps[i] * RUN_PIXELS);
            if (i == DISTANCE_WORD) {
                reached[i] = word + steps[i] * RUN_PIXELS;
            }
        }
    }
}

LANES_INLINE void set_slope(DepthSlope *slope, uint32_t step, uint32_t step_fraction,
                            bool is_flat) {
    for (ptrdiff_t i = 0; i < FLAT_VECTORS; i++) {
        Ints numbers = ints_at(lane_numbers + i * INTS);
        slope->along.whole[i] = (Unsigneds)numbers * step;
        slope->along.fraction[i] =
            (Unsigneds)small_product(numbers, ints_of((int32_t)step_fraction));
        if (is_flat) {
            slope->onward.whole[i] = step * FLAT_PIXELS + (Unsigneds){0};
            slope->onward.fraction[i] = step_fraction * FLAT_PIXELS + (Unsigneds){0};
        }
    }
}

LANES_INLINE void cut_into_runs(const FacePaint *given, const Faces *batch, const Setups *setups,
                                RunQueue *queue, int from, int end, unsigned varying) {
    const FacePaint own = *given; /* which no store can change */
    const FacePaint *paint = &own;
    Runs *runs = &queue->runs;
    ptrdiff_t count = 0;
    const Reals width = reals_of(paint->width);
    for (int face = from; face < end; face++) {
        const double first_depth = batch->inverse_depth[0][face];
        const int64_t across = (int64_t)setups->across[DEPTH_PLANE][face];
        const uint32_t step = (uint32_t)(across >> DEPTH_FRACTION);
        const uint32_t step_fraction = (uint32_t)across % (1 << DEPTH_FRACTION);
        set_slope(queue->slopes + face, step, step_fraction, !varying);
        const double bottom = setups->bottom[face];
        for (Reals y = setups->top[face] + reals_at(lane_numbers); y[0] < bottom; y += REALS) {
            Reals one = setups->edge_x[0][face] + y * setups->edge_step[0][face];
            Reals other = if_below(y, reals_of(setups->middle[face]),
                                   setups->edge_x[1][face] + y * setups->edge_step[1][face],
                                   setups->edge_x[2][face] + y * setups->edge_step[2][face]);
            Reals left =
                reals_floor(reals_min(reals_max(reals_min(one, other), reals_of(0)), width));
            Reals right = reals_floor(reals_min(reals_max(one, other), width));
            Reals rest =
                if_below(y, reals_of(bottom), right - left, reals_of(0)); /* of the row's pixels */
            unsigned rows = bits_below(reals_of(0), rest);
            if (varying && !rows) {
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
            Words place = words_of(left + y * 65536);
            Reals values[VALUES] = {0};
            Words reached[RUN_WORDS] = {0};
            Words lone = {0}; /* the length of a run that is stepped to: a row's last pixel */
            if (varying) {
                lane_values_at(paint, setups, face, varying, first_depth, planes, values);
            }
            do {
                if (__builtin_expect(count > MAX_RUNS - REALS, 0)) {
                    draw_queue(given, queue, count);
                    count = 0;
                }
                /* One address then serves for all of these stores. */
                Runs *last = (Runs *)((uint32_t *)runs + count);
                OPAQUE(last);
                const Words length = words_of(rest);
                WORDS_AT(last->place) = compressed(place, rows);
                WORDS_AT(last->rest) = compressed(length, rows);
                WORDS_AT(last->depth) = compressed(depth, rows);
                WORDS_AT(last->fraction) = compressed(fraction, rows);
                WORDS_AT(last->face) = (uint32_t)face + (Words){0};
                WORDS_AT(last->color) = setups->colors[face] + (Words){0};
                if (varying) {
                    Reals reach = reals_clamp(rest - 1, 0, RUN_PIXELS);
                    Reals share = reals_floor(65536 / reals_max(reach, reals_of(1))) / 65536;
                    Reals next[VALUES] = {0};
                    UNROLL_4
                    for (int i = 0; i < FACE_PLANES; i++) {
                        planes[i] += reach * setups->across[i][face];
                    }
                    lane_values_at(paint, setups, face, varying, first_depth, planes, next);
                    Words starts[VALUES] = {0};
                    Words changes[VALUES] = {0};
                    FOR_VARYING(i) {
                        starts[i] = words_of(values[i]) + (uint32_t)batch->values[i][0][face];
                        changes[i] = words_of((next[i] - values[i]) * share);
                        values[i] = next[i];
                    }
                    store_words(last, varying, rows, starts, changes, (Words)(length == lone),
                                reached);
                }
                count += count_of_bits(rows);
                lone = 1 + (Words){0};
                rest -= RUN_PIXELS;
                rows = bits_below(reals_of(0), rest);
                place += RUN_PIXELS;
                depth += step * RUN_PIXELS;
                fraction += step_fraction * RUN_PIXELS;
            } while (varying && rows);
        }
    }
    draw_queue(given, queue, count);
}

/* Faces of one colour are shaded as runs of one pixel. */
LANES_INLINE void color_faces(const FacePaint *paint, const Faces *batch, Runs *runs,
                              uint32_t *colors) {
    memcpy(colors, batch->colors, sizeof batch->colors);
    if (!paint->varying && paint->keeps_indices) {
        for (int i = 0; i < batch->count; i += INTS) {
            INTS_AT(colors, i) = ints_at(colors + i) >> 24 & 255;
        }
    } else if (!paint->varying) {
        for (int i = 0; i < batch->count; i += INTS) {
            INTS_AT(runs->color, i) = ints_at(colors + i);
            INTS_AT(runs->rest, i) = INTS_AT(runs->steps[LIGHT_WORD], i) = (Ints){0};
            INTS_AT(runs->words[LIGHT_WORD], i) = (Ints)halves_of(
                ints_at(batch->values[LIGHT_A][0] + i), ints_at(batch->values[LIGHT_B][0] + i));
        }
        pad_runs(runs, batch->count);
        for (int first = 0; first < batch->count; first += BLOCK_RUNS) {
            Fragments pairs;
            find_pairs(paint, NULL, runs, first, 1, NULL, &pairs);
            memcpy(colors + first, pairs.at[0], sizeof pairs.at[0]);
        }
    }
}

LANES_FUNCTION int faces(const FacePaint *paint, const Faces *batch, int first) {
    Setups setups;
    int end = batch->count;
    for (int at = first / REALS * REALS; at < end; at += REALS) {
        uint64_t beyond = (uint64_t)set_up(paint, batch, at, &setups) << at >> first;
        end = beyond ? pf_min(end, first + __builtin_ctzll(beyond)) : end;
    }
    RunQueue queue;
    color_faces(paint, batch, &queue.runs, setups.colors);
    if (paint->varying == 0) {
        cut_into_runs(paint, batch, &setups, &queue, first, end, 0);
    } else if (paint->varying == VARYING_LIGHT) {
        cut_into_runs(paint, batch, &setups, &queue, first, end, VARYING_LIGHT);
    } else if (paint->varying == (VARYING_LIGHT | 1 << LIGHT_C)) {
        cut_into_runs(paint, batch, &setups, &queue, first, end, VARYING_LIGHT | 1 << LIGHT_C);
    } else if (paint->varying == VARYING_UV) {
        cut_into_runs(paint, batch, &setups, &queue, first, end, VARYING_UV);
    } else {
        cut_into_runs(paint, batch, &setups, &queue, first, end, paint->varying);
    }
    return end;
}

#endif
