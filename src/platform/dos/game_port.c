/* One joystick of four buttons, or two of two. An axis is read by how long its bit stays up. */
#include "platform/dos/devices.h"

#include <pageflip/numbers.h>

#include "os/dos/calls.h"

enum { GAME_PORT = 0x201, AXES = 4, FIRST_STICK = 3, BOTH_STICKS = 15 };
/* A read takes about a microsecond on any machine, and an axis at most a few thousand. */
enum { MAX_READS = 4000 };

/* Returns the axes that answered. */
static int time_axes(int wanted, int counts[AXES]) {
    interrupts_off();
    port_write(GAME_PORT, 0);
    for (int reads = 1; wanted && reads < MAX_READS; reads++) {
        int fallen = wanted & ~port_read(GAME_PORT);
        wanted ^= fallen;
        for (int axis = 0; fallen; axis++, fallen >>= 1) {
            counts[axis] = fallen & 1 ? reads : counts[axis];
        }
    }
    interrupts_on();
    return ~wanted;
}

/* A stick is taken to be at rest as the game starts. */
void pf__game_port_open(GamePort *port, Pads *pads) {
    int answered = time_axes(BOTH_STICKS, port->centers);
    for (int stick = 0; stick < 2; stick++) {
        int axes = FIRST_STICK << 2 * stick;
        if ((answered & axes) == axes && port->centers[2 * stick] > 1) {
            port->axes |= axes;
            pf__pads_plug(pads, stick, (PadIdentity){0, (uint32_t)stick}, NULL);
        }
    }
}

void pf__game_port_read(GamePort *port, Pads *pads) {
    if (!port->axes) {
        return;
    }
    int counts[AXES] = {0};
    time_axes(port->axes, counts);
    int buttons = ~port_read(GAME_PORT) >> AXES;
    for (int i = 0; i < AXES; i++) {
        /* Few sticks reach as far as twice their middle. */
        int center = port->centers[i];
        int value = counts[i] && port->axes >> i & 1 ? (counts[i] - center) * 40000 / center : 0;
        value = pf_clamp(value, INT16_MIN, INT16_MAX);
        if (value != port->values[i]) {
            port->values[i] = value;
            pf__pads_axis(pads, i / 2, AXIS_LEFT_X + i % 2, value);
        }
        if ((buttons ^ port->buttons) >> i & 1) {
            bool is_alone = port->axes == FIRST_STICK;
            static const PadControl controls[AXES] = {PAD_A, PAD_B, PAD_X, PAD_START};
            pf__pads_button(pads, is_alone ? 0 : i / 2, (int)controls[is_alone ? i : i % 2],
                            buttons >> i & 1);
        }
    }
    port->buttons = buttons;
}
