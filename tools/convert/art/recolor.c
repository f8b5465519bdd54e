/* Bringing a sequence's frames to one palette, given or made. */
#include <pageflip/numbers.h>

#include "convert/art/sequence.h"
#include "formats/image/import/import.h"
#include "formats/image/picture_pixels.h"

typedef struct Recoloring {
    Job *job;
    const Colors *colors;
    bool maps_indexed; /* frames too, and not only true colour */
    bool dither, keyed;
    uint8_t key;
    Matcher matcher;
    Buffer scratch;
} Recoloring;

static bool is_mapped(const Recoloring *mapping, const pf_picture_frame *frame) {
    return mapping->maps_indexed || !frame->indices;
}

/* Good until the next call; NULL on failure. */
static const uint8_t *rgba_of(Recoloring *mapping, const pf_picture_frame *frame) {
    if (frame->rgba) {
        return frame->rgba;
    }
    pf__buffer_clear(&mapping->scratch);
    uint8_t *rgba = pf__buffer_extend(&mapping->scratch, frame_area(frame) * 4);
    if (!rgba) {
        FAIL_MEMORY(&mapping->job->error);
        return NULL;
    }
    pf_picture_frame_rgba(frame, rgba);
    return rgba;
}

static bool maps_anything_keyed(const Recoloring *mapping, const Sequence *sequence) {
    for (int i = 0; i < sequence->picture.frame_count; i++) {
        pf_picture one = sequence_part(sequence, i, 1);
        if (is_mapped(mapping, one.frames) && pf__picture_is_keyed(&one)) {
            return true;
        }
    }
    return false;
}

/* Takes for the key an index that no opaque pixel would choose, if there is one. */
static bool choose_spare_key(Recoloring *mapping, const Sequence *sequence) {
    const Colors *colors = mapping->colors;
    pf__matcher_init(&mapping->matcher, &colors->palette, (ColorRange){0, colors->count});
    bool used[256] = {false};
    for (int number = 0; number < sequence->picture.frame_count; number++) {
        const pf_picture_frame *frame = &sequence->picture.frames[number];
        const uint8_t *rgba = rgba_of(mapping, frame);
        if (!rgba) {
            return false;
        }
        for (size_t i = 0; i < frame_area(frame); i++, rgba += 4) {
            used[matcher_nearest(&mapping->matcher, rgba_color(rgba))] |= !rgba_is_clear(rgba);
        }
    }
    mapping->key = (uint8_t)pf_max(pf__unused_index(used), 0);
    return true;
}

static bool map_frame(Recoloring *mapping, pf_picture *store, pf_picture_frame *frame) {
    pf_error *error = &mapping->job->error;
    const uint8_t *rgba = rgba_of(mapping, frame);
    uint8_t *indices = rgba ? pf__picture_allocate(store, frame_area(frame), 1, error) : NULL;
    if (!indices || !pf__map_rgba(&mapping->matcher, rgba, (pf_size){frame->width, frame->height},
                                  mapping->key, mapping->dither, indices, error)) {
        return false;
    }
    frame->indices = indices;
    frame->rgba = NULL;
    frame->keyed = mapping->keyed;
    frame->key = mapping->key;
    return true;
}

/* A frame's RGBA may hold an opacity for each index, which stays. */
static void repaint_rgba(pf_picture_frame *frame) {
    for (size_t i = 0; frame->rgba && i < frame_area(frame); i++) {
        if (frame->rgba[i * 4 + 3] != 0) {
            memcpy(frame->rgba + i * 4, &frame->palette->colors[frame->indices[i]], 3);
        }
    }
}

static bool map_sequence(Recoloring *mapping, Sequence *sequence) {
    Job *job = mapping->job;
    const Colors *colors = mapping->colors;
    if (mapping->keyed && mapping->key == 0 && colors->count == 1) {
        return FAIL(&job->error, PF_ERROR_ARGUMENT,
                    "the palette's one colour is needed for see-through pixels; give --key 1");
    }
    pf_picture *store = pf__picture_create(PF_PICTURE_UNKNOWN, &job->error);
    if (!sequence_keep(sequence, store, &job->error)) {
        return false;
    }
    const pf_palette *palette =
        pf__picture_copy(store, &colors->palette, sizeof *palette, &job->error);
    pf__matcher_init(&mapping->matcher, &colors->palette,
                     (ColorRange){0, colors->count, mapping->keyed, mapping->key});
    bool ok = palette != NULL;
    for (int i = 0; ok && i < sequence->picture.frame_count; i++) {
        job_progress(job, "matching colours", (double)i / sequence->picture.frame_count);
        pf_picture_frame *frame = &sequence->picture.frames[i];
        ok = !is_mapped(mapping, frame) || map_frame(mapping, store, frame);
        if (ok) {
            frame->palette = palette;
            repaint_rgba(frame);
        }
    }
    sequence->picture.color_count = colors->count;
    return ok;
}

static bool recolor(Recoloring mapping, Sequence *sequence, bool finds_spare_key) {
    int key = sequence->options->key;
    mapping.dither = sequence->options->dither;
    mapping.key = (uint8_t)pf_max(key, 0);
    mapping.keyed = key != KEY_NOT_GIVEN || maps_anything_keyed(&mapping, sequence);
    bool ok = key != KEY_NOT_GIVEN || !mapping.keyed || !finds_spare_key ||
              choose_spare_key(&mapping, sequence);
    ok = ok && map_sequence(&mapping, sequence);
    pf__buffer_free(&mapping.scratch);
    return ok;
}

static void warn_of_other_colors(Job *job, const Sequence *sequence, const pf_palette *palette) {
    for (int i = 0; i < sequence->picture.frame_count; i++) {
        pf_picture one = sequence_part(sequence, i, 1);
        if (pf__picture_colors_differ(&one, palette, &(pf_import){.keyed = one.frames->keyed})) {
            job_warn(job, sequence->origins[i],
                     "keeps its indices, so its colours change with %s; --remap keeps the colours "
                     "instead",
                     sequence->options->palette);
            return;
        }
    }
}

bool recolor_to_palette(Job *job, Sequence *sequence, const Colors *colors, bool records_key) {
    if (!sequence->options->remap) {
        warn_of_other_colors(job, sequence, &colors->palette);
    }
    return recolor((Recoloring){job, colors, sequence->options->remap}, sequence, records_key);
}

bool recolor_choose(Job *job, const Sequence *sequence, Colors *colors) {
    const ConvertOptions *options = sequence->options;
    Histogram *histogram = pf__histogram_create(&job->error);
    if (!histogram) {
        return false;
    }
    for (int i = 0; i < sequence->picture.frame_count; i++) {
        job_progress(job, "counting colours", (double)i / sequence->picture.frame_count);
        pf_picture one = sequence_part(sequence, i, 1);
        pf__histogram_add_picture(histogram, &one);
    }
    bool keyed = options->key != KEY_NOT_GIVEN || pf__picture_is_keyed(&sequence->picture);
    int limit = (options->colors > 0 ? options->colors : 256) - keyed;
    *colors = (Colors){0};
    pf_color *made = colors->palette.colors;
    colors->count = pf_max(pf__histogram_palette(histogram, limit, made), 1);
    pf__histogram_destroy(histogram);
    if (keyed) {
        int key = pf_max(options->key, 0);
        made[colors->count] = made[key];
        made[key] = (pf_color){0};
        colors->count = pf_max(colors->count, key) + 1;
    }
    return true;
}

bool recolor_to_made_palette(Job *job, Sequence *sequence) {
    Colors colors;
    return recolor_choose(job, sequence, &colors) &&
           recolor((Recoloring){job, &colors, true}, sequence, false);
}
