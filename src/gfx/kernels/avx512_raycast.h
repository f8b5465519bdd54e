/* The raycaster's kernels in AVX-512. Texels are stretched and lit by look-ups in registers. */
#ifndef PF_GFX_KERNELS_AVX512_RAYCAST_H
#define PF_GFX_KERNELS_AVX512_RAYCAST_H

#include "gfx/kernels/avx512.h"

/* ---- Sprites ---- */

WIDE_FUNCTION void sampled(uint8_t *to, int count, const Walk *walk, int key) {
    const Walk at = *walk;
    if (at.v_step != 0 || at.u_bytes != 1 || at.u_step > 2 * PF_ONE) {
        pf__avx2_kernels.sampled(to, count, walk, key);
        return;
    }
    const uint8_t *row = at.texels + (int)(at.v >> 16) * at.v_bytes;
    uint32_t u = at.u;
    for (int x = 0; x < count; x += 64, u += 64 * at.u_step) {
        int pixels = pf_min(count - x, 64);
        int texels = (int)(((u & 0xFFFF) + at.u_step * (uint32_t)(pixels - 1)) >> 16) + 1;
        const uint8_t *from = row + (u >> 16);
        Wide drawn = _mm512_permutex2var_epi8(
            wide_load(from, lanes_below(texels), 64), whole_parts(u & 0xFFFF, at.u_step),
            wide_load(from + pf_min(texels, 64), lanes_below(pf_max(texels - 64, 0)), 64));
        Lanes shown = key == NO_KEY ? ALL_LANES : _mm512_cmpneq_epi8_mask(drawn, wide_splat(key));
        wide_store(to + x, drawn, shown & lanes_below(pixels), 64);
    }
}

/* ---- Floors ---- */

enum { FLOOR_BATCH = 512 };

/* A gather would be slower than these loads. */
WIDE_INLINE __m128i fetch_8(const uint8_t *texels, const int32_t *offsets) {
    __m128i all = _mm_cvtsi32_si128(texels[offsets[0]]);
    all = _mm_insert_epi8(all, (char)texels[offsets[1]], 1);
    all = _mm_insert_epi8(all, (char)texels[offsets[2]], 2);
    all = _mm_insert_epi8(all, (char)texels[offsets[3]], 3);
    all = _mm_insert_epi8(all, (char)texels[offsets[4]], 4);
    all = _mm_insert_epi8(all, (char)texels[offsets[5]], 5);
    all = _mm_insert_epi8(all, (char)texels[offsets[6]], 6);
    return _mm_insert_epi8(all, (char)texels[offsets[7]], 7);
}

WIDE_INLINE Wide fetch_16(const uint8_t *texels, const int32_t *offsets) {
    OPAQUE(offsets);
    return _mm512_castsi128_si512(
        _mm_unpacklo_epi64(fetch_8(texels, offsets), fetch_8(texels, offsets + 8)));
}

WIDE_FUNCTION void floor_row(uint8_t *to, int count, const FloorWalk *walk) {
    const WallTexture texture = walk->texture;
    const Table light = table_at(walk->light->to);
    Wide u = wide_count(walk->u, walk->u_step);
    Wide v = wide_count(walk->v, walk->v_step);
    Wide u_step = _mm512_set1_epi32((int)(walk->u_step * 16));
    Wide v_step = _mm512_set1_epi32((int)(walk->v_step * 16));
    Wide sides = _mm512_set1_epi32((int)(texture.width | (uint32_t)texture.height << 16));
    Wide bytes =
        _mm512_set1_epi32((int)((uint16_t)texture.x_bytes | (uint32_t)texture.y_bytes << 16));
    int32_t offsets[FLOOR_BATCH];
    for (; count > 0; count -= FLOOR_BATCH, to += count > 0 ? FLOOR_BATCH : 0) {
        int batch = pf_min(count, FLOOR_BATCH);
        for (int x = 0; x < batch; x += 16) {
            Wide tops = _mm512_mask_blend_epi16(0xAAAAAAAA, _mm512_srli_epi32(u, 16), v);
            _mm512_storeu_si512(offsets + x,
                                _mm512_madd_epi16(_mm512_mulhi_epu16(tops, sides), bytes));
            u = _mm512_add_epi32(u, u_step);
            v = _mm512_add_epi32(v, v_step);
        }
        int x = 0;
        for (; x < batch - 16; x += 16) {
            wide_store(to + x, look_up(&light, fetch_16(texture.corner, offsets + x)), ALL_LANES,
                       16);
        }
        wide_store(to + x, look_up(&light, fetch_16(texture.corner, offsets + x)),
                   lanes_below(batch - x), 16);
    }
}

/* ---- Walls ---- */

/* Transposes 16x16 bytes in each quarter of the vectors. */
WIDE_INLINE void transpose(Wide rows[16]) {
    UNROLL_4
    for (int round = 0; round < 4; round++) {
        Wide mixed[16];
        UNROLL_FULLY
        for (int i = 0; i < 8; i++) {
            mixed[2 * i] = _mm512_unpacklo_epi8(rows[i], rows[i + 8]);
            mixed[2 * i + 1] = _mm512_unpackhi_epi8(rows[i], rows[i + 8]);
        }
        UNROLL_FULLY
        for (int i = 0; i < 16; i++) {
            rows[i] = mixed[i];
        }
    }
}

/* Sixteen columns of a texture, each in a vector. */
typedef struct Slab {
    const uint8_t *corner;
    int y_bytes, height;
    Wide columns[16];
} Slab;

static inline bool fits_slab(const WallColumn *column) {
    return column->row_length >= 16 && column->height <= 64 && column->height % 16 == 0;
}

WIDE_INLINE void read_slab(Slab *slab) {
    const ptrdiff_t pitch = slab->y_bytes;
    const ptrdiff_t below[3] = {pf_min(16, slab->height - 16) * pitch,
                                pf_min(32, slab->height - 16) * pitch, (slab->height - 16) * pitch};
    Wide rows[16];
    UNROLL_FULLY
    for (int y = 0; y < 16; y++) {
        const uint8_t *row = slab->corner + y * pitch;
        rows[y] = four_rows(row, row + below[0], row + below[1], row + below[2]);
    }
    transpose(rows);
    UNROLL_FULLY
    for (int x = 0; x < 16; x++) {
        slab->columns[x] = rows[x];
    }
}

WIDE_INLINE Wide lit_texels(Slab *slab, const WallColumn *column) {
    int within = column->row_place - pf_min(column->row_place & ~15, column->row_length - 16);
    const uint8_t *corner = column->texels - within;
    if (corner != slab->corner || column->y_bytes != slab->y_bytes ||
        column->height != slab->height) {
        slab->corner = corner;
        slab->y_bytes = column->y_bytes;
        slab->height = column->height;
        read_slab(slab);
    }
    Table light = table_at(column->light->to);
    return look_up(&light, slab->columns[within]);
}

/* Columns of no height hold zeros. */
typedef struct Strip {
    Wide texels[WALL_STRIP];
    uint32_t starts[WALL_STRIP], steps[WALL_STRIP]; /* from row 0, and wrapping */
    int16_t tops[WALL_STRIP], heights[WALL_STRIP];
} Strip;

WIDE_INLINE void draw_strip(uint8_t *to, ptrdiff_t pitch, const Strip *strip, int top, int bottom) {
    __m256i heights = _mm256_loadu_si256((const __m256i *)strip->heights);
    __m256i depths = _mm256_sub_epi16(_mm256_set1_epi16((short)top),
                                      _mm256_loadu_si256((const __m256i *)strip->tops));
    for (int y = top; y < bottom; y += 64) {
        Wide rows[16];
        UNROLL_FULLY
        for (int x = 0; x < WALL_STRIP; x++) {
            Wide indices =
                whole_parts(strip->starts[x] + (uint32_t)y * strip->steps[x], strip->steps[x]);
            rows[x] = _mm512_permutexvar_epi8(indices, strip->texels[x]);
        }
        transpose(rows);
        /* Rows past the last have no lanes, and go to its address. */
        for (int first = y; first < pf_min(bottom, y + 64); first += 16) {
            UNROLL_FULLY
            for (int i = 0; i < 16; i++) {
                _mm_mask_storeu_epi8(to + pf_min(first + i, bottom - 1) * pitch,
                                     _mm256_cmplt_epu16_mask(depths, heights),
                                     _mm_loadu_si128((const __m128i *)&rows[i] + (first - y) / 16));
                depths = _mm256_add_epi16(depths, _mm256_set1_epi16(1));
            }
        }
    }
}

WIDE_FUNCTION void walls(uint8_t *to, ptrdiff_t pitch, const WallColumn *columns, int count) {
    Slab slab;
    slab.corner = NULL;
    slab.y_bytes = slab.height = 0;
    Strip strip;
    int top = PF_MAX_SCREEN_HEIGHT;
    int bottom = 0;
    for (int x = 0; x < WALL_STRIP; x++) {
        const WallColumn *column = &columns[pf_min(x, count - 1)];
        if (x >= count || column->top >= column->bottom) {
            strip.texels[x] = wide_splat(0);
            strip.starts[x] = strip.steps[x] = 0;
            strip.tops[x] = strip.heights[x] = 0;
            continue;
        }
        if (!fits_slab(column)) {
            pf__avx2_kernels.walls(to, pitch, columns, count);
            return;
        }
        strip.texels[x] = lit_texels(&slab, column);
        strip.starts[x] = column->v - (uint32_t)column->top * column->v_step;
        strip.steps[x] = column->v_step;
        strip.tops[x] = (int16_t)column->top;
        strip.heights[x] = (int16_t)(column->bottom - column->top);
        top = pf_min(top, column->top);
        bottom = pf_max(bottom, column->bottom);
    }
    draw_strip(to, pitch, &strip, top, bottom);
}

#endif
