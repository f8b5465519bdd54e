/* The kernels in scene.h: those for points and normals, and the table of them all. */
#ifndef PF_GFX_KERNELS_LANES_SCENE_H
#define PF_GFX_KERNELS_LANES_SCENE_H

#ifdef __GNUC__

#include "gfx/kernels/lanes_faces.h"

#if LANES_BYTES < 64
#include "gfx/kernels/lanes_painter.h"
#else
/* A face's rows are seldom long enough to gain from more lanes. */
static void shaded(const Trapezoid *shapes, int count, const Shader *shader) {
    pf__avx2_scene_kernels.shaded(shapes, count, shader);
}
#endif

LANES_INLINE Reals rounded(Reals reals) { return reals_floor(reals + 0.5); }

LANES_INLINE Reals reach_of(const Reals v[3]) {
    return reals_max(reals_size(v[0]), reals_max(reals_size(v[1]), reals_size(v[2])));
}

LANES_INLINE Reals dot_of(const Reals v[3], const double way[3]) {
    return v[0] * way[0] + v[1] * way[1] + v[2] * way[2];
}

/* Whether a result that has been rounded may have been below its whole part. */
LANES_INLINE Reals if_whole(Reals reals, Reals chosen, Reals otherwise) {
    return if_below(reals_floor(reals), reals, otherwise, chosen);
}

#define PARTS_OF(v, factor)                                                                        \
    { (v).a *(factor), (v).b *(factor), (v).c *(factor) }
#define ROWS_OF(rows, factor)                                                                      \
    { PARTS_OF((rows)[0], factor), PARTS_OF((rows)[1], factor), PARTS_OF((rows)[2], factor) }

LANES_FUNCTION bool points(const Placing *placing, const SeenPoints *seen) {
    const Placing job = *placing;
    const SeenPoints out = *seen;
    const double axes[3][3] = ROWS_OF(job.axes, 0x1p-16);
    const double ways[3][3] = ROWS_OF(job.ways, 0x1p-16);
    const double places[2][3] = {PARTS_OF(job.at, 1.0), PARTS_OF(job.camera_at, 1.0)};
    const double zooms[2] = {(double)job.zooms[0] / 256, (double)job.zooms[1] / -256};
    double growth = 1;
    for (int i = 0; i < 9; i++) {
        growth += __builtin_fabs(axes[i / 3][i % 3]);
    }
    unsigned any_unseen = 0;
    for (int at = 0; at < job.count; at += REALS) {
        Reals own[3];
        Reals offset[3];
        UNROLL_4
        for (int i = 0; i < 3; i++) {
            own[i] = reals_at(job.own[i] + at);
            if (job.blend) {
                own[i] +=
                    reals_trunc((reals_at(job.posed[i] + at) - own[i]) * (job.blend * 0x1p-16));
            }
        }
        Reals unseen =
            if_below(reach_of(own) * growth, reals_of(0x1p36), reals_of(0), reals_of(UNSEEN));
        UNROLL_4
        for (int i = 0; i < 3; i++) {
            Reals world = rounded(own[0] * axes[0][i]) + rounded(own[1] * axes[1][i]) +
                          rounded(own[2] * axes[2][i]);
            offset[i] = reals_clamp(world + places[0][i], -INT32_MAX, INT32_MAX) - places[1][i];
        }
        Reals distance = reals_clamp(rounded(dot_of(offset, ways[2])), -FARTHEST, FARTHEST);
        Reals w = reals_of(job.window);
        Reals inverse_depth = (FARTHEST + 2 - distance) * (1 << DEPTH_FRACTION);
        if (job.perspective) {
            w = distance;
            inverse_depth = job.nearest * 0x1p36 / reals_max(distance, reals_of(job.nearest));
            if (job.nearest >= 1 << 17) {
                unseen = if_whole(inverse_depth, reals_of(UNSEEN), unseen);
            }
        }
        Reals outside = if_below(w, reals_of(job.nearest), reals_of(1), reals_of(0));
        Reals spots[2];
        UNROLL_4
        for (int i = 0; i < 2; i++) {
            Reals value =
                reals_clamp(rounded(dot_of(offset, ways[i])), -FARTHEST, FARTHEST) * zooms[i];
            unseen = if_below(reals_size(value), reals_of(0x1p45), unseen, reals_of(UNSEEN));
            value = reals_floor(value);
            const int guard = (job.sides[i] / 2 + GUARD_PIXELS) * SUBPIXELS;
            outside = if_below(value, w * -guard, outside + (2 << 2 * i), outside);
            outside = if_below(w * guard, value, outside + (4 << 2 * i), outside);
            Reals spot = (value + reals_floor(w / 2)) / reals_max(w, reals_of(1));
            const int middle = (job.sides[i] - 1) * SUBPIXELS / 2;
            spots[i] = reals_floor(reals_clamp(spot, -guard, guard)) + middle;
        }
        outside = reals_max(outside, unseen);
        Reals pixel = first_pixel_from(spots[0], job.sides[0]) +
                      first_pixel_from(spots[1], job.sides[1]) * 65536;
        WORDS_AT(out.pixel + at) =
            words_of(if_below(outside, reals_of(1), pixel, reals_of(NO_PIXEL)));
        any_unseen |= bits_below(reals_of(0), unseen);
        WORDS_AT(out.x + at) = words_of(spots[0]);
        WORDS_AT(out.y + at) = words_of(spots[1]);
        REALS_AT(out.inverse_depth + at) = reals_floor(inverse_depth);
        WORDS_AT(out.distance + at) = words_of(distance);
        WORDS_AT(out.outside + at) = words_of(outside);
    }
    return any_unseen != 0;
}

/* As pf__wide_unit, to a length of FULL_LIGHT. Returns a bit for each lane in doubt. */
LANES_INLINE unsigned make_units(Reals v[3]) {
    Reals shrink = if_below(reach_of(v), reals_of(0x1p30), reals_of(1), reals_of(0x1p-8));
    UNROLL_4
    for (int i = 0; i < 3; i++) {
        v[i] = reals_trunc(v[i] * shrink);
    }
    unsigned doubts =
        bits_below(reals_of(0x1p29 - 0x1p21), reals_size(reach_of(v) - (0x1p29 + 0x1p21 - 0.5)));
    Reals length = reals_max(reals_root(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]), reals_of(0x1p22));
    Reals inverse = 0x1p56 / reals_floor(length);
    Reals margin = reals_min(reals_size(length - rounded(length)), inverse - reals_floor(inverse));
    UNROLL_4
    for (int i = 0; i < 3; i++) {
        Reals part = v[i] * (reals_floor(inverse) * 0x1p-40) + 0.5;
        margin = reals_min(margin, part - reals_floor(part));
        v[i] = reals_trunc(reals_floor(part) / 4);
    }
    return doubts | bits_below(margin, reals_of(0x1p-19));
}

LANES_FUNCTION uint64_t normals(const FacePaint *paint, const Triple rows[3], Faces *batch,
                                int corner) {
    const double ways[3][3] = ROWS_OF(rows, 1.0);
    int32_t *parts[3] = {batch->values[LIGHT_A][corner], batch->values[LIGHT_B][corner],
                         batch->values[LIGHT_C][corner]};
    const int count = batch->count;
    int32_t units[3][MAX_FACES];
    uint64_t doubts = 0;
    for (int at = 0; at < (count + INTS - 1) / INTS * INTS; at += REALS) {
        Reals own[3] = {reals_at(parts[0] + at), reals_at(parts[1] + at), reals_at(parts[2] + at)};
        Reals seen[3] = {dot_of(own, ways[0]), dot_of(own, ways[1]), dot_of(own, ways[2])};
        doubts |= (uint64_t)make_units(seen) << at;
        UNROLL_4
        for (int i = 0; i < 3; i++) {
            WORDS_AT(units[i] + at) = words_of(reals_clamp(seen[i], -FULL_LIGHT, FULL_LIGHT));
        }
    }
    const Lamps lamps = lamps_of(paint);
    for (int at = 0; at < count; at += INTS) {
        Ints result[3] = {INTS_AT(units[0], at), INTS_AT(units[1], at), INTS_AT(units[2], at)};
        if (paint->light == LIT_AT_CORNERS) {
            Normals unit = {halves_of(result[0] & 0xFFFF, result[1]), (Halves)(result[2] & 0xFFFF)};
            Lights lights = lights_on(&lamps, (Normals[]){unit, unit});
            result[0] = (Ints)lights.ambient >> 16;
            result[1] = (Ints)lights.sunlight >> 16;
            result[2] = (Ints)lights.highlight >> 16;
        }
        Ints is_left = (ints_of((int32_t)(doubts >> at & 0xFFFF)) & *(const Ints *)lane_bits) != 0;
        UNROLL_4
        for (int i = 0; i < 3; i++) {
            INTS_AT(parts[i], at) = SELECT(is_left, INTS_AT(parts[i], at), result[i]);
        }
    }
    return doubts & UINT64_MAX >> (MAX_FACES - count);
}

const SceneKernels SCENE_KERNELS = {points, normals, faces, shaded};

#endif
#endif
