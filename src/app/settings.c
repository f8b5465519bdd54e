/* The player's settings file. docs/saves.md has its format. */
#include "app/app.h"

#include <pageflip/data.h>

#include "base/error.h"

#define FILE_NAME "settings.json"
enum { SETTINGS_VERSION = 1 };

#define SCALING_CHOICES "square 4:3 whole"
static const char *const scaling_names[] = {"square", "4:3", "whole"};
static const char *const device_names[DEVICE_COUNT] = {"keys", "pad"};

static void read_binding(pf_data *value, Device device, Binding *binding) {
    const char *text = pf_data_text(value, NULL, NULL);
    pf_error error;
    if (text && !pf__binding_parse(binding, device, text, &error)) {
        pf_data_fault(value, "%s", error.message);
    }
}

/* Actions that this version of the game lacks are passed over. */
static void read_controls(pf_data *players, const Actions *actions, Bindings *bindings) {
    for (int player = 0; player < actions->players; player++) {
        pf_data *changed = pf_data_by_index(players, player);
        for (int action = 0; action < PF_MAX_ACTIONS; action++) {
            const char *name = actions->names[action];
            pf_data *controls = name ? pf_data_get(changed, name) : NULL;
            for (Device device = KEYBOARD; device < DEVICE_COUNT; device++) {
                read_binding(pf_data_get(controls, device_names[device]), device,
                             &bindings->of[player][action][device]);
            }
        }
    }
}

/* Nothing is taken from a file unless all of it is sound. */
static bool decode_settings(void *context, const char *path, pf_bytes bytes, pf_error *error) {
    pf_app *app = context;
    pf_data *root = pf_data_decode(bytes.data, bytes.size, path, error);
    if (!root) {
        return false;
    }
    PlayerSettings settings = app->settings;
    Bindings bindings = app->actions.defaults;
    pf_data_int(root, "version", 1, SETTINGS_VERSION, SETTINGS_VERSION);
    settings.scaling =
        (pf_scaling)pf_data_choice(root, "scaling", SCALING_CHOICES, (int)settings.scaling);
    settings.fullscreen = pf_data_bool(root, "fullscreen", settings.fullscreen);
    settings.music_volume = pf_data_int(root, "music_volume", 0, 100, settings.music_volume);
    settings.sound_volume = pf_data_int(root, "sound_volume", 0, 100, settings.sound_volume);
    read_controls(pf_data_get(root, "controls"), &app->actions, &bindings);

    bool ok = pf_data_check(root, error);
    if (ok) {
        app->settings = settings;
        app->actions.current = bindings;
    }
    pf_data_destroy(root);
    return ok;
}

void pf__settings_load(pf_app *app) {
    app->settings =
        (PlayerSettings){.scaling = app->config.scaling, .music_volume = 100, .sound_volume = 100};
    if (PF_HAVE_CJSON) {
        pf__user_file_read(app, FILE_NAME, decode_settings, app);
    }
}

/* Every name here is an identifier, so none needs escaping. */
static void write_action(Buffer *text, const char *name, const Binding bindings[DEVICE_COUNT]) {
    pf__buffer_printf(text, "\n      \"%s\": {", name);
    for (Device device = KEYBOARD; device < DEVICE_COUNT; device++) {
        const uint8_t *codes = bindings[device].codes;
        pf__buffer_printf(text, "%s\"%s\": \"", device > 0 ? ", " : "", device_names[device]);
        for (int i = 0; i < BINDING_SIZE && codes[i]; i++) {
            pf__buffer_printf(text, "%s%s", i > 0 ? " " : "", pf__control_name(device, codes[i]));
        }
        pf__buffer_printf(text, "\"");
    }
    pf__buffer_printf(text, "}");
}

/* Only what the player changed, so that a new version's defaults still reach the rest. */
static void write_player(Buffer *text, const Actions *actions, int player) {
    pf__buffer_printf(text, "%s\n    {", player > 0 ? "," : "");
    int written = 0;
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        const Binding *current = actions->current.of[player][action];
        if (memcmp(current, actions->defaults.of[player][action], DEVICE_COUNT * sizeof *current) !=
            0) {
            pf__buffer_printf(text, "%s", written++ > 0 ? "," : "");
            write_action(text, actions->names[action], current);
        }
    }
    pf__buffer_printf(text, "%s}", written > 0 ? "\n    " : "");
}

void pf__settings_save(pf_app *app) {
    const PlayerSettings *settings = &app->settings;
    Buffer text = {0};
    pf__buffer_printf(&text, "{\n  \"version\": %d,\n", SETTINGS_VERSION);
    pf__buffer_printf(&text, "  \"scaling\": \"%s\",\n", scaling_names[settings->scaling]);
    pf__buffer_printf(&text, "  \"fullscreen\": %s,\n", settings->fullscreen ? "true" : "false");
    pf__buffer_printf(&text, "  \"music_volume\": %d,\n", settings->music_volume);
    pf__buffer_printf(&text, "  \"sound_volume\": %d,\n", settings->sound_volume);
    pf__buffer_printf(&text, "  \"controls\": [");
    for (int player = 0; player < app->actions.players; player++) {
        write_player(&text, &app->actions, player);
    }
    pf__buffer_printf(&text, "\n  ]\n}\n");
    /* A build that could not read the file must not replace it. */
    if (PF_HAVE_CJSON) {
        pf__user_file_write(app, FILE_NAME, text.failed ? NULL : text.data, text.size);
    }
    pf__buffer_free(&text);
}
