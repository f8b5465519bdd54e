#include "gfx/color/matcher.h"

#include <string.h>

enum { LONGEST_LIST = 1 + 256 };

static void forget_cells(Matcher *matcher) {
    memset(matcher->coarse, 0, sizeof matcher->coarse);
    memset(matcher->fine, 0, sizeof matcher->fine);
    matcher->used = matcher->lists[0] + 2;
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
    int count = 0;
    for (int i = range.first; i < range.first + range.count; i++) {
        pf_color color = palette->colors[i];
        matcher->packed[i] = matcher_pack(color.r, color.g, color.b);
        matcher->black_ranks[i] = color_rank(color, i, (pf_color){0, 0, 0});
        bool skipped = range.skips && i == range.skipped;
        /* A colour's second entry can never win. */
        if (!skipped && !is_listed(matcher, count, matcher->packed[i])) {
            matcher->lists[++count] = (uint8_t)i;
        }
    }
    matcher->palette = *palette;
    matcher->lists[0] = (uint8_t)(count - 1);
    forget_cells(matcher);
}

/* The least of (part - x)^2 - (rival - x)^2 for x from low to high. It is linear in x. */
static int least_lead(int part, int rival, int low, int high) {
    return (part - rival) * (part + rival - 2 * (part > rival ? high : low));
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
    list[0] = (uint8_t)(count - 1);
    matcher->used += 1 + count;
    return (uint16_t)list_at;
}

int pf__matcher_add_cell(Matcher *matcher, pf_color color) {
    if (matcher->used + 2 * LONGEST_LIST > MATCHER_LIST_BYTES) {
        forget_cells(matcher);
    }
    uint16_t *coarse = &matcher->coarse[matcher_cell(color, MATCHER_COARSE_BITS)];
    if (!*coarse) {
        *coarse = narrow_list(matcher, 0, color, MATCHER_COARSE_BITS);
    }
    uint16_t *fine = &matcher->fine[matcher_cell(color, MATCHER_FINE_BITS)];
    *fine = narrow_list(matcher, *coarse, color, MATCHER_FINE_BITS);
    return *fine;
}
