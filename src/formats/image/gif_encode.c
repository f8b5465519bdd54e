/* Writes a picture's frames as a GIF. */
#include <pageflip/numbers.h>

#include "formats/image/gif_library.h"
#include "formats/image/picture_codecs.h"
#include "formats/image/picture_pixels.h"
#include "gfx/reduce.h"

typedef struct Encoding {
    const pf_picture *picture;
    GifStyle style;
    GifWriter *writer;
    bool solid; /* every frame hides all of the one before, so only changes need be stored */
    int owed_milliseconds;
    Buffer scratch;
    pf_error *error;
} Encoding;

/* Rounding errors are carried on, so that the whole keeps its length. */
static int next_delay(Encoding *job, int milliseconds) {
    enum { DEFAULT_DELAY = 10, SHORTEST_SHOWN = 2 }; /* viewers slow shorter frames right down */
    if (milliseconds <= 0) {
        return job->picture->frame_count > 1 && !job->style.keeps_zero_delays ? DEFAULT_DELAY : 0;
    }
    milliseconds = pf_min(milliseconds, GIF_LONGEST_DELAY * 10);
    if (milliseconds % 10 == 0) {
        return milliseconds / 10;
    }
    milliseconds += job->owed_milliseconds;
    int delay = (milliseconds + 5) / 10;
    job->owed_milliseconds = milliseconds - delay * 10;
    return pf_max(delay, SHORTEST_SHOWN);
}

/* A GIF has one see-through index, so all pixels that are mostly clear have to take it. */
static const uint8_t *merge_clear_pixels(Encoding *job, const pf_picture_frame *frame,
                                         GifImage *image) {
    size_t area = frame_area(frame);
    bool shown[256] = {false};
    for (size_t i = 0; i < area; i++) {
        shown[frame->indices[i]] |= !rgba_is_clear(frame->rgba + i * 4);
    }
    image->key = frame->keyed && !shown[frame->key] ? frame->key : pf__unused_index(shown);
    if (image->key == GIF_NO_KEY) {
        FAIL(job->error, PF_ERROR_UNSUPPORTED,
             "a GIF cannot hold 256 colours and see-through pixels as well; use PNG");
        return NULL;
    }
    image->color_count = pf_max(image->color_count, image->key + 1);
    pf__buffer_clear(&job->scratch);
    uint8_t *indices = pf__buffer_extend(&job->scratch, area);
    if (!indices) {
        FAIL_MEMORY(job->error);
        return NULL;
    }
    for (size_t i = 0; i < area; i++) {
        indices[i] = rgba_is_clear(frame->rgba + i * 4) ? (uint8_t)image->key : frame->indices[i];
    }
    return indices;
}

static bool write_frame(Encoding *job, int number) {
    const pf_picture_frame *frame = &job->picture->frames[number];
    GifImage image = {.box = {0, 0, frame->width, frame->height},
                      .key = frame->keyed ? frame->key : GIF_NO_KEY,
                      .delay = next_delay(job, frame->duration_ms),
                      .disposal = job->solid ? GIF_KEEP : GIF_CLEAR,
                      .interlaced = job->style.interlaced,
                      .color_count = pf__frame_color_count(job->picture, frame),
                      .palette = *frame->palette};
    const uint8_t *indices = frame->indices;
    if (job->solid && number > 0 &&
        memcmp(frame->palette, frame[-1].palette, sizeof(pf_palette)) == 0) {
        image.box =
            pf__changed_box(frame[-1].indices, indices, (pf_size){frame->width, frame->height}, 1);
        if (image.box.width == 0) {
            image.box = (pf_rect){0, 0, 1, 1};
        }
    } else if (frame->rgba && pf__frame_has_alpha(frame)) {
        indices = merge_clear_pixels(job, frame, &image);
    }
    return indices && pf__gif_writer_add(job->writer, &image, indices, frame->width, job->error);
}

bool pf__gif_encode_as(const pf_picture *picture, GifStyle style, Buffer *out, pf_error *error) {
    if (!pf__picture_check_indexed(picture, PF_PICTURE_GIF, error)) {
        return false;
    }
    Encoding job = {.picture = picture, .style = style, .solid = true, .error = error};
    GifOutput output = {.buffer = out, .loops = style.loops};
    for (int i = 0; i < picture->frame_count; i++) {
        const pf_picture_frame *frame = &picture->frames[i];
        job.solid &= !frame->keyed && !(frame->rgba && pf__frame_has_alpha(frame)) &&
                     frame->width == picture->frames[0].width &&
                     frame->height == picture->frames[0].height;
        output.screen.width = pf_max(output.screen.width, frame->width);
        output.screen.height = pf_max(output.screen.height, frame->height);
    }
    job.writer = pf__gif_writer_open(output, error);
    if (!job.writer) {
        return false;
    }
    bool done = true;
    for (int i = 0; done && i < picture->frame_count; i++) {
        done = write_frame(&job, i);
    }
    pf__buffer_free(&job.scratch);
    return pf__gif_writer_close(job.writer, error) && done;
}

bool pf__gif_encode(const pf_picture *picture, Buffer *out, pf_error *error) {
    return pf__gif_encode_as(picture, (GifStyle){.loops = picture->frame_count > 1}, out, error);
}
