/* Making, finding and freeing images. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "gfx/frames.h"
#include "gfx/storage.h"
#include "gfx/view.h"

enum { DEFAULT_MILLISECONDS = 100 };

static size_t round_up(size_t size, size_t step) { return (size + step - 1) / step * step; }

static size_t frame_bytes(int width, int height) {
    return round_up((size_t)frame_pitch(width) * (size_t)height, ROW_ALIGNMENT);
}

static bool check_frame_count(int64_t count, pf_error *error) {
    if (count < 1) {
        return FAIL(error, PF_ERROR_ARGUMENT, "an image needs at least one frame");
    }
    if (count > PF_MAX_IMAGE_FRAMES) {
        return FAIL(error, PF_ERROR_LIMIT, "%lld frames are past the limit of %d", (long long)count,
                    PF_MAX_IMAGE_FRAMES);
    }
    return true;
}

static bool check_pixels(const pf_pixels *pixels, pf_error *error) {
    if (pixels->pitch != 0 && pixels->pitch < pixels->width) {
        return FAIL(error, PF_ERROR_ARGUMENT, "a pitch of %d is less than the width, %d",
                    pixels->pitch, pixels->width);
    }
    return pf__check_size("an image", pixels->width, pixels->height, error);
}

static bool measure_frames(const ImageParts *parts, size_t *bytes, pf_error *error) {
    int64_t pixels = 0;
    for (int i = 0; i < parts->frame_count; i++) {
        const pf_pixels *frame = &parts->frames[i];
        if (!check_pixels(frame, error)) {
            return false;
        }
        pixels += (int64_t)frame->width * frame->height;
        if (pixels > PF_MAX_IMAGE_PIXELS) {
            return FAIL(error, PF_ERROR_LIMIT, "its frames are past the limit of %d Mi pixels",
                        PF_MAX_IMAGE_PIXELS >> 20);
        }
        *bytes += frame_bytes(frame->width, frame->height);
    }
    return true;
}

/* Times are rounded as running totals, so that errors do not add up. No frame gets under a tick. */
static void time_frames(Image *image, const int *milliseconds, int tick_rate) {
    int64_t thousandths = 500;
    int64_t end_tick = 0;
    for (int i = 0; i < image->frame_count; i++) {
        int64_t own = milliseconds && milliseconds[i] > 0 ? milliseconds[i] : DEFAULT_MILLISECONDS;
        thousandths += min64(own * tick_rate, (int64_t)INT32_MAX * 1000);
        end_tick = max64(thousandths / 1000, end_tick + 1);
        image->end_ticks[i] = end_tick;
    }
}

static ptrdiff_t stride_of(const Image *image) {
    const Frame *first = image->frames;
    for (const Frame *frame = first; frame < first + image->frame_count; frame++) {
        if (frame->width != first->width || frame->height != first->height ||
            frame->key != first->key) {
            return 0;
        }
    }
    return (ptrdiff_t)frame_bytes(first->width, first->height);
}

/* An image with the sizes, keys and times of `parts`, and pixels of index 0. */
static Image *allocate_image(const pf_gfx *gfx, const ImageParts *parts, pf_error *error) {
    if (!gfx) {
        FAIL(error, PF_ERROR_ARGUMENT, "there is no pf_gfx to hold the image");
        return NULL;
    }
    size_t bytes = 0;
    if (!check_frame_count(parts->frame_count, error) || !measure_frames(parts, &bytes, error)) {
        return NULL;
    }
    Image *image = calloc(1, sizeof *image + (size_t)parts->frame_count * sizeof(Frame));
    if (image) {
        image->storage = pf__pixels_create(bytes);
        image->end_ticks = calloc((size_t)parts->frame_count, sizeof *image->end_ticks);
    }
    if (!image || !image->storage || !image->end_ticks) {
        pf__image_destroy(image);
        FAIL_MEMORY(error);
        return NULL;
    }
    uint8_t *pixels = image->storage;
    image->storage_size = bytes;
    image->frame_count = parts->frame_count;
    for (int i = 0; i < parts->frame_count; i++) {
        const pf_pixels *given = &parts->frames[i];
        image->frames[i] = (Frame){pixels, given->width, given->height, frame_pitch(given->width),
                                   (int16_t)(given->keyed ? given->key : NO_KEY)};
        pixels += frame_bytes(given->width, given->height);
    }
    image->frame_stride = stride_of(image);
    time_frames(image, parts->milliseconds, gfx->tick_rate);
    return image;
}

void pf__image_destroy(void *item) {
    Image *image = item;
    if (!image) {
        return;
    }
    for (int i = 0; i < image->animation_count; i++) {
        free(image->animations[i].name);
    }
    for (int i = 0; i < image->slice_count; i++) {
        free(image->slices[i].name);
    }
    for (int i = 0; i < image->frame_count; i++) {
        pf__free_forms(&image->frames[i]);
    }
    if (image->watch) {
        pf__unwatch(image->watch);
    }
    free(image->watch);
    free(image->end_ticks);
    free(image->animations);
    free(image->slices);
    free(image->cycles);
    pf__pixels_destroy(image->storage);
    free(image);
}

static uint64_t hash_image(const void *item) {
    const Image *image = item;
    int shape[] = {image->frame_count, image->frames[0].width, image->frames[0].height};
    return pf_hash(image->storage, image->storage_size, pf_hash(shape, sizeof shape, 0));
}

const AssetKind pf__image_kind = {"image", .hash = hash_image};

Making pf__begin_image(pf_gfx *gfx, const char *name) {
    return pf__begin_making(gfx, &pf__image_kind, name);
}

void pf__no_image(const pf_gfx *gfx, const char *call, pf_image image) {
    if (gfx || !image.id) {
        pf__doubt_handle(mistakes_of(gfx), call, "image", image.id);
    } else {
        pf__mistake(NULL, call, "images need a pf_gfx, and this one, or the canvas's, is NULL");
    }
}

/* Called whenever an image is made, replaced, freed or given another key. */
static void renew_shortcut(pf_gfx *gfx, pf_image handle) {
    Image *image = image_of(gfx, handle);
    Shortcut *shortcut = &gfx->shortcuts[handle.id % SHORTCUTS];
    if (image && image->frame_count == 1 && pf__forms_of(&image->frames[0])) {
        *shortcut = (Shortcut){handle.id, image->frames[0]};
    } else if (shortcut->id == handle.id) {
        shortcut->id = 0;
    }
}

/* Takes over an image and gives it a handle. */
static pf_image keep_image(pf_gfx *gfx, const char *name, Image *image, pf_error *error) {
    pf_image handle = {pf__handles_put(&gfx->images, name, image, error)};
    renew_shortcut(gfx, handle);
    return handle;
}

static void fill_frame(const Kernels *kernels, const Frame *frame, const pf_pixels *given) {
    if (given->data) {
        kernels->copy(&(Blit){frame->pixels, given->data, frame->pitch,
                              given->pitch ? given->pitch : given->width, frame->width,
                              frame->height});
    } else {
        kernels->fill(frame->pixels, frame->pitch, frame->width, frame->height, given->key);
    }
}

pf_image pf__image_from_parts(pf_gfx *gfx, const ImageParts *parts, pf_error *error) {
    Image *image = allocate_image(gfx, parts, error);
    if (!image) {
        return (pf_image){0};
    }
    if (!pf__image_add_extras(image, parts, error)) {
        pf__image_destroy(image);
        return (pf_image){0};
    }
    for (int i = 0; i < parts->frame_count; i++) {
        fill_frame(gfx->kernels, &image->frames[i], &parts->frames[i]);
        pf__renew_forms(&image->frames[i]);
    }
    return keep_image(gfx, parts->name, image, error);
}

/* Views of a sheet's frames, to free; NULL on failure. */
static pf_pixels *cut_sheet(const pf_image_desc *desc, int *count, pf_error *error) {
    pf_pixels sheet = desc->pixels;
    if (!check_pixels(&sheet, error)) {
        return NULL;
    }
    int width = desc->frame_width ? desc->frame_width : sheet.width;
    int height = desc->frame_height ? desc->frame_height : sheet.height;
    if (width < 1 || height < 1 || width > sheet.width || height > sheet.height) {
        FAIL(error, PF_ERROR_ARGUMENT, "frames of %dx%d cannot be cut from a sheet of %dx%d", width,
             height, sheet.width, sheet.height);
        return NULL;
    }
    int columns = sheet.width / width;
    *count = columns * (sheet.height / height);
    if (!check_frame_count(*count, error)) {
        return NULL;
    }
    pf_pixels *frames = calloc((size_t)*count, sizeof *frames);
    if (!frames) {
        FAIL_MEMORY(error);
        return NULL;
    }
    int pitch = sheet.pitch ? sheet.pitch : sheet.width;
    for (int i = 0; i < *count; i++) {
        ptrdiff_t corner = (ptrdiff_t)(i / columns) * height * pitch + i % columns * width;
        const uint8_t *data = sheet.data ? sheet.data + corner : NULL;
        frames[i] = (pf_pixels){data, width, height, pitch, sheet.keyed, sheet.key};
    }
    return frames;
}

pf_image pf__image_create(pf_gfx *gfx, const pf_image_desc *desc, pf_error *error) {
    ImageParts parts = {.name = desc->name};
    pf_pixels *frames = cut_sheet(desc, &parts.frame_count, error);
    if (!frames) {
        return (pf_image){0};
    }
    parts.frames = frames;
    pf_image image = pf__image_from_parts(gfx, &parts, error);
    free(frames);
    return image;
}

pf_image pf_image_create(pf_gfx *gfx, const pf_image_desc *desc, pf_error *error) {
    desc = desc ? desc : &(const pf_image_desc){0};
    Making making = pf__begin_image(gfx, desc->name);
    pf_image image = pf__image_create(gfx, desc, &making.failure);
    pf__end_making(&making, __func__, image.id, error);
    return image;
}

static pf_canvas frame_canvas(pf_gfx *gfx, const Frame *frame) {
    return pf_canvas_wrap(gfx, frame->pixels, frame->width, frame->height, frame->pitch);
}

static pf_image capture(const pf_canvas *canvas, pf_rect box, const char *name, pf_error *error) {
    pf_pixels size = {.width = box.width, .height = box.height};
    ImageParts parts = {.frames = &size, .frame_count = 1};
    Image *image = allocate_image(canvas->gfx, &parts, error);
    if (!image) {
        return (pf_image){0};
    }
    pf_canvas target = frame_canvas(canvas->gfx, &image->frames[0]);
    pf_copy_rect(&target, 0, 0, canvas, box);
    return keep_image(canvas->gfx, name, image, error);
}

pf_image pf_image_capture(const pf_canvas *canvas, pf_rect box, const char *name, pf_error *error) {
    Making making = pf__begin_image(canvas->gfx, name);
    pf_image image = capture(canvas, box, name, &making.failure);
    pf__end_making(&making, __func__, image.id, error);
    return image;
}

void pf_image_free(pf_gfx *gfx, pf_image image) {
    if (gfx) {
        pf__free_asset(gfx, &pf__image_kind, __func__, image.id);
        renew_shortcut(gfx, image);
    }
}

pf_image pf_find_image(const pf_gfx *gfx, const char *name) {
    pf_image image = {gfx ? pf__handles_find(&gfx->images, name) : 0};
    if (gfx && !image.id) {
        pf__doubt_name(gfx->mistakes, __func__, NULL, "image", name,
                       pf__handles_names(&gfx->images));
    }
    return image;
}

void pf_image_set_key(pf_gfx *gfx, pf_image image, int key) {
    Image *found = image_for(gfx, __func__, image);
    if (!found) {
        return;
    }
    key = key < 0 ? NO_KEY : key & 255;
    if (found->frames[0].key != key) {
        pf__note_change(gfx, &pf__image_kind, __func__, image.id);
    }
    for (int i = 0; i < found->frame_count; i++) {
        if (found->frames[i].key != key) {
            found->frames[i].key = (int16_t)key;
            pf__renew_forms(&found->frames[i]);
        }
    }
    renew_shortcut(gfx, image);
}

pf_pixels pf_image_pixels(const pf_gfx *gfx, pf_image image) {
    const Frame *frame = frame_of(gfx, image);
    if (!frame) {
        return (pf_pixels){0};
    }
    return (pf_pixels){frame->pixels, frame->width,         frame->height,
                       frame->pitch,  frame->key != NO_KEY, (uint8_t)pf_max(frame->key, 0)};
}

pf_canvas pf_image_canvas(pf_gfx *gfx, pf_image image) {
    Image *found = image_for(gfx, __func__, image);
    if (!found) {
        return frame_canvas(gfx, &(Frame){0});
    }
    if (!found->watch && gfx->phase != PHASE_NONE && (found->watch = malloc(sizeof(PixelWatch)))) {
        *found->watch = (PixelWatch){
            .bytes = found->storage, .size = found->storage_size, .image_id = image.id};
    }
    if (found->watch) {
        pf__watch(gfx, found->watch, __func__);
    }
    Frame *frame = &found->frames[pf_wrap(image.frame, found->frame_count)];
    if (!frame->is_lent) {
        frame->is_lent = true;
        pf__renew_forms(frame);
    }
    renew_shortcut(gfx, image);
    return frame_canvas(gfx, frame);
}

int pf_frame_count(const pf_gfx *gfx, pf_image image) {
    const Image *found = image_of(gfx, image);
    return found ? found->frame_count : 0;
}
