/* The colours are split into groups, always by the cut that takes away the most squared error. A
 * few rounds of k-means then let each colour change to the group that suits it best. */
#include "gfx/color/quantize.h"

#include <stdlib.h>
#include <string.h>

#include "base/wide.h"
#include "gfx/color/matcher.h"

enum { MAX_ROUNDS = 5 };

typedef struct Group {
    Swatch *swatches;
    int count;
    ColorSum sum;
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

ALWAYS_INLINE void try_cuts(Group *group, const Level *levels, int axis) {
    ColorSum low = {0};
    for (int part = 0; part < 256; part++) {
        if (levels[part].weight_and_next == 0) {
            continue;
        }
        add_level(&low, levels[part], axis, part);
        if (low.weight == group->sum.weight) {
            return;
        }
        int64_t gain = gain_of_cut(&low, &group->sum);
        if (gain > group->gain) {
            group->gain = gain;
            group->axis = axis;
            group->level = part;
        }
    }
}

static Group group_of(Swatch *swatches, int count) {
    Level levels[3][256] = {{{0}}};
    for (int i = 0; i < count; i++) {
        pf_color color = swatches[i].color;
        uint64_t weight = (uint64_t)swatches[i].weight;
        add_to_level(&levels[0][color.r], weight, color.g * weight, color.b * weight);
        add_to_level(&levels[1][color.g], weight, color.b * weight, color.r * weight);
        add_to_level(&levels[2][color.b], weight, color.r * weight, color.g * weight);
    }
    Group group = {.swatches = swatches, .count = count};
    for (int part = 0; part < 256; part++) {
        add_level(&group.sum, levels[0][part], 0, part);
    }
    try_cuts(&group, levels[0], 0);
    try_cuts(&group, levels[1], 1);
    try_cuts(&group, levels[2], 2);
    return group;
}

/* Leaves one side of the cut in `group` and returns the other. */
static Group cut(Group *group) {
    Swatch *swatches = group->swatches;
    const int axis = group->axis;
    const int level = group->level;
    int low_count = 0;
    for (int first = 0, count = group->count; first < count; first += 64) {
        /* The sides are found first, so that no swap waits for a comparison. */
        const int size = pf_min(count - first, 64);
        uint64_t sides = 0;
        for (int i = first + size - 1; i >= first; i--) {
            sides = 2 * sides + (((const uint8_t *)&swatches[i].color)[axis] <= level);
        }
        for (; sides; sides &= sides - 1) {
            Swatch *low = &swatches[first + lowest_bit(sides)];
            Swatch swatch = *low;
            *low = swatches[low_count];
            swatches[low_count++] = swatch;
        }
    }
    Group high = group_of(swatches + low_count, group->count - low_count);
    *group = group_of(swatches, low_count);
    return high;
}

static int split(Swatch *swatches, int count, int limit, pf_palette *palette) {
    Group groups[256];
    groups[0] = group_of(swatches, count);
    int made = 1;
    while (made < limit) {
        Group *best = &groups[0];
        for (int i = 1; i < made; i++) {
            best = groups[i].gain > best->gain ? &groups[i] : best;
        }
        if (best->gain == 0) {
            break;
        }
        groups[made++] = cut(best);
    }
    for (int i = 0; i < made; i++) {
        palette->colors[i] = sum_mean(&groups[i].sum);
    }
    return made;
}

/* Moves each colour to the mean of the swatches nearest to it. Returns whether any moved. */
static bool settle(const Swatch *swatches, int count, pf_palette *palette, int made) {
    Matcher matcher;
    pf__matcher_init(&matcher, palette, (ColorRange){.count = made});
    ColorSum sums[256] = {{0}};
    for (int done = 0; done < count; done += MATCHER_BATCH) {
        const Swatch *batch = swatches + done;
        const int size = pf_min(count - done, MATCHER_BATCH);
        uint32_t colors[MATCHER_BATCH];
        uint8_t nearest[MATCHER_BATCH];
        for (int i = 0; i < size; i++) {
            colors[i] = color_word(batch[i].color);
        }
        pf__match_colors(&matcher, colors, size, nearest);
        for (int i = 0; i < size; i++) {
            sum_add(&sums[nearest[i]], batch[i].color, batch[i].weight);
        }
    }
    bool moved = false;
    for (int i = 0; i < made; i++) {
        pf_color mean = sums[i].weight > 0 ? sum_mean(&sums[i]) : palette->colors[i];
        moved |= !same_color(mean, palette->colors[i]);
        palette->colors[i] = mean;
    }
    return moved;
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

int pf__quantize(Swatch *swatches, int count, int limit, pf_color *colors) {
    pf_palette palette = {0};
    int made = split(swatches, count, limit, &palette);
    int rounds = 0;
    while (rounds < MAX_ROUNDS && settle(swatches, count, &palette, made)) {
        rounds++;
    }
    qsort(palette.colors, (size_t)made, sizeof *colors, compare_lightness);
    memcpy(colors, palette.colors, (size_t)made * sizeof *colors);
    return made;
}
