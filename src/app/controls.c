/* Questions about this tick's input. */
#include "app/app.h"

#include <pageflip/controls.h>

#include "gfx/gfx.h"

enum { REPEAT_DELAY_MS = 300, REPEAT_PERIOD_MS = 80 };

static bool action_in(const TickInput *input, int player, int action) {
    return player >= 0 && player < PF_MAX_PLAYERS && action >= 0 && action < PF_MAX_ACTIONS &&
           bit_get(&input->players[player].actions, action);
}

void pf__controls_begin_tick(Moment *now, const TickInput *input) {
    now->previous = now->input;
    now->input = *input;
    for (int player = 0; player < PF_MAX_PLAYERS; player++) {
        uint32_t held = input->players[player].actions;
        for (int action = 0; held != 0; action++, held >>= 1) {
            int *ticks = &now->held_ticks[player][action];
            *ticks = action_in(&now->previous, player, action) ? *ticks + 1 : 0;
        }
    }
}

bool pf__repeats_now(int held_ticks, int tick_rate) {
    int delay = pf_max(1, REPEAT_DELAY_MS * tick_rate / 1000);
    int period = pf_max(1, (REPEAT_PERIOD_MS * tick_rate + 500) / 1000);
    return held_ticks == 0 || (held_ticks >= delay && (held_ticks - delay) % period == 0);
}

/* ---- Actions ---- */

typedef bool Question(const pf_app *app, int player, int action);

static bool holds_for_anybody(Question *question, const pf_app *app, int action) {
    for (int player = 0; player < PF_MAX_PLAYERS; player++) {
        if (question(app, player, action)) {
            return true;
        }
    }
    return false;
}

/* Swapped arguments and a key in place of an action both compile. */
static void check_question(const pf_app *app, int player, int action) {
    bool is_action = action >= 0 && action < PF_MAX_ACTIONS && app->actions.names[action];
    bool is_player = player >= 0 && player < PF_MAX_PLAYERS;
    if (!(is_action && is_player) && !app->warned_of_question) {
        app->gfx->app->warned_of_question = true;
        pf__app_warn(app,
                     is_player
                         ? "the game asked about action %d, which it has not declared; for a key, "
                           "use pf_key_held and its kin"
                         : "the game asked about player %d; the player comes before the action",
                     is_player ? action : player);
    }
}

bool pf_held(const pf_app *app, int player, int action) {
    if (player == PF_ANY_PLAYER) {
        return holds_for_anybody(pf_held, app, action);
    }
    check_question(app, player, action);
    return action_in(&app->now.input, player, action);
}

bool pf_pressed(const pf_app *app, int player, int action) {
    if (player == PF_ANY_PLAYER) {
        return holds_for_anybody(pf_pressed, app, action);
    }
    return pf_held(app, player, action) && !action_in(&app->now.previous, player, action);
}

bool pf_released(const pf_app *app, int player, int action) {
    if (player == PF_ANY_PLAYER) {
        return holds_for_anybody(pf_released, app, action);
    }
    return !pf_held(app, player, action) && action_in(&app->now.previous, player, action);
}

bool pf_repeated(const pf_app *app, int player, int action) {
    if (player == PF_ANY_PLAYER) {
        return holds_for_anybody(pf_repeated, app, action);
    }
    return pf_held(app, player, action) &&
           pf__repeats_now(app->now.held_ticks[player][action], app->config.tick_rate);
}

int pf_axis_x(const pf_app *app, int player) {
    return pf_held(app, player, PF_RIGHT) - pf_held(app, player, PF_LEFT);
}

int pf_axis_y(const pf_app *app, int player) {
    return pf_held(app, player, PF_DOWN) - pf_held(app, player, PF_UP);
}

pf_point pf_stick(const pf_app *app, int player) {
    for (int each = 0; player == PF_ANY_PLAYER && each < PF_MAX_PLAYERS; each++) {
        pf_point stick = pf_stick(app, each);
        if (stick.x != 0 || stick.y != 0) {
            return stick;
        }
    }
    if (player < 0 || player >= PF_MAX_PLAYERS) {
        return (pf_point){0};
    }
    const PlayerInput *input = &app->now.input.players[player];
    if (input->stick_x == 0 && input->stick_y == 0) {
        return (pf_point){pf_axis_x(app, player) * PF_ONE, pf_axis_y(app, player) * PF_ONE};
    }
    return (pf_point){input->stick_x * PF_ONE / STICK_FULL, input->stick_y * PF_ONE / STICK_FULL};
}

bool pf_any_pressed(const pf_app *app) {
    const Moment *now = &app->now;
    uint32_t fresh = 0;
    for (int player = 0; player < PF_MAX_PLAYERS; player++) {
        fresh |= now->input.players[player].actions & ~now->previous.players[player].actions;
    }
    for (int i = 0; i < PF_COUNT(now->input.keys); i++) {
        fresh |= now->input.keys[i] & ~now->previous.keys[i];
    }
    return fresh != 0;
}

bool pf_interrupted(const pf_app *app) { return app->now.input.interrupted != 0; }

const char *pf_control_name(const pf_canvas *page, int player, int action) {
    const pf_app *app = page && page->gfx ? page->gfx->app : NULL;
    if (!app || player < 0 || player >= PF_MAX_PLAYERS || action < 0 || action >= PF_MAX_ACTIONS) {
        return "";
    }
    player = app->netplay ? 0 : player;
    Device device = pf__devices_last_used(&app->window.devices, &app->actions, player);
    int code = app->actions.current.of[player][action][device].codes[0];
    return code ? pf__control_label(device, code) : "";
}

/* ---- Keys and text ---- */

static bool key_in(const TickInput *input, int64_t key) {
    return key >= 0 && key < KEY_COUNT && bit_get(input->keys, (int)key);
}

static bool key_pressed(const Moment *now, int64_t key) {
    return key_in(&now->input, key) && !key_in(&now->previous, key);
}

static bool key_released(const Moment *now, int64_t key) {
    return !key_in(&now->input, key) && key_in(&now->previous, key);
}

bool pf_key_held(const pf_app *app, pf_key key) { return key_in(&app->now.input, key); }

bool pf_key_pressed(const pf_app *app, pf_key key) { return key_pressed(&app->now, key); }

bool pf_key_released(const pf_app *app, pf_key key) { return key_released(&app->now, key); }

const char *pf_typed_text(pf_app *app) {
    pf__window_take_text(app);
    return app->now.input.text;
}

void pf_expect_text(pf_app *app) {
    pf__window_take_text(app);
    app->window.devices.expects_text = true;
}

/* Zeroes all of its bytes, since the text may be in the state. */
static void drop_last_character(char *text) {
    size_t last_start = 0;
    for (Span rest = span_of(text); rest.length > 0; pf__utf8_next(&rest)) {
        last_start = (size_t)(rest.text - text);
    }
    memset(text + last_start, 0, strlen(text) - last_start);
}

bool pf_edit_text(pf_app *app, char *text, size_t size, int max_characters) {
    return pf__edit_text(pf_typed_text(app), text, size, max_characters);
}

bool pf_spell_text(const pf_app *app, int player, char *text, size_t size, int max_characters) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    int turn = pf_repeated(app, player, PF_DOWN) - pf_repeated(app, player, PF_UP);
    const char *end = size > 0 ? memchr(text, 0, size) : NULL;
    if (pf_repeated(app, player, PF_LEFT)) {
        return pf__edit_text("\b", text, size, max_characters);
    }
    if (pf_repeated(app, player, PF_RIGHT) || (turn != 0 && end == text)) {
        return pf__edit_text("A", text, size, max_characters);
    }
    if (turn == 0 || !end) {
        return false;
    }
    const char *last = strchr(letters, end[-1]);
    char typing[] = {
        '\b', letters[last ? pf_wrap((int)(last - letters) + turn, sizeof letters - 1) : 0], 0};
    return pf__edit_text(typing, text, size, max_characters);
}

bool pf__edit_text(const char *typing, char *text, size_t size, int max_characters) {
    if (size == 0 || !memchr(text, 0, size)) {
        return false;
    }
    bool changed = false;
    for (Span typed = span_of(typing); typed.length > 0;) {
        const char *start = typed.text;
        uint32_t character = pf__utf8_next(&typed);
        size_t bytes = (size_t)(typed.text - start);
        size_t length = strlen(text);
        int count = pf__utf8_count(text);
        if (character == '\b' && count > 0) {
            drop_last_character(text);
            changed = true;
        } else if (character >= ' ' && character != 127 && character != UTF8_REPLACEMENT &&
                   count < max_characters && length + bytes < size) {
            memcpy(text + length, start, bytes);
            text[length + bytes] = 0;
            changed = true;
        }
    }
    return changed;
}

/* ---- Mouse ---- */

static int64_t key_for(pf_mouse_button button) { return (int64_t)KEY_MOUSE_FIRST + button; }

pf_point pf_mouse(const pf_app *app) {
    pf_point at = app->now.input.mouse;
    return (pf_point){pf_clamp(at.x, 0, app->config.width - 1),
                      pf_clamp(at.y, 0, app->config.height - 1)};
}

pf_point pf_mouse_motion(const pf_app *app) { return app->now.input.motion; }

int pf_mouse_wheel(const pf_app *app) { return app->now.input.wheel; }

bool pf_mouse_held(const pf_app *app, pf_mouse_button button) {
    return key_in(&app->now.input, key_for(button));
}

bool pf_mouse_pressed(const pf_app *app, pf_mouse_button button) {
    return key_pressed(&app->now, key_for(button));
}

bool pf_mouse_released(const pf_app *app, pf_mouse_button button) {
    return key_released(&app->now, key_for(button));
}

void pf_set_pointer_mode(pf_app *app, pf_pointer_mode mode) {
    if (mode != app->window.pointer_mode) {
        app->window.pointer_mode = mode;
        pf__window_configure(app);
    }
}
