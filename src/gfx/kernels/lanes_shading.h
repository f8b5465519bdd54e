/* The colours of a 3D scene's pixels. Each lane is a run, and steps along it, so none is idle where
 * faces are small. Two numbers share a lane wherever 16 bits will do. */
#ifndef PF_GFX_KERNELS_LANES_SHADING_H
#define PF_GFX_KERNELS_LANES_SHADING_H

#include "gfx/kernels/lanes.h"

enum { BLOCK_RUNS = 16, MAX_RUNS = 16 * BLOCK_RUNS, RUN_CAPACITY = MAX_RUNS + 3 * BLOCK_RUNS };

/* The VALUES, as a run holds them: LIGHT_A with LIGHT_B, and TEXTURE_U with TEXTURE_V. */
enum { LIGHT_WORD, THIRD_WORD, TEXTURE_WORD, DISTANCE_WORD, RUN_WORDS };

/* Those that wait to be drawn. A run is up to RUN_PIXELS of a face's row, or the whole row if the
 * face has one colour. */
typedef struct Runs {
    int32_t place[RUN_CAPACITY]; /* x and y, in halves */
    int32_t rest[RUN_CAPACITY];  /* the pixels from there to the row's end */
    uint32_t depth[RUN_CAPACITY], fraction[RUN_CAPACITY]; /* of the depth */
    uint32_t slope_at[RUN_CAPACITY];                      /* of its face, in bytes */
    uint32_t color[RUN_CAPACITY]; /* as in Faces; a pair if the face has one colour */
    uint32_t words[RUN_WORDS][RUN_CAPACITY], steps[RUN_WORDS][RUN_CAPACITY];
    /* Worked out: */
    int32_t pixel_at[RUN_CAPACITY], depth_at[RUN_CAPACITY];
    uint32_t wanted[RUN_CAPACITY]; /* a bit for each pixel that is to be drawn */
} Runs;

/* Something of each pixel of a block of runs. */
typedef struct Fragments {
    _Alignas(64) int32_t at[RUN_PIXELS][BLOCK_RUNS];
} Fragments;

#define FOR_LANES(lane) for (ptrdiff_t lane = 0; lane < BLOCK_RUNS; lane += INTS)

/* A word stays as it is past the end of its row, so that no colour is matched in vain. */
LANES_INLINE Halves stepped(Halves halves, const Runs *runs, int word, ptrdiff_t run, int pixel) {
    Ints step =
        ints_at(runs->steps[word] + run) & (ints_at(runs->rest + run) > (lane_numbers + 1)[pixel]);
    if (word == DISTANCE_WORD) {
        return (Halves)((Unsigneds)halves + (Unsigneds)step);
    }
    return halves + (Halves)step;
}

LANES_INLINE Halves word_of(const Runs *runs, int word, ptrdiff_t run) {
    return (Halves)ints_at(runs->words[word] + run);
}

/* The third part's high half is 0. */
typedef struct Normals {
    Halves first_two, third;
} Normals;

/* a * b >> LIGHT_BITS, where a is signed, and b is from 0 to 32,767. */
LANES_INLINE Halves scaled_part(Halves a, Halves b) {
    return signed_high_product(a, b) << (16 - LIGHT_BITS) | (a * b) >> LIGHT_BITS;
}

LANES_INLINE Normals restored_normals(Normals n) {
    n.third = (Halves)((Ints)n.third & 0xFFFF);
    UNROLL_4
    for (int step = 0; step < 2; step++) {
        Ints square =
            (halves_dot(n.first_two, n.first_two) + halves_dot(n.third, n.third)) >> LIGHT_BITS;
        Ints factor = (3 * FULL_LIGHT - square) >> 1;
        n = (Normals){scaled_part(n.first_two, halves_of(factor, factor)),
                      (Halves)(halves_dot(n.third, (Halves)factor) >> LIGHT_BITS & 0xFFFF)};
    }
    return n;
}

/* Half of each part of a direction. That may be just too much for 16 bits, and is then split. */
typedef struct Direction {
    Halves first_two[2], third[2];
    bool is_split;
} Direction;

LANES_INLINE Direction direction_of(Triple way) {
    const int halves[3] = {way.a >> 1, way.b >> 1, way.c >> 1};
    int most[3];
    for (int i = 0; i < 3; i++) {
        most[i] = pf_clamp(halves[i], INT16_MIN, INT16_MAX);
    }
    return (Direction){
        {halves_all(most[0] & 0xFFFF, most[1]),
         halves_all((halves[0] - most[0]) & 0xFFFF, halves[1] - most[1])},
        {halves_all(most[2] & 0xFFFF, 0), halves_all((halves[2] - most[2]) & 0xFFFF, 0)},
        most[0] != halves[0] || most[1] != halves[1] || most[2] != halves[2]};
}

LANES_INLINE Ints facings(Normals n, const Direction *way) {
    Ints sum = halves_dot(n.first_two, way->first_two[0]) + halves_dot(n.third, way->third[0]);
    if (way->is_split) {
        sum += halves_dot(n.first_two, way->first_two[1]) + halves_dot(n.third, way->third[1]);
    }
    return sum >> 15;
}

typedef struct Lamps {
    Direction sun, halfway, zenith;
    int shine, sharpness;
} Lamps;

LANES_INLINE Lamps lamps_of(const FacePaint *paint) {
    const Lighting *lighting = paint->lighting;
    return (Lamps){direction_of(lighting->sun), direction_of(lighting->halfway),
                   direction_of(lighting->zenith), paint->shine, paint->sharpness};
}

/* For two vectors of normals: one in the low halves, and one in the high. */
typedef struct Lights {
    Halves ambient, sunlight, highlight;
} Lights;

LANES_INLINE Halves both_facings(const Normals normals[2], const Direction *way) {
    return halves_of(facings(normals[0], way) & 0xFFFF, facings(normals[1], way));
}

LANES_INLINE Halves within_light(Halves facing) {
    return halves_min(facing & ~(Halves)((Shorts)facing >> 15), halves_all(FULL_LIGHT, FULL_LIGHT));
}

LANES_INLINE Lights lights_on(const Lamps *lamps, const Normals normals[2]) {
    const Halves cosine = within_light(both_facings(normals, &lamps->sun));
    const Halves upward = both_facings(normals, &lamps->zenith);
    const Halves sign = (Halves)((Shorts)upward >> 15);
    Lights lights = {FULL_LIGHT + (((((upward ^ sign) - sign) * 3 >> 3) ^ sign) - sign),
                     cosine + high_product(cosine << 1, FULL_LIGHT - cosine)};
    if (lamps->shine) {
        Halves highlight = within_light(both_facings(normals, &lamps->halfway));
        for (int step = 0; step < lamps->sharpness; step++) {
            highlight = high_product(highlight << 1, highlight << 1);
        }
        Halves limit = halves_min(cosine, halves_all(FULL_LIGHT / 4, FULL_LIGHT / 4)) << 2;
        lights.highlight =
            high_product(halves_min(highlight, limit), halves_all(lamps->shine, lamps->shine) << 8);
    }
    return lights;
}

/* Loops that are short keep more of their turns in flight, so each step has its own. */
LANES_FUNCTION void find_normals(const Runs *runs, ptrdiff_t first, int pixels,
                                 Fragments parts[2]) {
    FOR_LANES(lane) {
        Normals n = {word_of(runs, LIGHT_WORD, first + lane),
                     word_of(runs, THIRD_WORD, first + lane)};
        for (int i = 0; i < pixels; i++) {
            Normals whole = restored_normals(n);
            INTS_AT(parts[0].at[i], lane) = (Ints)whole.first_two;
            INTS_AT(parts[1].at[i], lane) = (Ints)whole.third;
            n = (Normals){stepped(n.first_two, runs, LIGHT_WORD, first + lane, i),
                          stepped(n.third, runs, THIRD_WORD, first + lane, i)};
        }
    }
}

/* Replaces normals with light, as in LIGHT_WORD and THIRD_WORD. The pixels are an even number. */
LANES_INLINE void light_normals(const Lamps *lamps, int pixels, Fragments parts[2]) {
    for (int i = 0; i < pixels; i += 2) {
        FOR_LANES(lane) {
            Normals normals[2];
            UNROLL_4
            for (int k = 0; k < 2; k++) {
                normals[k] = (Normals){(Halves)ints_at(parts[0].at[i + k] + lane),
                                       (Halves)ints_at(parts[1].at[i + k] + lane)};
            }
            Lights lights = lights_on(lamps, normals);
            INTS_AT(parts[0].at[i], lane) =
                (Ints)halves_of((Ints)lights.ambient & 0xFFFF, (Ints)lights.sunlight);
            INTS_AT(parts[0].at[i + 1], lane) =
                (Ints)lights.ambient >> 16 | ((Ints)lights.sunlight & ~0xFFFF);
            INTS_AT(parts[1].at[i], lane) = (Ints)lights.highlight & 0xFFFF;
            INTS_AT(parts[1].at[i + 1], lane) = (Ints)lights.highlight >> 16;
        }
    }
}

/* Offsets in the texture, whose pitch fits 16 bits. */
LANES_INLINE void find_run_texels(const FacePaint *paint, const Runs *runs, ptrdiff_t first,
                                  int pixels, Fragments *offsets) {
    const Halves size = halves_all(paint->texture.width, paint->texture.height);
    const Halves bytes = halves_all(1, paint->texture.pitch);
    const bool mirrors = paint->light == MIRRORING;
    for (ptrdiff_t lane = 0, run = first; !mirrors && lane < BLOCK_RUNS;
         lane += INTS, run += INTS) {
        Halves place = word_of(runs, TEXTURE_WORD, run);
        const Halves step = (Halves)ints_at(runs->steps[TEXTURE_WORD] + run);
        UNROLL_4
        for (int i = 0; i < pixels; i++) {
            INTS_AT(offsets->at[i], lane) = halves_dot(high_product(place, size), bytes);
            place += step;
        }
    }
    Fragments normals[2];
    if (mirrors) {
        find_normals(runs, first, pixels, normals);
    }
    for (int i = 0; mirrors && i < pixels; i++) {
        FOR_LANES(lane) {
            Ints normal = ints_at(normals[0].at[i] + lane);
            Halves place = halves_of(
                ints_clamp(PF_ONE / 2 + halves_dot((Halves)normal, halves_all(2, 0)), 0, 0xFFFF),
                ints_clamp(PF_ONE / 2 - (normal >> 16) * 2, 0, 0xFFFF));
            INTS_AT(offsets->at[i], lane) = halves_dot(high_product(place, size), bytes);
        }
    }
}

/* The rate has 41 bits, and the product with it no more. */
LANES_INLINE Ints fogs_at(const Fog *fog, Ints distance) {
    int64_t end = (int64_t)fog->start + fog->length;
    distance = ints_clamp(distance, fog->start, end > INT32_MAX ? INT32_MAX : (int32_t)end);
    Unsigneds way = (Unsigneds)distance - (uint32_t)fog->start;
    Unsigneds low = way & 0xFFFF;
    uint32_t rate = (uint32_t)fog->rate & 0xFFFF;
    Unsigneds thick = way * (uint32_t)(fog->rate >> 16) + (way >> 16) * rate + (low * rate >> 16);
    Ints clear = 256 - (Ints)(thick >> 16);
    return 256 - (small_product(clear, clear) >> 8);
}

/* Red with blue, and green alone. */
typedef struct ColorLanes {
    Halves outer, green;
} ColorLanes;

LANES_INLINE ColorLanes color_lanes(pf_color color) {
    return (ColorLanes){halves_all(color.r, color.b), halves_all(color.g, 0)};
}

LANES_INLINE ColorLanes fogged(ColorLanes colors, ColorLanes fog, Ints thickness) {
    Halves share = halves_of(thickness, thickness);
    return (ColorLanes){(colors.outer * (256 - share) + fog.outer * share) >> 8,
                        (colors.green * (256 - share) + fog.green * share) >> 8};
}

/* Finds each fragment's cell of the colour cube. `texels` are as in Faces, or NULL for the faces'
 * own colours. The last three are as the paint has them. */
LANES_INLINE void find_cells(const FacePaint *paint, const Lamps *lamps, const Runs *runs,
                             ptrdiff_t first, int pixels, const Fragments *texels, Fragments *cells,
                             Fragments *fogs, FaceLight light_kind, bool shines, bool has_fog) {
    const Lighting lighting = *paint->lighting;
    const Fog fog = *paint->fog;
    const bool by_normals = light_kind == LIT_BY_NORMALS;
    const bool is_lit = by_normals || light_kind == LIT_AT_CORNERS;
    const Halves reds = halves_all(lighting.ambient.r, lighting.sunlight.r);
    const Halves greens = halves_all(lighting.ambient.g, lighting.sunlight.g);
    const Halves blues = halves_all(lighting.ambient.b, lighting.sunlight.b);
    const ColorLanes sunlight = color_lanes(lighting.sunlight);
    const ColorLanes fog_color = color_lanes(fog.color);
    Fragments lights[2];
    if (by_normals) {
        find_normals(runs, first, pixels, lights);
        light_normals(lamps, pixels, lights);
    }
    FOR_LANES(lane) {
        const ptrdiff_t run = first + lane;
        const Ints own = ints_at(runs->color + run);
        Halves first_two = word_of(runs, LIGHT_WORD, run);
        Halves third = word_of(runs, THIRD_WORD, run);
        Halves distance = word_of(runs, DISTANCE_WORD, run);
        for (int i = 0; i < pixels; i++) {
            Ints color = texels ? ints_at(texels->at[i] + lane) : own;
            ColorLanes parts = {(Halves)color & 255, (Halves)(color >> 8 & 255)};
            if (is_lit) {
                Halves light = first_two;
                Ints highlight = (Ints)third & 0xFFFF;
                if (by_normals) {
                    light = (Halves)ints_at(lights[0].at[i] + lane);
                    highlight = ints_at(lights[1].at[i] + lane);
                }
                Ints outer = halves_dot(light, reds) >> LIGHT_BITS |
                             (halves_dot(light, blues) << (16 - LIGHT_BITS) & ~0xFFFF);
                Ints green = halves_dot(light, greens) >> LIGHT_BITS;
                parts = (ColorLanes){high_product((Halves)color << 8, (Halves)outer),
                                     high_product((Halves)(color & 0xFF00), (Halves)green)};
                if (shines) {
                    Halves strength = halves_of(highlight, highlight) << (16 - LIGHT_BITS);
                    parts.outer += high_product(strength, sunlight.outer);
                    parts.green += high_product(strength, sunlight.green);
                }
                parts.outer = halves_min(parts.outer, halves_all(255, 255));
                parts.green = halves_min(parts.green, halves_all(255, 255));
                first_two = stepped(first_two, runs, LIGHT_WORD, run, i);
                third = shines ? stepped(third, runs, THIRD_WORD, run, i) : third;
            }
            if (has_fog) {
                Ints thickness = INTS_AT(fogs->at[i], lane) = fogs_at(&fog, (Ints)distance);
                parts = fogged(parts, fog_color, thickness);
                distance = stepped(distance, runs, DISTANCE_WORD, run, i);
            }
            INTS_AT(cells->at[i], lane) = halves_dot(parts.outer >> 2, halves_all(1 << 12, 1)) |
                                          ((Ints)parts.green & 252) << 4;
        }
    }
}

/* On a large face, a run seldom has other cells than those at its ends. */
typedef struct RunEnds {
    _Alignas(64) int32_t at[2][BLOCK_RUNS]; /* the first pixel's cell and the last's; then pairs */
    int32_t is_first[2][BLOCK_RUNS];        /* a byte for each pixel, in fours */
} RunEnds;

/* Returns whether that is so for all of a block. */
LANES_INLINE bool find_ends(const Fragments *cells, RunEnds *ends) {
    Ints is_end = ints_of(-1);
    FOR_LANES(lane) {
        const Ints first = INTS_AT(ends->at[0], lane) = ints_at(cells->at[0] + lane);
        const Ints last = INTS_AT(ends->at[1], lane) = ints_at(cells->at[RUN_PIXELS - 1] + lane);
        Unsigneds is_first[2] = {{0}};
        UNROLL_FULLY
        for (int i = 0; i < RUN_PIXELS; i++) {
            const Ints cell = ints_at(cells->at[i] + lane);
            is_first[i / 4] |= (Unsigneds)(cell == first) & 255U << i % 4 * 8;
            is_end &= (cell == first) | (cell == last);
        }
        INTS_AT(ends->is_first[0], lane) = (Ints)is_first[0];
        INTS_AT(ends->is_first[1], lane) = (Ints)is_first[1];
    }
    return !bits_equal(is_end, (Ints){0});
}

/* The cells of two pixels: their low 16 bits, and their six of red. */
typedef struct CellHalves {
    Halves lows, reds;
} CellHalves;

LANES_INLINE Ints cell_in(CellHalves two, bool is_high) {
    const Halves highs = two.reds >> 4;
    return (Ints)(is_high ? mixed_halves((Ints)two.lows >> 16, (Ints)highs)
                          : mixed_halves((Ints)two.lows, (Ints)((Unsigneds)highs << 16)));
}

/* Light that `is_white` falls on all three parts alike. */
LANES_INLINE CellHalves matte_cells(const Halves lamps[3], bool is_white, Ints one, Ints other,
                                    Halves light, Halves other_light) {
    const Halves red_green = mixed_halves(one, (Ints)((Unsigneds)other << 16));
    const Halves colors[3] = {red_green << 8, red_green & 0xFF00,
                              mixed_halves(one >> 16, other) << 8};
    Halves parts[3];
    UNROLL_4
    for (int k = 0; k < 3; k++) {
        const Halves lamp = lamps[is_white ? 0 : k];
        const Halves falling = mixed_halves(halves_dot(light, lamp) >> LIGHT_BITS,
                                            halves_dot(other_light, lamp) << (16 - LIGHT_BITS));
        parts[k] = halves_min(high_product(colors[k], falling), halves_all(255, 255)) >> 2;
    }
    return (CellHalves){parts[0] << 12 | parts[1] << 6 | parts[2], parts[0]};
}

/* As find_ends, from pixels 0 with 2, 1 with 3, 4 with 6, and 5 with 7. Red runs one way along a
 * run, so where it changes little, the low bits tell cells apart. */
LANES_INLINE bool find_matte_ends(CellHalves (*twos)[4], RunEnds *ends) {
    Ints is_end = ints_of(-1);
    FOR_LANES(lane) {
        const CellHalves *two = twos[lane / INTS];
        const Ints first = INTS_AT(ends->at[0], lane) = cell_in(two[0], false);
        const Ints last = INTS_AT(ends->at[1], lane) = cell_in(two[3], true);
        const Halves firsts = mixed_halves(first, (Ints)((Unsigneds)first << 16));
        const Halves lasts = mixed_halves(last, (Ints)((Unsigneds)last << 16));
        const Ints reddening = (last >> 12) - (first >> 12);
        is_end &= (reddening < 16) & (reddening > -16);
        UNROLL_4
        for (int i = 0; i < 2; i++, two += 2) {
            const Ints even = (Ints)(two[0].lows == firsts);
            const Ints odd = (Ints)(two[1].lows == firsts);
            is_end &= (even | (Ints)(two[0].lows == lasts)) & (odd | (Ints)(two[1].lows == lasts));
            INTS_AT(ends->is_first[i], lane) = SELECT(0xFF00FF, even, odd);
        }
    }
    return bits_equal(is_end, ints_of(-1)) == (1U << INTS) - 1;
}

/* Replaces the cells with their pairs. False if one is not yet known. */
LANES_INLINE bool look_up_ends(const void *table, RunEnds *ends) {
    Ints known = ints_of(KNOWN_PAIR);
    for (int i = 0; i < 2; i++) {
        UNROLL_4
        FOR_LANES(lane) {
            known &= INTS_AT(ends->at[i], lane) = words_in(table, NULL, ends->at[i] + lane);
        }
    }
    return !bits_equal(known, (Ints){0});
}

/* As find_cells, for faces that are lit at their corners, with no highlight or fog. Returns whether
 * it has filled in `ends` instead. */
LANES_INLINE bool find_matte_cells(const FacePaint *paint, const Runs *runs, ptrdiff_t first,
                                   int pixels, const Fragments *texels, Fragments *cells,
                                   RunEnds *ends, bool is_white) {
    const Lighting *lighting = paint->lighting;
    const Halves lamps[3] = {halves_all(lighting->ambient.r, lighting->sunlight.r),
                             halves_all(lighting->ambient.g, lighting->sunlight.g),
                             halves_all(lighting->ambient.b, lighting->sunlight.b)};
    CellHalves twos[BLOCK_RUNS / INTS][4];
    FOR_LANES(lane) {
        const ptrdiff_t run = first + lane;
        const Ints own = ints_at(runs->color + run);
        const Ints steps = ints_at(runs->steps[LIGHT_WORD] + run);
        Ints rest = ints_at(runs->rest + run);
        Halves lights[5];
        lights[4] = word_of(runs, LIGHT_WORD, run);
        for (int i = 0; i < pixels; i += 4, rest -= 4) {
            lights[0] = lights[4];
            UNROLL_4
            for (int k = 1; k <= 4; k++) {
                lights[k] = lights[k - 1] + (Halves)(steps & (rest > k));
            }
            UNROLL_4
            for (int k = 0; k < 2; k++) {
                const CellHalves two = matte_cells(
                    lamps, is_white, texels ? ints_at(texels->at[i + k] + lane) : own,
                    texels ? ints_at(texels->at[i + k + 2] + lane) : own, lights[k], lights[k + 2]);
                if (ends) {
                    twos[lane / INTS][i / 2 + k] = two;
                } else {
                    INTS_AT(cells->at[i + k], lane) = cell_in(two, false);
                    INTS_AT(cells->at[i + k + 2], lane) = cell_in(two, true);
                }
            }
        }
    }
    if (!ends || (find_matte_ends(twos, ends) && look_up_ends(paint->pairs, ends))) {
        return ends != NULL;
    }
    FOR_LANES(lane) {
        UNROLL_FULLY
        for (int i = 0; i < RUN_PIXELS; i++) {
            INTS_AT(cells->at[i], lane) = cell_in(twos[lane / INTS][i / 4 * 2 + i % 2], i & 2);
        }
    }
    return false;
}

LANES_INLINE void look_up_pairs(const FacePaint *paint, int pixels, const Fragments *cells,
                                Fragments *pairs) {
    const void *table = paint->pairs;
    Ints known = ints_of(KNOWN_PAIR);
    for (int i = 0; i < pixels; i++) {
        UNROLL_4
        FOR_LANES(lane) {
            known &= INTS_AT(pairs->at[i], lane) = words_in(table, NULL, cells->at[i] + lane);
        }
    }
    for (int i = 0; bits_equal(known, (Ints){0}) && i < pixels * BLOCK_RUNS; i++) {
        int32_t cell = cells->at[i / BLOCK_RUNS][i % BLOCK_RUNS];
        int32_t pair = word_in(table, NULL, cell);
        pairs->at[i / BLOCK_RUNS][i % BLOCK_RUNS] =
            pair ? pair : (int32_t)paint->find_pair(paint->table, cell);
    }
}

LANES_INLINE bool is_grey(pf_color color) { return color.r == color.g && color.g == color.b; }

LANES_INLINE bool find_any_matte_cells(const FacePaint *paint, const Runs *runs, ptrdiff_t first,
                                       int pixels, const Fragments *texels, Fragments *cells,
                                       RunEnds *ends, bool is_white) {
    if (ends) {
        return find_matte_cells(paint, runs, first, RUN_PIXELS, NULL, cells, ends, is_white);
    }
    return texels ? find_matte_cells(paint, runs, first, pixels, texels, cells, NULL, is_white)
                  : find_matte_cells(paint, runs, first, pixels, NULL, cells, NULL, is_white);
}

/* For the first few pixels of each of a block of runs. `texels` is as for find_cells, and
 * `lamps` are for LIT_BY_NORMALS. Returns whether it has filled in `ends` instead, which may be
 * given for whole runs with no texture and no indices to keep. */
LANES_FUNCTION bool find_pairs(const FacePaint *paint, const Lamps *lamps, const Runs *runs,
                               ptrdiff_t first, int pixels, const Fragments *texels,
                               Fragments *pairs, RunEnds *ends) {
    Fragments cells;
    Fragments fogs;
    const bool is_matte = paint->light == LIT_AT_CORNERS && !paint->shine && !paint->fog->rate;
    if (is_matte) {
        const bool is_white =
            is_grey(paint->lighting->sunlight) && is_grey(paint->lighting->ambient);
        if (is_white
                ? find_any_matte_cells(paint, runs, first, pixels, texels, &cells, ends, true)
                : find_any_matte_cells(paint, runs, first, pixels, texels, &cells, ends, false)) {
            return true;
        }
    } else if (paint->light == LIT_BY_NORMALS && !paint->fog->rate) {
        find_cells(paint, lamps, runs, first, pixels, texels, &cells, NULL, LIT_BY_NORMALS, true,
                   false);
    } else {
        find_cells(paint, lamps, runs, first, pixels, texels, &cells, &fogs, paint->light,
                   paint->shine != 0, paint->fog->rate != 0);
    }
    if (ends && !is_matte && find_ends(&cells, ends) && look_up_ends(paint->pairs, ends)) {
        return true;
    }
    look_up_pairs(paint, pixels, &cells, pairs);
    for (int i = 0; paint->keeps_indices && paint->fog->rate && i < pixels; i++) {
        FOR_LANES(lane) {
            Ints color =
                texels ? ints_at(texels->at[i] + lane) : ints_at(runs->color + first + lane);
            INTS_AT(pairs->at[i], lane) = SELECT(ints_at(fogs.at[i] + lane) == 0, color >> 24 & 255,
                                                 ints_at(pairs->at[i] + lane));
        }
    }
    return false;
}

#endif
