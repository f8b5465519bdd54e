#include "gfx/color/matcher.h"

#include <string.h>

#include "gfx/kernels/kernels.h"

enum { LONGEST_LIST = 256 + MATCHER_STRIDE };

static void forget_cells(Matcher *matcher) {
    memset(matcher->coarse, 0, sizeof matcher->coarse);
    memset(matcher->fine, 0, sizeof matcher->fine);
    matcher->used = LONGEST_LIST;
}

/* Returns the bytes that the list takes. */
static int end_list(uint8_t *list, int count) {
    list[0] = (uint8_t)(count - 1);
    memset(list + 1 + count, list[1], MATCHER_STRIDE - 1);
    return 1 + (count + MATCHER_STRIDE - 1) / MATCHER_STRIDE * MATCHER_STRIDE;
}

static bool is_listed(const Matcher *matcher, int count, uint64_t packed) {
    for (int i = 1; i <= count; i++) {
        if (matcher->packed[matcher->lists[i]] == packed) {
            return true;
        }
    }
    return false;
}

int pf__matcher_lay_out(const Matcher *matcher, const uint8_t *entries, int count,
                        RankingBlock *blocks) {
    const int block_count = (count + BLOCK_RANKINGS - 1) / BLOCK_RANKINGS;
    RankingBlock *last = &blocks[block_count - 1];
    *last = (RankingBlock){0};
    for (int i = 0; i < BLOCK_RANKINGS; i++) {
        last->black[i] = 2 * RANK_OFFSET; /* never wins */
    }
    for (size_t i = 0; i < (size_t)count; i++) {
        const Ranking *entry = &matcher->rankings[entries[i]];
        RankingBlock *block = &blocks[i / BLOCK_RANKINGS];
        memcpy(block->red_blue[i % BLOCK_RANKINGS], entry, sizeof *block->red_blue);
        block->green[i % BLOCK_RANKINGS][0] = entry->green;
        block->green[i % BLOCK_RANKINGS][1] = 0;
        block->black[i % BLOCK_RANKINGS] = entry->black;
    }
    return block_count;
}

void pf__matcher_init(Matcher *matcher, const pf_palette *palette, ColorRange range) {
    memset(matcher->hashes, 0, sizeof matcher->hashes);
    int count = 0;
    for (int i = range.first; i < range.first + range.count; i++) {
        pf_color color = palette->colors[i];
        matcher->packed[i] = matcher_pack(color.r, color.g, color.b);
        matcher->rankings[i] =
            (Ranking){(int16_t)(-32 * RED_WEIGHT * color.r), (int16_t)(-32 * BLUE_WEIGHT * color.b),
                      (int16_t)(-32 * GREEN_WEIGHT * color.g),
                      .black = RANK_OFFSET + color_rank(color, i, (pf_color){0, 0, 0})};
        const uint32_t word = color_word(color);
        bool skipped = range.skips && i == range.skipped;
        /* A colour's second entry can never win. */
        if (!skipped &&
            !(matcher_may_have(matcher, word) && is_listed(matcher, count, matcher->packed[i]))) {
            matcher->hashes[matcher_hash(word) / 8] |= (uint8_t)(1 << matcher_hash(word) % 8);
            matcher->lists[++count] = (uint8_t)i;
        }
    }
    matcher->palette = *palette;
    matcher->kernels = pf__color_kernels();
    matcher->block_count = pf__matcher_lay_out(matcher, matcher->lists + 1, count, matcher->blocks);
    end_list(matcher->lists, count);
    forget_cells(matcher);
}

/* Pads the colours to a multiple of RANK_SLACK. */
static int shortlist(const Matcher *matcher, uint32_t *colors, int count, uint8_t *entries) {
    for (; count % RANK_SLACK != 0; count++) {
        colors[count] = colors[0];
    }
    RankingList all = {matcher->blocks, matcher->blocks + matcher->block_count};
    return matcher->kernels->shortlist(entries, colors, count, all, matcher->rankings);
}

/* Makes the list for the cell of that size round a colour, and returns where it is. */
static uint16_t add_list(Matcher *matcher, pf_color inside, int bits) {
    if (matcher->used + LONGEST_LIST > MATCHER_LIST_BYTES) {
        forget_cells(matcher);
    }
    const uint32_t span = (255U >> bits) * 0x010101;
    uint32_t corners[RANK_SLACK];
    for (int i = 0; i < RANK_SLACK; i++) {
        corners[i] = (color_word(inside) & ~span) | (i % 2 ? span : 0);
    }
    const int list_at = matcher->used;
    uint8_t *list = matcher->lists + list_at;
    matcher->used += end_list(list, shortlist(matcher, corners, RANK_SLACK, list + 1));
    return (uint16_t)list_at;
}

static const uint8_t *coarse_list(Matcher *matcher, pf_color color) {
    uint16_t *list_at = &matcher->coarse[matcher_cell(color, MATCHER_COARSE_BITS)];
    if (!*list_at) {
        *list_at = add_list(matcher, color, MATCHER_COARSE_BITS);
    }
    return matcher->lists + *list_at;
}

int pf__matcher_add_cell(Matcher *matcher, pf_color color) {
    uint16_t list_at = add_list(matcher, color, MATCHER_FINE_BITS);
    matcher->fine[matcher_cell(color, MATCHER_FINE_BITS)] = list_at;
    return list_at;
}

/* One multiplication brings the top three bits of each part together. */
static inline uint32_t coarse_cell(uint32_t color) {
    return (color & 0xE0E0E0) * (1U << 24 | 1U << 13 | 1U << 2) >> 23;
}

/* The colours are sorted by cell, so that each list is tried on whole vectors of them. */
void pf__match_colors(Matcher *matcher, const uint32_t *colors, int count, uint8_t *indices) {
    enum { CELLS = 1 << 3 * MATCHER_COARSE_BITS };
    enum { WAYS = 4 }; /* neighbours often share a cell, and would wait for one counter */
    uint16_t ends[CELLS * WAYS] = {0};
    uint16_t places[MATCHER_BATCH];
    uint32_t ranks[RANK_SLACK + MATCHER_BATCH + RANK_SLACK];
    uint32_t *sorted = ranks + RANK_SLACK;
    UNROLL_4
    for (size_t i = 0; i < (size_t)count; i++) {
        places[i] = (uint16_t)(coarse_cell(colors[i]) * WAYS + i % WAYS);
        ends[places[i]]++;
    }
    for (uint32_t cell = 0, start = 0; cell < CELLS * WAYS; cell++) {
        uint32_t size = ends[cell];
        ends[cell] = (uint16_t)start;
        start += size;
    }
    UNROLL_4
    for (int i = 0; i < count; i++) {
        uint32_t color = colors[i];
        uint32_t place = ends[places[i]]++;
        places[i] = (uint16_t)place;
        sorted[place] = color;
    }
    memset(sorted + count, 0, RANK_SLACK * sizeof *sorted);
    for (int start = 0, end = 0; start < count; start = end) {
        end = ends[coarse_cell(sorted[start]) * WAYS + WAYS - 1];
        const uint8_t *list = coarse_list(matcher, color_of_word(sorted[start]));
        matcher->kernels->least_ranks(&(ColorSearch){ranks + start, sorted + start, end - start,
                                                     matcher->rankings, list + 1, list[0] + 1});
    }
    UNROLL_4
    for (int i = 0; i < count; i++) {
        indices[i] = (uint8_t)ranks[places[i]];
    }
}

/* In pieces that a compiler can vectorise. */
static void indices_of_ranks(uint8_t *restrict indices, const uint32_t *restrict ranks, int count) {
    for (int at = 0; at < count; at += 16, indices += 16, ranks += 16) {
        for (int i = 0; i < 16; i++) {
            indices[i] = (uint8_t)ranks[i];
        }
    }
}

int pf__match_like_colors(const Matcher *matcher, uint32_t *colors, int count, int limit,
                          uint8_t *indices) {
    uint8_t entries[256];
    const int listed = shortlist(matcher, colors, count, entries);
    if (listed <= limit) {
        uint32_t ranks[MATCHER_RUN + 16];
        memset(ranks + count, 0, 16 * sizeof *ranks);
        matcher->kernels->least_ranks(
            &(ColorSearch){ranks, colors, count, matcher->rankings, entries, listed});
        indices_of_ranks(indices, ranks, count);
    }
    return listed;
}
