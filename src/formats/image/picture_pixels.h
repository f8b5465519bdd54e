/* Work on rows and frames of pixels that several picture formats need. */
#ifndef PF_FORMATS_IMAGE_PICTURE_PIXELS_H
#define PF_FORMATS_IMAGE_PICTURE_PIXELS_H

#include "base/reader.h"
#include "formats/image/picture.h"

/* A picture with one frame of zeros, and a copy of a palette unless that is NULL. */
pf_picture *pf__picture_blank(pf_size size, FrameParts parts, const pf_palette *palette,
                              pf_error *error);

/* Spreads `count` pixels of 1, 2, 4 or 8 bits, leftmost in the top bits, to a byte each.
 * It works from the end, so `to` may be the same as `from` or lie after it. */
void pf__unpack_pixels(uint8_t *to, const uint8_t *from, int count, int bits);
/* Joins up to 8 one-bit planes, lowest first and `stride` bytes apart, into a byte a pixel. */
void pf__join_planes(uint8_t *to, const uint8_t *from, int count, int planes, size_t stride);

/* Reads `count` triples of 8-bit parts, or of 6-bit ones, into a palette from index `first`.
 * Those past its end are stepped over. */
void pf__read_colors(Reader *reader, pf_palette *palette, int first, int count, bool six_bit);
/* Black to white over the first `count` colours, and the rest black. */
pf_palette pf__gray_palette(int count);

static inline pf_rect frame_box(const pf_picture_frame *frame) {
    return (pf_rect){0, 0, frame->width, frame->height};
}

/* A part of an indexed frame, in place. */
static inline pf_pixels frame_pixels(const pf_picture_frame *frame, pf_rect box) {
    const uint8_t *corner = frame->indices + box.y * frame->width + box.x;
    return (pf_pixels){corner, box.width, box.height, frame->width, frame->keyed, frame->key};
}

/* A copy of what a frame shows, which lasts as long as the picture. */
uint8_t *pf__frame_rgba(pf_picture *picture, const pf_picture_frame *frame, pf_error *error);

/* The opacity of each index. */
typedef struct Alphas {
    uint8_t of[256];
} Alphas;

/* Every index opaque, but for the frame's key. */
Alphas pf__alphas_of_key(const pf_picture_frame *frame);
/* Writes `count` pixels as RGBA; see-through ones are all zero. */
void pf__indices_to_rgba(uint8_t *rgba, const uint8_t *indices, size_t count,
                         const pf_palette *palette, const Alphas *alphas);
/* Gives an indexed frame a key, and RGBA as well if a key cannot say it all. */
bool pf__frame_apply_alphas(pf_picture *picture, pf_picture_frame *frame, const Alphas *alphas,
                            pf_error *error);
/* The reverse: false if the frame shows more than its indices, palette and such a table can say. */
bool pf__frame_find_alphas(const pf_picture_frame *frame, Alphas *alphas);
/* Drops a frame's RGBA if its indices and a key say as much. */
bool pf__frame_simplify(pf_picture *picture, pf_picture_frame *frame, pf_error *error);
/* Whether a frame with RGBA has any pixel that is not opaque. */
bool pf__frame_has_alpha(const pf_picture_frame *frame);
/* How many colours a writer must store for an indexed frame: the picture's own, and all in use. */
int pf__frame_color_count(const pf_picture *picture, const pf_picture_frame *frame);
/* The lowest of 256 indices that is not marked; -1 if all are. */
int pf__unused_index(const bool *used);
/* The smallest box outside which two pictures with no padding agree; all zero if they are equal. */
pf_rect pf__changed_box(const void *before, const void *after, pf_size size, size_t pixel_size);

#endif
