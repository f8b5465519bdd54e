/* Aiming, triggers and rumble, and the arrows that aiming takes from walking. */
#include "rig.h"

#include "input/rebind.h"
#include "sim/sim.h"

enum { FIRE, AIM };

static const pf_config twin = {
    .actions = {[FIRE] = {"fire", {"space", "right_shift"}, "rt"}, PF_AIM_ACTIONS(AIM)}};

static pf_app *open_for(int players) {
    pf_config config = twin;
    config.players = players;
    return open_app(config);
}

static void lean(int seat, PadAxis axis, int value) {
    send_now((Event){.kind = EVENT_PAD_AXIS, .seat = seat, .code = (int)axis, .value = value});
}

static void assert_at(pf_point point, int x, int y) {
    assert_int_equal(point.x, x);
    assert_int_equal(point.y, y);
}

/* The keys of a player's PF_LEFT and PF_UP. */
static const char *walking(pf_config config, int player) {
    static char text[64];
    Actions actions;
    assert_true(pf__actions_init(&actions, config.actions, pf_max(config.players, 1), NULL));
    text[0] = 0;
    for (int action = PF_LEFT; action <= PF_UP; action += 2) {
        const uint8_t *codes = actions.current.of[player][action][KEYBOARD].codes;
        for (int i = 0; i < BINDING_SIZE && codes[i]; i++) {
            snprintf(text + strlen(text), 16, " %s", pf__control_name(KEYBOARD, codes[i]));
        }
    }
    return text + 1;
}

TEST(walking_gives_way_to_the_games_own_keys) {
    pf_config two = twin;
    two.players = 2;
    assert_string_equal(walking(twin, 0), "a w");
    assert_string_equal(walking(two, 0), "a w");
    assert_string_equal(walking(two, 1), "j i");
    pf_config turret = {.actions = {{"l", {"left"}}, {"r", {"right"}}}};
    assert_string_equal(walking(turret, 0), "a up w");
    pf_config by_wasd = {.players = 2, .actions = {{"a", {"w a s"}}, {"b", {"d"}}}};
    assert_string_equal(walking(by_wasd, 0), "left up");
    assert_string_equal(walking(by_wasd, 1), "j i");
}

TEST(a_key_that_is_shared_on_purpose_or_has_no_stand_in_goes_on_walking) {
    assert_string_equal(walking((pf_config){.actions = {{"jump", {"up"}}}}, 0), "left a up w");
    pf_config config = twin;
    config.actions[PF_LEFT].keys[0] = "left q";
    assert_string_equal(walking(config, 0), "left q up");
    config = twin;
    config.actions[FIRE].keys[0] = "s";
    assert_string_equal(walking(config, 0), "left up");
}

TEST(the_arrows_aim_and_wasd_walks) {
    pf_app *app = open_for(1);
    send_now(key_event(PF_KEY_LEFT, true));
    send_now(key_event(PF_KEY_S, true));
    step(app);
    assert_at(pf_aim(app, 0), -PF_ONE, 0);
    assert_at(pf_stick(app, 0), 0, PF_ONE);
    send_now(key_event(PF_KEY_UP, true));
    step(app);
    pf_point aim = pf_aim(app, PF_ANY_PLAYER);
    assert_int_equal(aim.x, aim.y);
    assert_in_range(-aim.x, 46339, 46342); /* the square root of a half */
    close_app(app);
}

TEST(the_right_stick_and_a_trigger_have_dead_zones_and_full_travel) {
    pf_app *app = open_for(2);
    lean(1, AXIS_RIGHT_X, 4900);
    lean(1, AXIS_RIGHT_Y, -4900);
    lean(1, AXIS_RIGHT_TRIGGER, 2900);
    step(app);
    assert_at(pf_aim(app, 1), 0, 0);
    assert_int_equal(pf_strength(app, 1, FIRE), 0);
    lean(1, AXIS_RIGHT_X, 0);
    lean(1, AXIS_RIGHT_Y, -19500);
    lean(1, AXIS_RIGHT_TRIGGER, 17500);
    step(app);
    assert_at(pf_aim(app, 1), 0, -63 * PF_ONE / 127);
    assert_int_equal(pf_strength(app, 1, FIRE), 63 * PF_ONE / 127);
    assert_at(pf_aim(app, 0), 0, 0);
    assert_at(pf_stick(app, 1), 0, 0);
    lean(1, AXIS_RIGHT_Y, -32768);
    lean(1, AXIS_RIGHT_TRIGGER, 32767);
    send_now(key_event(PF_KEY_SPACE, true));
    step(app);
    assert_at(pf_aim(app, 1), 0, -PF_ONE);
    assert_true(pf_strength(app, 1, FIRE) == PF_ONE && pf_strength(app, 0, FIRE) == PF_ONE);
    send_now((Event){.kind = EVENT_PAD_GONE, .seat = 1});
    step(app);
    assert_at(pf_aim(app, 1), 0, 0);
    assert_int_equal(pf_strength(app, 1, FIRE), 0);
    close_app(app);
}

TEST(the_mouse_aims_while_its_button_is_down_for_the_player_at_this_machine) {
    pf_app *app = open_for(2);
    pf_canvas *page = pf_page(app, PF_BACK);
    pf_set_origin(page, -1000, 0);
    pf_aim_with_mouse(page, 1, (pf_point){1100, 50});
    send_now((Event){.kind = EVENT_MOUSE, .position = {100, 20}});
    step(app);
    assert_at(pf_aim(app, 1), 0, 0);
    send_now(key_event(KEY_MOUSE_FIRST, true));
    step(app);
    assert_at(pf_aim(app, 1), 0, -PF_ONE);
    assert_at(pf_aim(app, 0), 0, 0);

    sim_of(app)->seat = 1;
    pf_reset_view(page);
    pf_aim_with_mouse(page, 1, (pf_point){0, 20});
    pf_aim_with_mouse(page, 0, (pf_point){200, 20});
    sim_of(app)->seat = -1;
    step(app);
    assert_at(pf_aim(app, PF_ANY_PLAYER), PF_ONE, 0);
    pf__game_start(sim_of(app));
    pf__game_draw(sim_of(app));
    step(app);
    assert_at(pf_aim(app, PF_ANY_PLAYER), 0, 0);
    close_app(app);
}

TEST(a_game_with_no_actions_for_aiming_has_the_stick) {
    pf_app *app = open_app((pf_config){0});
    send_now(key_event(PF_KEY_UP, true));
    step(app);
    assert_at(pf_aim(app, 0), 0, 0);
    lean(0, AXIS_RIGHT_X, 32767);
    step(app);
    assert_at(pf_aim(app, 0), PF_ONE, 0);
    close_app(app);
}

TEST(sticks_and_triggers_follow_their_bindings) {
    pf_app *app = open_for(1);
    Actions *actions = &sim_of(app)->actions;
    BindingPlace stranded;
    for (int way = 0; way < WAY_COUNT; way++) {
        assert_true(pf__rebind(actions, (BindingPlace){0, PF_LEFT + way, GAMEPAD},
                               PAD_RS_LEFT + way, false, &stranded));
        assert_true(pf__rebind(actions, (BindingPlace){0, AIM + way, GAMEPAD}, PAD_LS_LEFT + way,
                               false, &stranded));
    }
    pf__rebind(actions, (BindingPlace){0, FIRE, GAMEPAD}, PAD_LEFT_TRIGGER, false, &stranded);
    lean(0, AXIS_LEFT_X, 19500);
    lean(0, AXIS_RIGHT_Y, -19500);
    lean(0, AXIS_LEFT_TRIGGER, 17500);
    lean(0, AXIS_RIGHT_TRIGGER, 32767);
    step(app);
    assert_at(pf_aim(app, 0), 63 * PF_ONE / 127, 0);
    assert_at(pf_stick(app, 0), 0, -63 * PF_ONE / 127);
    assert_int_equal(pf_strength(app, 0, FIRE), 63 * PF_ONE / 127);
    close_app(app);
}

TEST(a_key_that_stored_settings_give_to_an_action_stops_walking_unless_they_say_both) {
    static const char text[] = "{\"controls\": [{\"fire\": {\"keys\": \"left right\"}, \"right\": "
                               "{\"keys\": \"right\"}}]}";
    scratch_text("by_hand/settings.json", text);
    pf_app *app = open_with((pf_config){.actions = {{"fire", {"space"}}}}, "by_hand", NULL);
    send_now(key_event(PF_KEY_LEFT, true));
    send_now(key_event(PF_KEY_RIGHT, true));
    step(app);
    assert_true(pf_held(app, 0, FIRE) && pf_held(app, 0, PF_RIGHT) && !pf_held(app, 0, PF_LEFT));
    close_app(app);
}

/* ---- Menus ---- */

static int steps_down(pf_app *app, int player, Event press, int ticks) {
    int steps = 0;
    send_now(press);
    for (int i = 0; i < ticks; i++) {
        step(app);
        steps += pf_read_menu_input(app, player).step.y;
    }
    press.down = false;
    send_now(press);
    step(app);
    return steps;
}

TEST(menus_take_the_arrows_and_the_keys_that_walk_and_repeat_them_alike) {
    pf_app *app = open_for(2);
    assert_int_equal(steps_down(app, 0, key_event(PF_KEY_S, true), 30), 4);
    assert_int_equal(steps_down(app, 0, key_event(PF_KEY_DOWN, true), 30), 4);
    assert_int_equal(steps_down(app, 1, key_event(PF_KEY_DOWN, true), 1), 0);
    assert_int_equal(steps_down(app, 1, key_event(PF_KEY_K, true), 1), 1);
    pf_menu menu;
    pf_open_menu(&menu, &(pf_menu_desc){.items = (const char *[]){"a", "b", "c", NULL}});
    send_now(key_event(PF_KEY_UP, true));
    step(app);
    pf_update_menu(app, &menu, NULL);
    assert_int_equal(menu.cursor, 2);
    assert_int_equal(pf_axis_y(app, 0), 0);
    close_app(app);
}

TEST(menus_keep_the_arrows_and_the_d_pad_whatever_is_rebound) {
    pf_app *app = open_app((pf_config){.players = 2});
    Actions *actions = &sim_of(app)->actions;
    BindingPlace stranded;
    assert_int_equal(steps_down(app, 1, key_event(PF_KEY_DOWN, true), 1), 0);
    pf__rebind(actions, (BindingPlace){0, PF_DOWN, KEYBOARD}, PF_KEY_G, false, &stranded);
    pf__rebind(actions, (BindingPlace){0, PF_DOWN, GAMEPAD}, PAD_X, false, &stranded);
    assert_int_equal(steps_down(app, 0, key_event(PF_KEY_DOWN, true), 1), 1);
    assert_int_equal(steps_down(app, 0, pad_event(0, PAD_DOWN, true), 1), 1);
    /* One who flies upside down must not have the two cancel out. */
    pf__rebind(actions, (BindingPlace){0, PF_DOWN, KEYBOARD}, PF_KEY_UP, false, &stranded);
    assert_int_equal(steps_down(app, 0, key_event(PF_KEY_UP, true), 1), 1);
    close_app(app);
}

/* ---- Replays ---- */

static uint64_t play(const char *const *flags, bool by_hand, int *analogue_ticks) {
    pf_app *app = open_with(twin, "user", flags);
    uint64_t hash = 0;
    for (int tick = 0; tick < 600; tick++) {
        if (by_hand && tick % 10 == 0) {
            lean(0, AXIS_RIGHT_X, tick * 50);
            lean(0, AXIS_RIGHT_TRIGGER, 32000 - tick * 50);
            send_now(key_event(PF_KEY_DOWN, tick % 20 == 0));
        }
        step(app);
        int seen[] = {pf_aim(app, 0).x, pf_aim(app, 0).y, pf_strength(app, 0, FIRE),
                      pf_read_menu_input(app, 0).step.y};
        *analogue_ticks += seen[0] % PF_ONE != 0 && seen[2] % PF_ONE != 0;
        hash = pf_hash(seen, sizeof seen, hash);
    }
    close_app(app);
    return hash;
}

TEST(a_recording_holds_all_of_it_from_a_pad_or_a_monkey) {
    char path[1024];
    snprintf(path, sizeof path, "%s", scratch_path("twin.replay"));
    for (int by_hand = 0; by_hand < 2; by_hand++) {
        int analogue_ticks = 0;
        uint64_t hash =
            play((const char *[]){"--record", path, by_hand ? NULL : "--monkey=3", NULL}, by_hand,
                 &analogue_ticks);
        assert_true(analogue_ticks > 0);
        assert_true(play((const char *[]){"--replay", path, NULL}, false, &analogue_ticks) == hash);
    }
}

/* ---- Rumble ---- */

static struct { int heavy, light, starts; } motors[PF_MAX_PLAYERS];

static void note_rumble(Backend *backend, int seat, int heavy, int light, int ms) {
    (void)backend;
    assert_true(ms > 0);
    motors[seat].heavy = heavy;
    motors[seat].light = light;
    motors[seat].starts += heavy || light;
}

static pf_app *open_with_motors(int players) {
    pf_app *app = open_for(players);
    memset(motors, 0, sizeof motors);
    step(app);
    rig.backend.rumble = note_rumble;
    return app;
}

static int ticks_of_rumble(pf_app *app, int seat) {
    int ticks = 0;
    for (step(app); motors[seat].heavy || motors[seat].light; step(app)) {
        ticks++;
    }
    return ticks;
}

TEST(a_rumble_reaches_one_pad_for_its_time_and_the_strongest_is_felt) {
    pf_app *app = open_with_motors(2);
    pf_rumble(app, 1, 20, 0, 500);
    pf_rumble(app, 1, 200, 50, 10);
    step(app);
    assert_true(motors[1].heavy == 100 && motors[1].light == 50);
    step(app);
    assert_true(motors[1].heavy == 20 && motors[1].light == 0);
    assert_int_equal(ticks_of_rumble(app, 1), 28);
    assert_true(motors[0].starts == 0 && motors[1].starts == 2);
    pf_rumble(app, PF_ANY_PLAYER, 50, 50, 500);
    step(app);
    pf_rumble(app, 0, 0, 0, 0);
    step(app);
    assert_true(motors[0].heavy == 0 && motors[1].heavy == 50);
    close_app(app);
    assert_int_equal(motors[1].heavy, 0);
}

TEST(a_lone_player_feels_it_in_the_pad_that_they_hold) {
    pf_app *app = open_with_motors(1);
    send_now(pad_event(2, PAD_A, true));
    pf_rumble(app, 0, 50, 50, 5000);
    step(app);
    step(app);
    assert_true(motors[0].heavy == 0 && motors[2].heavy == 50);
    send_now(key_event(PF_KEY_W, true));
    assert_int_equal(ticks_of_rumble(app, 2), 1);
    close_app(app);
}

TEST(rumble_stops_on_a_pause_and_stays_off_while_the_window_is_left) {
    pf_app *app = open_with_motors(1);
    const Event causes[] = {pad_event(0, PAD_START, true), {EVENT_FOCUS_LOST}};
    for (int i = 0; i < PF_COUNT(causes); i++) {
        pf_rumble(app, 0, 50, 50, 5000);
        send_now(causes[i]);
        assert_int_equal(ticks_of_rumble(app, 0), 1);
    }
    pf_rumble(app, 0, 50, 50, 100);
    assert_int_equal(ticks_of_rumble(app, 0), 0);
    send_now(pad_event(0, PAD_A, true));
    step(app);
    pf_rumble(app, 0, 50, 50, 100);
    assert_int_equal(ticks_of_rumble(app, 0), 6);
    close_app(app);
}

TEST(the_options_screen_stops_rumble_and_can_turn_it_off_for_good) {
    for (int run = 0; run < 2; run++) {
        pf_app *app = open_with_motors(1);
        pf_rumble(app, 0, 50, 50, 5000);
        step(app);
        assert_int_equal(motors[0].heavy, run == 0 ? 50 : 0);
        pf_show_options(app);
        const PadControl presses[] = {PAD_UP, PAD_UP, PAD_A, PAD_B};
        for (int i = 0; i < PF_COUNT(presses); i++) {
            send_stroke(pad_event(0, presses[i], true));
        }
        assert_int_equal(ticks_of_rumble(app, 0), 0);
        pf_rumble(app, 0, 50, 50, 100);
        assert_int_equal(ticks_of_rumble(app, 0), run == 0 ? 0 : 6);
        close_app(app);
    }
}

RUN_TESTS(cmocka_unit_test(walking_gives_way_to_the_games_own_keys),
          cmocka_unit_test(a_key_that_is_shared_on_purpose_or_has_no_stand_in_goes_on_walking),
          cmocka_unit_test(the_arrows_aim_and_wasd_walks),
          cmocka_unit_test(the_right_stick_and_a_trigger_have_dead_zones_and_full_travel),
          cmocka_unit_test(the_mouse_aims_while_its_button_is_down_for_the_player_at_this_machine),
          cmocka_unit_test(a_game_with_no_actions_for_aiming_has_the_stick),
          cmocka_unit_test(sticks_and_triggers_follow_their_bindings),
          cmocka_unit_test(
              a_key_that_stored_settings_give_to_an_action_stops_walking_unless_they_say_both),
          cmocka_unit_test(menus_take_the_arrows_and_the_keys_that_walk_and_repeat_them_alike),
          cmocka_unit_test(menus_keep_the_arrows_and_the_d_pad_whatever_is_rebound),
          cmocka_unit_test(a_recording_holds_all_of_it_from_a_pad_or_a_monkey),
          cmocka_unit_test(a_rumble_reaches_one_pad_for_its_time_and_the_strongest_is_felt),
          cmocka_unit_test(a_lone_player_feels_it_in_the_pad_that_they_hold),
          cmocka_unit_test(rumble_stops_on_a_pause_and_stays_off_while_the_window_is_left),
          cmocka_unit_test(the_options_screen_stops_rumble_and_can_turn_it_off_for_good))
