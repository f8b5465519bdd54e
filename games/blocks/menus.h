/* Working the menus and the keys for a name, which are wherever the layout puts them. */
#ifndef BLOCKS_MENUS_H
#define BLOCKS_MENUS_H

#include "layout.h"

/* The layout must last as long as the app. */
void menus_load(const Layout *loaded);
/* What anyone asks of the game's screen on this tick. Gives the item or key that they point at, as
 * it counts from the top; or -1, and then there is no click. */
int menus_read(pf_app *app, const Game *game, pf_menu_input *input);

#endif
