/* What the tools, and the modules above this one, may do with an app beyond the public calls. */
#ifndef PF_APP_RUNNER_H
#define PF_APP_RUNNER_H

#include <pageflip/app.h>

#include "app/flags.h"
#include "platform/backend.h"
#include "sim/sim.h"

/* pf_open without the exit: the app may have failed, or be for --help. `game` is NULL for the
 * config's own functions, and must outlast it. NULL if memory ran out. */
pf_app *pf__app_create(const pf_config *config, GameDriver *game, int argc, char **argv);
/* The same for a whole program: it prints the help, and catches Ctrl+C. */
pf_app *pf__app_open(const pf_config *config, GameDriver *game, int argc, char **argv);
const Flags *pf__app_flags(const pf_app *app);
/* Before the first frame, each takes the place of the one that the flags ask for. */
void pf__app_set_source(pf_app *app, InputSource *source);
void pf__app_set_backend(pf_app *app, OpenBackend *open);
/* Closes it with no word but its failure, and writes nothing. */
void pf__app_discard(pf_app *app);

/* ---- The loop ---- */

/* Opens the window, as the first frame otherwise does. False once the run has failed. */
bool pf__app_start(pf_app *app);
/* Waits until something is due, and does it: a tick of the game, or a step of a form. */
void pf__app_run_frame(pf_app *app);
bool pf__app_is_over(const pf_app *app);
/* Loads the game, starts it, and runs frames until it is over. */
void pf__app_run(pf_app *app);
/* The same, and with netplay if the flags ask for it, or the player may. */
void pf__app_run_online(pf_app *app);

/* ---- The window ---- */

/* Draws over the game, and takes keys before it does; but not while a form is shown. */
typedef struct Overlay Overlay;
struct Overlay {
    /* Gives the canvas to show for a frame. */
    const pf_canvas *(*draw)(Overlay *overlay, const pf_canvas *frame);
    /* Returns whether the key was its own. */
    bool (*take_key)(Overlay *overlay, int key, bool down);
};

bool pf__app_shows_form(const pf_app *app);
void pf__app_set_overlay(pf_app *app, Overlay *overlay);
/* Moves the window, the input source and the overlay to a new app, between frames. */
void pf__app_take_window(pf_app *app, pf_app *old);
/* Gives the screen a size within the limits; if that is new, the pages start blank. False once the
 * run has failed. */
bool pf__app_resize(pf_app *app, pf_size size);

#endif
