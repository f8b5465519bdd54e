/* The runner's own screens, such as the options and the lobby: a list of rows over the game. They
 * have a palette and controls of their own, so that they can be read and worked in any game. */
#ifndef PF_UI_FORM_H
#define PF_UI_FORM_H

#include "ui/widgets.h"

enum { FORM_CELL_CHARACTERS = 12, FORM_TEXT_SIZE = 48, FORM_NOTICE_SIZE = 256, FORM_RATE = 60 };

typedef struct Form Form;

/* Names its rows in order, and acts on what each returns. It is also called to lay the form out and
 * to draw it, when no row returns anything. */
typedef void FormPage(Form *form);

/* Starts zeroed. */
struct Form {
    FormPage *page; /* NULL while it is closed */
    void *context;  /* the page's */
    bool is_step;   /* this call of the page is the one that may act */

    /* The page sets these. */
    char title[FORM_TEXT_SIZE];
    const char *hint;
    const char *message;     /* under the rows; or NULL */
    const char *headings[2]; /* NULL if there is no table */
    bool reads_devices;      /* the page has the next step's controls to itself */

    List list;
    int column;
    int after_caret; /* bytes, in the text field that has the cursor */
    bool takes_text;
    bool is_typing; /* a text field has the cursor */
    char notice[FORM_NOTICE_SIZE];
    KeyRepeat repeat;
    Gesture gesture;
    PlayerInput finger; /* on the last step */

    /* During a call of the page. */
    const Screen *screen; /* NULL unless it is to draw */
    UiInput input;
    int next_row, active_row;
};

typedef struct FormChoice {
    const char *label;
    int max, step; /* its values run from 0 */
    bool wraps;    /* the arrows go round, as choosing it always does */
} FormChoice;

/* ---- For the runner ---- */

pf_canvas *pf__form_canvas_create(pf_gfx *gfx, pf_size screen, pf_error *error);
/* Opens it, or turns to another page. */
void pf__form_show(Form *form, FormPage *page, void *context, int row);
/* One of FORM_RATE a second. `tick` has just been sampled from the devices, with its mouse and
 * finger on the canvas. */
void pf__form_step(Form *form, const Devices *devices, const Actions *actions,
                   const TickInput *tick, pf_canvas *canvas);
/* Draws it over a dimmed picture of the game. */
void pf__form_draw(Form *form, pf_canvas *canvas, const pf_canvas *game);

/* ---- For pages ---- */

/* A row with a note at its right. True if it was chosen. */
bool pf__form_item(Form *form, bool enabled, const char *label, const char *note);
static inline bool form_button(Form *form, const char *label) {
    return pf__form_item(form, true, label, "");
}
/* A button that cancelling also presses. */
static inline bool form_back(Form *form, const char *label) {
    return form_button(form, label) || form->input.requests & UI_CANCEL;
}
/* `text` says what the value is. True if the player tried to change it. */
bool pf__form_choice(Form *form, FormChoice choice, int *value, const char *text);
/* A row of the table. Returns the requests for its cell in `column`. */
int pf__form_cells(Form *form, const char *label, char cells[2][FORM_TEXT_SIZE]);
/* `example` shows while it is empty. True on Enter. */
bool pf__form_field(Form *form, const char *label, TextField field, const char *example);
/* Adds a sentence to a notice, which shows until the player next does something. */
void pf__form_say(Form *form, const char *format, ...) PF_PRINTF(2);

#endif
