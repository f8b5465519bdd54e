/* One frame of the raycaster. Walls are drawn first, and leave their outline for the rest. */
#ifndef PF_VIEW3D_RAYCAST_VIEW_H
#define PF_VIEW3D_RAYCAST_VIEW_H

#include "view3d/raycast/grid.h"

enum { FARTHEST_DEPTH = PF_FIXED(1024) };

typedef struct RaycastView {
    uint8_t *pixels; /* the viewport's corner */
    ptrdiff_t pitch;
    int width, height;
    int tick;
    const Kernels *kernels;
    pf_maze_style style;

    Ray view_ray;
    pf_fixed angle;
    pf_fixed camera_height; /* above the floor */
    int horizon;            /* the first row below it, which may be out of view */
    int64_t focal;          /* the pixels that a cell covers at a depth of 1, in 16.16 */
    /* With 32 bits after the point: the cells that a pixel covers at that depth, and by Axis the
     * heading through the middle of column 0 and its change from one column to the next. */
    int64_t pixel_size;
    int64_t first_heading[2], heading_step[2];
    int64_t fade; /* levels of light lost in a cell, in 16.16 */
    pf_remap identity;

    /* For each column: its wall's depth, and the rows that it covers. */
    pf_fixed depths[PF_MAX_SCREEN_WIDTH];
    int16_t tops[PF_MAX_SCREEN_WIDTH], bottoms[PF_MAX_SCREEN_WIDTH];
    Grid grid;
} RaycastView;

/* What the style's `cell_light` gives a place in 16.16, in 256ths of a level. */
int pf__cell_light(RaycastView *view, int64_t x, int64_t y);

static inline bool has_cell_light(const RaycastView *view) { return view->style.cell_light.first; }

/* The level that the viewer's own light gives. */
static inline int level_at(const RaycastView *view, int64_t depth, int shade) {
    int64_t lost = (depth * view->fade >> 32) + view->style.dimmer + shade;
    return (int)clamp64(PF_LIGHT_LEVELS - 1 - lost, 0, PF_LIGHT_LEVELS - 1);
}

static inline const pf_remap *light_at(const RaycastView *view, int64_t depth, int shade) {
    return view->style.light ? &view->style.light->levels[level_at(view, depth, shade)]
                             : &view->identity;
}

/* The same with the light of the cells at a place, which takes as much shade at its brightest. */
static inline const pf_remap *light_in_cells(RaycastView *view, int64_t depth, int shade, int64_t x,
                                             int64_t y) {
    int own = pf__cell_light(view, x, y) * (PF_LIGHT_LEVELS - shade) / PF_LIGHT_LEVELS;
    return &view->style.light->levels[pf_min(level_at(view, depth, shade) + (own + 128) / 256,
                                             PF_LIGHT_LEVELS - 1)];
}

/* The first column or row whose middle lies at or past an edge, given in 16.16. */
static inline int pixel_from(int64_t edge, int count) {
    return (int)clamp64((edge + PF_ONE / 2 - 1) >> 16, 0, count);
}

static inline WallTexture plain_texture(const RaycastView *view, int color) {
    return (WallTexture){&view->identity.to[(uint8_t)color], 0, 0, 1, 1};
}

/* Both give no corner if there is no such picture. */
WallTexture pf__image_texture(const RaycastView *view, pf_image image, int flip);
WallTexture pf__tile_texture(const RaycastView *view, pf_tile tile);

void pf__raycast_walls(RaycastView *view);
void pf__raycast_floors(RaycastView *view);
void pf__raycast_sprites(RaycastView *view);

#endif
