/* Turned images in AVX-512, with no fetch for each pixel. The texels of 8x8 pixels lie within a
 * window of 16x16, which fits four registers, and one look-up picks them all. */
#ifndef PF_GFX_KERNELS_AVX512_TURNED_H
#define PF_GFX_KERNELS_AVX512_TURNED_H

#include <string.h>

#include "gfx/kernels/avx512_boxes.h"

enum { BLOCK = 8, WINDOW = TURNING_WINDOW };

/* One coordinate over a block: how far each pixel's place lies past the least of them. */
typedef struct Spread {
    Wide wholes;
    Wide
        headroom[2]; /* in 16 bits each: the most that can be added to its fraction with no carry */
    int32_t least;   /* from the place of the block's corner */
    int32_t longest;
    int32_t texels, last_window;
} Spread;

WIDE_INLINE Spread spread_of(int32_t across, int32_t down, int texels) {
    int32_t least = (BLOCK - 1) * (pf_min(across, 0) + pf_min(down, 0));
    int32_t most = (BLOCK - 1) * (pf_max(across, 0) + pf_max(down, 0));
    Wide columns = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7);
    Wide places =
        _mm512_add_epi32(_mm512_mullo_epi32(columns, _mm512_set1_epi32(across)),
                         _mm512_mask_set1_epi32(_mm512_set1_epi32(-least), 0xFF00, down - least));
    uint8_t wholes[64];
    uint16_t headroom[64];
    UNROLL_4
    for (int i = 0; i < 64; i += 16) {
        _mm_storeu_si128((__m128i *)(wholes + i),
                         _mm512_cvtepi32_epi8(_mm512_srli_epi32(places, 16)));
        _mm256_storeu_si256((__m256i *)(headroom + i),
                            _mm512_cvtepi32_epi16(_mm512_xor_si512(places, wide_splat(255))));
        places = _mm512_add_epi32(places, _mm512_set1_epi32(2 * down));
    }
    return (Spread){_mm512_loadu_si512(wholes),
                    {_mm512_loadu_si512(headroom), _mm512_loadu_si512(headroom + 32)},
                    least,
                    most - least,
                    texels,
                    texels - WINDOW};
}

WIDE_INLINE bool meets_source(const Spread *spread, int32_t least) {
    return (uint32_t)(least + spread->longest) <
           (uint32_t)(spread->texels * PF_ONE + spread->longest);
}

/* Each pixel's texel, counted from the window's edge. Those before it come out above 127. */
WIDE_INLINE Wide within_window(const Spread *spread, int32_t least, int window) {
    Wide fraction = _mm512_set1_epi16((short)least);
    Lanes carries = _mm512_kunpackd(_mm512_cmpgt_epu16_mask(fraction, spread->headroom[1]),
                                    _mm512_cmpgt_epu16_mask(fraction, spread->headroom[0]));
    Wide texels = _mm512_add_epi8(spread->wholes, wide_splat((least >> 16) - window));
    return _mm512_mask_add_epi8(texels, carries, texels, wide_splat(1));
}

WIDE_INLINE Table window_at(const uint8_t *from, ptrdiff_t pitch) {
    Table window;
    UNROLL_4
    for (int i = 0; i < 4; i++) {
        const uint8_t *row = from + 4 * i * pitch;
        window.quarters[i] = four_rows(row, row + pitch, row + 2 * pitch, row + 3 * pitch);
    }
    return window;
}

/* A block's texels, and 255 for each that is to be drawn. */
typedef struct Block {
    Wide texels, shown;
} Block;

typedef struct Turner {
    Spread u, v;
    Lanes unkeyed;
    Turning job;
} Turner;

WIDE_INLINE Block turned_block(const Turner *turner, int32_t u, int32_t v) {
    int left = pf_clamp(u >> 16, 0, turner->u.last_window);
    int top = pf_clamp(v >> 16, 0, turner->v.last_window);
    Wide columns = within_window(&turner->u, u, left);
    Wide rows = within_window(&turner->v, v, top);
    Lanes inside = _mm512_testn_epi8_mask(_mm512_or_si512(columns, rows), wide_splat(256 - WINDOW));
    enum { FIRST_PICKS_SECOND = 0xCA };
    Wide indices = _mm512_ternarylogic_epi32(wide_splat(15), columns, _mm512_slli_epi16(rows, 4),
                                             FIRST_PICKS_SECOND);
    Table window =
        window_at(turner->job.from + top * turner->job.from_pitch + left, turner->job.from_pitch);
    Wide texels = look_up(&window, indices);
    Lanes opaque = _mm512_cmpneq_epi8_mask(texels, wide_splat(turner->job.key)) | turner->unkeyed;
    return (Block){texels, _mm512_movm_epi8(inside & opaque)};
}

/* Two blocks side by side make rows of 16 bytes. */
WIDE_INLINE void store_blocks(uint8_t *to, ptrdiff_t pitch, const Block blocks[2], int width,
                              int height) {
    __m128i rows[BLOCK];
    uint16_t masks[BLOCK];
    Lanes in_box = lanes_below(pf_min(width, 16)) * 0x0001000100010001;
    Lanes even =
        in_box & _mm512_movepi8_mask(_mm512_unpacklo_epi64(blocks[0].shown, blocks[1].shown));
    Lanes odd =
        in_box & _mm512_movepi8_mask(_mm512_unpackhi_epi64(blocks[0].shown, blocks[1].shown));
    memcpy(masks, &even, sizeof even);
    memcpy(masks + 4, &odd, sizeof odd);
    _mm512_storeu_si512(rows, _mm512_unpacklo_epi64(blocks[0].texels, blocks[1].texels));
    _mm512_storeu_si512(rows + 4, _mm512_unpackhi_epi64(blocks[0].texels, blocks[1].texels));
    UNROLL_FULLY
    for (int y = 0; y < BLOCK; y++) {
        if (y < height) {
            _mm_mask_storeu_epi8(to + y * pitch, masks[y / 2 + y % 2 * 4], rows[y / 2 + y % 2 * 4]);
        }
    }
}

WIDE_INLINE void turn_strip(const Turner *turner, int y) {
    const Turning *job = &turner->job;
    int32_t u = job->start.x + y * job->down.x + turner->u.least;
    int32_t v = job->start.y + y * job->down.y + turner->v.least;
    for (int x = 0; x < job->box.width; x += 2 * BLOCK) {
        Block blocks[2];
        bool any = false;
        UNROLL_4
        for (int i = 0; i < 2; i++, u += BLOCK * job->across.x, v += BLOCK * job->across.y) {
            bool meets = meets_source(&turner->u, u) && meets_source(&turner->v, v);
            blocks[i] = meets ? turned_block(turner, u, v) : (Block){wide_splat(0), wide_splat(0)};
            any |= meets;
        }
        if (any) {
            store_blocks(job->to + y * job->to_pitch + x, job->to_pitch, blocks, job->box.width - x,
                         job->box.height - y);
        }
    }
}

WIDE_FUNCTION void turned(const Turning *turning) {
    if (!suits_windows(turning)) {
        pf__avx2_kernels.turned(turning);
        return;
    }
    pf_size source = turning->source;
    Turner turner = {spread_of(turning->across.x, turning->down.x, pf_max(source.width, WINDOW)),
                     spread_of(turning->across.y, turning->down.y, pf_max(source.height, WINDOW)),
                     turning->key == NO_KEY ? ALL_LANES : 0, *turning};
    Wide padded[WINDOW * LONGEST_THIN_SIDE / 64];
    if (pf_min(source.width, source.height) < WINDOW) {
        memset(padded, turning->key, (size_t)turner.u.texels * (size_t)turner.v.texels);
        copy(&(Blit){(uint8_t *)padded, turning->from, turner.u.texels, turning->from_pitch,
                     source.width, source.height});
        turner.job.from = (const uint8_t *)padded;
        turner.job.from_pitch = turner.u.texels;
    }
    for (int y = 0; y < turning->box.height; y += BLOCK) {
        turn_strip(&turner, y);
    }
}

#endif
