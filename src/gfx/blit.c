/* Drawing images upright. Pixels that must be both rearranged and painted are first gathered into a
 * block on the stack, so that every paint works with every flip and stretch. */
#include "gfx/source.h"

enum { BLOCK_WIDTH = 256, BLOCK_HEIGHT = 32 };

static const pf_image_style no_style = {0};
static const pf_image_style mirror_style = {.flip = PF_FLIP_X};

/* One side of a stretch. */
typedef struct Scale {
    int64_t source, drawn;
    int64_t half_step; /* in 32.32 fixed point, rounded up */
} Scale;

static inline Scale scale_of(int64_t source, int64_t drawn) {
    return (Scale){source, drawn, ((source << 31) + drawn - 1) / drawn};
}

/* The source pixel under the middle of a drawn one. Up to 2^15, the step's error cannot show. */
static inline int64_t pixel_under(Scale scale, int64_t drawn) {
    return scale.drawn <= 1 << 15 ? (2 * drawn + 1) * scale.half_step >> 32
                                  : (2 * drawn + 1) * scale.source / (2 * scale.drawn);
}

ALWAYS_INLINE void draw_stretched(const pf_canvas *canvas, Clip clip, Source from, pf_size size,
                                  const Paint *paint) {
    const Kernels *kernels = kernels_of(canvas);
    _Alignas(64) uint8_t block[BLOCK_WIDTH * BLOCK_HEIGHT];
    ptrdiff_t columns[BLOCK_WIDTH];
    const uint8_t *rows[BLOCK_WIDTH];
    const Scale across = scale_of(from.width, size.width);
    const Scale down = scale_of(from.height, size.height);
    for (int left = 0; left < clip.width; left += BLOCK_WIDTH) {
        int width = pf_min(clip.width - left, BLOCK_WIDTH);
        for (int x = 0; x < width; x++) {
            columns[x] = (ptrdiff_t)pixel_under(across, clip.skip_x + left + x) * from.x_bytes;
        }
        int pitch = (width + 15) & ~15;
        int most_rows = width <= 64 ? 4 * BLOCK_HEIGHT : BLOCK_HEIGHT;
        for (int top = 0; top < clip.height; top += most_rows) {
            int height = pf_min(clip.height - top, most_rows);
            for (int y = 0; y < height; y++) {
                rows[y] = source_at(&from, 0, pixel_under(down, clip.skip_y + top + y));
            }
            uint8_t *to = clip.pixels + ((ptrdiff_t)top * canvas->pitch + left);
            if (is_plain(paint)) {
                kernels->stretched(
                    &(Stretching){to, canvas->pitch, width, height, rows, columns, paint->key});
            } else {
                kernels->stretched(
                    &(Stretching){block, pitch, width, height, rows, columns, NO_KEY});
                kernels->painted(&(Blit){to, block, canvas->pitch, pitch, width, height}, paint);
            }
        }
    }
}

static void paint_flipped(const pf_canvas *canvas, uint8_t *to, const Source *source,
                          const Paint *paint) {
    const Kernels *kernels = kernels_of(canvas);
    _Alignas(64) uint8_t block[BLOCK_WIDTH * BLOCK_HEIGHT];
    for (int top = 0; top < source->height; top += BLOCK_HEIGHT) {
        for (int left = 0; left < source->width; left += BLOCK_WIDTH) {
            Source part = part_of(source, left, top, pf_min(source->width - left, BLOCK_WIDTH),
                                  pf_min(source->height - top, BLOCK_HEIGHT));
            int pitch = (part.width + 31) & ~31;
            put_source(kernels, block, pitch, part, NO_KEY);
            kernels->painted(&(Blit){to + ((ptrdiff_t)top * canvas->pitch + left), block,
                                     canvas->pitch, pitch, part.width, part.height},
                             paint);
        }
    }
}

ALWAYS_INLINE void paint_source(const pf_canvas *canvas, uint8_t *to, Source source,
                                const Paint *paint) {
    if (is_plain(paint)) {
        put_source(kernels_of(canvas), to, canvas->pitch, source, source.key);
    } else if (source.x_bytes == 1) {
        kernels_of(canvas)->painted(
            &(Blit){to, source.corner, canvas->pitch, source.y_bytes, source.width, source.height},
            paint);
    } else {
        Source copy = source; /* which lets the other cases keep it in registers */
        paint_flipped(canvas, to, &copy, paint);
    }
}

ALWAYS_INLINE void draw_styled(pf_canvas *canvas, Source source, int x, int y,
                               const pf_image_style *style) {
    if (!select_source(&source, style)) {
        return;
    }
    flip_source(&source, style->flip);
    pf_size size = stretched_size(&source, style);
    Clip clip;
    if (!clip_box(canvas, x, y, size.width, size.height, &clip)) {
        return;
    }
    Paint paint = paint_of(&source, style);
    if (size.width != source.width || size.height != source.height) {
        draw_stretched(canvas, clip, source, size, &paint);
        return;
    }
    paint_source(canvas, clip.pixels,
                 part_of(&source, clip.skip_x, clip.skip_y, clip.width, clip.height), &paint);
}

/* For a style that keeps its shape. */
static void draw_sparse(pf_canvas *canvas, pf_image handle, int x, int y,
                        const pf_image_style *style) {
    const Image *image = image_of(canvas->gfx, handle);
    const int index = pf_wrap(handle.frame, image->frame_count);
    const Cover cover = image->covers[index];
    const Paint paint = {image->frames[index].key, style->remap, style->blend, style->operation};
    Source source = source_of(&image->frames[index]);
    flip_source(&source, style->flip);
    for (int i = 0; i < cover.count; i++) {
        pf_rect box = cover.boxes[i];
        box = style->flip & PF_FLIP_DIAGONAL ? (pf_rect){box.y, box.x, box.height, box.width} : box;
        box.x = style->flip & PF_FLIP_X ? source.width - box.width - box.x : box.x;
        box.y = style->flip & PF_FLIP_Y ? source.height - box.height - box.y : box.y;
        Clip clip;
        if (clip_box(canvas, (int64_t)x + box.x, (int64_t)y + box.y, box.width, box.height,
                     &clip)) {
            paint_source(
                canvas, clip.pixels,
                part_of(&source, box.x + clip.skip_x, box.y + clip.skip_y, clip.width, clip.height),
                &paint);
        }
    }
}

/* The commonest calls get code of their own, with all that they do not use folded away. */
ALWAYS_INLINE void draw_frame(pf_canvas *canvas, pf_image image, int x, int y, int flip,
                              const char *call) {
    const Frame *frame = frame_for(canvas->gfx, call, image);
    if (!frame) {
        return;
    }
    if (frame->is_sparse) {
        draw_sparse(canvas, image, x, y, flip ? &mirror_style : &no_style);
        return;
    }
    Source source = source_of(frame);
    /* A see-through margin makes whole vectors of its rows. */
    int margin = frame->key == 0 ? frame->margin : 0;
    source.width += margin;
    flip_source(&source, flip);
    Clip clip;
    if (clip_box(canvas, flip ? (int64_t)x - margin : x, y, source.width, source.height, &clip)) {
        put_source(canvas->gfx->kernels, clip.pixels, canvas->pitch,
                   part_of(&source, clip.skip_x, clip.skip_y, clip.width, clip.height), source.key);
    }
}

/* Whether a style draws the whole frame, at its own size and with its key. */
static inline bool keeps_shape(const pf_image_style *style) {
    pf_rect part = style->part;
    return !(part.x | part.y | part.width | part.height | style->width | style->height |
             style->solid);
}

static inline bool only_mirrors(const pf_image_style *style) {
    return style->flip == PF_FLIP_X && !style->remap && !style->blend &&
           style->operation == PF_COPY && keeps_shape(style);
}

void pf_draw_image(pf_canvas *canvas, pf_image image, int x, int y) {
    draw_frame(canvas, image, x, y, 0, __func__);
}

/* Kept apart, or a mirrored sprite would pay for its large frame on the stack. */
NEVER_INLINE void draw_with(pf_canvas *canvas, pf_image image, int x, int y,
                            const pf_image_style *style) {
    const Frame *frame = frame_for(canvas->gfx, "pf_draw_image_with", image);
    if (frame && frame->is_sparse && keeps_shape(style)) {
        draw_sparse(canvas, image, x, y, style);
    } else if (frame) {
        draw_styled(canvas, source_of(frame), x, y, style);
    }
}

void pf_draw_image_with(pf_canvas *canvas, pf_image image, int x, int y,
                        const pf_image_style *style) {
    if (style && only_mirrors(style)) {
        draw_frame(canvas, image, x, y, PF_FLIP_X, __func__);
    } else {
        draw_with(canvas, image, x, y, style ? style : &no_style);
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
