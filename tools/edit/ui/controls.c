#include <stdlib.h>

#include "base/error.h"
#include "edit/ui/ui.h"

enum { DOUBLE_CLICK_MILLISECONDS = 350, DOUBLE_CLICK_PIXELS = 3 };

void ui_add(Ui *ui, Control control) {
    control.shown = pf_rect_intersection(control.box, ui->screen.canvas->viewport);
    if (ui->control_count < MAX_CONTROLS && control.shown.width > 0) {
        ui->controls[ui->control_count++] = control;
    }
}

void ui_area(Ui *ui, pf_rect box, OnPointer *on_pointer, int value, const char *tip) {
    ui_add(ui, (Control){box, .on_pointer = on_pointer, .value = value, .tip = tip});
}

void ui_list(Ui *ui, List *list, pf_rect box, int row_height, int count, OnPointer *on_pointer,
             const char *tip) {
    pf__list_place(list, box, row_height, count);
    pf__list_draw_scroll_bar(&ui->screen, list);
    ui_add(ui, (Control){count > 0 ? list->box : (pf_rect){0}, .on_pointer = on_pointer, .tip = tip,
                         .list = *list});
}

bool ui_hovers(const Ui *ui, pf_rect box) {
    return pf_rect_contains(box, ui->last.at.x, ui->last.at.y) && !ui->held.on_pointer;
}

void ui_icon_button(Ui *ui, pf_rect box, Icon icon, OnAction *run, int value) {
    const Action *action = action_like(ui, run, value);
    bool is_on = action->is_on && action->is_on(ui->document, value);
    bool hovers = ui_hovers(ui, box) && !ui->dialog && ui->open_menu < 0;
    screen_icon(
        &ui->screen, box, icon,
        pf__ui_button(&ui->screen, box, is_on * BUTTON_ON | hovers * BUTTON_HOVERED, span_of("")));
    ui_add(ui, (Control){box, .action = action});
}

pf_rect ui_heading(Ui *ui, pf_rect *panel, const char *text) {
    pf_rect box = cut_top(panel, HEADING);
    ui_fill(&ui->screen, box, COLOR_RAISED);
    pf__ui_label(&ui->screen, inset(box, 4, 0), PF_ALIGN_LEFT, COLOR_TEXT, "%s", text);
    return box;
}

const Control *ui_control_at(const Ui *ui) {
    for (int i = ui->control_count - 1; i >= 0; i--) {
        if (pf_rect_contains(ui->controls[i].shown, ui->last.at.x, ui->last.at.y)) {
            return &ui->controls[i];
        }
    }
    return NULL;
}

static PointerEvent pointer_event(const Control *control, const InputEvent *event, Phase phase) {
    pf_point at = {event->at.x - control->box.x, event->at.y - control->box.y};
    int value =
        control->list.count > 0 ? pf__list_item_at(&control->list, event->at) : control->value;
    return (PointerEvent){phase, {control->box.width, control->box.height}, at, at, .value = value};
}

static void press(Ui *ui, const Control *control, const InputEvent *event) {
    PointerEvent pointer = pointer_event(control, event, PHASE_PRESS);
    pointer.button = event->value;
    pointer.is_double =
        ui->now - ui->pressed_at < DOUBLE_CLICK_MILLISECONDS && pointer.value == ui->press.value &&
        pointer.button == ui->press.button && !ui->press.is_double &&
        abs(pointer.at.x - ui->press.start.x) + abs(pointer.at.y - ui->press.start.y) <
            DOUBLE_CLICK_PIXELS;
    ui->pressed_at = ui->now;
    ui->press = pointer;
    ui->held = *control;
    ui->held.on_pointer(ui->document, &pointer);
}

static void follow(Ui *ui, const InputEvent *event) {
    bool ends = event->kind == INPUT_BLUR ||
                (event->kind == INPUT_RELEASE && event->value == ui->press.button);
    if (!ends && event->kind != INPUT_MOVE) {
        return;
    }
    PointerEvent *pointer = &ui->press;
    pf_point at = pointer_event(&ui->held, event, PHASE_DRAG).at;
    pointer->moved = (pf_point){at.x - pointer->at.x, at.y - pointer->at.y};
    pointer->at = at;
    pointer->phase = ends ? PHASE_RELEASE : PHASE_DRAG;
    OnPointer *on_pointer = ui->held.on_pointer;
    ui->held.on_pointer = ends ? NULL : on_pointer;
    on_pointer(ui->document, pointer);
}

const Action *ui_point(Ui *ui, const InputEvent *event) {
    const Control *control = ui_control_at(ui);
    if (ui->held.on_pointer) {
        follow(ui, event);
    } else if (control && control->menu) {
        /* An item acts on the release, so that one drag can open the menu and choose it. */
        ui->menu.cursor = pf__list_item_at(&control->list, event->at);
        bool chooses = event->kind == INPUT_RELEASE && event->value == PF_MOUSE_LEFT;
        return chooses ? menu_action(control->menu, ui->menu.cursor) : NULL;
    } else if (control && control->action) {
        return event->kind == INPUT_PRESS && event->value == PF_MOUSE_LEFT ? control->action : NULL;
    } else if (control && control->on_pointer && event->kind == INPUT_PRESS) {
        press(ui, control, event);
    } else if (control && control->on_pointer &&
               (event->kind == INPUT_MOVE || event->kind == INPUT_WHEEL)) {
        PointerEvent pointer =
            pointer_event(control, event, event->kind == INPUT_MOVE ? PHASE_HOVER : PHASE_WHEEL);
        pointer.wheel = event->value;
        control->on_pointer(ui->document, &pointer);
    }
    return NULL;
}

void toggle_flag(Document *document, int offset) { *(bool *)((char *)document + offset) ^= true; }

bool is_flag_set(const Document *document, int offset) {
    return *(const bool *)((const char *)document + offset);
}

void ui_say(Ui *ui, const char *format, ...) {
    pf_error line;
    FORMAT_INTO(&line, format);
    pf__text_copy(ui->message, sizeof ui->message, line.message);
    ui->message_warns = false;
}

void ui_warn(Ui *ui, const char *format, ...) {
    pf_error line;
    FORMAT_INTO(&line, format);
    pf__text_copy(ui->message, sizeof ui->message, line.message);
    ui->message_warns = true;
}
