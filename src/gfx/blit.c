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

/* What it takes to pass a patch by, or to start painting it, in the time of a pixel. */
enum { PATCH_COST = 600 };

/* `box` is a part of a frame, from `skip` on. False if its patches would save nothing. */
static bool draw_patches(const Kernels *kernels, const Blit *box, const Cover *cover, pf_point skip,
                         const Paint *paint) {
    Patches job = {*box, skip, cover->list + cover->firsts[skip.y / PATCH_HEIGHT],
                   cover->list + cover->firsts[(skip.y + box->height - 1) / PATCH_HEIGHT + 1],
                   paint->key};
    if ((job.end - job.first) * PATCH_COST > box->width * box->height) {
        return false;
    }
    for (const Patch *patch = job.first; patch < job.end; patch++) {
        pf_rect part = patch_within(&job, patch);
        job.area += pf_max(part.width, 0) * part.height;
    }
    if (job.area == 0) {
        return true;
    }
    if (is_plain(paint)) {
        kernels->patches(&job);
        return true;
    }
    if (job.area + (job.end - job.first) * PATCH_COST > box->width * box->height / 4 * 3) {
        return false;
    }
    for (const Patch *patch = job.first; patch < job.end; patch++) {
        pf_rect part = patch_within(&job, patch);
        if (part.width > 0) {
            Blit blit = blit_within(box, part);
            kernels->painted(&blit, paint);
        }
    }
    return true;
}

/* Draws a keyed part of a frame that has a cover. False if the whole box would be as quick. */
static bool draw_covered(const pf_canvas *canvas, const Clip *clip, const Frame *frame,
                         pf_point skip, const Paint *paint) {
    const Kernels *kernels = canvas->gfx->kernels;
    const Blit box = {clip->pixels,  frame->pixels + ((ptrdiff_t)skip.y * frame->pitch + skip.x),
                      canvas->pitch, frame->pitch,
                      clip->width,   clip->height};
    if (paint->blend && !paint->remap && paint->operation == PF_COPY &&
        box.width >= frame->width / 4) {
        const Scraps *scraps = frame->forms->scraps;
        if (scraps || (scraps = pf__make_scraps(frame, box.width * box.height))) {
            kernels->scraps(&(Scatter){box, skip, scraps->list + scraps->firsts[skip.y],
                                       scraps->list + scraps->firsts[skip.y + box.height],
                                       paint->key, paint->blend});
            return true;
        }
    }
    const Cover *cover = frame->forms->cover;
    return (is_plain(paint) ? cover->suits_copies : cover->suits_paints) &&
           draw_patches(kernels, &box, cover, skip, paint);
}

/* Where a part of a frame lies in `flipped`, its copy. */
static inline pf_rect flipped_part(pf_rect part, const Frame *flipped, int flip) {
    part = flip & PF_FLIP_DIAGONAL ? (pf_rect){part.y, part.x, part.height, part.width} : part;
    part.x = flip & PF_FLIP_X ? flipped->width - part.width - part.x : part.x;
    part.y = flip & PF_FLIP_Y ? flipped->height - part.height - part.y : part.y;
    return part;
}

static inline bool wants_lit_copy(const Kernels *kernels, const pf_image_style *style) {
    return !kernels->remaps_freely || style->blend;
}

/* `frame` is NULL for a caller's own pixels. */
ALWAYS_INLINE void draw_styled(pf_canvas *canvas, const Frame *frame, Source source, int x, int y,
                               const pf_image_style *style) {
    pf_rect part;
    if (!select_part(&source, style, &part)) {
        return;
    }
    int flip = style->flip & (FLIPS - 1);
    const pf_size own = flip & PF_FLIP_DIAGONAL ? (pf_size){part.height, part.width}
                                                : (pf_size){part.width, part.height};
    const pf_size size = {style->width ? style->width : own.width,
                          style->height ? style->height : own.height};
    Clip clip;
    if (!clip_box(canvas, x, y, size.width, size.height, &clip)) {
        return;
    }
    const int work = clip.width * clip.height;
    source.key = style->solid ? NO_KEY : source.key;
    Paint paint = paint_of(&source, style);
    const Frame *drawn = frame;
    int done = 0; /* the flip that `drawn` has had */
    if (frame && flip) {
        const Frame *copy = flipped_copy(canvas->gfx->kernels, frame, flip, work);
        if (copy) {
            part = flipped_part(part, copy, flip);
            source = (Source){copy->pixels, 1, copy->pitch, .key = source.key};
            drawn = copy;
            done = flip;
            flip = 0;
        }
    }
    source = part_of(&source, part.x, part.y, part.width, part.height);
    flip_source(&source, flip);
    const bool stretches = size.width != own.width || size.height != own.height;
    if (frame && (stretches || wants_lit_copy(canvas->gfx->kernels, style))) {
        drawn = take_lit(canvas->gfx->kernels, frame, drawn, done, &source, &paint, work);
    }
    if (stretches) {
        draw_stretched(canvas, clip, source, size, &paint);
        return;
    }
    const pf_point skip = {part.x + (int)clip.skip_x, part.y + (int)clip.skip_y};
    if (!frame || !drawn->has_cover || clip.width <= NARROW_BOX || flip || paint.key == NO_KEY ||
        !draw_covered(canvas, &clip, drawn, skip, &paint)) {
        paint_source(canvas, clip.pixels,
                     part_of(&source, clip.skip_x, clip.skip_y, clip.width, clip.height), &paint);
    }
}

/* Kept apart, or a plain sprite would pay for its large frame on the stack. */
NEVER_INLINE void draw_with(pf_canvas *canvas, const Frame *frame, int x, int y,
                            const pf_image_style *style) {
    draw_styled(canvas, frame, source_of(frame), x, y, style);
}

/* The commonest calls get code of their own, with all that they do not use folded away. */
ALWAYS_INLINE void draw_frame(pf_canvas *canvas, const Frame *frame, int x, int y, int flip) {
    if (frame->has_cover) {
        draw_with(canvas, frame, x, y, flip ? &mirror_style : &no_style);
        return;
    }
    Source source = source_of(frame);
    /* A see-through margin makes whole vectors of its rows. */
    int margin = frame->margin;
    source.width += margin;
    flip_source(&source, flip);
    Clip clip;
    if (clip_box(canvas, flip ? (int64_t)x - margin : x, y, source.width, source.height, &clip)) {
        put_source(canvas->gfx->kernels, clip.pixels, canvas->pitch,
                   part_of(&source, clip.skip_x, clip.skip_y, clip.width, clip.height), source.key);
    }
}

ALWAYS_INLINE void draw_part(pf_canvas *canvas, const Frame *frame, int x, int y,
                             const pf_image_style *style) {
    Source source = source_of(frame);
    Clip clip;
    if (select_source(&source, style) &&
        clip_box(canvas, x, y, source.width, source.height, &clip)) {
        put_source(canvas->gfx->kernels, clip.pixels, canvas->pitch,
                   part_of(&source, clip.skip_x, clip.skip_y, clip.width, clip.height), source.key);
    }
}

void pf_draw_image(pf_canvas *canvas, pf_image image, int x, int y) {
    const Frame *frame = frame_for(canvas->gfx, __func__, image);
    if (frame) {
        draw_frame(canvas, frame, x, y, 0);
    }
}

/* Draws a whole frame, if it is not large and any flipped copy that it needs has been made. */
ALWAYS_INLINE bool draw_whole(pf_canvas *canvas, const Frame *frame, int x, int y,
                              const pf_image_style *style) {
    const Kernels *kernels = canvas->gfx->kernels;
    const int flip = style->flip & (FLIPS - 1);
    const Frame *drawn = !flip ? frame : frame->forms ? frame->forms->flipped[flip] : NULL;
    if (!drawn || drawn->has_cover) {
        return false;
    }
    Paint paint = {drawn->key, style->remap, style->blend, style->operation};
    const bool wants_copy = paint.remap && wants_lit_copy(kernels, style);
    const Frame *lit = wants_copy ? known_lit_copy(frame->forms, flip, paint.remap) : NULL;
    if (lit) {
        drawn = lit;
        paint = (Paint){lit->key, NULL, paint.blend, paint.operation};
    }
    Clip clip;
    if (is_plain(&paint)) {
        draw_frame(canvas, drawn, x, y, 0);
    } else if (clip_box(canvas, x, y, drawn->width, drawn->height, &clip)) {
        const uint8_t *from = drawn->pixels + (clip.skip_y * drawn->pitch + clip.skip_x);
        kernels->painted(
            &(Blit){clip.pixels, from, canvas->pitch, drawn->pitch, clip.width, clip.height},
            &paint);
        if (wants_copy && !lit && !frame->is_lent) {
            pf__make_lit(kernels, frame, drawn, flip, paint.remap, clip.width * clip.height);
        }
    }
    return true;
}

void pf_draw_image_with(pf_canvas *canvas, pf_image image, int x, int y,
                        const pf_image_style *style) {
    const Frame *frame = frame_for(canvas->gfx, __func__, image);
    if (!frame) {
        return;
    }
    style = style ? style : &no_style;
    const pf_rect part = style->part;
    const bool keeps_size = !(style->width | style->height);
    const bool is_whole =
        keeps_size && !(part.x | part.y | part.width | part.height | style->solid);
    const bool is_unpainted = !style->remap && !style->blend && style->operation == PF_COPY;
    if (is_whole && is_unpainted && style->flip == PF_FLIP_X) {
        draw_frame(canvas, frame, x, y, PF_FLIP_X);
    } else if (!is_whole && keeps_size && is_unpainted && !style->flip &&
               part.width <= NARROW_BOX) {
        draw_part(canvas, frame, x, y, style);
    } else if (!is_whole || !draw_whole(canvas, frame, x, y, style)) {
        draw_with(canvas, frame, x, y, style);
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
        draw_styled(canvas, NULL, source, x, y, style ? style : &no_style);
    }
}
