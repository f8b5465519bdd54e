/* Drawing. */
#ifndef BLAST_VIEW_H
#define BLAST_VIEW_H

#include "art.h"
#include "game.h"

void draw_game(pf_canvas *page, const Game *game);
/* The arena, centred in the rows from `top` down. */
void draw_round(pf_canvas *page, const Game *game, int top);
void draw_status(pf_canvas *page, const Game *game);

/* Names are in the built-in font, which has more letters than the game's own. */
static inline pf_text_style small_text(int color, pf_align align) {
    return (pf_text_style){.color = color, .align = align, .shadow_color = BLACK, .outline = true};
}

static inline pf_text_style large_text(int color, pf_align align) {
    pf_text_style style = art.look.text;
    style.color = color;
    style.align = align;
    return style;
}

#endif
