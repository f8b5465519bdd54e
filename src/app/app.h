/* The inside of a pf_app, for this folder alone. Others have runner.h. */
#ifndef PF_APP_APP_H
#define PF_APP_APP_H

#include "app/capture.h"
#include "app/pacer.h"
#include "app/runner.h"
#include "app/sound.h"
#include "app/stats.h"
#include "ui/form.h"

/* The player's choices, but for the bindings, which are in Actions. */
typedef struct PlayerSettings {
    pf_scaling scaling;
    bool fullscreen, rumble;
    int music_volume, sound_volume; /* percent */
} PlayerSettings;

typedef struct Window {
    OpenBackend *open;
    Backend *backend;             /* from the first frame on */
    DisplaySettings display;      /* as it was last told */
    Shake motors[PF_MAX_PLAYERS]; /* and each seat's pad */
    Overlay *overlay;
    bool is_closing;
    int text_ticks; /* for which the system will go on sending text */
    GifCapture gif; /* the one that the key starts */
    char *gif_path;
    unsigned notices; /* of the report's, that have been shown */
    int64_t notice_until;
} Window;

/* What the options screen keeps between steps. */
typedef struct Options {
    int player;           /* whose controls are on show */
    int wait_steps;       /* left for the player to press the control to bind */
    bool adding;          /* that control goes beside the others */
    bool has_unsaved;     /* a change could not be stored, and goes with the next */
    PlayerSettings saved; /* as they were before it */
} Options;

struct pf_app {
    AppParts parts;
    Report report;
    Loader loader;
    Sim sim;

    Flags flags;
    PlayerSettings settings;
    InputSource *source;
    Pacer tick_pacer, form_pacer;
    bool shows_frame; /* the latest tick's */
    Stats stats;
    Window window;
    Sound sound;
    GifCapture gif;
    Form form;
    Options options;
    pf_canvas *form_canvas;   /* only while the form is shown */
    pf_canvas *notice_canvas; /* a copy of the frame to put notices on */
};

/* ---- frame.c ---- */

void pf__end_tick(pf_app *app);

/* ---- window.c ---- */

bool pf__window_open(pf_app *app);
/* Brings the window into line with the settings and what the game asks for, and then handles the
 * events that have come. */
void pf__window_pump(pf_app *app);
void pf__window_end_tick(pf_app *app);
/* Shows the front page, with whatever lies over it. */
void pf__window_present(pf_app *app);
void pf__window_close(pf_app *app);

/* ---- rumble.c ---- */

void pf__rumble_end_tick(pf_app *app);
/* Stops the motors, and forgets what they were to do. */
void pf__rumble_silence(pf_app *app);

/* ---- options_settings.c, options_controls.c ---- */

/* Their context is the app. */
FormPage pf__settings_page, pf__controls_page;
/* Stores a change at once, since a tab may be closed or a program killed at any time. */
void pf__options_store(pf_app *app, const PlayerSettings *before);

#endif
