/* A development run. The game is a shared object inside the command, which lends it the library. */
#ifndef PF_TOOLS_LIVE_LIVE_H
#define PF_TOOLS_LIVE_LIVE_H

#include "gfx/gfx.h"
#include "live/history.h"
#include "os/clock.h"
#include "project/build.h"

enum { NO_TICK = -1, MESSAGE_SIZE = 1024 };

/* Where the player has put time. */
typedef struct Transport {
    bool is_paused, is_slow;
    int rewind_frames, step_frames; /* for how long each key has been held; 0 if it is not */
    bool is_rewind_down, is_step_down;
    int loop_start, loop_end; /* or NO_TICK */
    int frames;
} Transport;

/* Stands between the runner and the window, to take its own keys and draw over the game. */
typedef struct Overlay {
    Backend backend;
    Backend *window;
    struct Live *live;
    pf_canvas *canvas;
    bool is_shown;
    double update_ms, draw_ms; /* smoothed */
    BoxLog boxes;
} Overlay;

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
    InputLog inputs;
    Snapshots snapshots;
    bool has_crashed, needs_draw, wants_restart;

    /* What the window shows until it is fixed; "" if all is well. */
    char build_trouble[MESSAGE_SIZE], trouble[MESSAGE_SIZE];
    Transport transport;
    Overlay overlay;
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
/* Calls into the game. If that crashes or fails, it says so, leaves a replay, and gives false. */
bool live_attempt(Live *live, void (*function)(void *live));

/* ---- transport.c ---- */

/* Returns whether the key was one of its own. */
bool transport_key(Live *live, int key, bool down);
/* Spends one tick of the clock: on a tick of the game, on going back, or on nothing. */
void transport_advance(Live *live);
/* A few words on what time is doing; "" if it is just passing. */
Path transport_label(const Live *live);

/* ---- reload.c, watch.c, overlay.c ---- */

/* Calls load and init in an app that is fresh from pf__app_create. */
void reload_set_up(Live *live, pf_app *app);
/* Replaces the app by one of the latest code and assets, or else says why not. With
 * `wants_restart`, it starts from init. */
void reload(Live *live);

void watch_start(Live *live);
/* Builds and reloads as files change. It never waits. */
void watch_poll(Live *live);

void overlay_install(Live *live);

#endif
