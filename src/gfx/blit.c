/* Drawing images upright. Pixels that do not lie in rows from left to right are first gathered into
 * a block on the stack, so that every paint works with every flip and stretch. */
#include <string.h>

#include "gfx/ramp.h"
#include "gfx/source.h"

enum { BLOCK_WIDTH = 256, BLOCK_BYTES = 8192 };

static const pf_image_style no_style = {0};

/* The visible part of an image on its way to a canvas. */
typedef struct Job {
    const Kernels *kernels;
    Source source;
    Paint paint;
    pf_size size; /* of the whole image, once stretched */
    Clip clip;
    ptrdiff_t pitch;
} Job;

static inline void paint_rows(const Kernels *kernels, const Blit *blit, const Paint *paint) {
    if (!is_plain(paint)) {
        kernels->painted(blit, paint);
    } else if (paint->key == NO_KEY) {
        kernels->copy(blit);
    } else {
        kernels->keyed(blit, paint->key);
    }
}

/* Which source pixel lies under the middle of each drawn one, from the `first` on. */
static Ramp stretch_from(int64_t first, int source_size, int drawn_size) {
    return ramp_from((2 * first + 1) * source_size, 2 * (int64_t)source_size,
                     2 * (int64_t)drawn_size);
}

static void gather_row(const Job *job, uint8_t *to, int64_t y, const ptrdiff_t *columns,
                       int width) {
    const uint8_t *row = source_at(&job->source, 0, y);
    if (job->source.x_bytes == -1 && job->size.width == job->source.width) {
        job->kernels->mirrored(&(Blit){to, row + columns[width - 1], 0, 0, width, 1}, NO_KEY);
        return;
    }
    UNROLL_4
    for (int x = 0; x < width; x++) {
        to[x] = row[columns[x]];
    }
}

static void draw_strip(const Job *job, int left, int width) {
    ptrdiff_t columns[BLOCK_WIDTH];
    Ramp across = stretch_from(job->clip.skip_x + left, job->source.width, job->size.width);
    for (int x = 0; x < width; x++) {
        columns[x] = (ptrdiff_t)ramp_next(&across) * job->source.x_bytes;
    }
    uint8_t block[BLOCK_BYTES];
    Ramp down = stretch_from(job->clip.skip_y, job->source.height, job->size.height);
    for (int top = 0; top < job->clip.height; top += BLOCK_BYTES / width) {
        int height = pf_min(BLOCK_BYTES / width, job->clip.height - top);
        int64_t previous = -1;
        for (int y = 0; y < height; y++) {
            uint8_t *to = block + y * width;
            int64_t row = ramp_next(&down);
            if (row == previous) {
                memcpy(to, to - width, (size_t)width);
            } else {
                gather_row(job, to, row, columns, width);
            }
            previous = row;
        }
        Blit blit = {
            job->clip.pixels + top * job->pitch + left, block, job->pitch, width, width, height};
        paint_rows(job->kernels, &blit, &job->paint);
    }
}

static void draw_gathered(pf_canvas *canvas, Source source, int x, int y,
                          const pf_image_style *style) {
    flip_source(&source, style->flip);
    Job job = {.kernels = kernels_of(canvas),
               .source = source,
               .paint = paint_of(&source, style),
               .size = stretched_size(&source, style),
               .pitch = canvas->pitch};
    if (clip_box(canvas, x, y, job.size.width, job.size.height, &job.clip)) {
        for (int left = 0; left < job.clip.width; left += BLOCK_WIDTH) {
            draw_strip(&job, left, pf_min(BLOCK_WIDTH, job.clip.width - left));
        }
    }
}

/* For a source that is not yet flipped, and whose rows can go straight to a kernel. */
ALWAYS_INLINE void draw_directly(pf_canvas *canvas, const Source *source, int64_t x, int y,
                                 int flip, const Paint *paint) {
    Clip clip;
    if (!clip_box(canvas, x, y, source->width, source->height, &clip)) {
        return;
    }
    int64_t column = flip & PF_FLIP_X ? source->width - clip.width - clip.skip_x : clip.skip_x;
    int64_t row = flip & PF_FLIP_Y ? source->height - 1 - clip.skip_y : clip.skip_y;
    Blit blit = {.to = clip.pixels,
                 .from = source_at(source, column, row),
                 .to_pitch = canvas->pitch,
                 .from_pitch = flip & PF_FLIP_Y ? -source->y_bytes : source->y_bytes,
                 .width = clip.width,
                 .height = clip.height};
    if (flip & PF_FLIP_X) {
        kernels_of(canvas)->mirrored(&blit, paint->key);
    } else {
        paint_rows(kernels_of(canvas), &blit, paint);
    }
}

static void draw_styled(pf_canvas *canvas, Source source, int x, int y,
                        const pf_image_style *style) {
    if (!select_source(&source, style)) {
        return;
    }
    pf_size size = stretched_size(&source, style);
    Paint paint = paint_of(&source, style);
    if (size.width != source.width || size.height != source.height ||
        style->flip & PF_FLIP_DIAGONAL || (style->flip & PF_FLIP_X && !is_plain(&paint))) {
        draw_gathered(canvas, source, x, y, style);
    } else {
        draw_directly(canvas, &source, x, y, style->flip, &paint);
    }
}

/* The commonest calls get code of their own, with all that they do not use folded away. */
ALWAYS_INLINE void draw_frame(pf_canvas *canvas, pf_image image, int x, int y, int flip,
                              const char *call) {
    const Frame *frame = frame_of(canvas->gfx, image);
    if (frame) {
        Source source = source_of(frame);
        /* A see-through margin makes whole vectors of its rows. */
        int margin = frame->key == 0 ? frame->margin : 0;
        source.width += margin;
        draw_directly(canvas, &source, flip ? (int64_t)x - margin : x, y, flip,
                      &(Paint){.key = frame->key});
    } else {
        pf__no_image(canvas->gfx, call, image);
    }
}

static inline bool only_mirrors(const pf_image_style *style) {
    pf_rect part = style->part;
    return style->flip == PF_FLIP_X && !style->remap && !style->blend &&
           !(part.x | part.y | part.width | part.height | style->width | style->height |
             style->solid | (int)style->operation);
}

void pf_draw_image(pf_canvas *canvas, pf_image image, int x, int y) {
    draw_frame(canvas, image, x, y, 0, __func__);
}

void pf_draw_image_with(pf_canvas *canvas, pf_image image, int x, int y,
                        const pf_image_style *style) {
    if (style && only_mirrors(style)) {
        draw_frame(canvas, image, x, y, PF_FLIP_X, __func__);
        return;
    }
    const Frame *frame = frame_of(canvas->gfx, image);
    if (frame) {
        draw_styled(canvas, source_of(frame), x, y, style ? style : &no_style);
    } else {
        pf__no_image(canvas->gfx, __func__, image);
    }
}

void pf_draw_pixels(pf_canvas *canvas, const pf_pixels *pixels, int x, int y,
                    const pf_image_style *style) {
    if (pixels && pixels->data && pixels->width > 0 && pixels->height > 0) {
        note_source(canvas->gfx, __func__, pixels->data);
        Source source = {.corner = pixels->data,
                         .x_bytes = 1,
                         .y_bytes = pixels->pitch ? pixels->pitch : pixels->width,
                         .width = pixels->width,
                         .height = pixels->height,
                         .key = pixels->keyed ? pixels->key : NO_KEY};
        draw_styled(canvas, source, x, y, style ? style : &no_style);
    }
}
