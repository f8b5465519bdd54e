/* Canvases: pixels to draw on, with a viewport, an origin, a palette and a scanline table. */
#ifndef PF_CANVAS_H
#define PF_CANVAS_H

#include "base.h"
#include "palette.h"

/* ---- Without an app ---- */

/* Owns images and fonts, and the choice of vector kernels. An app has one: see pf_app_gfx. */
typedef struct pf_gfx pf_gfx;

typedef struct pf_gfx_options {
    /* "scalar", "words", "sse2", "avx2", "avx512", "neon" or "wasm", in any case; default
     * PAGEFLIP_KERNELS, else the fastest. */
    const char *kernels;
    int tick_rate; /* ticks a second, for animations; default 60 */
} pf_gfx_options;

/* Makes an empty pf_gfx. A kernel set that this CPU or build lacks is refused by name. */
PF_API pf_gfx *pf_gfx_create(const pf_gfx_options *options, pf_error *error);
/* Frees it with all of its images and fonts. NULL is ignored. */
PF_API void pf_gfx_destroy(pf_gfx *gfx);
/* The name of the kernel set in use. Every set draws the same pixels. */
PF_API const char *pf_gfx_kernels(const pf_gfx *gfx);

/* ---- Canvases ---- */

/* Read any field. Write to the pixels and the palette; change the rest through calls. */
typedef struct pf_canvas {
    uint8_t *pixels; /* palette indices: (x, y) is pixels[y * pitch + x] */
    int width, height, pitch;
    pf_rect viewport; /* drawing changes nothing outside it */
    pf_point origin;  /* added to every position that is drawn or read */
    int tick;         /* on an app's pages, the number of ticks run so far */
    pf_gfx *gfx;
    struct pf_scanlines *scanlines; /* NULL for wrapped pixels and images */
    pf_palette palette;
} pf_canvas;

/* Makes a canvas of index 0 with pixels and a scanline table of its own, like an app's page.
 * Its pitch may be more than its width. With a NULL `gfx`, it can draw all but images and fonts. */
PF_API pf_canvas *pf_canvas_create(pf_gfx *gfx, int width, int height, pf_error *error);
/* Frees a canvas from pf_canvas_create. NULL is ignored. */
PF_API void pf_canvas_destroy(pf_canvas *canvas);
/* A canvas over the caller's bytes, such as an array in the state. Nothing is allocated.
 * A pitch of 0 means `width`. Impossible sizes give an empty canvas, which ignores drawing. */
PF_API pf_canvas pf_canvas_wrap(pf_gfx *gfx, uint8_t *pixels, int width, int height, int pitch);

/* Confines all drawing to a box, given from the canvas's corner whatever the origin. */
PF_API void pf_set_viewport(pf_canvas *canvas, int x, int y, int width, int height);
/* Says where on the canvas (0, 0) falls. To scroll, pass minus the camera's position. */
PF_API void pf_set_origin(pf_canvas *canvas, int x, int y);
/* Opens the viewport to the whole canvas and puts the origin back in its corner. */
PF_API void pf_reset_view(pf_canvas *canvas);

/* ---- Moving rows of pixels ---- */

typedef enum pf_pixel_order {
    PF_LINEAR, /* left to right */
    PF_PLANAR  /* each row as four runs in turn; run p holds its pixels with x mod 4 = p */
} pf_pixel_order;

/* Copies width x height bytes, row after row with no padding, into a box. Planar x counts from the
 * box's left edge. */
PF_API void pf_upload(pf_canvas *canvas, pf_rect box, const uint8_t *bytes, pf_pixel_order order);
/* The reverse of pf_upload. Pixels outside the viewport come out as 0. */
PF_API void pf_download(const pf_canvas *canvas, pf_rect box, uint8_t *bytes, pf_pixel_order order);

/* ---- Scanline effects ----
 * These change how a canvas is shown, not its pixels. Rows count from its top, whatever the
 * viewport and origin. A canvas with no scanline table ignores them. */

/* Shows an index in another colour from row y down, until a lower row changes it again. */
PF_API void pf_scanline_color(pf_canvas *canvas, int y, int index, pf_color color);
/* Changes all 256 colours from row y down. The palette is copied. */
PF_API void pf_scanline_palette(pf_canvas *canvas, int y, const pf_palette *palette);
/* Makes row y alone show the pixels that lie dx to the right and dy below, wrapping round. */
PF_API void pf_scanline_offset(pf_canvas *canvas, int y, int dx, int dy);
/* Takes all scanline effects away. */
PF_API void pf_reset_scanlines(pf_canvas *canvas);

/* ---- What a canvas shows ---- */

/* Writes the whole canvas as it is shown, one 0xFFRRGGBB value a pixel. `pitch` counts values, and
 * 0 means the width. */
PF_API void pf_canvas_to_rgb(const pf_canvas *canvas, uint32_t *out, int pitch);
/* A hash of its size, indices, palette and scanline table: the `frame` that --hash prints. */
PF_API uint64_t pf_canvas_hash(const pf_canvas *canvas);

#endif
