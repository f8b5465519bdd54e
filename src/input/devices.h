/* Turns events, which come at any time, into the input of whole ticks. */
#ifndef PF_INPUT_DEVICES_H
#define PF_INPUT_DEVICES_H

#include "input/actions.h"
#include "input/event.h"
#include "input/tick_input.h"

/* A key or button. Its changes queue up and pass one to a tick, so the briefest tap is seen. */
typedef struct Switch {
    bool down;      /* in the world */
    bool held;      /* on this tick */
    bool pressed;   /* held on this tick but not on the last */
    bool muted;     /* hidden from the game until it is let go */
    uint8_t queued; /* changes not yet passed */
} Switch;

typedef struct Pad {
    Switch controls[PAD_CONTROL_COUNT];
    int travel[PAD_CONTROL_COUNT]; /* of the triggers and each way of the sticks; 0 for the rest */
} Pad;

/* What the latest draw asked for with pf_aim_with_mouse. */
typedef struct MouseAim {
    bool is_on;
    int player;
    pf_point from; /* on the page */
} MouseAim;

/* Starts zeroed. */
typedef struct Devices {
    Switch keys[KEY_COUNT];
    Pad pads[PF_MAX_PLAYERS];
    pf_point mouse, motion;
    int wheel;
    MouseAim mouse_aim;
    bool interrupted;
    bool is_away;      /* the window lost focus, and nothing has been pressed since */
    bool is_touch;     /* the left mouse button's last press was a finger's */
    bool had_finger;   /* on the last tick */
    pf_point finger;   /* where one last was */
    bool expects_text; /* for the next sample alone */
    char text[256];
    int64_t presses;        /* so far, to tell which came last */
    int64_t last_key_press; /* a value of `presses` */
    int64_t last_own_key[PF_MAX_PLAYERS];
    int64_t last_pad_press[PF_MAX_PLAYERS];
} Devices;

void pf__devices_handle(Devices *devices, const Event *event);
/* Moves on by one tick and gives its input. */
TickInput pf__devices_sample(Devices *devices, const Actions *actions);
/* Keeps what is held now, such as the key that closed a menu, from the game. */
void pf__devices_mute(Devices *devices);
/* The kind of device that a player pressed something on last. */
Device pf__devices_last_used(const Devices *devices, const Actions *actions, int player);
/* The seat of the pad that a player, or PF_ANY_PLAYER, has in hand; -1 if they went to the keys. */
int pf__devices_seat_in_use(const Devices *devices, const Actions *actions, int player);
bool pf__key_types(int key);

#endif
