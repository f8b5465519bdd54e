/* Wang tiles, which Tiled calls terrains: each says what lies at its sides and corners, so that the
 * ones which join up can be chosen. Games and the map editor both go by this. */
#ifndef PF_WORLD_JOINS_H
#define PF_WORLD_JOINS_H

#include "world/map.h"

/* A colour for each side and corner, clockwise from the top; 0 for none. */
typedef struct WangId {
    uint8_t at[8];
} WangId;

typedef struct WangTile {
    WangId wang_id;
    int first, end; /* the tile numbers that its set lies within; 0 if it is in none */
    int set;
    uint8_t color; /* the one that it has most of */
    /* Its set has walls or roads a cell thick, so a cell is all in a terrain or out of it. In other
     * sets, terrains meet in the middle of a tile. */
    bool fills_cell;
    uint32_t chance; /* beside others that fit as well; usually PF_ONE */
} WangTile;

/* A flipped tile was chosen with care, so it is in no set. */
const WangTile *pf__wang_tile(const Map *map, pf_tile tile);
/* The entry of a tile, to fill in; NULL if memory ran out. */
WangTile *pf__add_wang_tile(Map *map, int number);
uint8_t pf__main_color(WangId wang_id);

/* A layer's cells. It is the first member of its user's own struct. */
typedef struct JoinedLayer JoinedLayer;
struct JoinedLayer {
    const Map *map;
    pf_tile (*get)(const JoinedLayer *layer, pf_point cell); /* negative outside it */
    void (*put)(JoinedLayer *layer, pf_point cell, pf_tile tile);
    /* Whether a cell has just been painted with `paint`. If NULL, each cell has its own paint. */
    bool (*is_painted)(const JoinedLayer *layer, pf_point cell);
    pf_tile paint;
};

/* Makes the painted cells of a box, and those beside them, join up. */
void pf__join(JoinedLayer *layer, pf_rect cells);

/* How many tiles a rule's layout has, and making a set of them. False if memory ran out. */
int pf__joining_count(pf_joining joining);
bool pf__add_joining(Map *map, int first, pf_joining joining);
/* Joins all of a layer of a map that is being made. */
void pf__join_own_cells(Map *map, int layer);

#endif
