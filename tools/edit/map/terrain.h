/* Tiled's terrains, which say what lies at each edge and corner of a tile. With them, painting
 * chooses the tiles that join up. */
#ifndef PF_TOOLS_EDIT_MAP_TERRAIN_H
#define PF_TOOLS_EDIT_MAP_TERRAIN_H

#include "edit/board/paint.h"
#include "edit/map/markup.h"

/* A colour for each side and corner, clockwise from the top; 0 for none. */
typedef struct WangId {
    uint8_t at[8];
} WangId;

typedef struct TerrainTile {
    WangId wang_id;
    int first, end; /* the tile numbers that its terrain set lies within; 0 if it is in none */
    int set;
    uint8_t color; /* the one that it has most of */
    /* Its set has walls or roads a cell thick, so a cell is all in a terrain or out of it. In other
     * sets, terrains meet in the middle of a tile. */
    bool fills_cell;
    double chance;
} TerrainTile;

/* Reads a tileset's terrains into `tiles`, which is indexed by tile number. */
void read_terrains(const Markup *markup, Node tileset, int first, int count, TerrainTile *tiles);

struct Level;
/* Makes the cells that a paint has touched, and those round them, join up. */
void join_terrain(const struct Level *level, const Painter *paint, int32_t painted);

#endif
