/* The options screen's first page. */
#include "app/settings.h"

typedef struct Choice {
    const char *label;
    void (*describe)(const PlayerSettings *settings, char text[FORM_TEXT_SIZE]);
    void (*change)(PlayerSettings *settings, int step); /* by 1 or -1; 0 if the row was chosen */
    void (*apply)(pf_app *app);                         /* or NULL */
} Choice;

static void describe_scaling(const PlayerSettings *settings, char text[FORM_TEXT_SIZE]) {
    static const char *const names[] = {"Square pixels", "4:3 monitor", "Whole numbers"};
    snprintf(text, FORM_TEXT_SIZE, "%s", names[settings->scaling]);
}

static void change_scaling(PlayerSettings *settings, int step) {
    settings->scaling =
        (pf_scaling)pf_wrap((int)settings->scaling + (step ? step : 1), PF_SCALE_WHOLE + 1);
}

static void describe_fullscreen(const PlayerSettings *settings, char text[FORM_TEXT_SIZE]) {
    snprintf(text, FORM_TEXT_SIZE, "%s", settings->fullscreen ? "On" : "Off");
}

static void change_fullscreen(PlayerSettings *settings, int step) {
    (void)step;
    settings->fullscreen = !settings->fullscreen;
}

static void describe_volume(int percent, char text[FORM_TEXT_SIZE]) {
    snprintf(text, FORM_TEXT_SIZE, percent > 0 ? "%d%%" : "Off", percent);
}

/* The arrows stop at each end, so that a held key never jumps from silence to full volume. */
static int next_volume(int percent, int step) {
    enum { STEP = 10 };
    return step == 0 && percent == 100 ? 0 : pf_clamp(percent + (step < 0 ? -STEP : STEP), 0, 100);
}

static void describe_music(const PlayerSettings *settings, char text[FORM_TEXT_SIZE]) {
    describe_volume(settings->music_volume, text);
}

static void change_music(PlayerSettings *settings, int step) {
    settings->music_volume = next_volume(settings->music_volume, step);
}

static void describe_sounds(const PlayerSettings *settings, char text[FORM_TEXT_SIZE]) {
    describe_volume(settings->sound_volume, text);
}

static void change_sounds(PlayerSettings *settings, int step) {
    settings->sound_volume = next_volume(settings->sound_volume, step);
}

static const Choice choices[] = {
    {"Scaling", describe_scaling, change_scaling},
    {"Full screen", describe_fullscreen, change_fullscreen},
    {"Music", describe_music, change_music, pf__sound_try_music},
    {"Sounds", describe_sounds, change_sounds, pf__sound_try_sounds},
};

/* A game with no sound shows no volumes. */
static int choice_count(const pf_app *app) {
    enum { VOLUMES = 2 };
    return PF_COUNT(choices) - (app->loader.has_sound ? 0 : VOLUMES);
}

/* In a match there is one person at this machine. */
static int players_shown(const pf_app *app) {
    return app->sim.seat >= 0 ? 1 : app->sim.actions.players;
}

static void describe(Form *form) {
    pf_app *app = form->context;
    FormView *view = &form->view;
    snprintf(view->title, sizeof view->title, "OPTIONS");
    bool on_pad = pf__devices_last_used(&app->sim.devices, &app->sim.actions, 0) == GAMEPAD;
    view->hint = on_pad ? "←→ change   A choose   B back" : "←→ change   Enter choose   Esc back";
    for (int i = 0; i < choice_count(app); i++) {
        FormRow *row = pf__form_add_row(view, "%s", choices[i].label);
        row->cell_count = 1;
        choices[i].describe(&app->settings, row->cells[0]);
    }
    if (players_shown(app) == 1) {
        pf__form_add_row(view, "Controls…");
    }
    for (int player = 0; players_shown(app) > 1 && player < players_shown(app); player++) {
        pf__form_add_row(view, "Controls for player %d…", player + 1);
    }
    if (app->source->add_options) {
        app->source->add_options(app->source, form);
    }
    pf__form_add_row(view, "Back to the game");
}

static void act(Form *form, const FormRequest *request) {
    pf_app *app = form->context;
    int row = form->view.row;
    int last_row = form->view.row_count - 1;
    int source_row = choice_count(app) + players_shown(app);
    if (request->back || (request->choose && row == last_row)) {
        form->page = NULL;
    } else if (row >= source_row && row < last_row) {
        app->source->act_on_option(app->source, form, row - source_row, request);
    } else if (row < choice_count(app) && (request->across || request->choose)) {
        PlayerSettings before = app->settings;
        choices[row].change(&app->settings, request->across);
        if (choices[row].apply) {
            choices[row].apply(app);
        }
        pf__options_store(app, &before);
    } else if (request->choose) {
        app->options.player = row - choice_count(app);
        pf__settings_refresh(app);
        pf__form_show(form, &pf__controls_page, app, 0);
    }
}

const FormPage pf__settings_page = {describe, act};

void pf__options_store(pf_app *app, const PlayerSettings *before) {
    Options *options = &app->options;
    options->saved = options->has_unsaved ? options->saved : *before;
    options->has_unsaved = !pf__settings_store(app, &options->saved);
    if (options->has_unsaved) {
        pf__form_say(&app->form, "This could not be saved, so it lasts only until you quit.");
    }
}
