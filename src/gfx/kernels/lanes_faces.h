/* The kernel for a 3D scene's faces. Most are too small to fill a vector, so the lanes are
 * first triangles, to set them up; then a triangle's rows, to find their ends; then the rows of
 * several, to cut them into runs; and last runs, to shade them.
 * Every double in which rounding would matter holds a whole number or an exact fraction. */
#ifndef PF_GFX_KERNELS_LANES_FACES_H
#define PF_GFX_KERNELS_LANES_FACES_H

#include "gfx/kernels/lanes_runs.h"

/* ---- Setting triangles up ---- */

enum { DEPTH_PLANE, SECOND_PLANE, THIRD_PLANE, FACE_PLANES };
#define EVEN_WEIGHT 0x1p36

enum { ESTIMATE_BITS = 14 }; /* of fraction */
enum { PICKED_FACES = MAX_FACES + INTS };

typedef struct FloatPlanes {
    float across[PICKED_FACES], down[PICKED_FACES];
} FloatPlanes;

typedef struct Setups {
    _Alignas(64) double first_x[MAX_FACES], first_y[MAX_FACES]; /* in pixels */
    double top[MAX_FACES], middle[MAX_FACES], bottom[MAX_FACES];
    double edge_x[3][MAX_FACES], edge_step[3][MAX_FACES]; /* the long edge, the upper, the lower */
    double across[FACE_PLANES][MAX_FACES], down[FACE_PLANES][MAX_FACES];
    double to_second[VALUES][MAX_FACES], to_third[VALUES][MAX_FACES];
    uint32_t colors[MAX_FACES]; /* pairs, for faces of one colour */
    uint32_t depth_step[PICKED_FACES], fraction_step[PICKED_FACES];
    /* For estimates. A value's change from the first corner is its plane over that of `weight`. */
    float from_x[PICKED_FACES], from_y[PICKED_FACES], first_weight[PICKED_FACES];
    FloatPlanes weight, changes[VALUES];
    uint32_t errors[VALUES][PICKED_FACES]; /* the most that an estimate can be out */
    uint64_t rough_faces; /* a bit for each whose estimates would too often be in doubt */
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

LANES_INLINE void put_floats(float *to, Reals reals) {
    *(ShortReals *)to = CONVERT(ShortReals, reals);
}

/* Returns the most that its two terms add up to, over a box. */
LANES_INLINE Reals put_plane(FloatPlanes *to, int at, Reals across, Reals down,
                             const Reals box[2]) {
    put_floats(to->across + at, across);
    put_floats(to->down + at, down);
    return reals_size(across) * box[0] + reals_size(down) * box[1];
}

/* Floats give a value in a third of the time, and nearly always so far from a whole number that its
 * whole part is sure. `box` is the size of the faces in pixels, and `weights` are their corners'.
 */
LANES_INLINE void set_up_estimates(const FacePaint *paint, Setups *setups, int at,
                                   const Reals box[2], const Reals weights[3]) {
    const double rounding = 0x1p-24; /* of a float, and of a corner's weight in exact_values */
    const double slopes = paint->is_affine ? 0 : 1;
    put_floats(setups->from_x + at, REALS_AT(setups->first_x + at));
    put_floats(setups->from_y + at, REALS_AT(setups->first_y + at));
    put_floats(setups->first_weight + at, weights[0]);
    const Reals terms =
        put_plane(&setups->weight, at, slopes * REALS_AT(setups->across[DEPTH_PLANE] + at),
                  slopes * REALS_AT(setups->down[DEPTH_PLANE] + at), box);
    /* Whole slopes put a plane out by up to this, and exact_values clamps away three times that. */
    const Reals drift = box[0] + box[1] + 2;
    const Reals least = reals_min(weights[0], reals_min(weights[1], weights[2]));
    const Reals over_least = 1 / reals_max(least - drift, reals_of(1));
    const Reals most = least + extent_of(weights);
    const Reals share = (rounding * (3 * most + 4 * terms) + 3 * drift) * over_least + 6 * rounding;
    for (unsigned rest = paint->varying; rest; rest &= rest - 1) {
        const int i = __builtin_ctz(rest);
        const Reals second = REALS_AT(setups->to_second[i] + at) * 0x1p24 * (1 << ESTIMATE_BITS);
        const Reals third = REALS_AT(setups->to_third[i] + at) * 0x1p24 * (1 << ESTIMATE_BITS);
        const Reals own_terms = put_plane(&setups->changes[i], at,
                                          second * REALS_AT(setups->across[SECOND_PLANE] + at) +
                                              third * REALS_AT(setups->across[THIRD_PLANE] + at),
                                          second * REALS_AT(setups->down[SECOND_PLANE] + at) +
                                              third * REALS_AT(setups->down[THIRD_PLANE] + at),
                                          box);
        const Reals largest = reals_max(reals_size(second), reals_size(third));
        /* An eighth more covers the errors of the errors, and two the steps to whole numbers. */
        const Reals error = 1.125 * (largest * share + 2 * rounding * own_terms * over_least) +
                            reals_min(largest, reals_of(2));
        const Reals whole = reals_of(1 << ESTIMATE_BITS);
        WORDS_AT(setups->errors[i] + at) = words_of(reals_min(error, whole));
        setups->rough_faces |= (uint64_t)bits_below(whole / (8 * INTS), error) << at;
    }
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
    if (paint->varying) {
        set_up_estimates(paint, setups, at, (Reals[]){width / SUBPIXELS, height / SUBPIXELS},
                         (Reals[]){paint->is_affine ? even : first, rises[SECOND_PLANE][0],
                                   rises[THIRD_PLANE][1]});
    }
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

/* ---- Runs ---- */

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

/* For some pixels of a face: how far each value is from the first corner's. */
LANES_INLINE void exact_values(const FacePaint *paint, const Setups *setups, int face,
                               unsigned varying, double first_depth, Reals x, Reals y,
                               Words changes[VALUES]) {
    const Reals across = x - setups->first_x[face];
    const Reals down = y - setups->first_y[face];
    Reals planes[FACE_PLANES];
    UNROLL_4
    for (int i = 0; i < FACE_PLANES; i++) {
        planes[i] = across * setups->across[i][face] + down * setups->down[i][face];
    }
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
        changes[i] = words_of(reals_floor(change));
    }
}

/* INTS rows of faces that lie near each other in their batch. */
typedef struct RowLanes {
    Ints face, x, y;
    Floats from_x;
    Floats weight, weight_across; /* the first is at `from_x`, as are `changes` */
    Floats changes[VALUES], across[VALUES];
    Unsigneds errors[VALUES];
    int first_face;
} RowLanes;

/* Returns a bit for each lane in which they are in doubt. */
LANES_INLINE unsigned estimate_values(const RowLanes *rows, unsigned varying,
                                      Ints changes[VALUES]) {
    const Floats across = CONVERT(Floats, rows->x) - rows->from_x;
    const Floats inverse = 1 / (rows->weight + across * rows->weight_across);
    Unsigneds doubts = {0};
    FOR_VARYING(i) {
        const Unsigneds change =
            (Unsigneds)CONVERT(Ints, (rows->changes[i] + across * rows->across[i]) * inverse);
        doubts |= (change - rows->errors[i]) ^ (change + rows->errors[i]);
        changes[i] = (Ints)change >> ESTIMATE_BITS;
    }
    return ~bits_equal((Ints)(doubts >> ESTIMATE_BITS), (Ints){0});
}

/* For the lanes that have a bit. Rough rows are all of one face. */
LANES_INLINE void find_changes(const FacePaint *paint, const Faces *batch, const Setups *setups,
                               unsigned varying, const RowLanes *rows, unsigned lanes,
                               bool is_rough, Ints changes[VALUES]) {
    if (is_rough) {
        const int face = rows->first_face;
        Words halves[2][VALUES] = {0};
        UNROLL_4
        for (int half = 0; half < 2; half++) {
            if (half == 0 || lanes >> REALS) {
                exact_values(paint, setups, face, varying, batch->inverse_depth[0][face],
                             reals_of_half(rows->x, half), reals_of_half(rows->y, half),
                             halves[half]);
            }
        }
        FOR_VARYING(i) { changes[i] = joined(halves[0][i], halves[1][i]); }
        return;
    }
    for (lanes &= estimate_values(rows, varying, changes); __builtin_expect(lanes != 0, 0);
         lanes &= lanes - 1) {
        const int lane = __builtin_ctz(lanes);
        int32_t own[3][INTS]; /* indexing `rows` would keep it out of registers */
        INTS_AT(own[0], 0) = rows->face;
        INTS_AT(own[1], 0) = rows->x;
        INTS_AT(own[2], 0) = rows->y;
        const int face = own[0][lane];
        Words exact[VALUES] = {0};
        exact_values(paint, setups, face, varying, batch->inverse_depth[0][face],
                     reals_of(own[1][lane]), reals_of(own[2][lane]), exact);
        FOR_VARYING(i) {
            changes[i] =
                SELECT(ints_at(lane_numbers) == lane, ints_of((int32_t)exact[i][0]), changes[i]);
        }
    }
}

/* change * share / 65536, rounded towards 0. */
LANES_INLINE Ints step_of(Ints change, Unsigneds share, bool has_16_bits) {
    const Unsigneds sign = (Unsigneds)(change >> 31);
    const Unsigneds size = ((Unsigneds)change ^ sign) - sign;
    const Unsigneds step =
        has_16_bits ? size * share >> 16 : (size >> 16) * share + ((size & 0xFFFF) * share >> 16);
    return (Ints)((step ^ sign) - sign);
}

typedef struct RunQueue {
    _Alignas(64) Runs runs;
    _Alignas(64) Runs rows; /* whole ones, that have yet to be cut into runs */
    _Alignas(64) DepthSlope slopes[MAX_FACES];
    ptrdiff_t count; /* of `runs` */
} RunQueue;

/* Fills the last block up with empty runs, in the colour of the one before. */
LANES_INLINE void pad_runs(Runs *runs, ptrdiff_t count) {
    FOR_LANES(lane) {
        const ptrdiff_t at = count + lane;
        INTS_AT(runs->place, at) = INTS_AT(runs->rest, at) = (Ints){0};
        INTS_AT(runs->depth, at) = INTS_AT(runs->fraction, at) = INTS_AT(runs->slope_at, at) =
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

LANES_INLINE void pack_words(const Ints values[VALUES], Ints words[RUN_WORDS]) {
    words[LIGHT_WORD] = (Ints)halves_of(values[LIGHT_A] & 0xFFFF, values[LIGHT_B]);
    words[THIRD_WORD] = values[LIGHT_C];
    words[TEXTURE_WORD] = (Ints)halves_of(values[TEXTURE_U] & 0xFFFF, values[TEXTURE_V]);
    words[DISTANCE_WORD] = values[DISTANCE];
}

/* `reached` is where the runs before these stepped to, and is moved on. */
LANES_INLINE void store_words(Runs *to, unsigned varying, unsigned rows, const Ints starts[VALUES],
                              const Ints changes[VALUES], Ints is_lone, Ints reached[RUN_WORDS]) {
    static const int first_values[RUN_WORDS] = {LIGHT_A, LIGHT_C, TEXTURE_U, DISTANCE};
    Ints words[RUN_WORDS];
    Ints steps[RUN_WORDS];
    pack_words(starts, words);
    pack_words(changes, steps);
    UNROLL_4
    for (int i = 0; i < RUN_WORDS; i++) {
        if (varying >> first_values[i] & 1) {
            Ints word = SELECT(is_lone, reached[i], words[i]);
            INTS_AT(to->words[i], 0) = compressed(word, rows);
            INTS_AT(to->steps[i], 0) = compressed(steps[i], rows);
            reached[i] = (Ints)((Halves)word + (Halves)steps[i] * RUN_PIXELS);
            if (i == DISTANCE_WORD) {
                reached[i] = (Ints)((Unsigneds)word + (Unsigneds)steps[i] * RUN_PIXELS);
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

LANES_INLINE unsigned bits_positive(Ints lanes) { return bits_equal(lanes > 0, ints_of(-1)); }

#define PICK(table) picked((table) + first_face, index)

LANES_INLINE RowLanes row_lanes(const Setups *setups, unsigned varying, Ints place, int first_face,
                                Ints index) {
    RowLanes rows = {index + first_face, place & 0xFFFF, place >> 16, (Floats)PICK(setups->from_x),
                     .first_face = first_face};
    const Floats down = CONVERT(Floats, rows.y) - (Floats)PICK(setups->from_y);
    rows.weight = (Floats)PICK(setups->first_weight) + down * (Floats)PICK(setups->weight.down);
    rows.weight_across = (Floats)PICK(setups->weight.across);
    FOR_VARYING(i) {
        rows.changes[i] = down * (Floats)PICK(setups->changes[i].down);
        rows.across[i] = (Floats)PICK(setups->changes[i].across);
        rows.errors[i] = (Unsigneds)PICK(setups->errors[i]);
    }
    return rows;
}

/* Cuts up some rows from `row` on, and returns how many: those of one rough face, or of others that
 * can be picked from one vector. Only the last face may have rows of several runs, since those of
 * two faces would not be drawn in order. */
LANES_INLINE int cut_into_runs(const FacePaint *paint, const Faces *batch, const Setups *setups,
                               RunQueue *queue, ptrdiff_t row, unsigned varying, bool is_rough) {
    const Runs *whole = &queue->rows;
    ptrdiff_t count = queue->count;
    const int first_face = (int)(whole->slope_at[row] / sizeof(DepthSlope));
    const Ints slope_at = ints_at(whole->slope_at + row);
    Ints index = (Ints)((Unsigneds)slope_at / sizeof(DepthSlope)) - first_face;
    const uint64_t rough_ahead = setups->rough_faces >> first_face;
    const unsigned long_rows = bits_positive(ints_at(whole->rest + row) - RUN_PIXELS);
    const int32_t last_slope =
        (int32_t)whole->slope_at[row + __builtin_ctz(long_rows | 1U << INTS)];
    const Ints is_taken = (index < (is_rough ? 1 : __builtin_ctzll(rough_ahead | 1U << INTS))) &
                          (slope_at <= last_slope);
    index &= is_taken;
    RowLanes rows = row_lanes(setups, varying, ints_at(whole->place + row), first_face, index);
    Ints rest = ints_at(whole->rest + row) & is_taken; /* of the row's pixels */
    Unsigneds depth = (Unsigneds)ints_at(whole->depth + row);
    Unsigneds fraction = (Unsigneds)ints_at(whole->fraction + row);
    const Unsigneds depth_step = (Unsigneds)PICK(setups->depth_step) * RUN_PIXELS;
    const Unsigneds fraction_step = (Unsigneds)PICK(setups->fraction_step) * RUN_PIXELS;
    const Ints color = ints_at(whole->color + row);
    Unsigneds bases[VALUES] = {0};
    FOR_VARYING(i) { bases[i] = (Unsigneds)PICK(&batch->values[0][0][0] + i * 3 * MAX_FACES); }
    unsigned lanes = bits_equal(is_taken, ints_of(-1));
    const int taken = (int)count_of_bits(lanes);
    Ints values[VALUES] = {0};
    Ints reached[RUN_WORDS] = {0};
    Ints lone = {0}; /* the length of a run that is stepped to: a row's last pixel */
    find_changes(paint, batch, setups, varying, &rows, lanes, is_rough, values);
    do {
        if (__builtin_expect(count > MAX_RUNS - INTS, 0)) {
            draw_queue(paint, queue, count);
            count = 0;
        }
        /* One address then serves for all of these stores. */
        Runs *last = (Runs *)((uint32_t *)&queue->runs + count);
        OPAQUE(last);
        INTS_AT(last->place, 0) = compressed((Ints)halves_of(rows.x, rows.y), lanes);
        INTS_AT(last->rest, 0) = compressed(rest, lanes);
        INTS_AT(last->depth, 0) = compressed((Ints)depth, lanes);
        INTS_AT(last->fraction, 0) = compressed((Ints)fraction, lanes);
        INTS_AT(last->slope_at, 0) = compressed(slope_at, lanes);
        INTS_AT(last->color, 0) = compressed(color, lanes);
        const Ints reach = ints_clamp(rest - 1, 0, RUN_PIXELS);
        const Unsigneds share =
            (Unsigneds)CONVERT(Ints, 65536 / CONVERT(Floats, ints_max(reach, ints_of(1))));
        Ints next[VALUES] = {0};
        rows.x += reach;
        find_changes(paint, batch, setups, varying, &rows, lanes, is_rough, next);
        Ints starts[VALUES] = {0};
        Ints steps[VALUES] = {0};
        FOR_VARYING(i) {
            starts[i] = (Ints)((Unsigneds)values[i] + bases[i]);
            steps[i] =
                step_of((Ints)((Unsigneds)next[i] - (Unsigneds)values[i]), share, i >= LIGHT_A);
            values[i] = next[i];
        }
        store_words(last, varying, lanes, starts, steps, rest == lone, reached);
        count += count_of_bits(lanes);
        lone = ints_of(1);
        rest -= RUN_PIXELS;
        lanes = bits_positive(rest);
        depth += depth_step;
        fraction += fraction_step;
    } while (lanes);
    queue->count = count;
    return taken;
}

LANES_INLINE int cut_any_rows(const FacePaint *paint, const Faces *batch, const Setups *setups,
                              RunQueue *queue, ptrdiff_t row, bool is_rough) {
    enum { SHINY = VARYING_LIGHT | 1 << LIGHT_C };
    switch (paint->varying) {
    case VARYING_LIGHT:
        return cut_into_runs(paint, batch, setups, queue, row, VARYING_LIGHT, is_rough);
    case SHINY:
        return cut_into_runs(paint, batch, setups, queue, row, SHINY, is_rough);
    case VARYING_UV:
        return cut_into_runs(paint, batch, setups, queue, row, VARYING_UV, is_rough);
    default:
        return cut_into_runs(paint, batch, setups, queue, row, paint->varying, is_rough);
    }
}

/* ---- Rows ---- */

LANES_TARGET NEVER_INLINE void draw_rows(const FacePaint *paint, const Faces *batch,
                                         const Setups *setups, RunQueue *queue, ptrdiff_t count) {
    if (paint->varying == 0) {
        draw_queue(paint, queue, count);
        return;
    }
    const FacePaint own = *paint; /* which no store can change */
    INTS_AT(queue->rows.slope_at, count) = ints_of(INT32_MAX);
    INTS_AT(queue->rows.place, count) = INTS_AT(queue->rows.rest, count) = (Ints){0};
    queue->count = 0;
    for (ptrdiff_t row = 0; row < count;) {
        row += setups->rough_faces >> queue->rows.slope_at[row] / sizeof(DepthSlope) & 1
                   ? cut_any_rows(&own, batch, setups, queue, row, true)
                   : cut_any_rows(&own, batch, setups, queue, row, false);
    }
    draw_queue(paint, queue, queue->count);
}

LANES_INLINE void cut_into_rows(const FacePaint *paint, const Faces *batch, Setups *setups,
                                RunQueue *queue, int from, int end) {
    const bool is_flat = paint->varying == 0;
    Runs *rows = is_flat ? &queue->runs : &queue->rows;
    ptrdiff_t count = 0;
    const Reals width = reals_of(paint->width);
    for (int face = from; face < end; face++) {
        const double first_depth = batch->inverse_depth[0][face];
        const int64_t across = (int64_t)setups->across[DEPTH_PLANE][face];
        setups->depth_step[face] = (uint32_t)(across >> DEPTH_FRACTION);
        setups->fraction_step[face] = (uint32_t)across % (1 << DEPTH_FRACTION);
        set_slope(queue->slopes + face, setups->depth_step[face], setups->fraction_step[face],
                  is_flat);
        const double bottom = setups->bottom[face];
        for (Reals y = setups->top[face] + reals_at(lane_numbers); y[0] < bottom; y += REALS) {
            Reals one = setups->edge_x[0][face] + y * setups->edge_step[0][face];
            Reals other = if_below(y, reals_of(setups->middle[face]),
                                   setups->edge_x[1][face] + y * setups->edge_step[1][face],
                                   setups->edge_x[2][face] + y * setups->edge_step[2][face]);
            Reals left =
                reals_floor(reals_min(reals_max(reals_min(one, other), reals_of(0)), width));
            Reals right = reals_floor(reals_min(reals_max(one, other), width));
            Reals length = if_below(y, reals_of(bottom), right - left, reals_of(0));
            const unsigned lanes = bits_below(reals_of(0), length);
            Reals inverse_depth =
                first_depth +
                reals_trunc((left - setups->first_x[face]) * setups->across[DEPTH_PLANE][face] +
                            (y - setups->first_y[face]) * setups->down[DEPTH_PLANE][face]);
            Reals whole_depth = reals_floor(inverse_depth / (1 << DEPTH_FRACTION));
            Words depth = words_of(whole_depth - 0x1p30) + (1 << 30);
            Words fraction = words_of(inverse_depth - whole_depth * (1 << DEPTH_FRACTION));
            Runs *last = (Runs *)((uint32_t *)rows + count);
            OPAQUE(last);
            WORDS_AT(last->place) = compressed_words(words_of(left + y * 65536), lanes);
            WORDS_AT(last->rest) = compressed_words(words_of(length), lanes);
            WORDS_AT(last->depth) = compressed_words(depth, lanes);
            WORDS_AT(last->fraction) = compressed_words(fraction, lanes);
            WORDS_AT(last->slope_at) = (uint32_t)face * (uint32_t)sizeof(DepthSlope) + (Words){0};
            WORDS_AT(last->color) = setups->colors[face] + (Words){0};
            count += count_of_bits(lanes);
            if (__builtin_expect(count > MAX_RUNS - REALS, 0)) {
                draw_rows(paint, batch, setups, queue, count);
                count = 0;
            }
        }
    }
    draw_rows(paint, batch, setups, queue, count);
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
            find_pairs(paint, NULL, runs, first, 1, NULL, &pairs, NULL);
            memcpy(colors + first, pairs.at[0], sizeof pairs.at[0]);
        }
    }
}

LANES_FUNCTION int faces(const FacePaint *paint, const Faces *batch, int first) {
    Setups setups;
    setups.rough_faces = 0;
    int end = batch->count;
    for (int at = first / REALS * REALS; at < end; at += REALS) {
        uint64_t beyond = (uint64_t)set_up(paint, batch, at, &setups) << at >> first;
        end = beyond ? pf_min(end, first + __builtin_ctzll(beyond)) : end;
    }
    RunQueue queue;
    color_faces(paint, batch, &queue.runs, setups.colors);
    cut_into_rows(paint, batch, &setups, &queue, first, end);
    return end;
}

#endif
