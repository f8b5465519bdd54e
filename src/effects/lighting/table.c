/* The light table: each index's colour, and the index nearest to every colour of 6-bit parts. */
#include "base/mistakes.h"
#include "base/wide.h"
#include "effects/lighting/light_maps.h"
#include "gfx/frames.h"
#include "gfx/reduce.h"

enum { STEPS = 12, MOST_IMPORTANCE = 32 };
enum { FINE_DITHER = 16, COARSE_DITHER = 32 };

static bool glows(const pf_light_table_desc *desc, int index) {
    return index >= desc->first_glowing &&
           (int64_t)index - desc->first_glowing < desc->glowing_count;
}

/* ---- Shades ---- */

static uint8_t lit_part(int own, int dark, int light, int percent) {
    light = light * percent / 100;
    return clamp_byte((own * light + dark * pf_max(255 - light, 0)) / 255);
}

static void count_pixels(const Image *image, int64_t *counts) {
    for (int i = 0; image && i < image->frame_count; i++) {
        const Frame *frame = &image->frames[i];
        for (ptrdiff_t y = 0; y < frame->height; y++) {
            for (int x = 0; x < frame->width; x++) {
                const uint8_t index = frame->pixels[y * frame->pitch + x];
                counts[index] += index != frame->key;
            }
        }
    }
}

/* By the root of each index's pixels, so that a hero's few are not lost among the floor's. */
static void weigh_colors(const pf_light_table_desc *desc, const int64_t *counts, int *importance) {
    int64_t most = 0;
    for (int i = 0; i < desc->first_shade; i++) {
        most = max64(most, glows(desc, i) ? 0 : counts[i]);
    }
    for (int i = 0; i < desc->first_shade; i++) {
        pf_fixed share = most > 0 ? (pf_fixed)(min64(counts[i], most) * PF_ONE / most) : PF_ONE;
        importance[i] = glows(desc, i) ? 0 : 1 + pf_mul(MOST_IMPORTANCE - 1, pf_sqrt(share));
    }
}

/* What a light makes of each colour that is below the shades, from dim to bright. */
static void count_shades(Histogram *histogram, const pf_palette *palette,
                         const pf_light_table_desc *desc, const int *importance, pf_color light) {
    for (int i = 0; i < desc->first_shade; i++) {
        const pf_color own = palette->colors[i];
        for (int step = 1; step <= STEPS && importance[i] > 0; step++) {
            /* Most of a picture is dim, and steps show most there. */
            int percent =
                (desc->overbright ? 170 : 100) * step * (step + STEPS) / (2 * STEPS * STEPS);
            pf_color shade = {lit_part(own.r, desc->dark.r, light.r, percent),
                              lit_part(own.g, desc->dark.g, light.g, percent),
                              lit_part(own.b, desc->dark.b, light.b, percent)};
            pf__histogram_add(histogram, shade, (size_t)(importance[i] * 64 / (step + 8)));
        }
    }
}

/* The indices for shades, less any that glow or that the art turns out to use. */
static int list_spare(const pf_light_table_desc *desc, const int64_t *counts, uint8_t *spare) {
    const int first = desc->first_shade;
    const int end = desc->shade_count > 0 ? first + pf_min(desc->shade_count, 256 - first) : 256;
    int count = 0;
    int used = 0;
    for (int i = first; i < end; i++) {
        spare[count] = (uint8_t)i;
        count += !glows(desc, i) && counts[i] == 0;
        used += !glows(desc, i) && counts[i] > 0;
    }
    if (used > 0) {
        pf__doubt(NULL, "pf_light_table_build",
                  "the art uses %d indices from `first_shade` on, so those get no shades; load it "
                  "with PF_ADOPT_COLORS and an `index_count` of %d",
                  used, first);
    }
    return count;
}

static void add_shades(pf_palette *palette, const pf_light_table_desc *desc) {
    Histogram *histogram = pf__histogram_create(NULL);
    if (!histogram) {
        pf__mistake(NULL, "pf_light_table_build", "out of memory, so there are no shades");
        return;
    }
    int64_t counts[256] = {0};
    const HandleTable *images = desc->art ? &desc->art->images : NULL;
    for (uint32_t slot = 0; images && images->slots && slot <= images->mask; slot++) {
        count_pixels(images->slots[slot].item, counts);
    }
    int importance[256];
    weigh_colors(desc, counts, importance);
    if (!color_word(desc->lights[0])) {
        count_shades(histogram, palette, desc, importance, pf_rgb(255, 255, 255));
    }
    /* Each light, and each pair of them together. */
    for (int i = 0; i < PF_MAX_SHADE_LIGHTS && color_word(desc->lights[i]); i++) {
        for (int other = 0; other <= i; other++) {
            const pf_color a = desc->lights[i];
            const pf_color b = other < i ? desc->lights[other] : (pf_color){0};
            count_shades(histogram, palette, desc, importance,
                         pf_rgb(a.r + b.r, a.g + b.g, a.b + b.b));
        }
    }
    uint8_t spare[256];
    pf_color shades[256];
    int count = list_spare(desc, counts, spare);
    count = count > 0 ? pf__histogram_palette(histogram, count, shades) : 0;
    for (int i = 0; i < count; i++) {
        palette->colors[spare[i]] = shades[i];
    }
    pf__histogram_destroy(histogram);
}

/* ---- The table ---- */

/* Glowing colours may cycle, so they are left out of the search. */
static void match_all(pf_light_table *table, const pf_palette *palette,
                      const pf_light_table_desc *desc) {
    pf_palette steady = {0};
    uint8_t index_of[256] = {0};
    int count = 0;
    for (int i = 0; i < 256; i++) {
        if (!glows(desc, i)) {
            index_of[count] = (uint8_t)i;
            steady.colors[count++] = palette->colors[i];
        }
    }
    Matcher matcher;
    pf__matcher_init(&matcher, &steady, (ColorRange){.count = pf_max(count, 1)});
    for (int red = 0; red < 64; red++) {
        uint32_t colors[64 * 64];
        for (int i = 0; i < PF_COUNT(colors); i++) {
            colors[i] =
                color_word((pf_color){WIDEN_6BIT(red), WIDEN_6BIT(i / 64), WIDEN_6BIT(i % 64)});
        }
        uint8_t *nearest = (uint8_t *)&table->opaque.nearest + (ptrdiff_t)red * PF_COUNT(colors);
        pf__match_colors(&matcher, colors, PF_COUNT(colors), nearest);
        for (int i = 0; i < PF_COUNT(colors); i++) {
            nearest[i] = index_of[nearest[i]];
        }
    }
}

void pf_light_table_build(pf_light_table *table, pf_palette *palette,
                          const pf_light_table_desc *desc) {
    const pf_light_table_desc own = desc ? *desc : (pf_light_table_desc){0};
    const bool has_shades = own.first_shade > 0 && own.first_shade < 256;
    if (has_shades) {
        add_shades(palette, &own);
    } else if (own.first_shade != 0 || own.shade_count != 0) {
        pf__doubt(NULL, __func__,
                  "`first_shade` is %d, so there are no shades; it is the first index above the "
                  "art's colours, from 1 to 255",
                  own.first_shade);
    }
    match_all(table, palette, &own);
    for (int i = 0; i < 256; i++) {
        const pf_color color = palette->colors[i];
        table->opaque.parts[i][0] = (uint16_t)(color.r | color.g << 8);
        table->opaque.parts[i][1] = (uint16_t)(color.b | glows(&own, i) << 15);
        table->opaque.nearest[OWN_INDEX_ROW + i / 64][i % 64] = (uint8_t)i;
    }
    table->opaque.dark = own.dark;
    table->opaque.brightest = own.overbright ? 255 : WHITE_LIGHT;
    table->opaque.dither = clamp_byte(own.dither   ? own.dither
                                      : has_shades ? FINE_DITHER
                                                   : COARSE_DITHER);
}
