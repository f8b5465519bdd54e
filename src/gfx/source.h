/* Pixels to be drawn, after a style's part and flips, and the paint that goes with them. */
#ifndef PF_GFX_SOURCE_H
#define PF_GFX_SOURCE_H

#include "gfx/frames.h"
#include "gfx/view.h"

/* Pixel (x, y) is corner[x * x_bytes + y * y_bytes]. */
typedef struct Source {
    const uint8_t *corner;
    ptrdiff_t x_bytes, y_bytes;
    int width, height;
    int key; /* or NO_KEY */
} Source;

static inline Source source_of(const Frame *frame) {
    return (Source){frame->pixels, 1, frame->pitch, frame->width, frame->height, frame->key};
}

static inline const uint8_t *source_at(const Source *source, int64_t x, int64_t y) {
    return source->corner + (x * source->x_bytes + y * source->y_bytes);
}

static inline void flip_source(Source *source, int flip) {
    if (flip & PF_FLIP_DIAGONAL) {
        *source = (Source){source->corner, source->y_bytes, source->x_bytes,
                           source->height, source->width,   source->key};
    }
    if (flip & PF_FLIP_X) {
        source->corner = source_at(source, source->width - 1, 0);
        source->x_bytes = -source->x_bytes;
    }
    if (flip & PF_FLIP_Y) {
        source->corner = source_at(source, 0, source->height - 1);
        source->y_bytes = -source->y_bytes;
    }
}

static inline Source part_of(const Source *source, int64_t x, int64_t y, int width, int height) {
    return (Source){
        source_at(source, x, y), source->x_bytes, source->y_bytes, width, height, source->key};
}

/* Draws all of a source, however it is flipped. */
ALWAYS_INLINE void put_source(const Kernels *kernels, uint8_t *to, ptrdiff_t pitch, Source source,
                              int key) {
    Blit blit = {NULL, source.corner, pitch, source.y_bytes, source.width, source.height};
    blit.to = to;
    if (source.x_bytes == 1) {
        key == NO_KEY ? kernels->copy(&blit) : kernels->keyed(&blit, key);
    } else if (source.x_bytes == -1) {
        blit.from -= source.width - 1;
        kernels->mirrored(&blit, key);
    } else {
        if (source.y_bytes < 0) {
            blit.to += (source.height - 1) * pitch;
            blit.to_pitch = -pitch;
            blit.from -= source.height - 1;
        }
        blit.from_pitch = source.x_bytes;
        kernels->transposed(&blit, key);
    }
}

/* The part of a source that a style draws. False if that or the stretch leaves nothing. */
ALWAYS_INLINE bool select_part(const Source *source, const pf_image_style *style, pf_rect *part) {
    *part = (pf_rect){0, 0, source->width, source->height};
    if (style->part.x | style->part.y | style->part.width | style->part.height) {
        View box = view_intersection(view_of_rect(style->part), view_of_rect(*part));
        *part = (pf_rect){(int)box.left, (int)box.top, (int)(box.right - box.left),
                          (int)(box.bottom - box.top)};
    }
    return part->width > 0 && style->width >= 0 && style->height >= 0;
}

/* Applies the part and `solid`. False if that or the stretch leaves nothing to draw. */
ALWAYS_INLINE bool select_source(Source *source, const pf_image_style *style) {
    pf_rect part;
    if (!select_part(source, style, &part)) {
        return false;
    }
    *source = part_of(source, part.x, part.y, part.width, part.height);
    source->key = style->solid ? NO_KEY : source->key;
    return true;
}

static inline pf_size stretched_size(const Source *source, const pf_image_style *style) {
    return (pf_size){style->width ? style->width : source->width,
                     style->height ? style->height : source->height};
}

static inline Paint paint_of(const Source *source, const pf_image_style *style) {
    return (Paint){source->key, style->remap, style->blend, style->operation};
}

/* Whether the pixels that are drawn arrive unchanged. */
static inline bool is_plain(const Paint *paint) {
    return !paint->remap && !paint->blend && paint->operation == PF_COPY;
}

/* Moves a source over to a copy that has been through the paint's remap, if there is one. It lies
 * in `flipped`, which is `frame` after `flip`. Returns the frame that it then lies in. */
ALWAYS_INLINE const Frame *take_lit(const Kernels *kernels, const Frame *frame,
                                    const Frame *flipped, int flip, Source *source, Paint *paint,
                                    int work) {
    const Frame *lit = paint->remap && paint->key == frame->key
                           ? lit_copy(kernels, frame, flipped, flip, paint->remap, work)
                           : NULL;
    if (!lit) {
        return flipped;
    }
    source->corner = lit->pixels + (source->corner - flipped->pixels);
    source->key = paint->key = lit->key;
    paint->remap = NULL;
    return lit;
}

#endif
