/* Cuts a picture file off and changes its bytes, to see that each result is handled. */
#ifndef PF_TESTS_FORMATS_DAMAGE_H
#define PF_TESTS_FORMATS_DAMAGE_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <pageflip.h>

static inline bool is_whole(const pf_picture *picture) {
    bool whole = picture->frame_count > 0 && !strchr(picture->warning, '\n');
    for (int i = 0; whole && i < picture->frame_count; i++) {
        const pf_picture_frame *frame = &picture->frames[i];
        whole = frame->width > 0 && frame->height > 0 && frame->duration_ms >= 0 &&
                (frame->indices ? frame->palette != NULL : frame->rgba != NULL);
    }
    for (int i = 0; whole && i < picture->animation_count; i++) {
        const pf_animation *animation = &picture->animations[i];
        whole = animation->count > 0 && animation->first + animation->count <= picture->frame_count;
    }
    return whole;
}

/* Decodes a copy of exactly `size` bytes, so that a sanitizer sees any read past its end. */
static inline bool survives(const uint8_t *bytes, size_t size, const pf_picture_options *options,
                            pf_rng *rng, int changes) {
    uint8_t *copy = malloc(size);
    if (!copy) {
        return false;
    }
    memcpy(copy, bytes, size);
    for (int i = 0; i < changes; i++) {
        /* Half of the changes fall on the header, where they do the most. */
        int last = (int)size - 1;
        int at = pf_rng_range(rng, 0, pf_rng_range(rng, 0, 1) ? last : pf_min(last, 160));
        copy[at] = (uint8_t)pf_clamp(pf_rng_range(rng, -64, 319), 0, 255);
    }
    pf_error error = {0};
    pf_picture *picture = pf_picture_decode(copy, size, options, &error);
    free(copy);
    bool handled = picture ? is_whole(picture) && error.code == PF_OK
                           : error.code != PF_OK && error.code != PF_ERROR_MEMORY &&
                                 error.message[0] && !strchr(error.message, '\n');
    if (!handled) {
        fprintf(stderr, "%zu bytes with %d changes gave \"%s\"\n", size, changes, error.message);
    }
    pf_picture_destroy(picture);
    return handled;
}

/* Tries so many lengths, or all if there are no more, and as many sets of changed bytes. */
static inline bool survives_damage(pf_bytes file, const pf_picture_options *options, int tries) {
    pf_rng rng = pf_rng_seed(pf_hash(file.data, file.size, 0));
    int size = (int)file.size;
    bool handled = true;
    for (int i = 0; i < tries && size > 0; i++) {
        int length =
            tries >= size ? i % size + 1 : pf_rng_range(&rng, 1, i % 2 ? size : pf_min(size, 200));
        handled &= survives(file.data, (size_t)length, options, &rng, 0);
        handled &= survives(file.data, file.size, options, &rng, 1 + i % 4);
    }
    return handled;
}

#endif
