/* A form, and the widgets in it, worked by keys, pad and mouse with no app. */
#include "support/support.h"

#include "ui/form.h"

static Form form;
static Devices devices;
static Actions actions;
static pf_gfx *gfx;
static pf_canvas *canvas;
static struct {
    char name[8];
    int volume, pressed, last_cell;
} values;

enum { ROW_NAME, ROW_VOLUME, ROW_TABLE, ROW_DISABLED, FIRST_BUTTON, ROWS = 20 };

static void page(Form *own) {
    char cells[2][FORM_TEXT_SIZE] = {"a", "b"};
    own->hint = "";
    pf__form_field(own, "Name", (TextField){values.name, sizeof values.name, .max_characters = 5},
                   "");
    pf__form_choice(own, (FormChoice){"Volume", 100, 10}, &values.volume, "");
    if (pf__form_cells(own, "Table", cells) & UI_CHOOSE) {
        values.last_cell = own->column;
    }
    for (int row = ROW_DISABLED; row < ROWS; row++) {
        values.pressed =
            pf__form_item(own, row != ROW_DISABLED, "Button", "") ? row : values.pressed;
    }
}

static void send(Event event) {
    pf__devices_handle(&devices, &event);
    TickInput input = pf__devices_sample(&devices, &actions);
    pf__form_step(&form, &devices, &actions, &input, canvas);
}

static void tap(int key) {
    send((Event){EVENT_KEY, .code = key, .down = true});
    send((Event){EVENT_KEY, .code = key});
}

static void type(const char *text) {
    Event event = {EVENT_TEXT};
    pf__text_copy(event.text, sizeof event.text, text);
    send(event);
}

static void click(int row, int x) {
    send((Event){EVENT_MOUSE, .position = {x, list_item_box(&form.list, row).y}});
    tap(KEY_MOUSE_FIRST + PF_MOUSE_LEFT);
}

static void begin(int row) {
    memset(&values, 0, sizeof values);
    devices = (Devices){0};
    assert_true(pf__actions_init(&actions, (const pf_action[PF_MAX_ACTIONS]){{0}}, 1, NULL));
    gfx = pf_gfx_create(NULL, NULL);
    canvas = pf__form_canvas_create(gfx, (pf_size){320, 200}, NULL);
    pf__form_show(&form, page, NULL, row);
    type("");
}

static void end(void) {
    pf_canvas_destroy(canvas);
    pf_gfx_destroy(gfx);
}

TEST(a_field_is_edited_at_its_caret_by_whole_characters) {
    begin(ROW_NAME);
    type("aé世");
    tap(PF_KEY_LEFT);
    type("\bx\n");
    assert_string_equal(values.name, "ax世");
    tap(PF_KEY_DELETE);
    tap(PF_KEY_DELETE);
    assert_memory_equal(values.name, "ax\0\0\0\0\0", sizeof values.name);
    tap(PF_KEY_HOME);
    type("\b世世1234");
    assert_string_equal(values.name, "世12ax");
    tap(PF_KEY_DOWN);
    type("\b");
    tap(PF_KEY_UP);
    type("\b");
    assert_string_equal(values.name, "世12a");
    end();
}

TEST(a_held_stick_repeats_and_stops_at_the_end_of_a_choice) {
    begin(ROW_VOLUME);
    send((Event){EVENT_PAD_AXIS, 2, AXIS_LEFT_X, 32767});
    type("");
    assert_int_equal(values.volume, 10);
    for (int step = 0; step < 2 * FORM_RATE; step++) {
        type("");
    }
    assert_int_equal(values.volume, 100);
    assert_int_equal(form.list.cursor, ROW_VOLUME);
    send((Event){EVENT_PAD_AXIS, 2, AXIS_LEFT_X, 0});
    send((Event){EVENT_PAD_BUTTON, .code = PAD_A, .down = true});
    assert_int_equal(values.volume, 0);
    end();
}

TEST(the_mouse_alone_reaches_every_row) {
    begin(FIRST_BUTTON);
    click(-1, 100);
    click(ROW_DISABLED, 100);
    assert_int_equal(values.pressed, 0);
    click(ROW_VOLUME, 300);
    click(ROW_VOLUME, 300);
    click(ROW_VOLUME, 175);
    assert_int_equal(values.volume, 10);
    click(ROW_TABLE, 250);
    assert_int_equal(values.last_cell, 1);
    click(ROW_TABLE, 150);
    assert_int_equal(values.last_cell, 0);
    click(list_end(&form.list), 100);
    assert_int_equal(form.list.top, 1);
    send((Event){EVENT_WHEEL, .value = -100});
    click(ROWS - 1, 100);
    assert_int_equal(values.pressed, ROWS - 1);
    end();
}

static void finger(int y, bool is_down) {
    pf__devices_handle(&devices, &(Event){EVENT_MOUSE, .position = {100, y}});
    send((Event){EVENT_KEY, .code = KEY_MOUSE_FIRST, .down = is_down, .is_touch = true});
}

TEST(a_finger_scrolls_and_then_presses) {
    begin(0);
    int y = list_item_box(&form.list, 9).y;
    finger(y, true);
    finger(y - 4 * form.list.row_height, false);
    assert_int_equal(values.pressed, 0);
    finger(y, true);
    finger(y, false);
    assert_int_equal(values.pressed, 13);
    end();
}

TEST(the_keys_that_walk_move_the_cursor_but_type_in_a_field) {
    begin(ROW_TABLE);
    for (int i = 0; i < 3; i++) {
        pf__devices_handle(&devices, &(Event){EVENT_TEXT, .text = "w"});
        tap(PF_KEY_W);
    }
    assert_int_equal(form.list.cursor, ROW_NAME);
    assert_string_equal(values.name, "w");
    end();
}

RUN_TESTS(cmocka_unit_test(a_field_is_edited_at_its_caret_by_whole_characters),
          cmocka_unit_test(a_held_stick_repeats_and_stops_at_the_end_of_a_choice),
          cmocka_unit_test(the_mouse_alone_reaches_every_row),
          cmocka_unit_test(a_finger_scrolls_and_then_presses),
          cmocka_unit_test(the_keys_that_walk_move_the_cursor_but_type_in_a_field))
