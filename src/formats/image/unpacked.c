/* A decoded picture, field by field, as in the editor's recovery files and in earlier exports.
 * Numbers are 32 bits, low byte first; text has its length first.
 *
 *     signature, version, original format, colour count
 *     frames:      count; width, height, parts, key (256 for none), ms, [palette] [indices] [RGBA]
 *     animations:  count; name, first, count, ticks, direction, repeats
 *     slices:      count; name, frame, box, pivot
 *     cycles:      count; first, count, rate
 */
#include "formats/image/picture_codecs.h"

enum { VERSION = 1, NEW_PALETTE = 4, NO_KEY = 256 };

static const char signature[] = "Pageflip picture";

static int read_int(Decoding *job) { return (int32_t)read_le32(&job->file); }

pf_picture_format pf__unpacked_format(Reader file) {
    if (!read_match(&file, signature, sizeof signature)) {
        return PF_PICTURE_UNKNOWN;
    }
    reader_skip(&file, 4);
    uint32_t format = read_le32(&file);
    return format < PF_PICTURE_RAW ? (pf_picture_format)format : PF_PICTURE_UNKNOWN;
}

static bool fail_cut_off(Decoding *job) { return FAIL_DAMAGED(job, "is cut off"); }

static bool read_frame(Decoding *job) {
    int width = read_int(job);
    int height = read_int(job);
    int parts = read_int(job);
    int key = read_int(job);
    int milliseconds = read_int(job);
    const void *palette = parts & NEW_PALETTE ? read_bytes(&job->file, sizeof(pf_palette)) : NULL;
    if (job->file.overrun || !pf__picture_check_size(width, height, 1, job->error)) {
        return job->file.overrun && fail_cut_off(job);
    }
    size_t area = (size_t)width * (size_t)height;
    const uint8_t *indices = read_bytes(&job->file, parts & FRAME_INDICES ? area : 0);
    const uint8_t *rgba = read_bytes(&job->file, parts & FRAME_RGBA ? area * 4 : 0);
    if (job->file.overrun) {
        return fail_cut_off(job);
    }
    pf_picture_frame *frame =
        pf__picture_add_frame(job->picture, width, height, parts & FRAME_BOTH, job->error);
    if (!frame) {
        return false;
    }
    if (frame->indices) {
        memcpy(frame->indices, indices, area);
    }
    if (frame->rgba) {
        memcpy(frame->rgba, rgba, area * 4);
    }
    frame->keyed = key != NO_KEY;
    frame->key = (uint8_t)key;
    frame->duration_ms = milliseconds;
    return !palette || pf__picture_set_palette(job->picture, palette, job->error);
}

/* Memory for a list whose count comes next; NULL on failure. */
static void *read_list(Decoding *job, int *count, size_t item_size) {
    uint32_t stated = read_le32(&job->file);
    if (job->file.overrun || stated > reader_left(&job->file) / 12) {
        fail_cut_off(job);
        return NULL;
    }
    *count = (int)stated;
    return pf__picture_allocate(job->picture, stated, item_size, job->error);
}

static const char *read_name(Decoding *job) {
    Reader name = read_part(&job->file, read_le32(&job->file));
    return pf__picture_copy(job->picture, name.data, name.size, job->error);
}

static bool read_animations(Decoding *job) {
    pf_picture *picture = job->picture;
    picture->animations = read_list(job, &picture->animation_count, sizeof(pf_animation));
    bool ok = picture->animations != NULL;
    for (int i = 0; ok && i < picture->animation_count; i++) {
        pf_animation *animation = &picture->animations[i];
        animation->name = read_name(job);
        animation->first = read_int(job);
        animation->count = read_int(job);
        animation->frame_ticks = read_int(job);
        animation->direction = (pf_animation_direction)(read_int(job) & 3);
        animation->repeats = read_int(job);
        ok = animation->name != NULL;
    }
    return ok;
}

static bool read_slices(Decoding *job) {
    pf_picture *picture = job->picture;
    picture->slices = read_list(job, &picture->slice_count, sizeof(pf_slice));
    bool ok = picture->slices != NULL;
    for (int i = 0; ok && i < picture->slice_count; i++) {
        pf_slice *slice = &picture->slices[i];
        slice->name = read_name(job);
        slice->frame = read_int(job);
        int32_t *fields[] = {&slice->box.x,      &slice->box.y,   &slice->box.width,
                             &slice->box.height, &slice->pivot.x, &slice->pivot.y};
        for (int k = 0; k < PF_COUNT(fields); k++) {
            *fields[k] = read_int(job);
        }
        ok = slice->name != NULL;
    }
    return ok;
}

static bool read_cycles(Decoding *job) {
    pf_picture *picture = job->picture;
    picture->cycles = read_list(job, &picture->cycle_count, sizeof(pf_color_cycle));
    for (int i = 0; picture->cycles && i < picture->cycle_count; i++) {
        picture->cycles[i].first = read_int(job);
        picture->cycles[i].count = read_int(job);
        picture->cycles[i].rate = read_int(job);
    }
    return picture->cycles != NULL;
}

bool pf__unpacked_decode(Decoding *job) {
    reader_skip(&job->file, sizeof signature);
    int version = read_int(job);
    if (version != VERSION) {
        return FAIL(job->error, PF_ERROR_UNSUPPORTED,
                    "is an exported picture of version %d; this Pageflip reads %d", version,
                    VERSION);
    }
    reader_skip(&job->file, 4);
    int color_count = read_int(job);
    job->picture->color_count = color_count >= 0 && color_count <= 256 ? color_count : 0;
    pf__picture_describe(job->picture, "unpacked for an export");
    bool ok = true;
    for (int left = read_int(job); ok && left > 0; left--) {
        ok = read_frame(job);
    }
    return ok && read_animations(job) && read_slices(job) && read_cycles(job) &&
           (!job->file.overrun || fail_cut_off(job)) && pf__picture_check(job->picture, job->error);
}

/* ---- Writing ---- */

#define PUT(out, ...) put_numbers(out, (int[]){__VA_ARGS__}, PF_COUNT(((int[]){__VA_ARGS__})))

static void put_numbers(Buffer *out, const int *numbers, int count) {
    for (int i = 0; i < count; i++) {
        pf__buffer_le32(out, (uint32_t)numbers[i]);
    }
}

static void put_name(Buffer *out, const char *name) {
    pf__buffer_le32(out, (uint32_t)strlen(name));
    pf__buffer_append(out, name, strlen(name));
}

static void put_frame(Buffer *out, const pf_picture_frame *frame, const pf_palette *before) {
    bool is_new = frame->palette && frame->palette != before;
    int parts = (frame->indices ? FRAME_INDICES : 0) | (frame->rgba ? FRAME_RGBA : 0) |
                (is_new ? NEW_PALETTE : 0);
    PUT(out, frame->width, frame->height, parts, frame->keyed ? frame->key : NO_KEY,
        frame->duration_ms);
    if (is_new) {
        pf__buffer_append(out, frame->palette, sizeof *frame->palette);
    }
    if (frame->indices) {
        pf__buffer_append(out, frame->indices, frame_area(frame));
    }
    if (frame->rgba) {
        pf__buffer_append(out, frame->rgba, frame_area(frame) * 4);
    }
}

void pf__unpacked_encode(const pf_picture *picture, Buffer *out) {
    pf__buffer_append(out, signature, sizeof signature);
    PUT(out, VERSION, (int)picture->format, picture->color_count, picture->frame_count);
    for (int i = 0; i < picture->frame_count; i++) {
        put_frame(out, &picture->frames[i], i > 0 ? picture->frames[i - 1].palette : NULL);
    }
    PUT(out, picture->animation_count);
    for (int i = 0; i < picture->animation_count; i++) {
        const pf_animation *each = &picture->animations[i];
        put_name(out, each->name);
        PUT(out, each->first, each->count, each->frame_ticks, (int)each->direction, each->repeats);
    }
    PUT(out, picture->slice_count);
    for (int i = 0; i < picture->slice_count; i++) {
        const pf_slice *each = &picture->slices[i];
        put_name(out, each->name);
        PUT(out, each->frame, each->box.x, each->box.y, each->box.width, each->box.height,
            each->pivot.x, each->pivot.y);
    }
    PUT(out, picture->cycle_count);
    for (int i = 0; i < picture->cycle_count; i++) {
        PUT(out, picture->cycles[i].first, picture->cycles[i].count, picture->cycles[i].rate);
    }
}
