/* Worlds: maps laid side by side, from Tiled's .world files or LDtk's projects. To load one, see
 * assets.h.
 *
 * Each room is an ordinary map, with pixels and cells that count from its own corner. One table of
 * changes can serve them all, and an object's `key` is unique across them. */
#ifndef PF_WORLD_H
#define PF_WORLD_H

#include "map.h"

/* A plain value, fit for the state. The handle follows from the world's name alone. */
typedef struct pf_world {
    uint32_t id; /* 0 for no world */
} pf_world;

/* A plain value too; all zero for no room. */
typedef struct pf_room {
    pf_map map;
    pf_point origin; /* the world's pixel at the map's (0, 0) */
    pf_rect bounds;  /* the map's, in the world's pixels */
} pf_room;

/* How many rooms a world has; 0, with a warning, if the handle is stale. */
PF_API int pf_room_count(const pf_gfx *gfx, pf_world world);
/* A room by its position in the file, from 0. */
PF_API pf_room pf_room_by_index(const pf_gfx *gfx, pf_world world, int index);
/* The first room that holds a pixel of the world. */
PF_API pf_room pf_room_at(const pf_gfx *gfx, pf_world world, int x, int y);
/* The room that a map is. */
PF_API pf_room pf_room_of(const pf_gfx *gfx, pf_world world, pf_map map);
/* Draws each room that is in view as pf_draw_terrain_with does, cut to its bounds, with the world's
 * (0, 0) at the canvas's origin. Figures are in the world's pixels too. */
PF_API void pf_draw_world(pf_canvas *canvas, pf_world world, const pf_changes *changes,
                          const pf_map_style *style);

#endif
