/* All that one tick's update can learn of its players. Devices, replays and monkeys each make one.
 */
#ifndef PF_INPUT_TICK_INPUT_H
#define PF_INPUT_TICK_INPUT_H

#include "input/names.h"

enum { TICK_TEXT_SIZE = 32, STICK_FULL = 127, MAX_INPUT_DELAY = 10 /* ticks */ };

typedef struct PlayerInput {
    uint32_t actions; /* a bit for each that is held */
    int16_t stick_x, stick_y;
} PlayerInput;

typedef struct TickInput {
    PlayerInput players[PF_MAX_PLAYERS];
    uint32_t keys[KEY_COUNT / 32];
    pf_point mouse;
    uint32_t absent; /* a bit for each player who has left a networked match */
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

static inline void tick_input_drop_passing(TickInput *input) {
    input->motion = (pf_point){0};
    input->wheel = input->interrupted = 0;
    memset(input->text, 0, sizeof input->text);
}

#endif
