/* Finding the parts of a frame that are worth drawing. */
#include <stdlib.h>

#include "gfx/frames.h"

enum { CELL_WIDTH = 32, CELL_HEIGHT = 16 };
/* What it takes to start a box, and a row of one, in the time of a pixel. */
enum { BOX_COST = 1500, ROW_COST = 32 };
enum { LEAST_AREA = 128 * 128 };

static bool is_clear(const Kernels *kernels, const Frame *frame, int x, int y) {
    const uint8_t *corner = frame->pixels + ((ptrdiff_t)y * frame->pitch + x);
    const uint8_t key = (uint8_t)frame->key;
    return *corner == key &&
           !kernels->touching(&(Contact){corner, corner, frame->pitch, frame->pitch,
                                         pf_min(frame->width - x, CELL_WIDTH),
                                         pf_min(frame->height - y, CELL_HEIGHT), key, key});
}

/* The next cells from `x` on that draw something, with any single clear ones between them. */
static pf_rect next_run(const Kernels *kernels, const Frame *frame, int x, int y) {
    while (x < frame->width && is_clear(kernels, frame, x, y)) {
        x += CELL_WIDTH;
    }
    int end = x + CELL_WIDTH;
    for (int at = end; at < frame->width && at <= end + CELL_WIDTH; at += CELL_WIDTH) {
        end = is_clear(kernels, frame, at, y) ? end : at + CELL_WIDTH;
    }
    return (pf_rect){x, y, pf_min(end, frame->width) - x, pf_min(frame->height - y, CELL_HEIGHT)};
}

/* False if the boxes would cost more than the budget. There is room for all that do not. */
static bool list_boxes(const Kernels *kernels, const Frame *frame, int64_t budget, Cover *cover) {
    for (int y = 0; y < frame->height; y += CELL_HEIGHT) {
        for (pf_rect run = next_run(kernels, frame, 0, y); run.width > 0;
             run = next_run(kernels, frame, run.x + run.width, y)) {
            pf_rect *last = cover->boxes + pf_max(cover->count - 1, 0);
            bool joins = cover->count > 0 && last->x == run.x && last->width == run.width &&
                         last->y + last->height == y;
            budget -= (run.width + ROW_COST) * run.height + (joins ? 0 : BOX_COST);
            if (budget < 0) {
                return false;
            }
            if (joins) {
                last->height += run.height;
            } else {
                cover->boxes[cover->count++] = run;
            }
        }
    }
    return true;
}

void pf__find_cover(const Kernels *kernels, Image *image, int index) {
    Frame *frame = &image->frames[index];
    int64_t area = (int64_t)frame->width * frame->height;
    if (frame->key == NO_KEY || area < LEAST_AREA) {
        return;
    }
    int64_t budget = area * 7 / 8;
    Cover cover = {malloc((size_t)(budget / BOX_COST) * sizeof(pf_rect))};
    if (cover.boxes && list_boxes(kernels, frame, budget, &cover) &&
        (image->covers || (image->covers = calloc((size_t)image->frame_count, sizeof(Cover))))) {
        image->covers[index] = cover;
        frame->is_sparse = true;
    } else {
        free(cover.boxes);
    }
}
