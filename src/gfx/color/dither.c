/* Each pixel waits for the error of the one before, and each row starts where the last one ended.
 * But an error soon fades. So a row is cut into stretches, which are dithered side by side as if no
 * error came into them. Each is then done again from the true one, until that changes nothing. */
#include "gfx/color/dither.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/color/cell_table.h"
#include "gfx/reduce.h"

enum { STRETCHES = 16, PARTS = 4 * STRETCHES };
#define TAKES_ERROR 0xFF000000U

/* A colour for each stretch. Loops over the parts are simple enough for a compiler to vectorise,
 * and treat the fourth byte like the rest. */
typedef union Colors {
    uint32_t words[STRETCHES];
    uint8_t parts[PARTS];
} Colors;

typedef struct Errors {
    int16_t parts[PARTS];
} Errors;

/* The pixels at one distance into each stretch. */
typedef struct Step {
    Errors errors; /* in levels */
    Errors owed;   /* by the row above, in sixteenths of one */
    Colors own;    /* the fourth byte is TAKES_ERROR, or 0 */
    uint32_t ranks[STRETCHES];
} Step;

typedef struct Ditherer {
    RgbaMapping job;
    CellTable *cells;
    uint32_t stand_in; /* an entry, for the pixels that are clear or past the end */
    bool clear_is_black;
    int length;            /* of a stretch */
    uint32_t palette[256]; /* packed */
    uint32_t exact[256];   /* by their hashes: some colours that were found in the palette */
    Step steps[];          /* with one more at each end, for the errors of the next stretch */
} Ditherer;

NEVER_INLINE bool find_in_palette(Ditherer *ditherer, uint32_t color) {
    const uint8_t index = matcher_nearest(ditherer->job.matcher, color_of_word(color));
    if (ditherer->palette[index] == color) {
        ditherer->exact[matcher_hash(color) % 256] = color;
    }
    return ditherer->palette[index] == color;
}

/* Outlines and flat areas stay clean, whatever lies beside them: a colour that the palette has
 * takes no error, and so makes none. */
static inline uint32_t own_color(Ditherer *ditherer, const Matcher *matcher, uint32_t color) {
    if (matcher_may_have(matcher, color) &&
        (ditherer->exact[matcher_hash(color) % 256] == color || find_in_palette(ditherer, color))) {
        return color;
    }
    return color | TAKES_ERROR;
}

static void load_row(Ditherer *ditherer, const uint8_t *rgba) {
    const Matcher *matcher = ditherer->job.matcher;
    const uint32_t if_clear =
        ditherer->clear_is_black ? own_color(ditherer, matcher, 0) : ditherer->stand_in;
    const int length = ditherer->length;
    for (int lane = 0, left = ditherer->job.size.width; left > 0; lane++, left -= length) {
        Step *step = ditherer->steps + 1;
        for (const Step *end = step + pf_min(left, length); step < end; step++, rgba += 4) {
            const uint32_t pixel = rgba_word(rgba);
            step->own.words[lane] =
                pixel >> 31 ? own_color(ditherer, matcher, pixel & 0xFFFFFF) : if_clear;
        }
    }
}

static void store_row(const Ditherer *ditherer, uint8_t *indices) {
    const int width = ditherer->job.size.width;
    for (int lane = 0, x = 0; x < width; lane++) {
        const Step *step = ditherer->steps + 1;
        UNROLL_4
        for (const int end = pf_min(x + ditherer->length, width); x < end; x++, step++) {
            indices[x] = (uint8_t)step->ranks[lane];
        }
    }
}

/* A seventeenth of the error is let go. Where the palette has nothing near, it would otherwise pile
 * up and then smear over the neighbours. */
static void add_errors(Colors *restrict wanted, const Step *step, const Errors *before) {
    Colors takes_error;
    for (int i = 0; i < STRETCHES; i++) {
        takes_error.words[i] = 0 - (step->own.words[i] >> 31);
    }
    for (int i = 0; i < PARTS; i++) {
        int16_t owed = (int16_t)(step->owed.parts[i] + 7 * before->parts[i]);
        int16_t sum =
            (int16_t)(step->own.parts[i] * 17 + 8 + (owed & (int8_t)takes_error.parts[i]));
        sum = (int16_t)(sum < 0 ? 0 : sum);
        uint16_t clamped = (uint16_t)(sum > 255 * 17 ? 255 * 17 : sum);
        wanted->parts[i] = (uint8_t)(clamped / 17);
    }
}

/* Returns whether its errors changed. */
static bool dither_step(Ditherer *ditherer, Step *step, const Step *before) {
    Colors wanted;
    Colors got;
    add_errors(&wanted, step, &before->errors);
    pf__cell_table_rank(ditherer->cells, wanted.words, STRETCHES, step->ranks);
    UNROLL_FULLY
    for (int i = 0; i < STRETCHES; i++) {
        got.words[i] = ditherer->palette[step->ranks[i] & 255];
    }
    uint16_t changes = 0;
    for (int i = 0; i < PARTS; i++) {
        int16_t error = (int16_t)(wanted.parts[i] - got.parts[i]);
        changes |= (uint16_t)(error ^ step->errors.parts[i]);
        step->errors.parts[i] = error;
    }
    return changes != 0;
}

/* Puts the errors at each end of a stretch beyond the end of the one next to it. */
static void share_ends(Step *steps, int length) {
    const size_t size = (PARTS - 4) * sizeof(int16_t);
    memcpy(steps[0].errors.parts + 4, steps[length].errors.parts, size);
    memcpy(steps[length + 1].errors.parts, steps[1].errors.parts + 4, size);
}

/* `ahead` is 1 or -1. The first stretch is right at once, and each pass puts one more right. */
static void dither_row(Ditherer *ditherer, ptrdiff_t ahead) {
    const int length = ditherer->length;
    Step *first = ditherer->steps + (ahead > 0 ? 1 : length);
    first[-ahead].errors = (Errors){{0}};
    for (int pass = 0; pass < STRETCHES; pass++) {
        Step *step = first;
        for (int i = 0; i < length; i++, step += ahead) {
            if (!dither_step(ditherer, step, step - ahead) && pass > 0) {
                return;
            }
        }
        share_ends(ditherer->steps, length);
    }
}

/* A row's errors go below it: 3 sixteenths behind, 5 straight down and 1 ahead. */
static void pass_down(Errors *restrict owed, const Step *step, ptrdiff_t ahead) {
    for (int i = 0; i < PARTS; i++) {
        owed->parts[i] = (int16_t)(3 * step[ahead].errors.parts[i] + 5 * step->errors.parts[i] +
                                   step[-ahead].errors.parts[i]);
    }
}

bool pf__dither(const RgbaMapping *job, bool clear_is_black) {
    const int length = (job->size.width + STRETCHES - 1) / STRETCHES;
    Ditherer *ditherer = calloc(1, sizeof *ditherer + (size_t)(length + 2) * sizeof(Step));
    CellTable *cells = pf__cell_table_create(job->matcher);
    if (!ditherer || !cells) {
        free(ditherer);
        free(cells);
        return false;
    }
    ditherer->job = *job;
    ditherer->cells = cells;
    ditherer->length = length;
    for (int i = 0; i < 256; i++) {
        ditherer->palette[i] = color_word(job->matcher->palette.colors[i]);
        ditherer->exact[i] = UINT32_MAX;
    }
    ditherer->clear_is_black = clear_is_black;
    ditherer->stand_in = ditherer->palette[job->matcher->lists[1]];
    for (int i = 0; i < length * STRETCHES; i++) {
        ditherer->steps[1 + i / STRETCHES].own.words[i % STRETCHES] = ditherer->stand_in;
    }
    for (int y = 0; y < job->size.height; y++) {
        const size_t row = (size_t)y * (size_t)job->size.width;
        /* Turning round at each row keeps the pattern from leaning one way. */
        const ptrdiff_t ahead = y % 2 ? -1 : 1;
        load_row(ditherer, job->rgba + row * 4);
        dither_row(ditherer, ahead);
        store_row(ditherer, job->indices + row);
        share_ends(ditherer->steps, length);
        for (Step *step = ditherer->steps + 1; step <= ditherer->steps + length; step++) {
            pass_down(&step->owed, step, ahead);
        }
    }
    free(ditherer);
    free(cells);
    return true;
}
