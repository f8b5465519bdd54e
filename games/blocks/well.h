/* One player's game. These are the rules alone: buttons go in, and events come out. */
#ifndef BLOCKS_WELL_H
#define BLOCKS_WELL_H

#include "piece.h"
#include "scoring.h"

/* Times are in ticks, at 60 a second. */
enum {
    REPEAT_DELAY = 10,
    REPEAT_INTERVAL = 2,
    LOCK_DELAY = 30,
    MAX_LOCK_RESETS = 15,
    ENTRY_TICKS = 4,
    CLEAR_TICKS = 22,
    QUEUE_LENGTH = 6,
    MAX_EARLY_PRESSES = 8,
    NOTHING_HELD = -1
};

enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_SOFT_DROP = 1 << 2,
    BUTTON_HARD_DROP = 1 << 3,
    BUTTON_TURN_RIGHT = 1 << 4,
    BUTTON_TURN_LEFT = 1 << 5,
    BUTTON_HOLD = 1 << 6
};

typedef struct Buttons {
    int held;
    int pressed; /* those that went down on this tick */
} Buttons;

enum {
    EVENT_ENTERED = 1 << 0,
    EVENT_MOVED = 1 << 1,
    EVENT_TURNED = 1 << 2,
    EVENT_HELD = 1 << 3,
    EVENT_DROPPED = 1 << 4, /* by `drop_rows` */
    EVENT_LOCKED = 1 << 5,  /* `feat` says to what effect */
    EVENT_LEVEL_UP = 1 << 6,
    EVENT_LOST = 1 << 7,
    EVENT_RAISED = 1 << 8
};

enum { PHASE_ENTRY, PHASE_FALLING, PHASE_CLEARING, PHASE_LOST };

typedef struct Well {
    pf_rng rng;
    Stack stack;
    uint8_t kinds[ROWS][COLUMNS]; /* which piece each filled cell came from */
    int32_t phase, phase_ticks;
    uint32_t full_rows; /* while clearing, bit y for row y */

    int32_t bag; /* a bit for each kind that is still to be dealt */
    int32_t queue[QUEUE_LENGTH];
    int32_t held, hold_used;

    Piece piece;   /* the one falling, or else the one that locked last */
    pf_fixed fall; /* the part of a row that gravity has built up */
    int32_t kick;  /* that of its last move, if that was a turn; else NO_KICK */
    int32_t lock_ticks, lock_resets, lowest_y;
    int32_t hard_dropped, drop_rows;

    int32_t slide, slide_ticks;               /* the way that is held, -1 to 1, and for how long */
    uint8_t early_presses[MAX_EARLY_PRESSES]; /* made between pieces, and kept for the next */
    int32_t early_count;

    Tally tally;
    Feat feat;
    int32_t events; /* of the last tick */
} Well;

/* Wells started with the same seed deal the same pieces. */
void well_start(Well *well, uint64_t seed, int level);
void well_tick(Well *well, Buttons buttons);
/* Between pieces: pushes in rows of stone from below, each with a gap in one column. */
void well_raise(Well *well, int rows, int gap);
/* The ticks for which a piece may rest before it locks. */
int well_lock_delay(const Well *well);

#endif
