#include "sim/replay/replay_changes.h"

#include "base/error.h"

enum { FARTHEST = 1 << 24 };

typedef struct Quantity {
    const char *name;
    ChangeKind kind;
    int numbers, limit;
} Quantity;

static const Quantity quantities[] = {
    {"stick", CHANGE_STICK, 2, STICK_FULL},    {"mouse", CHANGE_MOUSE, 2, FARTHEST},
    {"motion", CHANGE_MOTION, 2, FARTHEST},    {"wheel", CHANGE_WHEEL, 1, FARTHEST},
    {"interrupted", CHANGE_INTERRUPTED, 1, 1}, {"absent", CHANGE_ABSENT, 1, 1},
};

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
    if (!pf__span_int(first, -quantity->limit, quantity->limit, &x) ||
        (quantity->numbers == 2 && !pf__span_int(value, -quantity->limit, quantity->limit, &y))) {
        return FAIL(error, PF_ERROR_DAMAGED, "expected %s=%s, with whole numbers from %d to %d",
                    quantity->name, quantity->numbers == 2 ? "X,Y" : "N", -quantity->limit,
                    quantity->limit);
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
                "'%.*s' is not stick, mouse, motion, wheel, interrupted, absent or text",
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
    case CHANGE_STICK:
        player->stick_x = held_player->stick_x = (int16_t)change->value.x;
        player->stick_y = held_player->stick_y = (int16_t)change->value.y;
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
        bit_set(&input->absent, change->player, change->value.x != 0);
        held->absent = input->absent;
        break;
    case CHANGE_TEXT:
        pf__replay_unescape(change->text, input->text, sizeof input->text);
        break;
    }
}
