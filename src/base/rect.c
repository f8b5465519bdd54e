#include <pageflip/base.h>
#include <pageflip/numbers.h>

#include "base/wide.h"

/* The length that two runs share, from the later start. */
static int32_t shared_length(int32_t a, int32_t a_length, int32_t b, int32_t b_length) {
    int64_t length = min64((int64_t)a + a_length, (int64_t)b + b_length) - pf_max(a, b);
    return length > 0 ? (int32_t)length : 0;
}

pf_rect pf_rect_intersection(pf_rect a, pf_rect b) {
    pf_rect shared = {pf_max(a.x, b.x), pf_max(a.y, b.y), shared_length(a.x, a.width, b.x, b.width),
                      shared_length(a.y, a.height, b.y, b.height)};
    return shared.width > 0 && shared.height > 0 ? shared : (pf_rect){0};
}

bool pf_rects_overlap(pf_rect a, pf_rect b) { return pf_rect_intersection(a, b).width > 0; }

bool pf_rect_contains(pf_rect rect, int x, int y) {
    return pf_rects_overlap(rect, (pf_rect){x, y, 1, 1});
}
