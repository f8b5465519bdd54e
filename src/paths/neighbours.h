/* All that searches know of how cells lie: which are neighbours, and how far apart two are. */
#ifndef PF_PATHS_NEIGHBOURS_H
#define PF_PATHS_NEIGHBOURS_H

#include <stdlib.h>
#include <string.h>

#include <pageflip/path.h>

/* A way is a step to a neighbour. The straight ones come first, and opposites are side by side. */
enum { EAST, WEST, SOUTH, NORTH, SOUTH_EAST, NORTH_WEST, SOUTH_WEST, NORTH_EAST, WAYS };
enum { STRAIGHT_WAYS = 4, NO_WAY = WAYS };
/* Unrolls a loop over them, which compilers will not. */
#define FOR_EACH_WAY(DO) DO(0) DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7)
/* Lengths are in fifths of a step. */
enum { STRAIGHT = 5, DIAGONAL = 7 };

static inline pf_point step_of_way(int way) {
    static const pf_point steps[WAYS + 1] = {{1, 0},   {-1, 0}, {0, 1},  {0, -1}, {1, 1},
                                             {-1, -1}, {-1, 1}, {1, -1}, {0, 0}};
    return steps[way];
}

static inline int way_of_step(int x, int y) {
    static const uint8_t ways[3][3] = {
        {NORTH_WEST, NORTH, NORTH_EAST}, {WEST, NO_WAY, EAST}, {SOUTH_WEST, SOUTH, SOUTH_EAST}};
    return ways[y + 1][x + 1];
}

static inline int opposite_way(int way) { return way ^ 1; }

/* The box of a map's cells that a search covers, and the steps that it takes. Flows hold one, and
 * saves hold those, so the layout must never change. */
typedef struct Lattice {
    pf_rect box;
    pf_size period;   /* the map's size along an axis on which it wraps; otherwise 0 */
    uint8_t diagonal; /* that step's length; with four ways, two straight steps */
    uint8_t cuts_corners;
    uint8_t walker_width, walker_height;
} Lattice;

static inline bool has_diagonals(const Lattice *lattice) { return lattice->diagonal <= DIAGONAL; }

static inline int length_of_way(const Lattice *lattice, int way) {
    return way < STRAIGHT_WAYS ? STRAIGHT : lattice->diagonal;
}

static inline int wrapped(int at, int period) {
    return period && (unsigned)at >= (unsigned)period ? pf_wrap(at, period) : at;
}

/* Here and below, cells count from the box's corner. The result may be outside the box. */
static inline pf_point neighbour_of(const Lattice *lattice, pf_point cell, int way) {
    pf_point step = step_of_way(way);
    return (pf_point){wrapped(cell.x + step.x, lattice->period.width),
                      wrapped(cell.y + step.y, lattice->period.height)};
}

static inline bool is_in_lattice(const Lattice *lattice, pf_point cell) {
    return (unsigned)cell.x < (unsigned)lattice->box.width &&
           (unsigned)cell.y < (unsigned)lattice->box.height;
}

/* Whether all its neighbours are in the box, and none is round an edge. */
static inline bool is_interior(const Lattice *lattice, pf_point cell) {
    return cell.x > 0 && cell.y > 0 && cell.x < lattice->box.width - 1 &&
           cell.y < lattice->box.height - 1;
}

/* How much further on a neighbour of such a cell is, in rows of `pitch` items. */
static inline int offset_of_way(int way, int pitch) {
    return step_of_way(way).y * pitch + step_of_way(way).x;
}

static inline int shortest_gap(int gap, int period) {
    return period ? wrapped(gap + period / 2, period) - period / 2 : gap;
}

/* From one cell to another, round an edge if that is shorter. */
static inline pf_point gap_between(const Lattice *lattice, pf_point from, pf_point to) {
    return (pf_point){shortest_gap(to.x - from.x, lattice->period.width),
                      shortest_gap(to.y - from.y, lattice->period.height)};
}

/* The length of the way across a gap, if nothing is in it. */
static inline int length_of_gap(const Lattice *lattice, pf_point gap) {
    int shorter = pf_min(abs(gap.x), abs(gap.y));
    return STRAIGHT * (abs(gap.x) + abs(gap.y) - 2 * shorter) + lattice->diagonal * shorter;
}

/* Takes a bit for each neighbour that is open, and leaves those that may be stepped to. It does a
 * cell in each byte. */
static inline uint64_t allowed_ways(const Lattice *lattice, uint64_t open) {
    const uint64_t ones = 0x0101010101010101;
    if (lattice->cuts_corners && has_diagonals(lattice)) {
        return open;
    }
    uint64_t allowed = ones * ((1 << STRAIGHT_WAYS) - 1);
    if (has_diagonals(lattice)) {
        allowed |= (open >> SOUTH & open >> EAST & ones) << SOUTH_EAST |
                   (open >> NORTH & open >> WEST & ones) << NORTH_WEST |
                   (open >> SOUTH & open >> WEST & ones) << SOUTH_WEST |
                   (open >> NORTH & open >> EAST & ones) << NORTH_EAST;
    }
    return open & allowed;
}

/* The ways that a best path may take after one, where costs are even: straight on, and round either
 * of two corners. A corner is there if the cell before lacks the way `unless`. */
typedef struct Turns {
    uint8_t onward, unless[2], round[2];
} Turns;

/* Whether those hold in a lattice. */
static inline bool has_turns(const Lattice *lattice) {
    return lattice->diagonal == DIAGONAL && lattice->box.width != lattice->period.width &&
           lattice->box.height != lattice->period.height;
}

static inline const Turns *turns_after(int way) {
    enum { E = 1 << EAST, W = 1 << WEST, S = 1 << SOUTH, N = 1 << NORTH };
    enum { SE = 1 << SOUTH_EAST, NW = 1 << NORTH_WEST, SW = 1 << SOUTH_WEST, NE = 1 << NORTH_EAST };
    static const Turns turns[WAYS] = {[EAST] = {E, {NE, SE}, {N | NE, S | SE}},
                                      [WEST] = {W, {NW, SW}, {N | NW, S | SW}},
                                      [SOUTH] = {S, {SE, SW}, {E | SE, W | SW}},
                                      [NORTH] = {N, {NE, NW}, {E | NE, W | NW}},
                                      [SOUTH_EAST] = {SE | S | E, {S, E}, {SW, NE}},
                                      [NORTH_WEST] = {NW | N | W, {N, W}, {NE, SW}},
                                      [SOUTH_WEST] = {SW | S | W, {S, W}, {SE, NW}},
                                      [NORTH_EAST] = {NE | N | E, {N, E}, {NW, SE}}};
    return &turns[way];
}

static inline unsigned forced_turns(const Turns *turns, unsigned before) {
    return (unsigned)(!(before & turns->unless[0]) * turns->round[0] |
                      !(before & turns->unless[1]) * turns->round[1]);
}

#endif
