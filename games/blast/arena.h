/* The arenas: every Tiled map in the folder "arenas", of the game and of its mods. */
#ifndef BLAST_ARENA_H
#define BLAST_ARENA_H

#include "round.h"

enum { TILE = 32, MAX_ARENAS = 32 };

typedef struct Arena {
    pf_terrain terrain;
    char title[20];
    pf_point corner;       /* the cell of the grid where the map's first lies */
    int crate_layer;       /* is drawn from the round, not from the map */
    pf_tile crates[CELLS]; /* what stands on each cell, as far as chance allows */
    int crate_percent, item_percent;
    Round opening; /* with all crates and all seats */
} Arena;

void arenas_load(pf_app *app);
int arena_count(void);
const Arena *arena_at(int index);

/* Reads a map. Returns what is wrong with it, or NULL. */
const char *arena_read(Arena *arena, const pf_gfx *gfx, pf_map map);
/* Sets a round up for the seats that are taken. */
void round_start(Round *round, const Arena *arena, const bool taken[SEATS], uint32_t seed);

#endif
