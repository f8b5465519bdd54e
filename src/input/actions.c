#include "input/actions.h"

#include "base/error.h"

static const pf_action standard[PF_MAX_ACTIONS] = {
    [PF_LEFT] = {"left", {"left", "a"}, "left ls_left"},
    [PF_RIGHT] = {"right", {"right", "d"}, "right ls_right"},
    [PF_UP] = {"up", {"up", "w"}, "up ls_up"},
    [PF_DOWN] = {"down", {"down", "s"}, "down ls_down"},
    [PF_CONFIRM] = {"confirm", {"enter space kp_enter"}, "a"},
    [PF_CANCEL] = {"cancel", {"escape"}, "b"},
    [PF_PAUSE] = {"pause", {"escape p"}, "start"},
};

bool pf__is_identifier(Span text) {
    for (size_t i = 0; i < text.length; i++) {
        char c = text.text[i];
        if ((c < 'a' || c > 'z') && !ascii_digit(c) && c != '_' && (c != '-' || i == 0)) {
            return false;
        }
    }
    return text.length > 0 && text.length <= MAX_IDENTIFIER_LENGTH;
}

bool pf__binding_parse(Binding *binding, Device device, const char *text, pf_error *error) {
    *binding = (Binding){0};
    Span rest = span_of(text ? text : "");
    int count = 0;
    for (Span word = pf__span_word(&rest, ","); word.length > 0; word = pf__span_word(&rest, ",")) {
        int code = pf__control_code(device, word);
        if (code == 0) {
            bool has_sides =
                pf__span_is(word, "ctrl") || pf__span_is(word, "shift") || pf__span_is(word, "alt");
            return FAIL(error, PF_ERROR_ARGUMENT, "no %s is called '%.*s'%s",
                        device == KEYBOARD ? "key" : "pad control", SPAN_ARGS(word),
                        has_sides ? "; put left_ or right_ before it" : "");
        }
        if (count == BINDING_SIZE) {
            return FAIL(error, PF_ERROR_LIMIT, "'%s' is over the limit of %d controls", text,
                        BINDING_SIZE);
        }
        binding->codes[count++] = (uint8_t)code;
    }
    return true;
}

int pf__action_find(const Actions *actions, Span name) {
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        if (actions->names[action] && pf__span_is(name, actions->names[action])) {
            return action;
        }
    }
    return -1;
}

bool pf__binding_has(Binding binding, int code) {
    return code != 0 && memchr(binding.codes, code, BINDING_SIZE);
}

void pf__binding_remove(Binding *binding, int code) {
    Binding kept = {0};
    for (int i = 0, count = 0; i < BINDING_SIZE; i++) {
        if (binding->codes[i] != code) {
            kept.codes[count++] = binding->codes[i];
        }
    }
    *binding = kept;
}

void pf__binding_add(Binding *binding, int code) {
    pf__binding_remove(binding, code);
    int at = 0;
    while (at < BINDING_SIZE - 1 && binding->codes[at]) {
        at++;
    }
    binding->codes[at] = (uint8_t)code;
}

static bool name_action(Actions *actions, int action, const pf_action *declared, pf_error *error) {
    const char *name = declared->name ? declared->name : standard[action].name;
    if (!name) {
        return (!declared->keys[0] && !declared->pad) ||
               FAIL(error, PF_ERROR_ARGUMENT, "action %d has controls but no name", action);
    }
    const char *kept = standard[action].name;
    if (action >= PF_MAX_OWN_ACTIONS && (!kept || strcmp(name, kept) != 0)) {
        return FAIL(error, PF_ERROR_LIMIT,
                    "action '%s' is past the limit of %d of a game's own; the standard ones keep "
                    "their names",
                    name, PF_MAX_OWN_ACTIONS);
    }
    if (!pf__is_identifier(span_of(name))) {
        return FAIL(error, PF_ERROR_ARGUMENT, "action '%s': a name has 1 to %d of a-z, 0-9 and '_'",
                    name, MAX_IDENTIFIER_LENGTH);
    }
    if (pf__action_find(actions, span_of(name)) >= 0) {
        return FAIL(error, PF_ERROR_ARGUMENT,
                    "two actions are called '%s' (left, right, up, down, confirm, cancel and pause "
                    "are standard)",
                    name);
    }
    actions->names[action] = name;
    return true;
}

static bool bind_defaults(Actions *actions, int action, const pf_action *declared,
                          pf_error *error) {
    const char *pad = declared->pad ? declared->pad : standard[action].pad;
    for (int player = 0; player < actions->players; player++) {
        Binding *bindings = actions->defaults.of[player][action];
        const char *keys = declared->keys[player];
        if (!pf__binding_parse(&bindings[KEYBOARD], KEYBOARD,
                               keys ? keys : standard[action].keys[player], error) ||
            !pf__binding_parse(&bindings[GAMEPAD], GAMEPAD, pad, error)) {
            return error && FAIL(error, error->code, "action '%s': %s", actions->names[action],
                                 error->message);
        }
    }
    return true;
}

/* ---- The standard keys for walking give way to the game's own actions ---- */

typedef uint8_t KeySet[WAY_COUNT];
static const KeySet arrows = {PF_KEY_LEFT, PF_KEY_RIGHT, PF_KEY_UP, PF_KEY_DOWN};
static const KeySet wasd = {PF_KEY_A, PF_KEY_D, PF_KEY_W, PF_KEY_S};
static const KeySet ijkl = {PF_KEY_J, PF_KEY_L, PF_KEY_I, PF_KEY_K};
enum { ALL_WAYS = (1 << WAY_COUNT) - 1 };

/* A bit for each key of the set that anyone has by default, for an action below `end`. */
static int keys_in_use(const Actions *actions, const KeySet keys, int end) {
    int used = 0;
    for (int player = 0; player < actions->players; player++) {
        for (int action = 0; action < end; action++) {
            for (int way = 0; way < WAY_COUNT; way++) {
                used |= pf__binding_has(actions->defaults.of[player][action][KEYBOARD], keys[way])
                        << way;
            }
        }
    }
    return used;
}

static bool declares_walking(const pf_action *declared, int player) {
    return declared[PF_LEFT].keys[player] || declared[PF_RIGHT].keys[player] ||
           declared[PF_UP].keys[player] || declared[PF_DOWN].keys[player];
}

static void change_walking(Actions *actions, int player, const KeySet keys,
                           void (*change)(Binding *binding, int code)) {
    for (int way = 0; way < WAY_COUNT; way++) {
        change(&actions->defaults.of[player][PF_LEFT + way][KEYBOARD], keys[way]);
    }
}

/* A lone player also gets WASD, unless the game has other plans for any of those keys. So does the
 * first of several if the arrows are taken, and the second then moves over. */
static void offer_other_keys(Actions *actions, const pf_action *declared) {
    const int own_wasd = keys_in_use(actions, wasd, PF_MAX_OWN_ACTIONS);
    const bool second_can_move = actions->players > 1 && !declares_walking(declared, 1) &&
                                 !keys_in_use(actions, ijkl, PF_MAX_ACTIONS);
    const bool needs_wasd =
        actions->players == 1 || keys_in_use(actions, arrows, PF_MAX_OWN_ACTIONS) == ALL_WAYS;
    const bool gets_wasd =
        needs_wasd && !declares_walking(declared, 0) &&
        !(second_can_move ? own_wasd : keys_in_use(actions, wasd, PF_MAX_ACTIONS));
    if (gets_wasd) {
        change_walking(actions, 0, wasd, pf__binding_add);
    }
    if (second_can_move && (gets_wasd || own_wasd == ALL_WAYS)) {
        change_walking(actions, 1, wasd, pf__binding_remove);
        change_walking(actions, 1, ijkl, pf__binding_add);
    }
}

/* They go in opposite pairs. One alone is shared on purpose: Up both jumps and climbs. */
static void give_up_arrows(Actions *actions, const pf_action *declared) {
    const int taken = keys_in_use(actions, arrows, PF_MAX_OWN_ACTIONS);
    for (int way = 0; way < WAY_COUNT; way++) {
        Binding *binding = &actions->defaults.of[0][PF_LEFT + way][KEYBOARD];
        if ((taken >> (way & ~1) & 3) == 3 && !declared[PF_LEFT + way].keys[0] &&
            binding->codes[1]) {
            pf__binding_remove(binding, arrows[way]);
        }
    }
}

static void find_analogue_actions(Actions *actions) {
    static const char *const names[] = {"aim_left", "aim_right", "aim_up", "aim_down"};
    for (int way = 0; way < WAY_COUNT; way++) {
        actions->aim[way] = pf__action_find(actions, span_of(names[way]));
    }
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        for (int side = 0; side < 2; side++) {
            Binding pad = actions->defaults.of[0][action][GAMEPAD];
            actions->on_trigger[side] |= (uint32_t)pf__binding_has(pad, PAD_LEFT_TRIGGER + side)
                                         << action;
        }
    }
}

bool pf__actions_init(Actions *actions, const pf_action *declared, int players, pf_error *error) {
    *actions = (Actions){.players = players};
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        if (!name_action(actions, action, &declared[action], error) ||
            (actions->names[action] && !bind_defaults(actions, action, &declared[action], error))) {
            return false;
        }
    }
    offer_other_keys(actions, declared);
    give_up_arrows(actions, declared);
    find_analogue_actions(actions);
    actions->current = actions->stored = actions->defaults;
    return true;
}

uint32_t pf__actions_bound_to(const Actions *actions, int player, Device device, int code) {
    uint32_t bound = 0;
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        bound |= (uint32_t)pf__binding_has(actions->current.of[player][action][device], code)
                 << action;
    }
    return bound;
}
