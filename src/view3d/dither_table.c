#include "view3d/dither_table.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/reduce.h"
#include "view3d/wide.h"

/* The speckle of a mixture counts for this much less than an equal error in its mean colour. */
enum { SPECKLE_DISCOUNT = 12 };

bool pf__dither_table_use(DitherTable *table, const pf_palette *palette, ColorRange range) {
    if (range.first != table->range.first || range.count != table->range.count ||
        memcmp(palette, &table->matcher.palette, sizeof *palette) != 0) {
        table->range = range;
        pf__matcher_init(&table->matcher, palette, range);
        memset(table->cells, 0, sizeof table->cells);
        return true;
    }
    return false;
}

static pf_color color_of(int cell) {
    return pf_rgb6(cell >> 2 * DITHER_BITS, cell >> DITHER_BITS & 63, cell & 63);
}

/* How much of `to` mixes with `from` to come closest to `wanted`, by the law of cosines. */
static int share_towards(pf_color from, pf_color to, pf_color wanted) {
    int apart = color_distance(from, to);
    int twice_along = color_distance(from, wanted) + apart - color_distance(to, wanted);
    return pf_clamp((twice_along * DITHER_LEVELS + apart) / pf_max(2 * apart, 1), 0, DITHER_LEVELS);
}

static int brightness(pf_color color) { return 3 * color.r + 6 * color.g + color.b; }

/* The nearest entry's partner is looked for ever further out on the other side of the colour. */
static DitherPair best_pair(Matcher *matcher, pf_color wanted) {
    uint8_t nearest = matcher_nearest(matcher, wanted);
    pf_color first = matcher->palette.colors[nearest];
    DitherPair best = {nearest, nearest, 0, true};
    int least_cost = color_distance(first, wanted);
    for (int reach = 1; reach <= 8; reach *= 2) {
        uint8_t partner = matcher_nearest(matcher, pf_rgb(wanted.r + (wanted.r - first.r) * reach,
                                                          wanted.g + (wanted.g - first.g) * reach,
                                                          wanted.b + (wanted.b - first.b) * reach));
        pf_color second = matcher->palette.colors[partner];
        int share = share_towards(first, second, wanted);
        int speckle = color_distance(first, second) * share * (DITHER_LEVELS - share) /
                      (DITHER_LEVELS * DITHER_LEVELS);
        int cost = color_distance(color_between(first, second, share, DITHER_LEVELS), wanted) +
                   speckle / SPECKLE_DISCOUNT;
        if (cost < least_cost) {
            least_cost = cost;
            /* In a fixed order, the pattern runs on smoothly where the nearest entry changes. */
            best = brightness(first) < brightness(second)
                       ? (DitherPair){nearest, partner, (uint8_t)share, true}
                       : (DitherPair){partner, nearest, (uint8_t)(DITHER_LEVELS - share), true};
        }
    }
    return best;
}

/* A rehearsal keeps no pairs, so every pixel comes here to be counted. */
DitherPair pf__dither_table_find(DitherTable *table, int cell) {
    if (table->histogram) {
        table->histogram[cell]++;
        return (DitherPair){.dark = matcher_nearest(&table->matcher, color_of(cell))};
    }
    table->cells[cell] = best_pair(&table->matcher, color_of(cell));
    return table->cells[cell];
}

void pf__dither_table_begin_histogram(DitherTable *table) {
    free(table->histogram);
    table->histogram = calloc(DITHER_CELLS, sizeof *table->histogram);
    memset(table->cells, 0, sizeof table->cells);
}

int pf__dither_table_end_histogram(DitherTable *table, int limit, pf_color *colors) {
    Histogram *histogram = table->histogram && limit > 0 ? pf__histogram_create(NULL) : NULL;
    for (int cell = 0; histogram && cell < DITHER_CELLS; cell++) {
        /* By the root, or a wide sky would leave nothing for small highlights. */
        if (table->histogram[cell]) {
            pf__histogram_add(histogram, color_of(cell),
                              (size_t)whole_root(table->histogram[cell]));
        }
    }
    int count = histogram ? pf__histogram_palette(histogram, limit, colors) : 0;
    pf__histogram_destroy(histogram);
    free(table->histogram);
    table->histogram = NULL;
    return count;
}
