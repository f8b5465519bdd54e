/* A bot's forecast: when each cell will be deadly, and which moves leave a way out. */
#ifndef BLAST_DANGER_H
#define BLAST_DANGER_H

#include "round.h"

enum { NEVER = 9999 };

/* In ticks from now. */
typedef struct Danger {
    int16_t from[CELLS], until[CELLS];
} Danger;

void forecast(Danger *danger, const Round *round);
/* A bit for each Way, STILL too, after which a bomber can outlive all that is forecast, with
 * `margin` ticks to spare at every cell. */
int safe_ways(const Danger *danger, const Round *round, const Bomber *bomber, int margin);

#endif
