/* Bombers and bombs run on rails from the middle of one cell to the next, a step at a time. */
#include "round.h"

enum { CORNER_REACH = SPAN / 5 }; /* a bomber this far off a cell's middle slips round its corner */

/* How far a place lies past the middle of its cell, in one direction. */
static int past_middle(pf_point at, int way) {
    pf_point middle = middle_of(cell_at(at));
    return (at.x - middle.x) * HEADINGS[way].x + (at.y - middle.y) * HEADINGS[way].y;
}

/* The direction in which a place lies from the middle of its cell. */
static int side_of(pf_point at) {
    for (int way = LEFT; way < WAYS; way++) {
        if (past_middle(at, way) > 0) {
            return way;
        }
    }
    return STILL;
}

static void step(pf_point *at, int way) {
    at->x += HEADINGS[way].x;
    at->y += HEADINGS[way].y;
}

/* The step that leads in the wanted direction: first sideways onto its rail, if need be. */
static int steer(const Round *round, pf_point at, int wanted) {
    int cell = cell_at(at);
    int side = side_of(at);
    bool open_ahead = is_open(round, beside(cell, wanted));
    if (side == STILL || side == wanted) {
        return open_ahead ? wanted : STILL;
    }
    if (side == (int)OPPOSITE[wanted] || open_ahead) {
        return (int)OPPOSITE[side];
    }
    int neighbour = beside(cell, side);
    bool slips = past_middle(at, side) > CORNER_REACH && is_open(round, neighbour) &&
                 is_open(round, beside(neighbour, wanted));
    return slips ? side : STILL;
}

/* With two directions held, a bomber keeps to its rail, and turns wherever it can. */
static int choose_way(const Round *round, const Bomber *bomber, Move move) {
    int across = move.dx < 0 ? LEFT : RIGHT;
    int along = move.dy < 0 ? UP : DOWN;
    if (move.dx == 0 || move.dy == 0) {
        return move.dx ? across : along;
    }
    int side = side_of(bomber->at);
    bool goes_across = side == STILL ? bomber->facing >= UP : side < UP;
    int first = goes_across ? across : along;
    int second = goes_across ? along : across;
    return steer(round, bomber->at, first) != STILL ? first : second;
}

static bool can_roll_into(const Round *round, int cell) {
    for (int seat = 0; seat < SEATS; seat++) {
        if (round->bombers[seat].life == ALIVE && cell_at(round->bombers[seat].at) == cell) {
            return false;
        }
    }
    return is_open(round, cell);
}

static void kick(Round *round, const Bomber *bomber) {
    int cell = beside(cell_at(bomber->at), bomber->facing);
    if (!round->cells[cell].bomb || !can_roll_into(round, beside(cell, bomber->facing))) {
        return;
    }
    Bomb *bomb = &round->bombs[round->cells[cell].bomb - 1];
    if (bomb->rolling == STILL) {
        bomb->rolling = bomber->facing;
        add_cue(round, CUE_KICK, bomb->at);
    }
}

void move_bomber(Round *round, Bomber *bomber, Move move) {
    bool walks = move.dx || move.dy;
    bomber->stride = walks ? bomber->stride + speed_of(bomber) : 0;
    for (int i = 0; walks && i < speed_of(bomber); i++) {
        bomber->facing = choose_way(round, bomber, move);
        int way = steer(round, bomber->at, bomber->facing);
        step(&bomber->at, way);
        if (way == STILL && bomber->kicks) {
            kick(round, bomber);
        }
    }
    for (int i = 0; i < BELT_SPEED; i++) {
        int belt = round->cells[cell_at(bomber->at)].belt;
        bool steps_off = walks && (belt < UP) != (bomber->facing < UP);
        if (belt != STILL && !steps_off) {
            step(&bomber->at, steer(round, bomber->at, belt));
        }
    }
}

/* A bomb that cannot go on comes back to the middle of its cell. */
static void roll(Round *round, Bomb *bomb, int wanted) {
    int from = cell_at(bomb->at);
    int side = side_of(bomb->at);
    bool goes_on = wanted != STILL && can_roll_into(round, beside(from, wanted));
    if (side == STILL && !goes_on) {
        bomb->rolling = STILL;
    }
    step(&bomb->at, goes_on && (side == STILL || side == wanted) ? wanted : (int)OPPOSITE[side]);
    int to = cell_at(bomb->at);
    if (to != from) {
        round->cells[to].bomb = round->cells[from].bomb;
        round->cells[from].bomb = 0;
    }
}

void move_bomb(Round *round, Bomb *bomb) {
    for (int i = 0; i < (bomb->rolling ? ROLL_SPEED : BELT_SPEED); i++) {
        roll(round, bomb, bomb->rolling ? bomb->rolling : round->cells[cell_at(bomb->at)].belt);
    }
}
