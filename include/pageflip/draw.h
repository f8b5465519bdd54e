/* Drawing shapes and images, and testing images for collision.
 *
 * Every call moves by the canvas's origin, is clipped by its viewport, and is safe for any int.
 * A `color` is a palette index; only its low 8 bits count. No call allocates, but for
 * pf_flood_fill.
 */
#ifndef PF_DRAW_H
#define PF_DRAW_H

#include "base.h"
#include "canvas.h"
#include "image.h"
#include "numbers.h"
#include "palette.h"

/* ---- Shapes ---- */

/* Fills the viewport. */
PF_API void pf_clear(pf_canvas *canvas, int color);
/* Sets one pixel. */
PF_API void pf_draw_point(pf_canvas *canvas, int x, int y, int color);
/* The index at a pixel, or -1 outside the viewport. */
PF_API int pf_read_point(const pf_canvas *canvas, int x, int y);
/* A line with both its ends. It has the same pixels either way round, however it is clipped. */
PF_API void pf_draw_line(pf_canvas *canvas, int x1, int y1, int x2, int y2, int color);

/* The outermost pixels of a box, and all of them. */
PF_API void pf_draw_rect(pf_canvas *canvas, int x, int y, int width, int height, int color);
PF_API void pf_fill_rect(pf_canvas *canvas, int x, int y, int width, int height, int color);
/* Sends the pixels in a box through a remap: a shadow, or glass with &blend.over[color]. */
PF_API void pf_remap_rect(pf_canvas *canvas, int x, int y, int width, int height,
                          const pf_remap *remap);

/* An ellipse round (x, y), 2 * radius + 1 pixels across: its outermost pixels, and all of them.
 * A negative radius draws nothing. */
PF_API void pf_draw_ellipse(pf_canvas *canvas, int x, int y, int radius_x, int radius_y, int color);
PF_API void pf_fill_ellipse(pf_canvas *canvas, int x, int y, int radius_x, int radius_y, int color);

/* Lines from corner to corner, and back to the first. */
PF_API void pf_draw_triangle(pf_canvas *canvas, int x1, int y1, int x2, int y2, int x3, int y3,
                             int color);
PF_API void pf_draw_polygon(pf_canvas *canvas, const pf_point *corners, int count, int color);
/* The pixels inside, with those on top and left edges but not on bottom and right ones, so shapes
 * that share an edge leave no gap and no pixel drawn twice. Crossing edges fill by even-odd. */
PF_API void pf_fill_triangle(pf_canvas *canvas, int x1, int y1, int x2, int y2, int x3, int y3,
                             int color);
PF_API void pf_fill_polygon(pf_canvas *canvas, const pf_point *corners, int count, int color);

/* Recolours the patch of one index that holds (x, y), spreading up, down and sideways. Its scratch
 * memory is kept for the next call; false if that could not be had. */
PF_API bool pf_flood_fill(pf_canvas *canvas, int x, int y, int color);

/* ---- Translucent shapes ---- */

/* What a shape does to the pixels that it covers. With neither table, it is a plain colour. */
typedef struct pf_paint {
    int color;
    const pf_remap *remap; /* changes each one beneath: a blob shadow, or a circle of light */
    const pf_blend *blend; /* mixes the colour with each one, after any remap: glass, or a glow */
} pf_paint;

/* Each covers the same pixels as its namesake above, and none of them twice. */
PF_API void pf_draw_point_with(pf_canvas *canvas, int x, int y, const pf_paint *paint);
PF_API void pf_draw_line_with(pf_canvas *canvas, int x1, int y1, int x2, int y2,
                              const pf_paint *paint);
PF_API void pf_draw_rect_with(pf_canvas *canvas, int x, int y, int width, int height,
                              const pf_paint *paint);
PF_API void pf_fill_rect_with(pf_canvas *canvas, int x, int y, int width, int height,
                              const pf_paint *paint);
PF_API void pf_draw_ellipse_with(pf_canvas *canvas, int x, int y, int radius_x, int radius_y,
                                 const pf_paint *paint);
PF_API void pf_fill_ellipse_with(pf_canvas *canvas, int x, int y, int radius_x, int radius_y,
                                 const pf_paint *paint);
PF_API void pf_draw_triangle_with(pf_canvas *canvas, int x1, int y1, int x2, int y2, int x3, int y3,
                                  const pf_paint *paint);
PF_API void pf_fill_triangle_with(pf_canvas *canvas, int x1, int y1, int x2, int y2, int x3, int y3,
                                  const pf_paint *paint);
PF_API void pf_draw_polygon_with(pf_canvas *canvas, const pf_point *corners, int count,
                                 const pf_paint *paint);
PF_API void pf_fill_polygon_with(pf_canvas *canvas, const pf_point *corners, int count,
                                 const pf_paint *paint);

/* ---- Images ---- */

/* The eight orientations are the sums of the three flips. The diagonal one comes first, as in
 * Tiled. */
enum {
    PF_FLIP_X = 1,
    PF_FLIP_Y = 2,
    PF_FLIP_DIAGONAL = 4,                      /* swaps x and y */
    PF_TURN_90 = PF_FLIP_DIAGONAL | PF_FLIP_X, /* clockwise */
    PF_TURN_180 = PF_FLIP_X | PF_FLIP_Y,
    PF_TURN_270 = PF_FLIP_DIAGONAL | PF_FLIP_Y
};

typedef enum pf_operation { PF_COPY, PF_AND, PF_OR, PF_XOR } pf_operation;

/* How to draw an image. The fields combine, and act in this order. */
typedef struct pf_image_style {
    pf_rect part;           /* of the frame, and cut to fit it; default all of it */
    int flip;               /* PF_FLIP_ and PF_TURN_ values */
    int width, height;      /* to stretch to; default its own; negative draws nothing */
    bool solid;             /* draws see-through pixels too */
    const pf_remap *remap;  /* changes each index that is drawn */
    const pf_blend *blend;  /* mixes it with the one beneath */
    pf_operation operation; /* combines the result with the one beneath, bit by bit */
} pf_image_style;

/* Draws a frame with its top left corner at (x, y). It must not be the canvas's own pixels. */
PF_API void pf_draw_image(pf_canvas *canvas, pf_image image, int x, int y);
PF_API void pf_draw_image_with(pf_canvas *canvas, pf_image image, int x, int y,
                               const pf_image_style *style);
/* Draws a frame with its centre at (x, y), turned by `angle` and enlarged by `zoom` (PF_ONE keeps
 * its size; 0 or less draws nothing). An odd side's centre is the middle of that pixel. */
PF_API void pf_draw_rotated(pf_canvas *canvas, pf_image image, int x, int y, pf_fixed angle,
                            pf_fixed zoom, const pf_image_style *style);

/* A corner on the canvas, and the place in a frame that is pinned to it. Both are in pixels, and
 * (0, 0) is the top left corner of the frame's first. */
typedef struct pf_pin {
    int32_t x, y;
    int32_t u, v; /* kept within the frame */
} pf_pin;

/* Stretches a triangle of a frame over the pixels that pf_fill_triangle would fill. The style does
 * not stretch it. Nothing is drawn if a corner is 16,384 or more from the viewport's
 * top left, across or down. For perspective, light and depth, see model.h. */
PF_API void pf_draw_textured(pf_canvas *canvas, pf_image image, const pf_pin corners[3],
                             const pf_image_style *style);
/* As pf_draw_image_with, from any pixels: an array in the state, or another canvas. */
PF_API void pf_draw_pixels(pf_canvas *canvas, const pf_pixels *pixels, int x, int y,
                           const pf_image_style *style);
/* Copies a box of `source`, by its own origin and viewport, to (x, y). Both may be one canvas. */
PF_API void pf_copy_rect(pf_canvas *canvas, int x, int y, const pf_canvas *source, pf_rect box);

/* ---- Collision (for boxes alone, see pf_rects_overlap) ---- */

/* A frame where it would be drawn. */
typedef struct pf_placed {
    pf_image image;
    int32_t x, y;
    int32_t flip;
} pf_placed;

/* Whether two frames would both draw on some pixel. */
PF_API bool pf_images_overlap(const pf_gfx *gfx, pf_placed a, pf_placed b);
/* Whether a frame would draw on some pixel of a box. */
PF_API bool pf_image_overlaps_rect(const pf_gfx *gfx, pf_placed placed, pf_rect box);

#endif
