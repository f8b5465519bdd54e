/* A development run. The game is a shared object inside the command, which lends it the library. */
#ifndef PF_TOOLS_LIVE_LIVE_H
#define PF_TOOLS_LIVE_LIVE_H

#include "app/runner.h"
#include "project/build.h"
#include "sim/rewind/timeline.h"

enum { MESSAGE_SIZE = 1024 };

typedef struct LiveOverlay {
    Overlay overlay;
    struct Live *live;
    pf_canvas *canvas;
    bool is_shown;
    Timings timings;
    BoxLog boxes;
} LiveOverlay;

typedef struct Watch {
    int64_t next_look;
    uint64_t assets_stamp, folder_stamp;
    NameList files_read;
    bool is_building;
} Watch;

typedef struct RunOptions {
    bool gdb, debug;
} RunOptions;

typedef struct Live {
    Job *job;
    const RunOptions *options;
    Project project;
    Build build;
    Words flags;      /* the game's, after its name */
    char **arguments; /* the same, and NULL */

    Path code; /* the last that built */
    uint64_t code_hash;
    int copies;      /* of the code, loaded so far */
    pf_config found; /* by the main of the latest copy */

    pf_app *app;
    bool is_patched; /* the state was made in part by older code or assets */
    Timeline timeline;
    bool is_paused, has_crashed, wants_restart;

    /* What the window shows until it is fixed; "" if all is well. */
    char build_trouble[MESSAGE_SIZE], trouble[MESSAGE_SIZE];
    LiveOverlay overlay;
    Watch watch;
} Live;

/* ---- code.c ---- */

/* Keeps what the build has just linked, for loading. */
bool code_keep(Live *live, pf_error *error);
/* Runs the game's main, which comes back to live_play if it has an update function. */
bool code_run(Live *live, int *status, pf_error *error);
/* Loads a copy with statics of its own, and gets its description into `found`. */
bool code_load(Live *live, pf_error *error);

/* ---- crash_place.c ---- */

/* Where the last crash was, as " in update (main.c:12)"; "" if that cannot be told. */
Path crash_place(const Live *live);

/* ---- play.c ---- */

int live_play(Live *live, const pf_config *config);
/* Has an app that is fresh from pf__app_create feed the watch and the overlay. */
void live_probe(Live *live, pf_app *app);

/* ---- keys.c ---- */

void live_set_pause(Live *live, bool is_paused, bool has_crashed);
/* Returns whether the key was one of its own. */
bool live_take_key(Live *live, int key, bool down);
/* A few words on what time is doing; "" if it is just passing. */
Path live_time_label(const Live *live);

/* ---- reload.c, watch.c, overlay.c ---- */

/* Replaces the app by one of the latest code and assets, or else says why not. With
 * `wants_restart`, it starts from init. */
void reload(Live *live);

void watch_start(Live *live);
/* Builds and reloads as files change. It never waits. */
void watch_poll(Live *live);

void overlay_install(Live *live);

#endif
