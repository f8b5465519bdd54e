/* Reading many cells of one map quickly, changes included: for bodies, paths and rays. */
#ifndef PF_WORLD_CELLS_H
#define PF_WORLD_CELLS_H

#include "world/changes.h"
#include "world/map_mistakes.h"

/* Good until the map or its table changes. */
typedef struct Cells {
    const Map *map; /* NULL for a stale handle, and then every cell is empty */
    Changes changes;
    bool ignores_state; /* bound layers give the map's own tiles */
} Cells;

/* `call` is the public one, for a warning if there is no such map. */
static inline Cells cells_of(const pf_gfx *gfx, pf_map map, const pf_changes *changes,
                             const char *call) {
    return (Cells){checked_map(gfx, map, call), pf__changes_of(changes, map)};
}

/* As pf_shape_at and pf_tile_at. */
pf_shape pf__shape_at(const Cells *cells, int column, int row);
pf_tile pf__tile_at(const Cells *cells, int layer, int column, int row);
/* pf_set_cell and pf_set_tile, on behalf of another call. */
bool pf__set_cell(pf_terrain terrain, pf_cell cell, const char *call);
bool pf__set_tile(const pf_gfx *gfx, pf_map map, pf_changes *changes, pf_cell cell,
                  const char *call);

#endif
