/* The mouse, through its driver's interrupt 33h. */
#include "platform/dos/devices.h"

#include <pageflip/numbers.h>

#include "os/dos/calls.h"

enum { RESET, PLACE = 3, PRESSES = 5, RANGE_X = 7, RANGE_Y, MOTION = 0xB, SPEED = 0xF };
/* Some drivers count in eights. */
enum { RANGE_WIDTH = 8 * 640, RANGE_HEIGHT = 8 * 400 };

static Registers call_driver(uint32_t function, uint32_t bx, uint32_t cx, uint32_t dx) {
    return call_real_mode(0x33, (Registers){.ax = function, .bx = bx, .cx = cx, .dx = dx});
}

void pf__mouse_open(Mouse *mouse) {
    bool has_vector = *(const uint32_t *)real_memory(0, 4 * 0x33) != 0;
    mouse->is_there = has_vector && (uint16_t)call_driver(RESET, 0, 0, 0).ax == 0xFFFF;
}

void pf__mouse_set_range(const Mouse *mouse) {
    if (mouse->is_there) {
        call_driver(RANGE_X, 0, 0, RANGE_WIDTH - 1);
        call_driver(RANGE_Y, 0, 0, RANGE_HEIGHT - 1);
        call_driver(SPEED, 0, 1, 1);
    }
}

void pf__mouse_read(Mouse *mouse, pf_size page, bool is_relative) {
    /* The driver counts left, right, middle. */
    static const uint8_t numbers[MOUSE_BUTTONS] = {0, 2, 1};
    if (!mouse->is_there) {
        return;
    }
    Registers now = call_driver(PLACE, 0, 0, 0);
    Registers moved = call_driver(MOTION, 0, 0, 0);
    pf_point place = {pf_clamp((int16_t)now.cx * page.width / RANGE_WIDTH, 0, page.width - 1),
                      pf_clamp((int16_t)now.dx * page.height / RANGE_HEIGHT, 0, page.height - 1)};
    mouse->motion = is_relative ? (pf_point){(int16_t)moved.cx, (int16_t)moved.dx}
                                : (pf_point){place.x - mouse->place.x, place.y - mouse->place.y};
    /* Where it lies at the start must not pick a menu's item. */
    mouse->has_moved = mouse->has_place && (mouse->motion.x || mouse->motion.y);
    mouse->has_place = true;
    mouse->place = place;
    for (int i = 0; i < MOUSE_BUTTONS; i++) {
        bool has_changed = (now.bx >> numbers[i] & 1) != mouse->is_down[i];
        /* A click may be over within one slow frame. */
        bool was_pressed = (uint16_t)call_driver(PRESSES, numbers[i], 0, 0).bx > 0;
        mouse->changes[i] = has_changed ? 1 : 2 * was_pressed;
    }
}

bool pf__mouse_poll(Mouse *mouse, Event *event) {
    if (mouse->has_moved) {
        mouse->has_moved = false;
        *event = (Event){EVENT_MOUSE, .position = mouse->place, .motion = mouse->motion};
        return true;
    }
    for (int i = 0; i < MOUSE_BUTTONS; i++) {
        if (mouse->changes[i] > 0) {
            mouse->changes[i]--;
            mouse->is_down[i] = !mouse->is_down[i];
            *event = (Event){EVENT_KEY, .code = KEY_MOUSE_FIRST + i, .down = mouse->is_down[i]};
            return true;
        }
    }
    return false;
}
