#include "versus.h"

void versus_start(Versus *versus, Player players[SIDES], uint64_t seed, int level) {
    versus->gaps = pf_rng_seed(~seed);
    for (int side = 0; side < SIDES; side++) {
        versus->incoming[side] = versus->sent[side] = 0;
        player_start(&players[side], seed, level);
    }
}

int rows_sent_by(Feat feat) {
    static const int plain[] = {0, 0, 1, 2, 4};
    int rows = feat.spin == FULL_SPIN ? 2 * feat.lines : plain[feat.lines];
    return feat.lines == 0 ? 0
                           : rows + feat.back_to_back + (feat.combo + 1) / 2 + 6 * feat.all_clear;
}

static int attack_of(const Well *well) {
    return well->events & EVENT_LOCKED ? rows_sent_by(well->feat) : 0;
}

static void take_rows(Versus *versus, Player *player, int side) {
    Well *well = &player->well;
    int rows = pf_min(versus->incoming[side], MAX_RISING);
    if (rows > 0 && (well->events & EVENT_LOCKED) && well->phase == PHASE_ENTRY) {
        versus->incoming[side] -= rows;
        well_raise(well, rows, pf_rng_range(&versus->gaps, 0, COLUMNS - 1));
        player->locked.y += rows;
    }
}

bool versus_tick(Versus *versus, Player players[SIDES], const Buttons buttons[SIDES]) {
    int attacks[SIDES];
    for (int side = 0; side < SIDES; side++) {
        player_tick(&players[side], buttons[side]);
        take_rows(versus, &players[side], side);
        int attack = attack_of(&players[side].well);
        int parried = pf_min(attack, versus->incoming[side]);
        versus->incoming[side] -= parried;
        attacks[side] = attack - parried;
    }
    bool is_over = false;
    for (int side = 0; side < SIDES; side++) {
        bool lost = players[side].well.phase == PHASE_LOST;
        versus->sent[side] += attacks[side];
        versus->incoming[!side] += attacks[side];
        versus->wins[!side] += lost && players[!side].well.phase != PHASE_LOST;
        is_over |= lost;
    }
    return is_over;
}
