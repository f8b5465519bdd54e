/* The keyboard, mouse and game port. Each starts zeroed, and gives its next event or false. */
#ifndef PF_PLATFORM_DOS_DEVICES_H
#define PF_PLATFORM_DOS_DEVICES_H

#include "input/pads.h"

typedef struct Keyboard {
    uint8_t codes_read;
    uint8_t prefix;
    bool has_western_letters;
    bool is_down[KEY_COUNT];
} Keyboard;

void pf__keyboard_open(Keyboard *keyboard);
bool pf__keyboard_poll(Keyboard *keyboard, bool takes_text, Event *event);

enum { MOUSE_BUTTONS = 3 };

typedef struct Mouse {
    bool is_there, has_place, has_moved;
    pf_point place, motion; /* on the page */
    bool is_down[MOUSE_BUTTONS];
    int changes[MOUSE_BUTTONS]; /* yet to be told */
} Mouse;

void pf__mouse_open(Mouse *mouse);
/* A driver forgets its range when the video mode changes. */
void pf__mouse_set_range(const Mouse *mouse);
/* Once a frame. */
void pf__mouse_read(Mouse *mouse, pf_size page, bool is_relative);
bool pf__mouse_poll(Mouse *mouse, Event *event);

typedef struct GamePort {
    int axes; /* a bit for each that is plugged in */
    int centers[4], values[4];
    int buttons;
} GamePort;

void pf__game_port_open(GamePort *port, Pads *pads);
/* Once a frame. */
void pf__game_port_read(GamePort *port, Pads *pads);

/* Lets the music be decoded ahead, if a card is playing. */
void pf__blaster_decode(void);

#endif
