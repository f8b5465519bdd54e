/* The gamepads and joysticks that are plugged in. A back end reports what they do, and gets back
 * events for their seats. */
#ifndef PF_INPUT_PADS_H
#define PF_INPUT_PADS_H

#include "input/event.h"
#include "input/joystick.h"
#include "input/seats.h"

enum { MAX_PADS = 16, MAX_PAD_EVENTS = 2 * MAX_PADS };

typedef struct PluggedPad {
    int seat; /* -1 while it has none */
    PadIdentity identity;
    bool is_mapped;    /* the system knows its layout */
    Joystick joystick; /* if it does not */
} PluggedPad;

typedef struct PadEvent {
    EventKind kind;
    int seat, code, value;
} PadEvent;

/* Starts zeroed. A back end numbers its pads from 0 to MAX_PADS - 1, and takes all events before it
 * reports more. */
typedef struct Pads {
    PluggedPad plugged[MAX_PADS];
    Seat seats[PF_MAX_PLAYERS];
    PadEvent events[MAX_PAD_EVENTS];
    int event_count, events_taken;
} Pads;

/* `joystick` is NULL for a pad whose layout the system knows, which takes a seat at once. Any other
 * waits until it is used, since systems also list keyboards, tablets and sensors as joysticks. */
void pf__pads_plug(Pads *pads, int number, PadIdentity identity, const Joystick *joystick);
void pf__pads_unplug(Pads *pads, int number);
/* `code` is a PadControl or a PadAxis if the layout is known, and else the device's own number. */
void pf__pads_button(Pads *pads, int number, int code, bool down);
void pf__pads_axis(Pads *pads, int number, int code, int value);
/* `directions` has the HAT_ bits of a joystick's first hat. */
void pf__pads_hat(Pads *pads, int number, int directions);
/* The number of the pad that has a seat; -1 if none has. */
int pf__pads_in_seat(const Pads *pads, int seat);
/* Takes the next event; false if there is none. */
bool pf__pads_poll(Pads *pads, Event *event);

#endif
