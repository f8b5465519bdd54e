/* From indices to colours and back, written once over the layer in vector.h. */
#ifndef PF_GFX_KERNELS_VECTOR_COLORS_H
#define PF_GFX_KERNELS_VECTOR_COLORS_H

#include "base/wide.h"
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

/* In every lane. */
VECTOR_INLINE Vec least_lane(Vec ranks) {
    ranks = vec_min32(ranks, vec_swap32(ranks, 1));
    ranks = vec_min32(ranks, vec_swap32(ranks, 2));
    return VECTOR_LANES > 4 ? vec_min32(ranks, vec_swap32(ranks, 4)) : ranks;
}

VECTOR_INLINE uint32_t first_lane(Vec lanes) {
    uint32_t lane = 0;
    vec_store(&lane, lanes, sizeof lane);
    return lane;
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
    return (int)(first_lane(least_lane(best)) & 255);
}

VECTOR_INLINE Vec splat_at(const void *from) {
    uint32_t lane = 0;
    memcpy(&lane, from, sizeof lane);
    return vec_splat32(lane);
}

/* Parts of colours, or their factors, in pairs as a Ranking has them. */
typedef struct Pairs {
    Vec red_blue, green;
} Pairs;

/* Each part times 16. */
VECTOR_INLINE Pairs pairs_of(Vec colors) {
    Vec red_blue = vec_and(colors, vec_splat32(0xFF00FF));
    UNROLL_4
    for (int doubling = 0; doubling < 4; doubling++) {
        red_blue = vec_add32(red_blue, red_blue);
    }
    return (Pairs){red_blue, vec_scale(vec_and(colors, vec_splat32(0xFF00)), pair_of(4096, 0))};
}

/* One colour in all lanes. */
VECTOR_INLINE Pairs pairs_of_parts(int red, int green, int blue) {
    return (Pairs){pair_of(red, blue), pair_of(green, 0)};
}

VECTOR_INLINE Vec dot_pairs(Pairs a, Pairs b) {
    return vec_add32(vec_offsets(a.red_blue, b.red_blue), vec_offsets(a.green, b.green));
}

VECTOR_INLINE Pairs factors_at(const RankingBlock *block, int at) {
    return (Pairs){vec_load(block->red_blue + at, VECTOR_BYTES),
                   vec_load(block->green + at, VECTOR_BYTES)};
}

VECTOR_INLINE Vec ranks_at(const RankingBlock *block, int at, Pairs color) {
    return vec_add32(dot_pairs(factors_at(block, at), color),
                     vec_load(block->black + at, VECTOR_BYTES));
}

VECTOR_INLINE Vec block_ranks(const RankingBlock *block, Pairs color) {
    Vec ranks = ranks_at(block, 0, color);
    return VECTOR_LANES > 4 ? ranks : vec_min32(ranks, ranks_at(block, 4, color));
}

VECTOR_INLINE uint32_t least_listed(RankingList list, Pairs color) {
    Vec best = block_ranks(list.blocks, color);
    for (const RankingBlock *block = list.blocks + 1; block < list.end; block++) {
        best = vec_min32(best, block_ranks(block, color));
    }
    return first_lane(least_lane(best));
}

VECTOR_FUNCTION void listed_ranks(uint32_t *ranks, const uint32_t *colors, int count,
                                  const RankingList *const *lists) {
    for (ptrdiff_t at = 0; at < count; at += VECTOR_LANES) {
        const Pairs parts = pairs_of(vec_load(colors + at, VECTOR_BYTES));
        uint32_t lanes[2][VECTOR_LANES];
        vec_store(lanes[0], parts.red_blue, VECTOR_BYTES);
        vec_store(lanes[1], parts.green, VECTOR_BYTES);
        const uint32_t *lane = lanes[0];
        OPAQUE(lane);
        UNROLL_FULLY
        for (int i = 0; i < VECTOR_LANES; i++) {
            Pairs color = {splat_at(lane + i), splat_at(lane + VECTOR_LANES + i)};
            ranks[at + i] = least_listed(*lists[at + i], color);
        }
    }
}

VECTOR_INLINE Vec greater_bytes(Vec a, Vec b) { return vec_add32(a, vec_reduce(b, a)); }

VECTOR_INLINE uint32_t greatest_parts(Vec colors) {
    colors = greater_bytes(colors, vec_swap32(colors, 1));
    colors = greater_bytes(colors, vec_swap32(colors, 2));
    return first_lane(VECTOR_LANES > 4 ? greater_bytes(colors, vec_swap32(colors, 4)) : colors);
}

/* An entry stays if it is as near as the one nearest the box's middle, in the corner that favours
 * it most. On each axis, that is at the high end if its factor is the lower. */
VECTOR_FUNCTION int shortlist(uint8_t *entries, const uint32_t *colors, int count, RankingList list,
                              const Ranking *rankings) {
    Vec highest = vec_splat(0);
    Vec lowest_inverted = highest;
    for (ptrdiff_t at = 0; at < count; at += VECTOR_LANES) {
        Vec some = vec_load(colors + at, VECTOR_BYTES);
        highest = greater_bytes(highest, some);
        lowest_inverted = greater_bytes(lowest_inverted, vec_xor(some, vec_splat(255)));
    }
    const pf_color high = color_of_word(greatest_parts(highest));
    const pf_color low = color_of_word(~greatest_parts(lowest_inverted));
    const Pairs middle =
        pairs_of_parts(8 * (low.r + high.r), 8 * (low.g + high.g), 8 * (low.b + high.b));
    const Ranking rival = rankings[least_listed(list, middle) & 255];
    const Pairs limits = pairs_of_parts(rival.red, rival.green, rival.blue);
    const Pairs corner = pairs_of_parts(16 * low.r, 16 * low.g, 16 * low.b);
    const Pairs sides =
        pairs_of_parts(16 * (high.r - low.r), 16 * (high.g - low.g), 16 * (high.b - low.b));
    const Vec to_beat = vec_splat32(~(uint32_t)rank_by(rival, high));
    const Vec no_limit = pair_of(INT16_MIN, INT16_MIN);
    int listed = 0;
    for (const RankingBlock *first = list.blocks; first < list.end; first += 8) {
        uint64_t staying = 0;
        for (int i = 0; i < pf_min((int)(list.end - first), 8); i++) {
            UNROLL_4
            for (int at = 0; at < BLOCK_RANKINGS; at += VECTOR_LANES) {
                Pairs lower = factors_at(first + i, at);
                lower.red_blue = vec_clamp(lower.red_blue, no_limit, limits.red_blue);
                lower.green = vec_clamp(lower.green, no_limit, limits.green);
                Vec lead = vec_add32(vec_add32(ranks_at(first + i, at, corner), to_beat),
                                     dot_pairs(lower, sides));
                staying |= (uint64_t)vec_signs32(lead) << (i * BLOCK_RANKINGS + at);
            }
        }
        for (; staying; staying &= staying - 1) {
            unsigned bit = (unsigned)lowest_bit(staying);
            entries[listed++] = (uint8_t)first[bit / BLOCK_RANKINGS].black[bit % BLOCK_RANKINGS];
        }
    }
    return listed;
}

VECTOR_INLINE void rank_vectors(const ColorSearch *search, ptrdiff_t at, int vectors) {
    Pairs colors[4];
    Vec best[4];
    UNROLL_4
    for (int i = 0; i < vectors; i++) {
        colors[i] = pairs_of(vec_load(search->colors + at + i * VECTOR_LANES, VECTOR_BYTES));
        best[i] = vec_splat32(1 << 30);
    }
    for (ptrdiff_t k = 0; k < search->entry_count; k++) {
        const Ranking *entry = &search->rankings[search->entries[k]];
        const Pairs factors = {splat_at(&entry->red), splat_at(&entry->green)};
        const Vec black = splat_at(&entry->black);
        UNROLL_4
        for (int i = 0; i < vectors; i++) {
            best[i] = vec_min32(best[i], vec_add32(dot_pairs(colors[i], factors), black));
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
