/* A guess at the layout of a joystick that the system has no mapping for. */
#ifndef PF_INPUT_JOYSTICK_H
#define PF_INPUT_JOYSTICK_H

#include "input/event.h"

enum { MAX_JOYSTICK_AXES = 6 };
enum { HAT_UP = 1, HAT_RIGHT = 2, HAT_DOWN = 4, HAT_LEFT = 8 };

typedef enum AxisRole {
    ROLE_UNSEEN,
    ROLE_OFF_CENTER, /* so far: it may be stuck, or a throttle */
    ROLE_STICK,
    ROLE_TRIGGER
} AxisRole;

/* The roles start zeroed, and are learnt from where each axis rests. */
typedef struct Joystick {
    int button_count;
    bool has_hat;
    AxisRole roles[MAX_JOYSTICK_AXES];
} Joystick;

/* What a button stands for; PAD_NONE if nothing. */
PadControl pf__joystick_button(const Joystick *joystick, int button);
/* What an axis stands for, with `value` brought into that one's range; AXIS_COUNT if nothing. */
PadAxis pf__joystick_axis(Joystick *joystick, int axis, int *value);

#endif
