#include "gfx/color/matcher.h"

#include <string.h>

#include "gfx/kernels/kernels.h"

enum { LONGEST_LIST = 256 + MATCHER_STRIDE };

static void forget_cells(Matcher *matcher) {
    memset(matcher->coarse, 0, sizeof matcher->coarse);
    memset(matcher->middle, 0, sizeof matcher->middle);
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
        bool skipped = range.skips && i == range.skipped;
        /* A colour's second entry can never win. */
        if (!skipped &&
            !(matcher_may_have(matcher, color) && is_listed(matcher, count, matcher->packed[i]))) {
            matcher->hashes[matcher_hash(color) / 8] |= (uint8_t)(1 << matcher_hash(color) % 8);
            matcher->lists[++count] = (uint8_t)i;
        }
    }
    matcher->palette = *palette;
    matcher->kernels = pf__color_kernels();
    end_list(matcher->lists, count);
    forget_cells(matcher);
}

/* The least of (part - x)^2 - (rival - x)^2 for x from low to high. It is linear in x. */
static int least_lead(int part, int rival, int low, int high) {
    int apart = part - rival;
    return apart * (part + rival - low - high) - abs(apart) * (high - low);
}

/* Lists the entries of a larger cell that the one nearest this cell's middle does not beat
 * everywhere in this cell. */
static uint16_t narrow_list(Matcher *matcher, int parent_at, pf_color inside, int bits) {
    int span = 255 >> bits;
    pf_color low = {(uint8_t)(inside.r & ~span), (uint8_t)(inside.g & ~span),
                    (uint8_t)(inside.b & ~span)};
    pf_color middle = {(uint8_t)(low.r + span / 2), (uint8_t)(low.g + span / 2),
                       (uint8_t)(low.b + span / 2)};
    pf_color rival = matcher->palette.colors[matcher_search(matcher, parent_at, middle)];

    const uint8_t *parent = matcher->lists + parent_at;
    int parent_count = parent[0] + 1;
    int list_at = matcher->used;
    uint8_t *list = matcher->lists + list_at;
    int count = 0;
    for (int i = 1; i <= parent_count; i++) {
        pf_color entry = matcher->palette.colors[parent[i]];
        int lead = RED_WEIGHT * least_lead(entry.r, rival.r, low.r, low.r + span) +
                   GREEN_WEIGHT * least_lead(entry.g, rival.g, low.g, low.g + span) +
                   BLUE_WEIGHT * least_lead(entry.b, rival.b, low.b, low.b + span);
        list[1 + count] = parent[i];
        count += lead <= 0;
    }
    matcher->used += end_list(list, count);
    return (uint16_t)list_at;
}

/* Leaves room for one more list. */
static int middle_list(Matcher *matcher, pf_color color) {
    if (matcher->used + 3 * LONGEST_LIST > MATCHER_LIST_BYTES) {
        forget_cells(matcher);
    }
    uint16_t *middle = &matcher->middle[matcher_cell(color, MATCHER_MIDDLE_BITS)];
    if (!*middle) {
        uint16_t *coarse = &matcher->coarse[matcher_cell(color, MATCHER_COARSE_BITS)];
        if (!*coarse) {
            *coarse = narrow_list(matcher, 0, color, MATCHER_COARSE_BITS);
        }
        *middle = narrow_list(matcher, *coarse, color, MATCHER_MIDDLE_BITS);
    }
    return *middle;
}

int pf__matcher_add_cell(Matcher *matcher, pf_color color) {
    uint16_t list_at = narrow_list(matcher, middle_list(matcher, color), color, MATCHER_FINE_BITS);
    matcher->fine[matcher_cell(color, MATCHER_FINE_BITS)] = list_at;
    return list_at;
}

/* One multiplication brings the top three bits of each part together. */
static inline uint32_t middle_cell(uint32_t color) {
    return (color & 0xE0E0E0) * (1U << 24 | 1U << 13 | 1U << 2) >> 23;
}

/* The colours are sorted by cell, so that each list is tried on whole vectors of them. */
void pf__match_colors(Matcher *matcher, const uint32_t *colors, int count, uint8_t *indices) {
    enum { CELLS = 1 << 3 * MATCHER_MIDDLE_BITS };
    enum { WAYS = 4 }; /* neighbours often share a cell, and would wait for one counter */
    uint16_t ends[CELLS * WAYS] = {0};
    uint16_t places[MATCHER_BATCH];
    uint32_t ranks[RANK_SLACK + MATCHER_BATCH + RANK_SLACK];
    uint32_t *sorted = ranks + RANK_SLACK;
    UNROLL_4
    for (size_t i = 0; i < (size_t)count; i++) {
        places[i] = (uint16_t)(middle_cell(colors[i]) * WAYS + i % WAYS);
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
        end = ends[middle_cell(sorted[start]) * WAYS + WAYS - 1];
        const uint8_t *list = matcher->lists + middle_list(matcher, color_of_word(sorted[start]));
        matcher->kernels->least_ranks(&(ColorSearch){ranks + start, sorted + start, end - start,
                                                     matcher->rankings, list + 1, list[0] + 1});
    }
    UNROLL_4
    for (int i = 0; i < count; i++) {
        indices[i] = (uint8_t)ranks[places[i]];
    }
}
