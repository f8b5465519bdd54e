/* The BIOS's side of the keyboard: shift flags, characters and interrupt 16h. */
#include "vga/machine.h"

enum { RIGHT_SHIFT = 1, LEFT_SHIFT = 2, CTRL = 4, ALT = 8 };
enum { SCROLL_LOCK = 0x10, NUM_LOCK = 0x20, CAPS_LOCK = 0x40, INSERT = 0x80 };
/* The ring of keys, as offsets in the BIOS's segment. */
enum { BIOS_DATA = 0x400, RING_START = 0x1E, RING_END = 0x3E };
enum { F1 = 0x3B, F10 = 0x44, KEYPAD_7 = 0x47, KEYPAD_0 = 0x52, KEYPAD_PERIOD = 0x53 };

/* By scan code. */
static const char plain[] =
    "\0\0331234567890-=\b\tqwertyuiop[]\r\0asdfghjkl;'`\0\\zxcvbnm,./\0*\0 ";
static const char shifted[] =
    "\0\033!@#$%^&*()_+\b\0QWERTYUIOP{}\r\0ASDFGHJKL:\"~\0|ZXCVBNM<>?\0*\0 ";
static const char keypad[] = "789-456+1230.";

static const uint8_t flag_of[128] = {
    [0x36] = RIGHT_SHIFT, [0x2A] = LEFT_SHIFT, [0x1D] = CTRL,      [0x38] = ALT,
    [0x46] = SCROLL_LOCK, [0x45] = NUM_LOCK,   [0x3A] = CAPS_LOCK,
};

void pf__keyboard_reset(void) {
    set_word_at(KEY_HEAD, RING_START);
    set_word_at(KEY_TAIL, RING_START);
}

static int after(int place) { return place + 2 >= RING_END ? RING_START : place + 2; }

static int character_of(int code, int flags, bool is_gray) {
    bool shift = (flags & (LEFT_SHIFT | RIGHT_SHIFT)) != 0;
    if (code >= KEYPAD_7 && code <= KEYPAD_PERIOD) {
        char character = keypad[code - KEYPAD_7];
        bool is_digit = !is_gray && shift != ((flags & NUM_LOCK) != 0);
        return is_digit || character == '-' || character == '+' ? character : 0;
    }
    if (code >= (int)sizeof plain || flags & ALT) {
        return 0;
    }
    bool is_letter = plain[code] >= 'a' && plain[code] <= 'z';
    if (is_letter && flags & CTRL) {
        return plain[code] & 31;
    }
    return shift != (is_letter && flags & CAPS_LOCK) ? shifted[code] : plain[code];
}

/* F1 to F10 have another ten codes for each kind of shift. */
static int code_with_shifts(int code, int flags) {
    if (code < F1 || code > F10 || !(flags & 15)) {
        return code;
    }
    if (flags & ALT) {
        return code - F1 + 0x68;
    }
    return code - F1 + (flags & CTRL ? 0x5E : 0x54);
}

static void store_key(int code, int flags, bool is_gray) {
    int tail = word_at(KEY_TAIL);
    if (code <= KEYPAD_PERIOD && after(tail) != word_at(KEY_HEAD)) {
        set_word_at(BIOS_DATA + tail,
                    code_with_shifts(code, flags) << 8 | character_of(code, flags, is_gray));
        set_word_at(KEY_TAIL, after(tail));
    }
}

void pf__keyboard_bios_handler(void) {
    Keyboard *keyboard = &pf__pc.keyboard;
    uint8_t *flags = &pf_vga_memory[SHIFT_FLAGS];
    uint8_t *locks_held = flags + 1;
    bool is_gray = keyboard->after_prefix;
    bool down = keyboard->port < 0x80;
    int code = keyboard->port & 0x7F;
    keyboard->is_unread = false;
    keyboard->after_prefix = keyboard->port == 0xE0;

    uint8_t flag =
        code == KEYPAD_0 && !character_of(code, *flags, is_gray) ? INSERT : flag_of[code];
    uint8_t *held = flag < SCROLL_LOCK ? flags : locks_held;
    if (down && flag >= SCROLL_LOCK && !(*held & flag)) {
        *flags ^= flag;
    }
    *held = (uint8_t)(down ? *held | flag : *held & ~flag);
    if (down && !flag_of[code]) {
        store_key(code, *flags, is_gray);
    }
}

static uint16_t first_key(void) { return (uint16_t)word_at(BIOS_DATA + word_at(KEY_HEAD)); }

static uint16_t take_key(void) {
    enum { ESCAPE = 0x011B };
    pf_vga_allow_interrupts(true);
    while (!has_key()) {
        if (pf__pc.is_over) {
            return ESCAPE; /* no key can reach an exit handler */
        }
        pf__pc_spend(MILLISECOND);
    }
    uint16_t key = first_key();
    set_word_at(KEY_HEAD, after(word_at(KEY_HEAD)));
    return key;
}

bool pf__keyboard_service(pf_vga_regs *regs) {
    switch (regs->ax >> 8 & ~0x10) { /* 10h to 12h are the same, for larger keyboards */
    case 0:
        regs->ax = take_key();
        return true;
    case 1:
        regs->flags =
            (uint16_t)(has_key() ? regs->flags & ~PF_DOS_ZERO : regs->flags | PF_DOS_ZERO);
        regs->ax = has_key() ? first_key() : regs->ax;
        return true;
    case 2:
        regs->ax = pf_vga_memory[SHIFT_FLAGS];
        return true;
    default:
        return false;
    }
}
