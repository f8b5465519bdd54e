/* A row of a tile map in AVX-512. */
#ifndef PF_GFX_KERNELS_AVX512_TILES_H
#define PF_GFX_KERNELS_AVX512_TILES_H

#include "gfx/kernels/avx512_boxes.h"

WIDE_INLINE void put_row(const Brush *brush, uint8_t *to, Wide row, Lanes lanes) {
    if (brush->keyed) {
        wide_store_keyed(to, row, lanes, row, brush->index, 64);
    } else {
        wide_store(to, row, lanes, 64);
    }
}

/* Four rows from each of four tiles are transposed, to give four rows of the target. */
WIDE_INLINE void put_four_rows(const Brush *brush, uint8_t *to, ptrdiff_t pitch,
                               const uint8_t *const from[4], ptrdiff_t at, Lanes lanes) {
    enum { LOW_HALVES = 0x44, HIGH_HALVES = 0xEE, EVEN_QUARTERS = 0x88, ODD_QUARTERS = 0xDD };
    Wide a = _mm512_loadu_si512(from[0] + at);
    Wide b = _mm512_loadu_si512(from[1] + at);
    Wide c = _mm512_loadu_si512(from[2] + at);
    Wide d = _mm512_loadu_si512(from[3] + at);
    Wide left = _mm512_shuffle_i64x2(a, b, LOW_HALVES);
    Wide right = _mm512_shuffle_i64x2(c, d, LOW_HALVES);
    put_row(brush, to, _mm512_shuffle_i64x2(left, right, EVEN_QUARTERS), lanes);
    put_row(brush, to + pitch, _mm512_shuffle_i64x2(left, right, ODD_QUARTERS), lanes);
    left = _mm512_shuffle_i64x2(a, b, HIGH_HALVES);
    right = _mm512_shuffle_i64x2(c, d, HIGH_HALVES);
    put_row(brush, to + 2 * pitch, _mm512_shuffle_i64x2(left, right, EVEN_QUARTERS), lanes);
    put_row(brush, to + 3 * pitch, _mm512_shuffle_i64x2(left, right, ODD_QUARTERS), lanes);
}

WIDE_INLINE void lone_tile(const Brush *brush, const TileRun *run, int x, const uint8_t *from,
                           Lanes lanes) {
    UNROLL_4
    for (ptrdiff_t y = 0; y < run->height; y++) {
        Wide row = wide_load(from + y * 16, ALL_LANES, 16);
        uint8_t *to = run->to + (y * run->to_pitch + x);
        brush->keyed ? wide_store_keyed(to, row, lanes, row, brush->index, 16)
                     : wide_store(to, row, lanes, 16);
    }
}

/* Tiles of up to 16x16 whose rows lie end to end go four to a store. Masks leave out the gaps, and
 * what is cut off the ends. */
WIDE_INLINE void tiles_by_fours(const Brush *brush, TileRun run) {
    static const uint8_t gap[16 * 16];
    Lanes uncut = ALL_LANES << run.skip;
    for (int first = 0; first < run.count; first += 4, uncut = ALL_LANES) {
        int x = first * 16 - run.skip;
        const uint8_t *from[4];
        /* One by one, since a wide load would wait for all the stores before it. */
        UNROLL_4
        for (int i = 0; i < 4; i++) {
            from[i] = first + i < run.count ? run.tiles[first + i] : NULL;
        }
        if (!((uintptr_t)from[1] | (uintptr_t)from[2] | (uintptr_t)from[3])) {
            if (from[0]) {
                lone_tile(brush, &run, x, from[0], uncut & lanes_below(pf_min(run.length - x, 16)));
            }
            continue;
        }
        Lanes lanes = 0;
        UNROLL_4
        for (int i = 0; i < 4; i++) {
            Lanes present = -(Lanes)(from[i] != NULL);
            OPAQUE(present);
            lanes |= present & (Lanes)0xFFFF << i * 16;
            from[i] = present ? from[i] : gap;
            OPAQUE(from[i]);
        }
        lanes &= uncut & lanes_below(pf_min(run.length - x, 64));
        if (run.height == 16) {
            uint8_t *to = run.to + x;
            UNROLL_4
            for (ptrdiff_t y = 0; y < 16; y += 4) {
                put_four_rows(brush, to, run.to_pitch, from, y * 16, lanes);
                to += y < 12 ? 4 * run.to_pitch : 0;
                OPAQUE(to);
            }
            continue;
        }
        ptrdiff_t y = 0;
        for (; y + 4 <= run.height; y += 4) {
            put_four_rows(brush, run.to + (y * run.to_pitch + x), run.to_pitch, from, y * 16,
                          lanes);
        }
        for (; y < run.height; y++) {
            Wide row =
                four_rows(from[0] + y * 16, from[1] + y * 16, from[2] + y * 16, from[3] + y * 16);
            put_row(brush, run.to + (y * run.to_pitch + x), row, lanes);
        }
    }
}

WIDE_FUNCTION void tiles(const TileRun *run) {
    if (run->width > 16) {
        for (int i = 0; i < run->count; i++) {
            if (run->tiles[i]) {
                Blit blit = tile_blit(run, i);
                run->key == NO_KEY ? copy(&blit) : keyed(&blit, run->key);
            }
        }
    } else if (run->width != 16 || run->from_pitch != 16 || run->height > 16) {
        pf__avx2_kernels.tiles(run);
    } else if (run->key == NO_KEY) {
        tiles_by_fours(&(Brush){.keyed = false}, *run);
    } else {
        tiles_by_fours(&(Brush){wide_splat(run->key), .keyed = true}, *run);
    }
}

#endif
