/* The options screen's page for rebinding one player's controls. */
#include "app/options/options.h"

#include "app/settings.h"
#include "input/rebind.h"

enum { WAIT_STEPS = 5 * OPTIONS_RATE };

/* The directions come first, then the game's own actions, then those for menus. */
static int action_in_row(const Actions *actions, int row) {
    enum { DIRECTIONS = 4 };
    for (int place = 0; place < PF_MAX_ACTIONS; place++) {
        int action = place < DIRECTIONS ? PF_LEFT + place : place - DIRECTIONS;
        action = place >= PF_LEFT + DIRECTIONS ? place : action;
        if (actions->names[action] && row-- == 0) {
            return action;
        }
    }
    return -1;
}

static BindingPlace chosen_place(const Options *options) {
    return (BindingPlace){options->player, action_in_row(&options->app->actions, options->view.row),
                          options->view.column == 0 ? KEYBOARD : GAMEPAD};
}

/* As many controls as fit, then an ellipsis for the rest. */
static void describe_binding(Binding binding, Device device, char text[VIEW_TEXT_SIZE]) {
    snprintf(text, VIEW_TEXT_SIZE, "%s", binding.codes[0] ? "" : "-");
    for (int i = 0; i < BINDING_SIZE && binding.codes[i]; i++) {
        const char *label = pf__control_label(device, binding.codes[i]);
        bool is_last = i + 1 == BINDING_SIZE || !binding.codes[i + 1];
        bool fits =
            pf__utf8_count(text) + pf__utf8_count(label) + 1 + !is_last <= VIEW_CELL_CHARACTERS;
        size_t length = strlen(text);
        snprintf(text + length, VIEW_TEXT_SIZE - length, "%s%s", fits && i > 0 ? "," : "",
                 fits ? label : "…");
        if (!fits) {
            return;
        }
    }
}

/* "hard_drop" is shown as "Hard drop". */
static void name_action(const Actions *actions, int action, char label[VIEW_CELL_CHARACTERS + 1]) {
    snprintf(label, VIEW_CELL_CHARACTERS + 1, "%s", actions->names[action]);
    label[0] = ascii_upper(label[0]);
    for (char *c = strchr(label, '_'); c; c = strchr(c, '_')) {
        *c = ' ';
    }
}

static void add_action_row(Options *options, int action) {
    const Actions *actions = &options->app->actions;
    char label[VIEW_CELL_CHARACTERS + 1];
    name_action(actions, action, label);
    ViewRow *row = pf__options_add_row(&options->view, "%s", label);
    row->cell_count = DEVICE_COUNT;
    for (Device device = KEYBOARD; device < DEVICE_COUNT; device++) {
        describe_binding(actions->current.of[options->player][action][device], device,
                         row->cells[device]);
    }
}

static const char *hint(const Options *options) {
    const pf_app *app = options->app;
    if (options->wait_steps > 0) {
        return chosen_place(options).device == KEYBOARD ? "Press a key, or Esc to keep it"
                                                        : "Press a button, or wait to keep it";
    }
    return pf__devices_last_used(&app->window.devices, &app->actions, options->player) == GAMEPAD
               ? "A set   X add   Y remove   B back"
               : "Enter set  Tab add  Del remove  Esc ←";
}

static void describe(Options *options) {
    const Actions *actions = &options->app->actions;
    OptionsView *view = &options->view;
    if (actions->players == 1) {
        snprintf(view->title, sizeof view->title, "CONTROLS");
    } else {
        snprintf(view->title, sizeof view->title, "CONTROLS FOR PLAYER %d", options->player + 1);
    }
    view->headings[KEYBOARD] = "Keyboard";
    view->headings[GAMEPAD] = "Gamepad";
    view->hint = hint(options);
    for (int row = 0; action_in_row(actions, row) >= 0; row++) {
        add_action_row(options, action_in_row(actions, row));
    }
    pf__options_add_row(view, "Restore the defaults");
    pf__options_add_row(view, "Back");
    if (options->wait_steps > 0) {
        snprintf(view->rows[view->row].cells[view->column], VIEW_TEXT_SIZE, "Press… %d",
                 (options->wait_steps - 1) / OPTIONS_RATE + 1);
    }
}

/* ---- Changes, and what the player is told of them ---- */

/* Another player's action is named with its player. */
static void name_place(const Options *options, BindingPlace place, char text[VIEW_TEXT_SIZE]) {
    int length = place.player == options->player
                     ? 0
                     : snprintf(text, VIEW_TEXT_SIZE, "Player %d's ", place.player + 1);
    name_action(&options->app->actions, place.action, text + length);
}

static void say_binding(Options *options, BindingPlace place) {
    char name[VIEW_TEXT_SIZE];
    name_place(options, place, name);
    const uint8_t *codes = binding_at(&options->app->actions.current, place)->codes;
    char controls[VIEW_TEXT_SIZE] = "nothing";
    for (int i = 0, length = 0; i < BINDING_SIZE && codes[i]; i++) {
        length += snprintf(controls + length, (size_t)(VIEW_TEXT_SIZE - length), "%s%s",
                           i > 0 ? ", " : "", pf__control_label(place.device, codes[i]));
    }
    pf__options_say(options, "%s now has %s.", name, controls);
}

/* Of the bindings that changed besides the one asked for: a player's, if its action is -1. */
static void say_side_effects(Options *options, Bindings *before, BindingPlace asked) {
    Actions *actions = &options->app->actions;
    for (int player = 0; player < actions->players; player++) {
        for (int action = 0; action < PF_MAX_ACTIONS; action++) {
            BindingPlace place = {player, action, asked.action < 0 ? KEYBOARD : asked.device};
            bool was_asked = player == asked.player && (asked.action < 0 || action == asked.action);
            if (!was_asked && !binding_equals(*binding_at(before, place),
                                              *binding_at(&actions->current, place))) {
                say_binding(options, place);
            }
        }
    }
}

static bool makes_shortcuts(int key) {
    return key >= PF_KEY_LEFT_CTRL && key <= PF_KEY_RIGHT_GUI && key != PF_KEY_LEFT_SHIFT &&
           key != PF_KEY_RIGHT_SHIFT;
}

static void bind_control(Options *options, BindingPlace place, int code) {
    pf_app *app = options->app;
    pf__settings_refresh(app);
    Bindings before = app->actions.current;
    const char *label = pf__control_label(place.device, code);
    BindingPlace stranded;
    if (!pf__rebind(&app->actions, place, code, options->adding, &stranded)) {
        char name[VIEW_TEXT_SIZE];
        name_place(options, stranded, name);
        pf__options_say(options, "%s has only %s. Give it another first.", name, label);
        return;
    }
    Binding old = *binding_at(&before, place);
    if (options->adding && old.codes[BINDING_SIZE - 1] && !pf__binding_has(old, code)) {
        pf__options_say(options, "Three is the most, so %s made way.",
                        pf__control_label(place.device, old.codes[BINDING_SIZE - 1]));
    }
    say_side_effects(options, &before, place);
    if (place.device == KEYBOARD && makes_shortcuts(code)) {
        pf__options_say(options, "%s with another key may close the game.", label);
    }
    pf__options_store(options, &app->settings);
}

static void remove_control(Options *options, BindingPlace place) {
    pf_app *app = options->app;
    pf__settings_refresh(app);
    if (pf__unbind_last(&app->actions, place)) {
        pf__options_store(options, &app->settings);
    } else {
        char name[VIEW_TEXT_SIZE];
        name_place(options, place, name);
        pf__options_say(options, "%s needs at least one %s.", name,
                        place.device == KEYBOARD ? "key" : "button");
    }
}

static void restore_defaults(Options *options, BindingPlace place) {
    pf_app *app = options->app;
    pf__settings_refresh(app);
    Bindings before = app->actions.current;
    pf__restore_defaults(&app->actions, place.player);
    say_side_effects(options, &before, place);
    pf__options_store(options, &app->settings);
}

/* ---- Input ---- */

static void act(Options *options, const Request *request) {
    OptionsView *view = &options->view;
    view->column = pf_clamp(view->column + request->across, 0, DEVICE_COUNT - 1);
    BindingPlace place = chosen_place(options);
    if (request->back || (request->choose && view->row == view->row_count - 1)) {
        pf__options_turn_to(options, &pf__settings_page);
    } else if (place.action < 0) {
        if (request->choose) {
            restore_defaults(options, place);
        }
    } else if (request->choose || request->add) {
        options->wait_steps = WAIT_STEPS;
        options->adding = request->add;
    } else if (request->clear) {
        remove_control(options, place);
    }
}

static int first_pressed(const Switch *controls, int count) {
    for (int code = 1; code < count; code++) {
        if (controls[code].pressed) {
            return code;
        }
    }
    return 0;
}

void pf__controls_page_listen(Options *options) {
    Devices *devices = &options->app->window.devices;
    BindingPlace place = chosen_place(options);
    int code = place.device == KEYBOARD ? first_pressed(devices->keys, KEY_COUNT) : 0;
    for (int seat = 0; place.device == GAMEPAD && !code && seat < PF_MAX_PLAYERS; seat++) {
        code = first_pressed(devices->pads[seat].controls, PAD_CONTROL_COUNT);
    }
    options->wait_steps--;
    if (devices->keys[PF_KEY_ESCAPE].pressed) {
        options->wait_steps = 0;
    } else if (code) {
        bind_control(options, place, code);
        options->wait_steps = 0;
        pf__devices_mute(devices);
    }
}

const Page pf__controls_page = {describe, act};
