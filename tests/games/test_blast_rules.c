#include "support/support.h"

#include "arena.h"
#include "bot.h"

static Round game;

/* '#' wall, 'x' crate, '<>^v' belts, 'b' an item, digits bombers. The rest is floor. */
static void lay_out(const char *const *rows) {
    game = (Round){.time_limit = 100000};
    for (int row = 0; rows[row]; row++) {
        for (int column = 0; rows[row][column]; column++) {
            static const char belts[] = " <>^v";
            char mark = rows[row][column];
            int index = (row + 1) * COLUMNS + column + 1;
            Cell *cell = &game.cells[index];
            cell->ground = mark == 'x' ? CRATE : mark != '#';
            cell->belt = strchr(belts, mark) ? (uint8_t)(strchr(belts, mark) - belts) : 0;
            cell->item = mark == 'b' ? MORE_BOMBS : NO_ITEM;
            if (mark >= '0' && mark <= '3') {
                game.bombers[mark - '0'] =
                    (Bomber){middle_of(index), ALIVE, .facing = DOWN, .bombs = 1, .range = 2};
            }
        }
    }
}

#define LAY_OUT(...) lay_out((const char *[]){__VA_ARGS__, NULL})

static int at(int column, int row) { return (row + 1) * COLUMNS + column + 1; }

static void run(int ticks, Move move) {
    for (int i = 0; i < ticks; i++) {
        round_tick(&game, (Move[SEATS]){move});
    }
}

/* Leaves a bomb there, as the absent last seat's. */
static void plant(int column, int row, int fuse) {
    game.bombers[3] = (Bomber){middle_of(at(column, row)), .bombs = MAX_BOMBS, .range = 2};
    drop_bomb(&game, 3);
    game.bombs[game.cells[at(column, row)].bomb - 1].fuse = fuse;
}

static int place(void) { return cell_at(game.bombers[0].at); }

TEST(a_blast_stops_at_walls_and_takes_only_the_first_crate_or_item) {
    LAY_OUT("..#...", "xx....", "..b...", "..b...");
    game.cells[at(1, 1)].item = KICK;
    plant(2, 1, 1);
    run(1, (Move){0});
    for (int i = 0; i < CELLS; i++) {
        bool burns =
            i == at(1, 1) || i == at(2, 1) || i == at(3, 1) || i == at(4, 1) || i == at(2, 2);
        assert_int_equal(game.cells[i].flame > 0, burns);
    }
    run(FLAME_TICKS, (Move){0});
    assert_int_equal(game.cells[at(1, 1)].ground, FLOOR);
    assert_int_equal(game.cells[at(1, 1)].item, KICK);
    assert_int_equal(game.cells[at(0, 1)].ground, CRATE);
    assert_int_equal(game.cells[at(2, 2)].item, NO_ITEM);
    assert_int_equal(game.cells[at(2, 3)].item, MORE_BOMBS);
}

TEST(a_chain_runs_round_a_corner_and_kills_at_its_end) {
    LAY_OUT("...", "##.", "0..");
    plant(0, 0, 1);
    plant(2, 0, FUSE_TICKS);
    plant(2, 2, FUSE_TICKS);
    run(2 * CHAIN_TICKS, (Move){0});
    assert_int_equal(game.bombers[0].life, ALIVE);
    run(1, (Move){0});
    assert_int_equal(game.bombers[0].life, DEAD);
}

TEST(a_bomber_walks_off_its_bomb_but_not_back_and_has_no_more_than_its_own) {
    LAY_OUT("0...b.");
    run(40, (Move){1, 0, true});
    assert_int_equal(bombs_left(&game, 0), 0);
    assert_int_equal(game.cells[at(1, 0)].bomb, 0);
    run(40, (Move){-1});
    assert_int_equal(game.bombers[0].at.x, middle_of(at(1, 0)).x);
    run(60, (Move){1});
    assert_int_equal(bombs_left(&game, 0), 1);
    run(SECOND, (Move){0});
    assert_int_equal(bombs_left(&game, 0), 2);
}

TEST(corners_forgive_and_two_directions_take_each_turn) {
    LAY_OUT("0..", "#.#", "#..");
    run(2, (Move){1});
    run(40, (Move){0, 1});
    assert_int_equal(place(), at(0, 0));
    run(3, (Move){1});
    run(60, (Move){0, 1});
    assert_int_equal(place(), at(1, 2));
    LAY_OUT("0..", "#.#", "#..");
    run(80, (Move){1, 1});
    assert_int_equal(place(), at(2, 2));
}

TEST(a_kicked_bomb_rolls_until_somebody_is_in_the_way) {
    for (int kicks = 0; kicks < 2; kicks++) {
        LAY_OUT("0.....1.");
        game.bombers[0].kicks = kicks;
        plant(1, 0, FUSE_TICKS);
        run(1, (Move){1});
        run(SECOND, (Move){0});
        assert_int_equal(game.bombs[0].at.x, middle_of(at(kicks ? 5 : 1, 0)).x);
    }
}

TEST(belts_carry_bombers_and_bombs) {
    LAY_OUT("0>v", "##.", ".<<");
    plant(2, 2, FUSE_TICKS);
    run(10, (Move){1});
    run(130, (Move){0});
    assert_int_equal(place(), at(2, 1));
    assert_int_equal(game.bombs[0].at.x, middle_of(at(0, 2)).x);
}

TEST(a_shield_takes_one_blast_but_no_falling_block) {
    LAY_OUT("0.1");
    game.bombers[0].shield = true;
    plant(1, 0, 1);
    run(SHIELD_TICKS + 1, (Move){0});
    assert_true(game.bombers[0].life == ALIVE && game.bombers[1].life == DEAD);
    plant(1, 0, 1);
    run(1, (Move){0});
    assert_int_equal(game.bombers[0].life, DEAD);
    LAY_OUT("0.");
    game.bombers[0].shield = true;
    game.time_limit = game.cells[at(0, 0)].doom = 5;
    run(10, (Move){0});
    assert_int_equal(game.bombers[0].life, DEAD);
}

static pf_app *open_arenas(void) {
    static char words[][512] = {"blast", "--headless", "--ticks=0",
                                "--mod=" SOURCE_DIR "/games/blast/assets"};
    pf_app *app = pf_open(&(pf_config){0}, 4, (char *[]){words[0], words[1], words[2], words[3]});
    pf_load_palette(app, "art/logo.png", NULL);
    arenas_load(app);
    assert_int_equal(arena_count(), 3);
    return app;
}

static void assert_sound(void) {
    int lit = 0;
    for (int i = 0; i < ALL_BOMBS; i++) {
        const Cell *cell = &game.cells[cell_at(game.bombs[i].at)];
        assert_true(!game.bombs[i].fuse || (cell->bomb == i + 1 && cell->ground == FLOOR));
        lit += game.bombs[i].fuse > 0;
    }
    for (int i = 0; i < CELLS; i++) {
        lit -= game.cells[i].bomb > 0;
    }
    assert_int_equal(lit, 0);
    for (int seat = 0; seat < SEATS; seat++) {
        const Bomber *bomber = &game.bombers[seat];
        assert_true(bomber->at.x % SPAN == 0 || bomber->at.y % SPAN == 0);
        assert_true(bomber->life != ALIVE || game.cells[cell_at(bomber->at)].ground == FLOOR);
    }
}

TEST(random_moves_keep_all_on_the_rails_and_sudden_death_ends_every_round) {
    pf_app *app = open_arenas();
    for (uint32_t seed = 0; seed < 9; seed++) {
        round_start(&game, arena_at((int)seed), (bool[]){true, true, true, true}, seed);
        game.time_limit = 30 * SECOND;
        Move moves[SEATS] = {0};
        while (count_alive(&game) > 0) {
            int seat = pf_rng_range(&game.rng, 0, 10 * SEATS);
            if (seat < SEATS) {
                moves[seat] = (Move){pf_rng_range(&game.rng, -1, 1), pf_rng_range(&game.rng, -1, 1),
                                     pf_rng_range(&game.rng, 0, 2) == 0};
                game.bombers[seat].safe_ticks = SECOND * SECOND;
                game.bombers[seat].kicks = true;
                game.bombers[seat].bombs = MAX_BOMBS;
            }
            round_tick(&game, moves);
            assert_sound();
            assert_true(game.ticks < 2 * 60 * SECOND);
        }
    }
    assert_int_equal(pf_close(app), 0);
}

/* Plays until no more than `survivors` are left, or time is up. */
static void let_bots_play(const int skills[SEATS], int survivors, int ticks) {
    Bot bots[SEATS] = {0};
    while (count_alive(&game) > survivors && game.ticks < ticks) {
        Move moves[SEATS];
        for (int seat = 0; seat < SEATS; seat++) {
            moves[seat] = bot_move(&bots[seat], &game, seat, skills[seat], &game.rng);
        }
        round_tick(&game, moves);
    }
}

static int count_crates(void) {
    int count = 0;
    for (int i = 0; i < CELLS; i++) {
        count += game.cells[i].ground == CRATE;
    }
    return count;
}

TEST(a_lone_bot_clears_crates_and_does_not_blow_itself_up) {
    pf_app *app = open_arenas();
    for (int seed = 0; seed < 18; seed++) {
        bool taken[SEATS] = {0};
        int skill = seed / 3 % SKILLS;
        taken[seed % SEATS] = true;
        round_start(&game, arena_at(seed), taken, (uint32_t)seed);
        int before = count_crates();
        let_bots_play((int[]){skill, skill, skill, skill}, 0, 60 * SECOND);
        assert_int_equal(count_alive(&game), 1);
        assert_true(before - count_crates() >= 15);
    }
    assert_int_equal(pf_close(app), 0);
}

TEST(more_skill_wins_more_often) {
    pf_app *app = open_arenas();
    for (int skill = SHARP; skill < SKILLS; skill++) {
        int wins[2] = {0};
        for (int seed = 0; seed < 30; seed++) {
            round_start(&game, arena_at(seed), (bool[]){true, true, false, false}, (uint32_t)seed);
            let_bots_play((int[]){skill - 1, skill, 0, 0}, 1, INT32_MAX);
            wins[0] += game.bombers[0].life == ALIVE;
            wins[1] += game.bombers[1].life == ALIVE;
        }
        assert_true(wins[1] > wins[0]);
    }
    assert_int_equal(pf_close(app), 0);
}

RUN_TESTS(cmocka_unit_test(a_blast_stops_at_walls_and_takes_only_the_first_crate_or_item),
          cmocka_unit_test(a_chain_runs_round_a_corner_and_kills_at_its_end),
          cmocka_unit_test(a_bomber_walks_off_its_bomb_but_not_back_and_has_no_more_than_its_own),
          cmocka_unit_test(corners_forgive_and_two_directions_take_each_turn),
          cmocka_unit_test(a_kicked_bomb_rolls_until_somebody_is_in_the_way),
          cmocka_unit_test(belts_carry_bombers_and_bombs),
          cmocka_unit_test(a_shield_takes_one_blast_but_no_falling_block),
          cmocka_unit_test(random_moves_keep_all_on_the_rails_and_sudden_death_ends_every_round),
          cmocka_unit_test(a_lone_bot_clears_crates_and_does_not_blow_itself_up),
          cmocka_unit_test(more_skill_wins_more_often))
