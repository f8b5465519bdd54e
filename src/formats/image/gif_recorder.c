#include "formats/image/gif_recorder.h"

#include <stdlib.h>

#include "base/error.h"
#include "formats/image/gif_library.h"
#include "formats/image/picture_pixels.h"
#include "formats/palette/hex_color.h"
#include "gfx/gfx.h"
#include "gfx/reduce.h"

enum { SHORTEST_DELAY = 2 };

/* An image is held back until the picture changes again, which tells how long it lasted. */
struct GifRecorder {
    GifWriter *writer;
    pf_size size;
    uint32_t *shown, *next; /* 0xFFRRGGBB; `shown` starts as zeros, which differ from any colour */
    uint8_t *indices;
    GifImage held; /* its box is empty before the first frame */
    int64_t held_since;
    Histogram *histogram;
    Matcher matcher;
};

static void destroy(GifRecorder *recorder) {
    pf__histogram_destroy(recorder->histogram);
    free(recorder->shown);
    free(recorder->next);
    free(recorder->indices);
    free(recorder);
}

GifRecorder *pf__gif_recorder_open(FILE *stream, int width, int height, pf_error *error) {
    if (!pf__picture_check_size(width, height, 1, error)) {
        return NULL;
    }
    GifRecorder *recorder = calloc(1, sizeof *recorder);
    if (!recorder) {
        FAIL_MEMORY(error);
        return NULL;
    }
    size_t area = (size_t)width * (size_t)height;
    recorder->size = (pf_size){width, height};
    recorder->shown = calloc(area, sizeof *recorder->shown);
    recorder->next = calloc(area, sizeof *recorder->next);
    recorder->indices = calloc(area, 1);
    recorder->histogram = pf__histogram_create(error);
    if (recorder->shown && recorder->next && recorder->indices && recorder->histogram) {
        GifOutput output = {.stream = stream, .screen = recorder->size, .loops = true};
        recorder->writer = pf__gif_writer_open(output, error);
    } else {
        FAIL_MEMORY(error);
    }
    if (!recorder->writer) {
        destroy(recorder);
        return NULL;
    }
    return recorder;
}

static bool write_held(GifRecorder *recorder, int64_t until, pf_error *error) {
    GifImage *held = &recorder->held;
    int64_t left = until - recorder->held_since;
    do {
        held->delay = left > GIF_LONGEST_DELAY ? GIF_LONGEST_DELAY : (int)left;
        held->delay = pf_max(held->delay, SHORTEST_DELAY);
        left -= held->delay;
        if (!pf__gif_writer_add(recorder->writer, held, recorder->indices, recorder->size.width,
                                error)) {
            return false;
        }
    } while (left > 0);
    return true;
}

/* Scanline colours can show more than the palette holds, so the box gets a palette of its own. */
static void index_own_colors(GifRecorder *recorder) {
    GifImage *held = &recorder->held;
    pf_rect box = held->box;
    pf__histogram_clear(recorder->histogram);
    for (int y = box.y; y < box.y + box.height; y++) {
        const uint32_t *row = recorder->next + y * recorder->size.width + box.x;
        for (int start = 0, x = 1; x <= box.width; x++) {
            if (x == box.width || row[x] != row[start]) {
                pf__histogram_add(recorder->histogram, color_of_rgb(row[start]),
                                  (size_t)(x - start));
                start = x;
            }
        }
    }
    held->color_count = pf__histogram_palette(recorder->histogram, 256, held->palette.colors);
    pf__matcher_init(&recorder->matcher, &held->palette, (ColorRange){.count = held->color_count});
    for (int y = box.y; y < box.y + box.height; y++) {
        const uint32_t *row = recorder->next + y * recorder->size.width + box.x;
        uint8_t *indices = recorder->indices + y * recorder->size.width + box.x;
        for (int x = 0; x < box.width; x++) {
            indices[x] = x > 0 && row[x] == row[x - 1]
                             ? indices[x - 1]
                             : matcher_nearest(&recorder->matcher, color_of_rgb(row[x]));
        }
    }
}

/* It does for sprites on a detailed background, and not when everything scrolls. A sample of the
 * rows tells. */
static bool is_plainer_with_holes(const GifRecorder *recorder) {
    enum { ROWS_TO_SAMPLE = 32 };
    pf_rect box = recorder->held.box;
    int edges_as_is = 0;
    int edges_hidden = 0;
    for (int y = box.y; y < box.y + box.height; y += box.height / ROWS_TO_SAMPLE | 1) {
        int last_index = 0;
        int last_hidden = 0;
        for (int at = y * recorder->size.width + box.x, end = at + box.width; at < end; at++) {
            int index = recorder->indices[at];
            int hidden = recorder->next[at] != recorder->shown[at] ? index : GIF_NO_KEY;
            edges_as_is += index != last_index;
            edges_hidden += hidden != last_hidden;
            last_index = index;
            last_hidden = hidden;
        }
    }
    return edges_hidden < edges_as_is;
}

/* Notes the indices of the pixels that have changed or, given a key, puts that in the others. */
static void visit_changes(GifRecorder *recorder, bool needed[256], int key) {
    enum { STEP = 32 };
    pf_rect box = recorder->held.box;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = 0; x < box.width; x += STEP) {
            int at = y * recorder->size.width + box.x + x;
            int count = pf_min(STEP, box.width - x);
            const uint32_t *next = recorder->next + at;
            const uint32_t *shown = recorder->shown + at;
            uint8_t *indices = recorder->indices + at;
            if (count == STEP && memcmp(next, shown, STEP * sizeof *next) == 0) {
                memset(indices, key, key == GIF_NO_KEY ? 0 : STEP);
                continue;
            }
            for (int i = 0; key == GIF_NO_KEY && i < count; i++) {
                needed[indices[i]] |= next[i] != shown[i];
            }
            for (int i = 0; key != GIF_NO_KEY && i < count; i++) {
                indices[i] = next[i] == shown[i] ? (uint8_t)key : indices[i];
            }
        }
    }
}

/* Gives the pixels that have not changed a see-through index, if that makes the box plainer. */
static void hide_unchanged(GifRecorder *recorder) {
    GifImage *held = &recorder->held;
    bool needed[256] = {false};
    held->key = GIF_NO_KEY;
    if (is_plainer_with_holes(recorder)) {
        visit_changes(recorder, needed, GIF_NO_KEY);
        held->key = pf__unused_index(needed);
    }
    if (held->key != GIF_NO_KEY) {
        held->color_count = pf_max(held->color_count, held->key + 1);
        visit_changes(recorder, needed, held->key);
    }
}

bool pf__gif_recorder_add(GifRecorder *recorder, const pf_canvas *canvas, int64_t centisecond,
                          pf_error *error) {
    pf_size size = recorder->size;
    if (canvas->width != size.width || canvas->height != size.height) {
        return FAIL(error, PF_ERROR_ARGUMENT, "a %dx%d canvas cannot join a %dx%d GIF",
                    canvas->width, canvas->height, size.width, size.height);
    }
    pf_canvas_to_rgb(canvas, recorder->next, size.width);
    pf_rect box = pf__changed_box(recorder->shown, recorder->next, size, sizeof *recorder->next);
    if (box.width == 0) {
        return true;
    }
    if (recorder->held.box.width > 0 && !write_held(recorder, centisecond, error)) {
        return false;
    }
    recorder->held = (GifImage){.box = box, .disposal = GIF_KEEP};
    recorder->held_since = centisecond;
    if (pf__canvas_has_scanline_colors(canvas)) {
        index_own_colors(recorder);
    } else {
        pf__canvas_shown_indices(canvas, recorder->indices);
        recorder->held.palette = canvas->palette;
        recorder->held.color_count = 256;
    }
    hide_unchanged(recorder);

    uint32_t *spare = recorder->shown;
    recorder->shown = recorder->next;
    recorder->next = spare;
    return true;
}

bool pf__gif_recorder_close(GifRecorder *recorder, int64_t centisecond, pf_error *error) {
    bool done = recorder->held.box.width > 0
                    ? write_held(recorder, centisecond, error)
                    : FAIL(error, PF_ERROR_ARGUMENT, "no frames were recorded");
    done = pf__gif_writer_close(recorder->writer, error) && done;
    destroy(recorder);
    return done;
}
