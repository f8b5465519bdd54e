/* What every drawing call starts with: the origin, the viewport and the kernels.
 * Positions are widened to 64 bits here, so that no sum of ints overflows. */
#ifndef PF_GFX_VIEW_H
#define PF_GFX_VIEW_H

#include "base/wide.h"
#include "gfx/gfx.h"
#include "gfx/kernels/kernels.h"

static inline const Kernels *kernels_of(const pf_canvas *canvas) {
    return canvas->gfx ? canvas->gfx->kernels : &pf__scalar_kernels;
}

/* A box, such as the viewport, in the caller's coordinates. `right` and `bottom` lie just outside
 * it. */
typedef struct View {
    int64_t left, top, right, bottom;
} View;

static inline View view_of(const pf_canvas *canvas) {
    int64_t left = (int64_t)canvas->viewport.x - canvas->origin.x;
    int64_t top = (int64_t)canvas->viewport.y - canvas->origin.y;
    return (View){left, top, left + canvas->viewport.width, top + canvas->viewport.height};
}

static inline View view_of_rect(pf_rect box) {
    return (View){box.x, box.y, (int64_t)box.x + box.width, (int64_t)box.y + box.height};
}

/* All zero if they share nothing. */
static inline View view_intersection(View a, View b) {
    View shared = {max64(a.left, b.left), max64(a.top, b.top), min64(a.right, b.right),
                   min64(a.bottom, b.bottom)};
    return shared.left < shared.right && shared.top < shared.bottom ? shared : (View){0};
}

/* The address of a position that lies in the viewport. */
static inline uint8_t *pixel_at(const pf_canvas *canvas, int64_t x, int64_t y) {
    return canvas->pixels + ((y + canvas->origin.y) * canvas->pitch + x + canvas->origin.x);
}

static inline uint8_t *viewport_corner(const pf_canvas *canvas) {
    return canvas->pixels + ((ptrdiff_t)canvas->viewport.y * canvas->pitch + canvas->viewport.x);
}

/* The visible part of a box. */
typedef struct Clip {
    uint8_t *pixels; /* its top left corner */
    int width, height;
    int64_t skip_x, skip_y; /* columns and rows cut off the box's left and top */
} Clip;

/* False if none of the box is visible. */
static inline bool clip_box(const pf_canvas *canvas, int64_t x, int64_t y, int64_t width,
                            int64_t height, Clip *clip) {
    View view = view_of(canvas);
    int64_t left = max64(x, view.left);
    int64_t top = max64(y, view.top);
    int64_t across = min64(x + width, view.right) - left;
    int64_t down = min64(y + height, view.bottom) - top;
    if (across <= 0 || down <= 0) {
        return false;
    }
    *clip = (Clip){pixel_at(canvas, left, top), (int)across, (int)down, left - x, top - y};
    return true;
}

/* pf_draw_line through a remap. */
void pf__remap_line(pf_canvas *canvas, pf_point from, pf_point to, const pf_remap *remap);

/* The same for pf_fill_ellipse; false, with nothing drawn, unless it is as small as a blob shadow.
 */
bool pf__remap_small_ellipse(pf_canvas *canvas, pf_point centre, pf_size radii,
                             const pf_remap *remap);

/* As the `copy` kernel, but the two boxes may overlap. */
void pf__move_box(const Kernels *kernels, Blit blit);

static inline void fill_box(pf_canvas *canvas, int64_t x, int64_t y, int64_t width, int64_t height,
                            int color) {
    Clip clip;
    if (clip_box(canvas, x, y, width, height, &clip)) {
        kernels_of(canvas)->fill(clip.pixels, canvas->pitch, clip.width, clip.height,
                                 (uint8_t)color);
    }
}

static inline void draw_stencil(pf_canvas *canvas, int64_t x, int64_t y, pf_size size,
                                const uint8_t *columns, const uint8_t *rows, int color) {
    Clip clip;
    if (clip_box(canvas, x, y, size.width, size.height, &clip)) {
        kernels_of(canvas)->stencil(&(Stencil){clip.pixels, canvas->pitch, columns + clip.skip_x,
                                               rows + clip.skip_y, clip.width, clip.height,
                                               (uint8_t)color});
    }
}

#endif
