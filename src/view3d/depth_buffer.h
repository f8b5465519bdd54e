/* A scene's depth buffer. It is cleared in tiles, each just before it is next needed, so a large
 * one passes through the cache once a frame and not twice. */
#ifndef PF_VIEW3D_DEPTH_BUFFER_H
#define PF_VIEW3D_DEPTH_BUFFER_H

#include "gfx/view.h"

enum { DEPTH_BAND = 16, DEPTH_BANDS = PF_MAX_IMAGE_SIDE / DEPTH_BAND };

/* Starts zeroed. */
typedef struct DepthBuffer {
    /* For each pixel, with no padding: depth_of its inverse depth, or 0 if empty. */
    uint32_t *depths;
    size_t capacity;
    pf_size size;
    const uint8_t *page; /* while this is set, its pixels are prefetched as depths are cleared */
    ptrdiff_t page_pitch;
    int tile_shift; /* of a tile's width */
    /* For each band of rows, a bit for each tile: that this scene has claimed, and that still holds
     * the depths of an earlier one. */
    uint64_t claimed[DEPTH_BANDS], stale[DEPTH_BANDS];
} DepthBuffer;

/* Empties it. False if memory ran out. */
bool pf__depth_buffer_reset(DepthBuffer *buffer, pf_size size);
/* Call this before using `depths` in a box, which may reach outside. */
void pf__depth_buffer_claim(DepthBuffer *buffer, View box);

/* Where this is false, nothing has been drawn. */
static inline bool is_depth_claimed(const DepthBuffer *buffer, int x, int y) {
    return buffer->claimed[(unsigned)y / DEPTH_BAND] >> (x >> buffer->tile_shift) & 1;
}

static inline uint32_t depth_in(const DepthBuffer *buffer, int x, int y) {
    return is_depth_claimed(buffer, x, y) ? buffer->depths[y * buffer->size.width + x] : 0;
}

#endif
