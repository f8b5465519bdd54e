/* Turned and zoomed images. Each pixel's place in the source is an exact linear function of its
 * position, so clipping moves nothing, and each row's span is solved for, not searched. */
#include <string.h>

#include "gfx/ramp.h"
#include "gfx/source.h"

/* With steps no longer than this, a place in the source fits 64 bits wherever the image is. */
enum { LONGEST_STEP = 1 << 29 };
enum { ROW_BYTES = 512, BLOCK_WIDTH = 256, BLOCK_HEIGHT = 32 };
enum { SMALL_SIDE = 64 };

/* One coordinate of the source, in 16.16 fixed point, over the visible box. */
typedef struct Axis {
    int64_t start;        /* at the box's corner */
    int64_t across, down; /* for each pixel */
    int64_t end;          /* the source lies from 0 up to this */
} Axis;

/* The columns, row by row, where an axis is within the source. */
typedef struct Bounds {
    Ramp first, end;
} Bounds;

typedef struct Turn {
    pf_point centre;
    pf_fixed sine, cosine, zoom;
    pf_size size; /* stretched, but not zoomed */
} Turn;

/* Source pixels for one drawn pixel, times `share`. */
static int64_t step_for(int source_size, int64_t drawn_size, pf_fixed share) {
    int64_t length = (((int64_t)source_size << 16) * abs64(share) + drawn_size / 2) / drawn_size;
    return min64(length, LONGEST_STEP) * (share < 0 ? -1 : 1);
}

/* The middle of an odd side is the middle of a pixel; that of an even one, the edge before it. The
 * nudge of a sixteenth sends all samples that fall on a boundary to one side of it. */
static Axis axis_over(const Turn *turn, View box, int source_size, int size, pf_point direction) {
    int64_t drawn_size = (int64_t)size * turn->zoom;
    int64_t across = step_for(source_size, drawn_size, direction.x);
    int64_t down = step_for(source_size, drawn_size, direction.y);
    int64_t end = (int64_t)source_size * PF_ONE;
    int64_t middle =
        (end + (turn->size.width % 2 ? 0 : across) + (turn->size.height % 2 ? 0 : down)) / 2 +
        (abs64(across) + abs64(down)) / 16;
    int64_t start =
        middle + (box.left - turn->centre.x) * across + (box.top - turn->centre.y) * down;
    return (Axis){start, across, down, end};
}

/* The same axis, counted from the source's other side if `direction` is negative. */
static Axis directed(Axis axis, int64_t direction) {
    return direction >= 0 ? axis
                          : (Axis){axis.end - 1 - axis.start, -axis.across, -axis.down, axis.end};
}

static Bounds bounds_of(Axis axis) {
    if (axis.across == 0) {
        /* A row is all in or all out. A slope too slight to matter within a row says the same. */
        int64_t far = (int64_t)LONGEST_STEP * PF_MAX_IMAGE_SIDE * 2;
        axis = (Axis){clamp64(axis.start, -far, far) * PF_MAX_IMAGE_SIDE, 1,
                      axis.down * PF_MAX_IMAGE_SIDE, axis.end * PF_MAX_IMAGE_SIDE};
    }
    axis = directed(axis, axis.across);
    int64_t to_zero = axis.across - 1 - axis.start;
    return (Bounds){ramp_from(to_zero, -axis.down, axis.across),
                    ramp_from(to_zero + axis.end, -axis.down, axis.across)};
}

/* How far the image can reach from its centre, along a direction. */
static int64_t reach(const Turn *turn, pf_fixed width_share, pf_fixed height_share) {
    int64_t width = (int64_t)turn->size.width * turn->zoom;
    int64_t height = (int64_t)turn->size.height * turn->zoom;
    if (max64(width, height) <= SMALL_SIDE * PF_ONE && min64(width, height) >= 2 * PF_ONE) {
        /* Here rounding adds up to little, and a margin would be much of the work. */
        return (width * abs64(width_share) + height * abs64(height_share) + (INT64_C(3) << 32)) /
               (INT64_C(2) << 32);
    }
    return (width / PF_ONE * abs64(width_share) / 2 + height / PF_ONE * abs64(height_share) / 2) /
               PF_ONE +
           3;
}

static View visible_box(const pf_canvas *canvas, const Turn *turn) {
    int64_t sideways = reach(turn, turn->cosine, turn->sine);
    int64_t upright = reach(turn, turn->sine, turn->cosine);
    View box = {turn->centre.x - sideways, turn->centre.y - upright, turn->centre.x + sideways,
                turn->centre.y + upright};
    return view_intersection(box, view_of(canvas));
}

static void draw_span(const Kernels *kernels, uint8_t *to, int count, Walk *walk,
                      const Paint *paint) {
    if (is_plain(paint)) {
        kernels->sampled(to, count, walk, paint->key);
        return;
    }
    uint8_t row[ROW_BYTES];
    for (int done = 0; done < count; done += ROW_BYTES) {
        int width = pf_min(count - done, ROW_BYTES);
        kernels->sampled(row, width, walk, NO_KEY);
        kernels->painted(&(Blit){.to = to + done, .from = row, .width = width, .height = 1}, paint);
        walk->u += walk->u_step * ROW_BYTES;
        walk->v += walk->v_step * ROW_BYTES;
    }
}

static bool suits_blocks(Axis axis, View box) {
    int64_t steps = abs64(axis.across) + abs64(axis.down);
    int64_t length = max64(box.right - box.left, box.bottom - box.top);
    return abs64(axis.start) + steps * length < 1 << 30;
}

/* The kernel reads rows as they lie in memory. */
static Turning turning_of(const pf_canvas *canvas, const Source *source, View box, Axis u, Axis v) {
    const uint8_t *from = source_at(source, source->x_bytes < 0 ? source->width - 1 : 0,
                                    source->y_bytes < 0 ? source->height - 1 : 0);
    bool is_upright = abs64(source->x_bytes) == 1;
    Axis columns = is_upright ? directed(u, source->x_bytes) : directed(v, source->y_bytes);
    Axis rows = is_upright ? directed(v, source->y_bytes) : directed(u, source->x_bytes);
    return (Turning){.to = pixel_at(canvas, box.left, box.top),
                     .from = from,
                     .to_pitch = canvas->pitch,
                     .from_pitch = (ptrdiff_t)abs64(is_upright ? source->y_bytes : source->x_bytes),
                     .box = {(int)(box.right - box.left), (int)(box.bottom - box.top)},
                     .source = {(int)(columns.end / PF_ONE), (int)(rows.end / PF_ONE)},
                     .start = {(int32_t)columns.start, (int32_t)rows.start},
                     .across = {(int32_t)columns.across, (int32_t)rows.across},
                     .down = {(int32_t)columns.down, (int32_t)rows.down},
                     .key = source->key};
}

/* Turns a keyed source into a see-through block on the stack, and paints that. */
static void paint_blocks(const Kernels *kernels, const Turning *whole, const Paint *paint) {
    _Alignas(64) uint8_t block[BLOCK_WIDTH * BLOCK_HEIGHT];
    Turning part = *whole;
    part.to = block;
    for (int y = 0; y < whole->box.height; y += BLOCK_HEIGHT) {
        for (int x = 0; x < whole->box.width; x += BLOCK_WIDTH) {
            part.box = (pf_size){pf_min(whole->box.width - x, BLOCK_WIDTH),
                                 pf_min(whole->box.height - y, BLOCK_HEIGHT)};
            part.to_pitch = (part.box.width + 31) & ~31;
            part.start.x = whole->start.x + x * part.across.x + y * part.down.x;
            part.start.y = whole->start.y + x * part.across.y + y * part.down.y;
            memset(block, part.key, (size_t)(part.to_pitch * part.box.height));
            kernels->turned(&part);
            kernels->painted(&(Blit){whole->to + (y * whole->to_pitch + x), block, whole->to_pitch,
                                     part.to_pitch, part.box.width, part.box.height},
                             paint);
        }
    }
}

/* Has a kernel draw the whole box at once, where that is quicker than row by row. */
static bool draw_in_blocks(const pf_canvas *canvas, const Source *source, View box, Axis u, Axis v,
                           const Paint *paint) {
    const Kernels *kernels = canvas->gfx->kernels;
    if (!suits_blocks(u, box) || !suits_blocks(v, box) ||
        (paint->key == NO_KEY && !is_plain(paint))) {
        return false;
    }
    Turning turning = turning_of(canvas, source, box, u, v);
    /* A thin source leaves most of its box empty. */
    bool is_thin =
        pf_max(source->width, source->height) > 4 * pf_min(source->width, source->height);
    if (turning.box.width > (is_thin ? SMALL_TURNING / 2 : SMALL_TURNING) &&
        !(kernels->turns_by_windows && suits_windows(&turning))) {
        return false;
    }
    if (is_plain(paint)) {
        kernels->turned(&turning);
    } else {
        paint_blocks(kernels, &turning, paint);
    }
    return true;
}

static void draw_turned(pf_canvas *canvas, const Frame *frame, Source *source, const Turn *turn,
                        Paint *paint) {
    View box = visible_box(canvas, turn);
    if (box.left >= box.right) {
        return;
    }
    take_lit(canvas->gfx->kernels, frame, frame, 0, source, paint,
             (int)((box.right - box.left) * (box.bottom - box.top)));
    Axis u =
        axis_over(turn, box, source->width, turn->size.width, (pf_point){turn->cosine, turn->sine});
    Axis v = axis_over(turn, box, source->height, turn->size.height,
                       (pf_point){-turn->sine, turn->cosine});
    if (draw_in_blocks(canvas, source, box, u, v, paint)) {
        return;
    }
    Bounds u_bounds = bounds_of(u);
    Bounds v_bounds = bounds_of(v);
    Walk walk = {.texels = source->corner,
                 .u_bytes = (int)source->x_bytes,
                 .v_bytes = (int)source->y_bytes,
                 .u_step = (uint32_t)u.across,
                 .v_step = (uint32_t)v.across};
    for (int64_t y = box.top; y < box.bottom; y++, u.start += u.down, v.start += v.down) {
        int64_t first = max64(max64(ramp_next(&u_bounds.first), ramp_next(&v_bounds.first)), 0);
        int64_t end =
            min64(min64(ramp_next(&u_bounds.end), ramp_next(&v_bounds.end)), box.right - box.left);
        if (first < end) {
            walk.u = (uint32_t)(u.start + first * u.across);
            walk.v = (uint32_t)(v.start + first * v.across);
            draw_span(canvas->gfx->kernels, pixel_at(canvas, box.left + first, y),
                      (int)(end - first), &walk, paint);
        }
    }
}

void pf_draw_rotated(pf_canvas *canvas, pf_image image, int x, int y, pf_fixed angle, pf_fixed zoom,
                     const pf_image_style *style) {
    style = style ? style : &(const pf_image_style){0};
    const Frame *frame = frame_for(canvas->gfx, __func__, image);
    if (!frame || zoom <= 0) {
        return;
    }
    Source source = source_of(frame);
    if (select_source(&source, style)) {
        flip_source(&source, style->flip);
        Turn turn = {{x, y}, pf_sin(angle), pf_cos(angle), zoom, stretched_size(&source, style)};
        Paint paint = paint_of(&source, style);
        draw_turned(canvas, frame, &source, &turn, &paint);
    }
}
