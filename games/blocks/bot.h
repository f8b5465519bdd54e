/* The player of the demo. It sees what a person sees, and presses the same buttons. */
#ifndef BLOCKS_BOT_H
#define BLOCKS_BOT_H

#include "well.h"

typedef struct Bot {
    Piece goal; /* of another kind than the falling piece, if it means to hold */
    int32_t wait;
} Bot;

/* What to press on the coming tick. Call it before each well_tick. A `handicap` adds that many
 * ticks between presses, for as long as gravity leaves time for them. */
Buttons bot_play(Bot *bot, const Well *well, int handicap);

#endif
