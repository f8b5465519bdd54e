/* All that one tick's update can learn of its players. Devices, replays and monkeys each make one.
 */
#ifndef PF_INPUT_TICK_INPUT_H
#define PF_INPUT_TICK_INPUT_H

#include "input/names.h"

enum { TICK_TEXT_SIZE = 32, STICK_FULL = 127, MAX_INPUT_DELAY = 10 /* ticks */ };

/* What reaches menus besides actions. The first four are an arrow or a way of the D-pad that is not
 * bound to a standard action. The rest go with `pointer_x` and `pointer_y`. */
typedef enum MenuControl {
    MENU_LEFT,
    MENU_RIGHT,
    MENU_UP,
    MENU_DOWN,
    MENU_FINGER,
    MENU_LEFT_BUTTON,
    MENU_RIGHT_BUTTON,
    MENU_CONTROL_COUNT
} MenuControl;

/* All of it is after binding, and travels in netplay. It has no padding. */
typedef struct PlayerInput {
    uint32_t actions; /* a bit for each that is held */
    int8_t stick_x, stick_y, aim_x, aim_y;
    int8_t triggers[2];
    uint8_t menu;      /* a bit for each MenuControl that is held */
    uint8_t is_absent; /* has left a networked match; only the host can say so */
    /* Of a finger or, in a match, of the mouse. On one machine, menus go by the tick's mouse. */
    int16_t pointer_x, pointer_y;
} PlayerInput;

typedef struct TickInput {
    PlayerInput players[PF_MAX_PLAYERS];
    uint32_t keys[KEY_COUNT / 32];
    pf_point mouse;
    /* These last for one tick only. */
    pf_point motion;
    int32_t wheel;
    int32_t interrupted;
    char text[TICK_TEXT_SIZE];
} TickInput;

static inline bool bit_get(const uint32_t *bits, int index) {
    return bits[index / 32] >> index % 32 & 1;
}

static inline void bit_set(uint32_t *bits, int index, bool on) {
    bits[index / 32] = (bits[index / 32] & ~(1U << index % 32)) | (uint32_t)on << index % 32;
}

static inline bool menu_holds(const PlayerInput *input, MenuControl control) {
    return input->menu >> control & 1;
}

static inline void tick_input_drop_passing(TickInput *input) {
    input->motion = (pf_point){0};
    input->wheel = input->interrupted = 0;
    memset(input->text, 0, sizeof input->text);
}

#endif
