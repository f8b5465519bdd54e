/* Routes from map to map, and whole paths. */
#include <limits.h>

#include "town/paths.h"

/* Stands for a walk that only a changed tile could allow, so any sure route is preferred. */
enum { DOUBTFUL = 1 << 26 };

static int cost_to(const pf_town *town, const Place *place, Cell from) {
    int cost = field_at(town, place, from);
    return cost == UNREACHED ? DOUBTFUL : cost;
}

/* A lone cell has no field, but an exit's tells whether two cells lie apart. */
static bool lies_apart(const pf_town *town, int area, Cell from, const Goal *goal) {
    if (area != goal->area || goal->place) {
        return area != goal->area || field_at(town, goal->place, from) == UNREACHED;
    }
    const Area *inside = &town->areas[area];
    for (int i = 0; town->ground[goal->cell].cost && i < inside->exit_count; i++) {
        const Place *exit = &town->places[town->exits[inside->first_exit + i].from];
        if (field_at(town, exit, from) != UNREACHED) {
            return field_at(town, exit, goal->cell) == UNREACHED;
        }
    }
    return false;
}

/* Gives the best route's cost and first exit. */
static int best_route(const pf_town *town, int area, Cell from, const Goal *goal, int *chosen) {
    const Area *inside = &town->areas[area];
    int best = FAR_AWAY;
    *chosen = NONE;
    for (int last = 0; last < town->exit_count; last++) {
        const Place *end = &town->places[town->exits[last].to];
        if (end->area != goal->area) {
            continue;
        }
        int rest =
            goal->place ? cost_to(town, goal->place, end->middle) : cost_to(town, end, goal->cell);
        for (int i = inside->first_exit; i < inside->first_exit + inside->exit_count; i++) {
            int cost = cost_to(town, &town->places[town->exits[i].from], from) +
                       town->between[i * town->exit_count + last] + rest;
            if (cost < best) {
                best = cost;
                *chosen = i;
            }
        }
    }
    return best;
}

int pf__choose_exit(const pf_town *town, int area, Cell from, const Goal *goal) {
    if (!lies_apart(town, area, from, goal)) {
        return NO_EXIT;
    }
    int chosen = NONE;
    int cost = best_route(town, area, from, goal, &chosen);
    return area == goal->area && cost >= DOUBTFUL ? NO_EXIT : chosen;
}

bool pf__can_reach(const pf_town *town, const Place *from, const Place *to) {
    Goal goal = goal_of_place(to);
    int chosen = NONE;
    return !lies_apart(town, from->area, from->middle, &goal) ||
           best_route(town, from->area, from->middle, &goal, &chosen) < DOUBTFUL;
}

Cell pf__far_side(const pf_town *town, const Exit *exit, Cell from) {
    const Place *near = &town->places[exit->from];
    const Place *far = &town->places[exit->to];
    pf_spot spot = spot_in(&town->areas[near->area], from);
    if (near->cells.width != far->cells.width || near->cells.height != far->cells.height) {
        return far->middle;
    }
    Cell cell = cell_in(&town->areas[far->area], spot.column - near->cells.x + far->cells.x,
                        spot.row - near->cells.y + far->cells.y);
    return town->ground[cell].cost ? cell : far->middle;
}

int pf__ways_down(const pf_town *town, const Place *place, Cell from, int facing, int *directions) {
    const Area *area = &town->areas[place->area];
    const uint16_t *here = place->field + (from - area->first);
    int costs[DIRECTIONS];
    int count = 0;
    /* Straight on comes first among equals, so that walkers do not zigzag. */
    for (int i = 0; i < DIRECTIONS; i++) {
        int direction = facing ^ i;
        int cost = here[area->offsets[direction]];
        if (cost < *here) {
            int at = count++;
            for (; at > 0 && costs[at - 1] > cost; at--) {
                costs[at] = costs[at - 1];
                directions[at] = directions[at - 1];
            }
            costs[at] = cost;
            directions[at] = direction;
        }
    }
    return count;
}

/* False once the trace has gone as far as it may. */
static bool visit(const pf_town *town, Trace *trace, int area, Cell cell) {
    if (trace->count >= trace->limit) {
        return false;
    }
    if (trace->path && trace->count < trace->capacity) {
        trace->path[trace->count] = spot_in(&town->areas[area], cell);
    }
    trace->count++;
    trace->area = area;
    trace->cell = cell;
    return true;
}

static bool step(const LiveArea *live, Trace *trace, int direction) {
    trace->facing = direction;
    return visit(live->town, trace, trace->area, trace->cell + live->area->offsets[direction]);
}

static bool trace_leg(const LiveArea *live, Trace *trace, Goal goal) {
    pf_town *town = live->town;
    while (pf__cost_left(town, &goal, trace->cell) > 0) {
        Search search = {.goal = goal, .limit = INT_MAX, .is_asked = trace->is_asked};
        if (goal.place) {
            int down[DIRECTIONS];
            if (pf__ways_down(town, goal.place, trace->cell, trace->facing, down) &&
                ground_at(live, trace->cell + live->area->offsets[down[0]]).cost) {
                if (!step(live, trace, down[0])) {
                    return false;
                }
                continue;
            }
            search.goal.cost_limit = field_at(town, goal.place, trace->cell);
        }
        int count = pf__search(live, trace->cell, &search);
        for (int i = 0; i < count; i++) {
            if (!step(live, trace, town->scratch.steps[i])) {
                return false;
            }
        }
        if (count < 0) {
            return false;
        }
    }
    return true;
}

bool pf__trace(pf_town *town, const pf_changes *changes, Trace *trace, const Goal *goal) {
    for (int legs = 0; legs <= town->exit_count; legs++) {
        LiveArea live = live_area(town, trace->area, changes);
        int chosen = pf__choose_exit(town, trace->area, trace->cell, goal);
        if (chosen == NONE || chosen == NO_EXIT) {
            return chosen == NO_EXIT && trace_leg(&live, trace, *goal);
        }
        const Exit *exit = &town->exits[chosen];
        if (!trace_leg(&live, trace, goal_of_place(&town->places[exit->from])) ||
            !visit(town, trace, town->places[exit->to].area,
                   pf__far_side(town, exit, trace->cell))) {
            return false;
        }
    }
    return false;
}

int pf_find_path(pf_town *town, const pf_changes *changes, pf_spot from, pf_spot to, pf_spot *path,
                 int capacity) {
    int start = pf__town_area_of(town, from);
    int end = pf__town_area_of(town, to);
    if (start == NONE || end == NONE) {
        return -1;
    }
    Trace trace = {.area = start,
                   .cell = cell_in(&town->areas[start], from.column, from.row),
                   .limit = INT_MAX,
                   .capacity = capacity,
                   .is_asked = true};
    trace.path = path;
    Goal goal = {.area = end, .cell = cell_in(&town->areas[end], to.column, to.row)};
    return pf__trace(town, changes, &trace, &goal) ? trace.count : -1;
}
