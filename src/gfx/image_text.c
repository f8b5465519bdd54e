/* Images from strings typed in the source. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/span.h"
#include "gfx/frames.h"
#include "gfx/storage.h"
#include "gfx/view.h"

enum { BLANK = -1, UNKNOWN = -2 };

typedef struct Legend {
    uint32_t characters[256];
    int count;
    const uint8_t *colors;
    int16_t ascii[128]; /* what `search` gives for each */
} Legend;

/* An index, BLANK or UNKNOWN. */
static int search(const Legend *legend, uint32_t character) {
    for (int i = 0; i < legend->count; i++) {
        if (legend->characters[i] == character) {
            return legend->colors ? legend->colors[i] : i;
        }
    }
    return character == '.' || character == ' ' ? BLANK : UNKNOWN;
}

static bool read_legend(Legend *legend, const pf_image_text *text, pf_error *error) {
    *legend = (Legend){.colors = text->colors};
    Span rest = span_of(text->legend ? text->legend : "0123456789abcdef");
    while (rest.length > 0) {
        if (legend->count == PF_COUNT(legend->characters)) {
            return FAIL(error, PF_ERROR_LIMIT, "the legend is past the limit of 256 characters");
        }
        legend->characters[legend->count++] = pf__utf8_next(&rest);
    }
    for (int code = 0; code < 128; code++) {
        legend->ascii[code] =
            (int16_t)search(legend, (uint32_t)(text->legend ? code : ascii_lower((char)code)));
    }
    return true;
}

static inline int next_index(const Legend *legend, Span *rest) {
    uint32_t character = pf__utf8_next(rest);
    return character < 128 ? legend->ascii[character] : search(legend, character);
}

/* Finds the size, and the indices in use. */
static bool survey(const char *const *rows, const Legend *legend, pf_pixels *pixels, bool used[256],
                   pf_error *error) {
    for (; rows[pixels->height] && pixels->height <= PF_MAX_IMAGE_SIDE; pixels->height++) {
        Span rest = span_of(rows[pixels->height]);
        for (int column = 1; rest.length > 0 && column <= PF_MAX_IMAGE_SIDE + 1; column++) {
            const char *start = rest.text;
            int index = next_index(legend, &rest);
            if (index == UNKNOWN) {
                return FAIL(error, PF_ERROR_ARGUMENT,
                            "row %d, column %d: '%.*s' is not in the legend", pixels->height + 1,
                            column, (int)(rest.text - start), start);
            }
            if (index != BLANK) {
                used[index] = true;
            }
            pixels->width = pf_max(pixels->width, column);
        }
    }
    return pf__check_size("an image", pixels->width, pixels->height, error);
}

static bool choose_key(pf_pixels *pixels, const bool used[256], pf_error *error) {
    for (int index = 0; index < 256; index++) {
        if (!used[index]) {
            pixels->keyed = true;
            pixels->key = (uint8_t)index;
            return true;
        }
    }
    return FAIL(error, PF_ERROR_LIMIT, "all 256 indices are in use, so the image must be solid");
}

static void decode_row(uint8_t *to, const char *row, const Legend *legend,
                       const pf_pixels *pixels) {
    Span rest = span_of(row);
    for (int x = 0; x < pixels->width; x++) {
        int index = rest.length > 0 ? next_index(legend, &rest) : BLANK;
        to[x] = index == BLANK ? pixels->key : (uint8_t)index;
    }
}

static pf_image from_text(pf_gfx *gfx, const pf_image_text *text, pf_error *error) {
    if (!text || !text->rows) {
        FAIL(error, PF_ERROR_ARGUMENT, "an image with no rows has no pixels");
        return (pf_image){0};
    }
    Legend legend;
    pf_pixels pixels = {0};
    bool used[256] = {0};
    if (!read_legend(&legend, text, error) || !survey(text->rows, &legend, &pixels, used, error) ||
        (!text->solid && !choose_key(&pixels, used, error))) {
        return (pf_image){0};
    }
    uint8_t *data = pf__pixels_create((size_t)pixels.width * (size_t)pixels.height);
    if (!data) {
        FAIL_MEMORY(error);
        return (pf_image){0};
    }
    for (int y = 0; y < pixels.height; y++) {
        decode_row(data + y * pixels.width, text->rows[y], &legend, &pixels);
    }
    pixels.data = data;
    pf_image_desc desc = {text->name, pixels, text->frame_width, text->frame_height};
    pf_image image = pf__image_create(gfx, &desc, error);
    pf__pixels_destroy(data);
    return image;
}

pf_image pf_image_from_text(pf_gfx *gfx, const pf_image_text *text, pf_error *error) {
    Making making = pf__begin_image(gfx, text ? text->name : NULL);
    pf_image image = from_text(gfx, text, &making.failure);
    pf__end_making(&making, __func__, image.id, error);
    return image;
}
