/* What menus and dialogue share, and how the runner steps them. */
#ifndef PF_UI_UI_H
#define PF_UI_UI_H

#include <pageflip/numbers.h>
#include <pageflip/ui.h>

#include "base/span.h"

/* All that layout depends on. Update and draw make the same one, so clicks land on what is seen. */
typedef struct Surface {
    const pf_gfx *gfx;
    pf_size size;
    const pf_look *look;
} Surface;

/* One tick of a player's controls. */
typedef struct UiInput {
    int step, leap; /* -1, 0 or 1: by an item, and by a screenful */
    int wheel;
    bool confirm, cancel, click, mouse_moved;
    pf_point mouse;
    int tick_rate;
} UiInput;

/* pf_add_menu_item and pf_open_dialogue, for a caller that itself says what did not fit. */
bool pf__add_menu_item(pf_menu *menu, bool enabled, const char *text);
bool pf__open_dialogue(pf_dialogue *dialogue, const char *speaker, const char *text);

int pf__menu_step(pf_menu *menu, const Surface *surface, const UiInput *input);
int pf__dialogue_step(pf_dialogue *dialogue, const Surface *surface, const UiInput *input);

/* ---- panel.c ---- */

static inline Surface surface_of(const pf_canvas *canvas, const pf_look *look) {
    return (Surface){canvas->gfx, {canvas->width, canvas->height}, look};
}

const pf_look *pf__look_or_plain(const pf_look *look);
int pf__ui_font_height(const Surface *surface);
int pf__ui_line_height(const Surface *surface);
int pf__ui_text_width(const Surface *surface, Span text);
void pf__ui_draw_text(pf_canvas *canvas, int x, int y, const pf_look *look, int color, Span text);
/* A small arrowhead, centred on (x, y), that points down for 1 and up for -1. */
void pf__ui_draw_arrow(pf_canvas *canvas, int x, int y, int way, int color);

#endif
