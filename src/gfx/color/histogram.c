/* Counting colours. Each has a bin of its own until the bins run out; then neighbours share one.
 * The pixels of a photo are too many for that, and are sampled. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "gfx/color/quantize.h"
#include "gfx/reduce.h"

enum { MAX_BINS = 1 << 16, SLOT_BITS = 17, SLOT_MASK = (1 << SLOT_BITS) - 1 };

/* Once there are so many colours, the rest of the pixels are sampled. */
enum { MAX_COUNTED = 4096, MAX_SAMPLES = MAX_SWATCHES - MAX_BINS };

typedef struct Bin {
    uint32_t key;
    ColorSum sum;
} Bin;

struct Histogram {
    int lost_bits; /* of each part of a key */
    int bin_count, sample_count;
    bool is_sampled;
    int32_t slots[SLOT_MASK + 1]; /* a hash table of bin numbers, from 1 */
    Bin bins[MAX_BINS];           /* in the order in which they came */
    Swatch samples[MAX_SAMPLES];  /* their weights are in pixels */
    Quantizer quantizer;          /* here, so that making a palette cannot fail */
};

Histogram *pf__histogram_create(pf_error *error) {
    Histogram *histogram = malloc(sizeof *histogram);
    if (!histogram) {
        FAIL_MEMORY(error);
        return NULL;
    }
    pf__histogram_clear(histogram);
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

/* Returns how many pixels it took to reach MAX_COUNTED colours, or all. */
static size_t count_pixels(Histogram *histogram, const uint8_t *rgba, size_t pixels) {
    enum { GROUP = 8 }; /* of one colour, so many are counted at once */
    size_t done = 0;
    while (done < pixels && histogram->bin_count <= MAX_COUNTED) {
        const size_t size = pixels - done < GROUP ? pixels - done : GROUP;
        const uint8_t *group = rgba + done * 4;
        const size_t run =
            size == GROUP && memcmp(group, group + 4, 4 * (GROUP - 1)) == 0 ? GROUP : 1;
        for (size_t i = 0; i < size; i += run) {
            if (!rgba_is_clear(group + i * 4)) {
                add_pixels(histogram, rgba_color(group + i * 4), run);
            }
        }
        done += size;
    }
    return done;
}

static void count_samples(Histogram *histogram) {
    for (int i = 0; i < histogram->sample_count; i++) {
        add_pixels(histogram, color_of_word(histogram->samples[i].color),
                   (size_t)histogram->samples[i].weight);
    }
    histogram->sample_count = 0;
}

/* How many of a cell's pixels one sample stands for, and how many are left to skip. */
typedef struct Pace {
    int32_t stride, skips;
} Pace;

/* A cell gets samples by the root of its pixels, which is about how it will get colours. Only one
 * pixel in `step` is going to be looked at. */
static void plan_samples(Pace *paces, const uint8_t *rgba, size_t pixels, size_t step) {
    enum { GLANCES = 8191, FEWEST_SAMPLES = 18000, PIXELS_FOR_ONE_MORE = 48 };
    const size_t gap = pixels / GLANCES | 1;
    int32_t roots[COLOR_CELLS] = {0};
    for (size_t i = 0; i < pixels; i += gap) {
        roots[color_cell(rgba_word(rgba + i * 4))] += !rgba_is_clear(rgba + i * 4);
    }
    int64_t total = 0;
    for (int cell = 0; cell < COLOR_CELLS; cell++) {
        roots[cell] = roots[cell] > 1 ? pf_sqrt(roots[cell]) : roots[cell] * 256; /* in 256ths */
        total += roots[cell];
    }
    const int wanted =
        pf_min(FEWEST_SAMPLES + (int)(pixels / PIXELS_FOR_ONE_MORE), MAX_SAMPLES / 2);
    const int64_t scale = total * (int64_t)gap / (wanted * (int64_t)step);
    for (int cell = 0; cell < COLOR_CELLS; cell++) {
        const int64_t stride = (pf_max(roots[cell], 128) * scale + PF_ONE / 2) / PF_ONE;
        paces[cell] = (Pace){pf_max((int32_t)stride, 1)};
    }
}

/* Makes the last sample in each cell stand for no more pixels than there were. */
static void trim_samples(Histogram *histogram, int first, Pace *paces, size_t step) {
    for (int i = histogram->sample_count - 1; i >= first; i--) {
        Swatch *sample = &histogram->samples[i];
        Pace *pace = &paces[color_cell(sample->color)];
        *sample = (Swatch){sample->color & 0xFFFFFF, (pace->stride - pace->skips) * (int32_t)step};
        pace->skips = 0;
    }
}

/* Takes the first pixel in each cell of the colour cube, so that no small highlight is missed, and
 * then every so many there. */
static void sample_pixels(Histogram *histogram, const uint8_t *rgba, size_t pixels) {
    enum { PIECE = 240, LONGEST_STEP = 4, PIXELS_FOR_A_STEP = 1 << 18 };
    const size_t step = (size_t)pf_min((int)(pixels / PIXELS_FOR_A_STEP) + 1, LONGEST_STEP);
    Pace paces[COLOR_CELLS];
    plan_samples(paces, rgba, pixels, step);
    int first = histogram->sample_count;
    for (size_t start = 0; start < pixels; start += PIECE) {
        if (histogram->sample_count > MAX_SAMPLES - PIECE) {
            trim_samples(histogram, first, paces, step);
            count_samples(histogram);
            first = 0;
        }
        Swatch *next = histogram->samples + histogram->sample_count;
        const size_t end = pixels - start < PIECE ? pixels : start + PIECE;
        /* Steps that all began alike would miss thin lines. */
        const size_t phase = ((uint32_t)start * 0x9E3779B1U >> 16) * step >> 16;
        for (size_t i = start + phase; i < end; i += step) {
            const uint32_t pixel = rgba_word(rgba + i * 4);
            Pace *pace = &paces[color_cell(pixel)];
            const int32_t skips = pace->skips - (int32_t)(pixel >> 31);
            const int32_t is_taken = skips < 0;
            pace->skips = skips + (pace->stride & -is_taken);
            next->color = pixel;
            next += is_taken;
        }
        histogram->sample_count = (int)(next - histogram->samples);
    }
    trim_samples(histogram, first, paces, step);
    histogram->is_sampled = true;
}

void pf__histogram_add_rgba(Histogram *histogram, const uint8_t *rgba, size_t pixels) {
    const size_t done = count_pixels(histogram, rgba, pixels);
    if (done < pixels) {
        sample_pixels(histogram, rgba + done * 4, pixels - done);
    }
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
    const Swatch *samples = histogram->samples;
    for (int i = 0; i < histogram->sample_count; i++) {
        pixels += samples[i].weight;
    }
    pixels = pixels > 0 ? pixels : 1;
    Quantizer *quantizer = &histogram->quantizer;
    for (int i = 0; i < count; i++) {
        int64_t share = bins[i].sum.weight * SWATCH_TOTAL_WEIGHT / pixels;
        uint32_t color = histogram->lost_bits ? color_word(sum_mean(&bins[i].sum)) : bins[i].key;
        quantizer->swatches[i] = (Swatch){color, (int32_t)share + 2};
    }
    const int64_t pixel_share = ((int64_t)SWATCH_TOTAL_WEIGHT << 24) / pixels;
    for (int i = 0; i < histogram->sample_count; i++) {
        int64_t share = samples[i].weight * pixel_share >> 24;
        quantizer->swatches[count + i] = (Swatch){samples[i].color, (int32_t)share + 2};
    }
    quantizer->count = count + histogram->sample_count;
    quantizer->is_sample = histogram->is_sampled;
    return pf__quantize(quantizer, limit, colors);
}
