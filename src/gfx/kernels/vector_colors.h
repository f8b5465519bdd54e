/* From indices to colours and back, written once over the layer in vector.h. */
#ifndef PF_GFX_KERNELS_VECTOR_COLORS_H
#define PF_GFX_KERNELS_VECTOR_COLORS_H

#include "gfx/color/colors.h"
#include "gfx/kernels/vector.h"

VECTOR_FUNCTION void expand(uint32_t *to, const uint8_t *from, int count, const uint32_t *colors) {
    ptrdiff_t x = 0;
    UNROLL_4
    for (; x <= count - VECTOR_LANES; x += VECTOR_LANES) {
        vec_store(to + x, vec_look_up32(colors, from + x), VECTOR_BYTES);
    }
    for (; x < count; x++) {
        to[x] = colors[from[x]];
    }
}

/* Each lane holds an entry after the byte before it, so entry 0 is ranked apart. */
VECTOR_FUNCTION int nearest(const pf_palette *palette, pf_color color) {
    _Static_assert(GREEN_WEIGHT * 256 == 32 * 32, "green is weighed by squaring 32 times it");
    const Vec wanted = vec_splat32(color_word(color) << 8);
    Vec best = vec_splat32((uint32_t)(RANK_OFFSET + color_rank(palette->colors[0], 0, color)));
    const Vec offsets = vec_count32(RANK_OFFSET, 1);
    UNROLL_4
    for (int next = 1; next <= 256; next += VECTOR_LANES) {
        int first = pf_min(next, 256 - VECTOR_LANES);
        Vec entries = vec_load_thirds((const uint8_t *)palette + 3 * first - 1);
        Vec apart = vec_or(vec_reduce(entries, wanted), vec_reduce(wanted, entries));
        Vec outer = vec_and(apart, vec_splat32(0xFF00FF00U));
        Vec green = vec_offsets(vec_and(apart, vec_splat32(0xFF0000)), pair_of(0, 32));
        Vec ranks = vec_offsets(vec_scale(outer, pair_of(4096, 4096)),
                                vec_scale(outer, pair_of(4096 * RED_WEIGHT, 4096 * BLUE_WEIGHT)));
        ranks = vec_add32(vec_add32(ranks, vec_offsets(green, green)),
                          vec_add32(offsets, vec_splat32((uint32_t)first)));
        best = vec_min32(best, ranks);
    }
    int32_t lanes[VECTOR_LANES];
    vec_store(lanes, best, VECTOR_BYTES);
    int least = INT32_MAX;
    for (int i = 0; i < VECTOR_LANES; i++) {
        least = pf_min(least, lanes[i]);
    }
    return least & 255;
}

VECTOR_INLINE Vec splat_at(const void *from) {
    uint32_t lane = 0;
    memcpy(&lane, from, sizeof lane);
    return vec_splat32(lane);
}

VECTOR_INLINE void rank_vectors(const ColorSearch *search, ptrdiff_t at, int vectors) {
    Vec outer[4];
    Vec green[4];
    Vec best[4];
    UNROLL_4
    for (int i = 0; i < vectors; i++) {
        Vec colors = vec_load(search->colors + at + i * VECTOR_LANES, VECTOR_BYTES);
        green[i] = vec_scale(vec_and(colors, vec_splat32(0xFF00)), pair_of(4096, 0));
        outer[i] = vec_and(colors, vec_splat32(0xFF00FF));
        UNROLL_4
        for (int doubling = 0; doubling < 4; doubling++) {
            outer[i] = vec_add32(outer[i], outer[i]);
        }
        best[i] = vec_splat32(1 << 30);
    }
    for (ptrdiff_t k = 0; k < search->entry_count; k++) {
        const Ranking *entry = &search->rankings[search->entries[k]];
        UNROLL_4
        for (int i = 0; i < vectors; i++) {
            Vec sum = vec_add32(vec_offsets(outer[i], splat_at(&entry->red)),
                                vec_offsets(green[i], splat_at(&entry->green)));
            best[i] = vec_min32(best[i], vec_add32(sum, splat_at(&entry->black)));
        }
    }
    UNROLL_4
    for (int i = 0; i < vectors; i++) {
        vec_store(search->ranks + at + i * VECTOR_LANES, best[i], VECTOR_BYTES);
    }
}

VECTOR_FUNCTION void least_ranks(const ColorSearch *search) {
    const ColorSearch job = *search;
    ptrdiff_t at = 0;
    for (; job.count - at > 3 * VECTOR_LANES; at += 4 * VECTOR_LANES) {
        rank_vectors(&job, at, 4);
    }
    if (job.count - at > VECTOR_LANES) {
        rank_vectors(&job, at, 2);
        at += 2 * VECTOR_LANES;
    }
    if (at < job.count) {
        rank_vectors(&job, at, 1);
    }
}

#endif
