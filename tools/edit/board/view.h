/* A window on something large, which zooms and pans. "Pixels" are those of what it shows. */
#ifndef PF_TOOLS_EDIT_BOARD_VIEW_H
#define PF_TOOLS_EDIT_BOARD_VIEW_H

#include "edit/ui/screen.h"

typedef struct Camera {
    pf_rect box;    /* on the screen */
    pf_rect extent; /* of what it shows; some of that is always kept in sight */
    double scale;   /* 0 until it is first placed */
    double min_scale, max_scale;
    double x, y;   /* how far it has scrolled, on the screen: always whole numbers */
    bool is_tight; /* it shows no space round the extent that it need not */
} Camera;

/* Says where the view is now. The first time, it fits the extent, within `first_scales`. */
void view_place(Camera *view, pf_rect box, pf_rect extent, const double first_scales[2]);
/* The largest scale at which all of the extent shows, and in the middle. */
void view_fit(Camera *view);
/* `about` is the point of the screen that stays put. */
void view_zoom(Camera *view, int steps, pf_point about);
void view_pan(Camera *view, double dx, double dy);
void view_centre(Camera *view, pf_point pixel);
/* Scrolls no further than it must to show these pixels. */
void view_reveal(Camera *view, pf_rect pixels);

pf_point view_pixel_at(const Camera *view, pf_point on_screen);
pf_rect view_on_screen(const Camera *view, pf_rect pixels);
/* The pixels that are in sight. */
pf_rect view_seen(const Camera *view);

/* Pixels to show, and how. */
typedef struct Art {
    pf_pixels pixels;
    pf_point at;
    const pf_palette *palette;
    const uint8_t *alphas; /* for each index; or NULL */
    uint32_t strength;     /* to 256; default all of it */
    uint32_t tint;         /* mixed into each colour, unless it is 0 */
} Art;

void view_show(const Camera *view, Screen *screen, const Art *art);
/* The squares that stand for nothing, to show behind see-through pixels. */
void view_show_checks(const Camera *view, Screen *screen, pf_rect pixels);
/* Lines round each cell of a box of pixels. */
void view_show_grid(const Camera *view, Screen *screen, pf_rect pixels, pf_size cell, int color);

#endif
