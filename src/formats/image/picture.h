/* Building a pf_picture, and what is known of each picture format. */
#ifndef PF_FORMATS_IMAGE_PICTURE_H
#define PF_FORMATS_IMAGE_PICTURE_H

#include <pageflip/picture.h>

/* ---- Formats ---- */

/* For people, such as "PNG". */
const char *pf__picture_format_name(pf_picture_format format);
/* The format that a path's extension names, in any letter case; it may be one that is only read. */
pf_picture_format pf__picture_format_for_path(const char *path);
/* Refuses what Git leaves in place of a large file that it has not fetched. */
bool pf__check_fetched(const void *bytes, size_t size, pf_error *error);
/* The format that a file's first bytes show. A tile bank shows none, and a BSAVE file may turn out
 * to hold a palette. */
pf_picture_format pf__picture_format_of(const void *bytes, size_t size);
bool pf__picture_format_is_written(pf_picture_format format);

/* ---- Building ----
 * A picture frees what these calls allocated for it, wherever its fields point by then. */

enum { PICTURE_MAX_FRAMES = 1 << 20 };

typedef enum FrameParts {
    FRAME_INDICES = 1,
    FRAME_RGBA = 2,
    FRAME_BOTH = 3,
    FRAME_UNSET = 4, /* the caller writes every pixel, so they need not start as zeros */
} FrameParts;

/* A picture with no frames yet. */
pf_picture *pf__picture_create(pf_picture_format format, pf_error *error);
/* Whether so many frames of this size have pixels and are within the limits. */
bool pf__picture_check_size(int64_t width, int64_t height, int64_t frames, pf_error *error);
/* Whether a picture that a caller filled in has frames, each whole and within the limits. */
bool pf__picture_check(const pf_picture *picture, pf_error *error);
/* Appends a frame of zeros, within the limits, with the palette of the frame before it.
 * Pointers to earlier frames go stale, but their pixels stay where they are. */
pf_picture_frame *pf__picture_add_frame(pf_picture *picture, int width, int height,
                                        FrameParts parts, pf_error *error);
/* Gives the last frame a copy of a palette, shared with the frame before if they are equal. */
bool pf__picture_set_palette(pf_picture *picture, const pf_palette *palette, pf_error *error);
/* Zeroed memory that lasts as long as the picture. */
void *pf__picture_allocate(pf_picture *picture, size_t count, size_t size, pf_error *error);
/* A copy that lasts as long, with a zero byte after it. */
void *pf__picture_copy(pf_picture *picture, const void *bytes, size_t size, pf_error *error);
/* Sets the picture's `variant`. */
void pf__picture_describe(pf_picture *picture, const char *format, ...) PF_PRINTF(2);
/* Sets its `warning`, unless it has one. */
void pf__picture_warn(pf_picture *picture, const char *format, ...) PF_PRINTF(2);

static inline size_t frame_area(const pf_picture_frame *frame) {
    return (size_t)frame->width * (size_t)frame->height;
}

#endif
