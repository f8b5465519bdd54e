/* Two wells against each other: rows cleared in one rise, with a gap, in the other. */
#ifndef BLOCKS_VERSUS_H
#define BLOCKS_VERSUS_H

#include "player.h"

enum { SIDES = 2, WINS_NEEDED = 2, MAX_RISING = 8 };

typedef struct Versus {
    pf_rng gaps; /* apart from the wells' own, so that both go on dealing the same pieces */
    int32_t incoming[SIDES]; /* rows that rise when that side next locks a piece and clears none */
    int32_t sent[SIDES], wins[SIDES];
} Versus;

/* Starts a round, and keeps the wins. */
void versus_start(Versus *versus, Player players[SIDES], uint64_t seed, int level);
/* Returns whether the round is over. */
bool versus_tick(Versus *versus, Player players[SIDES], const Buttons buttons[SIDES]);
int rows_sent_by(Feat feat);

#endif
