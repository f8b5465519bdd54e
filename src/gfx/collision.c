/* Pixel-exact collision. It reads the pixels themselves, so it holds for images drawn on in play.
 */
#include "gfx/source.h"

enum { BLOCK_SIDE = 64 };

ALWAYS_INLINE pf_rect logged_box(const pf_gfx *gfx, const Frame *frame, pf_placed placed) {
    bool swaps = placed.flip & PF_FLIP_DIAGONAL;
    pf_rect box = {placed.x, placed.y, swaps ? frame->height : frame->width,
                   swaps ? frame->width : frame->height};
    log_box(gfx, box);
    return box;
}

ALWAYS_INLINE Source part_within(const Frame *frame, pf_placed placed, View shared) {
    Source source = source_of(frame);
    flip_source(&source, placed.flip);
    return part_of(&source, shared.left - placed.x, shared.top - placed.y,
                   (int)(shared.right - shared.left), (int)(shared.bottom - shared.top));
}

ALWAYS_INLINE bool rows_touch(const Kernels *kernels, Source a, const uint8_t *b, ptrdiff_t pitch,
                              int key) {
    return kernels->touching(
        &(Contact){a.corner, b, a.y_bytes, pitch, a.width, a.height, (uint8_t)a.key, (uint8_t)key});
}

/* Lays `b` out as `a` is, a block at a time. */
static bool blocks_touch(const Kernels *kernels, const Source *a, const Source *b) {
    _Alignas(64) uint8_t block[BLOCK_SIDE * BLOCK_SIDE];
    for (int y = 0; y < a->height; y += BLOCK_SIDE) {
        for (int x = 0; x < a->width; x += BLOCK_SIDE) {
            int width = pf_min(a->width - x, BLOCK_SIDE);
            int height = pf_min(a->height - y, BLOCK_SIDE);
            put_source(kernels, block, BLOCK_SIDE, part_of(b, x, y, width, height), NO_KEY);
            if (rows_touch(kernels, part_of(a, x, y, width, height), block, BLOCK_SIDE, b->key)) {
                return true;
            }
        }
    }
    return false;
}

/* For two sources of one size. */
ALWAYS_INLINE bool sources_touch(const Kernels *kernels, Source a, Source b) {
    /* Most shapes that touch do so in the middle of what their boxes share. */
    int x = a.width >> 1;
    int y = a.height >> 1;
    if (*source_at(&a, x, y) != a.key && *source_at(&b, x, y) != b.key) {
        return true;
    }
    /* Where one is solid, only the other counts. */
    a = a.key == NO_KEY ? b : a;
    b = b.key == NO_KEY ? a : b;
    /* Flipping both changes nothing, so they are flipped until `a` runs from left to right. */
    if (a.x_bytes != 1) {
        int flip = a.x_bytes == -1 ? PF_FLIP_X : a.y_bytes == 1 ? PF_FLIP_DIAGONAL : PF_TURN_90;
        flip_source(&a, flip);
        flip_source(&b, flip);
    }
    if (b.x_bytes == 1) {
        return rows_touch(kernels, a, b.corner, b.y_bytes, b.key);
    }
    Source copies[] = {a, b};
    return blocks_touch(kernels, &copies[0], &copies[1]);
}

bool pf_images_overlap(const pf_gfx *gfx, pf_placed a, pf_placed b) {
    const Frame *first = frame_for(gfx, __func__, a.image);
    if (!first) {
        return false;
    }
    View box = view_of_rect(logged_box(gfx, first, a));
    const Frame *second = frame_for(gfx, __func__, b.image);
    if (!second) {
        return false;
    }
    View shared = view_intersection(box, view_of_rect(logged_box(gfx, second, b)));
    return shared.left < shared.right && sources_touch(gfx->kernels, part_within(first, a, shared),
                                                       part_within(second, b, shared));
}

bool pf_image_overlaps_rect(const pf_gfx *gfx, pf_placed placed, pf_rect box) {
    log_box(gfx, box);
    const Frame *frame = frame_for(gfx, __func__, placed.image);
    if (!frame) {
        return false;
    }
    View shared =
        view_intersection(view_of_rect(box), view_of_rect(logged_box(gfx, frame, placed)));
    if (shared.left == shared.right) {
        return false;
    }
    Source part = part_within(frame, placed, shared);
    return sources_touch(gfx->kernels, part, part);
}
