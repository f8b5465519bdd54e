/* A canvas as the card can show it: at a size that fits, in one palette, with the mouse's pointer.
 */
#ifndef PF_PLATFORM_DOS_SCREEN_H
#define PF_PLATFORM_DOS_SCREEN_H

#include <pageflip/canvas.h>

#include "platform/dos/card.h"

enum { REMEMBERED_COLORS = 1024 };

/* Starts zeroed. */
typedef struct Screen {
    Card card;
    pf_size wanted; /* of the card */
    const uint8_t *rows[MAX_CARD_HEIGHT];
    pf_palette palette;                  /* that `nearest` is for */
    uint32_t nearest[REMEMBERED_COLORS]; /* each a colour above its index; 0 for none */
    /* For rows that are not shown as they lie. What is never touched takes no memory. */
    uint8_t line[PF_MAX_SCREEN_WIDTH];
    uint8_t changed[MAX_CARD_WIDTH * MAX_CARD_HEIGHT];
} Screen;

/* Returns whether that took another mode. */
bool pf__screen_fit(Screen *screen, pf_size size);
/* `pointer` is on the canvas; NULL for none. */
void pf__screen_show(Screen *screen, const pf_canvas *canvas, const pf_point *pointer);

#endif
