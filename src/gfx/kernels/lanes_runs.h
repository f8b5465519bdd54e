/* Runs of a face's row: their depths are tested, and their pixels drawn. */
#ifndef PF_GFX_KERNELS_LANES_RUNS_H
#define PF_GFX_KERNELS_LANES_RUNS_H

#include "gfx/kernels/lanes_shading.h"

enum {
    FLAT_PIXELS = LANES_BYTES == 64 ? (int)INTS : (int)RUN_PIXELS
}; /* pixels of one colour at a time */

enum { FLAT_VECTORS = FLAT_PIXELS / INTS };

/* Along some pixels. The depths are `whole`, plus what `fraction` has above DEPTH_FRACTION bits. */
typedef struct DepthLanes {
    Unsigneds whole[FLAT_VECTORS], fraction[FLAT_VECTORS];
} DepthLanes;

/* What a face adds to a run's depth: at each pixel, and from FLAT_PIXELS to the next. */
typedef struct DepthSlope {
    DepthLanes along, onward;
} DepthSlope;

LANES_INLINE const DepthSlope *slope_of_run(const Runs *runs, const DepthSlope *slopes,
                                            ptrdiff_t run) {
    return (const DepthSlope *)((const char *)slopes + runs->slope_at[run]);
}

LANES_INLINE DepthLanes depths_of(const Runs *runs, const DepthSlope *slopes, ptrdiff_t run) {
    const DepthLanes *along = &slope_of_run(runs, slopes, run)->along;
    DepthLanes depths;
    UNROLL_4
    for (int i = 0; i < FLAT_VECTORS; i++) {
        depths.whole[i] = along->whole[i] + runs->depth[run];
        depths.fraction[i] = along->fraction[i] + runs->fraction[run];
    }
    return depths;
}

#if LANES_BYTES == 64

/* Returns a bit for each wanted pixel, of the first `size`, that is nearer than the buffer's. */
LANES_INLINE unsigned test_depths(uint32_t *buffer, const DepthLanes *lanes, unsigned wanted,
                                  int size, bool writes) {
    __m512i depths = (__m512i)(lanes->whole[0] + (lanes->fraction[0] >> DEPTH_FRACTION));
    if (size == RUN_PIXELS) { /* half as wide crosses half as many cache lines */
        __m256i half = _mm512_castsi512_si256(depths);
        __mmask8 wins =
            _mm256_mask_cmpgt_epu32_mask((__mmask8)wanted, half, (__m256i)words_at(buffer));
        if (writes) {
            _mm256_mask_storeu_epi32(buffer, wins, half);
        }
        return wins;
    }
    __mmask16 wins =
        _mm512_mask_cmpgt_epu32_mask((__mmask16)wanted, depths, (__m512i)ints_at(buffer));
    _mm512_mask_storeu_epi32(buffer, wins, depths);
    return wins;
}

/* Stores the bytes that have a bit, of eight that repeat. `to` holds `capacity`. */
LANES_INLINE void put_bytes(uint8_t *to, uint64_t bytes, unsigned bits, int capacity) {
    (void)capacity;
    _mm_mask_storeu_epi8(to, (__mmask16)bits, _mm_set1_epi64x((int64_t)bytes));
}

#else

#define MASKS_2(high) high, (high) | 0xFF, (high) | 0xFF00, (high) | 0xFFFF
#define MASKS_4(high)                                                                              \
    MASKS_2(high), MASKS_2((high) | 0xFF0000), MASKS_2((high) | 0xFF000000),                       \
        MASKS_2((high) | 0xFFFF0000)
#define MASKS_6(high)                                                                              \
    MASKS_4(high), MASKS_4((high) | 0xFF00000000), MASKS_4((high) | 0xFF0000000000),               \
        MASKS_4((high) | 0xFFFF00000000)
/* A byte for each bit. */
static const uint64_t byte_masks[256] = {MASKS_6(0), MASKS_6(0xFF000000000000),
                                         MASKS_6(0xFF00000000000000), MASKS_6(0xFFFF000000000000)};

LANES_INLINE unsigned test_depths(uint32_t *buffer, const DepthLanes *lanes, unsigned wanted,
                                  int size, bool writes) {
    unsigned wins = 0;
    UNROLL_4
    for (int at = 0; at < size; at += INTS) {
        Unsigneds depths = lanes->whole[at / INTS] + (lanes->fraction[at / INTS] >> DEPTH_FRACTION);
        Unsigneds old = (Unsigneds)ints_at(buffer + at);
#if LANES_BYTES == 32
        if (!__builtin_constant_p(wanted) || wanted != 255) {
            depths &= (Unsigneds)_mm256_cvtepi8_epi32(
                _mm_loadl_epi64((const __m128i *)&byte_masks[wanted]));
        }
        depths = (Unsigneds)_mm256_max_epu32((__m256i)depths, (__m256i)old);
        wins = bits_equal((Ints)depths, (Ints)old) ^ 255;
#else
        Ints bits = ints_at(lane_bits + at);
        Ints nearer = (depths > old) & (((int32_t)wanted & bits) == bits);
        depths = SELECT((Unsigneds)nearer, depths, old);
        wins |= bits_equal(nearer, ints_of(-1)) << at;
#endif
        if (writes) {
            INTS_AT(buffer, at) = (Ints)depths;
        }
    }
    return wins;
}

LANES_INLINE void put_bytes(uint8_t *to, uint64_t bytes, unsigned bits, int capacity) {
    if (__builtin_expect(capacity < RUN_PIXELS, 0)) {
        for (; bits; bits &= bits - 1) {
            to[__builtin_ctz(bits)] = (uint8_t)(bytes >> 8 * __builtin_ctz(bits));
        }
        return;
    }
    uint64_t beneath = 0;
    memcpy(&beneath, to, sizeof beneath);
    beneath ^= (beneath ^ bytes) & byte_masks[bits];
    memcpy(to, &beneath, sizeof beneath);
}

#endif

/* Bayer's pattern along four pixels: at the first and third, and at the second and fourth. */
typedef struct Levels {
    Shorts at[2];
} Levels;

LANES_INLINE Levels levels_at(Ints place, bool dithers) {
    Ints y = place >> 16;
    Ints level = ((place ^ y) & 1) << 3 | (y & 1) << 2 | ((place ^ y) & 2) | (y >> 1 & 1);
    Ints next = level ^ 8 ^ (place & 1) << 1;
    Shorts even = (Shorts)halves_all(8, 8);
    return dithers
               ? (Levels){{(Shorts)halves_of(level, level ^ 2), (Shorts)halves_of(next, next ^ 2)}}
               : (Levels){{even, even}};
}

/* The indices of four pixels, from the low byte up. */
LANES_INLINE Ints dithered(const Ints pairs[4], Levels levels) {
    Halves indices[2];
    UNROLL_4
    for (int i = 0; i < 2; i++) {
        Halves both = mixed_halves(pairs[i], (Ints)((Unsigneds)pairs[i + 2] << 16));
        Shorts shares = (Shorts)mixed_halves(pairs[i] >> 16, pairs[i + 2]) & 255;
        Halves is_light = (Halves)(levels.at[i] < shares);
        indices[i] = i ? SELECT(is_light, both, both << 8) : SELECT(is_light, both >> 8, both);
    }
    return (Ints)((indices[0] & 255) | (indices[1] & 0xFF00));
}

enum { AHEAD = 2 * BLOCK_RUNS }; /* runs, whose memory is fetched while others are drawn */

/* Both ends, since a row's last run may be the only one to reach into a cache line. */
LANES_INLINE void fetch_pixels(const FacePaint *paint, const Runs *runs, ptrdiff_t run) {
    __builtin_prefetch(paint->pixels + runs->pixel_at[run]);
    __builtin_prefetch(paint->pixels + runs->pixel_at[run] + RUN_PIXELS - 1);
}

LANES_INLINE void place_runs(const FacePaint *paint, Runs *runs, ptrdiff_t count) {
    ptrdiff_t run = 0;
    for (; run < count || run % BLOCK_RUNS; run += INTS) {
        const Ints place = ints_at(runs->place + run);
        INTS_AT(runs->pixel_at, run) = (place >> 16) * paint->pitch + (place & 0xFFFF);
        INTS_AT(runs->depth_at, run) = halves_dot((Halves)place, halves_all(1, paint->width));
        Ints wanted = ints_of((1 << FLAT_PIXELS) - 1);
        if (paint->varying) {
            wanted = (ints_of(1) << ints_min(ints_at(runs->rest + run), ints_of(RUN_PIXELS))) - 1;
        }
        if (paint->clearness) {
            Levels levels = levels_at(place, true);
            Shorts least = (Shorts)halves_all(paint->clearness, paint->clearness);
            Halves bits = ((Halves)(levels.at[0] >= least) & halves_all(0x1111, 0x4444)) |
                          ((Halves)(levels.at[1] >= least) & halves_all(0x2222, 0x8888));
            wanted &= (Ints)bits | (Ints)bits >> 16;
        }
        INTS_AT(runs->wanted, run) = wanted;
    }
    for (ptrdiff_t end = run + AHEAD; run < end; run += INTS) {
        INTS_AT(runs->pixel_at, run) = INTS_AT(runs->depth_at, run) = (Ints){0};
    }
}

LANES_INLINE void draw_flat_runs_with(const FacePaint *paint, const Runs *runs,
                                      const DepthSlope *slopes, ptrdiff_t count, bool is_solid) {
    uint8_t *const pixels = paint->pixels;
    uint32_t *const depths = paint->depths;
    const int width = paint->width;
    for (ptrdiff_t run = 0; run < count; run++) {
        const DepthLanes *onward = &slope_of_run(runs, slopes, run)->onward;
        DepthLanes lanes = depths_of(runs, slopes, run);
        const uint64_t pattern = runs->color[run] * UINT64_C(0x100000001);
        const unsigned wanted = is_solid ? (1U << FLAT_PIXELS) - 1 : runs->wanted[run];
        uint8_t *to = pixels + runs->pixel_at[run];
        const bool tests = is_solid || depths;
        uint32_t *buffer = tests ? depths + runs->depth_at[run] : NULL;
        ptrdiff_t rest = runs->rest[run];
        ptrdiff_t at = 0;
        for (; at < rest - FLAT_PIXELS; at += FLAT_PIXELS) {
            put_bytes(to + at, pattern,
                      tests ? test_depths(buffer + at, &lanes, wanted, FLAT_PIXELS, true) : wanted,
                      FLAT_PIXELS);
            UNROLL_4
            for (int i = 0; i < FLAT_VECTORS; i++) {
                lanes.whole[i] += onward->whole[i];
                lanes.fraction[i] += onward->fraction[i];
            }
        }
        const unsigned last = wanted & ((1U << (rest - at)) - 1);
        put_bytes(to + at, pattern,
                  tests ? test_depths(buffer + at, &lanes, last, FLAT_PIXELS, true) : last,
                  width - (uint16_t)runs->place[run] - (int)at);
    }
}

/* The rows of faces that have one colour. */
LANES_FUNCTION void draw_flat_runs(const FacePaint *paint, Runs *runs, const DepthSlope *slopes,
                                   ptrdiff_t count) {
    for (ptrdiff_t run = 0; run < count; run += INTS) {
        Ints pair = ints_at(runs->color + run);
        INTS_AT(runs->color, run) = dithered((Ints[]){pair, pair, pair, pair},
                                             levels_at(ints_at(runs->place + run), paint->dithers));
    }
    if (paint->clearness || !paint->depths) {
        draw_flat_runs_with(paint, runs, slopes, count, false);
    } else {
        draw_flat_runs_with(paint, runs, slopes, count, true);
    }
}

/* Leaves only the nearer pixels wanted. Returns the bits that any run has left. */
LANES_INLINE unsigned test_block(const FacePaint *paint, Runs *runs, const DepthSlope *slopes,
                                 ptrdiff_t first, bool writes) {
    unsigned any = 0;
    if (!paint->depths) {
        for (ptrdiff_t i = 0; i < BLOCK_RUNS; i++) {
            any |= runs->wanted[first + i];
        }
        return any;
    }
    UNROLL_4
    for (ptrdiff_t i = 0; i < BLOCK_RUNS; i++) {
        const ptrdiff_t run = first + i;
        __builtin_prefetch(paint->depths + runs->depth_at[run + AHEAD] + RUN_PIXELS);
        const DepthLanes lanes = depths_of(runs, slopes, run);
        any |= runs->wanted[run] = test_depths(paint->depths + runs->depth_at[run], &lanes,
                                               runs->wanted[run], RUN_PIXELS, writes);
    }
    return any;
}

/* For a texture whose indices are drawn as they are. */
LANES_INLINE void copy_texels(const pf_pixels *texture, const Fragments *offsets, int pixels,
                              uint32_t *wanted, uint64_t *indices) {
    for (int i = 0; i < pixels; i += 4) {
        UNROLL_4
        for (ptrdiff_t run = 0; run < BLOCK_RUNS; run++) {
            uint32_t four = 0;
            UNROLL_4
            for (int k = 0; k < 4; k++) {
                four |= (uint32_t)texture->data[offsets->at[i + k][run]] << 8 * k;
            }
            OPAQUE(four);
            memcpy((char *)(indices + run) + i, &four, sizeof four);
        }
    }
    const uint64_t ones = UINT64_MAX / 255;
    for (int run = 0; texture->keyed && run < BLOCK_RUNS; run++) {
        uint64_t differences = indices[run] ^ texture->key * ones;
        uint64_t solid = (((differences & 127 * ones) + 127 * ones) | differences) >> 7 & ones;
        wanted[run] &= (uint32_t)(solid * 0x0102040810204080 >> 56);
    }
}

/* Replaces offsets with colours, as in Faces. */
LANES_INLINE void color_texels(const FacePaint *paint, Fragments *texels, int pixels,
                               uint32_t *wanted) {
    for (int i = 0; paint->texture.data && i < pixels; i++) {
        FOR_LANES(lane) {
            Ints colors = INTS_AT(texels->at[i], lane) =
                words_in(paint->texel_colors, paint->texture.data, texels->at[i] + lane);
            if (paint->texture.keyed) {
                INTS_AT(wanted, lane) &=
                    ~(((colors >> 24 & 255) == paint->texture.key) & ints_of(1 << i));
            }
        }
    }
}

LANES_INLINE void dither_block(const FacePaint *paint, const Runs *runs, ptrdiff_t first,
                               int pixels, const Fragments *pairs, uint64_t *indices) {
    FOR_LANES(lane) {
        const Levels levels = levels_at(ints_at(runs->place + first + lane), paint->dithers);
        Ints fours[2] = {{0}};
        UNROLL_4
        for (int i = 0; i < 2; i++) {
            const int32_t(*at)[BLOCK_RUNS] = pairs->at + 4 * i;
            if (4 * i < pixels) {
                fours[i] = dithered((Ints[]){ints_at(at[0] + lane), ints_at(at[1] + lane),
                                             ints_at(at[2] + lane), ints_at(at[3] + lane)},
                                    levels);
            }
        }
        interleave(indices + lane, fours[0], fours[1]);
    }
}

LANES_INLINE void dither_ends(const FacePaint *paint, const Runs *runs, ptrdiff_t first,
                              const RunEnds *ends, uint64_t *indices) {
    FOR_LANES(lane) {
        const Levels levels = levels_at(ints_at(runs->place + first + lane), paint->dithers);
        Ints fours[2];
        UNROLL_4
        for (int i = 0; i < 2; i++) {
            const Ints pair = ints_at(ends->at[i] + lane);
            fours[i] = dithered((Ints[]){pair, pair, pair, pair}, levels);
        }
        interleave(indices + lane, SELECT(ints_at(ends->is_first[0] + lane), fours[0], fours[1]),
                   SELECT(ints_at(ends->is_first[1] + lane), fours[0], fours[1]));
    }
}

/* `given` is what `paint` is a copy of, and may be passed to other functions. */
LANES_INLINE void shade_block(const FacePaint *paint, const FacePaint *given, const Lamps *lamps,
                              Runs *runs, ptrdiff_t first, int pixels, Fragments *texels,
                              uint64_t *indices) {
    color_texels(paint, texels, pixels, runs->wanted + first);
    Fragments pairs;
    RunEnds ends;
    const bool tries_ends = pixels == RUN_PIXELS && !paint->texture.data && !paint->keeps_indices;
    if (find_pairs(given, lamps, runs, first, pixels, paint->texture.data ? texels : NULL, &pairs,
                   tries_ends ? &ends : NULL)) {
        dither_ends(paint, runs, first, &ends, indices);
    } else {
        dither_block(paint, runs, first, pixels, &pairs, indices);
    }
}

LANES_INLINE void put_block(const FacePaint *paint, const Runs *runs, ptrdiff_t first,
                            const uint64_t *indices) {
    Ints is_at_side = {0};
    FOR_LANES(lane) {
        is_at_side |= (ints_at(runs->place + first + lane) & 0xFFFF) > paint->width - RUN_PIXELS;
    }
    if (LANES_BYTES < 64 && bits_equal(is_at_side, ints_of(-1))) {
        for (ptrdiff_t i = 0, run = first; i < BLOCK_RUNS; i++, run++) {
            put_bytes(paint->pixels + runs->pixel_at[run], indices[i], runs->wanted[run],
                      paint->width - (runs->place[run] & 0xFFFF));
        }
        return;
    }
    UNROLL_4
    for (ptrdiff_t i = 0; i < BLOCK_RUNS; i++) {
        fetch_pixels(paint, runs, first + i + AHEAD);
        put_bytes(paint->pixels + runs->pixel_at[first + i], indices[i], runs->wanted[first + i],
                  RUN_PIXELS);
    }
}

LANES_FUNCTION void draw_runs(const FacePaint *given, Runs *runs, const DepthSlope *slopes,
                              ptrdiff_t count) {
    const FacePaint own = *given; /* which no store can change */
    const FacePaint *paint = &own;
    const Lamps lamps = lamps_of(paint);
    _Alignas(64) uint64_t indices[BLOCK_RUNS] = {0};
    for (ptrdiff_t run = 0; run < AHEAD; run++) {
        fetch_pixels(paint, runs, run);
    }
    for (ptrdiff_t first = 0; first < count; first += BLOCK_RUNS) {
        unsigned any = paint->texture.keyed ? test_block(paint, runs, slopes, first, false)
                                            : test_block(paint, runs, slopes, first, true);
        if (!any) {
            continue;
        }
        const int pixels = any >> 4 ? RUN_PIXELS : 4;
        Fragments texels;
        if (paint->texture.data) {
            find_run_texels(paint, runs, first, pixels, &texels);
        }
        if (paint->keeps_indices && !paint->fog->rate) {
            copy_texels(&paint->texture, &texels, pixels, runs->wanted + first, indices);
        } else {
            shade_block(paint, given, &lamps, runs, first, pixels, &texels, indices);
        }
        if (paint->texture.keyed) {
            test_block(paint, runs, slopes, first, true);
        }
        put_block(paint, runs, first, indices);
    }
}

#endif
