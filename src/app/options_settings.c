/* The options screen's first page. */
#include "app/settings.h"

static void add_display_rows(Form *form, PlayerSettings *settings) {
    static const char *const names[] = {"Square pixels", "4:3 monitor", "Whole numbers"};
    int scaling = (int)settings->scaling;
    int fullscreen = settings->fullscreen;
    pf__form_choice(form, (FormChoice){"Scaling", PF_SCALE_WHOLE, 1, true}, &scaling,
                    names[scaling]);
    pf__form_choice(form, (FormChoice){"Full screen", 1, 1, true}, &fullscreen,
                    fullscreen ? "On" : "Off");
    settings->scaling = (pf_scaling)scaling;
    settings->fullscreen = fullscreen;
}

/* The arrows stop at each end, so that a held key never jumps from silence to full volume. */
static bool add_volume_row(Form *form, const char *label, int *percent) {
    char text[FORM_TEXT_SIZE];
    snprintf(text, sizeof text, *percent > 0 ? "%d%%" : "Off", *percent);
    return pf__form_choice(form, (FormChoice){label, 100, 10}, percent, text);
}

/* In a match there is one person at this machine. */
static void add_controls_rows(Form *form, pf_app *app) {
    int players = app->sim.seat >= 0 ? 1 : app->sim.actions.players;
    for (int player = 0; player < players; player++) {
        char label[FORM_TEXT_SIZE];
        snprintf(label, sizeof label, players == 1 ? "Controls…" : "Controls for player %d…",
                 player + 1);
        if (form_button(form, label)) {
            app->options.player = player;
            pf__settings_refresh(app);
            pf__form_show(form, pf__controls_page, app, 0);
        }
    }
}

/* A game may not have asked for any yet, so it also shows for anyone who has used a pad. */
static void add_rumble_row(Form *form, pf_app *app) {
    const Sim *sim = &app->sim;
    bool is_shown = sim->has_rumble;
    for (int seat = 0; seat < PF_MAX_PLAYERS; seat++) {
        is_shown |= sim->devices.last_pad_press[seat] > 0;
    }
    PlayerSettings before = app->settings;
    int is_on = before.rumble;
    if (is_shown &&
        pf__form_choice(form, (FormChoice){"Rumble", 1, 1, true}, &is_on, is_on ? "On" : "Off")) {
        app->settings.rumble = is_on;
        pf__options_store(app, &before);
    }
}

void pf__settings_page(Form *form) {
    pf_app *app = form->context;
    snprintf(form->title, sizeof form->title, "OPTIONS");
    bool on_pad = pf__devices_last_used(&app->sim.devices, &app->sim.actions, 0) == GAMEPAD;
    form->hint = on_pad ? "←→ change   A choose   B back" : "←→ change   Enter choose   Esc back";
    PlayerSettings *now = &app->settings;
    PlayerSettings before = *now;
    bool is_bare = app->window.backend && app->window.backend->is_bare;
    if (!is_bare) {
        add_display_rows(form, now);
    }
    if (app->loader.has_sound && add_volume_row(form, "Music", &now->music_volume)) {
        pf__sound_try_music(app);
    }
    if (app->loader.has_sound && add_volume_row(form, "Sounds", &now->sound_volume)) {
        pf__sound_try_sounds(app);
    }
    if (now->scaling != before.scaling || now->fullscreen != before.fullscreen ||
        now->music_volume != before.music_volume || now->sound_volume != before.sound_volume) {
        pf__options_store(app, &before);
    }
    add_controls_rows(form, app);
    if (!is_bare) {
        add_rumble_row(form, app);
    }
    if (app->source->add_options) {
        app->source->add_options(app->source, form);
    }
    if (form_back(form, "Back to the game")) {
        form->page = NULL;
    }
}

void pf__options_store(pf_app *app, const PlayerSettings *before) {
    Options *options = &app->options;
    options->saved = options->has_unsaved ? options->saved : *before;
    options->has_unsaved = !pf__settings_store(app, &options->saved);
    if (options->has_unsaved) {
        pf__form_say(&app->form, "This could not be saved, so it lasts only until you quit.");
    }
}
