/* The options screen's first page. */
#include "app/options/options.h"
#include "app/settings.h"
#include "net/netplay.h"

typedef struct Choice {
    const char *label;
    void (*describe)(const PlayerSettings *settings, char text[VIEW_TEXT_SIZE]);
    void (*change)(PlayerSettings *settings, int step); /* by 1 or -1; 0 if the row was chosen */
    void (*apply)(pf_app *app);
} Choice;

static void describe_scaling(const PlayerSettings *settings, char text[VIEW_TEXT_SIZE]) {
    static const char *const names[] = {"Square pixels", "4:3 monitor", "Whole numbers"};
    snprintf(text, VIEW_TEXT_SIZE, "%s", names[settings->scaling]);
}

static void change_scaling(PlayerSettings *settings, int step) {
    settings->scaling =
        (pf_scaling)pf_wrap((int)settings->scaling + (step ? step : 1), PF_SCALE_WHOLE + 1);
}

static void describe_fullscreen(const PlayerSettings *settings, char text[VIEW_TEXT_SIZE]) {
    snprintf(text, VIEW_TEXT_SIZE, "%s", settings->fullscreen ? "On" : "Off");
}

static void change_fullscreen(PlayerSettings *settings, int step) {
    (void)step;
    settings->fullscreen = !settings->fullscreen;
}

static void describe_volume(int percent, char text[VIEW_TEXT_SIZE]) {
    snprintf(text, VIEW_TEXT_SIZE, percent > 0 ? "%d%%" : "Off", percent);
}

/* The arrows stop at each end, so that a held key never jumps from silence to full volume. */
static int next_volume(int percent, int step) {
    enum { STEP = 10 };
    return step == 0 && percent == 100 ? 0 : pf_clamp(percent + (step < 0 ? -STEP : STEP), 0, 100);
}

static void describe_music(const PlayerSettings *settings, char text[VIEW_TEXT_SIZE]) {
    describe_volume(settings->music_volume, text);
}

static void change_music(PlayerSettings *settings, int step) {
    settings->music_volume = next_volume(settings->music_volume, step);
}

static void describe_sounds(const PlayerSettings *settings, char text[VIEW_TEXT_SIZE]) {
    describe_volume(settings->sound_volume, text);
}

static void change_sounds(PlayerSettings *settings, int step) {
    settings->sound_volume = next_volume(settings->sound_volume, step);
}

static const Choice choices[] = {
    {"Scaling", describe_scaling, change_scaling, pf__window_configure},
    {"Full screen", describe_fullscreen, change_fullscreen, pf__window_configure},
    {"Music", describe_music, change_music, pf__sound_try_music},
    {"Sounds", describe_sounds, change_sounds, pf__sound_try_sounds},
};

/* A game with no sound shows no volumes. */
static int choice_count(const pf_app *app) {
    enum { VOLUMES = 2 };
    return PF_COUNT(choices) - (app->sound.is_used ? 0 : VOLUMES);
}

void pf__options_add_delay_row(Options *options) {
    int delay = options->app->flags.delay;
    ViewRow *row = pf__options_add_row(&options->view, "Input delay");
    row->cell_count = 1;
    snprintf(row->cells[0], VIEW_TEXT_SIZE, "%d tick%s", delay, delay == 1 ? "" : "s");
}

void pf__options_change_delay(Options *options, const Request *request) {
    int *delay = &options->app->flags.delay;
    *delay = request->choose ? (*delay + 1) % (MAX_DELAY + 1)
                             : pf_clamp(*delay + request->across, 0, MAX_DELAY);
}

/* In a match there is one person at this machine. */
static int players_shown(const pf_app *app) { return app->netplay ? 1 : app->actions.players; }

static void describe(Options *options) {
    const pf_app *app = options->app;
    OptionsView *view = &options->view;
    snprintf(view->title, sizeof view->title, "OPTIONS");
    bool on_pad = pf__devices_last_used(&app->window.devices, &app->actions, 0) == GAMEPAD;
    view->hint = on_pad ? "←→ change   A choose   B back" : "←→ change   Enter choose   Esc back";
    for (int i = 0; i < choice_count(app); i++) {
        ViewRow *row = pf__options_add_row(view, "%s", choices[i].label);
        row->cell_count = 1;
        choices[i].describe(&app->settings, row->cells[0]);
    }
    if (players_shown(app) == 1) {
        pf__options_add_row(view, "Controls…");
    }
    for (int player = 0; players_shown(app) > 1 && player < players_shown(app); player++) {
        pf__options_add_row(view, "Controls for player %d…", player + 1);
    }
    if (app->netplay) {
        pf__options_add_delay_row(options);
    }
    if (app->netplay || app->offers_lobby) {
        pf__options_add_row(view, app->netplay ? "Leave the match" : "Play online…");
    }
    pf__options_add_row(view, "Back to the game");
}

static void act(Options *options, const Request *request) {
    pf_app *app = options->app;
    int row = options->view.row;
    if (request->back || (request->choose && row == options->view.row_count - 1)) {
        app->wants_options = false;
    } else if (row < choice_count(app) && (request->across || request->choose)) {
        PlayerSettings before = app->settings;
        choices[row].change(&app->settings, request->across);
        choices[row].apply(app);
        pf__options_store(options, &before);
    } else if (app->netplay && row == options->view.row_count - 3) {
        pf__options_change_delay(options, request);
    } else if (request->choose && row < choice_count(app) + players_shown(app)) {
        options->player = row - choice_count(app);
        pf__settings_refresh(app);
        pf__options_turn_to(options, &pf__controls_page);
    } else if (PF_HAVE_NET && request->choose && app->netplay) {
        pf__netplay_leave(app);
    } else if (request->choose) {
        app->wants_lobby = true;
        app->wants_options = false;
    }
}

const Page pf__settings_page = {describe, act};
