/* From any picture to an indexed one, in three steps: settle the palette, give the opaque pixels
 * their indices, and only then choose the key, among the indices that none of them took. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "formats/image/import/import_source.h"
#include "formats/image/picture.h"

typedef struct Job {
    Source source;
    pf_error *error;
    pf_palette palette;
    pf_picture *result;
    uint8_t *rgba; /* scratch for the largest frame, made when first needed */

    /* What the frames with indices use. */
    size_t uses[256];
    pf_palette own_colors;
    bool one_palette; /* every frame is indexed, and no index in use changes colour */

    bool has_table; /* if so, `table` serves every frame that has indices */
    bool keeps_order;
    pf_remap table;
    ColorRange range; /* in which colours are matched */
    bool matcher_ready;
    Matcher matcher;
} Job;

static int frame_count(const Job *job) { return job->source.picture->frame_count; }

/* ---- Settling the palette ---- */

static void survey(Job *job) {
    const pf_palette *first_palette = job->source.picture->frames[0].palette;
    job->own_colors = first_palette ? *first_palette : job->palette;
    job->one_palette = true;
    for (int number = 0; number < frame_count(job); number++) {
        SourceFrame from = pf__source_frame(&job->source, number);
        job->one_palette &= pf__source_is_indexed(&from);
        if (!from.frame->indices) {
            continue;
        }
        size_t uses[256] = {0};
        pf__source_count(&from, from.frame->indices, uses);
        for (int i = 0; i < 256; i++) {
            if (uses[i] > 0) {
                pf_color color = from.frame->palette->colors[i];
                job->one_palette &=
                    job->uses[i] == 0 || same_color(color, job->own_colors.colors[i]);
                job->own_colors.colors[i] = color;
                job->uses[i] += uses[i];
            }
        }
    }
}

/* One more than the highest index in use. */
static int indices_spanned(const Job *job) {
    int end = 256;
    while (end > 0 && job->uses[end - 1] == 0) {
        end--;
    }
    return end;
}

static int indices_used(const Job *job) {
    int count = 0;
    for (int i = 0; i < 256; i++) {
        count += job->uses[i] > 0;
    }
    return count;
}

static bool keep_indices(Job *job) {
    int first = job->range.first;
    int highest = indices_spanned(job) - 1;
    if (highest >= job->range.count) {
        return FAIL(job->error, PF_ERROR_ARGUMENT,
                    "its index %d would become %d, past the range %d to %d; widen the range, or "
                    "use PF_ADOPT_COLORS or PF_MATCH_COLORS",
                    highest, first + highest, first, first + job->range.count - 1);
    }
    for (int i = 0; i < 256; i++) {
        job->table.to[i] = (uint8_t)(first + i);
    }
    job->has_table = job->keeps_order = true;
    return true;
}

static bool cycle_fits(const Job *job, pf_color_cycle cycle) {
    return cycle.first >= 0 && cycle.count > 0 && cycle.count <= job->range.count - cycle.first;
}

/* The file's own see-through index, or NO_INDEX. */
static int file_key(const Job *job) {
    SourceFrame from = pf__source_frame(&job->source, 0);
    return from.clear_by_alpha && from.frame->keyed ? from.frame->key : from.clear_index;
}

/* Takes the file's whole palette if there is room, else as much as its pixels and cycles need. */
static void adopt_in_order(Job *job) {
    const pf_picture *picture = job->source.picture;
    int count = indices_spanned(job);
    if (picture->color_count <= job->range.count) {
        count = pf_max(count, picture->color_count);
    }
    for (int i = 0; i < picture->cycle_count; i++) {
        if (cycle_fits(job, picture->cycles[i])) {
            count = pf_max(count, picture->cycles[i].first + picture->cycles[i].count);
        }
    }
    int key = file_key(job);
    for (int i = 0; i < count; i++) {
        /* The key's colour is never seen, and is often a loud one. */
        if (i != key || job->uses[i] > 0) {
            job->palette.colors[job->range.first + i] = job->own_colors.colors[i];
        }
    }
    job->result->color_count = job->range.first + count;
}

static void adopt_packed(Job *job) {
    int next = job->range.first;
    for (int i = 0; i < 256; i++) {
        if (job->uses[i] > 0) {
            job->table.to[i] = (uint8_t)next;
            job->palette.colors[next++] = job->own_colors.colors[i];
        }
    }
    job->has_table = true;
    job->result->color_count = next;
}

/* A frame in true colour, good until the next call; NULL on failure. */
static const uint8_t *rgba_of(Job *job, const SourceFrame *from) {
    if (pf__source_is_rgba(from)) {
        return from->frame->rgba;
    }
    if (!job->rgba) {
        size_t largest = frame_area(from->frame);
        for (int number = 0; number < frame_count(job); number++) {
            size_t area = frame_area(&job->source.picture->frames[number]);
            largest = area > largest ? area : largest;
        }
        job->rgba = malloc(largest * 4);
    }
    if (!job->rgba) {
        FAIL_MEMORY(job->error);
        return NULL;
    }
    pf__source_rgba(from, job->rgba);
    return job->rgba;
}

static bool adopt_by_histogram(Job *job) {
    Histogram *histogram = pf__histogram_create(job->error);
    bool ok = histogram != NULL;
    bool any_clear = false;
    for (int number = 0; ok && number < frame_count(job); number++) {
        SourceFrame from = pf__source_frame(&job->source, number);
        const uint8_t *rgba = rgba_of(job, &from);
        ok = rgba != NULL;
        if (ok) {
            pf__histogram_add_rgba(histogram, rgba, frame_area(from.frame));
            any_clear = any_clear || ((from.clear_by_alpha || from.clear_index != NO_INDEX) &&
                                      pf__rgba_has_clear(rgba, frame_area(from.frame)));
        }
    }
    if (ok) {
        /* The key can be any index outside the range, so it costs a colour only if there is none.
         */
        int limit = pf_min(job->range.count, any_clear ? 255 : 256);
        int made = pf__histogram_palette(histogram, limit, job->palette.colors + job->range.first);
        job->range.count = pf_max(made, 1);
        job->result->color_count = job->range.first + made;
    }
    pf__histogram_destroy(histogram);
    return ok;
}

static bool settle_palette(Job *job) {
    const pf_import *import = &job->source.import;
    job->range = (ColorRange){import->first_index, import->index_count};
    job->result->color_count = job->range.first + job->range.count;
    if (import->color_use == PF_MATCH_COLORS) {
        return true;
    }
    survey(job);
    if (import->color_use == PF_KEEP_INDICES) {
        return keep_indices(job);
    }
    if (!job->one_palette || indices_used(job) > job->range.count) {
        return adopt_by_histogram(job);
    }
    if (indices_spanned(job) <= job->range.count) {
        adopt_in_order(job);
        return keep_indices(job);
    }
    adopt_packed(job);
    return true;
}

/* ---- Giving pixels their indices ---- */

static Matcher *matcher_of(Job *job) {
    if (!job->matcher_ready) {
        pf__matcher_init(&job->matcher, &job->palette, job->range);
        job->matcher_ready = true;
    }
    return &job->matcher;
}

/* An index that already has the right colour stays, even if a lower one has it too. */
static pf_remap match_palette(Job *job, const pf_palette *own) {
    pf_remap table;
    for (int i = 0; i < 256; i++) {
        bool in_range = i >= job->range.first && i < job->range.first + job->range.count;
        table.to[i] = in_range && same_color(own->colors[i], job->palette.colors[i])
                          ? (uint8_t)i
                          : matcher_nearest(matcher_of(job), own->colors[i]);
    }
    return table;
}

/* What see-through pixels get here does not matter. */
static bool map_frame(Job *job, const SourceFrame *from, uint8_t *indices) {
    const pf_picture_frame *frame = from->frame;
    bool dither = job->source.import.dither;
    if (job->has_table ? frame->indices != NULL : !dither && pf__source_is_indexed(from)) {
        pf_remap table = job->has_table ? job->table : match_palette(job, frame->palette);
        size_t area = frame_area(frame);
        const uint8_t *own = frame->indices;
        if (job->keeps_order && job->range.first == 0) {
            memcpy(indices, own, area);
            return true;
        }
        for (size_t i = 0; i < area; i++) {
            indices[i] = table.to[own[i]];
        }
        return true;
    }
    const bool is_solid = frame->rgba && !from->clear_by_alpha && from->clear_index == NO_INDEX;
    const uint8_t *rgba = is_solid ? frame->rgba : rgba_of(job, from);
    return rgba && pf__map_rgba(matcher_of(job), rgba, (pf_size){frame->width, frame->height},
                                is_solid ? AS_BLACK : ANY_INDEX, dither, indices, job->error);
}

static bool map_frames(Job *job) {
    for (int number = 0; number < frame_count(job); number++) {
        SourceFrame from = pf__source_frame(&job->source, number);
        pf_picture_frame *to =
            pf__picture_add_frame(job->result, from.frame->width, from.frame->height,
                                  FRAME_INDICES | FRAME_UNSET, job->error);
        if (!to || !pf__picture_set_palette(job->result, &job->palette, job->error) ||
            !map_frame(job, &from, to->indices)) {
            return false;
        }
        to->duration_ms = from.frame->duration_ms;
    }
    return true;
}

/* ---- Choosing keys ---- */

/* The preferred index if nothing uses it, else the lowest of those that are used least. */
static int least_used(const size_t uses[256], int preferred) {
    if (preferred >= 0 && preferred < 256 && uses[preferred] == 0) {
        return preferred;
    }
    int best = 0;
    for (int i = 1; i < 256; i++) {
        best = uses[i] < uses[best] ? i : best;
    }
    return best;
}

/* For when all 256 indices are in use over the picture. A frame that itself has them all, and
 * see-through pixels too, gives up its rarest colour for the nearest other. */
static void key_frame_alone(Job *job, const SourceFrame *from, pf_picture_frame *to) {
    size_t uses[256] = {0};
    pf__source_count(from, to->indices, uses);
    to->key = (uint8_t)least_used(uses, from->clear_index);
    size_t opaque = 0;
    for (int i = 0; i < 256; i++) {
        opaque += uses[i];
    }
    to->keyed = uses[to->key] == 0 || opaque < frame_area(to);
    if (to->keyed && uses[to->key] > 0) {
        pf__matcher_init(&job->matcher, &job->palette, (ColorRange){0, 256, true, to->key});
        uint8_t other = matcher_nearest(&job->matcher, job->palette.colors[to->key]);
        for (size_t i = 0; i < frame_area(to); i++) {
            to->indices[i] = to->indices[i] == to->key ? other : to->indices[i];
        }
    }
}

/* The usual case: see-through pixels have the new key already. */
static bool table_gives_key(const Job *job, const SourceFrame *from, int key) {
    return job->has_table && !from->clear_by_alpha && from->clear_index != NO_INDEX &&
           job->table.to[from->clear_index] == key;
}

static void put_key(const SourceFrame *from, pf_picture_frame *to) {
    size_t area = frame_area(to);
    for (size_t i = 0; i < area; i++) {
        to->indices[i] = source_is_clear(from, i) ? to->key : to->indices[i];
    }
}

static void key_frames(Job *job) {
    pf_picture *result = job->result;
    size_t uses[256] = {0};
    bool can_be_clear = false;
    for (int number = 0; number < frame_count(job); number++) {
        SourceFrame from = pf__source_frame(&job->source, number);
        if (!job->keeps_order || !from.frame->indices) {
            pf__source_count(&from, result->frames[number].indices, uses);
        }
        can_be_clear |= from.clear_by_alpha || from.clear_index != NO_INDEX;
    }
    for (int i = 0; job->keeps_order && i < 256; i++) {
        uses[job->table.to[i]] += job->uses[i]; /* those frames were counted in the survey */
    }
    bool moves_key = job->keeps_order && file_key(job) != NO_INDEX;
    int key = least_used(uses, moves_key ? job->range.first + file_key(job) : NO_INDEX);
    for (int number = 0; can_be_clear && number < frame_count(job); number++) {
        SourceFrame from = pf__source_frame(&job->source, number);
        pf_picture_frame *to = &result->frames[number];
        to->keyed = true;
        to->key = (uint8_t)key;
        if (uses[key] > 0) {
            key_frame_alone(job, &from, to);
        }
        if (uses[key] > 0 || !table_gives_key(job, &from, key)) {
            put_key(&from, to);
        }
        result->color_count = pf_max(result->color_count, to->key + 1);
    }
}

/* ---- The rest of the picture ---- */

static void *copy_into(Job *job, const void *items, size_t count, size_t size) {
    return pf__picture_copy(job->result, items, count * size, job->error);
}

static bool own_name(Job *job, const char **name) {
    *name = copy_into(job, *name, *name ? strlen(*name) : 0, 1);
    return *name != NULL;
}

static bool copy_extras(Job *job) {
    const pf_picture *from = job->source.picture;
    pf_picture *to = job->result;
    to->animation_count = pf_max(from->animation_count, 0);
    to->slice_count = pf_max(from->slice_count, 0);
    size_t cycle_count = job->keeps_order ? (size_t)pf_max(from->cycle_count, 0) : 0;
    to->animations =
        copy_into(job, from->animations, (size_t)to->animation_count, sizeof *to->animations);
    to->slices = copy_into(job, from->slices, (size_t)to->slice_count, sizeof *to->slices);
    to->cycles = copy_into(job, from->cycles, cycle_count, sizeof *to->cycles);
    bool ok = to->animations && to->slices && to->cycles;
    for (int i = 0; ok && i < to->animation_count; i++) {
        ok = own_name(job, &to->animations[i].name);
    }
    for (int i = 0; ok && i < to->slice_count; i++) {
        ok = own_name(job, &to->slices[i].name);
    }
    for (size_t i = 0; ok && i < cycle_count; i++) {
        pf_color_cycle cycle = from->cycles[i];
        if (cycle_fits(job, cycle)) {
            cycle.first += job->range.first;
            to->cycles[to->cycle_count++] = cycle;
        }
    }
    return ok;
}

pf_picture *pf__picture_import(const pf_picture *picture, pf_palette *palette,
                               const pf_import *import, pf_error *error) {
    Job *job = calloc(1, sizeof *job);
    if (!job) {
        FAIL_MEMORY(error);
        return NULL;
    }
    job->error = error;
    job->palette = *palette;
    if (pf__source_open(&job->source, picture, import, error)) {
        job->result = pf__picture_create(picture->format, error);
    }
    pf_picture *result = job->result;
    if (result && settle_palette(job) && map_frames(job) && copy_extras(job)) {
        if (job->source.import.keyed) {
            key_frames(job);
        }
        *palette = job->palette;
    } else {
        pf_picture_destroy(result);
        result = NULL;
    }
    free(job->rgba);
    free(job);
    return result;
}

pf_picture *pf__picture_reduce(const pf_picture *picture, const Reduction *reduction,
                               pf_error *error) {
    pf_palette palette = reduction->palette ? *reduction->palette : (pf_palette){0};
    pf_import import = {.keyed = pf__picture_is_keyed(picture),
                        .color_use = reduction->palette ? PF_MATCH_COLORS : PF_ADOPT_COLORS};
    return pf__picture_import(picture, &palette, &import, error);
}
