/* The mouse driver, interrupt 33h. It counts 640 across, even on a screen of 320. */
#include "vga/machine.h"

#include <pageflip/controls.h>

static const pf_mouse_button button_order[] = {PF_MOUSE_LEFT, PF_MOUSE_RIGHT, PF_MOUSE_MIDDLE};

static void show_or_hide(void) {
    if (pf__pc.app) {
        pf_set_pointer_mode(pf__pc.app, pf__pc.mouse.hidden ? PF_POINTER_HIDDEN : PF_POINTER_SHOWN);
    }
}

static void move_to(Mouse *mouse, int x, int y) {
    mouse->at.x = pf_clamp(x, mouse->low.x, mouse->high.x);
    mouse->at.y = pf_clamp(y, mouse->low.y, mouse->high.y);
}

void pf__mouse_reset(void) {
    Mouse *mouse = &pf__pc.mouse;
    *mouse = (Mouse){.pointer = mouse->pointer, .at = {320, 100}, .high = {639, 199}, .hidden = 1};
    show_or_hide();
}

/* The system's pointer is the driver's cursor, so while it shows the two must agree. A program that
 * draws its own gets its whole range across the window. */
static void follow(Mouse *mouse, pf_point pointer) {
    const pf_canvas *page = pf_page(pf__pc.app, PF_FRONT);
    pf_point low = mouse->hidden ? mouse->low : (pf_point){0, 0};
    pf_size span = {640, pf__pc.in_graphics ? page->height : 200};
    if (mouse->hidden) {
        span = (pf_size){mouse->high.x - low.x + 1, mouse->high.y - low.y + 1};
    }
    mouse->pointer = pointer;
    move_to(mouse, low.x + pointer.x * span.width / page->width,
            low.y + pointer.y * span.height / page->height);
}

void pf__mouse_read_input(void) {
    Mouse *mouse = &pf__pc.mouse;
    pf_point pointer = pf_mouse(pf__pc.app);
    if (pointer.x != mouse->pointer.x || pointer.y != mouse->pointer.y) {
        follow(mouse, pointer);
        mouse->events |= mouse->wanted_events & 1;
    }
    pf_point motion = pf_mouse_motion(pf__pc.app);
    mouse->motion.x = (mouse->motion.x + motion.x % 0x8000 * 2) & 0xFFFF;
    mouse->motion.y = (mouse->motion.y + motion.y % 0x8000 * 2) & 0xFFFF;
    for (int i = 0; i < PF_COUNT(button_order); i++) {
        bool held = pf_mouse_held(pf__pc.app, button_order[i]);
        if (held != (mouse->buttons >> i & 1)) {
            Clicks *clicks = &mouse->clicks[!held][i];
            *clicks = (Clicks){clicks->count + 1, mouse->at};
            mouse->buttons ^= 1 << i;
            mouse->events |= mouse->wanted_events & (held ? 2 : 4) << 2 * i;
        }
    }
}

static void answer(pf_vga_regs *regs, int bx, pf_point point) {
    regs->bx = (uint16_t)bx;
    regs->cx = (uint16_t)point.x;
    regs->dx = (uint16_t)point.y;
}

void pf__mouse_call_handler(void) {
    Mouse *mouse = &pf__pc.mouse;
    pf_vga_regs regs = {.ax = (uint16_t)mouse->events};
    answer(&regs, mouse->buttons, mouse->at);
    mouse->events = 0;
    pf__interrupts_run(mouse->handler, &regs);
}

static void set_range(int32_t *low, int32_t *high, const pf_vga_regs *regs) {
    *low = pf_min((int16_t)regs->cx, (int16_t)regs->dx);
    *high = pf_max((int16_t)regs->cx, (int16_t)regs->dx);
    move_to(&pf__pc.mouse, pf__pc.mouse.at.x, pf__pc.mouse.at.y);
}

bool pf__mouse_service(pf_vga_regs *regs) {
    Mouse *mouse = &pf__pc.mouse;
    switch (regs->ax) {
    case 0:
        pf__mouse_reset();
        regs->ax = 0xFFFF;
        regs->bx = PF_COUNT(button_order);
        return true;
    case 1:
    case 2:
        mouse->hidden = pf_max(0, mouse->hidden + (regs->ax == 1 ? -1 : 1));
        show_or_hide();
        return true;
    case 3:
        answer(regs, mouse->buttons, mouse->at);
        return true;
    case 4:
        move_to(mouse, (int16_t)regs->cx, (int16_t)regs->dx);
        return true;
    case 5:
    case 6: {
        Clicks *clicks = &mouse->clicks[regs->ax - 5][pf_min(regs->bx, 2)];
        answer(regs, clicks->count, clicks->at);
        regs->ax = (uint16_t)mouse->buttons;
        clicks->count = 0;
        return true;
    }
    case 7:
        set_range(&mouse->low.x, &mouse->high.x, regs);
        return true;
    case 8:
        set_range(&mouse->low.y, &mouse->high.y, regs);
        return true;
    case 0x0B:
        answer(regs, regs->bx, mouse->motion);
        mouse->motion = (pf_point){0, 0};
        return true;
    case 0x0C:
        mouse->handler = regs->cx ? pf__handler_at(regs->es, regs->dx) : NULL;
        mouse->wanted_events = mouse->handler ? regs->cx : 0;
        mouse->events = 0;
        return true;
    default:
        return false;
    }
}
