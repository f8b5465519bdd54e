#include "round.h"

int bombs_left(const Round *round, int seat) {
    int left = round->bombers[seat].bombs;
    for (int i = 0; i < ALL_BOMBS; i++) {
        left -= round->bombs[i].fuse > 0 && round->bombs[i].owner == seat;
    }
    return left;
}

void drop_bomb(Round *round, int seat) {
    const Bomber *bomber = &round->bombers[seat];
    int cell = cell_at(bomber->at);
    if (!is_open(round, cell) || bombs_left(round, seat) == 0) {
        return;
    }
    int place = 0;
    while (round->bombs[place].fuse > 0) {
        place++;
    }
    round->bombs[place] = (Bomb){middle_of(cell), FUSE_TICKS, seat, bomber->range, STILL};
    round->cells[cell].bomb = (uint8_t)(place + 1);
    add_cue(round, CUE_DROP, bomber->at);
}

void remove_bomb(Round *round, int cell) {
    if (round->cells[cell].bomb) {
        round->bombs[round->cells[cell].bomb - 1] = (Bomb){0};
        round->cells[cell].bomb = 0;
    }
}

int trace_blast(const Round *round, int cell, int way, int range, int reached[MAX_RANGE]) {
    int count = 0;
    while (count < range) {
        cell = beside(cell, way);
        const Cell *next = &round->cells[cell];
        if (next->ground == WALL || next->ground == FALLEN) {
            break;
        }
        reached[count++] = cell;
        if (next->ground == CRATE || next->bomb || next->item) {
            break;
        }
    }
    return count;
}

static void set_alight(Round *round, int index, int arms) {
    Cell *cell = &round->cells[index];
    if (cell->ground == FLOOR) {
        cell->flame = FLAME_TICKS;
        cell->arms |= (uint8_t)arms;
        cell->item = NO_ITEM;
    } else if (!cell->flame) {
        cell->flame = FLAME_TICKS;
        add_cue(round, CUE_CRATE, middle_of(index));
    }
}

static void explode(Round *round, Bomb bomb) {
    int middle = cell_at(bomb.at);
    int arms = 0;
    remove_bomb(round, middle);
    for (int way = LEFT; way < WAYS; way++) {
        int reached[MAX_RANGE];
        int count = trace_blast(round, middle, way, bomb.range, reached);
        for (int i = 0; i < count; i++) {
            set_alight(round, reached[i], 1 << OPPOSITE[way] | (i + 1 < count) << way);
        }
        arms |= (count > 0) << way;
    }
    set_alight(round, middle, arms);
    add_cue(round, CUE_BLAST, middle_of(middle));
}

void run_bombs(Round *round) {
    for (int i = 0; i < ALL_BOMBS; i++) {
        Bomb *bomb = &round->bombs[i];
        if (bomb->fuse > 0) {
            move_bomb(round, bomb);
            if (--bomb->fuse == 0) {
                explode(round, *bomb);
            }
        }
    }
    /* A bomb in a flame goes off a moment later, so that a chain can be seen to run. */
    for (int i = 0; i < ALL_BOMBS; i++) {
        Bomb *bomb = &round->bombs[i];
        if (bomb->fuse > CHAIN_TICKS && round->cells[cell_at(bomb->at)].flame) {
            bomb->fuse = CHAIN_TICKS;
        }
    }
}
