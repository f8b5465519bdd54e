/* From events to the answers that update gets. */
#include "rig.h"

enum { JUMP, FIRE };

static pf_app *open_for(int players) {
    return open_app((pf_config){
        .players = players,
        .actions = {
            [JUMP] = {"jump", {"space z", "q"}, "a"}, [FIRE] = {"fire", {"mouse_left"}, "x rt"}}});
}

static Event axis_event(int seat, PadAxis axis, int value) {
    return (Event){.kind = EVENT_PAD_AXIS, .seat = seat, .code = (int)axis, .value = value};
}

static void send_text(const char *text) {
    Event event = {.kind = EVENT_TEXT};
    snprintf(event.text, sizeof event.text, "%s", text);
    send_now(event);
}

TEST(a_press_is_pressed_then_held_then_released) {
    pf_app *app = open_for(1);
    send_now(key_event(PF_KEY_Z, true));
    step(app);
    assert_true(pf_pressed(app, 0, JUMP) && pf_key_pressed(app, PF_KEY_Z) && pf_any_pressed(app));
    step(app);
    assert_true(pf_held(app, 0, JUMP) && pf_key_held(app, PF_KEY_Z));
    assert_false(pf_pressed(app, 0, JUMP) || pf_any_pressed(app) || pf_held(app, 0, FIRE));
    send_now(key_event(PF_KEY_Z, false));
    step(app);
    assert_true(pf_released(app, 0, JUMP) && pf_key_released(app, PF_KEY_Z));
    assert_false(pf_held(app, -1, JUMP) || pf_held(app, 4, JUMP) || pf_held(app, 0, 99));
    close_app(app);
}

TEST(taps_within_one_tick_are_each_seen) {
    pf_app *app = open_for(1);
    for (int i = 0; i < 3; i++) {
        send_now(key_event(PF_KEY_SPACE, true));
        send_now(key_event(PF_KEY_SPACE, false));
    }
    int presses = 0;
    for (int i = 0; i < 10; i++) {
        step(app);
        presses += pf_pressed(app, 0, JUMP);
    }
    assert_int_equal(presses, 3);
    assert_false(pf_held(app, 0, JUMP));
    close_app(app);
}

TEST(all_keys_can_be_held_and_losing_focus_releases_them) {
    pf_app *app = open_for(1);
    for (int key = PF_KEY_A; key <= PF_KEY_BACKSLASH; key++) {
        send_now(key_event(key, true));
    }
    step(app);
    send_now((Event){.kind = EVENT_FOCUS_LOST});
    for (pf_key key = PF_KEY_A; key <= PF_KEY_BACKSLASH; key++) {
        assert_true(pf_key_held(app, key));
    }
    step(app);
    for (pf_key key = PF_KEY_A; key <= PF_KEY_BACKSLASH; key++) {
        assert_true(pf_key_released(app, key));
    }
    assert_true(pf_interrupted(app));
    step(app);
    assert_false(pf_interrupted(app));
    close_app(app);
}

TEST(any_player_answers_for_whoever_acts) {
    pf_app *app = open_for(2);
    send_now(key_event(PF_KEY_Q, true));
    send_now(axis_event(1, AXIS_LEFT_X, -32768));
    step(app);
    assert_false(pf_held(app, 0, JUMP) || pf_held(app, PF_ANY_PLAYER, FIRE));
    assert_true(pf_pressed(app, PF_ANY_PLAYER, JUMP) && pf_repeated(app, PF_ANY_PLAYER, JUMP));
    assert_int_equal(pf_axis_x(app, PF_ANY_PLAYER), -1);
    send_now(key_event(PF_KEY_Q, false));
    send_now(key_event(PF_KEY_Z, true));
    step(app);
    assert_true(pf_released(app, PF_ANY_PLAYER, JUMP) && pf_pressed(app, PF_ANY_PLAYER, JUMP));
    close_app(app);
}

TEST(pads_may_start_from_a_later_player) {
    pf_app *app = open_app((pf_config){
        .players = 3, .first_pad_player = 2, .actions = {[JUMP] = {"jump", {"z"}, "a"}}});
    for (int seat = 0; seat < 3; seat++) {
        send_now(pad_event(seat, PAD_A, true));
        step(app);
        for (int player = 0; player < 3; player++) {
            assert_int_equal(pf_pressed(app, player, JUMP), player == (seat + 2) % 3);
        }
    }
    close_app(app);
}

TEST(a_held_action_repeats_after_a_delay) {
    pf_app *app = open_for(1);
    send_now(key_event(PF_KEY_DOWN, true));
    char pattern[31] = {0};
    for (int i = 0; i < 30; i++) {
        step(app);
        pattern[i] = pf_repeated(app, 0, PF_DOWN) ? 'x' : '.';
    }
    assert_string_equal(pattern, "x.................x....x....x.");
    close_app(app);
}

TEST(wasd_is_the_lone_players_or_the_seconds) {
    for (int players = 1; players <= 2; players++) {
        pf_app *app = open_for(players);
        send_now(key_event(PF_KEY_A, true));
        step(app);
        assert_int_equal(pf_axis_x(app, players - 1), -1);
        assert_int_equal(pf_axis_x(app, 2 - players), 0);
        close_app(app);
    }
}

TEST(each_pad_is_its_own_player_and_lets_go_when_unplugged) {
    pf_app *app = open_for(4);
    send_now(pad_event(3, PAD_A, true));
    send_now(axis_event(2, AXIS_RIGHT_TRIGGER, 30000));
    step(app);
    for (int player = 0; player < 4; player++) {
        assert_int_equal(pf_held(app, player, JUMP), player == 3);
        assert_int_equal(pf_held(app, player, FIRE), player == 2);
    }
    assert_string_equal(pf_control_name(pf_page(app, PF_BACK), 3, JUMP), "A");
    assert_string_equal(pf_control_name(pf_page(app, PF_BACK), 0, JUMP), "Space");
    assert_string_equal(pf_control_name(pf_page(app, PF_BACK), PF_ANY_PLAYER, JUMP), "A");
    send_now((Event){.kind = EVENT_PAD_GONE, .seat = 3});
    step(app);
    assert_true(pf_released(app, 3, JUMP) && pf_held(app, 2, FIRE) && pf_interrupted(app));
    close_app(app);
}

TEST(a_stick_has_a_dead_zone_and_does_not_flutter) {
    static const struct {
        int value, axis, low, high;
    } moves[] = {{3000, 0, 0, 0},
                 {14000, 0, PF_ONE / 5, PF_ONE / 3},
                 {32767, 1, PF_ONE, PF_ONE},
                 {14000, 1, PF_ONE / 5, PF_ONE / 3},
                 {0, 0, 0, 0}};
    pf_app *app = open_for(1);
    for (int i = 0; i < PF_COUNT(moves); i++) {
        send_now(axis_event(1, AXIS_LEFT_X, moves[i].value));
        step(app);
        assert_int_equal(pf_axis_x(app, 0), moves[i].axis);
        assert_in_range(pf_stick(app, 0).x, moves[i].low, moves[i].high);
    }
    close_app(app);
}

TEST(typing_edits_whole_characters_within_limits) {
    pf_app *app = open_for(1);
    char name[8] = "";
    send_text("Zoé€\b\bë");
    step(app);
    assert_true(pf_edit_text(app, name, sizeof name, 5));
    assert_string_equal(name, "Zoë");
    send_text("€€abc");
    step(app);
    assert_true(pf_edit_text(app, name, sizeof name, 5));
    assert_string_equal(name, "Zoë€");
    step(app);
    assert_false(pf_edit_text(app, name, sizeof name, 5));
    close_app(app);
}

TEST(a_pad_spells_a_name) {
    pf_app *app = open_app((pf_config){0});
    char name[8] = "";
    const struct {
        int key;
        const char *name;
    } steps[] = {{PF_KEY_DOWN, "A"}, {PF_KEY_DOWN, "B"},   {PF_KEY_RIGHT, "BA"}, {PF_KEY_UP, "B "},
                 {PF_KEY_UP, "B9"},  {PF_KEY_RIGHT, "B9"}, {PF_KEY_LEFT, "B"}};
    for (int i = 0; i < PF_COUNT(steps); i++) {
        send_now(key_event(steps[i].key, true));
        step(app);
        pf_spell_text(app, 0, name, sizeof name, 2);
        assert_string_equal(name, steps[i].name);
        send_now(key_event(steps[i].key, false));
        step(app);
    }
    close_app(app);
}

TEST(the_system_sends_text_only_while_it_is_asked_for) {
    pf_app *app = open_app((pf_config){0});
    step(app);
    assert_false(rig.display.takes_text);
    pf_typed_text(app);
    for (int tick = 0; tick < 70; tick++) {
        step(app);
        assert_int_equal(rig.display.takes_text, tick < 60);
    }
    close_app(app);
}

TEST(keys_that_type_are_no_actions_in_a_text_field) {
    pf_app *app = open_for(1);
    send_now(key_event(PF_KEY_Z, true));
    send_now(key_event(PF_KEY_ENTER, true));
    pf_expect_text(app);
    step(app);
    assert_true(!pf_held(app, 0, JUMP) && pf_key_held(app, PF_KEY_Z) &&
                pf_held(app, 0, PF_CONFIRM));
    step(app);
    assert_true(pf_held(app, 0, JUMP));
    close_app(app);
}

TEST(a_burst_of_text_is_spread_over_ticks) {
    pf_app *app = open_for(1);
    char text[128] = "";
    for (int i = 0; i < 3; i++) {
        send_text("€€€€€€€");
    }
    for (int i = 0; i < 3; i++) {
        step(app);
        pf_edit_text(app, text, sizeof text, 100);
    }
    assert_string_equal(text, "€€€€€€€€€€€€€€€€€€€€€");
    close_app(app);
}

TEST(mouse_motion_and_wheel_add_up_within_a_tick) {
    pf_app *app = open_for(1);
    send_now((Event){.kind = EVENT_MOUSE, .position = {10, 20}, .motion = {10, 20}});
    send_now((Event){.kind = EVENT_MOUSE, .position = {15, 18}, .motion = {5, -2}});
    send_now((Event){.kind = EVENT_WHEEL, .value = 2});
    send_now(key_event(KEY_MOUSE_FIRST + PF_MOUSE_LEFT, true));
    step(app);
    assert_true(pf_mouse(app).x == 15 && pf_mouse_motion(app).y == 18 && pf_mouse_wheel(app) == 2);
    assert_true(pf_mouse_pressed(app, PF_MOUSE_LEFT) && pf_pressed(app, 0, FIRE));
    pf_set_pointer_mode(app, PF_POINTER_RELATIVE);
    step(app);
    assert_int_equal(rig.display.pointer_mode, PF_POINTER_RELATIVE);
    assert_true(pf_mouse(app).x == 15 && pf_mouse_motion(app).y == 0 && pf_mouse_wheel(app) == 0);
    assert_false(pf_mouse_released(app, PF_MOUSE_LEFT));
    send_now(key_event(KEY_MOUSE_FIRST + PF_MOUSE_LEFT, false));
    step(app);
    assert_true(pf_mouse_released(app, PF_MOUSE_LEFT) && !pf_mouse_released(app, PF_MOUSE_RIGHT));
    close_app(app);
}

TEST(a_wrong_declaration_is_named) {
    close_failed(open_app((pf_config){.actions = {{"jump", {"spcae"}}}}),
                 "action 'jump': no key is called 'spcae'");
    close_failed(open_app((pf_config){.actions = {{"left"}}}), "two actions are called 'left'");
    close_failed(open_app((pf_config){.actions = {[24] = {"magic"}}}),
                 "'magic' is past the limit of 24");
    close_failed(open_app((pf_config){.actions = {[31] = {"magic"}}}),
                 "'magic' is past the limit of 24");
    close_failed(open_app((pf_config){.width = 1921}), "width is 1921; the limits are 1 and 1920");
}

RUN_TESTS(cmocka_unit_test(a_press_is_pressed_then_held_then_released),
          cmocka_unit_test(taps_within_one_tick_are_each_seen),
          cmocka_unit_test(all_keys_can_be_held_and_losing_focus_releases_them),
          cmocka_unit_test(any_player_answers_for_whoever_acts),
          cmocka_unit_test(pads_may_start_from_a_later_player),
          cmocka_unit_test(a_held_action_repeats_after_a_delay),
          cmocka_unit_test(wasd_is_the_lone_players_or_the_seconds),
          cmocka_unit_test(each_pad_is_its_own_player_and_lets_go_when_unplugged),
          cmocka_unit_test(a_stick_has_a_dead_zone_and_does_not_flutter),
          cmocka_unit_test(typing_edits_whole_characters_within_limits),
          cmocka_unit_test(a_pad_spells_a_name),
          cmocka_unit_test(the_system_sends_text_only_while_it_is_asked_for),
          cmocka_unit_test(keys_that_type_are_no_actions_in_a_text_field),
          cmocka_unit_test(a_burst_of_text_is_spread_over_ticks),
          cmocka_unit_test(mouse_motion_and_wheel_add_up_within_a_tick),
          cmocka_unit_test(a_wrong_declaration_is_named))
