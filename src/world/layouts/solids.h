/* Boxes among the solid cells of a slanted map. Such a cell is solid all over, or not at all. */
#ifndef PF_WORLD_LAYOUTS_SOLIDS_H
#define PF_WORLD_LAYOUTS_SOLIDS_H

#include "world/cells.h"
#include "world/layouts/visit.h"

bool pf__touches_solid(const Cells *cells, View box);
/* How far a box can go along one axis, up to a limit. As for pf__sweep_x, only the pixels that it
 * would newly cover count. */
int pf__free_distance(const Cells *cells, pf_rect box, pf_point way, int limit);
/* A box round a pixel that is all in its cell, or all outside the map. */
pf_rect pf__patch_at(const Cells *cells, pf_point pixel, pf_shape *shape);

#endif
