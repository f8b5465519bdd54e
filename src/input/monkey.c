#include "input/monkey.h"

static int ticks_between(Monkey *monkey, int shortest_ms, int longest_ms) {
    return pf_max(1,
                  pf_rng_range(&monkey->rng, shortest_ms, longest_ms) * monkey->tick_rate / 1000);
}

static bool one_in(Monkey *monkey, int chances) {
    return pf_rng_range(&monkey->rng, 1, chances) == 1;
}

/* Mostly taps, sometimes a long lean. */
static int hold_time(Monkey *monkey) {
    return one_in(monkey, 4) ? ticks_between(monkey, 300, 1500) : ticks_between(monkey, 50, 250);
}

/* Pausing and backing out are rare, or little else would happen. */
static int rest_time(Monkey *monkey, int action) {
    bool rare = action == PF_PAUSE || action == PF_CANCEL;
    return rare ? ticks_between(monkey, 8000, 40000) : ticks_between(monkey, 100, 2000);
}

void pf__monkey_init(Monkey *monkey, uint64_t seed, int tick_rate, pf_size screen) {
    /* Not the stream that the game gets from the same number. */
    *monkey = (Monkey){.rng = pf_rng_seed(~seed),
                       .pad_rng = pf_rng_seed(~seed ^ UINT32_MAX),
                       .tick_rate = tick_rate,
                       .screen = screen};
    for (int player = 0; player < PF_MAX_PLAYERS; player++) {
        for (int action = 0; action < PF_MAX_ACTIONS; action++) {
            monkey->action_wait[player][action] = rest_time(monkey, action);
        }
    }
}

static void play_actions(Monkey *monkey, const Actions *actions, int player) {
    uint32_t *held = &monkey->input.players[player].actions;
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        int *wait = &monkey->action_wait[player][action];
        if (actions->names[action] && --*wait <= 0) {
            bool press = !bit_get(held, action);
            bit_set(held, action, press);
            *wait = press ? hold_time(monkey) : rest_time(monkey, action);
        }
    }
}

/* Each rests half of the time, so that the actions get to stand in. */
static void play_pad(Monkey *monkey, const Actions *actions, int player) {
    pf_rng *rng = &monkey->pad_rng;
    PlayerInput *input = &monkey->input.players[player];
    if (--monkey->pad_wait[player] > 0) {
        return;
    }
    monkey->pad_wait[player] = pf_rng_range(rng, 200, 2000) * monkey->tick_rate / 1000;
    pf_fixed angle = pf_rng_range(rng, 0, PF_ONE - 1);
    int reach = pf_clamp(pf_rng_range(rng, -2 * STICK_FULL, 2 * STICK_FULL), 0, STICK_FULL);
    input->aim_x = (int8_t)(pf_cos(angle) * reach / PF_ONE);
    input->aim_y = (int8_t)(pf_sin(angle) * reach / PF_ONE);
    for (int side = 0; side < 2; side++) {
        int pull = pf_clamp(pf_rng_range(rng, -2 * STICK_FULL, 2 * STICK_FULL), 0, STICK_FULL);
        input->triggers[side] = (int8_t)(actions->on_trigger[side] ? pull : 0);
    }
}

/* Never Escape: a program with its own loop may leave it on that key. */
static int pick_key(Monkey *monkey) {
    if (one_in(monkey, 4)) {
        return KEY_MOUSE_FIRST + (one_in(monkey, 3) ? PF_MOUSE_RIGHT : PF_MOUSE_LEFT);
    }
    for (;;) {
        int key = pf_rng_range(&monkey->rng, 1, KEY_COUNT - 1);
        if (pf__control_name(KEYBOARD, key) && key != PF_KEY_ESCAPE) {
            return key;
        }
    }
}

static void play_keys(Monkey *monkey) {
    static const char *const oddities[] = {"\b", "\b", " ", "7", "é", "%", "\"", "世"};
    if (--monkey->key_wait > 0) {
        return;
    }
    if (monkey->key) {
        bit_set(monkey->input.keys, monkey->key, false);
        monkey->key = 0;
        monkey->key_wait = ticks_between(monkey, 100, 1500);
        return;
    }
    monkey->key = pick_key(monkey);
    monkey->key_wait = hold_time(monkey);
    bit_set(monkey->input.keys, monkey->key, true);
    if (monkey->key <= PF_KEY_Z) {
        monkey->input.text[0] = (char)('a' + monkey->key - PF_KEY_A);
    } else if (monkey->key <= PF_KEY_SLASH) {
        const char *text = oddities[pf_rng_range(&monkey->rng, 0, PF_COUNT(oddities) - 1)];
        memcpy(monkey->input.text, text, strlen(text));
    }
}

static void play_mouse(Monkey *monkey) {
    TickInput *input = &monkey->input;
    if (--monkey->mouse_wait <= 0) {
        monkey->mouse_goal.x = pf_rng_range(&monkey->rng, 0, monkey->screen.width - 1);
        monkey->mouse_goal.y = pf_rng_range(&monkey->rng, 0, monkey->screen.height - 1);
        monkey->mouse_wait = ticks_between(monkey, 500, 5000);
        input->wheel = one_in(monkey, 3) ? pf_rng_range(&monkey->rng, -2, 2) : 0;
    }
    input->motion.x = (monkey->mouse_goal.x - input->mouse.x) / 2;
    input->motion.y = (monkey->mouse_goal.y - input->mouse.y) / 2;
    input->mouse.x += input->motion.x;
    input->mouse.y += input->motion.y;
}

TickInput pf__monkey_play(Monkey *monkey, const Actions *actions) {
    tick_input_drop_passing(&monkey->input);
    for (int player = 0; player < actions->players; player++) {
        play_actions(monkey, actions, player);
        play_pad(monkey, actions, player);
    }
    play_keys(monkey);
    play_mouse(monkey);
    return monkey->input;
}
