#include "input/devices.h"

#include <pageflip/numbers.h>

enum {
    MAX_QUEUED = 8,
    /* A stick lets go nearer the middle than it takes hold, so that it does not flutter. */
    AXIS_PRESS = 16000,
    AXIS_RELEASE = 12000,
    DEAD_ZONE = 7000,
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
    pad->stick_x = pad->stick_y = 0;
}

static void pad_set(Devices *devices, int seat, int control, bool down) {
    if (switch_set(&devices->pads[seat].controls[control], down)) {
        devices->last_pad_press[seat] = ++devices->presses;
    }
}

static void pad_lean(Devices *devices, int seat, int control, int distance) {
    bool was_down = devices->pads[seat].controls[control].down;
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
    if (event->code == AXIS_LEFT_X) {
        devices->pads[event->seat].stick_x = event->value;
    } else if (event->code == AXIS_LEFT_Y) {
        devices->pads[event->seat].stick_y = event->value;
    }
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
        devices->interrupted = true;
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

static bool key_types(int key) {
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
            bool acts = is_active(&controls[code]) && !(is_typing && key_types(code));
            held |= (uint32_t)acts << action;
        }
    }
    return held;
}

/* The dead zone is round, and the rest of the stick's travel is stretched to start from 0. */
static void sample_stick(const Pad *pad, PlayerInput *player) {
    int64_t length = pad->stick_x || pad->stick_y ? pf_length(pad->stick_x, pad->stick_y) : 0;
    if (length <= DEAD_ZONE) {
        return;
    }
    int64_t reach =
        pf_min((int)(length - DEAD_ZONE) * STICK_FULL / (32000 - DEAD_ZONE), STICK_FULL);
    player->stick_x = (int16_t)(pad->stick_x * reach / length);
    player->stick_y = (int16_t)(pad->stick_y * reach / length);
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
    for (int seat = 0; seat < PF_MAX_PLAYERS; seat++) {
        Pad *pad = &devices->pads[seat];
        switches_step(pad->controls, PAD_CONTROL_COUNT);
        int player = player_in_seat(actions, seat);
        if (player < actions->players) {
            input.players[player].actions |=
                actions_held(actions, player, GAMEPAD, pad->controls, false);
            sample_stick(pad, &input.players[player]);
        }
    }
    devices->interrupted = devices->expects_text = false;
    return input;
}

void pf__devices_mute(Devices *devices) {
    switches_mute(devices->keys, KEY_COUNT);
    for (int seat = 0; seat < PF_MAX_PLAYERS; seat++) {
        switches_mute(devices->pads[seat].controls, PAD_CONTROL_COUNT);
    }
}

Device pf__devices_last_used(const Devices *devices, const Actions *actions, int player) {
    /* With several players, a key may be somebody else's. */
    int64_t last_key_press =
        actions->players == 1 ? devices->last_key_press : devices->last_own_key[player];
    for (int seat = 0; seat < PF_MAX_PLAYERS; seat++) {
        if (player_in_seat(actions, seat) == player &&
            devices->last_pad_press[seat] > last_key_press) {
            return GAMEPAD;
        }
    }
    return KEYBOARD;
}
