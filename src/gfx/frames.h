/* The inside of an image. What is known of a frame's pixels is forgotten once a canvas on it has
 * been handed out, since they can then change at any time. */
#ifndef PF_GFX_FRAMES_H
#define PF_GFX_FRAMES_H

#include <pageflip/numbers.h>

#include "gfx/forms.h"

typedef struct Animation {
    char *name;
    pf_animation run; /* with its count filled in */
} Animation;

typedef struct Slice {
    char *name;
    pf_slice slice;
} Slice;

typedef struct Image {
    uint8_t *storage;   /* of all frames */
    int64_t *end_ticks; /* of each frame, when all play in turn for their own times */
    Animation *animations;
    int animation_count, animation_capacity;
    Slice *slices;
    int slice_count;
    pf_color_cycle *cycles;
    int cycle_count;
    int frame_count;
    ptrdiff_t frame_stride; /* bytes from each to the next, if all have one size and key; else 0 */
    size_t storage_size;
    PixelWatch *watch; /* NULL until a game has had a canvas on it */
    Frame frames[];
} Image;

void pf__image_destroy(void *item);
/* pf_image_create, for a public call that does its own reporting. */
pf_image pf__image_create(pf_gfx *gfx, const pf_image_desc *desc, pf_error *error);

/* Copies the animations, slices and colour cycles of `parts` into a new image. */
bool pf__image_add_extras(Image *image, const ImageParts *parts, pf_error *error);

/* These two give NULL for a stale handle. */
static inline Image *image_of(const pf_gfx *gfx, pf_image handle) {
    return gfx ? handles_get(&gfx->images, handle.id) : NULL;
}

static inline const Frame *frame_of(const pf_gfx *gfx, pf_image handle) {
    if (!gfx || handle.id == 0) {
        return NULL;
    }
    const Shortcut *shortcut = &gfx->shortcuts[handle.id % SHORTCUTS];
    if (shortcut->id == handle.id) {
        return &shortcut->frame;
    }
    const Image *image = image_of(gfx, handle);
    if (!image) {
        return NULL;
    }
    bool in_range = (uint32_t)handle.frame < (uint32_t)image->frame_count;
    return &image->frames[in_range ? handle.frame : pf_wrap(handle.frame, image->frame_count)];
}

/* The same two for a public call, which also report a handle that finds nothing. */
static inline Image *image_for(const pf_gfx *gfx, const char *call, pf_image handle) {
    Image *image = image_of(gfx, handle);
    if (!image) {
        pf__no_image(gfx, call, handle);
    }
    return image;
}

ALWAYS_INLINE const Frame *frame_for(const pf_gfx *gfx, const char *call, pf_image handle) {
    const Frame *frame = frame_of(gfx, handle);
    if (!frame) {
        pf__no_image(gfx, call, handle);
    }
    return frame;
}

#endif
