/* A terrain as one walker meets it: what each cell costs, and which ways lead out of it. */
#ifndef PF_PATHS_GRID_H
#define PF_PATHS_GRID_H

#include "paths/costs.h"
#include "paths/stagger.h"

/* A search marks each cell with its distance, a flag, and the way back to where it began. Flows
 * hold marks, so the layout must never change. */
enum { MARK_WAY = 15, MARK_FLAG = 16, MARK_SHIFT = 5, MAX_DISTANCE = (1 << 27) - (1 << 12) };
#define UNMARKED UINT32_MAX

typedef struct Grid {
    CostReader reader;
    Lattice lattice;
    const CellLayout *layout;
    Stagger stagger;       /* if that is staggered, once the lattice has its box */
    uint32_t range;        /* as a distance */
    uint8_t *costs, *ways; /* row by row; each way is a bit */
    bool is_uneven;        /* some open cell that has been loaded costs more than 1 */
} Grid;

/* Each gives false after a warning. The options may be NULL. */
bool pf__path_grid_open(Grid *grid, const pf_terrain *terrain, const pf_path_options *options,
                        const char *call);
/* Sets the lattice's box to all that is within range of some cells. */
bool pf__path_grid_cover(Grid *grid, pf_rect cells);
/* Fills in part of it. */
bool pf__path_grid_load(Grid *grid, pf_rect part);

static inline int index_in(const Lattice *lattice, pf_point cell) {
    return cell.y * lattice->box.width + cell.x;
}

/* From a map's column and row to a lattice's. */
static inline pf_point lattice_cell(const Lattice *lattice, pf_point cell) {
    enum { FAR_OFF = 1 << 30 };
    return (pf_point){
        wrapped(pf_clamp(cell.x, -FAR_OFF, FAR_OFF) - lattice->box.x, lattice->period.width),
        wrapped(pf_clamp(cell.y, -FAR_OFF, FAR_OFF) - lattice->box.y, lattice->period.height)};
}

#endif
