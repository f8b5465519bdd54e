/* The colours are split into groups, always by the cut that takes away the most squared error. A
 * few rounds of k-means then let each colour change to the group that suits it best. */
#include "gfx/color/quantize.h"

#include <stdlib.h>
#include <string.h>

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

static int part_of(pf_color color, int axis) {
    const uint8_t parts[] = {color.r, color.g, color.b};
    return parts[axis];
}

/* The squared error that goes when `low` and the rest of `all` each get their own mean. */
static int64_t gain_of_cut(const ColorSum *low, const ColorSum *all) {
    int64_t rest = all->weight - low->weight;
    /* In sixteenths of a level. */
    int64_t red = 16 * low->r / low->weight - 16 * (all->r - low->r) / rest;
    int64_t green = 16 * low->g / low->weight - 16 * (all->g - low->g) / rest;
    int64_t blue = 16 * low->b / low->weight - 16 * (all->b - low->b) / rest;
    int64_t apart =
        RED_WEIGHT * red * red + GREEN_WEIGHT * green * green + BLUE_WEIGHT * blue * blue;
    return low->weight * rest / all->weight * apart;
}

static void try_cuts(Group *group, int axis) {
    ColorSum levels[256] = {{0}};
    for (int i = 0; i < group->count; i++) {
        Swatch swatch = group->swatches[i];
        sum_add(&levels[part_of(swatch.color, axis)], swatch.color, swatch.weight);
    }
    ColorSum low = {0};
    for (int level = 0; level < 256; level++) {
        if (levels[level].weight == 0) {
            continue;
        }
        sum_merge(&low, &levels[level]);
        int64_t gain = low.weight < group->sum.weight ? gain_of_cut(&low, &group->sum) : 0;
        if (gain > group->gain) {
            group->gain = gain;
            group->axis = axis;
            group->level = level;
        }
    }
}

static Group group_of(Swatch *swatches, int count) {
    Group group = {.swatches = swatches, .count = count};
    for (int i = 0; i < count; i++) {
        sum_add(&group.sum, swatches[i].color, swatches[i].weight);
    }
    for (int axis = 0; axis < 3; axis++) {
        try_cuts(&group, axis);
    }
    return group;
}

/* Leaves one side of the cut in `group` and returns the other. */
static Group cut(Group *group) {
    Swatch *swatches = group->swatches;
    int low_count = 0;
    for (int i = 0; i < group->count; i++) {
        Swatch swatch = swatches[i];
        if (part_of(swatch.color, group->axis) <= group->level) {
            swatches[i] = swatches[low_count];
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
    for (int i = 0; i < count; i++) {
        Swatch swatch = swatches[i];
        sum_add(&sums[matcher_nearest(&matcher, swatch.color)], swatch.color, swatch.weight);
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
