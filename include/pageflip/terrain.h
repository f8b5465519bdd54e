/* A map as it is in play, as one value: finding things in it, changing its tiles, and drawing it.
 *
 *     static pf_terrain level;
 *     load:    level = (pf_terrain){pf_app_gfx(app), pf_load_map(app, "level.tmx")};
 *     init:    game->hero.box = pf_find_box(&level, "start");
 *     update:  pf_body_move(&game->hero, &level);
 *     draw:    pf_draw_terrain(page, &level);
 *
 * Bodies, rays and particles take the same value: see body.h. What a map's file says of its layers
 * and tiles is in map.h.
 */
#ifndef PF_TERRAIN_H
#define PF_TERRAIN_H

#include "base.h"
#include "camera.h"
#include "canvas.h"
#include "map.h"
#include "numbers.h"

/* A lift, a raft, a door or a crusher. It goes through tiles, and nothing stops it. */
typedef struct pf_platform {
    pf_rect box;                     /* an empty one takes no part */
    int32_t one_way;                 /* if not 0, only its top is solid, and only from above */
    pf_fixed dx, dy;                 /* for pf_platform_move */
    uint16_t fraction_x, fraction_y; /* of a pixel, saved up */
    pf_point moved;                  /* by its latest move: what it carries and pushes bodies by */
} pf_platform;

/* It holds pointers, so it is not for the state. Make one in load, pointing into pf_state; or, if
 * the map or the count varies in play, where it is needed. */
typedef struct pf_terrain {
    const pf_gfx *gfx;         /* pf_app_gfx(app), or page->gfx in draw */
    pf_map map;                /* outside it, or with none, all is open */
    const pf_changes *changes; /* the state's table, or NULL; only pf_set_cell writes to it */
    const pf_platform *platforms;
    int platform_count;
} pf_terrain;

/* Its map's size, counts and properties. */
PF_API pf_map_info pf_describe_terrain(const pf_terrain *terrain);
/* A camera that fills the page, centred on a point as nearly as the map's bounds allow. Along an
 * axis on which the map wraps, it has no bounds. */
PF_API pf_camera pf_camera_on(const pf_terrain *terrain, int x, int y);

/* ---- Objects ---- */

/* The next object after `previous` (NULL to start) with this name or class; NULL if there is none.
 * Letter case is ignored, except in a name of one character. */
PF_API const pf_object *pf_find_object(const pf_terrain *terrain, const char *name,
                                       const pf_object *previous);
/* The box of the first such object; all zero if there is none, with a warning if no loaded map
 * knows the name. */
PF_API pf_rect pf_find_box(const pf_terrain *terrain, const char *name);

/* ---- Cells ---- */

/* The pixel at a cell's middle. Here a cell is a pf_point of its column and row. */
PF_API pf_point pf_cell_center(const pf_terrain *terrain, pf_point cell);
/* Writes its outline in pixels, clockwise, and returns how many corners that has: 4 or 6. */
PF_API int pf_cell_corners(const pf_terrain *terrain, pf_point cell, pf_point corners[6]);
/* Writes the map's cells that share a side with it, clockwise, and returns how many there are. */
PF_API int pf_cell_neighbors(const pf_terrain *terrain, pf_point cell, pf_point neighbors[6]);
/* How many steps to such a neighbour it takes from one cell to another, if nothing is in the way.
 */
PF_API int pf_cell_distance(const pf_terrain *terrain, pf_point from, pf_point to);

/* The tile in a cell; 0 outside the map. */
PF_API pf_tile pf_cell_tile(const pf_terrain *terrain, int layer, int column, int row);
/* A cell's shape, from the foremost layer that gives it one, hidden or not; empty outside the map.
 * Layers with parallax do not count. */
PF_API pf_shape pf_cell_shape(const pf_terrain *terrain, int column, int row);
/* Lists the tiles of a class that a box of pixels touches, from the top, in layers with no
 * parallax. Returns how many there are, of which the first `capacity` are written. */
PF_API int pf_find_cells(const pf_terrain *terrain, pf_rect box, const char *class_name,
                         pf_cell *found, int capacity);
/* Whether there is any such tile. The first is written to `first`, which may be NULL. */
PF_API bool pf_touches(const pf_terrain *terrain, pf_rect box, const char *class_name,
                       pf_cell *first);
/* Puts a tile at a cell's layer, column and row, by way of the table of changes; a bound layer
 * needs none. Putting back what the map has there frees its place in the table. False outside the
 * map; and, with a warning, in draw, if the table is full, or if there is no such layer or tile. */
PF_API bool pf_set_cell(const pf_terrain *terrain, pf_cell cell, pf_tile tile);
/* The same, but that tile and its neighbours then get the edges that join up, as in the editor.
 * Tiles join by a rule's `joins`, or by a terrain set from Tiled. */
PF_API bool pf_paint_cell(const pf_terrain *terrain, pf_cell cell, pf_tile tile);
/* Gives a whole layer its edges, once it has been generated with any tile of each set. */
PF_API bool pf_join_tiles(const pf_terrain *terrain, int layer);

/* ---- Drawing ---- */

/* Fills the viewport from the visible layers, with the map's (0, 0) at the canvas's origin and its
 * animations at the canvas's tick. The time it takes follows the viewport's size, not the map's.
 * Platforms are the game's to draw. */
PF_API void pf_draw_terrain(pf_canvas *canvas, const pf_terrain *terrain);
PF_API void pf_draw_terrain_with(pf_canvas *canvas, const pf_terrain *terrain,
                                 const pf_map_style *style);

#endif
