#include "formats/image/picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"

typedef struct OwnedPicture {
    pf_picture picture; /* first, so that a pointer to it is a pointer to the whole */
    pf_picture_frame *frames;
    int frame_capacity;
    void **blocks;
    int block_count, block_capacity;
    int64_t pixel_count;
} OwnedPicture;

pf_picture *pf__picture_create(pf_picture_format format, pf_error *error) {
    OwnedPicture *owned = calloc(1, sizeof *owned);
    if (!owned) {
        FAIL_MEMORY(error);
        return NULL;
    }
    owned->picture.format = format;
    return &owned->picture;
}

void pf_picture_destroy(pf_picture *picture) {
    OwnedPicture *owned = (OwnedPicture *)picture;
    if (!owned) {
        return;
    }
    for (int i = 0; i < owned->block_count; i++) {
        free(owned->blocks[i]);
    }
    free(owned->blocks);
    free(owned->frames);
    free(owned);
}

/* Takes a new block, or fails if it is NULL. */
static void *own_block(pf_picture *picture, void *block, pf_error *error) {
    OwnedPicture *owned = (OwnedPicture *)picture;
    if (!block || !array_append(&owned->blocks, &owned->block_count, &owned->block_capacity, &block,
                                sizeof block, NULL)) {
        free(block);
        FAIL_MEMORY(error);
        return NULL;
    }
    return block;
}

void *pf__picture_allocate(pf_picture *picture, size_t count, size_t size, pf_error *error) {
    return own_block(picture, calloc(count > 0 ? count : 1, size), error);
}

static void *allocate_pixels(pf_picture *picture, size_t size, FrameParts parts, pf_error *error) {
    return own_block(picture, parts & FRAME_UNSET ? malloc(size) : calloc(size, 1), error);
}

void *pf__picture_copy(pf_picture *picture, const void *bytes, size_t size, pf_error *error) {
    void *copy = pf__picture_allocate(picture, size + 1, 1, error);
    if (copy && size > 0) {
        memcpy(copy, bytes, size);
    }
    return copy;
}

static bool check_totals(int64_t frames, int64_t pixels, pf_error *error) {
    if (frames > PICTURE_MAX_FRAMES) {
        return FAIL(error, PF_ERROR_LIMIT, "has more frames than the limit of %d",
                    PICTURE_MAX_FRAMES);
    }
    if (pixels > PF_MAX_IMAGE_PIXELS) {
        return FAIL(error, PF_ERROR_LIMIT, "%lld frames hold %lld pixels; the limit is %d Mi",
                    (long long)frames, (long long)pixels, PF_MAX_IMAGE_PIXELS >> 20);
    }
    return true;
}

bool pf__picture_check_size(int64_t width, int64_t height, int64_t frames, pf_error *error) {
    if (width < 1 || height < 1) {
        return FAIL(error, PF_ERROR_DAMAGED, "has no pixels: its size is %lldx%lld",
                    (long long)width, (long long)height);
    }
    if (width > PF_MAX_IMAGE_SIDE || height > PF_MAX_IMAGE_SIDE) {
        return FAIL(error, PF_ERROR_LIMIT, "is %lldx%lld; the limit is %d pixels a side",
                    (long long)width, (long long)height, PF_MAX_IMAGE_SIDE);
    }
    if (frames < 1) {
        return FAIL(error, PF_ERROR_DAMAGED, "has no frames");
    }
    return check_totals(frames, 0, error) && check_totals(frames, width * height * frames, error);
}

bool pf__picture_check(const pf_picture *picture, pf_error *error) {
    if (!picture || !picture->frames || picture->frame_count < 1) {
        return FAIL(error, PF_ERROR_ARGUMENT, "the picture has no frames");
    }
    for (int i = 0; i < picture->frame_count; i++) {
        const pf_picture_frame *frame = &picture->frames[i];
        if (frame->width < 1 || frame->height < 1 || (!frame->indices && !frame->rgba)) {
            return FAIL(error, PF_ERROR_ARGUMENT, "frame %d has no pixels", i);
        }
        if (frame->indices && !frame->palette) {
            return FAIL(error, PF_ERROR_ARGUMENT, "frame %d has indices but no palette", i);
        }
        if (!pf__picture_check_size(frame->width, frame->height, 1, error)) {
            return false;
        }
    }
    return true;
}

pf_picture_frame *pf__picture_add_frame(pf_picture *picture, int width, int height,
                                        FrameParts parts, pf_error *error) {
    OwnedPicture *owned = (OwnedPicture *)picture;
    int count = picture->frame_count;
    int64_t pixel_count = owned->pixel_count + (int64_t)width * height;
    if (!pf__picture_check_size(width, height, 1, error) ||
        !check_totals(count + 1, pixel_count, error)) {
        return NULL;
    }
    pf_picture_frame *frames =
        pf__grow(owned->frames, &owned->frame_capacity, count + 1, sizeof *frames);
    if (!frames) {
        FAIL_MEMORY(error);
        return NULL;
    }
    picture->frames = owned->frames = frames;

    pf_picture_frame frame = {width, height, .palette = count ? frames[count - 1].palette : NULL};
    if (parts & FRAME_INDICES) {
        frame.indices = allocate_pixels(picture, frame_area(&frame), parts, error);
    }
    if (parts & FRAME_RGBA) {
        frame.rgba = allocate_pixels(picture, frame_area(&frame) * 4, parts, error);
    }
    if (((parts & FRAME_INDICES) && !frame.indices) || ((parts & FRAME_RGBA) && !frame.rgba)) {
        return NULL;
    }
    owned->pixel_count = pixel_count;
    frames[picture->frame_count++] = frame;
    return &frames[count];
}

bool pf__picture_set_palette(pf_picture *picture, const pf_palette *palette, pf_error *error) {
    pf_picture_frame *frame = &picture->frames[picture->frame_count - 1];
    if (frame->palette && memcmp(frame->palette, palette, sizeof *palette) == 0) {
        return true;
    }
    frame->palette = pf__picture_copy(picture, palette, sizeof *palette, error);
    return frame->palette != NULL;
}

void pf__picture_describe(pf_picture *picture, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(picture->variant, sizeof picture->variant, format, arguments);
    va_end(arguments);
}

void pf__picture_warn(pf_picture *picture, const char *format, ...) {
    if (picture->warning[0]) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(picture->warning, sizeof picture->warning, format, arguments);
    va_end(arguments);
}
