/* The dungeon example's keys, shots, steps and flight. */
#include "app/rig.h"

#define main dungeon_main
int main(int argc, char **argv);
#include "../../examples/dungeon.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

static pf_app *app;
static Game *game;

static void start(void) {
    const char *assets = SOURCE_DIR "/examples/assets";
    pf_config config = {.state_size = sizeof(Game)};
    memcpy(config.actions, pf_game.actions, sizeof config.actions);
    app = open_with(config, "user", (const char *[]){"--seed", "1", "--mod", assets, NULL});
    game = pf_state(app);
    load(app);
    init(app, game);
}

static void hold(pf_key key, int ticks) {
    rig.event_count = rig.next_event = 0;
    for (int i = 0; i <= ticks; i++) {
        if (i == 0 || i == ticks) {
            send_now(key_event((int)key, i == 0));
        }
        step(app);
        update(app, game);
    }
}

static Thing *nearest(int kind) {
    Thing *best = NULL;
    int least = INT32_MAX;
    for (Thing *thing = game->things; thing < game->things + game->count; thing++) {
        int gap = pf_length(thing->body.x - game->you.x, thing->body.y - game->you.y);
        best = thing->kind == kind && gap < least ? thing : best;
        least = best == thing ? gap : least;
    }
    assert_non_null(best);
    return best;
}

static int column_after_trying_the_steel_door(void) {
    game->you = (pf_walker){PF_FIXED(13.5), PF_FIXED(11.5)};
    hold(PF_KEY_SPACE, 1);
    hold(PF_KEY_UP, 70);
    return pf_floor(game->you.x);
}

TEST(a_locked_door_opens_only_to_its_key) {
    start();
    assert_int_equal(column_after_trying_the_steel_door(), 13);
    game->you = nearest(GOLD_KEY)->body;
    hold(PF_KEY_NONE, 1);
    assert_int_equal(column_after_trying_the_steel_door(), 13);
    game->you = nearest(STEEL_KEY)->body;
    hold(PF_KEY_NONE, 1);
    assert_true(column_after_trying_the_steel_door() > 14);
    close_app(app);
}

TEST(three_shots_fell_a_watcher_but_not_through_a_door) {
    start();
    Thing *watcher = nearest(WATCHER);
    hold(PF_KEY_X, 1);
    assert_int_equal(watcher->health, 3);
    game->you = (pf_walker){watcher->body.x - PF_FIXED(1.5), watcher->body.y};
    hold(PF_KEY_X, 3 * RELOAD_TICKS + 2);
    assert_int_equal(watcher->health, 0);
    close_app(app);
}

TEST(steps_go_from_cell_to_cell_and_flight_goes_through_walls) {
    start();
    hold(PF_KEY_T, 1);
    static const pf_key keys[] = {PF_KEY_UP, PF_KEY_LEFT, PF_KEY_UP, PF_KEY_UP, PF_KEY_UP};
    for (int i = 0; i < PF_COUNT(keys); i++) {
        hold(keys[i], 1);
        hold(PF_KEY_NONE, STEP_TICKS);
    }
    assert_true(game->you.x == PF_FIXED(2.5) && game->you.y == PF_FIXED(9.5));
    hold(PF_KEY_T, 1);
    hold(PF_KEY_F, 1);
    hold(PF_KEY_UP, 32);
    assert_int_equal(pf_floor(game->you.y), 5);
    close_app(app);
}

RUN_TESTS(cmocka_unit_test(a_locked_door_opens_only_to_its_key),
          cmocka_unit_test(three_shots_fell_a_watcher_but_not_through_a_door),
          cmocka_unit_test(steps_go_from_cell_to_cell_and_flight_goes_through_walls))
