/* The rules of one round: moves in, cues out. They know nothing of input, pictures or sound. */
#ifndef BLAST_ROUND_H
#define BLAST_ROUND_H

#include <pageflip.h>

enum { SECOND = 60, SEATS = 4 };

/* The grid has a ring of wall round the largest arena, so every open cell has four neighbours. */
enum { ARENA_COLUMNS = 21, ARENA_ROWS = 13 };
enum { COLUMNS = ARENA_COLUMNS + 2, ROWS = ARENA_ROWS + 2, CELLS = COLUMNS * ROWS };

/* Positions count in steps. The middle of a cell is at its column and row times SPAN. */
enum { SPAN = 256, BELT_SPEED = 6, ROLL_SPEED = 40 };

enum { FUSE_TICKS = 150, CHAIN_TICKS = 4, FLAME_TICKS = 30, DYING_TICKS = 70, SHIELD_TICKS = 90 };
enum { DOOM_WARNING = 2 * SECOND, DOOM_PACE = 12, FALL_TICKS = 24 };
enum { MAX_BOMBS = 8, MAX_RANGE = 8, MAX_BOOTS = 5, ALL_BOMBS = SEATS * MAX_BOMBS };
enum { MAX_CUES = 48 };

typedef enum Way { STILL, LEFT, RIGHT, UP, DOWN, WAYS } Way;
typedef enum Ground { WALL, FLOOR, CRATE, FALLEN } Ground;
typedef enum Item { NO_ITEM, MORE_BOMBS, MORE_RANGE, BOOTS, KICK, SHIELD, ITEM_KINDS } Item;

typedef struct Cell {
    uint8_t ground;
    uint8_t item;  /* hidden while there is a crate */
    uint8_t belt;  /* the Way that it carries things */
    uint8_t flame; /* ticks left; a crate burns as long, and then is gone */
    uint8_t arms;  /* a bit for each Way in which the flame goes on */
    uint8_t bomb;  /* 1 + its place in `bombs`, or 0 */
    uint16_t doom; /* the tick after time is up on which a block lands here; 0 for never */
} Cell;

typedef struct Bomb {
    pf_point at;
    int32_t fuse; /* 0 for a free place */
    int32_t owner, range;
    int32_t rolling; /* a Way, once it is kicked */
} Bomb;

typedef enum Life { ABSENT, ALIVE, DEAD } Life;

typedef struct Bomber {
    pf_point at;
    int32_t life, dead_ticks;
    int32_t facing;
    int32_t stride; /* steps walked since it last stood still */
    int32_t bombs, range, boots, kicks, shield;
    int32_t safe_ticks; /* after its shield has broken */
} Bomber;

/* What a player or a bot wants on a tick. */
typedef struct Move {
    int dx, dy;
    bool drop;
} Move;

typedef enum CueKind {
    CUE_DROP,
    CUE_BLAST,
    CUE_CRATE,
    CUE_ITEM,
    CUE_KICK,
    CUE_SHIELD,
    CUE_DEATH,
    CUE_ALARM,
    CUE_BLOCK,
    CUE_KINDS
} CueKind;

/* Something to be heard and seen. */
typedef struct Cue {
    int32_t kind;
    pf_point at;
} Cue;

typedef struct Round {
    int32_t ticks;
    int32_t time_limit; /* the tick on which sudden death begins */
    pf_rng rng;
    Cell cells[CELLS];
    Bomb bombs[ALL_BOMBS];
    Bomber bombers[SEATS];
    int32_t cue_count; /* of the last tick */
    Cue cues[MAX_CUES];
} Round;

static const pf_point HEADINGS[WAYS] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
static const Way OPPOSITE[WAYS] = {STILL, RIGHT, LEFT, DOWN, UP};

static inline int cell_at(pf_point at) {
    return (at.y + SPAN / 2) / SPAN * COLUMNS + (at.x + SPAN / 2) / SPAN;
}
static inline pf_point middle_of(int cell) {
    return (pf_point){cell % COLUMNS * SPAN, cell / COLUMNS * SPAN};
}
static inline int beside(int cell, int way) {
    return cell + HEADINGS[way].y * COLUMNS + HEADINGS[way].x;
}
static inline bool is_open(const Round *round, int cell) {
    return round->cells[cell].ground == FLOOR && !round->cells[cell].bomb;
}
/* Steps a tick. */
static inline int speed_of(const Bomber *bomber) { return 15 + 2 * bomber->boots; }

/* ---- round.c ---- */

void round_tick(Round *round, const Move moves[SEATS]);
/* A tick after the round is decided: fuses are out, and flames die down. */
void round_settle(Round *round);
void add_cue(Round *round, CueKind kind, pf_point at);
int count_alive(const Round *round);
/* Ticks until a block lands on a cell; INT32_MAX if none will. */
int ticks_to_doom(const Round *round, int cell);

/* ---- bombs.c ---- */

int bombs_left(const Round *round, int seat);
void drop_bomb(Round *round, int seat);
void remove_bomb(Round *round, int cell);
void run_bombs(Round *round);
/* Lists the cells that a blast from `cell` reaches in one direction. Returns how many. */
int trace_blast(const Round *round, int cell, int way, int range, int reached[MAX_RANGE]);

/* ---- motion.c ---- */

void move_bomber(Round *round, Bomber *bomber, Move move);
void move_bomb(Round *round, Bomb *bomb);

#endif
