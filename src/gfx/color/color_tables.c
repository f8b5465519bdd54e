/* Builders for remap, translucency and light tables. */
#include <pageflip/palette.h>

#include "base/mistakes.h"
#include "gfx/color/colors.h"
#include "gfx/color/matcher.h"
#include "gfx/kernels/kernels.h"

enum { ROWS_AT_ONCE = MATCHER_BATCH / 256 };

/* A colour for each index, packed. Loops over the parts are simple enough for a compiler to
 * vectorise, and treat the fourth byte like the rest. */
typedef union Row {
    uint32_t colors[256];
    uint8_t parts[256 * 4];
} Row;

static void fill_row(Row *row, pf_color color) {
    for (int i = 0; i < 256; i++) {
        row->colors[i] = color_word(color);
    }
}

static void pack_palette(Row *row, const pf_palette *palette) {
    for (int i = 0; i < 256; i++) {
        row->colors[i] = color_word(palette->colors[i]);
    }
}

/* These three draw `row` over `other`, and leave the result in `row`. */
static void mix_rows(Row *restrict row, const Row *restrict other, uint8_t amount) {
    for (int i = 0; i < PF_COUNT(row->parts); i++) {
        row->parts[i] = mixed_part(other->parts[i], row->parts[i], amount);
    }
}

static void add_rows(Row *restrict row, const Row *restrict other) {
    for (int i = 0; i < PF_COUNT(row->parts); i++) {
        uint8_t headroom = (uint8_t)~row->parts[i];
        row->parts[i] += other->parts[i] < headroom ? other->parts[i] : headroom;
    }
}

static void multiply_rows(Row *restrict row, const Row *restrict other) {
    for (int i = 0; i < PF_COUNT(row->parts); i++) {
        row->parts[i] = mixed_part(0, row->parts[i], other->parts[i]);
    }
}

/* An index stays itself if it has the very colour wanted, although a lower one may have it too.
 * Two equal entries can part later, in a fade or a cycle. */
static void keep_own(pf_remap *restrict remap, const Row *restrict wanted,
                     const Row *restrict own) {
    for (int i = 0; i < 256; i++) {
        uint8_t found = remap->to[i];
        remap->to[i] = wanted->colors[i] == own->colors[i] ? (uint8_t)i : found;
    }
}

void pf_remap_identity(pf_remap *remap) {
    for (int i = 0; i < 256; i++) {
        remap->to[i] = (uint8_t)i;
    }
}

void pf_remap_tint(pf_remap *remap, const pf_palette *palette, pf_color to, int amount) {
    Row own;
    Row wanted;
    pack_palette(&own, palette);
    fill_row(&wanted, to);
    mix_rows(&wanted, &own, clamp_byte(amount));
    const Kernels *kernels = pf__color_kernels();
    for (int i = 0; i < 256; i++) {
        remap->to[i] = (uint8_t)kernels->nearest(palette, color_of_word(wanted.colors[i]));
    }
    keep_own(remap, &wanted, &own);
}

static void blend_row(Row *row, const Row *beneath, pf_color drawn, pf_blend_mode mode,
                      int amount) {
    if (mode == PF_BLEND_ADD) {
        fill_row(row, pf_color_mix((pf_color){0, 0, 0}, drawn, amount));
        add_rows(row, beneath);
    } else if (mode == PF_BLEND_MULTIPLY) {
        fill_row(row, pf_color_mix((pf_color){255, 255, 255}, drawn, amount));
        multiply_rows(row, beneath);
    } else {
        fill_row(row, drawn);
        mix_rows(row, beneath, clamp_byte(amount));
    }
}

/* The same as keep_own, for a blend in which the drawn colour is the stronger. */
static void keep_drawn(pf_remap *restrict remap, const Row *restrict wanted, uint32_t color,
                       uint8_t drawn) {
    for (int i = 0; i < 256; i++) {
        uint8_t found = remap->to[i];
        remap->to[i] = wanted->colors[i] == color ? drawn : found;
    }
}

void pf_blend_build(pf_blend *blend, const pf_palette *palette, pf_blend_mode mode, int amount) {
    if ((unsigned)mode > PF_BLEND_MULTIPLY) {
        pf__mistake(NULL, __func__, "%d is no pf_blend_mode; the mode comes before the amount",
                    (int)mode);
    }
    Matcher matcher;
    pf__matcher_init(&matcher, palette, WHOLE_PALETTE);
    bool favors_drawn = mode != PF_BLEND_ADD && mode != PF_BLEND_MULTIPLY && amount >= 128;
    Row own;
    Row wanted[ROWS_AT_ONCE];
    pack_palette(&own, palette);
    for (int first = 0; first < 256; first += ROWS_AT_ONCE) {
        for (int i = 0; i < ROWS_AT_ONCE; i++) {
            blend_row(&wanted[i], &own, matcher.palette.colors[first + i], mode, amount);
        }
        pf__match_colors(&matcher, (const uint32_t *)wanted, MATCHER_BATCH,
                         (uint8_t *)(blend->over + first));
        for (int i = 0, drawn = first; i < ROWS_AT_ONCE; i++, drawn++) {
            if (favors_drawn) {
                keep_drawn(&blend->over[drawn], &wanted[i], own.colors[drawn], (uint8_t)drawn);
            } else {
                keep_own(&blend->over[drawn], &wanted[i], &own);
            }
        }
    }
}

void pf_light_build(pf_light *light, const pf_palette *palette, pf_color dark, pf_color lamp) {
    _Static_assert(PF_LIGHT_LEVELS * 256 <= MATCHER_BATCH, "the table is matched in one batch");
    enum { STEPS = PF_LIGHT_LEVELS - 1 };
    Row own;
    Row lit;
    Row wanted[PF_LIGHT_LEVELS];
    pack_palette(&own, palette);
    fill_row(&lit, lamp);
    multiply_rows(&lit, &own);
    for (int level = 0; level < PF_LIGHT_LEVELS; level++) {
        uint8_t *parts = wanted[level].parts;
        fill_row(&wanted[level], dark);
        for (int i = 0; i < PF_COUNT(lit.parts); i++) {
            uint16_t sum =
                (uint16_t)(parts[i] * (STEPS - level) + lit.parts[i] * level + STEPS / 2);
            parts[i] = (uint8_t)(sum / STEPS);
        }
    }
    Matcher matcher;
    pf__matcher_init(&matcher, palette, WHOLE_PALETTE);
    pf__match_colors(&matcher, (const uint32_t *)wanted, PF_LIGHT_LEVELS * 256, (uint8_t *)light);
    for (int level = 0; level < PF_LIGHT_LEVELS; level++) {
        keep_own(&light->levels[level], &wanted[level], &own);
    }
}
