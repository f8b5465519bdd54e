/* What games' menus and dialogue share, and how the runner steps them. */
#ifndef PF_UI_UI_H
#define PF_UI_UI_H

#include "ui/widgets.h"

/* pf_add_menu_item and pf_open_dialogue, for a caller that itself says what did not fit. */
bool pf__add_menu_item(pf_menu *menu, bool enabled, const char *text);
bool pf__open_dialogue(pf_dialogue *dialogue, const char *speaker, const char *text);

int pf__menu_step(pf_menu *menu, const Screen *screen, const UiInput *input);
int pf__dialogue_step(pf_dialogue *dialogue, const Screen *screen, const UiInput *input,
                      int tick_rate);

const pf_look *pf__look_or_plain(const pf_look *look);
/* A small arrowhead, centred on (x, y), that points down for 1 and up for -1. */
void pf__ui_arrow(const Screen *screen, int x, int y, int way);

/* It resets the canvas's origin, so give it a copy. */
static inline Screen screen_on(pf_canvas *canvas, const pf_look *look) {
    canvas->origin = (pf_point){0};
    return (Screen){canvas->gfx, {canvas->width, canvas->height}, pf__look_or_plain(look), canvas};
}

static inline int font_height(const Screen *screen) {
    return pf__ui_measure(screen, span_of("")).height;
}

static inline int line_height(const Screen *screen) {
    int chosen = screen->theme->text.line_height;
    return chosen > 0 ? chosen : font_height(screen) + 3;
}

#endif
