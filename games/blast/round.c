#include "round.h"

void add_cue(Round *round, CueKind kind, pf_point at) {
    if (round->cue_count < MAX_CUES) {
        round->cues[round->cue_count++] = (Cue){(int32_t)kind, at};
    }
}

int count_alive(const Round *round) {
    int alive = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        alive += round->bombers[seat].life == ALIVE;
    }
    return alive;
}

int ticks_to_doom(const Round *round, int cell) {
    int doom = round->cells[cell].doom;
    return doom ? round->time_limit + doom - round->ticks : INT32_MAX;
}

static void take_item(Round *round, Bomber *bomber, Cell *cell) {
    bomber->bombs = pf_min(bomber->bombs + (cell->item == MORE_BOMBS), MAX_BOMBS);
    bomber->range = pf_min(bomber->range + (cell->item == MORE_RANGE), MAX_RANGE);
    bomber->boots = pf_min(bomber->boots + (cell->item == BOOTS), MAX_BOOTS);
    bomber->kicks |= cell->item == KICK;
    bomber->shield |= cell->item == SHIELD;
    cell->item = NO_ITEM;
    add_cue(round, CUE_ITEM, bomber->at);
}

static void meet_fate(Round *round, Bomber *bomber) {
    Cell *cell = &round->cells[cell_at(bomber->at)];
    bool burns = cell->flame && !bomber->safe_ticks;
    if (cell->ground == FALLEN || (burns && !bomber->shield)) {
        bomber->life = DEAD;
        add_cue(round, CUE_DEATH, bomber->at);
    } else if (burns) {
        bomber->shield = false;
        bomber->safe_ticks = SHIELD_TICKS;
        add_cue(round, CUE_SHIELD, bomber->at);
    } else if (cell->item) {
        take_item(round, bomber, cell);
    }
}

static void age_flames(Round *round) {
    for (int i = 0; i < CELLS; i++) {
        Cell *cell = &round->cells[i];
        if (cell->flame && --cell->flame == 0) {
            cell->ground = cell->ground == CRATE ? FLOOR : cell->ground;
            cell->arms = 0;
        }
    }
}

static void land_blocks(Round *round) {
    for (int i = 0; round->ticks > round->time_limit && i < CELLS; i++) {
        if (ticks_to_doom(round, i) == 0) {
            remove_bomb(round, i);
            round->cells[i] = (Cell){.ground = FALLEN};
            add_cue(round, CUE_BLOCK, middle_of(i));
        }
    }
}

void round_settle(Round *round) {
    round->cue_count = 0;
    age_flames(round);
    for (int seat = 0; seat < SEATS; seat++) {
        round->bombers[seat].dead_ticks += round->bombers[seat].life == DEAD;
    }
}

void round_tick(Round *round, const Move moves[SEATS]) {
    round->cue_count = 0;
    if (++round->ticks == round->time_limit) {
        add_cue(round, CUE_ALARM, middle_of(CELLS / 2));
    }
    age_flames(round);
    land_blocks(round);
    /* Seats take turns to go first, so that none always wins a tie. */
    for (int turn = 0; turn < SEATS; turn++) {
        int seat = (round->ticks + turn) % SEATS;
        Bomber *bomber = &round->bombers[seat];
        bomber->dead_ticks += bomber->life == DEAD;
        bomber->safe_ticks -= bomber->safe_ticks > 0;
        if (bomber->life == ALIVE) {
            if (moves[seat].drop) {
                drop_bomb(round, seat);
            }
            move_bomber(round, bomber, moves[seat]);
        }
    }
    run_bombs(round);
    for (int turn = 0; turn < SEATS; turn++) {
        Bomber *bomber = &round->bombers[(round->ticks + turn) % SEATS];
        if (bomber->life == ALIVE) {
            meet_fate(round, bomber);
        }
    }
}
