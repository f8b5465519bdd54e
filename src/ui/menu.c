#include "ui/ui.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/mistakes.h"

enum { TITLE_GAP = 3, COLUMN_GAP = 12, BAR_OVERHANG = 3, FARTHEST = 1 << 16 };
enum { NEAR_MISS = 6 }; /* a tap this close to a menu does not cancel it */

/* ---- Contents: the title and then each item, with a zero after each ---- */

static bool append(pf_menu *menu, const char *text) {
    size_t size = strlen(text) + 1;
    if (size > sizeof menu->opaque.text - (size_t)menu->opaque.used) {
        return false;
    }
    for (const char *c = text; *c; c++) {
        menu->opaque.text[menu->opaque.used++] = (char)(*c == '\n' || *c == '\r' ? ' ' : *c);
    }
    menu->opaque.used++;
    return true;
}

static const char *after(const char *text) { return text + strlen(text) + 1; }

bool pf__add_menu_item(pf_menu *menu, bool enabled, const char *text) {
    if (menu->count == PF_MAX_MENU_ITEMS || !append(menu, text)) {
        return false;
    }
    menu->opaque.disabled[menu->count++] = !enabled;
    return true;
}

static bool check_fit(bool fits, const char *call) {
    if (!fits) {
        pf__doubt(NULL, call, "some of the menu is left out; one holds %d items and %d bytes",
                  PF_MAX_MENU_ITEMS, PF_MAX_MENU_BYTES);
    }
    return fits;
}

bool pf_open_menu(pf_menu *menu, const pf_menu_desc *desc) {
    const pf_menu_desc chosen = desc ? *desc : (pf_menu_desc){0};
    *menu = (pf_menu){.open = true,
                      .cursor = pf_clamp(chosen.cursor, 0, PF_MAX_MENU_ITEMS - 1),
                      .opaque = {.anchor = (int32_t)chosen.anchor,
                                 .offset = {pf_clamp(chosen.offset.x, -FARTHEST, FARTHEST),
                                            pf_clamp(chosen.offset.y, -FARTHEST, FARTHEST)},
                                 .width = chosen.width,
                                 .rows = chosen.rows,
                                 .player = chosen.player,
                                 .must_choose = chosen.must_choose,
                                 .stays_open = chosen.stays_open,
                                 .pause_cancels = chosen.pause_cancels}};
    bool fits = append(menu, chosen.title ? chosen.title : "");
    menu->opaque.used = pf_max(menu->opaque.used, 1);
    for (const char *const *item = chosen.items; item && *item; item++) {
        fits = fits && pf__add_menu_item(menu, true, *item);
    }
    if ((unsigned)chosen.anchor > PF_ANCHOR_BOTTOM_RIGHT) {
        pf__mistake(NULL, __func__, "%d is no pf_anchor", (int)chosen.anchor);
    }
    return check_fit(fits, __func__);
}

bool pf_add_menu_item(pf_menu *menu, bool enabled, const char *format, ...) {
    char text[PF_MAX_MENU_BYTES + 1];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (!menu->open) {
        pf__mistake(NULL, __func__, "the menu is closed; open it, or its dialogue, first");
        return false;
    }
    return length >= 0 && check_fit(pf__add_menu_item(menu, enabled, text), __func__);
}

void pf_close_menu(pf_menu *menu) { menu->open = false; }

/* ---- Layout ---- */

static int widest_line(const pf_menu *menu, const Screen *screen) {
    int widest = 0;
    const char *text = menu->opaque.text;
    for (int i = 0; i <= menu->count; i++, text = after(text)) {
        Span right = span_of(text);
        int width = pf__ui_measure(screen, pf__span_cut(&right, '\t')).width;
        width += right.text ? COLUMN_GAP + ui_width(screen, right.text) : 0;
        widest = pf_max(widest, width);
    }
    return widest;
}

static int place(bool centered, bool at_start, int offset, int spare) {
    if (centered) {
        return spare / 2 + offset;
    }
    return at_start ? offset : spare - offset;
}

/* Returns its panel. Update and draw both go by this, so clicks land on what is seen. */
static pf_rect lay_out(const pf_menu *menu, const Screen *screen, List *list) {
    const int padding = screen->theme->padding;
    const bool centered = menu->opaque.anchor == PF_ANCHOR_CENTER;
    const bool left =
        menu->opaque.anchor == PF_ANCHOR_TOP_LEFT || menu->opaque.anchor == PF_ANCHOR_BOTTOM_LEFT;
    const bool high =
        menu->opaque.anchor == PF_ANCHOR_TOP_LEFT || menu->opaque.anchor == PF_ANCHOR_TOP_RIGHT;
    const int row_height = line_height(screen);

    int heading = menu->opaque.text[0] ? row_height + TITLE_GAP : 0;
    int space =
        screen->size.height - (centered ? 0 : menu->opaque.offset.y) - 2 * padding - heading;
    int rows = pf_min(menu->opaque.rows > 0 ? menu->opaque.rows : menu->count, menu->count);
    rows = pf_clamp(space / row_height, 1, rows);

    pf_rect box = {.height = rows * row_height + heading + 2 * padding};
    box.width =
        menu->opaque.width > 0 ? menu->opaque.width : widest_line(menu, screen) + 2 * padding;
    box.width = pf_min(box.width, screen->size.width);
    box.x = place(centered, left, menu->opaque.offset.x, screen->size.width - box.width);
    box.y = place(centered, high, menu->opaque.offset.y, screen->size.height - box.height);
    *list = (List){menu->count, pf_clamp(menu->cursor, 0, menu->count - 1), menu->opaque.top, rows,
                   row_height,  inset(box, padding - BAR_OVERHANG, padding)};
    list->box.y += heading;
    list->box.height -= heading;
    list_reveal(list);
    return box;
}

/* ---- Input ---- */

int pf__menu_step(pf_menu *menu, const Screen *screen, const UiInput *input) {
    if (!menu->open) {
        return PF_WAITING;
    }
    List list;
    pf_rect box = lay_out(menu, screen, &list);
    bool is_chosen = pf__list_step(&list, box, input);
    menu->cursor = list.cursor;
    menu->opaque.top = list.top;
    if (is_chosen && !menu->opaque.disabled[menu->cursor]) {
        menu->open = menu->opaque.stays_open;
        return menu->cursor;
    }
    bool is_dismissed = input->is_tap && !pf_rect_contains(inset(box, -NEAR_MISS, -NEAR_MISS),
                                                           input->mouse.x, input->mouse.y);
    if ((input->requests & UI_CANCEL || is_dismissed) && !menu->opaque.must_choose) {
        menu->open = false;
        return PF_CANCELLED;
    }
    return PF_WAITING;
}

/* ---- Drawing ---- */

static void draw_line(const Screen *screen, pf_rect row, int color, const char *text) {
    Span right = span_of(text);
    row = inset(row, BAR_OVERHANG, 0);
    pf__ui_text(screen, row, PF_ALIGN_LEFT, color, pf__span_cut(&right, '\t'));
    if (right.text) {
        pf__ui_text(screen, row, PF_ALIGN_RIGHT, color, right);
    }
}

void pf_draw_menu(pf_canvas *canvas, const pf_menu *menu, const pf_look *look) {
    if (!menu->open) {
        return;
    }
    pf_canvas copy = *canvas;
    const Screen screen = screen_on(&copy, look);
    List list;
    const pf_rect box = lay_out(menu, &screen, &list);
    ui_clip(&screen, box);
    pf_draw_panel(&copy, box, look);
    const char *text = menu->opaque.text;
    draw_line(
        &screen,
        (pf_rect){list.box.x, box.y + screen.theme->padding - 1, list.box.width, list.row_height},
        screen.theme->accent_color, text);
    for (int i = 0; i < list_end(&list); i++) {
        text = after(text);
        if (i >= list.top) {
            draw_line(&screen, list_item_box(&list, i),
                      pf__list_draw_item(&screen, &list, i, !menu->opaque.disabled[i]), text);
        }
    }
    /* Arrows stand for a scroll bar, which a game's theme has no colours for. */
    int middle = list.box.x + list.box.width / 2;
    if (list.top > 0) {
        pf__ui_arrow(&screen, middle, list.box.y - 3, -1);
    }
    if (list_end(&list) < list.count) {
        pf__ui_arrow(&screen, middle, list.box.y + list.box.height + 2, 1);
    }
}
