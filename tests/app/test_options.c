/* The options screen and the runner's own keys, and what they leave in the user's folder. */
#include "rig.h"

#include "app/app.h"

#include <unistd.h>

enum { JUMP, FIRE };
enum { ROWS_ABOVE_CONTROLS = 2, ROWS_ABOVE_JUMP = 4 };

static pf_app *open_for(const char *user) {
    pf_config config = {.id = "rig",
                        .actions = {[JUMP] = {"jump", {"z"}, "a"}, [FIRE] = {"fire", {"x"}, "x"}}};
    pf_app *app = open_with(config, user, NULL);
    step(app);
    return app;
}

static void strike(int key, int times) {
    for (int i = 0; i < times; i++) {
        send_stroke(key_event(key, true));
    }
}

static void strike_pad(PadControl button, int times) {
    for (int i = 0; i < times; i++) {
        send_stroke(pad_event(0, button, true));
    }
}

static void play_out_events(pf_app *app) {
    while (rig.next_event < rig.event_count) {
        step(app);
    }
    step(app);
}

static bool control_does(pf_app *app, Event press, int action) {
    send_now(press);
    step(app);
    bool does = pf_held(app, 0, action);
    press.down = false;
    send_now(press);
    step(app);
    return does;
}

static bool key_does(pf_app *app, int key, int action) {
    return control_does(app, key_event(key, true), action);
}

static void go_to_jump_row(void) {
    strike(PF_KEY_F10, 1);
    strike(PF_KEY_DOWN, ROWS_ABOVE_CONTROLS);
    strike(PF_KEY_ENTER, 1);
    strike(PF_KEY_DOWN, ROWS_ABOVE_JUMP);
}

TEST(no_ticks_run_behind_the_screen_and_its_keys_stay_there) {
    pf_app *app = open_for("pause");
    pf_show_options(app);
    send_after(5000, key_event(PF_KEY_ESCAPE, true));
    step(app);
    assert_int_equal(pf_tick(app), 1);
    assert_true(rig.clock >= 5 * SECOND);
    assert_false(pf_held(app, 0, PF_PAUSE));
    int64_t resumed = rig.clock;
    step(app);
    assert_true(rig.clock - resumed >= SECOND / 60);
    close_app(app);
}

TEST(scaling_and_full_screen_apply_at_once_and_are_kept) {
    pf_app *app = open_for("display");
    strike(PF_KEY_F10, 1);
    strike(PF_KEY_RIGHT, 1);
    strike(PF_KEY_ESCAPE, 1);
    send_stroke((Event){.kind = EVENT_KEY, .code = PF_KEY_ENTER, .down = true, .with_alt = true});
    while (rig.next_event < rig.event_count) {
        step(app);
        assert_false(pf_held(app, 0, PF_CONFIRM));
    }
    for (int run = 0; run < 2; run++) {
        assert_true(rig.display.scaling == PF_SCALE_4_3 && rig.display.fullscreen);
        close_app(app);
        app = open_for("display");
    }
    close_app(app);
}

TEST(a_rebound_key_is_swapped_and_kept) {
    pf_app *app = open_for("keys");
    go_to_jump_row();
    strike(PF_KEY_ENTER, 1);
    strike(PF_KEY_X, 1);
    strike(PF_KEY_TAB, 1);
    strike(PF_KEY_LEFT_SHIFT, 1);
    strike(PF_KEY_ESCAPE, 2);
    play_out_events(app);
    close_app(app);

    app = open_for("keys");
    assert_true(key_does(app, PF_KEY_X, JUMP) && key_does(app, PF_KEY_LEFT_SHIFT, JUMP));
    assert_false(key_does(app, PF_KEY_Z, JUMP) || key_does(app, PF_KEY_X, FIRE));
    assert_true(key_does(app, PF_KEY_Z, FIRE));

    go_to_jump_row();
    strike(PF_KEY_UP, ROWS_ABOVE_JUMP + 2);
    strike(PF_KEY_ENTER, 1); /* Restore the defaults */
    strike(PF_KEY_ESCAPE, 2);
    play_out_events(app);
    assert_true(key_does(app, PF_KEY_Z, JUMP) && key_does(app, PF_KEY_X, FIRE));
    close_app(app);
}

static void assert_file_has(const char *user, const char *words) {
    char name[64];
    snprintf(name, sizeof name, "%s/settings.json", user);
    pf_bytes text = pf_file_read(scratch_path(name), NULL);
    assert_non_null(text.data);
    assert_contains((const char *)text.data, words);
    pf_bytes_free(&text);
}

/* Called with the screen still open, once the last event has been acted on. */
static void (*inspect)(void);

static void present_and_inspect(Backend *backend, const pf_canvas *canvas) {
    rig_present(backend, canvas);
    if (inspect && rig.next_event == rig.event_count) {
        inspect();
        inspect = NULL;
        send_now(key_event(PF_KEY_F10, true));
    }
}

static void check_both_changes(void) {
    assert_file_has("open", "\"scaling\": \"4:3\"");
    assert_file_has("open", "\"jump\": {\"keys\": \"x\"},\n      \"fire\": {\"keys\": \"z\"}");
}

TEST(each_change_is_stored_while_the_screen_is_open) {
    pf_app *app = open_for("open");
    rig.backend.present = present_and_inspect;
    inspect = check_both_changes;
    strike(PF_KEY_F10, 1);
    strike(PF_KEY_RIGHT, 1);
    strike(PF_KEY_DOWN, ROWS_ABOVE_CONTROLS);
    strike(PF_KEY_ENTER, 1);
    strike(PF_KEY_DOWN, ROWS_ABOVE_JUMP);
    strike(PF_KEY_ENTER, 1);
    strike(PF_KEY_X, 1);
    play_out_events(app);
    assert_null(inspect);
    close_app(app);
}

static void bind_jump(pf_app *app, int key) {
    go_to_jump_row();
    strike(PF_KEY_ENTER, 1);
    strike(key, 1);
    strike(PF_KEY_ESCAPE, 2);
    play_out_events(app);
}

TEST(what_another_run_has_stored_since_is_kept) {
    pf_app *app = open_for("two");
    const char *other = "{\"scaling\": \"whole\", \"music_volume\": 30, \"controls\": ["
                        "{\"fire\": {\"keys\": \"c\"}, \"dash\": {\"pad\": \"y\"}},"
                        "{\"jump\": {\"keys\": \"q\"}}]}";
    assert_true(pf__folder_make(scratch_path("two"), NULL));
    assert_true(pf_file_write(scratch_path("two/settings.json"), other, strlen(other), NULL));
    send_stroke((Event){.kind = EVENT_KEY, .code = PF_KEY_ENTER, .down = true, .with_alt = true});
    bind_jump(app, PF_KEY_X);
    close_app(app);

    app = open_for("two");
    assert_true(rig.display.scaling == PF_SCALE_WHOLE && rig.display.fullscreen);
    assert_int_equal(app->settings.music_volume, 30);
    assert_true(key_does(app, PF_KEY_X, JUMP) && key_does(app, PF_KEY_C, FIRE));
    assert_file_has("two", "\"dash\": {\"pad\": \"y\"}");
    assert_file_has("two", "\"jump\": {\"keys\": \"q\"}");
    close_app(app);
}

TEST(a_binding_that_could_not_be_stored_lasts_and_goes_with_the_next) {
    pf_app *app = open_for("late/user");
    assert_int_equal(symlink("nowhere", scratch_path("late")), 0);
    bind_jump(app, PF_KEY_J);
    assert_int_equal(remove(scratch_path("late")), 0);
    go_to_jump_row();
    strike(PF_KEY_ESCAPE, 1);
    strike(PF_KEY_RIGHT, 1);
    strike(PF_KEY_ESCAPE, 1);
    play_out_events(app);
    assert_true(key_does(app, PF_KEY_J, JUMP));
    assert_file_has("late/user", "\"jump\": {\"keys\": \"j\"}");
    close_app(app);
}

TEST(a_pad_alone_can_rebind_itself) {
    pf_app *app = open_for("pad");
    pf_show_options(app);
    strike_pad(PAD_DOWN, ROWS_ABOVE_CONTROLS);
    strike_pad(PAD_A, 1);
    strike_pad(PAD_DOWN, ROWS_ABOVE_JUMP);
    strike_pad(PAD_RIGHT, 1);
    strike_pad(PAD_A, 1);
    strike_pad(PAD_LEFT_BUMPER, 1);
    strike_pad(PAD_B, 2);
    play_out_events(app);
    assert_true(control_does(app, pad_event(0, PAD_LEFT_BUMPER, true), JUMP));
    assert_false(control_does(app, pad_event(0, PAD_A, true), JUMP));
    close_app(app);
}

/* What the screen shows over a black page, in a game whose colours are all one shade. */
static uint64_t look_under(pf_color every_color) {
    pf_app *app = open_for("look");
    for (int i = 1; i < 256; i++) {
        pf_app_palette(app)->colors[i] = every_color;
    }
    pf_flip(app);
    pf_show_options(app);
    send_after(100, (Event){.kind = EVENT_QUIT});
    assert_false(pf_next_tick(app));
    assert_true(rig.shown_hash != pf_canvas_hash(pf_page(app, PF_FRONT)));
    close_app(app);
    return rig.shown_hash;
}

TEST(the_screen_does_not_depend_on_the_games_palette) {
    assert_int_equal(look_under(pf_rgb(0, 0, 0)), look_under(pf_rgb(255, 0, 255)));
}

TEST(keys_save_a_screenshot_and_a_gif) {
    pf_app *app = open_for("captures");
    strike(PF_KEY_F12, 2);
    strike(PF_KEY_F9, 2);
    while (rig.next_event < rig.event_count) {
        pf_clear(pf_page(app, PF_BACK), 16 + pf_tick(app));
        pf_flip(app);
        step(app);
    }
    close_app(app);
    pf_picture *second = pf_picture_read(scratch_path("captures/rig-0002.png"), NULL, NULL);
    pf_picture *gif = pf_picture_read(scratch_path("captures/rig-0001.gif"), NULL, NULL);
    assert_non_null(second);
    assert_non_null(gif);
    /* The corner is where the first screenshot's notice was on show. */
    assert_int_equal(second->frames[0].indices[0], second->frames[0].indices[320 * 200 - 1]);
    assert_in_range(gif->frame_count, 3, 4);
    pf_picture_destroy(second);
    pf_picture_destroy(gif);
}

RUN_TESTS(cmocka_unit_test(no_ticks_run_behind_the_screen_and_its_keys_stay_there),
          cmocka_unit_test(scaling_and_full_screen_apply_at_once_and_are_kept),
          cmocka_unit_test(a_rebound_key_is_swapped_and_kept),
          cmocka_unit_test(each_change_is_stored_while_the_screen_is_open),
          cmocka_unit_test(what_another_run_has_stored_since_is_kept),
          cmocka_unit_test(a_binding_that_could_not_be_stored_lasts_and_goes_with_the_next),
          cmocka_unit_test(a_pad_alone_can_rebind_itself),
          cmocka_unit_test(the_screen_does_not_depend_on_the_games_palette),
          cmocka_unit_test(keys_save_a_screenshot_and_a_gif))
