/* Pixel-exact collision. It reads the pixels themselves, so it holds for images drawn on in play.
 */
#include "gfx/source.h"

typedef struct Body {
    Source source;
    pf_rect box;
} Body;

/* False for a stale handle. */
static bool find_body(const pf_gfx *gfx, const char *call, pf_placed placed, Body *body) {
    const Frame *frame = frame_of(gfx, placed.image);
    if (!frame) {
        pf__no_image(gfx, call, placed.image);
        return false;
    }
    body->source = source_of(frame);
    flip_source(&body->source, placed.flip);
    body->box = (pf_rect){placed.x, placed.y, body->source.width, body->source.height};
    log_box(gfx, body->box);
    return true;
}

static const uint8_t *shared_row(const Body *body, pf_rect shared, int y) {
    return source_at(&body->source, (int64_t)shared.x - body->box.x,
                     (int64_t)shared.y - body->box.y + y);
}

static bool bodies_overlap(const Body *a, const Body *b) {
    pf_rect shared = pf_rect_intersection(a->box, b->box);
    for (int y = 0; y < shared.height; y++) {
        const uint8_t *row_a = shared_row(a, shared, y);
        const uint8_t *row_b = shared_row(b, shared, y);
        for (int x = 0; x < shared.width; x++) {
            if (row_a[x * a->source.x_bytes] != a->source.key &&
                row_b[x * b->source.x_bytes] != b->source.key) {
                return true;
            }
        }
    }
    return false;
}

bool pf_images_overlap(const pf_gfx *gfx, pf_placed a, pf_placed b) {
    Body first;
    Body second;
    return find_body(gfx, __func__, a, &first) && find_body(gfx, __func__, b, &second) &&
           bodies_overlap(&first, &second);
}

bool pf_image_overlaps_rect(const pf_gfx *gfx, pf_placed placed, pf_rect box) {
    /* A box is one solid pixel, read again at every position. */
    static const uint8_t pixel = 0;
    Body solid = {{.corner = &pixel, .key = NO_KEY}, box};
    log_box(gfx, box);
    Body body;
    return find_body(gfx, __func__, placed, &body) && bodies_overlap(&body, &solid);
}
