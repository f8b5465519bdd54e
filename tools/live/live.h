/* A development run. The game runs inside the command, which lends it the library. */
#ifndef PF_TOOLS_LIVE_LIVE_H
#define PF_TOOLS_LIVE_LIVE_H

#include "app/runner.h"
#include "project/project.h"
#include "project/words.h"
#include "sim/rewind/timeline.h"

enum { MESSAGE_SIZE = 2048 };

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
    uint64_t stamp;        /* of the files that the game has, as it has them */
    uint64_t seen_stamp;   /* the same, at the latest look */
    uint64_t folder_stamp; /* of where a missing file may turn up */
    NameList files_read;
    int files_stamped; /* of those; the rest have been read since the latest look */
} Watch;

typedef struct RunOptions {
    bool gdb, debug, plain;
} RunOptions;

/* One version of a game's code, for one app. */
typedef struct Code {
    pf_config config;
    GameDriver *driver; /* NULL for the config's own functions */
    uint64_t hash;
    void *own; /* its kind's */
} Code;

typedef enum CodeNews { CODE_SAME, CODE_BUILDING, CODE_NEW } CodeNews;

typedef struct Live Live;

/* What a run does for a language. */
typedef struct CodeKind {
    /* Loads the code for the first time, gives it to live_play, and sets the job's `game_status`.
     */
    bool (*run)(Live *live);
    /* Loads the latest code afresh. */
    bool (*load)(Live *live, Code *code, pf_error *error);

    /* The rest may be NULL. */
    /* Builds what has been saved, and never waits. Code that needs no building is watched as the
     * assets are. */
    CodeNews (*build)(Live *live);
    /* Once its app is closed. */
    void (*unload)(Code *code);
    /* The calls that led to its latest failure, on a line each. */
    const char *(*traceback)(const Code *code);
    /* As the command ends, even by the game's own exit. */
    void (*close)(void);

    bool stops_endless_loops; /* itself, so that no signal need cut into it */
    bool waits_for_fix;       /* a game that cannot start gets a window all the same */
} CodeKind;

extern const CodeKind c_code, lua_code;

struct Live {
    Job *job;
    const RunOptions *options;
    Project project;
    const CodeKind *kind;
    Words flags;      /* the game's, after its name */
    char **arguments; /* the same, and NULL */

    Code code;
    pf_app *app;
    bool is_blank;   /* the game could not start, and the app is only a window to say so in */
    bool is_patched; /* the state was made in part by older code or assets */
    Timeline timeline;
    bool is_paused, has_crashed, wants_restart;

    /* What the window shows until it is fixed; "" if all is well. */
    char build_trouble[MESSAGE_SIZE], trouble[MESSAGE_SIZE];
    LiveOverlay overlay;
    Watch watch;
};

/* ---- crash_place.c ---- */

/* Where the last crash was, as " in update (main.c:12)"; "" if that cannot be told. */
Path crash_place(const Live *live);

/* ---- play.c ---- */

/* Plays `code`, and its successors, and gives the exit status. */
int live_play(Live *live);
/* Has an app that is fresh from pf__app_create feed the watch and the overlay. */
void live_probe(Live *live, pf_app *app, const Code *code);
/* As pf__guard_call, but with no limit where the language has its own. */
const char *live_guard(const Live *live, void (*function)(void *context), void *context,
                       int seconds);
/* Prints a failure of some code with its traceback, and has the window show both. */
void live_tell_trouble(Live *live, const Code *code, const char *message);
void live_unload(const Live *live, Code *code);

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
/* From now on, a file that turns up counts as a fix for the trouble. */
void watch_for_fix(Live *live);
/* Builds and reloads as files change. It never waits. */
void watch_poll(Live *live);

void overlay_install(Live *live);

#endif
