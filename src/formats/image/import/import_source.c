#include "formats/image/import/import_source.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "formats/image/picture_pixels.h"

/* Programs widen 6-bit colours in ways that differ by up to 4; twice that still does not show. */
enum { UNNOTICED_DIFFERENCE = 8 };
/* An alpha this near to none or to full looks much the same when it is rounded. */
enum { FAINT_ALPHA = 24 };

static bool frame_is_keyed(const pf_picture_frame *frame) {
    return (frame->indices && frame->keyed) ||
           (frame->rgba && pf__rgba_has_clear(frame->rgba, frame_area(frame)));
}

bool pf__picture_is_keyed(const pf_picture *picture) {
    for (int i = 0; i < picture->frame_count; i++) {
        if (frame_is_keyed(&picture->frames[i])) {
            return true;
        }
    }
    return false;
}

static bool is_partial(uint8_t alpha) { return alpha >= FAINT_ALPHA && alpha <= 255 - FAINT_ALPHA; }

/* Smoothed edges are thin, and do no harm when they harden. Shadows and glass are patches of one
 * alpha, and glows are much of their picture. */
static bool frame_is_translucent(const pf_picture_frame *frame) {
    size_t area = frame_area(frame);
    size_t width = (size_t)frame->width;
    size_t shown = 0;
    size_t partial = 0;
    size_t in_patches = 0;
    for (size_t i = 0; i < area; i++) {
        const uint8_t *alpha = frame->rgba + i * 4 + 3;
        shown += *alpha >= FAINT_ALPHA;
        if (is_partial(*alpha)) {
            partial++;
            in_patches += i + width + 1 < area && alpha[4] == *alpha &&
                          alpha[width * 4] == *alpha && alpha[width * 4 + 4] == *alpha;
        }
    }
    return in_patches > 1 || partial > shown / 2;
}

bool pf__picture_is_translucent(const pf_picture *picture) {
    for (int i = 0; i < picture->frame_count; i++) {
        if (picture->frames[i].rgba && frame_is_translucent(&picture->frames[i])) {
            return true;
        }
    }
    return false;
}

static bool check_import(const pf_import *import, pf_error *error) {
    if (import->key < 0 || import->key > 255) {
        return FAIL(error, PF_ERROR_ARGUMENT, "key is %d, not an index from 0 to 255", import->key);
    }
    if (import->first_index < 0 || import->first_index > 255) {
        return FAIL(error, PF_ERROR_ARGUMENT, "first_index is %d, not an index from 0 to 255",
                    import->first_index);
    }
    if (import->index_count < 0) {
        return FAIL(error, PF_ERROR_ARGUMENT, "index_count, %d, is negative", import->index_count);
    }
    if ((unsigned)import->color_use > PF_ADOPT_COLORS) {
        return FAIL(error, PF_ERROR_ARGUMENT, "colors is %d, which is no pf_color_use",
                    (int)import->color_use);
    }
    return true;
}

bool pf__source_open(Source *source, const pf_picture *picture, const pf_import *import,
                     pf_error *error) {
    pf_import given = import ? *import : (pf_import){0};
    if (!check_import(&given, error) || !pf__picture_check(picture, error)) {
        return false;
    }
    int capacity = 256 - given.first_index;
    given.index_count = given.index_count > 0 ? pf_min(given.index_count, capacity) : capacity;
    given.keyed |= given.key != 0;
    *source = (Source){picture, given, given.keyed && pf__picture_is_keyed(picture)};
    return true;
}

SourceFrame pf__source_frame(const Source *source, int number) {
    const pf_picture_frame *frame = &source->picture->frames[number];
    SourceFrame from = {.frame = frame, .clear_index = NO_INDEX};
    if (!source->import.keyed) {
        return from;
    }
    if (frame->indices && (source->import.key != 0 || !source->file_is_keyed)) {
        from.clear_index = source->import.key;
    } else if (frame->rgba) {
        from.clear_by_alpha = source->file_is_keyed;
    } else if (frame->keyed) {
        from.clear_index = frame->key;
    }
    return from;
}

bool pf__source_is_indexed(const SourceFrame *from) {
    const pf_picture_frame *frame = from->frame;
    for (size_t i = 0; frame->indices && frame->rgba && i < frame_area(frame); i++) {
        const uint8_t *pixel = frame->rgba + i * 4;
        if (!rgba_is_clear(pixel) &&
            !same_color(rgba_color(pixel), frame->palette->colors[frame->indices[i]])) {
            return false;
        }
    }
    return frame->indices != NULL;
}

enum { GROUP = 8 };

static bool is_uniform(const uint8_t *group) {
    uint64_t bytes = 0;
    memcpy(&bytes, group, GROUP);
    return bytes == group[0] * UINT64_C(0x0101010101010101);
}

void pf__source_count(const SourceFrame *from, const uint8_t *indices, size_t uses[256]) {
    size_t area = frame_area(from->frame);
    if (from->clear_by_alpha) {
        for (size_t i = 0; i < area; i++) {
            uses[indices[i]] += !source_is_clear(from, i);
        }
        return;
    }
    /* Eight of a kind are counted in one step: adding to one counter over and over is slow. */
    const uint8_t *own = from->clear_index == NO_INDEX ? indices : from->frame->indices;
    const int clear = from->clear_index;
    size_t at = 0;
    for (; area - at >= GROUP; at += GROUP) {
        if (is_uniform(indices + at) && is_uniform(own + at)) {
            uses[indices[at]] += own[at] == clear ? 0 : GROUP;
            continue;
        }
        for (size_t i = at; i < at + GROUP; i++) {
            uses[indices[i]] += own[i] != clear;
        }
    }
    for (; at < area; at++) {
        uses[indices[at]] += own[at] != clear;
    }
}

bool pf__source_is_rgba(const SourceFrame *from) {
    const pf_picture_frame *frame = from->frame;
    return from->clear_by_alpha || (frame->rgba && from->clear_index == NO_INDEX &&
                                    !pf__rgba_has_clear(frame->rgba, frame_area(frame)));
}

void pf__source_rgba(const SourceFrame *from, uint8_t *rgba) {
    const pf_picture_frame *frame = from->frame;
    const size_t area = frame_area(frame);
    if (!frame->rgba) {
        Alphas alphas = pf__alphas_of_key(&(pf_picture_frame){
            .keyed = from->clear_index != NO_INDEX, .key = (uint8_t)from->clear_index});
        pf__indices_to_rgba(rgba, frame->indices, area, frame->palette, &alphas);
        return;
    }
    for (size_t i = 0; i < area; i++, rgba += 4) {
        const uint8_t *pixel = frame->rgba + i * 4;
        memcpy(rgba, rgba_is_clear(pixel) ? (const uint8_t[4]){0} : pixel, 4);
        rgba[3] = source_is_clear(from, i) ? 0 : 255;
    }
}

bool pf__colors_look_alike(pf_color a, pf_color b) {
    return abs(a.r - b.r) <= UNNOTICED_DIFFERENCE && abs(a.g - b.g) <= UNNOTICED_DIFFERENCE &&
           abs(a.b - b.b) <= UNNOTICED_DIFFERENCE;
}

bool pf__picture_colors_differ(const pf_picture *picture, const pf_palette *palette,
                               const pf_import *import) {
    Source source;
    if (!pf__source_open(&source, picture, import, NULL) || picture->color_count == 0) {
        return false;
    }
    const pf_color *shown = palette->colors + source.import.first_index;
    for (int number = 0; number < picture->frame_count; number++) {
        SourceFrame from = pf__source_frame(&source, number);
        size_t uses[256] = {0};
        bool counted = false;
        for (int i = 0; from.frame->indices && i < source.import.index_count; i++) {
            if (i == from.clear_index ||
                pf__colors_look_alike(from.frame->palette->colors[i], shown[i])) {
                continue;
            }
            if (!counted) {
                pf__source_count(&from, from.frame->indices, uses);
                counted = true;
            }
            if (uses[i] > 0) {
                return true;
            }
        }
    }
    return false;
}

void pf__histogram_add_picture(Histogram *histogram, const pf_picture *picture) {
    for (int number = 0; number < picture->frame_count; number++) {
        const pf_picture_frame *frame = &picture->frames[number];
        if (frame->rgba) {
            pf__histogram_add_rgba(histogram, frame->rgba, frame_area(frame));
            continue;
        }
        SourceFrame from = {.frame = frame, .clear_index = frame->keyed ? frame->key : NO_INDEX};
        size_t uses[256] = {0};
        pf__source_count(&from, frame->indices, uses);
        for (int i = 0; i < 256; i++) {
            pf__histogram_add(histogram, frame->palette->colors[i], uses[i]);
        }
    }
}
