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

static bool any_default_uses(const Actions *actions, int key) {
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        if (pf__binding_has(actions->defaults.of[0][action][KEYBOARD], key)) {
            return true;
        }
    }
    return false;
}

/* A lone player also gets WASD, unless the game has other plans for any of those keys. */
static void offer_wasd(Actions *actions, const pf_action *declared) {
    static const uint8_t wasd[] = {PF_KEY_A, PF_KEY_D, PF_KEY_W, PF_KEY_S};
    for (int i = 0; i < PF_COUNT(wasd); i++) {
        if (declared[PF_LEFT + i].keys[0] || any_default_uses(actions, wasd[i])) {
            return;
        }
    }
    for (int i = 0; i < PF_COUNT(wasd); i++) {
        pf__binding_add(&actions->defaults.of[0][PF_LEFT + i][KEYBOARD], wasd[i]);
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
    if (players == 1) {
        offer_wasd(actions, declared);
    }
    actions->current = actions->stored = actions->defaults;
    return true;
}
