/* A game as it runs, with no window and no clock: its state, its ticks and all that they can reach.
 */
#ifndef PF_SIM_SIM_H
#define PF_SIM_SIM_H

#include <pageflip/game.h>

#include "assets/load/load.h"
#include "audio/cues.h"
#include "base/error.h"
#include "gfx/gfx.h"
#include "input/devices.h"
#include "input/gesture.h"
#include "input/monkey.h"
#include "input/rumble.h"
#include "sim/game.h"
#include "sim/replay/playback.h"
#include "sim/replay/recording.h"
#include "sim/saves/saves.h"
#include "sim/source.h"

enum { PAGE_COUNT = PF_SPARE + 1 };

typedef struct SimOptions {
    const char *replay, *record, *user_dir;
    int tick_limit;
    bool headless, check_state, has_monkey;
    bool is_online;    /* from its start */
    bool hides_player; /* from draw, so that all the machines of a match give one frame */
    uint64_t monkey_seed;
} SimOptions;

/* The runner's share of the game's state: with the game's own, all that a tick starts from. */
typedef struct Moment {
    pf_rng rng;
    int tick;
    TickInput input, previous;
    int held_ticks[PF_MAX_PLAYERS][PF_MAX_ACTIONS]; /* before this one */
    int arrow_ticks[PF_MAX_PLAYERS][WAY_COUNT];     /* the same for the first MenuControls */
    Gesture gestures[PF_MAX_PLAYERS];
    WaitingSave waiting_saves[MAX_WAITING_SAVES];
} Moment;

/* What ticks have asked of whoever runs them, who clears each once it is done. */
typedef struct Requests {
    bool quit, options, text;
    bool pointer; /* a menu is open */
    pf_pointer_mode pointer_mode;
} Requests;

/* Of the latest ticks and frames, smoothed. */
typedef struct Timings {
    double update_ms, draw_ms;
} Timings;

/* What a tool that runs a game while it is being edited tells it, and lends it to fill in. */
typedef struct Probes {
    uint64_t build;       /* a hash of the game's code */
    NameList *files_read; /* before play; these three may be NULL */
    BoxLog *boxes;
    Timings *timings;
} Probes;

typedef struct Sim {
    pf_app *app; /* for the game's functions */
    Report *report;
    Loader *loader;
    pf_config config; /* with its defaults filled in */
    char id[MAX_IDENTIFIER_LENGTH + 1];
    SimOptions options;
    RunStart start;

    GameDriver *game;
    StructGame struct_game;
    void *state; /* the config's `state_size` bytes */
    Layout layout;
    StateView view;
    /* Fits a value that has just been loaded to assets that this module does not know; or NULL. */
    void (*settle)(void *context, const Field *type, void *value);
    /* Fills in what a world that has just been reset takes from those assets; or NULL. */
    void (*populate)(void *context, struct Sim *sim);
    void *settle_context; /* for both */

    Moment now;
    TickMode mode;
    bool in_tick, is_drawn;
    Requests requests;
    Cues cues;
    Rumble rumbles[PF_MAX_PLAYERS];
    bool has_rumble; /* the game has asked for some */
    pf_sound_status unmixed_status;

    pf_gfx *gfx;
    pf_canvas *pages[PAGE_COUNT];
    pf_canvas *look; /* the palette and view that each draw starts with; NULL until init */

    Actions actions;
    Devices devices;
    Monkey monkey;
    InputSource local; /* whichever of those two, or the replay, the options ask for */
    int seat;          /* this machine's player in a networked match; else -1 */

    char *user_folder;   /* NULL for nowhere */
    bool keeps_no_files; /* it is meant to have none, so no write fails for the lack of it */
    Saves saves;
    Playback playback;
    ReplayRecorder recording;
    struct StateCheck *state_check;
    Timings *timings; /* if a tool wants them */
    Attachment *attachments;
} Sim;

static inline pf_size screen_size(const Sim *sim) {
    return (pf_size){sim->config.width, sim->config.height};
}

/* Whether the run is in doubt or has happened before, so that the world outside must not see it. */
static inline bool is_rerun(const Sim *sim) { return sim->mode > TICK_CONFIRMED; }

/* ---- sim.c ---- */

/* Takes the config, and fills in its defaults. `game` is NULL for the config's own functions. */
void pf__sim_init(Sim *sim, pf_app *app, const pf_config *given, GameDriver *game);
/* Once the loader is open. It takes over `start`. False once the run has failed. */
bool pf__sim_open(Sim *sim, const SimOptions *options, RunStart *start);
void pf__sim_probe(Sim *sim, const Probes *probes);
/* After the last tick: carries out what is left. The run fails if it has not gone as its replay
 * did. */
void pf__sim_finish(Sim *sim);
/* From now on it says nothing, and touches none of the player's files. */
void pf__sim_detach(Sim *sim);
/* Closes the loader too. */
void pf__sim_close(Sim *sim);
/* NULL if the page is not an app's. */
Sim *pf__sim_of_page(const pf_canvas *page);

/* ---- tick.c ---- */

void pf__game_load(Sim *sim);
/* Starts a loaded game from `start`, even if it has been played. */
void pf__game_start(Sim *sim);
/* Only calls init again, on a cleared state and with the seed's first random numbers. */
void pf__game_init(Sim *sim);
/* Draws the state on the front page. */
void pf__game_draw(Sim *sim);
/* Of all that a tick starts from. `view` is as in GameDriver. */
uint64_t pf__game_hash(const Sim *sim, const StateView *view);
/* The same, for what is compared after every tick. */
uint64_t pf__game_check(const Sim *sim, const StateView *view);

/* Before the first tick: begins any recording, and carries out init's saves. */
void pf__ticks_start(Sim *sim);
/* Counts one that is under way. */
int pf__ticks_begun(const Sim *sim);
/* Whether the game has quit, or has had all its ticks. */
bool pf__sim_is_over(const Sim *sim);
void pf__tick_begin(Sim *sim, const TickInput *input, TickMode mode);
void pf__tick_update(Sim *sim);
void pf__tick_end(Sim *sim);
/* Those three. Its sounds wait until a tick is shown. */
void pf__tick_run(Sim *sim, const TickInput *input, TickMode mode);
/* Forgets a failure, and what the tick or draw that crashed or failed had asked for. The state
 * stays as that left it. */
void pf__tick_abandon(Sim *sim);

/* ---- local_source.c, controls.c, pages.c, params.c ---- */

void pf__local_source_open(Sim *sim);
/* The next from `local`, for a source that builds on it. */
TickInput pf__local_input(Sim *sim);
void pf__controls_begin_tick(Sim *sim, const TickInput *input);
/* Those of UI_ARROWS that a player asks of a menu on this tick. */
int pf__menu_ways(const pf_app *app, int player);
bool pf__pages_open(Sim *sim, pf_error *error);
/* They start blank. */
bool pf__pages_resize(Sim *sim, pf_size size, pf_error *error);
void pf__params_warn_unread(const Sim *sim);

/* ---- state.c ---- */

bool pf__state_open(Sim *sim, pf_error *error);
/* Appends notes on what a value's numbers stand for in towns and maps; and renumbers a value that
 * has such notes. `type` may be NULL. */
void pf__state_note(const Sim *sim, const Field *type, Span value, Buffer *notes);
void pf__state_refit(Sim *sim, const Field *type, void *value, Span notes);
/* Fits a value that has just been loaded to the assets as they now are. `type` may be NULL. */
void pf__state_settle(Sim *sim, const Field *type, void *value);
void pf__state_close(Sim *sim);

/* ---- state_check.c ---- */

void pf__state_check_begin_tick(Sim *sim);
void pf__state_check_end_tick(Sim *sim);
void pf__state_check_close(Sim *sim);

#endif
