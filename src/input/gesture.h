/* What a finger is doing: a tap, or a drag. */
#ifndef PF_INPUT_GESTURE_H
#define PF_INPUT_GESTURE_H

#include <stdlib.h>

#include <pageflip/numbers.h>

#include "input/tick_input.h"

enum { TAP_SLACK = 50 }; /* a finger may roll by one part in so many of the page's width */

/* Of the finger that is down, or was last. Starts zeroed. */
typedef struct Gesture {
    pf_point start;
    bool is_drag;
    bool is_claimed; /* a widget saw it come down, so it was not meant for the screen before */
} Gesture;

/* The tick on which it lifts counts. */
static inline bool has_finger(const PlayerInput *now, const PlayerInput *before) {
    return menu_holds(now, MENU_FINGER) || menu_holds(before, MENU_FINGER);
}

/* Call it on every tick. */
static inline void gesture_step(Gesture *gesture, const PlayerInput *now, const PlayerInput *before,
                                int page_width) {
    if (!has_finger(now, before)) {
        return;
    }
    if (!menu_holds(before, MENU_FINGER)) {
        *gesture = (Gesture){{now->pointer_x, now->pointer_y}};
    }
    int slack = pf_max(page_width / TAP_SLACK, 1);
    gesture->is_drag |= abs(now->pointer_x - gesture->start.x) > slack ||
                        abs(now->pointer_y - gesture->start.y) > slack;
}

#endif
