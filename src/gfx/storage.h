/* Memory for the pixels of canvases and images. */
#ifndef PF_GFX_STORAGE_H
#define PF_GFX_STORAGE_H

#include <pageflip/base.h>

enum { CACHE_LINE = 64, ROW_ALIGNMENT = 16 };

/* Whether a size is at least 1x1 and within the limit. `what` is "a canvas" or "an image". */
bool pf__check_size(const char *what, int width, int height, pf_error *error);
/* Zeroed bytes that start on a cache line; NULL if memory ran out. */
uint8_t *pf__pixels_create(size_t size);
void pf__pixels_destroy(uint8_t *pixels);

/* Rows a multiple of 256 bytes apart crowd into a few sets of the cache, so they are spread. */
static inline int spread_pitch(int pitch) { return pitch % 256 ? pitch : pitch + CACHE_LINE; }

/* Rows that need more than one vector start on a vector's boundary. */
static inline int frame_pitch(int width) {
    return width < ROW_ALIGNMENT ? width : spread_pitch(width + (-width & (ROW_ALIGNMENT - 1)));
}

#endif
