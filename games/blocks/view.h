/* Drawing. All of it is a pure function of the state, the theme and the tick. */
#ifndef BLOCKS_VIEW_H
#define BLOCKS_VIEW_H

#include "game.h"
#include "theme.h"

/* What the drawing of one frame shares. */
typedef struct View {
    pf_canvas *page;
    const Game *game;
    const Theme *theme;
    const Layout *layout;
    const BlockSet *blocks;
    int side;       /* whose well and fields are being drawn */
    pf_remap glass; /* from the scene to how it looks behind a panel */
} View;

/* How far the whole screen is faded to black, from 0 to 255. */
static inline int fade_amount(const Game *game) { return game->fade_ticks * 255 / FADE_TICKS; }

/* ---- view_screens.c ---- */

void draw_game(pf_canvas *page, const Theme *theme, const Game *game);

/* ---- view_scene.c ---- */

/* Draws a level's background, brings its colours and its blocks' into the palette, and makes the
 * glass. `fade` dims the background, from 0 to 255. */
void draw_scene(View *view, int level, int fade);

/* ---- view_parts.c ---- */

void draw_panels(const View *view, const Screen *screen);
void draw_label(const View *view, const Label *label);
void draw_labels(const View *view, const Screen *screen);
void draw_logo(const View *view, Spot spot);
/* Draws `text` as it is, in the label's style and moved from its place. */
void draw_text_at(const View *view, const Label *label, int dx, int dy, const char *text);
/* Draws the item in one column and row of a menu. */
void draw_item(const View *view, const Menu *menu, pf_point place, bool chosen, const char *text);

/* ---- view_well.c ---- */

/* The pixels of one cell of a well. */
pf_rect cell_box(const WellLayout *place, int x, int y);
/* A bar beside the well, as high as the rows that are on their way. */
void draw_incoming(const View *view, const WellLayout *place, int rows);
void draw_well(const View *view, const WellLayout *place, const Player *player);

/* ---- view_effects.c ---- */

/* How far down a well is jolted. */
int well_jolt(const WellLayout *place, const Player *player);
/* The streak behind a dropped piece. */
void draw_trail(const View *view, const WellLayout *place, const Player *player);
/* The sparks and words that follow a clear. */
void draw_effects(const View *view, const WellLayout *place, const Player *player);
/* The tick of a clear on which a column's blocks burst. */
int burst_tick(int x);

#endif
