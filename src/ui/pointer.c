/* A player's own pointer, as widgets take it. A finger chooses as it lifts, unless it has dragged.
 */
#include "ui/widgets.h"

static bool went_down(const PlayerInput *now, const PlayerInput *before, MenuControl control) {
    return menu_holds(now, control) && !menu_holds(before, control);
}

static void apply_finger(Gesture *gesture, const PlayerInput *now, const PlayerInput *before,
                         UiInput *input) {
    bool is_new = went_down(now, before, MENU_FINGER);
    gesture->is_claimed |= is_new;
    input->requests &= ~UI_CLICK;
    input->mouse = gesture->start;
    input->mouse_moved = is_new;
    if (gesture->is_claimed && gesture->is_drag) {
        input->drag_from = before->pointer_y - gesture->start.y;
        input->drag_to = now->pointer_y - gesture->start.y;
    } else if (gesture->is_claimed && !menu_holds(now, MENU_FINGER)) {
        input->requests |= UI_CLICK;
        input->is_tap = true;
    }
}

void pf__pointer_apply(Gesture *gesture, const PlayerInput *now, const PlayerInput *before,
                       UiInput *input) {
    if (has_finger(now, before)) {
        apply_finger(gesture, now, before, input);
        return;
    }
    int clicks = went_down(now, before, MENU_LEFT_BUTTON) * UI_CLICK |
                 went_down(now, before, MENU_RIGHT_BUTTON) * UI_CANCEL;
    bool has_moved = now->pointer_x != before->pointer_x || now->pointer_y != before->pointer_y;
    /* Of two players' pointers, the one that clicks wins. */
    if (clicks || (has_moved && !(input->requests & UI_CLICK))) {
        input->requests |= clicks;
        input->mouse = (pf_point){now->pointer_x, now->pointer_y};
        input->mouse_moved = has_moved;
    }
}
