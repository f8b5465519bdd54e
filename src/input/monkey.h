/* Seeded random play: actions, aiming, triggers, keys, typing and the mouse, each held about as
 * long as a hand would. */
#ifndef PF_INPUT_MONKEY_H
#define PF_INPUT_MONKEY_H

#include <pageflip/numbers.h>

#include "input/actions.h"
#include "input/tick_input.h"

typedef struct Monkey {
    pf_rng rng;
    pf_rng pad_rng; /* a stream of its own, so that a seed's other input stays as it is */
    int tick_rate;
    pf_size screen;
    TickInput input;
    int action_wait[PF_MAX_PLAYERS][PF_MAX_ACTIONS]; /* ticks until each next changes */
    int pad_wait[PF_MAX_PLAYERS];
    int key, key_wait;
    pf_point mouse_goal;
    int mouse_wait;
} Monkey;

void pf__monkey_init(Monkey *monkey, uint64_t seed, int tick_rate, pf_size screen);
TickInput pf__monkey_play(Monkey *monkey, const Actions *actions);

#endif
