/* What a back end reports. */
#ifndef PF_INPUT_EVENT_H
#define PF_INPUT_EVENT_H

#include "input/names.h"

typedef enum PadAxis {
    AXIS_LEFT_X,
    AXIS_LEFT_Y,
    AXIS_RIGHT_X,
    AXIS_RIGHT_Y,
    AXIS_LEFT_TRIGGER,
    AXIS_RIGHT_TRIGGER,
    AXIS_COUNT
} PadAxis;

typedef enum EventKind {
    EVENT_QUIT,
    EVENT_FOCUS_LOST,
    EVENT_KEY,        /* code, symbol, down, with_..., text (for Backspace); never a repeat */
    EVENT_TEXT,       /* text; a key's repeat has that key's fields too */
    EVENT_MOUSE,      /* position, motion */
    EVENT_WHEEL,      /* value */
    EVENT_PAD_BUTTON, /* seat, code (a PadControl), down */
    EVENT_PAD_AXIS,   /* seat, code (a PadAxis), value from -32768 to 32767 */
    EVENT_PAD_GONE    /* seat */
} EventKind;

typedef struct Event {
    EventKind kind;
    int seat, code, value;
    uint32_t symbol; /* the character on a key in the user's layout, if it has one */
    bool down, with_alt, with_shift, with_ctrl;
    bool is_touch; /* the left mouse button is a finger */
    pf_point position, motion;
    char text[32];
} Event;

#endif
