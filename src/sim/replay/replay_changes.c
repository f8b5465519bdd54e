#include "sim/replay/replay_changes.h"

#include "base/error.h"

enum { FARTHEST = 1 << 24 };

typedef struct Quantity {
    const char *name;
    ChangeKind kind;
    int numbers, low, high;
} Quantity;

static const Quantity quantities[] = {
    {"stick", CHANGE_STICK, 2, -STICK_FULL, STICK_FULL},
    {"aim", CHANGE_AIM, 2, -STICK_FULL, STICK_FULL},
    {"triggers", CHANGE_TRIGGERS, 2, 0, STICK_FULL},
    {"pointer", CHANGE_POINTER, 2, INT16_MIN, INT16_MAX},
    {"mouse", CHANGE_MOUSE, 2, -FARTHEST, FARTHEST},
    {"motion", CHANGE_MOTION, 2, -FARTHEST, FARTHEST},
    {"wheel", CHANGE_WHEEL, 1, -FARTHEST, FARTHEST},
    {"interrupted", CHANGE_INTERRUPTED, 1, -1, 1},
    {"absent", CHANGE_ABSENT, 1, -1, 1},
};

const char *pf__menu_control_name(MenuControl control) {
    static const char *const names[MENU_CONTROL_COUNT] = {
        "left", "right", "up", "down", "finger", "mouse_left", "mouse_right"};
    return names[control];
}

size_t pf__replay_unescape(Span text, char *out, size_t size) {
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++, length++) {
        uint64_t byte = 0;
        if (text.text[i] == '%' && i + 2 < text.length &&
            pf__span_hex((Span){text.text + i + 1, 2}, &byte) && byte != 0) {
            i += 2;
        } else {
            byte = (uint8_t)text.text[i];
        }
        if (length + 1 < size) {
            out[length] = (char)byte;
        }
    }
    out[length < size ? length : size - 1] = 0;
    return length;
}

static bool parse_quantity(ReplayChange *change, const Quantity *quantity, Span value,
                           pf_error *error) {
    int64_t x = 0;
    int64_t y = 0;
    Span first = quantity->numbers == 2 ? pf__span_cut(&value, ',') : value;
    if (!pf__span_int(first, quantity->low, quantity->high, &x) ||
        (quantity->numbers == 2 && !pf__span_int(value, quantity->low, quantity->high, &y))) {
        return FAIL(error, PF_ERROR_DAMAGED, "expected %s=%s, with whole numbers from %d to %d",
                    quantity->name, quantity->numbers == 2 ? "X,Y" : "N", quantity->low,
                    quantity->high);
    }
    change->kind = quantity->kind;
    change->value = (pf_point){(int32_t)x, (int32_t)y};
    return true;
}

static bool parse_assignment(ReplayChange *change, Span name, Span value, pf_error *error) {
    if (pf__span_is(name, "text")) {
        char text[TICK_TEXT_SIZE];
        change->kind = CHANGE_TEXT;
        change->text = value;
        return pf__replay_unescape(value, text, sizeof text) < sizeof text ||
               FAIL(error, PF_ERROR_LIMIT, "one tick's text is over the limit of %d bytes",
                    TICK_TEXT_SIZE - 1);
    }
    for (int i = 0; i < PF_COUNT(quantities); i++) {
        if (pf__span_is(name, quantities[i].name)) {
            return parse_quantity(change, &quantities[i], value, error);
        }
    }
    return FAIL(error, PF_ERROR_DAMAGED,
                "'%.*s' is not stick, aim, triggers, pointer, mouse, motion, wheel, interrupted, "
                "absent or text",
                SPAN_ARGS(name));
}

static bool fail_unknown_action(Span word, const Actions *actions, pf_error *error) {
    FAIL(error, PF_ERROR_DAMAGED, "no action is called '%.*s'; this game has", SPAN_ARGS(word));
    for (int action = 0; error && action < PF_MAX_ACTIONS; action++) {
        if (actions->names[action]) {
            FAIL(error, error->code, "%s %s", error->message, actions->names[action]);
        }
    }
    return false;
}

static bool parse_menu_control(ReplayChange *change, Span name, pf_error *error) {
    change->kind = CHANGE_MENU;
    for (change->code = 0; change->code < MENU_CONTROL_COUNT; change->code++) {
        if (pf__span_is(name, pf__menu_control_name((MenuControl)change->code))) {
            return true;
        }
    }
    return FAIL(error, PF_ERROR_DAMAGED,
                "'menu:%.*s' is not left, right, up, down, finger, mouse_left or mouse_right",
                SPAN_ARGS(name));
}

bool pf__change_parse(ReplayChange *change, Span word, const Actions *actions, pf_error *error) {
    *change = (ReplayChange){.stroke = STROKE_TAP};
    if (pf__span_skip(&word, "+")) {
        change->stroke = STROKE_PRESS;
    } else if (pf__span_skip(&word, "-")) {
        change->stroke = STROKE_RELEASE;
    }
    if (word.length > 3 && ascii_lower(word.text[0]) == 'p' && word.text[2] == ':') {
        change->player = word.text[1] - '1';
        if (change->player < 0 || change->player >= actions->players) {
            return FAIL(error, PF_ERROR_DAMAGED, "'%.*s' is not for one of this game's %d player%s",
                        SPAN_ARGS(word), actions->players, actions->players == 1 ? "" : "s");
        }
        word = (Span){word.text + 3, word.length - 3};
    }
    if (pf__span_skip(&word, "key:")) {
        change->kind = CHANGE_KEY;
        change->code = pf__control_code(KEYBOARD, word);
        return change->code != 0 ||
               FAIL(error, PF_ERROR_DAMAGED, "no key is called '%.*s'", SPAN_ARGS(word));
    }
    if (pf__span_skip(&word, "menu:")) {
        return parse_menu_control(change, word, error);
    }
    Span name = pf__span_cut(&word, '=');
    if (word.text) {
        return parse_assignment(change, name, word, error);
    }
    change->kind = CHANGE_ACTION;
    change->code = pf__action_find(actions, name);
    return change->code >= 0 || fail_unknown_action(name, actions, error);
}

static void apply_stroke(const ReplayChange *change, uint32_t *now, uint32_t *held) {
    bit_set(now, change->code, change->stroke != STROKE_RELEASE);
    bit_set(held, change->code, change->stroke == STROKE_PRESS);
}

static void apply_menu_stroke(const ReplayChange *change, uint8_t *now, uint8_t *held) {
    uint32_t words[] = {*now, *held};
    apply_stroke(change, &words[0], &words[1]);
    *now = (uint8_t)words[0];
    *held = (uint8_t)words[1];
}

void pf__change_apply(const ReplayChange *change, TickInput *input, TickInput *held) {
    PlayerInput *player = &input->players[change->player];
    PlayerInput *held_player = &held->players[change->player];
    switch (change->kind) {
    case CHANGE_ACTION:
        apply_stroke(change, &player->actions, &held_player->actions);
        break;
    case CHANGE_KEY:
        apply_stroke(change, input->keys, held->keys);
        break;
    case CHANGE_MENU:
        apply_menu_stroke(change, &player->menu, &held_player->menu);
        break;
    case CHANGE_STICK:
        player->stick_x = held_player->stick_x = (int8_t)change->value.x;
        player->stick_y = held_player->stick_y = (int8_t)change->value.y;
        break;
    case CHANGE_AIM:
        player->aim_x = held_player->aim_x = (int8_t)change->value.x;
        player->aim_y = held_player->aim_y = (int8_t)change->value.y;
        break;
    case CHANGE_TRIGGERS:
        player->triggers[0] = held_player->triggers[0] = (int8_t)change->value.x;
        player->triggers[1] = held_player->triggers[1] = (int8_t)change->value.y;
        break;
    case CHANGE_POINTER:
        player->pointer_x = held_player->pointer_x = (int16_t)change->value.x;
        player->pointer_y = held_player->pointer_y = (int16_t)change->value.y;
        break;
    case CHANGE_MOUSE:
        input->motion =
            (pf_point){change->value.x - held->mouse.x, change->value.y - held->mouse.y};
        input->mouse = held->mouse = change->value;
        break;
    case CHANGE_MOTION:
        input->motion = change->value;
        break;
    case CHANGE_WHEEL:
        input->wheel = change->value.x;
        break;
    case CHANGE_INTERRUPTED:
        input->interrupted = change->value.x;
        break;
    case CHANGE_ABSENT:
        player->is_absent = held_player->is_absent = change->value.x != 0;
        break;
    case CHANGE_TEXT:
        pf__replay_unescape(change->text, input->text, sizeof input->text);
        break;
    }
}
