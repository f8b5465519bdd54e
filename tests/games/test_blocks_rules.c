#include "support/support.h"

#include "bot.h"
#include "versus.h"

/* A stack from rows of '#' and '.', top first, with a space after each but the last. */
static Stack stack_of(const char *picture) {
    Stack stack = {{0}};
    int rows = (int)(strlen(picture) + 1) / (COLUMNS + 1);
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            if (picture[(rows - 1 - y) * (COLUMNS + 1) + x] == '#') {
                stack.rows[y] |= (uint16_t)(1U << x);
            }
        }
    }
    return stack;
}

static void press(Well *well, int button) { well_tick(well, (Buttons){button, button}); }

static void keep_down(Well *well, int buttons, int ticks) {
    for (int i = 0; i < ticks; i++) {
        well_tick(well, (Buttons){buttons, 0});
    }
}

static int ticks_until(Well *well, int event) {
    int ticks = 0;
    do {
        keep_down(well, 0, 1);
        assert_true(++ticks < 5000);
    } while (!(well->events & event));
    return ticks;
}

/* A well at level 1 in which a piece has just entered. */
static Well well_with(int kind, const char *picture) {
    Well well;
    well_start(&well, 1, 1);
    well.stack = stack_of(picture);
    well.queue[0] = kind;
    ticks_until(&well, EVENT_ENTERED);
    return well;
}

static Well resting_piece(void) {
    Well well = well_with(PIECE_T, "");
    well.piece = piece_dropped(well.piece, &well.stack);
    return well;
}

TEST(each_seven_pieces_hold_every_kind) {
    Well well;
    well_start(&well, 7, 1);
    int openers = 0;
    for (int bag = 0; bag < 100; bag++) {
        int seen = 0;
        for (int i = 0; i < PIECE_KINDS; i++) {
            int promised = well.queue[0];
            ticks_until(&well, EVENT_ENTERED);
            assert_int_equal(well.piece.kind, promised);
            seen |= 1 << promised;
            openers |= i == 0 ? seen : 0;
            press(&well, BUTTON_HARD_DROP);
            well.stack = stack_of("");
        }
        assert_int_equal(seen, 127);
    }
    assert_int_equal(openers, 127);
}

/* The standard kicks can also be stated as offsets for each position, with a kick being the
 * difference of two. Every kick is forced in turn, and checked against that other statement. */
TEST(kicks_agree_with_the_offset_form_of_the_standard) {
    static const pf_point offsets[2][4][KICKS] = {{{{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
                                                   {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
                                                   {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
                                                   {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
                                                  {{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
                                                   {{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}},
                                                   {{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}},
                                                   {{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}}}};
    for (int trial = 0; trial < 2 * 4 * 2 * KICKS; trial++) {
        int is_i = trial % 2;
        int from = trial / 2 % 4;
        int turn = trial / 8 % 2 ? TURN_LEFT : TURN_RIGHT;
        int kick = trial / 16;
        int to = (from + turn) % 4;
        const pf_point *a = offsets[is_i][from];
        const pf_point *b = offsets[is_i][to];
        Piece piece = {is_i ? PIECE_I : PIECE_L, from, 3, 8};
        Piece expected = {piece.kind, to, 3 + a[kick].x - b[kick].x - (a[0].x - b[0].x),
                          8 + a[kick].y - b[kick].y - (a[0].y - b[0].y)};
        Stack stack = {{0}};
        stack_add(&stack, expected);
        for (int y = 0; y < ROWS; y++) {
            stack.rows[y] ^= FULL_ROW;
        }
        assert_int_equal(piece_turn(&piece, &stack, turn), kick);
        assert_memory_equal(&piece, &expected, sizeof piece);
    }
}

TEST(a_piece_with_no_room_does_not_turn) {
    Stack stack = stack_of("#########. #########. #########. #########. #########. #########. "
                           "#########.");
    Piece piece = {PIECE_I, 1, 7, 0};
    assert_true(piece_fits(piece, &stack));
    assert_int_equal(piece_turn(&piece, &stack, TURN_RIGHT), NO_KICK);
    assert_int_equal(piece.turns, 1);
}

TEST(a_resting_piece_locks_after_half_a_second) {
    Well well = resting_piece();
    assert_int_equal(ticks_until(&well, EVENT_LOCKED), 30);
}

TEST(moves_put_off_locking_fifteen_times) {
    Well well = resting_piece();
    int moves = 0;
    for (keep_down(&well, 0, 19); well.phase == PHASE_FALLING && moves < 99; moves++) {
        press(&well, moves % 2 ? BUTTON_LEFT : BUTTON_RIGHT);
        for (int i = 0; i < 19 && well.phase == PHASE_FALLING; i++) {
            keep_down(&well, 0, 1);
        }
    }
    assert_int_equal(moves, 16);
}

TEST(endless_turning_cannot_stall_the_game) {
    for (int kind = 0; kind < PIECE_KINDS; kind++) {
        Well well = well_with(kind, "");
        for (int tick = 0; !(well.events & EVENT_LOCKED); tick++) {
            assert_true(tick < 3000);
            press(&well, BUTTON_TURN_RIGHT);
        }
    }
}

TEST(a_held_direction_repeats_after_a_delay_and_the_newer_wins) {
    Well well = well_with(PIECE_T, "");
    press(&well, BUTTON_RIGHT);
    keep_down(&well, BUTTON_RIGHT, 9);
    assert_int_equal(well.piece.x, 4);
    keep_down(&well, BUTTON_RIGHT, 3);
    assert_int_equal(well.piece.x, 6);
    well_tick(&well, (Buttons){BUTTON_LEFT | BUTTON_RIGHT, BUTTON_LEFT});
    keep_down(&well, BUTTON_LEFT | BUTTON_RIGHT, 30);
    assert_int_equal(well.piece.x, 0);
}

TEST(gravity_and_drops) {
    Well well = well_with(PIECE_O, "");
    assert_int_equal(well.piece.y, 18);
    keep_down(&well, 0, 120);
    assert_int_equal(well.piece.y, 16);
    keep_down(&well, BUTTON_SOFT_DROP, 10);
    assert_int_equal(well.piece.y, 11);
    press(&well, BUTTON_HARD_DROP);
    assert_int_equal(well.tally.score, 5 + 2 * 11);

    well_start(&well, 1, 20);
    ticks_until(&well, EVENT_ENTERED);
    assert_int_equal(piece_bounds(well.piece).y, 0);
}

TEST(hold_works_once_a_piece) {
    Well well = well_with(PIECE_T, "");
    int next = well.queue[0];
    press(&well, BUTTON_HOLD);
    press(&well, BUTTON_HOLD);
    assert_int_equal(well.piece.kind, next);
    press(&well, BUTTON_HARD_DROP);
    ticks_until(&well, EVENT_ENTERED);
    press(&well, BUTTON_HOLD);
    assert_int_equal(well.piece.kind, PIECE_T);
}

TEST(presses_during_a_clear_move_the_next_piece) {
    Well well = well_with(PIECE_I, "#......... ###....###");
    well.queue[0] = PIECE_T;
    press(&well, BUTTON_HARD_DROP);
    press(&well, BUTTON_LEFT);
    press(&well, BUTTON_LEFT);
    press(&well, BUTTON_TURN_LEFT);
    ticks_until(&well, EVENT_ENTERED);
    assert_int_equal(well.piece.x, 1);
    assert_int_equal(well.piece.turns, 3);
    assert_int_equal(well.stack.rows[0], 1);
    assert_int_equal(well.stack.rows[1], 0);
}

TEST(a_late_drop_does_not_throw_the_next_piece) {
    Well well = resting_piece();
    ticks_until(&well, EVENT_LOCKED);
    press(&well, BUTTON_HARD_DROP);
    ticks_until(&well, EVENT_ENTERED);
    assert_int_equal(well.phase, PHASE_FALLING);
}

static Feat turn_and_lock(const char *picture, Piece piece, int button) {
    Well well = well_with(piece.kind, picture);
    well.piece = piece;
    assert_true(piece_fits(piece, &well.stack));
    press(&well, button);
    press(&well, BUTTON_HARD_DROP);
    return well.feat;
}

TEST(spins_are_recognised) {
    const char *slot = "####...... ###...#### ####.#####";
    Feat feat = turn_and_lock(slot, (Piece){PIECE_T, 1, 3, 0}, BUTTON_TURN_RIGHT);
    assert_int_equal(feat.points, 1200);
    feat = turn_and_lock(slot, (Piece){PIECE_T, 2, 3, 0}, 0);
    assert_int_equal(feat.points, 300);
    feat = turn_and_lock(".#########", (Piece){PIECE_T, 0, 0, 0}, BUTTON_TURN_RIGHT);
    assert_int_equal(feat.spin, MINI_SPIN);
    assert_int_equal(feat.points, 200);
    feat = turn_and_lock("##........ #......... #.######## #..####### #.########",
                         (Piece){PIECE_T, 0, 1, 2}, BUTTON_TURN_RIGHT);
    assert_int_equal(feat.lines, 3);
    assert_int_equal(feat.points, 1600);
}

TEST(an_all_clear_earns_its_bonus) {
    Feat feat = turn_and_lock("###....###", piece_at_entry(PIECE_I), 0);
    assert_int_equal(feat.points, 100 + 800);
}

static int points_for(Tally *tally, int lines) {
    Feat feat = {.lines = lines};
    tally_feat(tally, &feat);
    return feat.points;
}

TEST(streaks_and_levels_multiply_points) {
    Tally tally = {.level = 2, .start_level = 2};
    assert_int_equal(points_for(&tally, 4), 2 * 800);
    assert_int_equal(points_for(&tally, 0), 0);
    assert_int_equal(points_for(&tally, 4), 2 * 1200);
    assert_int_equal(points_for(&tally, 2), 2 * (300 + 50));
    assert_int_equal(tally.level, 3);
    assert_int_equal(points_for(&tally, 4), 3 * (800 + 100));
    assert_int_equal(tally.score, 1600 + 2400 + 700 + 2700);
}

TEST(a_stack_that_reaches_the_top_loses) {
    Well well;
    well_start(&well, 3, 1);
    for (int tick = 0; tick < 200; tick++) {
        press(&well, BUTTON_HARD_DROP);
    }
    assert_int_equal(well.phase, PHASE_LOST);
    assert_true(stack_height(&well.stack) > VISIBLE_ROWS);
}

TEST(the_bot_clears_a_hundred_lines_with_some_quads) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        Well well;
        Bot bot = {{0}};
        int quads = 0;
        well_start(&well, seed, 1);
        while (well.tally.lines < 100) {
            well_tick(&well, bot_play(&bot, &well, 0));
            assert_int_not_equal(well.phase, PHASE_LOST);
            quads += (well.events & EVENT_LOCKED) && well.feat.lines == 4;
        }
        assert_in_range(quads, 5, 25);
    }
}

TEST(harder_feats_send_more_rows) {
    const int plain[] = {0, 0, 1, 2, 4};
    for (int lines = 0; lines <= 4; lines++) {
        assert_int_equal(rows_sent_by((Feat){.lines = lines}), plain[lines]);
    }
    assert_int_equal(rows_sent_by((Feat){.lines = 2, .spin = FULL_SPIN}), 4);
    assert_int_equal(rows_sent_by((Feat){.lines = 4, .back_to_back = 1, .combo = 3}), 7);
    assert_int_equal(rows_sent_by((Feat){.lines = 0, .spin = FULL_SPIN}), 0);
}

typedef struct Duel {
    Versus versus;
    Player players[SIDES];
} Duel;

static bool duel_tick(Duel *duel, int side, int button) {
    Buttons buttons[SIDES] = {{0}};
    buttons[side] = (Buttons){button, button};
    return versus_tick(&duel->versus, duel->players, buttons);
}

/* Both have a flat I in play, and `ready` says who would clear a row with it, and empty the well.
 */
static Duel duel_with(const bool ready[SIDES]) {
    Duel duel = {0};
    versus_start(&duel.versus, duel.players, 1, 1);
    for (int side = 0; side < SIDES; side++) {
        duel.players[side].well = well_with(PIECE_I, ready[side] ? "###....###" : "");
    }
    for (int i = 0; i < 20; i++) {
        duel_tick(&duel, 0, 0);
    }
    return duel;
}

TEST(sent_rows_rise_with_one_gap_when_the_rival_next_locks) {
    Duel duel = duel_with((bool[]){true, false});
    const Stack *stack = &duel.players[1].well.stack;
    duel_tick(&duel, 0, BUTTON_HARD_DROP);
    assert_int_equal(duel.versus.incoming[1], 6);
    assert_int_equal(stack_height(stack), 0);
    duel_tick(&duel, 1, BUTTON_HARD_DROP);
    assert_int_equal(duel.versus.incoming[1], 0);
    assert_int_equal(stack_height(stack), 7);
    assert_int_equal(count_bits(stack->rows[0]), COLUMNS - 1);
    assert_int_equal(stack->rows[5], stack->rows[0]);
    assert_int_equal(count_bits(stack->rows[6]), 4);
}

TEST(a_clear_parries_before_it_attacks) {
    Duel duel = duel_with((bool[]){false, true});
    duel.versus.incoming[1] = 4;
    duel_tick(&duel, 1, BUTTON_HARD_DROP);
    assert_int_equal(duel.versus.incoming[1], 0);
    assert_int_equal(duel.versus.incoming[0], 2);
}

TEST(the_quicker_bot_wins_by_burying_the_slower) {
    int wins = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        Duel duel = {0};
        Bot bots[SIDES] = {{{0}}};
        Buttons buttons[SIDES];
        versus_start(&duel.versus, duel.players, seed, 1);
        assert_memory_equal(duel.players[0].well.queue, duel.players[1].well.queue,
                            sizeof duel.players[0].well.queue);
        do {
            for (int side = 0; side < SIDES; side++) {
                buttons[side] = bot_play(&bots[side], &duel.players[side].well, side * 12);
            }
        } while (!versus_tick(&duel.versus, duel.players, buttons));
        assert_true(duel.versus.sent[0] > 0 && duel.players[1].well.tally.lines > 0);
        wins += duel.versus.wins[0];
    }
    assert_in_range(wins, 8, 10);
}

RUN_TESTS(cmocka_unit_test(each_seven_pieces_hold_every_kind),
          cmocka_unit_test(kicks_agree_with_the_offset_form_of_the_standard),
          cmocka_unit_test(a_piece_with_no_room_does_not_turn),
          cmocka_unit_test(a_resting_piece_locks_after_half_a_second),
          cmocka_unit_test(moves_put_off_locking_fifteen_times),
          cmocka_unit_test(endless_turning_cannot_stall_the_game),
          cmocka_unit_test(a_held_direction_repeats_after_a_delay_and_the_newer_wins),
          cmocka_unit_test(gravity_and_drops), cmocka_unit_test(hold_works_once_a_piece),
          cmocka_unit_test(presses_during_a_clear_move_the_next_piece),
          cmocka_unit_test(a_late_drop_does_not_throw_the_next_piece),
          cmocka_unit_test(spins_are_recognised), cmocka_unit_test(an_all_clear_earns_its_bonus),
          cmocka_unit_test(streaks_and_levels_multiply_points),
          cmocka_unit_test(a_stack_that_reaches_the_top_loses),
          cmocka_unit_test(the_bot_clears_a_hundred_lines_with_some_quads),
          cmocka_unit_test(harder_feats_send_more_rows),
          cmocka_unit_test(sent_rows_rise_with_one_gap_when_the_rival_next_locks),
          cmocka_unit_test(a_clear_parries_before_it_attacks),
          cmocka_unit_test(the_quicker_bot_wins_by_burying_the_slower))
