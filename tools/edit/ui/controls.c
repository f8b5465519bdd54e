#include <stdlib.h>

#include "base/error.h"
#include "edit/ui/ui.h"

enum { DOUBLE_CLICK_MILLISECONDS = 350, DOUBLE_CLICK_PIXELS = 3 };

static void add(Ui *ui, Control control) {
    control.shown = pf_rect_intersection(control.box, ui->screen.controls->viewport);
    if (ui->control_count < MAX_CONTROLS && control.shown.width > 0) {
        ui->controls[ui->control_count++] = control;
    }
}

void ui_area(Ui *ui, pf_rect box, OnTouch *on_touch, int value, const char *tip) {
    add(ui, (Control){box, .on_touch = on_touch, .value = value, .tip = tip});
}

bool ui_hovers(const Ui *ui, pf_rect box) {
    return pf_rect_contains(box, ui->last.at.x, ui->last.at.y) && !ui->held.on_touch;
}

void ui_icon_button(Ui *ui, pf_rect box, Icon icon, Act *run, int value) {
    const Action *action = action_like(ui, run, value);
    bool is_on = action->is_on && action->is_on(ui->document, value);
    if (is_on || (ui_hovers(ui, box) && !ui->dialog && ui->open_menu < 0)) {
        screen_fill(&ui->screen, box, is_on ? INK_CHOSEN : INK_HOVER);
    }
    screen_icon(&ui->screen, box, icon, is_on ? INK_BRIGHT : INK_TEXT);
    add(ui, (Control){box, .action = action});
}

void ui_heading(Ui *ui, pf_rect box, const char *text) {
    screen_fill(&ui->screen, box, INK_RAISED);
    screen_text(&ui->screen, inset(box, 4, 0), PF_ALIGN_LEFT, INK_TEXT, "%s", text);
}

const Control *ui_control_at(const Ui *ui) {
    for (int i = ui->control_count - 1; i >= 0; i--) {
        if (pf_rect_contains(ui->controls[i].shown, ui->last.at.x, ui->last.at.y)) {
            return &ui->controls[i];
        }
    }
    return NULL;
}

static Touch touch_of(const Control *control, const Deed *deed, Phase phase) {
    pf_point at = {deed->at.x - control->box.x, deed->at.y - control->box.y};
    return (Touch){
        phase, {control->box.width, control->box.height}, at, at, .value = control->value};
}

static void press(Ui *ui, const Control *control, const Deed *deed) {
    Touch touch = touch_of(control, deed, PHASE_PRESS);
    touch.button = deed->value;
    touch.is_double = ui->now - ui->pressed_at < DOUBLE_CLICK_MILLISECONDS &&
                      touch.value == ui->press.value && touch.button == ui->press.button &&
                      !ui->press.is_double &&
                      abs(touch.at.x - ui->press.start.x) + abs(touch.at.y - ui->press.start.y) <
                          DOUBLE_CLICK_PIXELS;
    ui->pressed_at = ui->now;
    ui->press = touch;
    ui->held = *control;
    ui->held.on_touch(ui->document, &touch);
}

static void follow(Ui *ui, const Deed *deed) {
    bool ends =
        deed->kind == DEED_BLUR || (deed->kind == DEED_RELEASE && deed->value == ui->press.button);
    if (!ends && deed->kind != DEED_MOVE) {
        return;
    }
    Touch *touch = &ui->press;
    pf_point at = touch_of(&ui->held, deed, PHASE_DRAG).at;
    touch->moved = (pf_point){at.x - touch->at.x, at.y - touch->at.y};
    touch->at = at;
    touch->phase = ends ? PHASE_RELEASE : PHASE_DRAG;
    OnTouch *on_touch = ui->held.on_touch;
    ui->held.on_touch = ends ? NULL : on_touch;
    on_touch(ui->document, touch);
}

const Action *ui_point(Ui *ui, const Deed *deed) {
    const Control *control = ui_control_at(ui);
    if (ui->held.on_touch) {
        follow(ui, deed);
    } else if (control && control->action) {
        /* A menu's item acts on the release, so that one drag can open the menu and choose it. */
        DeedKind acts_on = ui->open_menu >= 0 ? DEED_RELEASE : DEED_PRESS;
        ui->menu_item = ui->open_menu >= 0 ? control->value : ui->menu_item;
        return deed->kind == acts_on && deed->value == PF_MOUSE_LEFT ? control->action : NULL;
    } else if (control && control->on_touch && deed->kind == DEED_PRESS) {
        press(ui, control, deed);
    } else if (control && control->on_touch &&
               (deed->kind == DEED_MOVE || deed->kind == DEED_WHEEL)) {
        Touch touch = touch_of(control, deed, deed->kind == DEED_MOVE ? PHASE_HOVER : PHASE_WHEEL);
        touch.wheel = deed->value;
        control->on_touch(ui->document, &touch);
    }
    return NULL;
}

static void set_message(Ui *ui, bool warns, const char *format, va_list arguments) {
    pf_error line;
    pf__error_set_va(&line, PF_OK, 0, format, arguments);
    pf__text_copy(ui->message, sizeof ui->message, line.message);
    ui->message_warns = warns;
}

void ui_say(Ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_message(ui, false, format, arguments);
    va_end(arguments);
}

void ui_warn(Ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_message(ui, true, format, arguments);
    va_end(arguments);
}
