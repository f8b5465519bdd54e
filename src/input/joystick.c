/* The layouts are the commonest among the pads that SDL does know. */
#include "input/joystick.h"

#include <stdlib.h>

enum { NEAR_CENTER = 8000, NEAR_END = 30000, FIRST_DIRECTION_BUTTON = 12 };

PadControl pf__joystick_button(const Joystick *joystick, int button) {
    static const uint8_t with_trigger_buttons[] = {PAD_A,
                                                   PAD_B,
                                                   PAD_X,
                                                   PAD_Y,
                                                   PAD_LEFT_BUMPER,
                                                   PAD_RIGHT_BUMPER,
                                                   PAD_LEFT_TRIGGER,
                                                   PAD_RIGHT_TRIGGER,
                                                   PAD_BACK,
                                                   PAD_START,
                                                   PAD_LEFT_STICK,
                                                   PAD_RIGHT_STICK,
                                                   PAD_UP,
                                                   PAD_DOWN,
                                                   PAD_LEFT,
                                                   PAD_RIGHT};
    static const uint8_t without[] = {
        PAD_A,    PAD_B,     PAD_X,    PAD_Y,          PAD_LEFT_BUMPER, PAD_RIGHT_BUMPER,
        PAD_BACK, PAD_START, PAD_NONE, PAD_LEFT_STICK, PAD_RIGHT_STICK};
    /* Eleven is an Xbox pad's count, and with under ten there would be no Start. */
    if (joystick->button_count < 10 || joystick->button_count == 11) {
        return button < PF_COUNT(without) ? without[button] : PAD_NONE;
    }
    int count = joystick->has_hat ? FIRST_DIRECTION_BUTTON : PF_COUNT(with_trigger_buttons);
    return button < count ? with_trigger_buttons[button] : PAD_NONE;
}

static void learn_role(AxisRole *role, int axis, int value) {
    if (*role == ROLE_UNSEEN && axis > AXIS_LEFT_Y && value < -NEAR_END) {
        *role = ROLE_TRIGGER;
    } else if (*role < ROLE_STICK) {
        *role = abs(value) < NEAR_CENTER ? ROLE_STICK : ROLE_OFF_CENTER;
    }
}

/* The first two are the left stick. Of the rest, the first two that rest in the middle are the
 * right stick, and the first two that rest at the bottom are the triggers. */
PadAxis pf__joystick_axis(Joystick *joystick, int axis, int *value) {
    if (axis >= MAX_JOYSTICK_AXES) {
        return AXIS_COUNT;
    }
    learn_role(&joystick->roles[axis], axis, *value);
    AxisRole role = joystick->roles[axis];
    if (role == ROLE_OFF_CENTER || axis <= AXIS_LEFT_Y) {
        return role == ROLE_STICK ? (PadAxis)axis : AXIS_COUNT;
    }
    int earlier = 0;
    for (int other = AXIS_RIGHT_X; other < axis; other++) {
        earlier += (joystick->roles[other] == ROLE_TRIGGER) == (role == ROLE_TRIGGER);
    }
    if (role == ROLE_TRIGGER) {
        *value = (*value + 32768) / 2;
    }
    int first = role == ROLE_TRIGGER ? AXIS_LEFT_TRIGGER : AXIS_RIGHT_X;
    return earlier < 2 ? (PadAxis)(first + earlier) : AXIS_COUNT;
}
