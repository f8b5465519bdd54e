/* What the cells of a terrain cost to enter, or to see through, as bytes from 1 to PF_BLOCKED. */
#ifndef PF_PATHS_COSTS_H
#define PF_PATHS_COSTS_H

#include <pageflip/path.h>
#include <pageflip/sight.h>

#include "world/cells.h"

enum { REMEMBERED_TILES = 256 };

/* What a tile does to the layers behind it: they become (behind & keep) | set. */
typedef struct TileEffect {
    uint32_t key; /* 0 if unused */
    uint16_t keep, set;
} TileEffect;

/* Lasts for one public call. */
typedef struct CostReader {
    pf_terrain terrain;
    Cells cells;
    const char *call;
    const pf_path_options *walker; /* one of these two is NULL */
    const pf_sight_options *viewer;
    pf_point ends[2]; /* of a path, which `blocked` cannot take */
    int end_count;
    uint8_t lone_costs[REMEMBERED_TILES]; /* by tile, on a map of one layer; 0 until known */
    bool has_effects;
    TileEffect effects[REMEMBERED_TILES];
} CostReader;

/* False, with a warning, if there is no map or the options are unusable. */
bool pf__costs_open(CostReader *reader, const pf_terrain *terrain, const pf_path_options *walker,
                    const pf_sight_options *viewer, const char *call);
/* Reads any box of cells. Those outside the map are blocked. */
void pf__costs_read(CostReader *reader, pf_rect box, uint8_t *out, int pitch);

/* For a viewer, if the terrain is nothing but one bound array of bytes: a cell's. Otherwise NULL.
 */
const uint8_t *pf__costs_in_place(const CostReader *reader, pf_point cell, ptrdiff_t *pitch);
uint8_t pf__learn_lone_cost(CostReader *reader, pf_tile tile);
/* A tile's cost on a map of one layer. */
static inline uint8_t lone_cost(CostReader *reader, pf_tile tile) {
    uint8_t cost = tile < REMEMBERED_TILES ? reader->lone_costs[tile] : 0;
    return cost ? cost : pf__learn_lone_cost(reader, tile);
}

/* bring_onto_map, with a warning. */
bool pf__check_on_map(const CostReader *reader, pf_point *cell);

#endif
