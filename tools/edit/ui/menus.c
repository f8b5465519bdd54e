#include "edit/ui/ui.h"

enum { TITLE_MARGIN = 6, ITEM_HEIGHT = 13, RULE_HEIGHT = 5, MARK_WIDTH = 16, KEY_GAP = 24 };

const Action *menu_action(const Menu *menu, int index) {
    for (int i = 0; i < PF_COUNT(menu->lists) && menu->lists[i]; i++) {
        for (const Action *action = menu->lists[i]; action->label; action++) {
            if (index-- == 0) {
                return action;
            }
        }
    }
    return NULL;
}

static const Action *find_action(const Ui *ui, const Deed *deed, Act *run, int value) {
    for (const Menu *menu = ui->menus; menu->title; menu++) {
        const Action *action = NULL;
        for (int i = 0; (action = menu_action(menu, i)) != NULL; i++) {
            if (deed ? action->run && deed_is(deed, action->keys)
                     : action->run == run && action->value == value) {
                return action;
            }
        }
    }
    return NULL;
}

const Action *action_for_key(const Ui *ui, const Deed *deed) {
    return find_action(ui, deed, NULL, 0);
}

const Action *action_like(const Ui *ui, Act *run, int value) {
    return find_action(ui, NULL, run, value);
}

static int title_width(const Ui *ui, int index) {
    return screen_text_width(&ui->screen, ui->menus[index].title) + 2 * TITLE_MARGIN;
}

static int menu_count(const Ui *ui) {
    int count = 0;
    while (ui->menus[count].title && !ui->menus[count].only_in_help) {
        count++;
    }
    return count;
}

static void touch_title(Document *document, const Touch *touch) {
    Ui *ui = ui_of(document);
    if (touch->phase == PHASE_PRESS || (touch->phase == PHASE_HOVER && ui->open_menu >= 0)) {
        bool closes = touch->phase == PHASE_PRESS && ui->open_menu == touch->value;
        ui->open_menu = closes ? -1 : touch->value;
        ui->menu_item = -1;
        ui->held.on_touch = NULL;
    }
}

static void touch_outside(Document *document, const Touch *touch) {
    if (touch->phase == PHASE_PRESS) {
        ui_of(document)->open_menu = -1;
    }
}

void menus_draw_bar(Ui *ui, pf_rect *bar) {
    for (int i = 0; i < menu_count(ui); i++) {
        pf_rect title = cut_left(bar, title_width(ui, i));
        if (i == ui->open_menu || (ui_hovers(ui, title) && !ui->dialog)) {
            screen_fill(&ui->screen, title, i == ui->open_menu ? INK_CHOSEN : INK_HOVER);
        }
        screen_text(&ui->screen, title, PF_ALIGN_CENTER, INK_TEXT, "%s", ui->menus[i].title);
        ui_area(ui, title, touch_title, i, NULL);
    }
}

static int first_key_length(const Action *action) {
    return action->keys ? (int)strcspn(action->keys, " ") : 0;
}

static pf_size menu_size(const Ui *ui, const Menu *menu) {
    pf_size size = {0, 4};
    const Action *action = NULL;
    for (int i = 0; (action = menu_action(menu, i)) != NULL; i++) {
        pf_size text = pf_measure_text(ui->screen.gfx, &(pf_text_style){ui->screen.font}, "%s%.*s",
                                       action->label, first_key_length(action),
                                       action->keys ? action->keys : "");
        size.width = pf_max(size.width, MARK_WIDTH + text.width + KEY_GAP);
        size.height += *action->label ? ITEM_HEIGHT : RULE_HEIGHT;
    }
    return size;
}

static void draw_item(Ui *ui, pf_rect row, const Action *action, int index) {
    Screen *screen = &ui->screen;
    bool is_lit = index == ui->menu_item;
    screen_fill(screen, row, is_lit ? INK_CHOSEN : INK_PANEL);
    if (ui->control_count < MAX_CONTROLS) {
        ui->controls[ui->control_count++] = (Control){row, row, .action = action, .value = index};
    }
    pf_rect mark = cut_left(&row, MARK_WIDTH);
    if (action->is_on && action->is_on(ui->document, action->value)) {
        screen_icon(screen, mark, ICON_TICK, INK_ACCENT);
    }
    cut_right(&row, 4);
    screen_text(screen, row, PF_ALIGN_LEFT, is_lit ? INK_BRIGHT : INK_TEXT, "%s", action->label);
    screen_text(screen, row, PF_ALIGN_RIGHT, is_lit ? INK_TEXT : INK_FAINT, "%.*s",
                first_key_length(action), action->keys ? action->keys : "");
}

void menus_draw_open(Ui *ui, pf_rect bar) {
    Screen *screen = &ui->screen;
    const Menu *menu = &ui->menus[ui->open_menu];
    pf_size size = menu_size(ui, menu);
    pf_rect box = {bar.x, bar.y + bar.height, size.width, size.height};
    for (int i = 0; i < ui->open_menu; i++) {
        box.x += title_width(ui, i);
    }
    ui_area(ui, screen->controls->viewport, touch_outside, 0, NULL);
    menus_draw_bar(ui, &bar);
    ui_area(ui, box, NULL, 0, NULL);
    screen_fill(screen, (pf_rect){box.x + 2, box.y + 2, box.width, box.height}, INK_EDGE);
    screen_fill(screen, box, INK_PANEL);
    screen_outline(screen, box, INK_HOVER);
    box = inset(box, 1, 2);
    const Action *action = NULL;
    for (int i = 0; (action = menu_action(menu, i)) != NULL; i++) {
        if (*action->label) {
            draw_item(ui, cut_top(&box, ITEM_HEIGHT), action, i);
        } else {
            screen_fill(screen, inset(cut_top(&box, RULE_HEIGHT), 3, 2), INK_RAISED);
        }
    }
}

static void step_item(Ui *ui, int step) {
    const Menu *menu = &ui->menus[ui->open_menu];
    int count = 0;
    while (menu_action(menu, count)) {
        count++;
    }
    ui->menu_item = ui->menu_item < 0 && step < 0 ? 0 : ui->menu_item;
    do {
        ui->menu_item = pf_wrap(ui->menu_item + step, count);
    } while (!menu_action(menu, ui->menu_item)->run);
}

const Action *menus_take_key(Ui *ui, const Deed *deed) {
    if (deed_is(deed, "Left Right")) {
        ui->open_menu = pf_wrap(ui->open_menu + (deed_is(deed, "Left") ? -1 : 1), menu_count(ui));
        ui->menu_item = 0;
    } else if (deed_is(deed, "Up Down")) {
        step_item(ui, deed_is(deed, "Up") ? -1 : 1);
    } else if (deed_is(deed, "Enter Space")) {
        return menu_action(&ui->menus[ui->open_menu], ui->menu_item);
    } else if (deed_is(deed, "Esc F10")) {
        ui->open_menu = -1;
    } else {
        return action_for_key(ui, deed);
    }
    return NULL;
}
