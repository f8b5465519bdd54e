#include "edit/ui/ui.h"

enum { TITLE_MARGIN = 6, ITEM_HEIGHT = 15, MARK_WIDTH = 16, KEY_GAP = 24 };

static const Action *find_item(const Menu *menu, int index, bool *follows_rule) {
    *follows_rule = false;
    for (int i = 0; i < PF_COUNT(menu->lists) && menu->lists[i]; i++) {
        for (const Action *action = menu->lists[i]; action->label; action++) {
            if (*action->label && index-- == 0) {
                return action;
            }
            *follows_rule = !*action->label;
        }
    }
    return NULL;
}

const Action *menu_action(const Menu *menu, int index) {
    return find_item(menu, index, &(bool){0});
}

Span first_key(const Action *action) {
    Span keys = span_of(action->keys ? action->keys : "");
    return action->run ? pf__span_cut(&keys, ' ') : keys;
}

static const Action *find_action(const Ui *ui, const InputEvent *event, OnAction *run, int value) {
    for (const Menu *menu = ui->menus; menu->title; menu++) {
        const Action *action = NULL;
        for (int i = 0; (action = menu_action(menu, i)) != NULL; i++) {
            if (event ? action->run && event_is(event, action->keys)
                      : action->run == run && action->value == value) {
                return action;
            }
        }
    }
    return NULL;
}

const Action *action_for_key(const Ui *ui, const InputEvent *event) {
    return find_action(ui, event, NULL, 0);
}

const Action *action_like(const Ui *ui, OnAction *run, int value) {
    return find_action(ui, NULL, run, value);
}

static int title_width(const Ui *ui, int index) {
    return ui_width(&ui->screen, ui->menus[index].title) + 2 * TITLE_MARGIN;
}

static int menu_count(const Ui *ui) {
    int count = 0;
    while (ui->menus[count].title && !ui->menus[count].only_in_help) {
        count++;
    }
    return count;
}

static void on_title(Document *document, const PointerEvent *pointer) {
    Ui *ui = ui_of(document);
    if (pointer->phase == PHASE_PRESS || (pointer->phase == PHASE_HOVER && ui->open_menu >= 0)) {
        bool closes = pointer->phase == PHASE_PRESS && ui->open_menu == pointer->value;
        ui->open_menu = closes ? -1 : pointer->value;
        ui->menu.cursor = -1;
        ui->held.on_pointer = NULL;
    }
}

static void on_outside(Document *document, const PointerEvent *pointer) {
    if (pointer->phase == PHASE_PRESS) {
        ui_of(document)->open_menu = -1;
    }
}

void menus_draw_bar(Ui *ui, pf_rect *bar) {
    for (int i = 0; i < menu_count(ui); i++) {
        pf_rect title = cut_left(bar, title_width(ui, i));
        int flags = (i == ui->open_menu) * BUTTON_ON |
                    (ui_hovers(ui, title) && !ui->dialog) * BUTTON_HOVERED;
        pf__ui_button(&ui->screen, title, flags, span_of(ui->menus[i].title));
        ui_area(ui, title, on_title, i, NULL);
    }
}

static int item_count(const Menu *menu) {
    int count = 0;
    while (menu_action(menu, count)) {
        count++;
    }
    return count;
}

static void draw_item(Ui *ui, const Menu *menu, int index) {
    Screen *screen = &ui->screen;
    bool follows_rule = false;
    const Action *action = find_item(menu, index, &follows_rule);
    pf_rect row = list_item_box(&ui->menu, index);
    ui_fill(screen, (pf_rect){row.x + 3, row.y, row.width - 6, follows_rule}, COLOR_HOVER);
    int color = pf__list_draw_item(screen, &ui->menu, index, true);
    pf_rect mark = cut_left(&row, MARK_WIDTH);
    if (action->is_on && action->is_on(ui->document, action->value)) {
        screen_icon(screen, mark, ICON_TICK, COLOR_ACCENT);
    }
    cut_right(&row, 4);
    pf__ui_text(screen, row, PF_ALIGN_LEFT, color, span_of(action->label));
    pf__ui_text(screen, row, PF_ALIGN_RIGHT, index == ui->menu.cursor ? COLOR_TEXT : COLOR_FAINT,
                first_key(action));
}

void menus_draw_open(Ui *ui, pf_rect bar) {
    Screen *screen = &ui->screen;
    const Menu *menu = &ui->menus[ui->open_menu];
    int count = item_count(menu);
    int rows = pf_min(count, (screen->size.height - 2 * bar.height) / ITEM_HEIGHT);
    pf_rect box = {bar.x, bar.y + bar.height, 0, rows * ITEM_HEIGHT + 2};
    for (int i = 0; i < count; i++) {
        const Action *action = menu_action(menu, i);
        int text =
            ui_width(screen, action->label) + pf__ui_measure(screen, first_key(action)).width;
        box.width = pf_max(box.width, MARK_WIDTH + text + KEY_GAP);
    }
    for (int i = 0; i < ui->open_menu; i++) {
        box.x += title_width(ui, i);
    }
    ui_area(ui, screen->canvas->viewport, on_outside, 0, NULL);
    menus_draw_bar(ui, &bar);
    ui_area(ui, box, NULL, 0, NULL);
    ui_list(ui, &ui->menu, pf__ui_window(screen, box, NULL), ITEM_HEIGHT, count, NULL, NULL);
    ui_add(ui, (Control){ui->menu.box, .list = ui->menu, .menu = menu});
    for (int i = ui->menu.top; i < list_end(&ui->menu); i++) {
        draw_item(ui, menu, i);
    }
}

const Action *menus_take_key(Ui *ui, const InputEvent *event) {
    const Menu *menu = &ui->menus[ui->open_menu];
    int requests = ui_input_of(event).requests;
    if (ui_across(requests)) {
        ui->open_menu = pf_wrap(ui->open_menu + ui_across(requests), menu_count(ui));
        ui->menu.cursor = 0;
    } else if (ui_down(requests)) {
        ui->menu.cursor =
            pf_wrap(pf_max(ui->menu.cursor + ui_down(requests), -1), item_count(menu));
    } else if (requests & UI_CONFIRM) {
        return menu_action(menu, ui->menu.cursor);
    } else if (event_is(event, "Esc F10")) {
        ui->open_menu = -1;
    } else {
        return action_for_key(ui, event);
    }
    return NULL;
}
