/* The changes that a player can make to their controls. None leaves an action without a control on
 * a device where it had one, nor makes one control do two things that clash. */
#ifndef PF_INPUT_REBIND_H
#define PF_INPUT_REBIND_H

#include "input/actions.h"

/* Binds a control, instead of the others or beside them. An action that loses it gets one that was
 * given up. If some action would be left with none, nothing changes: this returns false, with that
 * one in `stranded`. */
bool pf__rebind(Actions *actions, BindingPlace place, int code, bool keep_others,
                BindingPlace *stranded);
/* Removes the last control; false if it is the only one, and the game meant there to be one. */
bool pf__unbind_last(Actions *actions, BindingPlace place);
/* Gives a player their defaults, taking those keys back from other players. */
void pf__restore_defaults(Actions *actions, int player);
/* For stored settings, which may be older than a default or written by hand. A key that they give
 * to one of the game's own actions stops walking, if another is left. */
void pf__yield_walking_keys(const Actions *actions, Bindings *stored);

#endif
