/* What `info` says of pictures and palettes. */
#include <stdio.h>

#include <pageflip/numbers.h>

#include "convert/art/source.h"

static void list_colors(Facts *facts, const pf_palette *palette, int count) {
    facts_begin_list(facts, "colors");
    for (int i = 0; i < count; i++) {
        char hex[8];
        pf_color color = palette->colors[i];
        snprintf(hex, sizeof hex, "%02x%02x%02x", color.r, color.g, color.b);
        facts_word(facts, hex);
    }
    facts_end_list(facts);
}

static void describe_palette(Facts *facts, const PaletteFile *file) {
    facts_text(facts, "kind", "palette");
    facts_text(facts, "format", file->kind);
    facts_number(facts, "bits", file->six_bit ? 6 : 8);
    facts_number(facts, "color_count", file->count);
    list_colors(facts, &file->palette, file->count);
}

static bool look_alike(const pf_picture_frame *a, const pf_picture_frame *b) {
    return a->width == b->width && a->height == b->height && a->duration_ms == b->duration_ms &&
           a->keyed == b->keyed && (!a->keyed || a->key == b->key);
}

/* People get one line for a run of frames that differ only in their pixels. */
static void list_frames(Facts *facts, const pf_picture *picture) {
    facts_begin_list(facts, "frames");
    for (int first = 0, last = 0; first < picture->frame_count; first = ++last) {
        const pf_picture_frame *frame = &picture->frames[first];
        facts_item(facts);
        if (!facts->json) {
            while (last + 1 < picture->frame_count &&
                   look_alike(frame, &picture->frames[last + 1])) {
                last++;
            }
            char range[32];
            snprintf(range, sizeof range, last > first ? "%d-%d" : "%d", first, last);
            facts_text(facts, "frame", range);
        }
        if (facts->json && frame->name) {
            facts_text(facts, "name", frame->name);
        }
        facts_number(facts, "width", frame->width);
        facts_number(facts, "height", frame->height);
        if (facts->json || frame->duration_ms > 0) {
            facts_number(facts, "milliseconds", frame->duration_ms);
        }
        if (frame->keyed) {
            facts_number(facts, "key", frame->key);
        }
    }
    facts_end_list(facts);
}

/* In JSON, each frame has its own. */
static void list_frame_names(Facts *facts, const pf_picture *picture) {
    facts_begin_list(facts, "frame_names");
    for (int i = 0; i < picture->frame_count; i++) {
        if (picture->frames[i].name) {
            facts_word(facts, picture->frames[i].name);
        }
    }
    facts_end_list(facts);
}

static void list_animations(Facts *facts, const pf_picture *picture) {
    static const char *const directions[] = {"forward", "reverse", "ping-pong",
                                             "ping-pong reverse"};
    facts_begin_list(facts, "animations");
    for (int i = 0; i < picture->animation_count; i++) {
        const pf_animation *animation = &picture->animations[i];
        facts_item(facts);
        facts_text(facts, "name", animation->name);
        facts_number(facts, "first", animation->first);
        facts_number(facts, "count", animation->count);
        facts_text(facts, "direction", directions[animation->direction]);
        if (facts->json || animation->repeats > 0) {
            facts_number(facts, "repeats", animation->repeats);
        }
    }
    facts_end_list(facts);
}

static void list_slices(Facts *facts, const pf_picture *picture) {
    facts_begin_list(facts, "slices");
    for (int i = 0; i < picture->slice_count; i++) {
        const pf_slice *slice = &picture->slices[i];
        facts_item(facts);
        facts_text(facts, "name", slice->name);
        facts_number(facts, "frame", slice->frame);
        facts_box(facts, slice->box);
        facts_number(facts, "pivot_x", slice->pivot.x);
        facts_number(facts, "pivot_y", slice->pivot.y);
    }
    facts_end_list(facts);
}

static void list_cycles(Facts *facts, const pf_picture *picture) {
    facts_begin_list(facts, "cycles");
    for (int i = 0; i < picture->cycle_count; i++) {
        facts_item(facts);
        facts_number(facts, "first", picture->cycles[i].first);
        facts_number(facts, "count", picture->cycles[i].count);
        facts_decimal(facts, "steps_per_second", (double)picture->cycles[i].rate / PF_ONE);
    }
    facts_end_list(facts);
}

static void describe_picture(Facts *facts, const pf_picture *picture) {
    const pf_picture_frame *first = &picture->frames[0];
    facts_text(facts, "kind", "picture");
    facts_text(facts, "format", pf__picture_format_name(picture->format));
    facts_text(facts, "variant", picture->variant);
    facts_number(facts, "width", first->width);
    facts_number(facts, "height", first->height);
    facts_flag(facts, "indexed", first->indices != NULL);
    facts_number(facts, "color_count", picture->color_count);
    facts_number(facts, "frame_count", picture->frame_count);
    if (facts->json || picture->frame_count > 1 || first->keyed) {
        list_frames(facts, picture);
    }
    list_animations(facts, picture);
    list_slices(facts, picture);
    list_cycles(facts, picture);
    if (facts->json) {
        list_colors(facts, first->palette, first->palette ? picture->color_count : 0);
    } else {
        list_frame_names(facts, picture);
    }
}

bool source_describe(Job *job, const Input *input, Facts *facts) {
    Source source;
    if (!source_decode(job, input, NULL, &source)) {
        return false;
    }
    if (source.is_palette) {
        describe_palette(facts, &source.colors);
    } else {
        describe_picture(facts, source.picture);
    }
    pf_picture_destroy(source.picture);
    return true;
}
