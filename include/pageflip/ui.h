/* Translucent panels, menus and dialogue boxes. Menus and dialogue are plain values for the state,
 * text included, and are closed while zeroed. Keys, pads, the mouse and a finger work them. */
#ifndef PF_UI_H
#define PF_UI_H

#include "base.h"
#include "canvas.h"
#include "image.h"
#include "mixer.h"
#include "palette.h"
#include "text.h"

/* ---- The look ---- */

/* A theme. Keep one in a static: build it in load, then change any field. Colours are palette
 * indices. Wherever a look is taken, NULL means white text on black in the VGA palette. */
typedef struct pf_look {
    pf_text_style text; /* its `align`, `wrap_width` and `scale` are not used */
    int accent_color;   /* of titles, speakers and the item under the cursor */
    int disabled_color;
    int edge_color;                    /* of the line round a panel that has no border */
    pf_image border;                   /* see pf_draw_border; default that line */
    int padding;                       /* from a panel's edge to its text */
    pf_remap glass;                    /* what a panel does to the pixels behind it */
    pf_remap bar;                      /* and what the cursor then does to those */
    int lines;                         /* on a page of dialogue */
    int typing_rate;                   /* characters a second; 0 shows a page at once */
    pf_sound move_sound, choose_sound; /* of a menu; cancelling makes the first */
} pf_look;

/* Fills in a look of tinted glass and light text, as nearly as the palette allows. */
PF_API void pf_look_build(pf_look *look, const pf_palette *palette, pf_color tint);

/* Fills a box from an image of 3 x 3 equal parts: its corners once, the others repeated. */
PF_API void pf_draw_border(pf_canvas *canvas, pf_image image, pf_rect box);
/* A box of glass with its border. */
PF_API void pf_draw_panel(pf_canvas *canvas, pf_rect box, const pf_look *look);

/* ---- Menus ---- */

enum {
    PF_MAX_MENU_ITEMS = 64,
    PF_MAX_MENU_BYTES = 1536, /* of the title and all items, with a zero after each */
    PF_WAITING = -1,          /* nothing was chosen on this tick */
    PF_CANCELLED = -2
};

typedef enum pf_anchor {
    PF_ANCHOR_CENTER,
    PF_ANCHOR_TOP_LEFT,
    PF_ANCHOR_TOP_RIGHT,
    PF_ANCHOR_BOTTOM_LEFT,
    PF_ANCHOR_BOTTOM_RIGHT
} pf_anchor;

typedef struct pf_menu_desc {
    const char *title;
    const char *const *items; /* ends with NULL; pf_add_menu_item adds more */
    pf_anchor anchor;         /* on the screen */
    pf_point offset;          /* from there, inwards; from the centre, right and down */
    int width;                /* default what its text needs */
    int rows;                 /* shown at once, the rest by scrolling; default as many as fit */
    int cursor;               /* the item to start on */
    int player;               /* who works it, or PF_ANY_PLAYER */
    bool must_choose;         /* it cannot be cancelled */
    bool stays_open;          /* after a choice, until pf_close_menu */
    bool pause_cancels;       /* PF_PAUSE does, as well as PF_CANCEL */
} pf_menu_desc;

/* Read `open`, `count` and `cursor`. */
typedef struct pf_menu {
    int32_t open, count, cursor;
    struct {
        int32_t top, anchor;
        pf_point offset;
        int32_t width, rows, player;
        uint8_t must_choose, stays_open, pause_cancels, unused;
        int32_t used;
        uint8_t disabled[PF_MAX_MENU_ITEMS];
        char text[PF_MAX_MENU_BYTES];
    } opaque;
} pf_menu;

/* Opens a menu, copying its text. False if some of that did not fit. */
PF_API bool pf_open_menu(pf_menu *menu, const pf_menu_desc *desc);
/* Adds a line; what follows a tab in it is set flush right. False if the menu is full. */
PF_API bool pf_add_menu_item(pf_menu *menu, bool enabled, const char *format, ...) PF_PRINTF(3);
/* Closes it, if it is open. */
PF_API void pf_close_menu(pf_menu *menu);
/* Draws an open menu in its place on the screen, whatever the canvas's origin. */
PF_API void pf_draw_menu(pf_canvas *canvas, const pf_menu *menu, const pf_look *look);

/* ---- Dialogue ---- */

enum { PF_MAX_SPEAKER_BYTES = 47, PF_MAX_SPEECH_BYTES = 1023 };

/* Read any field. To ask a question, call pf_open_dialogue and then pf_add_menu_item on `choices`.
 */
typedef struct pf_dialogue {
    int32_t open;
    int32_t page;   /* the byte of `text` at which this page starts */
    int32_t typed;  /* characters shown of this page */
    int32_t ticks;  /* spent on this page */
    int32_t asking; /* whether the choices show */
    int32_t at_top; /* set it to move the box from the bottom of the screen */
    char speaker[PF_MAX_SPEAKER_BYTES + 1];
    char text[PF_MAX_SPEECH_BYTES + 1];
    pf_menu choices;
} pf_dialogue;

/* Opens a box that types out the text, page by page. `speaker` may be NULL. False if either was too
 * long, and was cut. */
PF_API bool pf_open_dialogue(pf_dialogue *dialogue, const char *speaker, const char *format, ...)
    PF_PRINTF(3);
/* Draws an open box in its place on the screen, whatever the canvas's origin. */
PF_API void pf_draw_dialogue(pf_canvas *canvas, const pf_dialogue *dialogue, const pf_look *look);

#endif
