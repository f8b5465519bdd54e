/* The options screen's page for rebinding one player's controls. */
#include "app/settings.h"
#include "input/rebind.h"

enum { WAIT_STEPS = 5 * FORM_RATE };

/* As many controls as fit, then an ellipsis for the rest. */
static void describe_binding(Binding binding, Device device, char text[FORM_TEXT_SIZE]) {
    snprintf(text, FORM_TEXT_SIZE, "%s", binding.codes[0] ? "" : "-");
    for (int i = 0; i < BINDING_SIZE && binding.codes[i]; i++) {
        const char *label = pf__control_label(device, binding.codes[i]);
        bool is_last = i + 1 == BINDING_SIZE || !binding.codes[i + 1];
        bool fits =
            pf__utf8_count(text) + pf__utf8_count(label) + 1 + !is_last <= FORM_CELL_CHARACTERS;
        size_t length = strlen(text);
        snprintf(text + length, FORM_TEXT_SIZE - length, "%s%s", fits && i > 0 ? "," : "",
                 fits ? label : "…");
        if (!fits) {
            return;
        }
    }
}

/* "hard_drop" is shown as "Hard drop". */
static void name_action(const Actions *actions, int action, char label[FORM_CELL_CHARACTERS + 1]) {
    snprintf(label, FORM_CELL_CHARACTERS + 1, "%s", actions->names[action]);
    label[0] = ascii_upper(label[0]);
    for (char *c = strchr(label, '_'); c; c = strchr(c, '_')) {
        *c = ' ';
    }
}

/* ---- Changes, and what the player is told of them ---- */

/* Another player's action is named with its player. */
static void name_place(const pf_app *app, BindingPlace place, char text[FORM_TEXT_SIZE]) {
    int length = place.player == app->options.player
                     ? 0
                     : snprintf(text, FORM_TEXT_SIZE, "Player %d's ", place.player + 1);
    name_action(&app->sim.actions, place.action, text + length);
}

static void say_binding(pf_app *app, BindingPlace place) {
    char name[FORM_TEXT_SIZE];
    name_place(app, place, name);
    const uint8_t *codes = binding_at(&app->sim.actions.current, place)->codes;
    char controls[FORM_TEXT_SIZE] = "nothing";
    for (int i = 0, length = 0; i < BINDING_SIZE && codes[i]; i++) {
        length += snprintf(controls + length, (size_t)(FORM_TEXT_SIZE - length), "%s%s",
                           i > 0 ? ", " : "", pf__control_label(place.device, codes[i]));
    }
    pf__form_say(&app->form, "%s now has %s.", name, controls);
}

/* Of the bindings that changed besides the one asked for: a player's, if its action is -1. */
static void say_side_effects(pf_app *app, Bindings *before, BindingPlace asked) {
    Actions *actions = &app->sim.actions;
    for (int player = 0; player < actions->players; player++) {
        for (int action = 0; action < PF_MAX_ACTIONS; action++) {
            BindingPlace place = {player, action, asked.action < 0 ? KEYBOARD : asked.device};
            bool was_asked = player == asked.player && (asked.action < 0 || action == asked.action);
            if (!was_asked && !binding_equals(*binding_at(before, place),
                                              *binding_at(&actions->current, place))) {
                say_binding(app, place);
            }
        }
    }
}

static bool makes_shortcuts(int key) {
    return key >= PF_KEY_LEFT_CTRL && key <= PF_KEY_RIGHT_GUI && key != PF_KEY_LEFT_SHIFT &&
           key != PF_KEY_RIGHT_SHIFT;
}

static void bind_control(pf_app *app, BindingPlace place, int code) {
    pf__settings_refresh(app);
    Bindings before = app->sim.actions.current;
    const char *label = pf__control_label(place.device, code);
    BindingPlace stranded;
    if (!pf__rebind(&app->sim.actions, place, code, app->options.adding, &stranded)) {
        char name[FORM_TEXT_SIZE];
        name_place(app, stranded, name);
        pf__form_say(&app->form, "%s has only %s. Give it another first.", name, label);
        return;
    }
    Binding old = *binding_at(&before, place);
    if (app->options.adding && old.codes[BINDING_SIZE - 1] && !pf__binding_has(old, code)) {
        pf__form_say(&app->form, "Three is the most, so %s made way.",
                     pf__control_label(place.device, old.codes[BINDING_SIZE - 1]));
    }
    say_side_effects(app, &before, place);
    if (place.device == KEYBOARD && makes_shortcuts(code)) {
        pf__form_say(&app->form, "%s with another key may close the game.", label);
    }
    pf__options_store(app, &app->settings);
}

static void remove_control(pf_app *app, BindingPlace place) {
    pf__settings_refresh(app);
    if (pf__unbind_last(&app->sim.actions, place)) {
        pf__options_store(app, &app->settings);
    } else {
        char name[FORM_TEXT_SIZE];
        name_place(app, place, name);
        pf__form_say(&app->form, "%s needs at least one %s.", name,
                     place.device == KEYBOARD ? "key" : "button");
    }
}

static void restore_defaults(pf_app *app) {
    BindingPlace place = {app->options.player, -1};
    pf__settings_refresh(app);
    Bindings before = app->sim.actions.current;
    pf__restore_defaults(&app->sim.actions, place.player);
    say_side_effects(app, &before, place);
    pf__options_store(app, &app->settings);
}

/* ---- The page ---- */

static int first_pressed(const Switch *controls, int count) {
    for (int code = 1; code < count; code++) {
        if (controls[code].pressed) {
            return code;
        }
    }
    return 0;
}

static void wait_for_control(pf_app *app, BindingPlace place) {
    Devices *devices = &app->sim.devices;
    int code = place.device == KEYBOARD ? first_pressed(devices->keys, KEY_COUNT) : 0;
    for (int seat = 0; place.device == GAMEPAD && !code && seat < PF_MAX_PLAYERS; seat++) {
        code = first_pressed(devices->pads[seat].controls, PAD_CONTROL_COUNT);
    }
    app->options.wait_steps--;
    bool was_tapped = devices->is_touch && devices->keys[KEY_MOUSE_FIRST].pressed;
    if (devices->keys[PF_KEY_ESCAPE].pressed || was_tapped) {
        app->options.wait_steps = 0;
    } else if (code) {
        bind_control(app, place, code);
        app->options.wait_steps = 0;
        pf__devices_mute(devices);
    }
}

static void add_action_row(Form *form, pf_app *app, int action) {
    Options *options = &app->options;
    char label[FORM_CELL_CHARACTERS + 1];
    char cells[DEVICE_COUNT][FORM_TEXT_SIZE];
    name_action(&app->sim.actions, action, label);
    for (Device device = KEYBOARD; device < DEVICE_COUNT; device++) {
        describe_binding(app->sim.actions.current.of[options->player][action][device], device,
                         cells[device]);
    }
    bool waits = options->wait_steps > 0 && form->next_row == form->list.cursor;
    if (waits) {
        snprintf(cells[form->column], FORM_TEXT_SIZE, "Press… %d",
                 (options->wait_steps - 1) / FORM_RATE + 1);
    }
    int requests = pf__form_cells(form, label, cells);
    BindingPlace place = {options->player, action, (Device)form->column};
    if (waits && form->is_step) {
        wait_for_control(app, place);
    } else if (requests & (UI_CHOOSE | UI_TAB)) {
        options->wait_steps = WAIT_STEPS;
        options->adding = requests & UI_TAB;
    } else if (requests & (UI_DELETE | UI_BACKSPACE)) {
        remove_control(app, place);
    }
}

static const char *hint(const pf_app *app) {
    if (app->options.wait_steps > 0) {
        return app->form.column == KEYBOARD ? "Press a key, or Esc to keep it"
                                            : "Press a button, or wait to keep it";
    }
    return pf__devices_last_used(&app->sim.devices, &app->sim.actions, app->options.player) ==
                   GAMEPAD
               ? "A set   X add   Y remove   B back"
               : "Enter set  Tab add  Del remove  Esc ←";
}

void pf__controls_page(Form *form) {
    pf_app *app = form->context;
    const Actions *actions = &app->sim.actions;
    snprintf(form->title, sizeof form->title,
             actions->players == 1 ? "CONTROLS" : "CONTROLS FOR PLAYER %d",
             app->options.player + 1);
    form->headings[KEYBOARD] = "Keyboard";
    form->headings[GAMEPAD] = "Gamepad";
    form->hint = hint(app);
    form->reads_devices = app->options.wait_steps > 0;
    /* The directions come first, then the game's own actions, then those for menus. */
    for (int i = 0; i < PF_MAX_ACTIONS; i++) {
        int action = i < WAY_COUNT ? PF_LEFT + i : i < PF_LEFT + WAY_COUNT ? i - WAY_COUNT : i;
        if (actions->names[action]) {
            add_action_row(form, app, action);
        }
    }
    if (form_button(form, "Restore the defaults")) {
        restore_defaults(app);
    }
    if (form_back(form, "Back")) {
        pf__form_show(form, pf__settings_page, app, 0);
    }
}
