/* Finding the way: shared distance fields over the maps as they were loaded, A* over the maps as
 * they are now, and the choice of exits between maps. */
#ifndef PF_TOWN_PATHS_H
#define PF_TOWN_PATHS_H

#include "town/town.h"

enum { FAR_AWAY = 1 << 29, NO_EXIT = NONE - 1 };

/* Where a walk ends. */
typedef struct Goal {
    int area;
    Cell cell;
    int reach;          /* steps short of the cell that will do */
    const Place *place; /* if given, any cell will do where its field is under `cost_limit` */
    int cost_limit;
    const Place *within; /* if given, the walk keeps inside it */
} Goal;

static inline Goal goal_of_place(const Place *place) {
    return (Goal){.area = place->area, .cell = place->middle, .place = place, .cost_limit = 1};
}

typedef struct Search {
    Goal goal;
    int limit;     /* of cells to look at */
    bool is_asked; /* by pf_find_path, so the walkers' limit does not hold */
    /* If given, these take the place of the goal, and add to the walls. */
    bool (*accepts)(const void *context, Cell cell);
    bool (*avoids)(const void *context, Cell cell);
    const void *context;
    int visited; /* results */
    Cell end;
} Search;

/* Returns how many steps the cheapest path has, leaving them in the scratch; -1 if none is found.
 */
int pf__search(const LiveArea *live, Cell from, Search *search);
/* A lower bound on the cost from a cell of the goal's area; 0 if it is there. */
int pf__cost_left(const pf_town *town, const Goal *goal, Cell cell);
/* `links` must hold the area's cells. */
void pf__fill_field(const pf_town *town, const Place *place, uint16_t *field, int32_t *links);

void pf__heap_push(Scratch *scratch, uint64_t key);
uint64_t pf__heap_pop(Scratch *scratch);

/* The exit to make for; NO_EXIT if the goal is to be reached without one, NONE if it cannot be. */
int pf__choose_exit(const pf_town *town, int area, Cell from, const Goal *goal);
/* Whether the maps as they were loaded have a way. */
bool pf__can_reach(const pf_town *town, const Place *from, const Place *to);
/* Where someone comes out who goes through an exit from this cell. */
Cell pf__far_side(const pf_town *town, const Exit *exit, Cell from);
/* The directions in which a place's field falls, best first; returns how many there are. */
int pf__ways_down(const pf_town *town, const Place *place, Cell from, int facing, int *directions);

/* A walk in the mind, with nobody in the way. */
typedef struct Trace {
    int area;
    Cell cell;
    int facing;
    int count, limit; /* steps taken, and allowed */
    pf_spot *path;
    int capacity;
    bool is_asked; /* as in Search */
} Trace;

/* Goes on towards a goal, and returns whether it got there. */
bool pf__trace(pf_town *town, const pf_changes *changes, Trace *trace, const Goal *goal);

#endif
