#include "view3d/depth_buffer.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/kernels/kernels.h"

enum { MIN_TILE_SHIFT = 5, MAX_TILES = 64 };

/* Short rows give the CPU no pattern to follow, so these are all asked for at once,
 * and so are the pixels that are about to be drawn. */
ALWAYS_INLINE void prefetch_box(const DepthBuffer *buffer, View box) {
#ifdef __GNUC__
    for (int64_t y = box.top; buffer->page && y < box.bottom; y++) {
        for (int64_t x = box.left; x < box.right; x += 16) {
            __builtin_prefetch(buffer->depths + (y * buffer->size.width + x), 1);
        }
    }
    for (int64_t y = box.top; buffer->page && y < box.bottom; y++) {
        for (int64_t x = box.left; x < box.right; x += 32) {
            __builtin_prefetch(buffer->page + (y * buffer->page_pitch + x), 1);
        }
    }
#else
    (void)buffer;
    (void)box;
#endif
}

static void clear_tiles(DepthBuffer *buffer, int band, uint64_t tiles) {
    const ptrdiff_t width = buffer->size.width;
    const int bottom = pf_min((band + 1) * DEPTH_BAND, buffer->size.height);
    buffer->stale[band] &= ~tiles;
    while (tiles) {
        uint64_t beyond = tiles + (tiles & -tiles); /* carries past the first row of set bits */
        ptrdiff_t left = lowest_bit(tiles) << buffer->tile_shift;
        int64_t right = beyond ? min64(lowest_bit(beyond) << buffer->tile_shift, width) : width;
        prefetch_box(buffer, (View){left, band * DEPTH_BAND, right, bottom});
        for (int y = band * DEPTH_BAND; y < bottom; y++) {
            memset(buffer->depths + y * width + left, 0,
                   (size_t)(right - left) * sizeof *buffer->depths);
        }
        tiles &= beyond;
    }
}

bool pf__depth_buffer_reset(DepthBuffer *buffer, pf_size size) {
    const bool is_reshaped = size.width != buffer->size.width || size.height != buffer->size.height;
    for (int band = 0; band * DEPTH_BAND < buffer->size.height; band++) {
        buffer->stale[band] |= buffer->claimed[band];
        buffer->claimed[band] = 0;
        if (is_reshaped) {
            clear_tiles(buffer, band, buffer->stale[band]);
        }
    }
    size_t count = (size_t)size.width * (size_t)size.height + SPARE_DEPTHS;
    if (count > buffer->capacity) {
        free(buffer->depths);
        buffer->depths = calloc(count, sizeof *buffer->depths);
        buffer->capacity = buffer->depths ? count : 0;
    }
    buffer->size = buffer->depths ? size : (pf_size){0};
    buffer->tile_shift = MIN_TILE_SHIFT;
    while (size.width > MAX_TILES << buffer->tile_shift) {
        buffer->tile_shift++;
    }
    return buffer->depths != NULL;
}

void pf__depth_buffer_claim(DepthBuffer *buffer, View box) {
    box = view_intersection(box, (View){0, 0, buffer->size.width, buffer->size.height});
    if (box.right == 0) {
        return;
    }
    const uint64_t tiles = UINT64_MAX << (box.left >> buffer->tile_shift) &
                           UINT64_MAX >> (MAX_TILES - 1 - ((box.right - 1) >> buffer->tile_shift));
    for (int band = (int)box.top / DEPTH_BAND; band * DEPTH_BAND < box.bottom; band++) {
        buffer->claimed[band] |= tiles;
        if (buffer->stale[band] & tiles) {
            clear_tiles(buffer, band, buffer->stale[band] & tiles);
        }
    }
}
