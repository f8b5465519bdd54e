/* The options screen's page for rebinding one player's controls. */
#include "app/options.h"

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
static void add_action_row(Options *options, int action) {
    const Actions *actions = &options->app->actions;
    ViewRow *row =
        pf__options_add_row(&options->view, "%.*s", VIEW_CELL_CHARACTERS, actions->names[action]);
    row->label[0] = ascii_upper(row->label[0]);
    for (char *c = strchr(row->label, '_'); c; c = strchr(c, '_')) {
        *c = ' ';
    }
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
               ? "A set   X add   Y clear   B back"
               : "Enter set  Tab add  Del clear  Esc ←";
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

static void act(Options *options, const Request *request) {
    Actions *actions = &options->app->actions;
    OptionsView *view = &options->view;
    view->column = pf_clamp(view->column + request->across, 0, DEVICE_COUNT - 1);
    BindingPlace place = chosen_place(options);
    if (request->back || (request->choose && view->row == view->row_count - 1)) {
        pf__options_turn_to(options, &pf__settings_page);
    } else if (place.action < 0) {
        if (request->choose) {
            memcpy(actions->current.of[place.player], actions->defaults.of[place.player],
                   sizeof actions->current.of[0]);
        }
    } else if (request->choose || request->add) {
        options->wait_steps = WAIT_STEPS;
        options->adding = request->add;
    } else if (request->clear) {
        actions->current.of[place.player][place.action][place.device] = (Binding){0};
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
        pf__actions_rebind(&options->app->actions, place, code, options->adding);
        options->wait_steps = 0;
        pf__devices_mute(devices);
    }
}

const Page pf__controls_page = {describe, act};
