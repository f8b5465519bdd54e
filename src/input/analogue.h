/* A pad's sticks and triggers, as a player's input. They follow the bindings, so that a player who
 * swaps the sticks in the options screen swaps them whole. */
#ifndef PF_INPUT_ANALOGUE_H
#define PF_INPUT_ANALOGUE_H

#include "input/actions.h"
#include "input/tick_input.h"

/* `travel` is how far each PadControl is pushed, from 0 to 32768. What rests is left as it is. */
void pf__analogue_sample(const int *travel, const Actions *actions, int player, PlayerInput *input);
/* Takes over whichever of another input's sticks and triggers do not rest. */
void pf__analogue_merge(PlayerInput *to, const PlayerInput *from);

#endif
