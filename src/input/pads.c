#include "input/pads.h"

#include <stdlib.h>

enum { DELIBERATE_LEAN = 16000 };

static void send(Pads *pads, EventKind kind, int seat, int code, int value) {
    if (seat >= 0 && pads->event_count < MAX_PAD_EVENTS) {
        pads->events[pads->event_count++] = (PadEvent){kind, seat, code, value};
    }
}

static int seat_of(Pads *pads, int number, bool is_in_use) {
    PluggedPad *pad = &pads->plugged[number];
    if (pad->seat < 0 && is_in_use) {
        pad->seat = pf__seat_take(pads->seats, pad->identity);
        if (pad->seat >= 0) {
            pads->seats[pad->seat].number = number;
        }
    }
    return pad->seat;
}

void pf__pads_plug(Pads *pads, int number, PadIdentity identity, const Joystick *joystick) {
    pads->plugged[number] = (PluggedPad){.seat = -1,
                                         .identity = identity,
                                         .is_mapped = !joystick,
                                         .joystick = joystick ? *joystick : (Joystick){0}};
    seat_of(pads, number, !joystick);
}

void pf__pads_unplug(Pads *pads, int number) {
    int seat = pads->plugged[number].seat;
    if (seat >= 0) {
        pads->seats[seat].taken = false;
    }
    pads->plugged[number].seat = -1;
    send(pads, EVENT_PAD_GONE, seat, 0, 0);
}

static void send_button(Pads *pads, int number, PadControl control, bool down) {
    if (control != PAD_NONE) {
        send(pads, EVENT_PAD_BUTTON, seat_of(pads, number, down), (int)control, down);
    }
}

void pf__pads_button(Pads *pads, int number, int code, bool down) {
    const PluggedPad *pad = &pads->plugged[number];
    send_button(pads, number,
                pad->is_mapped ? (PadControl)code : pf__joystick_button(&pad->joystick, code),
                down);
}

void pf__pads_axis(Pads *pads, int number, int code, int value) {
    PluggedPad *pad = &pads->plugged[number];
    PadAxis axis = pad->is_mapped ? (PadAxis)code : pf__joystick_axis(&pad->joystick, code, &value);
    if (axis < AXIS_COUNT) {
        bool is_in_use = axis <= AXIS_LEFT_Y && abs(value) > DELIBERATE_LEAN;
        send(pads, EVENT_PAD_AXIS, seat_of(pads, number, is_in_use), (int)axis, value);
    }
}

void pf__pads_hat(Pads *pads, int number, int directions) {
    send_button(pads, number, PAD_UP, directions & HAT_UP);
    send_button(pads, number, PAD_RIGHT, directions & HAT_RIGHT);
    send_button(pads, number, PAD_DOWN, directions & HAT_DOWN);
    send_button(pads, number, PAD_LEFT, directions & HAT_LEFT);
}

int pf__pads_in_seat(const Pads *pads, int seat) {
    return pads->seats[seat].taken ? pads->seats[seat].number : -1;
}

bool pf__pads_poll(Pads *pads, Event *event) {
    if (pads->events_taken == pads->event_count) {
        pads->events_taken = pads->event_count = 0;
        return false;
    }
    PadEvent next = pads->events[pads->events_taken++];
    *event = (Event){next.kind, next.seat, next.code, next.value, .down = next.value != 0};
    return true;
}
