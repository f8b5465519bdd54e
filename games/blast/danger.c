#include "danger.h"

enum { HORIZON = FUSE_TICKS + FLAME_TICKS + 10 };

static void threaten(Danger *danger, int cell, int from, int until) {
    danger->from[cell] = (int16_t)pf_min(danger->from[cell], from);
    danger->until[cell] = (int16_t)pf_max(danger->until[cell], until);
}

/* Items and bombs may be gone by then, so only walls and crates are trusted to stop a blast. */
static void threaten_cross(Danger *danger, const Round *round, int middle, int range, int fuse,
                           int fuses[ALL_BOMBS]) {
    threaten(danger, middle, fuse, fuse + FLAME_TICKS);
    for (int way = LEFT; way < WAYS; way++) {
        for (int far = 0, index = beside(middle, way); far < range;
             far++, index = beside(index, way)) {
            const Cell *cell = &round->cells[index];
            bool has_burnt =
                cell->ground == CRATE && (cell->flame || danger->from[index] + FLAME_TICKS <= fuse);
            threaten(danger, index, fuse, fuse + FLAME_TICKS);
            if (cell->bomb) {
                fuses[cell->bomb - 1] = pf_min(fuses[cell->bomb - 1], fuse + CHAIN_TICKS);
            }
            if (cell->ground != FLOOR && !has_burnt) {
                break;
            }
        }
    }
}

/* A bomb that rolls or rides may go off anywhere on its way. */
static void threaten_bomb(Danger *danger, const Round *round, const Bomb *bomb, int fuse,
                          int fuses[ALL_BOMBS]) {
    int cell = cell_at(bomb->at);
    for (int left = bomb->rolling ? COLUMNS : 1 + fuse * BELT_SPEED / SPAN; left >= 0; left--) {
        threaten_cross(danger, round, cell, bomb->range, fuse, fuses);
        cell = beside(cell, bomb->rolling ? bomb->rolling : round->cells[cell].belt);
        if (!is_open(round, cell)) {
            break;
        }
    }
}

static int shortest(const int fuses[ALL_BOMBS]) {
    int found = -1;
    for (int i = 0; i < ALL_BOMBS; i++) {
        found = fuses[i] > 0 && (found < 0 || fuses[i] < fuses[found]) ? i : found;
    }
    return found;
}

void forecast(Danger *danger, const Round *round) {
    for (int i = 0; i < CELLS; i++) {
        danger->from[i] = round->cells[i].flame ? 0 : NEVER;
        danger->until[i] = round->cells[i].flame;
        if (ticks_to_doom(round, i) < HORIZON) {
            threaten(danger, i, ticks_to_doom(round, i), NEVER);
        }
    }
    int fuses[ALL_BOMBS];
    for (int i = 0; i < ALL_BOMBS; i++) {
        fuses[i] = round->bombs[i].fuse;
    }
    for (int next = shortest(fuses); next >= 0; next = shortest(fuses)) {
        int fuse = fuses[next];
        fuses[next] = 0;
        threaten_bomb(danger, round, &round->bombs[next], fuse, fuses);
    }
}

/* Time goes in beats, of one cell's walk each. A cell has a bit for each beat that it is safe. */
static uint32_t safe_beats(const Danger *danger, int cell, int beat, int margin) {
    int first = pf_clamp((danger->from[cell] - margin + beat / 2) / beat, 0, 31);
    int last = pf_clamp((danger->until[cell] + margin + beat / 2) / beat, 0, 30);
    return danger->from[cell] == NEVER ? ~0U : ~(~0U << first & ~(~0U << (last + 1)));
}

int safe_ways(const Danger *danger, const Round *round, const Bomber *bomber, int margin) {
    enum { MAX_BEATS = 24 };
    int here = cell_at(bomber->at);
    int beat = SPAN / (speed_of(bomber) - (round->cells[here].belt ? BELT_SPEED : 0)) + 1;
    int beats = pf_min(HORIZON / beat, MAX_BEATS);

    /* For each beat, a bit a column: first the cells that are safe, then those with a way on. */
    uint32_t alive[MAX_BEATS + 1][ROWS] = {0};
    uint32_t open[ROWS] = {0};
    uint32_t calm[ROWS] = {0};
    for (int i = 0; i < CELLS; i++) {
        uint32_t column = 1U << i % COLUMNS;
        open[i / COLUMNS] |= is_open(round, i) ? column : 0;
        if (danger->from[i] == NEVER) {
            calm[i / COLUMNS] |= is_open(round, i) ? column : 0;
        } else if (is_open(round, i) || i == here) {
            uint32_t safe = safe_beats(danger, i, beat, margin);
            for (int b = 1; b <= beats; b++) {
                alive[b][i / COLUMNS] |= safe >> b & 1 ? column : 0;
            }
        }
    }
    for (int b = beats; b >= 1; b--) {
        for (int row = 1; row < ROWS - 1; row++) {
            alive[b][row] |= calm[row];
            if (b < beats) {
                const uint32_t *then = alive[b + 1];
                uint32_t level = then[row] & open[row];
                alive[b][row] &= then[row] | level << 1 | level >> 1 |
                                 (then[row - 1] & open[row - 1]) | (then[row + 1] & open[row + 1]);
            }
        }
    }
    int ways = 0;
    for (int way = STILL; way < WAYS; way++) {
        int to = beside(here, way);
        ways |= (int)(alive[1][to / COLUMNS] >> to % COLUMNS & 1) << way;
    }
    return ways;
}
