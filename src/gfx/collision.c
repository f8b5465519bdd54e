/* Pixel-exact collision, by bit masks where a frame has them, and otherwise by its pixels. */
#include "gfx/source.h"

enum { BLOCK_SIDE = 64 };

/* A frame after its flip, and a pixel of it. */
typedef struct Shape {
    const Frame *frame;
    int flip;
    int width, height;
    int x, y;
} Shape;

ALWAYS_INLINE Shape logged_shape(const pf_gfx *gfx, const Frame *frame, const pf_placed *placed) {
    bool swaps = placed->flip & PF_FLIP_DIAGONAL;
    Shape shape = {frame, placed->flip & (FLIPS - 1), swaps ? frame->height : frame->width,
                   swaps ? frame->width : frame->height};
    if (gfx->box_log) {
        log_box(gfx, (pf_rect){placed->x, placed->y, shape.width, shape.height});
    }
    return shape;
}

static Source source_from(Shape shape, pf_size size) {
    Source source = source_of(shape.frame);
    flip_source(&source, shape.flip);
    return part_of(&source, shape.x, shape.y, size.width, size.height);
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

/* Whether boxes of one size, from each shape's pixel on, touch. This earns the shapes their masks.
 */
NEVER_INLINE bool pixels_touch(const Kernels *kernels, const Shape *a, const Shape *b,
                               pf_size size) {
    for (int i = 0; i < 2; i++) {
        const Frame *frame = i ? b->frame : a->frame;
        const int flip = i ? b->flip : a->flip;
        if (!frame->is_lent && !(frame->forms && frame->forms->bits[flip])) {
            pf__make_bits(frame, flip, size.width * size.height);
        }
    }
    return sources_touch(kernels, source_from(*a, size), source_from(*b, size));
}

/* Part of a mask, which starts at a bit of a byte. */
typedef struct Bits {
    const uint8_t *corner; /* NULL if there is no mask */
    ptrdiff_t pitch;
    int shift;
} Bits;

enum { STRIP = 56 }; /* the bits that eight bytes are sure to hold, in whole bytes */

ALWAYS_INLINE Bits bits_from(Shape shape) {
    const uint8_t *bits = shape.frame->forms ? shape.frame->forms->bits[shape.flip] : NULL;
    const ptrdiff_t pitch = bits_pitch(shape.width);
    return (Bits){bits ? bits + (shape.y * pitch + (shape.x >> 3)) : NULL, pitch, shape.x & 7};
}

ALWAYS_INLINE uint64_t strip_at(Bits bits, ptrdiff_t x, ptrdiff_t y) {
    uint64_t strip = 0; /* its first byte is its lowest, on every CPU that the library runs on */
    memcpy(&strip, bits.corner + (y * bits.pitch + (x >> 3)), sizeof strip);
    return strip >> bits.shift;
}

ALWAYS_INLINE bool bits_touch(Bits a, Bits b, pf_size size) {
    for (int x = 0; x < size.width; x += STRIP) {
        const uint64_t inside = (UINT64_C(1) << pf_min(size.width - x, STRIP)) - 1;
        /* Most shapes that touch do so half way down what their boxes share. */
        if (strip_at(a, x, size.height >> 1) & strip_at(b, x, size.height >> 1) & inside) {
            return true;
        }
        uint64_t both = 0;
        for (int y = 0; y < size.height; y++) {
            both |= strip_at(a, x, y) & strip_at(b, x, y);
        }
        if (both & inside) {
            return true;
        }
    }
    return false;
}

ALWAYS_INLINE bool shapes_touch(const pf_gfx *gfx, Shape a, Shape b, pf_size size) {
    const Bits first = bits_from(a);
    const Bits second = bits_from(b);
    if (first.corner && second.corner) {
        return bits_touch(first, second, size);
    }
    const Shape copies[] = {a, b}; /* which lets the other case keep them in registers */
    return pixels_touch(gfx->kernels, &copies[0], &copies[1], size);
}

/* What a shape shares with a box at (x, y) from its corner. Its pixel becomes that part's corner.
 */
ALWAYS_INLINE bool share(Shape *shape, int64_t x, int64_t y, int width, int height, pf_size *size) {
    const int64_t across = min64(x + width, shape->width) - max64(x, 0);
    const int64_t down = min64(y + height, shape->height) - max64(y, 0);
    if (min64(across, down) <= 0) {
        return false;
    }
    shape->x = (int)max64(x, 0);
    shape->y = (int)max64(y, 0);
    *size = (pf_size){(int)across, (int)down};
    return true;
}

bool pf_images_overlap(const pf_gfx *gfx, pf_placed a, pf_placed b) {
    const Frame *frame = frame_for(gfx, __func__, a.image);
    if (!frame) {
        return false;
    }
    Shape first = logged_shape(gfx, frame, &a);
    frame = frame_for(gfx, __func__, b.image);
    if (!frame) {
        return false;
    }
    Shape second = logged_shape(gfx, frame, &b);
    const int64_t x = (int64_t)b.x - a.x;
    const int64_t y = (int64_t)b.y - a.y;
    pf_size size;
    if (!share(&first, x, y, second.width, second.height, &size)) {
        return false;
    }
    second.x = (int)(first.x - x);
    second.y = (int)(first.y - y);
    return shapes_touch(gfx, first, second, size);
}

bool pf_image_overlaps_rect(const pf_gfx *gfx, pf_placed placed, pf_rect box) {
    log_box(gfx, box);
    const Frame *frame = frame_for(gfx, __func__, placed.image);
    if (!frame) {
        return false;
    }
    Shape shape = logged_shape(gfx, frame, &placed);
    pf_size size;
    return share(&shape, (int64_t)box.x - placed.x, (int64_t)box.y - placed.y, box.width,
                 box.height, &size) &&
           shapes_touch(gfx, shape, shape, size);
}
