/* Runs of up to RUN_PIXELS of a face's row: their depths are tested, and their pixels drawn. */
#ifndef PF_GFX_KERNELS_LANES_RUNS_H
#define PF_GFX_KERNELS_LANES_RUNS_H

#include "gfx/kernels/lanes_shading.h"

/* A run's numbers lie REALS apart, between those of the rows that were cut along with it. */
enum {
    RUN_PIXEL = 0, /* this and the next are offsets */
    RUN_DEPTH_AT = REALS,
    RUN_LENGTH = 2 * REALS,
    RUN_ROOM = 3 * REALS,   /* up to the viewport's side */
    RUN_LEVELS = 4 * REALS, /* an offset in dither_levels */
    RUN_DEPTH = 5 * REALS,
    RUN_FRACTION = 6 * REALS, /* of the depth */
    RUN_FACE = 7 * REALS,     /* an offset in `faces` */
    RUN_VALUES = 8 * REALS,   /* each, and then its step */
    RUN_WORDS = 3072
};

/* What a face adds to each pixel of a run. */
enum {
    FACE_DEPTH = 0,
    FACE_FRACTION = RUN_PIXELS,
    FACE_COLOR = 2 * RUN_PIXELS,
    FACE_WORDS = 3 * RUN_PIXELS
};

/* Those that wait to be drawn, at the offsets that `order` lists. */
typedef struct Runs {
    _Alignas(64) uint32_t words[RUN_WORDS];
    uint32_t faces[MAX_FACES * FACE_WORDS];
    uint32_t order[RUN_WORDS / 8 + REALS];
} Runs;

/* Bayer's pattern, in rows of 16, and then the one level of a scene that does not dither. */
#define BAYER_ROW(a, b, c, d) a, b, c, d, a, b, c, d, a, b, c, d, a, b, c, d
static const int32_t dither_levels[] = {BAYER_ROW(0, 8, 2, 10), BAYER_ROW(12, 4, 14, 6),
                                        BAYER_ROW(3, 11, 1, 9), BAYER_ROW(15, 7, 13, 5),
                                        BAYER_ROW(8, 8, 8, 8)};
enum { EVEN_LEVELS = 64 };

#define PIECE_AT(address) (*(Piece *)(address))
#define FOR_PIECES(at) UNROLL_4 for (int at = 0; at < RUN_PIXELS; at += PIECE)

LANES_INLINE Piece piece_at(const uint32_t *from) { return *(const Piece *)from; }
LANES_INLINE Piece numbers_from(int at) { return *(const Piece *)(lane_numbers + at); }
LANES_INLINE SignedPiece levels_at(size_t at) { return *(const SignedPiece *)(dither_levels + at); }

/* Keeps those of the depths that are nearer than the buffer's, and makes the others 0. */
LANES_INLINE Piece test_depths(uint32_t *buffer, Piece depths, bool writes) {
#if LANES_BYTES > 16
    _mm_prefetch((const char *)buffer + 64, _MM_HINT_T0); /* for the next run, or the next face */
#endif
#if LANES_BYTES == 64
    __mmask8 wins = _mm256_cmpgt_epu32_mask((__m256i)depths, (__m256i)PIECE_AT(buffer));
    if (writes) {
        _mm256_mask_storeu_epi32(buffer, wins, (__m256i)depths);
    }
    return (Piece)_mm256_maskz_mov_epi32(wins, (__m256i)depths);
#else
    Piece old = PIECE_AT(buffer);
    Piece wins = (Piece)(depths > old);
    if (writes) {
        PIECE_AT(buffer) = SELECT(wins, depths, old);
    }
    return depths & wins;
#endif
}

/* 0 for the pixels that a run lacks. */
LANES_INLINE Piece depths_of(const Runs *runs, const uint32_t *run, int at, int clearness) {
    const uint32_t *face = runs->faces + run[RUN_FACE] + at;
    Piece numbers = numbers_from(at);
    Piece depths = run[RUN_DEPTH] + piece_at(face + FACE_DEPTH) +
                   ((run[RUN_FRACTION] + piece_at(face + FACE_FRACTION)) >> DEPTH_FRACTION);
    if (clearness) {
        depths &= (Piece)(levels_at(run[RUN_LEVELS] + (size_t)at) >= clearness);
    }
    return depths & (Piece)((SignedPiece)numbers < (int32_t)run[RUN_LENGTH]);
}

LANES_INLINE void put_pairs(uint8_t *pixels, const uint32_t *run, int at, Piece pairs, Piece wanted,
                            bool dithers) {
    SignedPiece levels = levels_at(dithers ? run[RUN_LEVELS] + (size_t)at : EVEN_LEVELS);
    Piece is_light = (Piece)(levels < (SignedPiece)(pairs >> 16 & 255));
    put_bytes(pixels + (int32_t)run[RUN_PIXEL] + at, SELECT(is_light, pairs >> 8, pairs), wanted,
              (int)run[RUN_ROOM] - at);
}

LANES_INLINE bool is_any(Piece piece) {
#if LANES_BYTES > 16
    return !_mm256_testz_si256((__m256i)piece, (__m256i)piece);
#else
    return (((RealMask)piece)[0] | ((RealMask)piece)[1]) != 0;
#endif
}

/* `is_plain` says that the paint dithers and leaves no holes. */
LANES_INLINE void draw_runs_with(const FacePaint *paint, const Runs *runs, int count,
                                 int value_count, bool is_plain) {
    uint8_t *const pixels = paint->pixels;
    uint32_t *const depths = paint->depths;
    const int clearness = is_plain ? 0 : paint->clearness;
    const bool dithers = is_plain || paint->dithers;
    const bool is_keyed = !is_plain && paint->texture.keyed;
    for (int i = 0; value_count == 0 && i < count; i++) {
        const uint32_t *run = runs->words + runs->order[i];
        FOR_PIECES(at) {
            Piece wins = test_depths(depths + run[RUN_DEPTH_AT] + at,
                                     depths_of(runs, run, at, clearness), true);
            put_pairs(pixels, run, at, piece_at(runs->faces + run[RUN_FACE] + FACE_COLOR), wins,
                      dithers);
        }
    }
    for (int first = 0; value_count > 0 && first < count; first += FRAGMENT_RUNS) {
        Fragments all;
        _Alignas(32) uint32_t wins[FRAGMENT_RUNS][RUN_PIXELS];
        const uint32_t *shown_runs[FRAGMENT_RUNS];
        size_t shown = 0;
        size_t end = 0;
        for (int i = first; i < pf_min(first + FRAGMENT_RUNS, count); i++) {
            const uint32_t *run = shown_runs[shown] = runs->words + runs->order[i];
            Piece any = {0};
            FOR_PIECES(at) {
                any |= PIECE_AT(wins[shown] + at) =
                    test_depths(depths + run[RUN_DEPTH_AT] + at,
                                depths_of(runs, run, at, clearness), !is_keyed);
            }
            if (!is_any(any)) {
                continue;
            }
            FOR_PIECES(at) {
                PIECE_AT(all.colors + end + at) =
                    piece_at(runs->faces + run[RUN_FACE] + FACE_COLOR);
                UNROLL_4
                for (int v = 0; v < value_count; v++) {
                    PIECE_AT(all.values[v] + end + at) =
                        run[RUN_VALUES + 2 * v * REALS] +
                        numbers_from(at) * run[RUN_VALUES + (2 * v + 1) * REALS];
                }
            }
            end += run[RUN_LENGTH];
            shown++;
        }
        INTS_AT(all.colors, end) = (Ints){0};
        for (int v = 0; v < value_count; v++) {
            INTS_AT(all.values[v], end) = (Ints){0};
        }
        shade_fragments(paint, &all, (int)end);
        const uint32_t *pairs = all.pairs;
        for (size_t i = 0; i < shown; i++) {
            const uint32_t *run = shown_runs[i];
            FOR_PIECES(at) {
                Piece pair = piece_at(pairs + at);
                Piece wanted = PIECE_AT(wins[i] + at);
                if (is_keyed) {
                    wanted = test_depths(depths + run[RUN_DEPTH_AT] + at,
                                         wanted & (Piece)(pair != 0), true);
                }
                put_pairs(pixels, run, at, pair, wanted, dithers);
            }
            pairs += run[RUN_LENGTH];
        }
    }
}

LANES_FUNCTION void draw_runs(const FacePaint *paint, const Runs *runs, int count) {
    if (paint->clearness || !paint->dithers || paint->texture.keyed) {
        draw_runs_with(paint, runs, count, paint->value_count, false);
    } else if (paint->value_count == 0) {
        draw_runs_with(paint, runs, count, 0, true);
    } else if (paint->value_count == 2) {
        draw_runs_with(paint, runs, count, 2, true);
    } else {
        draw_runs_with(paint, runs, count, paint->value_count, true);
    }
}

#endif
