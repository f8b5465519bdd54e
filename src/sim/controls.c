/* Questions about this tick's input. */
#include "sim/sim.h"

#include <stdlib.h>

#include <pageflip/controls.h>

#include "base/wide.h"
#include "input/typing.h"

static bool action_in(const TickInput *input, int player, int action) {
    return player >= 0 && player < PF_MAX_PLAYERS && action >= 0 && action < PF_MAX_ACTIONS &&
           bit_get(&input->players[player].actions, action);
}

void pf__controls_begin_tick(Moment *now, const TickInput *input) {
    now->previous = now->input;
    now->input = *input;
    for (int player = 0; player < PF_MAX_PLAYERS; player++) {
        const uint32_t before = now->previous.players[player].actions;
        for (uint32_t held = input->players[player].actions; held != 0; held &= held - 1) {
            int action = lowest_bit(held);
            int *ticks = &now->held_ticks[player][action];
            *ticks = before >> action & 1 ? *ticks + 1 : 0;
        }
    }
}

/* ---- Actions ---- */

typedef bool Question(const Sim *sim, int player, int action);

static bool is_held(const Sim *sim, int player, int action) {
    return action_in(&sim->now.input, player, action);
}

static bool is_pressed(const Sim *sim, int player, int action) {
    return is_held(sim, player, action) && !action_in(&sim->now.previous, player, action);
}

static bool is_released(const Sim *sim, int player, int action) {
    return !is_held(sim, player, action) && action_in(&sim->now.previous, player, action);
}

static bool is_repeated(const Sim *sim, int player, int action) {
    return is_held(sim, player, action) &&
           pf__repeats_now(sim->now.held_ticks[player][action], sim->config.tick_rate);
}

/* Swapped arguments and a key in place of an action both compile. */
static inline void check_question(const Sim *sim, const char *call, int player, int action) {
    if (player != PF_ANY_PLAYER && (player < 0 || player >= PF_MAX_PLAYERS)) {
        pf__mistake(sim->gfx->mistakes, call,
                    "there is no player %d; they count from 0, and come before the action", player);
    } else if (action < 0 || action >= PF_MAX_ACTIONS || !sim->actions.names[action]) {
        pf__mistake(sim->gfx->mistakes, call,
                    "the game has not declared action %d; for a key, use pf_key_held and its kin",
                    action);
    } else if (sim->config.players == 1 && player != 0 && player != PF_ANY_PLAYER) {
        pf__doubt(sim->gfx->mistakes, call,
                  "there is no player %d; they count from 0, and the game's `players` is 1",
                  player);
    }
}

static inline bool ask(const Sim *sim, const char *call, Question *question, int player,
                       int action) {
    check_question(sim, call, player, action);
    for (int each = 0; player == PF_ANY_PLAYER && each < PF_MAX_PLAYERS; each++) {
        if (question(sim, each, action)) {
            return true;
        }
    }
    return question(sim, player, action);
}

bool pf_held(const pf_app *app, int player, int action) {
    return ask(sim_of(app), __func__, is_held, player, action);
}

bool pf_pressed(const pf_app *app, int player, int action) {
    return ask(sim_of(app), __func__, is_pressed, player, action);
}

bool pf_released(const pf_app *app, int player, int action) {
    return ask(sim_of(app), __func__, is_released, player, action);
}

bool pf_repeated(const pf_app *app, int player, int action) {
    return ask(sim_of(app), __func__, is_repeated, player, action);
}

int pf_axis_x(const pf_app *app, int player) {
    const Sim *sim = sim_of(app);
    return ask(sim, __func__, is_held, player, PF_RIGHT) -
           ask(sim, __func__, is_held, player, PF_LEFT);
}

int pf_axis_y(const pf_app *app, int player) {
    const Sim *sim = sim_of(app);
    return ask(sim, __func__, is_held, player, PF_DOWN) -
           ask(sim, __func__, is_held, player, PF_UP);
}

static pf_point stick_of(const Sim *sim, int player) {
    const PlayerInput *input = &sim->now.input.players[player];
    if (input->stick_x == 0 && input->stick_y == 0) {
        return (pf_point){(is_held(sim, player, PF_RIGHT) - is_held(sim, player, PF_LEFT)) * PF_ONE,
                          (is_held(sim, player, PF_DOWN) - is_held(sim, player, PF_UP)) * PF_ONE};
    }
    return (pf_point){input->stick_x * PF_ONE / STICK_FULL, input->stick_y * PF_ONE / STICK_FULL};
}

pf_point pf_stick(const pf_app *app, int player) {
    const Sim *sim = sim_of(app);
    check_question(sim, __func__, player, PF_LEFT);
    pf_point stick = {0};
    for (int each = 0; each < PF_MAX_PLAYERS && stick.x == 0 && stick.y == 0; each++) {
        stick = player == each || player == PF_ANY_PLAYER ? stick_of(sim, each) : stick;
    }
    return stick;
}

bool pf_any_pressed(const pf_app *app) {
    const Moment *now = &sim_of(app)->now;
    uint32_t fresh = 0;
    for (int player = 0; player < PF_MAX_PLAYERS; player++) {
        fresh |= now->input.players[player].actions & ~now->previous.players[player].actions;
    }
    for (int i = 0; i < PF_COUNT(now->input.keys); i++) {
        fresh |= now->input.keys[i] & ~now->previous.keys[i];
    }
    return fresh != 0;
}

bool pf_interrupted(const pf_app *app) { return sim_of(app)->now.input.interrupted != 0; }

const char *pf_control_name(const pf_canvas *page, int player, int action) {
    const Sim *sim = pf__sim_of_page(page);
    if (sim) {
        check_question(sim, __func__, player, action);
    }
    if (!sim || player < 0 || player >= PF_MAX_PLAYERS || action < 0 || action >= PF_MAX_ACTIONS) {
        return "";
    }
    player = sim->seat >= 0 ? 0 : player;
    Device device = pf__devices_last_used(&sim->devices, &sim->actions, player);
    int code = sim->actions.current.of[player][action][device].codes[0];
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
static pf_key checked_key(const Sim *sim, const char *call, pf_key key) {
    if ((unsigned)key >= KEY_COUNT || (key > PF_KEY_NONE && key < PF_KEY_A)) {
        pf__mistake(sim->gfx->mistakes, call,
                    "%d is no pf_key; for an action, use pf_held and its kin", (int)key);
    } else if ((int)key >= 't' && (int)key <= 'z' &&
               abs((int)key - sim->gfx->mistakes->last_key) > 1) {
        pf__doubt(sim->gfx->mistakes, call, "'%c' is a character; a key is written as PF_KEY_%c",
                  (int)key, (int)key - 'a' + 'A');
    }
    sim->gfx->mistakes->last_key = (int)key;
    return key;
}

bool pf_key_held(const pf_app *app, pf_key key) {
    const Sim *sim = sim_of(app);
    return key_in(&sim->now.input, checked_key(sim, __func__, key));
}

bool pf_key_pressed(const pf_app *app, pf_key key) {
    const Sim *sim = sim_of(app);
    return key_pressed(&sim->now, checked_key(sim, __func__, key));
}

bool pf_key_released(const pf_app *app, pf_key key) {
    const Sim *sim = sim_of(app);
    return key_released(&sim->now, checked_key(sim, __func__, key));
}

const char *pf_typed_text(pf_app *app) {
    Sim *sim = sim_of(app);
    sim->requests.text = true;
    return sim->now.input.text;
}

void pf_expect_text(pf_app *app) {
    Sim *sim = sim_of(app);
    sim->requests.text = true;
    sim->devices.expects_text = true;
}

static void check_text(const Sim *sim, const char *call, const char *text, size_t size) {
    if (size == 0 || !memchr(text, 0, size)) {
        pf__mistake(sim->gfx->mistakes, call, "the text has no zero to end it in its %zu bytes",
                    size);
    }
}

bool pf_edit_text(pf_app *app, char *text, size_t size, int max_characters) {
    check_text(sim_of(app), __func__, text, size);
    return pf__edit_text(pf_typed_text(app), text, size, max_characters);
}

bool pf_spell_text(const pf_app *app, int player, char *text, size_t size, int max_characters) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    check_text(sim_of(app), __func__, text, size);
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

/* ---- Mouse ---- */

static int64_t key_for(const Sim *sim, const char *call, pf_mouse_button button) {
    if ((unsigned)button > PF_MOUSE_RIGHT) {
        pf__mistake(sim->gfx->mistakes, call, "%d is no pf_mouse_button", (int)button);
    }
    return (int64_t)KEY_MOUSE_FIRST + button;
}

pf_point pf_mouse(const pf_app *app) {
    const Sim *sim = sim_of(app);
    pf_point at = sim->now.input.mouse;
    return (pf_point){pf_clamp(at.x, 0, sim->config.width - 1),
                      pf_clamp(at.y, 0, sim->config.height - 1)};
}

pf_point pf_mouse_motion(const pf_app *app) { return sim_of(app)->now.input.motion; }

int pf_mouse_wheel(const pf_app *app) { return sim_of(app)->now.input.wheel; }

bool pf_mouse_held(const pf_app *app, pf_mouse_button button) {
    const Sim *sim = sim_of(app);
    return key_in(&sim->now.input, key_for(sim, __func__, button));
}

bool pf_mouse_pressed(const pf_app *app, pf_mouse_button button) {
    const Sim *sim = sim_of(app);
    return key_pressed(&sim->now, key_for(sim, __func__, button));
}

bool pf_mouse_released(const pf_app *app, pf_mouse_button button) {
    const Sim *sim = sim_of(app);
    return key_released(&sim->now, key_for(sim, __func__, button));
}

void pf_set_pointer_mode(pf_app *app, pf_pointer_mode mode) {
    Sim *sim = sim_of(app);
    if ((unsigned)mode > PF_POINTER_RELATIVE) {
        pf__mistake(&sim->report->mistakes, __func__, "%d is no pf_pointer_mode", (int)mode);
    }
    sim->requests.pointer_mode = mode;
}
