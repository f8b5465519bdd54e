/* Drawing. */
#ifndef VILLAGE_VIEW_H
#define VILLAGE_VIEW_H

#include "art.h"
#include "game.h"

/* view_screens.c */
void draw_game(pf_canvas *page, const Game *game);
pf_text_style inked(int color, pf_align align);
/* A line of text on a panel that just fits it, centred on x. */
void draw_tag(pf_canvas *page, int x, int y, const char *text);
void draw_meter(pf_canvas *page, int x, int y, int width, pf_fixed share, int color);

/* view_world.c */
void draw_world(pf_canvas *page, const Game *game);
void draw_travel_map(pf_canvas *page, const Game *game);
/* A map with figures among its upright things, each on a shadow. */
void draw_peopled_map(pf_canvas *page, const pf_terrain *terrain, pf_figure *figures, int count);

/* view_light.c: darkens what has been drawn in the map's pixels, but for pools round each flame and
 * round a lantern. */
void draw_light(pf_canvas *page, const World *world, const pf_terrain *terrain, pf_point lantern);

/* view_battle.c */
void draw_battle(pf_canvas *page, const Game *game);

#endif
