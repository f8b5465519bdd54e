/* Menus and dialogue, worked by keys and mouse through an app. */
#include "app/rig.h"

#include "input/names.h"

static pf_app *app;
static pf_look look;
static pf_menu menu;
static pf_dialogue dialogue;

static void begin(void) {
    app = open_app((pf_config){0});
    pf_look_build(&look, pf_vga_palette(), pf_rgb(0, 0, 96));
    menu = (pf_menu){0};
    dialogue = (pf_dialogue){0};
}

static int tick(void) {
    step(app);
    return menu.open ? pf_update_menu(app, &menu, &look)
                     : pf_update_dialogue(app, &dialogue, &look);
}

static int tap(int key) {
    send_now(key_event(key, true));
    int result = tick();
    send_now(key_event(key, false));
    step(app);
    return result;
}

static int click(int x, int y) {
    send_now((Event){.kind = EVENT_MOUSE, .position = {x, y}});
    return tap(KEY_MOUSE_FIRST + PF_MOUSE_LEFT);
}

static pf_canvas *drawn(void) {
    pf_canvas *page = pf_page(app, PF_BACK);
    pf_clear(page, PF_RED);
    pf_draw_menu(page, &menu, &look);
    pf_draw_dialogue(page, &dialogue, &look);
    return page;
}

/* The first pixel of the cursor's bar. */
static pf_point find_bar(void) {
    const pf_canvas *page = drawn();
    int at = 0;
    while (pf_read_point(page, at % 320, at / 320) != look.bar.to[look.glass.to[PF_RED]]) {
        assert_true(++at < 320 * 200);
    }
    return (pf_point){at % 320, at / 320};
}

static void open_shop(pf_menu_desc desc, int items) {
    desc.title = "Shop";
    assert_true(pf_open_menu(&menu, &desc));
    for (int i = 0; i < items; i++) {
        assert_true(pf_add_menu_item(&menu, i != 1, "Ware %d\t%dg", i, i * 5));
    }
}

TEST(keys_wrap_round_and_cannot_choose_what_is_disabled) {
    begin();
    open_shop((pf_menu_desc){0}, 3);
    tap(PF_KEY_DOWN);
    assert_int_equal(tap(PF_KEY_ENTER), PF_WAITING);
    tap(PF_KEY_UP);
    tap(PF_KEY_UP);
    assert_int_equal(tap(PF_KEY_ENTER), 2);
    assert_false(menu.open);

    open_shop((pf_menu_desc){.must_choose = true}, 3);
    assert_int_equal(tap(PF_KEY_ESCAPE), PF_WAITING);
    open_shop((pf_menu_desc){0}, 0);
    assert_int_equal(tap(PF_KEY_ENTER), PF_WAITING);
    assert_int_equal(tap(KEY_MOUSE_FIRST + PF_MOUSE_RIGHT), PF_CANCELLED);
    close_app(app);
}

TEST(a_click_chooses_the_item_that_is_drawn_there) {
    begin();
    for (pf_anchor anchor = PF_ANCHOR_CENTER; anchor <= PF_ANCHOR_BOTTOM_RIGHT; anchor++) {
        open_shop((pf_menu_desc){.anchor = anchor, .offset = {9, 7}, .cursor = 3}, 5);
        pf_point bar = find_bar();
        assert_int_equal(click(bar.x - 1, bar.y), PF_WAITING);
        assert_int_equal(click(bar.x, bar.y - 1), 2);
    }
    close_app(app);
}

TEST(a_long_menu_scrolls_by_keys_wheel_and_arrows) {
    begin();
    open_shop((pf_menu_desc){.rows = 4}, PF_MAX_MENU_ITEMS);
    assert_false(pf_add_menu_item(&menu, true, "One too many"));
    pf_point bar = find_bar();
    tap(PF_KEY_RIGHT);
    assert_int_equal(menu.cursor, 4);
    send_now((Event){.kind = EVENT_WHEEL, .value = -10});
    tick();
    assert_int_equal(click(bar.x, bar.y - 2), PF_WAITING);
    assert_int_equal(click(bar.x, bar.y), 10);
    close_app(app);
}

TEST(dialogue_types_pages_and_then_asks) {
    begin();
    pf_open_dialogue(&dialogue, "Ann", "één\ntwo\nthree\n\nfour?\n");
    pf_add_menu_item(&dialogue.choices, true, "Yes");
    pf_add_menu_item(&dialogue.choices, true, "No");
    tap(PF_KEY_ENTER); /* the press that opened it */
    uint64_t one_letter = pf_canvas_hash(drawn());
    tick();
    assert_int_equal(dialogue.typed, 2);
    assert_int_not_equal(pf_canvas_hash(drawn()), one_letter);
    tap(PF_KEY_ENTER);
    assert_int_equal(dialogue.typed, 11);
    click(0, 0);
    assert_string_equal(dialogue.text + dialogue.page, "four?\n");
    tick();
    assert_int_equal(tap(PF_KEY_ENTER), PF_WAITING); /* hurrying does not answer */
    assert_true(dialogue.asking);
    pf_point bar = find_bar();
    assert_int_equal(click(bar.x, bar.y + 11), 1);
    assert_memory_equal(&dialogue, &(pf_dialogue){0}, sizeof dialogue);
    close_app(app);
}

TEST(overlong_speech_is_cut_between_characters) {
    assert_false(pf_open_dialogue(&dialogue, NULL, "%*sé", PF_MAX_SPEECH_BYTES - 1, ""));
    assert_int_equal(strlen(dialogue.text), PF_MAX_SPEECH_BYTES - 1);
}

TEST(a_frame_repeats_its_edges_and_text_takes_an_outline) {
    begin();
    pf_canvas *page = drawn();
    const char *const rows[] = {"123", "4.6", "789", NULL};
    pf_image image = pf_image_from_text(page->gfx, &(pf_image_text){.rows = rows}, NULL);
    pf_draw_border(page, image, (pf_rect){0, 0, 4, 4});
    uint8_t got[16];
    pf_download(page, (pf_rect){0, 0, 4, 4}, got, PF_LINEAR);
    assert_memory_equal(got, "\1\2\2\3\4\4\4\6\4\4\4\6\7\10\10\11", sizeof got);
    pf_draw_border(page, image, (pf_rect){-INT32_MAX + 9, -INT32_MAX + 9, INT32_MAX, INT32_MAX});
    assert_int_equal(pf_read_point(page, 8, 8), 9);

    pf_draw_text_with(page, 20, 20, &(pf_text_style){.color = 15, .outline = true}, "█");
    assert_int_equal(pf_read_point(page, 19, 19), 0);
    assert_int_equal(pf_read_point(page, 28, 28), 0);
    assert_int_equal(pf_read_point(page, 20, 20), 15);
    close_app(app);
}

TEST(a_menu_may_stay_open_cancel_on_pause_and_have_no_look) {
    begin();
    const char *const items[] = {"Resume", "Options", NULL};
    pf_open_menu(&menu, &(pf_menu_desc){.items = items, .cursor = 1, .stays_open = true});
    assert_int_equal(tap(PF_KEY_ENTER), 1);
    assert_int_equal(tap(PF_KEY_P), PF_WAITING);
    assert_true(menu.open);
    pf_close_menu(&menu);
    assert_false(menu.open);

    pf_open_menu(&menu, &(pf_menu_desc){.items = items, .pause_cancels = true});
    pf_open_dialogue(&dialogue, "Ann", "Hello");
    assert_int_equal(pf_update_menu(app, &menu, NULL), PF_WAITING);
    assert_int_equal(pf_update_dialogue(app, &dialogue, NULL), PF_WAITING);
    pf_canvas *page = pf_page(app, PF_BACK);
    pf_clear(page, PF_RED);
    pf_draw_menu(page, &menu, NULL);
    pf_draw_dialogue(page, &dialogue, NULL);
    assert_non_null(memchr(page->pixels, PF_YELLOW, (size_t)page->pitch * 100));
    assert_int_equal(pf_read_point(page, 160, 185), PF_BLACK);
    assert_int_equal(tap(PF_KEY_P), PF_CANCELLED);
    close_app(app);
}

/* ---- Touch ---- */

static int finger(int x, int y, bool is_down) {
    send_now((Event){EVENT_MOUSE, .position = {x, y}, .motion = {1, 1}});
    send_now((Event){EVENT_KEY, .code = KEY_MOUSE_FIRST, .down = is_down, .is_touch = true});
    return tick();
}

/* Gives the top of its first row. A row is 11 pixels high. */
static int open_long_menu(void) {
    begin();
    pf_open_menu(&menu, &(pf_menu_desc){.rows = 5});
    for (int i = 0; i < 20; i++) {
        pf_add_menu_item(&menu, true, "Item %d", i);
    }
    return find_bar().y;
}

TEST(a_tap_chooses_as_it_lifts_even_if_it_rolls) {
    int top = open_long_menu();
    assert_int_equal(finger(160, top + 31, true), PF_WAITING);
    assert_int_equal(menu.cursor, 2);
    assert_int_equal(finger(162, top + 35, false), 2);
    close_app(app);
}

TEST(losing_focus_under_a_finger_is_no_tap) {
    int top = open_long_menu();
    finger(160, top + 2, true);
    send_now((Event){EVENT_FOCUS_LOST});
    assert_int_equal(tick(), PF_WAITING);
    close_app(app);
}

TEST(a_drag_scrolls_and_chooses_nothing) {
    int top = open_long_menu();
    finger(160, top + 50, true);
    for (int y = 45; y >= -20; y -= 5) {
        assert_int_equal(finger(160, top + y, y > -20), PF_WAITING);
    }
    finger(160, top + 2, true);
    assert_int_equal(finger(160, top + 2, false), 6);
    close_app(app);
}

TEST(a_tap_outside_cancels_but_a_click_or_a_drag_does_not) {
    open_long_menu();
    assert_int_equal(click(10, 10), PF_WAITING);
    finger(10, 10, true);
    assert_int_equal(finger(10, 60, false), PF_WAITING);
    finger(10, 10, true);
    assert_int_equal(finger(10, 10, false), PF_CANCELLED);
    close_app(app);
}

TEST(the_tap_that_opens_a_menu_does_not_also_work_it) {
    int top = open_long_menu();
    send_now((Event){EVENT_MOUSE, .position = {160, top + 2}});
    send_now((Event){EVENT_KEY, .code = KEY_MOUSE_FIRST, .down = true, .is_touch = true});
    step(app);
    assert_true(pf_any_pressed(app));
    assert_int_equal(finger(160, top + 2, false), PF_WAITING);
    close_app(app);
}

TEST(taps_within_one_tick_each_turn_dialogue_once) {
    begin();
    pf_open_dialogue(&dialogue, NULL, "A line that takes a while to type.");
    tick();
    for (int taps = 0; taps < 2; taps++) {
        assert_true(dialogue.open);
        send_now((Event){EVENT_KEY, .code = KEY_MOUSE_FIRST, .down = true, .is_touch = true});
        finger(5, 5, false);
        tick();
    }
    assert_false(dialogue.open);
    close_app(app);
}

RUN_TESTS(cmocka_unit_test(keys_wrap_round_and_cannot_choose_what_is_disabled),
          cmocka_unit_test(a_click_chooses_the_item_that_is_drawn_there),
          cmocka_unit_test(a_long_menu_scrolls_by_keys_wheel_and_arrows),
          cmocka_unit_test(dialogue_types_pages_and_then_asks),
          cmocka_unit_test(overlong_speech_is_cut_between_characters),
          cmocka_unit_test(a_frame_repeats_its_edges_and_text_takes_an_outline),
          cmocka_unit_test(a_menu_may_stay_open_cancel_on_pause_and_have_no_look),
          cmocka_unit_test(a_tap_chooses_as_it_lifts_even_if_it_rolls),
          cmocka_unit_test(losing_focus_under_a_finger_is_no_tap),
          cmocka_unit_test(a_drag_scrolls_and_chooses_nothing),
          cmocka_unit_test(a_tap_outside_cancels_but_a_click_or_a_drag_does_not),
          cmocka_unit_test(the_tap_that_opens_a_menu_does_not_also_work_it),
          cmocka_unit_test(taps_within_one_tick_each_turn_dialogue_once))
