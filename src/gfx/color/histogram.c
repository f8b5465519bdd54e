/* Counting colours. Each has a bin of its own until the bins run out; then neighbours share one. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "gfx/color/quantize.h"
#include "gfx/reduce.h"

enum { MAX_BINS = 1 << 16, SLOT_BITS = 17, SLOT_MASK = (1 << SLOT_BITS) - 1 };

enum { AHEAD = 8 };

typedef struct Bin {
    uint32_t key;
    ColorSum sum;
} Bin;

struct Histogram {
    int lost_bits; /* of each part of a key */
    int bin_count;
    int32_t slots[SLOT_MASK + 1]; /* a hash table of bin numbers, from 1 */
    Bin bins[MAX_BINS];           /* in the order in which they came */
    Swatch swatches[MAX_BINS];    /* scratch, so that making a palette cannot fail */
};

Histogram *pf__histogram_create(pf_error *error) {
    Histogram *histogram = calloc(1, sizeof *histogram);
    if (!histogram) {
        FAIL_MEMORY(error);
    }
    return histogram;
}

void pf__histogram_destroy(Histogram *histogram) { free(histogram); }

void pf__histogram_clear(Histogram *histogram) { memset(histogram, 0, offsetof(Histogram, bins)); }

static inline uint32_t key_of(const Histogram *histogram, uint32_t rgb) {
    return rgb & (0xFFU << histogram->lost_bits & 0xFFU) * 0x010101U;
}

static inline uint32_t first_slot(uint32_t key) { return key * 0x9E3779B1U >> (32 - SLOT_BITS); }

/* There must be capacity for one more. */
ALWAYS_INLINE ColorSum *bin_for(Histogram *histogram, uint32_t rgb) {
    uint32_t key = key_of(histogram, rgb);
    uint32_t at = first_slot(key);
    while (histogram->slots[at] && histogram->bins[histogram->slots[at] - 1].key != key) {
        at = (at + 1) & SLOT_MASK;
    }
    if (!histogram->slots[at]) {
        histogram->bins[histogram->bin_count] = (Bin){.key = key};
        histogram->slots[at] = ++histogram->bin_count;
    }
    return &histogram->bins[histogram->slots[at] - 1].sum;
}

static void merge_neighbours(Histogram *histogram) {
    int count = histogram->bin_count;
    histogram->lost_bits++;
    histogram->bin_count = 0;
    memset(histogram->slots, 0, sizeof histogram->slots);
    for (int i = 0; i < count; i++) {
        Bin old = histogram->bins[i];
        sum_merge(bin_for(histogram, old.key), &old.sum);
    }
}

ALWAYS_INLINE void add_pixels(Histogram *histogram, pf_color color, size_t pixels) {
    while (histogram->bin_count == MAX_BINS) {
        merge_neighbours(histogram);
    }
    sum_add(bin_for(histogram, color_word(color)), color, (int64_t)pixels);
}

void pf__histogram_add(Histogram *histogram, pf_color color, size_t pixels) {
    if (pixels > 0) {
        add_pixels(histogram, color, pixels);
    }
}

bool pf__histogram_add_rgba(Histogram *histogram, const uint8_t *rgba, size_t pixels) {
    bool any_clear = false;
    for (size_t done = 0; done < pixels;) {
        const uint8_t *pixel = rgba + done * 4;
#if defined(__GNUC__)
        if (done + AHEAD < pixels) { /* the bins are too many for the nearer caches */
            uint32_t key = key_of(histogram, color_word(rgba_color(pixel + 4 * AHEAD)));
            __builtin_prefetch(histogram->bins + pf_max(histogram->slots[first_slot(key)] - 1, 0));
        }
#endif
        size_t run = 1;
        while (done + run < pixels && memcmp(pixel, pixel + run * 4, 4) == 0) {
            run++;
        }
        if (rgba_is_clear(pixel)) {
            any_clear = true;
        } else {
            add_pixels(histogram, rgba_color(pixel), run);
        }
        done += run;
    }
    return any_clear;
}

/* Merging takes a full histogram down to an eighth at the least, which is still far over 256. */
int pf__histogram_count(const Histogram *histogram) { return pf_min(histogram->bin_count, 257); }

int pf__histogram_palette(Histogram *histogram, int limit, pf_color *colors) {
    const Bin *bins = histogram->bins;
    int count = histogram->bin_count;
    if (count <= limit) {
        for (int i = 0; i < count; i++) {
            colors[i] = sum_mean(&bins[i].sum);
        }
        return count;
    }
    int64_t pixels = 0;
    for (int i = 0; i < count; i++) {
        pixels += bins[i].sum.weight;
    }
    for (int i = 0; i < count; i++) {
        int64_t share = bins[i].sum.weight * SWATCH_TOTAL_WEIGHT / pixels;
        pf_color color = histogram->lost_bits ? sum_mean(&bins[i].sum) : color_of_word(bins[i].key);
        histogram->swatches[i] = (Swatch){color, (int32_t)share + 2};
    }
    return pf__quantize(histogram->swatches, count, limit, colors);
}
