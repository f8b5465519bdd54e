/* The player's settings file. docs/saves.md has its format. */
#include "app/settings.h"

#include <pageflip/data.h>
#include <pageflip/numbers.h>

#include "base/error.h"
#include "input/rebind.h"
#include "sim/saves/user_files.h"

#define FILE_NAME "settings.json"
enum { SETTINGS_VERSION = 1 };

#define SCALING_CHOICES "square 4:3 whole"
static const char *const scaling_names[] = {"square", "4:3", "whole"};
static const char *const device_names[DEVICE_COUNT] = {"keys", "pad"};

/* ---- Reading ---- */

static void read_binding(pf_data *value, Device device, Binding *binding) {
    const char *text = pf_data_text(value, NULL, NULL);
    pf_error error;
    if (text && !pf__binding_parse(binding, device, text, &error)) {
        pf_data_fault(value, "%s", error.message);
    }
}

/* Actions that this version of the game lacks are passed over. */
static void read_controls(pf_data *players, const Actions *actions, Bindings *bindings) {
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        /* Between the game's own and the directions, so that the file can still make them share. */
        if (action == PF_MAX_OWN_ACTIONS) {
            pf__yield_walking_keys(actions, bindings);
        }
        for (int player = 0; player < actions->players; player++) {
            pf_data *changed = pf_data_by_index(players, player);
            const char *name = actions->names[action];
            pf_data *controls = name ? pf_data_get(changed, name) : NULL;
            for (Device device = KEYBOARD; device < DEVICE_COUNT; device++) {
                read_binding(pf_data_get(controls, device_names[device]), device,
                             &bindings->of[player][action][device]);
            }
        }
    }
}

/* What the file holds, over what stands in for anything that it lacks. */
typedef struct Contents {
    const Actions *actions;
    PlayerSettings settings;
    Bindings bindings;
    pf_data *root; /* to destroy; NULL if there is no sound file */
} Contents;

/* Nothing is taken from a file unless all of it is sound. */
static bool decode_settings(void *context, const char *path, pf_bytes bytes, pf_error *error) {
    Contents *contents = context;
    pf_data *root = pf_data_decode(bytes.data, bytes.size, path, error);
    if (!root) {
        return false;
    }
    PlayerSettings settings = contents->settings;
    Bindings bindings = contents->actions->defaults;
    pf_data_int(root, "version", 1, SETTINGS_VERSION, SETTINGS_VERSION);
    settings.scaling =
        (pf_scaling)pf_data_choice(root, "scaling", SCALING_CHOICES, (int)settings.scaling);
    settings.fullscreen = pf_data_bool(root, "fullscreen", settings.fullscreen);
    settings.rumble = pf_data_bool(root, "rumble", true);
    settings.music_volume = pf_data_int(root, "music_volume", 0, 100, settings.music_volume);
    settings.sound_volume = pf_data_int(root, "sound_volume", 0, 100, settings.sound_volume);
    read_controls(pf_data_get(root, "controls"), contents->actions, &bindings);

    if (!pf_data_check(root, error)) {
        pf_data_destroy(root);
        return false;
    }
    *contents = (Contents){contents->actions, settings, bindings, root};
    return true;
}

/* The app's bindings follow the file, but for those that have a change waiting to be stored. */
static Contents read_file(pf_app *app) {
    Actions *actions = &app->sim.actions;
    Contents file = {actions, app->settings, actions->stored};
    pf__user_file_read(&app->sim, FILE_NAME, decode_settings, &file);
    for (int player = 0; player < actions->players; player++) {
        for (int action = 0; action < PF_MAX_ACTIONS; action++) {
            for (Device device = KEYBOARD; device < DEVICE_COUNT; device++) {
                Binding *current = &actions->current.of[player][action][device];
                if (binding_equals(*current, actions->stored.of[player][action][device])) {
                    *current = file.bindings.of[player][action][device];
                }
            }
        }
    }
    actions->stored = file.bindings;
    return file;
}

void pf__settings_load(pf_app *app) {
    app->settings = (PlayerSettings){.scaling = app->sim.config.scaling,
                                     .rumble = true,
                                     .music_volume = 100,
                                     .sound_volume = 100};
    Contents file = read_file(app);
    app->settings = file.settings;
    pf_data_destroy(file.root);
}

void pf__settings_refresh(pf_app *app) { pf_data_destroy(read_file(app).root); }

/* ---- Writing ---- */

/* A NULL binding is left out. Every name here is an identifier, so none needs escaping. */
static void write_action(Buffer *text, int *written, const char *name,
                         const Binding *bindings[DEVICE_COUNT]) {
    if (!bindings[KEYBOARD] && !bindings[GAMEPAD]) {
        return;
    }
    pf__buffer_printf(text, "%s\n      \"%s\": {", (*written)++ > 0 ? "," : "", name);
    for (Device device = KEYBOARD; device < DEVICE_COUNT; device++) {
        if (!bindings[device]) {
            continue;
        }
        const uint8_t *codes = bindings[device]->codes;
        pf__buffer_printf(text, "%s\"%s\": \"", device == GAMEPAD && bindings[KEYBOARD] ? ", " : "",
                          device_names[device]);
        for (int i = 0; i < BINDING_SIZE && codes[i]; i++) {
            pf__buffer_printf(text, "%s%s", i > 0 ? " " : "", pf__control_name(device, codes[i]));
        }
        pf__buffer_printf(text, "\"");
    }
    pf__buffer_printf(text, "}");
}

/* Another version of the game may have this action, or this player. */
static void pass_action_on(Buffer *text, int *written, pf_data *action) {
    Binding parsed[DEVICE_COUNT];
    const Binding *kept[DEVICE_COUNT];
    for (Device device = KEYBOARD; device < DEVICE_COUNT; device++) {
        const char *names = pf_data_text(action, device_names[device], NULL);
        bool is_sound = names && pf__binding_parse(&parsed[device], device, names, NULL);
        kept[device] = is_sound ? &parsed[device] : NULL;
    }
    if (pf__is_identifier(span_of(pf_data_key(action)))) {
        write_action(text, written, pf_data_key(action), kept);
    }
}

/* Only what the player changed, so that a new version's defaults still reach the rest. */
static void write_player(Buffer *text, const Actions *actions, int player, pf_data *in_file) {
    pf__buffer_printf(text, "%s\n    {", player > 0 ? "," : "");
    int written = 0;
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        const Binding *changed[DEVICE_COUNT];
        for (Device device = KEYBOARD; device < DEVICE_COUNT; device++) {
            const Binding *current = &actions->current.of[player][action][device];
            bool is_default =
                binding_equals(*current, actions->defaults.of[player][action][device]);
            changed[device] = is_default ? NULL : current;
        }
        write_action(text, &written, actions->names[action], changed);
    }
    for (int i = 0; i < pf_data_count(in_file); i++) {
        pf_data *action = pf_data_by_index(in_file, i);
        if (player >= actions->players ||
            pf__action_find(actions, span_of(pf_data_key(action))) < 0) {
            pass_action_on(text, &written, action);
        }
    }
    pf__buffer_printf(text, "%s}", written > 0 ? "\n    " : "");
}

static void encode_settings(Buffer *text, const Contents *file) {
    const PlayerSettings *settings = &file->settings;
    pf__buffer_printf(text, "{\n  \"version\": %d,\n", SETTINGS_VERSION);
    pf__buffer_printf(text, "  \"scaling\": \"%s\",\n", scaling_names[settings->scaling]);
    pf__buffer_printf(text, "  \"fullscreen\": %s,\n", settings->fullscreen ? "true" : "false");
    pf__buffer_printf(text, "%s", settings->rumble ? "" : "  \"rumble\": false,\n");
    pf__buffer_printf(text, "  \"music_volume\": %d,\n", settings->music_volume);
    pf__buffer_printf(text, "  \"sound_volume\": %d,\n", settings->sound_volume);
    pf__buffer_printf(text, "  \"controls\": [");
    pf_data *players = pf_data_get(file->root, "controls");
    int count = pf_clamp(pf_data_count(players), file->actions->players, PF_MAX_PLAYERS);
    for (int player = 0; player < count; player++) {
        write_player(text, file->actions, player, pf_data_by_index(players, player));
    }
    pf__buffer_printf(text, "\n  ]\n}\n");
}

static void take_changes(PlayerSettings *to, const PlayerSettings *before,
                         const PlayerSettings *now) {
    if (now->scaling != before->scaling) {
        to->scaling = now->scaling;
    }
    if (now->fullscreen != before->fullscreen) {
        to->fullscreen = now->fullscreen;
    }
    if (now->rumble != before->rumble) {
        to->rumble = now->rumble;
    }
    if (now->music_volume != before->music_volume) {
        to->music_volume = now->music_volume;
    }
    if (now->sound_volume != before->sound_volume) {
        to->sound_volume = now->sound_volume;
    }
}

bool pf__settings_store(pf_app *app, const PlayerSettings *before) {
    Contents file = read_file(app);
    take_changes(&file.settings, before, &app->settings);
    Buffer text = {0};
    encode_settings(&text, &file);
    bool ok = pf__user_file_write(&app->sim, FILE_NAME, text.failed ? NULL : text.data, text.size);
    if (ok) {
        app->sim.actions.stored = app->sim.actions.current;
    }
    pf__buffer_free(&text);
    pf_data_destroy(file.root);
    return ok;
}
