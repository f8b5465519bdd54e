/* Keys come from the scan codes that the extender gathers. Text comes from the BIOS, or from KEYB,
 * which know the layout. */
#include "platform/dos/devices.h"

#include "base/utf8.h"
#include "os/dos/calls.h"

enum { EXTENDED = 0xE0, PAUSING = 0xE1, RELEASED = 0x80 };

/* By the scan codes of set 1. */
/* clang-format off */
static const uint8_t plain_keys[RELEASED] = {
    0, PF_KEY_ESCAPE, PF_KEY_1, PF_KEY_2, PF_KEY_3, PF_KEY_4, PF_KEY_5, PF_KEY_6, PF_KEY_7, PF_KEY_8,
    PF_KEY_9, PF_KEY_0, PF_KEY_MINUS, PF_KEY_EQUALS, PF_KEY_BACKSPACE, PF_KEY_TAB,
    PF_KEY_Q, PF_KEY_W, PF_KEY_E, PF_KEY_R, PF_KEY_T, PF_KEY_Y, PF_KEY_U, PF_KEY_I, PF_KEY_O,
    PF_KEY_P, PF_KEY_LEFT_BRACKET, PF_KEY_RIGHT_BRACKET, PF_KEY_ENTER, PF_KEY_LEFT_CTRL,
    PF_KEY_A, PF_KEY_S, PF_KEY_D, PF_KEY_F, PF_KEY_G, PF_KEY_H, PF_KEY_J, PF_KEY_K, PF_KEY_L,
    PF_KEY_SEMICOLON, PF_KEY_APOSTROPHE, PF_KEY_GRAVE, PF_KEY_LEFT_SHIFT, PF_KEY_BACKSLASH,
    PF_KEY_Z, PF_KEY_X, PF_KEY_C, PF_KEY_V, PF_KEY_B, PF_KEY_N, PF_KEY_M, PF_KEY_COMMA,
    PF_KEY_PERIOD, PF_KEY_SLASH, PF_KEY_RIGHT_SHIFT, PF_KEY_KP_MULTIPLY, PF_KEY_LEFT_ALT,
    PF_KEY_SPACE, PF_KEY_CAPS_LOCK, PF_KEY_F1, PF_KEY_F2, PF_KEY_F3, PF_KEY_F4, PF_KEY_F5, PF_KEY_F6,
    PF_KEY_F7, PF_KEY_F8, PF_KEY_F9, PF_KEY_F10, PF_KEY_NUM_LOCK, PF_KEY_SCROLL_LOCK,
    PF_KEY_KP_7, PF_KEY_KP_8, PF_KEY_KP_9, PF_KEY_KP_MINUS, PF_KEY_KP_4, PF_KEY_KP_5, PF_KEY_KP_6,
    PF_KEY_KP_PLUS, PF_KEY_KP_1, PF_KEY_KP_2, PF_KEY_KP_3, PF_KEY_KP_0, PF_KEY_KP_PERIOD,
    [0x56] = PF_KEY_ISO_BACKSLASH, PF_KEY_F11, PF_KEY_F12,
};

/* The shifts that a keyboard makes up round these keys are not among them. */
static const uint8_t extended_keys[RELEASED] = {
    [0x1C] = PF_KEY_KP_ENTER, PF_KEY_RIGHT_CTRL, [0x35] = PF_KEY_KP_DIVIDE,
    [0x37] = PF_KEY_PRINT_SCREEN, PF_KEY_RIGHT_ALT, [0x47] = PF_KEY_HOME, PF_KEY_UP, PF_KEY_PAGE_UP,
    [0x4B] = PF_KEY_LEFT, [0x4D] = PF_KEY_RIGHT, [0x4F] = PF_KEY_END, PF_KEY_DOWN, PF_KEY_PAGE_DOWN,
    PF_KEY_INSERT, PF_KEY_DELETE, [0x5B] = PF_KEY_LEFT_GUI, PF_KEY_RIGHT_GUI, PF_KEY_MENU,
};
/* clang-format on */

void pf__keyboard_open(Keyboard *keyboard) {
    keyboard->codes_read = pf__dos_shared->scan_codes_written;
    Registers asked = call_real_mode(0x21, (Registers){.ax = 0x6601});
    int page = asked.flags & CARRY ? 437 : (uint16_t)asked.bx;
    keyboard->has_western_letters = page == 437 || page == 850 || page == 858;
}

/* 0 if the code is no key's, or only a part of one. Pause is E1 1D 45, and then E1 9D C5. */
static int key_of(Keyboard *keyboard, uint8_t code) {
    uint8_t prefix = keyboard->prefix;
    int number = code & ~RELEASED;
    if (code == EXTENDED || code == PAUSING || (prefix == PAUSING && number == 0x1D)) {
        keyboard->prefix = code == EXTENDED ? EXTENDED : PAUSING;
        return 0;
    }
    keyboard->prefix = 0;
    return prefix == PAUSING ? PF_KEY_PAUSE : (prefix ? extended_keys : plain_keys)[number];
}

static bool next_key(Keyboard *keyboard, Event *event) {
    while (keyboard->codes_read != pf__dos_shared->scan_codes_written) {
        uint8_t code = pf__dos_shared->scan_codes[keyboard->codes_read++];
        int key = key_of(keyboard, code);
        bool *is_down = keyboard->is_down;
        if (key && is_down[key] != !(code & RELEASED)) {
            is_down[key] = !is_down[key];
            *event = (Event){EVENT_KEY, .code = key, .down = is_down[key],
                             .with_alt = is_down[PF_KEY_LEFT_ALT] || is_down[PF_KEY_RIGHT_ALT]};
            /* There is no window to close. */
            event->kind =
                event->with_alt && event->down && key == PF_KEY_F4 ? EVENT_QUIT : EVENT_KEY;
            return true;
        }
    }
    return false;
}

/* 0 if it is no letter. Above ASCII, these are what the western code pages have in common. */
static uint32_t letter_of(const Keyboard *keyboard, uint8_t typed) {
    static const uint16_t western[] = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ\0£\0\0ƒáíóúñÑªº¿\0¬½¼¡«»";
    if (typed < 0x80) {
        return (typed >= ' ' && typed != 0x7F) || typed == '\b' ? typed : 0;
    }
    if (!keyboard->has_western_letters) {
        return 0;
    }
    return typed - 0x80 < PF_COUNT(western) ? western[typed - 0x80] : typed == 0xE1 ? u'ß' : 0;
}

/* The BIOS's ring is emptied even if no text is wanted, or it would fill up and beep. */
static bool next_text(const Keyboard *keyboard, bool takes_text, Event *event) {
    const volatile uint16_t *ring = real_memory(0x40, 0x1A);
    while (ring[0] != ring[1]) {
        if (call_real_mode(0x16, (Registers){.ax = 0x1100}).flags & ZERO) {
            break;
        }
        uint32_t letter =
            letter_of(keyboard, (uint8_t)call_real_mode(0x16, (Registers){.ax = 0x1000}).ax);
        if (letter && takes_text) {
            *event = (Event){EVENT_TEXT};
            utf8_encode(letter, event->text);
            return true;
        }
    }
    return false;
}

bool pf__keyboard_poll(Keyboard *keyboard, bool takes_text, Event *event) {
    return next_key(keyboard, event) || next_text(keyboard, takes_text, event);
}
