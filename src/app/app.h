/* The inside of a pf_app, and the calls between the runner's files. */
#ifndef PF_APP_APP_H
#define PF_APP_APP_H

#include <pageflip/app.h>

#include "app/capture.h"
#include "app/flags.h"
#include "app/pacer.h"
#include "app/sound.h"
#include "assets/assets.h"
#include "assets/names.h"
#include "base/buffer.h"
#include "base/handles.h"
#include "base/mistakes.h"
#include "formats/image/import/color_claims.h"
#include "formats/map/map_file.h"
#include "input/devices.h"
#include "input/monkey.h"
#include "sim/fields/view.h"
#include "sim/saves/saves.h"

enum { STATUS_FAILED = 1, STATUS_WRONG_USAGE = 2 };
enum { PAGE_COUNT = PF_SPARE + 1 };

/* The runner's share of the game's state: with the state block, all that a tick starts from. */
typedef struct Moment {
    pf_rng rng;
    int tick;
    TickInput input, previous;
    int held_ticks[PF_MAX_PLAYERS][PF_MAX_ACTIONS]; /* before this one */
    WaitingSave waiting_saves[MAX_WAITING_SAVES];
} Moment;

/* The player's choices, but for the bindings, which are in Actions. */
typedef struct PlayerSettings {
    pf_scaling scaling;
    bool fullscreen;
    int music_volume, sound_volume; /* percent */
} PlayerSettings;

typedef struct Window {
    OpenBackend *open;
    Backend *backend; /* from the first tick on */
    Pacer pacer;
    Devices devices;
    pf_pointer_mode pointer_mode;
    bool shows_frame; /* this tick's */
    bool in_options;
    int text_ticks; /* for which the system will go on sending text */
    GifCapture gif; /* the one that the key starts */
    char *gif_path;
    char status[96]; /* shown while there is no notice */
    char notice[160];
    int64_t notice_until;
    pf_canvas *overlay; /* a copy of the frame to put notices on */
} Window;

typedef struct Playback {
    pf_bytes text;
    Replay replay;
    Layout layout;                    /* that the replay's checks are of */
    StateView view;                   /* of the state in it */
    int diverged_tick, diverged_line; /* 0 lines while the checks agree */
    bool is_abandoned;                /* the game has quit */
    Monkey monkey;
    NewFile recording;
    ReplayWriter writer;
} Playback;

struct pf_people;

typedef struct Loader {
    Assets assets;
    Assets beside_argument; /* the folder of the file on the command line */
    char *argument_name;
    HandleTable images;   /* how each was loaded */
    MapSpares map_spares; /* kept only while a game loads */
    struct Owned *owned;
    int owned_count, owned_capacity;
    /* The last that was loaded, and a call that only a game with a town need link. */
    struct pf_town *town;
    void (*settle_people)(struct pf_town *town, struct pf_people *people, size_t size,
                          pf_changes *changes);
    ColorClaims claims;             /* on the game's palette */
    bool refuses_faulty_scripts;    /* instead of warning of them */
    uint64_t hash, hash_after_load; /* of all that has been read, in any order */
    NameList *files_read;           /* if a tool wants to know: their origins */
} Loader;

typedef struct StateCheck StateCheck;

struct pf_app {
    pf_config config; /* with its defaults filled in */
    char program[64];
    char id[MAX_IDENTIFIER_LENGTH + 1];
    Flags flags;
    char *user_folder;   /* NULL for nowhere */
    bool keeps_no_files; /* it is meant to have none, so no write fails for the lack of it */
    PlayerSettings settings;
    Actions actions;

    void *state;
    Layout layout;
    StateView view;
    Moment now;
    pf_gfx *gfx;
    pf_canvas *pages[PAGE_COUNT];
    pf_canvas *look; /* the palette and view that each draw of a PF_GAME starts with */

    Loader loader;
    Window window;
    Sound sound;
    Playback playback;
    GifCapture gif;
    Saves saves;
    StateCheck *state_check;
    struct Scripts *scripts; /* NULL until some are loaded */

    struct Netplay *netplay; /* NULL but in a networked match */
    int seat;                /* this machine's player in it */
    bool offers_lobby, wants_lobby;

    int tick_limit;
    bool started, in_tick, is_rerun, is_drawn, quitting, wants_options;
    Mistakes mistakes;
    int status;
    pf_error failure;
};

static inline pf_size screen_size(const pf_app *app) {
    return (pf_size){app->config.width, app->config.height};
}

/* ---- open.c ---- */

/* The app that a page belongs to; NULL if there is none. */
pf_app *pf__app_of_page(const pf_canvas *page);

/* pf_open without the exit: the app may have failed, or be for --help. NULL if memory ran out. */
pf_app *pf__app_create(const pf_config *config, int argc, char **argv);

/* ---- report.c ---- */

/* Ends the run, unless an earlier failure has. Returns false. */
bool pf__app_fail(pf_app *app, int status, const pf_error *error);
/* Ends the run if the game has found a fault in a data file. */
void pf__check_data_files(pf_app *app);
/* The `report` of an app's Mistakes. */
void pf__app_report_mistake(void *context, const char *message);
/* One line on standard error. */
void pf__app_warn(const pf_app *app, const char *format, ...) PF_PRINTF(2);

/* ---- state.c ---- */

bool pf__state_open(pf_app *app, pf_error *error);
uint64_t pf__state_hash(const pf_app *app);
uint64_t pf__state_hash_in(const pf_app *app, const StateView *view);
/* Appends notes on what a value's numbers stand for in towns and maps; and renumbers a value that
 * has such notes. `type` may be NULL. */
void pf__state_note(const pf_app *app, const Field *type, Span value, Buffer *notes);
void pf__state_refit(pf_app *app, const Field *type, void *value, Span notes);
/* Fits a value that has just been loaded to the town as it now is. `type` may be NULL. */
void pf__state_settle(pf_app *app, const Field *type, void *value);
void pf__state_close(pf_app *app);

/* ---- tick.c ---- */

/* Opens the window and begins any recording, before the first tick. */
void pf__start_ticks(pf_app *app);
void pf__begin_tick(pf_app *app, const TickInput *input);
void pf__end_tick(pf_app *app);
/* Its two halves, once the tick has been counted: what is final, and what is seen and heard. */
void pf__settle_tick(pf_app *app);
void pf__show_tick(pf_app *app);

/* ---- state_check.c ---- */

void pf__state_check_begin_tick(pf_app *app);
void pf__state_check_end_tick(pf_app *app);
void pf__state_check_close(pf_app *app);

/* ---- run.c ---- */

/* Calls a PF_GAME's load and init. */
void pf__set_up_game(pf_app *app);
void pf__load_game(pf_app *app);
/* Calls init on a zeroed state, with the seed's first random numbers. */
void pf__init_game(pf_app *app);
/* Starts a loaded game afresh from `flags.start`, even if it has been played. */
void pf__start_game(pf_app *app);
/* Draws the state on the front page. */
void pf__draw_game(pf_app *app);
void pf__update_game(pf_app *app);
/* Calls update in a tick that has begun, and draw if anything will show it. */
void pf__play_tick(pf_app *app);
void pf__draw_last_frame(pf_app *app);
/* pf_run, on an app that is already open. */
void pf__run_game(pf_app *app);

/* ---- resize.c ---- */

/* Gives the screen a size within the limits; if that is new, the pages start blank. False once the
 * run has failed. */
bool pf__resize_screen(pf_app *app, pf_size size);

/* ---- controls.c ---- */

void pf__controls_begin_tick(Moment *now, const TickInput *input);
/* pf_edit_text, for any typing. */
bool pf__edit_text(const char *typing, char *text, size_t size, int max_characters);
/* Whether something held for so many ticks before this one acts now, as a repeating key would. */
bool pf__repeats_now(int held_ticks, int tick_rate);

/* ---- playback.c: where input comes from ---- */

bool pf__playback_open(pf_app *app);
TickInput pf__playback_next(pf_app *app);
void pf__playback_end_tick(pf_app *app);
/* Fails the run if it has not gone as its replay did. */
void pf__playback_finish(pf_app *app);
void pf__playback_close(pf_app *app);

/* ---- recording.c ---- */

bool pf__recording_open(pf_app *app);
void pf__recording_start(pf_app *app);
void pf__recording_end_tick(pf_app *app);
void pf__recording_close(pf_app *app);

/* ---- params.c, settings.c ---- */

void pf__params_warn_unread(const pf_app *app);
void pf__settings_load(pf_app *app);

/* ---- user_files.c. Failures here are warnings, and the game goes on. ---- */

bool pf__user_folder_choose(pf_app *app, pf_error *error);
/* Gives a file in the user's folder, if it is there, to `decode`, whose errors must name the path.
 * One that cannot be read or decoded is kept aside. Returns whether it was decoded. */
bool pf__user_file_read(pf_app *app, const char *name,
                        bool (*decode)(void *context, const char *path, pf_bytes bytes,
                                       pf_error *error),
                        void *context);
bool pf__user_file_write(pf_app *app, const char *name, const void *bytes, size_t size);

/* ---- window.c, options.c ---- */

bool pf__window_open(pf_app *app);
/* Brings the window into line with the settings and the mouse mode. */
void pf__window_configure(pf_app *app);
/* Has the system send typed text, for a second from now. */
void pf__window_take_text(pf_app *app);
/* Handles the events that have come, and the runner's own keys among them. */
void pf__window_pump(pf_app *app);
void pf__window_end_tick(pf_app *app);
void pf__window_present(pf_app *app);
/* The first free name such as blocks-0001.png, in the user's folder or else this one, to free. */
char *pf__capture_path(const pf_app *app, const char *ending, pf_error *error);
/* Shows a line over the game for a moment. */
void pf__window_notice(pf_app *app, const char *format, ...) PF_PRINTF(2);
void pf__window_close(pf_app *app);
/* Returns when the player leaves the options screen. */
void pf__options_run(pf_app *app);

#endif
