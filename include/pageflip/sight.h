/* Field of view, and fog of war.
 *
 *     uint8_t seen[ROWS][COLUMNS];                                            in the state
 *     pf_look_from(PF_CELLS(game->seen), &level, hero_cell, &(pf_sight_options){.radius = 8});
 *     if (game->seen[row][column] == PF_IN_SIGHT) ...
 *     pf_draw_fog(page, &level, PF_CONST_CELLS(game->seen), NULL);            in draw
 *
 * To forget a map, zero the array. A cell is a pf_point of its column and row. Sight is symmetric:
 * of two open cells, each sees the other or neither does.
 */
#ifndef PF_SIGHT_H
#define PF_SIGHT_H

#include "base.h"
#include "canvas.h"
#include "map.h"
#include "numbers.h"
#include "palette.h"
#include "terrain.h"

/* Solid tiles, slopes and solid platforms block sight. A tile's `opaque` property, true or false,
 * wins over its shape, and these lists of classes win over both. */
typedef struct pf_sight_options {
    int radius;                 /* in cells; default no limit */
    pf_fixed facing, cone;      /* angles: the view's middle, and its width; default all round */
    bool hides_walls;           /* by default, what blocks sight is itself seen */
    bool adds;                  /* what was in sight stays so: for a second viewer */
    const char *see_through[8]; /* such as water and windows */
    const char *opaque[8];      /* such as smoke and long grass */
} pf_sight_options;

/* Marks the cells that can be seen from one as PF_IN_SIGHT, and those that were as PF_REMEMBERED.
 * `seen` is PF_CELLS of a uint8_t array that is at least as large as the map. */
PF_API void pf_look_from(pf_cell_array seen, const pf_terrain *terrain, pf_point cell,
                         const pf_sight_options *options);
/* Whether pf_look_from would mark one cell. It needs no array, and reads only what lies between. */
PF_API bool pf_can_see(const pf_terrain *terrain, pf_point from, pf_point to,
                       const pf_sight_options *options);
/* What the array holds for a cell, on a map that wraps too; PF_UNSEEN outside the map. */
PF_API int pf_sight_at(pf_cell_array seen, const pf_terrain *terrain, pf_point cell);

typedef struct pf_fog_style {
    int color;                  /* covers unseen cells */
    const pf_remap *remembered; /* dims those cells; default: every other pixel is `color` */
} pf_fog_style;

/* Covers the cells that are not in sight, with the map's (0, 0) at the canvas's origin. For tall
 * tiles on an isometric or hexagonal map, see `seen` in pf_map_style. */
PF_API void pf_draw_fog(pf_canvas *canvas, const pf_terrain *terrain, pf_cell_array seen,
                        const pf_fog_style *style);

#endif
