#include "input/devices.h"

#include <pageflip/numbers.h>
#include <pageflip/vectors.h>

#include "input/analogue.h"

enum {
    MAX_QUEUED = 8,
    /* A stick lets go nearer the middle than it takes hold, so that it does not flutter. */
    AXIS_PRESS = 16000,
    AXIS_RELEASE = 12000,
    FAR = 1 << 20 /* keeps sums of motion from overflowing */
};

/* Returns whether this was a press. */
static bool switch_set(Switch *control, bool down) {
    if (control->down == down) {
        return false;
    }
    control->down = down;
    control->queued = (uint8_t)(control->queued + (control->queued < MAX_QUEUED ? 1 : -1));
    return down;
}

static void switches_step(Switch *controls, int count) {
    for (Switch *control = controls; control < controls + count; control++) {
        control->pressed = control->queued > 0 && !control->held;
        if (control->queued > 0) {
            control->queued--;
            control->held = !control->held;
        }
        control->muted = control->muted && control->held;
    }
}

static void switches_release(Switch *controls, int count) {
    for (int i = 0; i < count; i++) {
        switch_set(&controls[i], false);
    }
}

static void switches_mute(Switch *controls, int count) {
    for (int i = 0; i < count; i++) {
        controls[i].muted = controls[i].held;
    }
}

static void pad_release(Pad *pad) {
    switches_release(pad->controls, PAD_CONTROL_COUNT);
    memset(pad->travel, 0, sizeof pad->travel);
}

static void pad_set(Devices *devices, int seat, int control, bool down) {
    if (switch_set(&devices->pads[seat].controls[control], down)) {
        devices->last_pad_press[seat] = ++devices->presses;
        devices->is_away = false;
    }
}

static void pad_lean(Devices *devices, int seat, int control, int distance) {
    bool was_down = devices->pads[seat].controls[control].down;
    devices->pads[seat].travel[control] = pf_max(distance, 0);
    pad_set(devices, seat, control, distance > (was_down ? AXIS_RELEASE : AXIS_PRESS));
}

static void handle_axis(Devices *devices, const Event *event) {
    if (event->code >= AXIS_LEFT_TRIGGER) {
        pad_lean(devices, event->seat, PAD_LEFT_TRIGGER + event->code - AXIS_LEFT_TRIGGER,
                 event->value);
        return;
    }
    int negative_end = PAD_LS_LEFT + 2 * event->code;
    pad_lean(devices, event->seat, negative_end, -event->value);
    pad_lean(devices, event->seat, negative_end + 1, event->value);
}

static void queue_text(Devices *devices, const char *text) {
    size_t used = strlen(devices->text);
    if (used + strlen(text) < sizeof devices->text) {
        memcpy(devices->text + used, text, strlen(text) + 1);
    }
}

void pf__devices_handle(Devices *devices, const Event *event) {
    switch (event->kind) {
    case EVENT_KEY:
        if (pf__control_name(KEYBOARD, event->code) &&
            switch_set(&devices->keys[event->code], event->down)) {
            devices->last_key_press = ++devices->presses;
            devices->is_away = false;
            devices->is_touch =
                event->code == KEY_MOUSE_FIRST ? event->is_touch : devices->is_touch;
        }
        queue_text(devices, event->text);
        break;
    case EVENT_TEXT:
        queue_text(devices, event->text);
        break;
    case EVENT_MOUSE:
        devices->mouse = event->position;
        devices->motion.x = pf_clamp(devices->motion.x + event->motion.x, -FAR, FAR);
        devices->motion.y = pf_clamp(devices->motion.y + event->motion.y, -FAR, FAR);
        break;
    case EVENT_WHEEL:
        devices->wheel = pf_clamp(devices->wheel + event->value, -FAR, FAR);
        break;
    case EVENT_PAD_BUTTON:
        pad_set(devices, event->seat, event->code, event->down);
        break;
    case EVENT_PAD_AXIS:
        handle_axis(devices, event);
        break;
    case EVENT_PAD_GONE:
        pad_release(&devices->pads[event->seat]);
        devices->interrupted = true;
        break;
    case EVENT_FOCUS_LOST:
        devices->interrupted = devices->is_away = true;
        switches_release(devices->keys, KEY_COUNT);
        for (int seat = 0; seat < PF_MAX_PLAYERS; seat++) {
            pad_release(&devices->pads[seat]);
        }
        break;
    case EVENT_QUIT:
        break;
    }
}

/* In a game for one, any pad will do. */
static int player_in_seat(const Actions *actions, int seat) {
    if (seat >= actions->players) {
        return actions->players == 1 ? 0 : seat;
    }
    return (actions->first_pad_player + seat) % actions->players;
}

static bool is_active(const Switch *control) { return control->held && !control->muted; }

bool pf__key_types(int key) {
    return (key >= PF_KEY_A && key <= PF_KEY_0) || (key >= PF_KEY_SPACE && key <= PF_KEY_SLASH) ||
           (key >= PF_KEY_KP_DIVIDE && key <= PF_KEY_ISO_BACKSLASH && key != PF_KEY_KP_ENTER) ||
           key == PF_KEY_BACKSPACE;
}

static uint32_t actions_held(const Actions *actions, int player, Device device,
                             const Switch *controls, bool is_typing) {
    uint32_t held = 0;
    for (int action = 0; action < PF_MAX_ACTIONS; action++) {
        const Binding *binding = &actions->current.of[player][action][device];
        for (int i = 0; i < BINDING_SIZE && binding->codes[i]; i++) {
            int code = binding->codes[i];
            bool acts = is_active(&controls[code]) && !(is_typing && pf__key_types(code));
            held |= (uint32_t)acts << action;
        }
    }
    return held;
}

static bool has_standard(uint32_t actions) { return actions >> PF_MAX_OWN_ACTIONS != 0; }

/* An arrow that menus would not hear of goes to whoever has it, or else to the first player. */
static void sample_arrows(const Devices *devices, const Actions *actions, TickInput *input) {
    for (int way = 0; way < WAY_COUNT; way++) {
        if (!is_active(&devices->keys[arrow_key(way)])) {
            continue;
        }
        int owner = 0;
        uint32_t all = 0;
        for (int player = actions->players - 1; player >= 0; player--) {
            uint32_t bound = pf__actions_bound_to(actions, player, KEYBOARD, arrow_key(way));
            owner = bound ? player : owner;
            all |= bound;
        }
        input->players[owner].menu |= (uint8_t)(!has_standard(all) << way);
    }
}

static void sample_d_pad(const Pad *pad, const Actions *actions, int player, PlayerInput *input) {
    for (int way = 0; way < WAY_COUNT; way++) {
        if (is_active(&pad->controls[PAD_LEFT + way]) &&
            !has_standard(pf__actions_bound_to(actions, player, GAMEPAD, PAD_LEFT + way))) {
            input->menu |= (uint8_t)(1 << way);
        }
    }
}

/* Its place on the tick that it lifts counts too, since a flick may move only then. */
static void sample_finger(Devices *devices, PlayerInput *input) {
    bool is_down = devices->is_touch && is_active(&devices->keys[KEY_MOUSE_FIRST]);
    devices->finger = is_down || devices->had_finger ? devices->mouse : devices->finger;
    devices->had_finger = is_down;
    input->menu |= (uint8_t)(is_down << MENU_FINGER);
    input->pointer_x = (int16_t)devices->finger.x;
    input->pointer_y = (int16_t)devices->finger.y;
}

/* It passes for the right stick, so that it is recorded and travels as that does. */
static void sample_mouse_aim(const Devices *devices, TickInput *input) {
    const MouseAim *aim = &devices->mouse_aim;
    if (aim->is_on && is_active(&devices->keys[KEY_MOUSE_FIRST])) {
        pf_point way = pf_towards(aim->from, devices->mouse, STICK_FULL);
        input->players[aim->player].aim_x = (int8_t)way.x;
        input->players[aim->player].aim_y = (int8_t)way.y;
    }
}

/* Whole characters only; the rest wait for the next tick. */
static void sample_text(Devices *devices, char text[TICK_TEXT_SIZE]) {
    size_t queued = strlen(devices->text);
    size_t length = queued < TICK_TEXT_SIZE ? queued : TICK_TEXT_SIZE - 1;
    while (length > 0 && (devices->text[length] & 0xC0) == 0x80) {
        length--;
    }
    memcpy(text, devices->text, length);
    memmove(devices->text, devices->text + length, queued - length + 1);
}

TickInput pf__devices_sample(Devices *devices, const Actions *actions) {
    TickInput input = {.mouse = devices->mouse,
                       .motion = devices->motion,
                       .wheel = devices->wheel,
                       .interrupted = devices->interrupted};
    devices->motion = (pf_point){0};
    devices->wheel = 0;
    sample_text(devices, input.text);

    switches_step(devices->keys, KEY_COUNT);
    for (int key = 0; key < KEY_COUNT; key++) {
        bit_set(input.keys, key, is_active(&devices->keys[key]));
    }
    for (int player = 0; player < actions->players; player++) {
        input.players[player].actions =
            actions_held(actions, player, KEYBOARD, devices->keys, devices->expects_text);
        if (input.players[player].actions) {
            devices->last_own_key[player] = devices->last_key_press;
        }
    }
    sample_arrows(devices, actions, &input);
    sample_finger(devices, &input.players[0]);
    for (int seat = 0; seat < PF_MAX_PLAYERS; seat++) {
        Pad *pad = &devices->pads[seat];
        switches_step(pad->controls, PAD_CONTROL_COUNT);
        int player = player_in_seat(actions, seat);
        if (player < actions->players) {
            input.players[player].actions |=
                actions_held(actions, player, GAMEPAD, pad->controls, false);
            pf__analogue_sample(pad->travel, actions, player, &input.players[player]);
            sample_d_pad(pad, actions, player, &input.players[player]);
        }
    }
    sample_mouse_aim(devices, &input);
    devices->interrupted = devices->expects_text = false;
    return input;
}

void pf__devices_mute(Devices *devices) {
    switches_mute(devices->keys, KEY_COUNT);
    for (int seat = 0; seat < PF_MAX_PLAYERS; seat++) {
        switches_mute(devices->pads[seat].controls, PAD_CONTROL_COUNT);
    }
}

int pf__devices_seat_in_use(const Devices *devices, const Actions *actions, int player) {
    /* With several players, a key may be somebody else's. */
    bool is_alone = actions->players == 1 || player == PF_ANY_PLAYER;
    int64_t latest = (is_alone ? devices->last_key_press : devices->last_own_key[player]) - 1;
    int in_use = -1;
    for (int seat = 0; seat < PF_MAX_PLAYERS; seat++) {
        if ((is_alone || player_in_seat(actions, seat) == player) &&
            devices->last_pad_press[seat] > latest) {
            latest = devices->last_pad_press[seat];
            in_use = seat;
        }
    }
    return in_use;
}

Device pf__devices_last_used(const Devices *devices, const Actions *actions, int player) {
    int seat = pf__devices_seat_in_use(devices, actions, player);
    return seat >= 0 && devices->last_pad_press[seat] > 0 ? GAMEPAD : KEYBOARD;
}
