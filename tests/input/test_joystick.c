#include "support/support.h"

#include "input/joystick.h"

static int moved;

static PadAxis move(Joystick *joystick, int axis, int value) {
    moved = value;
    return pf__joystick_axis(joystick, axis, &moved);
}

TEST(triggers_are_told_from_the_right_stick_by_where_they_rest) {
    static const PadAxis layouts[][4] = {
        {AXIS_LEFT_TRIGGER, AXIS_RIGHT_X, AXIS_RIGHT_Y, AXIS_RIGHT_TRIGGER},
        {AXIS_RIGHT_X, AXIS_LEFT_TRIGGER, AXIS_RIGHT_TRIGGER, AXIS_RIGHT_Y},
        {AXIS_RIGHT_X, AXIS_RIGHT_Y, AXIS_COUNT, AXIS_COUNT}};
    for (int i = 0; i < PF_COUNT(layouts); i++) {
        Joystick joystick = {0};
        for (int axis = 2; axis < 6; axis++) {
            PadAxis meant = layouts[i][axis - 2];
            bool is_trigger = meant == AXIS_LEFT_TRIGGER || meant == AXIS_RIGHT_TRIGGER;
            assert_int_equal(move(&joystick, axis, is_trigger ? -32768 : 0), meant);
            assert_int_equal(moved, 0);
            assert_int_equal(move(&joystick, axis, 32767), meant);
            assert_int_equal(moved, 32767);
        }
    }
}

TEST(an_axis_counts_only_once_it_has_been_in_the_middle) {
    Joystick tablet = {0};
    assert_int_equal(move(&tablet, 0, -32768), AXIS_COUNT);
    assert_int_equal(move(&tablet, 0, -20000), AXIS_COUNT);
    assert_int_equal(move(&tablet, 0, 100), AXIS_LEFT_X);
    assert_int_equal(move(&tablet, 0, -32768), AXIS_LEFT_X);
    assert_int_equal(move(&tablet, 40, 0), AXIS_COUNT);
}

RUN_TESTS(cmocka_unit_test(triggers_are_told_from_the_right_stick_by_where_they_rest),
          cmocka_unit_test(an_axis_counts_only_once_it_has_been_in_the_middle))
