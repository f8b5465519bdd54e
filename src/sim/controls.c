/* Questions about this tick's input. */
#include "sim/sim.h"

#include <stdlib.h>

#include <pageflip/controls.h>
#include <pageflip/vectors.h>

#include "base/wide.h"
#include "input/typing.h"
#include "ui/widgets.h"

static bool action_in(const TickInput *input, int player, int action) {
    return player >= 0 && player < PF_MAX_PLAYERS && action >= 0 && action < PF_MAX_ACTIONS &&
           bit_get(&input->players[player].actions, action);
}

/* Counts how long each bit has been set. */
static void count_held(int *ticks, uint32_t held, uint32_t before) {
    for (; held != 0; held &= held - 1) {
        int bit = lowest_bit(held);
        ticks[bit] = before >> bit & 1 ? ticks[bit] + 1 : 0;
    }
}

void pf__controls_begin_tick(Sim *sim, const TickInput *input) {
    Moment *now = &sim->now;
    now->previous = now->input;
    now->input = *input;
    for (int player = 0; player < sim->config.players; player++) {
        const PlayerInput *own = &input->players[player];
        const PlayerInput *before = &now->previous.players[player];
        count_held(now->held_ticks[player], own->actions, before->actions);
        count_held(now->arrow_ticks[player], own->menu % (1U << WAY_COUNT), before->menu);
        gesture_step(&now->gestures[player], own, before, sim->config.width);
        now->gestures[player].is_drag |=
            input->interrupted != 0; /* which lifts it, but is no tap */
    }
    if (sim->has_rumble && sim->seat >= 0 &&
        (sim->mode == TICK_REAL || sim->mode == TICK_GUESSED)) {
        pf__rumble_doubt(&sim->rumbles[sim->seat], now->tick);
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

static bool is_player(int player) {
    return player == PF_ANY_PLAYER || (player >= 0 && player < PF_MAX_PLAYERS);
}

/* Swapped arguments and a key in place of an action both compile. */
static inline void check_question(const Sim *sim, const char *call, int player, int action) {
    if (!is_player(player)) {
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

int pf__menu_ways(const pf_app *app, int player) {
    _Static_assert(UI_LEFT == 1 << MENU_LEFT && UI_DOWN == 1 << MENU_DOWN, "ways are in one order");
    const Sim *sim = sim_of(app);
    int ways = 0;
    for (int way = 0; way < WAY_COUNT; way++) {
        ways |= pf_repeated(app, player, PF_LEFT + way) << way;
        for (int each = 0; each < sim->config.players; each++) {
            ways |= ((player == each || player == PF_ANY_PLAYER) &&
                     menu_holds(&sim->now.input.players[each], (MenuControl)way) &&
                     pf__repeats_now(sim->now.arrow_ticks[each][way], sim->config.tick_rate))
                    << way;
        }
    }
    return ways;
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

static pf_point held_ways(const Sim *sim, int player, const int ways[WAY_COUNT]) {
    return (pf_point){(is_held(sim, player, ways[1]) - is_held(sim, player, ways[0])) * PF_ONE,
                      (is_held(sim, player, ways[3]) - is_held(sim, player, ways[2])) * PF_ONE};
}

static pf_fixed fraction_of(int reach) { return reach * PF_ONE / STICK_FULL; }

static pf_point stick_of(const Sim *sim, int player) {
    const PlayerInput *input = &sim->now.input.players[player];
    return input->stick_x || input->stick_y
               ? (pf_point){fraction_of(input->stick_x), fraction_of(input->stick_y)}
               : held_ways(sim, player, (const int[]){PF_LEFT, PF_RIGHT, PF_UP, PF_DOWN});
}

static pf_point aim_of(const Sim *sim, int player) {
    const PlayerInput *input = &sim->now.input.players[player];
    pf_point aim = input->aim_x || input->aim_y
                       ? (pf_point){fraction_of(input->aim_x), fraction_of(input->aim_y)}
                       : held_ways(sim, player, sim->actions.aim);
    pf_fixed length = aim.x && aim.y ? pf_length(aim.x, aim.y) : 0;
    return length > PF_ONE ? (pf_point){(int32_t)((int64_t)aim.x * PF_ONE / length),
                                        (int32_t)((int64_t)aim.y * PF_ONE / length)}
                           : aim;
}

static inline pf_point ask_stick(const Sim *sim, const char *call,
                                 pf_point (*question)(const Sim *sim, int player), int player) {
    check_question(sim, call, player, PF_LEFT);
    pf_point stick = {0};
    for (int each = 0; each < PF_MAX_PLAYERS && stick.x == 0 && stick.y == 0; each++) {
        stick = player == each || player == PF_ANY_PLAYER ? question(sim, each) : stick;
    }
    return stick;
}

pf_point pf_stick(const pf_app *app, int player) {
    return ask_stick(sim_of(app), __func__, stick_of, player);
}

pf_point pf_aim(const pf_app *app, int player) {
    return ask_stick(sim_of(app), __func__, aim_of, player);
}

static pf_fixed strength_of(const Sim *sim, int player, int action) {
    int pull = 0;
    for (int side = 0; side < 2 && action >= 0 && action < PF_MAX_ACTIONS; side++) {
        if (bit_get(&sim->actions.on_trigger[side], action)) {
            pull = pf_max(pull, sim->now.input.players[player].triggers[side]);
        }
    }
    return pull > 0 ? fraction_of(pull) : is_held(sim, player, action) * PF_ONE;
}

pf_fixed pf_strength(const pf_app *app, int player, int action) {
    const Sim *sim = sim_of(app);
    check_question(sim, __func__, player, action);
    pf_fixed strength = 0;
    for (int each = 0; each < PF_MAX_PLAYERS; each++) {
        if (player == each || player == PF_ANY_PLAYER) {
            strength = pf_max(strength, strength_of(sim, each, action));
        }
    }
    return strength;
}

void pf_rumble(pf_app *app, int player, int heavy, int light, int ms) {
    Sim *sim = sim_of(app);
    check_question(sim, __func__, player, PF_LEFT);
    sim->has_rumble = true;
    if (sim->mode != TICK_REAL && sim->mode != TICK_GUESSED) {
        return;
    }
    Shake shake = {pf_clamp(heavy, 0, 100), pf_clamp(light, 0, 100),
                   (pf_clamp(ms, 0, MAX_RUMBLE_MS) * sim->config.tick_rate + 999) / 1000,
                   sim->now.tick};
    for (int each = 0; each < sim->config.players; each++) {
        if (player == each || player == PF_ANY_PLAYER) {
            pf__rumble_add(&sim->rumbles[each], shake, sim->seat >= 0);
        }
    }
}

bool pf_any_pressed(const pf_app *app) {
    const Moment *now = &sim_of(app)->now;
    uint32_t fresh = 0;
    for (int player = 0; player < PF_MAX_PLAYERS; player++) {
        fresh |= now->input.players[player].actions & ~now->previous.players[player].actions;
        fresh |= (uint32_t)(now->input.players[player].menu & ~now->previous.players[player].menu);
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
    if (!sim || !is_player(player) || action < 0 || action >= PF_MAX_ACTIONS) {
        return "";
    }
    player =
        sim->seat >= 0 ? PF_ANY_PLAYER : player; /* all of this machine's controls are theirs */
    Device device = pf__devices_last_used(&sim->devices, &sim->actions, player);
    int code =
        sim->actions.current.of[player == PF_ANY_PLAYER ? 0 : player][action][device].codes[0];
    return code ? pf__control_label(device, code) : "";
}

void pf_aim_with_mouse(const pf_canvas *page, int player, pf_point from) {
    Sim *sim = pf__sim_of_page(page);
    if (!sim) {
        return;
    }
    check_question(sim, __func__, player, PF_LEFT);
    bool is_anyone = player == PF_ANY_PLAYER;
    if (is_player(player) && (sim->seat < 0 || sim->seat == player || is_anyone)) {
        sim->devices.mouse_aim =
            (MouseAim){true, is_anyone ? 0 : player, pf_point_add(from, page->origin)};
    }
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
    int ways = pf__menu_ways(app, player);
    int turn = ui_down(ways);
    const char *end = size > 0 ? memchr(text, 0, size) : NULL;
    if (ways & UI_LEFT) {
        return pf__edit_text("\b", text, size, max_characters);
    }
    if (ways & UI_RIGHT || (turn != 0 && end == text)) {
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
