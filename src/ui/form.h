/* The runner's own screens, such as the options and the lobby: a list of rows over the game. They
 * have a palette and controls of their own, so that they can be read and worked in any game. */
#ifndef PF_UI_FORM_H
#define PF_UI_FORM_H

#include <pageflip/canvas.h>

#include "input/devices.h"

enum { FORM_MAX_ROWS = PF_MAX_ACTIONS + 2, FORM_CELL_CHARACTERS = 12, FORM_TEXT_SIZE = 48 };
enum { FORM_NOTICE_SIZE = 256, FORM_RATE = 60 };

typedef struct FormRow {
    char label[FORM_TEXT_SIZE];
    char cells[2][FORM_TEXT_SIZE];
    char note[FORM_TEXT_SIZE]; /* at the right of a button */
    bool is_faint;
    int cell_count; /* 0 for a button, 1 for a choice, 2 for a row of the table */
} FormRow;

typedef struct FormView {
    char title[FORM_TEXT_SIZE];
    const char *headings[2]; /* NULL if there is no table */
    const char *hint;
    const char *message;           /* under the rows; or NULL */
    char notice[FORM_NOTICE_SIZE]; /* over the hint, unless empty */
    FormRow rows[FORM_MAX_ROWS];
    int row_count;
    int row, column, top_row;
} FormView;

/* What the player asks for on one step. */
typedef struct FormRequest {
    int across;
    bool choose, add, clear, back;
    bool enter; /* `choose`, but not by a space or a click, which a text field takes for its own */
    const char *typed;
} FormRequest;

typedef struct Form Form;

/* It fills the view in, and acts on each step's request for the chosen row. */
typedef struct FormPage {
    void (*describe)(Form *form);
    void (*act)(Form *form, const FormRequest *request);
    /* May take a step for itself, to read the devices as they are; or NULL. */
    bool (*listen)(Form *form);
} FormPage;

/* Starts zeroed. */
struct Form {
    const FormPage *page; /* NULL while it is closed */
    void *context;        /* the page's */
    FormView view;
    bool takes_text;
    pf_point direction; /* that is held */
    int held_steps;
};

/* ---- form.c ---- */

/* Opens it, or turns to another page. */
void pf__form_show(Form *form, const FormPage *page, void *context, int row);
/* Adds a row to the view, with a label. */
FormRow *pf__form_add_row(FormView *view, const char *format, ...) PF_PRINTF(2);
/* Adds a sentence to the notice, which shows until the player next does something. */
void pf__form_say(Form *form, const char *format, ...) PF_PRINTF(2);
/* One of FORM_RATE a second. `input` has just been sampled from the devices, with its mouse on the
 * canvas. */
void pf__form_step(Form *form, const Devices *devices, const TickInput *input,
                   const pf_canvas *canvas);

/* ---- form_view.c ---- */

pf_canvas *pf__form_canvas_create(pf_gfx *gfx, pf_size screen, pf_error *error);
/* Scrolls until the chosen row shows. */
void pf__form_scroll(FormView *view);
/* Chooses the row and column at a pixel of the canvas; false if there is no row there. A choice has
 * column 0 on its left arrow. */
bool pf__form_point_at(FormView *view, const pf_canvas *canvas, pf_point at);
/* Draws it over a dimmed picture of the game. */
void pf__form_draw(const FormView *view, pf_canvas *canvas, const pf_canvas *game);

#endif
