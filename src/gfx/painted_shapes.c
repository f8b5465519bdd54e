/* Shapes that change the pixels beneath them. Each is drawn plainly into a mask first, so it covers
 * just the pixels that it would in a colour, and none twice. */
#include <string.h>

#include "gfx/view.h"

enum { MASK_BYTES = 8192, WIDEST_MASK = 512, BLOCK = 16 };

typedef enum Outline { ELLIPSE, POLYGON } Outline;

typedef struct Shape {
    Outline kind;
    bool is_filled;
    const pf_point *points; /* an ellipse has its centre, and its radii */
    int count;
} Shape;

/* The part of a box that is in view, and that an origin can be moved to. */
static View visible(const pf_canvas *canvas, View box) {
    const View ints = {-INT32_MAX, -INT32_MAX, INT32_MAX, INT32_MAX};
    return view_intersection(view_intersection(box, ints), view_of(canvas));
}

/* NULL for a plain colour. */
static const pf_remap *table_of(const pf_paint *paint, pf_remap *both) {
    if (!paint || !paint->blend) {
        return paint ? paint->remap : NULL;
    }
    const pf_remap *glass = &paint->blend->over[(uint8_t)paint->color];
    for (int i = 0; paint->remap && i < 256; i++) {
        both->to[i] = glass->to[paint->remap->to[i]];
    }
    return paint->remap ? both : glass;
}

static void draw_plainly(pf_canvas *canvas, const Shape *shape, int color) {
    const pf_point *at = shape->points;
    if (shape->kind == ELLIPSE) {
        (shape->is_filled ? pf_fill_ellipse : pf_draw_ellipse)(canvas, at[0].x, at[0].y, at[1].x,
                                                               at[1].y, color);
    } else if (shape->is_filled && at && shape->count == 3) {
        pf_fill_triangle(canvas, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y, color);
    } else {
        (shape->is_filled ? pf_fill_polygon : pf_draw_polygon)(canvas, at, shape->count, color);
    }
}

/* Few bytes are set, so they are looked for a word at a time. */
static void remap_marked(uint8_t *to, ptrdiff_t pitch, const pf_canvas *mask,
                         const pf_remap *table) {
    for (ptrdiff_t y = 0; y < mask->height; y++, to += pitch) {
        const uint8_t *marks = mask->pixels + y * mask->pitch;
        for (int x = 0; x < mask->width; x += 8) {
            uint64_t word = 0;
            memcpy(&word, marks + x, sizeof word);
            for (word &= 0x0101010101010101U; word; word &= word - 1) {
                uint8_t *pixel = to + x + lowest_bit(word) / 8;
                *pixel = table->to[*pixel];
            }
        }
    }
}

ALWAYS_INLINE void pick(uint8_t *restrict to, const uint8_t *restrict changed,
                        const uint8_t *restrict marks) {
    for (int i = 0; i < BLOCK; i++) {
        to[i] = (uint8_t)((changed[i] & marks[i]) | (to[i] & ~marks[i]));
    }
}

/* Most bytes are set, so the whole box is remapped aside, and the mask picks from that. */
static void remap_masked(const Kernels *kernels, uint8_t *to, ptrdiff_t pitch,
                         const pf_canvas *mask, const pf_remap *table) {
    uint8_t changed[MASK_BYTES];
    const ptrdiff_t mask_pitch = mask->pitch;
    const ptrdiff_t last = mask->width - BLOCK;
    const uint8_t *marks = mask->pixels;
    kernels->painted(&(Blit){changed, to, mask_pitch, pitch, mask->width, mask->height},
                     &(Paint){.key = NO_KEY, .remap = table});
    for (ptrdiff_t row = 0, end = mask->height * mask_pitch; row < end;
         row += mask_pitch, to += pitch) {
        /* The last block may overlap the one before, so it is read before that is written. */
        uint8_t tail[BLOCK];
        memcpy(tail, to + last, BLOCK);
        pick(tail, changed + row + last, marks + row + last);
        for (ptrdiff_t x = 0; x < last; x += BLOCK) {
            pick(to + x, changed + row + x, marks + row + x);
        }
        memcpy(to + last, tail, BLOCK);
    }
}

/* The part of a shape that lies in a box. `mask` is a canvas of the same pf_gfx. */
static void remap_part(pf_canvas *canvas, pf_canvas *mask, const Shape *shape, View box,
                       const pf_remap *table) {
    for (int64_t left = box.left; left < box.right; left += WIDEST_MASK) {
        mask->width = (int)min64(box.right - left, WIDEST_MASK);
        mask->pitch = (mask->width + 7) & ~7;
        for (int64_t top = box.top; top < box.bottom; top += mask->height) {
            mask->height = (int)min64(box.bottom - top, MASK_BYTES / mask->pitch);
            mask->viewport = (pf_rect){0, 0, mask->width, mask->height};
            mask->origin = (pf_point){(int)-left, (int)-top};
            memset(mask->pixels, 0, (size_t)mask->pitch * (size_t)mask->height);
            draw_plainly(mask, shape, 255);
            uint8_t *corner = pixel_at(canvas, left, top);
            if (shape->is_filled && mask->width >= BLOCK) {
                remap_masked(kernels_of(canvas), corner, canvas->pitch, mask, table);
            } else {
                remap_marked(corner, canvas->pitch, mask, table);
            }
        }
    }
}

static View bounds_of(const Shape *shape) {
    const pf_point *at = shape->points;
    if (shape->kind == ELLIPSE) {
        return (View){(int64_t)at[0].x - at[1].x, (int64_t)at[0].y - at[1].y,
                      at[0].x + 1LL + at[1].x, at[0].y + 1LL + at[1].y};
    }
    View box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int i = 0; at && i < shape->count; i++) {
        box = (View){min64(box.left, at[i].x), min64(box.top, at[i].y),
                     max64(box.right, at[i].x + 1LL), max64(box.bottom, at[i].y + 1LL)};
    }
    return box;
}

static void draw_shape(pf_canvas *canvas, Shape shape, const pf_paint *paint) {
    pf_remap both;
    const pf_remap *table = table_of(paint, &both);
    if (!table) {
        draw_plainly(canvas, &shape, paint ? paint->color : 0);
        return;
    }
    const View box = visible(canvas, bounds_of(&shape));
    uint8_t marks[MASK_BYTES];
    pf_canvas
        mask; /* its palette is never read, and would take longer to fill than a small shape */
    mask.pixels = marks;
    mask.gfx = canvas->gfx;
    mask.scanlines = NULL;
    remap_part(canvas, &mask, &shape, box, table);
}

void pf_draw_point_with(pf_canvas *canvas, int x, int y, const pf_paint *paint) {
    const int beneath = pf_read_point(canvas, x, y);
    pf_remap both;
    const pf_remap *table = table_of(paint, &both);
    pf_draw_point(canvas, x, y, table ? table->to[(uint8_t)beneath] : paint ? paint->color : 0);
}

void pf_draw_line_with(pf_canvas *canvas, int x1, int y1, int x2, int y2, const pf_paint *paint) {
    pf_remap both;
    const pf_remap *table = table_of(paint, &both);
    if (table) {
        pf__remap_line(canvas, (pf_point){x1, y1}, (pf_point){x2, y2}, table);
    } else {
        pf_draw_line(canvas, x1, y1, x2, y2, paint ? paint->color : 0);
    }
}

void pf_fill_rect_with(pf_canvas *canvas, int x, int y, int width, int height,
                       const pf_paint *paint) {
    pf_remap both;
    const pf_remap *table = table_of(paint, &both);
    if (table) {
        pf_remap_rect(canvas, x, y, width, height, table);
    } else {
        pf_fill_rect(canvas, x, y, width, height, paint ? paint->color : 0);
    }
}

void pf_draw_rect_with(pf_canvas *canvas, int x, int y, int width, int height,
                       const pf_paint *paint) {
    if (width <= 2 || height <= 2) {
        pf_fill_rect_with(canvas, x, y, width, height, paint);
        return;
    }
    const int64_t right = x + (width - 1LL);
    const int64_t bottom = y + (height - 1LL);
    const View sides[] = {{x, y, right + 1, y + 1LL},
                          {x, bottom, right + 1, bottom + 1},
                          {x, y + 1LL, x + 1LL, bottom},
                          {right, y + 1LL, right + 1, bottom}};
    for (int i = 0; i < PF_COUNT(sides); i++) {
        View side = visible(canvas, sides[i]);
        pf_fill_rect_with(canvas, (int)side.left, (int)side.top, (int)(side.right - side.left),
                          (int)(side.bottom - side.top), paint);
    }
}

void pf_draw_ellipse_with(pf_canvas *canvas, int x, int y, int radius_x, int radius_y,
                          const pf_paint *paint) {
    draw_shape(canvas, (Shape){ELLIPSE, false, (pf_point[]){{x, y}, {radius_x, radius_y}}, 2},
               paint);
}

void pf_fill_ellipse_with(pf_canvas *canvas, int x, int y, int radius_x, int radius_y,
                          const pf_paint *paint) {
    pf_remap both;
    const pf_remap *table = table_of(paint, &both);
    if (table &&
        pf__remap_small_ellipse(canvas, (pf_point){x, y}, (pf_size){radius_x, radius_y}, table)) {
        return;
    }
    draw_shape(canvas, (Shape){ELLIPSE, true, (pf_point[]){{x, y}, {radius_x, radius_y}}, 2},
               paint);
}

void pf_draw_polygon_with(pf_canvas *canvas, const pf_point *corners, int count,
                          const pf_paint *paint) {
    draw_shape(canvas, (Shape){POLYGON, false, corners, count}, paint);
}

void pf_fill_polygon_with(pf_canvas *canvas, const pf_point *corners, int count,
                          const pf_paint *paint) {
    draw_shape(canvas, (Shape){POLYGON, true, corners, count}, paint);
}

void pf_draw_triangle_with(pf_canvas *canvas, int x1, int y1, int x2, int y2, int x3, int y3,
                           const pf_paint *paint) {
    pf_draw_polygon_with(canvas, (pf_point[]){{x1, y1}, {x2, y2}, {x3, y3}}, 3, paint);
}

void pf_fill_triangle_with(pf_canvas *canvas, int x1, int y1, int x2, int y2, int x3, int y3,
                           const pf_paint *paint) {
    pf_fill_polygon_with(canvas, (pf_point[]){{x1, y1}, {x2, y2}, {x3, y3}}, 3, paint);
}
