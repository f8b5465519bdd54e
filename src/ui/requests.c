/* The fixed controls of forms and editors, which work whatever a game binds. A game's own menus go
 * by a tick's input instead, since only that is in replays. */
#include "ui/widgets.h"

static const struct {
    uint16_t request;
    uint8_t key, pad, stick;
} controls[] = {{UI_LEFT, PF_KEY_LEFT, PAD_LEFT, PAD_LS_LEFT},
                {UI_RIGHT, PF_KEY_RIGHT, PAD_RIGHT, PAD_LS_RIGHT},
                {UI_UP, PF_KEY_UP, PAD_UP, PAD_LS_UP},
                {UI_DOWN, PF_KEY_DOWN, PAD_DOWN, PAD_LS_DOWN},
                {UI_ENTER, PF_KEY_ENTER, PAD_A},
                {UI_ENTER, PF_KEY_KP_ENTER},
                {UI_SPACE, PF_KEY_SPACE},
                {UI_CLICK, KEY_MOUSE_FIRST + PF_MOUSE_LEFT},
                {UI_CANCEL, PF_KEY_ESCAPE, PAD_B},
                {UI_CANCEL, KEY_MOUSE_FIRST + PF_MOUSE_RIGHT, PAD_START},
                {UI_TAB, PF_KEY_TAB, PAD_X},
                {UI_DELETE, PF_KEY_DELETE, PAD_Y},
                {UI_BACKSPACE, PF_KEY_BACKSPACE},
                {UI_HOME, PF_KEY_HOME},
                {UI_END, PF_KEY_END}};

/* An arrow counts for as long as it is held. */
static int asked_by(Switch control, int request) {
    return (request & UI_ARROWS ? control.held && !control.muted : control.pressed) ? request : 0;
}

static bool is_fixed(int key) {
    for (int i = 0; i < PF_COUNT(controls); i++) {
        if (controls[i].key == key) {
            return true;
        }
    }
    return false;
}

static int asked_by_walking(const Devices *devices, const Actions *actions, bool is_typing) {
    int requests = 0;
    for (int player = 0; player < actions->players; player++) {
        for (int way = 0; way < WAY_COUNT; way++) {
            const uint8_t *keys = actions->current.of[player][PF_LEFT + way][KEYBOARD].codes;
            for (int i = 0; i < BINDING_SIZE; i++) {
                if (!is_fixed(keys[i]) && !(is_typing && pf__key_types(keys[i]))) {
                    requests |= asked_by(devices->keys[keys[i]], UI_LEFT << way);
                }
            }
        }
    }
    return requests;
}

int pf__ui_requests_of_devices(const Devices *devices, const Actions *actions, bool is_typing,
                               KeyRepeat *repeat, int rate) {
    int requests = asked_by_walking(devices, actions, is_typing);
    for (int i = 0; i < PF_COUNT(controls); i++) {
        requests |= asked_by(devices->keys[controls[i].key], controls[i].request);
        for (const Pad *pad = devices->pads; pad < devices->pads + PF_MAX_PLAYERS; pad++) {
            requests |= asked_by(pad->controls[controls[i].pad], controls[i].request) |
                        asked_by(pad->controls[controls[i].stick], controls[i].request);
        }
    }
    int arrows = requests & UI_ARROWS;
    *repeat = (KeyRepeat){arrows, arrows && arrows == repeat->arrows ? repeat->steps + 1 : 0};
    return pf__repeats_now(repeat->steps, rate) ? requests : requests & ~UI_ARROWS;
}

int pf__ui_requests_of_key(const char *label) {
    for (int i = 0; i < PF_COUNT(controls); i++) {
        if (pf__same_word(label, pf__control_label(KEYBOARD, controls[i].key))) {
            return controls[i].request;
        }
    }
    return 0;
}
