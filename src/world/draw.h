/* What the parts of drawing a map share. While one is drawn the canvas's origin is (0, 0), so that
 * whatever is near the viewport has a position that fits an int. */
#ifndef PF_WORLD_DRAW_H
#define PF_WORLD_DRAW_H

#include "gfx/view.h"
#include "world/cells.h"

/* Where the (0, 0) of something is on the canvas. */
typedef struct Shift {
    int64_t x, y;
} Shift;

/* The figures of one layer that are still to be drawn, from back to front. */
typedef struct Figures {
    const pf_figure *next, *end;
    Shift shift;
} Figures;

/* One layer on its way to a canvas. */
typedef struct Pass {
    pf_canvas *canvas;
    Cells cells;
    int layer;
    Shift shift;
    pf_image_style paint; /* only a remap and a blend */
    Figures *figures;
    const char *call;   /* the public one, for warnings */
    pf_cell_array seen; /* or all zero, if there is no fog */
    pf_image_style dim_paint;
} Pass;

/* Whatever is brought in by this is still far out of sight. */
static inline int within_reach(int64_t position) {
    return (int)clamp64(position, INT32_MIN / 2, INT32_MAX / 2);
}

/* pf_draw_map_with, for a map whose (0, 0) is at `place` and whose parallax follows `window`. */
void pf__draw_map_at(pf_canvas *canvas, pf_map map, const pf_changes *changes,
                     const pf_map_style *style, pf_point place, pf_rect window, const char *call);
void pf__draw_tile_layer(const Pass *pass);
void pf__draw_slanted_layer(const Pass *pass);
/* The paint for what stands in a cell, if there is fog; NULL if that has not been seen. */
const pf_image_style *pf__paint_in_fog(const Pass *pass, pf_point cell);
void pf__draw_scenery(const Pass *pass);

/* Sorts by layer, then by ground. Those with no such layer go to the last. */
void pf__sort_figures(const pf_gfx *gfx, pf_figure *figures, int count, int layer_count);
int pf__figure_layer(const pf_figure *figure);
/* Draws a style's figures where there is no map to put them in. `style` may be NULL. */
void pf__draw_figures_alone(pf_canvas *canvas, const pf_map_style *style);
/* Draws those whose ground is above a row of the canvas. */
void pf__draw_figures_above(pf_canvas *canvas, Figures *figures, int64_t y);

#endif
