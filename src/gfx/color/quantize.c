/* The colours are split into groups, always by the cut that takes away the most squared error. A
 * few rounds of k-means then let each colour change to the group that suits it best. */
#include "gfx/color/quantize.h"

#include <stdlib.h>
#include <string.h>

#include "base/wide.h"
#include "gfx/color/matcher.h"

/* How hard to try. Rounds but the last move colours `reach` times as far as their means. */
typedef struct Effort {
    int max_cuts; /* that are tried along an axis */
    int rounds, reach;
} Effort;

/* A sample is split roughly. Overshooting makes up for that, and for the pixels that it lacks. */
static const Effort for_all = {256, 5, 1}, for_sample = {5, 8, 2};

typedef struct Group {
    Swatch *swatches;
    int count;
    ColorSum sum;
    int low[3], high[3]; /* of each part */
    /* Its best cut: parts up to `level` on `axis` go one way. No gain means that there is none. */
    int axis, level;
    int64_t gain;
} Group;

/* The squared error that goes when `low` and the rest of `all` each get their own mean. */
ALWAYS_INLINE int64_t gain_of_cut(const ColorSum *low, const ColorSum *all) {
    int64_t rest = all->weight - low->weight;
    /* In sixteenths of a level. */
    int64_t red = 16 * low->r / low->weight - 16 * (all->r - low->r) / rest;
    int64_t green = 16 * low->g / low->weight - 16 * (all->g - low->g) / rest;
    int64_t blue = 16 * low->b / low->weight - 16 * (all->b - low->b) / rest;
    int64_t apart =
        RED_WEIGHT * red * red + GREEN_WEIGHT * green * green + BLUE_WEIGHT * blue * blue;
    return low->weight * rest / all->weight * apart;
}

/* The sums of the swatches that share a level of one part. The weight is in the low 28 bits. */
typedef struct Level {
    uint64_t weight_and_next, last; /* the next part after it, and the last */
} Level;

enum { WEIGHT_BITS = 28 };

static inline void add_to_level(Level *level, uint64_t weight, uint64_t next, uint64_t last) {
    level->weight_and_next += weight + (next << WEIGHT_BITS);
    level->last += last;
}

ALWAYS_INLINE void add_level(ColorSum *sum, Level level, int axis, int part) {
    int64_t weight = (int64_t)(level.weight_and_next & ((1U << WEIGHT_BITS) - 1));
    int64_t parts[3];
    parts[axis] = part * weight;
    parts[(axis + 1) % 3] = (int64_t)(level.weight_and_next >> WEIGHT_BITS);
    parts[(axis + 2) % 3] = (int64_t)level.last;
    sum_merge(sum, &(ColorSum){weight, parts[0], parts[1], parts[2]});
}

ALWAYS_INLINE void try_cuts(Group *group, const Level *levels, int axis, int max_cuts) {
    while (levels[group->low[axis]].weight_and_next == 0) {
        group->low[axis]++;
    }
    while (levels[group->high[axis]].weight_and_next == 0) {
        group->high[axis]--;
    }
    const int end = group->high[axis];
    const int step = (end - group->low[axis]) / max_cuts + 1;
    ColorSum low = {0};
    for (int part = group->low[axis]; part + step <= end;) {
        const int64_t weight_before = low.weight;
        for (const int next = part + step; part < next; part++) {
            add_level(&low, levels[part], axis, part);
        }
        int64_t gain = low.weight > weight_before ? gain_of_cut(&low, &group->sum) : 0;
        if (gain > group->gain) {
            group->gain = gain;
            group->axis = axis;
            group->level = part - 1;
        }
    }
}

/* Some of the swatches of a larger group. */
static Group group_of(const Group *whole, Swatch *swatches, int count, int max_cuts) {
    Group group = {.swatches = swatches, .count = count};
    Level levels[3][256];
    for (int axis = 0; axis < 3; axis++) {
        const int low = group.low[axis] = whole->low[axis];
        const int high = group.high[axis] = whole->high[axis];
        memset(levels[axis] + low, 0, (size_t)(high + 1 - low) * sizeof(Level));
    }
    for (int i = 0; i < count; i++) {
        pf_color color = color_of_word(swatches[i].color);
        uint64_t weight = (uint64_t)swatches[i].weight;
        add_to_level(&levels[0][color.r], weight, color.g * weight, color.b * weight);
        add_to_level(&levels[1][color.g], weight, color.b * weight, color.r * weight);
        add_to_level(&levels[2][color.b], weight, color.r * weight, color.g * weight);
    }
    for (int part = group.low[0]; part <= group.high[0]; part++) {
        add_level(&group.sum, levels[0][part], 0, part);
    }
    try_cuts(&group, levels[0], 0, max_cuts);
    try_cuts(&group, levels[1], 1, max_cuts);
    try_cuts(&group, levels[2], 2, max_cuts);
    return group;
}

/* Leaves one side of the cut in `group` and returns the other. */
static Group cut(Group *group, int max_cuts) {
    Swatch *swatches = group->swatches;
    const uint32_t part = 255U << 8 * group->axis;
    const uint32_t level = (uint32_t)group->level << 8 * group->axis;
    int low_count = 0;
    for (int first = 0, count = group->count; first < count; first += 64) {
        /* The sides are found first, so that no swap waits for a comparison. */
        const int size = pf_min(count - first, 64);
        uint64_t sides = 0;
        for (int i = first + size - 1; i >= first; i--) {
            sides = 2 * sides + ((swatches[i].color & part) <= level);
        }
        for (; sides; sides &= sides - 1) {
            Swatch *low = &swatches[first + lowest_bit(sides)];
            Swatch swatch = *low;
            *low = swatches[low_count];
            swatches[low_count++] = swatch;
        }
    }
    Group high = group_of(group, swatches + low_count, group->count - low_count, max_cuts);
    *group = group_of(group, swatches, low_count, max_cuts);
    return high;
}

static int split(Swatch *swatches, int count, int limit, int max_cuts, pf_palette *palette) {
    Group groups[256];
    groups[0] = group_of(&(Group){.high = {255, 255, 255}}, swatches, count, max_cuts);
    int made = 1;
    while (made < limit) {
        Group *best = NULL;
        int64_t best_gain = 0;
        for (int i = 0; i < made; i++) {
            if (groups[i].gain > best_gain) {
                best = &groups[i];
                best_gain = best->gain;
            }
        }
        if (!best) {
            break;
        }
        groups[made++] = cut(best, max_cuts);
    }
    for (int i = 0; i < made; i++) {
        palette->colors[i] = sum_mean(&groups[i].sum);
    }
    return made;
}

/* Keeps one swatch of every few in each cell, with the weight of them all. Returns how many. */
static int thin_out(Quantizer *quantizer) {
    uint8_t seen[COLOR_CELLS] = {0};
    int32_t skipped[COLOR_CELLS] = {0}; /* weight */
    Swatch *few = quantizer->few;
    int count = 0;
    for (int i = 0, end = quantizer->count; i < end; i++) {
        const Swatch swatch = quantizer->swatches[i];
        const uint32_t cell = color_cell(swatch.color);
        const int is_kept = seen[cell]++ % THINNING == 0;
        const int32_t weight = skipped[cell] + swatch.weight;
        few[count] = (Swatch){swatch.color, weight};
        skipped[cell] = weight & (is_kept - 1);
        count += is_kept;
    }
    for (int i = count - 1; i >= 0; i--) {
        few[i].weight += skipped[color_cell(few[i].color)];
        skipped[color_cell(few[i].color)] = 0;
    }
    return count;
}

/* The swatches, each counted under the colour that is nearest to it. */
typedef struct Clusters {
    Quantizer *quantizer;
    Matcher matcher;
    ColorSum sums[256];
    int starts[257]; /* of the run of those that were nearest to each colour at first */
} Clusters;

static void form_runs(Clusters *clusters) {
    Quantizer *quantizer = clusters->quantizer;
    const Swatch *swatches = quantizer->swatches;
    const int count = quantizer->count;
    uint8_t *nearest = quantizer->first_nearest;
    int places[256] = {0};
    for (int done = 0; done < count; done += MATCHER_BATCH) {
        const int size = pf_min(count - done, MATCHER_BATCH);
        for (int i = 0; i < size; i++) {
            quantizer->colors[i] = swatches[done + i].color;
        }
        pf__match_colors(&clusters->matcher, quantizer->colors, size, nearest + done);
    }
    for (int i = 0; i < count; i++) {
        places[nearest[i]]++;
    }
    for (int run = 0; run < 256; run++) {
        const int start = clusters->starts[run];
        clusters->starts[run + 1] = (start + places[run] + RUN_ALIGNMENT - 1) & -RUN_ALIGNMENT;
        places[run] = start;
    }
    for (int i = 0; i < count; i++) {
        const int place = places[nearest[i]]++;
        quantizer->colors[place] = swatches[i].color;
        quantizer->weights[place] = swatches[i].weight;
    }
    for (int run = 0; run < 256; run++) {
        const int start = clusters->starts[run];
        const int end = clusters->starts[run + 1];
        ColorSum sum = {0};
        for (int i = start; i < places[run]; i++) {
            sum_add(&sum, color_of_word(quantizer->colors[i]), quantizer->weights[i]);
        }
        clusters->sums[run] = sum;
        for (int i = places[run]; i < end; i++) {
            quantizer->colors[i] = quantizer->colors[start];
            quantizer->weights[i] = 0;
        }
        memset(quantizer->nearest + start, run, (size_t)(end - start));
    }
}

/* Few swatches change sides, so only those are counted afresh. */
static void move_swatches(Clusters *clusters, int first, int count) {
    Quantizer *quantizer = clusters->quantizer;
    uint8_t *before = quantizer->nearest + first;
    uint8_t after[MATCHER_RUN];
    uint16_t moved[MATCHER_RUN] = {0};
    pf__match_like_colors(&clusters->matcher, quantizer->colors + first, count, 256, after);
    size_t moved_count = 0;
    UNROLL_4
    for (int i = 0; i < count; i++) {
        moved[moved_count] = (uint16_t)i;
        moved_count += after[i] != before[i];
    }
    for (size_t i = 0; i < moved_count; i++) {
        const int at = moved[i];
        ColorSum one = {0};
        sum_add(&one, color_of_word(quantizer->colors[first + at]), quantizer->weights[first + at]);
        sum_merge(&clusters->sums[after[at]], &one);
        sum_merge(&clusters->sums[before[at]], &(ColorSum){-one.weight, -one.r, -one.g, -one.b});
    }
    memcpy(before, after, (size_t)count);
}

static void regroup(Clusters *clusters) {
    for (int run = 0; run < 256; run++) {
        const int end = clusters->starts[run + 1];
        for (int first = clusters->starts[run]; first < end; first += MATCHER_RUN) {
            move_swatches(clusters, first, pf_min(end - first, MATCHER_RUN));
        }
    }
}

static uint8_t part_towards(uint8_t part, int64_t sum, int64_t weight, int reach) {
    return clamp_byte((int)((reach * sum - (reach - 1) * part * weight + weight / 2) / weight));
}

/* Moves each colour to the mean of its swatches, or beyond. Returns whether any moved. */
static bool move_colors(const Clusters *clusters, pf_palette *palette, int reach) {
    bool moved = false;
    for (int i = 0; i < 256; i++) {
        const ColorSum sum = clusters->sums[i];
        const pf_color from = palette->colors[i];
        if (sum.weight > 0) {
            palette->colors[i] = (pf_color){part_towards(from.r, sum.r, sum.weight, reach),
                                            part_towards(from.g, sum.g, sum.weight, reach),
                                            part_towards(from.b, sum.b, sum.weight, reach)};
        }
        moved |= !same_color(from, palette->colors[i]);
    }
    return moved;
}

static void settle(Quantizer *quantizer, pf_palette *palette, int made, Effort effort) {
    Clusters clusters;
    clusters.quantizer = quantizer;
    clusters.starts[0] = 0;
    for (int round = 0; round < effort.rounds; round++) {
        pf__matcher_init(&clusters.matcher, palette, (ColorRange){.count = made});
        (round == 0 ? form_runs : regroup)(&clusters);
        if (!move_colors(&clusters, palette, round < effort.rounds - 1 ? effort.reach : 1)) {
            return;
        }
    }
}

/* No two colours tie, so the order does not depend on the system's qsort. */
static int64_t lightness_rank(const pf_color *color) {
    int64_t lightness = 299 * color->r + 587 * color->g + 114 * color->b;
    return lightness << 16 | color->r << 8 | color->g;
}

static int compare_lightness(const void *a, const void *b) {
    int64_t difference = lightness_rank(a) - lightness_rank(b);
    return (difference > 0) - (difference < 0);
}

int pf__quantize(Quantizer *quantizer, int limit, pf_color *colors) {
    pf_palette palette = {0};
    const Effort effort = quantizer->is_sample ? for_sample : for_all;
    Swatch *swatches = quantizer->is_sample ? quantizer->few : quantizer->swatches;
    const int count = quantizer->is_sample ? thin_out(quantizer) : quantizer->count;
    const int made = split(swatches, count, limit, effort.max_cuts, &palette);
    settle(quantizer, &palette, made, effort);
    qsort(palette.colors, (size_t)made, sizeof *colors, compare_lightness);
    memcpy(colors, palette.colors, (size_t)made * sizeof *colors);
    return made;
}
