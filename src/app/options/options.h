/* What the options screen's pages share. */
#ifndef PF_APP_OPTIONS_OPTIONS_H
#define PF_APP_OPTIONS_OPTIONS_H

#include "app/app.h"
#include "app/options/options_view.h"

enum { OPTIONS_RATE = 60 };

/* What the player asks for on one step. Its controls are fixed, so that no binding locks them out.
 */
typedef struct Request {
    int across;
    bool choose, add, clear, back;
    const char *typed;
} Request;

typedef struct Options Options;

/* It fills the view in, and acts on each step's request for the chosen row. */
typedef struct Page {
    void (*describe)(Options *options);
    void (*act)(Options *options, const Request *request);
} Page;

struct Options {
    pf_app *app;
    const Page *page;
    void *context; /* the page's */
    OptionsView view;
    int player;           /* whose controls are on show */
    int wait_steps;       /* left for the player to press the control to bind */
    bool adding;          /* that control goes beside the others */
    bool has_unsaved;     /* a change could not be stored, and goes with the next */
    PlayerSettings saved; /* as they were before it */
};

/* Adds a row to the view, with a label. */
ViewRow *pf__options_add_row(OptionsView *view, const char *format, ...) PF_PRINTF(2);
/* Adds a sentence to the notice, which shows until the player next does something. */
void pf__options_say(Options *options, const char *format, ...) PF_PRINTF(2);
/* Stores a change at once, since a tab may be closed or a program killed at any time. */
void pf__options_store(Options *options, const PlayerSettings *before);
void pf__options_turn_to(Options *options, const Page *page);
/* Shows a page, from one of its rows, for as long as the app's `wants_options` lasts. */
void pf__options_run_page(pf_app *app, const Page *page, void *context, int row);
/* The row for netplay's input delay. */
void pf__options_add_delay_row(Options *options);
void pf__options_change_delay(Options *options, const Request *request);

extern const Page pf__settings_page, pf__controls_page;
/* Instead of a request, while `wait_steps` runs. */
void pf__controls_page_listen(Options *options);

#endif
