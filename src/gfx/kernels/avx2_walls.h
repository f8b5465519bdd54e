/* The kernel for a raycaster's walls, in AVX2. Each column is drawn as a row of scratch memory,
 * where a shuffle can stretch its texels, and the strip is then turned upright. */
#ifndef PF_GFX_KERNELS_AVX2_WALLS_H
#define PF_GFX_KERNELS_AVX2_WALLS_H

#include "gfx/kernels/vector.h"

enum { LYING_PITCH = PF_MAX_SCREEN_HEIGHT + 48, MAX_LIT = 256 };

/* Texels `first` to `last` of a texture's column, with the light on them. */
typedef struct LitTexels {
    const WallColumn *of;
    uint32_t first, last;
    uint8_t bytes[MAX_LIT + 64];
} LitTexels;

VECTOR_INLINE void light_column(LitTexels *lit, const WallColumn *column, uint32_t first,
                                uint32_t last) {
    const WallColumn *known = lit->of;
    if (known && known->texels == column->texels && known->light == column->light &&
        known->y_bytes == column->y_bytes && lit->first <= first && last <= lit->last) {
        return;
    }
    ptrdiff_t y_bytes = column->y_bytes;
    const uint8_t *texels = column->texels;
    const uint8_t *light = column->light->to;
    UNROLL_4
    for (ptrdiff_t y = first; y <= (ptrdiff_t)last; y++) {
        lit->bytes[y] = light[texels[y * y_bytes]];
    }
    lit->of = column;
    lit->first = first;
    lit->last = last;
}

/* With a step of under one texel, 16 pixels come from 16 texels in a row. Writes whole vectors. */
VECTOR_INLINE void stretch_column(uint8_t *to, int count, const uint8_t *lit, uint32_t v,
                                  uint32_t step) {
    Vec order = _mm256_setr_epi32(0, 1, 2, 3, 16, 17, 18, 19);
    Vec at = vec_add32(vec_splat32(v), _mm256_mullo_epi32(order, vec_splat32(step)));
    Vec four_steps = vec_splat32(step * 4);
    for (int y = 0; y < count; y += 32, v += step * 32) {
        Vec quarters[4];
        Vec next = at;
        UNROLL_4
        for (int i = 0; i < 4; i++, next = vec_add32(next, four_steps)) {
            quarters[i] = _mm256_srli_epi32(next, 16);
        }
        Vec indices = _mm256_packus_epi16(_mm256_packus_epi32(quarters[0], quarters[1]),
                                          _mm256_packus_epi32(quarters[2], quarters[3]));
        indices = _mm256_sub_epi8(indices, _mm256_shuffle_epi8(indices, vec_splat(0)));
        Vec windows = vec_load_halves(lit + (v >> 16), lit + ((v + step * 16) >> 16));
        vec_store(to + y, _mm256_shuffle_epi8(windows, indices), 32);
        at = vec_add32(at, vec_splat32(step * 32));
    }
}

VECTOR_INLINE void lay_column(uint8_t *to, const WallColumn *column, LitTexels *lit) {
    WallColumn at = *column;
    int count = at.bottom - at.top;
    uint32_t last = (at.v + at.v_step * (uint32_t)(count - 1)) >> 16;
    if (at.v_step < PF_ONE && last < MAX_LIT) {
        light_column(lit, column, at.v >> 16, last);
        stretch_column(to, count, lit->bytes, at.v, at.v_step);
        return;
    }
    UNROLL_4
    for (int y = 0; y < count; y++, at.v += at.v_step) {
        to[y] = at.light->to[at.texels[(ptrdiff_t)(at.v >> 16) * at.y_bytes]];
    }
}

/* Transposes 16x16 bytes in each half of the vectors. */
VECTOR_INLINE void turn_upright(Vec rows[16], const uint8_t *lying) {
    UNROLL_FULLY
    for (int x = 0; x < 16; x++) {
        rows[x] = vec_load(lying + x * LYING_PITCH, 32);
    }
    UNROLL_4
    for (int round = 0; round < 4; round++) {
        Vec mixed[16];
        UNROLL_FULLY
        for (int i = 0; i < 8; i++) {
            mixed[2 * i] = _mm256_unpacklo_epi8(rows[i], rows[i + 8]);
            mixed[2 * i + 1] = _mm256_unpackhi_epi8(rows[i], rows[i + 8]);
        }
        UNROLL_FULLY
        for (int i = 0; i < 16; i++) {
            rows[i] = mixed[i];
        }
    }
}

/* How far below row y each column's edge is, as far as a signed byte can say. */
VECTOR_INLINE __m128i rows_until(const int16_t edges[16], int y) {
    Vec left = _mm256_sub_epi16(vec_load(edges, 32), _mm256_set1_epi16((short)y));
    return _mm_packs_epi16(_mm256_castsi256_si128(left), _mm256_extracti128_si256(left, 1));
}

VECTOR_FUNCTION void walls(uint8_t *to, ptrdiff_t pitch, const WallColumn *columns, int count) {
    if (count < WALL_STRIP) {
        pf__scalar_walls(to, pitch, columns, count);
        return;
    }
    uint8_t lying[WALL_STRIP * LYING_PITCH];
    int16_t tops[WALL_STRIP];
    int16_t bottoms[WALL_STRIP];
    LitTexels lit;
    lit.of = NULL;
    lit.first = lit.last = 0;
    int top = PF_MAX_SCREEN_HEIGHT;
    int bottom = 0;
    for (int x = 0; x < WALL_STRIP; x++) {
        const WallColumn *column = &columns[x];
        tops[x] = (int16_t)column->top;
        bottoms[x] = (int16_t)column->bottom;
        if (column->top < column->bottom) {
            lay_column(lying + x * LYING_PITCH + column->top, column, &lit);
            top = pf_min(top, column->top);
            bottom = pf_max(bottom, column->bottom);
        }
    }
    for (int y = top; y < bottom; y += 32) {
        Vec rows[16];
        turn_upright(rows, lying + y);
        __m128i starts = rows_until(tops, y);
        __m128i ends = rows_until(bottoms, y);
        __m128i row = _mm_setzero_si128();
        uint8_t *at = to + y * pitch;
        for (int half = 0; half < 2; half++) {
            int height = pf_min(bottom - y - half * 16, 16);
            UNROLL_4
            for (int i = 0; i < height; i++) {
                __m128i inside =
                    _mm_andnot_si128(_mm_cmpgt_epi8(starts, row), _mm_cmpgt_epi8(ends, row));
                __m128i pixels = load_low((const uint8_t *)&rows[i] + half * 16, 16);
                uint8_t *place = at + (half * 16 + i) * pitch;
                store_low(place, _mm_blendv_epi8(load_low(place, 16), pixels, inside), 16);
                row = _mm_add_epi8(row, _mm_set1_epi8(1));
            }
        }
    }
}

#endif
