/* Questions about this tick's input. */
#include "app/app.h"

#include <stdlib.h>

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

static bool is_held(const pf_app *app, int player, int action) {
    return action_in(&app->now.input, player, action);
}

static bool is_pressed(const pf_app *app, int player, int action) {
    return is_held(app, player, action) && !action_in(&app->now.previous, player, action);
}

static bool is_released(const pf_app *app, int player, int action) {
    return !is_held(app, player, action) && action_in(&app->now.previous, player, action);
}

static bool is_repeated(const pf_app *app, int player, int action) {
    return is_held(app, player, action) &&
           pf__repeats_now(app->now.held_ticks[player][action], app->config.tick_rate);
}

/* Swapped arguments and a key in place of an action both compile. */
static inline void check_question(const pf_app *app, const char *call, int player, int action) {
    if (player != PF_ANY_PLAYER && (player < 0 || player >= PF_MAX_PLAYERS)) {
        pf__mistake(app->gfx->mistakes, call,
                    "there is no player %d; they count from 0, and come before the action", player);
    } else if (action < 0 || action >= PF_MAX_ACTIONS || !app->actions.names[action]) {
        pf__mistake(app->gfx->mistakes, call,
                    "the game has not declared action %d; for a key, use pf_key_held and its kin",
                    action);
    } else if (app->config.players == 1 && player != 0 && player != PF_ANY_PLAYER) {
        pf__doubt(app->gfx->mistakes, call,
                  "there is no player %d; they count from 0, and the game's `players` is 1",
                  player);
    }
}

static inline bool ask(const pf_app *app, const char *call, Question *question, int player,
                       int action) {
    check_question(app, call, player, action);
    for (int each = 0; player == PF_ANY_PLAYER && each < PF_MAX_PLAYERS; each++) {
        if (question(app, each, action)) {
            return true;
        }
    }
    return question(app, player, action);
}

bool pf_held(const pf_app *app, int player, int action) {
    return ask(app, __func__, is_held, player, action);
}

bool pf_pressed(const pf_app *app, int player, int action) {
    return ask(app, __func__, is_pressed, player, action);
}

bool pf_released(const pf_app *app, int player, int action) {
    return ask(app, __func__, is_released, player, action);
}

bool pf_repeated(const pf_app *app, int player, int action) {
    return ask(app, __func__, is_repeated, player, action);
}

int pf_axis_x(const pf_app *app, int player) {
    return ask(app, __func__, is_held, player, PF_RIGHT) -
           ask(app, __func__, is_held, player, PF_LEFT);
}

int pf_axis_y(const pf_app *app, int player) {
    return ask(app, __func__, is_held, player, PF_DOWN) -
           ask(app, __func__, is_held, player, PF_UP);
}

static pf_point stick_of(const pf_app *app, int player) {
    const PlayerInput *input = &app->now.input.players[player];
    if (input->stick_x == 0 && input->stick_y == 0) {
        return (pf_point){(is_held(app, player, PF_RIGHT) - is_held(app, player, PF_LEFT)) * PF_ONE,
                          (is_held(app, player, PF_DOWN) - is_held(app, player, PF_UP)) * PF_ONE};
    }
    return (pf_point){input->stick_x * PF_ONE / STICK_FULL, input->stick_y * PF_ONE / STICK_FULL};
}

pf_point pf_stick(const pf_app *app, int player) {
    check_question(app, __func__, player, PF_LEFT);
    pf_point stick = {0};
    for (int each = 0; each < PF_MAX_PLAYERS && stick.x == 0 && stick.y == 0; each++) {
        stick = player == each || player == PF_ANY_PLAYER ? stick_of(app, each) : stick;
    }
    return stick;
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
    const pf_app *app = pf__app_of_page(page);
    if (app) {
        check_question(app, __func__, player, action);
    }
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

/* A character passed as a key can be told only from 't' on, which takes in the 'w' of WASD. A loop
 * over all the keys comes to those too, but from their neighbours. */
static pf_key checked_key(const pf_app *app, const char *call, pf_key key) {
    if ((unsigned)key >= KEY_COUNT || (key > PF_KEY_NONE && key < PF_KEY_A)) {
        pf__mistake(app->gfx->mistakes, call,
                    "%d is no pf_key; for an action, use pf_held and its kin", (int)key);
    } else if ((int)key >= 't' && (int)key <= 'z' &&
               abs((int)key - app->gfx->mistakes->last_key) > 1) {
        pf__doubt(app->gfx->mistakes, call, "'%c' is a character; a key is written as PF_KEY_%c",
                  (int)key, (int)key - 'a' + 'A');
    }
    app->gfx->mistakes->last_key = (int)key;
    return key;
}

bool pf_key_held(const pf_app *app, pf_key key) {
    return key_in(&app->now.input, checked_key(app, __func__, key));
}

bool pf_key_pressed(const pf_app *app, pf_key key) {
    return key_pressed(&app->now, checked_key(app, __func__, key));
}

bool pf_key_released(const pf_app *app, pf_key key) {
    return key_released(&app->now, checked_key(app, __func__, key));
}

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

static void check_text(const pf_app *app, const char *call, const char *text, size_t size) {
    if (size == 0 || !memchr(text, 0, size)) {
        pf__mistake(app->gfx->mistakes, call, "the text has no zero to end it in its %zu bytes",
                    size);
    }
}

bool pf_edit_text(pf_app *app, char *text, size_t size, int max_characters) {
    check_text(app, __func__, text, size);
    return pf__edit_text(pf_typed_text(app), text, size, max_characters);
}

bool pf_spell_text(const pf_app *app, int player, char *text, size_t size, int max_characters) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    check_text(app, __func__, text, size);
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

static int64_t key_for(const pf_app *app, const char *call, pf_mouse_button button) {
    if ((unsigned)button > PF_MOUSE_RIGHT) {
        pf__mistake(app->gfx->mistakes, call, "%d is no pf_mouse_button", (int)button);
    }
    return (int64_t)KEY_MOUSE_FIRST + button;
}

pf_point pf_mouse(const pf_app *app) {
    pf_point at = app->now.input.mouse;
    return (pf_point){pf_clamp(at.x, 0, app->config.width - 1),
                      pf_clamp(at.y, 0, app->config.height - 1)};
}

pf_point pf_mouse_motion(const pf_app *app) { return app->now.input.motion; }

int pf_mouse_wheel(const pf_app *app) { return app->now.input.wheel; }

bool pf_mouse_held(const pf_app *app, pf_mouse_button button) {
    return key_in(&app->now.input, key_for(app, __func__, button));
}

bool pf_mouse_pressed(const pf_app *app, pf_mouse_button button) {
    return key_pressed(&app->now, key_for(app, __func__, button));
}

bool pf_mouse_released(const pf_app *app, pf_mouse_button button) {
    return key_released(&app->now, key_for(app, __func__, button));
}

void pf_set_pointer_mode(pf_app *app, pf_pointer_mode mode) {
    if ((unsigned)mode > PF_POINTER_RELATIVE) {
        pf__mistake(&app->mistakes, __func__, "%d is no pf_pointer_mode", (int)mode);
    }
    if (mode != app->window.pointer_mode) {
        app->window.pointer_mode = mode;
        pf__window_configure(app);
    }
}
